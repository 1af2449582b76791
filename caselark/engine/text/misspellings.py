"""The word that an unknown one misspells, among those that a lexicon lists as often misspelt."""

from collections.abc import Callable, Sequence
from functools import cache

from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tokens import spelling, tokenize

_SHORTEST = 7  # letters
_TWO_SLIPS_FROM = 11


class Misspellings:
    """A slip is a letter that is added, dropped, changed or swapped with the next.

    A misspelling keeps the word's first two letters or its last four, so most words cost two
    look-ups.
    """

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._by_end: dict[str, dict[str, int]] = {}
        for number, phrase in enumerate(phrases):
            if phrase.misspelt:
                word = spelling(tokenize([phrase.text]).distinct[0])
                for end in word[:2], word[-4:]:
                    self._by_end.setdefault(end, {})[word] = number

    def phrase(self, word: str) -> int:
        """The number of the nearest phrase, or 0 if none is near."""
        if len(word) < _SHORTEST or not (word[:2] in self._by_end or word[-4:] in self._by_end):
            return 0
        by_start, by_end = self._by_end.get(word[:2], {}), self._by_end.get(word[-4:], {})
        near = [
            (slips, number)
            for right, number in (by_start | by_end).items()
            if (slips := _slips()(word, right)) <= 1 + (len(right) >= _TWO_SLIPS_FROM)
        ]
        return min(near)[1] if near else 0


@cache
def _slips() -> Callable[[str, str], int]:
    from rapidfuzz.distance import OSA

    return OSA.distance
