"""What the page's scripts post. Each takes a JSON object and answers with one."""

from typing import Literal

from flask import Blueprint, render_template, request
from pydantic import BaseModel, Field

from caselark.errors import CaselarkError
from caselark.review import phrases, trial
from caselark.review.decisions import VERDICTS, Decision
from caselark.review.duplicates.pages import pair_address
from caselark.review.duplicates.patients import CHOICES
from caselark.review.queue import Filters, Queue
from caselark.review.requests import Answer, address, case_at, current_desk, current_queue, posted

MOST_NOTE = 10_000

routes = Blueprint("actions", __name__)


class Verdict(BaseModel):
    verdict: Literal["case", "not_case", "unsure"]
    level: str | None = None
    note: str = Field("", max_length=MOST_NOTE)
    seen: int
    stay: bool = False  # on this case, as after a change of level or note
    # What the page showed; the rules may have changed in another tab since.
    rules_level: str = Field(max_length=200)
    rules_version: str = Field(pattern=r"^\w{1,64}$")


class Undoing(BaseModel):
    number: int = Field(ge=1, lt=2**63)


class Narrative(BaseModel):
    text: str
    definition: str
    language: str = ""


class Phrase(BaseModel):
    finding: str
    phrase: str
    example: str
    language: str = ""


@routes.post("/case/<int:item>")
def decide(item: int) -> Answer:
    desk, case, said = current_desk(), case_at(item), posted(Verdict)
    filters = Filters.of(request.args)
    if said.level not in (None, "", *desk.levels(case.definition)):
        raise CaselarkError(f"{case.definition} has no such level")
    decision = Decision(
        case_key=case.key,
        id=case.id,
        definition=case.definition,
        digest=case.fingerprint.digest,
        facts=case.fingerprint.facts,
        details=case.fingerprint.details,
        sampled=bool(desk.sample.parts().drawn[item]),
        reviewer=desk.reviewer,
        **said.model_dump(exclude={"seen", "stay"}),
    )
    number = desk.decisions.add(decision, said.seen)
    desk.catch_up()
    following = item if filters.pile == "products" else current_queue().following(item)
    return {
        "number": number,
        "message": f"{case.id} saved: {VERDICTS[said.verdict].lower()}.",
        "go": address(item, filters, "pages.case") if said.stay else address(following, filters),
    }


@routes.post("/undo")
def undo() -> Answer:
    desk = current_desk()
    undone = desk.decisions.undo(posted(Undoing).number, desk.reviewer)
    item = desk.item_of(undone.case_key, undone.definition)
    return {
        "message": f"{undone.id}: took back “{VERDICTS[undone.verdict].lower()}”.",
        "go": address(item, Filters.of(request.args), "pages.case"),
        "id": undone.id,
        "note": undone.note,
        "level": undone.level,
    }


@routes.post("/undo-correction")
def undo_correction() -> Answer:
    desk, filters = current_desk(), Filters.of(request.args)
    undone = desk.corrections.undo(posted(Undoing).number, desk.reviewer)
    found = [desk.reports.case_with(key) for key in undone.subject if key]
    cases = sorted(case for case in found if case is not None)
    if len(cases) < len(found):
        raise CaselarkError("it was taken back, but its case is not loaded")
    if undone.other_key:
        said = f"{undone.id} and {undone.other_id}: took back “{CHOICES[undone.said].lower()}”."
        return {"message": said, "go": pair_address((cases[0], cases[1]))}
    item = cases[0] * desk.width + desk.place_of(filters.definition or desk.task.definitions[0])
    said = f"{undone.id}: took back the last change to its products."
    return {"message": said, "go": address(item, filters, "products.case")}


@routes.post("/sample")
def draw() -> Answer:
    filters = Filters.of(request.args)
    current_desk().sample.draw(filters.definition)
    return {"go": address(None, Filters("sample", definition=filters.definition))}


@routes.post("/try")
def try_text() -> Answer:
    desk, said = current_desk(), posted(Narrative)
    sheet = trial.judged(desk, said.text, said.definition, said.language)
    return {"html": render_template("result.html", sheet=sheet), "language": sheet.rules.language}


@routes.post("/phrase/preview")
def preview_phrase() -> Answer:
    effect = phrases.preview(current_desk(), **_phrase())
    return {"html": render_template("effect.html", effect=effect)}


@routes.post("/phrase")
def save_phrase() -> Answer:
    desk = current_desk()
    phrases.save(desk, **_phrase())
    fresh = Queue(desk, Filters()).wants_fresh_sample
    more = "Draw a fresh random sample." if fresh else "Every report was judged again."
    return {"message": f"Phrase saved in {desk.folder}. {more}"}


def _phrase() -> dict[str, str]:
    desk, said = current_desk(), posted(Phrase)
    language = trial.known(desk, said.language or desk.task.rules.language)
    return said.model_dump() | {"language": language}
