"""The groups that `--by` puts reports in."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.policy import age_bands, band_names
from caselark.formats import Batch, ReadOptions, as_batches
from caselark.formats.tables import products
from caselark.formats.tables.rows import fold
from caselark.runs.previous import CHANGE
from caselark.runs.run import Run, days_received

Group = tuple[str, ...]

_DATE_LENGTHS = {"year": 4, "month": 7}
_DERIVED = (*_DATE_LENGTHS, "age_band", "serious")
_LISTS = ("patterns", "held_back")  # results that hold several values


@dataclass(frozen=True)
class Grouping:
    """The columns to count by. An input column wins over a derived one or a result of its name."""

    names: tuple[str, ...] = ()
    results: frozenset[str] = frozenset()  # those of the names that are columns of `classify`

    @classmethod
    def of(cls, names: Sequence[str], run: Run) -> "Grouping":
        if not names:
            return cls()
        columns = {*run.task(next(as_batches(""))).column_names, *[CHANGE] * bool(run.previous)}
        results = columns - {*_DERIVED}
        return cls(tuple(names), frozenset(name for name in names if fold(name) in results))

    def reading(self, options: ReadOptions) -> ReadOptions:
        """These options, with the columns that are needed."""
        given = [name for name in self.names if fold(name) in _DERIVED or name in self.results]
        plain = [name for name in self.names if name not in given]
        return replace(options, keep=(*options.keep, *plain), keep_if_present=given)

    @property
    def is_by_product(self) -> bool:
        """Whether a count says something of a product, its maker or its lot."""
        return not products.COLUMNS.isdisjoint(map(fold, self.names))

    def cells(self, batch: Batch | None, rows: pa.Table) -> list[pa.StringArray]:
        """The cells of one definition's rows. Rows that have gone have no batch."""
        return [self._cells(batch, rows, name) for name in self.names]

    def _cells(self, batch: Batch | None, rows: pa.Table, name: str) -> pa.StringArray:
        folded = fold(name)
        if batch is not None and name in batch.table.schema.names:
            return batch.table.column(name)
        if name in self.results or folded == "serious":
            cells = rows[folded].combine_chunks().cast(pa.string()).fill_null("")
            return pc.replace_substring(cells, "; ", "|") if folded in _LISTS else cells
        if batch is None:
            return pa.repeat("", len(rows))
        if folded == "age_band":
            return pa.array([*band_names(), ""]).take(age_bands(batch.numbers("age")))
        days_received(batch, f"counting by {name!r}")
        return pc.utf8_slice_codeunits(batch.column("received"), 0, _DATE_LENGTHS[folded])

    def groups(self, cells: Sequence[str]) -> list[Group]:
        """A report's groups. A cell such as `DTP|OPV` puts it in one for each value.

        The columns of VAERSVAX list a report's vaccines in one order, so each stays with its maker.
        """
        lists = [[value.strip() for value in cell.split("|")] for cell in cells]
        paired = [
            at
            for at, name in enumerate(self.names)
            if fold(name).startswith("vax_") and len(lists[at]) > 1
        ]
        found: dict[Group, None] = {}
        for vaccine in (
            itertools.zip_longest(*(lists[at] for at in paired), fillvalue="") if paired else [()]
        ):
            for at, value in zip(paired, vaccine, strict=True):
                lists[at] = [value]
            found |= dict.fromkeys(itertools.product(*lists))
        return list(found)


def in_order(cell: str) -> tuple[int, float, str]:
    """A key that puts a blank first, then numbers and age bands by size, then the rest by name."""
    if cell in (bands := band_names()):
        return 1, bands.index(cell), cell
    if re.fullmatch(r"-?\d+(\.\d+)?", cell):
        return 1, float(cell), cell
    return 2 * bool(cell), 0, cell
