"""Which of a table's columns plays which role, and the batch that they make."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.batch import Batch, Role, packed
from caselark.formats.tables import ages, cells, outcomes, products, terms
from caselark.formats.tables.names import (
    EXTRA_NAMES,
    MONTH_FIRST,
    NAMES,
    TERMS,
    find_column,
    listing,
)
from caselark.formats.tables.rows import Request, Rows, fold
from caselark.formats.tables.string_bytes import lengths

_CELL_READERS: dict[Role, Callable[[str], str]] = {
    "sex": cells.sex,
    "order": cells.whole_number,
    "nullified": cells.yes,
    "state": str.strip,
}
_EXTRAS = frozenset().union(*EXTRA_NAMES.values(), ages.COLUMNS, products.COLUMNS, TERMS)
_CODED = (*NAMES["coded"], TERMS[0])
_KNOWN = _EXTRAS.union(*NAMES.values())
_TOTAL = r"(?i)^\s*(grand |sub)?total(s|es)?:?\s*$"
_PROSE = r"\pL+[,.;]? (?:\S+ ){4}\S"
_PROSE_HEADING = re.compile(r"narrat|descri|comment|summary|story|notes?$|text|relato|texto")


@dataclass(frozen=True)
class ReadOptions:
    """What the user may say about their input. `keep` names further columns to carry along."""

    text_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None
    keep: Sequence[str] = ()
    keep_if_present: Sequence[str] = ()
    asked: Sequence[str] = ()  # by the rules: a table must have them, but plain texts need not
    sheets: Sequence[str] = ()
    text_else: Sequence[str] = ()  # kept columns that stand in where a table has no narratives

    def text_in(self, header: Sequence[str]) -> str | None:
        """The column that was named for the narratives, or else one that must stand in for them."""
        names = set(map(fold, header))
        if self.text_column or not names.isdisjoint(NAMES["text"]):
            return self.text_column
        return next((name for name in self.text_else if fold(name) in names), None)

    def request(self) -> Request:
        named = (self.text_column, self.id_column, *self.keep, *self.keep_if_present, *self.asked)
        chosen = frozenset(fold(name) for name in named if name)
        anchors = [fold(self.text_column)] if self.text_column else NAMES["text"]
        return Request(
            frozenset([*anchors, *map(fold, self.text_else)]),
            chosen.union(outcomes.MARKS, *NAMES.values()),
            _EXTRAS,
            frozenset(() if self.text_column else _CODED),
            tuple(self.sheets),
        )


DEFAULTS = ReadOptions()


class Layout:
    """The roles of one table's columns."""

    def __init__(self, origin: str, header: Sequence[str], options: ReadOptions) -> None:
        self.roles = _roles(origin, tuple(header), options.text_in(header), options.id_column)
        present = [name for name in options.keep_if_present if fold(name) in map(fold, header)]
        self.kept = {name: find_column(origin, header, name) for name in (*options.keep, *present)}
        self.asked = {name: find_column(origin, header, name) for name in options.asked}
        self.month_first: dict[str, bool | None] = {}
        self.has_fractions = False

    def reports(self, rows: Rows) -> Rows:
        """The rows without a line of sums, or the footer of a WONDER export that was saved anew."""
        if "id" not in self.roles or "text" not in self.roles:
            return rows
        ids, texts = (rows.cells.column(self.roles[role]) for role in ("id", "text"))
        blank = np.flatnonzero(lengths(texts) == 0)
        pattern = _TOTAL + "|^$" * ("VAERS ID Code" in rows.header)
        others = blank[np.asarray(pc.match_substring_regex(ids.take(blank), pattern))]
        if not len(others):
            return rows
        kept = np.delete(np.arange(len(ids)), others)
        ready = {role: column.take(kept) for role, column in rows.ready.items()}
        cells = rows.cells.take(kept)
        return Rows(rows.origin, rows.header, cells, lambda row: rows.where(kept[row]), ready)

    def batch(
        self, rows: Rows, row_ids: Callable[[], pa.StringArray], progress: float | None = None
    ) -> Batch:
        """These rows as a batch. `row_ids` stands in for a missing id column."""
        columns = {name: rows.cells.column(found) for name, found in self.kept.items()}
        roles: dict[Role, str] = {}
        found = self._cleaned(rows)
        if self.asked:
            found["asked"] = packed({name: rows.cells.column(c) for name, c in self.asked.items()})
        for role, column in (found if "id" in found else {**found, "id": row_ids()}).items():
            # Cleaned cells get a name of their own, so that a kept column stays as typed.
            is_as_typed = role in ("id", "text", "lab") and role in self.roles
            roles[role] = self.roles[role] if is_as_typed else f"<{role}>"
            columns[roles[role]] = column
        table = pa.RecordBatch.from_arrays(list(columns.values()), list(columns))
        return Batch(table, roles, progress)

    def _cleaned(self, rows: Rows) -> dict[Role, pa.Array]:
        """A column for each role that the table can fill."""
        taken = {self.roles.get("id"), self.roles.get("text")}
        free = {fold(name): name for name in rows.cells.schema.names if name not in taken}
        found = {
            role: self._read(rows, role, name)
            for role, name in self.roles.items()
            if role not in (*rows.ready, *outcomes.ROLES, "age")
        }
        if "text" not in found:
            self._check_for_prose(rows)
            found["text"] = pa.repeat("", rows.cells.num_rows)
        found |= outcomes.read(rows, self.roles, free)
        born = next((free[name] for name in ages.BIRTH if name in free), None)
        births = self._dates(rows, born, is_needed=False) if born else None
        if (age := ages.read(rows, self.roles.get("age"), free, births, found)) is not None:
            found["age"] = age
        if "coded" not in found and "symptom1" in free:
            found["coded"] = terms.joined(rows.cells)
        if "products" not in rows.ready and (listed := products.read(rows, free)) is not None:
            found["products"] = listed
        return {**found, **rows.ready}

    def _check_for_prose(self, rows: Rows) -> None:
        """Coded terms must not stand in for narratives whose heading is merely unknown."""
        for name, column in zip(rows.cells.schema.names, rows.cells.columns, strict=True):
            if fold(name) in _KNOWN or name in (*self.kept.values(), *self.roles.values()):
                continue
            pattern = r"\pL" if _PROSE_HEADING.search(fold(name)) else _PROSE
            if pc.any(pc.match_substring_regex(column, pattern)).as_py():
                raise CaselarkError(
                    f"{rows.origin}: column {name!r} may hold the narratives; name it with "
                    "--text-column, or with --keep if it does not"
                )

    def _read(self, rows: Rows, role: Role, name: str) -> pa.StringArray:
        if role in _CELL_READERS:
            return cells.convert(rows, name, _CELL_READERS[role])
        column = rows.cells.column(name)
        if role == "days":
            self.has_fractions = self.has_fractions or cells.shows_fractions(column)
            return cells.convert(rows, name, lambda cell: cells.days(cell, self.has_fractions))
        if role in ("vaccinated", "received", "onset"):
            return self._dates(rows, name, is_needed=role in NAMES)
        limit = limits.NARRATIVE_BYTES
        if column.get_total_buffer_size() > limit and (over := lengths(column) > limit).any():
            raise CaselarkError(
                f"{rows.where(int(over.argmax()))}: the text in column {name!r} is over the "
                f"limit of {limit // limits.MB} MB"
            )
        return terms.separated(column) if role == "coded" else column

    def _dates(self, rows: Rows, name: str, is_needed: bool) -> pa.StringArray:
        """Once a column's order of day and month is settled it holds, so a mix is an error."""
        if self.month_first.get(name) is None:
            shown = cells.shows_month_first(rows.cells.column(name))
            is_vaers = fold(name) in MONTH_FIRST or (
                not is_needed and fold(self.roles.get("id", "")) == "vaers_id"
            )
            self.month_first[name] = True if shown is None and is_vaers else shown
        read = partial(cells.date, month_first=self.month_first[name])
        return cells.convert(rows, name, read if is_needed else cells.lenient(read))


@lru_cache(maxsize=64)
def _roles(
    origin: str, header: tuple[str, ...], text_column: str | None, id_column: str | None
) -> dict[Role, str]:
    chosen = {"text": text_column, "id": id_column}
    taken = {fold(name) for name in chosen.values() if name}
    folded = list(map(fold, header))
    free = set(folded) - taken
    roles: dict[Role, str] = {}
    for role, names in NAMES.items():
        if name := chosen.get(role) or next((name for name in names if name in free), None):
            roles[role] = find_column(origin, header, name, exact=bool(chosen.get(role)))
    for role, names in EXTRA_NAMES.items():
        if name := next((n for n in names if n in free and folded.count(n) == 1), None):
            roles[role] = header[folded.index(name)]
    if "text" not in roles and free.isdisjoint(_CODED):
        hint = listing(header) or ", or add a header row if there is none"
        raise CaselarkError(
            f"{origin}: no column of narratives (SYMPTOM_TEXT or text) was found; "
            f"name it with --text-column{hint}"
        )
    return roles
