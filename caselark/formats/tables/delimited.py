"""CSV and its relatives, a block at a time."""

import csv
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source, count_lines
from caselark.formats.tables.quoting import Quotes
from caselark.formats.tables.rows import Request, Rows
from caselark.formats.tables.string_bytes import lengths

DELIMITERS = ",\t;|"


@dataclass(frozen=True)
class _Chunk:
    """Whole records, and the line on which they start."""

    origin: str
    text: bytes
    line: int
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
    rest = itertools.chain([start[end:]], blocks)
    for chunk in _chunks(source, rest, delimiter, 1 + count_lines(start[:end])):
        yield _rows(chunk, header, delimiter, request.pick(header))


def find_header(start: bytes, request: Request) -> tuple[list[str], str, int]:
    """The header, its delimiter and where it ends. Title rows may stand above it."""
    fallback: tuple[list[str], str, int] = ([], ",", 0)
    offset = 0
    lines = start[: csv.field_size_limit()].splitlines(keepends=True)
    for at, line in enumerate(lines[: limits.TITLE_ROWS + 1]):
        # A wrapped heading goes on over several lines.
        splits = [(*_first_record(lines[at : at + 20], mark), mark) for mark in DELIMITERS]
        cells, size, mark = max(splits, key=lambda s: (request.is_header(s[0]), len(s[0])))
        if request.is_header(cells, below_title=bool(fallback[0])):
            return cells, mark, offset + size
        if not fallback[0] and line.strip():
            fallback = cells, mark, offset + size
        offset += len(line)
    return fallback


def _first_record(lines: list[bytes], delimiter: str) -> tuple[list[str], int]:
    reader = csv.reader((line.decode(errors="replace") for line in lines), delimiter=delimiter)
    cells = [cell.strip() for cell in next(reader)]
    return cells, sum(map(len, lines[: reader.line_num]))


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
                f"{_Chunk(source.name, text, line, quotes).line_at(fault)}: a quoted cell is "
                'not closed properly; end it with " and double each " inside it'
            )
        chunk, rest = _Chunk(source.name, text[:end], line, quotes), text[end:]
        line += count_lines(chunk.text)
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
