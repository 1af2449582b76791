"""The few questions whose answers could raise a report's level."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index
from caselark.engine.judging.criteria import Criteria
from caselark.engine.rules import schema
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.faults import Text
from caselark.engine.rules.lexicon import Lexicon
from caselark.grammar.formula import AtLeast, Comparison, Formula, Name, Not, Sum, Timed, write

NO_LEVEL = 5
MOST_QUESTIONS = 4
_REPORTED = 4  # the rank that asks for no evidence
_OPEN, _MET, _CLOSED = range(3)


class Missing(NamedTuple):
    questions: tuple[str, ...] = ()
    why_none: str = ""

    def __str__(self) -> str:
        return "; ".join(self.questions) or self.why_none


class _Ways(NamedTuple):
    """How a formula could come to hold. A plan is open leaves that would do it together."""

    shortest: tuple[Formula, ...] = ()
    by_way_of: tuple[tuple[Formula, ...], ...] = ()  # for each open leaf, its shortest plan
    barred_by: tuple[Formula, ...] = ()  # if there is no plan, the closed leaves in the way


def missing(criteria: Criteria, episodes: Index, ranks: Index) -> list[Missing]:
    """For each episode, at its level's rank, what to ask."""
    definition, lexicon = criteria.definition, criteria.findings.lexicon
    if not len(episodes):
        return []
    states = [_states(criteria, leaf, episodes) for leaf in _asked(definition)]
    known, width = np.vstack([*states, ranks]).astype(np.uint8).T.tobytes(), len(states) + 1
    keys = (known[at : at + width] for at in range(0, len(known), width))
    return [_missing(definition, lexicon, key) for key in keys]


def _states(criteria: Criteria, leaf: Formula, episodes: Index) -> Index:
    closed = criteria.denied(leaf)[episodes]
    if isinstance(leaf, Name) and (answered := criteria.definition.answered.get(leaf.name)):
        closed |= criteria.holds(answered)[episodes]
    return np.where(criteria.holds(leaf)[episodes], _MET, closed * _CLOSED)


@lru_cache(maxsize=256)
def _asked(definition: Definition) -> list[Formula]:
    """The leaves: the parts of the levels that each make one question, in the file's order."""
    leaves = [leaf for level in definition.levels.values() for leaf in _leaves(definition, level)]
    leaves += [item for leaf in leaves for item in definition.quantities.items(leaf)]
    places: dict[Formula, int]
    places = {Name(str(name)): place for place, name in enumerate(definition.criteria)}
    return sorted(dict.fromkeys(leaves), key=lambda leaf: places.get(leaf, len(places)))


@lru_cache(maxsize=8192)
def _missing(definition: Definition, lexicon: Lexicon, known: bytes) -> Missing:
    """`known` has the state of each leaf, and then the level's rank."""
    leaves, rank = _asked(definition), known[-1]
    if rank == 1:
        return Missing()
    states = dict(zip(leaves, known, strict=False))
    higher = {
        key: _ways(definition, level, states)
        for key, level in definition.levels.items()
        if int(key[0]) < min(rank, _REPORTED)
    }
    plans = [(int(key[0]), plan) for key, ways in higher.items() for plan in ways.by_way_of]
    usual = [(at, plan) for at, plan in plans if not any(_is_rare(definition, p) for p in plan)]
    # The fewest answers first; then the most certain level; then the order of the file.
    ranked = sorted((len(plan), at, sorted(map(leaves.index, plan))) for at, plan in usual or plans)
    asked = dict.fromkeys(leaves[leaf] for *_, plan in ranked for leaf in plan)
    # A score is asked for by its items.
    items = (item for leaf in asked for item in definition.quantities.items(leaf) or [leaf])
    open_ = [item for item in items if states[item] == _OPEN]
    questions = dict.fromkeys(_question(definition, lexicon, leaf) for leaf in open_)
    if asked and not questions:
        return Missing(why_none="Nothing to ask: the report speaks of every item of the score")
    if questions:
        return Missing(tuple(questions)[:MOST_QUESTIONS])
    if not higher:
        return Missing(why_none="Nothing to ask: the definition has no higher level")
    key, ways = max(higher.items(), key=lambda level: level[0][0])
    needs = " or ".join(f"“{_label(definition, lexicon, leaf)}”" for leaf in ways.barred_by[:2])
    reason = f"level {definition.level_name(key)} needs {needs}, and the report says otherwise"
    return Missing(why_none=f"Nothing to ask: {reason}")


