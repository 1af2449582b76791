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
    OTHERWISE,
    Arithmetic,
    AtLeast,
    Cell,
    Comparison,
    Formula,
    Given,
    Name,
    Not,
    Picked,
    Sum,
    variables,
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
    OTHERWISE: lambda first, second: np.where(np.isnan(first), second, first),
}
_DECIMALS = 9  # so that 1.2 - 0.9 is at least 0.3


def calculate(total: Sum, value_of: Callable[[Any], Any]) -> Any:
    """`value_of` gives the quantities. What cannot be calculated is unknown."""
    if isinstance(total, Arithmetic):
        sides = calculate(total.left, value_of), calculate(total.right, value_of)
        with np.errstate(all="ignore"):
            result = _OPERATORS[total.operator](*sides)
        return np.where(np.isinf(result), np.nan, result) if total.operator == "/" else result
    return total if isinstance(total, float) else value_of(total)


def compare(amount: Any, sign: str, limit: Any) -> Mask:
    with np.errstate(all="ignore"):
        return np.asarray(_OPERATORS[sign](np.round(amount - limit, _DECIMALS), 0))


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
        return self._compare(formula) if isinstance(formula, Comparison) else self.stated(formula)

    def stated(self, fact: Given | Cell) -> Mask:
        """Only a definition's formulas can ask of products and columns."""
        raise TypeError(fact)

    def value_of(self, quantity: str | Picked) -> Floats:
        return self.quantities[str(quantity)]

    def amount(self, total: Sum) -> Floats:
        return np.broadcast_to(calculate(total, self.value_of), self.size)

    def _compare(self, comparison: Comparison) -> Mask:
        limit = calculate(comparison.limit, self.value_of)
        if comparison.unit:
            own_unit = "year" if "age" in variables(comparison.amount) else "minute"
            limit = limit * MINUTES[comparison.unit] / MINUTES[own_unit]
        return compare(self.amount(comparison.amount), comparison.operator, limit)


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
    if count == 1 and parts:
        return reduce(operator.or_, parts)
    if count == len(parts):
        return reduce(operator.and_, parts) if parts else np.ones(size, np.bool_)
    enough: Mask = np.reshape(parts, (len(parts), size)).sum(axis=0, dtype=np.int16) >= count
    return enough
