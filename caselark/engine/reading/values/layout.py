"""The sentences that hold values, without what only lays them out.

text     Platelets | 1 100 000 | /µL          ALT rose to ten times normal
tags     TEST SEMICOLON NUMBER NUMBER ...     TEST RESULT AT COUNT MULTIPLE
tidied   TEST NUMBER UNIT                     TEST RESULT AT NUMBER UNIT
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.small_words import Small, SmallWords
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.scales import scales_of
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import NAMING, Tag

_NAMES, _PLAIN = kinds(Tag.TEST, Tag.UNIT), kinds(Tag.NUMBER)
_LINKABLE = ~kinds(*(*NAMING, Tag.DRUG, Tag.RESULT, Tag.UNIT, Tag.REFERENCE, Tag.MULTIPLE, Tag.AT))
_CELLS = kinds(Tag.NUMBER, Tag.UNIT, Tag.SEMICOLON, Tag.COLON)
_NO_THOUSANDS = kinds(Tag.MONTH, Tag.TIME_UNIT, Tag.NUMBER, Tag.DASH)
_VALUES, _PREPOSITIONS = kinds(Tag.NUMBER, Tag.RATIO, Tag.UNIT), kinds(Tag.AT, Tag.ON)
_GOING_ON = kinds(Tag.AT, Tag.COMMA, Tag.AND, Tag.BUT, Tag.THEN, Tag.OPEN)
_FINDINGS, _TO_NUMBER = kinds(Tag.FINDING), kinds(Tag.AT, Tag.OPEN, Tag.COLON, Tag.WORD, Tag.RESULT)
_NO_AMOUNT = kinds(Tag.HALF_DAY, Tag.TIME_UNIT, Tag.MONTH, Tag.MULTIPLE)
_DOTS = re.compile(r"(?: ?\.){3,}")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\s\d{3}){1,2}(?=\.\d|(?![,/:-]?\d))")
_HIGH = re.compile(r"[ \t]H[\s,;.)]?")
_MOST_CELLS = 8


class Wanted(NamedTuple):
    concepts: Mask
    phrases: Mask  # those behind them


@dataclass(frozen=True)
class Tidied:
    tags: Tags
    positions: Index  # of each of them among the batch's tags
    numerals: dict[int, str]  # by token, those that are written in words or in several parts


def may_have_values(tags: Tags) -> bool:
    """A value needs a test or a unit, or else a finding and a number."""
    return bool(len(tags.where(_NAMES)) or (len(tags.where(_FINDINGS)) and len(tags.where(_PLAIN))))


def tidied(tags: Tags, lexicon: Lexicon, wanted: Wanted | None, small: SmallWords) -> Tidied:
    names = tags.where(_NAMES)
    names = names[scales_of(lexicon).is_measured[tags.phrase[names]]]
    names = names if wanted is None else names[wanted.phrases[tags.phrase[names]]]
    findings, tests = _standing_in(tags, lexicon, wanted)
    dots, chosen = _leaders(tags, np.append(names, findings))
    positions = tags.positions_in(chosen)
    positions = np.delete(positions, positions.searchsorted(dots))
    own = tags.only(positions)
    at = positions.searchsorted(findings)
    own.kind[at], own.phrase[at] = Tag.TEST, tests
    numerals: dict[int, str] = {}
    kept = np.ones(len(positions), np.bool_)
    kept[_cell_walls(own)] = kept[_thousands(own, numerals)] = False
    kept[_changes(own, small)] = False

    kind = own.kind.copy()
    linking = _LINKABLE[kind] & small.at(own.token, Small.LINKING | Small.BASELINE)
    kind[linking & ((kind != Tag.WORD) | (own.phrase == 0))] = Tag.IS  # not of "total protein"
    kind[_high_marks(own)] = kind[_circumstances(kind)] = Tag.IS
    kind[_split_seconds(own, lexicon)] = Tag.IS
    kind[_open_ranges(kind)] = Tag.REFERENCE
    _multiples(own, lexicon, kind, numerals)
    return Tidied(replace(own, kind=kind).only(np.flatnonzero(kept)), positions[kept], numerals)


def _standing_in(tags: Tags, lexicon: Lexicon, wanted: Wanted | None) -> tuple[Index, Index]:
    """The findings in "fever of 39" and "24% eosinophilia", and a phrase of each one's test."""
    stands_for = scales_of(lexicon).standing_in(wanted.concepts) if wanted else None
    if stands_for is None or not stands_for.any():
        return tags.token[:0], tags.token[:0]
    findings = tags.where(_FINDINGS)
    findings = findings[stands_for[lexicon.entry[tags.phrase[findings]]] > 0]
    before, first, second, third = (
        tags.kind.take(findings + n, mode="wrap") for n in (-1, 1, 2, 3)
    )
    led = _TO_NUMBER[first] & ((second == Tag.NUMBER) | (second == Tag.AT) & (third == Tag.NUMBER))
    findings = findings[(before == Tag.UNIT) | (before == Tag.NUMBER) | (first == Tag.NUMBER) | led]
    return findings, stands_for[lexicon.entry[tags.phrase[findings]]]


