"""A series' cases counted by level, age and so on, with and without their probable duplicates."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from caselark.analysis.grouping import in_order
from caselark.analysis.policy import age_bands, band_names
from caselark.analysis.series.listing import Row
from caselark.analysis.series.result import Series
from caselark.engine.rules.definition import Definition
from caselark.grammar.formula import MINUTES

UNKNOWN = "Not known"
BECAUSE = {
    "died": "Death",
    "life_threatening": "Life-threatening",
    "hospital": "Hospital stay",
    "disability": "Disability",
    "birth_defect": "Birth defect",
    "other": "Other",
}
_MOST_PRODUCTS = 8
_FIRST_DAY = {
    15: "0–14 min",
    30: "15–29 min",
    60: "30–59 min",
    120: "1 hour",
    240: "2–3 hours",
    1440: "4–23 hours",
}
_MOST_DAYS = 90  # that get a count of their own


@dataclass(frozen=True)
class Count:
    label: str
    cases: list[Row]

    @property
    def distinct(self) -> int:
        return sum(not row["duplicate_of"] for row in self.cases)


def breakdowns(series: Series) -> dict[str, list[Count]]:
    """Tables of counts by their titles. A case can be in several rows of the last two."""
    cases, levels = series.cases, level_labels(series.definition)
    bands = [*band_names(), UNKNOWN]
    ages = age_bands(np.array([row["age"] for row in cases], np.float64))
    doses = [*sorted({row["dose_number"] for row in cases} - {""}, key=in_order)]
    tables = {
        "Level of certainty": _by(cases, "level", levels | {None: "No level"}),
        "Age in years": _counts(cases, ([bands[at]] for at in ages), bands),
        "Sex": _by(cases, "sex", {"F": "Female", "M": "Male"}),
        "Dose number": _by(
            cases, "dose_number", {d: "Several" if "|" in d else f"Dose {d}" for d in doses}
        ),
        "Seriousness": _by(cases, "serious", {1: "Serious", 0: "Not serious"}),
        "Outcome": _by(
            cases, "outcome", {o: o.capitalize() for o in ("died", "not recovered", "recovered")}
        ),
        "Serious because of": _counts(
            cases,
            ([BECAUSE[b] for b in row["serious_because"].split("|") if b] for row in cases),
            BECAUSE.values(),
        ),
    }
    products = _counts(cases, (filter(None, row["product"].split("|")) for row in cases))
    products.sort(key=lambda count: (-len(count.cases), count.label))
    title = f"The {_MOST_PRODUCTS} commonest products" if products[_MOST_PRODUCTS:] else "Products"
    tables[title] = products[:_MOST_PRODUCTS]
    return {
        title: kept for title, table in tables.items() if (kept := [c for c in table if c.cases])
    }


def level_labels(definition: Definition) -> dict[int | None, str]:
    """Such as "Level 2 (probable)"."""
    labels: dict[int | None, str] = {rank: f"Level {rank}" for rank in range(1, 5)}
    for key in definition.levels:
        if not (name := definition.level_name(key))[0].isdigit():
            labels[int(key[0])] = f"Level {key[0]} ({name})"
    return labels


def _by(cases: Sequence[Row], name: str, labels: dict[Any, str]) -> list[Count]:
    return _counts(cases, ([labels.get(row[name], UNKNOWN)] for row in cases), labels.values())


def _counts(
    cases: Sequence[Row], labels: Iterable[Iterable[str]], order: Iterable[str] = ()
) -> list[Count]:
    """Each case under each of its labels. Those in `order` come first, even with no case."""
    found: defaultdict[str, list[Row]] = defaultdict(list, {label: [] for label in order})
    for row, own in zip(cases, labels, strict=True):
        for label in own:
            found[label].append(row)
    return [Count(label, rows) for label, rows in found.items()]


def by_month(series: Series) -> list[Count]:
    """From the first month of receipt to the last, as YYYY-MM."""
    dated = [row for row in series.cases if row["received"]]
    months = np.array([row["received"][:7] for row in dated], "datetime64[M]")
    span = np.arange(months.min(), months.max() + 1) if dated else months
    return _counts(dated, ([row["received"][:7]] for row in dated), span.astype(str).tolist())


class Onset:
    """How soon the cases began, of those that say."""

    def __init__(self, series: Series) -> None:
        self.timed = [row for row in series.cases if row["onset_days"] is not None]
        self.inside = sum(row["in_window"] == 1 for row in self.timed)
        ends = series.definition.window
        #: The risk window's first and last whole days.
        self.window = ends and (int(ends[0] // MINUTES["day"]), int(ends[1] // MINUTES["day"]))
        #: The cases of the first day with a time, where a definition is a matter of hours.
        self.first_day = [
            row
            for row in self.timed
            if self.window and self.window[1] <= 1
            if row["onset_days"] == 0 and row["onset_minutes"] is not None
        ]

    def by_day(self) -> list[Count]:
        """To half as far again as the risk window; the last count is of all later ones."""
        reach = self.window[1] * 1.5 if self.window else max(quartiles(self.timed), default=0) * 2
        last = int(np.clip(reach, 7, _MOST_DAYS))
        labels = [*map(str, range(last + 1)), "later"]
        return _counts(
            self.timed, ([labels[min(r["onset_days"], last + 1)]] for r in self.timed), labels
        )

    def by_minute(self) -> list[Count]:
        labels = list(_FIRST_DAY.values())
        places = np.searchsorted(
            list(_FIRST_DAY)[:-1], [r["onset_minutes"] for r in self.first_day], "right"
        )
        return _counts(self.first_day, ([labels[at]] for at in places), labels)


def quartiles(cases: Iterable[Row], name: str = "onset_days") -> list[float]:
    """The lower quartile, median and upper quartile of a column; none if it is empty."""
    values = [row[name] for row in cases if row[name] is not None]
    return list(np.quantile(values, [0.25, 0.5, 0.75]).tolist()) if values else []
