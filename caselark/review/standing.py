"""The decisions that still stand on an input, for the analyses to count by."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.corrections import Corrections
from caselark.analysis.selection import Selection
from caselark.formats import Batch
from caselark.review.changes import Fingerprint
from caselark.review.decisions import Decision, Decisions, History
from caselark.review.duplicates.patients import Patients
from caselark.review.products.checks import Checks
from caselark.review.reports import Reports
from caselark.runs.identity import plain_ids

DECIDED = pa.schema(dict.fromkeys(("id", "definition", "verdict", "level"), pa.string()))


def standing_decisions(database: Path, batches: Iterable[Batch]) -> Selection:
    """A case that has changed since is undecided, as in the queue."""
    logs: defaultdict[tuple[str, str], list[Decision]] = defaultdict(list)
    with closing(Decisions(database)) as decisions:
        for entry in decisions.since(0):
            logs[entry.case_key, entry.definition].append(entry)
        corrections = decisions.corrections
    corrected = {key for entry in corrections.entries for key in entry.subject}
    keys = pa.array({key for key, _ in logs} | corrected, pa.string())
    rows = []
    with closing(Reports(_decided(batch, keys) for batch in batches)) as loaded:
        for (key, definition), entries in logs.items():
            if (case := loaded.case_with(key)) is None:
                continue
            reports = loaded.of_case(case).values()
            if last := History(tuple(entries)).standing(Fingerprint(key, reports)):
                told = {"verdict": last.verdict, "level": last.decided_level}
                rows.append({"id": loaded.id_of(case), "definition": definition, **told})
        checks = Checks(corrections, loaded)
        checks.take_in(corrected)
        said = corrections_of(Patients(corrections.of_pairs(), loaded), checks, loaded)
    return Selection(decisions=pa.Table.from_pylist(rows, DECIDED), corrections=said)


def corrections_of(patients: Patients, checks: Checks, reports: Reports) -> Corrections:
    merged, apart = (
        [(reports.id_of(first), reports.id_of(second)) for first, second in pairs]
        for pairs in (patients.merged_pairs, patients.apart_pairs)
    )
    suspects = {reports.id_of(case): names for case, names in checks.suspects.items()}
    return Corrections(merged, apart, suspects)


def _decided(batch: Batch, keys: pa.StringArray) -> Batch:
    """Reports without ids are known by their text, so those all stay."""
    if batch.roles["id"] == "<id>":
        return batch
    ids = plain_ids(batch.ids)
    return batch.take(np.flatnonzero(pc.or_(pc.is_in(ids, keys), pc.equal(ids, ""))))
