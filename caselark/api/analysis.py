"""`signals`, `series` and `duplicates`."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import pandas as pd

from caselark.analysis.duplicates.fields import for_duplicates
from caselark.analysis.duplicates.linking import find_duplicates
from caselark.analysis.given import Given, read_labels, read_pairs
from caselark.analysis.selection import Period, Selection
from caselark.analysis.series.result import Scope, find_series
from caselark.analysis.signals.finding import find_signals
from caselark.analysis.signals.question import Question
from caselark.api.functions import Reports, RuleSource, frame, listed
from caselark.engine.rules import load_rules
from caselark.formats import Batch, ReadOptions, as_batches, read_reports
from caselark.render.analysis import document
from caselark.runs.run import Run
from caselark.runs.tasks import Classify

if TYPE_CHECKING:
    from caselark.learners.model import ModelSource

#: Reports, or the path of an input, or a list of `Path`s.
Source: TypeAlias = Reports | PathLike[str] | Sequence[PathLike[str]]


def signals(
    reports: Source,
    definition: str | Iterable[str] | None = None,
    *,
    events: Literal["definitions", "terms"] | None = None,
    product: str | None = None,
    event_column: str | None = None,
    stratify: str | Iterable[str] | None = None,
    count: Literal["cases", "reports"] = "cases",
    rule: Literal["ic", "prr", "ror", "ebgm"] = "ic",
    since: str | datetime.date | None = None,
    until: str | datetime.date | None = None,
    level: int | None = None,
    decisions: "Given | None" = None,
    confirmed_only: bool = False,
    merge_duplicates: bool = False,
    duplicates: "Given | None" = None,
    ids: bool = False,
    output: str | PathLike[str] | None = None,
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """A row for each product and event, as `caselark signals` gives.

    `reports` is a DataFrame, or the path of any input. `output` names an HTML file to write too.
    The result's `attrs["notes"]` say what was counted, and what was left out.
    """
    question = Question(
        events=events or ("definitions" if definition or model else None),
        product=product,
        event_column=event_column,
        stratify=None if stratify is None else listed(stratify),
        count=count,
        rule=rule,
        selection=_selection(level, decisions, confirmed_only),
        period=Period.between(since, until),
        duplicates=merge_duplicates if duplicates is None else read_pairs(duplicates),
    )
    question.check_named(definition or model)
    task = Classify.of(load_rules(rules, language), definition, model, vote)
    options = task.reading(ReadOptions(text_column, id_column, encoding))
    batches = _batches(reports, question.reading(options))
    with _saving("signals", output, reports, decisions, duplicates) as save:
        save(found := find_signals(batches, question, Run(task, None, jobs, scheduler)))
    rows = frame([found.with_ids() if ids else found.table])
    rows.attrs["notes"] = found.notes()
    return rows


def series(
    reports: Source,
    definition: str | None = None,
    *,
    product: str | None = None,
    product_column: str | None = None,
    since: str | datetime.date | None = None,
    until: str | datetime.date | None = None,
    level: int | None = None,
    decisions: "Given | None" = None,
    confirmed_only: bool = False,
    duplicates: "Given | None" = None,
    output: str | PathLike[str] | None = None,
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """The line listing of `caselark series`: a row for each case, with `attrs["notes"]`.

    `output` names an HTML file or a workbook to write too, with the counts and plots.
    """
    scope = Scope(
        product,
        product_column,
        _selection(level, decisions, confirmed_only),
        Period.between(since, until),
        None if duplicates is None else read_pairs(duplicates),
    )
    task = Classify.of(load_rules(rules, language), definition, model, vote)
    options = task.reading(ReadOptions(text_column, id_column, encoding))
    batches = _batches(reports, scope.reading(options))
    with _saving("series", output, reports, decisions, duplicates) as save:
        save(found := find_series(batches, scope, Run(task, None, jobs, scheduler)))
    rows = frame([found.table])
    rows.attrs["notes"] = found.notes()
    return rows


def duplicates(
    reports: Source,
    *,
    flagged_only: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """A row for each pair of cases that may be one patient, as `caselark duplicates` gives."""
    batches = _batches(reports, for_duplicates(ReadOptions(text_column, id_column, encoding)))
    return frame(find_duplicates(batches).tables(flagged_only))


def _selection(level: int | None, decisions: "Given | None", confirmed_only: bool) -> Selection:
    decided = Selection() if decisions is None else read_labels(decisions)
    return replace(decided, level=level, confirmed_only=confirmed_only)


def _paths(given: object) -> list[Path]:
    """One narrative is nothing to analyse, so here a string is a path."""
    if isinstance(given, str | PathLike):
        return [Path(given)]
    is_list = isinstance(given, list | tuple) and all(isinstance(g, PathLike) for g in given)
    return list(map(Path, given)) if is_list else []  # type: ignore[call-overload]


def _batches(reports: Source, options: ReadOptions) -> Iterator[Batch]:
    paths = _paths(reports)
    return read_reports(paths, options) if paths else as_batches(reports, options)


def _saving(
    command: str, output: str | PathLike[str] | None, reports: Source, *others: object
) -> AbstractContextManager[Callable[[Any], None]]:
    if output is None:
        return nullcontext(lambda _: None)
    read = [path for other in others for path in _paths(other)]
    return document(command, Path(output), _paths(reports), read)
