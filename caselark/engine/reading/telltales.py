"""Tell reports in another language that are too terse to have its commonest words.

Only a report with few of the chosen language's common words is looked at word by word.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import starmap
from typing import Literal, get_args

import numpy as np

from caselark.arrays import Index
from caselark.engine.reading.language import OTHER_ALPHABET, OTHER_LETTER, common_words
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tokens import Tokens, spelling, tokenize

UNKNOWN_WORDS = "unknown words"
_DOUBT = 3  # unknown words for each common one, from which a report is doubtful
_MAJORITY = 2.5  # unknown words for each known one, from which a report was not understood
_LIKELY = 1.1  # and for each that only looks like one of ours
_LONGEST_PART = 20  # letters in a beginning or ending
_SHORTEST = 4  # letters in a common word of another language that cannot be an abbreviation
_MOST_WORDS = 300  # that are looked at in one report
_ACCENTED = re.compile("[ß-öø-ɏḀ-ỿ]")
#: A word that the lexicon has is only `known`, since a finding's name may be any language's.
_Sort = Literal["ours", "known", "likely", "strange", "theirs"]


def strangers(tokens: Tokens, unknown: Index, lexicon: Lexicon, texts: int) -> dict[int, str]:
    """Of the first texts, those that are not in the lexicon's language, each with the cause.

    `unknown` are the tokens that are in no phrase.
    """
    common = common_words(lexicon)
    language, ours = (each[:texts] for each in common.languages(tokens))
    plain = np.flatnonzero(language >= 0).tolist()
    causes = {text: f"in {common.names[language[text]]}" for text in plain}
    if not lexicon.language.telltales:
        return causes
    firsts = tokens.firsts[: texts + 1]
    bounds = unknown.searchsorted(firsts)
    doubtful = (language < 0) & (np.diff(bounds) >= np.maximum(ours * _DOUBT, 1))
    for text in np.flatnonzero(doubtful).tolist():
        first, stop = firsts[text], min(firsts[text + 1], firsts[text] + _MOST_WORDS)
        strange = unknown[bounds[text] : bounds[text + 1]]
        if cause := _telltales(lexicon).cause(_words(tokens, first, stop, strange)):
            causes[text] = cause
    return causes


def _words(tokens: Tokens, first: int, stop: int, unknown: Index) -> Iterator[tuple[bytes, str]]:
    """Each word and, if it is in no phrase, how it was written."""
    starts, strange = tokens.start[first:stop].tolist(), set((unknown - first).tolist())
    for place, number in enumerate(tokens.word[first:stop].tolist()):
        word, start = tokens.distinct[number], starts[place]
        yield word, tokens.text[start : start + len(word)] if place in strange else ""


class _Telltales:
    """Which languages each word, beginning and ending speaks for."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._own, self._languages = common_words(lexicon).own_name, dict[str, set[str]]()
        for code, one in lexicon.languages.items():
            for name, lines in [
                (one.label or code, one.common_words),
                *one.other_languages.items(),
            ]:
                self._add(name, lines, 3 if name == self._own else _SHORTEST)
            for name, lines in [(one.label or code, one.telltales), *one.other_telltales.items()]:
                self._add(name, lines, 1)
        self._accents = set(lexicon.language.accents)
        self._sorted = lru_cache(maxsize=50_000)(self._look_up)

    def _add(self, language: str, lines: Sequence[str], shortest: int) -> None:
        written = " ".join(lines).split()
        tokens = tokenize([word.strip("-") for word in written])
        for word, first in zip(written, tokens.word[tokens.firsts[:-1]].tolist(), strict=True):
            if len(spelt := spelling(tokens.distinct[first])) >= shortest:
                key = "-" * word.startswith("-") + spelt + "-" * word.endswith("-")
                self._languages.setdefault(key, set()).add(str(language))

    def _look_up(self, word: bytes, written: str) -> tuple[_Sort, int, set[str]]:
        """What a word is, how many words it counts as, and the languages that it speaks for."""
        spelt, none = spelling(word), set[str]()
        if len(spelt) < 2 or not spelt.isalpha():
            return "strange", 0, none
        if not spelt.strip(OTHER_LETTER):  # some scripts put no spaces between words
            return "theirs", 1 + len(spelt) // 4, {OTHER_ALPHABET}
        sizes = range(min(len(spelt), _LONGEST_PART), 0, -1)
        for key in spelt, *(f"{spelt[:size]}-" for size in sizes):
            if languages := self._languages.get(key):
                return ("ours", 1, none) if self._own in languages else ("theirs", 1, languages)
        if not written:
            return "known" if len(spelt) > 2 else "likely", 1, none
        # A word that was mended is longer as written, and its letters there mean nothing.
        if len(written) == len(spelt) and set(_ACCENTED.findall(written.lower())) - self._accents:
            return "theirs", 1, none
        for size in sizes[1:]:
            languages = self._languages.get(f"-{spelt[-size:]}", none)
            if self._own in languages:
                return "likely", 1, none
            if languages and size > 2:
                return "theirs", 1, languages
        return "strange", 1, none

    def cause(self, words: Iterable[tuple[bytes, str]]) -> str:
        """Why a text cannot be read, or nothing."""
        counts, votes = dict.fromkeys(get_args(_Sort), 0), Counter[str]()
        for sort, count, languages in starmap(self._sorted, words):
            counts[sort] += count
            if languages:
                votes.update(languages)
        ours, known, likely, strange, theirs = counts.values()
        if theirs > ours and (theirs + strange) * 3 >= sum(counts.values()):
            names = [name for name, count in votes.items() if count == max(votes.values())]
            return f"in {names[0] if len(names) == 1 else 'another language'}"
        understood = _MAJORITY * (ours + known) + likely * _LIKELY
        return UNKNOWN_WORDS if 0 < theirs + strange >= understood else ""


_telltales = lru_cache(maxsize=8)(_Telltales)
