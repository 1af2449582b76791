"""The points in time that a text tells, and what each is the time of."""

from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.reading.times import values
from caselark.engine.reading.times.values import DAY, HOUR, NOON, Parts
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes
from caselark.grammar.tags import Tag


class Way(IntEnum):
    """How a stamp counts its `amount`."""

    NONE = 0
    SINCE = 1  # from the dose, unless the story is further on: "within 10 minutes"
    LATER = 2  # from where the story is
    AGO = 3  # back from the time of writing, or from where the story is
    TIED = 4  # from a dose or drug that it names


_WAYS = {
    **dict.fromkeys(("since", "reached", "numbered_day", "span"), Way.SINCE),
    "later": Way.LATER,
    "ago": Way.AGO,
}
_DATES, _CLOCKS = ("date", "ratio", "nth"), ("clock", "clock_with_unit")
_GLUE = kinds(Tag.COMMA, Tag.OPEN, Tag.CLOSE, Tag.AT, Tag.ON, Tag.BY, Tag.DASH, Tag.COLON)
_DOSES, _NOUNS = kinds(Tag.DOSE, Tag.NTH_DOSE), kinds(Tag.WORD, Tag.FINDING, Tag.SIGN, Tag.SITE)
_MEASURES = kinds(Tag.UNIT, Tag.TEST, Tag.RESULT)


@dataclass(frozen=True)
class Stamps:
    """One place for each point in time, in reading order. What is not said is NaN."""

    first: Index
    last: Index
    way: Index
    amount: Floats  # minutes
    date: Floats  # three columns: year, month and day
    is_bare: Mask  # its date is such as 6/10, which may be a score
    weekday: Floats  # Monday is 0; 7 more for "the following Monday"
    clock: Floats  # minutes since midnight
    has_half: Mask  # the clock time is known to be before or after noon

    @cached_property
    def counts_on(self) -> Mask:
        return np.asarray((self.way == Way.SINCE) | (self.way == Way.LATER))

    @cached_property
    def is_dated(self) -> Mask:
        return ~np.isnan(np.fmin(self.date[:, 1], self.date[:, 2]))

    @cached_property
    def is_month(self) -> Mask:
        """Its date has no day."""
        return self.is_dated & np.isnan(self.date[:, 2])

    def take(self, rows: Index | Mask) -> "Stamps":
        return Stamps(*(getattr(self, column.name)[rows] for column in fields(self)))


