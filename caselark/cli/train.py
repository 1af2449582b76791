"""`caselark train`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from caselark.cli import learning, options


@click.command()
@options.inputs
@learning.labels
@learning.definition
@learning.model_file
@learning.recipe
@options.rules
@options.reading
def train(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    output: Path,
    rules: Path | None,
    language: str,
    **given: Any,
) -> None:
    """Train a model on labelled reports, to vote beside the rules.

    Each combination of --classifier, --imbalance and --features is one learner.

    \b
    Examples:
      caselark train labelled.csv --label-column label -o anaphylaxis.model
      caselark train labelled.csv --classifier rf --imbalance resample,metacost -o rf.model
    """
    from caselark.engine.rules import load_rules
    from caselark.learners.features.reports.labelled import read_labelled

    loaded, read = load_rules(rules, language), [*inputs, given["recipe"]]
    recipe = learning.take_recipe("reports", given)
    data = partial(read_labelled, inputs, loaded, definitions, **given)
    learning.write_model(output, read, data, recipe)
