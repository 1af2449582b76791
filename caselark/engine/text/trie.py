"""The phrases of a lexicon as a trie over words, matched against a whole batch at once."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

import numpy as np
import Stemmer
from numpy.typing import NDArray

from caselark.arrays import Index
from caselark.engine.text.numerals import shape
from caselark.engine.text.phrases import ANY_NUMBER, Phrase, spellings
from caselark.engine.text.tokens import END_OF_TEXT, spelling, tokenize
from caselark.grammar.tags import Tag

Path = tuple[int, ...]
_MOST_SKIPPED = 2
_SHAPES = {tag: f"<{tag:d}>" for tag in Tag}
_ALL_BITS = ~np.uint64(0)
_SIEVE = (1 << 18) - 1


class Trie:
    """Each word has two symbols, one for its spelling and one for its stem, and can follow an
    edge of either. Symbol 0 is in no phrase, and phrase 0 is no match.

    Of two phrases as long, the more exact wins: "general" is not "generalized". Line breaks and
    `skipped` words (articles, possessives) may stand anywhere inside a phrase.
    """

    def __init__(self, phrases: Sequence[Phrase], stemmer: str, skipped: Collection[str]) -> None:
        self._stemmer = stemmer
        skipped = {*skipped, "\n"}
        # Spellings are odd and stems even. The skipped words come first.
        self._spellings = {word: 2 * number + 1 for number, word in enumerate(sorted(skipped))}
        self._stems: dict[str, int] = {}
        self._last_skipped = 2 * len(skipped) - 1
        #: Pairs of phrases of different entries that match the same words; the first one wins.
        self.collisions: dict[tuple[int, int], str] = {}
        spelt = [
            (
                number,
                words
                if len(words) == 1
                else words[:1] + [w for w in words[1:] if w not in skipped],
            )
            for number, words in _split(phrases)
        ]
        self._compile(self._claims(phrases, spelt))

    def stem(self, word: str) -> str:
        """A word without its inflection; for a numeral, its shape."""
        if word.removeprefix(".")[:1].isdigit():
            return _SHAPES[shape(word)]
        return str(_stemmer(self._stemmer).stemWord(word))

    def symbols(self, word: str) -> tuple[int, int]:
        return self._spellings.get(word, 0), self._stems.get(self.stem(word), 0)

    def _claims(
        self, phrases: Sequence[Phrase], spelt: list[tuple[int, list[str]]]
    ) -> dict[Path, int]:
        """The phrase that ends each path of symbols."""

        @cache
        def symbol(word: str, exact: bool, numbers_exact: bool) -> int:
            if word != ANY_NUMBER and (exact or (numbers_exact and word[0].isdigit())):
                return self._spellings.setdefault(word, 2 * len(self._spellings) + 1)
            return self._stems.setdefault(self.stem(word), 2 * len(self._stems) + 2)

        claims: dict[Path, int] = {}
        typed: dict[tuple[str, ...], Path] = {}
        for number, words in spelt:
            phrase = phrases[number]
            exact, numbers_exact = phrase.exact, bool(phrase.id)
            path = tuple([symbol(word, exact, numbers_exact) for word in words])
            # Its rivals are the phrase with the same symbols, and the one with the same words.
            rivals = {path, typed.setdefault(tuple(words), path)} & claims.keys()
            beaten = [self._beats(claims[rival], number, phrases, words) for rival in rivals]
            if not any(beaten):
                for rival in rivals:
                    if phrases[claims[rival]].rank < phrase.rank:
                        del claims[rival]
                claims.setdefault(path, number)
        return claims

    def _beats(self, held: int, number: int, phrases: Sequence[Phrase], words: list[str]) -> bool:
        """Whether a phrase keeps its words from a later one of another entry."""
        one, other = phrases[held], phrases[number]
        if (one.id, one.tag, one.denies) == (other.id, other.tag, other.denies):
            return False
        pair = (held, number) if one.rank >= other.rank else (number, held)
        self.collisions[pair] = " ".join(words).replace(ANY_NUMBER, "<number>")
        return one.rank >= other.rank

    def _compile(self, claims: dict[Path, int]) -> None:
        edges: dict[tuple[int, int], int] = {}
        ends = []
        for path in claims:
            node = 0
            for symbol in path:
                node = edges.setdefault((node, symbol), len(edges) + 1)
            ends.append(node)
        parent, symbol_of = np.array([(0, 0), *edges], np.intp).T
        self._width = 2 * max(len(self._spellings), len(self._stems)) + 3
        keys = (parent * self._width + symbol_of)[1:]
        order = np.argsort(keys)
        self._keys, self._child = np.append(keys[order], np.iinfo(np.intp).max), order + 1
        self._sieve = np.zeros(_SIEVE + 1, np.bool_)
        self._sieve[keys[parent[1:] > 0] & _SIEVE] = True
        self._root = np.zeros(self._width, np.intp)
        self._root[symbol_of[parent == 0]] = np.flatnonzero(parent == 0)
        self._goes_on = np.bincount(parent[parent > 0], minlength=len(parent)) > 0
        self._second = np.zeros(len(parent), np.uint64)
        np.bitwise_or.at(self._second, parent[parent > 0], _bit(symbol_of[parent > 0]))
        self._phrase, self._merit = np.zeros((2, len(parent)), np.intp)
        self._phrase[ends] = list(claims.values())
        self._merit[ends] = [len(path) << 8 | sum([s & 1 for s in path]) for path in claims]
        any_number = self._stems.get(self.stem(ANY_NUMBER), -1)
        self._looks_ahead = (symbol_of == any_number) & (parent > 0)

    def match(self, symbols: Index, word: Index) -> tuple[Index, Index, Index, Index]:
        """Match tokens, each a `word` whose two symbols are a row of `symbols`.

        Gives the phrase that each token is alone; and the first token, last token and phrase of
        the best match of several words that starts at each, where there is one.
        """
        roots = self._root[symbols]
        by_spelling, by_stem = self._phrase[roots].T
        alone = np.where(by_spelling > 0, by_spelling, by_stem).take(word)
        goes_on = self._goes_on[roots]
        skipped = (symbols[:, 0] > 0) & (symbols[:, 0] <= self._last_skipped)
        # Most pairs of words start no phrase, and a bit for each second word tells so at once.
        wants = self._second[roots[:, 0]] | self._second[roots[:, 1]]
        offers = np.where(skipped, _ALL_BITS, _bit(symbols[:, 0]) | _bit(symbols[:, 1]))
        opening = np.flatnonzero((wants.take(word[:-1]) & offers.take(word[1:])) != 0)
        opener = word[opening]
        by_side = [np.flatnonzero(side.take(opener)) for side in goes_on.T]
        first = opening[np.concatenate(by_side)]
        node = np.concatenate([r.take(opener[at]) for r, at in zip(roots.T, by_side, strict=True)])

        sides, here, found = np.ascontiguousarray(symbols.T), first, [(first[:0],) * 3]
        while len(first):
            previous, here = here, here + 1
            following = word[here]
            for _ in range(_MOST_SKIPPED):
                skip = np.flatnonzero(skipped.take(following))
                here[skip] += 1
                following[skip] = word[here[skip]]
            keys = (sides.take(following, axis=1) + node * self._width).ravel()
            likely = np.flatnonzero(self._sieve.take(keys & _SIEVE))
            edge = np.searchsorted(self._keys, keys[likely])
            real = self._keys[edge] == keys[likely]
            alive, node = likely[real] % len(first), self._child[edge[real]]
            first, here, done = first[alive], here[alive], self._phrase[node] > 0
            last = np.where(self._looks_ahead[node], previous[alive], here)
            found.append((first[done], last[done], node[done]))
            going = self._goes_on[node]
            first, here, node = first[going], here[going], node[going]

        first, last, node = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(first << 24 | self._merit[node], kind="stable")
        best = order[np.diff(first[order], append=-1) != 0]
        return alone, first[best], last[best], self._phrase[node[best]]


def _bit(symbols: Index) -> NDArray[np.uint64]:
    """One of 61 bits for each symbol, and none for 0."""
    return (symbols > 0).astype(np.uint64) << (symbols % 61).astype(np.uint64)


@cache
def _stemmer(name: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(name, 0)


def _split(phrases: Sequence[Phrase]) -> Iterator[tuple[int, list[str]]]:
    """The words of each spelling of each phrase, split just as narratives are."""
    spelt = [(n, text) for n, phrase in enumerate(phrases) for text in spellings(phrase.text)]
    tokens = tokenize([text for _, text in spelt])
    distinct = np.array([spelling(word) for word in tokens.distinct], object)
    for (number, text), words in zip(
        spelt, " ".join(distinct[tokens.word]).split(END_OF_TEXT), strict=False
    ):
        if split := [text] if text == END_OF_TEXT else list(filter(None, words.split(" "))):
            yield number, split
