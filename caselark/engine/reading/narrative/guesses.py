"""Names by their place: the full extent of a finding, and words that no lexicon lists."""

from dataclasses import replace

import numpy as np

from caselark.arrays import Index, Mask, marking, ranges
from caselark.engine.reading.name import Name
from caselark.engine.reading.narrative.places import NOUNS, Places, Spans
from caselark.engine.reading.narrative.signposts import Signposts
from caselark.engine.rules.facts import GIVING
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_MODIFIERS, _HEADS = kinds(Tag.MODIFIER), kinds(Tag.HEAD)


def by_place(found: Index, names: list[Name], signposts: Signposts, own: Tags) -> Index:
    """The listed mentions that their places bear out, at their full extent, and the unlisted.

    The rows of `found` are start, end, place in `names` and status. New names are added.
    """
    tags, lexicon, (start, end, named, _) = signposts.tags, signposts.lexicon, found
    first, stop = tags.covering(start, end)
    first, last = np.minimum(first, stop - 1), stop - 1
    is_drug = np.array([name.is_drug for name in names], np.bool_)[named]
    doubted = [name.is_drug and lexicon.is_ambiguous[name.entry] for name in names]
    ambiguous = np.flatnonzero(np.array(doubted, np.bool_)[named])

    bare = Places(signposts, own, tags.kind)
    kept = is_drug | _are_findings(bare, first, last)
    listed = np.flatnonzero(kept & ~is_drug)
    places = replace(bare, kind=tags.kind.copy())
    inside = ranges(first[listed], stop[listed])
    places.kind[inside[places.kind[inside] != Tag.DRUG]] = Tag.FINDING
    for _ in range(2):  # one that is a product makes a list of products with the next
        kept[ambiguous] = places.suits_product(first[ambiguous], last[ambiguous])
        places.kind[ranges(first[ambiguous[kept[ambiguous]]], stop[ambiguous[kept[ambiguous]]])] = (
            Tag.DRUG
        )
    products = np.setdiff1d(places.unlisted_products(), ranges(first[ambiguous], stop[ambiguous]))

    wide_first, wide_last = _extended(bare, places, first[listed], last[listed])
    sooner, later = wide_first < first[listed], wide_last > last[listed]
    start[listed[sooner]], end[listed[later]] = (
        tags.start(wide_first[sooner]),
        tags.end(wide_last[later]),
    )
    added = np.append(ranges(wide_first, first[listed]), ranges(stop[listed], wide_last + 1))
    # In "neutropenic sepsis" the first word is no longer a mention of its own.
    is_added = np.append(marking(added, len(tags.kind)), False)
    kept[listed] = ~(is_added[first[listed]] & is_added[last[listed]])
    places.kind[added] = Tag.FINDING
    places.kind[products] = Tag.DRUG

    new_first, new_last = (np.append(products, edge) for edge in places.unlisted_findings())
    spans = tags.start(new_first), tags.end(new_last)
    new = [
        Name(at < len(products), " ".join(text.lower().split()))
        for at, text in enumerate(tags.quotes(*spans))
    ]
    numbers = {name: len(names) + number for number, name in enumerate(dict.fromkeys(new))}
    names += numbers
    unlisted = np.array([*spans, [numbers[name] for name in new], [-1] * len(new)], np.intp)
    drugs = np.flatnonzero(kept & is_drug)
    _join_apposed(unlisted[2], products, places, first[drugs], last[drugs], named[drugs])
    wanted = np.array([name.name not in lexicon.dropped for name in new], np.bool_)
    return np.hstack([found[:, kept], unlisted[:, wanted]])


def _are_findings(bare: Places, first: Index, last: Index) -> Mask:
    """A heading is no finding, nor is a part of a product's name or of "resuscitated with".

    Nor is an adjective beside its noun, though it has a finding's stem: "hepatic enzymes".
    """
    signposts, kind = bare.signposts, bare.kind
    spoken = np.zeros(len(kind), np.bool_)
    spoken[signposts.at[signposts.says.next & GIVING > 0]] = True
    spoken[signposts.at[signposts.fields.heading]] = True
    adjective = (kind[first] == Tag.MODIFIER) & NOUNS[bare.at(first - bare.step)]
    other = (first == last) & (spoken[first] | (kind[first] == Tag.NO_NAME) | adjective)
    return np.asarray(~other & ((kind[first] != Tag.DRUG) | (kind[last] != Tag.DRUG)))


def _extended(bare: Places, places: Places, first: Index, last: Index) -> Spans:
    """With their modifiers, and any noun that they are modifiers of: "acute" + "nephritis"."""
    if bare.step < 0:
        return bare.grown(first, -1, _MODIFIERS), places.grown(last, 1, _HEADS)
    return places.grown(first, -1, _HEADS), bare.grown(last, 1, _MODIFIERS)


def _join_apposed(
    unlisted: Index, products: Index, places: Places, first: Index, last: Index, named: Index
) -> None:
    """In "Zorvex (apixaban)" and "apixaban (Zorvex)", the unknown word takes the listed name.

    It keeps that name in the rest of its report, and in no other.
    """
    report = places.signposts.tags.text(products)
    words = list(zip(report.tolist(), unlisted[: len(products)].tolist(), strict=True))
    beside: dict[int, int] = {}
    for step, edge in (1, first), (-1, last):
        closed = places.at(products + 2 + step) == Tag.CLOSE
        rows = np.flatnonzero((places.at(products + step) == Tag.OPEN) & closed)
        at = edge.searchsorted(products[rows] + 2 * step)
        fits = np.append(edge, -1)[at] == products[rows] + 2 * step
        beside |= zip(rows[fits].tolist(), named[at[fits]].tolist(), strict=True)
    same = {words[row]: name for row, name in beside.items()}
    for row, word in enumerate(words):
        unlisted[row] = beside.get(row, same.get(word, word[1]))
