"""How much a yes-or-no feature tells of a label."""

import numpy as np
from numpy.typing import ArrayLike

from caselark.arrays import Floats


def bits_gained(inside: ArrayLike, classes: ArrayLike) -> Floats:
    """For each feature, from the weight of each class (a row) that has it, and in all."""
    having, whole = np.asarray(inside, np.float64), np.asarray(classes, np.float64).reshape(-1, 1)
    joint = np.array([having, np.maximum(whole - having, 0)])

    def entropy(weights: Floats) -> Floats:
        shares = weights / (whole.sum() or 1)
        bits: Floats = -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=0)
        return bits

    return np.maximum(entropy(whole) + entropy(joint.sum(axis=1)) - entropy(np.vstack([*joint])), 0)
