"""The points in time that a text tells. Expressions that complete each other are one."""

import re

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.times.expressions import Stamps, expressions
from caselark.engine.reading.times.values import DAY, NOON
from caselark.engine.reading.times.words import DAY_PARTS
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes
from caselark.grammar.tags import Tag

_AMOUNT, _DATE, _CLOCK, _WEEKDAY = range(4)
_FULL_STOP = re.compile(r"\.\s+[A-Z][a-z]")
_GLUE = kinds(Tag.COMMA, Tag.OPEN, Tag.CLOSE, Tag.AT, Tag.ON, Tag.BY, Tag.DASH, Tag.COLON)


def stamps_of(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Stamps:
    """In "on Friday, 6/11 at 3 pm, and the next day", the steps give:

    sort     weekday    date    clock    amount
    joins    no         yes     yes      no
    stamp    0          0       0        1
    """
    single = expressions(nodes, tags, lexicon)
    sorts = [single.way > 0, single.is_dated, ~np.isnan(single.clock)]
    sort = np.select(sorts, [_AMOUNT, _DATE, _CLOCK], _WEEKDAY)
    joins = _joins(single, sort, tags)
    stamp, joined = np.cumsum(~joins) - 1, single.take(~joins)
    columns = {
        _AMOUNT: ("way", "amount"),
        _DATE: ("date",),
        _CLOCK: ("clock", "has_half"),
        _WEEKDAY: ("weekday",),
    }
    for own_sort, names in columns.items():
        rows = np.flatnonzero(joins & (sort == own_sort))
        for name in names:
            getattr(joined, name)[stamp[rows]] = getattr(single, name)[rows]
    joined.last[stamp[joins]], joined.is_bare[stamp[joins]] = single.last[joins], False
    return _with_day_parts(joined, tags, lexicon)


def _joins(single: Stamps, sort: Index, tags: Tags) -> Mask:
    """Which expressions complete the one before."""
    joins = np.zeros(len(sort), np.bool_)
    gap, between = single.first[1:] - single.last[:-1] - 1, tags.kind[single.last[:-1] + 1]
    glued = (gap == 0) | (gap <= 2) & _GLUE[between] & _GLUE[tags.kind[single.first[1:] - 1]]
    one, other, is_part = sort[:-1], sort[1:], DAY_PARTS[tags.kind[single.first]]
    # Only a day takes a clock time: "the next day at 3", "at 8 that evening".
    is_day = is_part | (single.amount % DAY == 0)
    day_and_clock = is_day[:-1] & (other == _CLOCK) | (one == _CLOCK) & is_part[1:] & (gap == 0)
    joins[1:] = glued & ((one != other) & (one != _AMOUNT) & (other != _AMOUNT) | day_and_clock)
    # The stop of "a.m." may also end its sentence.
    rows = np.flatnonzero(joins[1:] & (one == _CLOCK) & (gap == 0))
    end = tags.end(single.last[rows])
    joins[rows + 1] = [not _FULL_STOP.match(quote) for quote in tags.quotes(end - 1, end + 4)]
    # In "3/8 18:15, 3/9 02:45" the second date starts anew.
    for row in (np.flatnonzero(joins[2:] & (sort[2:] == sort[:-2])) + 2).tolist():
        joins[row] = not joins[row - 1]
    return joins


def _with_day_parts(stamps: Stamps, tags: Tags, lexicon: Lexicon) -> Stamps:
    """A part such as "the next evening" is a day later, and settles a clock time beside it."""
    part = tags.where(DAY_PARTS)
    rows = stamps.first.searchsorted(part, "right") - 1
    own = (part <= np.append(stamps.last, -1)[rows]) & ~np.isnan(lexicon.value[tags.phrase[part]])
    part, rows = part[own], rows[own]
    amount, clock, has_half = stamps.amount, stamps.clock, stamps.has_half
    days, middle = np.divmod(lexicon.value[tags.phrase[part]], DAY)
    amount[rows] = days * DAY
    unsaid = ~has_half[rows] & (middle > 0)
    rows, middle = rows[unsaid], middle[unsaid]
    # Of the two times that a clock face may mean, it is the nearer to the middle of that part.
    clock[rows] = (middle + (clock[rows] - middle + NOON / 2) % NOON - NOON / 2) % DAY
    has_half[rows] = True
    return stamps
