"""The values of tests: "platelets 23 K/µL (150-400)" is a reading with its normal range."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import inf, nan
from typing import NamedTuple

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.mentions import Mentions
from caselark.engine.rules import Text, schema
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.logic import calculate
from caselark.engine.text.numerals import amounts, ends, may_be_clock, may_be_year, numeral
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.formula import parse_sum
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_TESTS = kinds(Tag.TEST)
_DAYS, _LEADS_TO_VALUE = (Tag.DATE, Tag.RATIO, Tag.MONTH), (Tag.IS, Tag.COLON, Tag.NUMBER)
_TO_VERDICT, _TO_VALUE = kinds(Tag.OPEN, Tag.DASH, Tag.IS), kinds(Tag.AT, Tag.OPEN)
_CLOSING = kinds(Tag.END, Tag.CLOSE, Tag.COMMA, Tag.SEMICOLON, Tag.NEWLINE)
_SIGN = re.compile(r"(?:([<≤])|(?<!-)[>≥])[ =/]*$")
_SIGN_ROOM = 5  # characters before a number in which to look for its sign


@dataclass(frozen=True)
class Readings:
    """Values in each test's own unit, with the normal range of each, or NaN."""

    mentions: Mentions
    lower_limit: Floats
    upper_limit: Floats
    bound: Index  # -1 if the true value is below the one written, 1 if above, or else 0
    overruled: Mask  # the report calls it normal


class _Written(NamedTuple):
    """A node of readings.lark, with all that decides what it is worth."""

    node: str
    place: int  # the position of its test
    test_phrase: int
    word: str
    last_word: str  # the second number of "150 - 400", or else `word` again
    unit_phrase: int
    bound: int
    before: tuple[int, int]  # the kinds of the two tags before the number, the nearer last
    after: int


class _Value(NamedTuple):
    """A reading, on the scale that it was written in."""

    row: int
    concept: int
    scale: schema.Scale
    number: float
    normal: tuple[float, float]


def readings(tags: Tags, lexicon: Lexicon, among: Mask) -> Readings:
    """Each number that can be a value of its test."""
    nodes = tags.parse(parser("readings"), among)
    if not len(nodes.name):
        none, no_number = nodes.first, np.zeros(0)
        return Readings(Mentions.of(none, none, none), no_number, no_number, none, none > 0)
    tests = np.append(0, tags.where(_TESTS))
    named = tests[np.searchsorted(tests, nodes.first) - 1]
    named = np.where(nodes.named("bare"), nodes.first, named)
    bound = _bounds(tags, nodes.first)
    written = enumerate(_written(tags, nodes, named, bound))
    values = [
        value
        for _, run in groupby(written, lambda item: item[1].place)
        for value in _values(list(run), lexicon)
    ]
    rows, concept = np.array([value[:2] for value in values], np.intp).reshape(-1, 2).T
    number, low, high = np.array(list(map(_converted, values)), np.float64).reshape(-1, 3).T
    found = Mentions.of(concept, nodes.last[rows], named[rows], value=number)
    overruled = _overruled(tags, lexicon, nodes.first[rows], nodes.last[rows])
    return Readings(found, low, high, bound[rows], overruled)


def _overruled(tags: Tags, lexicon: Lexicon, first: Index, last: Index) -> Mask:
    """Which values stand as in "normal at 5" or "5 (normal)", and not as in "5 normal CBC"."""

    def among(kinds: Mask, positions: Index) -> Mask:
        return kinds[tags.kind.take(positions, mode="clip")]

    def overrules(positions: Index) -> Mask:
        return lexicon.overrules[tags.phrase.take(positions, mode="clip")]

    verdict = last + 1 + among(_TO_VERDICT, last + 1)
    after = overrules(verdict) & among(_CLOSING, verdict + 1)
    return after | (overrules(first - 2) & among(_TO_VALUE, first - 1))


def _bounds(tags: Tags, numbers: Index) -> Index:
    start = tags.start(numbers)
    signs = map(_SIGN.search, tags.quotes(np.maximum(start - _SIGN_ROOM, 0), start))
    bound = np.array([0 if not sign else -1 if sign[1] else 1 for sign in signs], np.intp)
    return np.where(tags.kind[numbers - 1] == Tag.WITHIN, -1, bound)


def _written(tags: Tags, nodes: Nodes, named: Index, bound: Index) -> Iterator[_Written]:
    first, has_unit = nodes.first, tags.kind[nodes.last] == Tag.UNIT
    last = nodes.last - has_unit
    # A table may give the unit first: "troponin (ng/L) 8".
    unit = np.where(has_unit, nodes.last, named + 1 + (tags.kind[named + 1] == Tag.OPEN))
    return map(
        _Written,
        [nodes.names[name] for name in nodes.name.tolist()],
        named.tolist(),
        np.where(named == first, 0, tags.phrase[named]).tolist(),
        tags.words(first),
        tags.words(np.where(tags.kind[last] == Tag.NUMBER, last, first)),
        np.where(tags.kind[unit] == Tag.UNIT, tags.phrase[unit], 0).tolist(),
        bound.tolist(),
        zip(*(tags.kind.take(first - back, mode="clip").tolist() for back in (2, 1)), strict=True),
        tags.kind[nodes.last + 1].tolist(),
    )


