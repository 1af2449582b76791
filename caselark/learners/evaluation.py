"""Measure the rules, a model or a recipe's learners on labelled reports or pairs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from caselark.learners import fitting
from caselark.learners.comparison import RULES, Comparison, Result
from caselark.learners.features import Labelled
from caselark.learners.metrics import Ranking
from caselark.learners.model import Model, fingerprint
from caselark.learners.recipes import Recipe
from caselark.learners.training import train
from caselark.learners.voting import Say, vote_title

L = TypeVar("L", bound=Labelled)


def evaluate(data: Labelled, model: Model | None, vote: str) -> Comparison:
    """The rules, and a model if there is one, on rows that they did not learn from."""
    notes, main = [str(data), f"Rules {data.rules.version}."], [RULES]
    gains, results = data.gains(), _baselines(data)
    if model:
        size = model.training.get(data.KIND)
        notes.append(
            f"Model {model.version}{f', trained on {size:,} {data.KIND}' if size else ''}."
        )
        if fingerprint(data) == model.training.get("data"):
            notes.append(
                f"These are the {data.KIND} that it learned from, so its figures are too good."
            )
        scored = _scored(model, data)
        if data.KIND == "pairs":  # their table has one row for the model
            scored = [replace(r, system="model") for r in scored if r.system == vote_title(vote)]
        results += scored
        main += [vote_title(vote), "model"]
    title = f"Evaluation of {data.definition or data.KIND}"
    return Comparison(title, notes, results, gains, main=main)


def compare(
    data: Labelled,
    tests: Sequence[Labelled],
    recipe: Recipe,
    progress: fitting.Progress | None = None,
) -> Comparison:
    """A recipe's learners and votes: out of fold on `data`, then trained on it for `tests`."""
    trained = train(data, recipe, progress)
    results = list(trained.results)
    fold = fitting.folds(trained.examples.y, data.groups, recipe.folds, recipe.seed)
    held = (np.flatnonzero(fold == number) for number in range(recipe.folds))
    blocks = [{result.system: result.figures_in(rows) for result in results} for rows in held]
    for test in named_apart(tests, data):
        by_model = _scored(trained.model, test)
        scored = _baselines(test) + by_model
        blocks.append({result.system: result.figures for result in scored})
        results += scored
    across = f"{recipe.folds} folds" + f" and {len(tests)} more data set(s)" * bool(tests)
    notes = [
        str(data),
        f"Each was scored while held out, in {recipe.folds} folds; thresholds come from the "
        f"same scores. Rules {data.rules.version}, seed {recipe.seed}.",
        *map(str, tests),
    ]
    title = f"Comparison for {data.definition or data.KIND}"
    return Comparison(title, notes, results, data.gains(), Ranking.of(blocks, across))


def named_apart(tests: Sequence[L], data: L) -> list[L]:
    """Tables go by name, so a name that is taken gets a number."""
    names = [data.name, *(test.name for test in tests)]
    return [
        replace(test, name=f"{test.name} ({at})") if test.name in names[:at] else test
        for at, test in enumerate(tests, 1)
    ]


def _baselines(data: Labelled) -> list[Result]:
    return [Result.of(data, *system) for system in data.baselines().items()]


def _scored(model: Model, data: Labelled) -> list[Result]:
    """Each learner and vote of a model, on the rows of the data."""
    said: dict[str, list[Say]] = {}
    for batch in data.judged():
        seen = model.see(batch, data.rules)
        for system, say in model.committee.systems(model.committee.odds(seen.X), seen.rule_flags):
            said.setdefault(system, []).append(seen.for_batch(say))
    return [Result.of(data, system, Say.joined(parts)) for system, parts in said.items()]
