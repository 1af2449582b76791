"""`classify` for Dask DataFrames."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

import pandas as pd

from caselark.api.functions import RuleSource, frame, listed
from caselark.engine.reading.language import in_language
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, as_batches
from caselark.runs.parallel.workers import pack
from caselark.runs.tasks import Classify

if TYPE_CHECKING:
    from caselark.learners.model import ModelSource


def classify_dask(
    reports: Any,
    definition: str | Iterable[str] | None = None,
    *,
    model: "ModelSource | None" = None,
    vote: str = "or",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    keep: str | Iterable[str] = (),
) -> Any:
    """`classify` for a Dask DataFrame or Series: a lazy Dask DataFrame of the same columns.

    The rules and the model are read here and travel to the workers.
    """
    from caselark.runs.parallel.cluster import remote_work

    if not hasattr(reports, "map_partitions"):
        raise CaselarkError(f"expected a Dask DataFrame or Series, not {type(reports).__name__}")
    task = Classify.of(load_rules(rules, language), definition, model, vote, listed(keep))
    options = task.reading(ReadOptions(text_column, id_column, keep=task.keep))
    on_partition = partial(_classify, task, options)
    empty = on_partition((0, reports._meta))  # also finds a missing column before any work is done
    work = partial(remote_work(), pack(on_partition))

    def numbered(partition: pd.DataFrame, partition_info: Any = None) -> Any:
        return work((partition_info["number"], partition))

    return reports.map_partitions(numbered, meta=empty, clear_divisions=True)


def _classify(task: Classify, options: ReadOptions, part: tuple[int, pd.DataFrame]) -> pd.DataFrame:
    """As in a file, only the opening can stop the run for being in another language."""
    number, partition = part
    batches = as_batches(partition, options)
    return frame(map(task, batches if number else in_language(batches, task.rules.lexicon)))
