"""What the input's columns say of each report's dose and onset."""

from dataclasses import dataclass
from math import nan

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Floats, Index, Mask, matches
from caselark.engine.reading.times.calendar import first_of, last_dose, or_else
from caselark.engine.reading.times.values import DAY
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.policy import Time
from caselark.engine.text.tags import Tags
from caselark.formats import Batch
from caselark.formats.tables.cells import is_misdated
from caselark.grammar.tags import Tag


@dataclass(frozen=True)
class Given:
    """One place for each text. Days are since 1970, and NaN is unknown."""

    lexicon: Lexicon
    column: Floats  # minutes from the dose to the onset
    dose_day: Floats
    is_lab: Mask
    is_vaccine: Mask  # the report is about a vaccine
    since_start: Floats  # minutes from the start of a suspect drug to the onset
    start_text: Index  # these two have a place for each text and suspect drug with a start
    start_day: Floats

    @property
    def policy(self) -> Time:
        return self.lexicon.policy.time

    @property
    def filed(self) -> Floats:
        """The minutes to onset by any of the columns."""
        return or_else(self.column, self.since_start)

    def first_of(self, text: Index, values: Floats) -> Floats:
        """For each text, the first of its values that is known."""
        return first_of(text, values, len(self.column))


def given_of(batch: Batch, tags: Tags, lexicon: Lexicon, text_report: Index) -> Given:
    days, dose_day, onset = batch.numbers("days"), batch.dates("vaccinated"), batch.dates("onset")
    if "days" not in batch.roles:
        days = np.where(is_misdated(onset - dose_day), nan, onset - dose_day)
    days[days < 0] = nan
    dose_day = np.where(np.isnan(dose_day), onset - np.floor(days), dose_day)

    vaccines, drugs, started = _suspects(batch)
    dated = ~np.isnan(started)
    latest = last_dose(onset, np.arange(len(batch)), started[dated], drugs[dated])
    since_start = onset - np.append(started[dated], nan)[latest]
    is_vaccine = ~np.isnan(np.fmin(days, dose_day))
    is_vaccine[text_report[_naming_vaccines(tags, lexicon)]] = True
    is_vaccine[drugs], is_vaccine[vaccines] = False, True

    start_text, start = matches(text_report, drugs[dated])
    since_start = np.where(since_start >= 0, since_start * DAY, nan)
    return Given(
        lexicon,
        days[text_report] * DAY,
        dose_day[text_report],
        np.arange(len(text_report)) >= len(batch),
        is_vaccine[text_report],
        since_start[text_report],
        start_text,
        started[dated][start],
    )


def _suspects(batch: Batch) -> tuple[Index, Index, Floats]:
    """The report of each suspect vaccine; and of each suspect drug, with the day of its start."""
    if "products" not in batch.roles:
        return np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0)
    products = batch.products()
    suspect = np.asarray(pc.equal(products["role"], "suspect"), np.bool_)
    vaccine = np.asarray(pc.equal(products["is_vaccine"], "1"), np.bool_)
    report = np.asarray(products["report"], np.intp)
    written = products["started"].filter(suspect & ~vaccine)
    started = pc.if_else(pc.equal(written, ""), None, written).cast(pa.date32()).cast(pa.int32())
    return report[suspect & vaccine], report[suspect & ~vaccine], np.array(started, np.float64)


def _naming_vaccines(tags: Tags, lexicon: Lexicon) -> Index:
    """The texts that name a vaccine, or have a word that is said only of one."""
    named = tags.products.first[lexicon.is_vaccine[lexicon.entry[tags.products.match]]]
    said = tags.times.first[lexicon.tagger.kind[tags.times.match] == Tag.DOSE]
    return np.asarray(tags.tokens.firsts.searchsorted(np.append(named, said), "right") - 1)
