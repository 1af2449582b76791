"""The counts of a whole run, for its closing line."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Mask
from caselark.runs.identity import KeySet, case_keys
from caselark.runs.previous import CHANGE


@dataclass
class Tally:
    """Counts of reports, each counted once however many definitions there are."""

    reports: KeySet = field(default_factory=KeySet)  # each one's case
    flagged: KeySet = field(default_factory=KeySet)  # by any definition
    not_assessable: int = 0
    new: int = 0  # of the flagged
    changed: int = 0
    too_early: int = 0
    undated: int = 0

    def add(self, table: pa.Table, width: int) -> None:
        """Count `classify` rows, of which each report has `width`."""
        cases = case_keys(report_ids(table, width))
        self.reports.add(cases)
        self.flagged.add(cases[any_of_report(table["flagged"], width)])
        self.not_assessable += int((~any_of_report(table["assessable"], width)).sum())
        if CHANGE in table.column_names:
            marks = pc.if_else(pc.equal(table["flagged"], 1), table[CHANGE], "")
            self.new += int(any_of_report(pc.equal(marks, "new"), width).sum())
            self.changed += int(any_of_report(pc.equal(marks, "changed"), width).sum())


def report_ids(table: pa.Table, width: int) -> pa.StringArray:
    return table["id"].combine_chunks()[::width]


def any_of_report(column: pa.ChunkedArray, width: int) -> Mask:
    """For each report, whether any of its rows is true."""
    return np.asarray(np.asarray(column).reshape(-1, width).any(axis=1))
