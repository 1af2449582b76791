"""What the expressions that times.lark finds are worth."""

from dataclasses import dataclass
from functools import lru_cache
from math import nan

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.numerals import numeral
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import spelling
from caselark.grammar.formula import MINUTES
from caselark.grammar.parser import Nodes
from caselark.grammar.tags import Tag

HOUR, DAY = MINUTES["hour"], MINUTES["day"]
NOON = DAY // 2
_NUMERALS = kinds(Tag.NUMBER, Tag.RATIO, Tag.DATE, Tag.CLOCK, Tag.YEAR)
_COUNTS = kinds(Tag.NUMBER, Tag.RATIO, Tag.COUNT, Tag.ORDINAL)
_IN_DIGITS = kinds(Tag.DATE, Tag.RATIO)
_UNITS = kinds(Tag.TIME_UNIT, Tag.MOMENT, Tag.DAY_PART, Tag.AGO, Tag.NOW, Tag.OLD)
_RANGING, _HALVES = kinds(Tag.AT, Tag.OR, Tag.DASH), kinds(Tag.HALF_DAY, Tag.HOUR)
_FIRST_YEAR = 69  # of those in two digits that are 19xx


@dataclass(frozen=True)
class Parts:
    """The tags inside some nodes, in order."""

    node: Index
    kind: NDArray[np.uint8]
    length: Index  # of its first word
    worth: Floats  # what the lexicon gives a word, or NaN
    numbers: Floats  # three columns for the numbers of a numeral, padded with NaN
    text: Index  # of each node

    @classmethod
    def of(cls, nodes: Nodes, tags: Tags, lexicon: Lexicon) -> "Parts":
        inside, tokens = ranges(nodes.first, nodes.last + 1), tags.tokens
        node = np.repeat(np.arange(len(nodes.first)), nodes.last + 1 - nodes.first)
        kind, word = tags.kind[inside], tokens.word[tags.token[inside]]
        numerals, numbers = np.flatnonzero(_NUMERALS[kind]), np.full((len(inside), 3), nan)
        words, which = np.unique(word[numerals], return_inverse=True)
        packed = b"".join([_numbers(tokens.distinct[one]) for one in words.tolist()])
        numbers[numerals] = np.frombuffer(packed).reshape(-1, 3)[which]
        worth, length = lexicon.value[tags.phrase[inside]], tokens.lengths[word].astype(np.intp)
        return cls(node, kind, length, worth, numbers, tags.text(nodes.first))

    def first(self, among: Mask, values: Floats) -> Floats:
        """For each node, the value of its first part `among` these, or NaN."""
        rows, found = np.flatnonzero(among)[::-1], np.full((len(self.text), *values.shape[1:]), nan)
        found[self.node[rows]] = values[rows]
        return found

    def after(self, tag: Tag) -> Mask:
        """Which parts come right after such a tag of their node."""
        return np.asarray(np.roll(self.kind == tag, 1) & (np.diff(self.node, prepend=-1) == 0))

    def have(self, among: Mask) -> Mask:
        """Which nodes have one of these parts."""
        return np.bincount(self.node[among], minlength=len(self.text)) > 0


@lru_cache(maxsize=65536)
def _numbers(word: bytes) -> bytes:
    return np.array((*numeral(spelling(word))[1], nan, nan, nan)[:3]).tobytes()


def amounts(parts: Parts) -> tuple[Floats, Floats]:
    """The minutes of each amount, and of its last unit. Of a range, the lower end counts.

    parts    1   to   1   1/2   hours   and   10   minutes
    term     0   0    0   0     0       1     1    1
    sums     1        1.5                     10
    least    1                                10             which gives 1 x 60 + 10 x 1
    """
    nodes, unit = len(parts.text), _UNITS[parts.kind] & ~np.isnan(parts.worth)
    opens = np.roll(unit, 1) | (np.diff(parts.node, prepend=-1) > 0)
    term, end = np.cumsum(opens) - 1, np.cumsum(opens | _RANGING[parts.kind]) - 1
    top, bottom, _ = parts.numbers.T
    each = np.fmin(np.where(bottom <= 4, top / np.fmax(bottom, 1), top), parts.worth)  # not 7/8
    counted, least = np.flatnonzero(_COUNTS[parts.kind] & ~np.isnan(each)), np.full(len(unit), nan)
    sums = np.bincount(end[counted], each[counted])
    np.fmin.at(least, term[counted], sums[end[counted]])

    node, size, count = parts.node[unit], parts.worth[unit], least[term[unit]]
    # "2 days and 3 days later" is no sum, since the units of one get smaller.
    apart = (np.diff(node, append=-1) == 0) & (np.roll(size, -1) >= size)
    minutes = np.bincount(node, np.nan_to_num(count, nan=1) * size * ~apart, nodes)
    last_unit = np.full(nodes, nan)
    last_unit[node] = size

    # A count may follow its unit: as its number in "day 13", and as minutes in "1h30".
    has_count = np.bincount(node, ~np.isnan(count), nodes) > 0
    least[term[unit]] = nan
    beside = parts.after(Tag.TIME_UNIT) | parts.after(Tag.PLUS)
    after = parts.first(beside, least[term])
    after[has_count & ~((last_unit == HOUR) & (after < HOUR))] = nan
    cases = [np.isnan(last_unit), np.isnan(after), has_count]
    return np.select(cases, [nan, minutes, minutes + after], after * last_unit), last_unit


