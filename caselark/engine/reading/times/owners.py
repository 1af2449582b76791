"""What each stamp is the time of, by timing.lark."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.reading.times.given import Given
from caselark.engine.reading.times.stamps import Stamps, Way
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import JOINTS, PRODUCTS, SIGNS, Words, last_of, next_of
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_OPEN, _BEGAN, _ONGOING = kinds(Tag.AFTER, Tag.AT), kinds(Tag.BEGAN), kinds(Tag.PERSISTS)
_STORY = kinds(Tag.FINDING, Tag.SIGN, Tag.TEST, Tag.ENDED, Tag.HAS, Tag.PATIENT)
_FOLLOWING = kinds(Tag.AFTER, Tag.WITH)
_STAMPS = kinds(Tag.DATE, Tag.MOMENT, Tag.WITHIN)  # as timing.lark sees them


class Owner(IntEnum):
    STORY = 0  # the findings that it governs
    DOSE = 1
    MAYBE_DOSE = 2  # the dose, if the report has no surer time for it
    PAPERWORK = 3


@dataclass(frozen=True)
class Told:
    """What some texts tell of time. The arrays have one place for each stamp."""

    words: Words
    given: Given
    stamps: Stamps
    nodes: Nodes  # all that timing.lark found
    text: Index
    owner: Index
    governs_from: Index  # the first tag that it speaks of
    opens: Mask  # it is said to be when all began
    is_ongoing: Mask  # it is when something went on or ended, and so is no onset
    product: Index  # the tag of the dose or drug that it is of or counts from, or -1
    is_tied: Mask  # it counts from that product

    def first(self, values: Floats) -> Floats:
        """For each text, the first of its stamps' values that is known."""
        return self.given.first_of(self.text, values)


def told_of(stamps: Stamps, words: Words, given: Given) -> Told:
    tags = words.tags
    nodes = _parsed(stamps, tags)

    def by_stamp(name: str, values: Index) -> Index:
        """For each stamp, the value of the node of this name whose last stamp it is, or -1."""
        found, named = np.full(len(stamps.first), -1), nodes.named(name)
        found[stamps.first.searchsorted(nodes.last[named], "right") - 1] = values[named]
        return found

    last_product = last_of(tags, PRODUCTS, nodes.last + 1)
    names = "tied", "dose_led", "dosed", "listed", "beside"
    tied, led, dosed, listed, beside = (by_stamp(name, last_product) for name in names)
    timed, opening, filed = (by_stamp(n, nodes.first) for n in ("timed", "opening", "filed"))
    ongoing = _in_clause(tags, _ONGOING, stamps)
    return Told(
        words,
        given,
        stamps,
        nodes,
        tags.text(stamps.first),
        _owners(stamps, tags, *(found >= 0 for found in (led, dosed, listed, beside, filed))),
        np.minimum.accumulate(np.where(timed >= 0, timed, stamps.first)[::-1])[::-1],
        (opening >= 0) & _opens_clause(tags, last_of(tags, _BEGAN, stamps.first)),
        ongoing,
        np.where(tied >= 0, tied, np.max([led, dosed, listed, beside], axis=0)),
        tied >= 0,
    )


def _parsed(stamps: Stamps, tags: Tags) -> Nodes:
    """Parse the sentences with each stamp as one tag, which stands where it begins."""
    kind, last = tags.kind.copy(), tags.kind[stamps.last]
    kind[tags.where(_STAMPS)] = Tag.WORD
    kind[stamps.first] = np.select(
        [stamps.counts_on & _OPEN[last], last == Tag.MOMENT], [Tag.WITHIN, Tag.MOMENT], Tag.DATE
    )
    grammar = parser("timing")
    telling = tags.sentences_at(tags.where(grammar.triggers)) & tags.sentences_at(
        tags.where(_FOLLOWING)
    )
    telling |= tags.sentences_at(stamps.first)
    seen = np.repeat(telling, np.diff(tags.sentence_bounds))
    seen[ranges(stamps.first + 1, stamps.last + 1)] = False
    return grammar.parse(kind, np.flatnonzero(seen))


def _owners(
    stamps: Stamps, tags: Tags, led: Mask, dosed: Mask, listed: Mask, beside: Mask, filed: Mask
) -> Index:
    """A time between a dose and a story that runs on from it is less surely the dose's.

    vaccinated 3/1; hives                 the dose's
    vaccinated 3/1 had hives              maybe the dose's
    vaccinated, 3/1 had hives             the story's
    vaccinated 2 hours later had hives    the story's
    """
    runs_on = next_of(tags, _STORY, stamps.last) < next_of(tags, JOINTS, stamps.last)
    # In "on 3/1 and on 3/9, she had" the second "on" starts a clause.
    anew = (tags.kind[stamps.first] == Tag.ON) & (tags.kind[stamps.last + 1] != Tag.END)
    sure = led | dosed & (~runs_on | (stamps.way == Way.AGO)) | listed & ~runs_on & ~anew
    return np.select(
        [
            filed & (stamps.way == Way.NONE),
            sure & ((stamps.amount >= DAY) | ~stamps.counts_on),
            (dosed | beside & ~runs_on) & ~stamps.counts_on,
        ],
        [Owner.PAPERWORK, Owner.DOSE, Owner.MAYBE_DOSE],
    )


def _opens_clause(tags: Tags, began: Index) -> Mask:
    """A bare "began" speaks of all that went before only if it has no subject of its own."""
    several_words = tags.token[began + 1] - tags.token[began] > 1 if len(tags.kind) else False
    return np.asarray(JOINTS[tags.kind[began - 1]] | several_words)


def _in_clause(tags: Tags, wanted: Mask, stamps: Stamps) -> Mask:
    """Which stamps have one of these tags between the joints around them."""
    before = last_of(tags, wanted, stamps.first) > last_of(tags, JOINTS, stamps.first)
    after = next_of(tags, wanted, stamps.last) < next_of(tags, JOINTS | SIGNS, stamps.last)
    return np.asarray(before | after)
