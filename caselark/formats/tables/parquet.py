"""Parquet files, a few megabytes at a time."""

from collections.abc import Iterator
from functools import partial
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.tables.rows import Request, Rows, batched, strings
from caselark.formats.tables.typed import text_rows, text_sizes

ROWS_AT_ONCE = 4096
_SHARING_ROWS = 16  # where each value may repeat the one before, at any length


def read(source: Source, request: Request) -> Iterator[Rows]:
    with source.open() as stream:
        try:
            file = pyarrow.parquet.ParquetFile(stream)
            header = file.schema_arrow.names
            picked = request.pick(header)
            nothing = pa.record_batch([strings([])] * len(picked), [header[at] for at in picked])
            yield Rows(source.name, header, nothing, partial(_where, source, 0))
            done = 0
            parts = (
                cells
                for batch in _batches(source, stream, file.metadata, nothing.schema.names)
                for cells in text_rows(source.name, pa.table(batch), request)
            )
            for group in filter(None, batched(parts, lambda cells: int(cells.nbytes))):
                cells = pa.concat_batches(group) if len(group) > 1 else group[0]
                source.share = (done + cells.num_rows) / (file.metadata.num_rows or 1)
                yield Rows(source.name, header, cells, partial(_where, source, done))
                done += cells.num_rows
        except (pa.ArrowException, UnicodeDecodeError):
            raise CaselarkError(f"{source.name}: the file is damaged or cut short") from None


def _batches(
    source: Source, stream: IO[bytes], metadata: Any, names: list[str]
) -> Iterator[pa.RecordBatch]:
    """As many rows at a time as are sure to be small, though they may all share a long text."""
    for number in range(metadata.num_row_groups):
        group = metadata.row_group(number)
        chunks = [
            chunk
            for chunk in map(group.column, range(group.num_columns))
            if any(f"{chunk.path_in_schema}.".startswith(f"{name}.") for name in names)
        ]
        size = sum(chunk.total_uncompressed_size for chunk in chunks)
        if size > max(limits.EXPANSION_GRACE, limits.EXPANSION * source.size) and source.size:
            raise source.too_tightly_packed("save it without compression")
        coded = {c.path_in_schema for c in chunks if c.has_dictionary_page}
        batches = partial(_read, stream, metadata, number)
        first = next(batches(1, list(coded & {*names}), coded), None)  # with whole dictionaries
        longest = sum(map(_longest, first.columns)) if first else 0
        rows = min(
            _SHARING_ROWS
            if any("DELTA_BYTE_ARRAY" in c.encodings for c in chunks)
            else ROWS_AT_ONCE,
            1 + limits.BATCH_BYTES * group.num_rows // (size + 1),
            1 + limits.RECORD_BYTES // (longest + 1),
        )
        # The items of lists stay coded, since one list may have any number of them.
        for batch in batches(rows, names, coded - {*names}):
            batch.validate(full=True)
            yield batch


def _read(
    stream: IO[bytes], metadata: Any, group: int, rows: int, names: list[str], coded: set[str]
) -> Iterator[pa.RecordBatch]:
    file = pyarrow.parquet.ParquetFile(
        stream, metadata=metadata, read_dictionary=coded, buffer_size=1 << 20, pre_buffer=False
    )
    yield from file.iter_batches(rows, [group], names, use_threads=False)


def _longest(column: pa.Array) -> int:
    is_coded = pa.types.is_dictionary(column.type)
    return int(text_sizes(column.dictionary).max(initial=0)) if is_coded else 0


def _where(source: Source, start: int, row: int) -> str:
    return f"{source.name}, row {start + row + 1}"
