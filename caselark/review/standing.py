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
from caselark.runs.identity import case_ids, has_vaers_ids

DECIDED = pa.schema(dict.fromkeys(("id", "definition", "verdict", "level"), pa.string()))


def standing_decisions(database: Path, batches: Iterable[Batch]) -> Selection:
    """A case that has changed since is undecided, as in the queue."""
    with closing(Decisions(database)) as decisions:
        log, corrections = decisions.since(0), decisions.corrections
    corrected = {key for entry in corrections.entries for key in entry.subject}
    keys = pa.array({entry.case_key for entry in log} | corrected, pa.string())
    rows = []
    with closing(Reports(_decided(batch, keys) for batch in batches)) as loaded:
        logs: defaultdict[tuple[int, str], list[Decision]] = defaultdict(list)
        for entry in log:
            if (case := loaded.case_with(entry.case_key)) is not None:
                logs[case, entry.definition].append(entry)
        for (case, definition), entries in logs.items():
            said = Fingerprint(loaded.key(case), loaded.of_case(case).values())
            if last := History(tuple(entries)).standing(said):
                told = {"verdict": last.verdict, "level": last.decided_level}
                rows.append({"id": loaded.id_of(case), "definition": definition, **told})
        checks = Checks(corrections, loaded)
        checks.take_in(corrected)
        made = corrections_of(Patients(corrections.of_pairs(), loaded), checks, loaded)
    return Selection(decisions=pa.Table.from_pylist(rows, DECIDED), corrections=made)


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
    ids, keys = (case_ids(each, has_vaers_ids(batch)) for each in (batch.ids, keys))
    return batch.take(np.flatnonzero(pc.or_(pc.is_in(ids, keys), pc.equal(ids, ""))))
