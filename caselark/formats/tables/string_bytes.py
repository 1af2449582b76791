"""Views of Arrow string arrays as bytes, for checks that must not visit each row."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray


def offsets(strings: pa.StringArray) -> NDArray[np.int32]:
    """Where each string starts in the array's buffer, and where the last one ends."""
    return np.frombuffer(strings.buffers()[1], np.int32, len(strings) + 1, 4 * strings.offset)


def lengths(strings: pa.StringArray) -> NDArray[np.int32]:
    """The size of each string in bytes."""
    edges = offsets(strings)
    return edges[1:] - edges[:-1]


def content(strings: pa.StringArray) -> pa.Buffer:
    """The strings' bytes, end to end."""
    edges = offsets(strings)
    return strings.buffers()[2][int(edges[0]) : int(edges[-1])]


def numerals(start: int, count: int) -> pa.StringArray:
    """Consecutive numbers as text."""
    return pa.array(np.arange(start, start + count)).cast(pa.string())


def runs(sizes: NDArray[np.integer], size: int) -> Iterator[tuple[int, int]]:
    """Cut rows of these sizes into runs that each just reach `size`, and the remainder."""
    ends = np.cumsum(sizes, dtype=np.int64)
    start = 0
    while start < len(ends):
        before = ends[start - 1] if start else 0
        stop = min(int(ends.searchsorted(before + size)) + 1, len(ends))
        yield start, stop
        start = stop
