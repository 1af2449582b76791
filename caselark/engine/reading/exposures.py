"""The products that each report's patient got, from its narrative and from the input's rows."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index, Mask, firsts, leading, marking, matches
from caselark.engine.reading.marked import look_up
from caselark.engine.reading.narrative.remarks import Remarks
from caselark.engine.rules.facts import bits
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.policy import PRODUCT_ROLES

SUSPECT, CONCOMITANT = map(PRODUCT_ROLES.index, ("suspect", "concomitant"))
MOST_PRODUCTS = 500  # of one report that a class, or what is said of "the drug", can mean
#: A class that is spoken of so is not the member that was taken: "allergic to penicillin".
_APART = bits("allergy", "past", "untaken", "planned")


@dataclass(frozen=True)
class Roster:
    """A row for each product of a report: the input's in their order, then the narrative's."""

    report: Index
    name: list[str]  # as the input has it, or else the name that its synonyms share
    entry: Index  # the lexicon's nearest product, or -1
    row: Index  # among the input's products, or -1
    mention: Index  # its first among the entities, or -1
    # Each mention with each product that it means: "both antibiotics" means two.
    meaning: Index
    meant: Index
    by_class: Mask

    def __len__(self) -> int:
        return len(self.report)

    def of(self, mentions: Index) -> Index:
        """The first product that each of these mentions means."""
        first = np.zeros(self.meaning.max(initial=0) + 1, np.intp)
        first[self.meaning[::-1]] = self.meant[::-1]
        return first[mentions]

    def having(self, mentions: Mask) -> Mask:
        """Which products have one of these entities."""
        return marking(self.meant[mentions[self.meaning]], len(self))


@dataclass(frozen=True)
class Exposures(Roster):
    role: Index  # a place in PRODUCT_ROLES


def roster_of(given: pa.RecordBatch, remarks: Remarks) -> Roster:
    """`given` are the input's products. A mention of one of them makes no second row."""
    entities, size = remarks.entities, len(given)
    lexicon, drugs = entities.lexicon, np.flatnonzero(entities.is_drug)
    report, entry = given["report"].to_numpy(), _entries(given, lexicon)
    is_vaccine = np.asarray(pc.equal(given["is_vaccine"], "1"), np.bool_)
    one, row = matches(entities.report[drugs], report)
    own, general = entities.entry[drugs[one]], entities.vague[drugs[one]]
    same = _covers(lexicon, own, entry[row]) & ~entities.by_ending[drugs[one]]
    same |= _covers(lexicon, entry[row], own)
    same |= general & lexicon.is_vaccine[own] & is_vaccine[row] & (entry[row] < 0)
    same |= (entry[row] < 0) & _spelt_alike(
        entities.column("name", drugs[one]), _shown(given).take(row)
    )
    filed, row = drugs[one[same]], row[same]

    drugs = np.setdiff1d(drugs, filed, assume_unique=True)
    classes, members = _members(remarks, drugs)
    drugs = np.setdiff1d(drugs, classes, assume_unique=True)
    new = drugs[firsts(entities.concept[drugs])]
    new.sort()
    of_concept = np.zeros(len(entities.first_mention), np.intp)
    of_concept[entities.concept[new]] = size + np.arange(len(new))
    meaning = np.concatenate([filed, drugs, classes])
    meant = np.append(row, of_concept[entities.concept[np.append(drugs, members)]])
    by_class = np.arange(len(meaning)) >= len(meaning) - len(classes)
    mention = np.append(np.full(size, -1), new)
    preferred = np.argsort(entities.vague[filed], kind="stable")[::-1]
    mention[row[preferred]] = filed[preferred]

    report, entry = np.append(report, entities.report[new]), np.append(entry, entities.entry[new])
    order, by_mention = np.argsort(report, kind="stable"), np.argsort(meaning, kind="stable")
    name = pa.concat_arrays([_shown(given), entities.column("name", new)]).take(order)
    columns = entry[order], np.where(order < size, order, -1), mention[order]
    meanings = meaning[by_mention], np.argsort(order)[meant[by_mention]], by_class[by_mention]
    return Roster(report[order], name.to_pylist(), *columns, *meanings)


def _members(remarks: Remarks, drugs: Index) -> tuple[Index, Index]:
    """Each mention of a class, with the first mention of each member that it stands for.

    Those are the members that were named before it or, if there are none, the next.
    """
    entities = remarks.entities
    general = entities.vague[drugs]
    classes, named = drugs[general & (remarks.of_entity[drugs] & _APART == 0)], drugs[~general]
    named = leading(np.sort(named[firsts(entities.concept[named])]), entities.report, MOST_PRODUCTS)
    one, other = matches(entities.report[classes], entities.report[named])
    classes, named = classes[one], named[other]
    fits = _covers(entities.lexicon, entities.entry[classes], entities.entry[named])
    classes, named = classes[fits], named[fits]
    kept = (named < classes) | (np.diff(classes, prepend=-1) != 0)
    return classes[kept], named[kept]


def _covers(lexicon: Lexicon, wider: Index, narrower: Index) -> Mask:
    """Whether each entry is the other, or a class of it by `member_of` or by its ATC code."""
    names, products = list(lexicon.products), list(lexicon.products.values())
    keys, which = np.unique((wider + 1) * (len(names) + 1) + narrower + 1, return_inverse=True)

    def covers(a: int, b: int) -> bool:
        code = products[a].atc if products[a].general else ""
        by_code = bool(code) and products[b].atc.startswith(code)
        return min(a, b) >= 0 and (by_code or names[a] in lexicon.classes[names[b]])

    pairs = (divmod(key, len(names) + 1) for key in keys.tolist())
    return np.array([covers(a - 1, b - 1) for a, b in pairs], np.bool_)[which]


def _spelt_alike(names: pa.Array, written: pa.Array) -> Mask:
    return np.asarray(pc.equal(names, pc.utf8_lower(written)), np.bool_)


def _shown(given: pa.RecordBatch) -> pa.Array:
    return pc.if_else(pc.equal(given["name"], ""), given["type"], given["name"])


def _entries(given: pa.RecordBatch, lexicon: Lexicon) -> Index:
    """The lexicon's product for each of the input's, by its name or its type."""
    if not len(given):
        return np.zeros(0, np.intp)
    written = pc.binary_join_element_wise(given["name"], given["type"], "; ").dictionary_encode()
    found = look_up([(text, True) for text in written.dictionary.to_pylist()], lexicon)
    return np.array([name.entry for name in found], np.intp).take(
        np.asarray(written.indices, np.intp)
    )