def dates(parts: Parts, day_first: bool) -> Floats:
    """Year, month and day of each date, with NaN for what it leaves out."""
    year, month, day = date = _in_digits(parts, day_first)
    worded = np.isnan(month)
    # In "Dec/18/2020" the digits are day and year.
    named = parts.first(parts.kind == Tag.MONTH, parts.worth)
    led = ~worded & ~np.isnan(named) & np.isnan(day)
    day[led], month[led] = month[led], named[led]
    date[:, worded] = _in_words(parts)[:, worded]
    year += np.select([year < _FIRST_YEAR, year < 100], [2000, 1900])
    return np.column_stack([year, month, day])


def _in_digits(parts: Parts, day_first: bool) -> Floats:
    """Of 3/4/21, 2021-03-04, 3/4 and 03/2021. A text that has 28/06/21, and nothing like
    06/28/21, means July by 01/07/21."""
    one, two, three = parts.first(_IN_DIGITS[parts.kind], parts.numbers).T
    shown = [parts.text[(day > 12) & (day <= 31) & (three > 0)] for day in (one, two)]
    swapped = (one > 12) | (two <= 12) & (day_first | np.isin(parts.text, np.setdiff1d(*shown)))
    orders = [
        np.array(order) for order in ((one, two, three), (two, one, three), (three, two, one))
    ]
    return np.select([one > 31, two > 1000, swapped], orders, np.array([three, one, two]))


def _in_words(parts: Parts) -> Floats:
    """Of 4 Mar 21, "March 4, 2021", "in March" and "the 4th"."""
    is_number, is_month, value = (
        parts.kind == Tag.NUMBER,
        parts.kind == Tag.MONTH,
        parts.numbers[:, 0],
    )
    short_year = is_number & (parts.length == 2) & (parts.after(Tag.MONTH) | parts.after(Tag.SLASH))
    short_year &= parts.have(is_number & ~short_year)[parts.node]
    year = parts.first(short_year | (parts.kind == Tag.YEAR), value)
    # "Nov 17,2021" has one numeral.
    day = parts.first(is_number | (parts.kind == Tag.ORDINAL), np.fmin(value, parts.worth))
    day, glued = np.divmod(np.round(day * 10_000), 10_000)
    month = parts.first(is_month, parts.worth)
    # Alone, "dec" and "mar" are as often other words.
    month[
        ~parts.have(is_month & (parts.length != 3) | _COUNTS[parts.kind] | (parts.kind == Tag.YEAR))
    ] = nan
    return np.array([np.where(glued > 0, glued, year), month, day])


def clocks(parts: Parts) -> tuple[Floats, Mask]:
    """Minutes since midnight of 9:30, 0930, 9.30, 9h30, "half past nine" and "noon", and whether
    each says which half of the day it means."""
    numerals, (number, second, _) = _NUMERALS[parts.kind], parts.numbers.T
    no_colon = np.isnan(second)
    in_full = (parts.kind != Tag.NUMBER) | (number >= 100) & (
        number % 1 == 0
    )  # 0930 and 930, not 9.30
    digits = np.where(in_full, number, np.round(number * 100))
    hour = parts.first(numerals, np.where(no_colon, digits // 100, number))
    minute = parts.first(numerals, np.where(no_colon, digits % 100, second))
    minute = np.fmax(minute, parts.first(numerals & parts.after(Tag.TIME_UNIT), number))
    # In "six thirty" the second count is of minutes; in "half past six" both are of hours.
    spoken = np.flatnonzero(parts.kind == Tag.COUNT)
    worth, size = parts.worth[spoken], np.where(parts.after(Tag.COUNT), 1, HOUR)[spoken]
    size[np.fmin(worth, np.roll(worth, 1)) < 1] = HOUR
    in_words = np.bincount(parts.node[spoken], worth * size, len(hour))
    time = np.round(in_words + np.nan_to_num(hour * HOUR + minute))
    # Before "noon" any count but twelve is of minutes: "20 minutes past noon".
    named = parts.first(parts.kind == Tag.HOUR, parts.worth)
    count = parts.first(_COUNTS[parts.kind], np.fmin(number, parts.worth))
    off = (count >= 1) & (count < HOUR) & (count != 12) & ~np.isnan(named)
    time[(minute >= HOUR) | (time >= DAY + HOUR)] = nan

    # 0930, 1130 and 09:30 are of a 24-hour clock.
    padded = np.where(no_colon, in_full & (parts.length == 4), (parts.length == 5) & (number < 10))
    of_24 = (time >= NOON + HOUR) | parts.have(numerals & padded)
    half = parts.first(_HALVES[parts.kind], parts.worth)
    stated = ~np.isnan(half) & (time < NOON + HOUR)
    beside = abs(named) + np.copysign(count, named)
    time = np.select([off, stated], [beside, time % NOON + half], time)
    return np.asarray(time % DAY, np.float64), off | stated | of_24
