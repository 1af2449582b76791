"""The three representations of Botsis et al. 2011, as arrays with a row for each report."""

import numpy as np

from caselark.arrays import Mask
from caselark.engine.judging.verdicts import Verdicts


def lemmas(verdicts: Verdicts) -> dict[str, Mask]:
    """Whether each report affirms each finding that the definition speaks of."""
    criteria, concepts = verdicts.criteria, verdicts.findings.lexicon.concepts
    affirmed = np.zeros((len(concepts), len(verdicts.episode)), np.bool_)
    report = criteria.report[criteria.episode]
    affirmed[criteria.concept[criteria.affirmed], report[criteria.affirmed]] = True
    return {name: affirmed[concepts[name]] for name in sorted(verdicts.definition.concepts)}


def low_level_patterns(verdicts: Verdicts) -> dict[str, Mask]:
    """Whether each report meets each criterion."""
    return {str(name): verdicts.met(name) for name in verdicts.definition.criteria}


def high_level_patterns(verdicts: Verdicts) -> dict[str, Mask]:
    """Whether each flag pattern fires on each report."""
    return dict(zip(map(str, verdicts.definition.patterns), verdicts.fired, strict=True))
