"""Which of the expressions that times.lark finds are times, and what each says."""

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.small_words import Small, SmallWords
from caselark.engine.reading.times import values
from caselark.engine.reading.times.values import DAY, HOUR, Parts
from caselark.engine.reading.times.words import DOSES, JOINTS, SIGNS, last_of
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.formula import MINUTES
from caselark.grammar.parser import Nodes
from caselark.grammar.tags import Tag

_DATES, _CLOCKS = ("date", "ratio", "nth"), ("clock", "clock_with_unit")
_NOUNS, _MEASURES = SIGNS | kinds(Tag.WORD, Tag.SITE), kinds(Tag.UNIT, Tag.TEST, Tag.RESULT)
_WITH, _SIGNS = kinds(Tag.WITH, Tag.EVENT), SIGNS | kinds(Tag.SITE)
_EVENTS = _SIGNS | kinds(Tag.BEGAN, Tag.ENDED)
_COUNTS, _SCORED = kinds(Tag.NUMBER, Tag.COUNT), _SIGNS | kinds(Tag.IS, Tag.AT, Tag.HAS, Tag.OPEN)
_VERBS = kinds(Tag.EVENT, Tag.ENDED, Tag.HAS, Tag.TAKES, Tag.TREATMENT, Tag.THEN, Tag.END)
_CLAUSE_ENDS = kinds(Tag.END, Tag.COMMA, Tag.SEMICOLON, Tag.PATIENT)


class Way(IntEnum):
    """How a stamp counts its `amount`."""

    NONE = 0
    SINCE = 1  # from the dose, unless the story is further on: "within 10 minutes"
    LATER = 2  # from where the story is
    AGO = 3  # back from the time of writing, or from where the story is
    TIED = 4  # from a dose or drug that it names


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


def expressions(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Stamps:
    """A stamp for each expression that is a time."""
    nodes = nodes.take(~nodes.named("lasting", "age") | _until_seen(nodes, tags, lexicon))
    way, size = _ways(nodes, tags), len(nodes.first)
    amount, unit, clock = np.full((3, size), nan)
    date, has_half = np.full((size, 3), nan), np.zeros(size, np.bool_)

    def parts(rows: Mask) -> Parts:
        return Parts.of(nodes.take(rows), tags, lexicon)

    counted, dated = (way > 0) | nodes.named("clock_with_unit"), nodes.named(*_DATES)
    if counted.any():
        amount[counted], unit[counted] = values.amounts(parts(counted))
    if dated.any():
        date[dated] = values.dates(parts(dated), lexicon.language.dates == "day first")
    # "At 13.05 hrs" is a clock time, and "at 13 hrs" an amount.
    in_hours = nodes.named("reached") & (unit == HOUR) & (amount >= 10 * HOUR)
    in_hours[in_hours] = [word[2:3] == "." for word in tags.words(nodes.first[in_hours] + 1)]
    clocked = nodes.named(*_CLOCKS) | in_hours
    if clocked.any():
        clock[clocked], has_half[clocked] = values.clocks(parts(clocked))
    way[clocked], amount[clocked] = Way.NONE, nan
    weekday = np.where(nodes.named("weekday"), lexicon.value[tags.phrase[nodes.first]], nan)

    last = nodes.last - JOINTS[tags.kind[nodes.last]]
    found = Stamps(
        nodes.first, last, way, amount, date, nodes.named("ratio"), weekday, clock, has_half
    )
    return found.take(_is_time(found, nodes, unit, tags))


def _until_seen(nodes: Nodes, tags: Tags, lexicon: Lexicon) -> Mask:
    """The durations that reach up to a visit, and so look back: "seen with a rash x 3 days"."""
    unit = lexicon.value[tags.phrase[nodes.last]]
    lasted = nodes.named("lasting") & _SIGNS[tags.kind[nodes.first - 1]] & (unit >= DAY)
    if lasted.any():
        verb = last_of(tags, _VERBS, nodes.first[lasted])
        seen = SmallWords(tags.tokens, lexicon).at(tags.token[verb], Small.PRESENTING)
        lasted[lasted] = seen & (verb >= 0)
    return np.asarray(lasted)


def _ways(nodes: Nodes, tags: Tags) -> Index:
    """How each amount counts, by its name and by the tags beside it."""
    before, first = tags.kind[nodes.first - 1], tags.kind[nodes.first]
    last, after = tags.kind[nodes.last], tags.kind[nodes.last + 1]
    label = np.where(before == Tag.COLON, tags.kind[nodes.first - 2], before)
    span, ends_after = nodes.named("span"), nodes.named("since") & (last == Tag.AFTER)
    ways = {
        Way.LATER: nodes.named("later")
        | ends_after & _EVENTS[after]  # 3 days after the fever
        | ends_after & (first == Tag.TIME_UNIT) & _CLAUSE_ENDS[after]  # the day after,
        | span & (last == Tag.ON) & _CLAUSE_ENDS[after],  # a week on,
        Way.SINCE: nodes.named("since", "reached", "numbered_day")
        | span & (last == Tag.AT) & DOSES[after]  # 3 days from the shot
        | span & (last != Tag.AT) & (label == Tag.BEGAN),  # time to onset: 3 days
        Way.AGO: nodes.named("ago", "lasting")
        | span & _WITH[before] & (last == Tag.AT) & _SIGNS[after],  # with 2 days of pain
    }
    return np.select(list(ways.values()), list(ways))


def _is_time(found: Stamps, nodes: Nodes, unit: Floats, tags: Tags) -> Mask:
    """Which expressions are times, by their values and by the tags beside them."""
    before, after = tags.kind[nodes.first - 1], tags.kind[nodes.last + 1]
    _, month, day = found.date.T
    is_date, measured = (month >= 1) & (month <= 12) & ~(day > 31), _MEASURES[before]
    is_clock = ~np.isnan(found.clock) & ~measured & (after != Tag.UNIT)
    # "Hour 3" and "the 2nd year" are seldom times, and "for the first day" is a duration.
    of_days = (
        (unit == DAY)
        | (unit == MINUTES["week"])
        | (tags.kind[nodes.first] == Tag.WITHIN) & (unit <= HOUR)
    )
    is_score = (day == 10) & (_SCORED[before] | _SIGNS[after])
    is_moment = tags.kind[nodes.first] == Tag.MOMENT
    tests = {
        "date": is_date,
        "ratio": is_date & ~measured & ~_MEASURES[after] & ~is_score,
        "since": ~(is_moment & _COUNTS[before] & (found.amount == 0)),  # not "1 day of"
        "nth": ~_NOUNS[after] & ~DOSES[after],  # not "on the 2nd visit"
        "weekday": before != Tag.NUMBER,  # not "for 8 mon"
        "clock": is_clock,
        "clock_with_unit": is_clock & (unit == HOUR),
        "reached": unit <= DAY,  # "at 2 months" is an age
        "numbered_day": of_days & (before != Tag.FOR) & (after != Tag.MONTH),
    }
    named = [nodes.named(name) for name in tests]
    return np.select(named, list(tests.values()), ~np.isnan(found.amount))
