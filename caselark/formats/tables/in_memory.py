"""Reports that are already in Python: strings, lists, Series and DataFrames."""

import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from caselark.errors import CaselarkError
from caselark.formats.batch import Batch
from caselark.formats.reports import read_reports
from caselark.formats.tables.columns import DEFAULTS, Layout, ReadOptions
from caselark.formats.tables.names import find_column
from caselark.formats.tables.rows import Request, Rows, as_text, batched, strings
from caselark.formats.tables.typed import text_column, text_rows

if TYPE_CHECKING:
    import pandas as pd

ORIGIN = "the reports"
_NOT_FOR_ARROW = ("category", "Sparse", "interval", "period", "complex", "float16", "float128")
_FILE_NAME = re.compile(
    r"(?i).+\.(?:csv|tsv|tab|txt|zip|gz|xls[xm]?|parquet|json|jsonl|ndjson|xml|sgml?|pdf)"
    r"|(?:\.{0,2}|~)/[\w.-]+/[\w./-]*"
)


def as_batches(reports: object, options: ReadOptions = DEFAULTS) -> Iterator[Batch]:
    """Batches from a string, an iterable of strings, a Series or a DataFrame, or from paths.

    Ids come from an id column, else the index, else positions from 0. A missing value is an
    empty narrative. There is always at least one batch.
    """
    pandas = sys.modules.get("pandas")  # whoever holds a DataFrame has imported it
    if pandas and isinstance(reports, pandas.DataFrame):
        return _from_frame(reports, options)
    if pandas and isinstance(reports, pandas.Series):
        options = replace(options, text_column=None, id_column=None)
        return _from_frame(reports.to_frame("text"), options)
    if isinstance(reports, str | os.PathLike) or _is_missing(reports):
        reports = [reports]
    # Iterating over a mapping or another library's table would give its column names.
    refused = isinstance(reports, bytes | bytearray | Mapping) or hasattr(reports, "columns")
    if refused or not isinstance(reports, Iterable):
        raise CaselarkError(
            "reports must be a string, a list of strings, a pandas Series or DataFrame, or a Path, "
            f"not {type(reports).__name__}"
        )
    items = iter(reports)
    first = list(itertools.islice(items, 1))
    if first and isinstance(first[0], os.PathLike):
        return read_reports(list(map(Path, [*first, *items])), options)
    if isinstance(reports, list | tuple) and reports and all(map(_names_a_file, reports)):
        # Reading it would let whoever writes a narrative name any file.
        raise CaselarkError(
            "a string is a narrative, and this is a file's name; to read the file, pass it as a "
            "pathlib.Path"
        )
    return _from_texts(itertools.chain(first, items), options)


def _names_a_file(text: object) -> bool:
    if not isinstance(text, str) or len(text) > 500 or not _FILE_NAME.fullmatch(text):
        return False
    is_plain = " " not in text or re.match(r"[A-Za-z]:\\|~?/", text)
    return bool(is_plain) or os.path.isfile(text)  # noqa: PTH113  (a Path raises for a long name)


def as_columns(origin: str, frame: "pd.DataFrame", names: Sequence[str]) -> Iterator[pa.Table]:
    """The named columns of a DataFrame as text, some rows at a time."""
    header = [str(name) for name in frame.columns]
    picked = [header.index(find_column(origin, header, name)) for name in names]
    table = pa.table([_arrow(frame.iloc[:, at]) for at in picked], names=list(names))
    return map(pa.table, text_rows(origin, table, Request.of(names)))


def _is_missing(value: object) -> bool:
    if value is None or isinstance(value, float):
        return as_text(value) == ""
    return type(value).__name__ in ("NAType", "NaTType")


def _from_texts(reports: Iterable[object], options: ReadOptions) -> Iterator[Batch]:
    layout = Layout(ORIGIN, ["text"], ReadOptions(keep=options.keep))
    start = 0
    for texts in _groups(reports):
        ids = range(start, start + len(texts))
        cells = pa.RecordBatch.from_arrays([strings(texts)], ["text"])
        rows = Rows(ORIGIN, ["text"], cells, partial(_position, start))
        yield layout.batch(rows, partial(pa.array, map(str, ids), pa.string(), size=len(ids)))
        start = ids.stop


def _position(start: int, row: int) -> str:
    return f"{ORIGIN}, position {start + row}"


def _groups(reports: Iterable[object]) -> Iterator[list[str]]:
    def texts() -> Iterator[str]:
        for at, report in enumerate(reports):
            if not isinstance(report, str) and not _is_missing(report):
                kind = type(report).__name__
                raise CaselarkError(f"{ORIGIN}, position {at}: expected a string, not {kind}")
            yield report if isinstance(report, str) else ""

    return batched(texts(), len)


def _from_frame(frame: "pd.DataFrame", options: ReadOptions) -> Iterator[Batch]:
    header = [str(name) for name in frame.columns]
    if options.id_column in frame.index.names and options.id_column not in header:
        options = replace(options, id_column=None)
    layout = Layout(ORIGIN, header, options)
    picked = options.request().pick(header)
    columns = [_arrow(frame.iloc[:, at]) for at in picked]
    table = pa.table(columns, names=[header[at] for at in picked])
    start = 0
    for cells in text_rows(ORIGIN, table, options.request()):
        index = frame.index[start : start + cells.num_rows]
        rows = Rows(ORIGIN, header, cells, partial(_position, start))
        start += cells.num_rows
        yield layout.batch(rows, partial(_index_ids, index), start / max(len(frame), 1))


def _index_ids(index: "pd.Index[Any]") -> pa.StringArray:
    return text_column(_arrow(index.to_flat_index()).combine_chunks())


def _arrow(values: "pd.Series[Any] | pd.Index[Any]") -> pa.ChunkedArray:
    """A column in Arrow. Python objects, which may be of mixed types, go one by one."""
    if values.dtype == object or values.dtype.name.startswith(_NOT_FOR_ARROW):
        try:
            array = strings(["" if _is_missing(value) else as_text(value) for value in values])
        except UnicodeDecodeError:
            raise CaselarkError(
                f"{ORIGIN}: column {values.name!r} holds bytes that are not UTF-8; decode them"
            ) from None
    else:
        array = pa.array(values, from_pandas=True)
    return array if isinstance(array, pa.ChunkedArray) else pa.chunked_array([array])
