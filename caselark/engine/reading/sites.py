"""Findings from words: alone, or composed of sign and site."""

from dataclasses import dataclass

import numpy as np

from caselark.arrays import Index, Mask, firsts, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.status import NEGATED
from caselark.engine.rules.lexicon import EXTENTS, Lexicon
from caselark.engine.text.tagger import Tags, kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

UNPLACED, INJECTION_SITE, ONE_AREA, GENERALISED = map(
    EXTENTS.index, ("unplaced", "injection_site", "one_area", "generalised")
)
_FINDINGS, _SITES = kinds(Tag.FINDING, Tag.SIGN, Tag.TREATMENT), kinds(Tag.SITE)
_OPENING = ("sign_first", "site_first", "sharing")


@dataclass(frozen=True)
class Members:
    """Tags of one kind that stand in a group, with each entry once in each group."""

    position: Index
    entry: Index
    group: Index


class Groups:
    """The groups that sites.lark, results.lark or showing.lark finds."""

    def __init__(self, tags: Tags, lexicon: Lexicon, grammar: str, among: Mask) -> None:
        self._tags, self._lexicon = tags, lexicon
        self.nodes = tags.parse(parser(grammar), among).only(*_OPENING, "another")
        opens = ~self.nodes.named("another")
        self._group = np.append(np.cumsum(opens) - 1, -1)
        self.count = int(opens.sum())

    def group(self, positions: Index) -> Index:
        """The group of each position, or -1."""
        return self._group[self.nodes.around(positions)]

    def with_shared(self, positions: Index) -> tuple[Index, Index]:
        """Positions and their groups, with those twice that a `sharing` group takes as well."""
        node = self.nodes.around(positions)
        sharing = np.append(self.nodes.only(*_OPENING).named("sharing"), False)
        group = self._group[node]
        twice = (node >= 0) & self.nodes.named("another")[node] & sharing[group + 1]
        return np.append(positions, positions[twice]), np.append(group, group[twice] + 1)

    def members(self, positions: Index, group: Index) -> Members:
        positions, group = positions[group >= 0], group[group >= 0]
        entry = self._lexicon.entry[self._tags.phrase[positions]]
        once = firsts(group * len(self._lexicon.entry) + entry)
        return Members(positions[once], entry[once], group[once])


def worded_findings(tags: Tags, lexicon: Lexicon, among: Mask) -> Mentions:
    """Each finding that is named, with its extent, and each that a sign and a site compose."""
    named = tags.where(_FINDINGS)
    named = named[among[tags.sentence(named)]]
    concept, is_sign = lexicon.entry[tags.phrase[named]], tags.kind[named] == Tag.SIGN
    groups = Groups(tags, lexicon, "sites", tags.sentences_at(named[is_sign]))
    own_status = np.where(lexicon.denies[tags.phrase[named]], NEGATED, 0)
    if not groups.count:
        return Mentions.of(concept, named, named, own_status=own_status)

    group = groups.group(named)
    signs = groups.members(named, group)
    sites = groups.members(*groups.with_shared(tags.where(_SITES)))
    sign, site = matches(signs.group, sites.group)
    extent, place = _extents(sites, groups.count, lexicon)
    spread = extent[sites.group] == GENERALISED
    site_extent = np.where(spread, GENERALISED, lexicon.site_extent[sites.entry])
    keys, composes = lexicon.at_site
    pair, row = matches(signs.entry[sign] * len(lexicon.sites) + sites.entry[site], keys)
    composed = Mentions.of(
        composes[row],
        signs.position[sign[pair]],
        sites.position[site[pair]],
        extent=site_extent[site[pair]],
    )

    # A sign is also reported by itself, unless every site made it something more exact.
    plain = np.ones(len(sign), np.bool_)
    plain[pair] = False
    spent = np.bincount(sign[plain], minlength=len(signs.entry)) == 0
    kept = np.ones(len(named), np.bool_)
    kept[np.searchsorted(named, signs.position[spent])] = False
    # "swelling of the face and hives" says nothing of where the hives are.
    beside = np.zeros(len(named), np.bool_)
    beside[np.searchsorted(named, groups.nodes.only(*_OPENING).last, "right") - 1] = 1
    placed = beside | (extent[group] != ONE_AREA)
    alone = Mentions.of(
        concept,
        named,
        np.where(beside, place[group], named),
        own_status=own_status,
        extent=np.where(placed, extent[group], UNPLACED),
    )
    return Mentions.joined([alone.take(kept), composed])


def _extents(sites: Members, count: int, lexicon: Lexicon) -> tuple[Index, Index]:
    """Each group's extent, and the position of a site that shows it. Group -1 is unplaced."""
    own = lexicon.site_extent[sites.entry]
    areas = np.flatnonzero(own == ONE_AREA)
    regions = sites.group[areas] * len(lexicon.sites) + lexicon.site_region[sites.entry[areas]]
    spread = np.bincount(sites.group[areas[firsts(regions)]], minlength=count + 1)
    extent, place = np.zeros(count + 1, np.intp), np.zeros(count + 1, np.intp)
    np.maximum.at(place, sites.group, sites.position)
    extent[spread == 1] = ONE_AREA
    extent[sites.group[own == INJECTION_SITE]] = INJECTION_SITE
    extent[spread > 1] = extent[sites.group[own == GENERALISED]] = GENERALISED
    return extent, place
