"""The queue: which cases a reviewer has asked to see, and in what order."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask
from caselark.errors import CaselarkError
from caselark.review.decisions import VERDICTS
from caselark.review.desk import WAITING, Desk
from caselark.review.ranking import count

NO_LEVEL = "none"
PILES = {
    "flagged": "Flagged",
    "sample": "Random sample",
    "unassessable": "Not assessable",
    "all": "All",
    "products": "Products",
}
#: The values that each filter takes, with their labels. The first is the default. Levels
#: are those of the definitions.
CHOICES = {
    "pile": PILES,
    "serious": {"": "Any", "yes": "Serious", "no": "Not marked serious"},
    "decision": {"waiting": "To decide", "any": "Any", "changed": "Changed since", **VERDICTS},
    "check": {
        "waiting": "To check",
        "any": "Any",
        "changed": "Changed since",
        "checked": "Checked",
    },
    "model": {"": "Any", "disagree": "Disagree", "agree": "Agree"},
}


@dataclass(frozen=True)
class Filters:
    """What the address of a page says of its queue."""

    pile: str = "flagged"
    q: str = ""
    definition: str = ""
    level: str = ""
    serious: str = ""
    decision: str = "waiting"
    model: str = ""
    check: str = "waiting"  # in place of `decision`, in the pile of products
    among: str = ""  # the name of one of the desk's lists

    @classmethod
    def of(cls, arguments: Mapping[str, str]) -> "Filters":
        given = {f.name: arguments[f.name].strip() for f in fields(cls) if arguments.get(f.name)}
        for name, choices in CHOICES.items():
            if name in given and given[name] not in choices:
                raise CaselarkError(f"the filter {name!r} has no such choice")
        return cls(**given)

    def arguments(self, **changes: str) -> dict[str, str]:
        """For the address of this queue, or of one with some changes."""
        default = asdict(Filters())
        return {k: v for k, v in asdict(replace(self, **changes)).items() if v != default[k]}

    @property
    def narrowed(self) -> bool:
        """Whether cases are picked by what they say."""
        return any((self.q, self.level, self.serious, self.model, self.among))

    @property
    def state(self) -> str:
        return self.check if self.pile == "products" else self.decision


class Progress(NamedTuple):
    decided: int
    total: int


class Queue:
    """The items that pass the filters, highest score first.

    A sample is in the order drawn. The pile of products has each case once, the serious first.
    """

    def __init__(self, desk: Desk, filters: Filters) -> None:
        self._desk, self.filters = desk, filters
        ranking, chosen = desk.ranking, desk.of_definition(filters.definition)
        sample = desk.sample.parts()
        self.undrawn = count(chosen & sample.undrawn)
        self._piles = {
            "flagged": chosen & (ranking.flagged | ranking.together | desk.reopened),
            "sample": chosen & sample.drawn,
            "unassessable": chosen & ranking.unassessable,
            "all": chosen,
            "products": desk.of_definition(filters.definition or desk.task.definitions[0]),
        }
        self._undecided = desk.having(*WAITING)
        self._unchecked = ~desk.checks.having("checked").repeat(desk.width)
        self._waiting = self._waiting_in(filters.pile)
        self._order = desk.sample.by_lot if filters.pile == "sample" else ranking.by_score
        if filters.pile == "products":
            self._order = np.argsort(~desk.reports.serious.repeat(desk.width), kind="stable")
        self._found = desk.reports.search(filters.q).repeat(desk.width) if filters.q else chosen
        self._passing = self._piles[filters.pile] & self._found & self._narrowing()

    def _waiting_in(self, pile: str) -> Mask:
        return self._unchecked if pile == "products" else self._undecided

    def _having(self, state: str) -> Mask:
        desk = self._desk
        if self.filters.pile == "products":
            return desk.checks.having(state).repeat(desk.width)
        return desk.having(state)

    @cached_property
    def among(self) -> tuple[str, Index]:
        """The title and items of the list that the filters name."""
        lists = {str(number): each for number, each in enumerate(self._desk.lists, 1)}
        if self.filters.among not in lists:
            raise CaselarkError("this list of cases has ended; open its count again")
        return lists[self.filters.among]

    def _narrowing(self) -> Mask:
        desk, filters = self._desk, self.filters
        passing = np.ones(desk.size, np.bool_)
        if filters.level:
            if filters.level not in (NO_LEVEL, *desk.levels("")):
                raise CaselarkError("the filter 'level' has no such choice")
            passing &= desk.at_level("" if filters.level == NO_LEVEL else filters.level)
        if filters.serious:
            passing &= desk.reports.serious.repeat(desk.width) == (filters.serious == "yes")
        if filters.model:
            passing &= desk.ranking.disagree == (filters.model == "disagree")
        if filters.among:
            passing &= np.bincount(self.among[1], minlength=desk.size) > 0
        if filters.state != "any":
            passing &= self._waiting if filters.state == "waiting" else self._having(filters.state)
        return passing

    @cached_property
    def items(self) -> Index:
        return self._order[self._passing[self._order]]

    @cached_property
    def progress(self) -> dict[str, Progress]:
        """For each pile, whatever the other filters are."""
        return {
            name: Progress(count(pile & ~self._waiting_in(name)), count(pile))
            for name, pile in self._piles.items()
        }

    @property
    def has_reopened(self) -> bool:
        """Whether the first pile also holds unflagged cases, which changed after a decision."""
        ranking = self._desk.ranking
        return bool((self._piles["flagged"] & ~ranking.flagged & ~ranking.together).any())

    @property
    def cases(self) -> int:
        """How many cases are listed. One may be under several definitions, or merged ids."""
        listed, merged = self._of_cases(self._passing), self._desk.patients.merged
        patients = [cases[0] for case, cases in merged.items() if listed[case]]
        return count(listed) - len(patients) + len(set(patients))

    @property
    def wants_fresh_sample(self) -> bool:
        """Whether the rules have learned from the last sample, and no other has been read."""
        taught = {miss.definition for miss in self._desk.sample.learned_from()}
        taught &= {self.filters.definition or name for name in self._desk.task.definitions}
        read = self._piles["sample"] & ~self._undecided
        return any(not (read & self._desk.of_definition(name)).any() for name in taught)

    def tally(self) -> dict[str, int]:
        """How many items of the chosen pile have each verdict, or changed."""
        pile = self._piles[self.filters.pile]
        states = ("checked",) if self.filters.pile == "products" else VERDICTS
        return {state: count(pile & self._having(state)) for state in (*states, "changed")}

    def hidden_matches(self) -> int:
        """How many cases match the search, and are not listed for the other filters."""
        hidden = self._of_cases(self._found) & ~self._of_cases(self._passing)
        return count(hidden) if self.filters.q else 0

    def _of_cases(self, items: Mask) -> Mask:
        cases = np.zeros(len(self._desk.reports.keys), np.bool_)
        cases[np.flatnonzero(items) // self._desk.width] = True
        return cases

    def around(self, item: int) -> tuple[Index, Index]:
        """The queue before and after an item, which need not be in it any longer."""
        at = int((self._order == item).argmax())
        before, after = self._order[:at], self._order[at + 1 :]
        return before[self._passing[before]], after[self._passing[after]]

    def following(self, item: int) -> int | None:
        """Where to go after a decision: onward, and at the end back to any that were skipped."""
        before, after = self.around(item)
        onward = after if len(after) else before[self._waiting[before]]
        return int(onward[0]) if len(onward) else None
