"""The account that the rules give, from the rows of `products` and `pairs`."""

from collections import defaultdict
from typing import Any

from caselark.engine.rules import Rules
from caselark.review.products.account import ROLES, Account, Product, Span
from caselark.review.products.checks import Saved
from caselark.review.reports import Report, as_batch
from caselark.runs.pairs import Extract
from caselark.runs.products import ListProducts


def current(rules: Rules, note: Report, saved: Saved | None) -> Account:
    """The reviewer's account or else the rules', with what was said of an earlier narrative."""
    if saved and saved.fits(note):
        return saved.placed(note)
    account = by_rules(rules, note)
    if saved:
        account.take_over(saved.account, note["text"])
    return account


def by_rules(rules: Rules, note: Report) -> Account:
    batch = as_batch([note])
    rows, found = ListProducts(rules)(batch).to_pylist(), Extract(rules, with_documents=True)(batch)
    pairs, products = found.table.to_pylist(), _products(rows, note["products"])
    # Where two findings share their words, the first stands for both.
    names = {(p["disease_start"], p["disease_end"]): p["disease_name"] for p in reversed(pairs)}
    findings: defaultdict[str, list[Span]] = defaultdict(list)
    for start, end in sorted(e[:2] for e in found.documents[0].entities if not e.is_drug):
        findings[names.get((start, end), note["text"][start:end].lower())].append((start, end))
    first = {row["start"]: row["product"] for row in rows}
    owner = {name: name for name in products}
    owner |= {p["drug_name"]: first[p["drug_start"]] for p in pairs if p["drug_start"] in first}
    indications = {row["product"]: row["indication"] for row in rows}
    for pair in pairs:
        if own := products.get(owner.get(pair["drug_name"], "")):
            own.spans = sorted({*own.spans, (pair["drug_start"], pair["drug_end"])})
            finding = names[pair["disease_start"], pair["disease_end"]]
            if pair["flagged"]:
                own.link("reactions", finding)
            elif pair["disease"] in indications.get(own.name, "") and finding not in own.reactions:
                own.link("given_for", finding)
    by_role = sorted(products.values(), key=lambda product: list(ROLES).index(product.role))
    return Account(products=by_role, findings=findings)


def _products(rows: list[dict[str, Any]], filed: list[dict[str, str]]) -> dict[str, Product]:
    """The rows of the input's products come first, in their order."""
    products: dict[str, Product] = {}
    counted = [product["type"] or product["name"] for product in filed]
    for place, row in enumerate(rows):
        product = Product(
            name=row["product"],
            counted_as="".join(counted[place : place + 1]) or row["product"],
            **{name: row[name] for name in ("role", "dose", "dechallenge", "rechallenge")},
            spans=[] if row["start"] is None else [(row["start"], row["end"])],
        )
        if products.setdefault(product.name, product).counted_as != product.counted_as in counted:
            # The input tells apart two that the lexicon does not, such as two makers' vaccines.
            product.name = product.counted_as
            products.setdefault(product.name, product)
    return products
