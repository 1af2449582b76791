"""CSV and its relatives, a block at a time."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source, count_lines
from caselark.formats.tables import headers
from caselark.formats.tables.quoting import Quotes
from caselark.formats.tables.rows import Request, Rows
from caselark.formats.tables.string_bytes import lengths

DELIMITERS = ",\t;|"
_LINE = re.compile(rb"[^\r\n]+(?:\r\n?|\n|$)|\r\n?|\n")
_WRAPPED_LINES = 20


@dataclass(frozen=True)
class _Chunk:
    """Whole records, and the line on which they start."""

    origin: str
    text: bytes
    line: int
    lines: int
    quotes: Quotes

    def line_at(self, offset: int) -> str:
        return f"{self.origin}, line {self.line + count_lines(self.text[:offset])}"

    def place(self, record: int) -> str:
        return self.line_at(self.quotes.record_starts(self.text)[record])


def read(source: Source, request: Request, encoding: str = "utf-8") -> Iterator[Rows]:
    """The rows of a delimited file, from its header on."""
    blocks = source.blocks(encoding)
    start = next(blocks, b"")
    if not start.strip():
        raise CaselarkError(f"{source.name}: the file is empty")
    header, delimiter, end = find_header(start, request)
    if end == len(start) and not start.endswith((b"\n", b"\r")) and next(blocks, None):
        raise CaselarkError(
            f"{source.name}: the header is over the limit of {limits.BATCH_BYTES // limits.MB} MB"
        )
    rest = itertools.chain([start[end:]], blocks)
    for chunk in _chunks(source, rest, delimiter, 1 + count_lines(start[:end])):
        yield _rows(chunk, header, delimiter, request.pick(header))


def find_header(start: bytes, request: Request) -> tuple[list[str], str, int]:
    """The header, its delimiter and where it ends. Title rows may stand above it."""
    seen: list[tuple[list[str], str, int]] = []

    def rows() -> Iterator[list[str]]:
        for record in _first_records(start, request):
            seen.append(record)
            yield record[0]

    if found := headers.find(rows(), request):
        return found[1], *seen[found[0]][1:]
    return seen[0] if seen else ([], ",", 0)


def _first_records(start: bytes, request: Request) -> Iterator[tuple[list[str], str, int]]:
    """Each one's cells, the delimiter that suits it best and its end. Blank ones are left out."""
    offset, marks = 0, DELIMITERS
    for _ in range(4 * limits.TITLE_ROWS):
        if not (line := _LINE.match(start, offset)):
            return
        present = [m for m in marks if m.encode() in line[0] or b'"' in line[0]] or [marks[0]]
        splits = [(*_first_record(start, offset, mark), mark) for mark in present]
        cells, end, mark = max(splits, key=lambda s: (request.is_header(s[0]), len(s[0])))
        is_header = request.is_header(cells)
        if any(cells):
            yield cells, mark, end
        if is_header and len(cells) > 1:
            marks = mark
        # A wrapped heading goes on over several lines, but a title's stray quote must not.
        offset = end if is_header else line.end()


def _first_record(start: bytes, offset: int, delimiter: str) -> tuple[list[str], int]:
    ends = [offset]

    def lines() -> Iterator[str]:
        for line in itertools.islice(_LINE.finditer(start, offset), _WRAPPED_LINES):
            ends.append(line.end())
            yield line[0].decode(errors="replace")

    try:
        cells = next(csv.reader(lines(), delimiter=delimiter))
    except csv.Error:  # a cell far too long for a heading
        cells = ["…"]
    return [cell.strip() for cell in cells], ends[-1]


def _chunks(source: Source, blocks: Iterator[bytes], delimiter: str, line: int) -> Iterator[_Chunk]:
    """Cut blocks at the ends of records, and refuse quotes that would merge records."""
    rest = b""
    for block in itertools.chain(blocks, [None]):
        text = rest + (block or b"")
        quotes = Quotes.scan(text, delimiter)
        end = len(text) if block is None else quotes.whole_records(text)
        fault = quotes.broken
        if fault is None and (block is None or len(text) - end > limits.RECORD_BYTES):
            fault = quotes.unclosed
        if fault is not None:
            raise CaselarkError(
                f"{_Chunk(source.name, text, line, 0, quotes).line_at(fault)}: a quoted cell is "
                'not closed properly; end it with " and double each " inside it'
            )
        whole, rest = text[:end], text[end:]
        chunk = _Chunk(source.name, whole, line, count_lines(whole), quotes)
        line += chunk.lines
        if len(rest) > limits.RECORD_BYTES:
            raise source.too_long(f"line {line}")
        yield chunk


