"""Abbreviations that are everyday words unless they are in capitals: DRESS, TEN."""

from collections.abc import Iterator, Sequence

import numpy as np

from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tokens import Tokens, folded

_AROUND = 20  # characters on each side that tell whether a text is all in capitals
_FEWEST_LETTERS = 10


class Capitals:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        words = ((folded(one.text), at) for at, one in enumerate(phrases) if one.capitals)
        self._phrases = {word.encode("latin-1"): at for word, at in words}

    def found(self, tokens: Tokens) -> Iterator[tuple[int, int]]:
        """Each such token, and its phrase. "UNABLE TO DRESS HERSELF" has none."""
        for word in self._phrases.keys() & tokens.distinct:
            own = np.flatnonzero(tokens.word == tokens.distinct.index(word))
            text = tokens.firsts.searchsorted(own, "right") - 1
            ends = tokens.start[tokens.firsts[text + 1] - 1]
            places = own, tokens.start[own], tokens.bounds[text], ends
            for token, at, opening, closing in zip(*(p.tolist() for p in places), strict=True):
                if tokens.text[at : at + len(word)].isupper():
                    around = tokens.text[max(at - _AROUND, opening) : at]
                    around += tokens.text[at + len(word) : min(at + len(word) + _AROUND, closing)]
                    if not around.isupper() or sum(map(str.isalpha, around)) < _FEWEST_LETTERS:
                        yield token, self._phrases[word]
