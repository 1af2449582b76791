"""`caselark classify`."""

from contextlib import closing
from functools import partial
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
    help="Mark each row as new, changed or seen since this earlier output, and add the flagged "
    "ones that have gone.",
)
@click.option("--changes-only", is_flag=True, help="Leave out the rows that --previous has seen.")
@options.since
@options.names("--keep", "COLUMNS", "Carry these input columns through, such as SEX,VAX_TYPE.")
@click.option("--flagged-only", is_flag=True, help="Leave out the rows that are not flagged.")
@click.option(
    "--sort",
    type=click.Choice(["input", "score"]),
    default="input",
    help="Keep the input's order, as by default, or put the highest score first.",
)
@click.option("--summary", is_flag=True, help="Give counts by definition and level, not rows.")
@options.names(
    "--by",
    "COLUMNS",
    "Give the summary by columns of the input or the result, by age_band, or by the year or "
    "month of receipt.",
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
    changes_only: bool,
    since: str | None,
    keep: tuple[str, ...],
    flagged_only: bool,
    sort: Literal["input", "score"],
    summary: bool,
    by: tuple[str, ...],
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """Flag the reports that meet a case definition, with level and evidence.

    \b
    Examples:
      caselark classify 2021VAERSData.zip -o results.csv
      caselark classify 2021VAERSData.zip -o report.html
      caselark classify 2021VAERSData.zip --model builtin --sort score -o results.csv
      caselark classify 2021VAERSData.zip --previous results.csv --changes-only -o new.xlsx
      caselark classify 2021VAERSData.zip -d all --summary --by VAX_TYPE
    """
    from caselark.analysis.grouping import Grouping
    from caselark.analysis.summary import summary_of
    from caselark.cli.results import results, with_progress
    from caselark.engine.rules import load_rules
    from caselark.errors import CaselarkError
    from caselark.formats import ReadOptions, read_reports
    from caselark.render.evidence import with_labels
    from caselark.runs.previous import CHANGE, Previous
    from caselark.runs.run import Run, as_date
    from caselark.runs.tasks import Classify

    summary = summary or bool(by)
    if summary and (keep or flagged_only or sort != "input"):
        raise CaselarkError("a summary has no rows of reports for --keep, --flagged-only or --sort")
    names = learning.if_given(definitions)
    task = Classify.of(load_rules(rules, language), names, model, vote, keep)
    last = Previous.read(previous) if previous else None
    run = Run(task, as_date(since), jobs, scheduler, previous=last, changes_only=changes_only)
    grouping = Grouping.of(by, run)
    reports = read_reports(
        inputs, grouping.reading(task.reading(ReadOptions(**reading, keep=keep)))
    )
    if output and output.suffix.lower() in (".html", ".htm"):
        if summary or previous or keep:
            raise CaselarkError("an HTML report has no place for --summary, --previous or --keep")
        from caselark.render.html.report import write_report

        with closing(run.with_reports(with_progress(reports))) as judged:
            write_report(output, task, judged, inputs, model, flagged_only)
        click.echo(_closing_line(run), err=True)
        return
    chosen = task.rules.select(task.definitions)
    shown = ["id", *["definition"] * (len(task.definitions) > 1), "flagged"]
    shown += [
        *["score"] * (sort == "score" or bool(model)),
        "disagree",
        "level",
        *["grades"] * any(one.grades or one.quantities.scores for one in chosen),
        "assessable",
        "unread",
        CHANGE,
        "evidence",
        *keep,
    ]
    sources = [*inputs, *filter(None, [previous, model])]
    with (
        results(output, sources)
        if summary
        else results(output, sources, shown, partial(with_labels, definitions=chosen)) as write,
        closing(with_progress(reports)) as batches,
    ):
        if summary:
            write(summary_of(run, batches, grouping))
        else:
            with closing(run.rows(batches, flagged_only, sort)) as tables:
                for table in tables:
                    write(table)
    click.echo(_closing_line(run), err=True)


def _closing_line(run: "Run") -> str:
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
    if run.previous:
        notes.append(f"{tally.new:,} new, {tally.changed:,} changed")
    if notes:
        flagged += f" ({'; '.join(notes)})"
    line = f"{read}: {flagged}, {tally.not_assessable:,} not assessable"
    if run.since:
        line += f"; {tally.too_early:,} received before {run.since} left out"
    if tally.undated:
        line += f", {tally.undated:,} with no date kept"
    if tally.gone:
        line += f"; {counted(tally.gone, 'earlier report')} gone: {tally.gone_flagged:,} flagged"
    if tally.gone_serious:
        line += f" ({tally.gone_serious:,} serious)"
    return line
