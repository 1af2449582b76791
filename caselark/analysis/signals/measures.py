"""PRR, ROR and IC with their 95% intervals. A figure that a zero leaves undefined is NaN."""

import numpy as np
from scipy.special import gammaincinv, ndtri

from caselark.arrays import Floats

_TAIL = 0.025


def ratios(a: Floats, b: Floats, c: Floats, d: Floats) -> dict[str, Floats]:
    """From the 2×2 table: `a` has product and event, `b` the product alone, `c` the event alone."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return {
            **_wald("prr", a / (a + b) / (c / (c + d)), b / a / (a + b) + d / c / (c + d)),
            **_wald("ror", a * d / (b * c), 1 / a + 1 / b + 1 / c + 1 / d),
        }


def _wald(name: str, ratio: Floats, variance: Floats) -> dict[str, Floats]:
    ratio = np.where(np.isfinite(ratio), ratio, np.nan)
    spread = np.exp(
        -ndtri(_TAIL) * np.sqrt(np.where(np.isfinite(variance) & (variance > 0), variance, np.nan))
    )
    return {name: ratio, f"{name}_low": ratio / spread, f"{name}_high": ratio * spread}


def information(cases: Floats, expected: Floats) -> dict[str, Floats]:
    """The information component of Norén et al. (2013), with the gamma distribution's interval."""
    shape, rate = cases + 0.5, expected + 0.5
    shapes, which = np.unique(shape, return_inverse=True)
    low, high = (gammaincinv(shapes, share)[which] for share in (_TAIL, 1 - _TAIL))
    ends = {"ic": shape, "ic_low": low, "ic_high": high}
    return {name: np.log2(end / rate) for name, end in ends.items()}
