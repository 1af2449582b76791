"""Whether a .txt file is one report or a table of them."""

import csv
import io
import itertools
import re

from caselark.formats.tables import headers
from caselark.formats.tables.delimited import DELIMITERS
from caselark.formats.tables.names import count_known
from caselark.formats.tables.rows import Request, fold

_ROWS_SEEN = 20


def is_table(start: bytes, header: list[str], delimiter: str, end: int, request: Request) -> bool:
    """A table with unknown headings counts, so that it is refused and not read as one report.

    `header`, `delimiter` and `end` are what `find_header` makes of the file's start.
    """
    if len(header) > 1 and (request.is_header(header) or request.lacks_narratives(header)):
        # A form has a line such as "Narrative<tab>Hives", which a sentence or its place betrays.
        is_form = (
            len(header) == 2 and count_known(header) < 2 and fold(header[0]) in request.anchors
        )
        if not is_form:
            return True
        is_first = len(start[:end].strip().splitlines()) == 1
        below = _records(start[end:], delimiter)
        labels = count_known([row[0] for row in below])
        return is_first and headers.is_header_like(header) and bool(below) and not labels
    return any(
        _is_grid(_records(start, mark), mark) for mark in DELIMITERS if mark.encode() in start
    )


def _records(text: bytes, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text.decode(errors="replace"), newline=""), delimiter=delimiter)
    try:
        return list(itertools.islice((row for row in rows if "".join(row).strip()), _ROWS_SEEN))
    except csv.Error:
        return []


def _is_grid(rows: list[list[str]], delimiter: str) -> bool:
    """Whether rows of one width follow headings, or start with ids. A title may stand above."""
    titles = len(list(itertools.takewhile(lambda row: len(row) < 2, rows[:3])))
    first, *rest = rows[titles:] or [[]]
    if sum(bool(cell.strip()) for cell in first) < 2 or not rest:
        return False
    if any(cell.strip().endswith(":") for cell in first):  # the labels of a form
        return False
    even = sum(len(row) == len(first) for row in rest) / len(rest)
    is_headed = not titles and headers.is_header_like([cell.strip() for cell in first])
    # Ids, unlike the numbers of a list and the times of a log, are bare.
    has_ids = all(len(row) > 1 and re.fullmatch(r"[\w-]*\d", row[0].strip()) for row in rest)
    if delimiter not in ",;" or (is_headed and count_known(first) and has_ids):
        return (has_ids and (even > 0.5 or count_known(first) > 0)) or (even > 0.5 and is_headed)
    # Prose has these marks too, so only a perfect grid will do.
    if even < 1 or any(cell.startswith(" ") for cell in first):
        return False
    is_terse = all(len(cell.split()) < 4 for cell in first)
    return (has_ids and (is_terse or len(rest) > 2)) or (is_headed and is_terse and len(rest) > 2)
