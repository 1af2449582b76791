"""The results of `classify` as one read-only page that needs no server and no other file."""

import sqlite3
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from jinja2 import Environment

from caselark.formats import Batch, atomic_file
from caselark.render.html import STATIC, inflections, level_names, prepare
from caselark.render.html.sheet import Sheet
from caselark.runs.tasks import Classify

#: Of the reports that are not flagged, so many of each pile are explained; the rest are named.
MOST_EXPLAINED = 100
_FLAGGED = "flagged"
_BY_SCORE = "FROM rows WHERE definition = ? AND pile = ? ORDER BY score DESC, rowid"


def write_report(
    path: Path,
    task: Classify,
    judged: Iterable[tuple[Batch, pa.Table]],
    inputs: Sequence[str | Path],
    model_file: str | None = None,
    flagged_only: bool = False,
) -> None:
    """Write each batch and its rows of `task`, highest score first."""
    environment = prepare(Environment(), brief=True)
    style, script = _joined("explanation.css", "report.css"), _joined("explanation.js", "report.js")
    read = [*inputs, *filter(None, [model_file])]
    with atomic_file(path, inputs=read) as file, closing(_Piles(task, environment)) as piles:
        for batch, table in judged:
            piles.add(batch, table)
        page = environment.get_template("report.html").generate(
            piles=piles,
            flagged_only=flagged_only,
            definitions=task.rules.select(task.definitions),
            levels=level_names(task.rules.select(task.definitions)),
            inflections=inflections(task.rules.language),
            rules_version=task.rules.version,
            inputs=[Path(name).name for name in inputs],
            style=style,
            script=script,
            policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}",
        )
        file.writelines(part.encode(errors="replace") for part in page)  # as in a file's name


def _joined(*names: str) -> str:
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


class _Piles:
    """Rows wait in a temporary SQLite file that has no name, so memory stays flat."""

    def __init__(self, task: Classify, environment: Environment) -> None:
        self._task, self._entry = task, environment.get_template("entry.html")
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE rows (definition, pile, score, id, level, serious, html)")
        #: The scores of the rows explained so far, highest first, by definition and pile.
        self._best: dict[tuple[str, str], list[float]] = {}
        self.counts: Counter[tuple[str, str]] = Counter()

    def close(self) -> None:
        self._db.close()

    def add(self, batch: Batch, table: pa.Table) -> None:
        for name in self._task.definitions:
            rows = table.filter(pc.equal(table["definition"], name))
            scores, ids = rows["score"].to_pylist(), rows["id"].to_pylist()
            levels, serious = rows["level_name"].to_pylist(), batch.whole_numbers("serious")
            cells = zip(scores, ids, levels, serious.fill_null(0).to_pylist(), strict=True)
            other = np.where(rows["assessable"], "unflagged", "unassessable")
            piles = np.where(rows["flagged"], _FLAGGED, other).tolist()
            chosen = [at for at, pile in enumerate(piles) if self._wanted(name, pile, scores[at])]
            entries = dict(zip(chosen, self._entries(name, batch, chosen), strict=True))
            self.counts.update((name, pile) for pile in piles)
            self._db.executemany(
                "INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?, ?)",
                ((name, piles[at], *row, entries.get(at)) for at, row in enumerate(cells)),
            )

    def _wanted(self, definition: str, pile: str, score: float) -> bool:
        """Whether a row is among those to explain, as far as the rows before it tell."""
        if pile == _FLAGGED:
            return True
        best = self._best.setdefault((definition, pile), [])
        if len(best) == MOST_EXPLAINED and score <= best[-1]:
            return False
        best[:] = sorted([*best, score], reverse=True)[:MOST_EXPLAINED]
        return True

    def _entries(self, name: str, batch: Batch, at: list[int]) -> Iterator[str]:
        if not at:
            return
        some = batch.take(np.array(at))
        explanations = self._task.only(name).explain(some)
        for shown, cells in zip(explanations, some.table.to_pylist(), strict=True):
            report: dict[str, Any] = {role: cells[column] for role, column in batch.roles.items()}
            yield self._entry.render(sheet=Sheet(shown, self._task.rules, report))

    def explained(self, definition: str, pile: str) -> Iterator[str]:
        query = f"SELECT html {_BY_SCORE} LIMIT ?"
        return (html for (html,) in self._rows(query, definition, pile))

    def named(self, definition: str, pile: str) -> Iterator[tuple[str, bool, Iterator[str]]]:
        """The ids of the rest, in groups of one level and seriousness, so that filters apply."""
        query = f"""SELECT * FROM (SELECT level, serious, id, score, rowid {_BY_SCORE}
            LIMIT -1 OFFSET ?) ORDER BY level = '', level, serious DESC, score DESC, rowid"""
        groups = groupby(self._rows(query, definition, pile), lambda row: row[:2])
        return ((level, serious, (row[2] for row in rows)) for (level, serious), rows in groups)

    def most(self, definition: str, pile: str) -> int:
        count = self.counts[definition, pile]
        return count if pile == _FLAGGED else min(count, MOST_EXPLAINED)

    def _rows(self, query: str, definition: str, pile: str) -> Iterator[Any]:
        return self._db.execute(query, (definition, pile, self.most(definition, pile)))
