"""A case series as one page that is fit to print."""

from typing import BinaryIO

from caselark.analysis.series.counts import Count, Onset, breakdowns, by_month, level_labels
from caselark.analysis.series.result import Series
from caselark.render.analysis import series_text
from caselark.render.analysis.charts import Bars, Frame, monthly
from caselark.render.analysis.page import write_page


def write(file: BinaryIO, series: Series, source: str) -> None:
    onset, months = Onset(series), by_month(series)
    write_page(
        file,
        "series.html",
        series=series,
        source=source,
        text=series_text,
        onset=onset,
        tables=breakdowns(series),
        levels=level_labels(series.definition),
        days=_days(onset) if onset.timed else None,
        minutes=_minutes(onset.by_minute()) if onset.first_day else None,
        months=months
        and monthly(Frame(height=210), [count.label for count in months], _sizes(months)),
    )


def _sizes(counts: list[Count]) -> list[int]:
    return [len(count.cases) for count in counts]


def _days(onset: Onset) -> Bars:
    counts = onset.by_day()
    last, step = len(counts) - 1, 1 if len(counts) < 35 else 7
    room = 0 if last < 20 else 1 if step == 1 else 2  # for the last label
    labels = {at: str(at) for at in range(0, last - room, step)} | {last: f"{last}+"}
    names = [*(f"Day {count.label}" for count in counts[:-1]), f"Day {last} or later"]
    window = range(onset.window[0], min(onset.window[1] + 1, last)) if onset.window else range(0)
    return Bars(Frame(height=210), _sizes(counts), names, labels, window)


def _minutes(counts: list[Count]) -> Bars:
    names = [count.label for count in counts]
    return Bars(Frame(height=130), _sizes(counts), names, dict(enumerate(names)))
