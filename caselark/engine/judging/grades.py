"""What a definition says of a case besides its level: a pattern, a stage, a score."""

from math import isnan

import numpy as np

from caselark.arrays import Index
from caselark.engine.judging.criteria import Criteria
from caselark.engine.judging.explanation import Grade
from caselark.engine.rules.faults import Text
from caselark.grammar.formula import Formula, Name, write


def grades(criteria: Criteria, episodes: Index) -> list[list[Grade]]:
    """For each episode: the first step that holds of each grade, and the quantities with labels."""
    definition = criteria.definition
    found: list[list[Grade]] = [[] for _ in episodes]
    if not found:
        return found
    for name, steps in definition.grades.items():
        held = np.array([criteria.holds(formula)[episodes] for formula in steps.values()])
        for own, holding in zip(found, held.T.tolist(), strict=True):
            own += [Grade(name, name, [*steps][holding.index(True)])] if True in holding else []
    for name, written in definition.file.quantities.items():
        values = criteria.amount(str(name))[episodes].tolist() if written.label else []
        for own, value in zip(found, values, strict=False):
            own += [] if isnan(value) else [Grade(str(name), written.label, _shown(value))]
    return found


def items(criteria: Criteria, episode: int, score: str) -> tuple[str, ...]:
    """How a score is made up, such as "+1 atypical lymphocytes"."""
    definition = criteria.definition

    def labelled(node: object) -> str | None:
        is_criterion = isinstance(node, Name) and Text(node.name) in definition.criteria
        return definition.label(node.name) if isinstance(node, Name) and is_criterion else None

    own: list[tuple[Formula, float]] = definition.quantities.scores.get(score, [])
    return tuple(
        f"{p:+g} {write(item, labelled)}" for item, p in own if criteria.holds(item)[episode]
    )


def _shown(value: float) -> str:
    return f"{round(value, 2 if abs(value) < 10 else 1) + 0:g}"
