"""The sparse features of pairs and of their sides, as rows and hashes."""

from collections.abc import Iterator

import numpy as np

from caselark.arrays import Index, matches, ranges
from caselark.grammar.tags import Tag
from caselark.learners.features.pairs.units import Units
from caselark.learners.features.pairs.words import TAG_HASHES, Hashes, hashed, joined

Features = Iterator[tuple[Index, Hashes]]
MOST_BETWEEN = 24  # words read between a pair: half after the one, half before the other
MOST_MENTIONS = 8  # pairs of mentions read for a pair of concepts, the closest first
WINDOW = 6


def wording(units: Units, pairs: Index) -> Features:
    """The words between and around pairs of mentions."""
    candidates, words, tags = units.candidates, units.words, units.candidates.reading.joints.tags
    rows, (left, right) = np.arange(len(pairs)), (end[pairs] for end in units.ends)
    together = units.sentence_gap[pairs] == 0
    order = 2 * candidates.reading.entities.is_drug[left] + together
    after, before = words.last[left], words.first[right]
    yield rows, joined("gap", order, np.log2(units.word_gap[pairs] + 2).astype(np.intp))
    yield rows, joined("relation", order, candidates.relation[pairs])
    trigger = candidates.trigger[pairs]
    yield rows, joined("trigger", order, TAG_HASHES[np.where(trigger < 0, 0, tags.kind[trigger])])
    for name, place, step in (
        ("before", words.first[left], -1),
        ("next", after, 1),
        ("previous", before, -1),
        ("after", words.last[right], 1),
    ):
        near = [words.beside(place, step * far) for far in (1, 2, 3)]
        yield from ((rows, joined(name, order, *near[:length])) for length in (1, 2, 3))

    blames = tags.kind[candidates.reading.joints.head[candidates.disease[pairs]]] == Tag.HARM
    for features in _skeleton, _counts, _edges:
        yield from features(units, pairs, 2 * order + blames)

    half = MOST_BETWEEN // 2
    middle = np.minimum(after + 1 + half, before)
    for start, stop in (after + 1, middle), (np.maximum(before - half, middle), before):
        stop = np.where(together, np.maximum(stop, start), start)
        row, place = np.repeat(rows, stop - start), ranges(start, stop)
        yield row, joined("between", words.stem[place])
        yield row, joined("between, in order", order[row], words.stem[place])
        yield row, joined("two between", order[row], words.stem[place], words.beside(place, 1))

    for name, entity in ("drug", candidates.drug[pairs]), ("disease", candidates.disease[pairs]):
        row, at = matches(entity, words.own_entity)
        yield row, joined(f"{name} word", order[row], words.own_stem[at])
        if name == "disease":
            following = words.beside(words.last[entity[row]], 1)
            yield row, joined("disease word, then", order[row], words.own_stem[at], following)
            yield (
                row,
                joined("disease word, linked", candidates.relation[pairs[row]], words.own_stem[at]),
            )


def _skeleton(units: Units, pairs: Index, order: Index) -> Features:
    """The tags between two mentions without the plain words, which carry over to new words."""
    candidates, reading = units.candidates, units.candidates.reading
    rows, kind = np.arange(len(pairs)), reading.joints.tags.kind
    yield rows, joined("blames", order)
    yield rows, joined("blames, linked", order, candidates.relation[pairs])
    changes = np.flatnonzero((kind != Tag.WORD) & (kind != np.roll(kind, 1)))
    start, stop = (np.searchsorted(changes, reading.joints.head[end[pairs]]) for end in units.ends)
    stop = np.where(
        units.sentence_gap[pairs] == 0, np.clip(stop, start, start + MOST_BETWEEN), start
    )
    row, at = np.repeat(rows, stop - start), ranges(start, stop)
    one, following = (TAG_HASHES[kind[changes.take(at + step, mode="clip")]] for step in (0, 1))
    yield row, joined("tag", order[row], following)
    yield row, joined("tags", order[row], one, following)


