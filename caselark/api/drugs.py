"""`pairs` and `products`, for notes that are already in Python."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from caselark.api.functions import Reports, RuleSource, frame
from caselark.engine.reading.language import in_language
from caselark.formats import Batch, ReadOptions, as_batches
from caselark.formats.corpora.annotated import Types
from caselark.formats.corpora.notes import read_notes
from caselark.runs.pairs import Extract
from caselark.runs.parallel.spread import spread
from caselark.runs.products import ListProducts

if TYPE_CHECKING:
    from caselark.learners.model import ModelSource


def pairs(
    notes: Reports | PathLike[str],
    *,
    model: "ModelSource | None" = None,
    vote: str = "stacking",
    vocabulary: str | PathLike[str] | Iterable[str | PathLike[str]] = (),
    rules: RuleSource = None,
    language: str | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
) -> pd.DataFrame:
    """A row for each drug and disease of each note, as `caselark pairs extract` gives.

    `notes` is a string, a list, a Series or a DataFrame; or a `Path`, to read brat or PubTator.
    `model` is a trained one, its file or "builtin".
    `language` is by default the model's, or else "en".
    """
    files = [vocabulary] if isinstance(vocabulary, str | PathLike) else vocabulary
    task = Extract.of(rules, language, model, vote, list(map(str, files)))
    options = ReadOptions(text_column, id_column)
    if isinstance(notes, PathLike):
        batches = read_notes([Path(notes)], options, Types())
    else:
        batches = as_batches(notes, options)
    found = [batch.table for batch in task.run(batches)]
    return frame(found or [task(Batch.of_texts([])).table])


def products(
    reports: Reports,
    *,
    model: "ModelSource | None" = None,
    vote: str = "stacking",
    rules: RuleSource = None,
    language: str = "en",
    text_column: str | None = None,
    id_column: str | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """A row for each report and product, with its role, as `caselark products` gives.

    With `model="builtin"`, learners find more names and vote on the suspects.
    """
    task = ListProducts.of(rules, language, model, vote)
    batches = as_batches(reports, ReadOptions(text_column, id_column))
    tables = spread(task, in_language(batches, task.rules.lexicon), jobs, scheduler)
    return frame(tables, may_be_empty=("start", "end"))
