"""Prove that a level or a flag pattern can never be reached, whatever a report says.

Each formula becomes a binary decision diagram, in which a formula that never holds is `False`.
"""

from collections.abc import Collection, Iterator
from functools import cache, reduce
from math import inf

import numpy as np

from caselark.arrays import Floats
from caselark.engine.judging.properties import lifted_defaults
from caselark.engine.rules import Fault
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.logic import Properties, calculate
from caselark.grammar.formula import (
    MINUTES,
    AtLeast,
    Comparison,
    Formula,
    Name,
    Not,
    Timed,
    atoms,
    operands,
    parse_formula,
)

MOST_STEPS = 200_000
NEVER, ALWAYS = 0, 1
#: Unknown, then each day of the first two years, then every month.
_AGES = np.concatenate([[np.nan], np.arange(731) / 365.25, np.arange(1500) / 12])


class _TooLargeError(Exception):
    """The proof was given up, so nothing is claimed."""


class _Diagrams:
    """A diagram is the number of a node: a question, and the diagrams if it holds and if not."""

    def __init__(self) -> None:
        self._nodes: list[tuple[float, int, int]] = [(inf, NEVER, NEVER), (inf, ALWAYS, ALWAYS)]
        self._numbers: dict[tuple[float, int, int], int] = {}
        self._questions: dict[object, int] = {}
        self._chosen: dict[tuple[int, int, int], int] = {}

    def question(self, about: object) -> int:
        return self._node(self._questions.setdefault(about, len(self._questions)), ALWAYS, NEVER)

    def _node(self, question: float, yes: int, no: int) -> int:
        if yes != no and (question, yes, no) not in self._numbers:
            self._numbers[question, yes, no] = len(self._nodes)
            self._nodes.append((question, yes, no))
        return self._numbers.get((question, yes, no), yes)

    def choose(self, test: int, then: int, otherwise: int) -> int:
        """If-then-else, from which every connective is made."""
        if test in (NEVER, ALWAYS) or then == otherwise:
            return then if test else otherwise
        if (parts := (test, then, otherwise)) not in self._chosen:
            if len(self._chosen) > MOST_STEPS:
                raise _TooLargeError
            nodes = [self._nodes[part] for part in parts]
            first = min(node[0] for node in nodes)
            split = [
                n if n[0] == first else (first, p, p) for n, p in zip(nodes, parts, strict=True)
            ]
            yes, no = [node[1] for node in split], [node[2] for node in split]
            self._chosen[parts] = self._node(first, self.choose(*yes), self.choose(*no))
        return self._chosen[parts]

    def both(self, one: int, other: int) -> int:
        return self.choose(one, other, NEVER)

    def opposite(self, diagram: int) -> int:
        return self.choose(diagram, NEVER, ALWAYS)

    def at_least(self, count: int, parts: list[int]) -> int:
        reached = [ALWAYS] + [NEVER] * count
        for part in reversed(parts):
            reached[1:] = [self.choose(part, reached[n], reached[n + 1]) for n in range(count)]
        return reached[count]


def unreachable(definition: Definition, findable: Collection[str]) -> Iterator[Fault]:
    """The levels and patterns that no report can get. `findable` concepts can be in a text."""
    diagrams = _Diagrams()

    @cache
    def diagram(formula: Formula) -> int:
        match formula:
            case Timed(count, parts):
                return diagrams.both(diagram(AtLeast(count, parts)), diagrams.question(formula))
            case Comparison():
                return diagrams.both(
                    diagram(definition.quantities.behind(formula)), diagrams.question(formula)
                )
            case AtLeast(count, parts):
                return diagrams.at_least(count, [diagram(part) for part in parts])
            case Not(part):
                return diagrams.opposite(diagram(part))
            case Name(name) if name in definition.criteria:
                return diagram(definition.criteria[name])
            case Name(name) if name not in findable and name not in PATIENT_WORDS:
                return NEVER
            case Name(name, where) if where and not any(lifted_defaults(where)):
                return diagrams.both(diagram(Name(name)), diagrams.question(formula))
        return diagrams.question(formula)

    try:
        possible = left = _possible_amounts(definition, diagrams)
        for key, level in definition.levels.items():
            place = next(known for known in definition.file.levels if known == key).place
            if diagrams.both(possible, diagram(level)) == NEVER:
                yield Fault(place, f"level {key} can never be reached; {_IMPOSSIBLE}")
            elif diagrams.both(left, diagram(level)) == NEVER:
                remedy = "whatever meets it gets a level that comes before it; ask for less here"
                yield Fault(place, f"level {key} can never be reached: {remedy}")
            left = diagrams.both(left, diagrams.opposite(diagram(level)))
        for name in definition.file.flag:
            if diagrams.both(possible, diagram(definition.patterns[name])) == NEVER:
                yield Fault(name.place, f"{name!r} can never flag; {_IMPOSSIBLE}")
    except (_TooLargeError, RecursionError):
        return


_IMPOSSIBLE = "look for parts that contradict each other, or a finding without phrases"


def _possible_amounts(definition: Definition, diagrams: _Diagrams) -> int:
    """A patient has one sex and age, and a quantity one value, which ties questions together."""
    sexes = [diagrams.question(Name(word)) for word in PATIENT_WORDS]
    possible = diagrams.opposite(diagrams.both(*sexes))
    named = (atom for text in definition.texts() for atom in atoms(parse_formula(text)))
    by_amount: dict[str, list[Comparison]] = {}
    for atom in dict.fromkeys(named):
        if isinstance(atom, Comparison) and isinstance(atom.amount, str):
            fixed = all(isinstance(operand, float) for operand in operands(atom.limit))
            by_amount.setdefault(atom.amount, []).extend([atom] * fixed)
    for name, limits in by_amount.items():
        values = _AGES if name == "age" else _around(limits)
        cases = Properties(len(values), {name: values}, lambda _: _AGES > 0)
        asked, bands = [diagrams.question(limit) for limit in limits], []
        for answers in set(zip(*(cases.holds(limit).tolist() for limit in limits), strict=True)):
            held = (
                q if yes else diagrams.opposite(q) for q, yes in zip(asked, answers, strict=True)
            )
            bands.append(reduce(diagrams.both, held))
        possible = diagrams.both(possible, diagrams.at_least(1, bands) if bands else ALWAYS)
    return possible


def _around(limits: list[Comparison]) -> Floats:
    """Unknown, and a value at each limit and just to each side of it."""
    ends = [calculate(one.limit, float) * MINUTES[one.unit or "minute"] for one in limits]
    return np.append(np.add.outer(ends, [-1e-6, 0, 1e-6]), np.nan)
