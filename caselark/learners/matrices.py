"""Feature matrices, and the labelled rows that every learner is fitted to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from caselark.arrays import Floats, Index, Mask
from caselark.errors import CaselarkError


class Cells(NamedTuple):
    """A sparse matrix in numpy alone, so that a plain model predicts without SciPy."""

    row: Index
    col: Index
    data: NDArray[np.float32]
    shape: tuple[int, int]

    @classmethod
    def of(cls, features: Any) -> "Cells":
        """From a dense or SciPy matrix, or from named matrices, which go side by side."""
        if isinstance(features, Cells):
            return features
        if isinstance(features, Mapping):
            return cls.side_by_side([cls.of(block) for block in features.values()])
        if hasattr(features, "tocoo"):
            coo = features.tocsr().tocoo()  # the way through CSR adds up repeated cells
            return cls(coo.row, coo.col, coo.data.astype(np.float32), coo.shape)
        dense = np.asarray(features, np.float32)
        row, col = np.nonzero(dense)
        return cls(row, col, dense[row, col], (dense.shape[0], dense.shape[1]))

    @classmethod
    def side_by_side(cls, blocks: Sequence["Cells"]) -> "Cells":
        starts = np.cumsum([0, *(block.shape[1] for block in blocks)]).tolist()
        return cls(
            np.concatenate([block.row for block in blocks]),
            np.concatenate([block.col + at for block, at in zip(blocks, starts, strict=False)]),
            np.concatenate([block.data for block in blocks]),
            (blocks[0].shape[0], starts[-1]),
        )

    def columns(self, chosen: Index) -> "Cells":
        """These columns, in this order."""
        place = np.full(self.shape[1], -1)
        place[chosen] = np.arange(len(chosen))
        col = place[self.col]
        kept = np.flatnonzero(col >= 0)
        return Cells(self.row[kept], col[kept], self.data[kept], (self.shape[0], len(chosen)))

    def dense(self) -> NDArray[np.float32]:
        matrix = np.zeros(self.shape, np.float32)
        matrix[self.row, self.col] = self.data
        return matrix

    def sparse(self) -> Any:
        """As SciPy's CSR, with the 32-bit indices that scikit-learn's trees and SVMs need."""
        from scipy.sparse import csr_matrix

        places = self.row.astype(np.int32), self.col.astype(np.int32)
        return csr_matrix((self.data, places), shape=self.shape)


@dataclass(frozen=True)
class Examples:
    """Labelled rows, whether reports or drug–disease pairs."""

    X: Any  # SciPy CSR
    y: Mask
    weights: Floats  # how many rows of the population each stands for
    groups: Index  # rows of one group never straddle folds
    rule_flags: Mask | None = None  # the rules' vote, if they have one
    distances: Floats | None = None  # what `numeric-subsample` goes by
    keys: Index | None = None  # what `nominal-subsample` goes by: equal for rows that repeat
    sets: Mapping[str, Index] = field(default_factory=dict)  # the columns of each feature set

    @classmethod
    def of(
        cls,
        features: Any,
        labels: ArrayLike,
        *,
        weights: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        rule_flags: ArrayLike | None = None,
        distances: ArrayLike | None = None,
        keys: ArrayLike | None = None,
    ) -> "Examples":
        """`features` is a matrix, or a dict of matrices that recipes can choose from by name.

        Values should be finite and near the range 0 to 1, since nothing rescales them.
        """
        y = np.asarray(labels).astype(np.bool_)
        sets, start = {}, 0
        for name, block in features.items() if isinstance(features, Mapping) else ():
            sets[name] = np.arange(start, start := start + block.shape[1])
        return cls(
            Cells.of(features).sparse(),
            y,
            np.ones(len(y)) if weights is None else np.asarray(weights, np.float64),
            np.arange(len(y)) if groups is None else _numbered(groups),
            None if rule_flags is None else np.asarray(rule_flags).astype(np.bool_),
            None if distances is None else np.asarray(distances, np.float64),
            None if keys is None else _numbered(keys),
            sets,
        )

    def __len__(self) -> int:
        return len(self.y)

    def take(self, rows: Index) -> "Examples":
        parts = {name: part for name, part in vars(self).items() if name != "sets"}
        return replace(self, **{n: part[rows] for n, part in parts.items() if part is not None})

    @property
    def prevalence(self) -> float:
        return float(np.average(self.y, weights=self.weights))


def check_classes(labels: Mask, place: str = "") -> None:
    if labels.all() or not labels.any():
        name = "positive" if labels.any() else "negative"
        raise CaselarkError(
            f"{place}all {len(labels):,} labels are {name}; both classes are needed"
        )


def _numbered(values: ArrayLike) -> Index:
    return np.unique(np.asarray(values), return_inverse=True)[1]
