"""`caselark duplicates`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from caselark.cli import options


@click.command()
@options.inputs
@options.output
@click.option("--flagged-only", is_flag=True, help="Leave out the pairs that are only possible.")
@options.reading
def duplicates(
    inputs: tuple[str, ...], output: Path | None, flagged_only: bool, **reading: Any
) -> None:
    """Find the same patient under different ids, and show why. Nothing is dropped.

    \b
    Example:
      caselark duplicates 2021VAERSData.zip -o pairs.csv
    """
    from caselark.analysis.duplicates.fields import for_duplicates
    from caselark.analysis.duplicates.linking import find_duplicates
    from caselark.cli.results import counted, results, with_progress
    from caselark.formats import ReadOptions, read_reports

    reports = read_reports(inputs, for_duplicates(ReadOptions(**reading)))
    with results(output, inputs) as write, closing(with_progress(reports)) as batches:
        pairs = find_duplicates(batches)
        for table in pairs.tables(flagged_only):
            write(table)
    flagged = int(pairs.flagged.sum())
    click.echo(
        f"{counted(len(pairs.ids), 'report')}: {counted(flagged, 'pair')} flagged as probable "
        f"duplicates, and {len(pairs.score) - flagged:,} more possible",
        err=True,
    )
