"""What the rules and model make of each case, as arrays that are quick to filter.

An item is a case under a definition. Its number is `case * len(definitions) + definition`.
"""

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from caselark.arrays import Floats, Index, Mask, firsts, ranges
from caselark.review.reports import Reports
from caselark.runs.tasks import Classify

_KEPT = (
    *("id", "flagged", "score", "level", "level_name", "evidence", "assessable"),
    *("rule_flagged", "disagree", "exposure", "exposure_product", "other_product"),
    *("onset_days", "onset_minutes", "in_window"),
)
_AFTER_ALL_LEVELS = 99


class Ranking:
    """A case counts as its strongest report, so no follow-up can hide a flag.

    With `cases`, which are in rising order, only those are ranked and numbered.
    """

    def __init__(self, task: Classify, reports: Reports, cases: Index | None = None) -> None:
        cases = np.arange(len(reports.keys)) if cases is None else cases
        numbers = np.flatnonzero(np.isin(reports.case_of, cases))
        self.table = pa.concat_tables(
            rows.select([name for name in _KEPT if name in rows.column_names])
            for rows in map(task, map(reports.batch, reports.in_batches(numbers)))
        ).combine_chunks()
        self._width = width = len(task.definitions)
        item = (reports.case_of[numbers, None] * width + np.arange(width)).ravel()
        flagged, assessable = self._column("flagged") > 0, self._column("assessable") > 0
        by_rules, score = _by_rules(self.table), self._column("score")
        rank = self._column("level", _AFTER_ALL_LEVELS)
        order = np.lexsort((-score, rank, ~assessable, ~by_rules, ~flagged, item))
        starts = firsts(item[order])

        self._lead: Index = order[starts]
        #: The number of the report that speaks for each item.
        self.strongest: Index = numbers[self._lead // width]
        self.flagged: Mask = flagged[self._lead]
        alone = np.maximum.reduceat(by_rules[order], starts)
        #: No report is flagged, but the rules would flag them if they were one.
        self.together: Mask = _joined(task, reports, cases) & ~self.flagged & ~alone
        self.by_rules: Mask = alone | self.together
        passed = ~self.flagged & ~self.together
        #: One report that could not be judged keeps its case from being a negative.
        self.unassessable: Mask = passed & ~np.minimum.reduceat(assessable[order], starts)
        self.unflagged: Mask = passed & ~self.unassessable
        self.level: pa.StringArray = self.cells("level_name")
        self.score: Floats = np.maximum.reduceat(score[order], starts)
        self.disagree: Mask = np.maximum.reduceat(self._column("disagree")[order], starts) > 0
        self.by_score: Index = np.argsort(-self.score, kind="stable")

    @property
    def has_model(self) -> bool:
        return "disagree" in self.table.column_names

    def cells(self, column: str) -> pa.Array:
        """A column of `classify`, for each item's strongest report."""
        return self.table[column].take(self._lead).combine_chunks()

    def rows(self, numbers: Index, place: int | None = None) -> pa.Table:
        """The `classify` rows of some of all the reports, under one definition or under each."""
        starts = numbers * self._width
        at = ranges(starts, starts + self._width) if place is None else starts + place
        return self.table.take(at)

    def row(self, item: int) -> dict[str, Any]:
        """The `classify` row of an item's strongest report."""
        at = int(self._lead[item])
        row = {name: self.table[name][at].as_py() for name in self.table.column_names}
        return row | {"assessable": not self.unassessable[item], "together": self.together[item]}

    def _column(self, name: str, empty: int = 0) -> NDArray[Any]:
        if name not in self.table.column_names:
            return np.full(len(self.table), empty, np.int8)
        return np.asarray(self.table[name].fill_null(empty))


def _by_rules(rows: pa.Table) -> Mask:
    return (
        np.asarray(rows["rule_flagged" if "rule_flagged" in rows.column_names else "flagged"]) > 0
    )


def _joined(task: Classify, reports: Reports, cases: Index) -> Mask:
    """For each item, whether its case has several texts that the rules flag when joined."""
    flagged = np.zeros((len(cases), len(task.definitions)), np.bool_)
    if (several := reports.has_several_texts[cases]).any():
        rows = [_by_rules(task(batch)) for batch in reports.joined_batches(cases[several])]
        flagged[several] = np.concatenate(rows).reshape(-1, flagged.shape[1])
    return flagged.ravel()


def count(items: Mask) -> int:
    return int(np.count_nonzero(items))
