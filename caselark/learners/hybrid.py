"""The rules and a model, joined by a vote."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Mask
from caselark.engine.judging.explanation import Explanation
from caselark.engine.rules import Rules
from caselark.learners.examples import dense
from caselark.learners.model import Model

MOST_FEATURES = 10
_DECIMALS = 6  # enough to rank the many rows whose chance is near 0
_OUTVOTED = "the vote is against it"
_OF_EACH_ROW = "flagged", "score", "rule_flagged", "model_score", "disagree"
_NO_LEVEL: dict[str, Any] = {"level": None, "level_name": ""}
_OF_THE_MODEL = {"model_score": pa.float64(), "disagree": pa.int8(), "model_version": pa.string()}


@dataclass(frozen=True)
class Voter:
    name: str
    flagged: bool
    chance: float | None  # the rules give none
    weight: float  # its out-of-fold F1, which counts in the weighted vote


@dataclass(frozen=True)
class HybridExplanation(Explanation):
    """`flagged` and `score` are the vote's. The rest is the rules', less a cleared flag's level."""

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
    """The vote on one batch of reports or pairs, which today's `rules` have judged."""

    def __init__(self, model: Model, vote: str, judged: Any, rules: Rules) -> None:
        self.model, self.vote, self.seen = model, vote, model.see(judged, rules)
        self.odds = model.committee.odds(self.seen.X)
        joint, alone = (
            self.seen.for_batch(model.committee.ballot.decide(self.odds, flags, vote))
            for flags in (self.seen.rule_flags, None)
        )
        self.flagged, self.rule_flagged = joint.flagged, judged.flagged
        self.score, self.model_score = joint.score.round(_DECIMALS), alone.score.round(_DECIMALS)
        # A threshold for adding to the rules' flags can be high, and is no test of those flags.
        differs = np.where(judged.flagged, ~(alone.flagged | (alone.score > 0.5)), alone.flagged)
        self.disagree = differs | (joint.flagged != judged.flagged)

    def keep(self, rows: Mask) -> None:
        """Forget the vote on all other rows."""
        for name in _OF_EACH_ROW:
            setattr(self, name, getattr(self, name)[rows])

    def table(self, by_rules: pa.Table, rows: Mask | slice = slice(None)) -> pa.Table:
        """The rules' table of these rows, with the vote's outcome and the model's columns."""
        columns = dict(zip(by_rules.column_names, by_rules.columns, strict=True))
        for name in _OF_EACH_ROW:
            values = getattr(self, name)[rows]
            columns[name] = values.astype(np.int8) if values.dtype == np.bool_ else values
        if "assessable" in columns:
            columns["assessable"] = columns["assessable"].to_numpy() | columns["flagged"]
        if "level_name" in columns:
            for name, empty in ("level", None), ("level_name", ""), ("missing", ""):
                columns[name] = pc.if_else(self.flagged[rows], columns[name], empty)
        if "reason" in columns:
            unvoted = pc.if_else(pc.equal(columns["reason"], ""), _OUTVOTED, columns["reason"])
            columns["reason"] = pc.if_else(self.flagged[rows], "", unvoted)
        if "unread" in columns:
            columns["unread"] = pc.if_else(self.flagged[rows], "", columns["unread"])
        return pa.table(columns | {"model_version": pa.repeat(self.model.version, len(by_rules))})

    @staticmethod
    def apart(by_rules: pa.Table) -> pa.Table:
        """The table of another definition, with the model's columns empty."""
        table = by_rules.append_column("rule_flagged", by_rules["flagged"])
        for name, kind in _OF_THE_MODEL.items():
            table = table.append_column(name, pa.nulls(len(table), kind))
        return table

    def explain(self, by_rules: Iterable[Explanation]) -> Iterator[HybridExplanation]:
        titles, ballot = self.model.committee.recipe.titles, self.model.committee.ballot
        weights, threshold = ballot.weights.tolist(), ballot.thresholds[self.vote]
        names, chances = self.seen.names(), ballot.chances(self.odds).tolist()
        for row, shown in enumerate(by_rules):
            learners = zip(titles, chances[row], weights, strict=False)
            voters = [Voter(name, p > threshold, p, weight) for name, p, weight in learners]
            flagged, score = bool(self.flagged[row]), float(self.score[row])
            assessable = shown.assessable or flagged
            shown = replace(shown, unread="") if flagged else replace(shown, **_NO_LEVEL)
            yield HybridExplanation(
                **vars(replace(shown, flagged=flagged, score=score, assessable=assessable)),
                vote=self.vote,
                threshold=threshold,
                voters=(Voter("rules", shown.flagged, None, weights[-1]), *voters),
                disagree=bool(self.disagree[row]),
                model_score=float(self.model_score[row]),
                model_version=self.model.version,
                features=self._weightiest(row, names),
            )

    def _weightiest(self, row: int, names: list[str | None]) -> tuple[tuple[str, float], ...]:
        """What moved the learners' blended log odds most. A tree may go by what is absent."""
        committee, own = self.model.committee, dense(self.seen.X[row])
        moved = committee.ballot.blend[:-1] @ [s.contributions(own) for s in committee.scorers]
        movers, has = np.flatnonzero(moved), own[0] != 0
        order = movers[np.argsort(-np.abs(moved[movers]), kind="stable")].tolist()
        named = [at for at in order if has[at] or not (names[at] or "words").startswith("words")]
        return tuple(
            (f"{names[at]}{'' if has[at] else ' (absent)'}", float(moved[at]))
            for at in named[:MOST_FEATURES]
        )
