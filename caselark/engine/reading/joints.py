"""The entities among the triggers that may join them: what the grammars of links read."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.reading.entities import Entities
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

#: What stays a trigger inside a mention such as "contrast-induced nephropathy".
_INNER = kinds(Tag.CAUSES, Tag.CAUSED_BY, Tag.LINKED, Tag.AT)
#: A line that ends in one of these, before a line that starts with one, ends its sentence.
_AT_EDGE = kinds(
    *(Tag.WORD, Tag.FINDING, Tag.HARM, Tag.DRUG, Tag.NUMBER, Tag.RATIO, Tag.DATE, Tag.CLOCK),
    *(Tag.CLOSE, Tag.DASH, Tag.NO, Tag.NOT, Tag.EVENT),
)
_BREAKS = kinds(Tag.END, Tag.NEWLINE)


@dataclass(frozen=True)
class Joints:
    """Tags in which a product is DRUG, and a reaction is FINDING or HARM."""

    entities: Entities
    tags: Tags
    head: Index  # each entity's first tag of its own kind

    @cached_property
    def sentence(self) -> Index:
        """Of each entity, numbered across the batch."""
        return self.tags.sentence(self.head)

    @cached_property
    def strength(self) -> Floats:
        """Of each tag as a trigger, or 0."""
        return self.entities.lexicon.strength[self.tags.phrase]


def joints_of(entities: Entities) -> Joints:
    own = entities.tags
    tags = entities.lexicon.trigger_tagger.tag_tokens(own.tokens, cuts=np.append(*entities.spans))
    tags = _in_sentences(_with_entities(tags, entities), own.token[own.where(_BREAKS)])
    first, stop = tags.covering(*entities.spans)
    head = first.copy()
    for is_drug, kind in (True, kinds(Tag.DRUG)), (False, kinds(Tag.FINDING, Tag.HARM)):
        places = np.append(tags.where(kind), len(tags.kind))
        nearest = places[np.searchsorted(places, first)]
        head = np.where((entities.is_drug == is_drug) & (nearest < stop), nearest, head)
    return Joints(entities, tags, head)


def _with_entities(tags: Tags, entities: Entities) -> Tags:
    first, stop = tags.covering(*entities.spans)

    def inside(chosen: Mask) -> Index:
        return ranges(first[chosen], stop[chosen])

    def holding(marked: Mask) -> Mask:
        places = np.flatnonzero(marked)
        return np.asarray(places.searchsorted(stop) > places.searchsorted(first))

    kind, is_disease = tags.kind.copy(), ~entities.is_drug
    kind[kind == Tag.QUESTION] = Tag.SEMICOLON
    kind[kind == Tag.NO] = Tag.NOT
    kind[inside(is_disease)] = Tag.FINDING
    kind[inside(is_disease & holding(tags.kind == Tag.HARM))] = Tag.HARM
    kind[inside(entities.is_drug)] = Tag.DRUG
    mixed = inside(is_disease & holding(kind == Tag.DRUG))
    inner = mixed[_INNER[tags.kind[mixed]] & (kind[mixed] != Tag.DRUG)]
    kind[inner] = tags.kind[inner]
    return replace(tags, kind=kind)


def _in_sentences(tags: Tags, ends: Index) -> Tags:
    """Tags with one END to a sentence: at the tokens where the lexicon's tags end one or a line."""
    breaks = tags.where(_BREAKS)
    real = breaks[np.isin(tags.token[breaks], ends)]
    at_edges = _AT_EDGE[tags.kind[real - 1]] & _AT_EDGE[tags.kind.take(real + 1, mode="clip")]
    real = real[(tags.kind[real] == Tag.END) | at_edges]
    kept = np.ones(len(tags.kind), np.bool_)
    kept[breaks], kept[real[np.diff(real, append=-1) != 1]] = False, True
    kept[tags.text_bounds[1:] - 1] = True
    return tags.retagged(real, Tag.END).only(np.flatnonzero(kept))
