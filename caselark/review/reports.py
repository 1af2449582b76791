"""The loaded reports, grouped into cases and indexed for search.

They are kept in a temporary SQLite file that has no name, so they end with the program.
"""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b, sha256
from itertools import pairwise
from typing import TypeAlias, get_args

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask
from caselark.errors import CaselarkError
from caselark.formats import Batch, Role

Report: TypeAlias = dict[str, str]  # by role
ROLES: tuple[Role, ...] = get_args(Role)
LONGEST_SEARCH = 300
_COLUMNS = ", ".join(f'"{role}"' for role in ROLES)
_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
_TYPED = str.maketrans("“”\0", '"" ')
_HIT = re.compile("[\x02\x03]")


class Reports:
    """Reports are numbered from 0 in input order, and cases in order of their first report."""

    def __init__(self, batches: Iterable[Batch]) -> None:
        self._db = sqlite3.connect("", check_same_thread=False)
        self._bounds = [0]
        self._unnamed: Counter[str] = Counter()
        try:
            keys = self._load(batches).dictionary_encode()
        except sqlite3.OperationalError as error:
            raise CaselarkError(f"the temporary folder cannot hold the reports: {error}") from error
        self.keys: pa.StringArray = keys.dictionary
        self.case_of: Index = keys.indices.to_numpy().astype(np.intp)
        self.serious = self._cases("SELECT number FROM reports WHERE serious = '1'")

    def __len__(self) -> int:
        return len(self.case_of)

    def close(self) -> None:
        self._db.close()

    def _load(self, batches: Iterable[Batch]) -> pa.StringArray:
        self._db.executescript(
            f"""PRAGMA cache_size = -64000;
            CREATE TABLE reports (number INTEGER PRIMARY KEY, case_key, {_COLUMNS});
            CREATE INDEX reports_by_case ON reports (case_key);
            CREATE VIRTUAL TABLE words USING fts5(
                text, lab, coded, content = reports, content_rowid = number, columnsize = 0,
                tokenize = 'porter unicode61 remove_diacritics 2');"""
        )
        with self._db:
            keys = [self._add(batch) for batch in batches]
            self._db.execute("INSERT INTO words (words) VALUES ('rebuild')")
        return pa.concat_arrays(keys)

    def _add(self, batch: Batch) -> pa.StringArray:
        cells = {
            role: [""] * len(batch) if column is None else column.to_pylist()
            for role, column in zip(ROLES, map(batch.column, ROLES), strict=True)
        }
        ids = [""] * len(batch) if batch.roles["id"] == "<id>" else cells["id"]
        keys = list(map(self._key, ids, cells["text"]))
        numbers = range(self._bounds[-1], self._bounds[-1] + len(batch))
        self._bounds.append(numbers.stop)
        self._db.executemany(
            f"INSERT INTO reports VALUES (?, ?{', ?' * len(ROLES)})",
            zip(numbers, keys, *cells.values(), strict=True),
        )
        return pa.array(keys, pa.string())

    def _key(self, report_id: str, text: str) -> str:
        """A report with no id is known by its text, since row numbers shift between downloads."""
        if report_id.strip():
            return _plain_id(report_id)
        name = _hashed(" ".join(text.split()))
        self._unnamed[name] += 1
        return f"text {name} {self._unnamed[name]}"

    def key(self, case: int) -> str:
        return str(self.keys[case].as_py())

    def case_with(self, key: str) -> int | None:
        found = self._db.execute("SELECT number FROM reports WHERE case_key = ?", (key,)).fetchone()
        return None if found is None else int(self.case_of[found[0]])

    def of_case(self, case: int) -> dict[int, Report]:
        """A case's reports by number, the first report before its follow-ups."""
        query = f"""SELECT number, {_COLUMNS} FROM reports WHERE case_key = ?
            ORDER BY max(CAST("order" AS INTEGER), 1), number"""
        rows = self._db.execute(query, (self.key(case),))
        return {number: dict(zip(ROLES, cells, strict=True)) for number, *cells in rows}

    def batches(self) -> Iterator[Batch]:
        query = f"SELECT {_COLUMNS} FROM reports WHERE number >= ? AND number < ? ORDER BY number"
        for bounds in pairwise(self._bounds):
            yield _batch(self._db.execute(query, bounds).fetchall())

    def lots(self, salt: str) -> Floats:
        """For each case a random number from 0 to 1, which it keeps in every download."""
        draws = (blake2b(f"{salt}{key}".encode(), digest_size=6) for key in self.keys.to_pylist())
        return np.fromiter((int.from_bytes(draw.digest()) for draw in draws), np.float64) / 2**48

    def search(self, words: str) -> Mask:
        """The cases that have this id, or a report with all of these words."""
        found = self._cases("SELECT rowid AS number FROM words WHERE words MATCH ?", _query(words))
        if (case := self.case_with(_plain_id(words))) is not None:
            found[case] = True
        return found

    def excerpts(self, words: str, numbers: Iterable[int]) -> dict[int, list[str]]:
        """For those of the reports that match, a passage in pieces; every second one is a hit."""
        # The plus makes this one pass over the matches, not a new search for each report.
        query = """SELECT rowid, snippet(words, -1, char(2), char(3), '…', 28) FROM words
            WHERE words MATCH ? AND +rowid IN (SELECT value FROM json_each(?))"""
        rows = self._db.execute(query, (_query(words), json.dumps(list(numbers))))
        return {number: _HIT.split(passage) for number, passage in rows}

    def _cases(self, query: str, *values: str) -> Mask:
        # Fetched as one cell, since a common word would otherwise cost a Python tuple a report.
        joined = self._db.execute(f"SELECT group_concat(number) FROM ({query})", values)
        found = np.zeros(len(self.keys), np.bool_)
        found[self.case_of[np.fromstring(joined.fetchone()[0] or "", np.intp, sep=",")]] = True
        return found


def as_batch(reports: Iterable[Report]) -> Batch:
    return _batch([[report.get(role, "") for role in ROLES] for report in reports])


def _batch(rows: Sequence[Sequence[str]]) -> Batch:
    columns = [pa.array(cells, pa.string()) for cells in zip(*rows, strict=True)]
    return Batch(pa.RecordBatch.from_arrays(columns, ROLES), {role: role for role in ROLES})


def content(report: Report) -> tuple[int, str, str]:
    """What makes a report new to a reader. Downloads differ in spacing, and old ones lack ORDER."""
    order = max(int(report["order"] or 1), 1)
    return order, " ".join(report["text"].split()), " ".join(report["lab"].split())


def digest(reports: Iterable[Report]) -> str:
    """Changes when a case's text does or a follow-up comes. Databases hold it, so it is fixed."""
    return _hashed(json.dumps(sorted(set(map(content, reports)))))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _plain_id(report_id: str) -> str:
    """VAERS releases differ in their leading zeros."""
    return report_id.strip().lstrip("0") or "0"


def _query(words: str) -> str:
    """Words as an FTS5 query in which only "a phrase" and a closing * have a meaning."""
    if len(words) > LONGEST_SEARCH:
        raise CaselarkError(f"a search can have at most {LONGEST_SEARCH} characters")
    terms = [phrase or word for phrase, word in _TERM.findall(words.translate(_TYPED))]
    return " ".join(f'"{term}"{"*" * term.endswith("*")}' for term in terms) or '""'
