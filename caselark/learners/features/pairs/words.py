"""A batch's words as hashes, so that features are built with array operations alone."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, ranges
from caselark.engine.reading.report import Reading
from caselark.engine.text.tokens import spelling
from caselark.grammar.tags import Tag
from caselark.learners.features.columns import key_of

Hashes = NDArray[np.uint64]
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def hashed(texts: Iterable[str]) -> Hashes:
    return np.fromiter(map(key_of, texts), np.int64).view(np.uint64)


#: By name, since a tag's number changes when others are added.
TAG_HASHES = hashed(tag.name for tag in Tag)


def joined(name: str, *parts: NDArray[np.generic]) -> Hashes:
    """One hash for each row of these hashes or whole numbers, under a feature's name."""
    mixed = hashed([name])
    for part in parts:
        mixed = (mixed ^ part.astype(np.uint64)) * _MIXER
        mixed ^= mixed >> np.uint64(29)
    return mixed


@dataclass(frozen=True)
class Words:
    """The texts in a row, with each entity as one word that says only "drug" or "disease"."""

    stem: Hashes
    form: Hashes  # as spelt, but for case and accents
    sentence: Index
    first: Index  # of each entity; it has more than one word only if it holds another
    last: Index
    own_entity: Index  # with `own_stem`, the words that the entities are written with
    own_stem: Hashes

    @classmethod
    def of(cls, reading: Reading) -> "Words":
        tags, entities, tokens = reading.joints.tags, reading.entities, reading.joints.tags.tokens
        spelt = list(map(spelling, tokens.distinct))
        stems = hashed(map(reading.lexicon.tagger.symbols.stem, spelt))[tokens.word]
        offset, starts = tokens.bounds[entities.report], tokens.start.astype(np.intp)
        first = np.maximum(np.searchsorted(starts, offset + entities.start, "right") - 1, 0)
        stop = np.maximum(np.searchsorted(starts, offset + entities.end), first + 1)
        inside = ranges(first, stop)

        masked, kept = stems.copy(), np.ones(len(stems), np.bool_)
        masked[first[~entities.is_drug]], masked[first[entities.is_drug]] = hashed(["<y>", "<x>"])
        kept[inside] = False
        kept[first] = True
        place = np.cumsum(kept) - 1
        ends = tags.token[tags.sentence_bounds[1:] - 1]
        sentence = np.searchsorted(ends, np.flatnonzero(kept))
        owner = np.repeat(np.arange(len(first)), stop - first)
        forms = hashed(spelt)[tokens.word[kept]]
        return cls(
            masked[kept], forms, sentence, place[first], place[stop - 1], owner, stems[inside]
        )

    def beside(self, places: Index, step: int) -> Hashes:
        """The word so many places on, or 0 beyond the sentence."""
        there = np.clip(places + step, 0, len(self.stem) - 1)
        same = (self.sentence[there] == self.sentence[places]) & (there == places + step)
        return np.where(same, self.stem[there], np.uint64(0))
