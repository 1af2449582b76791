"""What each part of a text follows: a numbered dose, a drug, or another cause such as a sting."""

from dataclasses import dataclass
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask, firsts
from caselark.engine.reading.times.doses import Doses
from caselark.engine.reading.times.owners import Owner, Told
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import (
    CAUSES,
    DOSES,
    JOINTS,
    PRODUCTS,
    SIGNS,
    last_of,
    next_of,
)
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

#: In place of a drug's entry: the report's own suspects, and a cause that is no product.
SUSPECTS, OTHER_CAUSE = -1, -2
_NUMBERED, _OTHERS = kinds(Tag.NTH_DOSE), kinds(Tag.OTHER_CAUSE)
_ENDINGS, _HAVING = kinds(Tag.ENDED, Tag.PERSISTS), kinds(Tag.HAS, Tag.TAKES)
_STOPS = JOINTS & ~kinds(Tag.COMMA, Tag.AND) | _ENDINGS
_DRUGS, _BLAMING = kinds(Tag.DRUG), kinds(Tag.AT, Tag.BECAUSE)
_DEVELOPING, _REASONS = kinds(Tag.HAS, Tag.EVENT), kinds(Tag.END, Tag.BECAUSE, Tag.BUT)
_NAME_LENGTH = 4  # tags, as in "second dose / of / Moderna / vaccine"


@dataclass(frozen=True)
class Namings:
    """The places where a text says what its findings follow."""

    start: Index  # the first tag that each speaks of
    product: Index  # the tag of its dose, drug or other cause
    stamp: Index  # the stamp that counts from that, or -1

    def take(self, rows: Index | Mask) -> "Namings":
        return Namings(self.start[rows], self.product[rows], self.stamp[rows])


def namings_of(told: Told, doses: Doses) -> Namings:
    """Those that stand, in reading order. Of several for one product, the first sort counts."""
    tags, tied = told.words.tags, np.flatnonzero(told.is_tied)
    after, others = told.nodes.only("follows"), tags.where(_OTHERS)
    sorts = (
        (told.governs_from[tied], told.product[tied], tied),  # hives 5 minutes after X
        _taken(told),  # took X, and 5 minutes later hives
        _untimed(tags, after.first, after.last),  # hives after X
        _untimed(tags, others, others),  # stung by a bee
        _blamed(told, doses),  # anaphylaxis to X
        _taken_later(told, doses),  # weeks later she took X and had hives
        _had(tags),  # had her second dose
    )
    namings = Namings(*map(np.concatenate, zip(*sorts, strict=True)))
    namings = namings.take(firsts(namings.product))
    # Of "anaphylaxis to X a week after the shot", the nearer name has the last word.
    namings = namings.take(np.lexsort((namings.product == namings.start + 2, namings.start)))
    stands = DOSES[tags.kind[namings.product]]
    stands[~stands] = _take_signs(namings.take(~stands), told, doses)
    return namings.take(stands)


def _taken(told: Told) -> tuple[Index, Index, Index]:
    """A drug that is taken, where the next time is soon after and nothing is told between."""
    words, stamps, drug = told.words, told.stamps, told.words.tags.where(CAUSES)
    stamp = stamps.first.searchsorted(drug)
    kept = words.is_taken(drug) & (stamp < len(stamps.first))
    drug, stamp = drug[kept], stamp[kept]
    start, amount = told.governs_from[stamp], stamps.amount[stamp]
    soon = stamps.counts_on[stamp] & ~told.is_tied[stamp] & (amount > 0)
    soon &= amount <= told.given.policy.minutes("soon_after_drug")
    soon &= next_of(words.tags, SIGNS | PRODUCTS, drug) >= start
    soon &= words.are_near(drug, stamps.first[stamp])
    return np.minimum(drug, start)[soon], drug[soon], stamp[soon]


def _untimed(tags: Tags, first: Index, last: Index) -> tuple[Index, Index, Index]:
    """An "after X" speaks of the findings right before it, or else of those that it leads."""
    joint, stop = (last_of(tags, some, first) for some in (JOINTS | _ENDINGS, _STOPS))
    back_to = np.where(np.append(-1, last)[:-1] > stop, joint, stop) + 1
    start = np.where(last_of(tags, SIGNS, first) > joint, back_to, first)
    return start, last_of(tags, PRODUCTS, last + 1), np.full(len(start), -1)


def _blamed(told: Told, doses: Doses) -> tuple[Index, Index, Index]:
    """A drug that the finding right before it is put down to. Beside a dose that may be an old
    allergy, so there it must come long after."""
    tags, whole = told.words.tags, told.words.whole
    drug = tags.where(_DRUGS)
    drug = drug[_BLAMING[tags.kind[drug - 1]] & SIGNS[tags.kind[drug - 2]]]
    dosed = np.isin(tags.text(drug), whole.text(whole.where(DOSES)))
    drug = drug[~dosed | _is_anew(drug - 2, drug, told, doses)]
    return drug - 2, drug, np.full(len(drug), -1)


def _taken_later(told: Told, doses: Doses) -> tuple[Index, Index, Index]:
    """A drug that is taken long after the dose, and then a sign that is not what it was for."""
    words, tags = told.words, told.words.tags
    drug = tags.where(_DRUGS)
    drug = drug[words.is_taken(drug) & told.given.is_vaccine[tags.text(drug)]]
    sign = next_of(tags, SIGNS, drug)
    verb = last_of(tags, _DEVELOPING, sign)
    follows = (verb > next_of(tags, JOINTS, drug)) & (next_of(tags, _REASONS, drug) > verb)
    drug = drug[follows & _is_anew(drug, drug, told, doses)]
    return drug, drug, np.full(len(drug), -1)


