"""The entities among the triggers that may join them: what the grammars of links read."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, marking, ranges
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
    def triggers(self) -> Index:
        """The positions of the tags that have a strength."""
        return np.flatnonzero((self.entities.lexicon.strength > 0).take(self.tags.phrase))

    def strength_at(self, positions: Index) -> Floats:
        """Of these tags as triggers, or 0."""
        return self.entities.lexicon.strength[self.tags.phrase[positions]]


def joints_of(entities: Entities) -> Joints:
    own = entities.tags
    tags = entities.lexicon.trigger_tagger.tag_tokens(own.tokens, cuts=np.append(*entities.spans))
    tags = _in_sentences(_with_entities(tags, entities), own.token[own.where(_BREAKS)])
    first, stop = tags.covering(*entities.spans)
    head = first.copy()
    for is_drug, kind in (True, kinds(Tag.DRUG)), (False, kinds(Tag.FINDING, Tag.HARM)):
        rows = np.flatnonzero(
            (entities.is_drug == is_drug) & ~kind[tags.kind.take(first, mode="clip")]
        )
        row, position = _each_tag(first[rows], stop[rows])
        fits = np.flatnonzero(kind[tags.kind[position]])[::-1]
        head[rows[row[fits]]] = position[fits]
    return Joints(entities, tags, head)


def _each_tag(first: Index, stop: Index) -> tuple[Index, Index]:
    """Each span with each position in it."""
    return np.repeat(np.arange(len(first)), stop - first), ranges(first, stop)


def _with_entities(tags: Tags, entities: Entities) -> Tags:
    entity, position = _each_tag(*tags.covering(*entities.spans))

    def holding(marked: Mask) -> Mask:
        """For each tag of each entity, whether one of the entity's is marked."""
        return marking(entity[marked], len(entities))[entity]

    kind, own, is_drug = tags.kind.copy(), tags.kind[position], entities.is_drug[entity]
    kind[kind == Tag.QUESTION] = Tag.SEMICOLON
    kind[kind == Tag.NO] = Tag.NOT
    kind[position[~is_drug]] = Tag.FINDING
    kind[position[~is_drug & holding(own == Tag.HARM)]] = Tag.HARM
    kind[position[is_drug]] = Tag.DRUG
    in_drug = kind[position] == Tag.DRUG
    inner = ~is_drug & holding(in_drug) & _INNER[own] & ~in_drug
    kind[position[inner]] = own[inner]
    return replace(tags, kind=kind)


def _in_sentences(tags: Tags, ends: Index) -> Tags:
    """Tags with one END to a sentence: at the tokens where the lexicon's tags end one or a line."""
    breaks = tags.where(_BREAKS)
    real = breaks[marking(ends, len(tags.tokens.word))[tags.token[breaks]]]
    at_edges = _AT_EDGE[tags.kind[real - 1]] & _AT_EDGE[tags.kind.take(real + 1, mode="clip")]
    real = real[(tags.kind[real] == Tag.END) | at_edges]
    kept = np.ones(len(tags.kind), np.bool_)
    kept[breaks], kept[real[np.diff(real, append=-1) != 1]] = False, True
    kept[tags.text_bounds[1:] - 1] = True
    return tags.retagged(real, Tag.END).only(np.flatnonzero(kept))
