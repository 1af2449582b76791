"""What the grammars say of a drug and a disease: a reaction, a treatment, or a denial."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from caselark.arrays import Floats, Index, Mask, matches, ranges
from caselark.engine.pairs.reading import Reading
from caselark.engine.text.tagger import kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

#: What a link says. These are also the names of the grammars' nodes.
LINKS = ("treatment", "denied", "reaction")
TREATMENT, DENIED, REACTION = range(len(LINKS))
WORD_COST = 0.015  # of a trigger's strength, for each word between the two
SENTENCE_COST = 0.08
MOST_SENTENCES = 3  # between a drug and a disease that appears later
_TREATING = kinds(Tag.TREATS, Tag.TREATED_BY, Tag.ON, Tag.CAUSED_BY)


class Links(NamedTuple):
    drug: Index  # rows of the entities
    disease: Index
    kind: Index  # a place in LINKS
    trigger: Index  # a position among the tags
    score: Floats


def links_in(reading: Reading) -> Links:
    within = _joined([*_within_sentences(reading, True), *_within_sentences(reading, False)])
    return _joined([within, _across_sentences(reading, within)])


def _joined(parts: list[Links]) -> Links:
    return Links(*map(np.concatenate, zip(*parts, strict=True)))


def _ordered(reading: Reading, chosen: Mask) -> Index:
    rows = np.flatnonzero(chosen)
    return rows[np.argsort(reading.head[rows], kind="stable")]


def _inside(reading: Reading, nodes: Nodes, rows: Index) -> tuple[Index, Index]:
    """Every node with each of these ordered entities that it holds."""
    heads = reading.head[rows]
    first, stop = np.searchsorted(heads, nodes.first), np.searchsorted(heads, nodes.last, "right")
    return np.repeat(np.arange(len(first)), stop - first), rows[ranges(first, stop)]


def _last_before(marked: Mask, positions: Index) -> Index:
    """For each position, the nearest marked one before it, or -1."""
    places = np.append(-1, np.flatnonzero(marked))
    return places[np.searchsorted(places, positions) - 1]


def _within_sentences(reading: Reading, drug_first: bool) -> Iterator[Links]:
    """A node joins the entity at its end to those of the other kind that it holds."""
    tags, head = reading.tags, reading.head
    tree = tags.parse(parser("pairs_drug_first" if drug_first else "pairs_disease_first"))
    leads = reading.entities.is_drug == drug_first
    leading = _ordered(reading, leads & ~np.isin(head, tree.only("aside").last))
    ending = _ordered(reading, ~leads)
    words = np.cumsum(tags.kind == Tag.WORD)
    for kind, name in enumerate(LINKS):
        nodes = tree.only(name)
        closing, end = matches(nodes.last, head[ending])
        nodes = Nodes(nodes.names, nodes.name[closing], nodes.first[closing], nodes.last[closing])
        node, one = _inside(reading, nodes, leading)
        other, last = ending[end[node]], nodes.last[node]
        trigger = _triggers(reading, kind, nodes)[node]
        score = reading.strength[trigger] - WORD_COST * (words[last] - words[head[one]])
        drug, disease = (one, other) if drug_first else (other, one)
        yield Links(drug, disease, np.full(len(node), kind), trigger, score)


def _triggers(reading: Reading, kind: int, nodes: Nodes) -> Index:
    """Each node's telling word: the last of the most telling sort that it holds."""
    tags, strong = reading.tags, reading.strength > 0
    joining = strong & (tags.kind != Tag.FINDING) & (tags.kind != Tag.DRUG)
    if kind == TREATMENT:
        sorts = [_TREATING[tags.kind]]
    else:
        causal = kinds(Tag.CAUSES, Tag.CAUSED_BY, Tag.LINKED, Tag.AFTER, Tag.HARM)[tags.kind]
        sorts = [joining, joining & causal & (reading.strength >= 0.7)]
    # In "X toxicity" the trigger is the disease, which may run on past the node's end.
    harms = np.append(np.flatnonzero(strong & (tags.kind == Tag.HARM)), len(strong))
    own = harms[np.searchsorted(harms, nodes.last)]
    trigger = np.where((tags.kind[nodes.last] == Tag.HARM) & (own < len(strong)), own, nodes.last)
    for sort in sorts:
        found = _last_before(sort, nodes.last)
        trigger = np.where(found >= nodes.first, found, trigger)
    return trigger


def _across_sentences(reading: Reading, within: Links) -> Links:
    """A disease that appears with no drug to blame follows the drugs that were last named."""
    entities, tags, sentence = reading.entities, reading.tags, reading.sentence
    free = ~entities.is_drug
    free[within.disease[within.kind != TREATMENT]] = False
    onsets = tags.parse(parser("pairs_onset")).only("onset")
    onsets = onsets.take(np.diff(onsets.first, append=-1) != 0)  # of nested ones, the outermost
    node, disease = _inside(reading, onsets, _ordered(reading, free))
    disease, first = np.unique(disease, return_index=True)
    trigger = _last_before(tags.kind == Tag.EVENT, onsets.last[node[first]] + 1)

    suspect = entities.is_drug.copy()
    remedies = (within.kind == TREATMENT) & (within.drug > within.disease)
    arisen = np.isin(within.disease, disease) | np.isin(
        within.disease, within.disease[within.kind == REACTION]
    )
    suspect[within.drug[remedies & arisen]] = False
    drugs = _ordered(reading, suspect)
    told_in = np.append(-1 - MOST_SENTENCES, sentence[drugs])
    earlier = told_in[np.searchsorted(reading.head[drugs], reading.head[disease])]
    row, at = matches(earlier, sentence[drugs])
    drug, disease, trigger = drugs[at], disease[row], trigger[row]
    gap = sentence[disease] - sentence[drug]
    near = (gap <= MOST_SENTENCES) & ((gap > 0) | ~np.isin(disease, within.disease))
    near &= reading.head[drug] < reading.head[disease]
    near &= entities.document[drug] == entities.document[disease]
    score = reading.strength[trigger] - SENTENCE_COST * np.maximum(gap, 1)
    return Links(
        drug[near], disease[near], np.full(near.sum(), REACTION), trigger[near], score[near]
    )
