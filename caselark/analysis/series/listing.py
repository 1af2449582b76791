"""One row for each case, from all its reports."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import pyarrow as pa

from caselark.analysis.values import products_of, suspects
from caselark.engine.judging.missing import NO_LEVEL
from caselark.engine.rules.definition import Definition
from caselark.formats import Batch
from caselark.formats.batch import SERIOUS_BECAUSE

Row = dict[str, Any]

_TEXT, _WHOLE = pa.string(), pa.int32()
SCHEMA = pa.schema(
    {
        "id": _TEXT,
        "counted": pa.int8(),
        "duplicate_of": _TEXT,
        "level": _WHOLE,
        "level_name": _TEXT,
        "decision": _TEXT,
        "age": pa.float64(),
        "sex": _TEXT,
        "state": _TEXT,
        "product": _TEXT,
        "dose_number": _TEXT,
        "lot": _TEXT,
        "exposure": _TEXT,
        "dose_date": _TEXT,
        "onset_date": _TEXT,
        "onset_days": _WHOLE,
        "onset_minutes": _WHOLE,
        "in_window": _WHOLE,
        "received": _TEXT,
        "serious": _WHOLE,
        "serious_because": _TEXT,
        "outcome": _TEXT,
        "evidence": _TEXT,
        "narrative": _TEXT,
        "lab": _TEXT,
    }
)


def reports_of(batch: Batch, column: str | None) -> list[Row]:
    """Each report's cells by role, with its `suspects`."""
    roles = [role for role in batch.roles if role != "products"]
    cells = (batch.table.column(batch.roles[role]).to_pylist() for role in roles)
    reports: list[Row] = [
        dict(zip(roles, row, strict=True), suspects=[]) for row in zip(*cells, strict=True)
    ]
    given = suspects(batch).to_pylist()
    if column is not None:
        at, names = products_of(batch, column)
        given = [
            {"report": r, "product": n.strip()} for r, n in zip(at, names.to_pylist(), strict=True)
        ]
    for product in given:
        reports[product["report"]]["suspects"].append(product)
    return reports


def case_row(reports: Sequence[Row], products: Sequence[str], definition: Definition) -> Row:
    """The report with the best `verdict` leads. The gravest outcome wins, or else the latest."""
    reports = sorted(reports, key=lambda r: (int(r.get("order") or 1), r.get("received") or "~"))
    lead = min(
        (r for r in reports if r["verdict"]),
        key=lambda r: _standing(r["verdict"]),
    )
    verdict, rank = lead["verdict"], lead["verdict"]["rank"]
    known = [lead, *reversed(reports)]
    timed = next((v for r in known if (v := r["verdict"]) and v["onset_days"] is not None), verdict)
    given = [product for report in known for product in report["suspects"]]
    if verdict["other_product"] or not given:
        given = [{"product": name} for name in verdict["exposure_product"].split("|")]
    chosen = [p for p in given if not products or _names(p) & {*products}]
    vaccinated = () if verdict["other_product"] else _said(known, "vaccinated")
    dosed = chain(_said(chosen, "started"), vaccinated)
    outcomes = [*_said(reversed(reports), "outcome")]
    because = "|".join(_said(reports, "serious_because")).split("|")
    age, serious = next(_said(known, "age"), None), max(_said(reports, "serious"), default=None)
    names = (definition.level_name(key) for key in definition.levels if key[0] == str(rank))
    return {
        "id": reports[0]["id"],
        "counted": int(verdict["counts"]),
        "duplicate_of": "",
        "level": None if rank == NO_LEVEL else rank,
        "level_name": verdict["level_name"] if verdict["level"] == rank else next(names, ""),
        "decision": verdict["decision"],
        "age": age and float(age),
        "sex": next(_said(known, "sex"), ""),
        "state": next(_said(known, "state"), ""),
        "product": "|".join(_said([*chosen, *given], "product")),
        "dose_number": "|".join(sorted(_said(chosen, "dose_number"))),
        "lot": "|".join(_said(chosen, "lot")),
        "exposure": verdict["exposure"],
        "dose_date": next(dosed, ""),
        "onset_date": next(_said(known, "onset"), ""),
        **{name: timed[name] for name in ("onset_days", "onset_minutes", "in_window")},
        "received": min(_said(reports, "received"), default=""),
        "serious": serious and int(serious),
        "serious_because": "|".join(name for name in SERIOUS_BECAUSE if name in because),
        "outcome": "died" if "died" in outcomes else next(iter(outcomes), ""),
        "evidence": verdict["evidence"],
        "narrative": "\n\n".join(_said(reports, "text")),
        "lab": "\n\n".join(_said(reports, "lab")),
    }


def _names(product: Row) -> set[str]:
    return {" ".join(product.get(field, "").split()) for field in ("product", "name")}


def _standing(verdict: Row) -> tuple[bool, bool, bool, int, float]:
    """Merged cases may have been decided differently."""
    unconfirmed, other = verdict["decision"] != "case", bool(verdict["other_product"])
    return not verdict["counts"], other, unconfirmed, verdict["rank"], -verdict["score"]


def _said(rows: Iterable[Row], name: str) -> Iterator[str]:
    """The cells that are not blank, once each."""
    return filter(None, {row.get(name, ""): None for row in rows})
