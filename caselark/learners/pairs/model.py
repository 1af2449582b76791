"""A trained model for pairs: how it decides, and its file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from caselark.arrays import Floats, Mask
from caselark.engine.pairs.candidates import THRESHOLD, Candidates, best_of
from caselark.engine.pairs.table import Decided
from caselark.formats import atomic_file
from caselark.formats.corpora.annotated import Level
from caselark.learners.model_file import OutdatedError, open_model_file, pack
from caselark.learners.pairs import layout
from caselark.learners.pairs.embeddings import embedding_views
from caselark.learners.pairs.first_layer import (
    VIEWS,
    Priors,
    Reader,
    View,
    prior_keys,
    reader_columns,
)
from caselark.learners.pairs.units import Units
from caselark.learners.voting import Committee

Matrix = NDArray[np.float32]
#: Raise it whenever a feature changes, since weights then no longer fit their columns.
FEATURES_VERSION = 1
_ROWS_AT_ONCE = 20_000


def views_of(encoder: str | None) -> dict[str, View]:
    return VIEWS | (embedding_views(encoder) if encoder else {})


def as_matrix(columns: Iterable[ArrayLike]) -> Matrix:
    return np.column_stack([np.asarray(column, np.float32) for column in columns])


def feature_sets(
    units: Units, views: Mapping[str, View], odds: Mapping[str, Floats], priors: Matrix
) -> dict[str, Matrix]:
    """What the committee sees, given each view's log odds."""

    def scores(names: Iterable[str]) -> Matrix:
        return as_matrix(
            c for name in names for c in reader_columns(views[name], units, odds[name])
        )

    sets = {
        "rules": as_matrix(layout.rules(units)),
        "layout": as_matrix(layout.layout(units)),
        "words": scores(VIEWS),
        "priors": priors,
    }
    meanings = [name for name in views if name not in VIEWS]
    return sets | ({"embeddings": scores(meanings)} if meanings else {})


def rule_flags(units: Units) -> Mask:
    return units.most(units.candidates.score) >= THRESHOLD


@dataclass(frozen=True, repr=False)
class PairModel:
    """It holds hashes of words and names, but no text of any note."""

    language: str
    level: Level  # of the labels that it learnt from
    encoder: str | None
    readers: dict[str, Reader]
    priors: Priors
    committee: Committee

    def odds(self, units: Units) -> Floats:
        """Each learner's log odds for each unit."""
        views = views_of(self.encoder)
        odds = {name: reader.odds(views[name], units) for name, reader in self.readers.items()}
        priors = as_matrix(self.priors.columns(prior_keys(units)))
        sets = feature_sets(units, views, odds, priors).values()
        parts = (slice(at, at + _ROWS_AT_ONCE) for at in range(0, len(units), _ROWS_AT_ONCE))
        return np.vstack([self.committee.odds(np.hstack([X[p] for X in sets])) for p in parts])

    def decide(self, candidates: Candidates, vote: str = "stacking") -> Decided:
        if not len(candidates):
            return Decided.by_rules(candidates)
        units = Units(candidates, self.level)
        decision = self.committee.ballot.decide(self.odds(units), rule_flags(units), vote)
        # A verdict on concepts falls on the mentions that the words join, or else the closest.
        speaks = candidates.score >= THRESHOLD
        speaks[best_of(units.of_pair, 1e6 * speaks + units.closeness)] = True
        score = decision.score[units.of_pair] * np.where(speaks, 1, candidates.score)
        return Decided.of(candidates, score, decision.flagged[units.of_pair] & speaks)

    def save(self, path: str | Path) -> None:
        with atomic_file(path) as file:
            file.write(self.packed())

    def packed(self) -> bytes:
        content: dict[str, Any] = {
            **vars(self),
            "features": FEATURES_VERSION,
            "readers": {name: reader.stored() for name, reader in self.readers.items()},
            "priors": vars(self.priors),
            "committee": self.committee.stored(),
        }
        return pack("pairs", content)

    @classmethod
    def load(cls, path: str | Path) -> "PairModel":
        with open_model_file(path, "pairs") as file:
            content = file.content
            if content["features"] != FEATURES_VERSION:
                raise OutdatedError("its features are those of another release")
            return cls(
                str(content["language"]),
                content["level"],
                content["encoder"],
                {name: Reader.restored(reader) for name, reader in content["readers"].items()},
                Priors(**content["priors"]),
                Committee.restored(content["committee"]),
            )
