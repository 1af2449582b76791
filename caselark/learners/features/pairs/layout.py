"""The dense features of pairs: the rules' verdict, and where and how often things are named."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.entities import Entities
from caselark.engine.reading.links import RELATIONS
from caselark.engine.rules.lexicon import STATUSES
from caselark.grammar.tags import Tag
from caselark.learners.examples import Matrix
from caselark.learners.features.pairs.units import Units, greatest

Numbers = Iterator[ArrayLike]  # columns, each with a value for every unit
_TRIGGERS = (Tag.CAUSES, Tag.CAUSED_BY, Tag.LINKED, Tag.AFTER, Tag.EVENT, Tag.HARM)
_BETWEEN = (
    *_TRIGGERS,
    *(Tag.DRUG, Tag.FINDING, Tag.TREATS, Tag.TREATED_BY, Tag.BUT, Tag.NOT, Tag.PATIENT),
    *(Tag.WORD, Tag.COMMA, Tag.SEMICOLON, Tag.OPEN, Tag.CLOSE, Tag.OR, Tag.AND, Tag.AT),
)


def as_matrix(columns: Iterable[ArrayLike]) -> Matrix:
    return np.column_stack([np.asarray(column, np.float32) for column in columns])


def scaled(counts: ArrayLike) -> Floats:
    """Counts on a scale that a linear model can use."""
    return np.asarray(np.log1p(counts) / 3)


def against_rivals(units: Units, values: Floats) -> Numbers:
    """Values, and how far each is below the best of its drug, its disease and its document."""
    yield values
    for groups in units.side[units.drug], units.side[units.disease], units.document:
        yield values - greatest(groups, values, groups.max(initial=0) + 1)[groups]


def rules(units: Units) -> Numbers:
    candidates, reading = units.candidates, units.candidates.reading
    yield from against_rivals(units, units.most(candidates.score))
    yield scaled(units.total(candidates.flagged))
    yield from (units.most(candidates.relation == at) for at in range(1, len(RELATIONS)))
    kind = np.where(candidates.trigger < 0, Tag.WORD, reading.joints.tags.kind[candidates.trigger])
    yield from (units.most(kind == tag) for tag in _TRIGGERS)
    count, mentions = len(reading.entities), np.bincount(units.side)
    for own, chosen in (candidates.drug, units.drug), (candidates.disease, units.disease):
        side = units.side[chosen]
        for said in candidates.score >= 0.85, candidates.relation == RELATIONS.index("treatment"):
            times = np.bincount(units.side, greatest(own, said, count) > 0)
            yield from (scaled(times[side]), (times / mentions)[side])
        for status in range(1, len(STATUSES)):
            yield (np.bincount(units.side, reading.entities.status == status) / mentions)[side]


def layout(units: Units) -> Numbers:
    yield from _distances(units)
    entities = units.candidates.reading.entities
    for values in _prominence(units):
        yield from (values[entities.concept[own]] for own in (units.drug, units.disease))
    yield from (values[entities.concept[units.disease]] for values in _generality(units))


def _place_in_document(units: Units) -> tuple[Index, Index]:
    """How many sentences come before each entity's, and how many after."""
    reading = units.candidates.reading
    bounds, document = (
        reading.joints.tags.sentence(reading.joints.tags.text_bounds),
        reading.entities.report,
    )
    return reading.joints.sentence - bounds[document], bounds[
        document + 1
    ] - 1 - reading.joints.sentence


def _distances(units: Units) -> Numbers:
    candidates, reading, nearest = units.candidates, units.candidates.reading, units.nearest
    entities, (left, right) = reading.entities, (end[nearest] for end in units.ends)
    yield from against_rivals(units, -scaled(units.word_gap[nearest] + 1))
    yield scaled(units.sentence_gap[nearest])
    yield entities.is_drug[left]
    yield entities.start[right] < entities.end[left]
    together = units.sentence_gap == 0
    yield from against_rivals(units, scaled(units.total(together)))
    yield scaled(units.total(units.sentence_gap == 1))
    yield scaled(units.total(units.word_gap <= 3))
    before, after = _place_in_document(units)
    for place in before == 0, before == 1, after == 0, after <= 2:
        yield units.most(together & place[candidates.drug])
    for tag in _BETWEEN:
        count = np.cumsum(reading.joints.tags.kind == tag)
        yield scaled(
            np.maximum(count[reading.joints.head[right] - 1] - count[reading.joints.head[left]], 0)
        )
    for is_drug in True, False:
        in_sentence = np.bincount(reading.joints.sentence, entities.is_drug == is_drug)
        yield scaled(in_sentence[reading.joints.sentence[units.disease]])
    yield scaled(units.total(np.ones(len(candidates))))
    yield units.most(reading.joints.tags.kind[reading.joints.head[candidates.disease]] == Tag.HARM)
    yield from map(units.most, units.closest_of_concept)
    for own in units.drug, units.disease:
        yield _is_nested(entities)[own]


