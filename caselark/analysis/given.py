"""The small tables that an analysis may be given beside its reports, as files or DataFrames."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.corrections import Corrections
from caselark.analysis.selection import Selection
from caselark.analysis.values import split
from caselark.errors import CaselarkError
from caselark.formats import as_columns, read_columns
from caselark.runs.previous import is_yes

if TYPE_CHECKING:
    import pandas as pd

Given: TypeAlias = "str | PathLike[str] | pd.DataFrame"


def read_labels(given: Given) -> Selection:
    """Labels, as the review page exports them. One also holds for the cases `merged_with` it."""
    hint = "--decisions takes the labels that caselark review exports"
    optional = "definition", "level", "merged_with"
    origin, table = _read(given, "the decisions", ("id", "label"), optional, hint)
    cells = {name: pc.utf8_trim_whitespace(table[name]) for name in table.column_names}
    is_case, label = is_yes(cells["label"]), pc.utf8_lower(cells["label"])
    is_not = pc.is_in(label, pa.array(["0", "0.0", "n", "no", "false"]))
    sound = pc.or_(pc.or_(is_case, is_not), pc.equal(label, ""))
    if (row := pc.index(sound, False).as_py()) >= 0:
        raise CaselarkError(f"{origin}, decision {row + 1}: the label should be 1 or 0")
    lacking = pa.nulls(len(table), pa.string())
    columns = {
        "id": cells["id"],
        "definition": pc.utf8_lower(cells.get("definition", lacking)),
        "verdict": pc.if_else(is_case, "case", pc.if_else(is_not, "not_case", "")),
        "level": cells.get("level", lacking),
    }
    decided = pa.table(columns)
    rows, others = split(cells.get("merged_with", pa.chunked_array([lacking])).combine_chunks())
    repeats = decided.take(rows).set_column(0, "id", others).filter(pc.not_equal(others, ""))
    merged = zip(decided["id"].take(rows).to_pylist(), others.to_pylist(), strict=True)
    corrections = Corrections([pair for pair in merged if all(pair)])
    return Selection(decisions=pa.concat_tables([decided, repeats]), corrections=corrections)


def read_pairs(given: Given) -> pa.Table:
    """The `id` and `other_id` of the flagged rows of an output of `duplicates`."""
    hint = "--duplicates takes an output of caselark duplicates"
    _, table = _read(given, "the duplicates", ("id", "other_id", "flagged"), (), hint)
    return table.filter(is_yes(table["flagged"]))


def _read(
    given: Given, name: str, columns: Sequence[str], optional: Sequence[str], hint: str
) -> tuple[str, pa.Table]:
    try:
        if isinstance(given, str | PathLike):
            name = str(given)
            # A spreadsheet may have saved the texts, which are not read, in any encoding.
            tables = read_columns(Path(given), columns, errors="replace", if_present=optional)
        else:
            tables = as_columns(name, given, [*columns, *(n for n in optional if n in given)])
        return name, pa.concat_tables(tables)
    except CaselarkError as error:
        raise CaselarkError(f"{error}; {hint}") from None
