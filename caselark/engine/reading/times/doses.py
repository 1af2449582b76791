"""When the doses were given, and which of them each stamp counts from."""

from dataclasses import dataclass
from math import nan

import numpy as np

from caselark.arrays import Floats, Index
from caselark.engine.reading.times import calendar
from caselark.engine.reading.times.calendar import or_else
from caselark.engine.reading.times.expressions import Way
from caselark.engine.reading.times.owners import Owner, Told
from caselark.engine.reading.times.values import DAY, HOUR, NOON
from caselark.engine.reading.times.words import CAUSES, JOINTS, SIGNS, last_of, next_of
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag

_AFTER = kinds(Tag.AFTER)
_THURSDAY = 3  # the weekday of day 0


@dataclass(frozen=True)
class Doses:
    """One place for each stamp. Days are since 1970, and NaN is unknown."""

    owner: Index  # with no MAYBE_DOSE left
    date: Floats  # the stamp's own day
    stamp: Index  # the stamp of the dose that it counts from, or -1; the rest are of that dose
    day: Floats
    weekday: Floats
    clock: Floats
    ago: Floats  # minutes before the time of writing
    before_last: Floats  # how many days it came before the text's last dose


def doses_of(told: Told) -> Doses:
    stamps, given, text = told.stamps, told.given, told.text
    filed_day = given.dose_day.copy()
    np.fmax.at(filed_day, given.start_text, given.start_day)
    owner = _of_drugs(told)
    date = _dates(told, owner, filed_day)
    owner = _settled(told, owner, date, filed_day)
    stamp, day, last_day = _counted_from(told, owner, date)

    def of_first_dose(values: Floats) -> Floats:
        return told.first(np.where(owner == Owner.DOSE, values, nan))[text]

    early = ~stamps.has_half & (stamps.clock < given.policy.first_dose_hour * HOUR)
    clocks = stamps.clock + early * NOON
    has_year = ~np.isnan(or_else(filed_day, told.first(stamps.date[:, 0])))[text]
    return Doses(
        owner,
        date,
        stamp,
        day,
        or_else(of_first_dose(stamps.weekday), np.where(has_year, day + _THURSDAY, nan)) % 7,
        or_else(np.append(clocks, nan)[stamp], of_first_dose(clocks)),
        of_first_dose(np.where(stamps.way == Way.AGO, stamps.amount, nan)),
        last_day - day,
    )


def _of_drugs(told: Told) -> Index:
    """A drug's time is a dose's only in a report that is about drugs, and files no start."""
    words, given, owner = told.words, told.given, told.owner.copy()
    dosed = np.flatnonzero((owner == Owner.DOSE) | (owner == Owner.MAYBE_DOSE))
    # An unknown word may be the product, but not in "3 days after the shot he started limping".
    unknown = dosed[words.tags.phrase[told.product[dosed]] == 0]
    later = told.stamps.counts_on[unknown] & given.is_vaccine[told.text[unknown]]
    owner[unknown] = np.where(later, Owner.STORY, Owner.MAYBE_DOSE)
    rows = dosed[CAUSES[words.tags.kind[told.product[dosed]]]]
    drug, text = told.product[rows], told.text[rows]
    owner[rows[words.is_remedy(drug) | ~words.is_taken(drug)]] = Owner.MAYBE_DOSE
    elsewhere = given.is_vaccine[text] | np.isin(text, given.start_text)
    owner[rows[elsewhere | (words.tags.kind[drug] != Tag.DRUG)]] = Owner.STORY
    return owner


def _dates(told: Told, owner: Index, filed_day: Floats) -> Floats:
    """The day of each stamp that has a date. One such as 6/10 needs another near it."""
    stamps, date = told.stamps, np.full(len(owner), nan)
    rows = np.flatnonzero(stamps.is_dated)
    text, of_dose = told.text[rows], owner[rows] == Owner.DOSE
    before, near = (told.given.policy.minutes(name) / DAY for name in ("before_dose", "near_date"))
    days = calendar.days_of(stamps.date[rows], text, of_dose, filed_day, before)
    doubted = stamps.is_bare[rows] & ~calendar.vouched_for(days, text, filed_day, near)
    date[rows] = np.where(doubted, nan, days)
    return date


def _settled(told: Told, owner: Index, date: Floats, filed_day: Floats) -> Index:
    """The first time that may be the dose's is so, if the dose has no surer one of its sort.
    So is any such date that is not after the dose."""
    stamps, text = told.stamps, told.text
    sure, maybe = owner == Owner.DOSE, owner == Owner.MAYBE_DOSE
    dose_day = or_else(filed_day, told.first(np.where(sure, date, nan)))
    is_dose, unsorted = date <= dose_day[text], maybe
    # So is a dose's only date, however far from it, in a sentence that goes on to no sign.
    tags = told.words.tags
    is_only = (np.diff(told.product, prepend=-1) != 0) & (tags.kind[told.product] != Tag.DRUG)
    is_only &= tags.sentence(next_of(tags, SIGNS, told.product)) > tags.sentence(stamps.first)
    is_only &= last_of(tags, _AFTER, told.product) <= last_of(tags, JOINTS, told.product)
    is_dose |= is_only & ~np.isnan(date) & np.isnan(filed_day[text])
    for values in date, stamps.weekday, stamps.clock, stamps.amount:
        surer = dose_day if values is date else told.first(np.where(sure, values, nan))
        rows = np.flatnonzero(unsorted & ~np.isnan(values) & np.isnan(surer[text]))
        is_dose[rows[np.diff(text[rows], prepend=-1) > 0]] = True
        unsorted = unsorted & np.isnan(values)
    return np.where(maybe, np.where(is_dose, Owner.DOSE, Owner.STORY), owner)


def _counted_from(told: Told, owner: Index, date: Floats) -> tuple[Index, Floats, Floats]:
    """For each stamp: the stamp and day of the last dose up to its date, and the day of the
    text's last dose. The report is about the input's dose, so none before that counts."""
    given, text = told.given, told.text
    stated = (owner == Owner.DOSE) & (date >= np.nan_to_num(given.dose_day, nan=-np.inf)[text])
    rows, filed = np.flatnonzero(stated), np.flatnonzero(~np.isnan(given.dose_day))
    dose_text = np.concatenate([filed, given.start_text, text[rows]])
    dose_day = np.concatenate([given.dose_day[filed], given.start_day, date[rows]])
    stamp = np.append(np.full(len(dose_text) - len(rows), -1), rows)
    # A drug that is started on the day of a sign, and told after it, is its remedy.
    in_day = np.arange(len(text)) / (len(text) + 1) * ~given.is_vaccine[text]
    dose_time = dose_day + np.append(in_day, 0)[stamp]
    own = calendar.last_dose(date + in_day, text, dose_time, dose_text)
    last_day = np.full(len(given.column), nan)
    np.fmax.at(last_day, dose_text, dose_day)
    return np.append(stamp, -1)[own], np.append(dose_day, nan)[own], last_day[text]
