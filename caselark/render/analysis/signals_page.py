"""Signals as one page: a ranked forest plot, and each signal's course and cases."""

from dataclasses import dataclass
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.signals.result import Signals
from caselark.analysis.wording import short_labels
from caselark.render.analysis.charts import Frame, LogScale, month_labels, monthly
from caselark.render.analysis.page import write_page

MOST_SIGNALS = 200
MOST_CASES = 200  # of one signal that get a row; the rest are named
_FEWEST_ROWS = 15  # of the plot, so that signals are seen beside pairs that are none


@dataclass(frozen=True)
class Measure:
    """What the rule goes by. Each is drawn as a ratio, so the IC as 2 to its power."""

    name: str
    columns: tuple[str, str, str]
    interval: str
    meaning: str

    def ratio(self, value: float | None) -> float | None:
        return 2**value if self.name == "IC" and value is not None else value

    def ratios(self, row: dict[str, Any]) -> list[float | None]:
        return [self.ratio(row[name]) for name in self.columns]


_MEASURES = {
    "ic": Measure("IC", ("ic", "ic_low", "ic_high"), "95%", "Times as often as expected"),
    "prr": Measure("PRR", ("prr", "prr_low", "prr_high"), "95%", "Proportional reporting ratio"),
    "ror": Measure("ROR", ("ror", "ror_low", "ror_high"), "95%", "Reporting odds ratio"),
    "ebgm": Measure("EBGM", ("ebgm", "eb05", "eb95"), "90%", "Times as often as expected"),
}


def write(file: BinaryIO, signals: Signals, source: str) -> None:
    count = pc.sum(signals.table["signal"]).as_py()
    write_page(
        file,
        "signals.html",
        source=source,
        leads=lambda row, place: row["signal"] and f"#signal-{place}",
        opens=lambda _: None,
        most_cases=MOST_CASES,
        **values(signals, reported(signals)[: min(max(count + 5, _FEWEST_ROWS), MOST_SIGNALS)]),
    )


def reported(signals: Signals) -> pa.Table:
    return signals.table.filter(pc.greater(signals.table["cases"], 0))


def values(signals: Signals, shown: pa.Table) -> dict[str, Any]:
    """For `signal_parts.html`, with some rows of the table."""
    rows, measure = shown.to_pylist(), _MEASURES[signals.question.rule]
    labels = short_labels(signals.ledger.definitions)
    for row in rows:
        row["label"] = labels.get(row["event"]) or row["event"]
        row["name"] = signals.ledger.names.of(row["product"])
    return {
        "signals": signals,
        "count": pc.sum(signals.table["signal"]).as_py(),
        "rows": rows,
        "measure": measure,
        "scale": LogScale(ratio for row in rows for ratio in measure.ratios(row)),
        "bound": measure.ratio(signals.rule["over"]),
        "course": lambda row: _course(signals, measure, row) if signals.span else None,
    }


def _course(signals: Signals, measure: Measure, row: dict[str, Any]) -> dict[str, Any]:
    points = signals.course(row["product"], row["event"]).to_pylist()
    months, frame = [point["month"] for point in points], Frame(400, 170)
    ratios = list(map(measure.ratios, points))
    scale = LogScale([2, *(ratio for each in ratios for ratio in each)])
    places = [
        (frame.x((at + 0.5) / len(points)), *(frame.y(scale(ratio or 0)) for ratio in each))
        for at, each in enumerate(ratios)
        if None not in each
    ]
    held = [point["signal"] for point in points]
    since = len(held) - [*reversed(held), 0].index(0)
    added = np.diff([point["cases"] for point in points], prepend=0).tolist()
    return {
        "frame": frame,
        "scale": scale,
        "places": places,
        "length": len(points),
        "labels": month_labels(months, 5),
        "since": since,
        "first": points[held.index(1)] if any(held) else None,
        "unbroken": points[since] if points[since:] else None,
        "bars": monthly(Frame(280, 170), months, added),
    }
