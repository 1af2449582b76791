"""The values of the time expressions that times.lark finds."""

from dataclasses import dataclass
from datetime import date
from math import nan

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Floats, Index, Mask, firsts, ranges
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.numerals import numeral
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_VALUED = kinds(
    *(Tag.NUMBER, Tag.RATIO, Tag.DATE, Tag.CLOCK, Tag.COUNT),
    *(Tag.TIME_UNIT, Tag.MOMENT, Tag.MONTH, Tag.HALF_DAY),
)
#: The nodes that move a narrative's time.
MOVES = ("since_dose", "later", "date", "clock")
_UNITS = kinds(Tag.TIME_UNIT, Tag.MOMENT)
_LEAP_YEAR = 4000  # stands in where a date has no year
EPOCH = date(1970, 1, 1)
YEARLESS = (date(_LEAP_YEAR, 1, 1) - EPOCH).days


@dataclass(frozen=True)
class Times:
    """Time expressions in reading order."""

    nodes: Nodes
    governs_from: Index  # the first tag that each speaks of
    value: Floats  # minutes; for a date, days since 1970; for a clock, minutes since midnight


def find_times(tags: Tags, lexicon: Lexicon, among: Mask) -> Times:
    parsed = tags.parse(parser("times"), among)
    timed = parsed.named("timed")
    governs_from = parsed.first.copy()
    governs_from[np.flatnonzero(timed) - 1] = parsed.first[timed]  # its time ends just before it
    opening = np.flatnonzero(parsed.named("opening")) - 1
    text_start = tags.text_bounds[tags.text(parsed.first[opening])]
    first = np.append(-1, parsed.last[parsed.named(*MOVES)])
    alone = first[np.searchsorted(first, parsed.first[opening]) - 1] < text_start
    governs_from[opening[alone]] = text_start[alone]
    kept = ~parsed.named("timed", "opening")
    nodes = parsed.take(kept)
    return Times(nodes, governs_from[kept], _values(nodes, tags, lexicon))


@dataclass(frozen=True)
class _Parts:
    """The tags inside some nodes that are worth something, in order."""

    node: Index
    kind: NDArray[np.uint8]
    worth: Floats  # what the lexicon gives a word, or 0
    numbers: Floats  # three columns for the numbers of a numeral, padded with NaN
    count: int  # of nodes

    @classmethod
    def of(cls, nodes: Nodes, tags: Tags, lexicon: Lexicon) -> "_Parts":
        inside = ranges(nodes.first, nodes.last + 1)
        node = np.repeat(np.arange(len(nodes.first)), nodes.last + 1 - nodes.first)
        valued = _VALUED[tags.kind[inside]]
        inside, node = inside[valued], node[valued]
        words, which = tags.distinct_words(inside)
        numbers = np.array([(*numeral(word)[1], nan, nan, nan)[:3] for word in words])
        worth = np.fmax(lexicon.value[tags.phrase[inside]], 0)
        return cls(node, tags.kind[inside], worth, numbers.reshape(-1, 3)[which], len(nodes.first))

    def first(self, among: Mask, values: Floats) -> Floats:
        """For each node, the value of its first part `among` these, or NaN."""
        found = np.full((self.count, *values.shape[1:]), nan)
        found[self.node[among][::-1]] = values[among][::-1]
        return found


def _values(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Floats:
    values = np.zeros(len(nodes.name))
    dates, clocks = nodes.named("date"), nodes.named("clock")
    amounts = nodes.named("since_dose", "later", "lasting", "age")
    if amounts.any():
        values[amounts] = _minutes(_Parts.of(nodes.take(amounts), tags, lexicon))
    if dates.any():
        day_first = lexicon.language.dates == "day first"
        values[dates] = _days(_Parts.of(nodes.take(dates), tags, lexicon), day_first)
    if clocks.any():
        values[clocks] = _times_of_day(_Parts.of(nodes.take(clocks), tags, lexicon))
    return values


def _minutes(parts: _Parts) -> Floats:
    """Add up "1 1/2 hours" or "2 hours 30 minutes". A unit with no count is one of it."""
    unit = _UNITS[parts.kind]
    number = parts.numbers[:, 0] / np.fmax(parts.numbers[:, 1], 1)
    count = np.where(unit, 0, np.where(parts.kind == Tag.COUNT, parts.worth, number))
    next_unit: Index = np.cumsum(unit) - unit
    counts = np.where(np.bincount(next_unit) > 1, np.bincount(next_unit, count), 1)
    return np.bincount(parts.node[unit], counts * parts.worth[unit], parts.count).astype(np.float64)


def _days(parts: _Parts, day_first: bool) -> Floats:
    """Of 3/4/2021, 2021-03-04, 3/4, 4 Mar 2021 and March 4."""
    is_month = parts.kind == Tag.MONTH
    named_month = parts.first(is_month, parts.worth)
    one, two, three = parts.first(~is_month, parts.numbers).T
    later = ~is_month
    later[np.flatnonzero(later)[firsts(parts.node[later])]] = False
    swapped = (one > 12) | (day_first & (two <= 12))
    forms = [~np.isnan(named_month), one > 31, swapped]
    year = np.select(forms, [parts.first(later, parts.numbers[:, 0]), one, three], three)
    month = np.select(forms, [named_month, two, two], one)
    day = np.select(forms, [one, three, one], two)
    return _day_numbers(np.where(np.isnan(year), _LEAP_YEAR, year), month, day)


def _day_numbers(year: Floats, month: Floats, day: Floats) -> Floats:
    """Days since 1970, or NaN where there is no such date. Two-digit years are 1969 to 2068."""
    year = np.where(year < 100, year + np.where(year >= 69, 1900, 2000), year)
    possible = (year <= _LEAP_YEAR) & (month >= 1) & (month <= 12) & (day >= 1)
    months = np.where(possible, (year - 1970) * 12 + month - 1, 0).astype(np.int64)
    start, stop = (
        (months + later).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64)
        for later in (0, 1)
    )
    return np.where(possible & (day <= stop - start), start + np.floor(day) - 1, nan)


def _times_of_day(parts: _Parts) -> Floats:
    """Of 9:30, and of 9, 9.30 and 930 before "am"."""
    is_half = parts.kind == Tag.HALF_DAY
    half = parts.first(is_half, parts.worth)
    hour, minute, _ = parts.first(~is_half, parts.numbers).T
    digits = np.where(hour >= 100, hour, np.round(hour * 100))
    hour, minute = np.where(np.isnan(minute), np.divmod(digits, 100), (hour, minute))
    time = np.where((hour <= 12) & ~np.isnan(half), hour % 12 * 60 + half, hour * 60) + minute
    return np.where((hour < 24) & (minute < 60), time, nan)
