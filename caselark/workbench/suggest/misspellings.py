"""Rare unknown words that are a slip of the finger away from a finding or a site."""

from collections import Counter
from collections.abc import Iterator
from math import log

import numpy as np
from rapidfuzz.distance import OSA, Levenshtein
from rapidfuzz.process import extractOne

from caselark.engine.rules.layers import forms
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag
from caselark.workbench.phrase_lists import entry_name
from caselark.workbench.suggest.slots import Slots
from caselark.workbench.suggest.suggestion import EXAMPLES, Suggestion, Words

SHORTEST, LONGEST = 5, 30  # letters
_TWO_SLIPS = 10  # a word of this length may have two
_RARER = 20  # a word that is not this many times rarer than its neighbour is a word of its own
_KINDS = {Tag.FINDING: "findings", Tag.SIGN: "findings", Tag.SITE: "sites"}


class Misspellings:
    """Most near neighbours are other words (infection, injection), so the usage must agree too."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._unknown: Counter[str] = Counter()
        self._listed: Counter[str] = Counter()  # how often each stood by a finding or a site
        self._examples: dict[str, list[str]] = {}
        self._known: Counter[str] = Counter()
        self._entries = {
            form: entry_name(_KINDS[phrase.tag], phrase.id)
            for phrase in lexicon.phrases()
            if phrase.tag in _KINDS and not phrase.denies
            for form in forms(phrase.text)
            if form.isalpha()
        }

    def read(self, words: Words) -> None:
        tags, size = words.tags, len(words.spelt)
        named = kinds(*_KINDS)[tags.kind]
        # Inflections, as the reports spell them: "wheezng" is far from the listed "wheeze".
        single = np.flatnonzero(named[:-1] & (np.diff(tags.token) == 1))
        said, at, counts = np.unique(words.of_tag[single], return_index=True, return_counts=True)
        for word, position, count in zip(said, single[at], counts.tolist(), strict=True):
            phrase = tags.phrases[tags.phrase[position]]
            if not phrase.denies:
                self._known[words.spelt[word]] += count
                self._entries[words.spelt[word]] = entry_name(_KINDS[phrase.tag], phrase.id)

        fits = np.array([SHORTEST <= len(word) <= LONGEST for word in words.spelt])
        unknown = np.flatnonzero((tags.phrase == 0) & (fits & words.is_alphabetic)[words.of_tag])
        near = sum(named.take(unknown + step, mode="wrap") for step in (-2, -1, 1, 2)) > 0
        listed = np.bincount(words.of_tag[unknown[near]], minlength=size)
        said, at, counts = np.unique(words.of_tag[unknown], return_index=True, return_counts=True)
        for word, position, count in zip(said, unknown[at].tolist(), counts.tolist(), strict=True):
            spelt = words.spelt[word]
            self._unknown[spelt] += count
            self._listed[spelt] += int(listed[word])
            if len(examples := self._examples.setdefault(spelt, [])) < EXAMPLES:
                examples.append(words.example(position))

    def ranked(self, slots: Slots) -> Iterator[Suggestion]:
        """First those that most often stand by findings and sites."""
        by_initial: dict[str, list[str]] = {}
        for known in sorted(self._entries, key=lambda word: -self._known[word]):
            by_initial.setdefault(known[0], []).append(known)
        symbols, found = self._lexicon.tagger.symbols, []
        for word, count in self._unknown.items():
            slips = 2 if len(word) >= _TWO_SLIPS else 1
            nearest = extractOne(
                word, by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips
            )
            if nearest is None or any(symbols.of(word)):  # some longer phrase spells it so
                continue
            meant, listed = nearest[0], self._listed[word]
            if count <= 1 + self._known[meant] / _RARER:
                score = (listed + slots.times(symbols.stem(word)) + 0.1) * (listed + 0.1) / count
                score *= log(2 + self._known[meant] / count) * _likeness(word, meant)
                reason = f"{count:,} time{'s' * (count > 1)}; looks like {meant!r}"
                examples = tuple(self._examples[word])
                entry = self._entries[meant]
                found.append(
                    (score, Suggestion("misspelling", word, entry, count, reason, examples))
                )
        return (suggestion for _, suggestion in sorted(found, key=lambda scored: -scored[0]))


def _likeness(word: str, meant: str) -> float:
    """A changed or added consonant often makes another word: smelled, paint."""
    brought_in = (
        word[step.dest_pos]
        for step in Levenshtein.editops(meant, word)
        if step.tag != "delete" and word[step.dest_pos] not in meant
    )
    return 0.2 if set(brought_in) - set("aeiouy") else 1.0
