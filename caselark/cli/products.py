"""`caselark products`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from caselark.cli import options
from caselark.cli.pairs import shared

_SHOWN = ("id", "text", "role", "rule_role", "indication", "dose", "dechallenge", "rechallenge")


@click.command()
@options.inputs
@options.output
@click.option(
    "--model",
    metavar="builtin",
    help="Let the built-in model of English find more names, and vote on the suspects.",
)
@shared.vote
@options.rules
@options.spreading
@options.reading
def products(
    inputs: tuple[str, ...],
    output: Path | None,
    model: str | None,
    vote: str,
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
    from caselark.formats import ReadOptions, read_reports
    from caselark.runs.parallel.spread import spread
    from caselark.runs.products import ListProducts

    task = ListProducts.of(rules, language, model, vote)
    batches = with_progress(
        in_language(read_reports(inputs, ReadOptions(**reading)), task.rules.lexicon)
    )
    count = suspects = cleared = 0
    with (
        results(output, inputs, _SHOWN) as write,
        closing(batches),
        closing(spread(task, batches, jobs, scheduler)) as tables,
    ):
        for table in tables:
            write(table)
            count += len(table)
            suspects += table["role"].to_pylist().count("suspect")
            if model:
                roles = zip(table["rule_role"].to_pylist(), table["role"].to_pylist(), strict=True)
                cleared += sum(by_rules == "suspect" != voted for by_rules, voted in roles)
    click.echo(f"{counted(count, 'product')}, {suspects:,} suspect", err=True)
    if cleared:
        click.echo(
            f"The vote cleared {cleared:,} of the rules' suspects: those rows have rule_role"
            " suspect and disagree 1. --vote or keeps them.",
            err=True,
        )
