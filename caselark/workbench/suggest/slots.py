"""Unknown words that stand where findings stand: in a list of findings, or after "denies"."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag
from caselark.workbench.suggest.suggestion import EXAMPLES, Suggestion, Words

LONGEST = 3  # words
LEAST = 2  # times in a slot
_RELEVANT = 3.0  # what a neighbour counts if a chosen definition uses it; any other counts 1
_FINDINGS = kinds(Tag.FINDING, Tag.SIGN)
_JOINS = kinds(Tag.COMMA, Tag.AND, Tag.OR, Tag.SLASH, Tag.SEMICOLON, Tag.WITH)
_OPENS = _JOINS | kinds(
    *(Tag.END, Tag.COLON, Tag.DASH, Tag.NEWLINE, Tag.OPEN),
    *(Tag.HAS, Tag.EVENT, Tag.IS, Tag.REPORTS, Tag.NO, Tag.DENIES),
)
_CLOSES = _JOINS | kinds(Tag.END, Tag.NEWLINE, Tag.CLOSE, Tag.AT, Tag.ON, Tag.FOR, Tag.AFTER)


@dataclass
class _Seen:
    spellings: Counter[str] = field(default_factory=Counter)
    neighbours: Counter[int] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)


class Slots:
    """Counts each short run of unknown words by its stems: in a slot, and anywhere."""

    def __init__(self, lexicon: Lexicon, wanted: frozenset[str]) -> None:
        self._lexicon = lexicon
        self._is_relevant = lexicon.needed_for(wanted)[-1]
        self._seen: dict[str, _Seen] = defaultdict(_Seen)
        self._anywhere: Counter[str] = Counter()

    def read(self, words: Words) -> None:
        tags = words.tags
        first, last = _runs(words)
        neighbour, in_slot = _slots(tags.kind, first, last)
        phrases = np.where(neighbour < 0, 0, tags.phrase[neighbour])
        stems = list(map(words.stem, words.spelt))
        said = words.of_tag.tolist()
        for start, end, slot, phrase in zip(
            first.tolist(), last.tolist(), in_slot.tolist(), phrases.tolist(), strict=True
        ):
            run = said[start : end + 1]
            key = " ".join([stems[word] for word in run])
            self._anywhere[key] += 1
            if slot:
                seen = self._seen[key]
                seen.spellings[" ".join([words.spelt[word] for word in run])] += 1
                seen.neighbours[phrase] += 1
                if len(seen.examples) < EXAMPLES:
                    seen.examples.append(words.example(start))

    def times(self, stem: str) -> int:
        """How often a word stood in a slot."""
        return self._seen[stem].spellings.total() if stem in self._seen else 0

    def ranked(self) -> Iterator[Suggestion]:
        """First those that stand in slots often, and seldom anywhere else."""
        often = [key for key, seen in self._seen.items() if seen.spellings.total() >= LEAST]
        for key in sorted(often, key=self._score, reverse=True):
            seen, count = self._seen[key], self.times(key)
            beside: Counter[str] = Counter()
            for phrase, times in seen.neighbours.items():
                beside[self._lexicon.tagger.phrases[phrase].id] += times
            names = [name for name, _ in beside.most_common(4) if name][:3]
            reason = f"{count:,} of {self._anywhere[key]:,} times where findings stand"
            reason += f", beside {', '.join(names)}" * bool(names)
            phrase_text = seen.spellings.most_common(1)[0][0]
            yield Suggestion("slot", phrase_text, "", count, reason, tuple(seen.examples))

    def _score(self, key: str) -> float:
        neighbours = self._seen[key].neighbours.items()
        weight = sum(n * (_RELEVANT if self._is_relevant[p] else 1) for p, n in neighbours)
        return weight * weight / self._anywhere[key]


def _runs(words: Words) -> tuple[Index, Index]:
    """First and last tag of each short run of unknown words, as in "shortness of breath"."""
    tags = words.tags
    unknown = (tags.phrase == 0) & words.is_alphabetic[words.of_tag]
    adjoins = np.diff(tags.token) == 1
    inside = unknown.copy()
    inside[1:-1] |= (tags.kind[1:-1] == Tag.AT) & unknown[:-2] & unknown[2:] & adjoins[1:]
    goes_on = np.concatenate(([False], inside[:-1] & inside[1:] & adjoins, [False]))
    first, last = np.flatnonzero(inside & ~goes_on[:-1]), np.flatnonzero(inside & ~goes_on[1:])
    short = (last - first < LONGEST) & unknown[first] & unknown[last]
    return first[short], last[short]


def _slots(kind: np.ndarray, first: Index, last: Index) -> tuple[Index, Mask]:
    """For each run, the finding that it is listed with (or -1), and whether it is in a slot."""

    def at(positions: Index) -> np.ndarray:
        return kind.take(positions, mode="wrap")  # the batch ends with END

    def past(positions: Index, passed: Mask, step: int) -> Index:
        return np.where(passed[at(positions)], positions + step, positions)

    sites = kinds(Tag.SITE)
    before, after = past(first - 1, sites, -1), past(last + 1, sites, 1)
    alone = _OPENS[at(before)] & _CLOSES[at(after)]
    neighbour = np.full(len(first), -1)
    for edge, step in (after, 1), (before, -1):
        beyond = past(past(edge + step, _JOINS, step), sites, step)
        listed = _JOINS[at(edge)] & _FINDINGS[at(beyond)]
        neighbour[listed] = beyond[listed]
    return neighbour, alone & ((neighbour >= 0) | (at(before) == Tag.DENIES))
