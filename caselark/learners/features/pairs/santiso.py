"""The features of Santiso et al.

No part-of-speech tagger is at hand, so a word's class is its tag.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix, hstack, vstack

from caselark.arrays import Floats, matches, ranges
from caselark.engine.reading.status import NEGATED
from caselark.learners.examples import Matrix
from caselark.learners.features.columns import Columns, common, together
from caselark.learners.features.pairs.layout import as_matrix, scaled
from caselark.learners.features.pairs.units import Units
from caselark.learners.features.pairs.views import Features
from caselark.learners.features.pairs.words import TAG_HASHES, hashed, joined

_CONTEXT = 3  # words on each side of an entity
_NEAR = 10  # words within which another drug stands near
_MOST_TRIGGERS = 20


def matrices(training: Sequence[Units], test: Sequence[Units]) -> list[Matrix]:
    """Nominal values beside the numbers. A value has a column if it recurs in training."""
    seen = np.concatenate([hashes for units in training for _, hashes in _nominal(units)])
    known = Columns(common(np.arange(len(seen)), seen, 2)[0])

    def matrix(units: Units) -> Matrix:
        nominal = known.counts(len(units), *together(_nominal(units)))
        return hstack([nominal, csr_matrix(as_matrix(_numeric(units)))])

    return [vstack([matrix(units) for units in batches]) for batches in (training, test)]


def _nominal(units: Units) -> Features:
    reading, words, rows = units.candidates.reading, units.words, np.arange(len(units))
    entities, tags = reading.entities, reading.joints.tags
    forms = replace(words, stem=words.form)
    for name, entity in ("drug", units.drug), ("disease", units.disease):
        yield rows, joined(f"{name} form", hashed(map(str.lower, entities.text))[entity])
        row, at = matches(entity, words.own_entity)
        yield row, joined(f"{name} lemma", words.own_stem[at])
        for step in (*range(-_CONTEXT, 0), *range(1, _CONTEXT + 1)):
            edge = (words.first if step < 0 else words.last)[entity]
            yield rows, joined(f"{name} form {step}", forms.beside(edge, step))
            yield rows, joined(f"{name} lemma {step}", words.beside(edge, step))
            tag = tags.kind.take(reading.joints.head[entity] + step, mode="clip")
            yield rows, joined(f"{name} class {step}", TAG_HASHES[tag])
    classes = hashed(code[:3] for code in units.concepts.group)
    yield rows, joined("ATC", classes[entities.concept[units.drug]])
    triggers = reading.joints.triggers
    start, stop = (
        np.searchsorted(triggers, reading.joints.head[end[units.nearest]]) for end in units.ends
    )
    stop = np.clip(stop, start, start + _MOST_TRIGGERS)
    phrases = hashed(phrase.text for phrase in tags.phrases)[tags.phrase[triggers]]
    yield np.repeat(rows, stop - start), joined("trigger", phrases[ranges(start, stop)])


def _numeric(units: Units) -> Iterator[Floats]:
    reading, first = units.candidates.reading, units.words.first
    drugs = np.sort(first[reading.entities.is_drug])
    low, high = (np.searchsorted(drugs, first[units.drug] + far) for far in (-_NEAR, _NEAR + 1))
    yield scaled(high - low - 1)
    for entity in units.drug, units.disease:
        yield (reading.entities.status[entity] == NEGATED).astype(np.float64)
    yield scaled(units.word_gap[units.nearest] + 1)
    yield scaled(units.sentence_gap[units.nearest])
