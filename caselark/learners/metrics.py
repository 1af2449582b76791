"""The figures of both studies. Wherever there are weights, figures are for the population."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import stats
from sklearn.metrics import average_precision_score, precision_recall_curve

from caselark.arrays import Floats, Mask
from caselark.learners.information import bits_gained

Z = 1.959964  # for 95% intervals
BY_CLASS = ("positive", "negative", "weighted", "micro", "macro")


def figures(
    labels: Mask, flagged: Mask, weights: Floats, scores: Floats | None = None
) -> dict[str, float]:
    """Every figure of some flags, and of any scores, by its column. A share of nothing is 0."""
    counts = np.bincount(2 * ~labels + ~flagged, weights, minlength=4).tolist()
    found: dict[str, float] = dict(zip(("tp", "fn", "fp", "tn"), counts, strict=True))
    right, total = labels == flagged, weights.sum()
    shares = {"sensitivity": labels, "specificity": ~labels, "ppv": flagged, "npv": ~flagged}
    for name, among in shares.items():
        found |= _with_ends(name, share(right[among], weights[among]))
    found["flagged_per_1000"] = 1000 * weights[flagged].sum() / total
    found["error_rate"] = weights[~right].sum() / total
    found["error_rate_se"] = standard_error(right, weights)
    if scores is not None:
        found["average_precision"] = average_precision_score(labels, scores, sample_weight=weights)
        found |= _with_ends("auc", roc_auc(labels, scores, weights))
    classes = [
        (found[precision], found[recall], _harmonic(found[precision], found[recall]))
        for precision, recall in (("ppv", "sensitivity"), ("npv", "specificity"))
    ]
    weighted = np.average(classes, 0, [weights[labels].sum(), weights[~labels].sum()])
    rows = np.array([*classes, weighted, [1 - found["error_rate"]] * 3, np.mean(classes, 0)])
    for row, values in zip(BY_CLASS, rows, strict=True):
        found |= zip((f"{row}_precision", f"{row}_recall", f"{row}_f"), values, strict=True)
    # Botsis's macro F is of macro precision and recall, and not the mean of the classes' F.
    return found | {"harmonic_macro_f": _harmonic(found["macro_precision"], found["macro_recall"])}


def _with_ends(name: str, values: Sequence[float]) -> dict[str, float]:
    return dict(zip((name, f"{name}_low", f"{name}_high"), values, strict=True))


def _harmonic(one: float, other: float) -> float:
    return 2 * one * other / (one + other) if one + other else 0.0


def standard_error(values: Floats | Mask, weights: Floats) -> float:
    """Of a weighted mean. For an unweighted share it is sqrt(p(1 − p)/n)."""
    deviations = weights * (values - np.average(values, weights=weights))
    return float(np.linalg.norm(deviations) / weights.sum())


def effective_size(weights: Floats) -> float:
    """How many unweighted rows would tell as much (Kish)."""
    return float(weights.sum() ** 2 / (weights**2).sum())


def share(hits: Mask, weights: Floats) -> tuple[float, ...]:
    """A share, then the ends of Wilson's 95% interval."""
    if not len(hits):
        return 0.0, 0.0, 1.0
    mean, size = float(np.average(hits, weights=weights)), effective_size(weights)
    reach = Z * math.sqrt(size * mean * (1 - mean) + Z**2 / 4)
    low, high = ((size * mean + Z**2 / 2 + side) / (size + Z**2) for side in (-reach, reach))
    return mean, max(0.0, low), min(1.0, high)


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


class Ranking(NamedTuple):
    """Friedman's test of harmonic macro F, in the F form of Iman and Davenport (1980)."""

    across: str  # what the test's data sets are
    #: Best first: each system, its mean rank, and p against the best, corrected for all pairs.
    rows: list[tuple[str, float, float]]
    f: float
    freedom: tuple[int, int]
    p: float

    @classmethod
    def of(cls, blocks: Sequence[dict[str, dict[str, float]]], across: str) -> "Ranking":
        """From each system's figures on each data set."""
        values = np.array([[one["harmonic_macro_f"] for one in b.values()] for b in blocks])
        sets, k = values.shape
        ranks = stats.rankdata(-values.round(12), axis=1).mean(axis=0)
        chi2 = 12 * sets / (k * (k + 1)) * float(((ranks - (k + 1) / 2) ** 2).sum())
        left = sets * (k - 1) - chi2
        f = (sets - 1) * chi2 / left if left > 1e-9 else math.inf
        freedom = k - 1, (k - 1) * (sets - 1)
        z = (ranks - ranks.min()) / math.sqrt(k * (k + 1) / (6 * sets))
        against_best = np.minimum(1, 2 * stats.norm.sf(z) * math.comb(k, 2))
        rows = sorted(zip(blocks[0], ranks, against_best, strict=True), key=lambda row: row[1])
        return cls(across, rows, f, freedom, float(stats.f.sf(f, *freedom)))
