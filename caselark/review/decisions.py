"""The log of verdicts, which is only ever added to."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from caselark.errors import CaselarkError
from caselark.review.changes import Fingerprint
from caselark.review.corrections import CorrectionLog
from caselark.review.database import Database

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
    def decided_level(self) -> str | None:
        """The correction if there is one; otherwise a case has the level that the rules gave."""
        return self.rules_level if self.level is None and self.verdict == "case" else self.level

    @property
    def final_level(self) -> str:
        return self.decided_level or ""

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
    """All that a review database holds."""

    def __init__(self, path: Path) -> None:
        self.path, self._db = path, Database(path)
        self.corrections = CorrectionLog(self._db)
        #: Makes the random sample this database's own, and the same each time it is opened.
        self.salt: str = self._db.value("SELECT value FROM settings WHERE name = 'salt'")

    def close(self) -> None:
        self._db.close()

    def history(self, case_key: str, definition: str) -> History:
        return History(tuple(self._select("case_key = ? AND definition = ?", case_key, definition)))

    def since(self, number: int) -> list[Decision]:
        """The entries after the one with this number."""
        return self._select("number > ?", number)

    def add(self, decision: Decision, seen: int) -> int:
        """Save a verdict, unless the case's history has gone past `seen`. Gives its number."""
        with self._db.transaction():
            history = self.history(decision.case_key, decision.definition)
            if history.latest != seen:
                raise OvertakenError(history)
            return self._insert(decision)

    def undo(self, number: int, reviewer: str) -> Decision:
        """Take back a verdict that still stands, so that the one before it stands again."""
        with self._db.transaction():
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
        update = "UPDATE decisions SET facts = ?, details = ? WHERE number = ? AND facts IS NULL"
        with self._db.transaction():
            for number, said in fingerprints.items():
                self._db.rows(update, said.facts, said.details, number)

    def rekey(self, key_of_id: Mapping[str, str]) -> None:
        """Format 1 kept WONDER's 1450706-1 and 1450706-2 as two cases. Put them under their one."""
        old = self._db.rows("SELECT DISTINCT case_key FROM decisions")
        if ids := key_of_id.keys() & {key for (key,) in old}:
            update = "UPDATE decisions SET case_key = ? WHERE case_key = ?"
            with self._db.transaction():
                for each in ids:
                    self._db.rows(update, key_of_id[each], each)

    def last_under(self, entry: Decision) -> int:
        """The number of the last entry that has this one's definition and rules."""
        query = "SELECT max(number) FROM decisions WHERE definition = ? AND rules_version = ?"
        return int(self._db.value(query, entry.definition, entry.rules_version))

    def cutoffs(self) -> dict[str, float]:
        """For each definition, the highest lot in its random sample."""
        return dict(map(tuple, self._db.rows("SELECT definition, cutoff FROM samples")))

    def set_cutoff(self, definition: str, cutoff: float) -> None:
        self._db.rows("REPLACE INTO samples VALUES (?, ?)", definition, cutoff)

    def _select(self, condition: str, *values: object) -> list[Decision]:
        query = f"SELECT * FROM decisions WHERE {condition} ORDER BY number"
        return [Decision(**row) for row in self._db.rows(query, *values)]

    def _insert(self, decision: Decision) -> int:
        return self._db.append("decisions", asdict(decision))
