"""How long after the dose each stamp is."""

from dataclasses import dataclass
from itertools import chain
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.times.calendar import or_else
from caselark.engine.reading.times.causes import Namings
from caselark.engine.reading.times.doses import Doses
from caselark.engine.reading.times.owners import Owner, Told
from caselark.engine.reading.times.stamps import Way
from caselark.engine.reading.times.story import Limits, walk
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import SIGNS, next_of
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag

_APPOSING = kinds(Tag.COMMA, Tag.OPEN)


@dataclass(frozen=True)
class Points:
    """One place for each stamp. NaN is unknown."""

    way: Index  # TIED only if what it counts from is what its findings follow
    minutes: Floats
    days: Floats  # by the calendar
    is_least: Mask  # the dose may have been earlier
    is_void: Mask  # it has turned out to say nothing


def points_of(told: Told, doses: Doses, namings: Namings) -> Points:
    stamps, given, text = told.stamps, told.given, told.text
    way, amount = _ways(told, namings)
    with_last = _with_last(told)
    dose_day = or_else(doses.day, _implied_days(told, doses, way, with_last))
    # A score such as 8/10 is no date, and a month is of no use without the dose's.
    is_void = stamps.is_bare & np.isnan(doses.date) | stamps.is_month & np.isnan(dose_day)
    is_story = (doses.owner == Owner.STORY) & ~is_void
    echoes = _echoes(told, doses, is_story, with_last)
    # "The next day" counts from the dose if no sign came before it, whatever the column says.
    opens = (amount >= DAY) & (told.words.last_sign(told.governs_from) < 0)
    column = np.where(opens, nan, given.column[text])
    # The story starts again at a dose, unless that is only looked back on.
    is_dose = doses.owner == Owner.DOSE
    dosed = is_dose & (way != Way.AGO) & ~(with_last & np.roll(is_story, 1))

    rows = np.flatnonzero(is_story)
    restarts = np.diff((np.cumsum(dosed) + text)[rows], prepend=-1) > 0
    of_stamp = echoes, way, amount, doses.date, stamps.weekday, stamps.clock, stamps.has_half
    of_dose = dose_day, doses.weekday, doses.clock, doses.ago, column
    steps = zip(restarts.tolist(), *(f[rows].tolist() for f in (*of_stamp, *of_dose)), strict=True)
    limits = Limits(*map(given.policy.minutes, Limits._fields))
    points = np.full((len(text), 3), nan)
    points[rows] = np.fromiter(chain.from_iterable(walk(steps, limits)), np.float64).reshape(-1, 3)

    # Of two that say the same, the second stands for both if it is a date or the first is unknown.
    echo = np.flatnonzero(echoes & ~np.isnan(points[:, 0]))
    echo = echo[stamps.is_dated[echo] | np.isnan(points[echo - 1, 0])]
    points[echo - 1] = points[echo]
    is_void |= np.where(way == Way.AGO, is_story & np.isnan(points[:, 0]), is_dose & ~dosed)
    return Points(way, points[:, 0], points[:, 1], points[:, 2] == 1, is_void)


def _ways(told: Told, namings: Namings) -> tuple[Index, Floats]:
    """How each stamp counts, and how much. "10 minutes after" a remedy is 10 minutes later."""
    way, amount = np.where(told.is_tied, Way.LATER, told.stamps.way), told.stamps.amount.copy()
    timed = namings.take(namings.stamp >= 0)
    is_other = told.words.tags.kind[timed.product] == Tag.OTHER_CAUSE
    way[timed.stamp[~is_other]] = Way.TIED
    # Minutes after a sting do not overrule the days since the dose.
    stung = timed.stamp[is_other]
    amount[stung[~np.isnan(told.given.column[told.text[stung]])]] = 0
    return way, amount


def _with_last(told: Told) -> Mask:
    """Which stamps are in the sentence of the one before, with no finding between."""
    tags, first = told.words.tags, told.stamps.first
    with_last = np.zeros(len(first), np.bool_)
    with_last[1:] = next_of(tags, SIGNS, first[:-1]) > first[1:]
    with_last[1:] &= np.diff(tags.sentence(first)) == 0
    return with_last


def _echoes(told: Told, doses: Doses, is_story: Mask, with_last: Mask) -> Mask:
    """Which stamps say again what the one before did.

    As in "on 6/25, the next day", "24 days later on 1/30" and "7 days after the shot of 5/6".
    """
    stamps, gap = told.stamps, told.stamps.first - np.roll(told.stamps.last, 1) - 1
    beside = (gap == 0) | (gap == 1) & _APPOSING[told.words.tags.kind[stamps.first - 1]]
    days_after_date = beside & (stamps.amount >= DAY) & np.roll(stamps.is_dated, 1)
    date_after_days = stamps.is_dated & np.roll(stamps.way > 0, 1)
    date_after_days &= beside | np.roll(told.is_tied, 1) & (doses.date <= doses.day)
    return np.asarray(with_last & np.roll(is_story, 1) & (days_after_date | date_after_days))


def _implied_days(told: Told, doses: Doses, way: Index, with_last: Mask) -> Floats:
    """The day of the dose by such as "on 9/12, 2 days after the shot", for each stamp."""
    since_dose = (way == Way.TIED) | (way == Way.AGO) & (doses.owner == Owner.DOSE)
    days = np.where(since_dose, told.stamps.amount // DAY, nan)
    date = np.where(doses.owner == Owner.STORY, doses.date, nan)
    implied = np.fmin(date - np.roll(days, 1), np.roll(date, 1) - days)
    return told.first(np.where(with_last, implied, nan))[told.text]
