"""The review database: a log of decisions that is only ever added to."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from caselark.errors import CaselarkError
from caselark.review.changes import Fingerprint
from caselark.review.schema import APPLICATION_ID, FORMAT, upgrade

VERDICTS = {"case": "Case", "not_case": "Not a case", "unsure": "Unsure"}
UNDO = "undo"


@dataclass(frozen=True)
class Decision:
    """A row of the log: a verdict on a case, or the undoing of one."""

    case_key: str
    id: str
    definition: str
    digest: str
    verdict: str
    level: str | None
    note: str
    sampled: bool
    rules_level: str
    rules_version: str
    reviewer: str
    facts: str | None  # these two and `digest` are those of the case's `Fingerprint`
    details: str | None
    time: str = ""
    undoes: int | None = None
    number: int | None = None

    @property
    def final_level(self) -> str:
        """The correction if there is one; otherwise a case has the level that the rules gave."""
        if self.level is not None:
            return self.level
        return self.rules_level if self.verdict == "case" else ""

    def covers(self, said: "Fingerprint | Decision") -> bool:
        """Whether it was made on these very narratives, knowing all of these facts."""
        known = (self.facts or "").split()
        return self.digest == said.digest and set((said.facts or "").split()).issubset(known)


@dataclass(frozen=True)
class History:
    """The log of one case under one definition, oldest first."""

    entries: tuple[Decision, ...]

    @property
    def latest(self) -> int:
        """The number of the last entry. A page sends it back to show that it is up to date."""
        return max((entry.number or 0 for entry in self.entries), default=0)

    @property
    def live(self) -> list[Decision]:
        """The verdicts that were not undone."""
        undone = {entry.undoes for entry in self.entries}
        return [e for e in self.entries if e.verdict != UNDO and e.number not in undone]

    def standing(self, said: Fingerprint | Decision) -> Decision | None:
        """The last verdict that covers what a case says."""
        return next((entry for entry in reversed(self.live) if entry.covers(said)), None)


class OvertakenError(CaselarkError):
    """Another tab or reviewer changed the case since the page showed it."""

    def __init__(self, history: History) -> None:
        super().__init__("this case was decided again elsewhere, so nothing was changed")
        self.history = history


class Decisions:
    """The file on disk. Several programs may have it open at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._faults():
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            self._db = sqlite3.connect(
                path.absolute(), isolation_level=None, check_same_thread=False
            )
            self._db.row_factory = sqlite3.Row
            self._db.execute("PRAGMA synchronous = EXTRA")
            with self._transaction():
                self._prepare()
            path.chmod(0o600)  # a copy may have come with wider rights; journals inherit these
            #: Makes the random sample this database's own, and the same each time it is opened.
            self.salt: str = self._value("SELECT value FROM settings WHERE name = 'salt'")

    def close(self) -> None:
        self._db.close()

    def history(self, case_key: str, definition: str) -> History:
        return History(tuple(self._select("case_key = ? AND definition = ?", case_key, definition)))

    def since(self, number: int) -> list[Decision]:
        """The entries after the one with this number."""
        return self._select("number > ?", number)

    def add(self, decision: Decision, seen: int) -> int:
        """Save a verdict, unless the case's history has gone past `seen`. Gives its number."""
        with self._faults(), self._transaction():
            history = self.history(decision.case_key, decision.definition)
            if history.latest != seen:
                raise OvertakenError(history)
            return self._insert(decision)

    def undo(self, number: int, reviewer: str) -> Decision:
        """Take back a verdict that still stands, so that the one before it stands again."""
        with self._faults(), self._transaction():
            if not (found := self._select("number = ?", number)):
                raise CaselarkError("there is no such decision to undo")
            (decision,) = found
            history = self.history(decision.case_key, decision.definition)
            if history.standing(decision) != decision:
                raise OvertakenError(history)
            blank = replace(decision, verdict=UNDO, level=None, note="", facts="", details="")
            self._insert(replace(blank, reviewer=reviewer, undoes=number))
            return decision

    def complete(self, fingerprints: Mapping[int | None, Fingerprint]) -> None:
        """Give entries of format 1, by number, the hashes that they were saved without."""
        rows = [(said.facts, said.details, number) for number, said in fingerprints.items()]
        update = "UPDATE decisions SET facts = ?, details = ? WHERE number = ? AND facts IS NULL"
        with self._faults(), self._transaction():
            self._db.executemany(update, rows)

    def last_under(self, entry: Decision) -> int:
        """The number of the last entry that has this one's definition and rules."""
        query = "SELECT max(number) FROM decisions WHERE definition = ? AND rules_version = ?"
        with self._faults():
            return int(self._value(query, entry.definition, entry.rules_version))

    def cutoffs(self) -> dict[str, float]:
        """For each definition, the highest lot in its random sample."""
        with self._faults():
            return dict(self._db.execute("SELECT definition, cutoff FROM samples").fetchall())

    def set_cutoff(self, definition: str, cutoff: float) -> None:
        with self._faults():
            self._db.execute("REPLACE INTO samples VALUES (?, ?)", (definition, cutoff))

    def _prepare(self) -> None:
        if not self._value("SELECT count(*) FROM sqlite_master"):
            upgrade(self._db, 0)
        if self._value("PRAGMA application_id") != APPLICATION_ID:
            raise CaselarkError(f"{self.path}: this is not a review database; name another file")
        if (found := self._value("PRAGMA user_version")) > FORMAT:
            raise CaselarkError(
                f"{self.path}: this database has format {found}, and this caselark reads up to"
                f" format {FORMAT}; upgrade caselark"
            )
        upgrade(self._db, found)

    def _value(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()[0]

    def _select(self, condition: str, *values: object) -> list[Decision]:
        query = f"SELECT * FROM decisions WHERE {condition} ORDER BY number"
        with self._faults():
            return [Decision(**row) for row in self._db.execute(query, values)]

    def _insert(self, decision: Decision) -> int:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        row = asdict(replace(decision, time=now, number=None))
        query = f"INSERT INTO decisions ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        return self._db.execute(query, row).lastrowid or 0

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that what is checked still holds when it is written."""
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
