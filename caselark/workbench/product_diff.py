"""The roles, challenges and flagged pairs that an edit of the rules changes, and which edit."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from caselark.engine.judging.candidates import flagged_candidates
from caselark.engine.judging.products import products_table
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.engine.rules.lexicon import Lexicon
from caselark.formats import Batch
from caselark.workbench.diff import SEVERAL, joined
from caselark.workbench.edits import Edit, draft, edits

COLUMNS = pa.schema(dict.fromkeys(("id", "edit", "rule", "what", "before", "after"), pa.string()))
_TOLD = ("dechallenge", "rechallenge", "stated_causality")
Told = dict[tuple[int, str], str]  # by report and product or pair


@dataclass(frozen=True)
class ProductDiff:
    reports: int
    table: pa.Table


def product_diff(batches: Iterable[Batch], before: Rules, after: Rules) -> ProductDiff:
    """An edit caused a change if undoing it alone alters the new reading."""
    reports, changed = 0, []
    for batch in batches:
        reports += len(batch)
        keys = _differing(_told(batch, before.lexicon), _told(batch, after.lexicon))
        changed += [batch.take(np.unique([report for report, _ in keys]))] if keys else []
    old, new = draft(before, ""), draft(after, "")
    old, new = old.padded(new), new.padded(old)
    made = list(edits(old, new))
    rows = []
    for batch in joined(changed):
        was, now = _told(batch, before.lexicon), _told(batch, after.lexicon)
        causes: dict[tuple[int, str], list[Edit]] = {key: [] for key in _differing(was, now)}
        for edit in made:
            undone = was if len(made) == 1 else _told(batch, new.edited(edit, undo=True).lexicon)
            for key in causes.keys() & _differing(undone, now):
                causes[key].append(edit)
        for key, own in causes.items():
            described = "; ".join(edit.description for edit in own) or SEVERAL
            places = "; ".join(dict.fromkeys(str(edit.place) for edit in own if edit.place.file))
            cells = (
                batch.ids[key[0]].as_py(),
                described,
                places,
                key[1],
                was.get(key, ""),
                now.get(key, ""),
            )
            rows.append(dict(zip(COLUMNS.names, cells, strict=True)))
    return ProductDiff(reports, pa.Table.from_pylist(rows, COLUMNS).sort_by("edit"))


def _differing(one: Told, other: Told) -> list[tuple[int, str]]:
    return sorted(key for key in one | other if one.get(key) != other.get(key))


def _told(batch: Batch, lexicon: Lexicon) -> Told:
    reading = Reading.untimed(batch, lexicon)
    rows = zip(reading.exposures.report.tolist(), products_table(reading).to_pylist(), strict=True)
    told = {
        (report, row["text"]): ", ".join(
            [row["role"], *(f"{name.replace('_', ' ')} {row[name]}" for name in _TOLD if row[name])]
        )
        for report, row in rows
    }
    pairs, entities = flagged_candidates(reading), reading.entities
    for drug, disease in zip(pairs.drug.tolist(), pairs.disease.tolist(), strict=True):
        told[int(entities.report[drug]), f"{entities.text[drug]} → {entities.text[disease]}"] = (
            "flagged"
        )
    return told
