"""List the products of reports."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.engine.judging.products import products_table
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules, load_rules
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.formats.batch import PRODUCT
from caselark.formats.tables.string_bytes import numerals
from caselark.runs.pairs import PAIRS_FOR_A_MODEL, Extract, parted

if TYPE_CHECKING:
    from caselark.learners.model import ModelSource

TOLD = "<told>"  # the column of products that were read from the narratives


@dataclass(frozen=True)
class ListProducts:
    """A row for each report and product."""

    rules: Rules
    voter: Extract | None = None  # with a model that votes on the suspects

    @classmethod
    def of(
        cls,
        rules: str | PathLike[str] | Rules | None,
        language: str,
        model: "ModelSource | None" = None,
        vote: str = "stacking",
    ) -> "ListProducts":
        if model is None:
            return cls(load_rules(rules, language))
        from caselark.learners.features.narratives.sets import NarrativeFeatures

        voter = Extract.of(rules, language, model, vote)
        if voter.model and not isinstance(voter.model.features, NarrativeFeatures):
            raise CaselarkError(
                f"{voter.model.name}: a model from `caselark pairs train` knows no roles;"
                " for products, use the model 'builtin'"
            )
        return cls(voter.rules, voter)

    def __call__(self, batch: Batch) -> pa.Table:
        parts = parted(batch, PAIRS_FOR_A_MODEL) if self.voter else parted(batch)
        return pa.concat_tables(self._table(Reading.untimed(p, self.rules.lexicon)) for p in parts)

    def _table(self, reading: Reading) -> pa.Table:
        if not self.voter:
            return products_table(reading)
        from caselark.learners.features.narratives.outcome import voted_products

        return voted_products(*self.voter.voted(reading))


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
