"""The tests that have values, with their units spelt alike and their normal ranges converted."""

from dataclasses import dataclass
from functools import lru_cache
from math import isinf, nan

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.rules import former, schema
from caselark.engine.rules.faults import Text
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.logic import calculate
from caselark.engine.rules.phrasing import unit_names
from caselark.grammar.formula import parse_sum
from caselark.grammar.tags import Tag


@dataclass(frozen=True)
class Scale:
    written: schema.Scale
    units: frozenset[str]
    normal: tuple[float, float]  # in the test's own unit, or NaN

    def takes(self, number: float, unit: str, *, has_point: bool = True) -> bool:
        written = self.written
        fits = unit in self.units if unit else not written.needs_unit
        fits = fits and written.between[0] <= number <= written.between[1]
        return (
            fits
            and (has_point or not written.needs_decimals)
            and (number.is_integer() or not written.whole)
        )

    def converted(self, number: float) -> float:
        return _converted(self.written.convert, number)


@dataclass(frozen=True)
class Measured:
    """A test that has scales."""

    concept: int
    laboratory: bool
    paired: bool
    counted: bool
    scales: list[Scale]
    unknown_units: frozenset[str]  # to this test they are plain words


class Scales:
    def __init__(self, lexicon: Lexicon) -> None:
        self._phrases, tests = lexicon.tagger.phrases, lexicon.tests
        newer = _units(lexicon, newer=True) - _units(lexicon, newer=False)
        measured = {
            name: Measured(
                lexicon.concepts[name],
                test.laboratory,
                test.paired,
                test.counted,
                _scales(test),
                newer if name.place.layer else frozenset(),
            )
            for name, test in tests.items()
            if test.scales
        }
        self._named = {
            str(name): [measured[one] for one in (name, *test.also) if one in measured]
            for name, test in tests.items()
        }
        self._implied = {unit: self._named[name] for unit, name in lexicon.test_of_unit.items()}
        tables = {Tag.TEST: self._named, Tag.UNIT: self._implied}
        #: Which of the tagger's phrases can lead to a value.
        self.is_measured = np.array([bool(tables.get(p.tag, {}).get(p.id)) for p in self._phrases])
        paired = {name for name, test in tests.items() if test.paired}
        self.is_paired = np.array([p.tag == Tag.TEST and p.id in paired for p in self._phrases])
        first = {p.id: n for n, p in enumerate(self._phrases) if p.tag == Tag.TEST}
        #: By concept: the phrase of the test that a finding stands for, or 0.
        self.stands_for = np.zeros(len(lexicon.concepts) + 1, np.intp)
        for name, test in tests.items():
            self.stands_for[[lexicon.concepts[one] for one in test.named_by]] = first.get(name, 0)

    def standing_in(self, concepts: Mask) -> Index:
        """`stands_for`, with only the tests that give one of these concepts."""
        phrases = self.stands_for.copy()
        for at in np.flatnonzero(phrases).tolist():
            phrases[at] *= any(concepts[test.concept] for test in self.named(phrases[at], 0))
        return phrases

    def named(self, test_phrase: int, unit_phrase: int) -> list[Measured]:
        """The tests that a phrase names or, without one, that a unit implies."""
        if test_phrase:
            return self._named.get(self._phrases[test_phrase].id, [])
        return self._implied.get(self._phrases[unit_phrase].id, [])

    def unit(self, phrase: int, test: Measured) -> str:
        unit = self._phrases[phrase].id
        return "" if unit in test.unknown_units else unit

    def is_multiple(self, phrase: int) -> bool:
        return self._phrases[phrase].tag == Tag.MULTIPLE


scales_of = lru_cache(maxsize=8)(Scales)


def normal_range(test: schema.Test) -> tuple[float, float]:
    """The first that its scales give, in the test's own unit."""
    return next((_normal(scale) for scale in test.scales if scale.normal), (nan, nan))


def _scales(test: schema.Test) -> list[Scale]:
    return [
        Scale(one, unit_names(one.units), _normal(one) if one.normal else normal_range(test))
        for one in test.scales
    ]


def _normal(scale: schema.Scale) -> tuple[float, float]:
    low, high = (_converted(scale.convert, end) for end in scale.normal or (nan, nan))
    return low, high


def _units(lexicon: Lexicon, *, newer: bool) -> frozenset[str]:
    """The units that came with built-in tests after format 1, or all the others.

    A user's test that lists none of those reads "300 U/L" as it did before they were known.
    """

    def is_newer(name: Text, unit: Text) -> bool:
        return not unit.place.layer and name not in former.TESTS

    return unit_names(
        unit
        for name, test in lexicon.tests.items()
        for scale in test.scales
        for unit in scale.units
        if is_newer(name, unit) == newer
    )


@lru_cache(maxsize=4096)
def _converted(convert: str | None, number: float) -> float:
    if convert is None or isinf(number):
        return number
    return round(float(calculate(parse_sum(convert), lambda _: np.float64(number))), 12)
