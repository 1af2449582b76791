"""A report's products and pairs on a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.engine.judging.explanation import Pair, Product
from caselark.render.terminal import grid, harmless

_LONGEST = 200  # characters of a quote


def products(shown: Sequence[Product]) -> RenderableType:
    table = grid("product", "role", "as told")
    for product in shown:
        name = product.text
        name += f" ({product.product})" * (product.product.lower() != name.lower())
        role = Text(product.role, "bold red" if product.role == "suspect" else "")
        table.add_row(Text(harmless(name)), role, Text(harmless("\n".join(_told(product)))))
    return table


def _told(product: Product) -> Iterator[str]:
    if product.source != "text":
        yield "named by the input's columns"
    if product.role_words:
        yield repr(product.role_words[:_LONGEST])
    if product.dose or product.indication:
        yield " ".join(
            [product.dose, f"for {product.indication}" * bool(product.indication)]
        ).strip()
    for name, answer, words in (
        ("dechallenge", product.dechallenge, product.dechallenge_words),
        ("rechallenge", product.rechallenge, product.rechallenge_words),
        ("stated causality", product.stated_causality, product.causality_words),
    ):
        if answer:
            yield f"{name} {answer}" + f": {words[:_LONGEST]!r}" * bool(words)


def pairs(shown: Sequence[Pair]) -> RenderableType:
    """The flagged first. Those of one product that share a trigger or a reason share a row."""

    def row_of(pair: Pair) -> tuple[bool, str, str]:
        return not pair.flagged, pair.drug.lower(), pair.reason or pair.trigger

    table = grid("", "product", "finding", "why")
    for (unflagged, _, why), group in groupby(sorted(shown, key=row_of), row_of):
        own = list(group)
        why = why if unflagged else repr(why) if why else "a suspect and a reaction of its report"
        cells = "·" if unflagged else "✓", own[0].drug, ", ".join(p.disease for p in own), why
        table.add_row(*(Text(harmless(cell)) for cell in cells), style="" if unflagged else "bold")
    return table


def points(shown: Sequence[Product]) -> RenderableType:
    """What speaks for and against each product as a suspect, by the policy's formulas."""
    lines = []
    for product in shown:
        total = sum(points for _, points in product.points)
        lines.append(Text(harmless(f"{product.text}: {total:g} points, {product.role}"), "bold"))
        lines += [Text(harmless(f"  {points:+g} {formula}")) for formula, points in product.points]
    return Group(*lines)
