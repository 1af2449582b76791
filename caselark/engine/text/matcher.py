"""Every match of a trie in a batch's tokens, before any is chosen over another."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.text.misspellings import Misspellings
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tokens import Tokens, spelling, tokenize
from caselark.engine.text.trie import Matches, Path, Symbols, Trie

_MOST_REMEMBERED = 200_000
_ARTICLE = re.compile(r" [a-z] +\w")
_BITS = 21  # of each of the three numbers that are remembered of a word
_SHORTEST_STEM = 3  # letters before an ending: "April" is no ACE inhibitor


@dataclass(frozen=True)
class Matched:
    """The nodes that some tokens lead to. A `table` gives each node a phrase, or 0."""

    tokens: Tokens
    roots: Index  # of each distinct word, by its spelling and by its stem
    ending: Index  # the phrase of each distinct word's ending, or that it misspells, or 0
    several: Matches  # of several words: by where they start, and then the best first

    def alone(self, table: Index) -> Index:
        """The phrase that each distinct word is by its spelling, or else by its stem."""
        by_spelling, by_stem = table[self.roots].T
        return np.asarray(np.where(by_spelling > 0, by_spelling, by_stem))

    def long(self, table: Index) -> Matches:
        """The table's phrases of several words."""
        phrase = table[self.several.match]
        return self.several._replace(match=phrase).take(phrase > 0)

    def every(self, table: Index, alone: Index | None = None) -> Matches:
        """The table's phrases of any length, in the same order."""
        alone, word = self.alone(table) if alone is None else alone, self.tokens.word
        if not alone.any():
            return self.long(table)
        single = np.flatnonzero((alone > 0).take(word))
        return Matches.joined(
            [self.long(table), Matches(single, single, alone[word[single]])]
        ).in_order()


class Matcher:
    def __init__(self, paths: Iterable[Path], symbols: Symbols, phrases: Sequence[Phrase]) -> None:
        self.trie, self._words = Trie(paths, symbols), _Words(symbols, phrases)
        self._last_skipped = symbols.last_skipped

    def knows(self, word: bytes) -> bool:
        return self._words[word] > 0

    def match(self, tokens: Tokens, cuts: Index | None = None) -> Matched:
        """`cuts` are places in `tokens.text` that no match may run across."""
        known = np.fromiter(map(self._words.__getitem__, tokens.distinct), np.intp)
        numbers = known[:, None] >> np.arange(0, 3 * _BITS, _BITS) & (1 << _BITS) - 1
        symbols = numbers[:, :2]
        several = self.trie.match(symbols, tokens.word)
        several = several.take(~self._ends_in_article(tokens, symbols, several.last))
        if cuts is not None:
            places = np.sort(cuts)
            before, after = (places.searchsorted(tokens.start[t], "right") for t in several[:2])
            several = several.take(before == after)
        order = np.argsort((several.first << 16) - self.trie.merit[several.match], kind="stable")
        return Matched(tokens, self.trie.roots(symbols), numbers[:, 2], several.take(order))

    def _ends_in_article(self, tokens: Tokens, symbols: Index, last: Index) -> Mask:
        """Which matches end in the article of "hepatitis a week later", and in no letter."""
        symbol = symbols[tokens.word[last], 0]
        doubtful = (symbol > 0) & (symbol <= self._last_skipped)
        starts, following = (tokens.start[last[doubtful] + n].tolist() for n in (0, 1))
        spans = zip(starts, following, strict=True)
        doubtful[doubtful] = [bool(_ARTICLE.match(tokens.text, a - 1, b + 1)) for a, b in spans]
        return np.asarray(doubtful)


class _Words(dict[bytes, int]):
    """Each distinct word's two symbols and its ending, packed, so that it is stemmed only once."""

    def __init__(self, symbols: Symbols, phrases: Sequence[Phrase]) -> None:
        self._symbols = symbols
        ends = {n: phrase.text.lstrip("-") for n, phrase in enumerate(phrases) if phrase.ending}
        self._endings = {spelling(tokenize([end]).distinct[0]): n for n, end in ends.items()}
        self._sizes = sorted(set(map(len, self._endings)), reverse=True)
        self._tails = {ending[-3:] for ending in self._endings}
        self._last_letters = {ending[-1] for ending in self._endings}
        self._misspellings = Misspellings(phrases)

    def __missing__(self, word: bytes) -> int:
        spelt = spelling(word)
        exact, stem = self._symbols.of(spelt)
        guess = 0 if exact or stem else self._misspellings.phrase(spelt)
        guess = guess or (self._ending(spelt) if spelt[-1:] in self._last_letters else 0)
        packed = exact | stem << _BITS | guess << 2 * _BITS
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        if len(word) < 100:
            self[word] = packed
        return packed

    def _ending(self, word: str) -> int:
        """The phrase of a word's longest ending, or 0."""
        if word[-3:] in self._tails or word[-2:] in self._tails or word[-1:] in self._tails:
            for size in self._sizes:
                if len(word) - size >= _SHORTEST_STEM and word[-size:] in self._endings:
                    return self._endings[word[-size:]]
        return 0
