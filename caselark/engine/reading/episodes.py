"""The mentions of one illness, and the exposure that it follows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, firsts
from caselark.engine.reading.exposures import SUSPECT, Exposures
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.times.causes import OTHER_CAUSE


@dataclass(frozen=True)
class Episodes:
    """A row for each episode, by report and then in the order in which they are first told."""

    report: Index
    number: Index  # within its report, from 1
    onset: Floats  # of its first sign, in minutes after the dose
    dose: Index  # with `drug`, what its mentions follow
    drug: Index
    of_mention: Index  # the episode of each of the findings, or -1 if it is not affirmed


def episodes_of(findings: Findings) -> Episodes:
    """Mentions are of one episode if they follow one dose, and no gap in time parts them.

    A mention with no onset goes with the earliest that follows its dose.
    """
    rows = np.flatnonzero(findings.affirmed)
    report, dose, drug = (part[rows] for part in (findings.report, findings.dose, findings.drug))
    group = groups(findings, (report, drug, dose), findings.onset[rows])
    first = firsts(group)
    of_mention = np.full(len(findings), -1)
    of_mention[rows] = np.argsort(np.argsort(first))[group]
    first.sort()
    number = np.arange(len(first)) - np.searchsorted(report[first], report[first]) + 1
    began, earliest = np.full(len(first), np.nan), findings.timing.earliest(rows, of_mention[rows])
    began[of_mention[earliest]] = findings.onset[earliest]
    return Episodes(report[first], number, began, dose[first], drug[first], of_mention)


def groups(findings: Findings, keys: tuple[Index, ...], onset: Floats) -> Index:
    """A number for each mention, shared by those with the same keys and no gap between them."""
    order = np.lexsort((np.nan_to_num(onset, nan=-np.inf), *reversed(keys)))
    opens = np.ones(len(order), np.bool_)
    opens[1:] = np.diff([key[order] for key in keys]).any(axis=0)
    opens[1:] |= np.diff(onset[order]) > findings.lexicon.policy.episodes.minutes("gap")
    group = np.empty(len(order), np.intp)
    group[order] = np.cumsum(opens) - 1
    return group


class Followed(NamedTuple):
    """The exposure that something follows, as it is shown."""

    exposure: str = ""  # such as "MMR + varicella vaccine, dose 2"
    products: str = ""  # their types or shared names, joined by "|"
    other_product: bool = False  # the input has suspects, and this is none of them


def followed(
    exposures: Exposures,
    given: pa.RecordBatch,
    findings: Findings,
    asked: list[tuple[int, int, int]],
) -> list[Followed]:
    """For each report, dose and drug: that drug or, if none is named, the report's suspects."""
    lexicon, apart = findings.lexicon, findings.drug >= 0
    keys = exposures.report * len(lexicon.products) + exposures.entry
    # A drug that some signs are said to follow is no suspect for the others.
    spoken_for = np.isin(keys, (findings.report * len(lexicon.products) + findings.drug)[apart])
    suspect = ((exposures.role == SUSPECT) & ~(spoken_for & (exposures.row < 0))).tolist()
    reports = [report for report, _, _ in asked]
    starts, stops = (exposures.report.searchsorted(reports, s).tolist() for s in ("left", "right"))
    entry, row = exposures.entry.tolist(), exposures.row.tolist()
    types, numbers = ([*given[name].to_pylist(), ""] for name in ("type", "dose_number"))
    vaccine, general = lexicon.is_vaccine.tolist(), lexicon.is_general.tolist()

    def shown(own: range, dose: int, drug: int) -> Followed:
        suspects = [at for at in own if suspect[at]]
        filed = [at for at in suspects if row[at] >= 0]
        if drug == OTHER_CAUSE:
            return Followed("another cause", "", bool(filed))
        # The input's word for a vaccine is better than the narrative's, and any than "vaccine".
        told = [at for at in suspects if row[at] < 0 and not (filed and vaccine[entry[at]])]
        exact = filed + [at for at in told if not general[entry[at]]]
        chosen = [at for at in own if entry[at] == drug >= 0][:1] or exact or told
        doses = {str(dose)} if dose else {numbers[row[at]] for at in chosen}
        number = doses.pop() if len(doses) == 1 and drug < 0 else ""
        names = " + ".join(dict.fromkeys(exposures.name[at] for at in chosen))
        return Followed(
            ", ".join(filter(None, (names, number and f"dose {number}"))),
            "|".join(dict.fromkeys(types[row[at]] or exposures.name[at] for at in chosen)),
            bool(filed) and set(filed).isdisjoint(chosen),
        )

    return [shown(range(a, b), *one[1:]) for a, b, one in zip(starts, stops, asked, strict=True)]