def _is_nested(entities: Entities) -> Mask:
    """Whether each mention lies inside one that starts before it."""
    offset = entities.report * (entities.end.max(initial=0) + 1)
    reach = np.maximum.accumulate(offset + entities.end)
    return np.asarray(np.append(0, reach[:-1]) > offset + entities.start)


def _prominence(units: Units) -> Iterator[Floats]:
    """How much of its document is about each concept."""
    entities = units.candidates.reading.entities
    concept, first = entities.concept, entities.first_mention
    rivals = 2 * entities.report[first] + entities.is_drug[first]
    count, size = (
        np.bincount(concept).astype(np.float64),
        2 * len(units.candidates.reading.batch),
    )
    yield scaled(count)
    yield count / greatest(rivals, count, size)[rivals]
    yield count / np.bincount(rivals, count)[rivals]
    yield scaled(np.bincount(rivals)[rivals])
    before, after = _place_in_document(units)
    through = before / np.maximum(before + after, 1)
    yield through[first]
    yield greatest(concept, through, len(first))
    for place in before == 0, before == 1, after <= 1:
        there = greatest(concept, place, len(first))
        yield there
        yield scaled(np.bincount(rivals, there)[rivals])
    yield np.array([bool(name.code) for name in units.concepts.names], np.float64)
    yield (entities.entry[first] >= 0).astype(np.float64)
    yield scaled([name.count(" ") for name in units.concepts.name])
    yield scaled([len(name) for name in units.concepts.name])
    yield greatest(concept, [text.isupper() for text in entities.text], len(first))
    yield scaled(np.bincount(_spellings(units)[0], minlength=len(first)))
    yield from _nesting(units)


def _spellings(units: Units) -> tuple[list[int], list[str]]:
    entities = units.candidates.reading.entities
    pairs = dict.fromkeys(
        zip(entities.concept.tolist(), map(str.lower, entities.text), strict=True)
    )
    return [concept for concept, _ in pairs], [text for _, text in pairs]


def _nesting(units: Units) -> Iterator[Floats]:
    """Whether each concept's name ends another's in its document, and whether another ends it."""
    entities = units.candidates.reading.entities
    first = entities.first_mention
    owners = list(
        zip(entities.report[first].tolist(), entities.is_drug[first].tolist(), strict=True)
    )
    named = defaultdict(list)
    for concept, name in enumerate(units.concepts.name):
        named[owners[concept], name.rstrip("s")].append(concept)
    inside, around = np.zeros(len(first)), np.zeros(len(first))
    for concept, name in enumerate(units.concepts.name):
        words = name.split()[:8]
        parts = (
            words[a:b] for b in range(1, len(words) + 1) for a in range(b) if b - a < len(words)
        )
        for part in parts:
            if others := named.get((owners[concept], " ".join(part).rstrip("s"))):
                inside[others], around[concept] = 1, 1
    yield from (inside, around)


def _generality(units: Units) -> Iterator[Floats]:
    """Whether a disease is vague, and what else its document says of the same organ."""
    entities = units.candidates.reading.entities
    first, count = entities.first_mention, np.bincount(entities.concept)
    systems, system = np.unique(["", *units.concepts.group], return_inverse=True)
    known = system[1:] > 0
    keys = entities.report[first] * len(systems) + system[1:]
    kin = np.unique(keys, return_inverse=True)[1]
    yield units.concepts.vague.astype(np.float64)
    yield (units.concepts.vague & ~known).astype(np.float64)
    for alike in units.concepts.vague, ~units.concepts.vague:
        others = known * (np.bincount(kin, alike)[kin] - alike)
        yield from (scaled(others), scaled(others) * units.concepts.vague)
    yield np.where(known, count / np.bincount(kin, count)[kin], 1)