def _leaders(tags: Tags, names: Index) -> tuple[Index, Mask]:
    """The dots of "Platelets.....28", and the sentences on both sides of them."""
    chosen, dots = tags.sentences_at(names), [names[:0]]
    dotted = names[
        (tags.kind.take(names[:, None] + np.arange(1, 4), mode="clip") == Tag.END).all(axis=1)
    ]
    for name, end in zip(dotted.tolist(), tags.end(dotted).tolist(), strict=True):
        if leader := _DOTS.match(tags.tokens.text, end, end + 400):
            after = name + 1 + leader[0].count(".")
            if (tags.kind[name + 1 : after] == Tag.END).all() and tags.kind[after] == Tag.NUMBER:
                first, last = tags.sentence(np.array([name, after]))
                if tags.text(np.array(name)) == tags.text(np.array(after)):
                    chosen[first : last + 1] = True
                    dots.append(np.arange(name + 1, after))
    return np.concatenate(dots), chosen


def _cell_walls(tags: Tags) -> list[int]:
    """The marks in "CRP | 40 | mg/L", "CRP;40;mg/L" and "CRP : 40 : mg/L", not "CRP; 4 days"."""
    kind = tags.kind
    walled = (kind[1:-1] == Tag.SEMICOLON) | (kind[1:-1] == Tag.COLON)
    starts = np.flatnonzero((kind[:-2] == Tag.TEST) & walled & _CELLS[kind[2:]])
    after = kind.take(starts + 3, mode="clip")
    starts = starts[(kind[starts + 1] == Tag.SEMICOLON) | (after == Tag.COLON)]
    walls: list[int] = []
    for start in starts.tolist():
        row = [*kind[start + 1 : start + 1 + 2 * _MOST_CELLS].tolist(), Tag.END]
        row = row[: next(at for at, tag in enumerate(row) if not _CELLS[tag])]
        own = [start + 1 + at for at, tag in enumerate(row) if tag == row[0]]
        if Tag.UNIT in row or tags.words(np.array(own[:1])) == ["|"]:
            walls += own
    return walls


