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
@learning.gains
@options.rules
@options.reading
def evaluate(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    model: str | None,
    vote: str,
    rules: Path | None,
    language: str,
    **given: Any,
) -> None:
    """Measure the rules, and a model if you give one, on labelled reports.

    \b
    Example:
      caselark evaluate labelled.csv --label-column label --model builtin -o report.html
    """
    from caselark.engine.rules import load_rules
    from caselark.learners import evaluation
    from caselark.learners.features.reports.labelled import read_labelled
    from caselark.runs.tasks import Classify

    task = Classify.of(load_rules(rules, language), learning.if_given(definitions), model, vote)
    with learning.figures_to("reports", given, *inputs, model) as write:
        data = read_labelled(inputs, task.rules, task.definitions, **given)
        write(evaluation.evaluate(data, task.model, task.vote))
