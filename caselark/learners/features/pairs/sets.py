"""The feature sets of pairs, as a model learns and stores them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from caselark.arrays import Floats, Index, Mask, best_of
from caselark.engine.judging.candidates import Candidates, candidates_of
from caselark.engine.judging.pairs import Decided
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Document, Entity, Level
from caselark.learners.examples import Matrix
from caselark.learners.features import Seen
from caselark.learners.features.pairs import layout
from caselark.learners.features.pairs.embeddings import embedding_views
from caselark.learners.features.pairs.first_layer import VIEWS, Priors, View, ViewModel, prior_keys
from caselark.learners.features.pairs.layout import as_matrix
from caselark.learners.features.pairs.units import Units
from caselark.learners.model_file import OutdatedError
from caselark.learners.voting import Say

#: Raise it whenever a feature changes, since weights then no longer fit their columns.
FEATURES_VERSION = 1


@dataclass(frozen=True)
class PairFeatures:
    """It holds hashes of words and names, but no text of any note."""

    level: Level  # of the labels that it learned from
    encoder: str | None
    models: dict[str, ViewModel]
    priors: Priors

    @classmethod
    def learn(
        cls, batches: Sequence[Units], labels: Mask, fold: Index, encoder: str | None
    ) -> tuple["PairFeatures", dict[str, Matrix]]:
        """The first layer, and each set's matrix with that layer's scores made out of fold."""
        views, ends = _views(encoder), np.cumsum([len(units) for units in batches])[:-1]
        parts = list(zip(batches, np.split(labels, ends), np.split(fold, ends), strict=True))
        fitted = {name: ViewModel.fit(view, parts) for name, view in views.items()}
        priors, counts = Priors.fit(np.vstack([*map(prior_keys, batches)]), labels, fold)
        each = [
            _sets(units, views, {name: odds[at] for name, (_, odds) in fitted.items()}, own)
            for at, (units, own) in enumerate(zip(batches, np.split(counts, ends), strict=True))
        ]
        models = {name: model for name, (model, _) in fitted.items()}
        sets = {name: np.vstack([batch[name] for batch in each]) for name in each[0]}
        return cls(batches[0].level, encoder, models, priors), sets

    def see(self, judged: Decided, rules: Rules | None) -> Seen:
        today = judged.candidates
        if not len(today):
            return Seen(np.zeros((0, 0)), judged.flagged)
        own = _by_own_rules(today, rules)
        units = Units(own, self.level)
        # A verdict on concepts falls on the mentions that the words join, or else the closest.
        speaks, flagged = own.flagged, today.flagged
        speaks[best_of(units.of_pair, 1e6 * speaks + units.closeness)] = True
        speaks |= flagged
        asked = Units(today, today.level)

        def for_batch(say: Say) -> Say:
            flags = asked.most(say.flagged[units.of_pair] & speaks)
            score = asked.most(say.score[units.of_pair] * np.where(speaks, 1, own.score))
            return Say(flags[asked.of_pair[judged.rows]] > 0, score[asked.of_pair[judged.rows]])

        return Seen(self.matrix(units), units.most(flagged) > 0, for_batch)

    def matrix(self, units: Units) -> Matrix:
        views = _views(self.encoder)
        odds = {name: model.odds(views[name], units) for name, model in self.models.items()}
        sets = _sets(units, views, odds, self.priors.matrix(prior_keys(units)))
        return np.hstack([*sets.values()])

    def sample(self, rules: Rules) -> Decided:
        note = Document("", "x y", (Entity(0, 1, True), Entity(2, 3, False)))
        return Decided.by_rules(candidates_of(Reading(Batch.of_documents([note]), rules.lexicon)))

    def stored(self) -> dict[str, Any]:
        return {
            "features": FEATURES_VERSION,
            "level": self.level,
            "encoder": self.encoder,
            "readers": {name: model.stored() for name, model in self.models.items()},
            "priors": {"known": self.priors.keys, "counts": self.priors.tally},
        }

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "PairFeatures":
        if content["features"] != FEATURES_VERSION:
            raise OutdatedError("its features are those of another release")
        models = {name: ViewModel.restored(part) for name, part in content["readers"].items()}
        priors = Priors(content["priors"]["known"], content["priors"]["counts"])
        return cls(content["level"], content["encoder"], models, priors)


def _views(encoder: str | None) -> dict[str, View]:
    return VIEWS | (embedding_views(encoder) if encoder else {})


def _sets(
    units: Units, views: Mapping[str, View], odds: Mapping[str, Floats], priors: Matrix
) -> dict[str, Matrix]:
    """What the committee sees, given each view's log odds."""
    scores = {name: as_matrix(view.columns(units, odds[name])) for name, view in views.items()}
    sets = {
        "rules": as_matrix(layout.rules(units)),
        "layout": as_matrix(layout.layout(units)),
        "words": np.hstack([scores.pop(name) for name in VIEWS]),
        "priors": priors,
    }
    return sets | ({"embeddings": np.hstack([*scores.values()])} if scores else {})


def _by_own_rules(today: Candidates, rules: Rules | None) -> Candidates:
    """The same pairs of mentions, as the model's rules read and name them.

    Its features are of what the triggers say by themselves; the roles speak through the rules'
    vote.
    """
    reading = today.reading
    if not rules:
        return candidates_of(reading, by_triggers=True) if reading.by_roles else today
    own = Reading(reading.batch, rules.lexicon, named=reading.entities)
    return candidates_of(own, by_triggers=True)
