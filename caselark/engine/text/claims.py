"""Which phrase has which words, where several are spelt alike."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from caselark.engine.text.phrases import ANY_NUMBER, Phrase, spellings
from caselark.engine.text.tokens import END_OF_TEXT, spelling, tokenize
from caselark.engine.text.trie import Path, Symbols

#: Pairs of phrases of different entries that match the same words; the first one wins.
Collisions = dict[tuple[int, int], str]


class Spelt(NamedTuple):
    """One spelling of a phrase."""

    phrase: int
    text: str
    words: tuple[str, ...]
    path: Path


def spelt_out(phrases: Sequence[Phrase], symbols: Symbols) -> list[Spelt]:
    """Each spelling of each phrase, split just as narratives are."""
    whole = ((n, p) for n, p in enumerate(phrases) if not (p.ending or p.capitals))
    texts = [(n, spelt) for n, p in whole for spelt in spellings(p.text)]
    tokens = tokenize([text for _, text in texts])
    distinct = np.array([spelling(word) for word in tokens.distinct], object)
    symbol, spelt = cache(symbols.add), []
    lines = " ".join(distinct[tokens.word]).split(END_OF_TEXT)
    for (number, text), line in zip(texts, lines, strict=False):
        if split := [text] if text == END_OF_TEXT else list(filter(None, line.split(" "))):
            phrase, words = phrases[number], symbols.telling(split, text)
            # A number in a lexicon's phrase stands for itself, and not for any of its shape.
            path = [symbol(w, phrase.exact or (w[0].isdigit() and bool(phrase.id))) for w in words]
            spelt.append(Spelt(number, text, words, tuple(path)))
    return spelt


def claims(
    spelt: Iterable[Spelt], phrases: Sequence[Phrase], collisions: Collisions
) -> dict[Path, Spelt]:
    """The spelling that each path belongs to: that of the highest rank, and then the first."""

    def beats(held: int, new: Spelt) -> bool:
        one, other = phrases[held], phrases[new.phrase]
        if (one.id, one.tag, one.denies) == (other.id, other.tag, other.denies):
            return False
        pair = (held, new.phrase) if one.rank >= other.rank else (new.phrase, held)
        collisions[pair] = " ".join(new.words).replace(ANY_NUMBER, "<number>")
        return one.rank >= other.rank

    claimed: dict[Path, Spelt] = {}
    typed: dict[tuple[str, ...], set[Path]] = {}
    for new in spelt:
        # Its rivals are the phrase with the same symbols, and those with the same words.
        (alike := typed.setdefault(new.words, set())).add(new.path)
        rivals = alike & claimed.keys()
        if not sum(beats(claimed[rival].phrase, new) for rival in rivals):
            for rival in rivals:
                if phrases[claimed[rival].phrase].rank < phrases[new.phrase].rank:
                    del claimed[rival]
            claimed.setdefault(new.path, new)
    return claimed
