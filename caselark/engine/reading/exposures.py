"""The products that each report's patient got, from its narrative and from the input's rows."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.entities import Entities
from caselark.engine.reading.links import REACTION, TREATMENT, Links
from caselark.engine.reading.marked import look_up
from caselark.engine.rules.lexicon import STATUSES, Lexicon
from caselark.engine.rules.logic import Properties
from caselark.engine.rules.policy import PRODUCT_ROLES
from caselark.grammar.formula import parse_formula

SUSPECT, CONCOMITANT = map(PRODUCT_ROLES.index, ("suspect", "concomitant"))


@dataclass(frozen=True)
class Exposures:
    """A row for each product of a report: the input's in their order, then the narrative's."""

    report: Index
    name: list[str]  # as the input has it, or else the name that its synonyms share
    entry: Index  # the lexicon's nearest product, or -1
    row: Index  # among the input's products, or -1
    mention: Index  # its first among the entities, or -1
    role: Index  # a place in PRODUCT_ROLES
    of_entity: Index  # the exposure of each entity, or -1 for a finding


def exposures_of(given: pa.RecordBatch, entities: Entities, links: Links) -> Exposures:
    """`given` are the input's products. A mention of one of them makes no second exposure."""
    lexicon, size = entities.lexicon, len(given)
    report, entry = given["report"].to_numpy(), _entries(given, lexicon)
    first = entities.first_mention[entities.is_drug[entities.first_mention]]
    same = _among_given(entities, first, report, entry)
    new = first[same < 0]
    same[same < 0] = size + np.arange(len(new))
    of_concept = np.full(len(entities.first_mention), -1)
    of_concept[entities.concept[first]] = same
    mention = np.full(size + len(new), -1)
    mention[same[::-1]] = first[::-1]

    report, entry = np.append(report, entities.report[new]), np.append(entry, entities.entry[new])
    order = np.argsort(report, kind="stable")
    of_entity = np.append(np.argsort(order), -1)[of_concept[entities.concept]]
    name = pa.concat_arrays([_shown(given), entities.column("name", new)]).take(order)
    row = np.where(order < size, order, -1)
    role = _roles(given, entities, links, of_entity, row, entry[order])
    columns = entry[order], row, mention[order], role, of_entity
    return Exposures(report[order], name.to_pylist(), *columns)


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


def _among_given(entities: Entities, mentions: Index, report: Index, entry: Index) -> Index:
    """For each mention, the first of its report's given products that it names, or -1."""
    classes, names = entities.lexicon.classes, list(entities.lexicon.products)
    one, given = matches(entities.report[mentions], report)
    pairs = zip(entities.entry[mentions[one]].tolist(), entry[given].tolist(), strict=True)
    fits = np.array([min(a, b) >= 0 and names[a] in classes[names[b]] for a, b in pairs], np.bool_)
    same = np.full(len(mentions), -1)
    same[one[fits][::-1]] = given[fits][::-1]
    return same


def _roles(
    given: pa.RecordBatch,
    entities: Entities,
    links: Links,
    of_entity: Index,
    row: Index,
    entry: Index,
) -> Index:
    """The first role whose formula in the policy holds of what is known of each product."""
    lexicon = entities.lexicon

    def having(mentions: Index | Mask) -> Mask:
        return np.bincount(of_entity[mentions] + 1, minlength=len(row) + 1)[1:] > 0

    def said(column: str, value: str) -> Mask:
        return np.append(pc.equal(given[column], value), False).astype(np.bool_)[row]

    blaming = links.score >= lexicon.policy.links.flagged_from
    harmed = np.isin(entities.concept, entities.concept[links.disease[links.relation == REACTION]])
    remedy = (links.relation == TREATMENT) & (harmed[links.disease] | (links.drug > links.disease))
    facts = {
        **{f"input_{role}": said("role", role) for role in ("suspect", "concomitant", "past")},
        **{name: having(entities.status == status) for status, name in enumerate(STATUSES)},
        "vaccine": lexicon.is_vaccine[entry] | said("is_vaccine", "1"),
        "general": lexicon.is_general[entry],
        "blamed": having(links.drug[blaming]),
        "remedy": having(links.drug[remedy]),
    }
    logic, roles = Properties(len(row), {}, facts.__getitem__), lexicon.policy.roles
    holding = [logic.holds(parse_formula(formula)) for formula in roles.values()]
    return np.select(holding, [PRODUCT_ROLES.index(role) for role in roles], CONCOMITANT)
