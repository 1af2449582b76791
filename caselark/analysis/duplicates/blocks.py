"""Which pairs are worth comparing: only so many for each report, so that time grows linearly."""

from collections.abc import Iterator, Sequence

import numpy as np

from caselark.analysis.values import Codes
from caselark.arrays import Index

_SMALL = 12  # reports; a block of so many gives all its pairs
_REACH = 2  # in a larger one, each report meets so many of the next


def neighbours(keys: Sequence[Codes], likeness: Codes) -> Iterator[tuple[Index, Index]]:
    """Pairs of reports that have all the same keys. Those of equal `likeness` lie together."""
    reports = np.flatnonzero(np.logical_and.reduce([key >= 0 for key in keys]))
    block = np.zeros(len(reports), np.uint64)
    for key in keys:  # on overflow two blocks may merge, which only adds pairs
        block = block * np.uint64(0x9E3779B97F4A7C15) + key[reports].astype(np.uint64)
    order = np.lexsort((likeness[reports], block))
    reports, block = reports[order], block[order]
    ends = block.searchsorted(block, "right")
    is_small = ends - block.searchsorted(block) <= _SMALL
    at = np.arange(len(reports))
    for step in range(1, _SMALL):
        at = at[(at + step < ends[at]) & (is_small[at] | (step <= _REACH))]
        one, other = reports[at], reports[at + step]
        yield np.minimum(one, other), np.maximum(one, other)
