"""Findings from words: alone, or composed of sign and site."""

from dataclasses import dataclass, replace

import numpy as np

from caselark.arrays import Index, Mask, firsts, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.status import NEGATED, PRESENT
from caselark.engine.rules.lexicon import EXTENTS, Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import NAMING, Tag

UNPLACED, INJECTION_SITE, ONE_AREA, GENERALISED = map(
    EXTENTS.index, ("unplaced", "injection_site", "one_area", "generalised")
)
_FINDINGS, _SITES = kinds(Tag.FINDING, Tag.SIGN, Tag.TREATMENT), kinds(Tag.SITE)
_NAMING, _SIGNS = kinds(*NAMING), kinds(Tag.SIGN)
_OPENING = ("sign_first", "site_first", "sharing")


@dataclass(frozen=True)
class Members:
    """Tags of one kind that stand in a group, with each entry once in each group."""

    position: Index
    entry: Index
    group: Index
    row: Index  # among the tags that were offered

    def take(self, rows: Index) -> "Members":
        return Members(*(column[rows] for column in vars(self).values()))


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

    def members(self, positions: Index, group: Index, entry: Index | None = None) -> Members:
        """By default, each position stands for its tag's own entry."""
        entry = self._lexicon.entry[self._tags.phrase[positions]] if entry is None else entry
        rows = np.flatnonzero(group >= 0)
        rows = rows[firsts(group[rows] * len(self._lexicon.entry) + entry[rows])]
        return Members(positions[rows], entry[rows], group[rows], rows)


def named_findings(tags: Tags, lexicon: Lexicon, among: Mask) -> Mentions:
    """The findings that one phrase names. One that lies over tags takes the first name's place."""
    head = tags.where(_FINDINGS)
    phrase, over = tags.phrase[head], np.full(len(head), -1)
    if len(tags.over.first):
        inner = np.append(tags.where(_NAMING), len(tags.kind) - 1)
        inner = inner[np.searchsorted(tags.token[inner], tags.over.first)]
        rows = np.flatnonzero(
            _NAMING[tags.kind[inner]] & (tags.last_token(inner) <= tags.over.last)
        )
        head, phrase = np.append(head, inner[rows]), np.append(phrase, tags.over.match[rows])
        over = np.append(over, rows)
    own_status = np.where(lexicon.denies[phrase], NEGATED, PRESENT)
    named = Mentions.of(lexicon.entry[phrase], head, head, own_status=own_status, over=over)
    return named.take(among[tags.sentence(head)])


def at_sites(named: Mentions, tags: Tags, lexicon: Lexicon) -> Mentions:
    """The named findings with their extents, and each finding that a sign and a site compose."""
    head = named.head
    groups = Groups(tags, lexicon, "sites", tags.sentences_at(head[tags.kind[head] == Tag.SIGN]))
    if not groups.count:
        return named

    group = groups.group(head)
    signs = groups.members(head, group, named.concept)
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
    kept = np.ones(len(head), np.bool_)
    kept[signs.row[spent]] = False
    # "swelling of the face and hives" says nothing of where the hives are.
    all_signs = tags.where(_SIGNS)
    opening = all_signs[all_signs.searchsorted(groups.nodes.only(*_OPENING).last, "right") - 1]
    beside = np.append(opening, -1)[group] == head
    placed = beside | (extent[group] != ONE_AREA)
    alone = replace(
        named,
        partner=np.where(beside, place[group], head),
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
