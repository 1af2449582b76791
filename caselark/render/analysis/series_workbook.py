"""A case series as a workbook: a summary with charts, the counts, the listing and a legend."""

from collections.abc import Callable, Sequence
from typing import Any, BinaryIO

from caselark import __version__
from caselark.analysis.series.counts import Count, Onset, breakdowns, by_month
from caselark.analysis.series.result import Series
from caselark.formats import limits
from caselark.render.analysis import series_text as text
from caselark.render.analysis.charts import grid_step
from caselark.render.analysis.page import month
from caselark.render.analysis.series_columns import COLUMNS, Column
from caselark.render.analysis.sheets import BLUE, GREY, HEADING, PALE, RULED, Sheet, workbook

_DAYS, _MINUTES, _MONTHS = "Days to onset", "Onset within the first day", "Month of first receipt"
_CELL = limits.SHEET_CELL_CHARACTERS // 2  # Excel counts some characters twice
_CHART_ROWS = 14


def write(file: BinaryIO, series: Series, source: str) -> None:
    onset = Onset(series)
    tables = breakdowns(series)
    if onset.timed:
        *days, later = onset.by_day()
        tables[_DAYS] = [*days, Count(f"{len(days)}+", later.cases)]
    if onset.first_day:
        tables[_MINUTES] = onset.by_minute()
    if months := by_month(series):
        tables[_MONTHS] = [Count(month(each.label, short=True), each.cases) for each in months]
    with workbook(file, series.title) as new:
        summary = new("Summary", [13] * 7)
        places = _counts(new("Counts", [32, 10, 10, 32]), series, tables)
        _summary(summary, series, onset, tables, places)
        made = f"Made by caselark {__version__}{f' from {source}' * bool(source)}"
        summary.paragraph(
            f"{made}. {text.PRIVACY}",
            9,
            font_color=GREY,
        )
        columns = _listing(new, series)
        legend = new("Legend", [20, 80])
        legend.line("Heading", "Meaning", **HEADING)
        for column in columns:
            legend.line(column.heading, column.meaning, **RULED)
        legend.line("A blank cell", "The reports do not say.", **RULED)
        legend.line(
            "Counts",
            "A case can have several products, and be serious for several reasons.",
            **RULED,
        )
        legend.line("Definition", text.source(series), **RULED)


def _counts(sheet: Sheet, series: Series, tables: dict[str, list[Count]]) -> dict[str, range]:
    """Gives the rows of each table."""
    places = {}
    for title, counts in {"All": [Count("Cases", series.cases)], **tables}.items():
        for at, heading in enumerate(("Cases", "Share", "Without probable duplicates"), 1):
            sheet.put(at, heading, **HEADING, align="right")
        sheet.line(title, **HEADING)
        places[title] = range(sheet.row, sheet.row + len(counts))
        for count in counts:
            sheet.put(1, len(count.cases), **RULED, num_format="#,##0")
            sheet.put(2, len(count.cases) / max(len(series.cases), 1), **RULED, num_format="0.0%")
            sheet.put(3, count.distinct, **RULED, num_format="#,##0")
            sheet.line(count.label, **RULED)
        sheet.row += 1
    sheet.cells.ignore_errors({"number_stored_as_text": "A:A", "two_digit_text_year": "A:A"})
    return places


def _summary(
    sheet: Sheet,
    series: Series,
    onset: Onset,
    tables: dict[str, list[Count]],
    places: dict[str, range],
) -> None:
    sheet.paragraph(series.title, 18, bold=True)
    sheet.paragraph(", ".join(filter(None, ["Case series", text.period(series)])), font_color=GREY)
    values, words = zip(*text.key_figures(series, onset), strict=True)
    tile: dict[str, Any] = {"bg_color": PALE, "align": "center", "right": 5, "right_color": "white"}
    sheet.line(
        *values, height=32, **tile, bold=True, font_size=14, font_color=BLUE, valign="bottom"
    )
    sheet.line(*words, height=42, **tile, font_size=10)
    sheet.row += 1
    sheet.paragraph(" ".join(series.notes()))
    if series.cases:
        sheet.paragraph("Time to onset", 13, bold=True)
        sheet.paragraph(" ".join(text.onset_sentences(series, onset)))
    for title in filter(places.__contains__, (_DAYS, _MINUTES, _MONTHS)):
        rows, look = places[title], {}
        if title == _DAYS and onset.window:
            inside = range(onset.window[0], min(onset.window[1] + 1, len(rows) - 1))
            look = {
                "points": [
                    None if at in inside else {"fill": {"color": "#A9B3BF"}}
                    for at in range(len(rows))
                ]
            }
        _chart(
            sheet,
            f"Cases by {title.lower()}{', with the risk window in blue' * bool(look)}",
            rows,
            grid_step(max(len(count.cases) for count in tables[title])),
            look,
        )
    sheet.cells.ignore_errors({"number_stored_as_text": "A:G"})
    sheet.cells.fit_to_pages(1, 1)


def _chart(sheet: Sheet, title: str, rows: range, step: int, look: dict[str, Any]) -> None:
    chart = sheet.book.add_chart({"type": "column"})
    labels, values = (["Counts", rows[0], column, rows[-1], column] for column in (0, 1))
    chart.add_series(
        {"categories": labels, "values": values, "fill": {"color": BLUE}, "gap": 30, **look}
    )
    chart.set_title({"name": title, "name_font": {"size": 11}})
    chart.set_legend({"none": True})
    font = {"size": 9, "color": GREY}
    grid = {"visible": True, "line": {"color": "#DDE2E8"}}
    chart.set_x_axis({"num_font": font})
    chart.set_y_axis(
        {
            "num_font": font,
            "major_gridlines": grid,
            "line": {"none": True},
            "min": 0,
            "major_unit": step,
        }
    )
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size({"width": 655, "height": _CHART_ROWS * 20 - 5})
    sheet.cells.insert_chart(sheet.row, 0, chart, {"description": title})
    sheet.row += _CHART_ROWS


def _listing(new: Callable[[str, Sequence[float]], Sheet], series: Series) -> list[Column]:
    """A text that is too long for a cell goes on in further columns."""
    columns, cells = [], []
    for column in COLUMNS:
        values = list(map(column.cell, series.rows))
        longest = max((len(value) for value in values if isinstance(value, str)), default=0)
        for start in range(0, max(longest, 1), _CELL):
            columns.append(column._replace(heading=column.heading + ", continued" * bool(start)))
            cells.append([v[start : start + _CELL] if isinstance(v, str) else v for v in values])
    sheet = new("Line listing", [column.width for column in columns])
    sheet.line(*(column.heading for column in columns), height=34, **HEADING)
    for row, *values in zip(series.rows, *cells, strict=True):
        sheet.line(*values, **RULED, align="left", font_color="black" if row["counted"] else GREY)
    sheet.cells.freeze_panes(1, 1)
    sheet.cells.autofilter(0, 0, len(series.rows), len(columns) - 1)
    sheet.cells.ignore_errors({"number_stored_as_text": "A:Z"})
    sheet.cells.set_landscape()
    sheet.cells.fit_to_pages(2, 0)
    sheet.cells.repeat_rows(0)
    sheet.cells.repeat_columns(0)
    return columns
