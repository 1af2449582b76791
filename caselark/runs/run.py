"""One run of `classify`, from batches to rows or a summary, for the command and the function."""

import datetime
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.engine.reading.language import in_language
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.parallel.spread import spread
from caselark.runs.previous import Previous
from caselark.runs.sorting import by_score
from caselark.runs.summary import Grouping, Summary
from caselark.runs.tally import Tally
from caselark.runs.tasks import Classify

Tables = Generator[pa.Table, None, None]


@dataclass(frozen=True)
class Run:
    """Which reports are judged, by what and where. `tally` counts them as they pass."""

    task: Classify
    since: datetime.date | None = None
    jobs: int = 1
    scheduler: str | None = None
    tally: Tally = field(default_factory=Tally)

    def rows(
        self,
        batches: Iterable[Batch],
        previous: Previous | None = None,
        flagged_only: bool = False,
        sort: str = "input",
    ) -> Tables:
        """The output, as at least one table. Closing it stops the workers."""
        if sort not in ("input", "score"):
            raise CaselarkError(f"rows are sorted by 'input' or 'score', not {sort!r}")
        with closing(spread(self.task, self._recent(batches), self.jobs, self.scheduler)) as judged:
            tables = map(self._counted, map(previous.mark, judged) if previous else judged)
            if flagged_only:
                tables = map(_flagged, tables)
            yield from by_score(tables) if sort == "score" else tables

    def summary(self, batches: Iterable[Batch], grouping: Grouping) -> pa.Table:
        summary = Summary(self.task.definitions, grouping)
        task = partial(_with_cells, self.task, grouping)
        with closing(spread(task, self._recent(batches), self.jobs, self.scheduler)) as judged:
            for table, cells in judged:
                summary.add(self._counted(table), cells)
        return summary.table()

    def with_reports(
        self, batches: Iterable[Batch]
    ) -> Generator[tuple[Batch, pa.Table], None, None]:
        """Each batch with its rows, for an output that shows the narratives too."""
        task = partial(_with_batch, self.task)
        with closing(spread(task, self._recent(batches), self.jobs, self.scheduler)) as judged:
            yield from ((batch, self._counted(table)) for batch, table in judged)

    def _counted(self, table: pa.Table) -> pa.Table:
        self.tally.add(table, len(self.task.definitions))
        return table

    def _recent(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in in_language(batches, self.task.rules.lexicon):
            yield batch if self.since is None else self._received_from(self.since, batch)

    def _received_from(self, day: datetime.date, batch: Batch) -> Batch:
        """A report with no date stays, since it may be recent."""
        if "received" not in batch.roles:
            raise CaselarkError(
                "--since needs a column of dates, RECVDATE or received, in every input"
            )
        received = batch.dates("received")
        too_early = received < (day - datetime.date(1970, 1, 1)).days
        self.tally.too_early += int(too_early.sum())
        self.tally.undated += int(np.isnan(received).sum())
        return batch.take(np.flatnonzero(~too_early))


def as_date(day: str | datetime.date | None) -> datetime.date | None:
    """The day that `--since` names. Only a date with the year first is beyond doubt."""
    try:
        return None if day is None else datetime.datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise CaselarkError(f"--since: {day!r} is not a date; write it as YYYY-MM-DD") from None


def _flagged(table: pa.Table) -> pa.Table:
    return table.filter(pc.equal(table["flagged"], 1))


def _with_cells(
    task: Classify, grouping: Grouping, batch: Batch
) -> tuple[pa.Table, list[pa.StringArray]]:
    return task(batch), grouping.cells(batch)


def _with_batch(task: Classify, batch: Batch) -> tuple[Batch, pa.Table]:
    return batch, task(batch)
