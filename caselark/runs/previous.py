"""Which rows are new, changed or seen since an earlier output."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats import read_columns
from caselark.formats.tables.cells import YES
from caselark.runs.identity import HASH_PATTERN, Keys, KeySet, case_keys, hashes

CHANGE = "change"  # the column


class Previous:
    """What an earlier output held, in 16 bytes a report.

    Only `seen` tells a reviewer to pass a row over, so it rests on the hash and the flag alone,
    which no spreadsheet alters, and every doubt gives another mark.
    """

    COLUMNS = ("id", "definition", "flagged", "report_hash")

    def __init__(self, origin: str, tables: Iterable[pa.Table]) -> None:
        self.cases, self.reports, self.flags = KeySet(), KeySet(), KeySet()
        self.flagged_only = True
        count = 0
        for cells in tables:
            table = pa.table(list(map(pc.utf8_trim_whitespace, cells.columns)), cells.column_names)
            _check(origin, table, count)
            count += len(table)
            table = table.filter(pc.not_equal(table["report_hash"], ""))  # a reviewer's own rows
            cell = pc.utf8_lower(table["flagged"])
            flagged = np.asarray(pc.is_in(cell, pa.array([*YES, "1.0"])))
            cases, reports, verdicts = _keys(table)
            self.cases.add(np.unique(cases))
            self.reports.add(np.unique(reports))
            self.flags.add(verdicts[flagged])
            self.flagged_only &= bool(flagged.all())

    @classmethod
    def read(cls, path: Path) -> "Previous":
        return cls(str(path), _tables(path))

    def mark(self, table: pa.Table) -> pa.Table:
        """These rows with a `change` column after `flagged`."""
        cases, reports, verdicts = _keys(table)
        flagged = np.asarray(table["flagged"]) == 1
        same_report = self.reports.holds(reports)
        marks = {
            "seen": same_report & (flagged == self.flags.holds(verdicts)),
            "changed": same_report | self.cases.holds(cases),
            # An output of flagged rows alone cannot say whether an unflagged report was there.
            "new": flagged | (not self.flagged_only),
        }
        first = np.select(list(marks.values()), list(range(len(marks))), len(marks))
        place = table.column_names.index("flagged") + 1
        return table.add_column(place, CHANGE, pa.array([*marks, ""]).take(first))


def _tables(path: Path) -> Iterator[pa.Table]:
    try:
        # With no flags, --flagged-only leaves JSON Lines without so much as a header.
        if not (path.suffix.lower() == ".jsonl" and path.is_file() and not path.stat().st_size):
            # A spreadsheet may have saved the evidence, which is not read, in any encoding.
            yield from read_columns(path, Previous.COLUMNS, errors="replace")
    except CaselarkError as error:
        raise CaselarkError(f"{error}; --previous takes an output of caselark classify") from None


def _keys(table: pa.Table) -> tuple[Keys, Keys, Keys]:
    """Each row's case, its report, and its report together with its definition."""
    ids, reports, definitions = (
        table[name].combine_chunks() for name in ("id", "report_hash", "definition")
    )
    verdicts = pc.binary_join_element_wise(reports, pc.utf8_lower(definitions), " ")
    return case_keys(ids), hashes(reports), hashes(verdicts)


def _check(origin: str, table: pa.Table, before: int) -> None:
    sound = pc.match_substring_regex(table["report_hash"], f"{HASH_PATTERN}|^$")
    if (row := pc.index(sound, False).as_py()) >= 0:
        raise CaselarkError(
            f"{origin}, result {before + row + 1}: report_hash is not as caselark wrote it"
        )
