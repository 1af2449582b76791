"""Which reports an analysis takes, and which of them count as cases of a definition."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.corrections import Corrections, review_ids
from caselark.arrays import Index, Mask
from caselark.engine.judging.missing import NO_LEVEL
from caselark.engine.rules.definition import Definition
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.identity import Keys, case_ids, case_keys, has_vaers_ids
from caselark.runs.run import as_date, day_number, days_received
from caselark.runs.tally import follows_other_product


@dataclass(frozen=True)
class Period:
    """Days of receipt, with both ends included."""

    since: datetime.date | None = None
    until: datetime.date | None = None
    left_out: Counter[str] = field(default_factory=Counter)  # reports, by reason

    @classmethod
    def between(
        cls, since: str | datetime.date | None, until: str | datetime.date | None
    ) -> "Period":
        return cls(as_date(since), as_date(until, "--until"))

    def of(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        return map(self._within, batches) if self.since or self.until else iter(batches)

    def _within(self, batch: Batch) -> Batch:
        days = days_received(batch, "--since" if self.since else "--until")
        outside = {"with no date of receipt": np.isnan(days)}
        if self.since:
            outside[f"received before {self.since}"] = days < day_number(self.since)
        if self.until:
            outside[f"received after {self.until}"] = days > day_number(self.until)
        self.left_out.update({reason: int(mask.sum()) for reason, mask in outside.items()})
        return batch.take(np.flatnonzero(~np.logical_or.reduce([*outside.values()])))


@dataclass(frozen=True)
class Chosen:
    """One definition's view of each report of a batch."""

    counts: Mask
    level: Index  # NO_LEVEL if it has none
    decision: pa.StringArray  # case, not_case, unsure or blank
    rejected: Mask  # flagged, and decided not to be a case
    undecided: Mask  # flagged, and decided neither way
    other_product: Mask  # it would count, but follows a product that is not among its suspects


@dataclass(frozen=True)
class Selection:
    """A reviewer's verdict and level win over the rules'.

    `decisions` has the text columns `id`, `definition`, `verdict` and `level`. A null definition is
    any, and a null level leaves the rules' own. Of several verdicts on a case, `case` wins.
    """

    level: int | None = None  # the least certain one that counts
    decisions: pa.Table | None = None
    confirmed_only: bool = False
    corrections: Corrections = field(default_factory=Corrections)

    def __post_init__(self) -> None:
        if self.level is not None and self.level not in range(1, NO_LEVEL):
            raise CaselarkError(f"the level is 1 to {NO_LEVEL - 1}, not {self.level!r}")
        if self.confirmed_only and self.decisions is None:
            raise CaselarkError("--confirmed-only needs the reviewers' decisions; give --decisions")

    def cases_of(self, batch: Batch) -> Keys:
        """A number for each report's case. With decisions, a blank id gets one that lasts."""
        ids = batch.ids if self.decisions is None else review_ids(batch)
        return case_keys(ids, has_vaers_ids(batch))

    def choose(self, batch: Batch, rows: pa.Table, definition: Definition) -> Chosen:
        """`rows` are that definition's rows of `classify`."""
        flagged = np.asarray(rows["flagged"]) == 1
        decision, corrected = self._decided(batch, definition)
        level = np.where(corrected > 0, corrected, np.asarray(rows["level"].fill_null(NO_LEVEL)))
        confirmed, denied = (np.asarray(pc.equal(decision, word)) for word in ("case", "not_case"))
        counts = confirmed if self.confirmed_only else confirmed | flagged & ~denied
        counts = counts & (level <= (self.level or NO_LEVEL))
        other = counts & follows_other_product(rows)
        undecided = flagged & ~confirmed & ~denied
        return Chosen(counts & ~other, level, decision, flagged & denied, undecided, other)

    def is_decided(self, batch: Batch) -> Mask:
        """The reports that have a decision, under any definition."""
        if self.decisions is None:
            return np.zeros(len(batch), np.bool_)
        return np.asarray(_places(batch, self.decisions).is_valid())

    def _decided(self, batch: Batch, definition: Definition) -> tuple[pa.StringArray, Index]:
        """Each report's verdict, and the level that came with it, or 0."""
        if self.decisions is None:
            return pa.repeat("", len(batch)), np.zeros(len(batch), np.intp)
        own = pc.equal(self.decisions["definition"], str(definition.name)).fill_null(True)
        table = self.decisions.filter(pc.and_(own, pc.not_equal(self.decisions["id"], "")))
        table = table.filter(pc.not_equal(table["verdict"], "")).sort_by("verdict")
        at = _places(batch, table)
        ranks = {definition.level_name(key): int(key[0]) for key in definition.levels}
        ranks |= {"": NO_LEVEL, **{str(rank): rank for rank in range(1, NO_LEVEL)}}
        levels = pa.array([ranks.get(name, 0) for name in table["level"].to_pylist()], pa.int8())
        verdicts = table["verdict"].combine_chunks()
        return verdicts.take(at).fill_null(""), np.asarray(levels.take(at).fill_null(0), np.intp)

    def described(self) -> str:
        """What makes a case, such as "flagged by the rules, at level 1 to 3"."""
        who = "flagged by the rules"
        if self.confirmed_only:
            who = "confirmed by a reviewer"
        elif self.decisions is not None:
            who = "confirmed by a reviewer, or flagged by the rules and not rejected"
        levels = (
            "" if self.level is None else f", at level 1{f' to {self.level}' * (self.level > 1)}"
        )
        return who + levels


def _places(batch: Batch, decisions: pa.Table) -> pa.Int32Array:
    """For each report, the row of the first decision on its case, or null."""
    vaers, decided = has_vaers_ids(batch), decisions["id"].combine_chunks()
    return pc.index_in(case_ids(review_ids(batch), vaers), case_ids(decided, vaers))
