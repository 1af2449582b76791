"""`caselark products`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from caselark.cli import options

_SHOWN = ("id", "text", "role", "indication", "dose", "dechallenge", "rechallenge")


@click.command()
@options.inputs
@options.output
@options.rules
@options.spreading
@options.reading
def products(
    inputs: tuple[str, ...],
    output: Path | None,
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """List each report's products: their roles, and what stopping and restarting them did.

    It reports what the text says, and gives no verdict on cause.

    \b
    Example:
      caselark products reports.csv -o products.csv
    """
    from caselark.cli.results import counted, results, with_progress
    from caselark.engine.reading.language import in_language
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, read_reports
    from caselark.runs.parallel.spread import spread
    from caselark.runs.products import ListProducts

    task = ListProducts(load_rules(rules, language))
    batches = with_progress(
        in_language(read_reports(inputs, ReadOptions(**reading)), task.rules.lexicon)
    )
    count = suspects = 0
    with (
        results(output, inputs, _SHOWN) as write,
        closing(batches),
        closing(spread(task, batches, jobs, scheduler)) as tables,
    ):
        for table in tables:
            write(table)
            count += len(table)
            suspects += table["role"].to_pylist().count("suspect")
    click.echo(f"{counted(count, 'product')}, {suspects:,} suspect", err=True)
