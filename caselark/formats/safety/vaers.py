"""The official VAERS files: a year's reports, joined to their coded terms and vaccines."""

import itertools
import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePath
from tempfile import TemporaryFile
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source
from caselark.formats.safety.lookup import Lookup
from caselark.formats.tables import products, terms
from caselark.formats.tables.names import TERMS, find_column
from caselark.formats.tables.rows import Request, Rows, fold

ENCODING = "cp1252"
CODED = "coded_terms"
# Browsers and file managers mark a second copy with " (1)", "-1", " 2" or " - Copy".
_NAME = re.compile(
    r"(?P<year>.*vaers)(?P<part>data|symptoms|vax)"
    r"(?P<copy>(?: ?\(\d+\)|[ -]\d|(?: -)? cop(?:y|ia)){0,3})\.(?:csv|xlsx|parquet)(?:\.gz)?"
)
_KEYS = frozenset({"vaers_id", "order"})

Reader = Callable[[Source, Request], Iterator[Rows]]


def part(path: PurePath) -> str | None:
    """Which of a year's three files this is by its name: data, symptoms or vax."""
    match = _NAME.fullmatch(path.name.lower())
    return match["part"] if match else None


def key(path: PurePath, other_part: str | None = None) -> PurePath:
    """A path that all copies and spellings of this file share, or those of another of its year."""
    return path.parent / _NAME.sub(rf"\g<year>{other_part or part(path)}", path.name.lower())


def is_joined(path: PurePath, keys: Container[PurePath]) -> bool:
    """Whether this is a symptoms or vaccine file whose data file is among those keys."""
    return part(path) in ("symptoms", "vax") and key(path, "data") in keys


def partner(data: Source, other_part: str, nearby: Sequence[Source]) -> Source | None:
    """A data file's symptoms or vaccine file. Of several, it is the one marked as the same copy."""
    found = [s for s in nearby if part(s.path) and key(s.path) == key(data.path, other_part)]
    alike = [source for source in found if _copy(source) == _copy(data)] or found
    if len(set(map(_copy, alike))) > 1:
        raise CaselarkError(
            f"{data.name}: it could go with {alike[0].path.name} or {alike[1].path.name}; "
            "move one away"
        )
    return min(alike, key=lambda source: source.path.suffix != data.path.suffix, default=None)


def _copy(source: Source) -> str:
    return _NAME.sub(r"\g<copy>", source.path.name.lower()).strip()


def read(
    source: Source, request: Request, table: Reader, find: Callable[[str], Source | None]
) -> Iterator[Rows]:
    """A data file's rows, with columns from the parts that `find` finds beside it."""
    with ExitStack() as stack:
        joins: list[_Join] | None = None
        for rows in table(source, replace(request, names=request.names | _KEYS)):
            if joins is None:
                files = filter(None, map(find, ("symptoms", "vax")))
                try:
                    joins = [
                        _Join(file, table, rows, request, stack.enter_context(TemporaryFile()))
                        for file in files
                    ]
                except OSError as error:
                    raise CaselarkError(
                        f"{source.name}: joining its files needs room in the temporary folder: "
                        f"{error.strerror}"
                    ) from error
            for join in joins:
                rows = join.extend(rows)
            yield rows
        for join in joins or []:
            if join.is_terms and len(join.lookup) and join.asked and not join.matched:
                raise CaselarkError(
                    f"{source.name}: none of its ids is in {join.file.path.name}; "
                    "put that year's own file beside it, or move this one away"
                )


class _Join:
    """What a symptoms or vaccine file says of each report."""

    def __init__(
        self, file: Source, table: Reader, data: Rows, request: Request, scratch: IO[bytes]
    ) -> None:
        self.file, self.request = file, request
        self.is_terms = part(file.path) == "symptoms"
        self.asked = self.matched = 0
        own = set(map(fold, data.header))
        wanted = frozenset(TERMS) if self.is_terms else request.names | products.COLUMNS
        all_rows = table(file, Request(frozenset({"vaers_id"}), _KEYS | wanted))
        first = next(all_rows)  # a reader always gives some rows
        if self.is_terms:
            find_column(first.origin, first.header, "SYMPTOM1")
        self.by_order = "order" in own and "order" in map(fold, first.header)
        names = [CODED] if self.is_terms else first.header
        self.offered = [name for name in names if fold(name) not in own | _KEYS]
        self.lookup = Lookup(scratch, map(self._block, itertools.chain([first], all_rows)))

    def _block(self, rows: Rows) -> tuple[pa.StringArray, pa.RecordBatch]:
        if self.is_terms:
            return self._keys(rows), pa.record_batch({CODED: terms.joined(rows.cells)})
        return self._keys(rows), rows.cells

    def extend(self, rows: Rows) -> Rows:
        """The rows with their terms or vaccines. A column has a report's values joined by "|"."""
        edges, found = self.lookup.find(self._keys(rows))
        self.asked += rows.cells.num_rows
        self.matched += found.num_rows
        cells, ready = rows.cells, dict(rows.ready)
        for name in self.offered:
            if fold(name) in self.request.names:
                lists = pa.ListArray.from_arrays(edges, found.column(name))
                cells = cells.append_column(name, pc.binary_join(lists, "|"))
        if not self.is_terms:
            ready["products"] = pa.ListArray.from_arrays(edges, products.vaccines(found))
        elif self.offered and CODED in self.request.names:
            ready["coded"] = cells.column(CODED)
        return replace(rows, header=[*rows.header, *self.offered], cells=cells, ready=ready)

    def _keys(self, rows: Rows) -> pa.StringArray:
        names = ["VAERS_ID", "ORDER"][: 1 + self.by_order]
        columns = (rows.cells.column(find_column(rows.origin, rows.header, n)) for n in names)
        return pc.binary_join_element_wise(*map(_plain, columns), ":")


def _plain(numbers: pa.StringArray) -> pa.StringArray:
    """Ids without what a spreadsheet may have done to one file only: 0025001 and 25,001.0 match."""
    if not pc.all(pc.ascii_is_decimal(numbers), min_count=0).as_py():
        numbers = pc.replace_substring_regex(numbers, r"[.,]0{1,2}\s*$", "")
        numbers = pc.replace_substring_regex(numbers, r"""[\s\pZ.,'="]""", "")
    return pc.ascii_ltrim(numbers, "0")
