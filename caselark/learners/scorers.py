"""Fitted learners. Each turns features into log odds, which are over 0 where it would flag.

Linear models and boosted trees are plain arrays: they need no scikit-learn, and open after any
upgrade. Any other estimator stays the library's own object, and is stored with skops.

`contributions` takes one row, and gives how far each column moved its log odds.
"""

import warnings
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeAlias

import numpy as np
from scipy.sparse import csr_matrix

from caselark.arrays import Floats, Index
from caselark.learners.examples import Matrix, dense
from caselark.learners.model_file import OutdatedError

_CELLS_AT_ONCE = 4_000_000
#: What skops does not trust by itself, and caselark's recipes need. None of them runs code.
_TRUSTED = [
    "caselark.learners.estimators.Mars",
    "caselark.learners.estimators.OneClass",
    "caselark.learners.estimators.RegularisedCovariance",
    "caselark.learners.estimators.SplineTransformer",
    "imblearn.ensemble._easy_ensemble.EasyEnsembleClassifier",
    "imblearn.ensemble._forest.BalancedRandomForestClassifier",
    "imblearn.ensemble._weight_boosting.RUSBoostClassifier",
    "imblearn.pipeline.Pipeline",
    "imblearn.under_sampling._prototype_selection._random_under_sampler.RandomUnderSampler",
    "scipy._lib.array_api_compat.numpy._aliases.asarray",
    "scipy.interpolate._bsplines.BSpline",
    "scipy.sparse._csr.csr_matrix",
    "sklearn.ensemble._hist_gradient_boosting.predictor.TreePredictor",
    "sklearn.tree._tree.Tree",
]


@dataclass(frozen=True)
class Linear:
    columns: Index
    weights: Floats
    bias: float

    def __call__(self, X: Matrix) -> Floats:
        return np.asarray(X @ np.bincount(self.columns, self.weights, X.shape[1]) + self.bias)

    def contributions(self, row: Matrix) -> Floats:
        return np.asarray(dense(row)[0] * np.bincount(self.columns, self.weights, row.shape[1]))


