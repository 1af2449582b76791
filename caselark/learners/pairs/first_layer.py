"""Scores from the words alone: a linear model for each view, and counts of what was seen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.learners import scorers
from caselark.learners.matrices import Cells, Examples
from caselark.learners.pairs import views
from caselark.learners.pairs.layout import Columns, against_rivals, scaled
from caselark.learners.pairs.units import Units, greatest
from caselark.learners.pairs.words import Hashes
from caselark.learners.recipes import Learner
from caselark.learners.scorers import Linear, Scorer
from caselark.learners.voting import sigmoid

_ROWS_AT_ONCE = 10_000
_FEWEST_ROWS = 2  # that have a feature, for it to be learnt


class View(NamedTuple):
    """Rows that a linear model scores, and the pairs of mentions that each row speaks for."""

    rows: Callable[[Units], Index]  # of each pair of mentions; -1 where it has none
    features: Callable[[Units, Index], views.Features]
    strength: float  # the inverse of the penalty on weights


def _in_one_sentence(units: Units) -> Index:
    return np.where(units.sentence_gap == 0, np.arange(len(units.candidates)), -1)


VIEWS = {
    "sentence": View(_in_one_sentence, views.wording, 0.2),
    "pair": View(lambda units: units.of_pair, views.pair, 0.3),
    "drug": View(lambda units: units.side[units.candidates.drug], views.side, 0.05),
    "disease": View(lambda units: units.side[units.candidates.disease], views.side, 0.05),
}


def rows_of(view: View, units: Units) -> Index:
    rows = np.unique(view.rows(units))
    return rows[rows >= 0]


def _cells(view: View, units: Units, rows: Index) -> Iterator[tuple[int, Index, Hashes]]:
    """A few rows at a time: how many, and their features with no repeats in a row."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        row, hashes = map(np.concatenate, zip(*view.features(units, some), strict=True))
        # With its row in the low bits, one sort finds every repeat.
        packed = np.sort(hashes << np.uint64(16) | row.astype(np.uint64))
        packed = packed[np.append(True, packed[1:] != packed[:-1])[: len(packed)]]
        yield len(some), (packed & np.uint64(0xFFFF)).astype(np.intp), packed >> np.uint64(16)


def find_keys(known: Hashes, keys: Hashes) -> tuple[Index, Index]:
    """Which keys are among the sorted known ones, and where."""
    place = np.searchsorted(known, keys)
    found = np.flatnonzero(np.append(known, np.uint64(0))[place] == keys)
    found = found[place[found] < len(known)]
    return found, place[found]


def _matrix(known: Hashes, count: int, row: Index, hashes: Hashes) -> Cells:
    found, column = find_keys(known, hashes)
    return Cells(row[found], column, np.ones(len(found), np.float32), (count, len(known)))


@dataclass(frozen=True)
class Reader:
    """A view's fitted model."""

    known: Hashes
    scorer: Scorer

    def odds(self, view: View, units: Units) -> Floats:
        parts = _cells(view, units, rows_of(view, units))
        return np.concatenate([[], *(self.scorer(_matrix(self.known, *part)) for part in parts)])

    def stored(self) -> dict[str, Any]:
        return {"known": self.known, "scorer": scorers.stored(self.scorer)}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Reader":
        return cls(content["known"], scorers.restored(content["scorer"]))


def fit_reader(
    view: View, batches: Sequence[Units], folds: Sequence[Index]
) -> tuple[Reader, list[Floats]]:
    """The model, and each batch's log odds while held out. `folds` has each unit's fold."""
    from scipy.sparse import vstack

    rows = [rows_of(view, units) for units in batches]
    parts = [
        part for units, own in zip(batches, rows, strict=True) for part in _cells(view, units, own)
    ]
    every, counts = np.unique(
        np.concatenate([np.zeros(0, np.uint64), *(p[2] for p in parts)]), return_counts=True
    )
    known = every[counts >= _FEWEST_ROWS]
    ends = np.cumsum([len(own) for own in rows])
    if not len(known):
        return Reader(known, _SILENT), np.split(np.zeros(ends[-1]), ends[:-1])

    def per_row(values: Sequence[Index | Mask]) -> Floats:
        return np.concatenate([_per_row(view, *both) for both in zip(batches, values, strict=True)])

    X = vstack([_matrix(known, *part).sparse() for part in parts], "csr")
    y, fold = per_row([units.labels for units in batches]) > 0, per_row(folds)
    examples = Examples(X, y, np.ones(len(y)), fold.astype(np.intp))
    scorer, held_out = fit_out_of_fold(examples, view.strength)
    return Reader(known, scorer), np.split(held_out, ends[:-1])


_SILENT = Linear(np.zeros(0, np.intp), np.zeros(0), 0.0)


def fit_out_of_fold(examples: Examples, strength: float) -> tuple[Scorer, Floats]:
    """A logistic model, and each row's log odds from one that never saw the row's group."""
    from caselark.learners.fitting import fit_learner

    learner = Learner(classifier="me", options={"C": strength, "intercept_scaling": 10})

    def fitted(rows: Examples) -> Scorer:
        return fit_learner(learner, rows) if rows.y.any() and not rows.y.all() else _SILENT

    held_out = np.zeros(len(examples))
    for fold in np.unique(examples.groups):
        held = examples.groups == fold
        held_out[held] = fitted(examples.take(np.flatnonzero(~held)))(Cells.of(examples.X[held]))
    return fitted(examples), held_out


def _per_row(view: View, units: Units, values: Index | Mask) -> Floats:
    """For each row of a view, the greatest value among the units that it speaks for."""
    rows, own = rows_of(view, units), view.rows(units)
    spoken = own >= 0
    return greatest(np.searchsorted(rows, own[spoken]), values[units.of_pair[spoken]], len(rows))


def reader_columns(view: View, units: Units, odds: Floats) -> Columns:
    own = view.rows(units)
    chance = np.append(sigmoid(odds), 0)[
        np.where(own < 0, -1, np.searchsorted(rows_of(view, units), own))
    ]
    best = units.most(chance)
    yield from against_rivals(units, best)
    yield np.log((best + 1e-4) / (1 - best + 1e-4)) / 5
    if view.rows is _in_one_sentence:
        concepts = units.candidates.units("concept")
        yield units.most(greatest(concepts, chance, len(concepts))[concepts])
        for end in units.candidates.drug, units.candidates.disease:
            yield units.most(
                (np.bincount(end, chance) / np.maximum(np.bincount(end, own >= 0), 1))[end]
            )
        yield scaled(units.total(chance))
        yield units.total(chance) / np.maximum(units.total(own >= 0), 1)


@dataclass(frozen=True)
class Priors:
    """How often each drug, disease and pair was a reaction in training, and how often not."""

    known: Hashes
    counts: Floats  # a row for each: reactions, then others

    @classmethod
    def of(cls, keys: Hashes, labels: Mask) -> "Priors":
        """`keys` has a row for each unit."""
        known, key = np.unique(keys.ravel(), return_inverse=True)
        each = np.repeat(labels, keys.shape[1])
        return cls(known, np.column_stack([np.bincount(key, side) for side in (each, ~each)]))

    def columns(self, keys: Hashes) -> Columns:
        for own in keys.T:
            counts = np.zeros((len(own), 2))
            found, place = find_keys(self.known, own)
            counts[found] = self.counts[place]
            yield from map(scaled, counts.T)
            yield (counts[:, 0] + 0.2) / (counts.sum(axis=1) + 1)


def prior_keys(units: Units) -> Hashes:
    return np.column_stack(list(views.identities(units).values()))
