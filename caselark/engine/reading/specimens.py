"""Tests that take their meaning from one named before them: "CSF: glucose 57, WBC 2"."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from caselark.arrays import Index
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS, _STOPS = kinds(Tag.TEST), kinds(Tag.SEMICOLON, Tag.END)
_VALUES = kinds(Tag.NUMBER, Tag.UNIT, Tag.CLOSE)
_FURTHEST = 20  # tags


def in_specimens(tags: Tags, lexicon: Lexicon) -> Tags:
    """The tags, with each test that has an `after` read as what the nearest of those makes it."""
    tests = tags.where(_TESTS)
    concept, phrase = lexicon.entry[tags.phrase[tests]], tags.phrase
    for general, becomes in _readings(lexicon):
        leads, own = tests[becomes[concept] >= 0], tests[concept == general]
        lead = leads.searchsorted(own) - 1
        lead, own = leads[lead[lead >= 0]], own[lead >= 0]
        near = (own - lead <= _FURTHEST) & (tags.sentence(own) == tags.sentence(lead))
        if near.any():
            # "CSF protein 90; WBC 2" is one list, and "LP clear; WBC 12" is not.
            stops = tags.where(_STOPS)
            stop = stops[stops.searchsorted(lead)]
            near &= (own < stop) | _VALUES[tags.kind[stop - 1]]
            phrase = phrase.copy()
            phrase[own[near]] = becomes[lexicon.entry[tags.phrase[lead[near]]]]
    return tags if phrase is tags.phrase else replace(tags, phrase=phrase)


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
