"""What formulas ask of a report besides its findings: its products, and its columns."""

from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.status import PRESENT, judge
from caselark.engine.rules.definition import COLUMN_ROLES
from caselark.engine.rules.lexicon import STATUSES, Lexicon
from caselark.engine.rules.logic import compare
from caselark.formats import Batch
from caselark.grammar.formula import Cell
from caselark.grammar.tags import Tag

_HISTORICAL = STATUSES.index("historical")
_NUMBER = r"^-?\d+(\.\d+)?$"


def products_of(findings: Findings, product: str) -> tuple[Index, Index]:
    """The report and status of each naming of a product, or of one of its class.

    The narratives name them, and so do the input's rows, where a past one is historical.
    """
    tags, lexicon = findings.tags, findings.lexicon
    members = _members(lexicon, product)
    named = tags.at(tags.products.first[members[tags.products.match]])
    places = tags.positions_in(tags.sentences_at(named))
    own = places.searchsorted(named)
    status, _ = judge(tags.only(places).retagged(own, Tag.FINDING), own)
    report = findings.text_report[tags.text(named)]
    given = findings.batch.products()
    if not len(given):
        return report, status
    written = pc.binary_join_element_wise(given["name"], given["type"], "; ").dictionary_encode()
    spelt = lexicon.tagger.tag(written.dictionary.to_pylist())
    texts = spelt.text(spelt.at(spelt.products.first[members[spelt.products.match]]))
    rows = np.flatnonzero(np.isin(written.indices, texts))
    past = np.array(pc.equal(given["role"].take(rows), "past"), np.bool_)
    return (
        np.append(report, given["report"].to_numpy()[rows]),
        np.append(status, np.where(past, _HISTORICAL, PRESENT)),
    )


@lru_cache(maxsize=64)
def _members(lexicon: Lexicon, product: str) -> Mask:
    """Which of the tagger's phrases name the product or one of its class."""
    names = {name for name, classes in lexicon.classes.items() if product in classes}
    return np.array([phrase.product and phrase.id in names for phrase in lexicon.tagger.phrases])


def cells_meeting(batch: Batch, cell: Cell) -> tuple[Mask, Mask]:
    """Which reports meet it, and which say anything. A cell may list several, parted by "|"."""
    met, filled = np.zeros((2, len(batch)), np.bool_)
    role = COLUMN_ROLES.get(cell.column)
    column = batch.column(role) if role else batch.asked(cell.column)
    if column is None:
        return met, filled
    lists = pc.split_pattern(column, "|")
    report = pc.list_parent_indices(lists).to_numpy()
    parts = pc.utf8_trim_whitespace(lists.flatten())
    if cell.operator == "is":
        known = np.array(pc.not_equal(parts, ""), np.bool_)
        meets = np.array(pc.equal(pc.utf8_lower(parts), cell.value.strip().lower()), np.bool_)
    else:
        numbers = _numbers(parts)
        known, meets = ~np.isnan(numbers), compare(numbers, cell.operator, float(cell.value))
    met[report[meets]] = filled[report[known]] = True
    return met, filled


def _numbers(cells: pa.Array) -> Floats:
    numerals = pc.if_else(pc.match_substring_regex(cells, _NUMBER), cells, None)
    return np.array(numerals.cast(pa.float64()), np.float64)
