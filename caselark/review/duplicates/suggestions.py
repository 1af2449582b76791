"""The pairs that `duplicates` finds among the loaded cases, beside those that were decided."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import pyarrow as pa

from caselark.analysis.duplicates.linking import Linker
from caselark.analysis.duplicates.pairs import Pairs
from caselark.formats import Batch
from caselark.review.duplicates.patients import APART, MERGED, Pair, Patients
from caselark.review.reports import Reports

PILES = {"probable": "Probable", "possible": "Possible", "decided": "Decided"}
_LISTED = pa.schema(
    {
        **dict.fromkeys(("id", "other_id"), pa.string()),
        "score": pa.float64(),
        "flagged": pa.int8(),
        **dict.fromkeys(("reasons", "decision"), pa.string()),
    }
)


def with_duplicates(batches: Iterable[Batch], language: str) -> tuple[Reports, Pairs]:
    """The reports and their likely pairs, from one reading of an input `for_duplicates`."""
    linker = Linker()

    def linked(batch: Batch) -> Batch:
        linker.add(batch)
        return batch

    return Reports(map(linked, batches), language), linker.pairs()


class Likeness(NamedTuple):
    score: float | None = None  # none if only a reviewer thought of the pair
    flagged: bool = False
    reasons: str = ""


class Suggestions:
    """A withdrawn case counts for nothing, so it is in no pair."""

    def __init__(self, reports: Reports, found: Pairs | None) -> None:
        self._reports = reports
        self._found: dict[Pair, Likeness] = {}  # highest score first
        self._of_case: defaultdict[int, list[Pair]] = defaultdict(list)
        if found is None:
            return
        rows = pa.concat_tables(found.tables()).select(Likeness._fields).to_pylist()
        cases = (reports.case_of[numbers].tolist() for numbers in (found.first, found.second))
        for row, *pair in zip(rows, *cases, strict=True):
            if not reports.withdrawn[pair].any():
                self._found[min(pair), max(pair)] = Likeness(**row)
                for case in pair:
                    self._of_case[case].append((min(pair), max(pair)))

    def likeness(self, pair: Pair) -> Likeness:
        return self._found.get(pair, Likeness())

    def of_case(self, case: int, patients: Patients) -> list[Pair]:
        """Its pairs that were found or decided, and those with the cases that it is merged with."""
        merged = [(min(case, c), max(case, c)) for c in patients.merged.get(case, ()) if c != case]
        decided = [pair for pair in patients.decided if case in pair]
        return list(dict.fromkeys([*merged, *self._of_case.get(case, ()), *decided]))

    def is_doubted(self, case: int, patients: Patients) -> bool:
        """Whether it is in a probable pair that is still to decide."""
        pairs = self._of_case.get(case, ())
        return any(self._found[pair].flagged and not patients.state(pair) for pair in pairs)

    def piles(self, patients: Patients) -> dict[str, list[Pair]]:
        piles: dict[str, list[Pair]] = {name: [] for name in PILES}
        for pair in self._found | patients.decided:
            waiting = "probable" if self.likeness(pair).flagged else "possible"
            piles["decided" if patients.state(pair) else waiting].append(pair)
        return piles

    def table(self, patients: Patients) -> pa.Table:
        """The output of `duplicates`, where a decision has the last word on `flagged`."""
        rows = []
        for pair in self._found | patients.decided:
            state, likeness = patients.state(pair), self.likeness(pair)
            flagged = {MERGED: True, APART: False}.get(state, likeness.flagged)
            ids = dict(zip(("id", "other_id"), map(self._reports.id_of, pair), strict=True))
            rows.append(ids | likeness._asdict() | {"flagged": int(flagged), "decision": state})
        return pa.Table.from_pylist(rows, _LISTED)
