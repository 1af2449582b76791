"""Evaluate one definition's criteria on a batch's findings."""

from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, best_of, firsts
from caselark.engine.judging import order
from caselark.engine.judging.inputs import cells_meeting, products_of
from caselark.engine.judging.properties import lifted_defaults, of_mentions, of_products
from caselark.engine.reading.episodes import groups
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.status import NEGATED
from caselark.engine.reading.timeline import Basis
from caselark.engine.reading.times.causes import SUSPECTS
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.logic import Logic, Properties, at_least
from caselark.grammar.formula import (
    MINUTES,
    AtLeast,
    Cell,
    Comparison,
    Formula,
    Given,
    Name,
    Not,
    Picked,
    Timed,
    variables,
)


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
        self._counted: dict[Name, Mask] = {}
        self._values: dict[str | Picked, Floats] = {}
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

    def stated(self, fact: Given | Cell) -> Mask:
        if isinstance(fact, Cell):
            return cells_meeting(self.findings.batch, fact)[0][self.report]
        report, status = products_of(self.findings, fact.product)
        return np.isin(self.report, report[of_products(status, fact.where)])

    def value_of(self, quantity: str | Picked) -> Floats:
        if quantity not in self._values:
            self._values[quantity] = self._value(quantity)
        return self._values[quantity]

    def _value(self, quantity: str | Picked) -> Floats:
        own = self.definition.quantities
        if isinstance(quantity, Picked):
            values, rows = np.full(self.size, np.nan), self.picked(quantity)
            values[self.episode[rows]] = self._properties.quantities[quantity.quantity][rows]
            return values
        if quantity in own.scores:
            items = (points * self.holds(item) for item, points in own.scores[quantity])
            return np.asarray(sum(items), np.float64)
        if quantity in own.sums:
            return self.amount(own.sums[quantity])
        return self.quantities[quantity]

    def picked(self, picked: Picked) -> Index:
        """The mention that it takes in each episode that has one."""
        values = self._properties.quantities[picked.quantity]
        mentions = np.flatnonzero(self.counted(picked.of) & ~np.isnan(values))
        if picked.pick in ("first", "last") and len(mentions):
            values = np.argsort(self._in_time).astype(np.float64)
        sign = 1 if picked.pick in ("highest", "last") else -1
        return mentions[best_of(self.episode[mentions], sign * values[mentions])]

    def _evaluate(self, formula: Formula) -> Mask:
        holding = super()._evaluate(formula)
        if not isinstance(formula, Timed) or not holding.any():
            return holding
        span = formula.span[0] * MINUTES[formula.span[1]] if formula.span else np.inf
        parts, times = [*map(self._moments, formula.parts)], (self.episode, self._time, span)
        if formula.in_order:
            episodes = order.one_after_another(parts, self._in_time, *times)
        else:
            episodes = order.together(formula.count, parts, *times)
        return holding & np.isin(np.arange(self.size), episodes)

    def _moments(self, formula: Formula) -> Mask:
        """The mentions by which a formula holds."""
        if self.definition.is_finding(formula):
            return self.counted(formula)
        inner = self.definition.inside(formula)
        parts = formula.parts if isinstance(formula, AtLeast) else [inner] if inner else []
        moments = np.zeros(len(self.rows), np.bool_)
        for part in parts:
            moments |= self._moments(part)
        return moments & self.holds(formula)[self.episode]

    @cached_property
    def _in_time(self) -> Index:
        return order.in_time(self.episode, self._time, self.status == STATUSES.index("historical"))

    @cached_property
    def _time(self) -> Floats:
        """The onsets; or the dates, in an episode whose dates could not be counted from a dose."""
        timing = self.findings.timing
        date, basis = timing.date[self.rows], timing.basis[self.rows]
        by_date = self._episodes_of(~np.isnan(date) & (basis < Basis.CARRIED))[self.episode]
        return np.where(by_date, date * MINUTES["day"], self.onset)

    def is_mentioned(self, name: Name) -> bool:
        """Whether the batch mentions this finding at all."""
        return name.name in self._mentioned

    def mentions_of(self, name: Name) -> Mask:
        """Which mentions are of this finding, whether or not they count."""
        same: Mask = self.concept == self.findings.lexicon.concepts[name.name]
        return same

    def counted(self, name: Name) -> Mask:
        """Which mentions meet this name of a finding, brackets and all."""
        if name not in self._counted:
            self._counted[name] = self.mentions_of(name) & self.counting(name.where)
        return self._counted[name]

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
        if isinstance(formula, Timed):  # all may be there, but not together
            plain = AtLeast(formula.count, formula.parts)
            return self.denied(plain) | (self.holds(plain) & ~self.holds(formula))
        if isinstance(formula, AtLeast):
            enough = len(formula.parts) - formula.count + 1
            parts = [part for part in map(self.denied, formula.parts) if part is not self._nowhere]
            return at_least(enough, parts, self.size) if len(parts) >= enough else self._nowhere
        if isinstance(formula, Not):
            return self.holds(formula.part)
        if isinstance(formula, Comparison):
            if self.definition.quantities.scores.keys() & variables(formula):
                return self._nowhere  # what is not mentioned may yet add to a score
            known = ~np.isnan(self.amount(formula.amount) + self.amount(formula.limit))
            return ~self.holds(formula) & known
        if isinstance(formula, Cell):
            _, filled = cells_meeting(self.findings.batch, formula)
            return ~self.holds(formula) & filled[self.report]
        if isinstance(formula, Given):
            return ~self.holds(formula) & self.stated(Given(formula.product, Name("negated")))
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
        episodes[self.episode.compress(mentions)] = True
        return episodes

    @cached_property
    def _properties(self) -> Properties:
        return of_mentions(self.findings, self.rows)
