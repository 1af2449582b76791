"""The columns of a workbook's line listing, with what its legend says of each."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from caselark.analysis.series.listing import Row
from caselark.render.analysis import series_text as text
from caselark.render.analysis.page import evidence


class Column(NamedTuple):
    heading: str
    width: int
    cell: Callable[[Row], object]
    meaning: str


def _listed(name: str) -> Callable[[Row], str]:
    return lambda row: str(row[name].replace("|", ", "))


def _yes(name: str) -> Callable[[Row], str]:
    return lambda row: {1: "Yes", 0: "No", None: ""}[row[name]]


def _date(name: str) -> Callable[[Row], object]:
    """Excel has no date before 1900, and none without a day."""
    return lambda row: (
        datetime.date.fromisoformat(cell)
        if len(cell := row[name]) == 10 and cell > "1900"
        else cell
    )


def _as_is(name: str) -> Callable[[Row], object]:
    return lambda row: row[name]


COLUMNS = (
    Column("Case", 11, _as_is("id"), "The id. A report and its follow-ups share one row."),
    Column("Age in years", 8, lambda row: row["age"] and round(row["age"], 2), "As reported."),
    Column("Sex", 8, lambda row: {"F": "Female", "M": "Male"}.get(row["sex"]), "As reported."),
    Column(
        "Product",
        18,
        _listed("product"),
        "Every suspect product, or the one that the narrative says the illness followed.",
    ),
    Column("Dose number", 10, _listed("dose_number"), "1 for the first of a course."),
    Column("Lot", 12, _listed("lot"), "As reported."),
    Column("Date of dose", 12, _date("dose_date"), "As reported."),
    Column("Date of onset", 12, _date("onset_date"), "As reported."),
    Column(
        "Days to onset",
        9,
        _as_is("onset_days"),
        "From the dose to the first sign; 0 is the same day. The narrative wins over the dates.",
    ),
    Column(
        "In risk window", 10, _yes("in_window"), "Whether the onset is in the definition's window."
    ),
    Column("Date received", 12, _date("received"), "Of the first report."),
    Column("Seriousness", 20, text.seriousness, "Serious if any of the case's reports is."),
    Column("Outcome", 12, lambda row: row["outcome"].capitalize(), "Death, or else the latest."),
    Column("Level", 8, _as_is("level"), f"{text.LEVELS} A reviewer's correction wins."),
    Column(
        "Decision",
        13,
        lambda row: text.DECISIONS[row["decision"]],
        "A reviewer's. One that is not a case is listed in grey, and is in no count.",
    ),
    Column(
        "Probably repeats",
        11,
        _as_is("duplicate_of"),
        "The case that is probably of the same patient. Both are counted, except under "
        "“Without probable duplicates”.",
    ),
    Column(
        "Evidence",
        36,
        lambda row: evidence(row["evidence"]),
        "The words and coded terms that the rules went by.",
    ),
    Column("Test results", 36, _as_is("lab"), "As reported."),
    Column("Narrative", 90, _as_is("narrative"), "As reported, with any follow-ups after it."),
)
