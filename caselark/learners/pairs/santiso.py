"""The experiments of Santiso et al. on class imbalance, with their features and their forest.

No part-of-speech tagger is at hand, so a word's class is its tag.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from caselark.arrays import Floats, matches, ranges
from caselark.engine.reading.status import NEGATED
from caselark.learners import fitting
from caselark.learners.matrices import Cells, Examples
from caselark.learners.pairs.first_layer import find_keys
from caselark.learners.pairs.layout import scaled
from caselark.learners.pairs.measuring import Outcome
from caselark.learners.pairs.model import as_matrix
from caselark.learners.pairs.training import Corpus
from caselark.learners.pairs.units import Units
from caselark.learners.pairs.views import Features
from caselark.learners.pairs.words import TAG_HASHES, Hashes, hashed, joined
from caselark.learners.recipes import Learner, Recipe

EXPERIMENTS: dict[str, tuple[str, ...]] = {
    "0 random forest": (),
    "1 resample": ("resample",),
    "2 spread subsample": ("spread-subsample",),
    "3 numeric subsample": ("numeric-subsample",),
    "4 nominal subsample": ("nominal-subsample",),
    "5 MetaCost": ("metacost",),
    "6 bagging": ("bagging",),
    "7 AdaBoost": ("adaboost",),
    "8 one-class SVM": ("one-class-svm",),
    "9 resample, MetaCost": ("resample", "metacost"),
    "10 resample, MetaCost, bagging": ("resample", "metacost", "bagging"),
    "11 numeric, nominal": ("numeric-subsample", "nominal-subsample"),
    "12 numeric, nominal, resample": ("numeric-subsample", "nominal-subsample", "resample"),
}
VOTERS = (1, 8, 9, 10)
VOTES = {
    "13 weighted vote": "weighted",
    "14 majority vote": "majority",
    "15 OR vote": "or",
    "16 stacking": "stacking",
}
_TREES, _SELECTED, _FOLDS = 10, 100, 3
_CONTEXT = 3  # words on each side of an entity
_NEAR = 10  # words within which another drug stands near
_MOST_TRIGGERS = 20


def experiments(training: Corpus, test: Corpus, seed: int = 0) -> Iterator[Outcome]:
    """Each experiment's verdicts on `test`, after learning from `training`."""
    seen, counts = np.unique(
        np.concatenate([h for units in training.batches for _, h in _nominal(units)]),
        return_counts=True,
    )
    known = seen[counts > 1]
    examples = replace(training.examples(_features(training, known)), rule_flags=None)
    unseen = _features(test, known)
    learners = [_learner(methods) for methods in EXPERIMENTS.values()]
    odds = []
    for name, learner in zip(EXPERIMENTS, learners, strict=True):
        odds.append(fitting.fit_learner(learner, examples, seed)(unseen))
        yield Outcome(name, odds[-1] > 0, odds[-1])
    recipe = Recipe(learners=tuple(learners[at] for at in VOTERS), threshold="own", seed=seed)
    ballot = fitting.fit_ballot(recipe, _held_out(recipe, examples), examples)
    for name, vote in VOTES.items():
        support = ballot.support(np.column_stack([odds[at] for at in VOTERS]), None, vote)
        yield Outcome(name, support > ballot.thresholds[vote], support)


def _learner(methods: tuple[str, ...]) -> Learner:
    forest = {"classifier": "rf", "options": {"n_estimators": _TREES}}
    base = {} if "one-class-svm" in methods else forest
    return Learner.of({"imbalance": methods, "select": _SELECTED, **base})


def _held_out(recipe: Recipe, examples: Examples) -> Floats:
    odds = np.zeros((len(examples), len(recipe.learners)))
    for train, held in fitting.folds(examples, _FOLDS, recipe.seed):
        for at, learner in enumerate(recipe.learners):
            scorer = fitting.fit_learner(learner, examples.take(train), recipe.seed)
            odds[held, at] = scorer(Cells.of(examples.X[held]))
    return odds


def _features(corpus: Corpus, known: Hashes) -> Cells:
    """Nominal values, of which an unseen one sets no column, beside the numbers."""
    rows, columns, start = [], [], 0
    for units in corpus.batches:
        for row, hashes in _nominal(units):
            found, column = find_keys(known, hashes)
            rows.append(start + row[found])
            columns.append(column)
        start += len(units)
    row = np.concatenate(rows)
    nominal = Cells(
        row, np.concatenate(columns), np.ones(len(row), np.float32), (start, len(known))
    )
    numbers = np.vstack([as_matrix(_numeric(units)) for units in corpus.batches])
    return Cells.side_by_side([nominal, Cells.of(numbers)])


def _nominal(units: Units) -> Features:
    reading, words, rows = units.candidates.reading, units.words, np.arange(len(units))
    entities, tags = reading.entities, reading.tags
    forms = replace(words, stem=words.form)
    for name, entity in ("drug", units.drug), ("disease", units.disease):
        yield rows, joined(f"{name} form", hashed(map(str.lower, entities.text))[entity])
        row, at = matches(entity, words.own_entity)
        yield row, joined(f"{name} lemma", words.own_stem[at])
        for step in (*range(-_CONTEXT, 0), *range(1, _CONTEXT + 1)):
            edge = (words.first if step < 0 else words.last)[entity]
            yield rows, joined(f"{name} form {step}", forms.beside(edge, step))
            yield rows, joined(f"{name} lemma {step}", words.beside(edge, step))
            tag = tags.kind.take(reading.head[entity] + step, mode="clip")
            yield rows, joined(f"{name} class {step}", TAG_HASHES[tag])
    classes = hashed(code[:3] for code in entities.group)
    yield rows, joined("ATC", classes[entities.concept[units.drug]])
    triggers = np.flatnonzero(reading.strength > 0)
    start, stop = (
        np.searchsorted(triggers, reading.head[end[units.nearest]]) for end in units.ends
    )
    stop = np.clip(stop, start, start + _MOST_TRIGGERS)
    phrases = hashed(phrase.text for phrase in tags.phrases)[tags.phrase[triggers]]
    yield np.repeat(rows, stop - start), joined("trigger", phrases[ranges(start, stop)])


def _numeric(units: Units) -> Iterator[Floats]:
    reading, first = units.candidates.reading, units.words.first
    drugs = np.sort(first[reading.entities.is_drug])
    low, high = (np.searchsorted(drugs, first[units.drug] + far) for far in (-_NEAR, _NEAR + 1))
    yield scaled(high - low - 1)
    for entity in units.drug, units.disease:
        yield (reading.status[entity] == NEGATED).astype(np.float64)
    yield scaled(units.word_gap[units.nearest] + 1)
    yield scaled(units.sentence_gap[units.nearest])
