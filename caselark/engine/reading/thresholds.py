"""Findings from numbers: "BP 80/50" is a reading of a test, and below a threshold by age."""

from collections.abc import Iterator

import numpy as np

from caselark.arrays import Index
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.patients import Patients
from caselark.engine.reading.status import NEGATED, PRESENT
from caselark.engine.reading.values import Readings
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.logic import Properties
from caselark.grammar.formula import parse_threshold

_JUST = 1e-6  # the share by which "<150" is below 150


def beyond_thresholds(
    read: Readings, report: Index, patients: Patients, lexicon: Lexicon
) -> Iterator[Mentions]:
    """For each reading, the findings that it shows and those that it denies."""
    for concept in np.unique(read.mentions.concept).tolist():
        rows = np.flatnonzero(read.mentions.concept == concept)
        own = read.mentions.take(rows)
        logic = _about(read, rows, report[rows], patients)
        for finding, thresholds in lexicon.thresholds.get(concept, ()):
            shown, open_ = np.zeros(len(rows), np.bool_), np.ones(len(rows), np.bool_)
            for threshold in map(parse_threshold, thresholds):
                applies = open_ & logic.holds(threshold.condition) if threshold.condition else open_
                shown |= applies & logic.holds(threshold.test)
                open_ = open_ & ~applies
            status = np.where(shown & ~read.overruled[rows], PRESENT, NEGATED)
            concepts = np.full(len(rows), finding)
            found = Mentions.of(concepts, own.head, own.partner, own_status=status, value=own.value)
            yield found.take(~open_)


def _about(read: Readings, rows: Index, report: Index, patients: Patients) -> Properties:
    quantities = {
        "value": read.mentions.value[rows] * (1 + _JUST * read.bound[rows]),
        "lower_limit": read.lower_limit[rows],
        "upper_limit": read.upper_limit[rows],
        "age": patients.age[report],
    }
    return Properties(len(rows), quantities, lambda word: patients.are(word)[report])
