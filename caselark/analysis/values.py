"""Values that reports have none, one or several of, such as products, gathered batch by batch."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.arrays import Index
from caselark.formats import Batch

Codes = NDArray[np.int32]
#: Values, and the row number of each one's report.
Listed = tuple[Index, pa.StringArray]


@dataclass(frozen=True)
class Numbered:
    """A pair for each value of each report. Reports count from the first batch's first."""

    report: Codes
    code: Codes  # the value's place in `names`
    names: pa.StringArray


class Values:
    """Holds 8 bytes a value. Spacing and letter case do not count, and a blank is no value."""

    def __init__(self) -> None:
        self._reports = [np.zeros(0, np.int32)]
        self._coded = [pa.array([], pa.string()).dictionary_encode()]

    def add(self, start: int, reports: Index, values: pa.StringArray) -> None:
        """`start` is the number of reports in earlier batches."""
        self._reports.append((reports + start).astype(np.int32))
        self._coded.append(values.dictionary_encode())

    def declare(self, names: pa.StringArray) -> None:
        """Give these names a number, though no report may have them."""
        self._coded.append(pa.DictionaryArray.from_arrays(pa.array([], pa.int32()), names))

    def numbered(self) -> Numbered:
        """Each name is spelt as it first was."""
        coded = pa.chunked_array(self._coded).combine_chunks()
        spelt = spaced(coded.dictionary)
        folded = pc.if_else(pc.equal(spelt, ""), None, pc.utf8_lower(spelt)).dictionary_encode()
        code = np.asarray(folded.indices.fill_null(-1))
        names = spelt.take(
            pc.index_in(np.arange(len(folded.dictionary), dtype=np.int32), pa.array(code))
        )
        code = code[np.asarray(coded.indices)]
        return Numbered(np.concatenate(self._reports)[code >= 0], code[code >= 0], names)


def spaced(names: pa.StringArray) -> pa.StringArray:
    """With one plain space between words, and none around them."""
    return pc.binary_join(pc.utf8_split_whitespace(pc.utf8_trim_whitespace(names)), " ")


def split(cells: pa.StringArray) -> Listed:
    """The values of cells such as `DTP|OPV`."""
    lists = pc.split_pattern(cells, "|")
    return np.asarray(pc.list_parent_indices(lists)), lists.flatten()


def suspects(batch: Batch) -> pa.RecordBatch:
    """The rows of `Batch.products` that a case counts against, with `product` to count them by."""
    rows = batch.products()
    rows = rows.filter(pc.equal(rows["role"], "suspect"))
    return rows.append_column(
        "product", pc.if_else(pc.equal(rows["type"], ""), rows["name"], rows["type"])
    )


class Names:
    """What the products of each type are called, since a reader may not know RV for rotavirus."""

    def __init__(self) -> None:
        self._names: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, products: pa.RecordBatch) -> None:
        pairs = pc.binary_join_element_wise(products["type"], products["name"], "\0").unique()
        for kind, _, name in (pair.partition("\0") for pair in pairs.to_pylist()):
            if kind and name:
                self._names[kind].add(name)

    def of(self, kind: str) -> str:
        """Its one name, or what its names share before their brands, if that says more."""
        names = self._names[kind]
        if len(names) > 1:
            names = {name.partition(" (")[0] for name in names}
        return min(names) if len(names) == 1 and names != {kind} else ""


def products_of(batch: Batch, column: str | None = None) -> Listed:
    """The values of a column that was kept, or else the suspects."""
    if column is not None:
        return split(batch.table.column(column))
    rows = suspects(batch)
    return np.asarray(rows["report"]), rows["product"]
