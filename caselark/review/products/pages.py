"""A case's products beside its narrative, each change to them, and their export."""

from collections.abc import Iterator
from typing import Literal

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from caselark.errors import CaselarkError
from caselark.formats.writers.pubtator import write_pubtator
from caselark.render.html.story import Story
from caselark.render.html.timeline import timeline
from caselark.review.corrections import Correction, StaleError
from caselark.review.products import export
from caselark.review.products.account import CHALLENGES, LONGEST_NAME, ROLES, Account
from caselark.review.products.checks import Saved
from caselark.review.products.reading import current
from caselark.review.requests import (
    Answer,
    address,
    attachment,
    case_at,
    current_desk,
    current_queue,
    posted,
    table_file,
)

routes = Blueprint("products", __name__, url_prefix="/products")


class Edit(BaseModel):
    """`change` is a field of a product, or a kind of words to mark, or the check of all."""

    change: Literal[
        "role",
        "dechallenge",
        "rechallenge",
        "reactions",
        "given_for",
        "product",
        "finding",
        "check",
    ]
    product: str = ""
    value: str = Field("", max_length=1000)
    seen: int
    rules_version: str


@routes.get("/<int:item>")
def case(item: int) -> str:
    desk, within, shown = current_desk(), current_queue(), case_at(item)
    number = item // desk.width
    note, (before, after) = desk.checks.note(number), within.around(item)
    account = current(desk.task.rules, note, desk.checks.saved(number))
    (explained,) = desk.explain([note], shown.definition)
    story = desk.checks.story(number) or Story.of(explained)
    return render_template(
        "products.html",
        story=story,
        steps=timeline(explained, desk.task.rules, story, [note]),
        case=shown,
        queue=within,
        filters=within.filters,
        note=note,
        account=account,
        stretches=_stretches(note["text"], account),
        entry=desk.corrections.standing((shown.key, "")),
        seen=desk.corrections.latest((shown.key, "")),
        previous=int(before[-1]) if len(before) else None,
        following=int(after[0]) if len(after) else None,
    )


def _stretches(text: str, account: Account) -> Iterator[tuple[str, str, str]]:
    """The text in stretches, each with the look and the name of its mark, if it has one."""
    reactions = {name for product in account.products for name in product.reactions}
    marks = [(span, f"product {p.role}", p.name) for p in account.real for span in p.spans]
    for name, spans in account.findings.items():
        marks += [
            (span, "finding reaction" if name in reactions else "finding", name) for span in spans
        ]
    at = 0
    for (start, end), look, name in sorted(marks):
        if end > at:
            yield text[at:start], "", ""
            yield text[max(at, start) : end], look, name
            at = end
    yield text[at:], "", ""


@routes.post("/<int:item>")
def edit(item: int) -> Answer:
    """Every change is saved at once. A case that was checked stays so."""
    desk, shown, said = current_desk(), case_at(item), posted(Edit)
    number, within = item // desk.width, current_queue()
    note, saved = desk.checks.note(number), desk.checks.saved(number)
    if (said.seen, said.rules_version) != (
        desk.corrections.latest((shown.key, "")),
        desk.task.rules.version,
    ):
        raise StaleError
    account = current(desk.task.rules, note, saved)
    _apply(said, account, note["text"])
    checked = said.change == "check" or desk.checks.state_of(number) == "checked"
    stored = Saved.of(account, note, checked).model_dump_json(exclude_defaults=True)
    entry = Correction(shown.key, "", shown.id, "", stored, desk.reviewer)
    answer: Answer = {"correction": desk.corrections.add(entry, said.seen)}
    desk.catch_up()
    if said.change != "check":
        return answer | {"message": f"{shown.id}: the change is saved."}
    onward = within.following(item) if within.filters.pile == "products" else item
    return answer | {
        "message": f"{shown.id} saved: products checked.",
        "go": address(onward, within.filters),
    }


def _apply(said: Edit, account: Account, text: str) -> None:
    match said.change:
        case "product" | "finding" if len(said.value) > LONGEST_NAME:
            raise CaselarkError(f"select just its name, of at most {LONGEST_NAME} characters")
        case "product" | "finding":
            account.mark(text, said.value, said.change == "product")
        case "reactions" | "given_for":
            account.toggle(said.product, said.change, said.value)
        case "role" if said.value in ROLES:
            account.product(said.product).set_role(said.value)
        case "dechallenge" | "rechallenge" if said.value in CHALLENGES:
            setattr(account.product(said.product), said.change, said.value)
        case "check":
            pass
        case _:
            raise CaselarkError(f"there is no such {said.change}")


@routes.get("/download")
def download() -> ResponseReturnValue:
    desk = current_desk()
    if request.args["as"] != ".pubtator":
        return table_file("products", export.table(desk))
    return attachment("pairs.pubtator", lambda file: write_pubtator(file, export.documents(desk)))
