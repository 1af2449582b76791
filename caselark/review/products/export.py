"""The accounts that were checked: as notes for `pairs train`, and as a table of products."""

import re
from collections.abc import Iterator

import pyarrow as pa

from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Document, Entity
from caselark.review.desk import Desk
from caselark.review.duplicates.merged import merged_with
from caselark.review.products.account import LINKS, Account

_TOLD = ("role", "dose", "dechallenge", "rechallenge")
_SCHEMA = pa.schema(
    dict.fromkeys(("id", "product", *_TOLD, *LINKS, "merged_with", "reviewer", "time"), pa.string())
)


def checked_cases(desk: Desk) -> list[int]:
    """Of merged cases only the first that was checked, so that no patient tests their own model."""
    first: dict[int, int] = {}
    for case in sorted(desk.checks.suspects):
        first.setdefault(desk.patients.merged.get(case, [case])[0], case)
    return list(first.values())


def _checked(desk: Desk) -> Iterator[tuple[int, str, Account]]:
    if not (cases := checked_cases(desk)):
        raise CaselarkError("the products of none of these reports have been checked yet")
    for case in cases:
        note, saved = desk.checks.note(case), desk.checks.saved(case)
        assert saved is not None
        yield case, note["text"], saved.placed(note)


def documents(desk: Desk) -> list[Document]:
    """Labelled by concept. A product that only the columns name is in no pair."""
    found = []
    for case, text, account in _checked(desk):
        products = [product for product in account.real if product.spans]
        marks = [(p.name, span, True) for p in products for span in p.spans]
        marks += [(name, span, False) for name, spans in account.findings.items() for span in spans]
        entities = sorted(Entity(*span, drug, _code(name, drug)) for name, span, drug in marks)
        pairs = ((_code(p.name, True), _code(f, False)) for p in products for f in p.reactions)
        name = desk.reports.id_of(case)
        found.append(Document(name, text, tuple(entities), "concept", frozenset(pairs)))
    return found


def _code(name: str, is_drug: bool) -> str:
    return ("product:" if is_drug else "finding:") + re.sub(r"\W+", "_", name)


def table(desk: Desk) -> pa.Table:
    """A row for each case and product."""
    rows = []
    for case, text, account in _checked(desk):
        entry = desk.corrections.standing((desk.reports.key(case), ""))
        assert entry is not None
        shared = {"id": desk.reports.id_of(case), "merged_with": merged_with(desk, case)}
        shared |= {"reviewer": entry.reviewer, "time": entry.time}
        for product in account.real:
            links = {
                link: "|".join(account.wording(name, text) for name in getattr(product, link))
                for link in LINKS
            }
            rows.append(shared | product.model_dump() | links | {"product": product.name})
    return pa.Table.from_pylist(rows, _SCHEMA)
