"""How much of each product was taken, and what for."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Index, firsts, matches
from caselark.engine.reading.links import TREATMENT, Links
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.reading.narrative.signposts import WORDS, reading_as
from caselark.engine.rules.facts import GIVING, bits
from caselark.engine.text.tags import kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_FOR_DOSES = reading_as(WORD=WORDS, NUMBER=(Tag.RATIO,))
_TELLING = kinds(Tag.UNIT, Tag.TIME_UNIT, Tag.FOR)
_ON_THE_WAY = GIVING | bits("increased")  # as in "X was raised to 40 mg"


@dataclass(frozen=True, eq=False)
class Doses:
    """Each answer is, for each product, a start and an end in `tokens.text`, or two zeros."""

    roles: Roles

    @cached_property
    def _nodes(self) -> Nodes:
        tags, says = self.roles.remarks.tags, self.roles.remarks.entities.lexicon.says
        kind = _FOR_DOSES.take(tags.kind)
        others = np.flatnonzero(kind == Tag.SIGNPOST)
        kind[others[says.nearest[tags.phrase[others]] & _ON_THE_WAY == 0]] = Tag.OTHER
        towards = np.flatnonzero(kind == Tag.FOR)
        kind[towards[says.next[tags.phrase[towards]] == 0]] = Tag.AT
        view = tags.viewed(kind)
        return view.parse(parser("narrative/doses"), tags.sentences_at(view.where(_TELLING)))

    def _of_products(self, mention: Index, start: Index, end: Index) -> Index:
        """The first of these spans for each product that one of the mentions means."""
        roster, found = self.roles.roster, np.zeros((2, len(self.roles.roster)), np.intp)
        row, meaning = matches(mention, roster.meaning)
        first = firsts(roster.meant[meaning])
        found[:, roster.meant[meaning[first]]] = start[row[first]], end[row[first]]
        return found

    def _named_before(self, positions: Index) -> Index:
        """The last product that is named at or before each position."""
        remarks = self.roles.remarks
        drugs = np.flatnonzero(remarks.entities.is_drug)
        return drugs[remarks.head[drugs].searchsorted(positions, "right") - 1]

    @property
    def amounts(self) -> Index:
        tags, doses = self.roles.remarks.tags, self._nodes.only("dose", "dose_first")
        amounts = self._nodes.only("amount")
        amounts = amounts.take(amounts.last.searchsorted(doses.last, "right") - 1)
        spans = tags.start(amounts.first), tags.end(amounts.last)
        return self._of_products(self._named_before(doses.last), *spans)

    @property
    def _treating(self) -> Links:
        """Less a suspect's own reaction, "a bleed on X", and "Y for gout, and takes X"."""
        roles, known = self.roles, self.roles.of_mention
        links = roles.worded.take(roles.worded.relation == TREATMENT)
        harmed = known["suspect"][links.drug] & known["ever_harmed"][links.disease]
        doubted = known.holds(
            "indication or not (underlying or treated or harmed or eased or resolved)"
        )
        return links.take(~harmed & ~(doubted[links.disease] & (links.disease < links.drug)))

    @property
    def indications(self) -> Index:
        """The words after "for", or the finding that it treats, or else the report's indication."""
        roles, entities, tags = self.roles, self.roles.remarks.entities, self.roles.remarks.tags
        purposes = self._nodes.only("purpose")
        purposes = purposes.take(np.diff(purposes.first, append=-1) != 0)  # the outermost
        towards = np.flatnonzero(tags.kind == Tag.FOR)
        first = towards[towards.searchsorted(purposes.last) - 1] + 1
        links = self._treating
        links = links.take(np.lexsort((np.abs(links.drug - links.disease), links.drug)))
        start, end = entities.spans
        found = self._of_products(
            np.append(self._named_before(first), links.drug),
            np.append(tags.start(first), start[links.disease]),
            np.append(tags.end(purposes.last), end[links.disease]),
        )
        filed = np.flatnonzero(roles.of_mention.holds("indication and not beside_product"))
        filed = filed[firsts(entities.report[filed])]
        lacking = np.flatnonzero(roles.is_suspect & (found[1] == 0))
        one, other = matches(roles.roster.report[lacking], entities.report[filed])
        found[:, lacking[one]] = start[filed[other]], end[filed[other]]
        return found
