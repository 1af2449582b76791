"""Walk through a text's stamps, and say how long after the dose each is."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from math import isnan, nan
from typing import Any, NamedTuple

from caselark.engine.reading.times.expressions import Way
from caselark.engine.reading.times.values import DAY, NOON


class Basis(IntEnum):
    """What an onset rests on."""

    NONE = 0
    COLUMN = 1  # the input's days to onset
    LEAST = 2  # no onset, but a time that has passed: by dates with no dose, or "still"
    GUESSED = 3  # the first time that the text tells of something else
    CARRIED = 4  # a time in an earlier sentence, or only a month
    STATED = 5


class Limits(NamedTuple):
    """The policy's spans, in minutes."""

    clock_slip: float
    overrules_column: float


Point = tuple[float, float, bool]  # minutes, days by the calendar, and whether they are the least
_UNKNOWN: Point = nan, nan, False
_LATER, _AGO, _TIED = int(Way.LATER), int(Way.AGO), int(Way.TIED)


def walk(steps: Iterable[tuple[Any, ...]], limits: Limits) -> Iterator[Point]:
    """A point for each step. For "Shot on 3/1 at 9 pm. Fever 2 hours later, a fit at 1 am.
    Admitted the next day, home on 3/5":

        step            minutes   days
        2 hours later       120      0
        at 1 am             240      1
        the next day       2880      2
        on 3/5             5760      4

    Whole days say nothing of the hour, so 0 minutes is "some time that day".
    """
    now, first_date, lost = _UNKNOWN, nan, False
    for (
        restarts,  # it is a text's first, or the first after a dose
        echoes,  # it says again what the last did
        is_first,  # no finding comes before it
        way,
        amount,
        date,
        weekday,
        clock,
        has_half,
        dose_day,
        dose_weekday,
        dose_clock,
        dose_ago,
        column,
    ) in steps:
        if restarts:
            now, first_date, lost = _UNKNOWN, nan, False
        point = now
        if way == _TIED:
            point, lost = _after(amount, dose_clock), False
        elif way == _AGO:
            point = _back(now, amount, dose_ago)
            if not isnan(minutes := clock - dose_clock):
                point = _at_clock(point, minutes, has_half, dose_clock, column, limits)
            yield point
            continue
        elif way:
            if not echoes:
                outranks = is_first and amount >= DAY
                point = _counted(
                    now, way == _LATER, amount, dose_clock, nan if outranks else column
                )
            # It may count from a date that could not be placed, or "at once" from an untimed sign.
            loose = lost or (0 < amount <= 1 and isnan(now[0]))
            if loose and not is_first and point is not now:
                point = point[0], point[1], True
        elif not isnan(date):
            first_date = date if isnan(first_date) else first_date
            if not echoes or date > dose_day:
                point = _dated(now, date - dose_day, date - first_date, column)
                lost = isnan(point[0])
        elif not isnan(weekday):
            point = _on_weekday(now, weekday, dose_weekday, column)
        if not isnan(minutes := clock - dose_clock):
            point = _at_clock(point, minutes, has_half, dose_clock, column, limits)
        now = now if isnan(point[0]) else point
        yield point


def _whole(days: float, least: bool = False) -> Point:
    return days * DAY, days, least


def _after(minutes: float, dose_clock: float) -> Point:
    """So many minutes after the dose, which may be on the next day if its hour is known."""
    return minutes, (minutes if isnan(dose_clock) else minutes + dose_clock) // DAY, False


def _counted(now: Point, adds: bool, amount: float, dose_clock: float, column: float) -> Point:
    """Time never runs back, but overrules the column. "At once" and "the next day" may be
    counted from the onset, so they do that only if no sign came before them."""
    minutes, days, least = now
    if isnan(minutes):
        vague = not 1 < amount < DAY and column > amount
        return _UNKNOWN if vague else _after(amount, dose_clock)
    if not adds:
        return now if minutes >= amount else _after(amount, dose_clock)
    if amount >= DAY:
        return _whole(days + amount // DAY, least)
    only_the_day = minutes and not minutes % DAY
    return now if only_the_day else _after(minutes + amount, dose_clock)


def _back(now: Point, amount: float, dose_ago: float) -> Point:
    """Back from the time of writing if the dose is told so too, or else from the story's."""
    if dose_ago >= amount:
        return _whole((dose_ago - amount) // DAY)
    return _whole((now[0] - amount) // DAY, now[2]) if now[0] >= amount > 0 else _UNKNOWN


def _dated(now: Point, days: float, since_first: float, column: float) -> Point:
    """With no date for it, the dose was no later than the first date of the story."""
    if not isnan(days):
        return now if days == now[1] else _whole(days) if days >= 0 else _UNKNOWN
    if since_first <= 0:
        return _UNKNOWN
    return _whole(max(since_first, column // DAY if isnan(now[1]) else now[1]), True)


def _on_weekday(now: Point, weekday: float, dose_weekday: float, column: float) -> Point:
    """The first such day from where the story is, or from the week that the column gives."""
    following = weekday // 7
    today = now[1] if now[1] >= 0 else column // DAY - 6 if column >= 7 * DAY else 0
    day = today + following + (weekday - dose_weekday - today - following) % 7
    return now if isnan(day) or day == now[1] else _whole(day, now[2])


def _at_clock(
    day: Point, minutes: float, has_half: bool, dose_clock: float, column: float, limits: Limits
) -> Point:
    """A clock time, so many minutes on from the dose's, is on the story's day. One before the
    dose's is of the night after it."""
    _, days, least = day
    if days >= 1:
        return (days * DAY + minutes, days, False) if has_half and not least else day
    round_the_clock = DAY if has_half else NOON
    minutes %= round_the_clock
    if minutes > round_the_clock - limits.clock_slip:
        return day
    point = _after(minutes, dose_clock)
    disagrees = isnan(days) and column >= DAY and column // DAY != point[1]
    return day if disagrees and minutes > limits.overrules_column else point
