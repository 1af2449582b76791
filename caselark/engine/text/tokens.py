"""Split a batch of texts into tokens, with array operations over all of it at once."""

import codecs
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.arrays import Index, ranges
from caselark.engine.text.mending import SOFT_HYPHEN, mends

END_OF_TEXT = "\0"
_SILENT = "\1"  # a combining accent or soft hyphen: inside a word, but no part of its spelling
_LOOK_ALIKES = {
    "'": "‘’‚′´`",
    '"': "“”„«»",
    "-": "‐‑‒–—―−",
    "*": "•‣◦▪●○■·",
    "¬": "☐□",
    "+": "☑☒✓✔",
    "°": "º˚",
    "u": "µμ",
    "x": "×",
    "<": "≤",
    ">": "≥",
    "\n": "\x0b\x0c\u2028\u2029",
    _SILENT: SOFT_HYPHEN,
}
_FRACTIONS = "¼½¾"  # each is a token, which the lexicons give its worth
_PLAIN = {odd: plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
# Windows-1252's quotes and dashes, as they look when it is read as Latin-1.
_PLAIN |= {chr(code): _PLAIN[bytes([code]).decode("cp1252")] for code in range(0x91, 0x98)}
_BLANK, _LETTER, _DIGIT, _BREAK, _MARK, _JOINER = range(6)


@lru_cache(maxsize=4096)
def _fold(character: str) -> str:
    """The one Latin-1 character, in lower case and without accent, that stands for this one."""
    if character in _PLAIN or character in _FRACTIONS:
        return _PLAIN.get(character, character)
    base = unicodedata.normalize("NFKD", character)[0].lower()
    if unicodedata.combining(character):
        return _SILENT
    if base in "\r\n" or (base < "\u0100" and base.isprintable()):
        return base
    return "þ" if character.isalpha() else " "


def folded(text: str) -> str:
    """A short text as its tokens are spelt."""
    return "".join(map(_fold, text)).replace(_SILENT, "")


def _class_of(character: str) -> int:
    if character.isalpha() or character == _SILENT:
        return _LETTER
    classes = {" ": _BLANK, "0123456789": _DIGIT, "\r\n": _BREAK, ".,/:-": _JOINER}
    return next((found for group, found in classes.items() if character in group), _MARK)


def _fold_beyond_latin(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_fold, error.object[error.start : error.end])).encode("latin-1"), error.end


codecs.register_error("caselark.fold", _fold_beyond_latin)
_FOLDED = "".join(_SILENT if code == 1 else _fold(chr(code)) for code in range(256))
_FOLD = _FOLDED.encode("latin-1")
_CLASS = bytes(map(_class_of, _FOLDED))


@dataclass(frozen=True)
class Tokens:
    """Words, numerals and marks. Each text ends with one token `END_OF_TEXT`."""

    text: str  # all the texts as they were, each followed by a space
    bounds: NDArray[np.intp]  # where each text starts, and where the last ends
    start: NDArray[np.int32]
    word: NDArray[np.intp]  # index into `distinct`
    distinct: list[bytes]  # folded; see `spelling`
    lengths: NDArray[np.int32]  # of the distinct words

    @cached_property
    def firsts(self) -> NDArray[np.intp]:
        """The first token of each text, and one past the last token."""
        return np.searchsorted(self.start, self.bounds.astype(np.int32))

    def end(self, tokens: NDArray[np.intp]) -> NDArray[np.intp]:
        """Where these tokens end in `text`."""
        return (self.start[tokens] + self.lengths[self.word[tokens]]).astype(np.intp)

    def of_texts(self, texts: NDArray[np.intp]) -> "Tokens":
        """The tokens of some of the texts, which are given in order, as if they were all."""
        first, stop = self.firsts[texts], self.firsts[texts + 1]
        begin, end = self.bounds[texts], self.bounds[texts + 1]
        text = "".join(self.text[a:b] for a, b in zip(begin.tolist(), end.tolist(), strict=True))
        bounds, kept = np.append(0, np.cumsum(end - begin)), ranges(first, stop)
        start = self.start[kept] + np.repeat(bounds[:-1] - begin, stop - first).astype(np.int32)
        used, word = np.unique(self.word[kept], return_inverse=True)
        distinct = [self.distinct[number] for number in used.tolist()]
        return Tokens(text, bounds, start, word, distinct, self.lengths[used])


