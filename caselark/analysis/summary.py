"""Counts of cases by definition, level and any columns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.analysis.grouping import Group, Grouping, in_order
from caselark.arrays import Index, Mask
from caselark.engine.judging.missing import NO_LEVEL
from caselark.formats import Batch
from caselark.runs.identity import Keys, case_keys, cases_of, has_vaers_ids
from caselark.runs.previous import CHANGE
from caselark.runs.run import Run, is_change
from caselark.runs.tally import any_of_report, follows_other_product

LEVELS = (*(f"level_{level}" for level in range(1, NO_LEVEL)), "no_level")
_ENTRY = np.dtype([("group", np.int32), ("case", np.uint64), ("rank", np.int8)])


def summary_of(run: Run, batches: Iterable[Batch], grouping: Grouping) -> pa.Table:
    summary = Summary(run.task.definitions, grouping, run.changes_only)
    with closing(run.with_reports(batches, flags_only=not grouping.results)) as judged:
        for batch, table in judged:
            summary.add(batch, table)
    if run.previous:
        summary.add_gone(run.gone(table.schema), has_vaers_ids(batch))
    return summary.table()


def rows_of(table: pa.Table, place: int, width: int) -> pa.Table:
    """One definition's rows, where each report has `width` of them."""
    return table if width == 1 else table.take(np.arange(place, len(table), width))


class Summary:
    """Takes `classify` rows. A case counts once in a group, at the best level of its reports."""

    def __init__(
        self, definitions: Sequence[str], grouping: Grouping, changes_only: bool = False
    ) -> None:
        self.definitions, self.grouping, self.changes_only = definitions, grouping, changes_only
        self._numbers: dict[Group, int] = {} if grouping.names else {(): 0}
        #: Entries by what they count and for which definition.
        self._entries: defaultdict[tuple[str, str], bytearray] = defaultdict(bytearray)
        self._added: list[str] = []  # the counts that only some summaries have
        self._from_input: set[str] = set()

    def add(self, batch: Batch, table: pa.Table) -> None:
        width, cases = len(self.definitions), cases_of(batch)
        self._from_input.update(batch.table.schema.names)
        unread = ~any_of_report(table["assessable"], width)
        wanted = is_change(table) if self.changes_only else np.ones(len(table), np.bool_)
        flagged = wanted & (np.asarray(table["flagged"]) == 1)
        levels = np.asarray(table["level"].fill_null(NO_LEVEL)) - 1
        apart = {}
        if self.grouping.is_by_product:
            apart["other_product"] = flagged & follows_other_product(table)
            flagged = flagged & ~apart["other_product"]
        if CHANGE in table.column_names:
            for mark in ("new", "changed", "gone"):
                apart[mark] = flagged & np.asarray(pc.equal(table[CHANGE], mark))
        self._added = list(apart)
        for at, name in enumerate(self.definitions):
            if self._counted_for(name) == name:
                cells = self.grouping.cells(batch, rows_of(table, at, width))
                members = self._members(cells, cases)
                self._enter("reports", name, members, any_of_report(wanted, width), unread)
            own = slice(at, None, width)
            self._enter("flagged", name, members, flagged[own], levels[own])
            for count, chosen in apart.items():
                self._enter(count, name, members, chosen[own], levels[own])

    def add_gone(self, table: pa.Table, vaers: bool) -> None:
        for name in self.definitions:
            rows = table.filter(pc.equal(table["definition"], name))
            cases = case_keys(rows["id"].combine_chunks(), vaers)
            members = self._members(self.grouping.cells(None, rows), cases)
            self._enter("gone", name, members, np.ones(len(rows), np.bool_), np.zeros(len(rows)))

    def _counted_for(self, definition: str) -> str:
        """Unless a result decides the groups, every definition has the first one's reports."""
        return definition if self.grouping.results else self.definitions[0]

    def _enter(
        self,
        count: str,
        definition: str,
        members: tuple[Index, NDArray[np.void]],
        chosen: Mask,
        ranks: NDArray[np.generic],
    ) -> None:
        report, entries = members
        entries = entries[chosen[report]]
        entries["rank"] = ranks[report[chosen[report]]]
        self._entries[count, definition] += entries.tobytes()

    def _members(self, cells: list[pa.StringArray], cases: Keys) -> tuple[Index, NDArray[np.void]]:
        """An entry for each report and group that it is in. Equal rows of cells are split once."""
        kind = np.zeros(len(cases), np.int64)
        for column in cells:
            both = kind * len(cases) + column.dictionary_encode().indices
            _, kind = np.unique(both, return_inverse=True)
        examples = np.unique(kind, return_index=True)[1]
        values = [column.take(examples).to_pylist() for column in cells]
        numbers = [
            [
                self._numbers.setdefault(group, len(self._numbers))
                for group in self.grouping.groups([column[at] for column in values])
            ]
            for at in range(len(examples))
        ]
        lists = pa.array(numbers, pa.list_(pa.int32())).take(kind)
        report = np.asarray(pc.list_parent_indices(lists))
        entries = np.zeros(len(report), _ENTRY)
        entries["group"], entries["case"] = lists.flatten(), cases[report]
        return report, entries

    def table(self) -> pa.Table:
        """A row for each definition and group."""
        groups = sorted(self._numbers, key=lambda group: list(map(in_order, group)))
        order = np.array([self._numbers[group] for group in groups], np.intp)
        tables = []
        for definition in self.definitions:
            if self._counted_for(definition) == definition:
                everyone = np.frombuffer(self._entries["reports", definition], _ENTRY)
                reports = np.bincount(everyone["group"], minlength=len(groups))[order]
                cases = self._cases("reports", definition)[order]
            levels = self._cases("flagged", definition)[order]
            added = {name: self._cases(name, definition)[order].sum(axis=1) for name in self._added}
            counts = {
                "reports": reports,
                "cases": cases.sum(axis=1),
                "flagged": levels.sum(axis=1),
                **dict(zip(LEVELS, levels.T, strict=True)),
                "not_assessable": cases[:, 1],
                **added,
            }
            labels = {"definition": pa.repeat(definition, len(groups))}
            for at, name in enumerate(self.grouping.names):
                side = "input" if name in self._from_input else "result"
                heading = f"{side}_{name}" if name in (*counts, "definition") else name
                labels[heading] = pa.array([group[at] for group in groups], pa.string())
            used = reports + added.get("gone", 0) > 0
            tables.append(pa.table(labels | counts).filter(used | (not self.grouping.names)))
        return pa.concat_tables(tables)

    def _cases(self, count: str, definition: str) -> NDArray[np.int64]:
        """For each group and rank, the cases whose lowest rank that is."""
        entries = np.frombuffer(self._entries[count, definition], _ENTRY)
        entries = entries[np.lexsort((entries["rank"], entries["case"], entries["group"]))]
        group, case = entries["group"], entries["case"]
        first = np.ones(len(entries), np.bool_)
        first[1:] = (group[1:] != group[:-1]) | (case[1:] != case[:-1])
        counts = np.zeros((len(self._numbers), len(LEVELS)), np.int64)
        np.add.at(counts, (group[first], entries["rank"][first]), 1)
        return counts
