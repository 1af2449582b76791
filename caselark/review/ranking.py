"""What the rules and model make of each case, as arrays that are quick to filter.

An item is a case under a definition. Its number is `case * len(definitions) + definition`.
"""

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from caselark.arrays import Floats, Index, Mask, firsts
from caselark.engine.judging.missing import NO_LEVEL
from caselark.review.reports import Reports
from caselark.runs.tasks import Classify

_KEPT = ("id", "flagged", "score", "level", "level_name", "evidence", "assessable", "disagree")


class Ranking:
    """A case counts as its strongest report, so no follow-up can hide a flag."""

    def __init__(self, task: Classify, reports: Reports) -> None:
        self.table = pa.concat_tables(
            rows.select([name for name in _KEPT if name in rows.column_names])
            for rows in map(task, reports.batches())
        )
        width = len(task.definitions)
        item = (reports.case_of[:, None] * width + np.arange(width)).ravel()
        flagged, assessable = self._column("flagged") > 0, self._column("assessable") > 0
        score, rank = self._column("score"), self._column("level", NO_LEVEL)
        order = np.lexsort((-score, rank, ~assessable, ~flagged, item))
        starts = firsts(item[order])

        #: The row of `table` that speaks for each item.
        self.lead: Index = order[starts]
        self.flagged: Mask = flagged[self.lead]
        #: One report that could not be judged keeps its case from being a negative.
        self.unassessable: Mask = ~self.flagged & ~np.minimum.reduceat(assessable[order], starts)
        self.unflagged: Mask = ~self.flagged & ~self.unassessable
        self.rank: NDArray[np.int8] = rank[self.lead]
        self.score: Floats = np.maximum.reduceat(score[order], starts)
        self.disagree: Mask = np.maximum.reduceat(self._column("disagree")[order], starts) > 0
        self.by_score: Index = np.argsort(-self.score, kind="stable")

    @property
    def has_model(self) -> bool:
        return "disagree" in self.table.column_names

    def row(self, item: int) -> dict[str, Any]:
        """The `classify` row of an item's strongest report."""
        at = int(self.lead[item])
        row = {name: self.table[name][at].as_py() for name in self.table.column_names}
        return row | {"assessable": not self.unassessable[item]}

    def _column(self, name: str, empty: int = 0) -> NDArray[Any]:
        if name not in self.table.column_names:
            return np.full(len(self.table), empty, np.int8)
        return np.asarray(self.table[name].fill_null(empty))


def count(items: Mask) -> int:
    return int(np.count_nonzero(items))
