"""`caselark review`."""

import getpass
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import learning, options
from caselark.errors import CaselarkError
from caselark.startup import collect_as_usual

if TYPE_CHECKING:
    from caselark.review.desk import Desk

DATABASE = "caselark-review.db"
FOLDER = Path("my-rules")


@click.command()
@options.inputs
@options.definitions
@learning.voting
@click.option(
    "--database",
    type=click.Path(path_type=Path),
    default=DATABASE,
    show_default=True,
    metavar="FILE",
    help="Where decisions are kept.",
)
@click.option(
    "--reviewer", metavar="NAME", help="Saved with each decision. By default, your login."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option(
    "--export",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Instead of starting the page, write the labels; or to a .pubtator, the checked products.",
)
@options.rules
@options.reading
def review(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    model: str | None,
    vote: str,
    database: Path,
    reviewer: str | None,
    port: int,
    export: Path | None,
    rules: Path | None,
    language: str,
    **reading: Any,
) -> None:
    """Read the flagged reports in your browser, decide them, and improve the rules.

    The page is served to this machine alone. Phrases that you add go to the --rules folder. By
    default that is my-rules, which is read if it is there and made when it is first needed.

    \b
    Examples:
      caselark review 2021VAERSData.zip
      caselark review 2021VAERSData.zip --model builtin
      caselark review 2021VAERSData.zip --export labels.csv
      caselark review drug-reports.csv --export pairs.pubtator
    """
    from caselark.analysis.duplicates.fields import for_duplicates
    from caselark.cli.results import with_progress
    from caselark.engine.reading.language import in_language
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, read_reports
    from caselark.review.decisions import Decisions
    from caselark.review.desk import Desk
    from caselark.review.duplicates.suggestions import with_duplicates
    from caselark.review.reports import Reports
    from caselark.runs.tasks import Classify
    from caselark.workbench.folders import is_unused

    folder = rules or FOLDER
    _check_outside(inputs, database, "--database")
    _check_outside(inputs, folder, "--rules")
    if export and not database.exists():
        raise CaselarkError(f"{database}: no such database, so there is nothing to export")
    loaded = load_rules(None if rules is None and is_unused(folder) else folder, language)
    task = Classify.of(loaded, learning.if_given(definitions), model, vote)
    collect_as_usual()
    batches = read_reports(inputs, for_duplicates(task.reading(ReadOptions(**reading))))
    batches = with_progress(in_language(batches, loaded.lexicon))
    if export:
        reports, pairs = Reports(batches, loaded.language), None
    else:
        reports, pairs = with_duplicates(batches, loaded.language)
    with closing(reports), closing(Decisions(database)) as log:
        desk = Desk(task, reports, log, (reviewer or "").strip() or _login(), folder, pairs)
        if export:
            write = _export_pairs if export.suffix.lower() == ".pubtator" else _export
            write(desk, export, [*inputs, database, *filter(None, [model])])
        else:
            _serve(desk, inputs, port)


def _check_outside(inputs: tuple[str, ...], path: Path, option: str) -> None:
    """What is written into an input folder would be taken for a report the next time."""
    for name in inputs:
        if path.resolve().is_relative_to(Path(name).resolve()):
            raise CaselarkError(f"{path}: this is within the input {name}; give another {option}")


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise CaselarkError("this account has no name; give yours with --reviewer") from None


def _export(desk: "Desk", path: Path, inputs: list[str | Path]) -> None:
    from caselark.cli.results import counted
    from caselark.formats import open_output
    from caselark.review import export

    if desk.width > 1:
        raise CaselarkError("labels are of one definition; name it with -d")
    (definition,) = desk.task.definitions
    labels = export.labels(desk, definition)
    with open_output(path, inputs=inputs) as out:
        out.write(labels)
    cautions = export.cautions(desk, definition, export.strata(desk, definition))
    for line in f"{counted(len(labels), 'labelled case')} in {path}", *cautions:
        click.echo(line, err=True)


def _export_pairs(desk: "Desk", path: Path, inputs: list[str | Path]) -> None:
    from caselark.cli.results import counted
    from caselark.formats import atomic_file
    from caselark.formats.writers.pubtator import write_pubtator
    from caselark.review.products.export import documents

    with atomic_file(path, inputs=inputs) as file:
        write_pubtator(file, notes := documents(desk))
    click.echo(f"{counted(len(notes), 'checked case')} in {path}", err=True)


def _serve(desk: "Desk", inputs: tuple[str, ...], port: int) -> None:
    from caselark.cli.results import counted
    from caselark.review.queue import Filters, Queue
    from caselark.review.server import serve

    def announce(link: str) -> None:
        queue = Queue(desk, Filters())
        changed = queue.tally()["changed"]
        again = f" ({changed:,} changed since they were decided)" if changed else ""
        unassessable = desk.ranking.unassessable.reshape(-1, desk.width).any(axis=1).sum()
        click.echo(
            f"{counted(len(desk.reports), 'report')}: {len(queue.items):,} to decide{again},"
            f" {unassessable:,} not assessable\n"
            f"Decisions by {desk.reviewer} go to {desk.decisions.path}.\n"
            f"Your phrases {'are in' if desk.has_own_rules else 'will go to'} {desk.folder}.\n"
            "Open this link, and stop with Ctrl-C:",
            err=True,
        )
        click.echo(link)

    more = f" and {len(inputs) - 1} more" if len(inputs) > 1 else ""
    serve(desk, (Path(inputs[0]).name or inputs[0]) + more, port, announce)
