"""From dates as they are written to days, and the dose that each is counted from."""

from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask

_ANY_YEAR = 2000  # stands in where a text has no year, and is a leap year
_MID_MONTH, _FIRST_YEAR = 15, 1900
#: The first day of each month from 1900 to 2200.
_MONTHS = np.arange("1900-01", "2200-02", dtype="datetime64[M]").astype("datetime64[D]").astype(int)
_DAYS = 2**20  # more than any date is from 1970, so that a text and a day make one key


def first_of(group: Index, values: Floats, groups: int) -> Floats:
    """For each group, its first value that is known, or NaN."""
    first, known = np.full(groups, nan), np.flatnonzero(~np.isnan(values))[::-1]
    first[group[known]] = values[known]
    return first


def or_else(values: Floats, others: Floats) -> Floats:
    return np.where(np.isnan(values), others, values)


def day_numbers(year: Floats, month: Floats, day: Floats) -> Floats:
    """Days since 1970, or NaN where there is no such date."""
    return _in_month((year - _FIRST_YEAR) * 12 + month - 1, day)


def _in_month(month: Floats, day: Floats) -> Floats:
    """`month` is a place in `_MONTHS`."""
    possible = (month >= 0) & (month < len(_MONTHS) - 1) & (day >= 1)
    at = np.where(possible, month, 0).astype(np.intp)
    days = _MONTHS[at] + day - 1
    return np.where(possible & (days < _MONTHS[at + 1]), days, nan)


def _month_of(days: Floats) -> Floats:
    return np.where(np.isnan(days), nan, _MONTHS.searchsorted(days, "right") - 1)


def days_as_told(date: Floats, text: Index) -> Floats:
    """The day of each date, where no dose gives the year: "Dec 28" and then "Jan 3" are close."""
    year, month, day = date.T
    opens = np.diff(text, prepend=-1) != 0
    turns = np.cumsum(~opens & (np.diff(month, prepend=0) < -6))
    turns -= np.maximum.accumulate(np.where(opens, turns, 0))
    first_year = first_of(text, year - turns, text.max(initial=0) + 1)[text]
    year = or_else(year, np.nan_to_num(first_year, nan=_ANY_YEAR) + turns)
    return day_numbers(year, month, np.nan_to_num(day, nan=_MID_MONTH))


def days_of(date: Floats, text: Index, of_dose: Mask, dose_day: Floats, before: float) -> Floats:
    """The day of each date, whose columns are year, month and day.

    "In March" is the middle of March. With a dose on 29 December 2020, "1/2" is in 2021, being at
    most `before` days before it; and "the 5th" is then the first 5th from the date before it.
    """
    year, month, day = date.T
    day = or_else(day, np.full(len(day), _MID_MONTH))
    days, bare = day_numbers(year, month, day), np.flatnonzero(np.isnan(year) & ~np.isnan(month))

    def or_first(known: Floats, rows: Index | Mask, values: Floats) -> Floats:
        return or_else(known, first_of(text[rows], values[rows], len(known)))

    def place(near: Floats, before: float) -> None:
        """Give each date that has no year the first one in which it is not too early."""
        earliest = near[text[bare]] - before
        year = _month_of(earliest) // 12 + _FIRST_YEAR
        early = ~(day_numbers(year, month[bare], day[bare]) >= earliest)
        days[bare] = day_numbers(year + early, month[bare], day[bare])

    some_day = or_first(or_first(dose_day, of_dose, days), ~of_dose, days)
    some_day = or_first(some_day, bare, day_numbers(day * 0 + _ANY_YEAR, month, day))
    place(some_day, 365 - before)  # a dose comes before what is told of it
    near = or_else(or_first(dose_day, of_dose, days), some_day)
    place(near, before)

    nth = np.flatnonzero(np.isnan(month))
    last = np.maximum.accumulate(np.where(np.isnan(days), 0, np.arange(len(days))))[nth]
    after = or_else(np.where(text[last] == text[nth], days[last], nan), near[text[nth]])
    early = ~(_in_month(_month_of(after), day[nth]) >= after)
    days[nth] = _in_month(_month_of(after) + early, day[nth])
    return days


def vouched_for(days: Floats, text: Index, dose_day: Floats, near: float) -> Mask:
    """Which days lie near the input's dose, or near another that is told next to them."""
    gap = np.abs(np.diff(days))
    close = (text[1:] == text[:-1]) & (gap <= near) & ~np.isin(gap, (0, 28, 29, 30, 31))
    vouched: Mask = np.abs(days - dose_day[text]) <= near
    vouched[1:] |= close
    vouched[:-1] |= close
    return vouched


def last_dose(days: Floats, text: Index, dose_days: Floats, dose_text: Index) -> Index:
    """For each day, the row of its text's last dose up to then; or else of its first, or -1."""
    keys = dose_text * _DAYS + dose_days
    order = np.argsort(keys, kind="stable")
    owner = np.append(dose_text[order], -1)
    at = keys[order].searchsorted(text * _DAYS + np.nan_to_num(days, nan=_DAYS // 2), "right") - 1
    at += owner[at] != text
    return np.where(owner[at] == text, np.append(order, -1)[at], -1)
