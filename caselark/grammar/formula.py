"""Formulas of the criteria language as trees, and plain words for what is wrong with one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from caselark.grammar import grammar_text

MOST_NESTED = 30
MOST_CHARACTERS = 5000
MINUTES = {"minute": 1, "hour": 60, "day": 1440, "week": 10080, "month": 43830, "year": 525960}
_SPAN = re.compile(
    rf"(?:(\d+(?:\.\d+)?)\s*(?:to|-|–)\s*)?(\d+(?:\.\d+)?)\s*({'|'.join(MINUTES)})s?"
)


def minutes(text: str) -> tuple[float, float] | None:
    """The ends of a span such as "3 to 42 days" or "24 hours"; None if it is no span."""
    if not (span := _SPAN.fullmatch(text.strip())):
        return None
    low, high = (float(end or 0) * MINUTES[span[3]] for end in span.group(1, 2))
    return (low, high) if low <= high else None


@dataclass(frozen=True)
class Name:
    """A finding or a criterion; with `where`, only those mentions of a finding that satisfy it."""

    name: str
    where: "Formula | None" = None


@dataclass(frozen=True)
class AtLeast:
    """`or` is at least one of its parts, and `and` is all of them."""

    count: int
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Not:
    part: "Formula"


@dataclass(frozen=True)
class Arithmetic:
    left: "Sum"
    operator: str
    right: "Sum"


@dataclass(frozen=True)
class Comparison:
    name: str
    operator: str
    limit: "Sum"
    unit: str | None  # a key of MINUTES


Sum = float | str | Arithmetic
Formula = Name | AtLeast | Not | Comparison


@dataclass(frozen=True)
class Threshold:
    """A test of a measurement, and whom it is for."""

    test: Formula
    condition: Formula | None


class FormulaError(ValueError):
    """A formula cannot be read; the message says where and what would do."""


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    threshold = Threshold
    opposite = Not
    number = float
    variable = str

    def name(self, name: Token) -> Name:
        return Name(str(name))

    def qualified(self, name: Token, where: Formula) -> Name:
        return Name(str(name), where)

    def each_qualified(self, group: Formula, where: Formula) -> Formula:
        if isinstance(group, Name) and group.where is None:
            return Name(group.name, where)
        if isinstance(group, AtLeast) and all(isinstance(part, Name) for part in group.parts):
            return AtLeast(group.count, tuple(self.each_qualified(p, where) for p in group.parts))
        raise FormulaError("has [ ] after a group, which must then be a plain list of findings")

    def either(self, *parts: Formula) -> AtLeast:
        return AtLeast(1, parts)

    def both(self, *parts: Formula) -> AtLeast:
        return AtLeast(len(parts), parts)

    def at_least(self, count: Token, *parts: Formula) -> AtLeast:
        if not count.isdigit() or not 1 <= int(count) <= len(parts):
            raise FormulaError(
                f"asks for at least {count} of {len(parts)}; use a number from 1 to {len(parts)}"
            )
        return AtLeast(int(count), parts)

    def arithmetic(self, left: Sum, operator: Token, right: Sum) -> Arithmetic:
        return Arithmetic(left, str(operator), right)

    def comparison(self, name: Token, sign: Token, limit: Sum, unit: Token | None) -> Comparison:
        operator = {"≤": "<=", "≥": ">="}.get(sign, str(sign))
        return Comparison(str(name), operator, limit, unit and unit.removesuffix("s"))


@cache
def _lark() -> Lark:
    starts = ["formula", "threshold", "sum"]
    return Lark(grammar_text("criteria"), parser="lalr", start=starts, transformer=_Builder())


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> Any:
    if len(text) > MOST_CHARACTERS:
        raise FormulaError(f"is over {MOST_CHARACTERS} characters; split it into named criteria")
    try:
        tree = _lark().parse(text, start)
    except UnexpectedInput as error:
        raise FormulaError(_describe(error, text)) from None
    layer = [tree]
    for _ in range(MOST_NESTED):
        if not (layer := [child for node in layer for child in _children(node)]):
            return tree
    raise FormulaError(f"is nested over {MOST_NESTED} deep; split it into named criteria")


def parse_formula(text: str) -> Formula:
    formula: Formula = _parse(text, "formula")
    return formula


def parse_threshold(text: str) -> Threshold:
    threshold: Threshold = _parse(text, "threshold")
    return threshold


def parse_sum(text: str) -> Sum:
    total: Sum = _parse(text, "sum")
    return total


def _describe(error: UnexpectedInput, text: str) -> str:
    if not isinstance(error, UnexpectedToken):
        at = error.pos_in_stream or 0
        return f"cannot hold {text[at]!r} (character {at + 1}); join names with and, or, not"
    if error.token.type == "$END":
        for opener, closer in ("()", "[]"):
            if text.count(opener) > text.count(closer):
                return f"has a {opener!r} that is never closed; add {closer!r}"
        return "ends too soon; add the name or number that should follow"
    found = f"has {str(error.token)!r} at character {(error.token.start_pos or 0) + 1}"
    if "AND" in error.expected:
        return f"{found}, where `and` or `or` should be (names use _ in place of spaces)"
    if "NAME" in error.expected:
        return f"{found}, where a name should be"
    return f"{found}; a count is written `at least 2 of (a, b, c)`"


def _children(node: object) -> tuple[Any, ...]:
    match node:
        case AtLeast(_, parts):
            return parts
        case Not(part) | Name(_, part) | Comparison(_, _, part) if part is not None:
            return (part,)
        case Arithmetic(left, _, right) | Threshold(left, right):
            return (left, right)
    return ()


def atoms(formula: Formula) -> Iterator[Name | Comparison]:
    """The names and comparisons that a formula joins, without looking inside brackets."""
    if isinstance(formula, Name | Comparison):
        yield formula
    else:
        for part in _children(formula):
            yield from atoms(part)


def variables(node: Sum | Comparison) -> Iterator[str]:
    """The quantities that a comparison or a sum needs."""
    if isinstance(node, str | Comparison):
        yield node if isinstance(node, str) else node.name
    for child in _children(node):
        yield from variables(child)


def quantities_in(formula: Formula) -> list[str]:
    """Those that a formula's comparisons need."""
    compared = (atom for atom in atoms(formula) if isinstance(atom, Comparison))
    return [name for comparison in compared for name in variables(comparison)]


def write(node: Formula | Sum, *, inner: bool = False) -> str:
    """A formula as a rule author would type it."""
    match node:
        case Name(name, where):
            return name if where is None else f"{name}[{write(where)}]"
        case Not(part):
            return f"not {write(part, inner=True)}"
        case Comparison(name, operator, limit, unit):
            units = "" if unit is None else f" {unit}{'' if limit == 1 else 's'}"
            return f"{name} {operator} {write(limit)}{units}"
        case AtLeast(count, parts) if 1 < count < len(parts):
            return f"at least {count} of ({', '.join(map(write, parts))})"
        case AtLeast(count, parts):
            text = (" or " if count == 1 else " and ").join(write(p, inner=True) for p in parts)
        case Arithmetic(left, operator, right):
            text = f"{write(left, inner=True)} {operator} {write(right, inner=True)}"
        case _:
            return node if isinstance(node, str) else f"{node:g}"
    return f"({text})" if inner else text
