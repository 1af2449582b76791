"""When each report's case began."""

from dataclasses import dataclass

import numpy as np

from caselark.arrays import Floats, Index
from caselark.engine.judging.criteria import Criteria
from caselark.engine.reading.times.story import Basis
from caselark.engine.reading.times.values import DAY


@dataclass(frozen=True)
class Onsets:
    """One place for each report. NaN is unknown."""

    minutes: Floats  # whole days say nothing of the hour
    day: Floats
    basis: Index


def onsets_of(criteria: Criteria, own: np.ndarray, evidence: Index) -> Onsets:
    """The first of these that is known: the onset of the earliest first sign, of the evidence, or
    of any sign; the input's days; the first time that the text tells of anything."""
    findings, definition = criteria.findings, criteria.definition
    timing, reports = findings.timing, len(findings.batch)
    minutes = findings.column[:reports].copy()
    basis = np.where(np.isnan(minutes), Basis.NONE, Basis.COLUMN)
    guess = findings.guess[:reports]
    guessed = np.isin(np.arange(reports), findings.report[criteria.rows[evidence]]) & np.isnan(
        minutes
    )
    guessed &= guess <= (definition.episode or np.inf)
    minutes[guessed], basis[guessed] = guess[guessed], Basis.GUESSED
    day = minutes // DAY

    first_signs = np.zeros(len(criteria.rows), np.bool_)
    for name in definition.first_signs:
        first_signs |= criteria.counted(name) & own
    for mentions in np.flatnonzero(criteria.affirmed), evidence, np.flatnonzero(first_signs):
        rows = findings.earliest(criteria.rows[mentions], findings.report[criteria.rows[mentions]])
        report = findings.report[rows]
        minutes[report], day[report] = timing.onset[rows], timing.day[rows]
        basis[report] = timing.basis[rows]
    return Onsets(minutes, day, basis)