def _thousands(tags: Tags, numerals: dict[int, str]) -> list[int]:
    """Read "245 000" as one numeral, which its last part stands for. Gives the other parts.

    "190 188" is rather two values, so the parts must look round or have a unit.
    """
    kind, numbers = tags.kind, tags.kind == Tag.NUMBER
    starts = np.flatnonzero(numbers[:-1] & numbers[1:])
    starts = starts[~_NO_THOUSANDS[kind[starts - 1]]]
    parts: list[int] = []
    for start, at in zip(starts.tolist(), tags.start(starts).tolist(), strict=True):
        if not (written := _GROUPED.match(tags.tokens.text, at, at + 14)):
            continue
        lead, *groups = written[0].split()
        last = start + len(groups)
        if not numbers[start : last + 1].all() or len(digits := lead + "".join(groups)) > 7:
            continue
        plain = " " not in written[0] or any(group[0] == "0" for group in groups)
        signs = digits.endswith("00") + int(kind[last + 1] == Tag.UNIT) + (len(digits) < 6)
        if plain or (signs > 1 and kind[last + 1] not in (Tag.DASH, Tag.NUMBER)):
            numerals[int(tags.token[last])] = digits[:-3] + tags.words(np.array([last]))[0]
            parts += range(start, last)
    return parts


def _changes(tags: Tags, small: SmallWords) -> Index:
    """The number and unit in "rose by 0.6 mg/dL", and not in "rose by 6 pm"."""
    kind = tags.kind
    at = np.flatnonzero((kind[:-3] == Tag.RESULT) & (kind[2:-1] == Tag.NUMBER)) + 2
    at = at[small.at(tags.token[at - 1], Small.CHANGING) & ~_NO_AMOUNT[kind[at + 1]]]
    return np.append(at, at[kind[at + 1] == Tag.UNIT] + 1)


def _split_seconds(tags: Tags, lexicon: Lexicon) -> Index:
    """The unit in "QTc 0.61 seconds", which is too short to be a time in the story."""
    units = np.flatnonzero((tags.kind[1:] == Tag.TIME_UNIT) & (tags.kind[:-1] == Tag.NUMBER)) + 1
    units = units[lexicon.value[tags.phrase[units]] < 1]
    return units[np.array([word.startswith("0.") for word in tags.words(units - 1)], np.bool_)]


def _circumstances(kind: np.ndarray) -> Index:
    """The word in "72 at rest to 145" or "99% on air, then 84%", which names no other test."""
    lone = (kind[2:-1] == Tag.WORD) & _PREPOSITIONS[kind[1:-2]] & _VALUES[kind[:-3]]
    return np.flatnonzero(lone & _GOING_ON[kind[3:]]) + 2


def _open_ranges(kind: np.ndarray) -> Index:
    """The bracket in "creatinine (0.7 - 1.5 mg/dL) 1.4", which opens the laboratory's range."""
    at = np.flatnonzero((kind[:-5] == Tag.TEST) & (kind[1:-4] == Tag.OPEN)) + 1
    spans = kind[at[:, None] + np.arange(1, 4)] == [Tag.NUMBER, Tag.DASH, Tag.NUMBER]
    closing = at + 4 + (kind[at + 4] == Tag.UNIT)
    closed = kind.take(closing[:, None] + np.arange(2), mode="clip") == [Tag.CLOSE, Tag.NUMBER]
    return at[np.flatnonzero(spans.all(axis=1) & closed.all(axis=1))]


def _high_marks(tags: Tags) -> Index:
    """The laboratory's mark in "ALT 78 H", which is no hours."""
    units = np.flatnonzero(tags.kind == Tag.TIME_UNIT)
    start = tags.start(units)
    marks = [bool(_HIGH.fullmatch(quote)) for quote in tags.quotes(start - 1, start + 2)]
    return units[np.array(marks, np.bool_)]


def _multiples(tags: Tags, lexicon: Lexicon, kind: np.ndarray, numerals: dict[int, str]) -> None:
    """To the grammar, "x ULN" is a unit, "ten" before it a number, and "twice normal" a number."""
    for at in np.flatnonzero(tags.kind == Tag.MULTIPLE).tolist():
        kind[at] = Tag.UNIT
        number = at if lexicon.value[tags.phrase[at]] > 0 else at - 1
        if tags.kind[number] in (Tag.COUNT, Tag.MULTIPLE):
            kind[number] = Tag.NUMBER
            numerals[int(tags.token[number])] = f"{lexicon.value[tags.phrase[number]]:g}"
