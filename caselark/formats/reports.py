"""From paths to batches of reports."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats.batch import Batch
from caselark.formats.files import locate
from caselark.formats.files.source import check_encoding
from caselark.formats.inputs import Files
from caselark.formats.safety import vaers
from caselark.formats.tables.columns import DEFAULTS, Layout, ReadOptions
from caselark.formats.tables.names import find_column
from caselark.formats.tables.rows import Request, Rows, fold
from caselark.formats.tables.string_bytes import numerals
from caselark.formats.writers.text import unguard


def read_reports(paths: Sequence[str | Path], options: ReadOptions = DEFAULTS) -> Iterator[Batch]:
    """The reports in these files, folders and zips, in order. "-" is standard input.

    No batch is empty. Without an id column, ids count the run's rows from 1.
    """
    with ExitStack() as stack:
        inputs = _find(paths, options.encoding, stack)
        total = sum(files.size for files in inputs) or 1
        count = passed = 0

        def batch(files: Files, layout: Layout, rows: Rows) -> Batch:
            nonlocal count
            ids = partial(numerals, count + 1, rows.cells.num_rows)
            count += rows.cells.num_rows
            return layout.batch(rows, ids, min((passed + files.size * files.share) / total, 1.0))

        for files in inputs:
            all_rows = stack.enter_context(closing(files.rows(options.request())))
            yield from _batches(files.origin, all_rows, options, partial(batch, files))
            passed += files.size


def read_table(path: str | Path, columns: Sequence[str], encoding: str | None = None) -> pa.Table:
    """The named columns of a small table as text, under the names given."""
    return pa.concat_tables(read_columns(path, columns, encoding)).combine_chunks()


def read_columns(
    path: str | Path,
    columns: Sequence[str],
    encoding: str | None = None,
    errors: str = "strict",
    if_present: Sequence[str] = (),
) -> Iterator[pa.Table]:
    """The same for a table of any size, some rows at a time. `errors` is as in `bytes.decode`."""
    guarded = not str(path).lower().endswith((".parquet", ".jsonl", ".xlsx"))
    with ExitStack() as stack:
        (files,) = _find([path], encoding, stack)
        for source in files.sources:
            source.errors = errors
        request = Request.of(columns, if_present)
        for rows in stack.enter_context(closing(files.rows(request))):
            given = [*columns, *(n for n in if_present if fold(n) in map(fold, rows.header))]
            found = [find_column(rows.origin, rows.header, name) for name in given]
            cells = [rows.cells.column(name) for name in found]
            yield pa.table(list(map(unguard, cells)) if guarded else cells, given)


def _find(paths: Sequence[str | Path], encoding: str | None, stack: ExitStack) -> list[Files]:
    check_encoding(encoding)
    for path in paths:
        locate.check_exists(path)
    # `*.csv` names a year's three files; two of them are read through the third.
    named = {vaers.key(Path(path)) for path in paths}
    return [
        Files(locate.title(path), locate.find(path, encoding, stack))
        for path in paths
        if not vaers.is_joined(Path(path), named)
    ]


def _batches(
    origin: str,
    all_rows: Iterable[Rows],
    options: ReadOptions,
    batch: Callable[[Layout, Rows], Batch],
) -> Iterator[Batch]:
    """A table with neither narratives nor coded terms is an error, not a run of negatives."""
    any_rows = False
    for table, group in itertools.groupby(all_rows, lambda rows: rows.origin):
        header: Sequence[str] | None = None
        held: list[Batch] = []
        any_text = False
        for rows in group:
            if rows.header != header:
                header, layout = rows.header, Layout(table, rows.header, options)
            if (rows := layout.reports(rows)).cells.num_rows:
                yield from held
                held = [batch(layout, rows)]
                any_text = (
                    any_text or _has_text(held[0].texts) or _has_text(held[0].column("coded"))
                )
            if any_text:
                yield from held
                held, any_rows = [], True
        if held:
            raise CaselarkError(f"{table}: there are no narratives; every report's text is empty")
    if not any_rows:
        raise CaselarkError(f"{origin}: there are no narratives; it holds no reports")


def _has_text(texts: pa.StringArray | None) -> bool:
    return texts is not None and pc.any(pc.match_substring_regex(texts, r"[^\s\x00\xa0]")).as_py()
