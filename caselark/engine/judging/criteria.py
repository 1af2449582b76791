"""Evaluate one definition's criteria on a batch's findings."""

from functools import cached_property, lru_cache

import numpy as np

from caselark.arrays import Index, Mask, firsts
from caselark.engine.reading.episodes import groups
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.status import NEGATED
from caselark.engine.reading.times.causes import SUSPECTS
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.engine.rules.logic import Logic, Properties, at_least
from caselark.grammar.formula import AtLeast, Comparison, Formula, Name, Not, atoms, variables


class Criteria(Logic):
    """The rows are episodes: one for each report, in order, then one for each further dose.

    A mention counts if it is present or uncertain and, where the definition has an `episode`,
    not known to have begun later, and is not withdrawn. Brackets that name a status, a time or
    `withdrawn` lift that default.
    """

    def __init__(self, findings: Findings, definition: Definition) -> None:
        self.findings, self.definition = findings, definition
        wanted = findings.lexicon.needed_for(definition.concepts)[0]
        #: The findings that the definition can use, as rows of `findings`. "Mention" means these.
        self.rows = np.flatnonzero(wanted[findings.mentions.concept])
        self.concept = findings.mentions.concept[self.rows]
        self.status, self.onset = findings.status[self.rows], findings.onset[self.rows]
        self.affirmed = findings.affirmed[self.rows]
        self.withdrawn = findings.withdrawn[self.rows] >= 0
        span = np.inf if definition.episode is None else definition.episode
        self.late = findings.timing.surely[self.rows] > span
        self.episode, self.report = self._episodes()
        super().__init__(len(self.report), {"age": findings.patients.age[self.report]})
        mentioned = np.flatnonzero(np.bincount(self.concept)).tolist()
        self._mentioned = {findings.lexicon.names[concept] for concept in mentioned}
        self._nowhere = np.zeros(self.size, np.bool_)
        self._counting: dict[Formula | None, Mask] = {}
        self._denied: dict[int, tuple[Formula, Mask]] = {}

    def _episodes(self) -> tuple[Index, Index]:
        """The episode of each mention, and the report of each episode.

        Signs are judged apart after each numbered dose, after drugs, and after another cause.
        In a course of drugs they are apart by their days, and not by their drugs.
        """
        findings, timing, rows = self.findings, self.findings.timing, self.rows
        report, reports = findings.report[rows], np.arange(len(findings.batch))
        if self.definition.episode is None:
            return report, reports
        in_course, drug = timing.in_course[rows], np.minimum(timing.drug[rows], 0)
        drug[in_course & (drug == 0)] = SUSPECTS
        cause = np.where(drug == SUSPECTS, timing.dose[rows], drug - 1)
        # A lab text that numbers no dose goes with the report's first mention.
        first = np.searchsorted(report, report)
        cause = np.where(cause == 0, cause[first], cause)
        onset = np.where(in_course & self.affirmed, self.onset, np.nan)
        parted = np.flatnonzero(np.isin(report, report[(cause != cause[first]) | in_course]))
        group = groups(findings, (report[parted], cause[parted]), onset[parted])
        is_further = group != group[parted.searchsorted(first[parted])]
        further, group = parted[is_further], group[is_further]
        once, episode = firsts(group), report.copy()
        episode[further] = len(reports) + np.searchsorted(group[once], group)
        return episode, np.concatenate([reports, report[further[once]]])

    def holds(self, formula: Formula) -> Mask:
        possible = self.definition.may_hold(formula, self._mentioned)
        return super().holds(formula) if possible else self._nowhere

    def named(self, name: Name) -> Mask:
        if name.name in self.definition.criteria:
            return self.holds(self.definition.criteria[name.name])
        if name.name in PATIENT_WORDS:
            return self.findings.patients.are(name.name)[self.report]
        return self._episodes_of(self.counted(name))

    def is_mentioned(self, name: Name) -> bool:
        """Whether the batch mentions this finding at all."""
        return name.name in self._mentioned

    def mentions_of(self, name: Name) -> Mask:
        """Which mentions are of this finding, whether or not they count."""
        same: Mask = self.concept == self.findings.lexicon.concepts[name.name]
        return same

    def counted(self, name: Name) -> Mask:
        """Which mentions meet this name of a finding, brackets and all."""
        return self.mentions_of(name) & self.counting(name.where)

    def counting(self, where: Formula | None) -> Mask:
        """Which mentions, of any finding, count under these brackets."""
        if where not in self._counting:
            any_status, any_time, withdrawn_too = lifted_defaults(where)
            counts = (self.affirmed | self.withdrawn | any_status) & (~self.late | any_time)
            counts &= ~self.withdrawn | withdrawn_too
            self._counting[where] = counts & (self._properties.holds(where) if where else True)
        return self._counting[where]

    def denied(self, formula: Formula) -> Mask:
        """Where the report says that a formula does not hold. Silence denies nothing."""
        if (known := self._denied.get(id(formula))) is None:
            known = self._denied[id(formula)] = formula, self._denials(formula)
        return known[1]

    def _denials(self, formula: Formula) -> Mask:
        if isinstance(formula, AtLeast):
            enough = len(formula.parts) - formula.count + 1
            parts = [part for part in map(self.denied, formula.parts) if part is not self._nowhere]
            return at_least(enough, parts, self.size) if len(parts) >= enough else self._nowhere
        if isinstance(formula, Not):
            return self.holds(formula.part)
        if isinstance(formula, Comparison):
            return ~self.holds(formula) & ~np.isnan(self.quantities[formula.name])
        if formula.name in self.definition.criteria:
            return self.denied(self.definition.criteria[formula.name])
        if formula.name in PATIENT_WORDS:
            return self.named(Name(PATIENT_WORDS[formula.name == PATIENT_WORDS[0]]))
        if not self.is_mentioned(formula):
            return self._nowhere
        denials = self.mentions_of(formula) & ((self.status == NEGATED) | self.withdrawn)
        return self._episodes_of(denials) & ~self.holds(formula)

    def _episodes_of(self, mentions: Mask) -> Mask:
        episodes = np.zeros(self.size, np.bool_)
        episodes[self.episode[mentions]] = True
        return episodes

    @cached_property
    def _properties(self) -> Properties:
        findings, report = self.findings, self.findings.report[self.rows]
        quantities = {
            "value": findings.mentions.value[self.rows],
            "onset": self.onset,
            "duration": findings.timing.duration[self.rows],
            "age": findings.patients.age[report],
        }
        status, extent = self.status, findings.mentions.extent[self.rows]
        withdrawn, rows = self.withdrawn, self.rows  # closing over self would keep every batch

        def having(word: str) -> Mask:
            if word in PATIENT_WORDS:
                return findings.patients.are(word)[report]
            if word == "any_time":
                return np.ones(len(report), np.bool_)
            if word in ("withdrawn", "final"):
                return withdrawn if word == "withdrawn" else findings.final[rows]
            column, words = (status, STATUSES) if word in STATUSES else (extent, EXTENTS)
            same: Mask = column == words.index(word)
            return same

        return Properties(len(report), quantities, having)


@lru_cache(maxsize=1024)
def lifted_defaults(where: Formula | None) -> tuple[bool, bool, bool]:
    """Whether brackets speak of status, whether of time, and whether of withdrawal."""
    words = {
        word
        for atom in (atoms(where) if where else ())
        for word in (variables(atom) if isinstance(atom, Comparison) else [atom.name])
    }
    return bool(words & set(STATUSES)), bool(words & {"any_time", "onset"}), "withdrawn" in words
