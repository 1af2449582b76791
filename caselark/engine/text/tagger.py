"""Turn a batch of texts into one array of tags, split into sentences."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, ranges
from caselark.engine.text.lines import Lines
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tokens import END_OF_TEXT, Tokens, spelling, tokenize
from caselark.engine.text.trie import Trie
from caselark.grammar.parser import Nodes, Parser
from caselark.grammar.tags import Tag

_MOST_REMEMBERED = 200_000
_SYMBOLS = 1 << 31
_MARKS = {
    Tag.END: [".", "!", "\n\n", END_OF_TEXT],
    Tag.COMMA: [","],
    Tag.SEMICOLON: [";", "|"],
    Tag.COLON: [":", "="],
    Tag.DASH: ["-", "*"],
    Tag.SLASH: ["/"],
    Tag.OPEN: ["(", "["],
    Tag.CLOSE: [")", "]"],
    Tag.QUESTION: ["?"],
    Tag.NEWLINE: ["\n"],
    Tag.FILLER: ['"', "~", "_", "¿", "¡"],
}
_NUMERALS = {Tag.NUMBER: "0", Tag.RATIO: "1/2", Tag.DATE: "1/2/2003", Tag.CLOCK: "1:23"}
_BUILT_IN = [
    Phrase("", Tag.WORD, ""),
    *(Phrase(mark, tag, "", rank=-1) for tag, marks in _MARKS.items() for mark in marks),
    *(Phrase(sample, tag, "", exact=False, rank=-1) for tag, sample in _NUMERALS.items()),
]


@dataclass(frozen=True)
class Tags:
    """The tags of many texts in reading order. Filler is left out; each text ends with END."""

    tokens: Tokens
    phrases: Sequence[Phrase]
    kind: NDArray[np.uint8]
    phrase: Index  # index into `phrases`; 0 for an unknown word
    token: Index  # the first token of each tag
    _long: tuple[Index, Index]  # first and last token of each phrase of several words

    def start(self, positions: Index) -> Index:
        """Where these tags start in `tokens.text`."""
        return self.tokens.start[self.token[positions]].astype(np.intp)

    def end(self, positions: Index) -> Index:
        token = self.token[positions]
        first, last = self._long
        at = np.searchsorted(first, token)
        token = np.where(first[at] == token, last[at], token)
        return (self.tokens.start[token] + self.tokens.lengths[self.tokens.word[token]]).astype(
            np.intp
        )

    def distinct_words(self, positions: Index) -> tuple[list[str], Index]:
        """The words that these tags begin with, once each, and which is each tag's."""
        words, which = np.unique(self.tokens.word[self.token[positions]], return_inverse=True)
        return [spelling(self.tokens.distinct[word]) for word in words.tolist()], which

    def words(self, positions: Index) -> list[str]:
        """The first word of each of these tags, as the lexicons would spell it."""
        spelt, which = self.distinct_words(positions)
        return [spelt[word] for word in which.tolist()]

    def quotes(self, start: Index, end: Index) -> list[str]:
        """The original characters between these places of `tokens.text`."""
        text = self.tokens.text
        return [text[a:b] for a, b in zip(start.tolist(), end.tolist(), strict=True)]

    @cached_property
    def sentence_bounds(self) -> Index:
        """The position of each sentence's first tag, and one past the last tag."""
        return np.concatenate(([0], np.flatnonzero(self.kind == int(Tag.END)) + 1))

    @cached_property
    def text_bounds(self) -> Index:
        """The position of each text's first tag, and one past the last tag."""
        return np.searchsorted(self.token, self.tokens.firsts)

    @cached_property
    def _sentence(self) -> NDArray[np.int32]:
        """The sentence of each position. One past the last is in a sentence and text of its own."""
        sizes = np.diff(self.sentence_bounds, append=len(self.kind) + 1)
        return np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)

    @cached_property
    def _sentence_text(self) -> Index:
        return np.searchsorted(self.text_bounds, self.sentence_bounds, side="right") - 1

    def sentence(self, positions: Index) -> Index:
        return self._sentence.take(positions).astype(np.intp)

    def text(self, positions: Index) -> Index:
        return self._sentence_text.take(self._sentence.take(positions))

    def sentences_at(self, positions: Index) -> Mask:
        """Which sentences hold one of these positions."""
        holding = np.zeros(len(self.sentence_bounds) - 1, np.bool_)
        holding[self._sentence.take(positions)] = True
        return holding

    def where(self, kinds: Mask) -> Index:
        """The positions of the tags whose kind is marked in `kinds`."""
        if (table := kinds.tobytes().ljust(256, b"\0")) not in self._positions:
            marked = np.frombuffer(self._kind_bytes.translate(table), np.bool_)
            self._positions[table] = marked.nonzero()[0]
        return self._positions[table]

    @cached_property
    def _kind_bytes(self) -> bytes:
        return self.kind.tobytes()

    @cached_property
    def _positions(self) -> dict[bytes, Index]:
        return {}

    def parse(self, parser: Parser, among: Mask | None = None) -> Nodes:
        """Parse from break to break around each trigger, in the sentences `among` these."""
        triggers = self.where(parser.triggers)
        if among is not None and len(triggers):
            triggers = triggers[among.take(self._sentence.take(triggers))]
        if not len(triggers):
            return parser.parse(self.kind, triggers)
        breaks = np.append(-1, self.where(parser.breaks))
        stretch = breaks.searchsorted(triggers)
        stretch = stretch[np.append(True, stretch[1:] != stretch[:-1])]
        return parser.parse(self.kind, ranges(breaks[stretch - 1] + 1, breaks[stretch] + 1))


