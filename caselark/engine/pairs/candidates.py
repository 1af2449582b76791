"""Every drug of a document with every disease of it, and the rules' verdict on each pair."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from caselark.arrays import Floats, Index, Mask, matches
from caselark.engine.pairs.lexicon import PairLexicon
from caselark.engine.pairs.links import LINKS, REACTION, TREATMENT, links_in
from caselark.engine.pairs.names import with_entities
from caselark.engine.pairs.reading import Reading, read
from caselark.engine.rules.lexicon import STATUSES
from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Document, Level
from caselark.formats.files.source import printable

#: What the words say of a pair. A status takes the place of a reaction that is not this one's.
RELATIONS = ("", *LINKS, *STATUSES)
THRESHOLD = 0.5
MOST_PAIRS = 1_000_000  # in one note
_PAIRS_AT_ONCE, _CHARACTERS_AT_ONCE = 50_000, 500_000
_HAPPENED = np.isin(STATUSES, ("present", "uncertain"))
_NOT_TAKEN = np.isin(STATUSES, ("negated", "hypothetical"))


@dataclass(frozen=True)
class Candidates:
    """Pairs of mentions, by document, drug and then disease."""

    reading: Reading
    drug: Index  # rows of the entities
    disease: Index
    relation: Index  # a place in RELATIONS
    trigger: Index  # a position among the tags, or -1
    score: Floats  # by the rules, which flag from THRESHOLD

    def __len__(self) -> int:
        return len(self.drug)

    @property
    def level(self) -> Level:
        return self.reading.documents[0].level

    def units(self, level: Level) -> Index:
        """For each pair, the number of what is decided at this level: itself, or its concepts."""
        return self._concept_pairs if level == "concept" else np.arange(len(self))

    @cached_property
    def _concept_pairs(self) -> Index:
        concept = self.reading.entities.concept
        keys = concept[self.drug] * len(concept) + concept[self.disease]
        return np.unique(keys, return_inverse=True)[1]

    def labels(self) -> Mask:
        """Whether the input marks each pair, or its concepts, as a reaction."""
        entities, documents = self.reading.entities, self.reading.documents
        keys = [entity.key(self.level) for entity in entities.marked]
        columns = entities.document[self.drug].tolist(), self.drug.tolist(), self.disease.tolist()
        return np.array(
            [
                (keys[drug], keys[disease]) in (documents[at].relations or ())
                for at, drug, disease in zip(*columns, strict=True)
            ],
            np.bool_,
        )


def best_of(units: Index, scores: Floats) -> Index:
    """For each unit, the row with the highest score; the first, if several have it."""
    order = np.lexsort((-scores, units))
    return order[np.flatnonzero(np.diff(units[order], prepend=-1))]


def in_batches(documents: Iterable[Document], lexicon: PairLexicon) -> Iterator[list[Document]]:
    """The documents with their entities, in batches of one level and of bounded size."""
    for group in _grouped(documents):
        yield from _grouped(with_entities(group, lexicon) if group[0].entities is None else group)


def _grouped(documents: Iterable[Document]) -> Iterator[list[Document]]:
    for _, alike in groupby(documents, lambda one: (one.level, one.entities is None)):
        batch: list[Document] = []
        filled = 0.0
        for document in alike:
            size = (len(document.text) + 50) / _CHARACTERS_AT_ONCE
            size += _count_pairs(document) / _PAIRS_AT_ONCE
            if batch and filled + size > 1:
                yield batch
                batch, filled = [], 0
            batch.append(document)
            filled += size
        yield batch


def _count_pairs(document: Document) -> int:
    drugs, diseases = (
        sum(e.code.count("|") + 1 for e in document.entities or () if e.is_drug == is_drug)
        for is_drug in (True, False)
    )
    if drugs * diseases > MOST_PAIRS:
        raise CaselarkError(
            f"note {printable(document.id)[:60]}: {drugs:,} drugs and {diseases:,} diseases make"
            f" over {MOST_PAIRS:,} pairs; split the note"
        )
    return drugs * diseases


def candidates_of(batch: list[Document], lexicon: PairLexicon) -> Candidates:
    reading = read(batch, lexicon)
    entities, status = reading.entities, reading.status
    drugs, diseases = np.flatnonzero(entities.is_drug), np.flatnonzero(~entities.is_drug)
    one, other = matches(entities.document[drugs], entities.document[diseases])
    drug, disease = drugs[one], diseases[other]
    # With no link, nearer pairs rank higher, and far below any that the words join.
    score = 0.2 / (1 + np.abs(reading.sentence[drug] - reading.sentence[disease]))
    relation, trigger = np.zeros(len(drug), np.intp), np.full(len(drug), -1)

    links = links_in(reading)
    keys = drug * len(entities) + disease
    pair = np.searchsorted(keys, links.drug * len(entities) + links.disease)
    kept = best_of(pair, links.kind + links.score / 2)
    pair, kind = pair[kept], links.kind[kept]
    relation[pair], trigger[pair] = 1 + kind, links.trigger[kept]
    score[pair] = np.where(kind == REACTION, np.maximum(links.score[kept], 0.25), 0.01)

    reactions = pair[kind == REACTION]
    own = status[disease[reactions]]
    told = np.where(
        _HAPPENED[own] & _NOT_TAKEN[status[drug[reactions]]], status[drug[reactions]], own
    )
    relation[reactions[~_HAPPENED[told]]] = 1 + len(LINKS) + told[~_HAPPENED[told]]
    score[reactions[~_HAPPENED[told]]] *= 0.45
    candidates = Candidates(reading, drug, disease, relation, trigger, score)
    score[_outweighed(candidates)] *= THRESHOLD
    return candidates


def _outweighed(candidates: Candidates) -> Mask:
    """Flagged pairs that the rest of their note speaks against.

    A weak link yields to a statement that the drug treats the disease. Where concepts are
    decided, "liver damage" yields to "hepatitis" from the same drug, which says the same better.
    """
    entities, units = candidates.reading.entities, candidates.units("concept")
    flagged = candidates.score >= THRESHOLD
    treated = np.isin(units, units[candidates.relation == 1 + TREATMENT])
    outweighed = treated & (candidates.score < 0.8)
    if candidates.level == "concept":
        drug, disease = entities.concept[candidates.drug], entities.concept[candidates.disease]
        systems, system = np.unique(["", *entities.group], return_inverse=True)
        key, vague = drug * len(systems) + system[1:][disease], entities.vague[disease]
        precise = flagged & ~vague & ~outweighed
        outweighed |= vague & np.isin(key, [*key[precise], *(drug[precise] * len(systems))])
    return np.asarray(flagged & outweighed)
