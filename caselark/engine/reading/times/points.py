"""How long after the dose each stamp is."""

from dataclasses import dataclass
from itertools import chain
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.times.calendar import or_else
from caselark.engine.reading.times.causes import Namings
from caselark.engine.reading.times.doses import Doses
from caselark.engine.reading.times.expressions import Way
from caselark.engine.reading.times.owners import Owner, Told
from caselark.engine.reading.times.story import Limits, walk
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import SIGNS, next_of
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag

_APPOSING, _BEGINNING = kinds(Tag.COMMA, Tag.OPEN), kinds(Tag.BEGAN, Tag.TAKES)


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
    with_last, is_first = _with_last(told), told.words.last_sign(told.governs_from) < 0
    dose_day = or_else(doses.day, _implied_days(told, doses, way, with_last, is_first))
    # A score such as 8/10 is no date, and a month is of no use without the dose's.
    is_void = stamps.is_bare & (np.isnan(doses.date) | (doses.date < doses.day))
    is_void |= stamps.is_month & np.isnan(dose_day)
    is_story = (doses.owner == Owner.STORY) & ~is_void
    echoes = _echoes(told, doses, dose_day, is_story, with_last)
    # The story starts again at a dose, unless that is only looked back on.
    is_dose = doses.owner == Owner.DOSE
    looked_back_on = with_last & np.roll(is_story & ~(doses.date < np.roll(doses.date, -1)), 1)
    dosed = is_dose & (way != Way.AGO) & ~looked_back_on

    rows = np.flatnonzero(is_story)
    restarts = np.diff((np.cumsum(dosed) + text)[rows], prepend=-1) > 0
    of_text = echoes, is_first, way, amount, doses.date, stamps.weekday, stamps.clock
    of_dose = dose_day, doses.weekday, doses.clock, doses.ago, given.column[text]
    facts = (fact[rows].tolist() for fact in (*of_text, stamps.has_half, *of_dose))
    steps = zip(restarts.tolist(), *facts, strict=True)
    limits = Limits(*map(given.policy.minutes, Limits._fields))
    points = np.full((len(text), 3), nan)
    points[rows] = np.fromiter(chain.from_iterable(walk(steps, limits)), np.float64).reshape(-1, 3)

    # A lab text tells no story, so its "2 hours later" is not from the dose.
    points[given.is_lab[text] & np.isin(way, (Way.SINCE, Way.LATER)), 2] = True
    # Of two that say the same, a date stands for both.
    echo = np.flatnonzero(echoes & stamps.is_dated & ~np.isnan(points[:, 0]))
    points[echo - 1] = points[echo]
    is_void |= np.where(way == Way.AGO, is_story & np.isnan(points[:, 0]), is_dose & ~dosed)
    return Points(way, points[:, 0], points[:, 1], points[:, 2] == 1, is_void)


def _ways(told: Told, namings: Namings) -> tuple[Index, Floats]:
    """How each stamp counts, and how much. "10 minutes after" a remedy is 10 minutes later."""
    way, amount = np.where(told.is_tied, Way.LATER, told.stamps.way), told.stamps.amount.copy()
    # "It began on day 2" goes back, wherever the story is.
    kind, first = told.words.tags.kind, told.stamps.first
    began = _BEGINNING[kind[first - 1 - (kind[first - 1] == Tag.ON)]]
    way[(way == Way.SINCE) & began & (amount >= DAY)] = Way.TIED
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


def _echoes(told: Told, doses: Doses, dose_day: Floats, is_story: Mask, with_last: Mask) -> Mask:
    """Which stamps say again what the one before did.

    As in "on 6/25, the next day", "24 days later on 1/30" and "7 days after the shot of 5/6".
    """
    stamps, gap = told.stamps, told.stamps.first - np.roll(told.stamps.last, 1) - 1
    beside = (gap == 0) | (gap == 1) & _APPOSING[told.words.tags.kind[stamps.first - 1]]
    days_after_date = beside & (stamps.amount >= DAY) & np.roll(stamps.is_dated, 1)
    date_after_days = stamps.is_dated & np.roll(stamps.way > 0, 1)
    date_after_days &= beside | np.roll(told.is_tied, 1) & (doses.date <= dose_day)
    return np.asarray(with_last & np.roll(is_story, 1) & (days_after_date | date_after_days))


def _implied_days(told: Told, doses: Doses, way: Index, with_last: Mask, is_first: Mask) -> Floats:
    """The day of the dose by such as "on 9/12, 2 days after the shot", for each stamp."""
    stamps, is_story = told.stamps, doses.owner == Owner.STORY
    days = np.where((way == Way.TIED) | stamps.counts_on & is_first, stamps.amount // DAY, nan)
    date = np.where(is_story, doses.date, nan)
    # In "3 days after the shot on 10/9" the date is the dose's own.
    is_own = stamps.first == np.roll(told.product, 1) + 1
    implied = np.fmin(date - np.roll(days, 1) * ~is_own, np.roll(date, 1) - days)
    return told.first(np.where(with_last, implied, nan))[told.text]
