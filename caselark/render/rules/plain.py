"""Formulas in plain English, and the page that describes every definition."""

from collections.abc import Iterator

from caselark.engine.rules import Rules, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.lexicon import Lexicon
from caselark.grammar.formula import AtLeast, Comparison, Formula, Name, Not, parse_formula, write

_OPERATORS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least", "=": "exactly"}
_PROPERTIES = {
    "unplaced": "not said where",
    "injection_site": "at the injection site",
    "one_area": "in one area",
    "any_time": "at any time",
    "final": "as the final diagnosis",
    "negated": "denied",
    "historical": "in the history",
    "other_person": "in another person",
}


def plain(
    formula: Formula, definition: Definition, lexicon: Lexicon, *, inner: bool = False
) -> str:
    """Findings go by their labels, and criteria stand in quotes."""
    match formula:
        case Name(name) if name in definition.criteria:
            return f"“{definition.label(name)}”"
        case Name(name, where) if name in lexicon.concepts and name not in _PROPERTIES:
            label = lexicon.label(name)
            label = label if label[1:2].isupper() else label[:1].lower() + label[1:]
            return f"{label} [{plain(where, definition, lexicon)}]" if where else label
        case Name(name):
            return _PROPERTIES.get(name, name)
        case Not(part):
            return f"not {plain(part, definition, lexicon, inner=True)}"
        case Comparison(_, operator):
            return write(formula).replace(operator, _OPERATORS[operator], 1)
    assert isinstance(formula, AtLeast)
    parts = [plain(part, definition, lexicon, inner=True) for part in formula.parts]
    if 1 < formula.count < len(parts):
        text = f"at least {formula.count} of: {'; '.join(parts)}"
    else:
        text = (" or " if formula.count == 1 else " and ").join(parts)
    return f"({text})" if inner else text


def in_words(
    part: schema.Criterion | schema.Level | schema.Pattern, definition: Definition, lexicon: Lexicon
) -> str:
    """A criterion, level or pattern, with its `unless`."""
    said = plain(parse_formula(part.when), definition, lexicon) if part.when else "assumed"
    if unless := getattr(part, "unless", None):
        said += f", unless {plain(parse_formula(unless), definition, lexicon)}"
    return said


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
        "Choose one with `-d NAME`, or all with `-d all`. A flag asks whether a reviewer should",
        "read the report, and leans to yes. A level says what the text supports by the published",
        "formula. None has been clinically validated. Criteria stand in quotes here, and",
        "`caselark rules list NAME` spells them out.",
        "",
        "This page is made from the rule files by",
        "`caselark rules list --markdown > docs/definitions.md`.",
        "",
        "| Name | Definition | Risk window |",
        "|---|---|---|",
    ]
    for name, definition in rules.definitions.items():
        lines.append(_row(f"[`{name}`](#{name})", definition.file.label, definition.file.window))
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
    if notes := unconfirmed(definition):
        yield from ("", "Not confirmed against the source:", "", *(f"- {note}" for note in notes))


def _row(*cells: str | None) -> str:
    return "| " + " | ".join((cell or "").replace("|", "\\|") for cell in cells) + " |"
