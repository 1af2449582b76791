"""A case under one definition: its reports, and where it stands."""

from dataclasses import dataclass
from functools import cached_property

from caselark.review.changes import Changes, Fingerprint
from caselark.review.decisions import Decision, History
from caselark.review.reports import Report


@dataclass(frozen=True)
class Case:
    item: int
    key: str
    definition: str
    reports: dict[int, Report]
    lead: int  # the number of its strongest report
    history: History

    @property
    def id(self) -> str:
        return str(self.reports[self.lead]["id"])

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return Fingerprint(self.key, self.reports.values())

    @cached_property
    def standing(self) -> Decision | None:
        return self.history.standing(self.fingerprint) if self.history.entries else None

    @property
    def earlier(self) -> Decision | None:
        """The last verdict on a case that has changed since."""
        return self.history.live[-1] if self.state == "changed" else None

    @cached_property
    def changes(self) -> Changes | None:
        """Nothing unless it has changed, and the database knows from what."""
        if self.earlier is None or self.earlier.details is None:
            return None
        return self.fingerprint.since(self.earlier.details)

    @property
    def state(self) -> str:
        if standing := self.standing:
            return standing.verdict
        return "changed" if self.history.live else "undecided"
