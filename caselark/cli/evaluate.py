"""`caselark evaluate`."""

from pathlib import Path
from typing import Any

import click

from caselark.cli import learning, options


@click.command()
@options.inputs
@learning.labels
@learning.definition
@learning.voting
@learning.figures
@options.rules
@options.reading
def evaluate(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    model: str | None,
    vote: str,
    outputs: tuple[Path, ...],
    missed: Path | None,
    gains: Path | None,
    rules: Path | None,
    language: str,
    **reading: Any,
) -> None:
    """Measure the rules, and a model if you give one, on labelled reports.

    \b
    Example:
      caselark evaluate labelled.csv --label-column label --model builtin -o report.html
    """
    from caselark.api.models import measured
    from caselark.engine.rules import load_rules
    from caselark.learners.labelled import read_labelled
    from caselark.runs.tasks import Classify

    task = Classify.of(load_rules(rules, language), learning.if_given(definitions), model, vote)
    with learning.figures_to(outputs, missed, gains, [*inputs, *filter(None, [model])]) as write:
        write(measured.evaluate(read_labelled(inputs, **reading), task))
