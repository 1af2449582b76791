"""Ages, intervals, dates and the like, from how people type them to one plain form.

A cell that gives no single value (blank, "NA", "unknown", "18-29", ">89") is unknown. A cell
that seems to give one, but cannot be read with certainty, stops the run.
"""

import datetime
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from caselark.errors import CaselarkError
from caselark.formats.tables.rows import Rows
from caselark.formats.tables.string_bytes import content

YEAR = 365.25
OLDEST = 130
DAYS_IN = {
    name: days
    for names, days in [
        ("y yr yrs year years yo y/o y.o a año años", YEAR),
        ("mo mos mon mth mths month months m/o mes meses", YEAR / 12),
        ("w wk wks week weeks semana semanas", 7),
        ("d day days día días dia dias", 1),
        ("h hr hrs hour hours hora horas", 1 / 24),
        ("min mins minute minutes minuto minutos", 1 / 1440),
    ]
    for name in names.split()
}
SEXES = {
    **dict.fromkeys(["f", "female", "woman", "girl", "mujer", "femenino"], "F"),
    **dict.fromkeys(["m", "male", "man", "boy", "hombre", "varón", "masculino"], "M"),
}
YES = {"y", "yes", "1", "true", "x", "sí", "si"}

_AMOUNT = r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?)[ -]*([^\d\s,-]*)[\s,]*"
_VAGUE = re.compile(
    r"^(?:[<>≤≥~]|under|over|less|more|about|approx)|\d ?(?:\+|'?s$|(?:-|–|to|or) ?[\do])"
)
_MAYBE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_THOUSANDS_MARK = re.compile(r"(?<=\d)(?:[ '](?=\d{3}\b)|,(?=\d{3}\.)|\.(?=\d{3},))")
_TIME = r"(?:[ t]\d{1,2}:\d\d.*)?"
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)" + _TIME + r"|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)" + _TIME)
_NO_DAY = re.compile(r"(\d\d?[-/.]|[a-z]+[ .,-]+)?\d{4}|\d{4}[-/.]\d\d?|\d{6}")


class UnreadableError(Exception):
    """A cell has no certain reading. The message says what to write instead."""


def convert(rows: Rows, name: str, read: Callable[[str], str]) -> pa.StringArray:
    """A column with `read` applied, once to each distinct value."""
    coded = rows.cells.column(name).dictionary_encode()
    values = []
    for cell in coded.dictionary.to_pylist():
        try:
            values.append(read(cell))
        except UnreadableError as error:
            row = pc.index(rows.cells.column(name), cell).as_py()
            # Anything longer might be a narrative in the wrong column.
            shown = repr(cell) if len(cell) <= 20 and len(cell.split()) < 3 else "this cell"
            raise CaselarkError(
                f"{rows.where(row)}: in column {name!r}, {shown} {error}, or rename the column"
            ) from None
    return pa.array(values, pa.string()).take(coded.indices)


def _plain(cell: str) -> str:
    cell = cell.strip()[:100]  # no value is longer, and the patterns below need not be linear
    return unicodedata.normalize("NFKC", cell).lstrip("'").lower().replace("−", "-")


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text)) and text != "#div/0!"


@lru_cache(maxsize=4096)
def years(cell: str, unit: float = YEAR) -> str:
    """An age. A bare number counts units of so many days."""
    age = _duration(cell, unit)
    age = age and age * unit / YEAR
    # -1 and 999 are the usual codes for an unknown age.
    return f"{age:.6g}" if age is not None and 0 <= age <= OLDEST else ""


@lru_cache(maxsize=4096)
def days(cell: str, has_fractions: bool) -> str:
    """A count of days. Only a column that has other fractions can mean 1.2 by "1.200"."""
    if not has_fractions and _MAYBE_THOUSANDS.fullmatch(cell.strip()):
        raise UnreadableError("is ambiguous; write it without a thousands mark")
    count = _duration(cell, 1)
    return "" if count is None or is_misdated(count) else f"{count:.6g}"


def is_misdated(count: Any) -> Any:
    """Whether days to onset are more likely a slip or a code for unknown than a late onset.

    In VAERS, counts just past a whole number of years come from a mistyped year, and those of
    decades from a date of birth typed as the dose's.
    """
    past_anniversary = (count >= 364) & ((count + 2) % YEAR < 11)
    return past_anniversary | (count == 999) | (count < 0) | (count > 10 * YEAR)


