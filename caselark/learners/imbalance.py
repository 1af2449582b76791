"""The imbalance methods. Each changes the training rows, or wraps the classifier."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from imblearn.over_sampling import SMOTE
from imblearn.under_sampling import RandomUnderSampler
from sklearn.base import clone
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import has_fit_parameter

from caselark.errors import CaselarkError
from caselark.learners.examples import Examples

ROUNDS = 10  # of bagging, boosting and MetaCost, as in Weka


def class_weights(rows: Examples, seed: int = 0) -> Examples:
    """Weigh each class up or down until both weigh the same."""
    shares = np.where(rows.y, rows.prevalence, 1 - rows.prevalence)
    return replace(rows, weights=rows.weights / (2 * shares))


def resample(rows: Examples, seed: int = 0) -> Examples:
    """Draw with replacement to equal classes, keeping the total."""
    random, half = np.random.default_rng(seed), len(rows) // 2
    drawn = []
    for label, count in (True, half), (False, len(rows) - half):
        own = np.flatnonzero(rows.y == label)
        drawn.append(random.choice(own, count, p=rows.weights[own] / rows.weights[own].sum()))
    return replace(rows.take(np.sort(np.concatenate(drawn))), weights=np.ones(len(rows)))


def spread_subsample(rows: Examples, seed: int = 0) -> Examples:
    """Drop rows of the larger class at random, to equal classes."""
    kept, _ = RandomUnderSampler(random_state=seed).fit_resample(
        np.arange(len(rows))[:, None], rows.y
    )
    return class_weights(rows.take(np.sort(kept[:, 0])))


def numeric_subsample(rows: Examples, seed: int = 0) -> Examples:
    """Drop negatives whose distance is outside the positives' range."""
    if rows.distances is None:
        raise CaselarkError("numeric-subsample needs a distance, which only pairs have")
    low, high = rows.distances[rows.y].min(), rows.distances[rows.y].max()
    return rows.take(np.flatnonzero((low <= rows.distances) & (rows.distances <= high)))


def nominal_subsample(rows: Examples, seed: int = 0) -> Examples:
    """Drop negatives that repeat an earlier negative's key."""
    if rows.keys is None:
        raise CaselarkError("nominal-subsample needs a key that tells which rows repeat")
    negatives = np.flatnonzero(~rows.y)
    first = negatives[np.unique(rows.keys[negatives], return_index=True)[1]]
    return rows.take(np.union1d(first, np.flatnonzero(rows.y)))


def smote(rows: Examples, seed: int = 0) -> Examples:
    """Add rows between neighbours of the smaller class, to equal classes."""
    smaller = np.flatnonzero(rows.y == (rows.y.mean() < 0.5))
    if len(smaller) < 2:
        raise CaselarkError("smote needs at least 2 rows of each class in every fold")
    sampler = SMOTE(k_neighbors=min(5, len(smaller) - 1), random_state=seed)
    X, y = sampler.fit_resample(rows.X, rows.y)
    # The new rows come last. They borrow all but their features from real rows of their class.
    lenders = np.concatenate([np.arange(len(rows)), np.resize(smaller, len(y) - len(rows))])
    return class_weights(replace(rows.take(lenders), X=X))


def metacost(rows: Examples, estimator: Any, prevalence: float, seed: int = 0) -> Examples:
    """Relabel each row with the class of least expected cost (Domingos 1999).

    Bagged models' votes give the chance of a positive. A false positive costs `prevalence`, the
    positives' share before any resampling, and a false negative costs the negatives' share.
    """
    random = np.random.default_rng(seed)
    bags = (rows.take(random.integers(len(rows), size=len(rows))) for _ in range(ROUNDS))
    chance = np.mean([fitted(estimator, bag).predict(rows.X) for bag in bags], axis=0)
    return replace(rows, y=(1 - chance) * prevalence < chance * (1 - prevalence))


def fitted(estimator: Any, rows: Examples) -> Any:
    """A fitted copy, weighted if it can be. Rows of one class give a constant."""
    if rows.y.all() or not rows.y.any():
        estimator = DummyClassifier()
    prefix = f"{estimator.steps[-1][0]}__" if isinstance(estimator, Pipeline) else ""
    weighted = np.ptp(rows.weights) > 0 and takes_weights(estimator)
    weights = {f"{prefix}sample_weight": rows.weights / rows.weights.mean()} if weighted else {}
    return clone(estimator).fit(rows.X, rows.y, **weights)


def takes_weights(estimator: Any) -> bool:
    last = estimator[-1] if isinstance(estimator, Pipeline) else estimator
    return bool(has_fit_parameter(last, "sample_weight"))


SAMPLERS: dict[str, Callable[[Examples, int], Examples]] = {
    "class-weights": class_weights,
    "resample": resample,
    "smote": smote,
    "spread-subsample": spread_subsample,
    "numeric-subsample": numeric_subsample,
    "nominal-subsample": nominal_subsample,
}
WRAPPERS: dict[str, Callable[[Any, int], Any]] = {
    "bagging": lambda base, seed: BaggingClassifier(base, ROUNDS, random_state=seed),
    "adaboost": lambda base, seed: AdaBoostClassifier(base, n_estimators=ROUNDS, random_state=seed),
}
