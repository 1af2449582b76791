"""Coded terms, from however a table lists them to one cell with "|" between them."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from caselark.formats.tables.names import TERMS
from caselark.formats.tables.rows import fold
from caselark.formats.tables.string_bytes import content

# Each pattern, in turn, becomes a "|".
_SEPARATORS = (
    r"""^\s*[\[{(]+["']|["'][\]})]+\s*$|["']\s*,?\s*["']""",  # a list as Python or JSON prints it
    r"[;\t\r\n]|\s[/+&]\s|^\s*\[|\]\s*$",
)
_NUMBER = r"[(\[]?\b(10\d{6})\b[)\]]?"  # MedDRA's, as in "Urticaria (10046735)"
_UNTIDY = re.compile(rb"""[;,\t\r\n"'\[(/+&\d]|\s\||\|\s""")


def joined(cells: pa.RecordBatch) -> pa.StringArray:
    """The terms of VAERS's five columns."""
    columns = [cells.column(name) for name in cells.schema.names if fold(name) in TERMS]
    return pc.ascii_trim(pc.binary_join_element_wise(*columns, "|"), "|")


def separated(column: pa.StringArray) -> pa.StringArray:
    """A comma separates terms only in a cell with nothing else that does.

    A few terms hold one, such as "Hallucination, visual".
    """
    if not _UNTIDY.search(memoryview(content(column))):
        return pc.ascii_trim(column, "| ")
    for pattern in _SEPARATORS:
        column = pc.replace_substring_regex(column, pattern, "|")
    by_commas = pc.replace_substring_regex(column, r",(\D|10\d{6})", r"|\1")
    column = pc.if_else(pc.match_substring_regex(column, r"[^|]\|+[^|]"), column, by_commas)
    column = pc.replace_substring_regex(column, _NUMBER, r"|\1|")
    return pc.utf8_trim(pc.replace_substring_regex(column, r"[\s:-]*\|[\s|:-]*", "|"), "| ")
