"""The sentences that tell a time, with their tags as the grammars of time see them."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, ranges
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.numerals import may_be_clock, may_be_year
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.formula import MINUTES
from caselark.grammar.parser import parser
from caselark.grammar.tags import NAMING, Tag

SIGNS, DOSES = kinds(Tag.FINDING, Tag.SIGN), kinds(Tag.DOSE, Tag.NTH_DOSE)
CAUSES = kinds(Tag.DRUG, Tag.OTHER_CAUSE)
PRODUCTS = DOSES | CAUSES
JOINTS = kinds(Tag.END, Tag.COMMA, Tag.AND, Tag.SEMICOLON, Tag.NEWLINE, Tag.THEN, Tag.BUT)
_NAMES = kinds(*NAMING, Tag.SITE, Tag.DRUG, Tag.NTH_DOSE, Tag.END)
_PARTS_OF_MOMENTS = kinds(Tag.BY, Tag.ORDINAL)  # as in "fifth day"
_OVER_NAMES = kinds(Tag.OTHER_CAUSE, Tag.WEEKDAY)
_AFTER_DOSE = JOINTS | kinds(Tag.DATE, Tag.RATIO, Tag.ON, Tag.COLON, Tag.IS, Tag.DOSE)
_NUMBERS, _TAKES, _DOSE = kinds(Tag.NUMBER), kinds(Tag.TAKES), kinds(Tag.DOSE)
_COUNTS = kinds(Tag.NUMBER, Tag.COUNT, Tag.CLOCK, Tag.AT, Tag.TIME_UNIT)
_MEDICINES = kinds(Tag.DRUG, Tag.TREATMENT)
_BEFORE_CLOCK = JOINTS | kinds(
    *(Tag.BY, Tag.FILLER, Tag.COLON, Tag.DASH, Tag.OPEN, Tag.DATE, Tag.RATIO),
    *(Tag.DOSE, Tag.EVENT, Tag.TAKES, Tag.FINDING, Tag.SIGN),
)
DAY_PARTS, _HOURS = kinds(Tag.DAY_PART, Tag.NOW), kinds(Tag.NUMBER, Tag.COUNT)
_AFTER_CLOCK = JOINTS | kinds(Tag.PATIENT, Tag.MY_RELATIVE, Tag.HAS, Tag.EVENT)
_NO_ONSET = kinds(Tag.FOR, Tag.OLD)
_VERB_REACH = 4  # tags


@dataclass(frozen=True)
class Words:
    """Some sentences of a batch."""

    tags: Tags
    whole: Tags  # all the batch's
    position: Index  # of each of these tags in `whole`
    lexicon: Lexicon

    def last_in_text(self, starts: Index, positions: Index) -> Index:
        """For positions in `whole`: which of these ordered tags is the last up to each in its
        text, or -1."""
        last = self.position[starts].searchsorted(positions, "right") - 1
        own = np.append(self.tags.text(starts), -1)[last] == self.whole.text(positions)
        return np.where(own, last, -1)

    def last_sign(self, positions: Index) -> Index:
        """The last finding of its text before each of these, as a position in `whole`, or -1."""
        sign = last_of(self.whole, SIGNS, self.position[positions])
        return np.where(sign >= self.whole.text_bounds[self.tags.text(positions)], sign, -1)

    def is_remedy(self, products: Index) -> Mask:
        entry = self.lexicon.entry[self.tags.phrase[products]]
        return self.lexicon.is_remedy[np.where(self.tags.kind[products] == Tag.DRUG, entry, -1)]

    def is_taken(self, causes: Index) -> Mask:
        """Which have a verb of taking near them, unlike a drug in a list of allergies."""
        tags, sentence = self.tags, self.tags.sentence(causes)
        taken = tags.kind[causes] == Tag.OTHER_CAUSE
        for verb in last_of(tags, _TAKES, causes), next_of(tags, _TAKES, causes):
            taken |= (np.abs(verb - causes) <= _VERB_REACH) & (tags.sentence(verb) == sentence)
        return np.asarray(taken)

    def are_near(self, first: Index, second: Index) -> Mask:
        """Which of these pairs are in one sentence, or in one and the next."""
        whole, one, other = self.whole, self.position[first], self.position[second]
        near = whole.sentence(other) - whole.sentence(one) <= 1
        return np.asarray(near & (whole.text(one) == whole.text(other)))


def last_of(tags: Tags, wanted: Mask, positions: Index) -> Index:
    """The last of these tags before each position, or -1."""
    found = tags.where(wanted)
    return _at(found, found.searchsorted(positions) - 1, -1)


def next_of(tags: Tags, wanted: Mask, positions: Index) -> Index:
    """The first of these tags after each position, or one past the last tag."""
    found = tags.where(wanted)
    return _at(found, found.searchsorted(positions, "right"), len(tags.kind))


def _at(found: Index, places: Index, otherwise: int) -> Index:
    taken, inside = np.full(len(places), otherwise), (places >= 0) & (places < len(found))
    taken[inside] = found[places[inside]]
    return taken


def words_of(tags: Tags, lexicon: Lexicon, wanted: Mask, ageless: Mask) -> Words:
    """The sentences with a time in the `wanted` texts, and with an age in the `ageless`.

    In "hives at 0930, two days later", the steps give:

    tags           FINDING  AT  NUMBER  COMMA  COUNT  TIME_UNIT  AFTER
    laid over               BY                                   LATER
    four digits                 CLOCK
    """
    first, stop, phrase = _laid_over(tags, lexicon)
    timely = replace(tags, kind=tags.kind.copy())
    kind = timely.kind
    kind[ranges(first + 1, stop)] = Tag.FILLER
    kind[first] = lexicon.tagger.kind[phrase]
    _read_four_digits(tags, timely)
    _read_rough_clocks(kind, first, stop)
    # The "dose" of "a dose of Benadryl" and of "an epinephrine injection" is no vaccine's.
    dose = tags.where(_DOSE)
    of = (kind[dose + 1] == Tag.AT) & _MEDICINES[kind.take(dose + 2, mode="clip")]
    kind[dose[of | _MEDICINES[kind[dose - 1]]]] = Tag.TAKES

    # What is taken before any sign is told is the product, though no lexicon knows its name.
    taken = first[kind[first] == Tag.TAKES] + 1
    taken = taken[(kind[taken] == Tag.WORD) & (tags.phrase[taken] == 0)]
    kind[taken[last_of(tags, SIGNS, taken) < tags.text_bounds[tags.text(taken)]]] = Tag.DOSE

    triggers = timely.where(parser("times").triggers | parser("timing").triggers)
    # Once a drug is named, a plain "after the shot" takes the story back from it.
    back = dose[kind[dose - 1] == Tag.AFTER]
    triggers = np.append(triggers, back[np.isin(tags.text(back), tags.text(timely.where(CAUSES)))])
    text = tags.text(triggers)
    triggers = triggers[wanted[text] | ageless[text] & (kind[triggers] == Tag.OLD)]
    kept = np.repeat(tags.sentences_at(triggers), np.diff(tags.sentence_bounds))
    kept &= kind != int(Tag.FILLER)
    position, laid = np.flatnonzero(kept), kept[first]
    timely = timely.only(position)
    timely.phrase[position.searchsorted(first[laid])] = phrase[laid]
    _read_ordinals(timely, lexicon)
    _read_commas(timely, lexicon)
    return Words(timely, tags, position, lexicon)


def _laid_over(tags: Tags, lexicon: Lexicon) -> tuple[Index, Index, Index]:
    """The tags that each `time_only` phrase takes the place of. It takes none from a name."""
    times = tags.times
    first = tags.token.searchsorted(times.first)
    stop = first + (tags.token[first] == times.first)
    several = np.flatnonzero(times.last > times.first)
    stop[several] = tags.token.searchsorted(times.last[several], "right")
    kind, under = lexicon.tagger.kind[times.match], tags.kind[first]
    is_free = ~_NAMES[under] & ~_NAMES[tags.kind[stop - 1]] | _OVER_NAMES[kind]
    is_free |= (kind == Tag.DOSE) & (stop - first > 1)  # "varicella given"
    # A word for "at" must lead a count, and leaves alone a tag that leads an amount.
    of_amount = (under == Tag.WITHIN) & (tags.kind.take(stop + 1, mode="clip") == Tag.TIME_UNIT)
    of_amount &= tags.kind[stop] != Tag.CLOCK
    leads = _COUNTS[tags.kind[stop]] & ~of_amount
    leads |= (np.roll(first, -1) == stop) & np.roll(kind == Tag.COUNT, -1)
    is_free &= (under != Tag.MOMENT) | ~_PARTS_OF_MOMENTS[kind]
    months = np.flatnonzero(kind == Tag.MONTH)  # not the "may" of "may occur"
    is_free[months] &= tags.last_token(stop[months] - 1) <= times.last[months]
    stands = (first < stop) & is_free & ((kind != Tag.BY) | leads)
    return first[stands], stop[stands], times.match[stands]


def _read_ordinals(timely: Tags, lexicon: Lexicon) -> None:
    """After a numbered dose, "the second" by itself is a dose too."""
    kind, nth = timely.kind, np.flatnonzero(timely.kind == int(Tag.ORDINAL))
    doses = np.flatnonzero(kind == int(Tag.NTH_DOSE))
    numbered = np.append(doses, -1)[doses.searchsorted(nth) - 1]
    alone = _AFTER_DOSE[kind[nth + 1]] & ~np.isin(kind[nth - 1], (Tag.ON, Tag.MONTH, Tag.NUMBER))
    same_text = timely.text(numbered) == timely.text(nth)
    kind[nth[alone & same_text & (lexicon.value[timely.phrase[nth]] > 1)]] = Tag.NTH_DOSE


def _read_rough_clocks(kind: NDArray[np.uint8], first: Index, stop: Index) -> None:
    """Beside a part of the day, "around" leads a clock time: "that evening, around 8"."""
    is_part = DAY_PARTS[kind[first]]
    follows = np.roll(is_part, 1) & (first - np.roll(stop, 1) <= 1)
    after = kind.take(stop + 1, mode="clip")
    is_clock = DAY_PARTS[after] | follows & _AFTER_CLOCK[after]
    kind[first[(kind[first] == Tag.FILLER) & _HOURS[kind[stop]] & is_clock]] = Tag.BY


def _read_commas(timely: Tags, lexicon: Lexicon) -> None:
    """The comma of "1 hour, 20 minutes" adds, unlike that of "for 2 days, 3 hours after"."""
    kind, unit = timely.kind, timely.where(kinds(Tag.TIME_UNIT))
    larger, smaller = unit[:-1], unit[1:]
    size = lexicon.value[timely.phrase[unit]]
    adds = (smaller == larger + 3) & (kind[larger + 1] == Tag.COMMA) & _HOURS[kind[smaller - 1]]
    adds &= (size[:-1] > size[1:]) & (size[:-1] <= MINUTES["day"])
    kind[larger[adds & _HOURS[kind[larger - 1]] & ~_NO_ONSET[kind[larger - 2]]] + 1] = Tag.AND


def _read_four_digits(tags: Tags, timely: Tags) -> None:
    """0930 is a clock time. 1930 is one only where a time may stand, and 2021 is first a year."""
    kind, digits = timely.kind, tags.where(_NUMBERS)
    digits = digits[tags.tokens.lengths[tags.tokens.word[tags.token[digits]]] == 4]
    words, which = tags.distinct_words(digits)
    facts = [(may_be_year(w), w[:2] in ("19", "20"), may_be_clock(w), w[0] == "0") for w in words]
    year, of_century, clock, padded = np.array(facts, np.bool_).reshape(-1, 4)[which].T
    in_date = (kind[digits - 1] == Tag.MONTH) | (kind[digits - 2] == Tag.MONTH)
    clock &= padded | in_date | _BEFORE_CLOCK[kind[digits - 1]]
    year |= in_date & of_century
    kind[digits] = np.select([year, clock], [Tag.YEAR, Tag.CLOCK], kind[digits])
