"""The column `evidence` as people read it."""

import re
from collections import defaultdict
from collections.abc import Sequence

import pyarrow as pa

from caselark.engine.rules.definition import Definition


def with_labels(rows: pa.Table, definitions: Sequence[Definition]) -> pa.Table:
    """The rows with a line for each criterion or pattern, under its label.

    `rash: hives; rash: welts; low_bp: BP 70/40` becomes `a rash: hives; welts` and
    `hypotension: BP 70/40`. The rows need no column `definition` if there is only one.
    """
    labels = {str(definition.name): _labels(definition) for definition in definitions}
    lines = [
        _lines(row["evidence"] or "", labels[row.get("definition", definitions[0].name)])
        for row in rows.to_pylist()
    ]
    at = rows.column_names.index("evidence")
    return rows.set_column(at, "evidence", pa.array(lines, pa.string()))


def _labels(definition: Definition) -> dict[str, str]:
    """By each name that the column can have before a colon."""
    levels = [f"level {definition.level_name(key)}" for key in definition.levels]
    patterns = definition.file.flag.items()
    return (
        {level: level for level in levels}
        | {str(name): pattern.label or name.replace("_", " ") for name, pattern in patterns}
        | {str(name): definition.label(name) for name in definition.criteria}
    )


def _lines(evidence: str, labels: dict[str, str]) -> str:
    names = "|".join(map(re.escape, labels))
    lead, *parts = re.split(f"(?:^|; )({names}): ", evidence)
    quotes = defaultdict(list)
    for name, quote in zip(parts[::2], parts[1::2], strict=True):
        quotes[labels[name]].append(quote)
    lines = [f"{label}: {'; '.join(own)}" for label, own in quotes.items()]
    return "\n".join(filter(None, [lead, *lines]))
