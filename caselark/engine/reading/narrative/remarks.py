"""What each signpost speaks of: some products, some findings, or the report."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, marking, matches, ranges
from caselark.engine.reading.entities import Entities
from caselark.engine.reading.narrative.lists import Said, Ways, lists_in
from caselark.engine.reading.narrative.signposts import WORDS, Signposts, reading_as
from caselark.engine.reading.status import PRESENT, UNCERTAIN
from caselark.engine.rules.facts import OF_FINDING, OF_PRODUCT, OF_REPORT, bits
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_PRODUCT, _FINDING, _REPORT = (bits(*facts) for facts in (OF_PRODUCT, OF_FINDING, OF_REPORT))
#: What a signpost still says from inside a finding that happened, as in "lithium toxicity".
_FROM_INSIDE = bits(
    "blamed", "overdose", "allergy", "drug_related", "died", "interacting", "persisted"
)
#: What is heard of one outside any name, in a finding that did not or did happen, and in a product.
_HEARD = np.array([-1, bits("allergy"), _FROM_INSIDE, 0])
_FOR_LISTS = reading_as(
    WORD=(*WORDS, Tag.DOSE, Tag.PRESENT, Tag.UNSURE),
    NUMBER=(Tag.UNIT, Tag.TIME_UNIT, Tag.RATIO, Tag.DATE, Tag.CLOCK),
    AND=(Tag.OR, Tag.SLASH, Tag.SUCH_AS),
    IS=(Tag.NOT, Tag.IF),
    COLON=(Tag.DASH,),
)
_NOUNS = kinds(Tag.WORD, Tag.FINDING, Tag.TIME_UNIT, *WORDS)
_PRODUCTS = kinds(Tag.DRUG, Tag.DOSE)
_CLAUSE_ENDS = kinds(Tag.END, Tag.SEMICOLON, Tag.COMMA)
_AROUND = 7  # tags of a clause that are quoted on each side


@dataclass(frozen=True)
class Remarks:
    """A row for each signpost and what it speaks of, in reading order."""

    entities: Entities
    tags: Tags  # the signposts', in which every entity is DRUG or FINDING
    head: Index  # each entity's position
    position: Index
    entity: Index  # or -1 for "the drug", and for what is said of nothing that is named
    facts: Index

    @cached_property
    def report(self) -> Index:
        return self.tags.text(self.position)

    @cached_property
    def sentence(self) -> Index:
        """Of each entity."""
        return self.tags.sentence(self.head)

    @cached_property
    def of_entity(self) -> Index:
        """All that is said of each entity."""
        facts = np.zeros(len(self.head) + 1, np.intp)
        np.bitwise_or.at(facts, self.entity, self.facts)
        return facts[:-1]

    def clauses(self, rows: Index) -> Index:
        """Where the words around each of these remarks start and end, or zeros for the row -1."""
        spans, shown = np.zeros((2, len(rows)), np.intp), rows >= 0
        position, entity = self.position[rows[shown]], self.entity[rows[shown]]
        named = np.where(entity >= 0, np.append(self.head, 0)[entity], position)
        named = np.where(np.abs(named - position) <= 3 * _AROUND, named, position)
        first, last = np.minimum(position, named), np.maximum(position, named)
        ends = np.append(-1, self.tags.where(_CLAUSE_ENDS))
        before, after = ends[ends.searchsorted(first) - 1], ends[ends.searchsorted(last)]
        first = np.maximum(before + 1, first - _AROUND)
        last = np.maximum(np.minimum(after - 1, last + _AROUND), first)
        spans[:, shown] = self.tags.start(first), self.tags.end(last)
        return spans


def remarks_in(signposts: Signposts, entities: Entities, recoveries: Index) -> Remarks:
    """`recoveries` are places in `tokens.text` that say `well` without a signpost."""
    tags, at, is_drug = signposts.tags, signposts.at, entities.is_drug
    kind, head, heard = _with_entities(signposts, entities)
    onward, backward, nearest, _, alone = (facts & heard for facts in signposts.says)
    alone[(kind[at] == Tag.DOSE) & _NOUNS[kind[at + 1]]] = 0  # "both legs"

    plain, is_product = _FOR_LISTS.take(kind), _PRODUCTS.take(kind)
    ways = Ways(onward & _PRODUCT, backward & _PRODUCT, nearest & _PRODUCT)
    of_products = lists_in(tags, _with_items(plain, is_product), at, ways, chained=True)
    nearest[of_products.signpost[kind[of_products.item] == Tag.DRUG]] = 0
    onward[(kind[at] == Tag.FOR) & ~_after_one(tags, is_product, at)] = 0  # "observed for fever"
    ways = Ways(*(facts & _FINDING for facts in (onward, backward, nearest)))
    of_findings = lists_in(tags, _with_items(plain, kind == Tag.FINDING), at, ways, chained=False)
    # "anaemia due to surgery" is not put down to a product.
    of_findings.facts[~marking(of_products.signpost, len(at))[of_findings.signpost]] &= ~bits(
        "caused"
    )

    products, findings = _named(of_products, head, is_drug), _named(of_findings, head, ~is_drug)
    # What is said of no name is said of the report, as is all that only a report can have.
    of_product = marking(products.signpost, len(at))
    # "switched to X" names what came, and leaves what was stopped unnamed.
    unsaid = onward | backward
    for said in (products, findings):
        np.bitwise_and.at(unsaid, said.signpost, ~said.facts)
    names = of_product | marking(findings.signpost, len(at))
    unnamed = np.where(names, alone & (_REPORT | unsaid), alone)
    of_drug = ~of_product[of_products.signpost]
    np.bitwise_or.at(unnamed, of_products.signpost[of_drug], of_products.facts[of_drug])

    loose = Said(np.arange(len(at)), np.full(len(at), -1), unnamed)
    parts = products, findings, _in_fields(signposts, head, is_drug), loose
    signpost, entity, facts = map(np.concatenate, zip(*parts, strict=True))
    position = np.append(at[signpost], tags.covering(recoveries, recoveries + 1)[1] - 1)
    entity = np.append(entity, np.full(len(recoveries), -1))
    facts = np.append(facts, np.full(len(recoveries), bits("well")))
    rows = np.flatnonzero(facts)
    rows = rows[np.argsort(position[rows], kind="stable")]
    return Remarks(entities, tags.viewed(kind), head, position[rows], entity[rows], facts[rows])


def _with_entities(
    signposts: Signposts, entities: Entities
) -> tuple[NDArray[np.uint8], Index, Index]:
    """The tags with the entities in them, their positions, and what each signpost may say."""
    tags, is_drug = signposts.tags, entities.is_drug
    first, stop = tags.covering(*entities.spans)
    kind, within = tags.kind.copy(), np.zeros(len(tags.kind), np.uint8)
    kind[kind == Tag.DRUG] = Tag.WORD  # it may have made no entity
    happened = (entities.status == PRESENT) | (entities.status == UNCERTAIN)
    sorts = ~is_drug & ~happened, ~is_drug & happened, is_drug
    for sort, (chosen, tag) in enumerate(
        zip(sorts, (Tag.FINDING, Tag.FINDING, Tag.DRUG), strict=True), 1
    ):
        inside = ranges(first[chosen], stop[chosen])
        inside = inside[kind[inside] != Tag.END]
        kind[inside], within[inside] = tag, sort
    head = np.minimum(first, stop - 1)
    # A finding that starts with a product is where its own words are: "insulin allergy".
    head = np.where(~is_drug & (kind[head] == Tag.DRUG), stop - 1, head)
    return kind, head, _HEARD[within[signposts.at]]


def _with_items(kind: NDArray[np.uint8], items: Mask) -> NDArray[np.uint8]:
    return np.where(items, np.uint8(Tag.ITEM), kind)


def _after_one(tags: Tags, marked: Mask, positions: Index) -> Mask:
    """Whether a marked tag comes before each position in its sentence."""
    places = np.append(-1, np.flatnonzero(marked))
    return np.asarray(
        tags.sentence(places[places.searchsorted(positions) - 1]) == tags.sentence(positions)
    )


def _named(said: Said, head: Index, chosen: Mask) -> Said:
    """The same, with a row of the chosen entities for each item that is one."""
    entities = np.flatnonzero(chosen)
    entities = entities[np.argsort(head[entities], kind="stable")]
    row, at = matches(said.item, head[entities])
    return Said(said.signpost[row], entities[at], said.facts[row])


def _in_fields(signposts: Signposts, head: Index, is_drug: Mask) -> Said:
    field = signposts.fields.holding(head)
    entity = np.flatnonzero(field >= 0)
    heading = signposts.fields.heading[field[entity]]
    own_kind = np.where(is_drug[entity], _PRODUCT, _FINDING)
    return Said(heading, entity, signposts.says.field[heading] & own_kind)
