"""Tell reports that are in another language by their commonest words, and refuse whole inputs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import repeat

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tokens import Tokens, spelling, tokenize
from caselark.errors import CaselarkError
from caselark.formats import Batch

#: An input is judged by its first reports, however they fall into batches.
OPENING_REPORTS, OPENING_CHARACTERS = 500, 1_000_000
_FEWEST_WORDS = 3  # different words of another language, in a report that is plainly in it
_MAJORITY = 3  # and how many times they must outnumber those of the chosen language
#: The tokenizer folds every letter beyond the Latin alphabet to this one.
OTHER_LETTER, OTHER_ALPHABET = "þ", "another alphabet"
_OTHER_WORDS = {(OTHER_LETTER * length).encode("latin-1") for length in range(2, 40)}


class CommonWords:
    """The common words of the chosen language, and of each that it could be mistaken for."""

    def __init__(self, lexicon: Lexicon) -> None:
        #: The value for `--language`, by the language's name.
        self.codes = {one.label or code: code for code, one in lexicon.languages.items()}
        installed = {name: lexicon.languages[code] for name, code in self.codes.items()}
        self.own_name = next(name for name, one in installed.items() if one is lexicon.language)
        others = {name: _folded(language.common_words) for name, language in installed.items()}
        for language in installed.values():
            for name, listed in language.other_languages.items():
                others[name] = others.get(name, set()) | _folded(listed)
        others[OTHER_ALPHABET] = _OTHER_WORDS
        own = others.pop(self.own_name)
        self.names = list(others)

        words = [b"", *sorted(own.union(*others.values()))]
        self._numbers = {word: number for number, word in enumerate(words)}
        # A word that two languages share, such as "de", speaks for neither against the other.
        theirs = np.array([[word in other for other in others.values()] for word in words], bool)
        ours = np.array([[word in own] for word in words])
        self._for, self._against = (theirs & ~ours).astype(float), (ours & ~theirs).astype(float)
        self._foreign = self._for.any(axis=1) & bool(own)
        self._ours = ours[:, 0]

    def languages(self, tokens: Tokens) -> tuple[Index, Index]:
        """For each text: the place in `names` of a language that it is plainly in, or -1, and
        how many of the chosen language's common words it has."""
        numbers = np.fromiter(map(self._numbers.get, tokens.distinct, repeat(0)), np.intp)

        def words_in_each(kind: Mask) -> Index:
            found = np.flatnonzero(kind[numbers].take(tokens.word))
            return np.diff(np.searchsorted(found, tokens.firsts))

        language = np.full(len(tokens.firsts) - 1, -1)
        for text in np.flatnonzero(words_in_each(self._foreign) >= _FEWEST_WORDS).tolist():
            words = numbers[tokens.word[tokens.firsts[text] : tokens.firsts[text + 1]]]
            counts = np.bincount(words, minlength=len(self._for))
            evidence = counts @ self._for
            plain = (counts > 0) @ self._for >= _FEWEST_WORDS
            plain &= evidence > _MAJORITY * (counts @ self._against)
            if plain.any():
                language[text] = (evidence * plain).argmax()
        return language, words_in_each(self._ours)


common_words = lru_cache(maxsize=8)(CommonWords)


def folded(lines: Sequence[str]) -> set[str]:
    """The words of these lines, as the tokenizer spells them."""
    return set(filter(str.isalpha, map(spelling, tokenize(lines).distinct)))


def _folded(lines: Sequence[str]) -> set[bytes]:
    return {word.encode("latin-1") for word in folded(lines)}


def check_language(texts: Sequence[str], lexicon: Lexicon) -> None:
    """Refuse texts of which more are plainly in other languages than are in the lexicon's."""
    words = common_words(lexicon)
    languages, ours = words.languages(tokenize(texts))
    strays = languages[languages >= 0]
    if len(strays) <= np.count_nonzero(ours[languages < 0]):
        return
    name = words.names[np.bincount(strays).argmax()]
    if name in words.codes:
        remedy = f"give --language {words.codes[name]} (in Python, language={words.codes[name]!r})"
    else:
        remedy = f"--language can be {' or '.join(sorted(words.codes.values()))}"
    raise CaselarkError(f"the text seems to be in {name}, not {words.own_name}; {remedy}")


def in_language(batches: Iterable[Batch], lexicon: Lexicon) -> Iterator[Batch]:
    """The same batches, once the input's opening has passed `check_language`."""
    rest, room = iter(batches), OPENING_CHARACTERS
    held: list[Batch] = []
    opening: list[str] = []
    while len(opening) < OPENING_REPORTS and room and (batch := next(rest, None)) is not None:
        held.append(batch)
        for text in batch.texts[: OPENING_REPORTS - len(opening)].to_pylist():
            opening.append(text[:room])
            room -= len(opening[-1])
    check_language(opening, lexicon)
    while held:
        yield held.pop(0)
    yield from rest
