"""The analyses of `signals` and `series`, on what the desk holds and has decided."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.corrections import Corrections
from caselark.analysis.selection import Selection
from caselark.analysis.series.result import Scope, Series
from caselark.analysis.signals.ledger import Ledger
from caselark.analysis.signals.question import Question
from caselark.analysis.signals.result import Signals
from caselark.analysis.values import Numbered
from caselark.arrays import Index, Mask
from caselark.formats import Batch
from caselark.review.desk import STATES, Desk
from caselark.review.standing import DECIDED, corrections_of
from caselark.runs.products import with_suspects
from caselark.runs.tally import any_of_report

T = TypeVar("T")
COUNTED = {"confirmed": "Confirmed", "flagged": "Confirmed, or flagged and not rejected"}
LEVELS = {"": "Any", "1": "1", "2": "1 to 2", "3": "1 to 3", "4": "1 to 4"}
STRATA = {"": "By age, sex and year", "none": "None"}


@dataclass(frozen=True)
class Asked:
    """What the address of a page says of its counts."""

    definition: str = ""  # for signals, none is all
    product: str = ""
    counted: str = "confirmed"
    level: str = ""  # the least certain one that counts
    stratify: str = ""


class Counting:
    """All reports are read once for each set of rules, and the few cases after each decision."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._kept: dict[str, tuple[object, Any]] = {}
        self._everyone()  # now, so that no page waits for it

    def _once(self, kind: str, key: object, make: Callable[[], T]) -> T:
        """The last result of each kind is kept."""
        if kind not in self._kept or self._kept[kind][0] != key:
            self._kept[kind] = key, make()
        result: T = self._kept[kind][1]
        return result

    def _everyone(self) -> Ledger:
        def make() -> Ledger:
            ledger = Ledger(Question(), desk.task.rules.select(desk.task.definitions))
            for batch in desk.suspects.batches:
                ledger.add(batch, desk.ranking.rows(ledger.size + np.arange(len(batch))))
            return ledger

        desk = self._desk
        return self._once("everyone", desk.ranking, make)

    def signals(self, asked: Asked) -> Signals:
        """Of every definition and product."""
        desk, asked = self._desk, replace(asked, definition="", product="")

        def make() -> Signals:
            items = desk.ranking.flagged | desk.having("case")
            # The first report stands in where there is no case, and counts for nothing.
            numbers = np.union1d(self._reports_of(any_of_report(items, desk.width)), [0])
            judged = ((n, batch, desk.ranking.rows(n)) for n, batch in desk.suspects.of(numbers))
            question = Question(
                stratify=asked.stratify.split() or None, selection=self._selection(asked)
            )
            return Signals(self._everyone().recounted(question, judged))

        return self._once("signals", (desk.revision, asked), make)

    def series(self, asked: Asked) -> Series:
        return self._once("series", (self._desk.revision, asked), lambda: self._series(asked))

    def _series(self, asked: Asked) -> Series:
        """From only the cases that can be listed, since all would take too long."""
        desk, (patient, suspects) = self._desk, self._patients()
        (definition,) = desk.task.rules.select(asked.definition)
        doubted = np.array(desk.suggestions.piles(desk.patients)["probable"], np.intp).reshape(
            -1, 2
        )
        pairs = pa.table([*map(desk.reports.ids_of, doubted.T)], ["id", "other_id"])
        scope = Scope(asked.product or None, selection=self._selection(asked), duplicates=pairs)
        among = np.arange(len(patient))
        if asked.product:
            code = pc.index(pc.utf8_lower(suspects.names), asked.product.lower()).as_py()
            among = suspects.report[suspects.code == code].astype(np.intp)
        # Any one report of the product makes it known, though no case may have it.
        numbers = np.union1d(self._listable(asked), among[:1] if len(among) else [0])
        count = int(np.count_nonzero(np.bincount(patient[among])))
        return Series(self._judged(numbers, asked), definition, scope, count)

    def _judged(self, numbers: Index, asked: Asked) -> Iterator[tuple[Batch, pa.Table]]:
        """As `series` does, it takes the narratives' suspects only to find a product among them."""
        desk, place = self._desk, self._desk.place_of(asked.definition)
        for some in desk.reports.in_batches(numbers):
            told = desk.suspects.told(some) if asked.product else None
            yield with_suspects(desk.reports.identified(some), told), desk.ranking.rows(some, place)

    def products(self, asked: Asked) -> list[str]:
        """Those of the cases that may be listed, in order of name."""
        suspects = self._patients()[1]
        codes = np.unique(suspects.code[np.isin(suspects.report, self._listable(asked))])
        return sorted(suspects.names.take(codes).to_pylist(), key=str.casefold)

    def _listable(self, asked: Asked) -> Index:
        """The reports of the patients who may be in a series."""
        desk, patient = self._desk, self._patients()[0]
        items = desk.having("case") | desk.ranking.flagged & (asked.counted == "flagged")
        own = self._reports_of(items[desk.place_of(asked.definition) :: desk.width])
        return np.flatnonzero(np.isin(patient, patient[own]))

    def _reports_of(self, cases: Mask) -> Index:
        return np.flatnonzero(cases[self._desk.reports.case_of])

    def _patients(self) -> tuple[Index, Numbered]:
        """Each report's patient, and the suspects of all."""

        def make() -> tuple[Index, Numbered]:
            ledger = self._everyone().recounted(Question(selection=self._selection(Asked())), ())
            return np.unique(ledger.cases(), return_inverse=True)[1], ledger.suspects()

        return self._once("patients", (self._desk.ranking, self._corrections()), make)

    def _corrections(self) -> Corrections:
        desk = self._desk
        make = partial(corrections_of, desk.patients, desk.checks, desk.reports)
        return self._once("corrections", len(desk.corrections.entries), make)

    def _selection(self, asked: Asked) -> Selection:
        desk = self._desk
        items = np.flatnonzero(desk.having("case", "not_case", "unsure"))
        columns = [
            desk.reports.ids_of(items // desk.width),
            pa.array(desk.task.definitions).take(items % desk.width),
            pa.array(STATES).take(desk.state[items]),
            pa.array(map(desk.decided_levels.get, items.tolist()), pa.string()),
        ]
        level, confirmed_only = (
            int(asked.level) if asked.level else None,
            asked.counted != "flagged",
        )
        return Selection(level, pa.table(columns, DECIDED), confirmed_only, self._corrections())
