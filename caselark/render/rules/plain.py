"""Formulas in plain English, and the page that describes every definition."""

import re
from collections.abc import Iterator

from caselark.engine.rules import Rules, Text, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.lexicon import Lexicon
from caselark.grammar.formula import (
    AtLeast,
    Formula,
    Given,
    Name,
    Picked,
    Sum,
    Timed,
    parse_formula,
    write,
)

_OPERATORS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least", "=": "exactly"}
_OPERATORS["*"] = "×"
_SIGN = re.compile(r"(?<= )([<>]=?|[=*])(?= )")
_QUANTITIES = {
    "multiple": "multiple of the upper limit",
    "upper_limit": "the upper limit",
    "lower_limit": "the lower limit",
}
_PROPERTIES = {
    "unplaced": "not said where",
    "injection_site": "at the injection site",
    "one_area": "in one area",
    "any_time": "at any time",
    "final": "as the final diagnosis",
    "negated": "denied",
    "historical": "in the history",
    "injected_side": "on the injected side",
    "other_side": "on the other side",
    "other_person": "in another person",
}


def plain(formula: Formula | Sum, definition: Definition, lexicon: Lexicon) -> str:
    """Findings go by their labels, and criteria and quantities stand in quotes."""

    def said(node: Formula | Sum, *, inner: bool = False) -> str:
        return write(node, worded, inner=inner)

    def worded(node: Formula | Sum) -> str | None:
        match node:
            case Name(name) if name in definition.criteria:
                return f"“{definition.label(name)}”"
            case Name(name, where) if name in lexicon.concepts and name not in _PROPERTIES:
                label = lexicon.label(name)
                label = label if label[1:2].isupper() else label[:1].lower() + label[1:]
                return f"{label} [{said(where)}]" if where else label
            case Name(name):
                return _PROPERTIES.get(name, name)
            case Given(product, where):
                label = lexicon.products[Text(product)].label or product.replace("_", " ")
                return f"given {label}" + (f" [{said(where)}]" if where else "")
            case str() if node in definition.file.quantities:
                return f"“{definition.file.quantities[Text(node)].label or node.replace('_', ' ')}”"
            case str():
                return _QUANTITIES.get(node)
            case Picked(pick, quantity, of):
                return f"the {pick} {_QUANTITIES.get(quantity, quantity)} of {said(of)}"
            case AtLeast(count, parts) if 1 < count < len(parts) and not isinstance(node, Timed):
                return f"(at least {count} of: {'; '.join(said(p, inner=True) for p in parts)})"
        return None

    text = _SIGN.sub(lambda sign: _OPERATORS[sign[0]], said(formula))
    counted = isinstance(formula, AtLeast) and text.startswith("(at least") and worded(formula)
    return text[1:-1] if counted else text


def in_words(
    part: schema.Criterion | schema.Level | schema.Pattern, definition: Definition, lexicon: Lexicon
) -> str:
    """A criterion, level or pattern, with its `unless`."""
    said = plain(parse_formula(part.when), definition, lexicon) if part.when else "assumed"
    if unless := getattr(part, "unless", None):
        said += f", unless {plain(parse_formula(unless), definition, lexicon)}"
    return said


def quantity_in_words(name: str, definition: Definition, lexicon: Lexicon) -> list[str]:
    """How it is calculated, or each item of a score."""
    own = definition.quantities
    if name in own.sums:
        return [plain(own.sums[name], definition, lexicon)]
    return [f"{p:+g} if {plain(item, definition, lexicon)}" for item, p in own.scores[name]]


def steps_in_words(name: str, definition: Definition, lexicon: Lexicon) -> list[str]:
    steps = definition.grades[name].items()
    return [f"{step}: {plain(formula, definition, lexicon)}" for step, formula in steps]


def facts(definition: Definition) -> Iterator[tuple[str, str]]:
    file = definition.file
    for title, fact in (
        ("Source", file.source),
        ("Risk window", file.window),
        ("Signs count if they begin within", file.episode),
        ("Coded terms that flag", ", ".join(file.coded_terms)),
    ):
        if fact:
            yield title, " ".join(fact.split())


def unconfirmed(definition: Definition) -> list[str]:
    """What has not been checked against the source."""
    file = definition.file
    notes = [("", file.unconfirmed)]
    notes += [(f"{name}: ", criterion.unconfirmed) for name, criterion in file.criteria.items()]
    notes += [(f"Level {key}: ", level.unconfirmed) for key, level in file.levels.items()]
    return [owner + " ".join(note.split()) for owner, note in notes if note]


def markdown(rules: Rules) -> str:
    """docs/definitions.md."""
    lines = [
        "# Case definitions",
        "",
        "Choose one with `-d NAME`, or all with `-d all`. `-d vaccine` and `-d drug` choose one",
        "for each condition. A flag asks whether a reviewer should read the report, and leans to",
        "yes. A level says what the text supports by the published formula. None has been",
        "clinically validated. Criteria stand in quotes here, and `caselark rules list NAME`",
        "spells them out.",
        "",
        "This page is made from the rule files by",
        "`caselark rules list --markdown > docs/definitions.md`.",
        "",
        "| Name | Definition | Risk window | Groups |",
        "|---|---|---|---|",
    ]
    for name, definition in rules.definitions.items():
        file, groups = definition.file, rules.lexicon.policy.groups.items()
        own = ", ".join(group for group, members in groups if name in members)
        lines.append(_row(f"[`{name}`](#{name})", file.label, file.window, own))
    for definition in rules.definitions.values():
        lines += _chapter(definition, rules.lexicon)
    return "\n".join(lines)


def _chapter(definition: Definition, lexicon: Lexicon) -> Iterator[str]:
    file = definition.file
    lead = " ".join([f"**{file.label or definition.name}.**", *file.description.split()])
    yield from ("", f"## {definition.name}", "", lead, "")
    yield from (f"- {title}: {fact}" for title, fact in facts(definition))
    if file.levels:
        yield from ("", "| `level` | Published name | Needs |", "|---|---|---|")
    for key in sorted(file.levels, key=list(definition.levels).index):
        needs = in_words(file.levels[key], definition, lexicon)
        yield _row(key[0], definition.level_name(key), needs)
    shown = {name: "; ".join(steps) for name, steps in definition.grades.items()}
    for name, quantity in file.quantities.items():
        if quantity.label:
            shown[quantity.label] = "; ".join(quantity_in_words(name, definition, lexicon))
    if shown:
        yield from ("", "| In `grades` | Is |", "|---|---|", *map(_row, shown, shown.values()))
    if notes := unconfirmed(definition):
        yield from ("", "Not confirmed against the source:", "", *(f"- {note}" for note in notes))


def _row(*cells: str | None) -> str:
    return "| " + " | ".join((cell or "").replace("|", "\\|") for cell in cells) + " |"
