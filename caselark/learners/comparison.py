"""How the rules, learners and votes fare on labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask
from caselark.learners import metrics
from caselark.learners.features import Labelled
from caselark.learners.metrics import Ranking
from caselark.learners.voting import Say

RULES = "rules"
#: The columns of the table for pairs, and the figure in each.
_OF_PAIRS = {
    f"{row}_{name}".removeprefix("positive_"): f"{row}_{name.removesuffix('1')}"
    for row in metrics.BY_CLASS
    for name in ("precision", "recall", "f1")
} | {name: name for name in ("auc", "average_precision")}


@dataclass(frozen=True, eq=False)
class Result:
    """One system's flags and scores for one data set."""

    data: Labelled
    system: str
    flagged: Mask
    score: Floats
    features: str = ""  # the representation, in a study that has several

    @classmethod
    def of(cls, data: Labelled, system: str, say: Say, features: str = "") -> "Result":
        """A case that no row stands for is missed, with the lowest score."""
        rest = 0, len(data.labels) - len(data)
        return cls(data, system, np.pad(say[0], rest), np.pad(say[1], rest, "minimum"), features)

    @property
    def title(self) -> str:
        return f"{self.system} on {self.features}" if self.features else self.system

    @property
    def missed(self) -> Index:
        """The rows of the cases that it did not flag, the highest score first."""
        rows = np.flatnonzero(self.data.labels & ~self.flagged)
        return rows[np.argsort(-self.score[rows], kind="stable")]

    @cached_property
    def figures(self) -> dict[str, float]:
        return metrics.figures(self.data.labels, self.flagged, self.data.weights, self.score)

    def figures_in(self, rows: Index) -> dict[str, float]:
        return metrics.figures(self.data.labels[rows], self.flagged[rows], self.data.weights[rows])


@dataclass(frozen=True)
class Comparison:
    """All that `evaluate` and `compare` show."""

    title: str
    notes: Sequence[str]  # how the figures were reached
    results: Sequence[Result]
    gains: Sequence[tuple[str, float]] = ()  # bits for each lemma and pattern, the highest first
    ranking: Ranking | None = None
    main: Sequence[str] = ()  # the systems that matter most, if some do

    def by_data(self) -> dict[str, list[Result]]:
        grouped: dict[str, list[Result]] = {}
        for result in self.results:
            grouped.setdefault(result.data.name, []).append(result)
        return grouped

    @property
    def last(self) -> list[Result]:
        """The results on the last data set, which is the test set if there is one."""
        return self.by_data()[self.results[-1].data.name]

    def pairs_table(self) -> pa.Table:
        """The four counts, and precision, recall and F1: of reactions, of the rest and averaged."""
        return pa.Table.from_pylist(
            [
                {"method": result.system}
                | {name: int(result.figures[name]) for name in ("tp", "fn", "fp", "tn")}
                | {name: round(result.figures[figure], 4) for name, figure in _OF_PAIRS.items()}
                for result in self.last
            ]
        )

    def table(self) -> pa.Table:
        """A row of figures for each data set and system."""
        ranked = self.ranking.rows if self.ranking else []
        ranks = {system: {"mean_rank": rank, "p_against_best": p} for system, rank, p in ranked}
        rows: list[dict[str, Any]] = []
        for result in self.results:
            figures = result.figures | ranks.get(result.system, {})
            names = {"data": result.data.name, "system": result.system, "features": result.features}
            rows.append(names | {name: round(float(value), 5) for name, value in figures.items()})
        return pa.Table.from_pylist(rows)

    def missed_table(self) -> pa.Table:
        """A row for each case that a system missed."""
        return pa.concat_tables(
            pa.table(
                {
                    "data": pa.repeat(result.data.name, len(rows := result.missed)),
                    "system": pa.repeat(result.title, len(rows)),
                    "id": result.data.ids.take(rows),
                    "score": result.score[rows].round(6),
                }
            )
            for result in self.results
        )

    def gains_table(self) -> pa.Table:
        bits = [round(gain, 6) for _, gain in self.gains]
        return pa.table({"feature": [name for name, _ in self.gains], "information_gain": bits})
