"""What a report would have to say to reach a more certain level."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from caselark.arrays import Index
from caselark.engine.judging.criteria import Criteria
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.faults import Text
from caselark.engine.rules.lexicon import Lexicon
from caselark.grammar.formula import AtLeast, Formula, Name, write

Needs = list[list[Formula]]  # all of these, each by any one of its alternatives
NO_LEVEL = 5


def missing(criteria: Criteria, episodes: Index, ranks: Index) -> list[str]:
    """For each episode, at its level's rank, the least that would raise the level."""
    definition, lexicon = criteria.definition, criteria.findings.lexicon
    if not len(episodes) or not definition.levels:
        return [""] * len(episodes)
    asked = _asked(definition)
    met = np.array([criteria.holds(leaf) for leaf in asked])[:, episodes]
    denied = np.array([criteria.denied(leaf) for leaf in asked])[:, episodes]
    states = np.vstack([met + 2 * denied, ranks]).astype(np.uint8).T.tobytes()
    width = len(asked) + 1
    keys = (states[at : at + width] for at in range(0, len(states), width))
    return [_describe(definition, lexicon, key) for key in keys]


@lru_cache(maxsize=256)
def _asked(definition: Definition) -> list[Formula]:
    """The parts of the levels that each make one question."""
    leaves = (leaf for level in definition.levels.values() for leaf in _leaves(definition, level))
    return list(dict.fromkeys(leaves))


@lru_cache(maxsize=8192)
def _describe(definition: Definition, lexicon: Lexicon, known: bytes) -> str:
    """`known` has a byte for each question (1 met, 2 denied, 0 open), and then the level's rank."""
    states, rank = dict(zip(_asked(definition), known, strict=False)), known[-1]
    options = [
        (-int(key[0]), len(needs), order, key, needs)
        for order, (key, level) in enumerate(definition.levels.items())
        if int(key[0]) < min(rank, 4) and (needs := _needs(definition, level, states))
    ]
    if not options:
        return ""
    *_, key, needs = min(options, key=lambda option: (option[1], option[0], option[2]))
    worded = ([_question(definition, lexicon, option) for option in need] for need in needs)
    wanted = "; and ".join(dict.fromkeys(", or ".join(dict.fromkeys(need)) for need in worded))
    return f"for level {definition.level_name(key)}: {wanted}"


def _inside(definition: Definition, formula: Formula) -> Formula | None:
    """The formula of a criterion that has no question of its own."""
    if isinstance(formula, Name) and formula.name in definition.criteria:
        asks = definition.file.criteria[Text(formula.name)].ask
        return None if asks else definition.criteria[formula.name]
    return None


def _leaves(definition: Definition, formula: Formula) -> Iterator[Formula]:
    if isinstance(formula, AtLeast):
        for part in formula.parts:
            yield from _leaves(definition, part)
    elif inner := _inside(definition, formula):
        yield from _leaves(definition, inner)
    else:
        yield formula


def _needs(definition: Definition, formula: Formula, states: dict[Formula, int]) -> Needs | None:
    """Nothing if the formula holds; None if what the report says rules it out."""
    if isinstance(formula, AtLeast):
        parts = (_needs(definition, part, states) for part in formula.parts)
        possible = sorted((needs for needs in parts if needs is not None), key=len)
        if len(possible) < formula.count:
            return None
        taken, spare = possible[: formula.count], possible[formula.count :]
        if taken and len(taken[-1]) == 1:
            others = [option for needs in spare if len(needs) == 1 for option in needs[0]]
            taken[-1] = [taken[-1][0] + others]
        return [need for needs in taken for need in needs]
    if inner := _inside(definition, formula):
        return _needs(definition, inner, states)
    if states[formula]:
        return [] if states[formula] == 1 else None
    return [[formula]]


def _question(definition: Definition, lexicon: Lexicon, formula: Formula) -> str:
    if isinstance(formula, Name) and formula.name in definition.criteria:
        return definition.file.criteria[Text(formula.name)].ask
    if isinstance(formula, Name) and definition.is_finding(formula):
        label = lexicon.label(formula.name)
        label = label if label[1:2].isupper() else label[:1].lower() + label[1:]
        return f"{label} ({write(formula.where)})" if formula.where else label
    return write(formula)
