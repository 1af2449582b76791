"""Phrases that tell the cases that were missed from the other reports that were not flagged."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from zlib import crc32

import numpy as np

from caselark.arrays import Index
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag
from caselark.learners.information import bits_gained
from caselark.workbench.suggest.suggestion import EXAMPLES, Suggestion, Words

LONGEST = 3  # words
LEAST = 2  # missed cases
_BUCKETS = 1 << 24  # other reports are counted by hash, so that memory stays flat
_MIX = np.uint64(0x9E3779B97F4A7C15)
_CONTENT = kinds(Tag.WORD, Tag.FINDING, Tag.SIGN, Tag.SITE, Tag.TEST, Tag.RESULT)


@dataclass
class _Phrase:
    text: str
    cases: list[int] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)


class MissedCases:
    def __init__(self) -> None:
        self._phrases: dict[int, _Phrase] = {}
        self._others = np.zeros(_BUCKETS, np.uint32)
        self._missed = self._unflagged = self._read = 0

    def read(self, words: Words, verdicts: list[Verdicts], labels: np.ndarray) -> None:
        tags, unflagged = words.tags, ~np.any([one.flagged for one in verdicts], axis=0)
        first, last, key = _phrases(words)
        report = verdicts[0].findings.text_report[tags.text(first)]
        _, once = np.unique(key + report.astype(np.uint64), return_index=True)
        once = np.sort(once[unflagged[report[once]]])
        is_case = labels[report[once]] == 1
        np.add.at(self._others, key[once[~is_case]] % _BUCKETS, 1)
        cases = once[is_case]
        quotes = tags.quotes(tags.start(first[cases]), tags.end(last[cases]))
        for row, quote in zip(cases.tolist(), quotes, strict=True):
            text = " ".join(quote.lower().split())
            phrase = self._phrases.setdefault(int(key[row]), _Phrase(text))
            phrase.cases.append(self._read + int(report[row]))
            if len(phrase.examples) < EXAMPLES:
                phrase.examples.append(words.example(first[row]))
        self._missed += int(labels[unflagged].sum())
        self._unflagged += int(unflagged.sum())
        self._read += len(labels)

    def ranked(self) -> Iterator[Suggestion]:
        """By information gain. Of the phrases that mark the same cases, only the best is given."""
        often = {key: p for key, p in self._phrases.items() if len(p.cases) >= LEAST}
        phrases = list(often.values())
        cases = np.array([len(phrase.cases) for phrase in phrases], np.intp)
        others = self._others[[key % _BUCKETS for key in often]].astype(np.intp)
        gain = bits_gained([cases, others], [self._missed, self._unflagged - self._missed])
        # A word that many reports hold says little, however many of the cases hold it too.
        order = np.argsort(-gain * np.sqrt(cases / (cases + others)), kind="stable")
        # Among many phrases some agree with the labels by chance: a G-test, with Bonferroni.
        beyond_chance = gain * self._unflagged > np.log2(max(len(self._phrases), 1))
        order, given = order[beyond_chance[order]], set()
        for at in order.tolist():
            phrase, count = phrases[at], int(cases[at])
            marks_cases = count * self._unflagged > (count + others[at]) * self._missed
            if marks_cases and tuple(sorted(phrase.cases)) not in given:
                given.add(tuple(sorted(phrase.cases)))
                reason = (
                    f"in {count:,} of {self._missed:,} missed cases,"
                    f" and {others[at]:,} other unflagged reports"
                )
                yield Suggestion("missed", phrase.text, "", count, reason, tuple(phrase.examples))


def _phrases(words: Words) -> tuple[Index, Index, np.ndarray]:
    """First tag, last tag and hash of each short stretch that holds an unknown word."""
    tags = words.tags
    stems = np.array([crc32(words.stem(word).encode()) for word in words.spelt], np.uint64)
    own = stems[words.of_tag] + tags.phrase.astype(np.uint64)
    is_word = words.is_alphabetic[words.of_tag]
    is_content, is_unknown = is_word & _CONTENT[tags.kind], tags.phrase == 0
    first = last = np.flatnonzero(is_content)
    key, has_unknown = np.zeros(len(first), np.uint64), np.zeros(len(first), np.bool_)
    parts = []
    for _ in range(LONGEST):
        key, has_unknown = (key + own[last]) * _MIX, has_unknown | is_unknown[last]
        key ^= key >> np.uint64(29)
        whole = has_unknown & is_content[last]
        parts.append((first[whole], last[whole], key[whole]))
        on = is_word[last + 1]
        first, last, key, has_unknown = first[on], last[on] + 1, key[on], has_unknown[on]
    first, last, key = map(np.concatenate, zip(*parts, strict=True))
    return first, last, key
