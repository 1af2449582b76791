"""The pages that a reviewer reads. None of them changes anything."""

import numpy as np
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from caselark.render.html.sheet import Sheet
from caselark.review import export, sample
from caselark.review.case import Case
from caselark.review.desk import Desk
from caselark.review.products.export import checked_cases
from caselark.review.reports import Report, content, joined
from caselark.review.requests import (
    PAGE_SIZE,
    case_at,
    current_desk,
    current_queue,
    paged,
    table_file,
)

routes = Blueprint("pages", __name__)


@routes.get("/")
def queue() -> str:
    desk, shown = current_desk(), current_queue()
    page, place = request.args.get("page", 1, int), None
    # The reviewer comes back from this item, which may have left the queue meanwhile.
    if 0 <= (item := request.args.get("at", -1, int)) < desk.size and len(shown.items):
        row = min(len(shown.around(item)[0]), len(shown.items) - 1)
        page, place = row // PAGE_SIZE + 1, int(shown.items[row])
    rows, page, pages = paged(len(shown.items), page)
    cases = [desk.case(item) for item in shown.items[rows].tolist()]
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
    story = desk.checks.story(shown.item // desk.width)
    sheets = {
        number: Sheet(explanation, desk.task.rules, report, number, title, new, story)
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
    labelled = np.unique(desk.definition[desk.having("case", "not_case")]).tolist()
    names = (desk.task.definitions[place] for place in labelled)
    strata = {name: export.strata(desk, name) for name in names}
    return render_template(
        "export.html", strata=strata, cautions=export.cautions, checked=len(checked_cases(desk))
    )


@routes.get("/download")
def download() -> ResponseReturnValue:
    """The labels of a definition, or with none the whole log."""
    desk, definition = current_desk(), request.args.get("definition")
    if definition:
        return table_file(f"{definition}-labels", export.labels(desk, definition))
    return table_file("decisions", export.log(desk))


@routes.get("/download/corrections")
def download_corrections() -> ResponseReturnValue:
    return table_file("corrections", export.corrections(current_desk()))
