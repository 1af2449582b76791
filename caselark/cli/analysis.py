"""What `signals` and `series` share: which reports and cases to take."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import options
from caselark.errors import CaselarkError

if TYPE_CHECKING:
    from caselark.analysis.selection import Selection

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


def read_decisions(
    path: Path | None, inputs: Sequence[str], reading: dict[str, Any]
) -> "Selection":
    """From labels, or from the database, which takes a reading of the inputs of its own."""
    from caselark.analysis.given import read_labels
    from caselark.analysis.selection import Selection
    from caselark.formats import ReadOptions, read_reports

    if path is None or not _is_database(path):
        return Selection() if path is None else read_labels(path)
    if "-" in inputs:
        raise CaselarkError("with a review database the input is read twice; name its file")
    from caselark.review.standing import standing_decisions

    return standing_decisions(path, read_reports(inputs, ReadOptions(**reading)))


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
