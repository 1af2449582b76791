"""Reports with labels, from files or from Python."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse.csgraph import connected_components

from caselark.arrays import Index
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.language import in_language
from caselark.engine.rules import Rules
from caselark.engine.rules.wording import check_wording
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions, as_batches, read_reports
from caselark.formats.tables.labels import CAUTION, FOLDER, label_of, read_labels, read_weights
from caselark.learners.examples import Examples, check_classes
from caselark.learners.features import Labelled
from caselark.learners.features.columns import counted
from caselark.learners.features.reports.sets import FEATURE_SETS
from caselark.learners.features.reports.vocabulary import Vocabulary, judge
from caselark.learners.metrics import information_gain
from caselark.learners.recipes import Recipe

#: The name of one of the reports' columns, or a value for each report.
Values: TypeAlias = str | Iterable[Any]
_RANKED_BY_GAIN = ("lemmas", "low-level-patterns", "high-level-patterns")


@dataclass(frozen=True, eq=False)
class LabelledReports(Labelled):
    KIND, VOTE = "reports", "or"

    batches: Sequence[Batch]

    @classmethod
    def of(
        cls,
        name: str,
        batches: Iterable[Batch],
        rules: Rules,
        definitions: str | Iterable[str],
        labels: Values,
        weights: Values | None,
    ) -> "LabelledReports":
        """The batches keep any column that is named."""
        definition = one_definition(rules, definitions)
        held = list(in_language(batches, rules.lexicon))
        ids = pa.concat_arrays([batch.ids for batch in held])

        def column(values: Values, what: str, read: Any) -> Any:
            if isinstance(values, str):
                return np.concatenate([read(batch, values, name) for batch in held])
            table = pd.DataFrame({"text": "", what: list(values)})
            if len(table) != len(ids):
                raise CaselarkError(f"there are {len(ids):,} reports and {len(table):,} {what}")
            parts = as_batches(table, ReadOptions(keep=[what]))
            return np.concatenate([read(batch, what, name) for batch in parts])

        cases = column(labels, "labels", read_labels) > 0
        shares = np.ones(len(ids)) if weights is None else column(weights, "weights", read_weights)
        check_classes(cases, f"{name}: ")
        return cls(name, rules, definition, ids, cases, shares, case_numbers(held), held)

    def take(self, rows: Index, name: str) -> "LabelledReports":
        """The reports at these rows, which are in rising order."""
        starts = np.cumsum([0, *map(len, self.batches)])
        parts = np.split(rows, np.searchsorted(rows, starts[1:-1]))
        taken = zip(self.batches, parts, starts, strict=False)
        batches = [batch.take(part - start) for batch, part, start in taken if len(part)]
        columns = self.ids.take(rows), self.labels[rows], self.weights[rows], self.groups[rows]
        return LabelledReports(name, self.rules, self.definition, *columns, batches)

    def __str__(self) -> str:
        """With what the export of a review says that its figures cannot show."""
        columns = (b.table[CAUTION] for b in self.batches if CAUTION in b.table.schema.names)
        said = dict.fromkeys(cell for column in columns for cell in column.unique().to_pylist())
        return " ".join([super().__str__(), *(f"Caution: {cell}" for cell in said if cell)])

    def texts(self) -> Iterator[str]:
        return (text for batch in self.batches for text in batch.texts.to_pylist())

    def _judge(self) -> Iterator[Verdicts]:
        return (judge(batch, self.rules, self.definition) for batch in self.batches)

    def learn(self, recipe: Recipe) -> tuple[Vocabulary, Examples]:
        sets = [name for learner in recipe.learners for name in learner.features or FEATURE_SETS]
        vocabulary, X = Vocabulary.learn(self.judged(), sets, self.groups)
        return vocabulary, self.examples(X, widths=vocabulary.widths, keys=self.groups)

    def gains(self) -> list[tuple[str, float]]:
        vocabulary, X = Vocabulary.learn(self.judged(), _RANKED_BY_GAIN, self.groups)
        gains = information_gain(X, self.labels, self.weights).tolist()
        named = zip(map(str, vocabulary.names()), gains, strict=True)
        return sorted(named, key=lambda pair: (-pair[1], pair[0]))


def one_definition(rules: Rules, names: str | Iterable[str]) -> str:
    first, *others = rules.select(names)
    if others:
        raise CaselarkError("labels are of one definition; name just that one")
    check_wording(rules, [first])
    return str(first.name)


def case_numbers(batches: Sequence[Batch]) -> Index:
    """One number for reports that share an id or a narrative, whatever its case and spacing."""
    ids = pa.chunked_array([batch.ids for batch in batches]).combine_chunks()
    texts = pa.chunked_array([_letters_and_digits(batch.texts) for batch in batches])
    size, links = len(ids), []
    for column in pc.if_else(pc.equal(ids, ""), None, ids), texts.combine_chunks():
        code = column.dictionary_encode().indices.fill_null(-1).to_numpy()
        _, first, which = np.unique(code, return_index=True, return_inverse=True)
        links.append(np.where(code >= 0, first[which], np.arange(size)))
    graph = counted(np.tile(np.arange(size), 2), np.concatenate(links), (size, size))
    return np.asarray(connected_components(graph, directed=False)[1], np.intp)


def _letters_and_digits(texts: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(pc.utf8_lower(texts), r"[^\pL\pN]+", "").cast("large_string")


def in_memory(
    reports: Any,
    rules: Rules,
    definitions: str | Iterable[str],
    labels: Values,
    weights: Values | None,
    text_column: str | None,
    id_column: str | None,
) -> LabelledReports:
    keep = [values for values in (labels, weights) if isinstance(values, str)]
    options = ReadOptions(text_column, id_column, keep=keep, keep_if_present=[CAUTION])
    batches = as_batches(reports, rules.reading(options, definitions))
    return LabelledReports.of("the reports", batches, rules, definitions, labels, weights)


def read_labelled(
    inputs: Sequence[str | Path],
    rules: Rules,
    definitions: str | Iterable[str],
    label_column: str | None = None,
    weight_column: str | None = None,
    **given: Any,
) -> LabelledReports:
    """Labels are in a column, by default `label`, or are the names of folders: `pos`, `neg`."""
    paths, name = [Path(path) for path in inputs], ", ".join(map(str, inputs))
    if label_column is None:
        inside = (part for path in paths if path.is_dir() for part in (path, *path.iterdir()))
        label_column = FOLDER if any(map(_is_label_folder, inside)) else "label"
    keep = [column for column in (label_column, weight_column) if column]
    batches: Iterable[Batch]
    if label_column == FOLDER and all(map(_is_label_folder, paths)):
        options = rules.reading(ReadOptions(keep=keep[1:], **given), definitions)
        batches = (batch for path in paths for batch in _with_folder(path, options))
    else:
        options = ReadOptions(keep=keep, keep_if_present=[CAUTION], **given)
        batches = read_reports(inputs, rules.reading(options, definitions))
    return LabelledReports.of(name, batches, rules, definitions, label_column, weight_column)


def _is_label_folder(path: Path) -> bool:
    return path.is_dir() and label_of(path.name) is not None


def _with_folder(path: Path, options: ReadOptions) -> Iterator[Batch]:
    """The reports of a folder, as they would be if read from its parent."""
    for batch in read_reports([path], options):
        column = batch.roles["id"]
        ids = pc.binary_join_element_wise(path.name, batch.ids, "/")
        table = batch.table.drop_columns([column]).append_column(column, ids)
        yield Batch(table.append_column(FOLDER, pa.repeat(path.name, len(batch))), batch.roles)
