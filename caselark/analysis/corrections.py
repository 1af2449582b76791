"""What reviewers have said of cases beside their verdicts: who is one patient, and the suspects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.duplicates.pairs import Links, patients
from caselark.analysis.values import Numbered, Values
from caselark.analysis.wording import counted
from caselark.arrays import Index
from caselark.formats import Batch
from caselark.formats.batch import PRODUCT
from caselark.runs.identity import Keys, case_keys, report_hashes
from caselark.runs.products import TOLD

_BLANK = dict.fromkeys(PRODUCT.names, "")


def review_ids(batch: Batch) -> pa.StringArray:
    """What a reviewer's decisions call each report: its id or, if that is blank, its hash."""
    blank = pc.equal(pc.utf8_trim_whitespace(batch.ids), "")
    return pc.if_else(blank, report_hashes(batch), batch.ids) if blank.true_count else batch.ids


@dataclass(frozen=True)
class Corrections:
    """Cases are known by their `review_ids`, and suspects by the names that they are counted by.

    Where a method takes `keys`, they are each report's from `Selection.cases_of`.
    """

    merged: Sequence[tuple[str, str]] = ()
    apart: Sequence[tuple[str, str]] = ()
    suspects: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def merging(self, keys: Keys, vaers: bool) -> Keys:
        """The keys with one for each patient's merged cases, as follow-ups have."""
        if not self.merged:
            return keys
        paired, ends = _keys(self.merged, vaers), np.arange(0, 2 * len(self.merged), 2)
        patient = patients(np.unique(paired, return_inverse=True)[1], (ends, ends + 1))
        first, at = np.unique(patient, return_index=True)[1], _places(keys, paired)
        return np.where(at < 0, keys, paired[first[patient[at]]])

    def heeded(self, links: Links, keys: Keys, vaers: bool) -> Links:
        """These links between reports, but for those between patients who are kept apart."""
        apart = self.merging(_keys(self.apart, vaers), vaers).reshape(-1, 2).tolist()
        known = set(map(frozenset, apart))
        pairs = zip(*(self.merging(keys[end], vaers).tolist() for end in links), strict=True)
        kept = np.array([frozenset(pair) not in known for pair in pairs], np.bool_)
        return links[0][kept], links[1][kept]

    def checked(self, keys: Keys, vaers: bool) -> Index:
        """For each report, the place of its case among `suspects`, or -1."""
        return _places(keys, _keys(list(self.suspects), vaers))

    def suspects_among(self, listed: Numbered, checked: Index) -> Numbered:
        """Every report's suspects, with the reviewers' in place of those that are listed."""
        if not len(rows := np.flatnonzero(checked >= 0)):
            return listed
        values, kept = Values(), checked[listed.report] < 0
        values.add(0, listed.report[kept].astype(np.intp), listed.names.take(listed.code[kept]))
        said = pa.array(self.suspects.values(), pa.list_(pa.string())).take(checked[rows])
        values.add(0, rows[np.asarray(pc.list_parent_indices(said))], said.flatten())
        return values.numbered()

    def with_suspects(self, batch: Batch, checked: Index) -> Batch:
        """The same for a batch's products, which keep their lots and dates."""
        if not len(rows := np.flatnonzero(checked >= 0)):
            return batch
        kind, names = pa.list_(PRODUCT), list(self.suspects.values())
        column, table = batch.roles.get("products", TOLD), batch.table
        given = pa.repeat(pa.scalar([], kind), len(batch))
        if "products" in batch.roles:
            given, table = table[column], table.drop_columns(column)
        said = [_as_suspects(given[row].as_py(), names[checked[row]]) for row in rows]
        order = np.arange(len(batch))
        order[rows] = len(batch) + np.arange(len(rows))
        products = pa.concat_arrays([given, pa.array(said, kind)]).take(order)
        table = table.append_column(column, products)
        return replace(batch, table=table, roles={**batch.roles, "products": column})

    def notes(self) -> list[str]:
        said = {
            f"merged {counted(len(self.merged), 'pair')} of cases": self.merged,
            f"checked the suspects of {counted(len(self.suspects), 'case')}": self.suspects,
        }
        done = " and ".join(words for words, some in said.items() if some)
        return [f"Reviewers have {done}, and the counts follow them."] if done else []


def overruled(rows: pa.Table, checked: Index) -> pa.Table:
    """A definition's rows of `classify`, less what they say of products that were checked."""
    for name, blank in {"other_product": None, "exposure_product": ""}.items():
        if name in rows.column_names and (checked >= 0).any():
            cells = pc.if_else(checked >= 0, blank, rows[name])
            rows = rows.drop_columns(name).append_column(name, cells)
    return rows


def _keys(ids: Sequence[str] | Sequence[tuple[str, str]], vaers: bool) -> Keys:
    return case_keys(pa.array(np.array(ids, object).ravel(), pa.string()), vaers)


def _places(keys: Keys, among: Keys) -> Index:
    return np.asarray(pc.index_in(keys, pa.array(among)).fill_null(-1), np.intp)


def _as_suspects(products: list[dict[str, str]], names: Sequence[str]) -> list[dict[str, str]]:
    listed = {product["type"] or product["name"]: product for product in reversed(products)}
    return [listed.get(name, _BLANK | {"name": name}) | {"role": "suspect"} for name in names]
