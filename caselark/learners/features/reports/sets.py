"""The feature sets of a report, read from what the rules found in it.

They name no finding or criterion, so they serve any definition and language.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from caselark.arrays import Index, Mask
from caselark.engine.judging import vectors
from caselark.engine.judging.explanation import spoken
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.status import PRESENT, UNCERTAIN, judge
from caselark.engine.reading.timeline import DAY
from caselark.engine.reading.times.causes import OTHER_CAUSE
from caselark.engine.rules.definition import PATIENT_WORDS
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.engine.text.tokens import spelling
from caselark.engine.text.trie import Symbols
from caselark.learners.features.columns import Keys, key_of

_ONSETS = (15, 60, 240, DAY, 2 * DAY, 7 * DAY, 42 * DAY)  # minutes
_AGES = (2, 12, 18, 40, 65)
_SIGNS = (1, 2, 3, 4, 6)
_STEPS_TO_DOUBLE = 3  # of a measurement's bands
_MIXER = np.int64(0x5851F42D4C957F2D)


class Block(NamedTuple):
    """Features of some reports. Each is known by its key, a hash of its name, and may repeat."""

    report: Index
    key: Keys
    value: NDArray[np.float32]
    name: Callable[[int], str]  # of the feature at a place
    listed: Sequence[str] = ()  # names that get a column even if no report has them


def _named(report: Index, names: list[str], which: Index, values: ArrayLike) -> Block:
    """For each of `report`, the feature `names[which]`."""
    keys = np.array([key_of(name) for name in names], np.int64)[which]
    return Block(report, keys, np.asarray(values, np.float32), lambda at: names[which[at]])


def _columns(columns: Mapping[str, Any]) -> Block:
    """From an array over the reports for each name."""
    names = list(columns)
    values = np.array(list(columns.values()), np.float32, ndmin=2)
    column, report = np.nonzero(values)
    return _named(report, names, column, values[column, report])._replace(listed=names)


def _mentions(verdicts: Verdicts, chosen: Mask, detail: Index, said: Callable[[int], str]) -> Block:
    """A feature for each chosen mention: its concept, and what is `said` of its `detail`."""
    findings, concepts = verdicts.findings, list(verdicts.findings.lexicon.concepts)
    codes = detail[chosen] * len(concepts) + findings.mentions.concept[chosen]
    distinct, which = np.unique(codes, return_inverse=True)
    parts = (divmod(code, len(concepts)) for code in distinct.tolist())
    names = [f"{concepts[concept]}, {said(number)}" for number, concept in parts]
    return _named(findings.report[chosen], names, which, np.ones(len(which)))


def _affirmed(verdicts: Verdicts) -> tuple[Mask, Mask]:
    """The mentions that are present or uncertain: within the definition's episode, and later."""
    findings, episode = verdicts.findings, verdicts.definition.episode
    affirmed = (findings.status == PRESENT) | (findings.status == UNCERTAIN)
    late = findings.onset > (np.inf if episode is None else episode)
    return affirmed & ~late, affirmed & late


def lemmas(verdicts: Verdicts) -> Iterator[Block]:
    yield _columns(vectors.lemmas(verdicts))


def low_level_patterns(verdicts: Verdicts) -> Iterator[Block]:
    yield _columns(vectors.low_level_patterns(verdicts))


def high_level_patterns(verdicts: Verdicts) -> Iterator[Block]:
    yield _columns(vectors.high_level_patterns(verdicts))


def verdict(verdicts: Verdicts) -> Iterator[Block]:
    definition = verdicts.definition
    levels = {f"level {key}": verdicts.reached == at for at, key in enumerate(definition.levels)}
    held = zip(definition.patterns, verdicts.held_back, strict=True)
    patterns = verdicts.fired.sum(axis=0)
    yield _columns(
        {"flagged": verdicts.flagged, "score": verdicts.score, **levels}
        | {"number of patterns": patterns / (patterns + 2)}
        | {f"{name}, held back": reports for name, reports in held}
    )


def findings(verdicts: Verdicts) -> Iterator[Block]:
    status, extent = verdicts.findings.status, verdicts.findings.mentions.extent
    timely, late = _affirmed(verdicts)
    yield _mentions(verdicts, timely, 0 * status, lambda _: "affirmed")
    yield _mentions(verdicts, late, 0 * status, lambda _: "late")
    yield _mentions(verdicts, status != PRESENT, status, STATUSES.__getitem__)
    yield _mentions(verdicts, timely & (extent > 0), extent, EXTENTS.__getitem__)


