"""A case definition with its formulas parsed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeGuard

from caselark.engine.rules import schema
from caselark.engine.rules.faults import Text
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.engine.rules.quantities import Quantities
from caselark.formats import Role
from caselark.grammar.formula import (
    AtLeast,
    Cell,
    Comparison,
    Formula,
    Name,
    Not,
    atoms,
    minutes,
    names_in,
    parse_formula,
    parse_sum,
)

#: What any formula may say of the patient, and what brackets may also say of a mention.
PATIENT_WORDS = ("male", "female")
PATIENT_QUANTITIES = ("age",)
SIDES = ("left", "right", "injected_side", "other_side")
MENTION_WORDS = (*STATUSES, *EXTENTS, "any_time", "withdrawn", "final", *SIDES)
MEASURED = ("value", "lower_limit", "upper_limit", "multiple", "baseline")
MENTION_QUANTITIES = (*MEASURED, "onset", "duration")
#: The columns that formulas know by their role, whatever the input calls them.
COLUMN_ROLES: dict[str, Role] = {
    "outcome": "outcome",
    "serious": "serious",
    "serious_because": "serious_because",
}


@dataclass(frozen=True, eq=False)
class Definition:
    """`file` is the definition as written; the properties are what the engine evaluates."""

    name: Text
    file: schema.Definition
    _rests_on: dict[int, tuple[Formula, frozenset[str] | None]] = field(default_factory=dict)

    @cached_property
    def criteria(self) -> dict[str, Formula]:
        return {name: _formula(c.when, c.unless) for name, c in self.file.criteria.items()}

    @cached_property
    def answered(self) -> dict[str, Formula]:
        """For the criteria that say so, when their question needs no asking."""
        written = self.file.criteria.items()
        return {name: parse_formula(c.answered) for name, c in written if c.answered}

    @cached_property
    def levels(self) -> dict[str, Formula]:
        """Most certain first."""
        ranked = sorted(self.file.levels.items(), key=lambda level: level[0][0])
        return {key: parse_formula(level.when) for key, level in ranked}

    @cached_property
    def patterns(self) -> dict[str, Formula]:
        return {name: _formula(p.when, p.unless) for name, p in self.file.flag.items()}

    @cached_property
    def grades(self) -> dict[str, dict[str, Formula]]:
        return {
            str(name): {str(step): parse_formula(text) for step, text in steps.items()}
            for name, steps in self.file.grades.items()
        }

    @cached_property
    def quantities(self) -> Quantities:
        written = {str(name): quantity for name, quantity in self.file.quantities.items()}
        sums = {name: parse_sum(one.equals) for name, one in written.items() if one.equals}
        scores = {
            name: [(parse_formula(item), points) for item, points in one.sum.items()]
            for name, one in written.items()
            if one.sum
        }
        return Quantities(sums, scores)

    @cached_property
    def episode(self) -> float | None:
        span = self.file.episode and minutes(self.file.episode)
        return span[1] if span else None

    @cached_property
    def window(self) -> tuple[float, float] | None:
        return minutes(self.file.window) if self.file.window else None

    def level_name(self, key: str) -> str:
        return self.file.levels[Text(key)].name or key

    def label(self, criterion: str) -> str:
        return self.file.criteria[Text(criterion)].label or criterion.replace("_", " ")

    def texts(self) -> Iterator[Text]:
        """Every formula as written."""
        parts: list[schema.Criterion | schema.Pattern] = [*self.file.criteria.values()]
        parts += self.file.flag.values()
        for part in parts:
            yield from filter(None, (part.when, part.unless))
        yield from filter(None, (criterion.answered for criterion in self.file.criteria.values()))
        yield from (level.when for level in self.file.levels.values())
        yield from (text for steps in self.file.grades.values() for text in steps.values())
        yield from (item for quantity in self.file.quantities.values() for item in quantity.sum)
        yield from filter(None, [self.file.first_signs])

    @cached_property
    def first_signs(self) -> list[Name]:
        """The findings with which the illness begins, if the definition names them."""
        return self._speaking_for(map(parse_formula, filter(None, [self.file.first_signs])))

    def sum_texts(self) -> Iterator[Text]:
        return filter(None, (quantity.equals for quantity in self.file.quantities.values()))

    def inside(self, formula: Formula) -> Formula | None:
        """A criterion's formula; or, of a comparison, a plain one that holds wherever it does."""
        if isinstance(formula, Comparison):
            return self.quantities.behind(formula)
        return self.criteria.get(formula.name) if isinstance(formula, Name) else None

    def is_finding(self, atom: object) -> TypeGuard[Name]:
        """Whether an atom of one of its formulas names a concept of the lexicon."""
        return (
            isinstance(atom, Name)
            and atom.name not in self.criteria
            and atom.name not in PATIENT_WORDS
        )

    def may_hold(self, formula: Formula, mentioned: Iterable[str]) -> bool:
        """False if a formula rests on findings, and none of them is mentioned."""
        needed = self.rests_on(formula)
        return needed is None or not needed.isdisjoint(mentioned)

    def rests_on(self, formula: Formula) -> frozenset[str] | None:
        """Findings of which a report must mention one to meet a formula; None if it need not."""
        known = self._rests_on.get(id(formula))
        if known is None or known[0] is not formula:  # ids do not survive a copy
            known = self._rests_on[id(formula)] = formula, self._needed(formula)
        return known[1]

    def _needed(self, formula: Formula) -> frozenset[str] | None:
        if isinstance(formula, AtLeast):
            parts = [part for part in map(self.rests_on, formula.parts) if part is not None]
            can_do_without = len(formula.parts) - len(parts) >= formula.count
            return None if can_do_without else frozenset().union(*parts)
        if inner := self.inside(formula):
            return self.rests_on(inner)
        return frozenset([formula.name]) if self.is_finding(formula) else None

    @cached_property
    def unhindered(self) -> list[Formula]:
        """Each flag pattern without its `unless`."""
        return [parse_formula(pattern.when) for pattern in self.file.flag.values()]

    @cached_property
    def supports(self) -> list[tuple[str, Formula, Name]]:
        """Each finding that can speak for a case, with the name and formula that hold it.

        Those under `not` or `unless` speak against one, and are left out.
        """
        found: list[tuple[str, Formula, Name]] = []
        seen = set()

        def visit(owner: str, whole: Formula, part: Formula) -> None:
            if isinstance(part, AtLeast):
                for inner in part.parts:
                    visit(owner, whole, inner)
            elif isinstance(part, Comparison):
                visit(owner, whole, self.quantities.behind(part))
            elif isinstance(part, Name) and self.is_finding(part):
                found.append((owner, whole, part))
            elif isinstance(part, Name) and part.name in self.criteria and part.name not in seen:
                seen.add(part.name)
                visit(part.name, self.criteria[part.name], self.criteria[part.name])

        levels = [(f"level {self.level_name(key)}", level) for key, level in self.levels.items()]
        for owner, formula in (*levels, *self.patterns.items()):
            visit(owner, formula, formula)
        return found

    @cached_property
    def signs(self) -> list[Name] | None:
        """The findings that can give a report evidence, points or an onset.

        None if a report can have a flag, a level or points without any.
        """
        pointed = [
            self.criteria[name] for name, one in self.file.criteria.items() if one.points > 0
        ]
        waiting = [*self.levels.values(), *self.unhindered, *pointed]
        if None in map(self.rests_on, waiting):
            return None
        return [*self.first_signs, *self._speaking_for([*waiting, *self.patterns.values()])]

    def _speaking_for(self, formulas: Iterable[Formula]) -> list[Name]:
        """The findings in these formulas and their criteria, but for those under a `not`."""
        waiting, found, opened = list(formulas), [], set[int]()
        for formula in waiting:
            if isinstance(formula, AtLeast):
                waiting += formula.parts
            elif self.is_finding(formula):
                found.append(formula)
            elif (inner := self.inside(formula)) and id(inner) not in opened:
                opened.add(id(inner))
                waiting.append(inner)
        return found

    @cached_property
    def concepts(self) -> frozenset[str]:
        trees = [*map(parse_formula, self.texts()), *map(parse_sum, self.sum_texts())]
        return frozenset(n.name for tree in trees for n in names_in(tree) if self.is_finding(n))

    @cached_property
    def columns(self) -> frozenset[str]:
        """Those that the input must have."""
        named = (atom for text in self.texts() for atom in atoms(parse_formula(text)))
        return frozenset(a.column for a in named if isinstance(a, Cell)).difference(COLUMN_ROLES)


def _formula(when: str | None, unless: str | None) -> Formula:
    parts = [
        *([parse_formula(when)] if when else []),
        *([Not(parse_formula(unless))] if unless else []),
    ]
    return parts[0] if len(parts) == 1 else AtLeast(len(parts), tuple(parts))
