"""Faults in a definition and its formulas."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from caselark.engine.rules.definition import (
    MENTION_QUANTITIES,
    MENTION_WORDS,
    PATIENT_QUANTITIES,
    PATIENT_WORDS,
    Definition,
)
from caselark.engine.rules.faults import Fault, Text
from caselark.engine.rules.lexicon import STATUSES, Lexicon
from caselark.engine.rules.references import (
    bad_names,
    bad_spans,
    parsed,
    property_faults,
    unit_faults,
    unknown,
)
from caselark.grammar.formula import (
    AtLeast,
    Comparison,
    Formula,
    FormulaError,
    Given,
    Name,
    Not,
    Picked,
    Sum,
    Timed,
    children,
    parse_formula,
    parse_sum,
    write,
)

MOST_CHAINED = 20


def definition_faults(definition: Definition, lexicon: Lexicon) -> Iterator[Fault]:
    name, file = definition.name, definition.file
    if name == "all":
        yield Fault(name.place, "'all' stands for every definition; rename this file")
    if not file.flag:
        yield Fault(name.place, f"{name!r} has no `flag`, so it could never flag a report")
    yield from bad_spans([file.episode, file.window])
    for key in file.levels:
        if key[:1] not in ("1", "2", "3", "4"):
            yield Fault(key.place, f"level {key!r} should start with 1, 2, 3 or 4, as in 3A")
    yield from bad_names([*file.criteria, *file.quantities])
    for key, criterion in file.criteria.items():
        if bool(criterion.when) == criterion.assumed:
            yield Fault(key.place, f"{key!r} needs either a formula or `assumed: yes`")
    for key, quantity in file.quantities.items():
        if bool(quantity.equals) == bool(quantity.sum):
            yield Fault(key.place, f"{key!r} needs either `equals` or `sum`")
        if key in file.criteria or key in file.grades:
            yield Fault(key.place, f"{key!r} is the name of a criterion or grade too; rename one")
    for key, steps in file.grades.items():
        if not steps:
            yield Fault(key.place, f"{key!r} needs steps below it, such as `severe: jaundice`")
    yield from _example_faults(definition)
    checker = _Checker(definition, lexicon)
    faults = [f for text in definition.texts() for f in parsed(text, checker.formula)]
    faults += (f for text in definition.sum_texts() for f in parsed(text, checker.sum))
    faults += _cycles(definition)
    yield from faults or checker.untimed()


def _example_faults(definition: Definition) -> Iterator[Fault]:
    file = definition.file
    shown = [*file.grades, *(name for name, quantity in file.quantities.items() if quantity.label)]
    for example in file.examples:
        yield from unknown(filter(None, [example.level]), [*file.levels, "none"], "level")
        yield from unknown(example.grades, shown, "grade, or quantity with a label,")
        for name, step in example.grades.items():
            yield from unknown(
                [step] * (name in file.grades), [*file.grades.get(name, ()), "none"], name
            )


class _Checker:
    def __init__(self, definition: Definition, lexicon: Lexicon) -> None:
        self._definition, self._lexicon = definition, lexicon
        self._timed: list[tuple[Text, Timed]] = []

    def formula(self, text: Text) -> Iterator[Fault]:
        return self._faults(text, parse_formula(text))

    def sum(self, text: Text) -> Iterator[Fault]:
        return self._faults(text, parse_sum(text))

    def _faults(self, text: Text, node: Formula | Sum) -> Iterator[Fault]:
        file, lexicon = self._definition.file, self._lexicon

        def known(name: str, names: Collection[str], kind: str) -> Iterator[Fault]:
            return unknown([Text.at(name, text.place)], names, kind)

        match node:
            case Name():
                yield from self._name_faults(text, node)
            case Given(product, where):
                yield from known(product, lexicon.products, "product")
                yield from property_faults(text, where, STATUSES, ()) if where else ()
            case Picked(_, quantity, of):
                yield from known(quantity, MENTION_QUANTITIES, "quantity")
                if of.name in file.criteria or of.name in PATIENT_WORDS:
                    yield Fault(text.place, f"{write(node)!r} must be of a test or a finding")
                else:
                    yield from self._name_faults(text, of)
            case str() if node in lexicon.concepts and node not in file.quantities:
                remedy = f"write {node}[value > 5], or `highest value of {node}`"
                yield Fault(text.place, f"{node!r} may have several values; {remedy}")
            case str():
                yield from known(node, [*PATIENT_QUANTITIES, *file.quantities], "quantity")
            case _:
                yield from unit_faults(text, node) if isinstance(node, Comparison) else ()
                self._timed += [(text, node)] if isinstance(node, Timed) else []
                for child in children(node):
                    yield from self._faults(text, child)

    def _name_faults(self, text: Text, atom: Name) -> Iterator[Fault]:
        file, lexicon, name = self._definition.file, self._lexicon, atom.name
        if name in file.criteria:
            if atom.where:
                yield Fault(text.place, f"{name!r} is a criterion; only a finding takes [ ]")
        elif name in lexicon.concepts:
            words = MENTION_WORDS + PATIENT_WORDS, MENTION_QUANTITIES + PATIENT_QUANTITIES
            yield from property_faults(text, atom.where, *words) if atom.where else ()
        elif name in file.quantities:
            yield Fault(text.place, f"{name!r} is a quantity; compare it, as in `{name} >= 2`")
        elif name in lexicon.products:
            yield Fault(text.place, f"{name!r} is a product; write `given {name}`")
        else:
            known = [*file.criteria, *lexicon.concepts, *PATIENT_WORDS]
            yield from unknown([Text.at(name, text.place)], known, "finding or criterion")

    def untimed(self) -> Iterator[Fault]:
        """The parts beside `then` or `within` that no mention can give a time."""
        for text, timed in self._timed:
            for part in timed.parts:
                if not self._has_time(part):
                    remedy = "join it with `and`, outside `then` and `within`"
                    yield Fault(
                        text.place, f"{write(part)!r} names no finding with a time; {remedy}"
                    )

    def _has_time(self, formula: Formula) -> bool:
        if isinstance(formula, AtLeast):
            return any(map(self._has_time, formula.parts))
        inner = None if isinstance(formula, Not) else self._definition.inside(formula)
        return self._has_time(inner) if inner else self._definition.is_finding(formula)


def _cycles(definition: Definition) -> Iterator[Fault]:
    file = definition.file
    places = {str(name): name.place for name in (*file.criteria, *file.quantities)}
    needs = {str(n): _named(parse_formula, c.when, c.unless) for n, c in file.criteria.items()}
    for own, quantity in file.quantities.items():
        needs[own] = _named(parse_sum, quantity.equals) | _named(parse_formula, *quantity.sum)
    needs = {name: named & places.keys() for name, named in needs.items()}
    while True:
        try:
            order = list(TopologicalSorter(needs).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            remedy = "take one out, or rename a criterion that has the name of a finding"
            message = f"criteria depend on themselves ({' → '.join(cycle)}); {remedy}"
            yield Fault(places[cycle[0]], message)
            needs[cycle[0]].discard(cycle[1])
    depth: dict[str, int] = {}
    for name in order:
        depth[name] = 1 + max((depth[needed] for needed in needs[name]), default=0)
        if depth[name] == MOST_CHAINED + 1:
            message = f"{name!r} rests on a chain of over {MOST_CHAINED} criteria; flatten it"
            yield Fault(places[name], message)


def _named(parse: Callable[[str], Formula | Sum], *texts: str | None) -> set[str]:
    """The criteria and quantities that these may name. One that cannot be read names none."""
    waiting, named = list[Formula | Sum](), set[str]()
    for text in filter(None, texts):
        with suppress(FormulaError):
            waiting.append(parse(text))
    for node in waiting:
        if isinstance(node, Name | str):
            named.add(node if isinstance(node, str) else node.name)
        elif not isinstance(node, Given | Picked):
            waiting += children(node)
    return named
