"""The labelled rows that every learner is fitted to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix, issparse

from caselark.arrays import Floats, Index, Mask
from caselark.errors import CaselarkError

#: SciPy's CSR or a NumPy array, of float32.
Matrix: TypeAlias = Any


def dense(X: Matrix) -> NDArray[np.float32]:
    return np.asarray(X.toarray() if issparse(X) else X, np.float32)


@dataclass(frozen=True)
class Examples:
    """Labelled rows, whether reports or drug–disease pairs."""

    X: Matrix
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
        X: Matrix,
        labels: ArrayLike,
        widths: Mapping[str, int] | None = None,
        **columns: ArrayLike,
    ) -> "Examples":
        """`widths` has the number of columns in each feature set, from left to right.

        `columns` are any of the other fields. Values should be finite and near the range 0 to 1,
        since nothing rescales them.
        """
        y = np.asarray(labels).astype(np.bool_)
        sets, start = {}, 0
        for name, width in (widths or {}).items():
            sets[name] = np.arange(start, start := start + width)
        given: dict[str, Any] = {"weights": np.ones(len(y)), "groups": np.arange(len(y))}
        given |= {name: np.asarray(values) for name, values in columns.items()}
        return cls(csr_matrix(X, dtype=np.float32), y, sets=sets, **given)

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
