"""Tests that take their meaning from one named before them: "CSF: glucose 57, WBC 2"."""

from functools import lru_cache

import numpy as np

from caselark.arrays import Index
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS, _STOPS = kinds(Tag.TEST), kinds(Tag.SEMICOLON, Tag.END)
_VALUES = kinds(Tag.NUMBER, Tag.UNIT, Tag.CLOSE)
_FURTHEST = 20  # tags


def settle_specimens(tags: Tags, lexicon: Lexicon) -> None:
    """Give each test that has an `after` the phrase of what the nearest of those makes it."""
    tests = tags.where(_TESTS)
    concept = lexicon.entry[tags.phrase[tests]]
    for general, becomes in _readings(lexicon):
        meant = becomes[concept]
        leads, own = np.flatnonzero(meant >= 0), tests[concept == general]
        nearest = tests[leads].searchsorted(own) - 1
        row, own = leads[nearest[nearest >= 0]], own[nearest >= 0]
        lead = tests[row]
        near = (own - lead <= _FURTHEST) & (tags.sentence(own) == tags.sentence(lead))
        if near.any():
            # "CSF protein 90; WBC 2" is one list, and "LP clear; WBC 12" is not.
            stops = tags.where(_STOPS)
            stop = stops[stops.searchsorted(lead)]
            near &= (own < stop) | _VALUES[tags.kind[stop - 1]]
            tags.phrase[own[near]] = meant[row[near]]


@lru_cache(maxsize=8)
def _readings(lexicon: Lexicon) -> list[tuple[int, Index]]:
    """Each test with an `after`, and by concept a phrase of what it then becomes, or -1."""
    phrases = {p.id: n for n, p in enumerate(lexicon.tagger.phrases) if p.tag == Tag.TEST}
    readings = []
    for name, test in lexicon.tests.items():
        if test.after:
            becomes = np.full(len(lexicon.concepts), -1)
            for lead, meant in test.after.items():
                becomes[lexicon.concepts[lead]] = phrases.get(meant, -1)
            readings.append((lexicon.concepts[name], becomes))
    return readings
