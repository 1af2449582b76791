"""What a model decides on: pairs of mentions, or the pairs of concepts that they make up."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from caselark.arrays import Floats, Index, Mask, best_of
from caselark.engine.judging.candidates import Candidates
from caselark.engine.reading.name import Name
from caselark.formats.corpora.annotated import Document, Level
from caselark.learners.features.pairs.words import Words


class Concepts(NamedTuple):
    """What is known of each concept of a batch."""

    names: list[Name]
    name: list[str]
    group: list[str]  # a drug's ATC code, or a disease's system
    vague: Mask


@dataclass(frozen=True)
class Units:
    """One batch's pairs at a level. A side is one end of a unit: a mention, or a concept."""

    candidates: Candidates
    level: Level

    def __len__(self) -> int:
        return len(self.nearest)

    @cached_property
    def words(self) -> Words:
        return Words.of(self.candidates.reading)

    @cached_property
    def concepts(self) -> Concepts:
        entities = self.candidates.reading.entities
        named = entities.named[first := entities.first_mention].tolist()
        names, groups = [entities.names[at] for at in named], [entities.groups[at] for at in named]
        vague = entities.vague[first] & ~entities.is_drug[first]
        return Concepts(names, [one.name for one in names], groups, vague)

    @cached_property
    def of_pair(self) -> Index:
        """The unit of each pair of mentions."""
        return self.candidates.units(self.level)

    @cached_property
    def side(self) -> Index:
        """The side of each entity."""
        entities = self.candidates.reading.entities
        return entities.concept if self.level == "concept" else np.arange(len(entities))

    @cached_property
    def ends(self) -> tuple[Index, Index]:
        """For each pair of mentions, the entity that comes first and the one that follows."""
        drug, disease = self.candidates.drug, self.candidates.disease
        return np.minimum(drug, disease), np.maximum(drug, disease)

    @cached_property
    def word_gap(self) -> Index:
        """Words between each pair of mentions; -1 where they overlap."""
        return np.maximum(self.words.first[self.ends[1]] - self.words.last[self.ends[0]] - 1, -1)

    @cached_property
    def sentence_gap(self) -> Index:
        sentence = self.candidates.reading.joints.sentence
        return np.asarray(np.abs(sentence[self.ends[1]] - sentence[self.ends[0]]))

    @cached_property
    def closeness(self) -> Floats:
        return -1000.0 * self.sentence_gap - self.word_gap

    @cached_property
    def closest_of_concept(self) -> list[Mask]:
        """Whether no mention of each pair's disease is closer to its drug; then the reverse."""
        candidates, concept = self.candidates, self.candidates.reading.entities.concept
        found = []
        for one, other in (
            (candidates.drug, candidates.disease),
            (candidates.disease, candidates.drug),
        ):
            rivals = np.unique(one * len(concept) + concept[other], return_inverse=True)[1]
            found.append(self.closeness == greatest(rivals, self.closeness, len(rivals))[rivals])
        return found

    @cached_property
    def nearest(self) -> Index:
        """Each unit's closest pair of mentions."""
        return best_of(self.of_pair, self.closeness)

    @cached_property
    def drug(self) -> Index:
        """The drug of that pair, as a row of the entities."""
        return self.candidates.drug[self.nearest]

    @cached_property
    def disease(self) -> Index:
        return self.candidates.disease[self.nearest]

    @cached_property
    def document(self) -> Index:
        return self.candidates.reading.entities.report[self.drug]

    def marked(self) -> Iterator[tuple[Document, tuple[str, str]]]:
        """Each unit's note, and what a relation there calls its drug and disease."""
        reading = self.candidates.reading
        keys = [entity.key(self.level) for entity in self.candidates.marks]
        for note, drug, disease in zip(self.document, self.drug, self.disease, strict=True):
            yield reading.batch.marked[note], (keys[drug], keys[disease])

    def most(self, values: ArrayLike) -> Floats:
        """The greatest value among each unit's pairs of mentions."""
        return greatest(self.of_pair, values, len(self))

    def total(self, values: ArrayLike) -> Floats:
        return np.bincount(self.of_pair, values, len(self)).astype(np.float64)


def greatest(groups: Index, values: ArrayLike, count: int) -> Floats:
    """The greatest value in each of so many groups; minus infinity in an empty one."""
    found = np.full(count, -np.inf)
    np.maximum.at(found, groups, np.asarray(values, np.float64))
    return found
