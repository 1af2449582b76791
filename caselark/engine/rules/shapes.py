"""Check raw entries against the schema, and say in plain words where they do not fit."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from caselark.engine.rules import policy, schema
from caselark.engine.rules.faults import Fault, Text, did_you_mean

M = TypeVar("M", bound=schema.Model)

_PARTS: dict[str | int, type[schema.Model]] = {
    "criteria": schema.Criterion,
    "quantities": schema.Quantity,
    "levels": schema.Level,
    "flag": schema.Pattern,
    "examples": schema.Example,
    "scales": schema.Scale,
    "small_words": schema.SmallWords,
    "episodes": policy.Episodes,
    "links": policy.Links,
}
_EXPECTED = {
    "is_instance_of": "plain text (text that holds ': ' or starts with [ needs quotes)",
    "string_type": "plain text (text that holds ': ' or starts with [ needs quotes)",
    "list_type": "a list, such as [one, two]",
    "tuple_type": "two numbers, such as 30 to 300",
    "too_long": "two numbers, such as 30 to 300",
    "dict_type": "indented lines of `key: value`",
    "model_type": "indented lines of `key: value`",
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "float_parsing": "a number, with a point for decimals",
    "float_type": "a number",
    "finite_number": "a number",
}
_SAMPLES: dict[tuple[str, str], str] = {
    ("examples", "dict_type"): "began wheezing: present",
    ("examples", "list_type"): "- {text: began wheezing, flagged: yes}",
    ("examples", "model_type"): "- {text: began wheezing, flagged: yes}",
    ("criteria", "dict_type"): "airway: wheeze or stridor",
    ("sum", "dict_type"): "jaundice: 2",
    ("grades", "dict_type"): "severity: {severe: jaundice, mild: pruritus}",
    ("levels", "dict_type"): "1: wheeze and urticaria",
    ("flag", "dict_type"): "any_name: wheeze and urticaria",
}


def validated(model: type[M], entries: dict[Text, Any], faults: list[Fault]) -> dict[Text, M]:
    """The entries that fit. One with a faulty part is kept without it, for further checks."""
    fitting = {}
    for name, entry in entries.items():
        try:
            fitting[name] = model.model_validate(entry)
        except ValidationError as error:
            faults += (_fault(model, name, entry, detail) for detail in error.errors())
            if (rest := _salvage(model, entry, error.errors())) is not None:
                fitting[name] = rest
    return fitting


def _salvage(model: type[M], entry: dict[Text, Any], errors: list[ErrorDetails]) -> M | None:
    rest = dict(entry)
    for detail in errors:
        key, *inner = detail["loc"]
        if key in ("criteria", "levels", "flag", "quantities") and inner:  # its name stays known
            stand_in = Text("0" if key == "quantities" else "age > 0 years")
            rest[Text(key)] = rest[Text(key)] | {inner[0]: stand_in}
        else:
            rest.pop(Text(key), None)
    try:
        return model.model_validate(rest)
    except ValidationError:
        return None


def _fault(model: type[schema.Model], name: Text, entry: Any, detail: ErrorDetails) -> Fault:
    where, value, path = name, entry, detail["loc"]
    for step in path:
        if isinstance(value, dict) and step in value:
            where, value = next(key for key in value if key == step), value[step]
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
    inside = value
    while isinstance(inside, dict | list):
        inside = next(iter(inside), None)
    place = getattr(inside, "place", getattr(where, "place", name.place))
    if detail["type"] == "extra_forbidden":
        keys = (_PARTS[path[0]] if len(path) > 1 else model).model_fields
        remedy = did_you_mean(where, keys)
        if value == "" and len(path) > 1:  # {text: a, b} is read as the keys `text` and `b`
            remedy += " (inside braces, text with a comma needs quotes)"
        elif isinstance(value, dict) and len(path) == 1 and where not in _PARTS:
            remedy += " (or, if it is an entry of its own, move it to the margin)"
        return Fault(where.place, f"unknown key {where[:60]!r}; {remedy}")
    if detail["type"] == "missing":
        lack = "a second number" if isinstance(path[-1], int) else f"the key `{path[-1]}`"
        return Fault(place, f"{where!r} needs {lack}")
    expected = _EXPECTED.get(detail["type"], detail["msg"].removeprefix("Input should be "))
    if sample := _SAMPLES.get((where, detail["type"])):
        expected = f"indented lines such as `{sample}`"
    return Fault(place, f"{where[:60]!r} has {_written(value)[:60]!r}, but should be {expected}")


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_written(part)}" for key, part in value.items())
    return f"[{', '.join(map(_written, value))}]" if isinstance(value, list) else str(value)
