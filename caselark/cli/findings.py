"""`caselark findings`."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from caselark.cli import options


@click.command()
@options.inputs
@click.option(
    "--spans",
    type=click.Path(path_type=Path),
    help="Judge these spans (columns id, start, end) instead of finding any.",
)
@options.output
@options.rules
@options.spreading
@options.reading
def findings(
    inputs: tuple[str, ...],
    spans: Path | None,
    output: Path | None,
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """List every mention of a finding, with its status and the cue behind it.

    \b
    Example:
      caselark findings reports.csv -o findings.csv
    """
    from caselark.cli.results import counted, results, with_progress
    from caselark.engine.reading.language import in_language
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, read_reports, read_table
    from caselark.runs.parallel.spread import spread
    from caselark.runs.spans import COLUMNS, span_statuses
    from caselark.runs.tasks import ListFindings

    if spans and scheduler:
        raise click.UsageError("--spans are judged on this machine; leave out --scheduler")
    loaded = load_rules(rules, language)
    batches = with_progress(
        in_language(read_reports(inputs, ReadOptions(**reading)), loaded.lexicon)
    )
    count = 0
    shown = ["id", "text", "concept", "status", "cue"]

    def judged() -> Generator[Any, None, None]:
        if spans:
            yield span_statuses(batches, read_table(spans, COLUMNS), str(spans), loaded)
        else:
            yield from spread(ListFindings(loaded), batches, jobs, scheduler)

    with (
        results(output, [*inputs, *filter(None, [spans])], shown) as write,
        closing(batches),
        closing(judged()) as tables,
    ):
        for table in tables:
            write(table)
            count += len(table)
    click.echo(counted(count, "span" if spans else "finding"), err=True)
