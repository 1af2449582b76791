"""The products that a table's columns name, as a list for each report."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.formats.batch import PRODUCT
from caselark.formats.tables.rows import Rows, fold

Columns = Mapping[str, tuple[str, ...]]  # for each field, its folded names

_GIVEN: Columns = {
    "maker": ("vax_manu", "vaccine_manufacturer", "manufacturer"),
    "lot": ("vax_lot", "vaccine_lot", "lot", "lot_number", "batch_number"),
    "dose_number": ("vax_dose_series", "vax_dose", "vaccine_dose", "dose_number"),
    "route": ("vax_route", "route"),
    "site": ("vax_site", "injection_site"),
}
VACCINES: Columns = {
    "name": ("vax_name", "vaccine", "vaccines", "vaccine_name"),
    "type": ("vax_type", "vaccine_type_code", "vaccine_type"),
    **_GIVEN,
}
_DRUGS: Columns = {
    "name": (
        *("suspect_drug", "suspect_drugs", "suspect_product", "suspect_products"),
        *("drug", "drugs", "drug_name", "drugname", "medicinalproduct"),
        *("product", "products", "product_name"),
    ),
    "type": ("active_substance", "active_ingredient"),
    "amount": ("dosage",),
    "indication": ("indication",),
    **_GIVEN,
}
_OTHERS: Columns = {
    "name": tuple(f"concomitant{kind}" for kind in ("", "_drug", "_drugs", "_medications"))
}
#: Each group of columns, and what is true of all its products.
_GROUPS = (
    (VACCINES, {"role": "suspect", "is_vaccine": "1"}),
    (_DRUGS, {"role": "suspect"}),
    (_OTHERS, {"role": "concomitant"}),
)
COLUMNS = frozenset(name for group, _ in _GROUPS for names in group.values() for name in names)
_UNKNOWN = ("UN", "UNK", "UNKNOWN", "UNKNOWN MANUFACTURER", "N/A", "NA", "NONE")


def read(rows: Rows, free: Mapping[str, str]) -> pa.ListArray | None:
    """A cell may list several products, with "|" or ";" between them, as may their details."""
    groups = []
    for columns, shared in _GROUPS:
        names = _spelt(columns, free)
        if "name" in names or "type" in names:
            reports, fields = _split({field: rows.cells.column(n) for field, n in names.items()})
            groups.append((reports, _products(fields, names, shared)))
            free = {key: name for key, name in free.items() if name not in names.values()}
    if not groups:
        return None
    reports = np.concatenate([reports for reports, _ in groups])
    products = pa.concat_arrays([products for _, products in groups])
    named = np.asarray(pc.or_(*(pc.not_equal(products.field(f), "") for f in ("name", "type"))))
    order = np.flatnonzero(named)[np.argsort(reports[named], kind="stable")]
    edges = reports[order].searchsorted(np.arange(rows.cells.num_rows + 1))
    return pa.ListArray.from_arrays(edges.astype(np.int32), products.take(order))


def vaccines(cells: pa.RecordBatch) -> pa.StructArray:
    """A product for each row of a VAERSVAX file."""
    names = _spelt(VACCINES, {fold(name): name for name in cells.schema.names})
    fields = {field: cells.column(name) for field, name in names.items()}
    return _products({"name": pa.repeat("", cells.num_rows), **fields}, names, _GROUPS[0][1])


def _spelt(columns: Columns, free: Mapping[str, str]) -> dict[str, str]:
    found = {field: [free[n] for n in names if n in free] for field, names in columns.items()}
    return {field: names[0] for field, names in found.items() if names}


def _split(
    cells: Mapping[str, pa.StringArray],
) -> tuple[NDArray[np.intp], dict[str, pa.StringArray]]:
    """Each product's report and fields. A detail counts only if there is one for each product."""
    lists = {f: pc.split_pattern(pc.replace_substring(c, ";", "|"), "|") for f, c in cells.items()}
    sizes = {field: np.asarray(pc.list_value_length(items)) for field, items in lists.items()}
    counts = np.maximum.reduce([sizes[field] for field in ("name", "type") if field in sizes])
    reports = np.repeat(np.arange(len(counts)), counts)
    within = np.arange(len(reports)) - (np.cumsum(counts) - counts)[reports]
    fields = {}
    for field, items in lists.items():
        at = np.asarray(items.offsets)[reports] + within
        unmatched = (sizes[field] != counts)[reports]
        fields[field] = items.values.take(pa.array(at, mask=unmatched)).fill_null("")
    return reports, fields


def _products(
    fields: Mapping[str, pa.StringArray], names: Mapping[str, str], shared: Mapping[str, str]
) -> pa.StructArray:
    cleaned = {}
    for field, column in fields.items():
        coded = column.dictionary_encode()
        values = pc.utf8_trim_whitespace(coded.dictionary)
        if field != "type":  # UNK is one of VAERS's types
            values = pc.if_else(pc.is_in(pc.ascii_upper(values), pa.array(_UNKNOWN)), "", values)
        if field == "dose_number":
            values = _dose_numbers(values, counts_earlier=fold(names[field]) == "vax_dose")
        cleaned[field] = column if values == coded.dictionary else values.take(coded.indices)
    size = len(next(iter(fields.values())))
    columns = [cleaned.get(f) or pa.repeat(shared.get(f, ""), size) for f in PRODUCT.names]
    return pa.StructArray.from_arrays(columns, fields=list(PRODUCT))


def _dose_numbers(values: pa.StringArray, counts_earlier: bool) -> pa.StringArray:
    """VAX_DOSE, in older downloads, is 0 for a first dose. WONDER writes "2 Doses"."""
    found = pc.extract_regex(values, r"^\D*(?P<number>\d{1,3})(?:\.0)?(?P<more>\+?)\D*$")
    number = pc.struct_field(found, "number").cast(pa.int32())
    number = pc.add(number, int(counts_earlier)).cast(pa.string())
    return pc.binary_join_element_wise(number, pc.struct_field(found, "more"), "").fill_null("")
