"""The word that an unknown one misspells, among those that a lexicon lists as often misspelt."""

from collections.abc import Sequence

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
        by_start, by_end = self._by_end.get(word[:2], {}), self._by_end.get(word[-4:], {})
        if len(word) < _SHORTEST or not (by_start or by_end):
            return 0
        from rapidfuzz.distance import OSA

        near = [
            (slips, number)
            for right, number in (by_start | by_end).items()
            if (slips := OSA.distance(word, right)) <= 1 + (len(right) >= _TWO_SLIPS_FROM)
        ]
        return min(near)[1] if near else 0
