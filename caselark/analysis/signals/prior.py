"""DuMouchel's (1999) gamma-Poisson shrinker: a prior of two gammas, and the EBGM that it gives."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.optimize.elementwise import find_root
from scipy.special import digamma, expit, gammainc, gammaln, logit

from caselark.arrays import Floats

_STARTS = ((0.2, 0.1, 2, 4, 1 / 3), (0.5, 0.5, 2, 2, 0.1), (0.1, 0.02, 5, 5, 0.05))
_LEAST, _MOST = 1e-8, 1e3  # of a shape or rate
_SHIFT = 0.01  # a shape often tends to 0, which a search among plain logarithms would never reach
_BINS = 50  # of expected counts, for each factor of e


@dataclass(frozen=True)
class Prior:
    """Of the ratio of observed to expected. `weight` is the first gamma's share."""

    shape_1: float
    rate_1: float
    shape_2: float
    rate_2: float
    weight: float

    @classmethod
    def fit(cls, cases: Floats, expected: Floats) -> "Prior":
        """By maximum likelihood, on pairs that were reported at least once, as openEBGM does."""
        cell = cases * 1e5 + np.round(np.log(expected) * _BINS)
        _, which, sizes = np.unique(cell, return_inverse=True, return_counts=True)
        n, e = (np.bincount(which, values) / sizes for values in (cases, expected))

        def loss(free: Floats) -> float:
            first, second = (
                _log_chance(n, e, shape, rate) - np.log(-np.expm1(-shape * np.log1p(e / rate)))
                for shape, rate in (np.exp(free[:4]) - _SHIFT).reshape(2, 2)
            )
            mixed = np.logaddexp(first + np.log(expit(free[4])), second + np.log(expit(-free[4])))
            return -float(sizes @ mixed)

        bounds = [(np.log(_LEAST + _SHIFT), np.log(_MOST))] * 4 + [(-12, 12)]
        fits = (
            minimize(
                loss,
                [*np.log(start[:4]), logit(start[4])],
                method="L-BFGS-B",
                bounds=bounds,
                options={"ftol": 1e-13},
            )
            for start in _STARTS
        )
        best = min(fits, key=lambda fit: fit.fun).x
        return cls(*(np.exp(best[:4]) - _SHIFT).tolist(), *expit(best[4:]).tolist())

    def shrink(self, cases: Floats, expected: Floats) -> dict[str, Floats]:
        """The posterior's geometric mean, and its 5th and 95th centiles."""
        gammas = (self.shape_1, self.rate_1), (self.shape_2, self.rate_2)
        first, second = (_log_chance(cases, expected, *gamma) for gamma in gammas)
        weight = expit(logit(self.weight) + first - second)
        posterior = (weight, *(x for a, b in gammas for x in (a + cases, b + expected)))
        means = [digamma(a + cases) - np.log(b + expected) for a, b in gammas]
        low, high = (
            find_root(_excess, (-700, 30), args=(share, *posterior), tolerances={"xatol": 1e-7}).x
            for share in (0.05, 0.95)
        )
        mean = weight * means[0] + (1 - weight) * means[1]
        return {"ebgm": np.exp(mean), "eb05": np.exp(low), "eb95": np.exp(high)}


def _log_chance(cases: Floats, expected: Floats, shape: float, rate: float) -> Floats:
    """The negative binomial, less the terms that are the same for every shape and rate."""
    ways = gammaln(cases + shape) - gammaln(shape)
    return np.asarray(ways - shape * np.log1p(expected / rate) - cases * np.log(expected + rate))


def _excess(
    log_ratio: Floats, share: Floats, weight: Floats, a1: Floats, b1: Floats, a2: Floats, b2: Floats
) -> Floats:
    ratio = np.exp(log_ratio)
    below = weight * gammainc(a1, b1 * ratio) + (1 - weight) * gammainc(a2, b2 * ratio)
    return np.asarray(below - share)