@dataclass(frozen=True)
class Trees:
    """The nodes of trees whose leaves add up. A leaf is its own child."""

    columns: Index
    roots: Index
    feature: Index  # a place in `columns`
    threshold: Floats  # a greater value goes to the second child
    children: Index  # two for each node
    value: Floats  # of a leaf; of another node, the mean of the training rows below it
    depth: int
    bias: float

    def __call__(self, X: Matrix) -> Floats:
        step = max(1, _CELLS_AT_ONCE // (len(self.roots) * (self.depth + 1)))
        leaves = (self._paths(X[at : at + step])[-1] for at in range(0, X.shape[0], step))
        sums: list[Floats] = [self.value[at].sum(axis=1) for at in leaves]
        return self.bias + np.concatenate([np.zeros(0), *sums])

    def contributions(self, row: Matrix) -> Floats:
        """A split moves the log odds whether its feature is present or absent."""
        path = np.vstack(self._paths(row))
        columns, moves = self.columns[self.feature[path[:-1]]], np.diff(self.value[path], axis=0)
        return np.asarray(np.bincount(columns.ravel(), moves.ravel(), row.shape[1]), np.float64)

    def _paths(self, rows: Matrix) -> list[Index]:
        """At each depth, the node that each row has reached in each tree."""
        X = np.ascontiguousarray(dense(rows[:, self.columns]))
        starts = np.arange(len(X))[:, None] * X.shape[1]
        paths = [np.broadcast_to(self.roots, (len(X), len(self.roots)))]
        for _ in range(self.depth):
            node = paths[-1]
            greater = X.take(starts + self.feature.take(node)) > self.threshold.take(node)
            paths.append(self.children.take(2 * node + greater))
        return paths


@dataclass(frozen=True)
class Library:
    columns: Index
    estimator: Any
    dense: bool

    def __call__(self, rows: Matrix) -> Floats:
        if not rows.shape[0]:
            return np.zeros(0)
        X = (dense if self.dense else csr_matrix)(rows[:, self.columns])
        if hasattr(self.estimator, "decision_function"):
            return np.asarray(self.estimator.decision_function(X), np.float64)
        if hasattr(self.estimator, "predict_joint_log_proba"):  # naive Bayes, unrounded
            return np.asarray(np.diff(self.estimator.predict_joint_log_proba(X))[:, 0], np.float64)
        from sklearn import config_context

        with config_context(working_memory=64):  # megabytes, for the distances to neighbours
            chance = self.estimator.predict_proba(X) @ self.estimator.classes_.astype(np.float64)
        # Trees and neighbours often say 0 or 1 outright, which has no log odds.
        return np.asarray(np.log((chance + 1e-3) / (1 - chance + 1e-3)))

    def contributions(self, row: Matrix) -> Floats:
        """How far the log odds would fall without each feature that the row has."""
        values = dense(row)[0]
        own = self.columns[values[self.columns] != 0]
        trial, kept = np.nonzero(~np.eye(len(own), dtype=np.bool_))
        without = csr_matrix((values[own[kept]], (trial, own[kept])), (len(own), len(values)))
        return np.asarray(np.bincount(own, self(row) - self(without), len(values)), np.float64)


Scorer: TypeAlias = Linear | Trees | Library


def stored(scorer: Scorer) -> dict[str, Any]:
    """A scorer as the content of a model file."""
    content = {"type": type(scorer).__name__.lower(), **vars(scorer)}
    if isinstance(scorer, Library):
        import sklearn
        import skops.io

        content |= {"estimator": skops.io.dumps(scorer.estimator), "sklearn": sklearn.__version__}
    return content


def restored(content: dict[str, Any]) -> Scorer:
    parts = {key: part for key, part in content.items() if key not in ("type", "sklearn")}
    if content["type"] == "library":
        estimator = _estimator(parts["estimator"], content["sklearn"])
        _check_trees(estimator, len(parts["columns"]))
        return Library(**parts | {"estimator": estimator})
    if content["type"] == "linear":
        return Linear(**parts)
    trees = Trees(**parts)
    limits = (trees.children, len(trees.value)), (trees.feature, len(trees.columns))
    if trees.depth > len(trees.value) or any(places.max() >= limit for places, limit in limits):
        raise ValueError("a tree points outside itself")
    return trees


def _check_trees(part: Any, width: int) -> None:
    """scikit-learn follows a tree's pointers unchecked, so a damaged one could crash Python."""
    if type(part).__name__ == "Tree":
        inner = part.children_left != -1
        pointers = part.children_left, part.children_right, part.feature
    elif type(part).__name__ == "TreePredictor":
        inner = part.nodes["is_leaf"] == 0
        pointers = part.nodes["left"], part.nodes["right"], part.nodes["feature_idx"]
    elif isinstance(part, ModuleType):  # SciPy's splines hold their array library
        return
    else:
        listed = isinstance(part, list | tuple) or getattr(part, "dtype", None) == np.object_
        for inside in part if listed else getattr(part, "__dict__", {}).values():
            _check_trees(inside, width)
        return
    *children, feature = (pointer[inner] for pointer in pointers)
    onward = all(((np.flatnonzero(inner) < at) & (at < len(inner))).all() for at in children)
    if not (len(inner) and onward and ((feature >= 0) & (feature < width)).all()):
        raise ValueError("a tree points outside itself")


def _estimator(saved: bytes, version: str) -> Any:
    import sklearn
    import skops.io

    if version.split(".")[:2] != sklearn.__version__.split(".")[:2]:
        raise OutdatedError(f"it needs scikit-learn {version}, and this is {sklearn.__version__}")
    try:
        with warnings.catch_warnings(action="ignore"):  # of a different patch release
            return skops.io.loads(saved, trusted=_TRUSTED)
    except Exception as error:  # skops passes on whatever a changed library raises
        raise OutdatedError(f"its classifier is refused ({type(error).__name__})") from error
