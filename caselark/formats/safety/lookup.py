"""A table that waits in a temporary file, and whose rows are found by key."""

import mmap
from collections.abc import Iterable
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.ipc
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest


class Lookup:
    """Memory holds 12 bytes for each row: its key's hash and its number."""

    def __init__(
        self, file: IO[bytes], blocks: Iterable[tuple[pa.StringArray, pa.RecordBatch]]
    ) -> None:
        """Each block is some rows and their keys. There must be one, if only for its columns."""
        self._file = file
        self._places = [0]  # where each block starts in the file
        hashes = []
        for keys, cells in blocks:
            self._schema = cells.schema
            self._places.append(self._places[-1] + file.write(cells.serialize()))
            hashes.append(_hashes(keys))
        file.flush()
        self._starts = np.cumsum([0, *map(len, hashes)])  # the number of each block's first row
        self._hashes = np.concatenate(hashes)
        hashes.clear()
        self._rows = self._hashes.argsort(kind="stable").astype(np.uint32)
        self._hashes.sort()

    def __len__(self) -> int:
        return len(self._rows)

    def find(self, keys: pa.StringArray) -> tuple[NDArray[np.int32], pa.RecordBatch]:
        """The rows of each key in turn, and where each key's rows start and the last one's end."""
        wanted = _hashes(keys)
        rising = wanted.argsort()  # in which order the search is several times faster
        first, last = np.empty((2, len(keys)), np.intp)
        first[rising] = self._hashes.searchsorted(wanted[rising], "left")
        last[rising] = self._hashes.searchsorted(wanted[rising], "right")
        counts = last - first
        edges = np.concatenate(([0], np.cumsum(counts)))
        rows = self._rows[np.repeat(first - edges[:-1], counts) + np.arange(edges[-1])]
        return edges.astype(np.int32), self._take(rows)

    def _take(self, rows: NDArray[np.uint32]) -> pa.RecordBatch:
        order = rows.argsort(kind="stable")
        cuts = rows[order].searchsorted(self._starts)
        # A map that lasts for one call leaves none of the file's pages in this process.
        stored = pa.py_buffer(mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ))
        parts = [
            pa.ipc.read_record_batch(stored[place:], self._schema).take(rows[order[a:b]] - start)
            for place, start, a, b in zip(self._places, self._starts, cuts, cuts[1:], strict=False)
            if a < b or not place
        ]
        return pa.concat_batches(parts).take(order.argsort(kind="stable"))


def _hashes(keys: pa.StringArray) -> NDArray[np.uint64]:
    cells = keys.view(pa.binary()).to_numpy(zero_copy_only=False)
    return np.fromiter(map(xxh3_64_intdigest, cells), np.uint64, len(keys))
