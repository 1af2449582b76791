"""What `signals` and `series` share: which reports and cases to take."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from caselark.cli import options

if TYPE_CHECKING:
    import pyarrow as pa

#: Gives `since`, `until`, `level`, `decisions` and `confirmed_only`.
choosing = options.together(
    options.since,
    click.option(
        "--until", metavar="YYYY-MM-DD", help="Leave out reports received after this day."
    ),
    click.option(
        "--level",
        type=click.IntRange(1, 4),
        metavar="N",
        help="Count only the cases of levels 1 to N. By default, all that are flagged.",
    ),
    click.option(
        "--decisions",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="The database of `caselark review`, or its labels. Decisions win over the rules.",
    ),
    click.option("--confirmed-only", is_flag=True, help="Count only what --decisions confirm."),
)


def read_decisions(path: Path | None) -> "pa.Table | None":
    """From labels, or from the database: the last verdict on each case that was not undone."""
    import pyarrow as pa

    from caselark.analysis.given import read_labels

    if path is None or not _is_database(path):
        return None if path is None else read_labels(path)
    from caselark.review.decisions import Decisions, History

    with closing(Decisions(path)) as database:
        live = History(tuple(database.since(0))).live
    names = ("id", "definition", "verdict", "level")
    return pa.table(
        {name: pa.array([getattr(entry, name) for entry in live], pa.string()) for name in names}
    )


def _is_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.is_file() and file.read(16) == b"SQLite format 3\0"
    except OSError:
        return False  # the reader of labels says why


def say(lines: Iterable[str]) -> None:
    """Lines for a person, beside the result. They can hold a product's name from the input."""
    for line in lines:
        click.echo("".join(c if c.isprintable() else "\ufffd" for c in line), err=True)
