"""From criteria to each report's flag, level, score and evidence."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask, best_of, firsts
from caselark.engine.judging.coded import bare_numbers, coded_as
from caselark.engine.judging.columns import cleared_by_columns
from caselark.engine.judging.criteria import Criteria
from caselark.engine.judging.evidence import Cited, in_favour, quoted
from caselark.engine.judging.explanation import UNFLAGGED, Grade
from caselark.engine.judging.grades import grades
from caselark.engine.judging.missing import NO_LEVEL, Missing, missing
from caselark.engine.judging.onsets import Onsets, onsets_of
from caselark.engine.judging.withdrawals import cleared_by_withdrawals
from caselark.engine.reading.findings import Findings, known_minutes, names
from caselark.engine.reading.timeline import DAY
from caselark.engine.reading.times.causes import SUSPECTS
from caselark.engine.reading.unread import names_something
from caselark.engine.rules.definition import Definition

CODED = "coded"  # the pattern of a report that is coded with the diagnosis
_HALFWAY = 8.0  # the points at which the score is halfway up its half of the range


class Verdicts:
    """One definition's judgement of a batch. Each report is judged by its strongest episode."""

    def __init__(self, findings: Findings, definition: Definition) -> None:
        self.findings, self.definition = findings, definition
        self.criteria = criteria = Criteria(findings, definition)
        fired = self._matrix([criteria.holds(formula) for formula in definition.patterns.values()])
        reached = [criteria.holds(formula) for formula in definition.levels.values()]
        level = self._matrix([*reached, np.ones(criteria.size, np.bool_)]).argmax(axis=0)
        rank = np.array([*(int(key[0]) for key in definition.levels), NO_LEVEL])[level]
        points = (NO_LEVEL - rank) / 2
        for pattern, holds in zip(definition.file.flag.values(), fired, strict=True):
            points += pattern.points * holds
        for name, criterion in definition.file.criteria.items():
            if criterion.points:
                points += criterion.points * criteria.holds(definition.criteria[name])

        #: The episode that each report is judged by.
        self.episode = np.arange(len(findings.batch))
        if criteria.size > len(self.episode):
            order = np.lexsort((-points, rank, ~fired.any(axis=0), criteria.report))
            self.episode = order[firsts(criteria.report[order])]
        self.fired = fired[:, self.episode]
        self.coded = coded_as(findings.batch, definition.file.coded_terms)
        self.is_coded = np.zeros(len(self.episode), np.bool_)
        self.is_coded[list(self.coded)] = True
        self.flagged: Mask = self.fired.any(axis=0) | self.is_coded
        #: The number and rank of the level whose formula holds. Only a flagged report is given it.
        self.reached, self._reached_rank = level[self.episode], rank[self.episode]
        self.level = np.where(self.flagged, self.reached, len(definition.levels))
        self.rank = np.where(self.flagged, self._reached_rank, NO_LEVEL)
        points = np.maximum(points[self.episode] + self.is_coded, 0)
        #: Over 0.5 if flagged and under it if not, so that sorting by score puts flags first.
        self.score: Floats = np.round((self.flagged + points / (points + _HALFWAY)) / 2, 4)

    def _matrix(self, rows: list[Mask]) -> Mask:
        return np.array(rows, np.bool_).reshape(len(rows), self.criteria.size)

    def met(self, criterion: str) -> Mask:
        """Whether each report meets a criterion."""
        return self.criteria.holds(self.definition.criteria[criterion])[self.episode]

    @cached_property
    def unread(self) -> dict[int, str]:
        """The unflagged reports that are no negatives, each with the cause."""
        findings = self.findings
        causes = {r: cause for r, cause in findings.unread.items() if not self.flagged[r]}
        if "coded" in findings.batch.roles:
            silent = ~names_something(findings.whole)[: len(self.flagged)]
            silent[list(causes)] = True
            for report, cause in bare_numbers(findings.batch, silent & ~self.flagged).items():
                causes[report] = f"{causes[report]}; {cause}" if report in causes else cause
        return causes

    @cached_property
    def held_back(self) -> Mask:
        """For each pattern and report: its formula held, and its `unless` kept it from firing."""
        holding = self._matrix(list(map(self.criteria.holds, self.definition.unhindered)))
        return holding[:, self.episode] & ~self.fired

    @cached_property
    def evidence(self) -> Cited:
        """The mentions that speak for the definition, and the criterion that each meets."""
        return in_favour(self.criteria, self.episode)

    @cached_property
    def onsets(self) -> Onsets:
        criteria = self.criteria
        own = self.episode[criteria.report[criteria.episode]] == criteria.episode
        return onsets_of(criteria, own, self.evidence[0], self.flagged)

    @property
    def onset(self) -> Floats:
        return self.onsets.minutes

    @cached_property
    def follows(self) -> tuple[Index, Index]:
        """For each report, the dose and drug that its evidence follows, as `Findings` has them.

        Evidence that follows the report's own suspects outweighs any that follows another drug.
        In a course of drugs it is the other way round, since that drug is one of them.
        """
        findings, rows = self.findings, self.criteria.rows[self.evidence[0]]
        own = (findings.drug[rows] == SUSPECTS) != findings.timing.in_course[rows]
        rows = rows[best_of(findings.report[rows], own.astype(np.float64))]
        report = findings.report[rows]
        dose, drug = np.zeros(len(self.episode), np.intp), np.full(len(self.episode), -1)
        dose[report], drug[report] = findings.dose[rows], findings.drug[rows]
        return dose, drug

    @cached_property
    def grades(self) -> dict[int, list[Grade]]:
        """Those of the flagged reports."""
        file = self.definition.file
        rows = np.flatnonzero(self.flagged & bool(file.grades or file.quantities))
        return dict(zip(rows.tolist(), grades(self.criteria, self.episode[rows]), strict=True))

    def missing(self, reports: Index) -> list[Missing]:
        return missing(self.criteria, self.episode[reports], self._reached_rank[reports])

    def table(self, rules_version: str, cleared: dict[int, list[str]] | None) -> pa.Table:
        """The `classify` output. Without what the columns `cleared`, `held_back` is empty."""
        definition, size = self.definition, len(self.episode)
        flagged = np.flatnonzero(self.flagged)
        unread = np.array(list(self.unread), np.intp)
        low, high = definition.window or (np.nan, np.nan)
        inside = (low <= self.onset) & (self.onset < high + (DAY if high >= DAY else 1))
        timed = ~np.isnan(self.onset)
        graded = ["; ".join(map(str, own)) for own in self.grades.values()]
        columns = {
            "id": self.findings.batch.ids,
            "definition": pa.repeat(str(definition.name), size),
            "flagged": self.flagged.astype(np.int8),
            "score": self.score,
            "level": pa.array(self.rank.astype(np.int8), mask=self.rank == NO_LEVEL),
            "level_name": names([*map(definition.level_name, definition.levels), ""], self.level),
            "patterns": _listed(
                [*definition.patterns, CODED], np.vstack([self.fired, self.is_coded])
            ),
            "evidence": self._evidence_texts(),
            "missing": _spread(flagged, list(map(str, self.missing(flagged))), size),
            "held_back": pa.repeat("", size) if cleared is None else self._held_back(cleared),
            "onset_minutes": known_minutes(self.onset),
            "in_window": pa.array(inside.astype(np.int8), mask=np.isnan(self.onset + low)),
            "assessable": (np.bincount(unread, minlength=size) == 0).astype(np.int8),
            "rules_version": pa.repeat(rules_version, size),
            "unread": _spread(unread, list(self.unread.values()), size),
            "onset_days": pa.array(np.nan_to_num(self.onsets.day).astype(int), mask=~timed),
            "onset_source": names(["", "column", "text"], np.minimum(self.onsets.basis, 2)),
            "grades": _spread(np.array([*self.grades], np.intp), graded, size),
        }
        return pa.table(columns)

    def _held_back(self, cleared: dict[int, list[str]]) -> pa.Array:
        held, said = self.held_back & ~self.flagged, dict(cleared)
        for report, causes in cleared_by_withdrawals(self).items():
            said[report] = [*causes, *said.get(report, ())]
        for report in np.flatnonzero(held.any(axis=0)).tolist():
            said[report] = [
                *compress(self.definition.patterns, held[:, report]),
                *said.get(report, ()),
            ]
        levels = [*map(self.definition.level_name, self.definition.levels)]
        for report in np.flatnonzero(self.reached != self.level).tolist():
            said.setdefault(report, [f"level {levels[self.reached[report]]}{UNFLAGGED}"])
        texts = ["; ".join(parts) for parts in said.values()]
        return _spread(np.array(list(said), np.intp), texts, len(self.episode))

    def _evidence_texts(self) -> pa.Array:
        said = quoted(self)
        for report, term in self.coded.items():
            said[report] = [f"{CODED}: {term}", *said.get(report, ())]
        texts = ["; ".join(dict.fromkeys(parts)) for parts in said.values()]
        return _spread(np.array(list(said), np.intp), texts, len(self.episode))


def tables(
    judged: Sequence[Verdicts], rules_version: str, flags_only: bool = False
) -> list[pa.Table]:
    """Each definition's rows. With `flags_only`, they do not say what held a flag back."""
    cleared = [None] * len(judged) if flags_only else cleared_by_columns(judged)
    return [one.table(rules_version, own) for one, own in zip(judged, cleared, strict=True)]


def _spread(rows: Index, texts: list[str], size: int) -> pa.Array:
    """A column that is empty but for these rows."""
    if not texts:
        return pa.repeat("", size)
    numbers = np.zeros(size, np.intp)
    numbers[rows] = np.arange(1, len(rows) + 1)
    return names(["", *texts], numbers)


def _listed(choices: Sequence[str], chosen: Mask) -> pa.Array:
    """For each column of `chosen`, the names of its true rows."""
    rows = np.flatnonzero(chosen.any(axis=0))
    texts = ["; ".join(compress(choices, column)) for column in chosen[:, rows].T.tolist()]
    return _spread(rows, texts, chosen.shape[1])
