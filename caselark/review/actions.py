"""What the page's scripts post. Each takes a JSON object and answers with one."""

from typing import Any, Literal, TypeVar

from flask import Blueprint, render_template, request
from pydantic import BaseModel, Field, ValidationError

from caselark.errors import CaselarkError
from caselark.review import phrases, trial
from caselark.review.decisions import VERDICTS, Decision
from caselark.review.pages import address, case_at, current_desk, current_queue
from caselark.review.queue import Filters, Queue

Answer = dict[str, Any]
Form = TypeVar("Form", bound=BaseModel)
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


def _posted(form: type[Form]) -> Form:
    try:
        return form.model_validate_json(request.get_data())
    except ValidationError as error:
        # Pydantic's own message would quote the input.
        fault = error.errors()[0]
        raise CaselarkError(": ".join([*map(str, fault["loc"]), fault["msg"]])) from None


@routes.post("/case/<int:item>")
def decide(item: int) -> Answer:
    desk, case, posted = current_desk(), case_at(item), _posted(Verdict)
    filters = Filters.of(request.args)
    if posted.level not in (None, "", *desk.levels(case.definition)):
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
        **posted.model_dump(exclude={"seen", "stay"}),
    )
    number = desk.decisions.add(decision, posted.seen)
    desk.catch_up()
    return {
        "number": number,
        "message": f"{case.id} saved: {VERDICTS[posted.verdict].lower()}.",
        "go": address(item if posted.stay else current_queue().following(item), filters),
    }


@routes.post("/undo")
def undo() -> Answer:
    desk = current_desk()
    undone = desk.decisions.undo(_posted(Undoing).number, desk.reviewer)
    return {
        "message": f"{undone.id}: took back “{VERDICTS[undone.verdict].lower()}”.",
        "go": address(desk.item_of(undone.case_key, undone.definition), Filters.of(request.args)),
        "id": undone.id,
        "note": undone.note,
        "level": undone.level,
    }


@routes.post("/sample")
def draw() -> Answer:
    filters = Filters.of(request.args)
    current_desk().sample.draw(filters.definition)
    return {"go": address(None, Filters("sample", definition=filters.definition))}


@routes.post("/try")
def try_text() -> Answer:
    desk, posted = current_desk(), _posted(Narrative)
    sheet = trial.judged(desk, posted.text, posted.definition, posted.language)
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
    desk, posted = current_desk(), _posted(Phrase)
    language = trial.known(desk, posted.language or desk.task.rules.language)
    return posted.model_dump() | {"language": language}
