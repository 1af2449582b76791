"""What a reader is asked for, and the rows of text that it gives back."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

import numpy as np
import pyarrow as pa

from caselark.formats import limits
from caselark.formats.batch import Role

T = TypeVar("T")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A column's name without the differences that people do not mean: case and spacing."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


@dataclass(frozen=True)
class Request:
    """The columns to load, by folded name."""

    anchors: frozenset[str]  # a row that holds one of these is the header
    names: frozenset[str]  # loaded where the input has them
    extras: frozenset[str] = frozenset()  # likewise, but one that cannot be read stops no run
    coded: frozenset[str] = frozenset()  # anchors for a table of coded terms with no narratives
    sheets: tuple[str, ...] = ()  # of a workbook; by default, all that hold reports

    @classmethod
    def of(cls, columns: Iterable[str], if_present: Iterable[str] = ()) -> "Request":
        """The request for these columns alone."""
        names = frozenset(map(fold, columns))
        return cls(names, names.union(map(fold, if_present)))

    def is_header(self, cells: Sequence[str], below_title: bool = False) -> bool:
        if below_title and any(map(str.isdigit, cells)):
            return False  # a report that merely holds a word such as "text"
        return any(len(cell) < 200 and fold(cell) in self.anchors for cell in cells)

    def lacks_narratives(self, header: Sequence[str]) -> bool:
        names = {fold(cell) for cell in header if len(cell) < 200}
        return names.isdisjoint(self.anchors) and not names.isdisjoint(self.coded)

    def pick(self, header: Sequence[str]) -> list[int]:
        """The positions of the columns to load."""
        names = list(map(fold, header))
        once = {name for name, count in Counter(names).items() if count == 1}
        # With no known column of narratives, every column is searched for an unknown one.
        wanted = self.names | (once if self.lacks_narratives(header) else once & self.extras)
        return [at for at, name in enumerate(names) if name in wanted]


@dataclass(frozen=True)
class Rows:
    """Some rows of one table. Every reader gives at least one, so that a header is checked."""

    origin: str  # the file, as messages name it
    header: Sequence[str]  # every column that the table has, loaded or not
    cells: pa.RecordBatch  # strings without nulls
    where: Callable[[int], str]  # names a row for a message, such as "a.csv, line 7"
    ready: Mapping[Role, pa.Array] = field(default_factory=dict)  # already as a batch holds them


Record = tuple[str, Sequence[str]]  # a place, such as "a.csv, line 7", and the cells there


def as_text(value: object) -> str:
    """A typed cell as a person would have typed it."""
    if isinstance(value, str):
        return str(value)
    if value is None:
        return ""
    if isinstance(value, np.timedelta64):
        return as_text(value.astype("timedelta64[us]").item())
    if isinstance(value, float):
        return "" if math.isnan(value) else repr(float(value)).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, datetime.timedelta):
        days, rest = divmod(value.total_seconds(), 86_400)
        return f"{as_text(value.total_seconds() / 60)} minutes" if rest else f"{days:.0f} days"
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, list | tuple | np.ndarray):
        return "|".join(map(as_text, value))
    if isinstance(value, set | frozenset):
        return "|".join(sorted(map(as_text, value)))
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
    kept = ((place, [record[at] for at in picked]) for place, record in records)
    for group in batched(kept, lambda record: sum(map(len, record[1]))):
        columns = [strings([cells[at] for _, cells in group]) for at in range(len(picked))]
        places = [place for place, _ in group]
        yield Rows(origin, header, pa.record_batch(columns, schema=schema), places.__getitem__)


def batched(items: Iterable[T], size_of: Callable[[T], int]) -> Iterator[list[T]]:
    """Lists of a batch's worth of items. There is always at least one."""
    group: list[T] = []
    size = 0
    for item in items:
        if size >= limits.BATCH_BYTES:
            yield group
            group, size = [], 0
        group.append(item)
        size += size_of(item) + 64  # so that empty items fill a batch too
    yield group


def strings(texts: Sequence[str]) -> pa.StringArray:
    """An array of these texts. Half of a surrogate pair, which UTF-8 cannot hold, becomes "?"."""
    return pa.array([text.encode(errors="replace") for text in texts], pa.string())
