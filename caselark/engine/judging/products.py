"""The rows of the `products` output."""

import numpy as np
import pyarrow as pa

from caselark.engine.reading.findings import names
from caselark.engine.reading.report import Reading
from caselark.engine.rules.policy import PRODUCT_ROLES


def products_table(reading: Reading) -> pa.Table:
    exposures, entities, given = reading.exposures, reading.entities, reading.given
    mention, unnamed = exposures.mention, exposures.mention < 0
    listed = [name.replace("_", " ") for name in reading.lexicon.products]
    shared = zip(exposures.name, exposures.entry.tolist(), exposures.row.tolist(), strict=True)

    def filed(column: str) -> pa.Array:
        return names([*given[column].to_pylist(), ""], exposures.row % (len(given) + 1))

    texts = zip(mention.tolist(), exposures.name, strict=True)
    columns = {
        "id": reading.batch.ids.take(exposures.report),
        "text": pa.array([entities.text[at] if at >= 0 else own for at, own in texts], pa.string()),
        "start": pa.array(np.append(entities.start, 0)[mention], mask=unnamed),
        "end": pa.array(np.append(entities.end, 0)[mention], mask=unnamed),
        "product": pa.array(
            [listed[entry] if min(entry, row) >= 0 else own for own, entry, row in shared],
            pa.string(),
        ),
        "role": names(PRODUCT_ROLES, exposures.role),
        "indication": filed("indication"),
        "dose": filed("amount"),
        "dechallenge": pa.repeat("", len(mention)),
        "rechallenge": filed("rechallenge"),
        "stated_causality": pa.repeat("", len(mention)),
    }
    return pa.table(columns)
