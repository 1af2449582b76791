"""`classify`, `findings` and `explain` for reports that are already in Python."""

import datetime
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

import numpy as np
import pandas as pd
import pyarrow as pa

from caselark.analysis.grouping import Grouping
from caselark.analysis.summary import summary_of
from caselark.engine.judging.explanation import Explanation
from caselark.engine.reading.language import in_language
from caselark.engine.rules import Rules, load_rules
from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, as_batches, as_columns
from caselark.runs.parallel.spread import spread
from caselark.runs.previous import CHANGE, Previous
from caselark.runs.run import Run, as_date
from caselark.runs.spans import COLUMNS, span_statuses
from caselark.runs.tasks import Classify, ListFindings

if TYPE_CHECKING:
    from caselark.learners.model import ModelSource

Reports: TypeAlias = (
    str | Iterable[str | None] | pd.DataFrame | PathLike[str] | Iterable[PathLike[str]]
)
RuleSource: TypeAlias = str | PathLike[str] | Rules | None

_TEXT: Any = pd.StringDtype("pyarrow", na_value=float("nan"))
_MAY_BE_EMPTY = (
    "level",
    "onset_days",
    "onset_minutes",
    "in_window",
    "order",
    "serious",
    "disagree",
    "episode",
)


def classify(
    reports: Reports,
    definition: str | Iterable[str] | None = None,
    *,
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    keep: str | Iterable[str] = (),
    since: str | datetime.date | None = None,
    previous: str | PathLike[str] | pd.DataFrame | None = None,
    changes_only: bool = False,
    flagged_only: bool = False,
    sort: Literal["input", "score"] = "input",
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """A row for each report and definition, in input order, as `caselark classify` gives.

    `reports` is a string, a list, a Series or a DataFrame. `definition` is a name, several
    names, "vaccine", "drug" or "all"; by default the model's, or else "anaphylaxis". `model` is a
    trained one, its file or "builtin". `rules` is a folder of your own rules, laid over the
    built-in ones.
    `previous` is an earlier result or its file. The rest are as the command's options.
    """
    task = Classify.of(load_rules(rules, language), definition, model, vote, listed(keep))
    run = Run(task, as_date(since), jobs, scheduler, _previous(previous), changes_only)
    batches = as_batches(reports, task.reading(ReadOptions(text_column, id_column, keep=task.keep)))
    return frame(run.rows(batches, flagged_only, sort))


def summarize(
    reports: Reports,
    definition: str | Iterable[str] | None = None,
    *,
    by: str | Iterable[str] = (),
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    since: str | datetime.date | None = None,
    previous: str | PathLike[str] | pd.DataFrame | None = None,
    changes_only: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Counts of cases by definition and level, as `caselark classify --summary` gives.

    `by` names columns of the input or the result, "age_band", or "year" or "month" of receipt.
    """
    task = Classify.of(load_rules(rules, language), definition, model, vote)
    run = Run(task, as_date(since), jobs, scheduler, _previous(previous), changes_only)
    grouping = Grouping.of(listed(by), run)
    batches = as_batches(
        reports, grouping.reading(task.reading(ReadOptions(text_column, id_column)))
    )
    return frame([summary_of(run, batches, grouping)])


def findings(
    reports: Reports,
    *,
    spans: pd.DataFrame | None = None,
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """A row for each mention of a finding, with its status, as `caselark findings` gives.

    With `spans` (columns `id`, `start` and `end`), a row for each of those instead.
    """
    loaded = load_rules(rules, language)
    batches = in_language(as_batches(reports, ReadOptions(text_column, id_column)), loaded.lexicon)
    if spans is None:
        return frame(spread(ListFindings(loaded), batches, jobs, scheduler))
    if lacking := [name for name in COLUMNS if name not in spans]:
        raise CaselarkError(f"the spans have no column {lacking[0]!r}")
    cells = pa.table({name: pa.array(map(str, spans[name]), pa.string()) for name in COLUMNS})
    return frame([span_statuses(batches, cells, "the spans", loaded)])


@overload
def explain(  # type: ignore[overload-overlap]
    text: str,
    definition: str | None = ...,
    *,
    model: "ModelSource | None" = ...,
    vote: str = ...,
    rules: RuleSource = ...,
    language: str = ...,
    text_column: str | None = ...,
    id_column: str | None = ...,
) -> Explanation: ...
@overload
def explain(
    text: Reports,
    definition: str | None = ...,
    *,
    model: "ModelSource | None" = ...,
    vote: str = ...,
    rules: RuleSource = ...,
    language: str = ...,
    text_column: str | None = ...,
    id_column: str | None = ...,
) -> list[Explanation]: ...
def explain(
    text: Reports,
    definition: str | None = None,
    *,
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
) -> Explanation | list[Explanation]:
    """Why a narrative is flagged or not. Several reports, or a group such as "all", give a list."""
    task = Classify.of(load_rules(rules, language), definition, model, vote)
    batches = as_batches(text, task.reading(ReadOptions(text_column, id_column)))
    batches = in_language(batches, task.rules.lexicon)
    explanations = [explanation for batch in batches for explanation in task.explain(batch)]
    alone = isinstance(text, str) and (definition is None or definition in task.rules.definitions)
    return explanations[0] if alone else explanations


def listed(names: str | Iterable[str]) -> tuple[str, ...]:
    """One name or several, once each."""
    return (names,) if isinstance(names, str) else tuple(dict.fromkeys(names))


def _previous(output: str | PathLike[str] | pd.DataFrame | None) -> Previous | None:
    if isinstance(output, pd.DataFrame):
        names = [*Previous.COLUMNS, *(n for n in (*Previous.CARRIED, CHANGE) if n in output)]
        return Previous("the previous output", as_columns("the previous output", output, names))
    return None if output is None else Previous.read(Path(output))


def frame(tables: Iterable[pa.Table], may_be_empty: Iterable[str] = _MAY_BE_EMPTY) -> pd.DataFrame:
    """Tables as one DataFrame. Whole numbers that may be empty stay whole, as `Int64`."""
    table = pa.concat_tables(tables)
    columns = {
        name: _column(column, name in may_be_empty)
        for name, column in zip(table.column_names, table.columns, strict=True)
    }
    return pd.DataFrame(columns, copy=False)


def _column(column: pa.ChunkedArray, may_be_empty: bool) -> object:
    if pa.types.is_string(column.type):
        return _TEXT.__from_arrow__(column)
    values = column.to_numpy()
    if may_be_empty:
        empty = np.isnan(values)
        return pd.arrays.IntegerArray(np.where(empty, 0, values).astype("int64"), empty)
    return values.astype("int64" if values.dtype.kind == "i" else values.dtype)
