"""Every product of a note with every reaction in it, and what the note's links say of each pair."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, matches
from caselark.engine.reading.links import MOST_PAIRS
from caselark.engine.reading.report import Reading
from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Entity, Level
from caselark.formats.files.source import printable


@dataclass(frozen=True)
class Candidates:
    """Pairs of mentions, by note, drug and then disease."""

    reading: Reading
    drug: Index  # rows of the entities
    disease: Index
    relation: Index  # a place in RELATIONS
    trigger: Index  # a position among the joints' tags, or -1
    score: Floats  # by the rules

    def __len__(self) -> int:
        return len(self.drug)

    @property
    def level(self) -> Level:
        return self.reading.level

    @property
    def flagged(self) -> Mask:
        """By the rules."""
        return self.score >= self.reading.lexicon.policy.links.flagged_from

    def units(self, level: Level) -> Index:
        """For each pair, the number of what is decided at this level: itself, or its concepts."""
        return self._concept_pairs if level == "concept" else np.arange(len(self))

    @cached_property
    def _concept_pairs(self) -> Index:
        concept = self.reading.entities.concept
        keys = concept[self.drug] * len(concept) + concept[self.disease]
        return np.unique(keys, return_inverse=True)[1]

    @cached_property
    def marks(self) -> list[Entity]:
        """Each entity as a corpus would mark it."""
        entities = self.reading.entities
        names = [entities.names[named] for named in entities.named.tolist()]
        spans = zip(entities.start.tolist(), entities.end.tolist(), names, strict=True)
        return [Entity(start, end, name.is_drug, name.code) for start, end, name in spans]


def candidates_of(reading: Reading, *, by_triggers: bool = False) -> Candidates:
    """Every pair, as the whole narrative has it or as the triggers do by themselves."""
    entities = reading.entities
    drugs, diseases = np.flatnonzero(entities.is_drug), np.flatnonzero(~entities.is_drug)
    count_pairs(reading)
    one, other = matches(entities.report[drugs], entities.report[diseases])
    drug, disease, sentence = drugs[one], diseases[other], reading.joints.sentence
    links = reading.worded if by_triggers else reading.links
    # With no link, nearer pairs rank higher, and far below any that the words join.
    score = reading.lexicon.policy.links.unlinked / (1 + np.abs(sentence[drug] - sentence[disease]))
    relation, trigger = np.zeros(len(drug), np.intp), np.full(len(drug), -1)
    keys = drug * len(entities) + disease
    pair = np.searchsorted(keys, links.drug * len(entities) + links.disease)
    relation[pair], trigger[pair], score[pair] = links.relation, links.trigger, links.score
    return Candidates(reading, drug, disease, relation, trigger, score)


def flagged_candidates(reading: Reading) -> Candidates:
    """Only the pairs that the rules flag, for which no other need be made."""
    links = reading.links
    return Candidates(
        reading, *links.take(links.score >= reading.lexicon.policy.links.flagged_from)
    )


def count_pairs(reading: Reading) -> int:
    """How many pairs of mentions there are. A note with too many is refused."""
    report, is_drug = reading.entities.report, reading.entities.is_drug
    drugs, diseases = (
        np.bincount(report[own], minlength=len(reading.batch)) for own in (is_drug, ~is_drug)
    )
    for note in np.flatnonzero(drugs * diseases > MOST_PAIRS)[:1]:
        raise CaselarkError(
            f"note {printable(reading.batch.ids[note].as_py())[:60]}: {drugs[note]:,} drugs and"
            f" {diseases[note]:,} diseases make over {MOST_PAIRS:,} pairs; split the note"
        )
    return int(drugs @ diseases)
