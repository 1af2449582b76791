"""What each stamp is the time of, by timing.lark."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.reading.times.expressions import Stamps, Way
from caselark.engine.reading.times.given import Given
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import (
    CAUSES,
    JOINTS,
    PRODUCTS,
    SIGNS,
    Words,
    last_of,
    next_of,
)
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_OPEN, _BEGAN, _ONGOING = kinds(Tag.AFTER, Tag.AT), kinds(Tag.BEGAN), kinds(Tag.PERSISTS)
_STORY = kinds(Tag.FINDING, Tag.SIGN, Tag.TEST, Tag.ENDED, Tag.HAS, Tag.PATIENT)
_VERBS = kinds(Tag.TAKES, Tag.HAS, Tag.EVENT, Tag.IS)
_WHO = kinds(Tag.WHO)
_STOPS = JOINTS & ~kinds(Tag.COMMA)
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
    # "5 days after DTaP, Hib" lists vaccines, and "5 days later she had Hib" gives one.
    rows = np.flatnonzero(stamps.counts_on & (led >= 0))
    led[rows[last_of(tags, _VERBS, led[rows]) <= np.maximum(stamps.last, tied)[rows]]] = -1
    # A drug or unknown thing that is started "5 days after the shot" is a part of the story.
    led[(tied >= 0) & (CAUSES[tags.kind[led]] | (tags.phrase[led] == 0))] = -1
    # So is what comes after "vaccinated on 3/1 and 2 days later".
    listed[stamps.counts_on] = -1
    # In "on 11/1, vaccine given 10/25" the dose has a date of its own.
    own_date = np.roll(stamps.is_dated & (dosed >= 0), -1) & (np.roll(dosed, -1) == led)
    led[stamps.is_dated & own_date] = -1
    ongoing = _in_clause(tags, _ONGOING, stamps)
    return Told(
        words,
        given,
        stamps,
        nodes,
        tags.text(stamps.first),
        _owners(stamps, tags, *(found >= 0 for found in (led, dosed, listed, beside, filed))),
        np.where(timed >= 0, np.maximum(timed, np.append(0, stamps.first)[:-1]), stamps.first),
        _opens(tags, opening),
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
    named, after = (tags.sentences_at(tags.where(some)) for some in (PRODUCTS, _FOLLOWING))
    telling = tags.sentences_at(stamps.first) | named & after
    seen = np.repeat(telling, np.diff(tags.sentence_bounds))
    seen[ranges(stamps.first + 1, stamps.last + 1)] = False
    return parser("timing").parse(kind, np.flatnonzero(seen))


def _owners(
    stamps: Stamps, tags: Tags, led: Mask, dosed: Mask, listed: Mask, beside: Mask, filed: Mask
) -> Index:
    """A time between a dose and a story that runs on from it is less surely the dose's.

    vaccinated 3/1; hives                 the dose's
    vaccinated 3/1 had hives              maybe the dose's
    vaccinated, 3/1 had hives             the story's
    vaccinated 2 hours later had hives    the story's
    """
    stop = np.minimum(
        next_of(tags, JOINTS, stamps.last), np.append(stamps.first, len(tags.kind))[1:]
    )
    runs_on = next_of(tags, _STORY, stamps.last) < stop
    # In "on 3/1 and on 3/9, she had" the second "on" starts a clause.
    anew = (tags.kind[stamps.first] == Tag.ON) & ~_STOPS[tags.kind[stamps.last + 1]]
    sure = led | dosed & (~runs_on | (stamps.way == Way.AGO))
    head = np.maximum.accumulate(np.where(listed, 0, np.arange(len(listed))))
    sure |= listed & sure[head] & ~runs_on & ~anew
    counts_on = stamps.counts_on & np.isnan(stamps.clock)  # not "at 9 that morning"
    return np.select(
        [
            filed & (stamps.way == Way.NONE),
            sure & ((stamps.amount >= DAY) | ~counts_on),
            (dosed | (beside | listed & ~anew) & ~runs_on) & ~counts_on,
        ],
        [Owner.PAPERWORK, Owner.DOSE, Owner.MAYBE_DOSE],
    )


def _opens(tags: Tags, opening: Index) -> Mask:
    """A bare "began" speaks of all that went before only if it has no subject of its own."""
    opens = opening >= 0
    began = last_of(tags, _BEGAN, opening[opens])
    opens[opens] = JOINTS[tags.kind[began - 1]] | (tags.token[began + 1] - tags.token[began] > 1)
    return opens


def _in_clause(tags: Tags, wanted: Mask, stamps: Stamps) -> Mask:
    """Which stamps have one of these tags between the joints and stamps around them."""
    start = np.maximum(last_of(tags, JOINTS, stamps.first), np.append(-1, stamps.last)[:-1])
    before = last_of(tags, wanted, stamps.first) > start
    after = next_of(tags, wanted, stamps.last) < next_of(tags, JOINTS | SIGNS | _WHO, stamps.last)
    return np.asarray(before | after)
