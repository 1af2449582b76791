"""Mentions of concepts, by the positions of their tags, before status and time are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.text.tags import Tags


@dataclass(frozen=True)
class Mentions:
    """Parallel arrays, one place for each mention."""

    concept: Index
    head: Index  # the finding, sign, result or value
    partner: Index  # the site or test that it goes with; for a lone finding, `head` again
    own_status: Index  # what its own words say ("afebrile", "normal"), whatever the clause does
    extent: Index
    value: Floats
    over: Index  # its row of `Tags.over`, or -1 if its phrase is the head's own
    reading: Index  # its row of `Readings`, or -1 if it has no value

    @classmethod
    def of(
        cls,
        concept: Index,
        head: Index,
        partner: Index,
        *,
        own_status: Index | None = None,
        extent: Index | None = None,
        value: Floats | None = None,
        over: Index | None = None,
        reading: Index | None = None,
    ) -> Self:
        """By default a mention is present, unplaced and without a value."""
        zeros = np.zeros(len(concept), np.intp)
        return cls(
            concept,
            head,
            partner,
            zeros if own_status is None else own_status,
            zeros if extent is None else extent,
            np.full(len(concept), np.nan) if value is None else value,
            zeros - 1 if over is None else over,
            zeros - 1 if reading is None else reading,
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    def take(self, rows: Index | Mask) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))

    def tokens(self, tags: Tags) -> tuple[Index, Index]:
        """The first and last token of each mention."""
        first = tags.token[np.minimum(self.head, self.partner)]
        last = tags.last_token(np.maximum(self.head, self.partner))
        rows = np.flatnonzero(self.over >= 0)
        over = tags.over.take(self.over[rows])
        first[rows], last[rows] = (
            np.minimum(first[rows], over.first),
            np.maximum(last[rows], over.last),
        )
        return first, last
