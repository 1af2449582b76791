"""Tables as CSV and JSON Lines, built a column at a time."""

import json

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.formats.tables.string_bytes import content, offsets

# What a spreadsheet would take for a formula, with any apostrophes before it, so that one
# apostrophe can always be added and taken off again.
_FORMULA = r"'*(?:[\t\r]|\s*[=+\-@])"
_MAY_START_FORMULA = np.isin(np.arange(256), list(b"'=+-@ \t\r\n"))
_NEGATIVE_NUMBER = r"^-\d+(?:\.\d+)?$"
CONTROLS = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]"


def csv_lines(table: pa.RecordBatch, delimiter: str) -> pa.Buffer:
    """The rows as CSV, quoted only where needed and safe to open or print."""
    cells = [
        _csv_cells(column, delimiter) if column.type == pa.string() else _numerals(column)
        for column in table.columns
    ]
    if len(cells) == 1:  # an empty line would not be a row
        cells = [pc.replace_substring_regex(cells[0].fill_null(""), "^$", '""')]
    cells[-1] = _join(cells[-1], "\n", "")
    return content(_join(*cells, delimiter))


def unguard(column: pa.StringArray) -> pa.StringArray:
    """Take off the apostrophe that kept a cell of CSV output from being a formula."""
    return pc.replace_substring_regex(column, f"^'({_FORMULA})", r"\1")


def json_lines(table: pa.RecordBatch) -> pa.Buffer:
    """The rows as JSON objects, a line each."""
    parts: list[pa.StringArray | str] = []
    for name, column in zip(table.schema.names, table.columns, strict=True):
        key = json.dumps(name, ensure_ascii=False)
        parts += [f"{',' if parts else '{'}{key}:", _json_values(column).fill_null("null")]
    return content(_join(*parts, "}\n", ""))


def _join(*parts: pa.StringArray | str) -> pa.StringArray:
    """Join each row's parts with the last one. A null is empty."""
    return pc.binary_join_element_wise(*parts, null_handling="replace")


def _numerals(column: pa.Array) -> pa.StringArray:
    """Numbers as text. NaN and the infinities, which JSON lacks, are null."""
    if column.null_count == len(column):
        return pa.nulls(len(column), pa.string())
    coded = column.dictionary_encode()  # flags, levels and scores have few values
    values = coded.dictionary
    if pa.types.is_floating(values.type):
        values = pc.if_else(pc.is_finite(values), values, None)
    return values.cast(pa.string()).take(coded.indices)


def _csv_cells(column: pa.StringArray, delimiter: str) -> pa.StringArray:
    """Each step first looks at the column's bytes, since most columns need none of them."""
    data = np.frombuffer(content(column), np.uint8)
    lowest, highest = data.min(initial=0xFF), data.max(initial=0)
    if lowest > ord("@") and highest < 0x7F:  # every mark that matters below comes before "A"
        return column
    if lowest < 0x20 or (highest >= 0x7F and ((data == 0x7F) | (data == 0xC2)).any()):
        column = pc.replace_substring_regex(column, CONTROLS, "\ufffd")
    column = _guard(column)
    # A semicolon or tab splits cells in some spreadsheets, which would let a formula through.
    data = np.frombuffer(content(column), np.uint8)
    special = np.flatnonzero(
        (data == ord(delimiter)) | (data == 0x22) | (data == 0x3B) | (data < 0x20)
    )
    if not len(special):
        return column
    edges = offsets(column)
    needs_quotes = np.zeros(len(column), bool)
    needs_quotes[edges.searchsorted(special + edges[0], "right") - 1] = True
    mask = pa.array(needs_quotes)
    doubled = pc.replace_substring(column.filter(mask), '"', '""')
    return pc.replace_with_mask(column, mask, pc.binary_join_element_wise('"', doubled, '"', ""))


def _guard(column: pa.StringArray) -> pa.StringArray:
    first = np.frombuffer(column.buffers()[2], np.uint8).take(offsets(column)[:-1], mode="clip")
    if not _MAY_START_FORMULA.take(first).any():
        return column
    formula = pc.and_not(
        pc.match_substring_regex(column, f"^{_FORMULA}"),
        pc.match_substring_regex(column, _NEGATIVE_NUMBER),
    )
    return pc.if_else(formula, _join("'", column, ""), column)


def _json_values(column: pa.Array) -> pa.StringArray:
    if column.type != pa.string():
        return _numerals(column)
    counts = np.bincount(np.frombuffer(content(column), np.uint8), minlength=256)
    # The backslash goes first. C1 controls are escaped too, since terminals obey them.
    escaped = [code for code in (0x5C, 0x22, *range(0x20), 0x7F) if counts[code]]
    escaped += [code for code in range(0x80, 0xA0) if counts[0xC2] and counts[code]]
    escaped += [code for code in (0x2028, 0x2029) if counts[0xE2] and counts[code - 0x1F80]]
    for code in escaped:
        column = pc.replace_substring(column, chr(code), json.dumps(chr(code))[1:-1])
    return pc.binary_join_element_wise('"', column, '"', "")
