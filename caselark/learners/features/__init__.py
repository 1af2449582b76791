"""What a model's rows and columns are: `reports/` and `pairs/` each fill in what is here.

A batch that the rules have *judged* is `Verdicts` for reports and `Decided` for pairs. The rest of
the learners know only that it has a `flagged` and a `score` for each row.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask
from caselark.engine.rules import Rules
from caselark.learners.examples import Examples, Matrix
from caselark.learners.recipes import Recipe
from caselark.learners.voting import Say


class Seen(NamedTuple):
    """A batch as a model sees it. Its rows may be of concepts where the batch's are of mentions."""

    X: Matrix
    rule_flags: Mask  # today's
    for_batch: Callable[[Say], Say] = lambda say: say  # from the model's rows to the batch's
    names: Callable[[], list[str | None]] = list  # of the columns, where they have any


class Features(Protocol):
    """The columns that a model learned, and how a batch fills them."""

    def see(self, judged: Any, rules: Rules | None) -> Seen:
        """`rules` are the model's own, unless they are those that judged the batch."""

    def sample(self, rules: Rules) -> Any:
        """A small judged batch to try the model on."""

    def stored(self) -> dict[str, Any]: ...


@dataclass(frozen=True, eq=False)
class Labelled(ABC):
    """Rows with labels, held in memory for training and measuring.

    After the rows, `ids`, `labels` and `weights` list any cases that no row stands for.
    """

    KIND: ClassVar[str]
    VOTE: ClassVar[str]  # the default one

    name: str  # for messages and tables
    rules: Rules
    definition: str  # empty for pairs
    ids: pa.Array
    labels: Mask
    weights: Floats
    groups: Index  # one number for the rows of a case or note, and of its copies
    _said: list[Say] = field(default_factory=list, init=False)  # by the rules, of each batch

    def __len__(self) -> int:
        return len(self.groups)

    @abstractmethod
    def texts(self) -> Iterator[str]: ...

    @abstractmethod
    def _judge(self) -> Iterator[Any]: ...

    @abstractmethod
    def learn(self, recipe: Recipe) -> tuple[Features, Examples]:
        """The features that a recipe needs, and these rows with them."""

    def judged(self) -> Iterator[Any]:
        """The batches, one at a time. Their flags and scores are kept, to save reading again."""
        said = []
        for batch in self._judge():
            said.append(Say(batch.flagged, batch.score))
            yield batch
        self._said[:] = said

    @property
    def by_rules(self) -> Say:
        return Say.joined(self._said or (Say(b.flagged, b.score) for b in self.judged()))

    def baselines(self) -> dict[str, Say]:
        """The systems that need no training."""
        return {"rules": self.by_rules}

    def gains(self) -> list[tuple[str, float]]:
        """The bits that each named feature tells of the labels, the highest first."""
        return []

    def examples(self, X: Matrix, **more: Any) -> Examples:
        labels, weights, flags = self.labels[: len(self)], self.weights[: len(self)], self.by_rules
        return Examples.of(
            X, labels, weights=weights, groups=self.groups, rule_flags=flags.flagged, **more
        )

    def __str__(self) -> str:
        share = np.average(self.labels, weights=self.weights)
        weighted = " when weighted, as all figures are" * bool((self.weights != 1).any())
        cases = f"{self.labels.sum():,} cases ({share:.1%}{weighted})"
        return f"{self.name}: {len(self):,} {self.KIND}, {cases}."
