"""`train`, `evaluate` and `compare` for labelled reports that are in Python, and `train_pairs`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from caselark.api.functions import Reports, RuleSource, frame, listed
from caselark.engine.rules import load_rules
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Types
from caselark.formats.corpora.notes import read_labelled
from caselark.learners import evaluation, training
from caselark.learners.features.pairs.labelled import LabelledPairs
from caselark.learners.features.reports.labelled import Values, in_memory
from caselark.learners.model import Model, ModelSource
from caselark.learners.recipes import RecipeSource, recipe_for
from caselark.runs.tasks import Classify

Names: TypeAlias = str | Iterable[str]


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
    chosen = recipe_for("reports", recipe, *names, sensitivity=sensitivity, folds=folds, seed=seed)
    data = in_memory(reports, loaded, definition, labels, weights, text_column, id_column)
    return training.train(data, chosen).model


def train_pairs(
    *paths: str | PathLike[str],
    recipe: RecipeSource = None,
    embeddings: str | None = None,
    rules: RuleSource = None,
    language: str = "en",
) -> Model:
    """A model from brat folders or PubTator files, for `pairs(..., model=...)` or `.save(path)`."""
    notes = read_labelled(list(map(Path, paths)), ReadOptions(), Types())
    data = LabelledPairs.of("the notes", notes, load_rules(rules, language), embeddings)
    return training.train(data, recipe_for("pairs", recipe)).model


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
    data = in_memory(reports, task.rules, task.definitions, labels, weights, text_column, id_column)
    return frame([evaluation.evaluate(data, task.model, task.vote).table()])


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
    chosen = recipe_for("reports", recipe, *names, sensitivity=sensitivity, folds=folds, seed=seed)
    data = in_memory(reports, loaded, definition, labels, weights, text_column, id_column)
    return frame([evaluation.compare(data, [], chosen).table()])
