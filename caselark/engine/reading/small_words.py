"""Words that matter only beside a value or a site, and so have no tag of their own."""

from enum import IntFlag, auto
from functools import lru_cache
from itertools import repeat

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tokens import Tokens, folded


class Small(IntFlag):
    """The keys of a language's `small_words`."""

    LINKING = auto()
    BASELINE = auto()
    STARTING = auto()
    CHANGING = auto()
    ABOVE = auto()
    BELOW = auto()
    LIMITING = auto()
    SUPPOSING = auto()
    TIMELESS = auto()
    IN_TURN = auto()
    LEFT = auto()
    RIGHT = auto()
    PRESENTING = auto()


class SmallWords:
    """Which of a batch's tokens are such words."""

    def __init__(self, tokens: Tokens, lexicon: Lexicon) -> None:
        self._word = tokens.word
        self._kinds = np.fromiter(map(_table(lexicon).get, tokens.distinct, repeat(0)), np.int16)

    def at(self, tokens: Index, kind: Small) -> Mask:
        return np.asarray(self._kinds.take(self._word.take(tokens, mode="clip")) & kind.value > 0)

    def between(self, starts: Index, stops: Index, kind: Small, most: int) -> Mask:
        """Whether one of the first `most` tokens of each range is of this kind."""
        tokens = starts[:, None] + np.arange(most)
        return np.asarray((self.at(tokens, kind) & (tokens < stops[:, None])).any(axis=1))


@lru_cache(maxsize=8)
def _table(lexicon: Lexicon) -> dict[bytes, int]:
    table: dict[bytes, int] = {}
    for name, lines in lexicon.language.small_words:
        for word in folded(" ".join(lines)).encode("latin-1").split():
            table[word] = table.get(word, 0) | Small[name.upper()].value
    return table
