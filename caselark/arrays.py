"""The names of array types, and small operations that several steps share."""

import numpy as np
from numpy.typing import NDArray

Index = NDArray[np.intp]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]


def ranges(starts: Index, stops: Index) -> Index:
    """All of `range(start, stop)` for each pair, end to end."""
    sizes = stops - starts
    joined = np.repeat(stops - np.cumsum(sizes), sizes)
    joined += np.arange(len(joined))
    return joined


def matches(keys: Index, sorted_keys: Index) -> tuple[Index, Index]:
    """Every pair of places, one in each array, that hold the same key."""
    runs = np.flatnonzero(np.diff(sorted_keys, prepend=sorted_keys[:1] - 1))
    if not len(runs):
        return runs, runs
    run = sorted_keys[runs].searchsorted(keys).clip(max=len(runs) - 1)
    rows = np.flatnonzero(sorted_keys[runs[run]] == keys)
    starts, stops = runs[run[rows]], np.append(runs, len(sorted_keys))[run[rows] + 1]
    return np.repeat(rows, stops - starts), ranges(starts, stops)


def marking(places: Index, size: int) -> Mask:
    """A mask of this size that is true at these places."""
    marked = np.zeros(size, np.bool_)
    marked[places] = True
    return marked


def firsts(keys: Index) -> Index:
    """The place of each distinct key's first appearance, in order of key."""
    return np.unique(keys, return_index=True)[1]


def best_of(groups: Index, scores: Floats) -> Index:
    """For each group in order, the row with the highest score; the first, if several have it."""
    order = np.lexsort((-scores, groups))
    return order[np.flatnonzero(np.diff(groups[order], prepend=-1))]


def leading(rows: Index, groups: Index, most: int) -> Index:
    """The first so many of these rows in each of their groups, which are in order."""
    own = groups[rows]
    return rows[np.arange(len(rows)) - own.searchsorted(own) < most]
