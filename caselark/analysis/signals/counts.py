"""The counts of each product and event, and what the other reports would lead one to expect."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from caselark.analysis.duplicates.pairs import Links, patients
from caselark.analysis.signals.ledger import Ledger
from caselark.analysis.signals.question import STRATA
from caselark.analysis.values import Codes, Numbered
from caselark.arrays import Floats, Index, Mask
from caselark.errors import CaselarkError

_UNDATED = np.iinfo(np.int32).max
_AT_ONCE = 10_000  # pairs
_MOST_MONTHS = 600  # a mistyped year must not stretch a course over centuries


@dataclass(frozen=True)
class Margins:
    """For each pair, the units with both, with the product, with the event, and in all."""

    cases: Floats
    with_product: Floats
    with_event: Floats
    total: Floats
    expected: Floats


class Counts:
    """A unit is what is counted: a report, a case, or with `links` a patient."""

    def __init__(self, ledger: Ledger, links: Links | None = None) -> None:
        self.ledger = ledger
        keys = ledger.fact("report") if ledger.question.count == "reports" else ledger.cases()
        self.unit: Index = np.unique(keys, return_inverse=True)[1]
        unmerged = self.unit.max(initial=-1) + 1
        if links is not None:
            # A sender often withdraws a report as a duplicate, which leaves the other standing.
            withdrawn = np.isin(self.unit, self.unit[ledger.fact("nullified")])
            kept = ~withdrawn[links[0]] & ~withdrawn[links[1]]
            self.unit = patients(self.unit, (links[0][kept], links[1][kept]))
        self._size = int(self.unit.max(initial=-1)) + 1
        self.merged = int(unmerged) - self._size
        products, events = ledger.suspects(), ledger.events.numbered()
        self.products: pa.StringArray = products.names
        self.events: pa.StringArray = events.names
        self.taken = np.ones(self._size, np.bool_)
        self.left_out: dict[str, int] = {}
        self._take("that the sender withdrew", ~self.any(ledger.fact("nullified")))
        self._take("with no product", self.any(products.report))
        if ledger.definitions:
            known = self.any(ledger.fact("known")) | self.any(events.report)
            self._take("that could not be assessed", known)
        else:
            self._take("with no coded term", self.any(events.report))
        self._listed = [self._by_name(values) for values in (products, events)]
        days = ledger.fact("received")
        months = (
            np.nan_to_num(days).astype("datetime64[D]").astype("datetime64[M]").astype(np.int32)
        )
        self._month: Codes = np.where(np.isnan(days), _UNDATED, months)
        self._first_month = self._earliest(np.arange(ledger.size))[1]
        self.strata, self.stratum = self._stratified()

    def any(self, reports: Mask | Codes | Index) -> Mask:
        """The units that have one of these reports."""
        found = np.zeros(self._size, np.bool_)
        found[self.unit[reports]] = True
        return found

    def _take(self, reason: str, fit: Mask) -> None:
        self.left_out[reason] = int(np.count_nonzero(self.taken & ~fit))
        self.taken &= fit

    def _by_name(self, values: Numbered) -> sparse.csc_matrix:
        """A row for each report and a column for each name, of the units that are taken."""
        kept = self.taken[self.unit][values.report]
        places = values.report[kept], values.code[kept]
        shape = self.ledger.size, len(values.names)
        return sparse.csc_matrix((np.ones(len(places[0]), np.bool_), places), shape)

    def _earliest(self, reports: NDArray[Any]) -> tuple[Index, Codes]:
        """The units of these reports, and the month in which each first had one."""
        units, which = np.unique(self.unit[reports], return_inverse=True)
        months = np.full(len(units), _UNDATED, np.int32)
        np.minimum.at(months, which, self._month[reports])
        return units, months

    def _stratified(self) -> tuple[list[str], Index]:
        """Unknown is a stratum too. A unit's age and sex are those of its first report to say."""
        values = {
            "year": np.where(self._first_month == _UNDATED, -1, self._first_month // 12 + 1970)
        }
        for name in ("age", "sex"):
            said = np.flatnonzero(self.ledger.fact(name) >= 0)
            first = np.full(self._size, self.ledger.size)
            np.minimum.at(first, self.unit[said], said)
            values[name] = np.append(self.ledger.fact(name), -1)[first]
        present = [name for name in STRATA if (values[name][self.taken] >= 0).any()]
        asked = self.ledger.question.stratify
        for name in set(asked or ()) - {"none", *present}:
            raise CaselarkError(f"--stratify {name}: no report that is counted gives its {name}")
        names = [name for name in present if asked is None or name in asked]
        key = np.zeros(self._size, np.int64)
        for name in names:
            key = key * 10_001 + values[name] + 1
        return names, np.unique(key, return_inverse=True)[1]

    @cached_property
    def _tables(self) -> tuple[sparse.csr_matrix, Codes, sparse.csr_matrix, sparse.csr_matrix]:
        """Units by product and event, by stratum, by product and stratum, by event and stratum."""
        of_unit = _membership(self.unit, self._size).astype(np.bool_)
        products, events = ((of_unit @ listed).astype(np.int32) for listed in self._listed)
        of_stratum = _membership(self.stratum, self.stratum.max(initial=0) + 1)
        by_product, by_event = ((of_stratum @ each).T.tocsr() for each in (products, events))
        sizes = of_stratum @ self.taken.astype(np.int32)
        return (products.T @ events).tocsr(), sizes, by_product, by_event

    def lonely(self, fewest: int) -> list[str]:
        """The products with most of their units in strata with so few others, largest first."""
        _, sizes, by_product, _ = self._tables
        cells = by_product.tocoo()
        alone = cells.data * (sizes[cells.col] - cells.data < fewest)
        apart, every = (np.bincount(cells.row, each) for each in (alone, cells.data))
        order = np.argsort(-every, kind="stable")
        return list(self.products.take(order[(2 * apart > every)[order]]).to_pylist())

    def pairs(self) -> tuple[Index, Index, Margins]:
        """Each product with each definition, or with each term that it was reported with."""
        both, sizes, by_product, by_event = self._tables
        with_product, with_event = (np.ravel(each.sum(axis=1)) for each in (by_product, by_event))
        if self.ledger.definitions:
            product, event = np.nonzero(np.outer(with_product, np.ones(len(self.events))))
        else:
            product, event = both.nonzero()
        if not len(product):
            return product, event, Margins(*np.zeros((5, 0)))
        shares = (by_event @ sparse.diags(1 / np.maximum(sizes, 1))).tocsr()
        expected = [
            np.ravel(
                by_product[product[at:][:_AT_ONCE]]
                .multiply(shares[event[at:][:_AT_ONCE]])
                .sum(axis=1)
            )
            for at in range(0, len(product), _AT_ONCE)
        ]
        counts = np.ravel(both[product, event]), with_product[product], with_event[event]
        total = np.full(len(product), float(sizes.sum()))
        a, b, c = np.array(counts, np.float64)
        return product, event, Margins(a, b, c, total, np.concatenate(expected))

    def reports(self, product: int, event: int) -> Index:
        """For each unit that is counted for a pair, its reports that have the event."""
        with_product, with_event = self._columns(product, event)
        return with_event[self.any(with_product)[self.unit[with_event]]].astype(np.intp)

    def _columns(self, product: int, event: int) -> list[Codes]:
        return [
            listed.indices[listed.indptr[at] : listed.indptr[at + 1]]
            for listed, at in zip(self._listed, (product, event), strict=True)
        ]

    def course(self, product: int, event: int) -> tuple[NDArray[np.datetime64], Margins]:
        """A pair's counts to each month's end, from its product's first. The undated come last."""
        (p_units, p_months), (e_units, e_months) = map(
            self._earliest, self._columns(product, event)
        )
        dated = self._month[self._month != _UNDATED]
        last = int(dated.max()) if len(dated) else 0
        first = max(min(int(p_months.min()), last), last - _MOST_MONTHS)
        width, height = last - first + 1, self.stratum.max() + 1

        def so_far(units: Index, months: Codes) -> Floats:
            cell = self.stratum[units] * width + np.clip(months, first, last) - first
            return (
                np.bincount(cell, minlength=height * width).reshape(height, width).cumsum(1, float)
            )

        both, p_at, e_at = np.intersect1d(p_units, e_units, True, return_indices=True)
        cases = so_far(both, np.maximum(p_months[p_at], e_months[e_at]))
        taken = np.flatnonzero(self.taken)
        total = so_far(taken, self._first_month[taken])
        products, events = so_far(p_units, p_months), so_far(e_units, e_months)
        expected = products * events / np.maximum(total, 1)
        sums = (each.sum(axis=0) for each in (cases, products, events, total, expected))
        return np.arange(first, last + 1).astype("datetime64[M]"), Margins(*sums)


def _membership(group: Index, groups: int) -> sparse.csr_matrix:
    """A row for each group, with 1 in the columns of its members."""
    places = group, np.arange(len(group))
    return sparse.csr_matrix((np.ones(len(group), np.int32), places), (groups, len(group)))
