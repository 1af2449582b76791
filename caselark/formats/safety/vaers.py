"""The official VAERS files: a year's reports, joined to their coded terms and vaccines."""

import json
import re
import sqlite3
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import PurePath

import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source
from caselark.formats.tables import delimited
from caselark.formats.tables.columns import find_column
from caselark.formats.tables.rows import Request, Rows, fold

ENCODING = "cp1252"
# A browser adds " (1)" to a second download.
VAERS_NAME = re.compile(r"(.*vaers)(data|symptoms|vax)((?: ?\(\d+\))?\.csv)(?:\.gz)?")
CODED = "coded_terms"
_KEYS = frozenset({"vaers_id", "order"})
_TERMS = frozenset(f"symptom{number}" for number in range(1, 6))


def part(path: PurePath) -> str | None:
    """Which of a year's three files this is by its name: data, symptoms or vax."""
    match = VAERS_NAME.fullmatch(path.name.lower())
    return match[2] if match else None


def key(path: PurePath, other_part: str | None = None) -> PurePath:
    """A path that all spellings of this file's name share, or those of another of its year."""
    name = path.name.lower()
    return path.parent / VAERS_NAME.sub(rf"\1{other_part or part(path)}\3", name)


def is_joined(path: PurePath, keys: Container[PurePath]) -> bool:
    """Whether this is a symptoms or vaccine file whose data file is among those keys."""
    return part(path) in ("symptoms", "vax") and key(path, "data") in keys


def read(
    source: Source, request: Request, find: Callable[[PurePath], Source | None]
) -> Iterator[Rows]:
    """A data file's rows, with columns from the files that `find` finds beside it."""
    request = replace(request, names=request.names | _KEYS)
    joins: list[_Join] | None = None
    try:
        # With no name, SQLite keeps a small cache in memory and the rest in a nameless file.
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            for rows in delimited.read(source, request, ENCODING):
                if joins is None:
                    files = [find(key(source.path, other)) for other in ("symptoms", "vax")]
                    joins = [_load(database, file, rows, request) for file in files if file]
                for join in joins:
                    rows = join.extend(rows)
                yield rows
    except sqlite3.OperationalError as error:
        raise CaselarkError(
            f"{source.name}: joining its files needs room in the temporary folder: {error}"
        ) from error


@dataclass(frozen=True)
class _Join:
    """What a symptoms or vaccine file says of each report, several values joined by "|"."""

    database: sqlite3.Connection
    table: str
    offered: Sequence[str]
    loaded: Sequence[str]
    by_order: bool

    def add(self, rows: Rows, columns: Sequence[pa.StringArray]) -> None:
        marks = ", ?" * len(columns)
        appends = ", ".join(f"c{n} = c{n} || '|' || excluded.c{n}" for n in range(len(columns)))
        self.database.executemany(
            f"INSERT INTO {self.table} VALUES (?{marks}) ON CONFLICT (key) DO UPDATE SET {appends}",
            zip(self._keys(rows), *(column.to_pylist() for column in columns), strict=True),
        )

    def extend(self, rows: Rows) -> Rows:
        cells = rows.cells
        for number, name in enumerate(self.loaded):
            found = self.database.execute(
                f"SELECT coalesce((SELECT c{number} FROM {self.table} AS t "
                "WHERE t.key = wanted.value), '') FROM json_each(?) AS wanted",
                [json.dumps(self._keys(rows))],
            )
            cells = cells.append_column(name, pa.array([row[0] for row in found], pa.string()))
        return replace(rows, header=[*rows.header, *self.offered], cells=cells)

    def _keys(self, rows: Rows) -> list[str]:
        """Ids without leading zeros, which a spreadsheet may have dropped from one file only."""
        parts = [
            pc.utf8_ltrim(pc.utf8_trim_whitespace(rows.cells.column(column)), "0")
            for name in ["VAERS_ID", "ORDER"][: 1 + self.by_order]
            for column in [find_column(rows.origin, rows.header, name)]
        ]
        return list(pc.binary_join_element_wise(*parts, ":").to_pylist())


def _load(database: sqlite3.Connection, file: Source, data: Rows, request: Request) -> _Join:
    is_terms = part(file.path) == "symptoms"
    own = set(map(fold, data.header))
    wanted = _KEYS | (_TERMS if is_terms else request.names)
    join = None
    for rows in delimited.read(file, Request(frozenset({"vaers_id"}), wanted), ENCODING):
        if join is None:
            names = [CODED] if is_terms else rows.header
            offered = [name for name in names if fold(name) not in own | _KEYS]
            loaded = [name for name in offered if fold(name) in request.names]
            by_order = "order" in own and "order" in map(fold, rows.header)
            join = _Join(database, "terms" if is_terms else "vaccines", offered, loaded, by_order)
            if not loaded:
                break
            columns = "".join(f", c{number}" for number in range(len(loaded)))
            database.execute(f"CREATE TABLE {join.table} (key PRIMARY KEY{columns}) WITHOUT ROWID")
        join.add(rows, [_terms(rows)] if is_terms else rows.cells.select(join.loaded).columns)
    assert join is not None  # a reader always gives some rows
    return join


def _terms(rows: Rows) -> pa.StringArray:
    find_column(rows.origin, rows.header, "SYMPTOM1")
    columns = [rows.cells.column(name) for name in rows.header if fold(name) in _TERMS]
    return pc.utf8_trim(pc.binary_join_element_wise(*columns, "|"), "|")
