"""The reports whose flag, level or grades an edit of the rules changes, and which edit it was."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import numpy as np
import pyarrow as pa

from caselark.arrays import Mask
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.findings import find
from caselark.engine.rules import Rules
from caselark.engine.rules.definition_faults import definition_faults
from caselark.formats import Batch
from caselark.formats.tables.labels import read_labels
from caselark.workbench.edits import DEFINITION, Draft, Edit, draft, edits

SEVERAL = "several edits together"
COLUMNS = pa.schema(
    {
        **dict.fromkeys(("id", "definition", "edit", "rule"), pa.string()),
        **dict.fromkeys(("flagged_before", "flagged_after"), pa.int8()),
        **dict.fromkeys(("level_before", "level_after", "evidence"), pa.string()),
        "label": pa.int8(),
        **dict.fromkeys(("grades_before", "grades_after"), pa.string()),
    }
)
_ROWS_AT_ONCE = 5000


#: A row of `COLUMNS`. `evidence` is that of the new verdict or, for a flag that is lost, the old.
Change = dict[str, Any]


@dataclass
class Diff:
    reports: int = 0
    changes: list[Change] = field(default_factory=list)
    unjudged: list[str] = field(default_factory=list)  # edited definitions that were not chosen
    of_products: bool = False  # the rules of products were edited too

    def by_edit(self) -> list[list[Change]]:
        """The changes of each edit, most first."""
        groups: dict[tuple[str, str], list[Change]] = {}
        for change in self.changes:
            groups.setdefault((change["definition"], change["edit"]), []).append(change)
        return sorted(groups.values(), key=len, reverse=True)

    def table(self) -> pa.Table:
        return pa.Table.from_pylist([row for group in self.by_edit() for row in group], COLUMNS)


def diff(
    batches: Iterable[Batch],
    before: Rules,
    after: Rules,
    definitions: Sequence[str],
    label_column: str | None = None,
) -> Diff:
    """Judge the reports by both sets of rules. Only the changed reports are kept in memory."""
    names = chosen(before, after, definitions)
    pairs = {name: (draft(before, name), draft(after, name)) for name in names}
    olds, news = zip(*pairs.values(), strict=True)
    changed: dict[str, list[Batch]] = {name: [] for name in names}
    others = [name for name in before.definitions | after.definitions if name not in names]
    written = {n: [draft(rules, n).definition.file for rules in (before, after)] for n in others}
    edited = (name for name, (old, new) in written.items() if old != new)
    kinds = "products", "triggers", "signposts", "policy"
    of_products = any(getattr(before.lexicon, k) != getattr(after.lexicon, k) for k in kinds)
    result = Diff(unjudged=list(edited), of_products=of_products)
    for batch in batches:
        result.reports += len(batch)
        if label_column:
            read_labels(batch, label_column)  # a faulty label stops the run even if unchanged
        for name, old, new in zip(names, _judge(batch, olds), _judge(batch, news), strict=True):
            if len(rows := np.flatnonzero(_outcomes(old) != _outcomes(new))):
                changed[name].append(batch.take(rows))
    for name, (old_draft, new_draft) in pairs.items():
        causes = _Causes(old_draft, new_draft)
        for batch in joined(changed[name]):
            result.changes += _changes(batch, causes, label_column)
    return result


def chosen(before: Rules, after: Rules, wanted: Sequence[str]) -> list[str]:
    """A definition may be on one side only."""
    both = before.definitions | after.definitions
    return [str(d.name) for d in Rules((), after.language, after.lexicon, both).select(wanted)]


def _judge(batch: Batch, drafts: Sequence[Draft]) -> list[Verdicts]:
    """The drafts share a lexicon."""
    wanted = frozenset().union(*(one.definition.concepts for one in drafts))
    findings = find(batch, drafts[0].lexicon, wanted)
    return [Verdicts(findings, one.definition) for one in drafts]


def _outcomes(verdicts: Verdicts) -> np.ndarray:
    """Each report's flag, level and grades as one text."""
    keys = np.array([*verdicts.definition.levels, ""], object)
    outcomes = np.where(verdicts.flagged, "+", "-").astype(object) + keys[verdicts.level]
    for report, grades in verdicts.grades.items():
        outcomes[report] += "".join(map(str, grades))
    return np.asarray(outcomes)


