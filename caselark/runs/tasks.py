"""What is done to one batch of reports. A task can be pickled, and so sent to a worker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from caselark.engine.judging import verdicts as judging
from caselark.engine.judging.attribution import exposure_columns
from caselark.engine.judging.explain import explain
from caselark.engine.judging.explanation import Explanation
from caselark.engine.judging.ruling_out import RulingOut
from caselark.engine.judging.stories import stories
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.findings import Findings, find
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.engine.rules.wording import check_wording
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions
from caselark.runs.identity import report_hashes
from caselark.runs.previous import CHANGE

if TYPE_CHECKING:
    from caselark.learners.hybrid import Hybrid
    from caselark.learners.model import Model, ModelSource

#: Columns that come after all others, so that scripts find those in their places.
_LAST = (
    *("exposure", "onset_days", "onset_source", "unread"),
    *("exposure_product", "other_product", "nullified", "grades"),
)


@dataclass(frozen=True)
class Classify:
    """A row for each report and definition, from one reading of the report."""

    rules: Rules
    definitions: tuple[str, ...]
    keep: tuple[str, ...] = ()  # input columns to carry through
    model: "Model | None" = None  # votes beside the rules, on its own definition
    vote: str = "or"
    flags_only: bool = False  # of an unflagged row, only whether it is assessable is asked

    @classmethod
    def of(
        cls,
        rules: Rules,
        definitions: str | Iterable[str] | None,
        model: "ModelSource | None" = None,
        vote: str = "or",
        keep: Iterable[str] = (),
    ) -> "Classify":
        """With no definition named, it is the model's, or else anaphylaxis."""
        if model is not None:  # rules alone start faster without the learners
            from caselark.learners.model import load_model
            from caselark.learners.recipes import VOTES, known

            model, vote = load_model(model, "reports"), known(vote, VOTES, "vote")
        elif vote != "or":
            raise CaselarkError("a vote needs a model; give one with --model")
        if definitions is None:
            definitions = model.definition if model else "anaphylaxis"
        chosen = rules.select(definitions)
        check_wording(rules, chosen)
        names = tuple(str(definition.name) for definition in chosen)
        if model:
            model.check(rules, names)
        return cls(rules, names, tuple(dict.fromkeys(keep)), model, vote)

    def reading(self, options: ReadOptions) -> ReadOptions:
        """The options, with the columns that its definitions ask about."""
        return self.rules.reading(options, self.definitions)

    def only(self, definition: str) -> "Classify":
        """The task for one definition, with the model if it is that definition's."""
        if self.model and self.model.definition == definition:
            return replace(self, definitions=(definition,))
        return Classify.of(self.rules, definition, keep=self.keep)

    def verdicts(self, batch: Batch, *, every_finding: bool = False) -> list[Verdicts]:
        definitions = self.rules.select(self.definitions)
        findings = find(batch, self.rules.lexicon) if every_finding else self._needed(batch)
        return [Verdicts(findings, definition) for definition in definitions]

    def _needed(self, batch: Batch) -> Findings:
        """Only the findings that can change a row that is asked for."""
        definitions, lexicon = self.rules.select(self.definitions), self.rules.lexicon
        wanted = frozenset().union(*(definition.concepts for definition in definitions))
        if self.model:  # which may flag any report
            return find(batch, lexicon, wanted)
        out = RulingOut(batch, lexicon, definitions)
        bars = (out.may_be_flagged,) * 2 if self.flags_only else (None, out.may_have_signs)
        return find(batch, lexicon, wanted, bars=bars)

    def judge(self, batch: Batch) -> list[pa.Table]:
        """For each definition, a row for each report: all that the rules and the vote decide."""
        shared = self.model is not None and self.model.reads_like(self.rules)
        verdicts = self.verdicts(batch, every_finding=shared)
        tables = judging.tables(verdicts, self.rules.version, self.flags_only and not self.model)
        if self.model:
            vote, own = self._hybrid(self.model, verdicts)
            tables = [vote.table(t) if at == own else vote.apart(t) for at, t in enumerate(tables)]
        flags = [table["flagged"].to_numpy() > 0 for table in tables]
        return [
            pa.table(dict(zip(table.column_names, table.columns, strict=True)) | exposure)
            for table, exposure in zip(tables, exposure_columns(verdicts, flags), strict=True)
        ]

    def _hybrid(self, model: "Model", verdicts: list[Verdicts]) -> tuple["Hybrid", int]:
        """The vote, and the place of the model's definition."""
        from caselark.learners.hybrid import Hybrid

        own = self.definitions.index(model.definition)
        return Hybrid(model, self.vote, verdicts[own], self.rules), own

    def __call__(self, batch: Batch) -> pa.Table:
        carried = [
            ("order", batch.whole_numbers("order")),
            ("serious", batch.whole_numbers("serious")),
            ("report_hash", report_hashes(batch)),
            ("nullified", batch.whole_numbers("nullified").fill_null(0)),
            *((name, batch.table.column(name)) for name in self.keep),
        ]
        tables = [_extended(table, carried) for table in self.judge(batch)]
        if len(tables) == 1:
            return tables[0]
        by_report = np.arange(len(tables) * len(batch)).reshape(len(tables), len(batch)).T.ravel()
        return pa.concat_tables(tables).take(by_report)

    def explain(self, batch: Batch) -> Iterator[Explanation]:
        verdicts = self.verdicts(batch, every_finding=True)
        reading, version = Reading.of(verdicts[0].findings), self.rules.version
        told = list(stories(reading))
        each: list[Iterable[Explanation]] = [explain(v, reading, told, version) for v in verdicts]
        if self.model:
            hybrid, own = self._hybrid(self.model, verdicts)
            each[own] = hybrid.explain(each[own])
        for explanations in zip(*each, strict=True):
            yield from explanations


def _extended(table: pa.Table, columns: Iterable[tuple[str, pa.Array]]) -> pa.Table:
    """An input column gives way to a result of the same name, such as `score`."""
    for name, column in columns:
        while name in (*table.column_names, CHANGE):
            name = f"input_{name}"
        table = table.append_column(name, column)
    for name in _LAST:
        table = table.drop_columns(name).append_column(name, table[name])
    return table


@dataclass(frozen=True)
class ListFindings:
    """A row for each mention."""

    rules: Rules

    def __call__(self, batch: Batch) -> pa.Table:
        return Reading(batch, self.rules.lexicon).table()
