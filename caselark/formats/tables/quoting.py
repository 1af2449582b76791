"""Where the records of a CSV file end, and where its quotes are broken.

Arrow's parser is lenient: a quote that is never closed swallows the rows after it without a
word. This scan looks at the quotes alone, so it can be strict and still cost little.
"""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

QUOTE, LF, CR = b'"\n\r'


@dataclass(frozen=True)
class Quotes:
    """The quoted cells in some text that starts at the start of a record."""

    opens: NDArray[np.intp]
    closes: NDArray[np.intp]  # one fewer than `opens` if the text ends inside a cell
    broken: int | None  # where the first cell opens whose closing quote has text after it

    @classmethod
    def scan(cls, text: bytes, delimiter: str) -> "Quotes":
        data = np.frombuffer(text, np.uint8)
        at = np.flatnonzero(data == QUOTE)
        apart = np.ones(len(at) + 1, bool)
        apart[1:-1] = at[1:] - at[:-1] > 1
        first, last = at[apart[:-1]], at[apart[1:]]  # of each run of quotes
        is_edge = np.zeros(256, bool)
        is_edge[[ord(delimiter), LF, CR]] = True
        starts_cell = is_edge.take(data.take(first - 1)) | (first == 0)
        ends_cell = is_edge.take(data.take(last + 1, mode="clip")) | (last == len(data) - 1)

        # An even run changes nothing. An odd run opens or closes a cell if it follows a
        # delimiter; elsewhere it closes one, or is plain text as in `a 2" welt`.
        odd = (last - first) & 1 == 0
        toggles = np.cumsum(odd & starts_cell)
        inside = (toggles - np.maximum.accumulate(toggles * (odd & ~starts_cell))) & 1 == 1
        was_inside = np.concatenate(([False], inside))[:-1]
        opening = starts_cell & ~was_inside
        closing = (was_inside | opening) & ~inside
        opens = first[opening]
        faults = np.flatnonzero(~ends_cell[closing])
        return cls(opens, last[closing], int(opens[faults[0]]) if len(faults) else None)

    @property
    def unclosed(self) -> int | None:
        """Where the cell opens that the text ends in."""
        return int(self.opens[-1]) if len(self.opens) > len(self.closes) else None

    def whole_records(self, text: bytes) -> int:
        """The length of the records that are certainly complete."""
        stop = len(text) - text.endswith(b"\r")  # its LF may be yet to come
        size = 4096
        while stop > 0:
            start = max(stop - size, 0)
            data = np.frombuffer(text, np.uint8, stop - start, start)
            ends = self._outside(start + np.flatnonzero((data == LF) | (data == CR)))
            if len(ends):
                return int(ends[-1]) + 1
            stop, size = start, 2 * size
        return 0

    def record_starts(self, text: bytes) -> NDArray[np.intp]:
        """Where each record starts. An empty line is not a record."""
        data = np.frombuffer(text, np.uint8)
        is_end = (data == LF) | (data == CR)
        return self._outside(np.flatnonzero(~is_end & np.concatenate(([True], is_end[:-1]))))

    def stray(self, text: bytes, delimiter: str, width: int) -> int | None:
        """Where a cell opens whose lines are each a whole row, were its quotes mere text.

        So it is with `"Sore arm` in one row of an unquoted file, and `patch of 3"` in a later one.
        """
        data = np.frombuffer(text, np.uint8)
        ends = np.flatnonzero(data == (LF if b"\n" in text else CR))
        edges = np.concatenate(([-1], ends, [len(data)]))
        delimiters = np.flatnonzero(data == ord(delimiter))
        is_row = np.diff(delimiters.searchsorted(edges)) == width - 1
        closes = self.closes[self.closes < len(data)]
        opens = self.opens[: len(closes)]
        first, last = ends.searchsorted(opens), ends.searchsorted(closes)
        # Whatever put quotes around a delimiter in one line would have doubled a stray quote.
        guarding = delimiters.searchsorted(closes) > delimiters.searchsorted(opens)
        if (guarding & (first == last)).any():
            return None
        for cell in np.flatnonzero((first < last) & is_row[first] & is_row[last] & (width > 1)):
            lines = text[edges[first[cell]] + 1 : edges[last[cell] + 1]].splitlines()
            rows = [line.split(delimiter.encode()) for line in lines if line.strip()]
            if all(len(row) == width for row in rows) and (delimiter == "\t" or _alike(rows)):
                return int(opens[cell])
        return None

    def _outside(self, offsets: NDArray[np.intp]) -> NDArray[np.intp]:
        return offsets.compress(
            self.opens.searchsorted(offsets) == self.closes.searchsorted(offsets)
        )


def _alike(rows: list[list[bytes]]) -> bool:
    """Prose has commas too, but before a space or in 22,000, and no column of like ids."""
    if any(re.match(rb" |\d{3} ", cell) for row in rows for cell in row[1:]):
        return False
    shapes = (
        {re.sub(rb"\d+", b"0", cell) for cell in column} for column in zip(*rows, strict=True)
    )
    return any(len(found) == 1 and b"0" in found.pop() for found in shapes)
