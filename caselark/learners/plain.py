"""From a fitted estimator to a scorer, in plain arrays where its kind allows."""

from typing import Any, NamedTuple

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from caselark.arrays import Floats, Index
from caselark.learners.scorers import Library, Linear, Scorer, Trees


class _Tree(NamedTuple):
    """Children come after their parents. A leaf's `left` is 0 or less."""

    feature: Index
    threshold: Floats
    left: Index
    right: Index
    value: Floats
    rows: Floats


def scorer_of(estimator: Any, columns: Index, dense: bool) -> Scorer:
    """`columns` are those of the whole matrix that the estimator was fitted to."""
    if isinstance(estimator, LogisticRegression | LinearSVC):
        weights = estimator.coef_[0].astype(np.float32)
        return Linear(columns, weights, float(np.ravel(estimator.intercept_)[0]))
    if isinstance(estimator, GradientBoostingClassifier):
        rate = estimator.learning_rate
        trees = [_staged(stage.tree_, rate) for stage in estimator.estimators_[:, 0]]
    elif isinstance(estimator, HistGradientBoostingClassifier):
        trees = [_binned(stage.nodes) for (stage,) in estimator._predictors]
    else:
        return Library(columns, estimator, dense)
    blank = np.zeros((1, columns.max() + 1))
    start = estimator.decision_function(blank[:, columns]) - _joined(trees, columns)(blank)
    return _joined(trees, columns, float(start[0]))


def _staged(tree: Any, rate: float) -> _Tree:
    sides = tree.children_left, tree.children_right
    value = tree.value[:, 0, 0] * rate
    return _Tree(tree.feature, tree.threshold, *sides, value, tree.n_node_samples)


def _binned(nodes: Any) -> _Tree:
    sides = nodes["left"].astype(np.intp), nodes["right"].astype(np.intp)
    return _Tree(
        nodes["feature_idx"], nodes["num_threshold"], *sides, nodes["value"], nodes["count"]
    )


def _joined(trees: list[_Tree], columns: Index, bias: float = 0) -> Trees:
    sizes = [len(tree.value) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    nodes = _Tree(*map(np.concatenate, zip(*trees, strict=True)))
    inner, own = nodes.left > 0, np.arange(len(nodes.left))
    sides = [np.where(inner, s + np.repeat(roots, sizes), own) for s in (nodes.left, nodes.right)]
    children, value, height = np.column_stack(sides), nodes.value, np.zeros(len(own), np.intp)
    for node in own[inner][::-1]:
        below = children[node]
        value[node] = np.average(value[below], weights=nodes.rows[below])
        height[node] = height[below].max() + 1
    used, feature = np.unique(np.where(inner, nodes.feature, 0), return_inverse=True)
    return Trees(
        columns[used], roots, feature, nodes.threshold, children, value, int(height.max()), bias
    )
