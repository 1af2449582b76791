"""The random sample of unflagged cases, which shows how many the rules miss."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from caselark.arrays import Mask
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.review.decisions import Decision
from caselark.review.ranking import Ranking
from caselark.runs.tasks import Classify

if TYPE_CHECKING:
    from caselark.review.desk import Desk

STEP = 50


class Parts(NamedTuple):
    """The unflagged items, each in one part."""

    drawn: Mask
    used_up: Mask  # read in a sample from which the rules have since learned
    picked: Mask  # decided without having been drawn
    undrawn: Mask


class Sample:
    """Each case has a lot, and those under a cutoff are drawn.

    Lots last, so the sample stays a random one when new reports come.
    """

    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._lot = desk.reports.lots(desk.decisions.salt).repeat(desk.width)
        self.by_lot = np.argsort(self._lot, kind="stable")
        #: Of each item's first verdict, its number or 0, and whether the item had been drawn.
        self._first, self._was_drawn = np.zeros(desk.size, np.int64), np.zeros(desk.size, np.bool_)
        self._found_unaided: dict[int, bool] = {}

    def note(self, item: int, first: Decision | None) -> None:
        """Take in an item's first verdict. A second look changes nothing."""
        self._first[item] = (first and first.number) or 0
        self._was_drawn[item] = bool(first and first.sampled)

    def parts(self) -> Parts:
        desk, cutoffs = self._desk, self._desk.decisions.cutoffs()
        cutoff = np.array([cutoffs.get(name, -1.0) for name in desk.task.definitions])
        under = (self._lot.reshape(-1, desk.width) <= cutoff).ravel()
        last = np.zeros(desk.width, np.int64)
        for miss in self.learned_from():
            place = desk.place_of(miss.definition)
            last[place] = max(last[place], desk.decisions.last_under(miss))
        used_up = self._was_drawn & (self._first.reshape(-1, desk.width) <= last).ravel()
        picked = (self._first > 0) & ~self._was_drawn
        free = ~used_up & ~picked
        parts = under & free, used_up, picked, ~under & free
        return Parts(*(part & desk.ranking.unflagged for part in parts))

    def draw(self, definition: str) -> None:
        """Widen the sample of a definition, or of each if the name is empty."""
        desk, undrawn = self._desk, self.parts().undrawn
        for name in [definition] if definition else desk.task.definitions:
            if len(lots := np.sort(self._lot[undrawn & desk.of_definition(name)])[:STEP]):
                desk.decisions.set_cutoff(name, float(lots[-1]))

    def misses(self) -> Mask:
        """The items that were drawn as unflagged, and proved to be cases."""
        return self._was_drawn & self._desk.having("case")

    def learned_from(self) -> list[Decision]:
        """The verdicts on misses that the user's edits have since flagged.

        A sample that taught the rules can no longer test them: it would show too few misses.
        """
        desk = self._desk
        cases = map(desk.case, np.flatnonzero(self.misses() & desk.ranking.by_rules).tolist())
        return [
            first
            for case in cases
            for first in case.history.live[:1]
            if first.digest == case.fingerprint.digest
            and first.rules_version != desk.task.rules.version
            and not self._is_found_unaided(case.item, case.definition)
        ]

    def _is_found_unaided(self, item: int, definition: str) -> bool:
        """Whether the built-in rules flag it, which owe nothing to this sample."""
        if item not in self._found_unaided:
            desk = self._desk
            try:
                task = Classify.of(load_rules(None, desk.task.rules.language), definition)
            except CaselarkError:  # the definition or the language is the user's own
                return False
            ranking = Ranking(task, desk.reports, np.array([item // desk.width]))
            self._found_unaided[item] = bool(ranking.by_rules[0])
        return self._found_unaided[item]
