"""Match a list of spans to their reports, and judge each."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index
from caselark.engine.reading.spans import judge_spans
from caselark.engine.rules import Rules
from caselark.errors import CaselarkError
from caselark.formats import Batch

COLUMNS = ("id", "start", "end")


def span_statuses(batches: Iterable[Batch], spans: pa.Table, origin: str, rules: Rules) -> pa.Table:
    """A row for each span, in their order. A repeated id means the first report that has it."""
    ids = spans["id"].combine_chunks()
    start, end = (_offsets(spans[name].to_pylist(), name, origin) for name in ("start", "end"))
    waiting = np.ones(len(ids), np.bool_)
    tables, places = [], []
    for batch in batches:
        report = pc.index_in(ids, batch.ids).fill_null(-1).to_numpy()
        here = np.flatnonzero(waiting & (report >= 0))
        used, report = np.unique(report[here], return_inverse=True)
        batch = batch.take(used)
        length = pc.utf8_length(batch.texts).to_numpy()[report]
        for at in np.flatnonzero((start[here] >= end[here]) | (end[here] > length))[:1]:
            raise CaselarkError(
                f"{origin}, span {here[at] + 1}: {start[here[at]]} to {end[here[at]]} is no span"
                f" of report {ids[here[at]].as_py()!r}, which has {length[at]} characters"
            )
        tables.append(judge_spans(batch, rules.lexicon, report, start[here], end[here]))
        places.append(here)
        waiting[here] = False
    for span in np.flatnonzero(waiting)[:1]:
        raise CaselarkError(
            f"{origin}, span {span + 1}: no report has the id {ids[span].as_py()!r}"
        )
    return pa.concat_tables(tables).take(np.argsort(np.concatenate(places)))


def _offsets(cells: list[str], column: str, origin: str) -> Index:
    digits = [cell.strip().removesuffix(".0") for cell in cells]
    for span, cell in enumerate(digits):
        if not cell.isdecimal() or len(cell) > 12:
            problem = f"{column} is {cell[:20]!r}, but should be a whole number of characters"
            raise CaselarkError(f"{origin}, span {span + 1}: {problem}")
    return np.array(list(map(int, digits)), np.intp)
