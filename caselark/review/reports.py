"""The loaded reports, grouped into cases and indexed for search.

They are kept in a temporary SQLite file that has no name, so they end with the program.
"""

import json
import re
import sqlite3
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b, sha256
from typing import Any, TypeAlias, get_args

import numpy as np
import pyarrow as pa

from caselark.analysis.corrections import review_ids
from caselark.arrays import Floats, Index, Mask, firsts
from caselark.errors import CaselarkError
from caselark.formats import Batch, Role
from caselark.formats.batch import PRODUCT
from caselark.review.search import query
from caselark.runs.identity import case_ids, has_vaers_ids, plain_id, plain_ids

Report: TypeAlias = dict[str, Any]  # a batch's cells by role
#: The roles whose cells are text.
ROLES: tuple[Role, ...] = tuple(role for role in get_args(Role) if role != "products")
_PRODUCTS = pa.list_(PRODUCT)
_COLUMNS = ", ".join(f'"{role}"' for role in ROLES)
_JOINED = {"text": "\n\n", "lab": "\n\n", "coded": "|", "serious_because": "|"}
_HIT = re.compile("[\x02\x03]")


class Reports:
    """Reports are numbered from 0 in input order, and cases in order of their first report."""

    def __init__(self, batches: Iterable[Batch], language: str = "en") -> None:
        self._db, self._language = sqlite3.connect("", check_same_thread=False), language
        self._bounds = [0]
        #: For each batch of the input, whether its ids are VAERS's, and whether it has products.
        self._kinds: list[tuple[bool, bool]] = []
        self._unnamed: Counter[str] = Counter()
        #: The keys of ids that say more than their case, as WONDER's 1450706-2 does.
        self.key_of_id: dict[str, str] = {}
        try:
            keys = self._load(batches).dictionary_encode()
        except sqlite3.OperationalError as error:
            raise CaselarkError(f"the temporary folder cannot hold the reports: {error}") from error
        self.keys: pa.StringArray = keys.dictionary
        self.case_of: Index = keys.indices.to_numpy().astype(np.intp)
        self._first = firsts(self.case_of)
        self.withdrawn = self._cases("SELECT number FROM reports WHERE nullified = '1'")
        self.serious = self._cases("SELECT number FROM reports WHERE serious = '1'")
        self.has_several_texts = self._cases(
            """SELECT number FROM reports GROUP BY case_key
            HAVING min(text) < max(text) OR min(lab) < max(lab)"""
        )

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
                tokenize = 'unicode61 remove_diacritics 2');"""
        )
        with self._db:
            added = (
                (self._add(b), review_ids(b).take(np.arange(len(b))), _products(b)) for b in batches
            )
            keys, ids, products = zip(*added, strict=True)
            self._db.execute("INSERT INTO words (words) VALUES ('rebuild')")
        self._products = pa.concat_arrays(products)
        #: What the analyses call each report.
        self.ids: pa.StringArray = pa.concat_arrays(ids)
        return pa.concat_arrays(keys)

    def _add(self, batch: Batch) -> pa.StringArray:
        self._kinds.append((has_vaers_ids(batch), "products" in batch.roles))
        cells = {
            role: [""] * len(batch) if column is None else column.to_pylist()
            for role, column in zip(ROLES, map(batch.column, ROLES), strict=True)
        }
        ids = pa.repeat("", len(batch)) if batch.roles["id"] == "<id>" else plain_ids(batch.ids)
        names = case_ids(ids, has_vaers_ids(batch)).to_pylist()
        self.key_of_id |= {i: n for i, n in zip(ids.to_pylist(), names, strict=True) if i != n}
        keys = list(map(self._key, names, cells["text"]))
        numbers = range(self._bounds[-1], self._bounds[-1] + len(batch))
        self._bounds.append(numbers.stop)
        self._db.executemany(
            f"INSERT INTO reports VALUES (?, ?{', ?' * len(ROLES)})",
            zip(numbers, keys, *cells.values(), strict=True),
        )
        return pa.array(keys, pa.string())

    def _key(self, report_id: str, text: str) -> str:
        """A report with no id is known by its text, since row numbers shift between downloads."""
        if report_id:
            return report_id
        name = hashed(" ".join(text.split()))
        self._unnamed[name] += 1
        return f"text {name} {self._unnamed[name]}"

    def key(self, case: int) -> str:
        return str(self.keys[case].as_py())

    def id_of(self, case: int) -> str:
        return str(self.ids[self._first[case]].as_py())

    def ids_of(self, cases: Index) -> pa.StringArray:
        return self.ids.take(self._first[cases])

    def case_with(self, key: str) -> int | None:
        key = self.key_of_id.get(key, key)
        found = self._db.execute("SELECT number FROM reports WHERE case_key = ?", (key,)).fetchone()
        return None if found is None else int(self.case_of[found[0]])

    def of_case(self, case: int) -> dict[int, Report]:
        """A case's reports by number, the first report before its follow-ups."""
        select = f"""SELECT number, {_COLUMNS} FROM reports WHERE case_key = ?
            ORDER BY max(CAST("order" AS INTEGER), 1),
                CAST(substr(id, instr(id || '-', '-') + 1) AS INTEGER), number"""
        rows = self._db.execute(select, (self.key(case),))
        return {
            number: dict(zip(ROLES, cells, strict=True), products=self._products[number].as_py())
            for number, *cells in rows
        }

    def batch(self, numbers: Index) -> Batch:
        """The reports with these numbers, which are in rising order."""
        select = f"""SELECT {_COLUMNS} FROM reports
            WHERE number IN (SELECT value FROM json_each(?)) ORDER BY number"""
        rows = self._db.execute(select, (json.dumps(numbers.tolist()),)).fetchall()
        return _batch(rows, self._products.take(numbers))

    def identified(self, numbers: Index) -> Batch:
        """Reports of one of the input's batches, as the analyses must see them."""
        vaers, has_products = self._kinds[bisect(self._bounds, numbers[0]) - 1]
        batch, name = self.batch(numbers), "VAERS_ID" if vaers else "id"
        table = batch.table.drop_columns("id").append_column(name, self.ids.take(numbers))
        roles = {role: at for role, at in batch.roles.items() if has_products or role != "products"}
        return Batch(table, roles | {"id": name})

    def joined_batches(self, cases: Index) -> Iterator[Batch]:
        """Each of these cases, which are in rising order, as one report."""
        for some in self.in_batches(self._first[cases]):
            yield as_batch([joined(list(self.of_case(c).values())) for c in self.case_of[some]])

    def in_batches(self, numbers: Index) -> Iterator[Index]:
        """Rising numbers of reports, parted as the input's batches part them."""
        return filter(len, np.split(numbers, np.searchsorted(numbers, self._bounds)))

    def lots(self, salt: str) -> Floats:
        """For each case a random number from 0 to 1, which it keeps in every download."""
        # Samples in format 1 were drawn by the whole id, and must stay as they were.
        whole = {key: each for each, key in sorted(self.key_of_id.items(), reverse=True)}
        names = (whole.get(key, key) for key in self.keys.to_pylist())
        draws = (blake2b(f"{salt}{name}".encode(), digest_size=6) for name in names)
        return np.fromiter((int.from_bytes(draw.digest()) for draw in draws), np.float64) / 2**48

    def search(self, words: str) -> Mask:
        """The cases that have this id, or a report with all of these words."""
        select = "SELECT rowid AS number FROM words WHERE words MATCH ?"
        found = self._cases(select, query(words, self._language))
        if (case := self.case_with(plain_id(words))) is not None:
            found[case] = True
        return found

    def excerpts(self, words: str, numbers: Iterable[int]) -> dict[int, list[str]]:
        """For those of the reports that match, a passage in pieces; every second one is a hit."""
        # The plus makes this one pass over the matches, not a new search for each report.
        select = """SELECT rowid, snippet(words, -1, char(2), char(3), '…', 28) FROM words
            WHERE words MATCH ? AND +rowid IN (SELECT value FROM json_each(?))"""
        rows = self._db.execute(select, (query(words, self._language), json.dumps(list(numbers))))
        return {number: _HIT.split(passage) for number, passage in rows}

    def _cases(self, select: str, *values: str) -> Mask:
        # Fetched as one cell, since a common word would otherwise cost a Python tuple a report.
        listed = self._db.execute(f"SELECT group_concat(number) FROM ({select})", values)
        found = np.zeros(len(self.keys), np.bool_)
        found[self.case_of[np.fromstring(listed.fetchone()[0] or "", np.intp, sep=",")]] = True
        return found


