"""What a formula's brackets can ask of a mention."""

from functools import cache, lru_cache, partial

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.sides import Sides
from caselark.engine.reading.status import PRESENT, UNCERTAIN
from caselark.engine.rules.definition import MEASURED, PATIENT_WORDS, SIDES
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.engine.rules.logic import Properties
from caselark.grammar.formula import Formula, Name, atoms, quantities_in


def of_mentions(findings: Findings, rows: Index) -> Properties:
    report, mentions = findings.report[rows], findings.mentions
    reading, measured = mentions.reading[rows], findings.readings.quantities
    quantities: dict[str, Floats] = {
        **{name: np.append(measured[name], np.nan)[reading] for name in MEASURED},
        "onset": findings.onset[rows],
        "duration": findings.timing.duration[rows],
        "age": findings.patients.age[report],
    }
    sides = cache(partial(Sides, findings, rows))

    def having(word: str) -> Mask:
        if word in PATIENT_WORDS:
            return findings.patients.are(word)[report]
        if word in SIDES:
            return sides().having(word)
        if word == "any_time":
            return np.ones(len(report), np.bool_)
        if word in ("withdrawn", "final"):
            return findings.withdrawn[rows] >= 0 if word == "withdrawn" else findings.final[rows]
        if word in STATUSES:
            return np.asarray(findings.status[rows] == STATUSES.index(word))
        return np.asarray(mentions.extent[rows] == EXTENTS.index(word))

    return Properties(len(report), quantities, having)


def of_products(status: Index, where: Formula | None) -> Mask:
    """Which namings of a product count."""
    if where is None:
        return np.isin(status, (PRESENT, UNCERTAIN))
    return Properties(len(status), {}, lambda word: status == STATUSES.index(word)).holds(where)


@lru_cache(maxsize=1024)
def lifted_defaults(where: Formula | None) -> tuple[bool, bool, bool]:
    """Whether brackets speak of status, whether of time, and whether of withdrawal."""
    words = set(quantities_in(where)) if where else set()
    words |= {atom.name for atom in (atoms(where) if where else ()) if isinstance(atom, Name)}
    return bool(words & set(STATUSES)), bool(words & {"any_time", "onset"}), "withdrawn" in words
