"""The rows of the `products` output."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index, firsts, matches
from caselark.engine.reading.findings import names
from caselark.engine.reading.narrative.course import CAUSALITIES, CHALLENGES, Course, Told
from caselark.engine.reading.narrative.doses import Doses
from caselark.engine.reading.narrative.outcomes import OUTCOMES, filed_outcomes
from caselark.engine.reading.report import Reading
from caselark.engine.rules.facts import GIVING, bits
from caselark.engine.rules.policy import PRODUCT_ROLES

#: What shows each role, the most telling first.
_SHOWING = {
    "suspect": (bits("blamed", "overdose", "interacting", "reported"), bits("stopped"), GIVING),
    "concomitant": (
        bits("cleared", "concomitant"),
        bits("usual", "continued", "substitute"),
        GIVING,
    ),
    "treatment": (bits("remedy"), GIVING),
    "past": (bits("allergy", "past"),),
    "none": (bits("untaken", "planned"),),
}
#: The dechallenge of a product that the input says was stopped, by the report's outcome.
_BY_OUTCOME = [
    {"": "", "recovered": "positive", "recovering": "positive"}.get(o, "negative") for o in OUTCOMES
]


def products_table(reading: Reading) -> pa.Table:
    """A row for each of the exposures. The input's columns go before the narrative's words."""
    exposures, entities, given = reading.exposures, reading.entities, reading.given
    mention, unnamed = exposures.mention, exposures.mention < 0
    course, doses = Course(reading.roles), Doses(reading.roles)

    def filed(column: str) -> pa.Array:
        return given[column].take(pa.array(exposures.row, mask=exposures.row < 0)).fill_null("")

    def quoted(start: Index, end: Index) -> pa.Array:
        rows = np.flatnonzero(end)
        return names(
            ["", *entities.tags.quotes(start[rows], end[rows])],
            np.where(end > 0, np.cumsum(end > 0, dtype=np.intp), 0),
        )

    def words(told: Told) -> pa.Array:
        """The clauses of both remarks, in reading order."""
        both = np.sort([told.action, np.where(told.result < 0, told.action, told.result)], axis=0)
        (start, end), (later, last) = map(reading.remarks.clauses, both)
        apart = later > end + 2
        parts = (
            quoted(start, np.where(apart, end, np.maximum(end, last))),
            quoted(later, last * apart),
        )
        return pc.if_else(apart, pc.binary_join_element_wise(*parts, " … "), parts[0])

    spans = [np.append(edge, 0)[mention] for edge in entities.spans]
    listed = names(
        [name.replace("_", " ") for name in reading.lexicon.products], exposures.entry.clip(0)
    )
    own = pa.array(exposures.name, pa.string())
    stopped = pc.is_in(filed("action"), pa.array(["withdrawn", "reduced"]))
    by_outcome = names(
        _BY_OUTCOME, filed_outcomes(reading.findings)[exposures.report] * reading.roles.is_suspect
    )
    codes = [*(product.atc for product in reading.lexicon.products.values()), ""]
    role = _role_remarks(reading)
    columns = {
        "id": reading.batch.ids.take(exposures.report),
        "text": _first_of(quoted(*spans), own),
        "start": pa.array(np.append(entities.start, 0)[mention], mask=unnamed),
        "end": pa.array(np.append(entities.end, 0)[mention], mask=unnamed),
        "product": pc.if_else(np.minimum(exposures.entry, exposures.row) >= 0, listed, own),
        "role": names(PRODUCT_ROLES, exposures.role),
        "indication": _first_of(filed("indication"), quoted(*doses.indications)),
        "dose": _first_of(filed("amount"), quoted(*doses.amounts)),
        "dechallenge": _first_of(
            names(CHALLENGES, course.dechallenge.answer), pc.if_else(stopped, by_outcome, "")
        ),
        "rechallenge": _first_of(
            filed("rechallenge"), names(CHALLENGES, course.rechallenge.answer)
        ),
        "stated_causality": names(CAUSALITIES, course.causality.answer),
        "atc": names(codes, exposures.entry % len(codes)),
        "source": names(("text", "column", "both"), (exposures.row >= 0) * (2 - unnamed)),
        "role_words": words(Told(role, role, role)),
        "dechallenge_words": words(course.dechallenge),
        "rechallenge_words": words(course.rechallenge),
        "causality_words": words(course.causality),
    }
    return pa.table(columns)


def _first_of(cells: pa.Array, otherwise: pa.Array) -> pa.Array:
    return pc.if_else(pc.equal(cells, ""), otherwise, cells)


def _role_remarks(reading: Reading) -> Index:
    """For each product, the remark that best shows its role, or -1."""
    exposures, remarks = reading.exposures, reading.remarks
    remark, meaning = matches(remarks.entity, exposures.meaning)
    product, found = exposures.meant[meaning], np.full(len(exposures), -1)
    for role, sorts in _SHOWING.items():
        own = exposures.role[product] == PRODUCT_ROLES.index(role)
        for facts in reversed(sorts):
            rows = np.flatnonzero(own & (remarks.facts[remark] & facts > 0))
            rows = rows[firsts(product[rows])]
            found[product[rows]] = remark[rows]
    return found
