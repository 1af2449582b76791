"""ICH E2B(R2) and E2B(R3) messages, as rows with their products."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import pyarrow as pa

from caselark.errors import CaselarkError
from caselark.formats.batch import PRODUCT
from caselark.formats.files.source import Source
from caselark.formats.safety.e2b import messages, r2, r3
from caselark.formats.safety.e2b.report import HEADER, Report
from caselark.formats.tables.rows import Request, Rows, batched, gather


def read(origin: str, sources: Iterable[Source], request: Request) -> Iterator[Rows]:
    """The reports of these files, which share batches, since a file often holds only one."""
    found = (placed for source in sources for placed in _reports(source))
    for group in batched(found, lambda placed: placed[1].size):
        products = pa.array((report.products() for _, report in group), pa.list_(PRODUCT))
        done = 0
        for rows in gather(origin, HEADER, request, ((at, each.cells()) for at, each in group)):
            yield replace(rows, ready={"products": products.slice(done, rows.cells.num_rows)})
            done += rows.cells.num_rows


def _reports(source: Source) -> Iterator[tuple[str, Report]]:
    number = 0
    for number, element in enumerate(messages.reports(source), 1):
        report = r2.report(element) if element.tag == messages.R2_REPORT else r3.report(element)
        place = f"{source.name}, report {number}"
        if not report.id:
            raise CaselarkError(f"{place}: the report has no id")
        yield place, report
    if not number:
        raise CaselarkError(f"{source.name}: this XML holds no E2B(R2) or E2B(R3) report")
