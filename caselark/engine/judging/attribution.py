"""Which exposure each flagged case follows."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from caselark.arrays import Mask
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.episodes import Followed
from caselark.engine.reading.findings import names
from caselark.engine.reading.report import Reading


def exposure_columns(
    verdicts: Sequence[Verdicts], flags: Sequence[Mask]
) -> Iterator[dict[str, pa.Array]]:
    """For each definition, the columns of its flagged rows. Only those are read for links."""
    findings, reports = verdicts[0].findings, np.flatnonzero(np.any(flags, axis=0))
    reading = Reading.of(findings.of_reports(reports)) if len(reports) else None
    for judged, flagged in zip(verdicts, flags, strict=True):
        rows, shown = np.flatnonzero(flagged), [Followed()]
        if reading and len(rows):
            shown += reading.followed(
                reports.searchsorted(rows), *(f[rows] for f in judged.follows)
            )
        exposure, products, other = zip(*shown, strict=True)
        own = np.where(flagged, np.cumsum(flagged, dtype=np.intp), 0)
        yield {
            "exposure": names(exposure, own),
            "exposure_product": names(products, own),
            "other_product": pa.array(np.array(other, np.int8)[own]),
        }
