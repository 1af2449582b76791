"""The queue: which cases a reviewer has asked to see, and in what order."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.judging.missing import NO_LEVEL
from caselark.errors import CaselarkError
from caselark.review.decisions import VERDICTS
from caselark.review.desk import WAITING, Desk
from caselark.review.ranking import count

PILES = {
    "flagged": "Flagged",
    "sample": "Random sample",
    "unassessable": "Not assessable",
    "all": "All",
}
#: The values that each filter takes, with their labels. The first is the default.
CHOICES = {
    "pile": PILES,
    "level": {"": "Any", **{rank: f"Level {rank}" for rank in "1234"}, "none": "No level"},
    "serious": {"": "Any", "yes": "Serious", "no": "Not marked serious"},
    "decision": {"waiting": "To decide", "any": "Any", "changed": "Changed since", **VERDICTS},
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
        return any((self.q, self.level, self.serious, self.model))

    @property
    def at_random(self) -> bool:
        return self.pile == "sample" and not self.narrowed


class Progress(NamedTuple):
    decided: int
    total: int


class Queue:
    """The items that pass the filters: highest score first, or in a sample as they were drawn."""

    def __init__(self, desk: Desk, filters: Filters) -> None:
        self._desk, self.filters = desk, filters
        ranking, chosen = desk.ranking, desk.of_definition(filters.definition)
        self._piles = {
            "flagged": chosen & (ranking.flagged | desk.reopened),
            "sample": chosen & desk.sample(),
            "unassessable": chosen & ranking.unassessable,
            "all": chosen,
        }
        self._waiting = desk.having(*WAITING)
        self._order = desk.by_lot if filters.pile == "sample" else ranking.by_score
        self._found = desk.reports.search(filters.q).repeat(desk.width) if filters.q else chosen
        self._passing = self._piles[filters.pile] & self._found & self._narrowing()

    def _narrowing(self) -> Mask:
        desk, filters = self._desk, self.filters
        passing = np.ones(desk.size, np.bool_)
        if filters.level:
            rank = NO_LEVEL if filters.level == "none" else int(filters.level)
            passing &= desk.ranking.rank == rank
        if filters.serious:
            passing &= desk.reports.serious.repeat(desk.width) == (filters.serious == "yes")
        if filters.model:
            passing &= desk.ranking.disagree == (filters.model == "disagree")
        if filters.decision != "any":
            waiting = filters.decision == "waiting"
            passing &= self._waiting if waiting else desk.having(filters.decision)
        return passing

    @cached_property
    def items(self) -> Index:
        return self._order[self._passing[self._order]]

    @cached_property
    def progress(self) -> dict[str, Progress]:
        """For each pile, whatever the other filters are."""
        return {
            name: Progress(count(pile & ~self._waiting), count(pile))
            for name, pile in self._piles.items()
        }

    @property
    def has_reopened(self) -> bool:
        """Whether the first pile also holds unflagged cases, which changed after a decision."""
        return bool((self._piles["flagged"] & ~self._desk.ranking.flagged).any())

    def tally(self) -> dict[str, int]:
        """How many items of the chosen pile have each verdict, or changed."""
        pile = self._piles[self.filters.pile]
        states = (*VERDICTS, "changed")
        return {state: count(pile & self._desk.having(state)) for state in states}

    def hidden_matches(self) -> int:
        """How many matches of the search the other filters hide."""
        return count(self._found & ~self._passing) if self.filters.q else 0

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
