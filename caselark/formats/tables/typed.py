"""Typed Arrow columns, from Parquet or a DataFrame, as text."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.tables.rows import Request, as_text, fold, strings
from caselark.formats.tables.string_bytes import runs


def text_column(column: pa.Array) -> pa.StringArray:
    """A column as a person would have typed it. A list's items are joined by "|"."""
    kind = column.type
    if pa.types.is_dictionary(kind):
        return text_column(column.dictionary_decode())
    if pa.types.is_list(kind) or pa.types.is_large_list(kind):
        column = pc.binary_join(column.cast(pa.list_(pa.string())), "|")
    elif pa.types.is_floating(kind) or pa.types.is_timestamp(kind):
        # Arrow would write a long id as 1.2e+10, and midnight after a plain date.
        if pa.types.is_floating(kind):
            column = column.cast(pa.string()).cast(pa.float64())  # a float32's own digits
        coded = column.dictionary_encode()
        column = strings([as_text(v) for v in coded.dictionary.to_pylist()]).take(coded.indices)
    column = column.cast(pa.string())
    return column.fill_null("") if column.null_count else column


def text_rows(origin: str, table: pa.Table, request: Request) -> Iterator[pa.RecordBatch]:
    """A table as text, in batches of the usual size. An empty table gives an empty batch."""
    sizes = np.full(table.num_rows, 16)
    for column in table.columns:
        if column.type in (pa.string(), pa.large_string()):
            sizes += np.asarray(pc.binary_length(column).fill_null(0))
    for start, stop in list(runs(sizes, limits.BATCH_BYTES)) or [(0, 0)]:
        columns = []
        for name, column in zip(table.column_names, table[start:stop].columns, strict=True):
            try:
                columns.append(text_column(column.combine_chunks()))
            except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
                if fold(name) in request.names:
                    raise CaselarkError(
                        f"{origin}: column {name!r} holds {column.type}, "
                        "which cannot be read as text"
                    ) from None
                columns.append(pa.repeat("", stop - start))
        yield pa.RecordBatch.from_arrays(columns, table.column_names)
