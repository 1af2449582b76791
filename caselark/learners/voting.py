"""Join the rules and any learners by a vote."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from caselark.arrays import Floats, Mask
from caselark.learners import scorers
from caselark.learners.examples import Matrix
from caselark.learners.recipes import VOTES, Recipe
from caselark.learners.scorers import Scorer

_ROWS_AT_ONCE = 20_000


class Say(NamedTuple):
    """What the rules, a learner or a vote makes of each row."""

    flagged: Mask
    score: Floats

    @classmethod
    def of(cls, odds: Floats) -> "Say":
        """Of a learner that flags by its own threshold."""
        return cls(odds > 0, sigmoid(odds))

    @classmethod
    def joined(cls, parts: Iterable["Say"]) -> "Say":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class Ballot:
    """How log odds, with a column for each learner, and the rules' flags become a decision."""

    calibration: Floats  # each learner's slope and bias
    blend: Floats  # logistic weights over the learners, then the bias
    stack: Floats  # the same over the learners and the rules
    weights: Floats  # the positive-class F1 of each learner, then of the rules
    thresholds: dict[str, float]  # for each vote
    alone: Floats  # the threshold of each learner by itself

    def decide(self, odds: Floats, rule_flags: Mask | None = None, vote: str = "or") -> Say:
        """Its score is a calibrated probability. Without `rule_flags`, the learners vote alone."""
        flagged = self.support(odds, rule_flags, vote) > self.thresholds[vote]
        return Say(flagged, self.support(odds, rule_flags, "stacking"))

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

    written_recipe: dict[str, Any]
    scorers: tuple[Scorer, ...]
    ballot: Ballot

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe.of(self.written_recipe)

    def odds(self, X: Matrix) -> Floats:
        """Each learner's log odds."""
        odds = np.zeros((X.shape[0], len(self.scorers)))
        for start in range(0, len(odds), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            part = X[rows]
            odds[rows] = np.column_stack([scorer(part) for scorer in self.scorers])
        return odds

    def systems(self, odds: Floats, rule_flags: Mask) -> list[tuple[str, Say]]:
        """Each learner by itself, and each vote."""
        ballot = self.ballot
        learners = zip(self.recipe.titles, ballot.chances(odds).T, ballot.alone, strict=True)
        return [
            *((title, Say(chances > least, chances)) for title, chances, least in learners),
            *((vote_title(vote), ballot.decide(odds, rule_flags, vote)) for vote in VOTES),
        ]

    def stored(self) -> dict[str, Any]:
        """As content for a model file, where it goes under the key "committee"."""
        return {
            "recipe": self.written_recipe,
            "scorers": [scorers.stored(scorer) for scorer in self.scorers],
            "ballot": vars(self.ballot),
        }

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Committee":
        fitted = tuple(map(scorers.restored, content["scorers"]))
        return cls(content["recipe"], fitted, Ballot(**content["ballot"]))


def vote_title(vote: str) -> str:
    return f"{vote} vote"


def sigmoid(odds: Floats) -> Floats:
    """Never quite 0 or 1, so that the rules' certain vote outranks any learner's."""
    return np.asarray(1 / (1 + np.exp(-np.clip(odds, -30, 30))))
