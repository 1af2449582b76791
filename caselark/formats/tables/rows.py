"""What a reader is asked for, and the rows of text that it gives back."""

import datetime
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pyarrow as pa

from caselark.formats import limits


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A column's name without the differences that people do not mean: case and spacing."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


@dataclass(frozen=True)
class Request:
    """The columns to load, by folded name."""

    anchors: frozenset[str]  # a row that holds one of these is the header
    names: frozenset[str]  # loaded where the input has them

    def is_header(self, cells: Sequence[str], below_title: bool = False) -> bool:
        if below_title and any(map(str.isdigit, cells)):
            return False  # a report that merely holds a word such as "text"
        return any(len(cell) < 200 and fold(cell) in self.anchors for cell in cells)

    def pick(self, header: Sequence[str]) -> list[int]:
        """The positions of the columns to load."""
        return [at for at, name in enumerate(header) if fold(name) in self.names]


@dataclass(frozen=True)
class Rows:
    """Some rows of one table. Every reader gives at least one, so that a header is checked."""

    origin: str  # the file, as messages name it
    header: Sequence[str]  # every column that the table has, loaded or not
    cells: pa.RecordBatch  # strings without nulls
    where: Callable[[int], str]  # names a row for a message, such as "a.csv, line 7"


Record = tuple[str, Sequence[str]]  # a place, such as "a.csv, line 7", and the cells there


def as_text(value: object) -> str:
    """A typed cell as a person would have typed it."""
    if value is None:
        return ""
    if isinstance(value, float):
        return "" if math.isnan(value) else repr(float(value)).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)


def gather(
    origin: str,
    header: Sequence[str],
    request: Request,
    records: Iterable[Record],
) -> Iterator[Rows]:
    """Batch the records of a format that is read one at a time. Each comes with its place."""
    picked = request.pick(header)
    schema = pa.schema([(header[at], pa.string()) for at in picked])
    records = iter(records)
    size = limits.BATCH_BYTES
    while size >= limits.BATCH_BYTES:
        places: list[str] = []
        kept: list[list[str]] = []
        size = 0
        for place, record in records:
            places.append(place)
            kept.append([record[at] for at in picked])
            size += sum(map(len, kept[-1])) + 64  # so that empty rows fill a batch too
            if size >= limits.BATCH_BYTES:
                break
        columns = [strings([row[at] for row in kept]) for at in range(len(picked))]
        yield Rows(origin, header, pa.record_batch(columns, schema=schema), places.__getitem__)


def strings(texts: Sequence[str]) -> pa.StringArray:
    """An array of these texts. Half of a surrogate pair, which UTF-8 cannot hold, becomes "?"."""
    return pa.array([text.encode(errors="replace") for text in texts], pa.string())
