"""The decisions that still stand on an input, for the analyses to count by."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.formats import Batch
from caselark.review.changes import Fingerprint
from caselark.review.decisions import Decision, Decisions, History
from caselark.review.reports import Reports
from caselark.runs.identity import plain_ids

_SCHEMA = pa.schema(dict.fromkeys(("id", "definition", "verdict", "level"), pa.string()))


def standing_decisions(database: Path, batches: Iterable[Batch]) -> pa.Table:
    """As a `Selection` takes them. A case that has changed since is undecided, as in the queue."""
    logs: defaultdict[tuple[str, str], list[Decision]] = defaultdict(list)
    with closing(Decisions(database)) as decisions:
        for entry in decisions.since(0):
            logs[entry.case_key, entry.definition].append(entry)
    keys = pa.array({key for key, _ in logs}, pa.string())
    rows = []
    with closing(Reports(_decided(batch, keys) for batch in batches)) as loaded:
        for (key, definition), entries in logs.items():
            if (case := loaded.case_with(key)) is None:
                continue
            reports = list(loaded.of_case(case).values())
            if last := History(tuple(entries)).standing(Fingerprint(key, reports)):
                told = {"definition": definition, "verdict": last.verdict, "level": last.level}
                rows.append({"id": reports[0]["id"], **told})
    return pa.Table.from_pylist(rows, _SCHEMA)


def _decided(batch: Batch, keys: pa.StringArray) -> Batch:
    """Reports without ids are known by their text, so those all stay."""
    if batch.roles["id"] == "<id>":
        return batch
    return batch.take(np.flatnonzero(pc.is_in(plain_ids(batch.ids), keys)))
