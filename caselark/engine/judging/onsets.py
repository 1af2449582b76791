"""When each report's case began."""

from dataclasses import dataclass

import numpy as np

from caselark.arrays import Floats, Index, Mask, firsts
from caselark.engine.judging.criteria import Criteria
from caselark.engine.judging.ruling_out import with_signs
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.prospects import Prospects
from caselark.engine.reading.timeline import DAY, Basis


@dataclass(frozen=True)
class Onsets:
    """One place for each report. NaN is unknown."""

    minutes: Floats  # whole days say nothing of the hour
    day: Floats
    basis: Index

    def take_earliest(self, findings: Findings, rows: Index) -> Index:
        """Give each report the onset of the earliest of these mentions. Says which got one."""
        timing = findings.timing
        rows = timing.earliest(rows, findings.report[rows])
        report = findings.report[rows]
        self.minutes[report], self.day[report] = timing.onset[rows], timing.day[rows]
        self.basis[report] = timing.basis[rows]
        return report


def onsets_of(criteria: Criteria, own: Mask, evidence: Index, flagged: Mask) -> Onsets:
    """The onset of the earliest first sign, among the mentions of each report's `own` episode.

    Failing that: of its evidence; of any finding, if it is flagged or has a sign; the input's; the
    next time told after its evidence.
    """
    findings, definition, timing = criteria.findings, criteria.definition, criteria.findings.timing
    minutes = findings.column[: len(findings.batch)].copy()
    basis = np.where(np.isnan(minutes), Basis.NONE, Basis.COLUMN)
    rows = criteria.rows[evidence]
    rows = rows[firsts(findings.report[rows])]
    soon = timing.guess[rows] <= (definition.episode or np.inf)
    rows = rows[soon & np.isnan(minutes[findings.report[rows]])]
    minutes[findings.report[rows]], basis[findings.report[rows]] = timing.guess[rows], Basis.GUESSED
    day = minutes // DAY

    first_signs = np.zeros(len(own), np.bool_)
    for name in definition.first_signs:
        first_signs |= criteria.counted(name) & own
    report, extent = findings.report[criteria.rows], findings.mentions.extent[criteria.rows]
    said = Prospects(report, criteria.concept, extent)
    ill = flagged | with_signs(len(flagged), definition, said, findings.lexicon)
    onsets, open_ = Onsets(minutes, day, basis), np.ones(len(flagged), np.bool_)
    for mentions in first_signs, evidence, criteria.affirmed & ill[report]:
        rows = criteria.rows[mentions]
        if len(rows := rows[open_[findings.report[rows]]]):
            open_[onsets.take_earliest(findings, rows)] = False
    # No illness begins after it is diagnosed. Day 0 may be the dose's own date, and the days of
    # two doses cannot be compared.
    rows = criteria.rows[evidence]
    dated = (timing.basis[rows] == Basis.STATED) & (timing.day[rows] > 0)
    sooner = dated & (timing.day[rows] < day[findings.report[rows]])
    sooner &= ~np.isin(findings.report[rows], findings.report[timing.before_last > 0])
    if len(rows := rows[sooner & findings.lexicon.is_lasting[findings.source[rows]]]):
        onsets.take_earliest(findings, rows)
    return onsets
