"""Excel workbooks: every sheet that has the wanted header."""

import itertools
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import cache, partial
from typing import Any

import openpyxl
from defusedxml import DefusedXmlException
from openpyxl.utils.escape import unescape

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.tables.rows import Record, Request, Rows, as_text, gather

# openpyxl warns of styles and extensions that it would drop if the workbook were saved.
warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")


def read(source: Source, request: Request) -> Iterator[Rows]:
    """The rows of each sheet in turn. The caller has checked what the workbook unpacks to."""
    try:
        with ExitStack() as stack:
            yield from _sheets(source, request, cache(partial(_open, source, stack)))
    except CaselarkError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        if any(isinstance(cause, DefusedXmlException) for cause in (error, error.__cause__)):
            raise CaselarkError(f"{source.name}: XML that declares entities is refused") from None
        raise CaselarkError(f"{source.name}: the workbook is damaged") from None


def _open(source: Source, stack: ExitStack, results: bool) -> Any:
    """The workbook with its formulas, or with their last results."""
    stream = stack.enter_context(source.open())
    book = openpyxl.load_workbook(stream, read_only=True, data_only=results, keep_links=False)
    return stack.enter_context(closing(book))


def _sheets(source: Source, request: Request, book: Callable[[bool], Any]) -> Iterator[Rows]:
    first: Record | None = None
    found = False
    for sheet in book(False).worksheets:
        origin = f"{source.name}, sheet {sheet.title!r}"
        records = _records(source, origin, book, sheet.title)
        for at, (_, cells) in enumerate(itertools.islice(records, limits.TITLE_ROWS + 1)):
            header = [cell.strip() for cell in cells]
            first = first or (origin, header)
            if request.is_header(header, below_title=at > 0):
                found = True
                padding = [""] * len(header)
                below = ((place, [*row, *padding]) for place, row in records if row != cells)
                yield from gather(origin, header, request, below)
                break
    if first is None:
        raise CaselarkError(f"{source.name}: the workbook is empty")
    if not found:  # so that the message can list the columns that there are
        yield from gather(*first, request, [])


def _records(
    source: Source, origin: str, book: Callable[[bool], Any], title: str
) -> Iterator[Record]:
    """A sheet's rows that are not blank."""

    def rows(results: bool) -> Iterator[tuple[int, Any]]:
        sheet = book(results)[title]
        sheet.reset_dimensions()  # some programs understate a sheet's size
        yield from enumerate(sheet.iter_rows(), 1)

    stated_rows = book(False)[title].max_row
    results = rows(True)  # opened only if there is a formula
    for number, row in rows(False):
        if number > limits.SHEET_ROWS:
            raise CaselarkError(f"{origin}: the sheet has more rows than Excel allows")
        if any(cell.data_type == "f" for cell in row):
            computed = next(cells for at, cells in results if at == number)
            # A narrative typed as "-hives" became a formula that has no result, or an error.
            row = [
                cell if result.data_type == "e" or _uncomputed(result) else result
                for cell, result in zip(row, computed, strict=True)
            ]
        cells = [_text(cell) for cell in row]
        if any(map(str.strip, cells)):
            source.share = min(number / (stated_rows or limits.SHEET_ROWS), 1.0)
            yield f"{origin}, row {number}", cells


def _uncomputed(cell: Any) -> bool:
    """Programs other than spreadsheets may store nothing as a formula's result."""
    return cell.value is None and cell.data_type == "n"


def _text(cell: Any) -> str:
    if isinstance(cell.value, str):
        return unescape(cell.value)
    text = as_text(cell.value)
    if text.isdigit() and re.fullmatch("00+", cell.number_format or ""):
        return text.zfill(len(cell.number_format))  # an id as it is shown, with its zeros
    return text
