"""`train`, `evaluate` and `compare` for labelled reports that are already in Python."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from caselark.api.functions import Reports, RuleSource, frame, listed
from caselark.api.models import measured
from caselark.api.models.training import RecipeSource, one_definition, recipe_from, train_model
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions, as_batches
from caselark.formats.tables.labels import read_labels, read_weights
from caselark.learners.labelled import Labelled
from caselark.learners.model import Model, ModelSource
from caselark.runs.tasks import Classify

#: The name of one of the reports' columns, or a value for each report.
Values: TypeAlias = str | Iterable[Any]
Names: TypeAlias = str | Iterable[str]
_ORIGIN = "the reports"


def train(
    reports: Reports,
    labels: Values = "label",
    definition: str = "anaphylaxis",
    *,
    weights: Values | None = None,
    recipe: RecipeSource = None,
    classifier: Names = (),
    imbalance: Names = (),
    features: Names = (),
    sensitivity: float | None = None,
    folds: int | None = None,
    seed: int | None = None,
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
) -> Model:
    """A model for `classify(..., model=)`, as `caselark train` gives. Keep it with `save`."""
    loaded, names = load_rules(rules, language), map(listed, (classifier, imbalance, features))
    chosen = recipe_from(recipe, *names, sensitivity=sensitivity, folds=folds, seed=seed)
    data = _labelled(reports, labels, weights, text_column, id_column)
    return train_model(data, loaded, one_definition(loaded, definition), chosen).model


def evaluate(
    reports: Reports,
    labels: Values = "label",
    definition: str | None = None,
    *,
    weights: Values | None = None,
    model: ModelSource | None = None,
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
) -> pd.DataFrame:
    """A row of figures for the rules, and with a model for each learner and each vote."""
    task = Classify.of(load_rules(rules, language), definition, model)
    data = _labelled(reports, labels, weights, text_column, id_column)
    return frame([measured.evaluate(data, task).table()])


def compare(
    reports: Reports,
    labels: Values = "label",
    definition: str = "anaphylaxis",
    *,
    weights: Values | None = None,
    recipe: RecipeSource = None,
    classifier: Names = (),
    imbalance: Names = (),
    features: Names = (),
    sensitivity: float | None = None,
    folds: int | None = None,
    seed: int | None = None,
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
) -> pd.DataFrame:
    """A row of out-of-fold figures for the rules, each learner and each vote."""
    loaded, names = load_rules(rules, language), map(listed, (classifier, imbalance, features))
    chosen = recipe_from(recipe, *names, sensitivity=sensitivity, folds=folds, seed=seed)
    data = _labelled(reports, labels, weights, text_column, id_column)
    name = one_definition(loaded, definition)
    return frame([measured.compare(data, [], loaded, name, chosen).table()])


def _labelled(
    reports: Reports,
    labels: Values,
    weights: Values | None,
    text_column: str | None,
    id_column: str | None,
) -> Labelled:
    columns = [values for values in (labels, weights) if isinstance(values, str)]
    batches = list(as_batches(reports, ReadOptions(text_column, id_column, keep=columns)))
    size = sum(map(len, batches))

    def source(values: Values, name: str) -> tuple[list[Batch], str]:
        if isinstance(values, str):
            return batches, values
        table = pd.DataFrame({"text": "", name: list(values)})
        if len(table) != size:
            raise CaselarkError(f"there are {size:,} reports and {len(table):,} {name}")
        return list(as_batches(table, ReadOptions(keep=[name]))), name

    parts, column = source(labels, "labels")
    cases = np.concatenate([read_labels(part, column) for part in parts]) > 0
    parts, column = source(np.ones(size) if weights is None else weights, "weights")
    return Labelled(
        _ORIGIN, batches, cases, np.concatenate([read_weights(p, column) for p in parts])
    )
