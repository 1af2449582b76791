"""Decisions as labelled reports for `train` and `evaluate`, and the whole log for an audit."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from caselark.arrays import Mask
from caselark.errors import CaselarkError
from caselark.review.desk import WAITING, Case, Desk
from caselark.review.ranking import count
from caselark.review.reports import Report

#: Names that the readers know by themselves, so that an export needs no column options.
_FACTS = {
    "age": "age",
    "sex": "sex",
    "days": "days_to_onset",
    "vaccinated": "vaccination_date",
    "received": "received",
}
_LOGGED = (
    *("number", "id", "definition", "verdict", "level", "note", "reviewer", "time", "undoes"),
    *("rules_level", "rules_version", "sampled"),
)


@dataclass(frozen=True)
class Stratum:
    """Cases that had the same chance of being read."""

    name: str
    population: int
    labelled: list[Case]
    waiting: int = 0  # of those that are all meant to be read

    @property
    def weight(self) -> float:
        """How many cases of the input each labelled one stands for."""
        return self.population / len(self.labelled)


def strata(desk: Desk, definition: str) -> list[Stratum]:
    """Unflagged cases that were picked, not drawn, say nothing of the rest: they weigh 1."""
    ranking, chosen = desk.ranking, desk.of_definition(definition)
    labelled = chosen & desk.having("case", "not_case")

    def cases(among: Mask) -> list[Case]:
        return [desk.case(item) for item in np.flatnonzero(labelled & among).tolist()]

    unflagged, unassessable = cases(ranking.unflagged), cases(ranking.unassessable)
    picked = [case for case in unflagged if not _was_drawn(case)]
    unread = count(chosen & ranking.unflagged) - len(picked)
    flagged = chosen & ranking.flagged
    waiting = count(flagged & desk.having(*WAITING))
    return [
        Stratum("flagged", count(flagged), cases(flagged), waiting),
        Stratum("random sample", unread, list(filter(_was_drawn, unflagged))),
        Stratum("picked", len(picked), picked),
        Stratum("not assessable", len(unassessable), unassessable),
    ]


def _was_drawn(case: Case) -> bool:
    """Its first verdict tells; a second look from another list changes nothing."""
    return bool(case.history.live[0].sampled)


def cautions(groups: list[Stratum]) -> Iterator[str]:
    """What the weights cannot make up for."""
    flagged, sample, *_ = groups
    if flagged.waiting:
        yield (
            f"Flagged cases still to decide: {flagged.waiting:,}. The queue starts with the"
            " strongest, so precision will look better than it is until they are read."
        )
    if sample.population and not sample.labelled:
        yield (
            f"Nothing stands for the unflagged cases ({sample.population:,}). Read a random"
            " sample of them before you train a model or trust a sensitivity."
        )


def labels(groups: list[Stratum]) -> pa.Table:
    """A row for each case that was decided one way or the other, in input order."""
    rows = {case.item: _row(case, stratum) for stratum in groups for case in stratum.labelled}
    if not rows:
        raise CaselarkError("none of these reports has been decided a case or not a case yet")
    return pa.Table.from_pylist([rows[item] for item in sorted(rows)])


def _row(case: Case, stratum: Stratum) -> dict[str, object]:
    """The verdict was on all of a case's reports, so their texts go together."""
    decision, reports = case.standing, list(case.reports.values())
    assert decision is not None
    known = [case.reports[case.lead], *reversed(reports)]
    return {
        "id": case.id,
        "label": int(decision.verdict == "case"),
        "weight": round(stratum.weight, 6),
        "text": _joined(reports, "text", "\n\n"),
        "lab": _joined(reports, "lab", "\n\n"),
        **{name: next((r[role] for r in known if r[role]), "") for role, name in _FACTS.items()},
        "coded_terms": _joined(reports, "coded", "|"),
        "serious": max(report["serious"] for report in reports),
        "definition": case.definition,
        "level": decision.final_level,
        "stratum": stratum.name,
        "note": decision.note,
        "reviewer": decision.reviewer,
        "time": decision.time,
        "rules_version": decision.rules_version,
    }


def _joined(reports: list[Report], role: str, between: str) -> str:
    return between.join(dict.fromkeys(report[role] for report in reports if report[role]))


def log(desk: Desk) -> pa.Table:
    """Every entry of the database: unsure, replaced and undone ones too."""
    entries = desk.decisions.since(0)
    if not entries:
        raise CaselarkError("nothing has been decided yet")
    columns = {name: [getattr(entry, name) for entry in entries] for name in _LOGGED}
    columns["level"] = ["none" if level == "" else level or "" for level in columns["level"]]
    columns["undoes"] = pa.array(columns["undoes"], pa.int64())
    return pa.table(columns)