def _rows(chunk: _Chunk, header: Sequence[str], delimiter: str, picked: list[int]) -> Rows:
    """A chunk's rows, without blank ones and repeats of the header."""
    names = [header[at] for at in picked]
    if not picked or not chunk.text.strip(b"\r\n"):
        nothing = pa.record_batch([pa.array([], pa.string())] * len(names), names=names)
        return Rows(chunk.origin, header, nothing, chunk.place)
    cells, records = _parse(chunk, len(header), delimiter, picked)
    has_wrapped_cells = chunk.lines + (not chunk.text.endswith((b"\n", b"\r"))) > cells.num_rows
    stray = chunk.quotes.stray(chunk.text, delimiter, len(header)) if has_wrapped_cells else None
    if stray is not None:
        raise CaselarkError(
            f"{chunk.line_at(stray)}: a quote opens a cell that would swallow the rows after it; "
            'remove it, or put quotes around that cell and double each " inside it'
        )
    if len(header) > 1 and _is_filler(cells, names).any():
        # The columns that were not loaded decide whether such a row is a report.
        whole, _ = _parse(chunk, len(header), delimiter, range(len(header)))
        wanted = ~_is_filler(whole, header)
        cells, records = cells.filter(wanted), records[wanted]
    return Rows(
        chunk.origin, header, cells.rename_columns(names), lambda row: chunk.place(records[row])
    )


def _is_filler(cells: pa.RecordBatch, names: Sequence[str]) -> np.ndarray:
    """Which rows are blank or repeat the header, as where files were joined end to end."""
    blank = repeat = np.ones(cells.num_rows, bool)
    for column, name in zip(cells.columns, names, strict=True):
        if not (blank.any() or repeat.any()):
            break
        trimmed = pc.utf8_trim(column, " \t\ufeff")
        blank = blank & (lengths(trimmed) == 0)
        repeat = repeat & np.asarray(pc.equal(trimmed, name))
    return np.asarray(blank | repeat)


def _parse(
    chunk: _Chunk, width: int, delimiter: str, picked: Sequence[int]
) -> tuple[pa.RecordBatch, np.ndarray]:
    """The picked columns, and the number of each row's record in the chunk."""
    skipped: list[int] = []
    ragged: list[pyarrow.csv.InvalidRow] = []

    def judge(row: pyarrow.csv.InvalidRow) -> str:
        if row.text.strip(f" \t\x1a{delimiter}"):
            ragged.append(row)
            return "error"
        skipped.append(row.number - 1)
        return "skip"

    keys = [str(at) for at in range(width)]
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(chunk.text),
            pyarrow.csv.ReadOptions(
                column_names=keys, use_threads=False, block_size=len(chunk.text) + 1
            ),
            pyarrow.csv.ParseOptions(
                delimiter=delimiter, newlines_in_values=True, invalid_row_handler=judge
            ),
            pyarrow.csv.ConvertOptions(
                check_utf8=False,  # checked when it was decoded
                column_types=dict.fromkeys(keys, pa.string()),
                include_columns=[keys[at] for at in picked],
            ),
        )
    except pa.ArrowInvalid:  # its message quotes the row
        row = ragged[0]
        advice = "; put quotes around cells that hold the delimiter or a line break"
        raise CaselarkError(
            f"{chunk.place(row.number - 1)}: the header has {width} columns "
            f"but this row has {row.actual_columns}{advice}"
        ) from None
    columns = [c.chunk(0) if c.num_chunks == 1 else c.combine_chunks() for c in table.columns]
    records = np.delete(np.arange(table.num_rows + len(skipped)), skipped)
    return pa.record_batch(columns, schema=table.schema), records
