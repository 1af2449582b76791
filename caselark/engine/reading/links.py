"""What a report says between a product and a finding: a reaction, a treatment, or a denial."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from caselark.arrays import Floats, Index, Mask, best_of, matches, ranges
from caselark.engine.reading.entities import Entities
from caselark.engine.reading.joints import Joints
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.text.tags import kinds
from caselark.formats.corpora.annotated import Level
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

#: What a link says. These are also the names of the grammars' nodes.
LINKS = ("treatment", "denied", "reaction")
#: A status takes the place of a reaction that is not this patient's, or not of now.
RELATIONS = ("", *LINKS, *STATUSES)
TREATMENT, DENIED, REACTION = map(RELATIONS.index, LINKS)
MOST_PAIRS = 1_000_000  # in one note
_TREATING = kinds(Tag.TREATS, Tag.TREATED_BY, Tag.ON, Tag.CAUSED_BY)
_EVENTS, _WORDS = kinds(Tag.EVENT), kinds(Tag.WORD)
_CAUSAL = kinds(Tag.CAUSES, Tag.CAUSED_BY, Tag.LINKED, Tag.AFTER, Tag.HARM)


class Links(NamedTuple):
    """At most one for each pair of entities, in order of drug and then disease."""

    drug: Index  # rows of the entities
    disease: Index
    relation: Index  # a place in RELATIONS
    trigger: Index  # a position among the joints' tags
    score: Floats

    def take(self, rows: Index | Mask) -> "Links":
        return Links._make(column[rows] for column in self)

    @staticmethod
    def joined(*parts: "Links") -> "Links":
        return Links._make(map(np.concatenate, zip(*parts, strict=True)))


def links_in(joints: Joints, level: Level) -> Links:
    entities, policy = joints.entities, joints.entities.lexicon.policy.links
    within = Links.joined(*_within_sentences(joints, True), *_within_sentences(joints, False))
    links = Links.joined(within, _across_sentences(joints, within))
    pair = links.drug * len(entities) + links.disease
    drug, disease, relation, _, score = links = links.take(
        best_of(pair, links.relation + links.score / 2)
    )
    score[:] = np.where(relation == REACTION, np.maximum(score, policy.weakest), policy.no_reaction)

    happened, not_taken = (np.isin(STATUSES, some) for some in (policy.happened, policy.not_taken))
    own, taken = entities.status[disease], entities.status[drug]
    told = np.where(happened[own] & not_taken[taken], taken, own)
    elsewhere = (relation == REACTION) & ~happened[told]
    relation[elsewhere] = 1 + len(LINKS) + told[elsewhere]
    score[elsewhere] *= policy.not_happened
    score[_outweighed(links, entities, level)] *= policy.outweighed
    return links


def _outweighed(links: Links, entities: Entities, level: Level) -> Mask:
    """Reactions that the rest of their report speaks against.

    A weak link yields to a statement that the drug treats the disease. Where concepts are
    decided, "liver damage" yields to "hepatitis" from the same drug, which says the same better.
    """
    policy, drug = entities.lexicon.policy.links, entities.concept[links.drug]
    concepts = drug * len(entities) + entities.concept[links.disease]
    flagged = links.score >= policy.flagged_from
    treated = np.isin(concepts, concepts[links.relation == TREATMENT])
    outweighed = treated & (links.score < policy.despite_treating)
    if level == "concept":
        systems, system = np.unique(["", *entities.groups], return_inverse=True)
        key = drug * len(systems) + system[1:][entities.named[links.disease]]
        vague = entities.vague[links.disease]
        precise = flagged & ~vague & ~outweighed
        outweighed |= vague & np.isin(key, [*key[precise], *(drug[precise] * len(systems))])
    return np.asarray(flagged & outweighed)


def _ordered(joints: Joints, chosen: Mask) -> Index:
    rows = np.flatnonzero(chosen)
    return rows[np.argsort(joints.head[rows], kind="stable")]


def _inside(joints: Joints, nodes: Nodes, rows: Index) -> tuple[Index, Index]:
    """Every node with each of these ordered entities that it holds."""
    heads = joints.head[rows]
    first, stop = np.searchsorted(heads, nodes.first), np.searchsorted(heads, nodes.last, "right")
    node, at = _spread(first, stop, joints.tags.text(nodes.last))
    return node, rows[at]


def _spread(first: Index, stop: Index, report: Index) -> tuple[Index, Index]:
    """Each range with each place in it; in a note that would have too many pairs, the last few."""
    first = np.maximum(first, stop - MOST_PAIRS // np.bincount(report)[report] - 1)
    return np.repeat(np.arange(len(first)), stop - first), ranges(first, stop)


def _last_before(places: Index, positions: Index) -> Index:
    """For each position, the nearest of the ordered places before it, or -1."""
    return np.append(places, -1)[np.searchsorted(places, positions) - 1]


def _within_sentences(joints: Joints, drug_first: bool) -> Iterator[Links]:
    """A node joins the entity at its end to those of the other kind that it holds."""
    tags, head, policy = joints.tags, joints.head, joints.entities.lexicon.policy.links
    tree = tags.parse(
        parser("pairs_drug_first" if drug_first else "pairs_disease_first"),
        _in_order(joints, drug_first),
    )
    leads = joints.entities.is_drug == drug_first
    leading = _ordered(joints, leads & ~np.isin(head, tree.only("aside").last))
    ending = _ordered(joints, ~leads)
    words = tags.where(_WORDS)
    for kind, name in enumerate(LINKS, 1):
        nodes = tree.only(name)
        closing, end = matches(nodes.last, head[ending])
        nodes = nodes.take(closing)
        node, one = _inside(joints, nodes, leading)
        other, last = ending[end[node]], nodes.last[node]
        trigger = _triggers(joints, kind, nodes)[node]
        between = words.searchsorted(last, "right") - words.searchsorted(head[one], "right")
        score = joints.strength_at(trigger) - policy.word_cost * between
        drug, disease = (one, other) if drug_first else (other, one)
        yield Links(drug, disease, np.full(len(node), kind), trigger, score)


def _in_order(joints: Joints, drug_first: bool) -> Mask:
    """The sentences in which an entity of the one kind stands before one of the other."""
    leads, sentences = joints.entities.is_drug == drug_first, len(joints.tags.sentence_bounds)
    first, last = np.full(sentences, len(joints.tags.kind)), np.full(sentences, -1)
    np.minimum.at(first, joints.sentence[leads], joints.head[leads])
    np.maximum.at(last, joints.sentence[~leads], joints.head[~leads])
    return first <= last


def _triggers(joints: Joints, kind: int, nodes: Nodes) -> Index:
    """Each node's telling word: the last of the most telling sort that it holds."""
    tags, strong = joints.tags, joints.triggers
    own = tags.kind[strong]
    joining = (own != Tag.FINDING) & (own != Tag.DRUG)
    if kind == TREATMENT:
        sorts = [tags.where(_TREATING)]
    else:
        telling = joints.strength_at(strong) >= joints.entities.lexicon.policy.links.telling
        sorts = [strong[joining], strong[joining & _CAUSAL[own] & telling]]
    # In "X toxicity" the trigger is the disease, which may run on past the node's end.
    harms = np.append(strong[own == Tag.HARM], len(tags.kind))
    harm = harms[np.searchsorted(harms, nodes.last)]
    is_harm = (tags.kind[nodes.last] == Tag.HARM) & (harm < len(tags.kind))
    trigger = np.where(is_harm, harm, nodes.last)
    for sort in sorts:
        found = _last_before(sort, nodes.last)
        trigger = np.where(found >= nodes.first, found, trigger)
    return trigger


