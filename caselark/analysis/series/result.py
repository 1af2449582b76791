"""A case series: its listing, with probable duplicates marked, and what to say of it."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa

from caselark.analysis.duplicates.fields import for_duplicates
from caselark.analysis.duplicates.linking import find_duplicates
from caselark.analysis.duplicates.pairs import listed_links, patients
from caselark.analysis.selection import Period, Selection
from caselark.analysis.series.gathering import Gathered, gather
from caselark.analysis.series.listing import SCHEMA, Row, case_row, reports_of
from caselark.analysis.values import Names, suspects
from caselark.analysis.wording import CAUTION, counted, left_out, short_labels, some_of
from caselark.arrays import Index
from caselark.engine.judging.missing import NO_LEVEL
from caselark.engine.rules.definition import Definition
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions
from caselark.runs.identity import has_vaers_ids
from caselark.runs.run import Run


@dataclass(frozen=True)
class Scope:
    """The options of `series`. Without a list of `duplicates`, they are sought among the cases."""

    product: str | None = None
    product_column: str | None = None
    selection: Selection = field(default_factory=Selection)
    period: Period = field(default_factory=Period)
    duplicates: pa.Table | None = None

    def reading(self, options: ReadOptions) -> ReadOptions:
        """These options, with the columns that are needed."""
        named = filter(None, [self.product_column])
        return for_duplicates(replace(options, keep=(*options.keep, *named)))


def find_series(batches: Iterable[Batch], scope: Scope, run: Run) -> "Series":
    definition, *others = run.task.rules.select(run.task.definitions)
    if others:
        raise CaselarkError("a series is of one definition; name it with -d")
    suspects = scope.product is not None and scope.product_column is None
    flags_only = scope.selection.decisions is None  # a reviewer may confirm an unflagged case
    within = scope.period.of(batches)
    with closing(run.with_reports(within, suspects, flags_only=flags_only)) as judged:
        return Series(judged, definition, scope)


class Series:
    """From batches with one definition's rows of `classify`.

    Of the listing's `rows`, `cases` are those that count, and `distinct` repeat no other.
    """

    def __init__(
        self,
        judged: Iterable[tuple[Batch, pa.Table]],
        definition: Definition,
        scope: Scope,
        among: int | None = None,
    ) -> None:
        """Where the batches hold only the cases to list, `among` is how many there are in all."""
        self.definition, self.product, self.selection = definition, scope.product, scope.selection
        found = gather(judged, definition, scope.selection, scope.product, scope.product_column)
        self.products, self.among = found.products, among or found.among.count_distinct()
        self._names = Names()
        for batch in found.batches:
            self._names.add(suspects(batch))
        keys = np.concatenate(found.keys)
        case = np.unique(keys, return_inverse=True)[1]
        by_case: defaultdict[int, list[Row]] = defaultdict(list)
        reports = [report for b in found.batches for report in reports_of(b, scope.product_column)]
        for at in np.flatnonzero(found.among.holds(keys)):
            by_case[case[at]].append(reports[at] | {"verdict": found.verdicts[at]})
        rows = {
            number: case_row(own, found.products, definition)
            for number, own in by_case.items()
            if not any(report.get("nullified") == "1" for report in own)
        }
        _mark_duplicates(rows, _patients(found, case, scope))
        #: Those that count come first, each by its date of receipt.
        self.rows = sorted(rows.values(), key=lambda r: (-r["counted"], r["received"] or "~"))
        self.cases = [row for row in self.rows if row["counted"]]
        self.distinct = [row for row in self.cases if not row["duplicate_of"]]
        elsewhere = np.setdiff1d(np.array(found.other_product, np.uint64), keys)
        self._left_out = {
            **scope.period.left_out,
            "that the sender withdrew": len(by_case) - len(rows),
            "that follow another product": int(found.among.holds(elsewhere).sum()),
        }

    @property
    def title(self) -> str:
        (label,) = short_labels([self.definition]).values()
        if len(self.products) != 1:
            return f"{label} after {self.product}" if self.product else label
        name = self._names.of(self.products[0])
        return f"{label} after {self.products[0]}{f', {name}' * bool(name)}"

    @property
    def headline(self) -> str:
        return f"{self.title}: {counted(len(self.cases), 'case')}"

    @property
    def table(self) -> pa.Table:
        """The line listing."""
        return pa.Table.from_pylist(self.rows, SCHEMA)

    def notes(self) -> list[str]:
        """What was counted, and what a reader should allow for."""
        among = f"that name {some_of(self.products, 'or')}" if self.products else "in the input"
        notes = [
            f"Counted: cases {self.selection.described()}, among the {self.among:,} {among}. "
            "A report and its follow-ups are one case.",
            *left_out(self._left_out),
            *self.selection.corrections.notes(),
        ]
        if repeats := len(self.cases) - len(self.distinct):
            notes.append(
                f"{counted(repeats, 'case')} probably repeat{'s' * (repeats == 1)} another under "
                f"a different id, which would leave {len(self.distinct):,}. None has been dropped."
            )
        elif len(self.cases) > 1:
            notes.append("No probable duplicate was found.")
        if undecided := sum(row["decision"] != "case" for row in self.cases):
            notes.append(f"Not confirmed by a reviewer: {undecided:,}. The rules lean to flagging.")
        if rejected := len(self.rows) - len(self.cases):
            notes.append(f"Listed but not counted, since a reviewer rejected them: {rejected:,}.")
        return [*notes, CAUTION]


def _patients(found: Gathered, case: Index, scope: Scope) -> dict[int, int]:
    """The patient of each case."""
    if not len(case):
        return {}
    vaers = any(map(has_vaers_ids, found.batches))
    if scope.duplicates is None:
        links = find_duplicates(found.batches).links
    else:
        ids = pa.concat_arrays([batch.ids for batch in found.batches])
        links = listed_links(scope.duplicates, ids, vaers)
    links = scope.selection.corrections.heeded(links, np.concatenate(found.keys), vaers)
    return dict(zip(case.tolist(), patients(case, links).tolist(), strict=True))


def _mark_duplicates(rows: dict[int, Row], patient: dict[int, int]) -> None:
    """Of a patient's cases, the gravest stands for the rest, and then the most certain."""

    def standing(number: int) -> tuple[bool, bool, int, str]:
        row = rows[number]
        return (
            row["outcome"] != "died",
            not row["serious"],
            row["level"] or NO_LEVEL,
            row["received"],
        )

    first: dict[int, Row] = {}
    for number in sorted(rows, key=standing):
        row = rows[number]
        if row["counted"] and (kept := first.setdefault(patient[number], row)) is not row:
            row["duplicate_of"] = kept["id"] or "a case with no id"
