"""Paths of words as a trie, matched against a whole batch at once.

With the paths `lip`, `lip swelling` and `lip balm`, the tokens "her lip swelling" give:

    roots      "lip" leads from the root to a node where a path ends and others go on
    openings   token 1, since some path has "lip" and then "swelling"
    one step   from that node by "swelling", to a node where a path ends
    matches    tokens 1 to 2, at that node
"""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import Stemmer
from numpy.typing import NDArray

from caselark.arrays import Index, Mask
from caselark.engine.text.numerals import shape
from caselark.engine.text.phrases import ANY_NUMBER
from caselark.grammar.tags import Tag

Path = tuple[int, ...]
_MOST_SKIPPED = 2
_LONGEST_WORD = 100  # letters that are stemmed
_LETTER = re.compile(r"\b[A-Z]\b|\b[a-z]$")
_SHAPES = {tag: f"<{tag:d}>" for tag in Tag}
_ALL_BITS = ~np.uint64(0)
_SLOTS = (1 << 18) - 1


class Matches(NamedTuple):
    """Runs of tokens, each with the node or the phrase that it matches."""

    first: Index
    last: Index
    match: Index

    def take(self, rows: Index | Mask) -> "Matches":
        return Matches(self.first[rows], self.last[rows], self.match[rows])

    def in_order(self) -> "Matches":
        return self.take(np.argsort(self.first, kind="stable"))

    @staticmethod
    def joined(parts: Iterable["Matches"]) -> "Matches":
        return Matches(*map(np.concatenate, zip(*parts, strict=True)))


class Symbols:
    """Each word has two symbols: an odd one for its spelling, and an even one for its stem.

    Symbol 0 is in no phrase. Line breaks and `skipped` words (articles, possessives) come first.
    """

    def __init__(self, stemmer: str, skipped: Collection[str]) -> None:
        self._stemmer, self._skipped = stemmer, {*skipped, "\n"}
        self._spellings = {word: 2 * at + 1 for at, word in enumerate(sorted(self._skipped))}
        self._stems: dict[str, int] = {}
        self.last_skipped = 2 * len(self._skipped) - 1

    def __len__(self) -> int:
        return 2 * max(len(self._spellings), len(self._stems)) + 3

    def stem(self, word: str) -> str:
        """A word without its inflection; for a numeral, its shape."""
        return _stem(self._stemmer, word[:_LONGEST_WORD])

    def of(self, word: str) -> tuple[int, int]:
        return self._spellings.get(word, 0), self._stems.get(self.stem(word), 0)

    def telling(self, words: list[str], text: str) -> tuple[str, ...]:
        """The words of a phrase, less those that are skipped inside it.

        A single letter is kept if it is a capital or the last word: "hepatitis A vaccine".
        """
        letters = _LETTER.findall(text)
        skipped = self._skipped - set(map(str.lower, letters)) if letters else self._skipped
        return words[0], *(word for word in words[1:] if word not in skipped)

    def add(self, word: str, exact: bool) -> int:
        """The symbol of a phrase's word, which is made if it is new."""
        if (exact and word != ANY_NUMBER) or (len(word) == 1 and word in self._skipped):
            return self._spellings.setdefault(word, 2 * len(self._spellings) + 1)
        return self._stems.setdefault(self.stem(word), 2 * len(self._stems) + 2)


