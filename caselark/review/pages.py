"""The pages that a reviewer reads. None of them changes anything."""

from io import BytesIO
from typing import Any

from flask import Blueprint, abort, current_app, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from caselark.errors import CaselarkError
from caselark.formats.writers.output import FORMATS
from caselark.render.html.sheet import Sheet
from caselark.review import export, sample
from caselark.review.desk import Case, Desk
from caselark.review.queue import Filters, Queue
from caselark.review.reports import Report, content, joined

PAGE_SIZE = 50
DOWNLOADS = (".csv", ".xlsx", ".parquet", ".jsonl")

routes = Blueprint("pages", __name__)


def current_desk() -> Desk:
    desk: Desk = current_app.config["DESK"]
    return desk


def current_queue() -> Queue:
    return Queue(current_desk(), Filters.of(request.args))


def case_at(item: int) -> Case:
    desk = current_desk()
    return desk.case(item) if item < desk.size else abort(404)


@routes.app_template_global()
def address(item: int | None, filters: Filters) -> str:
    """Of an item within a queue, or with no item of the queue itself."""
    arguments: dict[str, Any] = filters.arguments()
    if item is None:
        return url_for("pages.queue", **arguments)
    return url_for("pages.case", item=item, **arguments)


@routes.get("/")
def queue() -> str:
    desk, shown = current_desk(), current_queue()
    pages = max(1, -(-len(shown.items) // PAGE_SIZE))
    page, place = request.args.get("page", 1, int), None
    # The reviewer comes back from this item, which may have left the queue meanwhile.
    if 0 <= (item := request.args.get("at", -1, int)) < desk.size and len(shown.items):
        row = min(len(shown.around(item)[0]), len(shown.items) - 1)
        page, place = row // PAGE_SIZE + 1, int(shown.items[row])
    page = min(max(page, 1), pages)
    cases = [desk.case(item) for item in shown.items[(page - 1) * PAGE_SIZE :][:PAGE_SIZE].tolist()]
    return render_template(
        "queue.html",
        queue=shown,
        filters=shown.filters,
        cases=cases,
        excerpts=desk.excerpts(shown.filters.q, cases),
        page=page,
        pages=pages,
        place=place,
        SAMPLE_STEP=sample.STEP,
    )


@routes.get("/case/<int:item>")
def case(item: int) -> str:
    desk, within, shown = current_desk(), current_queue(), case_at(item)
    before, after = within.around(item)
    sheets, lead = _sheets(desk, shown)
    return render_template(
        "case.html",
        case=shown,
        queue=within,
        filters=within.filters,
        sheets=sheets,
        lead=lead,
        previous=int(before[-1]) if len(before) else None,
        following=int(after[0]) if len(after) else None,
    )


def _sheets(desk: Desk, shown: Case) -> tuple[list[Sheet], Sheet]:
    """A sheet for each report of a case, and the one that speaks for it."""
    titled = _titled(desk, shown)
    reports = [report for _, report in titled.values()]
    explained = desk.explain(reports, shown.definition)
    new = shown.changes.new if shown.changes else frozenset()
    sheets = {
        number: Sheet(explanation, desk.task.rules, report, number, title, new)
        for (number, (title, report)), explanation in zip(titled.items(), explained, strict=True)
    }
    return list(sheets.values()), sheets[shown.lead]


def _titled(desk: Desk, shown: Case) -> dict[int, tuple[str, Report]]:
    # WONDER repeats a report for each of its symptoms. Of such copies, the strongest is shown.
    copies: dict[object, int] = {}
    for number, report in shown.reports.items():
        if content(report) not in copies or number == shown.lead:
            copies[content(report)] = number
    if desk.ranking.together[shown.item]:
        title = f"{len(copies)} reports, read as one"
        return {shown.lead: (title, joined(list(shown.reports.values())))}
    titled = {}
    for place, number in enumerate(copies.values(), 1):
        report = shown.reports[number]
        order, plain = content(report)[0], f"Report {place}" if len(copies) > 1 else ""
        titled[number] = f"Follow-up {order - 1}" if order > 1 else plain, report
    return titled


@routes.get("/try")
def trial() -> str:
    return render_template("try.html")


@routes.get("/export")
def exports() -> str:
    desk = current_desk()
    strata = {name: export.strata(desk, name) for name in desk.task.definitions}
    return render_template(
        "export.html", strata=strata, cautions=export.cautions, DOWNLOADS=DOWNLOADS
    )


@routes.get("/download")
def download() -> ResponseReturnValue:
    """The labels of a definition, or with none the whole log."""
    desk, definition, kind = current_desk(), request.args.get("definition"), request.args["as"]
    if kind not in DOWNLOADS:
        raise CaselarkError(f"choose one of the formats {', '.join(DOWNLOADS)}")
    table = export.labels(desk, export.strata(desk, definition)) if definition else export.log(desk)
    file = BytesIO()
    with FORMATS[kind](file, table.schema) as write:
        for rows in table.to_batches():
            write(rows)
    name = f"{definition}-labels" if definition else "decisions"
    return send_file(BytesIO(file.getvalue()), as_attachment=True, download_name=name + kind)
