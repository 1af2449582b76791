"""The patient's age, from whichever columns give it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.formats.batch import Role
from caselark.formats.tables import cells
from caselark.formats.tables.rows import Rows

BIRTH = ("birth_date", "date_of_birth", "birthdate", "dob")
_UNIT = ("age_unit", "age_units", "age_cod")
_SMALL = {"age_months": "months", "age_weeks": "weeks", "age_days": "days"}
COLUMNS = (*BIRTH, *_UNIT, *_SMALL, "cage_yr", "cage_mo")


def read(
    rows: Rows,
    stated: str | None,
    free: Mapping[str, str],
    births: pa.StringArray | None,
    found: Mapping[Role, pa.Array],
) -> pa.StringArray | None:
    """Years, from the first column that knows. `free` spells the columns by folded name."""
    ages = None
    for each in _sources(rows, stated, free, births, found):
        ages = each if ages is None else pc.if_else(pc.equal(ages, ""), each, ages)
    return ages


def _sources(
    rows: Rows,
    stated: str | None,
    free: Mapping[str, str],
    births: pa.StringArray | None,
    found: Mapping[Role, pa.Array],
) -> Iterator[pa.StringArray]:
    parts = {name: unit for name, unit in _SMALL.items() if name in free}
    unit = next((free[name] for name in _UNIT if name in free), None)
    if stated:
        ages = cells.convert(_with_unit(rows, stated, unit) if unit else rows, stated, cells.years)
        # Beside a column of months, 0 years is the lesser half of an infant's age.
        smaller = [_part(rows, free[name], unit) for name, unit in parts.items()]
        for part in smaller:
            ages = pc.if_else(pc.and_(pc.equal(ages, "0"), pc.not_equal(part, "")), part, ages)
        yield ages
    yield from (_part(rows, free[name], unit) for name, unit in parts.items())
    if "cage_yr" in free:  # VAERS's calculated age, whose "months" are a fraction of a year
        whole, rest = (
            _numbers(_part(rows, free[name], "years")) if name in free else np.nan
            for name in ("cage_yr", "cage_mo")
        )
        yield _years(np.where(np.isnan(whole), rest, whole + np.nan_to_num(rest)))
    for role in ("onset", "vaccinated", "received"):
        if births is not None and role in found:
            yield _years((_days(found[role]) - _days(births)) / cells.YEAR)


def _with_unit(rows: Rows, name: str, unit_column: str) -> Rows:
    """The rows with each bare number followed by its unit."""
    ages, units = rows.cells.column(name), cells.convert(rows, unit_column, _unit)
    is_bare = pc.match_substring_regex(ages, r"^\s*[\d.,]+\s*$")
    both = pc.if_else(is_bare, pc.binary_join_element_wise(ages, units, " "), ages)
    both = pc.if_else(pc.equal(units, "decades"), "", both)
    return replace(rows, cells=pa.record_batch({name: both}))


def _unit(cell: str) -> str:
    """FAERS and E2B have codes of their own. A decade gives no one age."""
    word = cells.words(cell).removesuffix(" s")
    if word in ("dec", "decade", "decades", "800"):
        return "decades"
    codes = {"801": "y", "802": "mo", "803": "wk", "804": "d", "805": "h", "dy": "d", "m": "mo"}
    return codes.get(word, word if word in cells.DAYS_IN else "")


def _part(rows: Rows, name: str, unit: str) -> pa.StringArray:
    return cells.convert(rows, name, cells.lenient(partial(cells.years, unit=cells.DAYS_IN[unit])))


def _numbers(column: pa.StringArray) -> np.ndarray:
    return np.array(pc.if_else(pc.equal(column, ""), None, column).cast(pa.float64()), np.float64)


def _days(dates: pa.StringArray) -> np.ndarray:
    known = pc.if_else(pc.equal(dates, ""), None, dates)
    return np.array(known.cast(pa.date32()).cast(pa.int32()), np.float64)


def _years(years: np.ndarray) -> pa.StringArray:
    known = pa.array(np.round(years, 4), mask=~((years >= 0) & (years <= cells.OLDEST)))
    return known.cast(pa.string()).fill_null("")
