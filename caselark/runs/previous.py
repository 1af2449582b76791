"""Which rows are new, changed or seen since an earlier output, and which have gone."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index, Mask
from caselark.errors import CaselarkError
from caselark.formats import Batch, read_columns
from caselark.formats.tables.cells import YES
from caselark.runs.identity import (
    HASH_PATTERN,
    Keys,
    KeySet,
    case_keys,
    has_vaers_ids,
    hashes,
    report_hashes,
)

CHANGE = "change"  # the column
_NUMBER = r"^\d{1,2}(\.\d+)?$"


class Previous:
    """What an earlier output held. It is read when the first batch comes, and serves one run.

    Only `seen` tells a reviewer to pass a row over, so it rests on the hash and the flag alone,
    which no spreadsheet alters, and every doubt gives another mark.
    """

    COLUMNS = ("id", "definition", "flagged", "report_hash")
    #: A row that has gone shows these too, as far as the earlier output has them.
    CARRIED = ("score", "level", "level_name", "patterns", "evidence", "order", "serious")

    def __init__(self, origin: str, tables: Iterable[pa.Table]) -> None:
        self._origin, self._tables = origin, tables
        self._earlier: _Earlier | None = None

    @classmethod
    def read(cls, path: Path) -> "Previous":
        return cls(str(path), _tables(path))

    def _beside(self, batch: Batch) -> "_Earlier":
        """An output does not say whether its ids are those of VAERS, so the input must."""
        if self._earlier is None:
            self._earlier = _Earlier(_checked(self._origin, self._tables), has_vaers_ids(batch))
        return self._earlier

    def pass_over(self, batch: Batch) -> None:
        """Take note of reports that get no row, since they have not gone."""
        self._beside(batch).meet(batch.ids, report_hashes(batch))

    def mark(self, batch: Batch, table: pa.Table) -> pa.Table:
        """A batch's rows with a `change` column after `flagged`."""
        earlier = self._beside(batch)
        same_case, same_report = earlier.meet(*_identities(table))
        flagged = np.asarray(table["flagged"]) == 1
        marks = {
            "seen": same_report & (flagged == earlier.flags.holds(_verdicts(table))),
            "changed": same_report | same_case,
            # An output of flagged rows alone cannot say whether an unflagged report was there.
            "new": flagged | (not earlier.flagged_only),
        }
        first = np.select(list(marks.values()), list(range(len(marks))), len(marks))
        place = table.column_names.index("flagged") + 1
        return table.add_column(place, CHANGE, pa.array([*marks, ""]).take(first))

    def gone(self, schema: pa.Schema, definitions: Sequence[str]) -> tuple[int, pa.Table]:
        """After the last batch: how many earlier reports have gone, and the flagged ones' rows."""
        assert self._earlier is not None
        count, rows = self._earlier.gone()
        named = pc.index_in(
            pc.utf8_lower(rows["definition"]), pa.array(map(str.lower, definitions))
        )
        rows = rows.set_column(1, "definition", pa.array(definitions).take(named)).drop_null()
        fixed = {"flagged": "1", "assessable": "1", CHANGE: "gone"}
        fixed |= dict.fromkeys(("nullified", "other_product"), "0")
        columns = [
            _typed(rows[field.name], field)
            if field.name in rows.column_names and field.name not in fixed
            else _typed(pa.repeat(fixed.get(field.name, ""), len(rows)), field)
            for field in schema
        ]
        return count, pa.table(columns, schema=schema)


