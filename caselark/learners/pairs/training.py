"""Train both layers. The committee learns from scores that were given to unseen documents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.pairs.candidates import Candidates
from caselark.errors import CaselarkError
from caselark.learners import fitting
from caselark.learners.matrices import Examples
from caselark.learners.metrics import Counts
from caselark.learners.pairs import model
from caselark.learners.pairs.first_layer import Priors, fit_reader, prior_keys
from caselark.learners.pairs.units import Units
from caselark.learners.pairs.words import hashed, joined
from caselark.learners.recipes import Recipe
from caselark.learners.voting import Committee


@dataclass(frozen=True)
class Corpus:
    """Labelled units, batch by batch."""

    batches: Sequence[Units]
    unreachable: int  # reactions whose drug or disease is not marked, so that no pair has them

    @classmethod
    def of(cls, batches: Iterable[Candidates]) -> "Corpus":
        read = list(batches)
        if len({candidates.level for candidates in read}) > 1:
            raise CaselarkError("brat labels mentions and PubTator concepts; give only one kind")
        units = [Units(candidates, candidates.level) for candidates in read if len(candidates)]
        found = sum(int(batch.labels.sum()) for batch in units)
        if not found:
            raise CaselarkError("no drug–disease pair is marked as a reaction; check --relation")
        stated = sum(len(one.relations or ()) for c in read for one in c.reading.documents)
        return cls(units, stated - found)

    @cached_property
    def labels(self) -> Mask:
        return np.concatenate([units.labels for units in self.batches])

    @cached_property
    def rule_flags(self) -> Mask:
        return np.concatenate([model.rule_flags(units) for units in self.batches])

    @cached_property
    def groups(self) -> Index:
        """Each unit's document. Copies of one text count as one, so that none tests another."""
        texts = [
            hashed(one.text for one in units.candidates.reading.documents)[units.document]
            for units in self.batches
        ]
        return np.unique(np.concatenate(texts), return_inverse=True)[1]

    def split(self, values: Index) -> list[Index]:
        return np.split(values, np.cumsum([len(units) for units in self.batches])[:-1])

    def examples(self, features: object) -> Examples:
        """These features, with all that the imbalance methods go by."""
        names = np.concatenate([prior_keys(units)[:, 2] for units in self.batches])
        return Examples.of(
            features,
            self.labels,
            groups=self.groups,
            rule_flags=self.rule_flags,
            distances=np.concatenate([units.word_gap[units.nearest] for units in self.batches]),
            keys=joined("repeat", self.groups, names),
        )

    def folds(self, count: int, seed: int) -> Index:
        """Each unit's fold, as the committee will have them."""
        fold = np.zeros(len(self.labels), np.intp)
        bare = Examples(None, self.labels, np.ones(len(fold)), self.groups)
        for number, (_, held) in enumerate(fitting.folds(bare, count, seed)):
            fold[held] = number
        return fold


def train(
    corpus: Corpus, recipe: Recipe, encoder: str | None = None
) -> tuple[model.PairModel, Floats]:
    """The model, and each learner's log odds for each unit while that was held out."""
    fold, views = corpus.folds(recipe.folds, recipe.seed), model.views_of(encoder)
    fitted = {name: fit_reader(v, corpus.batches, corpus.split(fold)) for name, v in views.items()}
    priors, held_out_priors = _priors(corpus, fold)
    rows = corpus.split(np.arange(len(fold)))
    each = [
        model.feature_sets(
            units,
            views,
            {name: odds[at] for name, (_, odds) in fitted.items()},
            held_out_priors[rows[at]],
        )
        for at, units in enumerate(corpus.batches)
    ]
    sets = {name: np.vstack([batch[name] for batch in each]) for name in each[0]}
    training = fitting.fit(recipe, corpus.examples(sets))
    committee = _steadied(training, corpus) if recipe.threshold == "f1" else training.committee
    first = corpus.batches[0]
    language = first.candidates.reading.lexicon.rules.language
    readers = {name: reader for name, (reader, _) in fitted.items()}
    trained = model.PairModel(language, first.level, encoder, readers, priors, committee)
    return trained, training.held_out


def _steadied(training: fitting.Training, corpus: Corpus) -> Committee:
    """For calibrated scores, F1 peaks at a threshold of half that peak.

    With few reactions this carries over to new notes better than the cut that happened to be best.
    """
    ballot = training.committee.ballot
    flagged = ballot.decide(training.held_out, corpus.rule_flags, "stacking").flagged
    thresholds = ballot.thresholds | {"stacking": Counts.of(corpus.labels, flagged).f1 / 2}
    return replace(training.committee, ballot=replace(ballot, thresholds=thresholds))


def _priors(corpus: Corpus, fold: Index) -> tuple[Priors, model.Matrix]:
    """The counts of the whole corpus, and each unit's columns from the other folds' counts."""
    keys, labels = np.vstack([prior_keys(units) for units in corpus.batches]), corpus.labels
    parts = [
        model.as_matrix(Priors.of(keys[~held], labels[~held]).columns(keys[held]))
        for held in (fold == number for number in range(fold.max() + 1))
    ]
    by_fold = np.argsort(fold, kind="stable")
    return Priors.of(keys, labels), np.vstack(parts)[np.argsort(by_fold)]
