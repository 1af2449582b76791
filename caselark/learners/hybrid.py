"""The rules and a model, joined by a vote."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from caselark.arrays import Mask
from caselark.engine.judging.explanation import Explanation
from caselark.engine.judging.verdicts import Verdicts
from caselark.learners.matrices import Cells
from caselark.learners.model import Model
from caselark.learners.voting import Decision

MOST_FEATURES = 10
_DECIMALS = 6  # enough to rank the many reports whose chance is near 0
_OF_THE_MODEL = {"model_score": pa.float64(), "disagree": pa.int8(), "model_version": pa.string()}


@dataclass(frozen=True)
class Voter:
    name: str
    flagged: bool
    chance: float | None  # the rules give none
    weight: float  # its out-of-fold F1, which counts in the weighted vote


@dataclass(frozen=True)
class HybridExplanation(Explanation):
    """`flagged` and `score` are the vote's. The rest of `Explanation` is the rules' own."""

    vote: str
    threshold: float
    voters: tuple[Voter, ...]
    disagree: bool
    model_score: float
    model_version: str
    features: tuple[tuple[str, float], ...]  # what weighed most, in log odds

    def __str__(self) -> str:
        votes = (f"{voter.name} {'yes' if voter.flagged else 'no'}" for voter in self.voters)
        features = (f"  {weight:+.2f} {name}" for name, weight in self.features)
        return "\n".join([super().__str__(), f"Vote ({self.vote}): {', '.join(votes)}", *features])


class Hybrid:
    """One batch's vote. `seen` is what the model's rules make of it; the flags are today's."""

    def __init__(self, model: Model, vote: str, seen: Verdicts, rule_flags: Mask) -> None:
        self.model, self.vote, self.seen, self.rule_flags = model, vote, seen, rule_flags
        self.cells = model.vocabulary.cells(seen)
        self.decision: Decision = model.committee.decide(self.cells, rule_flags, vote)
        flags, likely = self.decision.model_flagged, self.decision.model_score > 0.5
        # A threshold for adding to the rules' flags can be high, and is no test of those flags.
        self.disagree = np.where(rule_flags, ~(flags | likely), flags)

    def table(self, by_rules: pa.Table) -> pa.Table:
        """The rules' table, with the vote's flag and score, and the model's columns."""
        decision = self.decision
        columns = dict(zip(by_rules.column_names, by_rules.columns, strict=True))
        changed = {
            "flagged": decision.flagged.astype(np.int8),
            "score": decision.score.round(_DECIMALS),
            "assessable": np.maximum(by_rules["assessable"].to_numpy(), decision.flagged),
            "rule_flagged": self.rule_flags.astype(np.int8),
            "model_score": decision.model_score.round(_DECIMALS),
            "disagree": self.disagree.astype(np.int8),
            "model_version": pa.repeat(self.model.version, len(by_rules)),
        }
        return pa.table(columns | changed)

    @staticmethod
    def apart(by_rules: pa.Table) -> pa.Table:
        """The table of another definition, with the model's columns empty."""
        table = by_rules.append_column("rule_flagged", by_rules["flagged"])
        for name, kind in _OF_THE_MODEL.items():
            table = table.append_column(name, pa.nulls(len(table), kind))
        return table

    def explain(self, by_rules: Iterable[Explanation]) -> Iterator[HybridExplanation]:
        committee, decision = self.model.committee, self.decision
        titles, weights = committee.recipe.titles, committee.ballot.weights.tolist()
        names = self.model.vocabulary.names(self.seen)
        for row, shown in enumerate(by_rules):
            chances = zip(titles, decision.chances[row].tolist(), weights, strict=False)
            voters = [Voter(name, p > decision.threshold, p, weight) for name, p, weight in chances]
            flagged = bool(decision.flagged[row])
            score, assessable = decision.score[row].round(_DECIMALS), shown.assessable or flagged
            yield HybridExplanation(
                **vars(replace(shown, flagged=flagged, score=float(score), assessable=assessable)),
                vote=self.vote,
                threshold=decision.threshold,
                voters=(Voter("rules", shown.flagged, None, weights[-1]), *voters),
                disagree=bool(self.disagree[row]),
                model_score=float(decision.model_score[row].round(_DECIMALS)),
                model_version=self.model.version,
                features=self._weightiest(row, names),
            )

    def _weightiest(self, row: int, names: list[str | None]) -> tuple[tuple[str, float], ...]:
        """What moved the learners' blended log odds most. A tree may go by what is absent."""
        committee, own = self.model.committee, self.cells.row == row
        col, width = self.cells.col[own], self.cells.shape[1]
        report, moved = Cells(0 * col, col, self.cells.data[own], (1, width)), np.zeros(width)
        for scorer, share in zip(committee.scorers, committee.ballot.blend, strict=False):
            moved += share * scorer.contributions(report).dense()[0]
        order = np.argsort(-np.abs(moved), kind="stable")[: np.count_nonzero(moved)].tolist()
        named = [at for at in order if at in col or not (names[at] or "words").startswith("words")]
        return tuple(
            (f"{names[at]}{'' if at in col else ' (absent)'}", float(moved[at]))
            for at in named[:MOST_FEATURES]
        )
