"""Reports with labels, held in memory for training and measuring."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Floats, Index, Mask
from caselark.formats import Batch, ReadOptions, read_reports
from caselark.formats.tables.labels import FOLDER, label_of, read_labels, read_weights
from caselark.learners.matrices import check_classes


@dataclass(frozen=True)
class Labelled:
    name: str  # for messages and tables
    batches: Sequence[Batch]
    labels: Mask
    weights: Floats

    @classmethod
    def of(
        cls, name: str, batches: Iterable[Batch], label_column: str, weight_column: str | None
    ) -> "Labelled":
        """From batches that keep these columns."""
        held = list(batches)
        labels = np.concatenate([read_labels(batch, label_column, name) for batch in held]) > 0
        if weight_column is None:
            return cls(name, held, labels, np.ones(len(labels)))
        weights = [read_weights(batch, weight_column, name) for batch in held]
        return cls(name, held, labels, np.concatenate(weights))

    def __post_init__(self) -> None:
        check_classes(self.labels, f"{self.name}: ")

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def ids(self) -> pa.Array:
        return pa.concat_arrays([batch.ids for batch in self.batches])

    @cached_property
    def cases(self) -> Index:
        return case_numbers(self.batches)

    def take(self, rows: Index, name: str) -> "Labelled":
        """The reports at these rows, which are in rising order."""
        starts = np.cumsum([0, *map(len, self.batches)])
        parts = np.split(rows, np.searchsorted(rows, starts[1:-1]))
        taken = zip(self.batches, parts, starts, strict=False)
        batches = [batch.take(part - start) for batch, part, start in taken if len(part)]
        return Labelled(name, batches, self.labels[rows], self.weights[rows])


def case_numbers(batches: Sequence[Batch]) -> Index:
    """One number for reports that share an id or a narrative, whatever its case and spacing."""
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    ids = pa.chunked_array([batch.ids for batch in batches]).combine_chunks()
    texts = pa.chunked_array([_letters_and_digits(batch.texts) for batch in batches])
    size, links = len(ids), []
    for column in pc.if_else(pc.equal(ids, ""), None, ids), texts.combine_chunks():
        code = column.dictionary_encode().indices.fill_null(-1).to_numpy()
        _, first, which = np.unique(code, return_index=True, return_inverse=True)
        links.append(np.where(code >= 0, first[which], np.arange(size)))
    edges = np.tile(np.arange(size), 2), np.concatenate(links)
    graph = coo_matrix((np.ones(2 * size), edges), shape=(size, size))
    return np.asarray(connected_components(graph, directed=False)[1], np.intp)


def _letters_and_digits(texts: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(pc.utf8_lower(texts), r"[^\pL\pN]+", "").cast("large_string")


def read_labelled(
    inputs: Sequence[str | Path],
    label_column: str | None = None,
    weight_column: str | None = None,
    **reading: Any,
) -> Labelled:
    """Labels are in a column, by default `label`, or are the names of folders: `pos`, `neg`."""
    paths, name = [Path(path) for path in inputs], ", ".join(map(str, inputs))
    if label_column is None:
        inside = (part for path in paths if path.is_dir() for part in (path, *path.iterdir()))
        label_column = FOLDER if any(map(_is_label_folder, inside)) else "label"
    keep = [column for column in (label_column, weight_column) if column]
    if label_column == FOLDER and all(map(_is_label_folder, paths)):
        options = ReadOptions(keep=keep[1:], **reading)
        batches = (batch for path in paths for batch in _with_folder(path, options))
        return Labelled.of(name, batches, FOLDER, weight_column)
    options = ReadOptions(keep=keep, **reading)
    return Labelled.of(name, read_reports(inputs, options), label_column, weight_column)


def _is_label_folder(path: Path) -> bool:
    return path.is_dir() and label_of(path.name) is not None


def _with_folder(path: Path, options: ReadOptions) -> Iterator[Batch]:
    """The reports of a folder, as they would be if read from its parent."""
    for batch in read_reports([path], options):
        column = batch.roles["id"]
        ids = pc.binary_join_element_wise(path.name, batch.ids, "/")
        table = batch.table.drop_columns([column]).append_column(column, ids)
        yield Batch(table.append_column(FOLDER, pa.repeat(path.name, len(batch))), batch.roles)
