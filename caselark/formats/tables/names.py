"""The headings that columns are known by, and finding one in a header."""

import difflib
from collections.abc import Sequence

from caselark.errors import CaselarkError
from caselark.formats.batch import Role
from caselark.formats.tables.rows import fold

# Folded names, the preferred one first.
NAMES: dict[Role, tuple[str, ...]] = {
    "id": ("vaers_id", "id", "report_id", "case_id", "safetyreportid"),
    "text": ("symptom_text", "text", "adverse_event_description", "narrative"),
    "lab": ("lab_data", "lab"),
    "age": ("age_yrs", "age", "age_years"),
    "days": ("numdays", "days_to_onset", "onset_days"),
    "sex": ("sex", "gender"),
    "vaccinated": ("vax_date", "vaccination_date", "vaccinated_on", "dose_date"),
    "received": ("recvdate", "received", "received_date", "date_received", "receivedate"),
    "order": ("order",),
    "coded": ("coded_terms", "meddra", "meddra_pt", "preferred_terms", "reactionmeddrapt"),
    "serious": ("serious", "seriousness"),
}
# Another system may use these names for anything, so their cells never stop a run.
EXTRA_NAMES: dict[Role, tuple[str, ...]] = {
    "onset": ("onset_date", "date_of_onset", "event_date", "reaction_date"),
    "state": ("state", "state_/_territory", "province"),
    "outcome": ("outcome", "reaction_outcome", "recovd", "recovered"),
    "serious_because": ("serious_because", "seriousness_criteria"),
    "nullified": ("nullified",),
}
TERMS = tuple(f"symptom{number}" for number in range(1, 6))  # VAERS has a column for each
MONTH_FIRST = ("vax_date", "recvdate")  # VAERS's own columns
_TELLING = frozenset().union(*NAMES.values()) - {"serious", "received"}


def find_column(origin: str, header: Sequence[str], name: str, exact: bool = True) -> str:
    """The one column with this name in any case. If `exact`, the same spelling settles a tie."""
    found = [column for column in header if fold(column) == fold(name)]
    if exact and found.count(name) == 1:
        return name
    if len(found) > 1:
        raise CaselarkError(f"{origin}: {len(found)} columns are named {found[0]!r}; rename one")
    if found:
        return found[0]
    spelling = {fold(column): column for column in header if is_heading(column)}
    close = difflib.get_close_matches(fold(name), spelling, n=1)
    hint = f"; did you mean {spelling[close[0]]!r}?" if close else listing(header)
    raise CaselarkError(f"{origin}: there is no column {name!r}{hint}")


def is_heading(cell: str) -> bool:
    """Whether a cell could name a column, as a sentence or a number could not."""
    is_short = len(cell) < 50 and len(cell.split()) < 7
    return is_short and cell.isprintable() and not cell[:1].isdigit()


def count_known(cells: Sequence[str]) -> int:
    """How many of these are headings that no report's cell would be."""
    return sum(len(cell) < 50 and fold(cell) in _TELLING for cell in cells)


def listing(header: Sequence[str]) -> str:
    """The columns, for a message. A file with no header has a report there, which stays unsaid."""
    names = [name for name in header if name]
    if len(names) < 2 or not count_known(names) or not all(map(is_heading, names)):
        return ""
    return f" (the columns are {', '.join(names[:40])}{', …' * (len(names) > 40)})"