def _counts(units: Units, pairs: Index, order: Index) -> Features:
    """How much stands between two mentions, and whether either is named nearer to the other."""
    reading, rows = units.candidates.reading, np.arange(len(pairs))
    kind, (left, right) = (
        reading.joints.tags.kind,
        (reading.joints.head[end[pairs]] for end in units.ends),
    )
    together = units.sentence_gap[pairs] == 0
    for tag in Tag.WORD, Tag.DRUG, Tag.FINDING, Tag.HARM, Tag.COMMA, Tag.OPEN:
        count = np.cumsum((kind == tag) & ((kind != np.roll(kind, 1)) | (tag == Tag.WORD)))
        for least in 1, 2, 4, 8, 16:
            enough = together & (count[right - 1] - count[left] >= least)
            yield rows[enough], joined(f"{least} {tag.name}", order[enough])
    depth = np.cumsum((kind == Tag.OPEN).astype(np.intp) - (kind == Tag.CLOSE))
    yield rows, joined("brackets", order, np.sign(depth[right] - depth[left]) + 1)
    for side, closest in enumerate(units.closest_of_concept):
        yield rows, joined(f"closest {side}", order, closest[pairs])


def _edges(units: Units, pairs: Index, order: Index) -> Features:
    """How the disease starts and what follows it, and what leads up to the drug."""
    candidates, words, rows = units.candidates, units.words, np.arange(len(pairs))
    drug, disease = candidates.drug[pairs], candidates.disease[pairs]
    for length in 4, 6:
        starts = hashed(text.lower()[:length] for text in candidates.reading.entities.text)
        yield rows, joined("disease start", order // 4, starts[disease])
    for step in 1, 2, 3:
        yield rows, joined(f"disease +{step}", order, words.beside(words.last[disease], step))
        yield rows, joined(f"drug -{step}", order, words.beside(words.first[drug], -step))


def pair(units: Units, chosen: Index) -> Features:
    """All that is said of each unit where its mentions are close, and what its sides are."""
    by_unit = np.lexsort((-units.closeness, units.of_pair))
    first = np.searchsorted(units.of_pair[by_unit], chosen)
    stop = np.minimum(
        np.searchsorted(units.of_pair[by_unit], chosen, "right"), first + MOST_MENTIONS
    )
    owner, pairs = np.repeat(np.arange(len(chosen)), stop - first), by_unit[ranges(first, stop)]
    close = (units.sentence_gap[pairs] == 0) | (pairs == units.nearest[chosen][owner])
    owner = owner[close]
    yield from ((owner[row], hashes) for row, hashes in wording(units, pairs[close]))
    yield from ((np.arange(len(chosen)), keys[chosen]) for keys in identities(units).values())


def side(units: Units, sides: Index) -> Features:
    """How each of these drugs or diseases is spelt, and the company that it keeps."""
    words, reading = units.words, units.candidates.reading
    by_side = np.argsort(units.side, kind="stable")
    rows, at = matches(sides, units.side[by_side])
    entity = by_side[at]
    concept = reading.entities.concept[entity]
    yield rows, joined("concept", _concepts(units)[concept])
    for length in 1, 3, 4, 20:
        groups = hashed(group[:length] for group in units.concepts.group)
        yield rows, joined("group", groups[concept])
    for length in 3, 5:
        yield rows, joined("ending", hashed(n[-length:] for n in units.concepts.name)[concept])
    yield rows, joined("status", reading.entities.status[entity])
    row, at = matches(entity, words.own_entity)
    yield rows[row], joined("word", words.own_stem[at])
    for name, place, step in ("left", words.first[entity], -1), ("right", words.last[entity], 1):
        near = [words.beside(place, step * far) for far in range(1, WINDOW + 1)]
        yield from ((rows, joined(name, *near[:length])) for length in (1, 2, 3))
        yield from ((rows, joined(f"to the {name}", word)) for word in near)


def identities(units: Units) -> dict[str, Hashes]:
    """Keys that are the same for a unit in any document, from the precise to the general."""
    entities = units.candidates.reading.entities
    drug, disease = entities.concept[units.drug], entities.concept[units.disease]
    concept, group = (
        _concepts(units),
        hashed(g or n for g, n in zip(units.concepts.group, units.concepts.name, strict=True)),
    )
    family = hashed(
        g[:4] or n for g, n in zip(units.concepts.group, units.concepts.name, strict=True)
    )
    keys = {
        "drug": (concept[drug],),
        "disease": (concept[disease],),
        "pair": (concept[drug], concept[disease]),
        "drug and system": (concept[drug], group[disease]),
        "class and disease": (family[drug], concept[disease]),
        "class and system": (family[drug], group[disease]),
    }
    return {name: joined(name, *parts) for name, parts in keys.items()}


def _concepts(units: Units) -> Hashes:
    return hashed(name.key for name in units.concepts.names)
