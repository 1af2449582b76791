"""The counts of a whole run, for its closing line."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Mask
from caselark.runs.identity import Keys, KeySet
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
    gone: int = 0  # of the earlier output's reports
    gone_flagged: int = 0
    gone_serious: int = 0  # of those flagged

    def add(self, cases: Keys, table: pa.Table, width: int) -> None:
        """Count `classify` rows, of which each report has `width`."""
        self.reports.add(cases)
        self.flagged.add(cases[any_of_report(table["flagged"], width)])
        self.not_assessable += int((~any_of_report(table["assessable"], width)).sum())
        if CHANGE in table.column_names:
            marks = pc.if_else(pc.equal(table["flagged"], 1), table[CHANGE], "")
            self.new += int(any_of_report(pc.equal(marks, "new"), width).sum())
            self.changed += int(any_of_report(pc.equal(marks, "changed"), width).sum())

    def add_gone(self, count: int, flagged: pa.Table) -> None:
        serious = flagged.filter(pc.equal(flagged["serious"], 1))
        self.gone = count
        self.gone_flagged = len(flagged["report_hash"].unique())
        self.gone_serious = len(serious["report_hash"].unique())


def any_of_report(column: pa.ChunkedArray | Mask, width: int) -> Mask:
    """For each report, whether any of its rows is true."""
    return np.asarray(np.asarray(column).reshape(-1, width).any(axis=1))


def follows_other_product(rows: pa.Table) -> Mask:
    return np.asarray(rows["other_product"].fill_null(0), np.bool_)
