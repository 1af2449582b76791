"""Typed Arrow columns, from Parquet or a DataFrame, as text."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.tables.rows import Request, as_text, fold, strings
from caselark.formats.tables.string_bytes import runs


def text_column(column: pa.Array) -> pa.StringArray:
    """A column as a person would have typed it. A list's items are joined by "|"."""
    kind = column.type
    if pa.types.is_dictionary(kind):
        return text_column(column.dictionary_decode())
    if _is_list(kind):  # a null among the items would make the whole list one
        items = text_column(column.flatten())
        column = pc.binary_join(pa.ListArray.from_arrays(_edges(column), items), "|")
    elif pa.types.is_floating(kind) or pa.types.is_timestamp(kind) or pa.types.is_duration(kind):
        # Arrow would write a long id as 1.2e+10, midnight after a date, and a span without a unit.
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
        own = np.concatenate([np.zeros(0, np.int64), *map(text_sizes, column.chunks)])
        if _is_list(column.type) and own.max(initial=0) > limits.RECORD_BYTES:
            raise CaselarkError(
                f"{origin}: one list is over the limit of {limits.RECORD_BYTES // limits.MB} MB"
            )
        sizes += own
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


def _is_list(kind: pa.DataType) -> bool:
    kinds = pa.types.is_list, pa.types.is_large_list, pa.types.is_fixed_size_list
    return any(is_kind(kind) for is_kind in kinds)


def _edges(lists: pa.Array) -> NDArray[np.int32]:
    """Where each list starts among the flattened items, and where the last one ends."""
    counts = np.asarray(pc.list_value_length(lists).fill_null(0))
    return np.concatenate(([0], np.cumsum(counts))).astype(np.int32)


def text_sizes(column: pa.Array) -> NDArray[np.int64]:
    """The bytes of text in each cell, found without spelling out what cells share."""
    kind = column.type
    if pa.types.is_dictionary(kind):
        sizes = pa.array(text_sizes(column.dictionary)).take(column.indices)
    elif _is_list(kind):
        ends = np.concatenate(([0], np.cumsum(text_sizes(column.flatten()) + 1)))
        return np.diff(ends[_edges(column)])
    elif kind in (pa.string(), pa.large_string(), pa.binary(), pa.large_binary()):
        sizes = pc.binary_length(column)
    else:
        return np.zeros(len(column), np.int64)
    return np.asarray(sizes.fill_null(0), np.int64)
