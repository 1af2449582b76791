"""Parquet files, a few thousand rows at a time."""

from collections.abc import Iterator
from functools import partial

import pyarrow as pa
import pyarrow.parquet

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source
from caselark.formats.tables.rows import Request, Rows, strings
from caselark.formats.tables.typed import text_rows

ROWS_AT_ONCE = 4096


def read(source: Source, request: Request) -> Iterator[Rows]:
    with source.open() as stream:
        try:
            file = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            header = file.schema_arrow.names
            picked = request.pick(header)
            nothing = pa.record_batch([strings([])] * len(picked), [header[at] for at in picked])
            yield Rows(source.name, header, nothing, partial(_where, source, 0))
            done = 0
            for batch in file.iter_batches(
                ROWS_AT_ONCE, columns=nothing.schema.names, use_threads=False
            ):
                batch.validate(full=True)
                for cells in text_rows(source.name, pa.table(batch), request):
                    source.share = (done + cells.num_rows) / file.metadata.num_rows
                    yield Rows(source.name, header, cells, partial(_where, source, done))
                    done += cells.num_rows
        except (pa.ArrowException, UnicodeDecodeError):
            raise CaselarkError(f"{source.name}: the file is damaged or cut short") from None


def _where(source: Source, start: int, row: int) -> str:
    return f"{source.name}, row {start + row + 1}"
