"""Train a model on labelled reports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from caselark import learners
from caselark.arrays import Floats, Mask
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.language import in_language
from caselark.engine.rules import Rules
from caselark.engine.rules.wording import check_wording
from caselark.errors import CaselarkError
from caselark.learners import fitting
from caselark.learners.carried_rules import carried
from caselark.learners.comparison import RULES, Result, committee_results
from caselark.learners.features import FEATURE_SETS
from caselark.learners.labelled import Labelled
from caselark.learners.matrices import Examples
from caselark.learners.metrics import Counts
from caselark.learners.model import Model, read
from caselark.learners.recipes import WHOLE_METHODS, Learner, Recipe, read_recipe
from caselark.learners.vocabulary import Vocabulary

DEFAULT_RECIPE = Path(learners.__file__).with_name("default.yaml")
RecipeSource: TypeAlias = str | PathLike[str] | Recipe | dict[str, Any] | None


def recipe_from(
    source: RecipeSource = None,
    classifiers: Sequence[str] = (),
    imbalance: Sequence[str] = (),
    features: Sequence[str] = (),
    **settings: Any,
) -> Recipe:
    """A recipe from a file or a dict, or with a learner for each combination of these names.

    One item of `imbalance` or `features` may join several names by commas.
    """
    if not (classifiers or imbalance or features):
        if source is None or isinstance(source, str | PathLike):
            return read_recipe(Path(source or DEFAULT_RECIPE)).changed(**settings)
        return Recipe.of(source).changed(**settings)
    if source is not None:
        raise CaselarkError("give either a recipe, or a classifier, imbalance method or features")
    found: list[Learner] = []
    for name, methods, sets in product(classifiers or [""], imbalance or [""], features or [""]):
        whole = set(_names(methods)) & set(WHOLE_METHODS)
        chosen = {
            "classifier": name or None,
            "imbalance": _names(methods),
            "features": _names(sets),
        }
        found += [Learner.of(chosen | {"classifier": None}, "")] if whole else []
        # A method that is a classifier stands beside the named ones, which then go without it.
        if name or not whole:
            found.append(Learner.of(chosen | ({"imbalance": []} if whole else {}), ""))
    distinct = tuple(learner for at, learner in enumerate(found) if learner not in found[:at])
    return Recipe(learners=distinct).changed(**settings)


def _names(joined: str) -> list[str]:
    return [name for name in joined.lower().replace(",", " ").split() if name != "none"]


def one_definition(rules: Rules, names: str | Iterable[str]) -> str:
    first, *others = rules.select(names)
    if others:
        raise CaselarkError("labels are of one definition; name just that one")
    check_wording(rules, [first])
    return str(first.name)


@dataclass(frozen=True)
class Reading:
    """Labelled reports as features, with what the rules made of them."""

    vocabulary: Vocabulary
    examples: Examples
    by_rules: Result

    @classmethod
    def of(cls, data: Labelled, rules: Rules, definition: str, sets: Iterable[str]) -> "Reading":
        flags: list[Mask] = []
        scores: list[Floats] = []

        def readings() -> Iterator[Verdicts]:
            for batch in in_language(data.batches, rules.lexicon):
                verdicts = read(batch, rules, definition)
                flags.append(verdicts.flagged)
                scores.append(verdicts.score)
                yield verdicts

        vocabulary, matrices = Vocabulary.learn(readings(), sets, data.cases)
        flagged, cases = np.concatenate(flags), data.cases
        examples = Examples.of(
            matrices,
            data.labels,
            weights=data.weights,
            groups=cases,
            rule_flags=flagged,
            keys=cases,
        )
        by_rules = Result(data, RULES, flagged, np.concatenate(scores))
        return cls(vocabulary, examples, by_rules)


@dataclass(frozen=True)
class Trained:
    """A model, and how it did on each training report while that was held out."""

    model: Model
    held_out: Floats
    examples: Examples
    by_rules: Result

    def at_sensitivity(self, aim: float) -> Counts:
        """What the OR vote would give if it aimed at this."""
        examples, recipe = self.examples, self.model.committee.recipe.changed(sensitivity=aim)
        ballot = fitting.fit_ballot(recipe, self.held_out, examples)
        flagged = ballot.decide(self.held_out, examples.rule_flags).flagged
        return Counts.of(examples.y, flagged, examples.weights)

    def results(self) -> list[Result]:
        data, committee = self.by_rules.data, self.model.committee
        return list(committee_results(data, committee, self.held_out, self.by_rules))


def train_model(
    data: Labelled,
    rules: Rules,
    definition: str,
    recipe: Recipe,
    progress: fitting.Progress | None = None,
) -> Trained:
    rules = carried(rules, definition)
    sets = [name for learner in recipe.learners for name in learner.features or FEATURE_SETS]
    reading = Reading.of(data, rules, definition, sets)
    fitted = fitting.fit(recipe, reading.examples, progress)
    training = {"reports": len(data), "cases": int(data.labels.sum()), "data": fingerprint(data)}
    model = Model.of(rules, reading.vocabulary, fitted.committee, training)
    return Trained(model, fitted.held_out, reading.examples, reading.by_rules)


def fingerprint(data: Labelled) -> str:
    """Tells whether two sets hold the same narratives, and nothing of what they say."""
    digest = sha256()
    for text in sorted(text for batch in data.batches for text in batch.texts.to_pylist()):
        digest.update(text.encode())
    return digest.hexdigest()[:12]
