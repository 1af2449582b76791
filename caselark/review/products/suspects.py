"""The suspects of every report, as the analyses count them before any correction."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
import pyarrow as pa

from caselark.analysis.values import products_of
from caselark.arrays import Index
from caselark.engine.rules import Rules
from caselark.formats import Batch, Role
from caselark.review.reports import Reports
from caselark.runs.products import TOLD, told_suspects, with_suspects

_COUNTED_BY: tuple[Role, ...] = ("id", "age", "sex", "received", "nullified", "coded", "products")


class Suspects:
    """An input with no products of its own has those of its narratives, which are read once."""

    def __init__(self, rules: Rules, reports: Reports) -> None:
        self._reports = reports
        #: Every report, with only the columns that `signals` needs.
        self.batches: list[Batch] = []
        for numbers in reports.in_batches(np.arange(len(reports))):
            batch = reports.identified(numbers)
            batch = with_suspects(batch, told_suspects(rules, batch))
            roles = {role: batch.roles[role] for role in _COUNTED_BY}
            self.batches.append(Batch(batch.table.select(list(roles.values())), roles))
        self._starts = np.cumsum([0, *map(len, self.batches)])

    def _take(self, numbers: Index) -> Batch:
        """Reports of one batch."""
        at = int(self._starts.searchsorted(numbers[0], "right")) - 1
        return self.batches[at].take(numbers - self._starts[at])

    def of(self, numbers: Index) -> Iterator[tuple[Index, Batch]]:
        """The reports with these rising numbers, in as few batches as their columns allow."""
        parts = ((some, self._take(some)) for some in self._reports.in_batches(numbers))
        for roles, alike in groupby(parts, lambda part: part[1].roles):
            own, batches = zip(*alike, strict=True)
            (table,) = pa.Table.from_batches(b.table for b in batches).combine_chunks().to_batches()
            yield np.concatenate(own), Batch(table, roles)

    def told(self, numbers: Index) -> pa.ListArray | None:
        """What `told_suspects` gave for these reports of one batch."""
        batch = self._take(numbers)
        return batch.column("products") if batch.roles["products"] == TOLD else None

    def names(self, numbers: Index) -> list[str]:
        each = (products_of(batch)[1] for _, batch in self.of(numbers))
        return list(dict.fromkeys(name for names in each for name in names.to_pylist()))
