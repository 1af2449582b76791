"""Join the rules and any learners by a vote. Nothing here needs more than numpy."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from caselark.arrays import Floats, Mask
from caselark.learners import scorers
from caselark.learners.matrices import Cells
from caselark.learners.recipes import VOTES, Recipe, known
from caselark.learners.scorers import Scorer


@dataclass(frozen=True)
class Decision:
    """A vote's outcome for each row."""

    flagged: Mask
    score: Floats  # the calibrated probability, from the learners and the rules' vote
    model_flagged: Mask  # the same vote among the learners alone
    model_score: Floats  # the calibrated probability, from the learners alone
    chances: Floats  # a column for each learner, which votes yes above the threshold
    threshold: float


@dataclass(frozen=True)
class Ballot:
    """How log odds, with a column for each learner, and the rules' flags become a decision."""

    calibration: Floats  # each learner's slope and bias
    blend: Floats  # logistic weights over the learners, then the bias
    stack: Floats  # the same over the learners and the rules
    weights: Floats  # the positive-class F1 of each learner, then of the rules
    thresholds: dict[str, float]  # for each vote
    alone: Floats  # the threshold of each learner by itself

    def decide(self, odds: Floats, rule_flags: Mask | None = None, vote: str = "or") -> Decision:
        vote = known(vote, VOTES, "vote")
        threshold = self.thresholds[vote]
        return Decision(
            flagged=self.support(odds, rule_flags, vote) > threshold,
            score=self.support(odds, rule_flags, "stacking"),
            model_flagged=self.support(odds, None, vote) > threshold,
            model_score=self.support(odds, None, "stacking"),
            chances=self.chances(odds),
            threshold=threshold,
        )

    def chances(self, odds: Floats) -> Floats:
        return sigmoid(odds * self.calibration[:, 0] + self.calibration[:, 1])

    def support(self, odds: Floats, rule_flags: Mask | None, vote: str) -> Floats:
        """For each row, the threshold below which the vote flags it.

        OR needs one voter. Majority needs half of them, and weighted half of their weight, so
        a tie flags. The rules count as certain either way, and so heed no threshold.
        """
        rules = [] if rule_flags is None else [rule_flags]
        if vote == "stacking":
            layer = self.stack if rules else self.blend
            return sigmoid(np.column_stack([odds, *rules]) @ layer[:-1] + layer[-1])
        chances = np.column_stack([self.chances(odds), *rules])
        weights = self.weights[: chances.shape[1]]
        if vote != "weighted" or not weights.any():
            weights = np.ones(chances.shape[1])
        order = np.argsort(-chances, axis=1)
        needed = 1 if vote == "or" else weights.sum() / 2 - 1e-12
        deciding = (np.cumsum(weights[order], axis=1) >= needed).argmax(axis=1)
        rows = np.arange(len(chances))
        support: Floats = chances[rows, order[rows, deciding]]
        return support


@dataclass(frozen=True)
class Committee:
    """Fitted learners and their ballot."""

    recipe: Recipe
    scorers: tuple[Scorer, ...]
    ballot: Ballot

    def odds(self, features: Any) -> Floats:
        """Each learner's log odds. `features` are laid out as those given to `Examples.of`."""
        cells = Cells.of(features)
        return np.column_stack([scorer(cells) for scorer in self.scorers])

    def decide(self, features: Any, rule_flags: Mask | None = None, vote: str = "or") -> Decision:
        """Give `rule_flags` only if the training examples had them."""
        return self.ballot.decide(self.odds(features), rule_flags, vote)

    def stored(self) -> dict[str, Any]:
        """As content for a model file, where it goes under the key "committee"."""
        return {
            "recipe": self.recipe.model_dump(mode="json"),
            "scorers": [scorers.stored(scorer) for scorer in self.scorers],
            "ballot": vars(self.ballot),
        }

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Committee":
        fitted = tuple(map(scorers.restored, content["scorers"]))
        return cls(Recipe.model_validate(content["recipe"]), fitted, Ballot(**content["ballot"]))


def sigmoid(odds: Floats) -> Floats:
    """Never quite 0 or 1, so that the rules' certain vote outranks any learner's."""
    return np.asarray(1 / (1 + np.exp(-np.clip(odds, -30, 30))))
