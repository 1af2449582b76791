"""`caselark series`."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from caselark.cli import analysis, learning, options

_SHOWN = ("id", "age", "sex", "product", "onset_days", "level", "outcome", "duplicate_of")


@click.command()
@options.inputs
@click.option(
    "-d",
    "--definition",
    "definitions",
    multiple=True,
    default=["anaphylaxis"],
    metavar="NAME",
    help="The case definition.  [default: anaphylaxis]",
)
@click.option(
    "--product", metavar="NAME", help="Only the cases after this, such as RV or Shingrix."
)
@click.option("--product-column", metavar="COLUMN", help="By default, the input's products.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Write here: .html or .xlsx. Other formats, and standard output, get the listing alone.",
)
@analysis.choosing
@click.option(
    "--duplicates",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Mark the flagged pairs of this output of `caselark duplicates`, and look for no others.",
)
@learning.voting
@options.rules
@options.spreading
@options.reading
def series(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    product: str | None,
    product_column: str | None,
    output: Path | None,
    since: str | None,
    until: str | None,
    level: int | None,
    decisions: Path | None,
    confirmed_only: bool,
    duplicates: Path | None,
    model: str | None,
    vote: str,
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """Describe and list the cases of a definition: in whom, how soon and with what outcome.

    \b
    Examples:
      caselark series 1999VAERSData.zip -d intussusception --product RV -o series.html
      caselark series 2021VAERSData.zip --decisions caselark-review.db -o series.xlsx
    """
    from caselark.analysis.given import read_pairs
    from caselark.analysis.selection import Period
    from caselark.analysis.series.result import Scope, find_series
    from caselark.cli.results import results, with_progress
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, read_reports
    from caselark.render.analysis import document, is_document
    from caselark.runs.run import Run
    from caselark.runs.tasks import Classify

    decided = analysis.read_decisions(decisions, inputs, reading)
    scope = Scope(
        product,
        product_column,
        replace(decided, level=level, confirmed_only=confirmed_only),
        Period.between(since, until),
        read_pairs(duplicates) if duplicates else None,
    )
    task = Classify.of(load_rules(rules, language), learning.if_given(definitions), model, vote)
    run = Run(task, None, jobs, scheduler)
    reports = read_reports(inputs, scope.reading(task.reading(ReadOptions(**reading))))
    others = [name for name in (decisions, duplicates, model) if name]
    with ExitStack() as stack:
        batches = stack.enter_context(closing(with_progress(reports)))
        if output and is_document("series", output):
            save = stack.enter_context(document("series", output, inputs, others))
            save(found := find_series(batches, scope, run))
        else:
            write = stack.enter_context(results(output, [*inputs, *others], _SHOWN))
            write((found := find_series(batches, scope, run)).table)
    analysis.say([found.headline, *found.notes()])
