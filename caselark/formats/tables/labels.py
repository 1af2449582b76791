"""Labels and weights of reports, from the columns that a batch keeps (`ReadOptions.keep`)."""

import math
from collections.abc import Callable

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from caselark.errors import CaselarkError
from caselark.formats.batch import Batch

FOLDER = "folder"  # the column that names the subfolder of a report's file
CAUTION = "review_caution"  # the column in which exported labels say what their weights lack
POSITIVE = ("1", "1.0", "yes", "y", "true", "pos", "positive")
NEGATIVE = ("0", "0.0", "no", "n", "false", "neg", "negative")
LABELS = dict.fromkeys(POSITIVE, 1) | dict.fromkeys(NEGATIVE, 0)


def label_of(cell: str) -> int | None:
    """1 or 0, or None for a cell that is no label."""
    return LABELS.get(cell.strip().lower())


def read_labels(batch: Batch, column: str, origin: str = "the reports") -> NDArray[np.int8]:
    """1 for each case and 0 for each other report. An empty or unknown label is an error."""
    remedy = (
        "put the files in folders named pos and neg"
        if column == FOLDER
        else "labels are 1/0, yes/no, true/false or pos/neg"
    )
    return _read(batch, column, label_of, origin, "label", remedy).astype(np.int8)


def read_weights(batch: Batch, column: str, origin: str = "the reports") -> NDArray[np.float64]:
    """How many reports of the population each report stands for."""
    return _read(batch, column, _weight_of, origin, "weight", "a weight is a number above 0")


def _weight_of(cell: str) -> float | None:
    try:
        weight = float(cell)
    except ValueError:
        return None
    return weight if 0 < weight < math.inf else None


def _read(
    batch: Batch,
    column: str,
    parse: Callable[[str], float | None],
    origin: str,
    what: str,
    remedy: str,
) -> NDArray[np.float64]:
    cells: pa.DictionaryArray = batch.table.column(column).dictionary_encode()
    distinct = np.array([parse(cell) for cell in cells.dictionary.to_pylist()], dtype=np.float64)
    values: NDArray[np.float64] = distinct[cells.indices.to_numpy()]
    if np.isnan(values).any():
        row = int(np.isnan(values).argmax())
        report, cell = batch.ids[row].as_py(), cells[row].as_py().strip()
        fault = f"the unknown {what}{_quoted(cell)}" if cell else f"no {what}"
        raise CaselarkError(
            f"{origin}: report{_quoted(report, 80)} has {fault} in column {column!r}; {remedy}"
        )
    return values


def _quoted(cell: str, most: int = 16) -> str:
    """A cell for a message. A long one may be a narrative, and stays unsaid."""
    return f" {cell!r}" if len(cell) <= most and len(cell.split()) <= 2 else ""
