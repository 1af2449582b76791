"""The accounts that reviewers have edited, and which of them they have checked."""

from collections.abc import Iterable

import numpy as np
from pydantic import BaseModel

from caselark.arrays import Index, Mask
from caselark.render.html.story import Story
from caselark.review.corrections import CorrectionLog
from caselark.review.products.account import Account
from caselark.review.reports import Report, Reports, hashed, joined

#: Where a case's products stand. "changed" was checked, but the case has said more since.
STATES = ("undecided", "edited", "changed", "checked")


class Saved(BaseModel):
    """A `Correction` says this. Spans skip white space, in which downloads differ."""

    digest: str
    checked: bool
    account: Account

    @classmethod
    def of(cls, account: Account, note: Report, checked: bool) -> "Saved":
        solid = _solid(note["text"])
        spans = account.moved(lambda span: tuple(solid.searchsorted(span).tolist()))
        return cls(digest=_digest(note), checked=checked, account=spans)

    def fits(self, note: Report) -> bool:
        return self.digest == _digest(note)

    def placed(self, note: Report) -> Account:
        """The account, with spans of a note that it fits."""
        solid = _solid(note["text"]).tolist()
        return self.account.moved(lambda span: (solid[span[0]], solid[span[1] - 1] + 1))


def _solid(text: str) -> Index:
    """The places of the characters that are no white space."""
    return np.flatnonzero([not character.isspace() for character in text])


def _digest(note: Report) -> str:
    """Of the narrative, and the products in the columns."""
    filed = sorted({f"{p['type'] or p['name']}: {p['role']}" for p in note["products"]})
    return hashed("\0".join(["".join(note["text"].split()), *filed]))


class Checks:
    """Arrays here have a place for each case. A case's reports are read as one note."""

    def __init__(self, log: CorrectionLog, reports: Reports) -> None:
        self._log, self._reports = log, reports
        self.state = np.zeros(len(reports.keys), np.int8)
        #: Of each checked case.
        self.suspects: dict[int, list[str]] = {}

    def take_in(self, keys: Iterable[str]) -> None:
        """What the log now says of these cases."""
        for case in map(self._reports.case_with, keys):
            if case is not None:
                saved, state = self.saved(case), "undecided"
                self.suspects.pop(case, None)
                if saved and not saved.checked:
                    state = "edited"
                elif saved and not saved.fits(self.note(case)):
                    state = "changed"
                elif saved:
                    state, self.suspects[case] = "checked", saved.account.suspects
                self.state[case] = STATES.index(state)

    def note(self, case: int) -> Report:
        return joined(list(self._reports.of_case(case).values()))

    def saved(self, case: int) -> Saved | None:
        entry = self._log.standing((self._reports.key(case), ""))
        return Saved.model_validate_json(entry.said) if entry else None

    def story(self, case: int) -> Story | None:
        """What a reviewer has made of the case as it now stands, if anything."""
        if (saved := self.saved(case)) and saved.fits(note := self.note(case)):
            return saved.placed(note).as_story(note["text"])
        return None

    def state_of(self, case: int) -> str:
        return STATES[int(self.state[case])]

    def having(self, *states: str) -> Mask:
        return np.isin(self.state, [STATES.index(state) for state in states], kind="sort")