class Trie:
    """A word can follow an edge of either of its symbols. Node 0 is the root, and no match."""

    def __init__(self, paths: Iterable[Path], symbols: Symbols) -> None:
        edges: dict[tuple[int, int], int] = {}
        ends, merits = [], []
        for path in paths:
            node = 0
            for symbol in path:
                node = edges.setdefault((node, symbol), len(edges) + 1)
            ends.append(node)
            merits.append(len(path) << 8 | sum([symbol & 1 for symbol in path]))
        #: The node of each path.
        self.ends = np.array(ends, np.int32)
        parent, symbol_of = np.array([(0, 0), *edges], np.intp).T
        inner = parent > 0
        #: At the end of a path: more for a longer one, and then for a more exact one.
        self.merit = np.zeros(len(parent), np.int16)
        self.merit[self.ends] = merits

        self._width, self._last_skipped = len(symbols), symbols.last_skipped
        keys = (parent * self._width + symbol_of)[1:]
        order = np.argsort(keys)
        self._keys, self._child = np.append(keys[order], np.iinfo(np.intp).max), order + 1
        # By a key's last bits: 1 more than its place among the keys, 0 for none, or -1 for several.
        places = np.flatnonzero(inner[1:][order])
        slots = self._keys[places] & _SLOTS
        self._slot = np.zeros(_SLOTS + 1, np.int32)
        self._slot[slots] = np.where(np.bincount(slots)[slots] > 1, -1, places + 1)
        self._root = np.zeros(self._width, np.intp)
        self._root[symbol_of[~inner]] = np.flatnonzero(~inner)
        self._goes_on = np.bincount(parent[inner], minlength=len(parent)) > 0
        self._second = np.zeros(len(parent), np.uint64)
        np.bitwise_or.at(self._second, parent[inner], _bit(symbol_of[inner]))
        self._has_letter = np.zeros(len(parent), np.bool_)  # a skipped word can follow
        self._has_letter[
            parent[inner & (symbol_of <= symbols.last_skipped) & (symbol_of % 2 > 0)]
        ] = True
        self._looks_ahead = (symbol_of == (symbols.of(ANY_NUMBER)[1] or -1)) & inner

    def roots(self, symbols: Index) -> Index:
        """The node that each symbol leads to by itself."""
        return self._root[symbols]

    def match(self, symbols: Index, word: Index) -> Matches:
        """Every match of several tokens, each a `word` whose two symbols are a row of `symbols`."""
        skipped = (symbols[:, 0] > 0) & (symbols[:, 0] <= self._last_skipped)
        sides = np.ascontiguousarray(symbols.T)
        first, node = self._openings(symbols, skipped, word)
        here, found = first, [Matches(first[:0], first[:0], first[:0])]
        while len(first):
            previous, here = here, _next_token(here, skipped, word)
            if len(twice := np.flatnonzero(self._has_letter[node] & (here > previous + 1))):
                here = np.append(here, previous[twice] + 1)
                first, node, previous = (np.append(a, a[twice]) for a in (first, node, previous))
            alive, node = self._step(node, sides.take(word[here], axis=1))
            first, here = first[alive], here[alive]
            # A closing <number> must be there, but stays a token of its own.
            last = np.where(self._looks_ahead[node], previous[alive], here)
            found.append(Matches(first, last, node).take(self.merit[node] > 0))
            going = self._goes_on[node]
            first, here, node = first[going], here[going], node[going]
        return Matches.joined(found)

    def _openings(self, symbols: Index, skipped: Mask, word: Index) -> tuple[Index, Index]:
        """The tokens that may start a path of several words, and the node that each leads to.

        Most pairs of words start none, and a bit for each second word tells so at once.
        """
        roots = self.roots(symbols)
        wants = self._second[roots[:, 0]] | self._second[roots[:, 1]]
        offers = np.where(skipped, _ALL_BITS, _bit(symbols[:, 0]) | _bit(symbols[:, 1]))
        opening = np.flatnonzero((wants.take(word[:-1]) & offers.take(word[1:])) != 0)
        nodes = roots.T.take(word[opening], axis=1).ravel()
        going = np.flatnonzero(self._goes_on.take(nodes))
        return np.tile(opening, 2)[going], nodes[going]

    def _step(self, node: Index, symbols: Index) -> tuple[Index, Index]:
        """From each node by each of its two symbols: which nodes have that edge, and to where."""
        keys = (symbols + node * self._width).ravel()
        slot = self._slot.take(keys & _SLOTS)
        likely = np.flatnonzero(slot != 0)
        edge = slot[likely].astype(np.intp) - 1
        shared = np.flatnonzero(edge < 0)
        edge[shared] = self._keys.searchsorted(keys[likely[shared]])
        real = self._keys[edge] == keys[likely]
        return likely[real] % len(node), self._child[edge[real]]


def _next_token(here: Index, skipped: Mask, word: Index) -> Index:
    """The token after each of these, past a skipped word or two."""
    here = here + 1
    skipping = np.flatnonzero(skipped.take(word[here]))
    for _ in range(_MOST_SKIPPED):
        here[skipping] += 1
        skipping = skipping[skipped.take(word[here[skipping]])]
    return here


def _bit(symbols: Index) -> NDArray[np.uint64]:
    """One of 61 bits for each symbol, and none for 0."""
    return (symbols > 0).astype(np.uint64) << (symbols % 61).astype(np.uint64)


@lru_cache(maxsize=1 << 17)
def _stem(stemmer: str, word: str) -> str:
    """Remembered, since each tagger and model asks for the same words."""
    if word.removeprefix(".")[:1].isdigit():
        return _SHAPES[shape(word)]
    return str(_stemmer(stemmer).stemWord(word))


@cache
def _stemmer(name: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(name, 0)
