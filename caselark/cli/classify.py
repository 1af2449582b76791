"""`caselark classify`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from caselark.cli import learning, options

if TYPE_CHECKING:
    from caselark.runs.run import Run


@click.command()
@options.inputs
@options.definitions
@options.output
@learning.voting
@click.option(
    "--previous",
    type=click.Path(path_type=Path),
    metavar="LAST_OUTPUT",
    help="Mark each row as new, changed or seen since this earlier output.",
)
@click.option("--since", metavar="YYYY-MM-DD", help="Leave out reports received before this day.")
@click.option(
    "--keep", multiple=True, metavar="COLUMN", help="Carry this input column through; repeatable."
)
@click.option("--flagged-only", is_flag=True, help="Leave out the rows that are not flagged.")
@click.option(
    "--sort",
    type=click.Choice(["input", "score"]),
    default="input",
    help="Keep the input's order, as by default, or put the highest score first.",
)
@click.option("--summary", is_flag=True, help="Give counts by definition and level, not rows.")
@click.option(
    "--by",
    multiple=True,
    metavar="COLUMN",
    help="Give the summary by this input column, 'year' (of receipt) or 'serious'; repeatable.",
)
@options.rules
@options.spreading
@options.reading
def classify(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    output: Path | None,
    model: str | None,
    vote: str,
    previous: Path | None,
    since: str | None,
    keep: tuple[str, ...],
    flagged_only: bool,
    sort: Literal["input", "score"],
    summary: bool,
    by: tuple[str, ...],
    rules: Path | None,
    language: str,
    jobs: int,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """Flag the reports that meet a case definition, with level and evidence.

    \b
    Examples:
      caselark classify 2021VAERSData.zip -o results.csv
      caselark classify 2021VAERSData.zip -o report.html
      caselark classify 2021VAERSData.zip --model builtin --sort score -o results.csv
      caselark classify 2021VAERSData.zip --previous results.csv -o new.xlsx
      caselark classify 2021VAERSData.zip -d all --summary --by VAX_TYPE
    """
    from caselark.cli.results import results, with_progress
    from caselark.engine.rules import load_rules
    from caselark.errors import CaselarkError
    from caselark.formats import ReadOptions, read_reports
    from caselark.runs.previous import CHANGE, Previous
    from caselark.runs.run import Run, as_date
    from caselark.runs.summary import Grouping
    from caselark.runs.tasks import Classify

    summary = summary or bool(by)
    if summary and (previous or keep or flagged_only or sort != "input"):
        raise CaselarkError(
            "a summary has no rows of reports for --previous, --keep, --flagged-only or --sort"
        )
    names = learning.if_given(definitions)
    task = Classify.of(load_rules(rules, language), names, model, vote, keep)
    run = Run(task, as_date(since), jobs, scheduler)
    grouping = Grouping(tuple(dict.fromkeys(by)))
    reports = read_reports(inputs, grouping.reading(ReadOptions(**reading, keep=keep)))
    if output and output.suffix.lower() in (".html", ".htm"):
        if summary or previous or keep:
            raise CaselarkError("an HTML report has no place for --summary, --previous or --keep")
        from caselark.render.html.report import write_report

        with closing(run.with_reports(with_progress(reports))) as judged:
            write_report(output, task, judged, inputs, model, flagged_only)
        click.echo(_closing_line(run, compared=False), err=True)
        return
    shown = ["id", *["definition"] * (len(task.definitions) > 1), "flagged"]
    shown += [
        *["score"] * (sort == "score" or bool(model)),
        "disagree",
        "level",
        "assessable",
        CHANGE,
        "evidence",
        *keep,
    ]
    with (
        results(
            output, [*inputs, *filter(None, [previous, model])], None if summary else shown
        ) as write,
        closing(with_progress(reports)) as batches,
    ):
        if summary:
            write(run.summary(batches, grouping))
        else:
            last = Previous.read(previous) if previous else None
            with closing(run.rows(batches, last, flagged_only, sort)) as tables:
                for table in tables:
                    write(table)
    click.echo(_closing_line(run, compared=bool(previous)), err=True)


def _closing_line(run: "Run", compared: bool) -> str:
    """Such as "120 reports of 117 cases: 9 flagged (8 cases), 2 not assessable"."""
    from caselark.cli.results import counted

    tally = run.tally
    read, flagged = counted(len(tally.reports), "report"), f"{len(tally.flagged):,} flagged"
    if len(run.task.definitions) > 1:
        flagged += f" by any of {len(run.task.definitions)} definitions"
    notes = []
    if (cases := tally.reports.count_distinct()) < len(tally.reports):
        read += f" of {counted(cases, 'case')}"
        notes.append(counted(tally.flagged.count_distinct(), "case"))
    if compared:
        notes.append(f"{tally.new:,} new, {tally.changed:,} changed")
    if notes:
        flagged += f" ({'; '.join(notes)})"
    line = f"{read}: {flagged}, {tally.not_assessable:,} not assessable"
    if run.since:
        line += f"; {tally.too_early:,} received before {run.since} left out"
    if tally.undated:
        line += f", {tally.undated:,} with no date kept"
    return line
