"""Find the flags that an input's columns cleared, by judging the reports again without them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index, Mask
from caselark.engine.judging.criteria import Criteria
from caselark.engine.judging.ruling_out import AtBest
from caselark.engine.reading.findings import find
from caselark.engine.reading.timeline import DAY
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.logic import Properties
from caselark.formats import Batch
from caselark.formats.batch import Role
from caselark.grammar.formula import (
    Comparison,
    Name,
    atoms,
    parse_threshold,
    variables,
)

if TYPE_CHECKING:
    from caselark.engine.judging.verdicts import Verdicts

#: The columns that can keep a pattern from firing, and the words by which formulas ask for them.
_ROLES: dict[Role, set[str]] = {
    "days": {"onset"},
    "vaccinated": {"onset"},
    "age": {"age"},
    "sex": set(PATIENT_WORDS),
}


def cleared_by_columns(judged: Sequence["Verdicts"]) -> list[dict[int, list[str]]]:
    """For each definition's unflagged reports, each pattern that would fire but for the fewest
    columns. One reads as "brighton_signs (days column is 9)"."""
    batch, lexicon = judged[0].findings.batch, judged[0].findings.lexicon
    wanted = [dict(_trials(verdicts)) for verdicts in judged]
    trials = {
        roles: np.unique(np.concatenate([own[roles] for own in wanted if roles in own]))
        for roles in sorted({roles for own in wanted for roles in own}, key=_fewest_first)
    }
    cleared: list[dict[int, list[str]]] = [{} for _ in judged]
    if not trials:
        return cleared
    tables = [_blanked(batch.take(reports), roles) for roles, reports in trials.items()]
    asking = [at for at, own in enumerate(wanted) if own]
    concepts = frozenset().union(*(verdicts.definition.concepts for verdicts in judged))
    blind = find(replace(batch, table=pa.concat_batches(tables)), lexicon, concepts)
    tried = [(roles, report) for roles, reports in trials.items() for report in reports.tolist()]
    for at in asking:
        for trial, patterns in _fired(Criteria(blind, judged[at].definition)):
            roles, report = tried[trial]
            if report in wanted[at].get(roles, ()):
                cause = " and ".join(f"{r} column is {_cell(batch, r, report)}" for r in roles)
                cleared[at].setdefault(report, [f"{pattern} ({cause})" for pattern in patterns])
    return cleared


def _fewest_first(roles: tuple[Role, ...]) -> tuple[int, list[int]]:
    return len(roles), [list(_ROLES).index(role) for role in roles]


def _fired(criteria: Criteria) -> list[tuple[int, list[str]]]:
    """In order, each report that a pattern flags, with its patterns."""
    fired: dict[int, list[str]] = {}
    for name, formula in criteria.definition.patterns.items():
        for report in np.unique(criteria.report[criteria.holds(formula)]).tolist():
            fired.setdefault(report, []).append(name)
    return sorted(fired.items())


def _cell(batch: Batch, role: Role, report: int) -> str:
    cell: str = batch.table[batch.roles[role]][report].as_py()
    return f"{round(float(cell), 2):g}" if role in ("days", "age") else cell


def _blanked(batch: Batch, roles: tuple[Role, ...]) -> pa.RecordBatch:
    table = batch.table
    for role in roles:
        place = table.schema.get_field_index(batch.roles[role])
        table = table.set_column(place, table.field(place), pa.repeat("", len(table)))
    return table


def _trials(verdicts: "Verdicts") -> Iterator[tuple[tuple[Role, ...], Index]]:
    """Each set of columns, with the few reports that it may have cleared."""
    batch, criteria = verdicts.findings.batch, verdicts.criteria
    swayed = {role: _swayed(criteria, role) for role in _ROLES if role in batch.roles}
    swayed = {role: mentions for role, mentions in swayed.items() if mentions.any()}
    if not swayed:
        return
    reach, near = _Reach(criteria, np.any([*swayed.values()], axis=0)), ~verdicts.flagged
    near &= reach.flagged()
    moved = {
        role: near & reach.reports(mentions) & np.array(pc.not_equal(batch.column(role), ""))
        for role, mentions in swayed.items()
    }
    for size in range(1, len(moved) + 1):
        for chosen in combinations(moved, size):
            if len(reports := np.flatnonzero(np.all([moved[role] for role in chosen], axis=0))):
                yield chosen, reports


def _swayed(criteria: Criteria, role: Role) -> Mask:
    """The mentions that might count otherwise without this column."""
    findings, report = criteria.findings, criteria.report[criteria.episode]
    asked = bool(_ROLES[role] & _words(criteria.definition))
    if role in ("days", "vaccinated"):
        delayed = criteria.affirmed & (criteria.late | ((criteria.onset >= DAY) & asked))
        if role == "days" and delayed.any():  # an onset that the text tells is not the column's
            delayed &= criteria.onset == findings.batch.numbers("days")[report] * DAY
        return np.asarray(delayed)
    swayed: Mask = criteria.affirmed & asked
    within = ~np.isnan(findings.mentions.value[criteria.rows]) & ~criteria.affirmed
    patients = findings.patients
    facts = Properties(len(findings.batch), {"age": patients.age}, patients.are)
    for concept, fact in _conditions(findings.lexicon) if within.any() else ():
        word = fact.name if isinstance(fact, Name) else "age"
        if word in _ROLES[role] and (own := within & (criteria.concept == concept)).any():
            swayed |= own & facts.holds(fact)[report]
    return swayed


@lru_cache(maxsize=8)
def _conditions(lexicon: Lexicon) -> list[tuple[int, Name | Comparison]]:
    """What the thresholds of each finding ask of the patient, such as "age < 1 year"."""
    return [
        (concept, atom)
        for findings in lexicon.thresholds.values()
        for concept, thresholds in findings
        for threshold in map(parse_threshold, thresholds)
        for formula in filter(None, (threshold.test, threshold.condition))
        for atom in atoms(formula)
        if isinstance(atom, Name)
        or (isinstance(atom, Comparison) and {*variables(atom)} == {"age"})
    ]


@lru_cache(maxsize=256)
def _words(definition: Definition) -> set[str]:
    return set(re.findall(r"\w+", " ".join([*definition.texts(), *definition.sum_texts()])))


class _Reach(AtBest):
    """What each report could meet at best, if the `swayed` mentions all counted."""

    def __init__(self, criteria: Criteria, swayed: Mask) -> None:
        super().__init__(len(criteria.findings.batch), criteria.definition)
        self._criteria, self._swayed = criteria, swayed

    def may_have(self, finding: Name) -> Mask:
        criteria = self._criteria
        if not criteria.is_mentioned(finding):
            return ~self.always
        counts = criteria.counting(finding.where) | self._swayed
        return self.reports(criteria.mentions_of(finding) & counts)

    def reports(self, mentions: Mask) -> Mask:
        """Which reports have one of these mentions."""
        reports = np.zeros(self.size, np.bool_)
        reports[self._criteria.report[self._criteria.episode[mentions]]] = True
        return reports