def onset(verdicts: Verdicts) -> Iterator[Block]:
    times, days = verdicts.findings.onset, verdicts.findings.batch.numbers("days")
    # An onset of 0 is only "some time that day".
    first = np.where(verdicts.onset == 0, DAY - 1, verdicts.onset)
    yield _columns(
        {f"under {spoken(limit)}": first < limit for limit in _ONSETS}
        | {"unknown": np.isnan(first), "day 0 in the input": days == 0}
        | {f"day {day} or later in the input": days >= day for day in (1, 2, 7)}
    )
    affirmed = np.logical_or(*_affirmed(verdicts))
    spans = ("within the hour", "that day", "the next day", "after 2 days or more")
    span = np.searchsorted([61, DAY, 2 * DAY], np.where(times == 0, DAY - 1, times), "right")
    yield _mentions(verdicts, affirmed & ~np.isnan(times), span, spans.__getitem__)


def story(verdicts: Verdicts) -> Iterator[Block]:
    """What the diagnosis came to, and what the signs of the judged episode followed."""
    found, criteria = verdicts.findings, verdicts.criteria
    alike, size = 0 * found.status, len(verdicts.flagged)
    yield _mentions(verdicts, found.withdrawn >= 0, alike, lambda _: "withdrawn")
    yield _mentions(verdicts, found.final & found.affirmed, alike, lambda _: "final")
    evidence = np.bincount(criteria.rows[verdicts.evidence[0]], minlength=len(found)) > 0
    yield _mentions(verdicts, evidence, alike, lambda _: "evidence")
    dose, drug = verdicts.follows
    signs = np.unique(found.report[evidence] * len(found.lexicon.concepts) + found.source[evidence])
    count = np.bincount(signs // len(found.lexicon.concepts), minlength=size)
    yield _columns(
        {"after a drug": drug >= 0, "after another cause": drug == OTHER_CAUSE}
        | {"after a later dose": dose > 1}
        | {"several episodes": np.bincount(criteria.report, minlength=size) > 1}
        | {f"{least} or more signs": count >= least for least in _SIGNS}
    )


def measurements(verdicts: Verdicts) -> Iterator[Block]:
    value = verdicts.findings.mentions.value
    known = (value > 0) & np.isfinite(value) & _affirmed(verdicts)[0]
    band = np.floor(np.log2(np.where(known, value, 1)) * _STEPS_TO_DOUBLE).astype(np.intp)

    def said(band: int) -> str:
        return " to ".join(f"{2 ** (end / _STEPS_TO_DOUBLE):.3g}" for end in (band, band + 1))

    yield _mentions(verdicts, known, band, said)


def patient(verdicts: Verdicts) -> Iterator[Block]:
    patients = verdicts.findings.patients
    yield _columns(
        {f"aged {years} or more": patients.age >= years for years in _AGES}
        | {word: patients.are(word) for word in PATIENT_WORDS}
    )


def words(verdicts: Verdicts) -> Iterator[Block]:
    """Stems, and pairs of them, with the status of their clause. Numbers and marks are left out."""
    found = verdicts.findings
    tags, tokens = found.tags, found.tags.tokens
    stems = _stems(found.lexicon.tagger.symbols)
    stem = np.fromiter(map(stems.__getitem__, tokens.distinct), np.int64)[tokens.word]
    tag_status, _ = judge(tags, np.arange(len(tags.kind)))
    status = np.repeat([PRESENT, *tag_status], np.diff(tags.token, prepend=0, append=len(stem)))
    report = np.repeat(found.text_report, np.diff(tokens.firsts))

    def block(starts: Index, length: int) -> Block:
        key = status[starts + length - 1]
        for step in range(length):
            key = (key + stem[starts + step]) * _MIXER

        def name(at: int) -> str:
            numbers = tokens.word[starts[at] : starts[at] + length]
            said = " ".join(spelling(tokens.distinct[number]) for number in numbers)
            return f"'{said}', {STATUSES[status[starts[at] + length - 1]]}".removesuffix(
                ", present"
            )

        return Block(report[starts], key, np.ones(len(key), np.float32), name)

    yield block(np.flatnonzero(stem), 1)
    yield block(np.flatnonzero((stem[:-1] != 0) & (stem[1:] != 0)), 2)


@lru_cache(maxsize=4)
def _stems(symbols: Symbols) -> "_Stems":
    return _Stems(symbols)


class _Stems(dict[bytes, int]):
    """The key of each distinct word's stem, or 0 for what is no word."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols

    def __missing__(self, word: bytes) -> int:
        spelt = spelling(word)
        if len(word) > 100:
            return 0
        if len(self) > 200_000:
            self.clear()
        key = self[word] = key_of(self._symbols.stem(spelt)) if spelt.isalpha() else 0
        return key


WORDS = "words"
FEATURE_SETS: dict[str, Callable[[Verdicts], Iterator[Block]]] = {
    "lemmas": lemmas,
    "low-level-patterns": low_level_patterns,
    "high-level-patterns": high_level_patterns,
    "verdict": verdict,
    "findings": findings,
    "onset": onset,
    "story": story,
    "measurements": measurements,
    "patient": patient,
    WORDS: words,
}
