"""What `rules diff`, `rules coverage` and `rules suggest` show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
from rich.console import Group, RenderableType
from rich.text import Text

from caselark.render.explanation import section
from caselark.render.terminal import as_grid, grid, harmless

MOST_LISTED = 10
MOST_PHRASES = 25
Row = dict[str, Any]

_FLAGS = {(0, 1): "newly flagged", (1, 0): "no longer flagged"}
_LABELLED = {
    (1, 0, 1): "cases gained",
    (1, 1, 0): "cases LOST",
    (0, 0, 1): "needless flags added",
    (0, 1, 0): "needless flags removed",
}


def tally(changes: Sequence[Row]) -> str:
    """Such as "newly flagged 3, level changed 1; cases gained 2, ..."."""
    flags = Counter((row["flagged_before"], row["flagged_after"]) for row in changes)
    counts = {words: flags[pair] for pair, words in _FLAGS.items()}
    kept = [row for row in changes if row["flagged_before"] == row["flagged_after"]]
    counts["level changed"] = sum(row["level_before"] != row["level_after"] for row in kept)
    counts["grades changed"] = len(kept) - counts["level changed"]
    said = ", ".join(f"{words} {count:,}" for words, count in counts.items() if count)
    if any(row["label"] is not None for row in changes):
        moves = Counter((r["label"], r["flagged_before"], r["flagged_after"]) for r in changes)
        shown = [move for move in _LABELLED if moves[move] or move[0]]
        said += "; " + ", ".join(f"{_LABELLED[move]} {moves[move]:,}" for move in shown)
    return said


def changes_of_edit(changes: Sequence[Row]) -> RenderableType:
    """One edit and its first few reports, lost flags before all else."""
    labelled = changes[0]["label"] is not None
    table = grid("id", "before", "after", *["label"] * labelled, "evidence")
    ordered = sorted(
        changes, key=lambda r: (r["flagged_after"] >= r["flagged_before"], not r["label"])
    )
    for row in ordered[:MOST_LISTED]:
        cells = [row["id"], _verdict(row, "before"), _verdict(row, "after")]
        cells += ["case" if row["label"] else "not a case"] * labelled
        table.add_row(*(Text(harmless(cell)) for cell in [*cells, row["evidence"]]))
    more = len(changes) - MOST_LISTED
    parts: list[RenderableType] = [Text(harmless(changes[0]["rule"]), "dim")]
    parts += [Text(tally(changes)), table]
    parts += [Text(f"and {more:,} more; -o FILE lists them all")] * (more > 0)
    return Group(*section(f"{changes[0]['definition']}: {changes[0]['edit']}", Group(*parts)))


def _verdict(row: Row, side: str) -> str:
    level = f", level {row[f'level_{side}']}" if row[f"level_{side}"] else ""
    grades = f"\n{row[f'grades_{side}']}" if row[f"grades_{side}"] else ""
    return f"{'flagged' if row[f'flagged_{side}'] else 'not flagged'}{level}{grades}"


def coverage(table: pa.Table) -> Iterator[RenderableType]:
    """The definitions' parts, their commonest phrases, and what never fires."""
    rows = [row for row in table.to_pylist() if row["relevant"]]
    figures = table.column_names[table.column_names.index("reports") :]

    def shown(chosen: list[Row], *names: str) -> RenderableType:
        return as_grid(pa.Table.from_pylist(chosen, table.select([*names, *figures]).schema))

    fired = [row for row in rows if row["reports"]]
    for name in dict.fromkeys(row["definition"] for row in fired if row["definition"]):
        yield from section(
            name, shown([r for r in fired if r["definition"] == name], "kind", "name")
        )
    phrases = [row for row in fired if row["kind"] == "phrase"]
    phrases.sort(key=lambda row: -row.get("information_gain", row["reports"]))
    title = "Most telling phrases" if "cases" in figures else "Commonest phrases"
    yield from section(title, shown(phrases[:MOST_PHRASES], "name", "phrase"))
    never = grid("", "")
    # Of a line of phrases, one spelling is named, and only if none of them fired.
    lines = {_line(row): row for row in reversed(rows)}
    heard = set(map(_line, fired))
    silent = [lines[line] for line in reversed(lines) if line not in heard]
    for kind in "level", "pattern", "criterion", "finding", "suspicion", "reactions", "phrase":
        names = [r["phrase"] or r["name"] for r in silent if r["kind"] == kind]
        more = f", and {len(names) - MOST_PHRASES:,} more" * (len(names) > MOST_PHRASES)
        if names:
            never.add_row(kind, Text(harmless(", ".join(names[:MOST_PHRASES]) + more)))
    yield from section("Never fired", never if never.rows else Text("Nothing."))
    yield Text("\n-o FILE lists every phrase, with its file and line.", "dim")


def _line(row: Row) -> tuple[str, ...]:
    return row["kind"], row["definition"], row["name"], row["rule"]
