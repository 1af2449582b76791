"""`caselark signals`."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from caselark.cli import analysis, learning, options

_SHOWN = ("product", "event", "cases", "expected", "prr", "ic_low", "ebgm", "signal")


@click.command()
@options.inputs
@options.definitions
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Write here: .html for plots and cases, or .csv, .tsv, .jsonl, .parquet or .xlsx.",
)
@click.option(
    "--events",
    type=click.Choice(["definitions", "terms"]),
    help="Count the cases of definitions, as by default, or the input's coded terms.",
)
@click.option("--product", metavar="COLUMN", help="By default, VAX_TYPE or the suspect products.")
@click.option(
    "--event-column", metavar="COLUMN", help="Of terms. By default, coded_terms or event."
)
@options.names(
    "--stratify", "NAMES", "Any of age,sex,year, or none. By default, all that the input has."
)
@click.option(
    "--count",
    type=click.Choice(["cases", "reports"]),
    default="cases",
    help="A report and its follow-ups count once, as by default, or each does.",
)
@click.option(
    "--rule",
    type=click.Choice(["ic", "prr", "ror", "ebgm"], case_sensitive=False),
    default="ic",
    help="The measure that sets `signal`. By default, ic.",
)
@analysis.choosing
@click.option("--merge-duplicates", is_flag=True, help="Count probable duplicates as one case.")
@click.option(
    "--duplicates",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Merge the flagged pairs of this output of `caselark duplicates` instead.",
)
@click.option("--ids", is_flag=True, help="Add a column with the ids that each signal counts.")
@learning.voting
@options.rules
@options.spreading
@options.reading
def signals(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    output: Path | None,
    events: str | None,
    product: str | None,
    event_column: str | None,
    stratify: tuple[str, ...],
    count: str,
    rule: str,
    since: str | None,
    until: str | None,
    level: int | None,
    decisions: Path | None,
    confirmed_only: bool,
    merge_duplicates: bool,
    duplicates: Path | None,
    ids: bool,
    model: str | None,
    vote: str,
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """Find the events that are reported disproportionately with a product.

    A row for each product and event, with PRR, ROR, IC and EBGM. Counts of reports are not rates,
    and do not show cause.

    \b
    Examples:
      caselark signals 1999VAERSData.zip -d all -o signals.html
      caselark signals 1999VAERSData.zip -d intussusception --level 3 --until 1999-06-30
      caselark signals 1999VAERSData.zip --events terms -o terms.csv
      caselark signals ids-products-events.csv
    """
    from caselark.analysis.given import read_pairs
    from caselark.analysis.selection import Period
    from caselark.analysis.signals.finding import find_signals
    from caselark.analysis.signals.question import Question
    from caselark.cli.results import results, with_progress
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, read_reports
    from caselark.render.analysis import document, is_document
    from caselark.runs.run import Run
    from caselark.runs.tasks import Classify

    decided = analysis.read_decisions(decisions, inputs, reading)
    names = learning.if_given(definitions)
    question = Question(
        events=events or ("definitions" if names or model else None),
        product=product,
        event_column=event_column,
        stratify=stratify or None,
        count=count,
        rule=rule,
        selection=replace(decided, level=level, confirmed_only=confirmed_only),
        period=Period.between(since, until),
        duplicates=read_pairs(duplicates) if duplicates else merge_duplicates,
    )
    question.check_named(names or model)
    run = Run(Classify.of(load_rules(rules, language), names, model, vote), None, jobs, scheduler)
    reports = read_reports(inputs, question.reading(run.task.reading(ReadOptions(**reading))))
    others = [name for name in (decisions, duplicates, model) if name]
    with ExitStack() as stack:
        batches = stack.enter_context(closing(with_progress(reports)))
        if output and is_document("signals", output):
            save = stack.enter_context(document("signals", output, inputs, others))
            save(found := find_signals(batches, question, run))
        else:
            write = stack.enter_context(results(output, [*inputs, *others], _SHOWN))
            found = find_signals(batches, question, run)
            write(found.with_ids() if ids else found.table)
    analysis.say([found.headline, *found.notes()])
