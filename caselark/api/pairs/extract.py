"""Find the drug–disease pairs of notes, and count them."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa

from caselark.engine.pairs.candidates import candidates_of, in_batches
from caselark.engine.pairs.lexicon import PairLexicon, check_triggers, load_pair_lexicon
from caselark.engine.pairs.table import Decided
from caselark.engine.reading.language import OPENING_CHARACTERS, OPENING_REPORTS, check_language
from caselark.engine.rules import load_rules
from caselark.formats import ReadOptions, as_batches
from caselark.formats.corpora.annotated import Document, Types
from caselark.formats.corpora.notes import plain_documents, read_documents
from caselark.formats.corpora.vocabulary import read_vocabulary
from caselark.runs.parallel.spread import spread

if TYPE_CHECKING:
    import pandas as pd

    from caselark.api.functions import Reports, RuleSource
    from caselark.learners.model import Model, ModelSource

_SUMMARY = pa.schema(
    [
        *((name, pa.string()) for name in ("drug", "atc", "disease")),
        ("notes", pa.int64()),
        ("pairs", pa.int64()),
    ]
)


def pairs(
    notes: "Reports | PathLike[str]",
    *,
    model: "ModelSource | None" = None,
    vote: str = "stacking",
    vocabulary: "str | PathLike[str] | Iterable[str | PathLike[str]]" = (),
    rules: "RuleSource" = None,
    language: str | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
) -> "pd.DataFrame":
    """A row for each drug and disease of each note, as `caselark pairs extract` gives.

    `notes` is a string, a list, a Series or a DataFrame; or a `Path`, to read brat or PubTator.
    `language` is by default the model's, or else "en".
    """
    from caselark.api.functions import frame

    files = [vocabulary] if isinstance(vocabulary, str | PathLike) else vocabulary
    task = Extract.of(rules, language, model, vote, list(map(str, files)))
    options = ReadOptions(text_column, id_column)
    if isinstance(notes, PathLike):
        documents = read_documents([Path(notes)], options, Types())
    else:
        documents = plain_documents(as_batches(notes, options))
    found = [batch.table for batch in task.run(documents)]
    return frame(found or [task(_Notes([Document("", "", ())])).table])


def pair_lexicon(
    rules: "RuleSource", language: str, vocabularies: Sequence[str] = ()
) -> PairLexicon:
    lexicon = load_pair_lexicon(load_rules(rules, language))
    check_triggers(lexicon)
    terms = [term for path in vocabularies for term in read_vocabulary(path)]
    return lexicon.with_terms(terms) if terms else lexicon


def in_language(documents: Iterable[Document], lexicon: PairLexicon) -> Iterator[Document]:
    """The same documents, once the first of them have passed `check_language`."""
    rest, opening, size = iter(documents), [], 0
    for document in rest:
        opening.append(document)
        size += len(document.text)
        if len(opening) == OPENING_REPORTS or size >= OPENING_CHARACTERS:
            break
    if opening:
        check_language([document.text for document in opening], lexicon.rules.lexicon)
    return chain(opening, rest)


class Found(NamedTuple):
    """One batch's results."""

    notes: int
    pairs: int
    cleared: int  # flags of the rules that the vote took away
    table: pa.Table
    documents: list[Document]  # with their reactions, if they were asked for


class _Notes(NamedTuple):
    """Marked documents, as a batch that can be sent to a worker."""

    documents: list[Document]

    def compacted(self) -> "_Notes":
        return self


@dataclass(frozen=True)
class Extract:
    """What is done to each batch of notes."""

    lexicon: PairLexicon
    model: "Model | None" = None
    vote: str = "stacking"
    flagged_only: bool = False
    with_documents: bool = False

    @classmethod
    def of(
        cls,
        rules: "RuleSource",
        language: str | None,
        model: "ModelSource | None" = None,
        vote: str = "stacking",
        vocabularies: Sequence[str] = (),
    ) -> "Extract":
        if model is not None:  # rules alone start faster without the learners
            from caselark.learners.model import load_model
            from caselark.learners.recipes import VOTES, known

            model, vote = load_model(model, "pairs"), known(vote, VOTES, "vote")
        lexicon = pair_lexicon(rules, language or (model.language if model else "en"), vocabularies)
        if model:
            model.check(lexicon.rules)
        return cls(lexicon, model, vote)

    def run(
        self, documents: Iterable[Document], jobs: int = 1, scheduler: str | None = None
    ) -> Generator[Found, None, None]:
        """Names are found here, so that a batch's pairs are bounded before a worker gets it."""
        batches: Any = map(_Notes, in_batches(in_language(documents, self.lexicon), self.lexicon))
        task: Any = self  # `spread` asks nothing of a batch but `compacted`
        return spread(task, batches, jobs, scheduler)

    def __call__(self, notes: _Notes) -> Found:
        decided = by_rules = Decided.by_rules(candidates_of(notes.documents, self.lexicon))
        if self.model:
            from caselark.learners.hybrid import Hybrid

            hybrid = Hybrid(self.model, self.vote, by_rules, self.lexicon.rules)
            decided = replace(by_rules, flagged=hybrid.flagged)
        documents = list(decided.documents()) if self.with_documents else []
        table = (decided.only_flagged() if self.flagged_only else decided).table()
        if self.model:
            table = hybrid.table(table, decided.flagged if self.flagged_only else slice(None))
        cleared = int((by_rules.flagged & ~decided.flagged).sum())
        return Found(len(notes.documents), len(decided.rows), cleared, table, documents)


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
