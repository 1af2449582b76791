"""A batch of reports: what every reader gives and the engine takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.formats.corpora.annotated import Document

Role = Literal[
    "id",
    "text",  # the narrative
    "lab",  # free text about test results
    "age",  # years
    "days",  # from the dose to the onset
    "sex",  # F, M or anything else for unknown; only the first letter is read
    "vaccinated",  # date of the dose
    "received",  # date of receipt
    "order",  # 1 for a case's first report, higher for follow-ups
    "coded",  # coded terms, joined by "|"
    "serious",  # "1" or "0"
    "serious_because",  # those of SERIOUS_BECAUSE that hold, joined by "|"
    "onset",  # date of the onset
    "state",  # or province, as the input spells it
    "outcome",  # "died", "recovered" or "not recovered"
    "nullified",  # "1" if the sender has withdrawn the report, else "0"
    "asked",  # the columns that formulas ask about, as `packed` joins them
    "products",  # a list of PRODUCT for each report
]
SERIOUS_BECAUSE = ("died", "life_threatening", "hospital", "disability", "birth_defect", "other")

PRODUCT = pa.struct(
    (name, pa.string())
    for name in (
        "name",
        "type",  # VAERS's VAX_TYPE, or the active substances joined by " + "
        "maker",
        "lot",
        "dose_number",  # 1 for the first of a series; VAERS also has "7+"
        "amount",  # such as "500 mg"
        "route",  # VAERS's code, such as IM, or a word, such as oral
        "site",  # as coded, such as LA
        "role",  # suspect, concomitant or past
        "is_vaccine",  # "1" or "0"
        "started",
        "stopped",
        "indication",
        "action",  # withdrawn, reduced, increased or unchanged
        "rechallenge",  # positive or negative
    )
)


@dataclass(frozen=True)
class Batch:
    """Reports as rows of text, and the column that plays each role.

    No column has nulls, and all but `products` have Arrow's `string` type. `id` and `text` are
    always there. Numbers are plain decimals, dates are YYYY-MM-DD, and an empty cell means unknown.
    """

    table: pa.RecordBatch
    roles: Mapping[Role, str]
    progress: float | None = None  # the share of the input read so far, where that is known
    marked: Sequence[Document] = ()  # each report's entities, if a corpus has marked them

    @staticmethod
    def of_texts(texts: Sequence[str], ids: Sequence[str] | None = None) -> "Batch":
        columns = {"id": [""] * len(texts) if ids is None else ids, "text": texts}
        arrays = {name: pa.array(cells, pa.string()) for name, cells in columns.items()}
        return Batch(pa.record_batch(arrays), {"id": "id", "text": "text"})

    @staticmethod
    def of_documents(documents: Sequence[Document]) -> "Batch":
        batch = Batch.of_texts([one.text for one in documents], [one.id for one in documents])
        return replace(batch, marked=documents)

    def __len__(self) -> int:
        return int(self.table.num_rows)

    def column(self, role: Role) -> pa.StringArray | None:
        """The column with this role, if the input has one."""
        return self.table.column(self.roles[role]) if role in self.roles else None

    @property
    def ids(self) -> pa.StringArray:
        return self.column("id")

    @property
    def texts(self) -> pa.StringArray:
        return self.column("text")

    def numbers(self, role: Literal["age", "days"]) -> NDArray[np.float64]:
        """A column as numbers, with NaN where the input gives none."""
        return self._floats(role, pa.float64())

    def whole_numbers(self, role: Literal["order", "serious", "nullified"]) -> pa.Int32Array:
        """A column as whole numbers, with nulls where the input gives none."""
        column = self.column(role)
        if column is None:
            return pa.nulls(len(self), pa.int32())
        return pc.if_else(pc.equal(column, ""), None, column).cast(pa.int32())

    def asked(self, name: str) -> pa.StringArray:
        """A column that a formula asks about. It is empty if the input is plain texts."""
        column = self.column("asked")
        if column is None:
            return pa.repeat("", len(self))
        found = pc.extract_regex(column, rf"\x1e\Q{name}\E\x1f(?P<cell>[^\x1e]*)")
        return pc.struct_field(found, "cell").fill_null("")

    def dates(self, role: Literal["vaccinated", "received", "onset"]) -> NDArray[np.float64]:
        """A column as days since 1970-01-01, with NaN where the input gives none."""
        return self._floats(role, pa.date32(), pa.int32())

    def products(self) -> pa.RecordBatch:
        """A row for each product, in order of `report`, which is its report's row number."""
        lists = self.column("products")
        if lists is None:
            lists = pa.array([], pa.list_(PRODUCT))
        report = pc.list_parent_indices(lists)
        fields = dict(zip(PRODUCT.names, lists.flatten().flatten(), strict=True))
        if (dosed := self.column("vaccinated")) is not None:
            undated = pc.and_(pc.equal(fields["started"], ""), pc.equal(fields["is_vaccine"], "1"))
            fields["started"] = pc.if_else(undated, dosed.take(report), fields["started"])
        return pa.record_batch({"report": report, **fields})

    def take(self, rows: NDArray[np.intp]) -> "Batch":
        """The reports at these row numbers."""
        marked = [self.marked[row] for row in rows] if self.marked else ()
        return replace(self, table=self.table.take(rows), marked=marked)

    def compacted(self) -> "Batch":
        """A copy that is fit to send. Pickling a slice would take the whole table with it."""
        return self.take(np.arange(len(self)))

    def _floats(self, role: Role, *casts: pa.DataType) -> NDArray[np.float64]:
        column = self.column(role)
        if column is None:
            return np.full(len(self), np.nan)
        column = pc.if_else(pc.equal(column, ""), None, column)
        for kind in casts:
            column = column.cast(kind)
        return np.array(column, dtype=np.float64)


def packed(columns: Mapping[str, pa.StringArray]) -> pa.StringArray:
    """Named cells as one text for each report, so that they go wherever the roles go."""
    parts = (part for name, cells in columns.items() for part in (f"\x1e{name}\x1f", cells))
    return pc.binary_join_element_wise(*parts, "")
