"""A report taken apart into the things that it says, each of which may be new to a reader.

Review databases hold hashes of these, so a detail may be added but none respelt.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

#: A role and one of its values, or "text" and a sentence.
Detail = tuple[str, str]
#: The roles that can turn a decision.
_FACTS = ("serious", "serious_because", "outcome", "nullified", "age", "sex", "days", "vaccinated")
_MARKS = ("serious", "nullified")  # of these, only a 1 says anything
_PRODUCT = ("name", "maker", "lot", "dose_number", "amount")
_SENTENCE = re.compile(r"\S.*?(?:[.!?;](?=\s)|\Z)", re.DOTALL)


def details(report: Mapping[str, Any]) -> Iterator[Detail]:
    yield from facts(report)
    yield from (("coded", term) for term in values(report, "coded"))
    yield from map(product_detail, report.get("products") or ())
    for role in "text", "lab":
        yield from (detail for detail, _ in sentences(report[role]))


def facts(report: Mapping[str, Any]) -> Iterator[Detail]:
    return ((role, value) for role in _FACTS for value in values(report, role))


def values(report: Mapping[str, Any], role: str) -> list[str]:
    """What a cell says, in the one spelling that all layouts of a download share."""
    cell = report.get(role, "")
    if role in _MARKS:
        return ["1"] * (cell == "1")
    if cell and role in ("age", "days"):
        return [f"{round(float(cell), 2):g}"]
    if role == "sex":
        return [sex for sex in "FM" if cell[:1].upper() == sex]
    return list(filter(None, map(str.strip, cell.split("|"))))


def product_detail(product: Mapping[str, str]) -> Detail:
    return "products", "|".join(product[key] for key in _PRODUCT)


def sentences(text: str) -> Iterator[tuple[Detail, tuple[int, int]]]:
    """Each with its span. Neither spacing nor a closing stop tells two apart."""
    for match in _SENTENCE.finditer(text):
        if words := " ".join(match[0].split()).rstrip(" .!?;"):
            yield ("text", words), match.span()
