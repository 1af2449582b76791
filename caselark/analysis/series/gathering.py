"""All the reports of a definition's cases. A follow-up may lie anywhere, and be unflagged."""

import difflib
import pickle
import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.corrections import overruled
from caselark.analysis.selection import Selection
from caselark.analysis.values import Listed, products_of, spaced, suspects
from caselark.engine.rules.definition import Definition
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.formats.writers.atomic import full_disk
from caselark.runs.identity import Keys, KeySet, has_vaers_ids


@dataclass
class Gathered:
    """The reports of the cases to list, in input order."""

    batches: list[Batch] = field(default_factory=list)
    keys: list[Keys] = field(default_factory=list)  # each report's case
    #: For each report, its row of `classify` with its `decision` and whether it `counts`, or None.
    verdicts: list[dict[str, Any] | None] = field(default_factory=list)
    products: list[str] = field(default_factory=list)  # the names that the chosen product has
    among: KeySet = field(default_factory=KeySet)  # the cases with that product, flagged or not
    other_product: list[int] = field(default_factory=list)  # the cases flagged after another one


def gather(
    judged: Iterable[tuple[Batch, pa.Table]],
    definition: Definition,
    selection: Selection,
    product: str | None = None,
    column: str | None = None,
) -> Gathered:
    """The batches wait in a temporary file that has no name, so they end with the program."""
    found, listed, names, corrections = Gathered(), KeySet(), set(), selection.corrections
    with full_disk("the temporary folder"), tempfile.TemporaryFile() as file:
        verdicts = []
        for batch, rows in judged:
            keys, vaers = selection.cases_of(batch), has_vaers_ids(batch)
            checked, keys = corrections.checked(keys, vaers), corrections.merging(keys, vaers)
            batch, rows = corrections.with_suspects(batch, checked), overruled(rows, checked)
            chosen = selection.choose(batch, rows, definition)
            shown = chosen.counts | chosen.rejected & (not selection.confirmed_only)
            if product is None:
                shown |= chosen.other_product
            else:
                names.update(_names(batch, column)[1].unique().to_pylist())
                found.other_product += keys[chosen.other_product].tolist()
            added = {"rank": chosen.level, "decision": chosen.decision, "counts": ~chosen.rejected}
            for name, values in added.items():
                rows = rows.append_column(name, pa.array(values))
            verdicts.append(
                dict(zip(np.flatnonzero(shown), rows.filter(shown).to_pylist(), strict=True))
            )
            listed.add(keys[shown])
            pickle.dump((batch.compacted(), keys), file, pickle.HIGHEST_PROTOCOL)
        found.products = [] if product is None else _matching(product, names - {""})
        file.seek(0)
        for own in verdicts:
            batch, keys = pickle.load(file)
            if product is None:
                found.among.add(keys)
            else:
                reports, values = _names(batch, column)
                found.among.add(
                    keys[reports[np.asarray(pc.is_in(values, pa.array(found.products)))]]
                )
            at = np.flatnonzero(listed.holds(keys))
            found.batches.append(batch.take(at))
            found.keys.append(keys[at])
            found.verdicts += map(own.get, at)
    return found


def _names(batch: Batch, column: str | None) -> Listed:
    """A suspect is known by its type and by its name."""
    if column is not None:
        reports, values = products_of(batch, column)
        return reports, spaced(values)
    rows = suspects(batch)
    return np.tile(rows["report"], 2), spaced(pa.concat_arrays([rows["type"], rows["name"]]))


def _matching(wanted: str, names: set[str]) -> list[str]:
    """The very name, as `signals` gives it, or else every name that holds these words."""
    if not names:
        raise CaselarkError(
            "--product: no report names a product; if a column does, give it with --product-column"
        )
    words = re.compile(rf"(?<!\w){re.escape(wanted.strip())}(?!\w)", re.IGNORECASE)
    if found := [*filter(words.fullmatch, names)] or [*filter(words.search, names)]:
        return sorted(found)
    spelling = {name.lower(): name for name in sorted(names)}
    close = difflib.get_close_matches(wanted.lower(), spelling, n=1)
    hint = f"did you mean {spelling[close[0]]!r}?" if close else "`caselark signals` lists them"
    raise CaselarkError(f"--product: no report names {wanted!r}; {hint}")
