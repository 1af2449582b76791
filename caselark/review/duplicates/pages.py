"""The list of pairs, a pair side by side, and the decision on it."""

from typing import Any, Literal

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from caselark.errors import CaselarkError
from caselark.review.corrections import Correction
from caselark.review.desk import Desk
from caselark.review.duplicates import comparison
from caselark.review.duplicates.patients import CHOICES, Pair
from caselark.review.duplicates.suggestions import PILES
from caselark.review.queue import Filters
from caselark.review.reports import joined
from caselark.review.requests import Answer, address, current_desk, paged, posted, table_file
from caselark.runs.identity import plain_id
from caselark.runs.tally import any_of_report

routes = Blueprint("duplicates", __name__, url_prefix="/duplicates")


class Choice(BaseModel):
    choice: Literal["merged", "apart"]
    seen: int


def pair_address(pair: Pair, item: int | None = None, filters: Filters | None = None) -> str:
    """With an item, the pair is read from that item's page, and leads back to it."""
    arguments: dict[str, Any] = filters.arguments() if filters and item is not None else {}
    return url_for("duplicates.pair", first=pair[0], second=pair[1], at=item, **arguments)


def _piles(desk: Desk) -> dict[str, list[Pair]]:
    """The pairs that can change a count come first."""
    flagged = (desk.ranking.flagged | desk.ranking.together) & ~desk.having("not_case")
    counts = any_of_report(flagged | desk.having("case"), desk.width).tolist()
    piles = desk.suggestions.piles(desk.patients)
    return {
        name: sorted(pairs, key=lambda pair: not (counts[pair[0]] or counts[pair[1]]))
        for name, pairs in piles.items()
    }


@routes.get("/")
def listing() -> str:
    piles, pile = _piles(current_desk()), request.args.get("pairs", "probable")
    if pile not in piles:
        raise CaselarkError("there is no such list of pairs")
    rows, page, pages = paged(len(piles[pile]), request.args.get("page", 1, int))
    return render_template(
        "duplicates.html",
        PILES=PILES,
        piles=piles,
        pile=pile,
        pairs=piles[pile][rows],
        page=page,
        pages=pages,
    )


@routes.get("/compare")
def compare() -> ResponseReturnValue:
    """Any two cases, by their ids."""
    reports = current_desk().reports
    cases = {reports.case_with(plain_id(typed)) for typed in request.args.getlist("id")}
    found = sorted(case for case in cases if case is not None)
    if len(found) != 2:
        raise CaselarkError("give the ids of two different cases of this input")
    return redirect(pair_address((found[0], found[1])))


@routes.get("/download")
def download() -> ResponseReturnValue:
    desk = current_desk()
    return table_file("duplicates", desk.suggestions.table(desk.patients))


def _pair(desk: Desk, first: int, second: int) -> Pair:
    if not first < second < len(desk.reports.keys):
        abort(404)
    if desk.reports.withdrawn[[first, second]].any():
        raise CaselarkError("the sender withdrew one of these cases, so it is in no count")
    return first, second


def _back() -> str | None:
    """The case that the reviewer came from, if they did."""
    item = request.args.get("at", -1, int)
    return address(item, Filters.of(request.args)) if item >= 0 else None


def _around(desk: Desk, pair: Pair) -> tuple[list[Pair], list[Pair]]:
    """The pairs of its pile before and after it."""
    pile = next((pairs for pairs in _piles(desk).values() if pair in pairs), [pair])
    return pile[: pile.index(pair)], pile[pile.index(pair) + 1 :]


@routes.get("/<int:first>/<int:second>")
def pair(first: int, second: int) -> str:
    desk = current_desk()
    shown = _pair(desk, first, second)
    reports = [joined(list(desk.reports.of_case(case).values())) for case in shown]
    subject, (before, after) = desk.patients.subject(shown), _around(desk, shown)
    return render_template(
        "pair.html",
        pair=shown,
        reports=reports,
        facts=comparison.facts(reports),
        stretches=comparison.stretches,
        standing=desk.corrections.standing(subject),
        seen=desk.corrections.latest(subject),
        back=_back(),
        previous=before and pair_address(before[-1]),
        following=after and pair_address(after[0]),
    )


@routes.post("/<int:first>/<int:second>")
def decide(first: int, second: int) -> Answer:
    desk, said = current_desk(), posted(Choice)
    chosen = _pair(desk, first, second)
    desk.patients.check(chosen, said.choice)
    before, after = _around(desk, chosen)
    ids = [desk.reports.id_of(case) for case in sorted(chosen, key=desk.reports.key)]
    entry = Correction(*desk.patients.subject(chosen), ids[0], ids[1], said.choice, desk.reviewer)
    number = desk.corrections.add(entry, said.seen)
    desk.catch_up()
    waiting = (each for each in [*after, *before] if not desk.patients.state(each))
    return {
        "correction": number,
        "message": f"{' and '.join(ids)} saved: {CHOICES[said.choice].lower()}.",
        "go": _back() or next(map(pair_address, waiting), url_for("duplicates.listing")),
    }