def joined(batches: list[Batch]) -> Iterator[Batch]:
    for (roles, _), alike in groupby(batches, lambda batch: (batch.roles, batch.table.schema)):
        table = pa.Table.from_batches([batch.table for batch in alike])
        for start in range(0, len(table), _ROWS_AT_ONCE):
            yield Batch(pa.concat_batches(table.slice(start, _ROWS_AT_ONCE).to_batches()), roles)


class _Causes:
    """An edit caused a change if undoing it alone alters the new verdict.

    Where none does, since each of several would be enough, those that alone alter the old one.
    """

    def __init__(self, before: Draft, after: Draft) -> None:
        self.before, self.after = before, after
        self._old, self._new = before.padded(after), after.padded(before)
        self._edits = list(edits(self._old, self._new))

    def of(self, batch: Batch, old: Verdicts, new: Verdicts) -> list[list[Edit]]:
        for verb, here, absent in ("added", self.after, old), ("removed", self.before, new):
            if not absent.definition.patterns:
                name = here.definition.name
                whole = Edit(f"{verb} the definition", name.place, DEFINITION, name, "", 0, 0)
                return [[whole]] * len(batch)
        suspects = self._suspects(old, new)
        alone = suspects.sum(axis=0) == 1
        guilty = suspects & alone
        for start, verdicts, undo in (self._new, new, True), (self._old, old, False):
            unsolved = ~guilty.any(axis=0)
            for number, edit in enumerate(self._edits):
                if len(rows := np.flatnonzero(suspects[number] & unsolved)):
                    trial = start.edited(edit, undo=undo)
                    if not any(definition_faults(trial.definition, trial.lexicon)):
                        (tried,) = _judge(batch.take(rows), [trial])
                        guilty[number, rows] = _outcomes(tried) != _outcomes(verdicts)[rows]
        return [[self._edits[n] for n in np.flatnonzero(column)] for column in guilty.T]

    def _suspects(self, old: Verdicts, new: Verdicts) -> Mask:
        """For each edit and report, whether to try it: a phrase, only where it matched."""
        suspects = np.ones((len(self._edits), len(old.flagged)), np.bool_)
        for number, edit in enumerate(self._edits):
            entry = edit.phrase and getattr(self._new.lexicon, edit.kind)[edit.name]
            if entry and getattr(entry, "role", "") != "filler":  # filler leaves no tag
                findings = (new if edit.new else old).findings
                tags = findings.tags
                own = np.array([p.text == edit.phrase for p in tags.phrases])
                suspects[number] = False
                at = np.flatnonzero(own[tags.phrase])
                suspects[number, findings.text_report[tags.text(at)]] = True
        return suspects


def _changes(batch: Batch, causes: _Causes, label_column: str | None) -> Iterator[Change]:
    (old,), (new,) = _judge(batch, [causes.before]), _judge(batch, [causes.after])
    labels = read_labels(batch, label_column).tolist() if label_column else [None] * len(batch)
    rows = old.table("", None).to_pylist(), new.table("", None).to_pylist()
    for was, now, found, label in zip(*rows, causes.of(batch, old, new), labels, strict=True):
        cells = (
            now["id"],
            now["definition"],
            "; ".join(edit.description for edit in found) or SEVERAL,
            "; ".join(dict.fromkeys(str(edit.place) for edit in found if edit.place.file)),
            was["flagged"],
            now["flagged"],
            was["level_name"],
            now["level_name"],
            (was if was["flagged"] > now["flagged"] else now)["evidence"] or was["evidence"],
            label,
            was["grades"],
            now["grades"],
        )
        yield dict(zip(COLUMNS.names, cells, strict=True))
