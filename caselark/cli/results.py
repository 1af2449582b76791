"""Where a command's rows go, and how it shows that it is getting on."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from caselark.analysis.wording import counted as counted
from caselark.formats import Batch, open_output

# Arrow takes over Ctrl-C while it reads a block, and now and then loses one.
pa.enable_signal_handlers(False)

MOST_SHOWN = 200
#: Headings that let a summary fit in 80 columns.
_SHORT = {f"level_{level}": f"L{level}" for level in "1234"} | {
    "no_level": "no\nlevel",
    "not_assessable": "not\nassessable",
}


@contextmanager
def results(
    output: Path | None,
    inputs: Sequence[str | Path],
    shown: Sequence[str] | None = None,
    worded: Callable[[pa.Table], pa.Table] = lambda table: table,
) -> Iterator[Callable[[pa.Table], None]]:
    """A function that takes rows: to a file, as CSV down a pipe, or as a table on a terminal.

    A terminal gets only the `shown` columns, and of a long result the flagged rows first.
    `worded` rewrites the rows that it shows.
    """
    if output or not sys.stdout.isatty():
        with open_output(output, inputs=inputs) as out:
            yield out.write
        return
    from caselark.render.terminal import as_grid, console

    kept: list[pa.Table] = []
    total = 0

    def keep(table: pa.Table) -> None:
        nonlocal total
        total += len(table)
        names = [n for n in dict.fromkeys(shown or table.column_names) if n in table.column_names]
        both = pa.concat_tables([*kept, table.select(names)])
        if total > MOST_SHOWN and "flagged" in both.schema.names:
            both = both.sort_by([("flagged", "descending")])
        kept[:] = [both.slice(0, MOST_SHOWN)]

    yield keep
    for table in map(worded, kept):
        grid = as_grid(table.rename_columns([_SHORT.get(n, n) for n in table.column_names]))
        if _SHORT.keys() <= set(table.column_names):
            grid.padding = (0, 0)
        console().print(grid)
    if total > MOST_SHOWN:
        console().print(f"{MOST_SHOWN} of {total:,} rows shown; use -o FILE to get them all.")


def with_progress(batches: Iterable[Batch]) -> Generator[Batch, None, None]:
    """The batches, with a progress bar if there is a terminal to show it."""
    if not sys.stderr.isatty():
        yield from batches
        return
    from rich.progress import Progress

    from caselark.render.terminal import console

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task, count = bar.add_task("Reading", total=None), 0
        for batch in batches:
            yield batch
            count += len(batch)
            total = None if batch.progress is None else 1
            bar.update(
                task, description=f"{count:,} reports", total=total, completed=batch.progress
            )
