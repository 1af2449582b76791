"""A case series as one page that is fit to print."""

from typing import Any, BinaryIO

from caselark.analysis.series.counts import Count, Onset, breakdowns, by_month, level_labels
from caselark.analysis.series.result import Series
from caselark.render.analysis import series_text
from caselark.render.analysis.charts import Bars, Frame, monthly
from caselark.render.analysis.page import write_page


def write(file: BinaryIO, series: Series, source: str) -> None:
    write_page(file, "series.html", source=source, opens=lambda *_: (), **values(series))


def values(series: Series) -> dict[str, Any]:
    """For `series_counts.html`. `groups` has every count that it shows."""
    onset, months, tables = Onset(series), by_month(series), breakdowns(series)
    days, minutes = onset.by_day(), onset.by_minute()
    drawn = {"key": series_text.key_counts(series), "day": days, "minute": minutes, "month": months}
    return {
        "series": series,
        "text": series_text,
        "onset": onset,
        "tables": tables,
        "groups": drawn | tables,
        "levels": level_labels(series.definition),
        "days": _days(onset, days) if onset.timed else None,
        "minutes": _minutes(minutes) if onset.first_day else None,
        "months": months
        and monthly(Frame(height=210), [count.label for count in months], _sizes(months)),
    }


def _sizes(counts: list[Count]) -> list[int]:
    return [len(count.cases) for count in counts]


def _days(onset: Onset, counts: list[Count]) -> Bars:
    last, step = len(counts) - 1, 1 if len(counts) < 35 else 7
    room = 0 if last < 20 else 1 if step == 1 else 2  # for the last label
    labels = {at: str(at) for at in range(0, last - room, step)} | {last: f"{last}+"}
    names = [*(f"Day {count.label}" for count in counts[:-1]), f"Day {last} or later"]
    window = range(onset.window[0], min(onset.window[1] + 1, last)) if onset.window else range(0)
    return Bars(Frame(height=210), _sizes(counts), names, labels, window)


def _minutes(counts: list[Count]) -> Bars:
    names = [count.label for count in counts]
    return Bars(Frame(height=130), _sizes(counts), names, dict(enumerate(names)))
