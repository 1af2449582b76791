"""Evaluate formulas on arrays: one truth value for each row of whatever is being judged."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np

from caselark.arrays import Floats, Mask
from caselark.grammar.formula import (
    MINUTES,
    Arithmetic,
    AtLeast,
    Comparison,
    Formula,
    Name,
    Not,
    Sum,
)

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": np.divide,
}


def calculate(total: Sum, quantities: Mapping[str, Floats]) -> Any:
    if isinstance(total, Arithmetic):
        sides = calculate(total.left, quantities), calculate(total.right, quantities)
        with np.errstate(all="ignore"):
            return _OPERATORS[total.operator](*sides)
    return quantities[total] if isinstance(total, str) else total


class Logic(ABC):
    """The connectives. A comparison with an unknown quantity does not hold.

    Of the quantities, age is in years and other times are in minutes.
    """

    def __init__(self, size: int, quantities: Mapping[str, Floats]) -> None:
        self.size, self.quantities = size, quantities
        self._known: dict[int, tuple[Formula, Mask]] = {}

    @abstractmethod
    def named(self, name: Name) -> Mask: ...

    def holds(self, formula: Formula) -> Mask:
        if (known := self._known.get(id(formula))) is None:
            known = self._known[id(formula)] = formula, self._evaluate(formula)
        return known[1]

    def _evaluate(self, formula: Formula) -> Mask:
        if isinstance(formula, Name):
            return self.named(formula)
        if isinstance(formula, AtLeast):
            return at_least(formula.count, [self.holds(part) for part in formula.parts], self.size)
        if isinstance(formula, Not):
            return ~self.holds(formula.part)
        return self._compare(formula)

    def _compare(self, comparison: Comparison) -> Mask:
        limit = calculate(comparison.limit, self.quantities)
        if comparison.unit:
            own_unit = "year" if comparison.name == "age" else "minute"
            limit = limit * MINUTES[comparison.unit] / MINUTES[own_unit]
        result: Mask = _OPERATORS[comparison.operator](self.quantities[comparison.name], limit)
        return result


class Properties(Logic):
    """Rows whose names are plain properties, such as `generalised` or `male`."""

    def __init__(
        self, size: int, quantities: Mapping[str, Floats], words: Callable[[str], Mask]
    ) -> None:
        super().__init__(size, quantities)
        self._words = words

    def named(self, name: Name) -> Mask:
        return self._words(name.name)


def at_least(count: int, parts: list[Mask], size: int) -> Mask:
    if count == 1:
        return reduce(operator.or_, parts)
    if count == len(parts):
        return reduce(operator.and_, parts) if parts else np.ones(size, np.bool_)
    enough: Mask = np.array(parts).sum(axis=0, dtype=np.int16) >= count
    return enough
