"""The review database's file: opened, upgraded, and written to by several programs at once."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from caselark.errors import CaselarkError
from caselark.review.schema import APPLICATION_ID, FORMAT, upgrade


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._faults():
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            self._db = sqlite3.connect(
                path.absolute(), isolation_level=None, check_same_thread=False
            )
            self._db.row_factory = sqlite3.Row
            self._db.execute("PRAGMA synchronous = EXTRA")
            with self.transaction():
                self._prepare()
            path.chmod(0o600)  # a copy may have come with wider rights; journals inherit these

    def close(self) -> None:
        self._db.close()

    def _prepare(self) -> None:
        if not self.value("SELECT count(*) FROM sqlite_master"):
            upgrade(self._db, 0)
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise CaselarkError(f"{self.path}: this is not a review database; name another file")
        if (found := self.value("PRAGMA user_version")) > FORMAT:
            raise CaselarkError(
                f"{self.path}: this database has format {found}, and this caselark reads up to"
                f" format {FORMAT}; upgrade caselark"
            )
        upgrade(self._db, found)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._faults():
            return self._db.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return self.rows(query, *values)[0][0]

    def append(self, log: str, entry: Mapping[str, object]) -> int:
        """Add an entry to a log, with the time. Gives its number."""
        row = {**entry, "time": datetime.now(UTC).isoformat(timespec="seconds"), "number": None}
        query = f"INSERT INTO {log} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        return self._db.execute(query, row).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that what is checked still holds when it is written."""
        with self._faults():
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.DatabaseError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise CaselarkError(f"{self.path}: cannot be used for decisions: {cause}") from error
