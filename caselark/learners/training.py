"""Train a model on labelled reports or pairs."""

from dataclasses import dataclass
from functools import cached_property

from caselark.arrays import Floats
from caselark.learners import fitting
from caselark.learners.comparison import Result
from caselark.learners.examples import Examples
from caselark.learners.features import Labelled
from caselark.learners.model import Model
from caselark.learners.recipes import Recipe


@dataclass(frozen=True)
class Trained:
    """A model, and how it did on each training row while that was held out."""

    model: Model
    data: Labelled
    examples: Examples
    held_out: Floats

    @cached_property
    def results(self) -> list[Result]:
        data = self.data
        systems = self.model.committee.systems(self.held_out, data.by_rules.flagged)
        return [Result.of(data, *system) for system in (*data.baselines().items(), *systems)]

    def at(self, aim: float) -> dict[str, float]:
        """What the default vote would give if it aimed at this sensitivity."""
        recipe = self.model.committee.recipe.changed(sensitivity=aim)
        ballot = fitting.fit_ballot(recipe, self.held_out, self.examples)
        say = ballot.decide(self.held_out, self.examples.rule_flags, self.data.VOTE)
        return Result.of(self.data, "", say).figures


def train(data: Labelled, recipe: Recipe, progress: fitting.Progress | None = None) -> Trained:
    features, examples = data.learn(recipe)
    committee, held_out = fitting.fit(recipe, examples, progress)
    return Trained(Model.of(data, features, committee), data, examples, held_out)