def kinds(*tags: Tag) -> Mask:
    """A mask for `Tags.where`."""
    return np.isin(np.arange(len(Tag)), tags)


class Tagger:
    """Tags the longest phrase at each place, from left to right."""

    def __init__(
        self,
        phrases: Sequence[Phrase],
        stemmer: str,
        skipped: Collection[str],
        at_site: Collection[tuple[str, str]] = (),
    ) -> None:
        """`at_site` has each sign and site, by name, that no line break may part."""
        self._skipped, self._at_site = skipped, at_site
        self.phrases = [*_BUILT_IN, *phrases]
        self.trie = Trie(self.phrases, stemmer, skipped)
        plain = [Tag.WORD if phrase.tag == Tag.IGNORE else phrase.tag for phrase in self.phrases]
        self._kind = np.array(plain, np.uint8)
        self._words = _Words(self.trie)

    def tag(self, texts: Sequence[str], cuts: tuple[Index, Index] | None = None) -> Tags:
        """`cuts` are places, as text and character, that no phrase may run across."""
        tokens = tokenize(texts)
        if lines := Lines.of(tokens, lambda word: self._words[word] > 0):
            tokens = lines.tokens
        known = np.fromiter(map(self._words.__getitem__, tokens.distinct), np.intp)
        symbols = np.column_stack(np.divmod(known, _SYMBOLS))
        phrase, first, last, long_phrase = self.trie.match(symbols, tokens.word)
        chosen = np.arange(len(first))
        if cuts is not None:
            places = np.sort(tokens.bounds[cuts[0]] + cuts[1])
            before, after = (
                np.searchsorted(places, tokens.start[t], "right") for t in (first, last)
            )
            chosen = chosen[before == after]
        chosen = chosen[_leftmost(first[chosen], last[chosen])]
        first, last = first[chosen], last[chosen]
        phrase[first] = long_phrase[chosen]
        kind = self._kind.take(phrase)
        kind[ranges(first + 1, last + 1)] = Tag.FILLER
        token = np.flatnonzero(kind != int(Tag.FILLER))
        long = np.append(first, len(kind)), np.append(last, 0)
        tags = Tags(tokens, self.phrases, kind[token], phrase[token], token, long)
        return lines.run_on(tags, self._skipped, self._at_site) if lines else tags


class _Words(dict[bytes, int]):
    """Each distinct word's two symbols, packed, so that a word is stemmed only once."""

    def __init__(self, trie: Trie) -> None:
        self._trie = trie

    def __missing__(self, word: bytes) -> int:
        spelt, stem = self._trie.symbols(spelling(word))
        packed = spelt * _SYMBOLS + stem
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        if len(word) < 100:
            self[word] = packed
        return packed


def _leftmost(first: Index, last: Index) -> Mask:
    """Which matches stand, if each hides those that start inside it."""
    stands = np.ones(len(first), np.bool_)
    stands[1:] = first[1:] > np.maximum.accumulate(last)[:-1]
    # A match that overlaps only hidden matches stands after all.
    reach = np.maximum.accumulate(np.where(stands, last, -1))
    revived_to = -1
    for match in np.flatnonzero(first > reach).tolist():
        if first[match] > revived_to:
            stands[match], revived_to = True, last[match]
    return stands
