"""List the products of reports."""

from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.engine.judging.products import products_table
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.formats import Batch
from caselark.formats.batch import PRODUCT
from caselark.formats.tables.string_bytes import numerals
from caselark.runs.pairs import parted

TOLD = "<told>"  # the column of products that were read from the narratives


@dataclass(frozen=True)
class ListProducts:
    """A row for each report and product."""

    rules: Rules

    def __call__(self, batch: Batch) -> pa.Table:
        readings = (Reading.untimed(part, self.rules.lexicon) for part in parted(batch))
        return pa.concat_tables(map(products_table, readings))


def told_suspects(rules: Rules, batch: Batch) -> pa.ListArray | None:
    """For an input that has no products of its own, the suspects of each narrative."""
    if "products" in batch.roles:
        return None
    numbered = batch.table.append_column("<row>", numerals(0, len(batch)))  # ids may repeat
    rows = ListProducts(rules)(Batch(numbered, {**batch.roles, "id": "<row>"}))
    rows = rows.filter(pc.equal(rows["role"], "suspect"))
    cells = {"name": rows["product"].combine_chunks(), "role": pa.repeat("suspect", len(rows))}
    fields = [cells.get(name, pa.repeat("", len(rows))) for name in PRODUCT.names]
    edges = np.searchsorted(rows["id"].cast(pa.int32()), np.arange(len(batch) + 1))
    suspects = pa.StructArray.from_arrays(fields, fields=list(PRODUCT))
    return pa.ListArray.from_arrays(edges.astype(np.int32), suspects)


def with_suspects(batch: Batch, told: pa.ListArray | None) -> Batch:
    """The batch with what `told_suspects` gave as its products."""
    if told is None:
        return batch
    table = batch.table.append_column(TOLD, told)
    return replace(batch, table=table, roles={**batch.roles, "products": TOLD})
