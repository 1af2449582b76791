"""List the products of reports."""

from dataclasses import dataclass

import pyarrow as pa

from caselark.engine.judging.products import products_table
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.formats import Batch


@dataclass(frozen=True)
class ListProducts:
    """A row for each report and product."""

    rules: Rules

    def __call__(self, batch: Batch) -> pa.Table:
        return products_table(Reading(batch, self.rules.lexicon))
