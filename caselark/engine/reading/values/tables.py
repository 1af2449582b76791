"""Values that belong to their tests by order: "AST/ALT 900/1200", or rows under a heading."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index
from caselark.engine.reading.small_words import Small, SmallWords
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.scales import scales_of
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS = kinds(Tag.TEST)
_LEADING = (Tag.COLON, Tag.DASH, Tag.OPEN, Tag.CLOSE, Tag.IS, Tag.AT, Tag.RESULT, Tag.UNIT, Tag.ON)
_ENDING = (Tag.END, Tag.TEST, Tag.NEWLINE, Tag.SEMICOLON)
_NUMERALS = (Tag.NUMBER, Tag.RATIO, Tag.DATE, Tag.WORD)
_LISTING = (Tag.COMMA, Tag.AND)
#: Until they have a number, "HR" is a time unit; and "PT" is the patient.
_NAMES = (Tag.TEST, Tag.WORD, Tag.TIME_UNIT, Tag.UNIT, Tag.DRUG, Tag.PATIENT, Tag.FINDING)
_REACH = 40  # tags on each side of a test in which its list must lie
_MOST_BETWEEN = 5
_NUMBER = re.compile(r"\d*\.?\d+(?:,\d+)?")
_NUMERIC = re.compile(r"[<>≤≥]? ?\.?\d")
_WALLS = [re.compile(rf"[^{wall}]*(?:{wall}|$)") for wall in ("\t", r"\|", ";")]
_WALLS += [re.compile(cell) for cell in (r"\S+(?: \S+)*", "[^,]+", r"\S+")]
_LONGEST_LINE = 300


class Cell(NamedTuple):
    text: str  # its test's name, and then itself
    name: int  # the positions of their tags
    value: int


def cells_in(tags: Tags, lexicon: Lexicon) -> tuple[list[Cell], list[int]]:
    """The cells, and the positions of the tests that head them."""
    tests = tags.where(_TESTS)
    tests = tests[scales_of(lexicon).is_measured[tags.phrase[tests]]]
    tabled = list(_under_headings(tags, tests))
    listed = list(_in_turn(tags, lexicon, np.setdiff1d(tests, [cell.name for cell in tabled])))
    # A mention's words would run from the heading through all the rows above its own.
    cells = [*(cell._replace(name=cell.value) for cell in tabled), *listed]
    return cells, [cell.name for cell in (*tabled, *listed)]


def _under_headings(tags: Tags, tests: Index) -> Iterator[Cell]:
    tokens, done = tags.tokens, 0
    text = tokens.text
    if "\n" not in text:
        return
    owner = tags.text(tests)
    places = tags.start(tests), tokens.bounds[owner], tokens.start[tokens.firsts[owner + 1] - 1]
    for at, opening, closing in zip(*(place.tolist() for place in places), strict=True):
        if at >= done and (done := text.find("\n", at, min(at + _LONGEST_LINE, closing))) > 0:
            start = text.rfind("\n", max(opening, at - _LONGEST_LINE), at) + 1 or opening
            if done - start <= _LONGEST_LINE and (found := _table(text, start, done, closing)):
                spelt, starts = zip(*found, strict=True)
                first, _ = tags.covering(np.ravel(starts), np.ravel(starts) + 1)
                yield from map(Cell, spelt, first[::2].tolist(), first[1::2].tolist())


def _table(text: str, start: int, stop: int, closing: int) -> list[tuple[str, tuple[int, int]]]:
    """If this line is a heading: each cell below it after its name, and where the two start."""
    for wall in _WALLS:
        names = _split(text, wall, start, stop)
        if sum(bool(name) for name, _ in names) > 1:
            break
    if len(names) < 2 or any(_NUMERIC.match(name) for name, _ in names):
        return []
    found: list[tuple[str, tuple[int, int]]] = []
    units = [""] * len(names)
    while stop < closing:
        start = stop + 1
        stop = end if (end := text.find("\n", start, closing)) >= 0 else closing
        if not text[start:stop].strip("-|:=+ \t\r"):  # a line that is drawn
            continue
        row = _split(text, wall, start, stop)
        numbers = sum(bool(_NUMERIC.match(cell)) for cell, _ in row)
        least = len(names) if wall is _WALLS[-1] else sum(bool(name) for name, _ in names) / 2
        second = len(row) == len(names) and not found and not any(units)
        if second and numbers < len(names) / 2 and "/" in text[start:stop]:  # a row of units
            units = [cell for cell, _ in row]
            continue
        if len(row) - len(names) not in (0, 1) or numbers < least:  # a row may start with its time
            break
        for (name, heading), unit, (cell, at) in zip(names, units, row[-len(names) :], strict=True):
            if name and _NUMERIC.match(cell):
                found.append((f"{name} {cell} {unit}", (heading, at)))
    return found


def _split(text: str, wall: re.Pattern[str], start: int, stop: int) -> list[tuple[str, int]]:
    """The cells of a line, and where each starts. Empty ones at its end are left out."""
    cells = []
    for found in wall.finditer(text, start, stop):
        cell = found[0].strip("\t|; \r")
        cells.append((cell, found.start() + found[0].find(cell)))
    while cells and not cells[-1][0]:
        cells.pop()
    return cells


def _in_turn(tags: Tags, lexicon: Lexicon, tests: Index) -> Iterator[Cell]:
    """ "WBC/Plt 6.8/24", and "AST and ALT were 402 and 655"."""
    around = tags.kind.take(tests[:, None] + np.arange(-1, _REACH // 4), mode="clip")
    numbers = (around[:, 1:] == Tag.NUMBER) & (np.cumsum(around[:, 1:] == Tag.END, axis=1) == 0)
    joined = (around[:, [0, 2]] == Tag.AND).any(axis=1) & (numbers.sum(axis=1) > 1)
    slashed = (around[:, [0, 2]] == Tag.SLASH).any(axis=1)
    slashed &= ~scales_of(lexicon).is_paired[tags.phrase[tests]]  # "V/S BP 80/40"
    done, small = -1, None
    for test in tests[slashed | joined].tolist():
        start = max(test - _REACH, 0)
        kind = [*tags.kind[start : test + _REACH].tolist(), Tag.END, Tag.END]
        walls = (Tag.SLASH,) if Tag.SLASH in kind[max(test - start - 1, 0) :][:3] else _LISTING
        names = _names(kind, test - start, walls) if test > done else []
        rows = list(_rows(tags, kind, start, names, walls)) if len(names) > 1 else []
        if not rows:
            continue
        done = start + names[-1]
        if walls is _LISTING and any(kind[at] != Tag.TEST for at in names[-len(rows[0][1]) :]):
            small = small or SmallWords(tags.tokens, lexicon)
            if not small.at(tags.token[rows[0][1][-1][1]] + np.arange(8), Small.IN_TURN).any():
                continue
        for lead, row in rows:
            named = start + np.array(names[-len(row) :])
            quotes = tags.quotes(tags.start(named), tags.end(named))
            for name, at, (cell, place) in zip(quotes, named.tolist(), row, strict=True):
                yield Cell(f"{name} {lead} {cell}", at, place)


def _names(kind: list[int], test: int, walls: tuple[Tag, ...]) -> list[int]:
    """The places of the words that are listed with a test."""
    first, names = test, []
    while first > 1 and kind[first - 1] in walls and kind[first - 2] in _NAMES:
        first -= 2
    while kind[first] in _NAMES:
        names.append(first)
        if kind[first + 1] not in walls:
            break
        first += 3 if kind[first + 2] in walls else 2
    return names


def _rows(
    tags: Tags, kind: list[int], start: int, names: list[int], walls: tuple[Tag, ...]
) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """Each list of as many numbers: the words that lead to it, and each with its position."""
    places = np.arange(start, start + len(kind) - 2)
    begin, end, text = tags.start(places).tolist(), tags.end(places).tolist(), tags.tokens.text
    last, at, seen = names[-1], names[-1] + 1, False
    while kind[at] not in _ENDING and at - last <= _MOST_BETWEEN:
        row, following = list[tuple[str, int]](), at
        while kind[following] in _NUMERALS:
            pieces = text[begin[following] : end[following]].split("/")
            if not all(map(_NUMBER.fullmatch, pieces)) or (len(pieces) > 1 and walls is _LISTING):
                break
            has_unit = kind[following + 1] in (Tag.UNIT, Tag.MULTIPLE)
            pieces[-1] += text[end[following] : end[following + has_unit]]
            row += [(piece, start + following) for piece in pieces]
            following += 1 + has_unit
            if kind[following] not in walls:
                break
            following += 2 if kind[following + 1] in walls else 1
        dated = kind[following] in (Tag.COLON, Tag.IS) or kind[at - 1] == Tag.ON
        fits = len(row) == len(names) or (walls is _LISTING and 1 < len(row) < len(names))
        if fits and not dated:
            yield text[end[last] : begin[at]] if seen else "", row
            if walls is _LISTING:
                return
            last, seen = following - 1, True
        elif not (seen or row or kind[at] in _LEADING):
            return
        at = max(following, at + 1)
