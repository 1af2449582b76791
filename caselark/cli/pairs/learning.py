"""`caselark pairs train`, `evaluate` and `compare`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import learning, options
from caselark.cli.pairs import shared

if TYPE_CHECKING:
    from caselark.learners.features.pairs.labelled import LabelledPairs

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_labelled = options.together(options.inputs, options.rules, shared.types, shared.encoding)
_figures = options.together(
    learning.figures,
    click.option(
        "--roc", type=click.Path(path_type=Path), help="Draw the ROC curves: .png, .svg or .pdf."
    ),
)
_recipe = options.together(
    learning.recipe,
    click.option("--embeddings", is_flag=True, help="Add features from a sentence encoder."),
    click.option(
        "--encoder",
        default=ENCODER,
        show_default=True,
        metavar="NAME|DIR",
        help="The encoder for --embeddings, which runs on this machine.",
    ),
)


def _read(
    paths: Sequence[str],
    rules: Any,
    language: str,
    embeddings: bool = False,
    encoder: str | None = None,
    **reading: Any,
) -> "LabelledPairs":
    from caselark.engine.rules import load_rules
    from caselark.learners.features.pairs.labelled import LabelledPairs

    notes = shared.Source.of(reading).labelled(paths)
    encoder = encoder if embeddings or (encoder and options.is_given("encoder")) else None
    return LabelledPairs.of(", ".join(paths), notes, load_rules(rules, language), encoder)


@click.command()
@learning.model_file
@_recipe
@_labelled
def train(**given: Any) -> None:
    """Learn from the reactions marked in brat folders or PubTator files.

    The feature sets are rules, layout, words, priors and embeddings. The threshold aims at F1
    unless --sensitivity is given.

    \b
    Example:
      caselark pairs train marked/ --language es -o pairs.model
    """
    learning.train("pairs", _read, **given)


@click.command()
@_figures
@shared.model
@_labelled
def evaluate(
    inputs: tuple[str, ...], model: str | None, vote: str, language: str, **given: Any
) -> None:
    """Measure the rules, and a model if one is given, against marked reactions.

    \b
    Example:
      caselark pairs evaluate test.pubtator --model pairs.model
    """
    from caselark.learners import evaluation
    from caselark.runs.pairs import Extract

    task = Extract.of(given.pop("rules"), shared.if_given(language), model, vote)
    with learning.figures_to("pairs", given, *inputs, model) as write:
        data = _read(inputs, task.rules, language, **given)
        write(evaluation.evaluate(data, task.model, task.vote))


@click.command()
@learning.tests
@click.option(
    "--study",
    type=click.Choice(["santiso"]),
    help="Run that study's forest and its 16 experiments, on its features.",
)
@_figures
@_recipe
@_labelled
def compare(tests: Sequence[str], **given: Any) -> None:
    """Train several learners, and give the figures of each and of each vote.

    They are measured on --test; or else out of fold, or in a study on a quarter held back.

    \b
    Examples:
      caselark pairs compare train/ --test dev/ --language es --study santiso
      caselark pairs compare train.pubtator --classifier rf --imbalance none --imbalance smote
    """
    learning.compare("pairs", _read, tests=[tests] if tests else [], **given)