def _across_sentences(joints: Joints, within: Links) -> Links:
    """A disease that appears with no drug to blame follows the drugs that were last named."""
    entities, tags, sentence = joints.entities, joints.tags, joints.sentence
    free, policy = ~entities.is_drug, entities.lexicon.policy.links
    free[within.disease[within.relation != TREATMENT]] = False
    first_drug = np.full(len(tags.text_bounds), len(tags.kind))
    np.minimum.at(first_drug, entities.report[entities.is_drug], joints.head[entities.is_drug])
    free &= joints.head > first_drug[entities.report]
    onsets = tags.parse(parser("pairs_onset"), tags.sentences_at(joints.head[free])).only("onset")
    onsets = onsets.take(np.diff(onsets.first, append=-1) != 0)  # of nested ones, the outermost
    node, disease = _inside(joints, onsets, _ordered(joints, free))
    disease, first = np.unique(disease, return_index=True)
    trigger = _last_before(tags.where(_EVENTS), onsets.last[node[first]] + 1)

    suspect = entities.is_drug.copy()
    remedies = (within.relation == TREATMENT) & (within.drug > within.disease)
    arisen = np.isin(within.disease, disease) | np.isin(
        within.disease, within.disease[within.relation == REACTION]
    )
    suspect[within.drug[remedies & arisen]] = False
    drugs = _ordered(joints, suspect)
    told_in = np.append(-1 - policy.most_sentences, sentence[drugs])
    earlier = told_in[np.searchsorted(joints.head[drugs], joints.head[disease])]
    first, stop = (sentence[drugs].searchsorted(earlier, side) for side in ("left", "right"))
    row, at = _spread(first, stop, entities.report[disease])
    drug, disease, trigger = drugs[at], disease[row], trigger[row]
    gap = sentence[disease] - sentence[drug]
    near = (gap <= policy.most_sentences) & ((gap > 0) | ~np.isin(disease, within.disease))
    near &= joints.head[drug] < joints.head[disease]
    near &= entities.report[drug] == entities.report[disease]
    score = joints.strength_at(trigger) - policy.sentence_cost * np.maximum(gap, 1)
    return Links(
        drug[near], disease[near], np.full(near.sum(), REACTION), trigger[near], score[near]
    )
