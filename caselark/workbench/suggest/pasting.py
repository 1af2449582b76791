"""Suggestions as YAML to paste into a rule file, and as a table that `rules import` reads."""

import re
from collections.abc import Iterator, Sequence

import pyarrow as pa

from caselark.engine.rules import Rules
from caselark.workbench.suggest.suggestion import Suggestion
from caselark.workbench.yaml_edits import scalar

_COLUMNS = pa.schema(
    [("rank", pa.int32())]
    + [(name, pa.string()) for name in ("kind", "entry", "phrase")]
    + [("count", pa.int64()), ("reason", pa.string()), ("examples", pa.string())]
)


def as_table(suggestions: Sequence[Suggestion]) -> pa.Table:
    rows = [
        vars(one) | {"rank": rank, "examples": " | ".join(one.examples)}
        for rank, one in enumerate(suggestions, 1)
    ]
    return pa.Table.from_pylist(rows, _COLUMNS)


def as_yaml(suggestions: Sequence[Suggestion], rules: Rules) -> str:
    """A findings file. Sites and products belong in others, so they come last, as comments."""
    by_entry: dict[str, list[tuple[int, Suggestion]]] = {}
    for rank, one in enumerate(suggestions, 1):
        name = one.entry or "new_" + re.sub(r"\W+", "_", one.phrase)
        by_entry.setdefault(name, []).append((rank, one))
    lines = [
        f"# Paste what is right into {rules.language}/findings/ of your folder. A name that starts",
        "# with new_ is a guess: put the phrase under a finding that exists, or name a new one.",
        "# The sentences are from your reports.",
    ]
    others: dict[str, list[str]] = {}
    for entry, ranked in by_entry.items():
        kind, _, name = entry.rpartition("/")
        if kind:
            others.setdefault(kind, []).extend(f"# {line}" for line in _entry(name, ranked))
        else:
            lines += ["", *_entry(name, ranked)]
    for kind, own in others.items():
        lines += ["", f"## These are for {rules.language}/{kind}/:", *own]
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _entry(name: str, ranked: list[tuple[int, Suggestion]]) -> Iterator[str]:
    yield f"{scalar(name)}:"
    yield "  phrases:"
    for rank, one in ranked:
        yield f"    - {scalar(one.phrase)}  # {rank}. {one.reason}"
        yield from (f"      # “{example}”" for example in one.examples)