def stamps_of(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Stamps:
    """Expressions that complete each other are one: "on Friday, 6/11 at 3 pm"."""
    single = _valued(nodes, tags, lexicon)
    sort = np.select(
        [single.way > 0, nodes.named(*_DATES), nodes.named(*_CLOCKS), nodes.named("weekday")],
        [_AMOUNT, _DATE, _CLOCK, _WEEKDAY],
    )
    kept = (sort > 0) & _is_meant(nodes, single, tags)
    single, sort = single.take(kept), sort[kept]
    joins = _joins(single, sort, tags)
    head, stamp = np.flatnonzero(~joins), np.cumsum(~joins) - 1

    def of_sort(wanted: int, column: np.ndarray) -> np.ndarray:
        gathered = column[head]
        gathered[stamp[sort == wanted]] = column[sort == wanted]
        return gathered

    joined = Stamps(
        single.first[head],
        single.last[np.append(head[1:], len(sort))[: len(head)] - 1],
        of_sort(_AMOUNT, single.way),
        of_sort(_AMOUNT, single.amount),
        of_sort(_DATE, single.date),
        single.is_bare[head] & (np.bincount(stamp) == 1),
        of_sort(_WEEKDAY, single.weekday),
        of_sort(_CLOCK, single.clock),
        of_sort(_CLOCK, single.has_half),
    )
    return _with_day_parts(joined, tags, lexicon)


_AMOUNT, _DATE, _CLOCK, _WEEKDAY = range(1, 5)


def _valued(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Stamps:
    """A stamp for each expression."""
    size = len(nodes.first)
    way = np.array([_WAYS.get(name, Way.NONE) for name in nodes.names])[nodes.name]
    amount, unit, clock = np.full((3, size), nan)
    date, has_half = np.full((size, 3), nan), np.zeros(size, np.bool_)

    def parts(rows: Mask) -> Parts:
        return Parts.of(nodes.take(rows), tags, lexicon)

    counted = (way > 0) | nodes.named("clock_with_unit")
    dated, clocked = nodes.named(*_DATES), nodes.named(*_CLOCKS)
    amount[counted], unit[counted] = values.amounts(parts(counted))
    date[dated] = values.dates(parts(dated), lexicon.language.dates == "day first")
    clock[clocked], has_half[clocked] = values.clocks(parts(clocked))
    weekday = np.where(nodes.named("weekday"), lexicon.value[tags.phrase[nodes.first]], nan)

    # "At 2 months" is an age, and "the 2nd year" or "3 weeks 2" nothing that is read.
    way[nodes.named("reached") & (unit > DAY) | nodes.named("numbered_day") & (unit != DAY)] = 0
    clock[nodes.named("clock_with_unit") & (unit != HOUR)] = nan
    amount[way == Way.NONE] = nan
    columns = way, amount, date, nodes.named("ratio"), weekday, clock, has_half
    return Stamps(nodes.first, nodes.last - (tags.kind[nodes.last] == Tag.COMMA), *columns)


def _is_meant(nodes: Nodes, single: Stamps, tags: Tags) -> Mask:
    """Which expressions are times, by their values and the tags beside them."""
    before, after = tags.kind[nodes.first - 1], tags.kind[nodes.last + 1]
    _, month, day = single.date.T
    meant: Mask = np.select(
        [nodes.named(name) for name in ("span", "nth", "ratio", "date", "ago", "weekday")]
        + [nodes.named(*_CLOCKS)],
        [
            _DOSES[after],
            ~_NOUNS[after] & ~_DOSES[after],
            (month <= 12) & (day <= 31) & ~_MEASURES[after] & ~_MEASURES[before],
            (month <= 12) & ~(day > 31),
            ~np.isnan(single.amount),
            before != Tag.NUMBER,
            ~np.isnan(single.clock) & (after != Tag.UNIT) & ~_MEASURES[before],
        ],
        True,
    ).astype(np.bool_)
    return meant


def _joins(single: Stamps, sort: Index, tags: Tags) -> Mask:
    """Which expressions complete the one before."""
    joins = np.zeros(len(sort), np.bool_)
    gap, between = single.first[1:] - single.last[:-1] - 1, tags.kind[single.last[:-1] + 1]
    glued = (gap == 0) | (gap <= 2) & _GLUE[between] & _GLUE[tags.kind[single.first[1:] - 1]]
    one, other, part = sort[:-1], sort[1:], tags.kind[single.first] == Tag.DAY_PART
    # An amount takes only a clock time: "the next day at 3", "at 8 that evening".
    takes_clock = (
        (one == _AMOUNT) & (other == _CLOCK) & ((single.amount[:-1] % DAY == 0) | part[:-1])
    )
    is_part = (one == _CLOCK) & part[1:] & (gap == 0)
    calendar = (one != _AMOUNT) & (other != _AMOUNT) & (one != other)
    joins[1:] = glued & (calendar | takes_clock | is_part)
    # In "3/8 18:15, 3/9 02:45" the second date starts anew.
    again = np.flatnonzero(joins[2:] & joins[1:-1] & (sort[2:] == sort[:-2])) + 2
    chained = np.flatnonzero(np.diff(again, prepend=-2) > 1)
    place = np.arange(len(again)) - np.repeat(chained, np.diff(chained, append=len(again)))
    joins[again[place % 2 == 0]] = False
    return joins


def _with_day_parts(stamps: Stamps, tags: Tags, lexicon: Lexicon) -> Stamps:
    """ "The next evening" is a day later, and puts a clock time beside it after noon."""
    inside = ranges(stamps.first, stamps.last + 1)
    part = inside[tags.kind[inside] == Tag.DAY_PART]
    rows = stamps.first.searchsorted(part, "right") - 1
    amount, clock, has_half = stamps.amount.copy(), stamps.clock.copy(), stamps.has_half.copy()
    days, half = np.divmod(lexicon.value[tags.phrase[part]], DAY)
    amount[rows] = days * DAY
    unsaid = ~has_half[rows] & (half > 0)
    rows, half = rows[unsaid], half[unsaid]
    # Of the two hours that a clock face may mean, the one that is nearer to that part of the day.
    clock[rows] = (half + (clock[rows] - half + NOON / 2) % NOON - NOON / 2) % DAY
    has_half[rows] = True
    return replace(stamps, amount=amount, clock=clock, has_half=has_half)