def _had(tags: Tags) -> tuple[Index, Index, Index]:
    dose = tags.where(_NUMBERED)
    dose = dose[_HAVING[tags.kind[dose - 1]] | (tags.kind[dose + 1] == Tag.COLON)]
    return dose, dose, np.full(len(dose), -1)


def _take_signs(namings: Namings, told: Told, doses: Doses) -> Mask:
    """Which drugs and other causes take the signs that they are told with.

    A remedy must never take a case from the vaccine, or split it. So one does only where it
    opens a new illness, long after the dose and with no sign since.
    """
    words, given, stamps = told.words, told.given, told.stamps
    tags, text, stamp = words.tags, words.tags.text(namings.product), namings.stamp
    gap = given.lexicon.policy.episodes.minutes("gap")
    end = np.maximum(namings.product, np.append(stamps.first, 0)[stamp])
    has_signs = tags.sentence(next_of(tags, SIGNS, namings.start - 1)) <= tags.sentence(end)
    is_first, is_timed = words.last_sign(namings.start) < 0, stamp >= 0
    anew = _is_anew(namings.start, namings.start, told, doses)

    soon = told.is_tied & (stamps.amount <= given.policy.minutes("soon_after_drug"))
    is_remedy = words.is_remedy(namings.product)
    takes = np.select(
        [_OTHERS[tags.kind[namings.product]], ~given.is_vaccine[text], is_remedy],
        [~(given.column[text] <= gap), is_first | is_timed & ~is_remedy, anew & is_timed],
        is_first | anew | np.append(soon, False)[stamp],
    )
    return np.asarray(has_signs & takes)


def _is_anew(start: Index, timed_by: Index, told: Told, doses: Doses) -> Mask:
    """Which of these starts have no sign between them and a time long after the dose. That
    time must speak from before the tag `timed_by`."""
    words, given, text = told.words, told.given, told.words.tags.text(start)
    gap, last_sign = given.lexicon.policy.episodes.minutes("gap"), words.last_sign(start)
    long_after = np.fmax(told.stamps.amount, (doses.date - doses.day) * DAY) > gap
    waits = words.position[told.governs_from[long_after]]
    wait = np.append(waits, -1)[waits.searchsorted(words.position[timed_by]) - 1]
    anew = wait >= np.maximum(last_sign + 1, words.whole.text_bounds[text])
    return np.asarray(anew | (last_sign < 0) & (given.column[text] > gap))


def courses(told: Told, namings: Namings) -> Mask:
    """Which texts are about no vaccine, but about a drug that is taken."""
    words, given, named = told.words, told.given, told.words.tags.where(CAUSES)
    named = named[words.is_taken(named) & (~words.is_remedy(named) | (words.last_sign(named) < 0))]
    drugs = np.append(named, namings.product)
    taking = np.zeros(len(given.column), np.bool_)
    taking[words.tags.text(drugs[words.tags.kind[drugs] == Tag.DRUG])] = True
    taking[given.start_text] = True
    return taking & ~given.is_vaccine


def drugs_at(positions: Index, told: Told, namings: Namings) -> Index:
    """The drug of the last naming before each of these positions in its text."""
    words = told.words
    kind, phrase = words.tags.kind[namings.product], words.tags.phrase[namings.product]
    entry = told.given.lexicon.entry[phrase]
    drug = np.select([kind == Tag.DRUG, _OTHERS[kind]], [entry, OTHER_CAUSE], SUSPECTS)
    return np.append(drug, SUSPECTS)[words.last_in_text(namings.start, positions)]


def numbers_at(positions: Index, told: Told, doses: Doses, namings: Namings) -> Index:
    """The number of the dose that each position follows, or 0.

    A date names the dose that it counts from. What comes before any number is named goes with
    the first sign after one.
    """
    words, whole = told.words, told.words.whole
    dated = (doses.owner == Owner.STORY) & (doses.date >= doses.day) & (doses.stamp >= 0)
    start = np.append(namings.start, told.governs_from[dated])
    number = _numbers(np.append(namings.product, told.product[doses.stamp[dated]]), told)
    order = np.argsort(start, kind="stable")
    order = order[~np.isnan(number[order])]
    start, number = start[order], number[order]

    first = told.given.first_of(words.tags.text(start), words.position[start].astype(np.float64))
    text = whole.text(positions)
    early = np.flatnonzero(positions < first[text])
    first_sign = next_of(whole, SIGNS, first[text[early]].astype(np.intp) - 1)
    positions = positions.copy()
    positions[early] = np.minimum(first_sign, whole.text_bounds[text[early] + 1] - 1)
    return np.append(number, 0).astype(np.intp)[words.last_in_text(start, positions)]


def _numbers(product: Index, told: Told) -> Floats:
    """In "the second dose of Moderna" the number comes before the product."""
    tags = told.words.tags
    numbered = last_of(tags, _NUMBERED, product + 1)
    own = (numbered > last_of(tags, JOINTS, product)) & (numbered > product - _NAME_LENGTH)
    own &= DOSES[tags.kind[product]]
    return np.where(own, told.given.lexicon.value[tags.phrase[numbered]], nan)
