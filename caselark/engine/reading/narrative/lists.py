"""The list of items that each signpost speaks of, before it or after it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, ranges
from caselark.engine.rules.facts import bits
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

_MOST_IN_A_ROW = 3  # signposts that speak of one list
_LEADING, _JOINERS = kinds(Tag.LEADS, Tag.EITHER), kinds(Tag.COMMA, Tag.AND)
_ITEMS = kinds(Tag.ITEM)


class Said(NamedTuple):
    """Signposts, each with something that it speaks of."""

    signpost: Index  # a place among the signposts
    item: Index
    facts: Index


class Ways(NamedTuple):
    """For each signpost, what it says of the `next` items, of the `last` and of the `nearest`."""

    next: Index
    last: Index
    nearest: Index


def lists_in(tags: Tags, kind: NDArray[np.uint8], at: Index, ways: Ways, *, chained: bool) -> Said:
    """Each signpost `at` these positions with the position of each ITEM that it speaks of.

    In "given X and Y, which was stopped", "given" leads X and Y, and "stopped" follows only Y.
    If `chained`, a row of signposts all lead the list: "plans to start X".
    """
    ways = _placed(kind, at, ways)
    view = tags.viewed(kind)
    items, joiners = view.where(_ITEMS), np.append(-1, view.where(_JOINERS))

    # Only a signpost that has an item after it can lead, and most have none.
    following = np.append(items, len(kind))[items.searchsorted(at)]
    leads_on = (ways.next | ways.nearest > 0) & (tags.sentence(following) == tags.sentence(at))
    nodes = view.parse(parser("narrative/leading"), tags.sentences_at(at[leads_on]))
    leads, listed = nodes.only("lead"), nodes.only("led").last
    lead = leads.take(leads.last.searchsorted(listed) - 1)
    joined, turns = (
        joiners[joiners.searchsorted(p) - 1] for p in (listed, nodes.only("turned").last)
    )
    joined[joined < lead.last] = -1  # the first item has no joiner of its own list
    stays = ~np.isin(joined, turns)
    led, lead = listed[stays], lead.take(stays)
    stop = at.searchsorted(lead.last, "right")
    # What stands before "replaced by" is said of the product that was replaced.
    opening = np.append(0, np.flatnonzero((ways.next > 0) & ((ways.last > 0) | (not chained))))
    start = np.maximum(at.searchsorted(lead.first), opening[opening.searchsorted(stop) - 1])
    start = np.maximum(start, stop - _MOST_IN_A_ROW)
    leading = ranges(start, stop)
    forward = Said(leading, np.repeat(led, stop - start), (ways.next | ways.nearest)[leading])

    unused = ways.nearest.copy()
    unused[leading] = 0
    backward, kind = ways.last | unused, kind.copy()
    kind[at[backward > 0]] = Tag.FOLLOWS
    # Of a list that is led, only the last item is spoken of again.
    kind[np.append(turns, joined[(joined >= 0) & (kind[joined + 1] == Tag.ITEM)])] = Tag.OTHER
    last = np.append(-1, items)[items.searchsorted(at)]
    among = tags.sentences_at(at[(backward > 0) & (tags.sentence(last) == tags.sentence(at))])
    back = _following(tags.viewed(kind), among, items, joiners)
    signpost = at.searchsorted(back[0])
    return Said(*map(np.append, forward, (signpost, back[1], backward[signpost])))


def _placed(kind: NDArray[np.uint8], at: Index, ways: Ways) -> Ways:
    """Tag the signposts by the way that they look, and take from them what they cannot mean."""
    before_item = kind[at + 1] == Tag.ITEM
    # "X associated with Y" is a list if both are products, and "on" leads only the next word.
    listing = before_item & (kind[at - 1] == Tag.ITEM) & (ways.next & bits("blamed") > 0)
    onward = ways.next * (~listing & (before_item | (kind[at] != Tag.AT)))
    ways = Ways(onward, ways.last * ~listing, ways.nearest)
    kind[at[listing]], kind[at[ways.last > 0]] = Tag.AND, Tag.FOLLOWS
    kind[at[ways.nearest > 0]], kind[at[ways.next > 0]] = Tag.EITHER, Tag.LEADS
    towards = np.flatnonzero(kind == Tag.FOR)  # "from X to Y" is no list
    apart = (kind[towards + 1] == Tag.ITEM) & ~_LEADING[kind[towards - 1]]
    kind[towards] = np.where(apart, Tag.OTHER, Tag.AT)
    return ways


def _following(view: Tags, among: Mask, items: Index, joiners: Index) -> tuple[Index, Index]:
    """The positions of the signposts that follow a list, each with each item's."""
    nodes = view.parse(parser("narrative/following"), among).only("followed")
    nth = np.arange(len(nodes.first)) - nodes.first.searchsorted(nodes.first)
    nodes = nodes.take(nth < _MOST_IN_A_ROW)
    start, stop = items.searchsorted(nodes.first), items.searchsorted(nodes.last)
    # In "X, Y stopped" no "and" closes the list, and only Y is meant.
    joiner = joiners[joiners.searchsorted(items[stop - 1]) - 1]
    is_open = (joiner > nodes.first) & (view.kind[joiner] == Tag.COMMA)
    start = np.where(is_open, items.searchsorted(joiner), start)
    return np.repeat(nodes.last, stop - start), items[ranges(start, stop)]