def as_batch(reports: Sequence[Report]) -> Batch:
    products = pa.array([report.get("products", []) for report in reports], _PRODUCTS)
    return _batch([[report.get(role, "") for role in ROLES] for report in reports], products)


def _batch(rows: Sequence[Sequence[str]], products: pa.ListArray) -> Batch:
    columns = [pa.array(cells, pa.string()) for cells in zip(*rows, strict=True)]
    roles: dict[Role, str] = {role: role for role in get_args(Role)}
    return Batch(pa.RecordBatch.from_arrays([*columns, products], [*ROLES, "products"]), roles)


def _products(batch: Batch) -> pa.ListArray:
    listed = batch.column("products")
    return pa.repeat(pa.scalar([], _PRODUCTS), len(batch)) if listed is None else listed


def content(report: Report) -> tuple[int, str, str]:
    """What makes a report new to a reader. Downloads differ in spacing, and old ones lack ORDER."""
    order = max(int(report["order"] or 1), 1)
    return order, " ".join(report["text"].split()), " ".join(report["lab"].split())


def joined(reports: Sequence[Report]) -> Report:
    """A case's reports as one. A later cell corrects an earlier one."""
    one: Report = {**reports[0], **{k: cell for r in reports for k, cell in r.items() if cell}}
    for role, between in _JOINED.items():
        parts = (part for report in reports for part in report[role].split(between) if part)
        one[role] = between.join(dict.fromkeys(parts))
    return one | {"order": "", "serious": max(report["serious"] for report in reports)}


def hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
