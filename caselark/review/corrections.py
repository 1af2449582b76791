"""The log of what reviewers say beside their verdicts: of a pair of cases, or a case's products."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from caselark.errors import CaselarkError
from caselark.review.database import Database

#: A case's key with another's, or with "" for its products.
Subject = tuple[str, str]


@dataclass(frozen=True)
class Correction:
    """A row of the log. It replaces the earlier ones on its subject, unless it undoes one."""

    case_key: str
    other_key: str
    id: str
    other_id: str
    said: str
    reviewer: str
    time: str = ""
    undoes: int | None = None
    number: int = 0

    @property
    def subject(self) -> Subject:
        return self.case_key, self.other_key


class StaleError(CaselarkError):
    def __init__(self) -> None:
        super().__init__("another tab or reviewer changed this first")


class CorrectionLog:
    """It is only ever added to, so a copy in memory needs only the new entries."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.entries: list[Correction] = []
        self._histories: defaultdict[Subject, list[Correction]] = defaultdict(list)
        self.catch_up()

    def catch_up(self) -> None:
        query = "SELECT * FROM corrections WHERE number > ? ORDER BY number"
        for row in self._database.rows(query, self.entries[-1].number if self.entries else 0):
            self.entries.append(entry := Correction(**row))
            self._histories[entry.subject].append(entry)

    def latest(self, subject: Subject) -> int:
        """The number of its last entry. A page sends it back to show that it is up to date."""
        return max((entry.number for entry in self._histories.get(subject, ())), default=0)

    def standing(self, subject: Subject) -> Correction | None:
        history = self._histories.get(subject, [])
        undone = {entry.undoes for entry in history}
        return next((e for e in reversed(history) if not e.undoes and e.number not in undone), None)

    def of_pairs(self) -> Iterator[Correction]:
        return filter(None, (self.standing(each) for each in self._histories if each[1]))

    def add(self, correction: Correction, seen: int) -> int:
        """Save it, unless its subject's history has gone past `seen`. Gives its number."""
        with self._database.transaction():
            self.catch_up()
            if self.latest(correction.subject) != seen:
                raise StaleError
            return self._database.append("corrections", asdict(correction))

    def undo(self, number: int, reviewer: str) -> Correction:
        """Take back an entry that still stands, so that the one before it stands again."""
        with self._database.transaction():
            self.catch_up()
            if not (entry := next((e for e in self.entries if e.number == number), None)):
                raise CaselarkError("there is no such correction to undo")
            if self.standing(entry.subject) != entry:
                raise StaleError
            undoing = replace(entry, said="", reviewer=reviewer, undoes=number)
            self._database.append("corrections", asdict(undoing))
            return entry
