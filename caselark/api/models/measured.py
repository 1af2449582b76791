"""Measure the rules, a model, a recipe's learners or a published study on labelled reports."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from caselark.api.models.training import Reading, fingerprint, one_definition, train_model
from caselark.engine.rules import Rules
from caselark.learners import fitting
from caselark.learners.comparison import (
    RULES,
    Comparison,
    Ranking,
    Result,
    committee_results,
    vote_title,
)
from caselark.learners.labelled import Labelled
from caselark.learners.matrices import Cells, Examples
from caselark.learners.metrics import information_gain
from caselark.learners.model import Model, read
from caselark.learners.recipes import CLASSIFIERS, Learner, Recipe
from caselark.learners.voting import sigmoid
from caselark.runs.tasks import Classify

BOTSIS = "anaphylaxis-botsis"
_REPRESENTATIONS = ("lemmas", "low-level-patterns")
_RANKED_BY_GAIN = (*_REPRESENTATIONS, "high-level-patterns")


def evaluate(data: Labelled, task: Classify) -> Comparison:
    """The rules, and a model if there is one, on reports that they did not learn from."""
    rules, model, definition = task.rules, task.model, one_definition(task.rules, task.definitions)
    reading = Reading.of(data, rules, definition, _RANKED_BY_GAIN)
    title, notes = f"Evaluation of {definition}", [_described(data), f"Rules {rules.version}."]
    if model is None:
        return Comparison(title, notes, [reading.by_rules], _gains(reading), main=[RULES])
    notes.append(f"Model {model.version}, trained on {model.training['reports']:,} reports.")
    if fingerprint(data) == model.training["data"]:
        notes.append("These are the reports that it learned from, so its figures are too good.")
    results = _scored(model, reading.by_rules)
    return Comparison(title, notes, results, _gains(reading), main=[RULES, vote_title(task.vote)])


def compare(
    data: Labelled,
    tests: Sequence[Labelled],
    rules: Rules,
    definition: str,
    recipe: Recipe,
    progress: fitting.Progress | None = None,
) -> Comparison:
    """A recipe's learners and votes: out of fold on `data`, then trained on it for `tests`."""
    trained = train_model(data, rules, definition, recipe, progress)
    reading = Reading.of(data, rules, definition, _RANKED_BY_GAIN)
    results = trained.results()
    folds = fitting.folds(trained.examples, recipe.folds, recipe.seed)
    blocks = [{result.system: result.counts_in(rows) for result in results} for _, rows in folds]
    for test in _named_apart(tests, data):
        scored = _scored(trained.model, _by_rules(test, rules, definition))
        blocks.append({result.system: result.counts for result in scored})
        results += scored
    across = f"{recipe.folds} folds" + f" and {len(tests)} more data set(s)" * bool(tests)
    notes = [
        _described(data),
        f"Each was scored while held out, in {recipe.folds} folds; thresholds come from the "
        f"same scores. Rules {rules.version}, seed {recipe.seed}.",
        *map(_described, tests),
    ]
    ranking = Ranking.of(blocks, across)
    return Comparison(f"Comparison for {definition}", notes, results, _gains(reading), ranking)


def botsis_study(
    data: Labelled,
    tests: Sequence[Labelled],
    rules: Rules,
    definition: str = BOTSIS,
    seed: int = 0,
    progress: fitting.Progress | None = None,
) -> Comparison:
    """The grid of Botsis et al. 2011: 13 classifiers on 2 representations, beside the rules.

    They learn from three quarters of `data`, and are scored on the rest and on `tests`.
    """
    whole = Examples.of(np.zeros((len(data), 0)), data.labels, groups=data.cases)
    train, test = fitting.folds(whole, 4, seed)[0]
    reading = Reading.of(data.take(train, data.name), rules, definition, _RANKED_BY_GAIN)
    sets = [data.take(test, f"{data.name} (test quarter)"), *_named_apart(tests, data)]
    grid = [Learner(classifier=c, features=(f,)) for f in _REPRESENTATIONS for c in CLASSIFIERS]
    scorers = []
    for done, learner in enumerate(grid):
        if progress:
            progress(done, len(grid))
        scorers.append(fitting.fit_learner(learner, reading.examples, seed))

    results, blocks = [], []
    for held in sets:
        cells = [reading.vocabulary.cells(read(batch, rules, definition)) for batch in held.batches]
        scored = [_by_rules(held, rules, definition)]
        for learner, scorer in zip(grid, scorers, strict=True):
            odds = np.concatenate([scorer(part) for part in cells])
            scored.append(Result(held, learner.title, odds > 0, sigmoid(odds), learner.features[0]))
        for features in _REPRESENTATIONS:
            blocks.append({r.system: r.counts for r in scored if r.features in ("", features)})
        results += scored
    notes = [
        _described(data),
        f"The classifiers learned from {len(train):,} of them, and each flags by its own "
        f"threshold. Rules {rules.version} ({definition}), seed {seed}.",
        *map(_described, sets),
    ]
    ranking = Ranking.of(blocks, f"{len(blocks)} pairs of data set and representation")
    return Comparison("The study of Botsis et al. 2011", notes, results, _gains(reading), ranking)


def _named_apart(tests: Sequence[Labelled], data: Labelled) -> list[Labelled]:
    """Tables go by name, so a name that is taken gets a number."""
    names = [data.name, *(test.name for test in tests)]
    return [
        replace(test, name=f"{test.name} ({at})") if test.name in names[:at] else test
        for at, test in enumerate(tests, 1)
    ]


def _by_rules(data: Labelled, rules: Rules, definition: str) -> Result:
    return Reading.of(data, rules, definition, ["verdict"]).by_rules


def _scored(model: Model, by_rules: Result) -> list[Result]:
    data = by_rules.data
    cells: list[Cells] = [model.vocabulary.cells(model.read(batch)) for batch in data.batches]
    odds = np.concatenate([model.committee.odds(part) for part in cells])
    return list(committee_results(data, model.committee, odds, by_rules))


def _gains(reading: Reading) -> list[tuple[str, float]]:
    examples = reading.examples
    gains = information_gain(examples.X, examples.y, examples.weights).tolist()
    named = zip(map(str, reading.vocabulary.names()), gains, strict=True)
    return sorted(named, key=lambda pair: (-pair[1], pair[0]))


def _described(data: Labelled) -> str:
    share = np.average(data.labels, weights=data.weights)
    weighted = " when weighted, as all figures are" if (data.weights != 1).any() else ""
    return (
        f"{data.name}: {len(data):,} reports, {data.labels.sum():,} cases ({share:.1%}{weighted})."
    )
