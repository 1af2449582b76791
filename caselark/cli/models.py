"""`caselark train`, `evaluate` and `compare`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import learning, options

if TYPE_CHECKING:
    from caselark.learners.features import Labelled

#: Gives what `_read` takes.
_labelled = options.together(
    options.inputs,
    click.option(
        "--label-column",
        metavar="NAME",
        help="Holds 1/0, yes/no, true/false or pos/neg. By default, label; or folders pos and neg.",
    ),
    click.option(
        "--weight-column", metavar="NAME", help="How many reports each stands for in a sample."
    ),
    click.option(
        "-d",
        "--definition",
        "definitions",
        multiple=True,
        metavar="NAME",
        help="The case definition that the labels are of.  [default: anaphylaxis]",
    ),
    options.rules,
    options.reading,
)
_gains = click.option(
    "--gains",
    type=click.Path(path_type=Path),
    help="Write each lemma's and pattern's information gain here.",
)


def _read(
    paths: Sequence[str], rules: Any, language: str, definitions: Sequence[str], **reading: Any
) -> "Labelled":
    from caselark.engine.rules import load_rules
    from caselark.learners.features.reports.labelled import read_labelled

    return read_labelled(
        paths, load_rules(rules, language), definitions or "anaphylaxis", **reading
    )


@click.command()
@learning.model_file
@learning.recipe
@_labelled
def train(**given: Any) -> None:
    """Train a model on labelled reports, to vote beside the rules.

    Each combination of --classifier, --imbalance and --features is one learner.

    \b
    Examples:
      caselark train labelled.csv --label-column label -o anaphylaxis.model
      caselark train labelled.csv --classifier rf --imbalance resample,metacost -o rf.model
    """
    learning.train("reports", _read, **given)


@click.command()
@learning.voting
@learning.figures
@_gains
@_labelled
def evaluate(
    inputs: Sequence[str], definitions: Sequence[str], model: str | None, vote: str, **given: Any
) -> None:
    """Measure the rules, and a model if you give one, on labelled reports.

    \b
    Example:
      caselark evaluate labelled.csv --label-column label --model builtin -o report.html
    """
    from caselark.engine.rules import load_rules
    from caselark.learners import evaluation
    from caselark.runs.tasks import Classify

    rules = load_rules(given["rules"], given["language"])
    task = Classify.of(rules, definitions or None, model, vote)
    with learning.figures_to("reports", given, *inputs, model) as write:
        data = _read(inputs, definitions=task.definitions, **given)
        write(evaluation.evaluate(data, task.model, task.vote))


@click.command()
@click.option(
    "--study",
    type=click.Choice(["botsis"], case_sensitive=False),
    help="Run a paper's whole grid: 13 classifiers on 2 representations, beside its rules.",
)
@learning.tests
@learning.recipe
@learning.figures
@_gains
@_labelled
def compare(tests: Sequence[str], **given: Any) -> None:
    """Compare the rules, learners and votes on labelled reports.

    Each combination of --classifier, --imbalance and --features is one learner.

    \b
    Examples:
      caselark compare labelled.csv --classifier me --classifier rf --imbalance smote
      caselark compare labelled.csv --study botsis --test later.csv -o study.html
    """
    if given["study"] and not given["definitions"]:
        given["definitions"] = "anaphylaxis-botsis"
    learning.compare("reports", _read, tests=[[path] for path in tests], **given)
