"""Two cases side by side: where their facts differ, and which words they share."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from caselark.render.html.details import values
from caselark.review.reports import Report

_FACTS = {
    "age": "Age",
    "sex": "Sex",
    "state": "State",
    "name": "Product",
    "lot": "Lot",
    "dose_number": "Dose",
    "vaccinated": "Given",
    "onset": "Onset",
    "days": "Days to onset",
    "outcome": "Outcome",
    "serious_because": "Serious",
    "received": "Received",
    "coded": "Coded terms",
}
_PIECE = re.compile(r"\w+\W*|\W+")
_IN_A_ROW = 4  # words; fewer are shared by chance


class Fact(NamedTuple):
    role: str
    label: str
    sides: list[list[str]]

    @property
    def likeness(self) -> str:
        first, second = ({value.casefold() for value in side} for side in self.sides)
        return "" if not (first and second) else "same" if first == second else "differs"


def facts(reports: Sequence[Report]) -> list[Fact]:
    """Those that either report has."""
    each = (Fact(role, name, [_said(r, role) for r in reports]) for role, name in _FACTS.items())
    return [fact for fact in each if any(fact.sides)]


def _said(report: Report, role: str) -> list[str]:
    if role in report:
        return values(report, role)
    suspects = (product for product in report["products"] if product["role"] == "suspect")
    cells = (product[role] or product["type"] * (role == "name") for product in suspects)
    return list(dict.fromkeys(filter(None, cells)))


def stretches(text: str, other: str) -> Iterator[tuple[str, bool]]:
    """A text in stretches, and whether the other has the same words in a row."""
    pieces, theirs = _PIECE.findall(text), set(_runs(_PIECE.findall(other)))
    shared = {
        at + step
        for at, run in enumerate(_runs(pieces))
        if run in theirs
        for step in range(_IN_A_ROW)
    }
    for is_shared, places in groupby(range(len(pieces)), shared.__contains__):
        yield "".join(pieces[at] for at in places), is_shared


def _runs(pieces: Sequence[str]) -> Iterator[tuple[str, ...]]:
    words = [re.sub(r"\W+", "", piece).casefold() for piece in pieces]
    return zip(*(words[step:] for step in range(_IN_A_ROW)), strict=False)
