"""`caselark compare`."""

from pathlib import Path
from typing import Any

import click

from caselark.cli import learning, options


@click.command()
@options.inputs
@learning.labels
@learning.definition
@click.option(
    "--study",
    type=click.Choice(["botsis"], case_sensitive=False),
    help="Run a paper's whole grid: 13 classifiers on 2 representations, beside its rules.",
)
@click.option(
    "--test",
    "tests",
    multiple=True,
    type=click.Path(),
    help="Also score on these labelled reports, which nothing learns from; repeatable.",
)
@learning.recipe
@learning.figures
@learning.gains
@options.rules
@options.reading
def compare(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    study: str | None,
    tests: tuple[str, ...],
    rules: Path | None,
    language: str,
    **given: Any,
) -> None:
    """Compare the rules, learners and votes on labelled reports.

    Each combination of --classifier, --imbalance and --features is one learner.

    \b
    Examples:
      caselark compare labelled.csv --classifier me --classifier rf --imbalance smote
      caselark compare labelled.csv --study botsis --test later.csv -o study.html
    """
    from caselark.engine.rules import load_rules
    from caselark.learners import evaluation
    from caselark.learners.features.reports.labelled import read_labelled
    from caselark.learners.studies import botsis

    learning.check_study(study)
    loaded, recipe = load_rules(rules, language), learning.take_recipe("reports", given)
    names = learning.if_given(definitions) or (botsis.DEFINITION if study else definitions)
    with learning.figures_to("reports", given, *inputs, *tests) as write:
        with learning.fitting_progress() as progress:
            data, *others = (
                read_labelled(p, loaded, names, **given) for p in (inputs, *zip(tests))
            )
            if study:
                comparison = botsis.study(data, others, recipe.seed, progress)
            else:
                comparison = evaluation.compare(data, others, recipe, progress)
        write(comparison)
