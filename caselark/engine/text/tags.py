"""The tags of a batch of texts as one array, split into sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, ranges
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tokens import Tokens, spelling
from caselark.engine.text.trie import Matches
from caselark.grammar.parser import Nodes, Parser
from caselark.grammar.tags import Tag


@dataclass(frozen=True)
class Tags:
    """The tags of many texts in reading order. Filler is left out; each text ends with END."""

    tokens: Tokens
    phrases: Sequence[Phrase]
    kind: NDArray[np.uint8]
    phrase: Index  # index into `phrases`; 0 for an unknown word
    token: Index  # the first token of each tag
    long: Matches  # the tags of several words, by token
    over: Matches  # phrases that name a finding, and leave the tags inside them standing
    products: Matches  # phrases that name a product, whatever their tags are
    times: Matches  # phrases that only the grammars of time see

    def at(self, tokens: Index) -> Index:
        """The position of the tag that holds each token or, for filler, of the one before."""
        return np.searchsorted(self.token, tokens, "right") - 1

    def last_token(self, positions: Index) -> Index:
        token = self.token[positions]
        at = np.searchsorted(self.long.first, token)
        is_long = np.append(self.long.first, -1)[at] == token
        return np.where(is_long, np.append(self.long.last, 0)[at], token)

    def start(self, positions: Index) -> Index:
        """Where these tags start in `tokens.text`."""
        return self.tokens.start[self.token[positions]].astype(np.intp)

    def end(self, positions: Index) -> Index:
        return self.tokens.end(self.last_token(positions))

    def covering(self, start: Index, end: Index) -> tuple[Index, Index]:
        """For spans of `tokens.text`: the first tag in each, and one past the last."""
        starts = self._starts
        first = starts.searchsorted(start.astype(np.int32))
        # Most spans are one whole tag, and only the others need a second look.
        inside = np.flatnonzero((starts.take(first, mode="clip") != start) & (first > 0))
        first[inside] -= self.end(first[inside] - 1) > start[inside]
        stop = first + 1
        ends = (starts.take(first, mode="clip") < end) & (end <= starts.take(stop, mode="clip"))
        stop[~ends] = starts.searchsorted(end[~ends].astype(np.int32))
        return first, stop

    @cached_property
    def _starts(self) -> NDArray[np.int32]:
        return self.tokens.start[self.token]

    def viewed(self, kind: NDArray[np.uint8]) -> "Tags":
        """With other kinds, which leave each END where it is, and so the sentences as they are."""
        view = replace(self, kind=kind)
        for name in "sentence_bounds", "text_bounds", "_sentence", "_sentence_text":
            vars(view)[name] = getattr(self, name)
        return view

    def only(self, positions: Index) -> "Tags":
        """These tags, as if the others were filler."""
        phrase, token = self.phrase[positions], self.token[positions]
        return replace(self, kind=self.kind[positions], phrase=phrase, token=token)

    def retagged(self, positions: Index, tag: Tag) -> "Tags":
        kind = self.kind.copy()
        kind[positions] = tag
        return replace(self, kind=kind)

    def of_texts(self, texts: Index) -> "Tags":
        """The tags of some of the texts, which are given in order."""
        firsts, tokens = self.tokens.firsts, self.tokens.of_texts(texts)
        shifts = tokens.firsts[:-1] - firsts[texts]

        def moved(token: Index) -> tuple[Index, Index]:
            """Which of these ordered tokens are kept, and how far each moves."""
            start, stop = token.searchsorted(firsts[texts]), token.searchsorted(firsts[texts + 1])
            return ranges(start, stop), np.repeat(shifts, stop - start)

        def kept(matches: Matches) -> Matches:
            rows, shift = moved(matches.first)
            first, last, phrase = matches.take(rows)
            return Matches(first + shift, last + shift, phrase)

        rows, shift = moved(self.token)
        columns = self.kind[rows], self.phrase[rows], self.token[rows] + shift
        laid_over = self.long, self.over, self.products, self.times
        return Tags(tokens, self.phrases, *columns, *map(kept, laid_over))

    def emptied(self, kept: Mask) -> "Tags":
        """As if the texts that are not `kept` had no words."""
        stops = self.text_bounds[1:]
        own = self.only(ranges(np.where(kept, self.text_bounds[:-1], stops - 1), stops))
        in_kept = np.repeat(kept, np.diff(self.tokens.firsts))
        laid_over = {name: vars(self)[name] for name in ("long", "over", "products", "times")}
        return replace(own, **{name: m.take(in_kept[m.first]) for name, m in laid_over.items()})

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

    def positions_in(self, sentences: Mask) -> Index:
        """The positions of all the tags of these sentences."""
        chosen = np.flatnonzero(sentences)
        return ranges(self.sentence_bounds[chosen], self.sentence_bounds[chosen + 1])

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
