"""Counts of cases by definition, level and any input columns."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.arrays import Index
from caselark.engine.judging.missing import NO_LEVEL
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions
from caselark.formats.tables.rows import fold
from caselark.runs.identity import case_keys
from caselark.runs.tally import any_of_report, report_ids

Group = tuple[str, ...]

LEVELS = (*(f"level_{level}" for level in range(1, NO_LEVEL)), "no_level")
_DERIVED = ("year", "serious")  # where the input has no column of that name
_ENTRY = np.dtype([("group", np.int32), ("case", np.uint64), ("rank", np.int8)])


@dataclass(frozen=True)
class Grouping:
    """The columns to count by."""

    names: tuple[str, ...] = ()

    def reading(self, options: ReadOptions) -> ReadOptions:
        """These options, with the columns that are needed."""
        derived = [name for name in self.names if fold(name) in _DERIVED]
        plain = [name for name in self.names if name not in derived]
        return replace(options, keep=(*options.keep, *plain), keep_if_present=derived)

    def cells(self, batch: Batch) -> list[pa.StringArray]:
        return [_cells(batch, name) for name in self.names]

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


def _cells(batch: Batch, name: str) -> pa.StringArray:
    if name in batch.table.schema.names:
        return batch.table.column(name)
    if fold(name) == "serious":
        return batch.whole_numbers("serious").cast(pa.string()).fill_null("")
    if "received" not in batch.roles:
        raise CaselarkError(f"counting by {name!r} needs a column of dates, RECVDATE or received")
    return pc.utf8_slice_codeunits(batch.column("received"), 0, 4)


class Summary:
    """Takes `classify` rows. A case counts once in a group, at the best level of its reports."""

    def __init__(self, definitions: Sequence[str], grouping: Grouping) -> None:
        self.definitions, self.grouping = definitions, grouping
        self.numbers: dict[Group, int] = {} if grouping.names else {(): 0}
        self.reports = bytearray()  # entries whose rank is 0 if assessable
        self.flags = [bytearray() for _ in definitions]  # entries ranked by level

    def add(self, table: pa.Table, cells: list[pa.StringArray]) -> None:
        width = len(self.definitions)
        report, group = self._members(cells, len(table) // width)
        entries = np.zeros(len(report), _ENTRY)
        entries["group"], entries["case"] = group, case_keys(report_ids(table, width))[report]
        entries["rank"] = ~any_of_report(table["assessable"], width)[report]
        self.reports += entries.tobytes()
        flagged = np.asarray(table["flagged"]) == 1
        level = np.asarray(table["level"].fill_null(NO_LEVEL))
        for at, flags in enumerate(self.flags):
            entries["rank"] = level[report * width + at] - 1
            flags += entries[flagged[report * width + at]].tobytes()

    def _members(self, cells: list[pa.StringArray], size: int) -> tuple[Index, Index]:
        """Pairs of a report and a group that it is in. Each distinct row of cells is split once."""
        kind = np.zeros(size, np.int64)
        for column in cells:
            kind = np.unique(kind * size + column.dictionary_encode().indices, return_inverse=True)[
                1
            ]
        examples = np.unique(kind, return_index=True)[1]
        values = [column.take(examples).to_pylist() for column in cells]
        numbers = [
            [
                self.numbers.setdefault(group, len(self.numbers))
                for group in self.grouping.groups([column[at] for column in values])
            ]
            for at in range(len(examples))
        ]
        lists = pa.array(numbers, pa.list_(pa.int32())).take(kind)
        return np.asarray(pc.list_parent_indices(lists)), np.asarray(lists.flatten())

    def table(self) -> pa.Table:
        """A row for each definition and group, the groups in alphabetical order."""
        groups = sorted(self.numbers)
        order = np.array([self.numbers[group] for group in groups], np.intp)
        everyone = np.frombuffer(self.reports, _ENTRY)
        reports = np.bincount(everyone["group"], minlength=len(groups))[order]
        cases = _count_cases(everyone, len(groups))[order]
        tables = []
        for definition, flags in zip(self.definitions, self.flags, strict=True):
            levels = _count_cases(np.frombuffer(flags, _ENTRY), len(groups))[order]
            counts = {
                "reports": reports,
                "cases": cases.sum(axis=1),
                "flagged": levels.sum(axis=1),
                **dict(zip(LEVELS, levels.T, strict=True)),
                "not_assessable": cases[:, 1],
            }
            labels = {"definition": pa.repeat(definition, len(groups))}
            for at, name in enumerate(self.grouping.names):
                heading = f"input_{name}" if name in (*counts, "definition") else name
                labels[heading] = pa.array([group[at] for group in groups], pa.string())
            tables.append(pa.table(labels | counts))
        return pa.concat_tables(tables)


def _count_cases(entries: NDArray[np.void], groups: int) -> NDArray[np.int64]:
    """For each group and rank, the cases whose lowest rank that is."""
    entries = entries[np.lexsort((entries["rank"], entries["case"], entries["group"]))]
    group, case = entries["group"], entries["case"]
    first = np.ones(len(entries), np.bool_)
    first[1:] = (group[1:] != group[:-1]) | (case[1:] != case[:-1])
    counts = np.zeros((groups, len(LEVELS)), np.int64)
    np.add.at(counts, (group[first], entries["rank"][first]), 1)
    return counts
