"""Which of a table's columns plays which role, and the batch that they make."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.batch import Batch, Role
from caselark.formats.tables import cells
from caselark.formats.tables.rows import Request, Rows, fold
from caselark.formats.tables.string_bytes import lengths

# Folded names, the preferred one first.
NAMES: dict[Role, tuple[str, ...]] = {
    "id": ("vaers_id", "id", "report_id", "case_id", "safetyreportid"),
    "text": ("symptom_text", "text", "adverse_event_description", "narrative"),
    "lab": ("lab_data", "lab"),
    "age": ("age_yrs", "age", "age_years"),
    "days": ("numdays", "days_to_onset", "onset_days"),
    "sex": ("sex", "gender"),
    "vaccinated": ("vax_date", "vaccination_date", "vaccinated_on"),
    "received": ("recvdate", "received", "received_date", "date_received", "receivedate"),
    "order": ("order",),
    "coded": ("coded_terms", "meddra"),
    "serious": ("serious",),
}
OUTCOMES = ("died", "l_threat", "hospital", "x_stay", "disable", "birth_defect")
MONTH_FIRST = ("vax_date", "recvdate")  # VAERS's own columns
CELL_READERS: dict[Role, Callable[[str], str]] = {
    "age": cells.years,
    "sex": cells.sex,
    "order": cells.whole_number,
    "serious": cells.yes,
}


@dataclass(frozen=True)
class ReadOptions:
    """What the user may say about their input. `keep` names further columns to carry along."""

    text_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None
    keep: Sequence[str] = ()
    keep_if_present: Sequence[str] = ()

    def request(self) -> Request:
        named = (self.text_column, self.id_column, *self.keep, *self.keep_if_present)
        chosen = {fold(name) for name in named if name}
        anchors = [fold(self.text_column)] if self.text_column else NAMES["text"]
        return Request(frozenset(anchors), frozenset(chosen.union(OUTCOMES, *NAMES.values())))


DEFAULTS = ReadOptions()


class Layout:
    """The roles of one table's columns."""

    def __init__(self, origin: str, header: Sequence[str], options: ReadOptions) -> None:
        self.roles = _roles(origin, tuple(header), options.text_column, options.id_column)
        present = [name for name in options.keep_if_present if fold(name) in map(fold, header)]
        self.kept = {name: find_column(origin, header, name) for name in (*options.keep, *present)}
        self.outcomes = [name for name in header if fold(name) in OUTCOMES]
        # Elsewhere a column called "hospital" is more likely to name one.
        if not any(fold(name) in ("died", "l_threat") for name in self.outcomes):
            self.outcomes = []
        self.month_first: dict[str, bool | None] = {}
        self.has_fractions = False

    def batch(
        self, rows: Rows, row_ids: Callable[[], pa.StringArray], progress: float | None = None
    ) -> Batch:
        """These rows as a batch. `row_ids` stands in for a missing id column."""
        columns = {name: rows.cells.column(found) for name, found in self.kept.items()}
        roles: dict[Role, str] = {}
        for role, name in self.roles.items():
            # Cleaned cells get a name of their own, so that a kept column stays as typed.
            roles[role] = name if role in ("id", "text", "lab", "coded") else f"<{role}>"
            columns[roles[role]] = self._read(rows, role, name)
        if "id" not in roles:
            roles["id"], columns["<id>"] = "<id>", row_ids()
        if self.outcomes and "serious" not in roles:
            marks = [cells.convert(rows, name, cells.yes) for name in self.outcomes]
            any_mark = reduce(pc.or_, (pc.equal(mark, "1") for mark in marks))
            roles["serious"], columns["<serious>"] = "<serious>", pc.if_else(any_mark, "1", "0")
        table = pa.RecordBatch.from_arrays(list(columns.values()), list(columns))
        return Batch(table, roles, progress)

    def _read(self, rows: Rows, role: Role, name: str) -> pa.StringArray:
        if role in CELL_READERS:
            return cells.convert(rows, name, CELL_READERS[role])
        column = rows.cells.column(name)
        if role == "days":
            self.has_fractions = self.has_fractions or cells.shows_fractions(column)
            return cells.convert(rows, name, lambda cell: cells.days(cell, self.has_fractions))
        if role in ("vaccinated", "received"):
            order = self._month_first(name, column)
            return cells.convert(rows, name, lambda cell: cells.date(cell, order))
        limit = limits.NARRATIVE_BYTES
        if column.get_total_buffer_size() > limit and (over := lengths(column) > limit).any():
            raise CaselarkError(
                f"{rows.where(int(over.argmax()))}: the text in column {name!r} is over the "
                f"limit of {limit // limits.MB} MB"
            )
        return column

    def _month_first(self, name: str, column: pa.StringArray) -> bool | None:
        """A date column's order. Once settled it holds, so a mixed column is an error."""
        if self.month_first.get(name) is None:
            shown = cells.shows_month_first(column)
            self.month_first[name] = True if shown is None and fold(name) in MONTH_FIRST else shown
        return self.month_first[name]


@lru_cache(maxsize=64)
def _roles(
    origin: str, header: tuple[str, ...], text_column: str | None, id_column: str | None
) -> dict[Role, str]:
    chosen = {"text": text_column, "id": id_column}
    taken = {fold(name) for name in chosen.values() if name}
    free = {fold(name) for name in header} - taken
    roles: dict[Role, str] = {}
    for role, names in NAMES.items():
        if name := chosen.get(role) or next((name for name in names if name in free), None):
            roles[role] = find_column(origin, header, name, exact=bool(chosen.get(role)))
    if "text" not in roles:
        raise CaselarkError(
            f"{origin}: no column of narratives (SYMPTOM_TEXT or text) was found; "
            f"name it with --text-column{_listing(header)}"
        )
    return roles


def find_column(origin: str, header: Sequence[str], name: str, exact: bool = True) -> str:
    """The one column with this name in any case. If `exact`, the same spelling settles a tie."""
    found = [column for column in header if fold(column) == fold(name)]
    if exact and found.count(name) == 1:
        return name
    if len(found) > 1:
        raise CaselarkError(f"{origin}: {len(found)} columns are named {found[0]!r}; rename one")
    if found:
        return found[0]
    spelling = {fold(column): column for column in header}
    close = difflib.get_close_matches(fold(name), spelling, n=1)
    hint = f"; did you mean {spelling[close[0]]!r}?" if close else _listing(header)
    raise CaselarkError(f"{origin}: there is no column {name!r}{hint}")


def _listing(header: Sequence[str]) -> str:
    """The columns, for a message. A file with no header has a report there, which stays unsaid."""
    names = [name for name in header if name]
    if len(names) < 2 or not all(
        len(name) < 50 and len(name.split()) < 7 and name.isprintable() and not name[0].isdigit()
        for name in names
    ):
        return ""
    return f" (the columns are {', '.join(names[:40])}{', …' * (len(names) > 40)})"
