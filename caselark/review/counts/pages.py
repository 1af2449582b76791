"""The series and the signals, their documents, and the way from each count to its cases."""

from dataclasses import fields, replace
from typing import Any
from urllib.parse import quote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from caselark.analysis.series.counts import Count
from caselark.analysis.wording import short_labels
from caselark.arrays import Index
from caselark.errors import CaselarkError
from caselark.render.analysis import series_page, series_workbook, signals_page
from caselark.review.counts.counting import COUNTED, LEVELS, STRATA, Asked, Counting
from caselark.review.duplicates.merged import speaking_for
from caselark.review.queue import Filters
from caselark.review.requests import address, attachment, current_desk, paged, table_file

routes = Blueprint("counts", __name__)
_DOCUMENTS = {".html": series_page, ".xlsx": series_workbook}


def _counting() -> Counting:
    counting: Counting = current_app.config["COUNTING"]
    return counting


def _asked(of_one: bool = False) -> Asked:
    """A series is `of_one` definition, which is the first unless another is named."""
    asked = Asked(
        **{f.name: request.args[f.name] for f in fields(Asked) if request.args.get(f.name)}
    )
    if asked.counted not in COUNTED or asked.level not in LEVELS or asked.stratify not in STRATA:
        raise CaselarkError("the counts have no such choice")
    definitions = current_desk().task.definitions
    return replace(asked, definition=asked.definition or definitions[0] * of_one)


def _leading(endpoint: str, asked: Asked, **more: Any) -> str:
    arguments = {name: value for name, value in vars(asked).items() if value != vars(Asked)[name]}
    return url_for(endpoint, **arguments | more)


def _render(template: str, asked: Asked, **values: Any) -> str:
    return render_template(
        template,
        asked=asked,
        waiting=len(_waiting(asked)),
        leading=lambda endpoint, **more: _leading(endpoint, asked, **more),
        definitions={name: name for name in current_desk().task.definitions},
        COUNTED=COUNTED,
        LEVELS=LEVELS,
        STRATA=STRATA,
        **values,
    )


def _waiting(asked: Asked) -> Index:
    """The flagged items that may yet be confirmed."""
    desk = current_desk()
    undecided = ~desk.having("case", "not_case") & desk.of_definition(asked.definition)
    return np.flatnonzero(undecided & desk.ranking.flagged)


@routes.get("/waiting")
def waiting_cases() -> ResponseReturnValue:
    return _listed(
        "Flagged, and undecided or unsure", _asked().definition, _waiting(_asked()).tolist()
    )


@routes.get("/series")
def series() -> str:
    asked = _asked(of_one=True)

    def opens(group: str, counts: list[Count], distinct: bool = False) -> list[str]:
        start = _leading("counts.series_cases", asked, group=group, distinct=distinct or None)
        sizes = ((count.label, count.distinct if distinct else count.cases) for count in counts)
        return [f"{start}&label={quote(label)}" if size else "" for label, size in sizes]

    values = series_page.values(_counting().series(asked))
    products = {name: name or "Any" for name in ("", *_counting().products(asked), asked.product)}
    return _render("counted_series.html", asked, opens=opens, products=products, **values)


@routes.get("/series/cases")
def series_cases() -> ResponseReturnValue:
    asked, group, label = _asked(of_one=True), request.args["group"], request.args["label"]
    found = _counting().series(asked)
    counts = series_page.values(found)["groups"].get(group, [])
    rows = [row for count in counts if count.label == label for row in count.cases]
    if distinct := "distinct" in request.args:
        rows = [row for row in rows if not row["duplicate_of"]]
    part = label if group == "key" else f"{group.lower()}: {label}"
    title = f"{found.title}, {part}{', without probable duplicates' * distinct}"
    return _opened(title, asked.definition, pa.array([row["id"] for row in rows], pa.string()))


def _opened(title: str, definition: str, ids: pa.StringArray) -> ResponseReturnValue:
    """The queue of the cases that have these ids."""
    desk = current_desk()
    cases = desk.reports.case_of[np.asarray(pc.index_in(ids, desk.reports.ids), np.intp)]
    items = (cases * desk.width + desk.place_of(definition)).tolist()
    speaking = speaking_for(desk, definition)
    return _listed(title, definition, [speaking.get(item, item) for item in items])


def _listed(title: str, definition: str, items: list[int]) -> ResponseReturnValue:
    among = current_desk().keep_list(title, items)
    return redirect(address(None, Filters("all", "", definition, decision="any", among=among)))


@routes.get("/series/download")
def series_file() -> ResponseReturnValue:
    asked, kind = _asked(of_one=True), request.args["as"]
    found, name = _counting().series(asked), f"{asked.definition}-series"
    if kind not in _DOCUMENTS:
        return table_file(name, found.table)
    source = current_app.config["TITLE"]
    return attachment(name + kind, lambda file: _DOCUMENTS[kind].write(file, found, source))


@routes.get("/signals")
def signals() -> str:
    """Every pair that has a case or, with a product and an event, that pair's course."""
    asked, event = _asked(), request.args.get("event")
    try:
        found = _counting().signals(asked)
    except CaselarkError as error:
        return _render("counted_signals.html", asked, refusal=str(error), event="")
    table = signals_page.reported(found)
    if asked.definition:
        table = table.filter(pc.field("event") == asked.definition)
    if event:
        table = found.table.filter(
            (pc.field("product") == asked.product) & (pc.field("event") == event)
        )
        if not len(table):
            abort(404)
    rows, page, pages = paged(len(table), request.args.get("page", 1, int))

    def of(endpoint: str, row: dict[str, Any]) -> str:
        return _leading(endpoint, asked, product=row["product"], event=row["event"])

    return _render(
        "counted_signals.html",
        asked,
        refusal="",
        event=event,
        page=page,
        pages=pages,
        leads=lambda row, _: of("counts.signals", row),
        opens=lambda row: row["cases"] and of("counts.signal_cases", row),
        **signals_page.values(found, table[rows]),
    )


@routes.get("/signals/cases")
def signal_cases() -> ResponseReturnValue:
    asked, event = _asked(), request.args["event"]
    found = _counting().signals(asked)
    if not found.has(asked.product, event):
        abort(404)
    title = f"{short_labels(found.ledger.definitions)[event]} after {asked.product}"
    return _opened(title, event, found.cases(asked.product, event)["id"].combine_chunks())


@routes.get("/signals/download")
def signals_file() -> ResponseReturnValue:
    found, source = _counting().signals(_asked()), current_app.config["TITLE"]
    if request.args["as"] != ".html":
        return table_file("signals", found.with_ids())
    return attachment("signals.html", lambda file: signals_page.write(file, found, source))
