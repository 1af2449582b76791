"""The classifiers that scikit-learn lacks."""

from typing import Any, Self

import numpy as np
from scipy.interpolate import BSpline
from sklearn import preprocessing
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression
from sklearn.svm import OneClassSVM

from caselark.arrays import Floats, Mask

#: max(0, sign × (x − knot)), as column, knot and sign. A term is a product of hinges.
Hinge = tuple[int, float, int]
Term = tuple[Hinge, ...]
_KNOTS = 8
_NEGLIGIBLE = 1e-8


class Mars(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Multivariate adaptive regression splines (Friedman 1991), with a logistic output.

    Mirrored pairs of hinges are added while they lower the squared error. Generalised
    cross-validation then prunes them.
    """

    def __init__(self, max_terms: int = 31, max_degree: int = 2, penalty: float = 3.0) -> None:
        self.max_terms, self.max_degree, self.penalty = max_terms, max_degree, penalty

    def fit(self, X: Floats, y: Mask, sample_weight: Floats | None = None) -> Self:
        X, self.classes_ = np.asarray(X, np.float64), np.unique(y)
        root = np.ones(len(y)) if sample_weight is None else np.sqrt(sample_weight)
        target = (y == self.classes_[-1]) * root
        self.terms_ = self._pruned(self._grown(X, target, root), X, target, root)
        self.output_ = LogisticRegression(C=100, max_iter=1000)
        self.output_.fit(_basis(X, self.terms_), y, sample_weight)
        return self

    def predict_proba(self, X: Floats) -> Any:
        return self.output_.predict_proba(_basis(X, self.terms_))

    def predict(self, X: Floats) -> Any:
        return self.output_.predict(_basis(X, self.terms_))

    def _grown(self, X: Floats, target: Floats, root: Floats) -> list[Term]:
        hinges = [hinge for column in range(X.shape[1]) for hinge in _hinges(X, column)]
        values = _basis(X, [(hinge,) for hinge in hinges])
        terms: list[Term] = [()]
        while hinges and len(terms) < self.max_terms:
            basis = _basis(X, terms) * root[:, None]
            span = np.linalg.qr(basis)[0]
            residual = target - span @ (span.T @ target)
            gains = np.zeros((len(terms), len(hinges)))
            for at, parent in enumerate(terms):
                if len(parent) < self.max_degree:
                    rows = np.flatnonzero(basis[:, at])
                    products = values[rows] * basis[rows, at, None]
                    gains[at] = _gains(products, span[rows], residual[rows])
                    used = {column for column, _, _ in parent}
                    gains[at, [column in used for column, _, _ in hinges]] = 0
            if gains.max() <= 1e-4 * (target @ target):
                break
            at, best = divmod(int(gains.argmax()), len(hinges))
            column, knot, sign = hinges[best]
            terms.append((*terms[at], (column, knot, sign)))
            with_mirror = [*terms, (*terms[at], (column, knot, -sign))]
            if np.linalg.matrix_rank(_basis(X, with_mirror)) == len(with_mirror):
                terms = with_mirror
        return terms

    def _pruned(self, terms: list[Term], X: Floats, target: Floats, root: Floats) -> list[Term]:
        basis = _basis(X, terms) * root[:, None]
        gram, moments = basis.T @ basis, basis.T @ target

        def gcv(kept: list[int]) -> float:
            fitted = np.linalg.lstsq(gram[np.ix_(kept, kept)], moments[kept])[0] @ moments[kept]
            freedom = len(target) - len(kept) - self.penalty * (len(kept) - 1) / 2
            return float(target @ target - fitted) / freedom**2 if freedom > 0 else np.inf

        path = [list(range(len(terms)))]
        while len(kept := path[-1]) > 1:
            path.append(min(([t for t in kept if t != out] for out in kept[1:]), key=gcv))
        return [terms[at] for at in min(reversed(path), key=gcv)]


def _hinges(X: Floats, column: int) -> list[Hinge]:
    values = np.unique(X[:, column])
    knots = np.unique(np.quantile(values, np.arange(_KNOTS) / _KNOTS, method="lower")).tolist()
    rising = [(column, knot, 1) for knot in knots if knot < values[-1]]
    return rising + [(column, knot, -1) for knot in knots[1:]]


def _basis(X: Floats, terms: list[Term]) -> Floats:
    basis = np.ones((len(terms), len(X)))
    for values, term in zip(basis, terms, strict=True):
        for column, knot, sign in term:
            values *= np.maximum(0, sign * (X[:, column] - knot))
    return basis.T


def _gains(candidates: Floats, span: Floats, residual: Floats) -> Floats:
    """How far each candidate would lower the squared error, beside an orthonormal `span`."""
    whole = np.einsum("ij,ij->j", candidates, candidates)
    new = whole - ((span.T @ candidates) ** 2).sum(axis=0)
    gains: Floats = (residual @ candidates) ** 2 / np.where(new > _NEGLIGIBLE * whole, new, np.inf)
    return gains


class RegularisedCovariance(BaseEstimator):  # type: ignore[misc]
    """Shrinks toward the identity, so that even a class of identical rows has an inverse."""

    def __init__(self, shrinkage: float = 0.05) -> None:
        self.shrinkage = shrinkage

    def fit(self, X: Floats, y: None = None) -> Self:
        own, identity = np.cov(X, rowvar=False, bias=True), np.eye(X.shape[1])
        self.covariance_ = (1 - self.shrinkage) * own + self.shrinkage * identity
        return self


class OneClass(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A one-class SVM that learns the negatives, and calls its outliers positive.

    It learns from at most `max_samples` of them, since its time grows with their square.
    """

    def __init__(self, nu: float = 0.1, max_samples: int = 5000, random_state: int = 0) -> None:
        self.nu, self.max_samples, self.random_state = nu, max_samples, random_state

    def fit(self, X: Any, y: Mask) -> Self:
        self.classes_ = np.unique(y)
        negatives = np.flatnonzero(y == self.classes_[0])
        rows = np.random.default_rng(self.random_state).permutation(negatives)[: self.max_samples]
        self.svm_ = OneClassSVM(nu=self.nu).fit(X[rows])
        return self

    def decision_function(self, X: Any) -> Any:
        return -self.svm_.decision_function(X) / abs(self.svm_.offset_[0])

    def predict(self, X: Any) -> Any:
        return self.classes_[(self.decision_function(X) > 0).astype(int)]


class SplineTransformer(preprocessing.SplineTransformer):  # type: ignore[misc]
    """Stores its splines as arrays, since SciPy's own objects change from release to release."""

    def __getstate__(self) -> dict[str, Any]:
        state = dict(super().__getstate__())
        if "bsplines_" in state:
            state["bsplines_"] = [(s.t, s.c, s.k, s.extrapolate) for s in self.bsplines_]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "bsplines_" in state:
            self.bsplines_: list[Any] = [
                BSpline.construct_fast(*parts) for parts in state["bsplines_"]
            ]
