"""The words of narratives, and the features by which a name is told from another word."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Index, Mask, ranges
from caselark.engine.reading.report import Reading
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import spelling
from caselark.grammar.tags import Tag
from caselark.learners.examples import Matrix
from caselark.learners.features.columns import Columns, together
from caselark.learners.features.pairs.first_layer import KEPT_BITS
from caselark.learners.features.pairs.views import Features
from caselark.learners.features.pairs.words import TAG_HASHES, Hashes, hashed, joined

_WORDS_AT_ONCE = 50_000
#: Words that end a name, such as the "and" of a list.
_BETWEEN_NAMES = kinds(
    *(Tag.AND, Tag.OR, Tag.BUT, Tag.NO, Tag.NOT, Tag.IS, Tag.IF, Tag.PATIENT, Tag.SUCH_AS)
)


@dataclass(frozen=True)
class Text:
    """The narratives of a reading, token by token."""

    reading: Reading

    @cached_property
    def start(self) -> Index:
        """Of each token, in `tokens.text`."""
        tokens = self.reading.entities.tags.tokens
        return tokens.start[: tokens.firsts[len(self.reading.batch)]].astype(np.intp)

    @cached_property
    def word(self) -> Index:
        return self.reading.entities.tags.tokens.word[: len(self.start)]

    @cached_property
    def spelt(self) -> list[str]:
        """Each distinct word."""
        return list(map(spelling, self.reading.entities.tags.tokens.distinct))

    def covering(self, start: Index, end: Index) -> tuple[Index, Index]:
        """For spans of `tokens.text`: the first token in each, and one past the last."""
        first = np.maximum(self.start.searchsorted(start, "right") - 1, 0)
        return first, np.maximum(self.start.searchsorted(end), first + 1)

    def inside(self, start: Index, end: Index) -> Mask:
        """Which tokens lie in one of these spans."""
        return np.bincount(ranges(*self.covering(start, end)), minlength=len(self.start)) > 0

    @cached_property
    def listed(self) -> Index:
        """0 for a token in none of the rules' names, 1 in a finding, and 2 or 3 in a product."""
        entities = self.reading.entities
        finding, product = (
            self.inside(*(edge[own] for edge in entities.spans))
            for own in (~entities.is_drug, entities.is_drug)
        )
        return np.asarray(finding + 2 * product)

    @cached_property
    def kind(self) -> Index:
        return self._kinds(self.reading.entities.tags)

    @cached_property
    def signpost(self) -> Index:
        return self._kinds(self.reading.remarks.tags)

    def _kinds(self, tags: Tags) -> Index:
        """The tag that holds each token; END for filler."""
        tokens = np.arange(len(self.start))
        at = tags.at(tokens)
        held = (at >= 0) & (tokens <= tags.last_token(at))
        return np.where(held, tags.kind[at], Tag.END).astype(np.intp)

    @cached_property
    def is_word(self) -> Mask:
        """The tokens that may be part of a name."""
        letters = np.array([word.isalpha() for word in self.spelt], np.bool_)[self.word]
        return np.asarray(letters & ~_BETWEEN_NAMES[self.kind])

    @cached_property
    def shape(self) -> Index:
        """Three bits: its first and its second letter are capitals, and a hyphen leads to it."""
        text = self.reading.entities.tags.tokens.text + " "
        characters = np.frombuffer(text.encode("ascii", "replace"), np.uint8)
        first, second = (characters[self.start + at] - np.uint8(ord("A")) < 26 for at in (0, 1))
        hyphen = characters[self.start - 1] == ord("-")
        return np.asarray((first + 2 * second + 4 * hyphen) * self.is_word)

    def spellings(self) -> Features:
        """Of each distinct word: itself, its length, and its runs of three to five letters."""
        marked = [f"<{word[-30:]}>" for word in self.spelt]
        sizes, words = np.array([*map(len, marked)], np.intp), np.arange(len(marked))
        yield words, joined("word", hashed(self.spelt))
        yield words, joined("length", np.minimum(sizes, 14))
        letters = np.frombuffer("".join(marked).encode("latin-1"), np.uint8)
        for size in 3, 4, 5:
            starts = np.cumsum(sizes) - sizes
            runs = np.maximum(sizes - size + 1, 0)
            at = ranges(starts, starts + runs)
            yield np.repeat(words, runs), joined("run", *(letters[at + n] for n in range(size)))

    @cached_property
    def _stems(self) -> tuple[Hashes, Hashes, Hashes]:
        """Each token's stem; that or the kind of name that it is in; and its ending."""
        stems = hashed(map(self.reading.lexicon.tagger.symbols.stem, self.spelt))[self.word]
        endings = hashed(word[-3:] for word in self.spelt)[self.word]
        return stems, np.where(self.listed > 0, self.listed.astype(np.uint64), stems), endings

    def company(self, tokens: Index) -> Iterator[Hashes]:
        """What stands around each of these tokens. Each text has an end mark on both sides."""
        (stem, masked, ending), tag = self._stems, TAG_HASHES[self.kind]
        signpost, firsts = TAG_HASHES[self.signpost], self.reading.entities.tags.tokens.firsts
        report = firsts.searchsorted(tokens, "right")
        first, stop = firsts[report - 1], firsts[report]

        def at(values: Hashes | Index, step: int) -> Hashes | Index:
            there = tokens + step
            return values[np.where((there >= first) & (there < stop), there, stop - 1)]

        yield joined("listed", at(self.listed, 0))
        yield joined("tag", at(tag, 0), at(self.listed, 0))
        for step in -1, 0, 1:
            yield joined(f"signpost {step}", at(signpost, step), at(self.listed, 0))
        yield joined("shape", at(self.shape, 0), at(tag, -1))
        yield joined("shapes", at(self.shape, -1), at(self.shape, 0), at(self.shape, 1))
        yield joined("either side", at(masked, -1), at(masked, 1))
        for side, step in ("left", -1), ("right", 1):
            yield joined(f"{side} pair", at(stem, 0), at(stem, step))
            yield joined(f"{side} ending", at(ending, step))
            for length in 1, 2, 3:
                steps = range(step, step * (length + 1), step)
                yield joined(side, *(at(masked, far) for far in steps))
                yield joined(f"{side} tags", *(at(tag, far) for far in steps))
            yield from (joined(f"to the {side}", at(masked, step * far)) for far in (2, 3, 4))

    def parts(self) -> Iterator[tuple[Index, Index, Hashes]]:
        """A few words at a time: their tokens, and the rows and hashes of their company."""
        words = np.flatnonzero(self.is_word)
        for start in range(0, len(words), _WORDS_AT_ONCE):
            tokens = words[start : start + _WORDS_AT_ONCE]
            own = np.arange(len(tokens))
            rows, hashes = together((own, keys & KEPT_BITS) for keys in self.company(tokens))
            yield tokens, rows, hashes

    def matrices(self, known: Columns) -> Iterator[Matrix]:
        """The known features of the words, a few rows at a time."""
        words, keys = together(self.spellings())
        spelt = known.counts(len(self.spelt), words, keys & KEPT_BITS).sign()
        for tokens, rows, keys in self.parts():
            yield spelt[self.word[tokens]] + known.counts(len(tokens), rows, keys)