def tokenize(texts: Sequence[str]) -> Tokens:
    """Tokens with offsets into the original characters, since folding keeps one byte for each.

    A hyphen inside a word parts it like a space. Digits joined by `.,/:-` stay together.
    """
    text = " ".join([*texts, ""])
    bounds = np.zeros(len(texts) + 1, np.intp)
    np.cumsum(np.fromiter(map(len, texts), np.intp, len(texts)) + 1, out=bounds[1:])
    latin = bytearray(text, "latin-1", "caselark.fold")
    for at, meant in mends(text, latin, bounds):
        latin[at : at + len(meant)] = meant.encode("latin-1", "caselark.fold")
    folded = np.frombuffer(latin.translate(_FOLD), np.uint8)
    kind = np.frombuffer(latin.translate(_CLASS), np.uint8)
    folded[bounds[1:] - 1], kind[bounds[1:] - 1] = ord(END_OF_TEXT), _MARK

    joiners = np.flatnonzero(kind == _JOINER)
    before, after = kind[joiners - 1], kind[joiners + 1]
    inside = (before - np.uint8(_LETTER) < 2) & (after - np.uint8(_LETTER) < 2)
    point = (folded[joiners] == ord(".")) & (before != _LETTER) & (before != _JOINER)  # as in .29
    numeral = ((before == _DIGIT) | point) & (after == _DIGIT)
    hyphens = joiners[inside & ~numeral & (folded[joiners] == ord("-"))]
    kind[joiners[numeral]], kind[hyphens], folded[hyphens] = _DIGIT, _BLANK, ord(" ")

    edge = np.ones(len(kind) + 1, np.bool_)
    np.not_equal(kind[1:], kind[:-1], out=edge[1:-1])
    edge[:-1] |= kind >= _MARK
    edge[:-1] &= kind != _BLANK
    offsets = np.flatnonzero(edge).astype(np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(folded)]
    # Each token runs on to the next, so it is cheapest to trim the spaces of the distinct ones.
    spaced = pc.dictionary_encode(pa.Array.from_buffers(pa.binary(), len(offsets) - 1, buffers))
    trimmed = pc.ascii_rtrim(spaced.dictionary.view(pa.string()), " ").view(pa.binary())
    words = pc.dictionary_encode(trimmed)
    word = words.indices.to_numpy().astype(np.intp).take(spaced.indices.to_numpy())
    distinct = words.dictionary.to_numpy(zero_copy_only=False).tolist()
    lengths = pc.binary_length(words.dictionary).to_numpy()
    return Tokens(text, bounds, offsets[:-1], word, distinct, lengths)


def spliced(tokens: Tokens, first: Index, last: Index, dropped: Index) -> Tokens:
    """Make one word of each `first` and `last` token, without those between them or `dropped`."""
    start, word, lengths = tokens.start, tokens.word.copy(), tokens.lengths
    gaps = start[last] - start[first] - lengths[word[first]]
    parts = zip(word[first].tolist(), gaps.tolist(), word[last].tolist(), strict=True)
    silent = _SILENT.encode()
    whole = [tokens.distinct[a] + silent * gap + tokens.distinct[b] for a, gap, b in parts]
    word[first] = np.arange(len(whole)) + len(lengths)
    gone = np.append(ranges(first + 1, last + 1), dropped)
    return replace(
        tokens,
        start=np.delete(start, gone),
        word=np.delete(word, gone),
        distinct=tokens.distinct + whole,
        lengths=np.append(lengths, np.array(list(map(len, whole)), np.int32)),
    )


def spelling(word: bytes) -> str:
    """A distinct word as the lexicons spell it. Any line end is "\\n"; a blank line is two."""
    spelt = word.decode("latin-1").replace(_SILENT, "")
    if spelt[:1] in ("\r", "\n"):
        return "\n" * min(2, spelt.count("\n") or len(spelt))
    return spelt
