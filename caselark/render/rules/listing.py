"""What `rules list` shows on a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.engine.rules import Rules, schema
from caselark.engine.rules import Text as Written
from caselark.engine.rules.definition import Definition
from caselark.render.explanation import section
from caselark.render.rules.plain import (
    facts,
    in_words,
    quantity_in_words,
    steps_in_words,
    unconfirmed,
)
from caselark.render.terminal import grid, harmless


def table(headers: Iterable[str], rows: Iterable[Iterable[object]]) -> RenderableType:
    shown = grid(*headers)
    for row in rows:
        shown.add_row(*(Text(harmless(str(cell))) for cell in row))
    return shown


def overview(rules: Rules) -> Iterator[RenderableType]:
    """Definitions with their criteria and unconfirmed notes, and the findings of each file."""
    rows = []
    for name, definition in rules.definitions.items():
        lines = [definition.file.label, f"Criteria: {', '.join(definition.criteria) or 'none'}"]
        lines += (f"Unconfirmed: {note}" for note in unconfirmed(definition))
        rows.append((name, "\n".join(filter(None, lines)) + "\n"))
    yield from section("Definitions", table(("", ""), rows))
    groups = (
        (name, ", ".join(d.name for d in rules.select(name)))
        for name, members in rules.lexicon.policy.groups.items()
        if rules.definitions.keys() & members
    )
    yield from section("Groups", table(("", ""), groups))
    by_file: dict[str, list[str]] = {}
    for concept in rules.lexicon.concepts:
        by_file.setdefault(rules.lexicon.name(concept).place.file, []).append(concept)
    files = ((file, ", ".join(names)) for file, names in by_file.items())
    yield from section("Findings and tests", table(("", ""), files))
    yield Text("\n`caselark rules list NAME` shows one; --phrase WORDS finds words.", "dim")


def definition(shown: Definition, rules: Rules) -> Iterator[RenderableType]:
    file, lexicon = shown.file, rules.lexicon
    yield _title(file.label or shown.name, shown.name)
    lines = [" ".join(file.description.split()), *(f"{t}: {fact}" for t, fact in facts(shown))]
    yield Text(harmless("\n".join(filter(None, lines))))
    flags = [(name, in_words(part, shown, lexicon)) for name, part in file.flag.items()]
    levels = [(shown.level_name(k), in_words(p, shown, lexicon)) for k, p in file.levels.items()]
    criteria = [
        (f"{name}\n“{part.label}”" if part.label else name, in_words(part, shown, lexicon))
        for name, part in file.criteria.items()
    ]
    grades = [(name, "\n".join(steps_in_words(name, shown, lexicon))) for name in file.grades]
    quantities = [
        (
            f"{name}\n“{part.label}”" if part.label else name,
            "\n".join(quantity_in_words(name, shown, lexicon)),
        )
        for name, part in file.quantities.items()
    ]
    sections: dict[str, Sequence[tuple[str, str]]] = {
        "Flagged by any of": flags,
        "Levels": levels,
        "Grades: the first step that holds": grades,
        "Quantities": quantities,
        "Criteria": criteria,
    }
    for title, rows in sections.items():
        yield from section(title, table(("", ""), rows)) if rows else ()
    if notes := unconfirmed(shown):
        yield from section("Unconfirmed against the source", Text(harmless("\n".join(notes))))


def criterion(name: Written, owner: Definition, rules: Rules) -> RenderableType:
    part = owner.file.criteria[name]
    rows = [("means", in_words(part, owner, rules.lexicon)), *_keys(part)]
    return Group(_title(f"{name}, a criterion of {owner.name}", name), table(("", ""), rows))


def entry(kind: str, name: Written, shown: schema.Entry, rules: Rules) -> RenderableType:
    rows = list(_keys(shown))
    users = [key for key, d in rules.definitions.items() if name in d.concepts]
    if users and kind in ("findings", "tests"):
        rows.append(("used by", ", ".join(users)))
    return Group(_title(f"{name}, in {kind}", name), table(("", ""), rows))


def _title(words: str, name: Written) -> Text:
    return Text.assemble((harmless(words), "bold"), (harmless(f"  {name.place}"), "dim"))


def _keys(part: schema.Model) -> Iterator[tuple[str, str]]:
    return ((key, _value(value)) for key, value in vars(part).items() if value)


def _value(value: object) -> str:
    if isinstance(value, schema.Model):
        return "; ".join(f"{key}: {text}".replace("\n", ", ") for key, text in _keys(value))
    if isinstance(value, dict):
        return "\n".join(f"{key}: {_value(part)}" for key, part in value.items())
    if isinstance(value, list | tuple):
        return "\n".join(map(_value, value))
    return "yes" if value is True else f"{value:g}" if isinstance(value, float) else str(value)
