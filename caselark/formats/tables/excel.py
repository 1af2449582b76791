"""Excel workbooks: each sheet that holds reports."""

import itertools
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from typing import Any

import openpyxl
from defusedxml import DefusedXmlException
from openpyxl.utils.escape import unescape

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.tables import headers
from caselark.formats.tables.names import count_known
from caselark.formats.tables.rows import Record, Request, Rows, as_text, fold, gather

_ABOUT = re.compile(
    r"\b(about|read ?me|cover|contents|instructions?|info|notes?|legend|key|dictionary|codebook"
    r"|look-?ups?|lists|pivot|summary|totals|metadata|notas|resumen|instrucciones)\b"
)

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
    tables: list[tuple[str, list[str], Iterator[Record]]] = []
    others: list[tuple[Any, list[list[str]]]] = []
    for sheet in _chosen(source, book(False).worksheets, request.sheets):
        origin = f"{source.name}, sheet {sheet.title!r}"
        records = _records(source, origin, book, sheet.title)
        first = list(itertools.islice(records, limits.TITLE_ROWS + 2))
        rows = [[cell.strip() for cell in cells] for _, cells in first]
        found = headers.find(rows, request)
        # A list of the columns names the narratives' one too, though in no header.
        if found and not (found[0] and count_known(found[1]) < 2 and _is_about(sheet, rows)):
            tables.append((origin, found[1], _below(found[0], itertools.chain(first, records))))
        elif rows:
            others.append((sheet, rows))
    if not (tables or others):
        raise CaselarkError(f"{source.name}: the workbook is empty")
    if not tables:  # so that the message can list the columns that there are
        sheet, rows = min(others, key=lambda other: _is_about(*other))
        tables = [(f"{source.name}, sheet {sheet.title!r}", max(rows, key=count_known), iter([]))]
        others = []
    for sheet, rows in others if request.extras else []:
        if request.sheets or not _is_about(sheet, rows):
            raise CaselarkError(
                f"{source.name}, sheet {sheet.title!r}: it has rows but no column of narratives; "
                "head one as in the other sheets, or name the sheets to read with --sheet"
            )
    for origin, header, records in tables:
        padding = [""] * len(header)
        yield from gather(origin, header, request, ((at, [*row, *padding]) for at, row in records))


def _chosen(source: Source, sheets: list[Any], titles: Sequence[str]) -> list[Any]:
    known = {fold(sheet.title) for sheet in sheets}
    if lacking := [title for title in titles if fold(title) not in known]:
        listed = ", ".join(repr(sheet.title) for sheet in sheets)
        raise CaselarkError(f"{source.name}: there is no sheet {lacking[0]!r} (it has {listed})")
    return [sheet for sheet in sheets if not titles or fold(sheet.title) in map(fold, titles)]


def _is_about(sheet: Any, rows: list[list[str]]) -> bool:
    """Whether a sheet with no header for narratives is plainly no table of reports."""
    body = rows[headers.is_header_like(rows[0]) and len(rows) > 1 :]
    if not any(character.isalpha() for row in body for cell in row for character in cell):
        return True
    is_named_so = _ABOUT.search(sheet.title.lower()) or sheet.sheet_state != "visible"
    return bool(is_named_so) and not (count_known(rows[0]) and len(rows[0]) > 1)


def _below(at: int, records: Iterator[Record]) -> Iterator[Record]:
    """The records after the header, without repeats of it."""
    _, header = next(itertools.islice(records, at, None))
    return (record for record in records if record[1] != header)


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
