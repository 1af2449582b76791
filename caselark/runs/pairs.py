"""Find the drug–disease pairs of notes, and count them."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.engine.judging.candidates import candidates_of, count_pairs, flagged_candidates
from caselark.engine.judging.pairs import Decided
from caselark.engine.reading.language import in_language
from caselark.engine.reading.report import Reading
from caselark.engine.reading.vocabulary import Vocabulary
from caselark.engine.rules import Rules, load_rules
from caselark.engine.rules.wording import check_triggers
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Document
from caselark.formats.corpora.vocabulary import Term, read_vocabulary
from caselark.runs.parallel.spread import spread

if TYPE_CHECKING:
    from caselark.learners.hybrid import Hybrid
    from caselark.learners.model import Model, ModelSource

#: A note has at most one pair for each so much of the square of its length.
_DENSEST = 600
_LINKS_AT_ONCE, _PAIRS_AT_ONCE, PAIRS_FOR_A_MODEL = 5_000_000, 2_000_000, 200_000
_SUMMARY = pa.schema(
    [
        *((name, pa.string()) for name in ("drug", "atc", "disease")),
        ("notes", pa.int64()),
        ("pairs", pa.int64()),
    ]
)


def parted(batch: Batch, most: int = _LINKS_AT_ONCE) -> Iterator[Batch]:
    """Batches whose pairs fit in memory, however densely their notes name things."""
    pairs = np.cumsum(pc.binary_length(batch.texts).to_numpy() ** 2.0 / _DENSEST)
    starts = np.flatnonzero(np.diff(pairs // most)) + 1
    return map(batch.take, np.split(np.arange(len(batch)), starts))


class Found(NamedTuple):
    """One batch's results."""

    notes: int
    pairs: int
    cleared: int  # flags of the rules that the vote took away
    table: pa.Table
    documents: list[Document]  # with their reactions, if they were asked for


@dataclass(frozen=True)
class Extract:
    """What is done to each batch of notes."""

    rules: Rules
    terms: Sequence[Term] = field(default=(), repr=False)  # of the user's vocabularies
    model: "Model | None" = None
    vote: str = "stacking"
    flagged_only: bool = False
    with_documents: bool = False

    @classmethod
    def of(
        cls,
        rules: str | PathLike[str] | Rules | None,
        language: str | None,
        model: "ModelSource | None" = None,
        vote: str = "stacking",
        vocabularies: Sequence[str] = (),
    ) -> "Extract":
        if model is not None:  # rules alone start faster without the learners
            from caselark.learners.model import load_model
            from caselark.learners.recipes import VOTES, known

            model, vote = load_model(model, "pairs"), known(vote, VOTES, "vote")
        loaded = load_rules(rules, language or (model.language if model else "en"))
        check_triggers(loaded)
        if model:
            model.check(loaded)
        terms = [term for path in vocabularies for term in read_vocabulary(path)]
        return cls(loaded, terms, model, vote)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.terms, self.rules.lexicon)

    def run(
        self, batches: Iterable[Batch], jobs: int | None = 1, scheduler: str | None = None
    ) -> Generator[Found, None, None]:
        most = (
            PAIRS_FOR_A_MODEL
            if self.model
            else _LINKS_AT_ONCE
            if self.flagged_only
            else _PAIRS_AT_ONCE
        )
        parts = (
            p for batch in in_language(batches, self.rules.lexicon) for p in parted(batch, most)
        )
        return spread(self, parts, jobs, scheduler)

    def voted(self, reading: Reading) -> tuple[Decided, "Hybrid"]:
        """Every pair, with any names that the model adds, and the vote on them."""
        from caselark.learners.features.narratives.outcome import with_accepted_names
        from caselark.learners.features.narratives.sets import NarrativeFeatures
        from caselark.learners.hybrid import Hybrid

        assert self.model
        if isinstance(self.model.features, NarrativeFeatures):
            proposed = self.model.features.judged(reading)
            hybrid = Hybrid(self.model, self.vote, proposed, self.rules)
            return with_accepted_names(proposed, hybrid), hybrid
        by_rules = Decided.by_rules(candidates_of(reading))
        return by_rules, Hybrid(self.model, self.vote, by_rules, self.rules)

    def __call__(self, notes: Batch) -> Found:
        reading = Reading.untimed(notes, self.rules.lexicon)
        reading = self._vocabulary.read(reading) if self.terms else reading
        pairs = count_pairs(reading)
        every = self.model or reading.level == "concept" or not self.flagged_only
        if self.model:
            by_rules, hybrid = self.voted(reading)
            decided = replace(by_rules, flagged=hybrid.flagged)
        else:
            found = (candidates_of if every else flagged_candidates)(reading)
            decided = by_rules = Decided.by_rules(found)
        documents = list(decided.documents()) if self.with_documents else []
        table = (decided.only_flagged() if self.flagged_only else decided).table()
        if self.model:
            table = hybrid.table(table, decided.flagged if self.flagged_only else slice(None))
        cleared = int((by_rules.flagged & ~decided.flagged).sum())
        return Found(len(notes), len(decided.rows) if every else pairs, cleared, table, documents)


@dataclass
class Summary:
    """Flagged pairs, counted by drug and reaction. Notes that share an id count once."""

    _notes: dict[tuple[str, str, str], Counter[str]] = field(default_factory=dict)

    def add(self, flagged: pa.Table) -> None:
        columns = (flagged[name].to_pylist() for name in ("id", "drug_name", "atc", "disease_name"))
        for note, drug, atc, disease in zip(*columns, strict=True):
            self._notes.setdefault((drug, atc, disease), Counter())[note] += 1

    def table(self) -> pa.Table:
        rows = [(*names, len(notes), notes.total()) for names, notes in self._notes.items()]
        rows.sort(key=lambda row: (-row[3], -row[4], row))
        named = [dict(zip(_SUMMARY.names, row, strict=True)) for row in rows]
        return pa.Table.from_pylist(named, _SUMMARY)
