"""Rows by falling score, however many: sorted a part at a time on disk, then merged."""

import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np
import pyarrow as pa

from caselark.formats.writers.atomic import full_disk

PART_BYTES = 8 << 20
BLOCKS = 128  # in a part; merging holds one block of each


def by_score(tables: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """The rows with the highest score first. Equal scores keep their order."""
    tables = iter(tables)
    first = next(tables)
    yield first.slice(0, 0)  # the header, should there be no rows
    with full_disk("the temporary folder"), tempfile.TemporaryFile() as file:
        parts, count = [], 0
        with pa.ipc.new_file(file, first.schema) as writer:
            for part in _parts(chain([first], tables)):
                blocks = _sorted(part).to_batches(len(part) // BLOCKS + 1)
                for block in blocks:
                    writer.write_batch(block)
                parts.append(range(count, count + len(blocks)))
                count += len(blocks)
        reader = pa.ipc.open_file(file)
        yield from _merged([map(reader.get_batch, numbers) for numbers in parts])


def _sorted(table: pa.Table) -> pa.Table:
    return table.take(np.argsort(-np.asarray(table["score"]), kind="stable"))


def _parts(tables: Iterable[pa.Table]) -> Iterator[pa.Table]:
    waiting, size = [], 0
    for table in filter(len, tables):
        waiting.append(table)
        size += table.nbytes
        if size >= PART_BYTES:
            yield pa.concat_tables(waiting)
            waiting, size = [], 0
    if waiting:
        yield pa.concat_tables(waiting)


class _Head:
    """The rows of one part that are in memory and not yet given out."""

    def __init__(self, blocks: Iterator[pa.RecordBatch]) -> None:
        self._blocks = blocks
        self._load()

    def _load(self) -> None:
        self._block: pa.RecordBatch = next(self._blocks, None)
        self.keys = np.zeros(0) if self._block is None else -np.asarray(self._block["score"])

    def take(self, count: int) -> pa.RecordBatch:
        taken, self._block, self.keys = self._block[:count], self._block[count:], self.keys[count:]
        if not len(self.keys):
            self._load()
        return taken


def _merged(parts: list[Iterator[pa.RecordBatch]]) -> Iterator[pa.Table]:
    """Each step gives the head that ends first, and all that belongs before its last row."""
    heads = list(map(_Head, parts))
    while heads := [head for head in heads if len(head.keys)]:
        bound, ending = min((head.keys[-1], at) for at, head in enumerate(heads))
        blocks = [
            head.take(int(count))
            for at, head in enumerate(heads)
            if (count := head.keys.searchsorted(bound, "right" if at <= ending else "left"))
        ]
        yield _sorted(pa.Table.from_batches(blocks))