def shows_fractions(column: pa.StringArray) -> bool:
    if b"." not in content(column).to_pybytes():  # as is usual
        return False
    cells = (cell.strip() for cell in column.unique().to_pylist())
    return any("." in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for cell in cells)


def _duration(cell: str, unit: float) -> float | None:
    """An amount such as "45", "0,5" or "1 year 6 months", in units of so many days."""
    text = _THOUSANDS_MARK.sub("", re.sub(r"[ -]old$", "", _plain(cell)))
    if not _has_digit(text) or _VAGUE.search(text):
        return None
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise UnreadableError(
            "is ambiguous; write it with no thousands mark and a point for decimals"
        )
    parts = re.findall(_AMOUNT, text) if len(text) < 40 else []
    units = [DAYS_IN.get(word.rstrip("."), 0) if word else unit for _, word in parts]
    one_amount = len(parts) == 1 or all(word for _, word in parts)
    if not (parts and all(units) and one_amount) or re.sub(_AMOUNT, "", text):
        raise UnreadableError("is not a number; write one such as 45, 0.5 or 6 months")
    amounts = [float(number.replace(",", ".")) for number, _ in parts]
    return sum(amount * size / unit for amount, size in zip(amounts, units, strict=True))


def lenient(read: Callable[[str], str]) -> Callable[[str], str]:
    """For a column that a run can do without: what cannot be read is unknown."""

    def attempt(cell: str) -> str:
        try:
            return read(cell)
        except UnreadableError:
            return ""

    return attempt


def words(cell: str) -> str:
    """A cell's words in lower case, with single spaces between them."""
    return " ".join(re.findall(r"[^\W_]+", _plain(cell).removesuffix(".0")))


def sex(cell: str) -> str:
    return SEXES.get(_plain(cell), "")


def yes(cell: str) -> str:
    return "1" if _plain(cell).removesuffix(".0") in YES else "0"


def whole_number(cell: str) -> str:
    """A count such as ORDER. Another system's column of that name may hold anything else."""
    match = re.fullmatch(r"0*([0-9]{1,9})(?:[.,]0*)?", cell.strip())
    return match[1] if match else ""


def shows_month_first(column: pa.StringArray) -> bool | None:
    """The order of day and month, by the first date with a day past the 12th."""
    for cell in column.unique().to_pylist():
        match = _YEAR_LAST.fullmatch(_plain(cell))
        if match and max(int(match[1]), int(match[3])) > 12:
            return int(match[3]) > 12
    return None


@lru_cache(maxsize=32768)
def date(cell: str, month_first: bool | None) -> str:
    text = _plain(cell)
    if not _has_digit(text) or _NO_DAY.fullmatch(text):
        return ""
    try:
        return _calendar_date(text, month_first).isoformat()
    except ValueError:
        order = {True: " with the month first", False: " with the day first", None: ""}
        raise UnreadableError(
            f"is not a date{order[month_first]}; write dates as YYYY-MM-DD"
        ) from None


def _calendar_date(text: str, month_first: bool | None) -> datetime.date:
    if match := _YEAR_FIRST.fullmatch(text):
        return datetime.date(*(int(part) for part in match.groups() if part))
    if match := _YEAR_LAST.fullmatch(text):
        first, second = int(match[1]), int(match[3])
        if match[2] == ".":  # nobody puts the month first between dots
            month_first = False
        if month_first is None and first != second:
            raise UnreadableError("could have the day or the month first; write YYYY-MM-DD")
        month, day = (first, second) if month_first else (second, first)
        return datetime.date(_year(match[4]), month, day)
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", text):  # Excel's count of days, 1954 to 2091
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(float(text)))
    return _date_in_words(text)


def _date_in_words(text: str) -> datetime.date:
    """A date such as "2 Jan 2024", "02JAN24" or "January 2nd, 2024"."""
    months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
    (month,) = [number for number, name in enumerate(months, 1) if name in text]
    day, year = re.findall(r"\d+", re.sub(_TIME + "$", "", text))
    if len(day) == 4:
        day, year = year, day
    if len(day) > 2 or len(year) not in (2, 4):
        raise ValueError(text)
    return datetime.date(_year(year), month, int(day))


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.datetime.strptime(digits, "%y").year
