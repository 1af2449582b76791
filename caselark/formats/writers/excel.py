"""Tables as an Excel workbook, ready to filter and read."""

import datetime
import math
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.writers.text import CONTROLS

WIDEST = 60  # characters
FILTER_BUTTON = 4  # its width, in characters


@contextmanager
def workbook(file: BinaryIO, schema: pa.Schema) -> Iterator[Callable[[pa.RecordBatch], None]]:
    """One sheet with a frozen header and filters. Rows wait on disk, in a private folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        draft = Path(folder, "draft.xlsx")
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        book = xlsxwriter.Workbook(draft, options)
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same bytes each run
        sheet = _Sheet(book, schema.names)
        try:
            yield sheet.write
            sheet.finish()
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError that it wraps
        finally:
            with suppress(OSError):
                sheet.cells.row_data_fh.close()
        with draft.open("rb") as finished:
            shutil.copyfileobj(finished, file)


class _Sheet:
    def __init__(self, book: xlsxwriter.Workbook, names: Sequence[str]) -> None:
        self.cells = book.add_worksheet("caselark")
        self.names = names
        self.widths = [len(name) + FILTER_BUTTON for name in names]
        self.last_row = 0
        # Text that is formatted as text stays so even when someone edits the cell.
        self.as_text = book.add_format({"num_format": "@"})
        bold = book.add_format({"bold": True, "bottom": 1})
        for column, name in enumerate(names):
            self.cells.write_string(0, column, inert(name), bold)

    def write(self, batch: pa.RecordBatch) -> None:
        if self.last_row + batch.num_rows >= limits.SHEET_ROWS:
            raise CaselarkError(
                f"an Excel sheet holds {limits.SHEET_ROWS - 1:,} rows and the output has more; "
                "write .csv or .parquet"
            )
        for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
            self.last_row += 1
            for column, value in enumerate(values):
                if isinstance(value, str):
                    self._write_text(column, value)
                elif value is not None and math.isfinite(value):
                    self.cells.write_number(self.last_row, column, value + 0)
                    self.widths[column] = max(self.widths[column], min(len(str(value)), 12) + 1)

    def _write_text(self, column: int, text: str) -> None:
        if not text:
            return
        size = len(text.encode("utf-16-le")) // 2
        if size > limits.SHEET_CELL_CHARACTERS:
            raise CaselarkError(
                f"output row {self.last_row}, column {self.names[column]!r}: an Excel cell holds "
                f"{limits.SHEET_CELL_CHARACTERS:,} characters, not {size:,}; write .csv or .parquet"
            )
        text = inert(text)
        # Older Excel shows a long cell that is formatted as text as ####.
        self.cells.write_string(self.last_row, column, text, self.as_text if size < 256 else None)
        self.widths[column] = max(self.widths[column], min(size + 2, WIDEST))

    def finish(self) -> None:
        for column, width in enumerate(self.widths):
            self.cells.set_column(column, column, width)
        if self.names:
            self.cells.freeze_panes(1, 0)
            self.cells.autofilter(0, 0, self.last_row, len(self.names) - 1)


def inert(text: str) -> str:
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "  # XlsxWriter would copy it into the sheet as markup
    return re.sub(CONTROLS, "\ufffd", text)
