"""One review: the loaded reports, the rules in force, and where each case stands."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from caselark.analysis.duplicates.pairs import Pairs
from caselark.arrays import Index, Mask
from caselark.engine.judging.explanation import Explanation
from caselark.engine.rules import Rules
from caselark.errors import CaselarkError
from caselark.render.html import level_names
from caselark.review.case import Case
from caselark.review.decisions import VERDICTS, Decision, Decisions, History
from caselark.review.duplicates.patients import Patients
from caselark.review.duplicates.suggestions import Suggestions
from caselark.review.products.checks import Checks
from caselark.review.products.suspects import Suspects
from caselark.review.ranking import Ranking
from caselark.review.reports import Report, Reports, as_batch
from caselark.review.sample import Sample
from caselark.runs.tasks import Classify

#: Where an item stands. "changed" has verdicts, but none that covers what it now says.
WAITING = ("undecided", "changed")
STATES = (*WAITING, *VERDICTS)
_LONGEST_EXCERPTED = 200_000  # SQLite picks a passage in time that grows as its hits squared


class Desk:
    """Arrays here have a place for each item, as those of `Ranking` do. One thread at a time."""

    def __init__(
        self,
        task: Classify,
        reports: Reports,
        decisions: Decisions,
        reviewer: str,
        folder: Path,
        pairs: Pairs | None = None,
    ) -> None:
        """`pairs` are the reports' duplicates, if they were sought."""
        self.task, self.reports, self.decisions = task, reports, decisions
        self.reviewer, self.folder = reviewer, folder
        self.ranking = Ranking(task, reports)
        self.width = len(task.definitions)
        self.size = len(reports.keys) * self.width
        self.definition = np.tile(np.arange(self.width, dtype=np.int16), len(reports.keys))
        self.sample = Sample(self)
        self.state = np.zeros(self.size, np.int8)
        #: Decided before on other narratives or facts.
        self.reopened = np.zeros(self.size, np.bool_)
        #: The levels that decisions have set, which go before those of the rules.
        self.decided_levels: dict[int, str] = {}
        #: Cases in the log that are not loaded now, or not under these definitions.
        self.absent: set[tuple[str, str]] = set()
        self.corrections, self.suggestions = decisions.corrections, Suggestions(reports, pairs)
        self.patients, self.checks = Patients((), reports), Checks(self.corrections, reports)
        #: The items behind each count that was opened, with its title.
        self.lists: list[tuple[str, Index]] = []
        self._applied = self._corrected = 0
        decisions.rekey(reports.key_of_id)
        self.catch_up()

    def catch_up(self) -> None:
        """Take in the log's new entries, whichever program wrote them."""
        entries = self.decisions.since(self._applied)
        self._complete([entry for entry in entries if entry.facts is None])
        for key, definition in {(entry.case_key, entry.definition) for entry in entries}:
            if (item := self.item_of(key, definition)) is None:
                self.absent.add((key, definition))
            else:
                self._note(self.case(item))
        self._applied = History(tuple(entries)).latest or self._applied
        self.corrections.catch_up()
        subjects = {entry.subject for entry in self.corrections.entries[self._corrected :]}
        self.checks.take_in(key for key, other in subjects if not other)
        if any(other for _, other in subjects):
            self.patients = Patients(self.corrections.of_pairs(), self.reports)
        self._corrected = len(self.corrections.entries)

    @property
    def revision(self) -> object:
        """Changes with all that can change a count."""
        return self.ranking, self._applied, self._corrected

    @cached_property
    def suspects(self) -> Suspects:
        return Suspects(self.task.rules, self.reports)

    def _complete(self, entries: list[Decision]) -> None:
        """Format 1 kept only a digest, so the rest is taken from the reports that have it."""
        found = {
            entry.number: said
            for entry in entries
            if (item := self.item_of(entry.case_key, entry.definition)) is not None
            and (said := self.case(item).fingerprint.before_follow_ups(entry.digest))
        }
        if found:
            self.decisions.complete(found)

    def _note(self, case: Case) -> None:
        item, live, standing = case.item, case.history.live, case.standing
        self.state[item] = STATES.index(case.state)
        self.reopened[item] = not all(entry.covers(case.fingerprint) for entry in live)
        self.sample.note(item, live[0] if live else None)
        self.decided_levels.pop(item, None)
        if standing and standing.decided_level is not None:
            self.decided_levels[item] = standing.final_level

    def item_of(self, key: str, definition: str) -> int | None:
        case = self.reports.case_with(key)
        if case is None or definition not in self.task.definitions:
            return None
        return case * self.width + self.place_of(definition)

    def case(self, item: int) -> Case:
        number, place = divmod(item, self.width)
        key, definition = self.reports.key(number), self.task.definitions[place]
        lead = int(self.ranking.strongest[item])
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

    def levels(self, definition: str) -> dict[str, str]:
        """The levels of one definition, or of all if the name is empty; see `level_names`."""
        return level_names(self.task.rules.select(definition or self.task.definitions))

    def level(self, item: int) -> str:
        """The name of an item's level, as decided or else as the rules give it."""
        return self.decided_levels.get(item, str(self.ranking.level[item].as_py()))

    def at_level(self, name: str) -> Mask:
        found = np.array(pc.equal(self.ranking.level, name))
        found[list(self.decided_levels)] = [level == name for level in self.decided_levels.values()]
        return found

    def state_of(self, item: int) -> str:
        return STATES[int(self.state[item])]

    def having(self, *states: str) -> Mask:
        return np.isin(self.state, [STATES.index(state) for state in states], kind="sort")

    def suspects_of(self, case: Case) -> list[str]:
        """As they are counted."""
        checked = self.checks.suspects.get(case.item // self.width)
        return self.suspects.names(np.sort([*case.reports])) if checked is None else checked

    def is_read_for_suspects(self, case: Case) -> bool:
        """Whether the rules or a reviewer took them from its narrative, and not from columns."""
        is_checked = case.item // self.width in self.checks.suspects
        return is_checked or self.suspects.told(np.array([case.lead])) is not None

    def leading_item(self, case: int) -> int:
        """The case under the definition that it scores highest for."""
        return case * self.width + int(
            self.ranking.score[case * self.width :][: self.width].argmax()
        )

    def keep_list(self, title: str, items: Sequence[int]) -> str:
        """Gives the name by which a queue is narrowed to them. They stay, whatever is decided."""
        self.lists.append((title, np.array(items, np.intp)))
        return str(len(self.lists))

    def of_definition(self, name: str) -> Mask:
        """The items of one definition, or of all if the name is empty."""
        if not name:
            return np.ones(self.size, np.bool_)
        return np.asarray(self.definition == self.place_of(name))

    def place_of(self, definition: str) -> int:
        if definition not in self.task.definitions:
            raise CaselarkError(f"the definition {definition!r} is not under review")
        return self.task.definitions.index(definition)

    def judge_by(self, rules: Rules) -> None:
        """Put other rules in force, and judge every report again."""
        task = Classify.of(rules, self.task.definitions, self.task.model, self.task.vote)
        self.task, self.ranking = task, Ranking(task, self.reports)
        self.suspects = Suspects(rules, self.reports)