class _Earlier:
    """An earlier output in 26 bytes a report, with its flagged rows, and what was met again."""

    def __init__(self, tables: Iterable[pa.Table], vaers: bool) -> None:
        self._vaers, self.flags, self.flagged_only = vaers, KeySet(), True
        names = (*Previous.COLUMNS, *Previous.CARRIED)
        rows = [pa.schema(dict.fromkeys(names, pa.string())).empty_table()]
        reports, cases = [np.zeros(0, np.uint64)], [np.zeros(0, np.uint64)]
        for table in tables:
            ids, spelt = _identities(table)
            keys, first = np.unique(hashes(spelt), return_index=True)
            reports.append(keys)
            cases.append(case_keys(ids.take(first), vaers))
            flagged = table.filter(is_yes(table["flagged"]))
            self.flags.add(_verdicts(flagged))
            self.flagged_only &= len(flagged) == len(table)
            blank = pa.repeat("", len(flagged))
            cells = [flagged[name] if name in table.column_names else blank for name in names]
            rows.append(pa.table(cells, names=names))
        self._flagged = pa.concat_tables(rows)
        self._reports, first = np.unique(np.concatenate(reports), return_index=True)
        self._case_of = np.concatenate(cases)[first]
        self._cases = np.sort(self._case_of)
        self._met = np.zeros(len(self._reports), np.bool_)
        self._revised = np.zeros(len(self._cases), np.bool_)  # has a report that is not as it was

    def meet(self, ids: pa.StringArray, spelt: pa.StringArray) -> tuple[Mask, Mask]:
        """Whether each of today's reports is of an earlier case, and whether it was there too."""
        case, same_case = _find(self._cases, case_keys(ids, self._vaers))
        report, same_report = _find(self._reports, hashes(spelt))
        self._met[report[same_report]] = True
        self._revised[case[same_case & ~same_report]] = True
        return same_case, same_report

    def gone(self) -> tuple[int, pa.Table]:
        """A report has not gone if its case has a changed one, which a reviewer will read."""
        absent = np.flatnonzero(~self._met)
        gone = self._reports[
            absent[~self._revised[self._cases.searchsorted(self._case_of[absent])]]
        ]
        _, spelt = _identities(self._flagged)
        return len(gone), self._flagged.filter(_find(gone, hashes(spelt))[1])


def is_yes(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    """Which cells of a column of 0 and 1 are 1, however a spreadsheet has respelt them."""
    return pc.is_in(pc.utf8_lower(pc.utf8_trim_whitespace(cells)), pa.array([*YES, "1.0"]))


def _find(known: Keys, keys: Keys) -> tuple[Index, Mask]:
    """Each key's first place among sorted ones, and whether it is there."""
    places = known.searchsorted(keys)
    found = places < len(known)
    found[found] = known[places[found]] == keys[found]
    return places, found


def _typed(cells: pa.Array, field: pa.Field) -> pa.Array:
    """Text as a column of the output. A spreadsheet may have respelt a number."""
    if pa.types.is_string(field.type):
        return cells
    cells = pc.replace_substring(cells, ",", ".")
    unknown = pa.scalar("1" if field.name == "score" else None, pa.string())  # sorts first
    numbers = pc.if_else(pc.match_substring_regex(cells, _NUMBER), cells, unknown)
    return numbers.cast(pa.float64()).cast(field.type, safe=False)


def _tables(path: Path) -> Iterator[pa.Table]:
    try:
        # With no flags, --flagged-only leaves JSON Lines without so much as a header.
        if not (path.suffix.lower() == ".jsonl" and path.is_file() and not path.stat().st_size):
            # A spreadsheet may have saved the evidence in any encoding.
            optional = (*Previous.CARRIED, CHANGE)
            yield from read_columns(path, Previous.COLUMNS, errors="replace", if_present=optional)
    except CaselarkError as error:
        raise CaselarkError(f"{error}; --previous takes an output of caselark classify") from None


def _identities(table: pa.Table) -> tuple[pa.StringArray, pa.StringArray]:
    return table["id"].combine_chunks(), table["report_hash"].combine_chunks()


def _verdicts(table: pa.Table) -> Keys:
    """Each row's report together with its definition."""
    both = pc.binary_join_element_wise(
        table["report_hash"], pc.utf8_lower(table["definition"]), " "
    )
    return hashes(both.combine_chunks())


def _checked(origin: str, tables: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """Without a reviewer's own rows, and those that had already gone."""
    before = 0
    for cells in tables:
        table = pa.table(list(map(pc.utf8_trim_whitespace, cells.columns)), cells.column_names)
        sound = pc.match_substring_regex(table["report_hash"], f"{HASH_PATTERN}|^$")
        if (row := pc.index(sound, False).as_py()) >= 0:
            raise CaselarkError(
                f"{origin}, result {before + row + 1}: report_hash is not as caselark wrote it"
            )
        before += len(table)
        kept = pc.not_equal(table["report_hash"], "")
        if CHANGE in table.column_names:
            kept = pc.and_(kept, pc.not_equal(pc.utf8_lower(table[CHANGE]), "gone"))
        yield table.filter(kept)
