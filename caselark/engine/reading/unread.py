"""Why a report cannot be judged, so that it never passes for a negative."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.language import OTHER_LETTER, folded
from caselark.engine.reading.telltales import UNKNOWN_WORDS, strangers
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import spelling
from caselark.grammar.tags import NAMING, Tag

NO_NARRATIVE, SAYS_NOTHING = "no narrative", "says nothing"
_NAMED, _UNKNOWN = kinds(Tag.SITE, Tag.DRUG, *NAMING), kinds(Tag.WORD)
_LONGEST_PLACEHOLDER = 20  # tokens
_BESIDE_POINTER = 3  # unknown words, as in "see attached ER triage sheet"
_MARK, _LETTER, _PLACEHOLDER, _POINTER, _WORD = range(5)


def unread(tags: Tags, lexicon: Lexicon, reports: int) -> dict[int, str]:
    """The narratives that cannot be judged, each with the cause. They are the first texts."""
    tokens, naming = tags.tokens, names_something(tags)
    sizes = np.diff(tokens.firsts)
    unknown = tags.token[tags.where(_UNKNOWN)]
    causes = strangers(tokens, unknown, lexicon, reports)
    causes |= dict.fromkeys(np.flatnonzero(sizes[:reports] == 1).tolist(), NO_NARRATIVE)
    bounds = unknown.searchsorted(tokens.firsts)
    wordless, says = np.diff(bounds) == 0, _sayings(lexicon)

    def said(places: Index | slice) -> list[int]:
        return [says(tokens.distinct[word]) for word in tokens.word[places].tolist()]

    brief = ~naming & (sizes > 1) & (wordless | (sizes <= _LONGEST_PLACEHOLDER))
    for text in np.flatnonzero(brief[:reports]).tolist():
        own = said(unknown[bounds[text] : bounds[text + 1]])
        if (words := own.count(_WORD)) > _BESIDE_POINTER:
            continue
        whole = said(slice(*tokens.firsts[text : text + 2]))
        words += own.count(_LETTER) * (max(whole) > _LETTER)  # as in "had T of 104"
        points = _POINTER in whole and causes.get(text) in (None, UNKNOWN_WORDS)
        if words <= _BESIDE_POINTER * points:
            causes[text] = SAYS_NOTHING
    return causes


def names_something(tags: Tags) -> Mask:
    """Which texts name a finding, a test, a drug or a part of the body."""
    return np.diff(tags.where(_NAMED).searchsorted(tags.text_bounds)) > 0


@lru_cache(maxsize=8)
def _sayings(lexicon: Lexicon) -> Callable[[bytes], int]:
    """What each word says. Every language's lists count, since a system writes in its own."""
    languages = lexicon.languages.values()
    listed = dict.fromkeys(folded([s for one in languages for s in one.placeholders]), _PLACEHOLDER)
    listed |= dict.fromkeys(folded([s for one in languages for s in one.pointers]), _POINTER)

    @lru_cache(maxsize=20_000)
    def says(word: bytes) -> int:
        spelt = spelling(word)
        if not spelt.isalpha():
            return _MARK
        if len(set(spelt)) == 1 and spelt[0] != OTHER_LETTER:
            return _LETTER if len(spelt) == 1 else _PLACEHOLDER  # such as "xxxx"
        return listed.get(spelt, _WORD)

    return says
