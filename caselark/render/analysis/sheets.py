"""Sheets that are written a row at a time, in one look. Text is always text, never a formula."""

import datetime
import io
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, BinaryIO

import xlsxwriter

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.writers.excel import inert

BLUE, PALE, GREY = "#1F5D8F", "#E7F0F8", "#5A6675"
HEADING: dict[str, Any] = {
    "bold": True,
    "font_color": "white",
    "bg_color": BLUE,
    "valign": "vcenter",
}
RULED: dict[str, Any] = {"bottom": 1, "bottom_color": "#DDE2E8"}
_A4 = 9
_TALLEST = 409  # points


class Sheet:
    def __init__(
        self, book: Any, name: str, widths: Sequence[float], style: Callable[..., Any]
    ) -> None:
        self.book, self.name, self.widths, self._style = book, name, widths, style
        self.cells = book.add_worksheet(name)
        self.row = 0  # the next to be written
        for column, width in enumerate(widths):
            self.cells.set_column(column, column, width)
        self.cells.hide_gridlines(2)
        self.cells.set_paper(_A4)
        self.cells.fit_to_pages(1, 0)
        self.cells.set_footer("&L&A&RPage &P of &N")

    def put(self, column: int, value: object, **look: Any) -> None:
        if self.row >= limits.SHEET_ROWS:
            raise CaselarkError("the series has more cases than a sheet has rows; write .csv")
        if isinstance(value, datetime.date):
            self.cells.write_datetime(
                self.row, column, value, self._style(**look, num_format="d mmm yyyy")
            )
        elif isinstance(value, str) and value:
            self.cells.write_string(self.row, column, inert(value), self._style(**look))
        elif isinstance(value, int | float):
            self.cells.write_number(self.row, column, value, self._style(**look))
        else:
            self.cells.write_blank(self.row, column, None, self._style(**look))

    def line(self, *values: object, height: float = 0, **look: Any) -> None:
        """A row that is tall enough for its texts, which not every spreadsheet sees to."""
        for column, value in enumerate(values):
            self.put(column, value, **look)
        lines = max(map(_lines, values, self.widths))
        self.cells.set_row(self.row, min(height or lines * 14.5 + 3, _TALLEST))
        self.row += 1

    def paragraph(self, text: str, font_size: int = 11, **look: Any) -> None:
        """Across the whole sheet."""
        lines = _lines(text, sum(self.widths) * 11 / font_size)
        self.cells.merge_range(self.row, 0, self.row, len(self.widths) - 1, "", self._style())
        self.line(text, height=lines * font_size * 1.3 + 6, font_size=font_size, **look)


def _lines(value: object, width: float) -> int:
    if not isinstance(value, str) or len(value) < width - 1:
        return 1
    return sum(math.ceil(len(line) * 1.1 / width) or 1 for line in value.split("\n"))


@contextmanager
def workbook(file: BinaryIO, title: str) -> Iterator[Callable[[str, Sequence[float]], Sheet]]:
    """A function that adds a sheet. All is held in memory, so no draft has a narrative."""
    packed = io.BytesIO()
    book = xlsxwriter.Workbook(packed, {"in_memory": True})
    book.set_properties({"title": inert(title), "created": datetime.datetime(2000, 1, 1)})
    style = cache(lambda **look: book.add_format({"valign": "top", "text_wrap": True, **look}))
    yield lambda name, widths: Sheet(book, name, widths, style)
    book.close()
    file.write(packed.getbuffer())
