"""One review: the loaded reports, the rules in force, and where each case stands."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from caselark.arrays import Mask
from caselark.engine.judging.explanation import Explanation
from caselark.engine.rules import Rules
from caselark.errors import CaselarkError
from caselark.review.decisions import VERDICTS, Decision, Decisions, History
from caselark.review.ranking import Ranking
from caselark.review.reports import Report, Reports, as_batch, digest
from caselark.runs.tasks import Classify

#: Where an item stands. "changed" has verdicts, but none on its present narratives.
WAITING = ("undecided", "changed")
STATES = (*WAITING, *VERDICTS)
SAMPLE_STEP = 50
_LONGEST_EXCERPTED = 200_000  # SQLite picks a passage in time that grows as its hits squared


@dataclass(frozen=True)
class Case:
    """A case under one definition."""

    item: int
    key: str
    definition: str
    reports: dict[int, Report]
    lead: int  # the number of its strongest report
    history: History

    @property
    def id(self) -> str:
        return self.reports[self.lead]["id"]

    @property
    def digest(self) -> str:
        return digest(self.reports.values())

    @property
    def standing(self) -> Decision | None:
        return self.history.standing(self.digest)

    @property
    def state(self) -> str:
        if standing := self.standing:
            return standing.verdict
        return "changed" if self.history.live else "undecided"


class Desk:
    """Arrays here have a place for each item, as those of `Ranking` do. One thread at a time."""

    def __init__(
        self, task: Classify, reports: Reports, decisions: Decisions, reviewer: str, folder: Path
    ) -> None:
        self.task, self.reports, self.decisions = task, reports, decisions
        self.reviewer, self.folder = reviewer, folder
        self.ranking = Ranking(task, reports)
        self.width = len(task.definitions)
        self.size = len(reports.keys) * self.width
        self.definition = np.tile(np.arange(self.width, dtype=np.int16), len(reports.keys))
        self.lot = reports.lots(decisions.salt).repeat(self.width)
        self.by_lot = np.argsort(self.lot, kind="stable")
        self.state = np.zeros(self.size, np.int8)
        #: Decided before on other narratives.
        self.reopened = np.zeros(self.size, np.bool_)
        #: Cases in the log that are not loaded now, or not under these definitions.
        self.absent: set[tuple[str, str]] = set()
        self._applied = 0
        self.catch_up()

    def catch_up(self) -> None:
        """Take in the log's new entries, whichever program wrote them."""
        entries = self.decisions.since(self._applied)
        for key, definition in {(entry.case_key, entry.definition) for entry in entries}:
            if (item := self.item_of(key, definition)) is None:
                self.absent.add((key, definition))
                continue
            case = self.case(item)
            self.state[item] = STATES.index(case.state)
            self.reopened[item] = bool({e.digest for e in case.history.live} - {case.digest})
        self._applied = History(tuple(entries)).latest or self._applied

    def item_of(self, key: str, definition: str) -> int | None:
        case = self.reports.case_with(key)
        if case is None or definition not in self.task.definitions:
            return None
        return case * self.width + self.place_of(definition)

    def case(self, item: int) -> Case:
        number, place = divmod(item, self.width)
        key, definition = self.reports.key(number), self.task.definitions[place]
        lead = int(self.ranking.lead[item]) // self.width
        history = self.decisions.history(key, definition)
        return Case(item, key, definition, self.reports.of_case(number), lead, history)

    def explain(self, reports: list[Report], definition: str) -> list[Explanation]:
        return list(self.task.only(definition).explain(as_batch(reports)))

    def excerpts(self, words: str, cases: list[Case]) -> list[list[str]]:
        """For each case a passage with these words, or else its opening; see `Reports.excerpts`."""
        reports = (each for case in cases for each in case.reports.items())
        short = (n for n, report in reports if sum(map(len, report.values())) < _LONGEST_EXCERPTED)
        found = self.reports.excerpts(words, short)
        return [
            next((found[n] for n in case.reports if n in found), [case.reports[case.lead]["text"]])
            for case in cases
        ]

    @property
    def has_own_rules(self) -> bool:
        return len(self.task.rules.folders) > 1

    def label(self, definition: str) -> str:
        return self.task.rules.definitions[definition].file.label or definition

    def levels(self, definition: str) -> list[str]:
        """The names of a definition's levels, most certain first."""
        chosen = self.task.rules.definitions[definition]
        return [str(chosen.level_name(key)) for key in chosen.levels]

    def having(self, *states: str) -> Mask:
        return np.isin(self.state, [STATES.index(state) for state in states], kind="sort")

    def of_definition(self, name: str) -> Mask:
        """The items of one definition, or of all if the name is empty."""
        if not name:
            return np.ones(self.size, np.bool_)
        return np.asarray(self.definition == self.place_of(name))

    def place_of(self, definition: str) -> int:
        if definition not in self.task.definitions:
            raise CaselarkError(f"the definition {definition!r} is not under review")
        return self.task.definitions.index(definition)

    def sample(self) -> Mask:
        """The unflagged items whose lot is under the cutoff.

        Lots last, so the sample stays a random one when rules change or new reports come.
        """
        cutoffs = self.decisions.cutoffs()
        each = np.array([cutoffs.get(name, -1.0) for name in self.task.definitions])
        return self.ranking.unflagged & (self.lot.reshape(-1, self.width) <= each).ravel()

    def undrawn(self, definition: str) -> Mask:
        return self.of_definition(definition) & self.ranking.unflagged & ~self.sample()

    def draw(self, definition: str) -> None:
        """Widen the random sample of a definition, or of each if the name is empty."""
        for name in [definition] if definition else self.task.definitions:
            if len(lots := np.sort(self.lot[self.undrawn(name)])[:SAMPLE_STEP]):
                self.decisions.set_cutoff(name, float(lots[-1]))

    def trial(self, rules: Rules) -> tuple[Classify, Ranking]:
        """Every report judged again by other rules."""
        task = Classify.of(rules, self.task.definitions, self.task.model, self.task.vote)
        return task, Ranking(task, self.reports)
