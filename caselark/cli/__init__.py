"""The command line: options in, one call, results out.

Command modules import the engine inside their functions, so that `--help` stays instant.
"""

import io
import sys
from typing import Any

import click

from caselark import __version__
from caselark.cli import (
    classify,
    duplicates,
    explain,
    findings,
    models,
    pairs,
    products,
    review,
    rules,
    series,
    signals,
)
from caselark.cli.stopping import failing_clearly, stopping_cleanly
from caselark.startup import start_lightly


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        with failing_clearly():
            return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal can show ✓ or ü
            sys.stdout.reconfigure(errors="replace")
        with stopping_cleanly():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="caselark")
def main() -> None:
    """Find the safety reports that meet a case definition, and show why.

    caselark sorts reports for review. It neither diagnoses nor shows cause.

    \b
    Example:
      caselark classify 2021VAERSData.zip -o results.csv
    """


for command in (
    classify.classify,
    findings.findings,
    explain.explain,
    review.review,
    rules.rules,
    products.products,
    pairs.pairs,
    signals.signals,
    series.series,
    duplicates.duplicates,
):
    main.add_command(command)
for command in (models.train, models.evaluate, models.compare):
    main.add_command(command)


def run() -> None:
    """`main`, in a process that does nothing else."""
    if len(sys.argv) > 2 and not {"-h", "--help"} & {*sys.argv}:
        start_lightly()
    main(prog_name="caselark")
