"""Reports as vectors of lemmas, low-level patterns or high-level patterns."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd
import pyarrow as pa

from caselark.api.functions import Reports, RuleSource, frame
from caselark.arrays import Mask
from caselark.engine.judging import vectors
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.language import in_language
from caselark.engine.reading.telltales import UNKNOWN_WORDS
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, as_batches
from caselark.runs.tasks import Classify


@dataclass(frozen=True)
class Representation:
    """Gives a DataFrame of 0 and 1, with a row for each report and its id as the index.

    Its `attrs["unread"]` has the cause for each id that is not assessable.
    """

    columns: Callable[[Verdicts], dict[str, Mask]]

    def __call__(
        self,
        reports: Reports,
        definition: str = "anaphylaxis-botsis",
        *,
        rules: RuleSource = None,
        language: str = "en",
        text_column: str | None = None,
        id_column: str | None = None,
    ) -> pd.DataFrame:
        task = Classify.of(load_rules(rules, language), definition)
        if len(task.definitions) > 1:
            raise CaselarkError("a representation is of one definition; name it")
        batches = as_batches(reports, task.reading(ReadOptions(text_column, id_column)))
        tables, unread = [], dict[str, str]()
        for batch in in_language(batches, task.rules.lexicon):
            verdicts = task.verdicts(batch)[0]
            tables.append(pa.table({"id": batch.ids, **self.columns(verdicts)}))
            unread |= {batch.ids[r].as_py(): why for r, why in sorted(verdicts.unread.items())}
        rows = frame(tables).set_index("id").astype("int64")
        rows.attrs["unread"] = unread
        if strange := sum(why.startswith(("in ", UNKNOWN_WORDS)) for why in unread.values()):
            message = f"{strange:,} of the reports could not be read; see attrs['unread']"
            warnings.warn(message, stacklevel=2)
        return rows


#: Each finding that the definition speaks of, where the report affirms it.
lemmas = Representation(vectors.lemmas)
#: The definition's criteria: by default, the eight patterns of Botsis et al. 2011.
low_level_patterns = Representation(vectors.low_level_patterns)
#: The definition's flag patterns: by default, the four of that paper.
high_level_patterns = Representation(vectors.high_level_patterns)
