"""One run of `classify`, from batches to rows, for the commands and the functions."""

import datetime
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Floats, Mask
from caselark.engine.reading.language import in_language
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.identity import cases_of
from caselark.runs.parallel.spread import spread
from caselark.runs.previous import CHANGE, Previous
from caselark.runs.products import told_suspects, with_suspects
from caselark.runs.sorting import by_score
from caselark.runs.tally import Tally
from caselark.runs.tasks import Classify

Tables = Generator[pa.Table, None, None]


@dataclass(frozen=True)
class Run:
    """Which reports are judged, by what and where. `tally` counts them as they pass."""

    task: Classify
    since: datetime.date | None = None
    jobs: int | None = 1
    scheduler: str | None = None
    previous: Previous | None = None
    changes_only: bool = False
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        if self.changes_only and self.previous is None:
            raise CaselarkError("--changes-only needs an earlier output; give it with --previous")

    def rows(
        self, batches: Iterable[Batch], flagged_only: bool = False, sort: str = "input"
    ) -> Tables:
        """The output, as at least one table. Closing it stops the workers."""
        if sort not in ("input", "score"):
            raise CaselarkError(f"rows are sorted by 'input' or 'score', not {sort!r}")
        with closing(self.with_reports(batches, flags_only=flagged_only)) as judged:
            tables = self._with_gone(judged)
            if flagged_only:
                tables = map(_flagged, tables)
            yield from by_score(tables) if sort == "score" else tables

    def with_reports(
        self, batches: Iterable[Batch], suspects: bool = False, *, flags_only: bool = False
    ) -> Generator[tuple[Batch, pa.Table], None, None]:
        """Each batch with all its rows. It waits here, so that no worker has to send it back.

        With `suspects`, a batch that has no products gets those of its narratives. With
        `flags_only`, an unflagged row says no more than whether it is assessable.
        """
        task = partial(_judge, replace(self.task, flags_only=flags_only), suspects)
        waiting: deque[Batch] = deque()

        def sent() -> Iterator[Batch]:
            for batch in self._recent(batches):
                waiting.append(batch)
                yield batch

        with closing(spread(task, sent(), self.jobs, self.scheduler)) as judged:
            for table, told in judged:
                batch = with_suspects(waiting.popleft(), told)
                marked = self.previous.mark(batch, table) if self.previous else table
                self.tally.add(cases_of(batch), marked, len(self.task.definitions))
                yield batch, marked

    def gone(self, schema: pa.Schema) -> pa.Table:
        """After the last batch, the rows of the flagged reports that `previous` alone has."""
        if self.previous is None:
            return schema.empty_table()
        count, rows = self.previous.gone(schema, self.task.definitions)
        self.tally.add_gone(count, rows)
        return rows

    def _with_gone(self, judged: Iterable[tuple[Batch, pa.Table]]) -> Iterator[pa.Table]:
        for _, table in judged:
            yield table.filter(is_change(table)) if self.changes_only else table
        if self.previous:
            yield self.gone(table.schema)

    def _recent(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in in_language(batches, self.task.rules.lexicon):
            yield batch if self.since is None else self._received_from(self.since, batch)

    def _received_from(self, day: datetime.date, batch: Batch) -> Batch:
        """A report with no date stays, since it may be recent."""
        received = days_received(batch, "--since")
        too_early = received < day_number(day)
        self.tally.too_early += int(too_early.sum())
        self.tally.undated += int(np.isnan(received).sum())
        if self.previous:
            self.previous.pass_over(batch.take(np.flatnonzero(too_early)))
        return batch.take(np.flatnonzero(~too_early))


def as_date(day: str | datetime.date | None, option: str = "--since") -> datetime.date | None:
    """The day that an option names. Only a date with the year first is beyond doubt."""
    try:
        return None if day is None else datetime.datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise CaselarkError(f"{option}: {day!r} is not a date; write it as YYYY-MM-DD") from None


def day_number(day: datetime.date) -> int:
    """A day as `Batch.dates` gives it."""
    return (day - datetime.date(1970, 1, 1)).days


def days_received(batch: Batch, needed_by: str) -> Floats:
    if "received" not in batch.roles:
        raise CaselarkError(
            f"{needed_by} needs a column of dates, RECVDATE or received, in every input"
        )
    return batch.dates("received")


def is_change(table: pa.Table) -> Mask:
    return np.asarray(pc.is_in(table[CHANGE], pa.array(["new", "changed"])))


def _judge(task: Classify, suspects: bool, batch: Batch) -> tuple[pa.Table, pa.ListArray | None]:
    return task(batch), told_suspects(task.rules, batch) if suspects else None


def _flagged(table: pa.Table) -> pa.Table:
    return table.filter(pc.equal(table["flagged"], 1))