def _values(run: list[tuple[int, _Written]], lexicon: Lexicon) -> list[_Value]:
    """The readings among the numbers that follow one naming of a test."""
    phrases, opening = lexicon.tagger.phrases, run[0][1]
    implied = lexicon.test_of_unit.get(phrases[opening.unit_phrase].id, "")
    name = phrases[opening.test_phrase].id or implied
    if (test := lexicon.tests.get(Text(name))) is None or not test.scales:
        return []
    values: list[_Value] = []
    stated = None
    for row, one in run:
        if test.laboratory and (one.node == "distant" or not _continues(one, test)):
            break
        if _is_range(one, test):
            stated = stated or _range(one)
        elif _is_value(one, test) and (fitted := _on_scale(one, test, lexicon)):
            scale, number = fitted
            low, high = scale.normal or (nan, nan)
            # "<0.3" is below what this assay detects, whatever other assays call normal.
            normal = low, (number if one.bound < 0 and number > high else high)
            values.append(_Value(row, lexicon.concepts[name], scale, number, normal))
    return [value._replace(normal=stated) for value in values] if stated else values


def _is_range(one: _Written, test: schema.Test) -> bool:
    spans = test.laboratory and one.before[1] == Tag.OPEN and len(set(ends(one.word))) > 1
    return one.node == "limits" or spans or (one.node == "aside" and one.bound != 0)


def _range(one: _Written) -> tuple[float, float] | None:
    """The ends of "150-400", "150 - 400", ">150", and "<0.04" or plain "0.04"."""
    low, high = ends(one.word)[0], ends(one.last_word)[1]
    if low == high:
        return (low, inf) if one.bound > 0 else (-inf, high)
    return (low, high) if low < high else None


def _is_value(one: _Written, test: schema.Test) -> bool:
    shape, numbers = numeral(one.word)
    if shape == Tag.RATIO:
        # Of a pair the first number is the larger, which tells 80/50 from the date 10/20.
        return test.paired and numbers[0] > numbers[1]
    if one.node == "aside" or (not one.unit_phrase and _is_time(one)):
        return False
    if test.paired:  # "BP 120/80, 72" goes on to the pulse; "BP 120/80 fell to 70" does not
        return one.node in ("reading", "bare") or one.before == (Tag.RESULT, Tag.AT)
    return _continues(one, test)


def _continues(one: _Written, test: schema.Test) -> bool:
    """Whether a listed number is one more value: not in "2 CT scans", "140 - 400" or ", 59 28"."""
    if one.node != "listed":
        return True
    if one.after in (Tag.TEST, Tag.DASH) or (one.before[1], one.after) == (Tag.COMMA, Tag.NUMBER):
        return False
    return test.laboratory or one.before[1] == Tag.RATIO or one.before == (Tag.TEST, Tag.COMMA)


def _is_time(one: _Written) -> bool:
    """Whether four digits are a year, or a time as in "6/14 1319" and "at 2200 was"."""
    after_day = one.before[1] in _DAYS or (one.before[1] == Tag.AT and one.node != "reading")
    timed = after_day or one.after in _LEADS_TO_VALUE or one.word[0] == "0"
    return may_be_year(one.word) or (timed and may_be_clock(one.word))


def _on_scale(
    one: _Written, test: schema.Test, lexicon: Lexicon
) -> tuple[schema.Scale, float] | None:
    unit = lexicon.tagger.phrases[one.unit_phrase].id
    for number in amounts(one.word, lexicon.language.decimal_comma):
        for scale in test.scales:
            fits = unit in map(str.lower, scale.units) if unit else not scale.needs_unit
            fits &= number.is_integer() or not scale.whole
            if fits and scale.between[0] <= number <= scale.between[1]:
                return scale, number
    return None


def _converted(value: _Value) -> tuple[float, ...]:
    """A reading and its normal range, in the test's own unit."""
    numbers, convert = (value.number, *value.normal), value.scale.convert
    return numbers if convert is None else _by_formula(convert, numbers)


@lru_cache(maxsize=4096)
def _by_formula(convert: str, numbers: tuple[float, ...]) -> tuple[float, ...]:
    converted = calculate(parse_sum(convert), {"value": np.array(numbers)})
    return tuple(np.round(converted + np.zeros(len(numbers)), 6).tolist())
