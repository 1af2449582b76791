"""Decided pairs as rows of the `pairs` output, and as labelled documents."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask, best_of
from caselark.engine.judging.candidates import Candidates
from caselark.engine.judging.reasons import reasons, roles_of
from caselark.engine.reading.findings import cue_texts, names
from caselark.engine.reading.links import RELATIONS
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
    def by_rules(cls, candidates: Candidates, flagged: Mask | None = None) -> "Decided":
        """`flagged` takes the place of the flags that follow from the candidates' scores."""
        flagged = candidates.flagged if flagged is None else flagged
        if candidates.level == "concept":
            return cls.of(candidates, candidates.score, flagged)
        return cls(candidates, np.arange(len(candidates)), candidates.score, flagged)

    def only_flagged(self) -> "Decided":
        kept = self.flagged
        return Decided(self.candidates, self.rows[kept], self.score[kept], kept[kept])

    def table(self) -> pa.Table:
        candidates, rows, reading = self.candidates, self.rows, self.candidates.reading
        entities = reading.entities
        drug, disease = candidates.drug[rows], candidates.disease[rows]
        columns = {"id": reading.batch.ids.take(entities.report[drug])}
        for side, own in ("drug", drug), ("disease", disease):
            columns[side] = entities.written(own)
            columns[f"{side}_start"] = entities.start[own]
            columns[f"{side}_end"] = entities.end[own]
            columns[f"{side}_code"] = entities.column("code", own)
        columns |= {
            "score": self.score.round(4),
            "flagged": self.flagged.astype(np.int8),
            "trigger": cue_texts(reading.joints.tags, candidates.trigger[rows]),
            "relation": names(RELATIONS, candidates.relation[rows]),
            "status": names(STATUSES, entities.status[disease]),
            "drug_name": entities.column("name", drug),
            "disease_name": entities.column("name", disease),
            "atc": entities.column("group", drug),
            "role": roles_of(reading, drug),
            "reason": reasons(
                reading, drug, disease, candidates.relation[rows], candidates.flagged[rows]
            ),
        }
        return pa.table(columns)

    def documents(self) -> Iterator[Document]:
        """The notes with their entities, and the flagged pairs of mentions as their relations."""
        candidates, rows = self.candidates, self.rows[self.flagged]
        reading, marks = candidates.reading, candidates.marks
        batch, report = reading.batch, reading.entities.report
        relations: list[set[tuple[str, str]]] = [set() for _ in range(len(batch))]
        for drug, disease in zip(candidates.drug[rows], candidates.disease[rows], strict=True):
            relations[report[drug]].add((marks[drug].key("mention"), marks[disease].key("mention")))
        bounds = np.searchsorted(report, np.arange(len(batch) + 1)).tolist()
        for at, note in enumerate(zip(batch.ids.to_pylist(), batch.texts.to_pylist(), strict=True)):
            found = tuple({mark[:3]: mark for mark in marks[bounds[at] : bounds[at + 1]]}.values())
            entities = batch.marked[at].entities if batch.marked else found
            yield Document(*note, entities, "mention", frozenset(relations[at]))
