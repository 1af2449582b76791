"""The rows of `signals`, what they count, and the way from each count to its cases."""

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.duplicates.pairs import Links
from caselark.analysis.policy import policy
from caselark.analysis.signals.counts import Counts, Margins
from caselark.analysis.signals.ledger import Ledger
from caselark.analysis.signals.measures import information, ratios
from caselark.analysis.signals.prior import Prior
from caselark.analysis.wording import CAUTION, counted, joined, left_out, some_of
from caselark.arrays import Floats, firsts
from caselark.errors import CaselarkError

_STRATA = {"age": "age band", "sex": "sex", "year": "year of receipt"}


class Signals:
    """`table` has the signals first, and then the strongest by the rule's own figure."""

    def __init__(self, ledger: Ledger, links: Links | None = None) -> None:
        self.ledger, self.question = ledger, ledger.question
        self._policy = policy()["signals"]
        self.rule = self._policy["rules"][self.question.rule]
        self.fewest: int = self._policy["fewest_cases"]
        self._corrections = self.question.selection.corrections
        links = links and self._corrections.heeded(links, ledger.fact("case"), ledger.vaers)
        self._counts = counts = Counts(ledger, links)
        self._is_merged = links is not None
        product, event, margins = counts.pairs()
        self._check(len(np.unique(product)))
        self._is_fitted = (
            not ledger.definitions and len(event) >= self._policy["fewest_pairs_to_fit"]
        )
        self.prior = Prior(**self._policy["prior"])
        if self._is_fitted:
            self.prior = Prior.fit(margins.cases, margins.expected)
        names = {"product": counts.products.take(product), "event": counts.events.take(event)}
        words = {
            "counted": self.counted,
            "against": self.against,
            "rule": self.rule_text,
            "caution": CAUTION,
        }
        table = pa.table(
            names
            | self._figures(margins)
            | {n: pa.repeat(text, len(event)) for n, text in words.items()}
        )
        falling = [(name, "descending") for name in ("signal", self.rule["column"])]
        self.table = table.sort_by([*falling, ("product", "ascending"), ("event", "ascending")])

    def _check(self, products: int) -> None:
        if not products:
            raise CaselarkError(" ".join(["no report is left to count.", *self._left_out()]))
        if products == 1:
            raise CaselarkError(
                "every report names the same product, so there is nothing to compare it with; "
                "add reports of other products, or describe its cases with `caselark series`"
            )

    def _figures(self, margins: Margins) -> dict[str, pa.Array]:
        a, expected = margins.cases, margins.expected
        b, c = margins.with_product - a, margins.with_event - a
        figures = {
            "expected": expected,
            **ratios(a, b, c, margins.total - a - b - c),
            **information(a, expected),
            **self.prior.shrink(a, expected),
        }
        signal = (a >= self.fewest) & (figures[self.rule["column"]] > self.rule["over"])
        sizes = {n: v for n, v in vars(margins).items() if n not in ("cases", "expected")}
        return {
            "cases": pa.array(a.astype(np.int64)),
            **{name: pa.array(_rounded(each), from_pandas=True) for name, each in figures.items()},
            "signal": pa.array(signal.astype(np.int8)),
            **{name: pa.array(each.astype(np.int64)) for name, each in sizes.items()},
        }

    def _places(self, product: str, event: str) -> tuple[int, int]:
        counts = self._counts
        return counts.products.index(product).as_py(), counts.events.index(event).as_py()

    def has(self, product: str, event: str) -> bool:
        return min(self._places(product, event)) >= 0

    def cases(self, product: str, event: str) -> pa.Table:
        """A row for each one that a row of `table` counts: `id`, `received`, and for a definition
        its best `level` and `evidence`. The earliest comes first."""
        reports = self._counts.reports(*self._places(product, event))
        table = pa.table({"report": reports})
        if self.ledger.definitions:
            table = self.ledger.evidence(event).drop_columns("event")
            table = table.filter(np.isin(table["report"], reports)).sort_by("level")
        table = table.take(firsts(self._counts.unit[np.asarray(table["report"])]))
        reports = np.asarray(table["report"])
        days = pa.array(self.ledger.fact("received")[reports], from_pandas=True).cast(pa.int32())
        table = table.append_column("received", days.cast(pa.date32()))
        table = table.append_column("id", self.ledger.ids().take(reports))
        return table.sort_by([("received", "ascending"), ("report", "ascending")])

    def with_ids(self) -> pa.Table:
        """`table` with the ids that each signal counts, joined by "|"."""
        pairs = self.table.select(["product", "event"]).filter(pc.equal(self.table["signal"], 1))
        cells = ["|".join(self.cases(**pair)["id"].to_pylist()) for pair in pairs.to_pylist()]
        cells += [""] * (len(self.table) - len(cells))
        return self.table.append_column("ids", pa.array(cells, pa.string()))

    def course(self, product: str, event: str) -> pa.Table:
        """The figures as they stood at the end of each `month`, with today's prior."""
        months, margins = self._counts.course(*self._places(product, event))
        return pa.table({"month": months.astype(str), **self._figures(margins)})

    @cached_property
    def span(self) -> list[str]:
        """The first and last day of receipt, if any is known."""
        days = self.ledger.fact("received")
        ends = np.fmin.reduce(days), np.fmax.reduce(days)
        return [str(np.datetime64(int(day), "D")) for day in ends if not np.isnan(day)]

    @property
    def counted(self) -> str:
        events = (
            self.question.selection.described()
            if self.ledger.definitions
            else "with the coded term"
        )
        return f"{self.question.count} {events}{', with duplicates merged' * self._is_merged}"

    @property
    def against(self) -> str:
        strata = joined([_STRATA[name] for name in self._counts.strata])
        total = counted(int(self._counts.taken.sum()), self.question.count[:-1])
        return f"all {total}, {f'within strata of {strata}' if strata else 'not stratified'}"

    @property
    def rule_text(self) -> str:
        return f"cases >= {self.fewest} and {self.rule['column']} > {self.rule['over']}"

    @property
    def headline(self) -> str:
        count = pc.sum(self.table["signal"]).as_py()
        found = counted(count, "signal") if count else "No signal"
        return f"{found} among {counted(len(self.table), 'pair')} of product and event"

    def notes(self) -> list[str]:
        """What was counted, against what and by which rule, and what a reader should allow for."""
        counts, unit, small = self._counts, self.question.count, self._policy["fewest_to_compare"]
        prior = "a prior fitted to these pairs" if self._is_fitted else "DuMouchel's fixed prior"
        notes = [
            f"Counted: {self.counted}, for each {self.question.product or 'suspect product'}.",
            f"Expected: from {self.against}. PRR and ROR compare a product with all the others"
            f"{', without strata' * bool(counts.strata)}; EBGM uses {prior}.",
            f"Signal: {self.fewest} or more {unit}, and {self.rule['label']} over "
            f"{self.rule['over']}.",
            *self._left_out(),
            *self._corrections.notes(),
        ]
        if self._is_merged:
            notes.append(f"Merged into another case, as probable duplicates: {counts.merged:,}.")
        if counts.strata and (lonely := counts.lonely(small)):
            notes.append(
                f"For {some_of(lonely, 'and')}, most {unit} are in strata with fewer than {small} "
                "of other products, which can hide a signal; try it with no strata"
                " (--stratify none)."
            )
        if self.ledger.definitions:
            other, undecided = (
                int(counts.any(self.ledger.marked(n)).sum()) for n in ("other_product", "undecided")
            )
            if other:
                notes.append(
                    f"Flagged, but not counted since they follow another product: {other:,}."
                )
            if undecided and self.question.selection.confirmed_only:
                notes.append(
                    f"Flagged, but not counted since no reviewer has decided them: {undecided:,}. "
                    "A product whose cases were read first will look worse than it is."
                )
        return [*notes, CAUTION]

    def _left_out(self) -> list[str]:
        told = (
            "No column of products was found, so the suspects were read from the narratives; "
            "--product names a column."
        )
        reasons = {**self.question.period.left_out, **self._counts.left_out}
        return [*[told] * self.ledger.is_told, *left_out(reasons)]


def _rounded(values: Floats) -> Floats:
    """To six significant figures; the last ones would differ from machine to machine."""
    with np.errstate(divide="ignore", invalid="ignore"):
        scale = 10 ** np.clip(5 - np.floor(np.log10(np.abs(values))), 0, 15)
    return np.asarray(np.round(values * scale) / scale)
