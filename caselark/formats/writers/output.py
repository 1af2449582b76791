"""Where results go: a file in the format that its name asks for, or standard output."""

import gzip
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pyarrow as pa

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.tables.string_bytes import lengths, runs
from caselark.formats.writers.atomic import atomic_file, full_disk
from caselark.formats.writers.text import csv_lines, json_lines

Write = Callable[[pa.RecordBatch], object]
Format = Callable[[BinaryIO, pa.Schema], AbstractContextManager[Write]]

ROW_GROUP_BYTES = 8 * limits.MB
GZIP_BLOCK_BYTES = 1 << 18


class Output:
    """Takes tables of one schema. The first, even if it has no rows, sets the header."""

    def __init__(self, start: Callable[[pa.Schema], Write]) -> None:
        self._start = start
        self._started: tuple[pa.Schema, Write] | None = None

    def write(self, table: pa.Table | pa.RecordBatch) -> None:
        if self._started is None:
            schema = pa.schema((field.name, _stored(field.type)) for field in table.schema)
            self._started = schema, self._start(schema)
        schema, write = self._started
        for batch in pa.table(table).cast(schema).to_batches():
            if batch.num_rows:
                write(batch)

    def _finish(self) -> None:
        if self._started is None:  # still leave a file that its format's readers can open
            self._start(pa.schema([]))


def _stored(kind: pa.DataType) -> pa.DataType:
    plain = pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_boolean(kind)
    return kind if plain else pa.string()


@contextmanager
def open_output(path: str | Path | None, *, inputs: Sequence[str | Path] = ()) -> Iterator[Output]:
    """An output that appears whole or not at all. With no path, CSV on standard output."""
    with ExitStack() as stack:
        if path is None:
            start = FORMATS[".csv"]
            file = stack.enter_context(_standard_output())
        else:
            start = _format(Path(path))
            file = stack.enter_context(atomic_file(path, inputs=inputs))
        output = Output(lambda schema: stack.enter_context(start(file, schema)))
        yield output
        output._finish()


def _format(path: Path) -> Format:
    for extension, start in FORMATS.items():
        if path.name.lower().endswith(extension):
            return start
    raise CaselarkError(f"{path}: end the name with one of {', '.join(FORMATS)} to pick a format")


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    with full_disk("standard output"):
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()


@contextmanager
def _csv(file: BinaryIO, schema: pa.Schema, delimiter: str = ",") -> Iterator[Write]:
    if schema.names:
        header = pa.record_batch([[name] for name in schema.names], names=schema.names)
        file.write(csv_lines(header, delimiter))
    yield lambda batch: file.write(csv_lines(batch, delimiter))


@contextmanager
def _gzipped_csv(file: BinaryIO, schema: pa.Schema) -> Iterator[Write]:
    with (
        gzip.GzipFile("", "wb", 6, file, mtime=0) as packed,
        _csv(packed, schema) as write,  # type: ignore[arg-type]
        _regrouped(write, GZIP_BLOCK_BYTES) as regroup,
    ):
        yield regroup


@contextmanager
def _json_lines(file: BinaryIO, schema: pa.Schema) -> Iterator[Write]:
    yield lambda batch: file.write(json_lines(batch))


@contextmanager
def _parquet(file: BinaryIO, schema: pa.Schema) -> Iterator[Write]:
    import pyarrow.parquet

    with (
        pyarrow.parquet.ParquetWriter(file, schema, compression="zstd") as writer,
        _regrouped(writer.write_batch, ROW_GROUP_BYTES) as regroup,
    ):
        yield regroup


@contextmanager
def _regrouped(write: Write, size: int) -> Iterator[Write]:
    """Pass rows on in groups that depend on the rows alone, so that the bytes do too."""
    waiting: list[pa.RecordBatch] = []
    filled = 0

    def add(batch: pa.RecordBatch) -> None:
        nonlocal filled
        sizes = np.full(batch.num_rows, 8 * batch.num_columns)
        for column in batch.columns:
            if column.type == pa.string():
                sizes += lengths(column.fill_null(""))
        sizes[0] += filled
        for start, stop in runs(sizes, size):
            waiting.append(batch[start:stop])
            filled = int(sizes[start:stop].sum())
            if filled >= size:
                write(pa.concat_batches(waiting))
                waiting.clear()
                filled = 0

    yield add
    if waiting:
        write(pa.concat_batches(waiting))


def _excel(file: BinaryIO, schema: pa.Schema) -> AbstractContextManager[Write]:
    from caselark.formats.writers.excel import workbook

    return workbook(file, schema)


FORMATS: dict[str, Format] = {
    ".csv": _csv,
    ".csv.gz": _gzipped_csv,
    ".tsv": partial(_csv, delimiter="\t"),
    ".jsonl": _json_lines,
    ".parquet": _parquet,
    ".xlsx": _excel,
}