def _ways(definition: Definition, formula: Formula, states: dict[Formula, int]) -> _Ways:
    """With all three open, the plans of `a and (b or c)` are a, b; b, a; and c, a."""
    if inner := _inside(definition, formula):
        return _ways(definition, inner, states)
    if not isinstance(formula, AtLeast) or isinstance(formula, Timed):
        alone = (formula,)
        if states[formula] == _OPEN:
            return _Ways(alone, (alone,))
        return _Ways() if states[formula] == _MET else _Ways(barred_by=alone)
    parts = [_ways(definition, part, states) for part in formula.parts]
    possible = sorted((p for p in parts if not p.barred_by), key=lambda p: len(p.shortest))
    if len(possible) < formula.count:
        barred = [part for part in parts if part.barred_by][: len(parts) - formula.count + 1]
        return _Ways(barred_by=tuple(dict.fromkeys(f for p in barred for f in p.barred_by)))
    if not (shortest := _joined((), possible[: formula.count])):
        return _Ways()
    plans: dict[Formula, tuple[Formula, ...]] = {}
    for place, part in enumerate(possible):
        others = [*possible[:place], *possible[place + 1 :]][: formula.count - 1]
        for own in part.by_way_of:
            plan = _joined(own, others)
            plans[plan[0]] = min(plans.get(plan[0], plan), plan, key=len)
    return _Ways(shortest, tuple(plans.values()))


def _joined(plan: tuple[Formula, ...], parts: list[_Ways]) -> tuple[Formula, ...]:
    return tuple(dict.fromkeys([*plan, *(leaf for part in parts for leaf in part.shortest)]))


def _leaves(definition: Definition, formula: Formula) -> Iterator[Formula]:
    if isinstance(formula, AtLeast) and not isinstance(formula, Timed):
        for part in formula.parts:
            yield from _leaves(definition, part)
    elif inner := _inside(definition, formula):
        yield from _leaves(definition, inner)
    else:
        yield formula


def _written(definition: Definition, formula: Formula) -> schema.Criterion | None:
    return definition.file.criteria.get(Text(formula.name)) if isinstance(formula, Name) else None


def _inside(definition: Definition, formula: Formula) -> Formula | None:
    """The formula of a criterion that is asked for by its parts."""
    written = _written(definition, formula)
    if isinstance(formula, Name) and written and not (written.ask or written.assumed):
        return definition.criteria[formula.name]
    return None


def _is_rare(definition: Definition, leaf: Formula) -> bool:
    written = _written(definition, leaf)
    return bool(written and written.last_resort)


def _question(definition: Definition, lexicon: Lexicon, leaf: Formula) -> str:
    if isinstance(leaf, Comparison) and leaf.amount == "age":
        return "How old is the patient?"
    if isinstance(leaf, Name) and leaf.name in PATIENT_WORDS:
        return "What is the patient's sex?"
    written = _written(definition, leaf)
    words = written.ask if written and written.ask else _label(definition, lexicon, leaf)
    words = " ".join(words.split()).replace(";", ",").rstrip("?.")
    return f"{words[:1].upper()}{words[1:]}?"


def _label(definition: Definition, lexicon: Lexicon, leaf: Formula) -> str:
    if isinstance(leaf, Not):
        return f"not {_label(definition, lexicon, leaf.part)}"
    if isinstance(leaf, Name) and leaf.name in definition.criteria:
        label = definition.label(leaf.name)
    elif definition.is_finding(leaf):
        label = lexicon.label(leaf.name) + (f" ({write(leaf.where)})" if leaf.where else "")
    else:
        return write(leaf, partial(_part, definition, lexicon))
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]


def _part(definition: Definition, lexicon: Lexicon, node: Formula | Sum) -> str | None:
    """The words for a name inside a longer question."""
    if isinstance(node, Name) and (node.name in lexicon.concepts or definition.inside(node)):
        return _label(definition, lexicon, node)
    quantity = definition.file.quantities.get(Text(node)) if isinstance(node, str) else None
    return quantity.label if quantity and quantity.label else None
