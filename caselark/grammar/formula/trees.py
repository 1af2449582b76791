"""Formulas of the criteria language as trees."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

MINUTES = {"minute": 1, "hour": 60, "day": 1440, "week": 10080, "month": 43830, "year": 525960}
OTHERWISE = "otherwise"  # the operator that gives its right side where its left is unknown


@dataclass(frozen=True)
class Name:
    """A finding or a criterion; with `where`, only those mentions of a finding that satisfy it."""

    name: str
    where: "Formula | None" = None


@dataclass(frozen=True)
class Given:
    """The patient got this product, or one of this class."""

    product: str
    where: "Formula | None" = None


@dataclass(frozen=True)
class Cell:
    """A column of the input `is` this text, or compares so with this number."""

    column: str
    operator: str
    value: str


@dataclass(frozen=True)
class AtLeast:
    """`or` is at least one of its parts, and `and` is all of them."""

    count: int
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Timed(AtLeast):
    """Its parts must also come in order, or lie within a span of time, or both."""

    in_order: bool
    span: tuple[float, str] | None = None  # a number, and a key of MINUTES


@dataclass(frozen=True)
class Not:
    part: "Formula"


@dataclass(frozen=True)
class Picked:
    """A quantity of the highest, lowest, first or last of a finding's mentions."""

    pick: str
    quantity: str
    of: Name


@dataclass(frozen=True)
class Arithmetic:
    left: "Sum"
    operator: str
    right: "Sum"


@dataclass(frozen=True)
class Comparison:
    amount: "Sum"
    operator: str
    limit: "Sum"
    unit: str | None  # a key of MINUTES


Sum = float | str | Picked | Arithmetic
Atom = Name | Given | Cell | Comparison
Formula = Atom | AtLeast | Not


@dataclass(frozen=True)
class Threshold:
    """A test of a measurement, and whom it is for."""

    test: Formula
    condition: Formula | None


def children(node: object) -> tuple[Any, ...]:
    match node:
        case AtLeast(_, parts):
            return parts
        case Not(part) | Name(_, part) | Given(_, part) | Picked(_, _, part) if part is not None:
            return (part,)
        case Arithmetic(left, _, right) | Comparison(left, _, right) | Threshold(left, right):
            return (left, right)
    return ()


def atoms(formula: Formula) -> Iterator[Atom]:
    """What a formula joins, without looking inside brackets or comparisons."""
    if isinstance(formula, AtLeast | Not):
        for part in children(formula):
            yield from atoms(part)
    else:
        yield formula


def operands(node: Sum | Comparison) -> Iterator[float | str | Picked]:
    if isinstance(node, Arithmetic | Comparison):
        for child in children(node):
            yield from operands(child)
    else:
        yield node


def variables(node: Sum | Comparison) -> Iterator[str]:
    """The named quantities that a comparison or a sum needs."""
    return (operand for operand in operands(node) if isinstance(operand, str))


def quantities_in(formula: Formula) -> list[str]:
    """Those that a formula's comparisons need."""
    compared = (atom for atom in atoms(formula) if isinstance(atom, Comparison))
    return [name for comparison in compared for name in variables(comparison)]


def names_in(node: Formula | Sum) -> Iterator[Name]:
    """The findings and criteria that it names, those that are measured in a sum included."""
    if isinstance(node, Name):
        yield node
    elif not isinstance(node, Given):
        for child in children(node):
            yield from names_in(child)


def write(
    node: Formula | Sum,
    worded: Callable[[Formula | Sum], str | None] = lambda _: None,
    *,
    inner: bool = False,
) -> str:
    """A formula as a rule author would type it, but for the parts that `worded` has words for."""

    def part(one: Formula | Sum, *, inner: bool = True) -> str:
        return write(one, worded, inner=inner)

    if (words := worded(node)) is not None:
        return words
    match node:
        case Name(name, where):
            return name if where is None else f"{name}[{part(where, inner=False)}]"
        case Given(product, where):
            return f"given {product}" + (f"[{part(where, inner=False)}]" if where else "")
        case Cell(column, operator, value):
            return f"column {_quoted(column)} {operator} {_quoted(value)}"
        case Not(one):
            return f"not {part(one)}"
        case Picked(pick, quantity, of):
            return f"{pick} {quantity} of {part(of)}"
        case Comparison(amount, operator, limit, unit):
            sides = part(amount, inner=False), operator, part(limit, inner=False)
            return " ".join(sides) + _units(limit, unit)
        case Timed(count, parts, in_order, span):
            text = " then ".join(map(part, parts)) if in_order else part(AtLeast(count, parts))
            text += f" within {span[0]:g}{_units(*span)}" if span else ""
        case AtLeast(count, parts) if 1 < count < len(parts):
            return f"at least {count} of ({', '.join(part(p, inner=False) for p in parts)})"
        case AtLeast(count, parts):
            text = (" or " if count == 1 else " and ").join(map(part, parts))
        case Arithmetic(left, operator, right):
            chained = isinstance(left, Arithmetic) and left.operator == operator == OTHERWISE
            text = f"{part(left, inner=not chained)} {operator} {part(right)}"
        case _:
            return node if isinstance(node, str) else f"{node:.12g}"
    return f"({text})" if inner else text


def _units(number: Sum, unit: str | None) -> str:
    return "" if unit is None else f" {unit}{'' if number == 1 else 's'}"


def _quoted(text: str) -> str:
    return text if text.isidentifier() or text.replace(".", "", 1).isdecimal() else f'"{text}"'
