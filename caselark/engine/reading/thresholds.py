"""Findings from numbers: "BP 80/50" is a reading of a test, and below a threshold by age."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.patients import Patients
from caselark.engine.reading.status import NEGATED, PRESENT
from caselark.engine.reading.values import Readings
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.logic import Properties
from caselark.grammar.formula import Formula, parse_threshold, quantities_in


def beyond_thresholds(
    read: Readings, reports: Mask, patients: Patients, lexicon: Lexicon
) -> Iterator[Mentions]:
    """For each reading of these reports, the findings that it shows and those that it denies.

    Where the limit or baseline that a threshold asks for is unknown, it does neither.
    """
    asked = reports[read.report]
    for concept in np.unique(read.mentions.concept[asked]).tolist():
        if concept not in lexicon.thresholds:
            continue
        rows = np.flatnonzero(asked & (read.mentions.concept == concept) & ~read.by_finding)
        own, logic = read.mentions.take(rows), _about(read, rows, patients)
        for finding, thresholds in lexicon.thresholds[concept]:
            shown, decided = np.zeros((2, len(rows)), np.bool_)
            open_ = ~decided
            for threshold in map(parse_threshold, thresholds):
                applies = open_ & logic.holds(threshold.condition) if threshold.condition else open_
                shown |= applies & logic.holds(threshold.test)
                decided |= shown | (applies & _known(logic, threshold.test))
                open_ = open_ & ~applies
            status = np.where(shown & ~read.overruled[rows], PRESENT, NEGATED)
            status = np.where(own.own_status == PRESENT, status, own.own_status)
            found = replace(own, concept=np.full(len(rows), finding), own_status=status)
            yield found.take(decided)


def _about(read: Readings, rows: Index, patients: Patients) -> Properties:
    report = read.report[rows]
    quantities = {name: column[rows] for name, column in read.quantities.items()}
    quantities["age"] = patients.age[report]
    return Properties(len(rows), quantities, lambda word: patients.are(word)[report])


def _known(logic: Properties, test: Formula) -> Mask:
    return np.asarray(~np.isnan([logic.quantities[name] for name in quantities_in(test)]).any(0))
