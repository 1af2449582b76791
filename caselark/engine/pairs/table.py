"""Decided pairs as rows of the `pairs` output, and as labelled documents."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask
from caselark.engine.pairs.candidates import RELATIONS, THRESHOLD, Candidates, best_of
from caselark.engine.reading.findings import cue_texts, names
from caselark.engine.rules.lexicon import STATUSES
from caselark.formats.corpora.annotated import Document


@dataclass(frozen=True)
class Decided:
    """A score and a flag for each pair at the input's level.

    Where that is concepts, the pair of mentions that speaks most for them stands for them.
    """

    candidates: Candidates
    rows: Index  # of the candidates
    score: Floats
    flagged: Mask

    @classmethod
    def of(cls, candidates: Candidates, score: Floats, flagged: Mask) -> "Decided":
        """From a score and a flag for each pair of mentions."""
        units = candidates.units(candidates.level)
        shown = best_of(units, 4 * flagged + 2 * (candidates.trigger >= 0) + score)
        order = np.argsort(shown)
        return cls(
            candidates, shown[order], score[best_of(units, score)][order], flagged[shown][order]
        )

    @classmethod
    def by_rules(cls, candidates: Candidates) -> "Decided":
        return cls.of(candidates, candidates.score, candidates.score >= THRESHOLD)

    def only_flagged(self) -> "Decided":
        kept = self.flagged
        return Decided(self.candidates, self.rows[kept], self.score[kept], kept[kept])

    def table(self) -> pa.Table:
        candidates, rows, reading = self.candidates, self.rows, self.candidates.reading
        entities = reading.entities
        drug, disease = candidates.drug[rows], candidates.disease[rows]
        codes = [entity.code for entity in entities.marked]
        columns = {"id": names([one.id for one in reading.documents], entities.document[drug])}
        for side, own in ("drug", drug), ("disease", disease):
            columns[side] = names(entities.text, own)
            columns[f"{side}_start"] = entities.start[own]
            columns[f"{side}_end"] = entities.end[own]
            columns[f"{side}_code"] = names(codes, own)
        columns |= {
            "score": self.score.round(4),
            "flagged": self.flagged.astype(np.int8),
            "trigger": cue_texts(reading.tags, candidates.trigger[rows]),
            "relation": names(RELATIONS, candidates.relation[rows]),
            "status": names(STATUSES, reading.status[disease]),
            "drug_name": names(entities.name, entities.concept[drug]),
            "disease_name": names(entities.name, entities.concept[disease]),
            "atc": names(entities.group, entities.concept[drug]),
        }
        return pa.table(columns)

    def documents(self) -> Iterator[Document]:
        """The documents, with the flagged pairs of mentions as their relations."""
        reading, rows = self.candidates.reading, self.rows[self.flagged]
        marked = reading.entities.marked
        relations: list[set[tuple[str, str]]] = [set() for _ in reading.documents]
        for drug, disease in zip(
            self.candidates.drug[rows], self.candidates.disease[rows], strict=True
        ):
            keys = marked[drug].key("mention"), marked[disease].key("mention")
            relations[reading.entities.document[drug]].add(keys)
        for document, found in zip(reading.documents, relations, strict=True):
            yield replace(document, level="mention", relations=frozenset(found))
