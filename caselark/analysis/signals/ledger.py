"""What each report adds to the counts, taken batch by batch. No narrative is kept."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.analysis.corrections import overruled
from caselark.analysis.policy import age_bands, band_names
from caselark.analysis.signals.question import EVENT_COLUMNS, Question
from caselark.analysis.summary import rows_of
from caselark.analysis.values import Listed, Names, Numbered, Values, products_of, split, suspects
from caselark.arrays import Index, ranges
from caselark.engine.judging.missing import NO_LEVEL
from caselark.engine.rules.definition import Definition
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.identity import Keys, case_keys, has_vaers_ids
from caselark.runs.products import TOLD
from caselark.runs.tally import any_of_report

_READ = ["flagged", "level", "evidence", "other_product"]
#: Some reports' numbers, those reports, and their rows of `classify`.
Judged = tuple[Index, Batch, pa.Table]


class Ledger:
    """Events are these definitions, or with none, coded terms."""

    def __init__(self, question: Question, definitions: Sequence[Definition] = ()) -> None:
        self.question, self.definitions = question, definitions
        self.products, self.names = Values(), Names()
        self.size, self.vaers = 0, False
        self.is_told = False  # whether products were read from narratives
        self._ids: list[pa.StringArray] = []
        self._facts: defaultdict[str, list[NDArray[Any]]] = defaultdict(list)
        self._forget_cases()

    def _forget_cases(self) -> None:
        self.events = Values()
        self.events.declare(pa.array([str(each.name) for each in self.definitions], pa.string()))
        self._evidence: list[pa.Table] = []
        self._marked: defaultdict[str, list[Index]] = defaultdict(lambda: [np.zeros(0, np.intp)])

    def recounted(self, question: Question, judged: Iterable[Judged]) -> "Ledger":
        """A copy for other decisions, from only the reports that are flagged or decided."""
        other = copy(self)
        other.question = question
        other._forget_cases()
        for some in judged:
            other._add_cases(*some)
        return other

    def add(self, batch: Batch, rows: pa.Table | None = None) -> None:
        """`rows` are the batch's rows of `classify` for the definitions, in their order."""
        self.products.add(self.size, *self._products(batch))
        if rows is None:
            self.events.add(self.size, *self._terms(batch))
        else:
            self._add_judged(batch, rows)
        keys = self.question.selection.cases_of(batch)
        if self.question.count == "reports":  # a table may give each report several rows
            order = np.asarray(batch.whole_numbers("order").fill_null(1), np.uint64)
            self._facts["report"].append(case_keys(batch.ids, vaers=False) + order)
        band, sexes = age_bands(batch.numbers("age")), batch.column("sex")
        sex = pc.index_in(pa.repeat("", len(batch)) if sexes is None else sexes, pa.array([*"FM"]))
        facts = {
            "case": keys,
            "age": np.where(band < len(band_names()), band, -1).astype(np.int8),
            "sex": np.asarray(sex.fill_null(-1), np.int8),
            "received": batch.dates("received").astype(np.float32),
            "nullified": np.asarray(batch.whole_numbers("nullified").fill_null(0)) == 1,
        }
        for name, values in facts.items():
            self._facts[name].append(values)
        self._ids.append(batch.ids.take(np.arange(len(batch))))  # a slice would keep the batch
        self.size += len(batch)
        self.vaers |= has_vaers_ids(batch)

    def _products(self, batch: Batch) -> Listed:
        self.is_told |= batch.roles.get("products") == TOLD
        if self.question.product is None:
            self.names.add(suspects(batch))
        return products_of(batch, self.question.product)

    def _terms(self, batch: Batch) -> Listed:
        chosen = self.question.event_column
        names = [chosen] if chosen else [batch.roles.get("coded"), *EVENT_COLUMNS]
        for name in names:
            if name in batch.table.schema.names:
                return split(batch.table.column(name))
        raise CaselarkError(
            "no column of coded terms (coded_terms or event, or a VAERSSYMPTOMS file) was found; "
            "name it with --event-column"
        )

    def _add_judged(self, batch: Batch, rows: pa.Table) -> None:
        width = len(self.definitions)
        # Codes can flag a report that has no narrative, so its like must be in the total too.
        known = any_of_report(rows["assessable"], width)
        if (coded := batch.column("coded")) is not None:
            known = known | np.asarray(pc.not_equal(coded, ""))
        self._facts["known"].append(known)
        flagged = any_of_report(rows["flagged"], width)
        some = np.flatnonzero(flagged | self.question.selection.is_decided(batch))
        own = rows.select(_READ).take(ranges(some * width, (some + 1) * width))
        self._add_cases(some + self.size, batch.take(some), own)

    def _add_cases(self, numbers: Index, batch: Batch, rows: pa.Table) -> None:
        selection, rows = self.question.selection, rows.select(_READ)
        checked = selection.corrections.checked(selection.cases_of(batch), has_vaers_ids(batch))
        for at, definition in enumerate(self.definitions):
            own = overruled(rows_of(rows, at, len(self.definitions)), checked)
            chosen = selection.choose(batch, own, definition)
            cases = np.flatnonzero(chosen.counts)
            name = pa.repeat(str(definition.name), len(cases))
            self.events.add(0, numbers[cases], name)
            shown = {
                "report": numbers[cases],
                "event": name,
                "level": pa.array(chosen.level[cases], mask=chosen.level[cases] == NO_LEVEL),
                "evidence": own["evidence"].take(cases),
            }
            self._evidence.append(pa.table(shown))
            for mark in "undecided", "other_product":
                self._marked[mark].append(numbers[getattr(chosen, mark)])

    def marked(self, mark: str) -> Index:
        """The reports that are `undecided`, or follow an `other_product`, under any definition."""
        return np.concatenate(self._marked[mark])

    def cases(self) -> Keys:
        """Each report's case, where those that reviewers merged are one."""
        return self.question.selection.corrections.merging(self.fact("case"), self.vaers)

    def suspects(self) -> Numbered:
        """Each report's products, as reviewers have checked them unless a column names them."""
        corrections, listed = self.question.selection.corrections, self.products.numbered()
        if self.question.product is not None:
            return listed
        return corrections.suspects_among(
            listed, corrections.checked(self.fact("case"), self.vaers)
        )

    def fact(self, name: str) -> NDArray[Any]:
        """A value for each report."""
        parts = self._facts[name]
        parts[:] = [np.concatenate(parts)] if len(parts) > 1 else parts
        return parts[0]

    def ids(self) -> pa.StringArray:
        self._ids = [pa.concat_arrays(self._ids)] if len(self._ids) > 1 else self._ids
        return self._ids[0]

    def evidence(self, event: str) -> pa.Table:
        """For a definition, the `report`, `level` and `evidence` of each report that counts."""
        table = pa.concat_tables(self._evidence)
        return table.filter(pc.equal(table["event"], event))
