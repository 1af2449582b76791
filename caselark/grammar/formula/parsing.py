"""Read a formula, or say in plain words what is wrong with it."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

import lark
from lark import Lark, Token, Transformer_NonRecursive, UnexpectedInput, UnexpectedToken, v_args
from lark.exceptions import VisitError

from caselark.cache import cached
from caselark.grammar import grammar_text
from caselark.grammar.formula.trees import (
    MINUTES,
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
    Threshold,
    Timed,
    children,
)

MOST_NESTED = 30
MOST_CHARACTERS = 5000
_SPAN = re.compile(
    rf"(?:(\d+(?:\.\d+)?)\s*(?:to|-|–)\s*)?(\d+(?:\.\d+)?)\s*({'|'.join(MINUTES)})s?"
)
_PICKS = [["highest"], ["lowest"], ["first"], ["last"]]
_SIGNS = {"≤": "<=", "≥": ">=", "×": "*", "x": "*"}


class FormulaError(ValueError):
    """A formula cannot be read; the message says where and what would do."""


@v_args(inline=True)
class _Builder(Transformer_NonRecursive[Token, Any]):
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
            return replace(group, parts=tuple(self.each_qualified(p, where) for p in group.parts))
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

    def ordered(self, *parts: Formula) -> Timed:
        return Timed(len(parts), parts, in_order=True)

    def within(self, group: Formula, number: Token, unit: Token) -> Timed:
        span = float(number), unit.removesuffix("s")
        if isinstance(group, Timed) and group.span is None:
            return replace(group, span=span)
        if isinstance(group, AtLeast) and not isinstance(group, Timed) and group.count > 1:
            return Timed(group.count, group.parts, in_order=False, span=span)
        raise FormulaError(
            f"needs two things before `within`, as in (a and b) within {number} {unit};"
            f" for the time since the dose, write a[onset <= {number} {unit}]"
        )

    def given(self, product: Name) -> Given:
        return Given(product.name, product.where)

    def cell(self, column: Token, sign: Token | str, value: Token) -> Cell:
        column_name, text = (str(one[1:-1] if one[0] in "\"'" else one) for one in (column, value))
        return Cell(column_name, _SIGNS.get(sign, str(sign)), text)

    def cell_is(self, column: Token, value: Token) -> Cell:
        return self.cell(column, "is", value)

    def picked(self, pick: Token, quantity: Token, of: Name) -> Picked:
        return Picked(str(pick), str(quantity), of)

    def arithmetic(self, left: Sum, sign: Token, right: Sum) -> Arithmetic:
        return Arithmetic(left, _SIGNS.get(sign, str(sign)), right)

    def comparison(self, amount: Sum, sign: Token, limit: Sum, unit: Token | None) -> Comparison:
        operator = _SIGNS.get(sign, str(sign))
        return Comparison(amount, operator, limit, unit and unit.removesuffix("s"))


@cache
def _lark() -> Lark:
    text = grammar_text("criteria")

    def saved() -> BytesIO:
        Lark(text, parser="lalr", start=["formula", "threshold", "sum"]).save(file := BytesIO())
        file.seek(0)
        return file

    return Lark.load(cached((text, lark.__version__), saved))


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> Any:
    if len(text) > MOST_CHARACTERS:
        raise FormulaError(f"is over {MOST_CHARACTERS} characters; split it into named criteria")
    try:
        tree = _Builder().transform(_lark().parse(text, start))
    except VisitError as error:
        raise error.orig_exc from None
    except UnexpectedInput as error:
        raise FormulaError(_describe(error, text)) from None
    layer = [tree]
    for _ in range(MOST_NESTED):
        if not (layer := [child for node in layer for child in children(node)]):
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


def minutes(text: str) -> tuple[float, float] | None:
    """The ends of a span such as "3 to 42 days" or "24 hours"; None if it is no span."""
    if not (span := _SPAN.fullmatch(text.strip())):
        return None
    low, high = (float(end or 0) * MINUTES[span[3]] for end in span.group(1, 2))
    return (low, high) if low <= high else None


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
    if "IS" in error.expected:
        return f"{found}; write `column ROUTE is IM`, with quotes around words that have spaces"
    if error.expected == {"UNIT"}:
        return f"{found}, where a unit should be, such as days"
    if text[: error.token.start_pos].split()[-1:] in _PICKS:
        return f"{found}; write `highest value of {error.token}`"
    if "AND" in error.expected:
        return f"{found}, where `and` or `or` should be (names use _ in place of spaces)"
    if "NAME" in error.expected:
        return f"{found}, where a name should be"
    return f"{found}; a count is written `at least 2 of (a, b, c)`"
