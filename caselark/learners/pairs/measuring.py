"""Figures for ways of deciding pairs, as rows of one table."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Mask
from caselark.engine.pairs.table import Decided
from caselark.learners.metrics import Counts, average_precision, roc_auc
from caselark.learners.pairs.model import PairModel
from caselark.learners.pairs.training import Corpus
from caselark.learners.recipes import VOTES


class Outcome(NamedTuple):
    """One method's verdict on each unit of a corpus."""

    method: str
    flagged: Mask
    score: Floats


def of_decided(method: str, decided: Iterable[Decided]) -> Outcome:
    flags, scores = [], []
    for batch in decided:
        by_unit = np.argsort(batch.candidates.units(batch.candidates.level)[batch.rows])
        flags.append(batch.flagged[by_unit])
        scores.append(batch.score[by_unit])
    return Outcome(method, np.concatenate(flags), np.concatenate(scores))


def baselines(corpus: Corpus) -> Iterator[Outcome]:
    gaps = np.concatenate([units.sentence_gap[units.nearest] for units in corpus.batches])
    yield Outcome("same sentence", gaps == 0, -gaps.astype(np.float64))
    yield of_decided("rules", (Decided.by_rules(units.candidates) for units in corpus.batches))


def of_committee(model: PairModel, odds: Floats, corpus: Corpus) -> Iterator[Outcome]:
    """Each learner by itself and each vote, from the learners' log odds."""
    ballot = model.committee.ballot
    chances = ballot.chances(odds)
    for at, title in enumerate(model.committee.recipe.titles):
        yield Outcome(title, chances[:, at] > ballot.alone[at], chances[:, at])
    for vote in VOTES:
        support = ballot.support(odds, corpus.rule_flags, vote)
        yield Outcome(f"{vote} vote", support > ballot.thresholds[vote], support)


class Measured(NamedTuple):
    """Outcomes and labels. A reaction that no pair can have comes last, and all miss it."""

    outcomes: list[Outcome]
    labels: Mask

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], corpus: Corpus) -> "Measured":
        missed = np.ones(corpus.unreachable, np.bool_)
        whole = [
            Outcome(method, np.append(flags, ~missed), np.append(score, missed * score.min()))
            for method, flags, score in outcomes
        ]
        return cls(whole, np.append(corpus.labels, missed))

    def table(self) -> pa.Table:
        """The four counts, and precision, recall and F: of reactions, of the rest and averaged."""
        return pa.Table.from_pylist([_row(outcome, self.labels) for outcome in self.outcomes])


def _row(outcome: Outcome, labels: Mask) -> dict[str, Any]:
    counts, score = Counts.of(labels, outcome.flagged), outcome.score
    row: dict[str, Any] = {"method": outcome.method}
    row |= {name: int(count) for name, count in vars(counts).items()}
    for kind, scores in counts.by_class().items():
        prefix = "" if kind == "positive" else f"{kind}_"
        names = (f"{prefix}{name}" for name in ("precision", "recall", "f1"))
        row |= {name: round(value, 4) for name, value in zip(names, scores, strict=True)}
    return row | {
        "auc": float("nan") if labels.all() else round(roc_auc(labels, score)[0], 4),
        "average_precision": round(average_precision(labels, score), 4),
    }
