"""What a series' page and workbook both say."""

from caselark.analysis.series.counts import BECAUSE, Count, Onset, quartiles
from caselark.analysis.series.listing import Row
from caselark.analysis.series.result import Series
from caselark.analysis.wording import counted
from caselark.render.analysis.page import month

DECISIONS = {"case": "Confirmed", "not_case": "Not a case", "unsure": "Unsure", "": "Not reviewed"}
LEVELS = (
    "Level 1 is the most certain, by what the narrative supports. Level 4 is reported with too "
    "little evidence. A case with no level was flagged for review and meets none."
)
PRIVACY = "This file holds narratives. Keep it as you keep the reports."


def period(series: Series) -> str:
    """Such as "received from December 1998 to December 1999"."""
    days = sorted(filter(None, (row["received"] for row in series.cases)))
    first, last = (month(days[at]) if days else "" for at in (0, -1))
    return first and (
        f"received in {first}" if first == last else f"received from {first} to {last}"
    )


def source(series: Series) -> str:
    file = series.definition.file
    return "; ".join(filter(None, [file.label or series.definition.name, file.source]))


def key_figures(series: Series, onset: Onset) -> list[tuple[str, str]]:
    """Each with the words that go under it."""
    counts = key_counts(series)
    figures = [(f"{len(count.cases):,}", count.label) for count in counts]
    if ends := quartiles(onset.timed):
        median = f"{ends[1]:g} day{'s' * (ends[1] != 1)}" if ends[1] else "Same day"
        figures.append((median, "median time to onset"))
    return figures


def key_counts(series: Series) -> list[Count]:
    cases, selection = series.cases, series.selection
    counts = [Count("case" if len(cases) == 1 else "cases", cases)]

    def add(label: str, column: str, *values: object) -> None:
        counts.append(Count(label, [row for row in cases if row[column] in values]))

    if len(series.distinct) < len(cases):
        counts.append(Count("without probable duplicates", series.distinct))
    if selection.decisions is not None and not selection.confirmed_only:
        add("confirmed on review", "decision", "case")
    if any(key[0] in "123" for key in series.definition.levels):
        add("at level 1 to 3", "level", 1, 2, 3)
    if any(row["serious"] is not None for row in cases):
        add("serious", "serious", 1)
    if any(row["outcome"] for row in cases):
        add("died", "outcome", "died")
    return counts


def onset_sentences(series: Series, onset: Onset) -> list[str]:
    if not onset.timed:
        return ["No case gives a time to onset."]
    known = f"Known for {len(onset.timed):,} of {counted(len(series.cases), 'case')}"
    said = [f"{known}: {_spread(onset.timed, 'onset_days', 'day')}."]
    if len(series.distinct) < len(series.cases) and quartiles(series.distinct) not in (
        [],
        quartiles(onset.timed),
    ):
        said.append(
            f"Without probable duplicates: {_spread(series.distinct, 'onset_days', 'day')}."
        )
    if onset.window:
        said.append(
            f"Of these, {onset.inside:,} ({onset.inside / len(onset.timed):.0%}) began in the risk "
            f"window of {series.definition.file.window}."
        )
    if onset.first_day:
        said.append(
            f"A time within the first day is known for {len(onset.first_day):,}: "
            f"{_spread(onset.first_day, 'onset_minutes', 'minute')}."
        )
    return said


def _spread(cases: list[Row], name: str, unit: str) -> str:
    low, median, high = quartiles(cases, name)
    return f"median {median:g} {unit}{'s' * (median != 1)}, quartiles {low:g} and {high:g}"


def seriousness(row: Row) -> str:
    """Such as "Serious: death, hospital stay"."""
    reasons = [BECAUSE[name].lower() for name in row["serious_because"].split("|") if name]
    word = {1: "Serious", 0: "Not serious", None: ""}[row["serious"]]
    return f"{word}: {', '.join(reasons)}" if reasons else word


def age(years: float | None) -> str:
    """VAERS gives a baby's age in tenths of a year, so months would claim too much."""
    return "" if years is None else f"{round(years, 1):g} year{'s' * (round(years, 1) != 1)}"
