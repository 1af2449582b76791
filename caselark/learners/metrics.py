"""The figures of both studies. Wherever there are weights, figures are for the population."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import stats
from sklearn.metrics import precision_recall_curve

from caselark.arrays import Floats, Mask
from caselark.learners.information import bits_gained

Z = 1.959964  # for 95% intervals
BY_CLASS = ("positive", "negative", "weighted", "micro", "macro")


class Scores(NamedTuple):
    precision: float
    recall: float
    f: float


@dataclass(frozen=True)
class Counts:
    """The four counts, and what follows from them. A ratio of nothing is 0."""

    tp: float
    fn: float
    fp: float
    tn: float

    @classmethod
    def of(cls, labels: Mask, flagged: Mask, weights: Floats | None = None) -> "Counts":
        cell = 2 * np.logical_not(labels) + np.logical_not(flagged)
        return cls(*np.bincount(cell, weights, minlength=4).astype(float).tolist())

    @property
    def total(self) -> float:
        return self.tp + self.fn + self.fp + self.tn

    @property
    def sensitivity(self) -> float:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        return _ratio(self.tn, self.tn + self.fp)

    @property
    def ppv(self) -> float:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def npv(self) -> float:
        return _ratio(self.tn, self.tn + self.fn)

    @property
    def f1(self) -> float:
        return _harmonic(self.ppv, self.sensitivity)

    @property
    def error_rate(self) -> float:
        return _ratio(self.fn + self.fp, self.total)

    @property
    def flagged_per_1000(self) -> float:
        return 1000 * _ratio(self.tp + self.fp, self.total)

    @property
    def harmonic_macro_f(self) -> float:
        """Botsis's macro F: of macro precision and recall, not the mean of the classes' F."""
        return _harmonic(*self.by_class()["macro"][:2])

    def by_class(self) -> dict[str, Scores]:
        positive = Scores(self.ppv, self.sensitivity, self.f1)
        negative = Scores(self.npv, self.specificity, _harmonic(self.npv, self.specificity))

        def mean(share: float) -> Scores:
            both = zip(positive, negative, strict=True)
            return Scores(*(share * one + (1 - share) * other for one, other in both))

        weighted, micro = mean(_ratio(self.tp + self.fn, self.total)), [1 - self.error_rate] * 3
        rows = positive, negative, weighted, Scores(*micro), mean(0.5)
        return dict(zip(BY_CLASS, rows, strict=True))


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _harmonic(one: float, other: float) -> float:
    return _ratio(2 * one * other, one + other)


def standard_error(values: Floats | Mask, weights: Floats | None = None) -> float:
    """Of a weighted mean. For an unweighted share it is sqrt(p(1 − p)/n)."""
    weights = np.ones(len(values)) if weights is None else weights
    deviations = weights * (values - np.average(values, weights=weights))
    return float(np.linalg.norm(deviations) / weights.sum())


def effective_size(weights: Floats) -> float:
    """How many unweighted rows would tell as much (Kish)."""
    return float(weights.sum() ** 2 / (weights**2).sum())


def share_interval(hits: Mask, weights: Floats) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    if not len(hits):
        return 0.0, 1.0
    share, size = np.average(hits, weights=weights), effective_size(weights)
    reach = Z * math.sqrt(size * share * (1 - share) + Z**2 / 4)
    low, high = ((size * share + Z**2 / 2 + side) / (size + Z**2) for side in (-reach, reach))
    return max(0.0, float(low)), min(1.0, float(high))


def roc_auc(labels: Mask, scores: Floats, weights: Floats | None = None) -> tuple[float, ...]:
    """The area under the ROC curve, then the ends of DeLong's 95% interval."""
    if labels.all():
        return (math.nan,) * 3
    weights = np.ones(len(labels)) if weights is None else weights
    distinct, rank = np.unique(scores, return_inverse=True)
    variance = 0.0
    for own in ~labels, labels:
        others = np.bincount(rank[~own], weights[~own], len(distinct))
        outranked = ((np.cumsum(others) - others / 2) / others.sum())[rank[own]]
        size = own.sum()
        variance += standard_error(outranked, weights[own]) ** 2 * size / max(size - 1, 1)
    area, reach = float(np.average(outranked, weights=weights[labels])), Z * math.sqrt(variance)
    return area, max(0.0, area - reach), min(1.0, area + reach)


def threshold_for(
    labels: Mask, chances: Floats, weights: Floats | None = None, sensitivity: float | None = None
) -> float:
    """The highest threshold that reaches a sensitivity, or without one, the best for F1.

    Rows above it are flagged. It lies halfway to the next chance below, and never under 0.
    """
    precision, recall, cuts = precision_recall_curve(labels, chances, sample_weight=weights)
    if sensitivity is None:
        best = int(np.argmax((precision * recall / np.maximum(precision + recall, 1e-12))[:-1]))
    else:
        best = int(np.flatnonzero(recall[:-1] >= sensitivity - 1e-9)[-1])
    return float(cuts[best] + (cuts[best - 1] if best else 0)) / 2


def information_gain(X: Any, labels: Mask, weights: Floats | None = None) -> Floats:
    """For each column, the bits that it tells of the label.

    A column is split where it passes its mean, so a 0/1 feature is split by its presence.
    """
    weights = np.ones(len(labels)) if weights is None else weights
    cells = X.tocoo()
    mean = (np.bincount(cells.col, cells.data, X.shape[1]) / X.shape[0])[cells.col]
    # The side of the split that leaves out the zeros, which are not stored.
    apart = np.where(mean >= 0, cells.data > mean, cells.data < mean)
    row, col = cells.row[apart], cells.col[apart]
    shares = np.array([weights * labels, weights * ~labels]) / weights.sum()
    inside = np.array([np.bincount(col, share[row], X.shape[1]) for share in shares])
    return bits_gained(inside, shares.sum(axis=1))


@dataclass(frozen=True)
class Friedman:
    """Friedman's test in the F form of Iman and Davenport (1980)."""

    ranks: Floats  # each classifier's mean rank; 1 is best
    f: float
    freedom: tuple[int, int]
    p: float
    pairwise: Floats  # p for each two classifiers, with Bonferroni's correction for all pairs

    @classmethod
    def of(cls, figures: Floats) -> "Friedman":
        """`figures` has a row for each data set and a column for each classifier; high is good."""
        sets, k = figures.shape
        ranks = stats.rankdata(-figures, axis=1).mean(axis=0)
        chi2 = 12 * sets / (k * (k + 1)) * float(((ranks - (k + 1) / 2) ** 2).sum())
        left = sets * (k - 1) - chi2
        f = (sets - 1) * chi2 / left if left > 1e-9 else math.inf
        freedom = k - 1, (k - 1) * (sets - 1)
        z = np.abs(ranks[:, None] - ranks) / math.sqrt(k * (k + 1) / (6 * sets))
        pairwise = np.minimum(1, 2 * stats.norm.sf(z) * math.comb(k, 2))
        return cls(ranks, f, freedom, float(stats.f.sf(f, *freedom)), pairwise)
