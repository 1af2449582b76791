"""Scores from the words alone: a linear model for each view, and counts of what was seen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import vstack

from caselark.arrays import Floats, Index, Mask
from caselark.learners import scorers
from caselark.learners.examples import Examples, Matrix
from caselark.learners.features.columns import Columns, common, together
from caselark.learners.features.pairs import views
from caselark.learners.features.pairs.layout import Numbers, against_rivals, as_matrix, scaled
from caselark.learners.features.pairs.units import Units, greatest
from caselark.learners.features.pairs.words import Hashes
from caselark.learners.recipes import Learner
from caselark.learners.scorers import Linear, Scorer
from caselark.learners.voting import sigmoid

_ROWS_AT_ONCE = 10_000
_FEWEST_ROWS = 2  # that have a feature, for it to be learned
KEPT_BITS = np.uint64(2**48 - 1)  # of each hash
_SILENT = Linear(np.zeros(0, np.intp), np.zeros(0), 0.0)


class View(NamedTuple):
    """Rows that a linear model scores, and the pairs of mentions that each row speaks for."""

    rows: Callable[[Units], Index]  # of each pair of mentions; -1 where it has none
    features: Callable[[Units, Index], views.Features]
    strength: float  # the inverse of the penalty on weights

    def numbered(self, units: Units) -> tuple[Index, Index]:
        """The distinct rows, and each pair's place among them, or -1."""
        rows, place = np.unique(np.append(-1, self.rows(units)), return_inverse=True)
        return rows[1:], place[1:] - 1

    def hashes(self, units: Units) -> Iterator[tuple[int, Index, Hashes]]:
        """A few rows at a time: how many, and their features."""
        rows, _ = self.numbered(units)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            row, hashes = together(self.features(units, some))
            yield len(some), row, hashes & KEPT_BITS

    def most(self, units: Units, values: Index | Mask) -> Floats:
        """For each row, the greatest value among the units that it speaks for."""
        rows, place = self.numbered(units)
        return greatest(place, values[units.of_pair], len(rows) + 1)[:-1]

    def columns(self, units: Units, odds: Floats) -> Numbers:
        """What the committee sees of the rows' log odds."""
        _, place = self.numbered(units)
        chance, spoken = np.append(sigmoid(odds), 0)[place], place >= 0
        best = units.most(chance)
        yield from against_rivals(units, best)
        yield np.log((best + 1e-4) / (1 - best + 1e-4)) / 5
        if self.rows is _in_one_sentence:
            concepts = units.candidates.units("concept")
            yield units.most(greatest(concepts, chance, len(concepts))[concepts])
            for end in units.candidates.drug, units.candidates.disease:
                mean = np.bincount(end, chance) / np.maximum(np.bincount(end, spoken), 1)
                yield units.most(mean[end])
            yield scaled(units.total(chance))
            yield units.total(chance) / np.maximum(units.total(spoken), 1)


def _in_one_sentence(units: Units) -> Index:
    return np.where(units.sentence_gap == 0, np.arange(len(units.candidates)), -1)


VIEWS = {
    "sentence": View(_in_one_sentence, views.wording, 0.2),
    "pair": View(lambda units: units.of_pair, views.pair, 0.3),
    "drug": View(lambda units: units.side[units.candidates.drug], views.side, 0.05),
    "disease": View(lambda units: units.side[units.candidates.disease], views.side, 0.05),
}


@dataclass(frozen=True)
class ViewModel(Columns):
    """A logistic model of which features a view's rows have."""

    scorer: Scorer

    @classmethod
    def fit(
        cls, view: View, batches: Sequence[tuple[Units, Mask, Index]]
    ) -> tuple["ViewModel", list[Floats]]:
        """From units, labels and folds: the model, and each batch's log odds while held out."""
        from caselark.learners import fitting

        labels = [view.most(units, labels) > 0 for units, labels, _ in batches]
        fold = np.concatenate([view.most(units, fold) for units, _, fold in batches])
        parts = [part for units, _, _ in batches for part in view.hashes(units)]
        if not parts:
            return cls(np.zeros(0, np.uint64), _SILENT), [np.zeros(0)] * len(batches)
        rows, keys = together((at * _ROWS_AT_ONCE + p[1], p[2]) for at, p in enumerate(parts))
        known = Columns(common(rows, keys, _FEWEST_ROWS)[0])
        X = vstack([known.counts(*part).sign() for part in parts])
        examples = Examples.of(X, np.concatenate(labels))
        learner = Learner(classifier="me", options={"C": view.strength, "intercept_scaling": 10})

        def fitted(rows: Examples) -> Scorer:
            usable = len(known) and rows.y.any() and not rows.y.all()
            return fitting.fit_learner(learner, rows) if usable else _SILENT

        odds = fitting.out_of_fold(fitted, examples, fold.astype(np.intp))
        return cls(known.keys, fitted(examples)), np.split(odds, np.cumsum([*map(len, labels)]))

    def odds(self, view: View, units: Units) -> Floats:
        odds = (self.scorer(self.counts(*part).sign()) for part in view.hashes(units))
        return np.concatenate([[], *odds])

    @property
    def linear(self) -> Linear:
        assert isinstance(self.scorer, Linear)
        return self.scorer

    def trimmed(self, most: int) -> "ViewModel":
        """With only so many of its weights, the greatest, for a smaller file."""
        columns, weights, bias = self.linear.columns, self.linear.weights, self.linear.bias
        kept = np.sort(np.argsort(-np.abs(weights), kind="stable")[:most])
        scorer = Linear(np.arange(len(kept)), weights[kept].astype(np.float16), bias)
        return ViewModel(self.keys[columns[kept]], scorer)

    def stored(self) -> dict[str, Any]:
        return {"known": self.keys, "scorer": scorers.stored(self.scorer)}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "ViewModel":
        return cls(content["known"], scorers.restored(content["scorer"]))


@dataclass(frozen=True)
class Priors(Columns):
    """How often each drug, disease and pair was a reaction in training, and how often not."""

    tally: Floats  # a row for each key: reactions, then others

    @classmethod
    def fit(cls, keys: Hashes, labels: Mask, fold: Index) -> tuple["Priors", Matrix]:
        """From a row of keys for each unit: the counts, and its columns from the other folds'."""

        def among(rows: Mask) -> "Priors":
            known, key = np.unique(keys[rows].ravel(), return_inverse=True)
            each = np.repeat(labels[rows], keys.shape[1])
            return cls(known, np.column_stack([np.bincount(key, side) for side in (each, ~each)]))

        parts = [among(fold != at).matrix(keys[fold == at]) for at in range(fold.max() + 1)]
        return among(fold >= 0), np.vstack(parts)[np.argsort(np.argsort(fold, kind="stable"))]

    def matrix(self, keys: Hashes) -> Matrix:
        columns: list[Floats] = []
        for own in keys.T:
            yes, no = (self.counts(len(own), np.arange(len(own)), own) @ self.tally).T
            columns += scaled(yes), scaled(no), (yes + 0.2) / (yes + no + 1)
        return as_matrix(columns)


def prior_keys(units: Units) -> Hashes:
    return np.column_stack(list(views.identities(units).values()))
