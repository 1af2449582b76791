"""Decisions as labelled reports for `train` and `evaluate`, and the whole log for an audit."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

import numpy as np
import pyarrow as pa

from caselark.arrays import Mask
from caselark.errors import CaselarkError
from caselark.formats.tables.labels import CAUTION
from caselark.review.desk import WAITING, Desk
from caselark.review.duplicates.merged import merged_with, repeats
from caselark.review.ranking import count
from caselark.review.reports import joined

#: Names that the readers know by themselves, so that an export needs no column options.
_CELLS = {
    "text": "text",
    "lab": "lab",
    "age": "age",
    "sex": "sex",
    "days": "days_to_onset",
    "vaccinated": "vaccination_date",
    "received": "received",
    "coded": "coded_terms",
}
_LOGGED = (
    *("number", "id", "definition", "verdict", "level", "note", "reviewer", "time", "undoes"),
    *("rules_level", "rules_version", "sampled"),
)
_CORRECTED = pa.schema(
    {
        "number": pa.int64(),
        **dict.fromkeys(("id", "other_id", "said", "reviewer", "time"), pa.string()),
        "undoes": pa.int64(),
    }
)


@dataclass(frozen=True)
class Stratum:
    """Cases that had the same chance of being read."""

    name: str
    population: int
    labelled: list[int]  # items
    cases: int  # of the labelled ones
    waiting: int = 0  # of those that are meant to be read

    @property
    def weight(self) -> float:
        """How many cases of the input each labelled one stands for."""
        return self.population / len(self.labelled)


def strata(desk: Desk, definition: str) -> list[Stratum]:
    """An unflagged case that is not in the sample says nothing of the rest, so it weighs 1."""
    ranking, sample = desk.ranking, desk.sample.parts()
    chosen = desk.of_definition(definition) & ~repeats(desk, definition)
    labelled, waiting = chosen & desk.having("case", "not_case"), chosen & desk.having(*WAITING)
    confirmed = chosen & desk.having("case")

    def stratum(name: str, among: Mask, population: Mask, to_read: int = 0) -> Stratum:
        items = np.flatnonzero(labelled & among).tolist()
        return Stratum(name, count(population), items, count(confirmed & among), to_read)

    def pile(name: str, among: Mask, population: Mask) -> Stratum:
        return stratum(name, among, chosen & population, count(waiting & among))

    def loose(name: str, among: Mask) -> Stratum:
        return stratum(name, among, labelled & among)

    unread = ranking.unflagged & ~(labelled & (sample.picked | sample.used_up))
    return [
        pile("flagged", ranking.flagged, ranking.flagged),
        pile("flagged together", ranking.together, ranking.together),
        pile("random sample", sample.drawn, unread),
        loose("earlier sample", sample.used_up),
        loose("picked", sample.picked),
        loose("not assessable", ranking.unassessable),
    ]


def cautions(desk: Desk, definition: str, groups: list[Stratum]) -> Iterator[str]:
    """What the weights cannot make up for."""
    flagged, together, sample, *_ = groups
    if waiting := flagged.waiting + together.waiting:
        yield (
            f"Flagged cases still to decide: {waiting:,}. The queue starts with the"
            " strongest, so precision will look better than it is until they are read."
        )
    taught = any(miss.definition == definition for miss in desk.sample.learned_from())
    if taught and not sample.labelled:
        source = (
            "Read a fresh sample" if sample.population else "Read a fresh sample of new reports"
        )
        yield (
            "Your rules now flag a case that the random sample had found, so that sample can no"
            f" longer show what they miss. {source} before you trust a sensitivity."
        )
    elif sample.population and not sample.labelled:
        yield (
            f"Nothing stands for the unflagged cases ({sample.population:,}). Read a random"
            " sample of them before you train a model or trust a sensitivity."
        )
    elif sample.waiting:
        yield (
            f"Cases of the random sample still to decide: {sample.waiting:,}. If you chose which"
            " to read, as by a search, sensitivity will be wrong until they are all read."
        )


def labels(desk: Desk, definition: str) -> pa.Table:
    """A row for each case that was decided one way or the other, in input order."""
    groups = strata(desk, definition)
    caution = {CAUTION: " ".join(cautions(desk, definition, groups))}
    rows = {item: _row(desk, item, group) | caution for group in groups for item in group.labelled}
    if not rows:
        raise CaselarkError("none of these reports has been decided a case or not a case yet")
    return pa.Table.from_pylist([rows[item] for item in sorted(rows)])


def _row(desk: Desk, item: int, stratum: Stratum) -> dict[str, object]:
    """`text` is the strongest report's, so the row is judged as `classify` judged the case."""
    case = desk.case(item)
    decision, strongest = case.standing, case.reports[case.lead]
    whole = joined(list(case.reports.values()))
    assert decision is not None
    return {
        "id": case.id,
        "label": int(decision.verdict == "case"),
        "weight": round(stratum.weight, 6),
        **{name: strongest[role] for role, name in _CELLS.items()},
        "serious": whole["serious"],
        "definition": case.definition,
        "level": decision.final_level,
        "stratum": stratum.name,
        "note": decision.note,
        "reviewer": decision.reviewer,
        "time": decision.time,
        "rules_version": decision.rules_version,
        "all_text": whole["text"],
        "all_lab": whole["lab"],
        "onset_date": strongest["onset"],
        "outcome": strongest["outcome"],
        **_products(strongest["products"]),
        "merged_with": merged_with(desk, item // desk.width),
    }


def _products(products: list[dict[str, str]]) -> dict[str, str]:
    """Under the readers' names for them, since a case may be judged by what was given."""
    suspects = [product for product in products if product["role"] == "suspect"]
    vaccines = [product for product in suspects if product["is_vaccine"]]
    groups = {
        "vaccine": vaccines,
        "suspect_drug": [product for product in suspects if not product["is_vaccine"]],
        "concomitant": [product for product in products if product["role"] == "concomitant"],
    }
    names = {name: [p["name"] or p["type"] for p in group] for name, group in groups.items()}
    names["vaccine_dose"] = [product["dose_number"] for product in vaccines]
    return {column: "|".join(cells) for column, cells in names.items()}


def log(desk: Desk) -> pa.Table:
    """Every entry of the database: unsure, replaced and undone ones too."""
    entries = desk.decisions.since(0)
    if not entries:
        raise CaselarkError("nothing has been decided yet")
    columns = {name: [getattr(entry, name) for entry in entries] for name in _LOGGED}
    columns["level"] = ["none" if level == "" else level or "" for level in columns["level"]]
    columns["undoes"] = pa.array(columns["undoes"], pa.int64())
    return pa.table(columns)


def corrections(desk: Desk) -> pa.Table:
    """Every entry about a pair of cases or a case's products."""
    if not desk.corrections.entries:
        raise CaselarkError("nothing has been corrected yet")
    return pa.Table.from_pylist(list(map(asdict, desk.corrections.entries)), _CORRECTED)
