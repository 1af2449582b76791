"""A report's coded terms: those that flag it, and those that cannot be read."""

import re
from collections.abc import Sequence

import pyarrow.compute as pc

from caselark.arrays import Mask
from caselark.formats import Batch

_NUMBER = r"\d{8}"  # as MedDRA's are


def coded_as(batch: Batch, terms: Sequence[str]) -> dict[int, str]:
    """The reports that are coded with one of these names or numbers, and with which."""
    column = batch.column("coded")
    if column is None or not terms:
        return {}
    choices = "|".join(re.escape(term).replace("\\ ", " ") for term in terms)
    found = pc.extract_regex(column, rf"(?i)(?:^|\|)\s*(?P<term>{choices})\s*(?:$|\|)")
    rows = pc.indices_nonzero(found.is_valid())
    return dict(zip(rows.to_pylist(), found.take(rows).field(0).to_pylist(), strict=True))


def bare_numbers(batch: Batch, among: Mask) -> dict[int, str]:
    """Those of these reports whose terms include a number, and what to say of it.

    MedDRA is licensed, so a number that no rule lists could stand for anything.
    """
    column, causes = batch.column("coded"), {}
    if column is None:
        return {}
    reports = among.nonzero()[0]
    for report, cell in zip(reports.tolist(), column.take(reports).to_pylist(), strict=True):
        if numbers := re.findall(rf"(?<![^|]){_NUMBER}(?![^|])", cell):
            terms = f"term{'s' * (len(numbers) > 1)} {', '.join(numbers)}"
            causes[report] = f"coded {terms} cannot be read"
    return causes
