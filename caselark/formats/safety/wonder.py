"""Exports from CDC WONDER, whose quoting and footer are their own."""

import csv
from collections.abc import Iterator

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source
from caselark.formats.tables.delimited import find_header
from caselark.formats.tables.rows import Record, Request, Rows, fold, gather

ENCODING = "cp1252"
_OWN_COLUMNS = {"vaers_id_code", "adverse_event_description"}


def is_header(header: list[str]) -> bool:
    names = list(map(fold, header))
    return names[:1] == ["notes"] and not _OWN_COLUMNS.isdisjoint(names)


def read(source: Source, request: Request) -> Iterator[Rows]:
    """A row for each row of the export, without its totals and footer."""
    _, delimiter, _ = find_header(next(source.blocks(ENCODING)), request)
    lines = _split(source, delimiter)
    header = next((cells for _, cells in lines if is_header(cells)), [])
    records = _reports(lines, header)
    if "Symptoms" in header:  # a query grouped by symptom has a coded term on each row
        term = header.index("Symptoms")
        records = ((place, [*cells, cells[term]]) for place, cells in records)
        return gather(source.name, [*header, "coded_terms"], request, records)
    return gather(source.name, header, request, records)


def _reports(lines: Iterator[tuple[str, list[str]]], header: list[str]) -> Iterator[Record]:
    in_footer = False
    for place, cells in lines:
        note = cells[0] if cells else ""
        if cells == header:  # exports are capped in size, so people join them end to end
            in_footer = False
        elif note == "---":
            in_footer = True
        elif note == "Total" or not any(cells[in_footer:]):
            continue
        elif len(cells) != len(header):
            raise CaselarkError(
                f"{place}: the header has {len(header)} columns but this row has {len(cells)}"
            )
        else:
            yield place, cells


def _split(source: Source, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    if delimiter == "\t":
        for number, line in source.lines(ENCODING):
            place = f"{source.name}, line {number}"
            yield place, [_unquote(cell, place) for cell in line.rstrip(" \r\n").split("\t")]
        return
    lines = (line for _, line in source.lines(ENCODING))
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    place = f"{source.name}, line 1"
    try:
        for cells in reader:
            yield place, cells
            place = f"{source.name}, line {reader.line_num + 1}"
    except csv.Error:
        raise CaselarkError(f"{place}: a quoted cell is not closed properly") from None


def _unquote(cell: str, place: str) -> str:
    """Where a text holds a quote, WONDER doubles the enclosing pair too, then may cut it short."""
    if not cell.startswith('"'):
        return cell
    if not cell[1:].endswith('"'):
        raise CaselarkError(f"{place}: a quoted cell is not closed properly")
    text = cell[1:-1]
    if (len(text) - len(text.lstrip('"'))) % 2:
        text = text[1:]
        text = text[:-1] if (len(text) - len(text.rstrip('"'))) % 2 else text
    return text.replace('""', '"')
