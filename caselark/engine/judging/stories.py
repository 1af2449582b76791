"""Each report's products and pairs as plain data, for an explanation."""

from collections.abc import Iterator
from dataclasses import fields

import numpy as np

from caselark.arrays import best_of, leading, matches
from caselark.engine.judging.explanation import Pair, Product
from caselark.engine.judging.products import products_table
from caselark.engine.judging.reasons import reasons
from caselark.engine.reading.findings import cue_texts
from caselark.engine.reading.links import Links
from caselark.engine.reading.report import Reading

Story = tuple[tuple[Product, ...], tuple[Pair, ...]]
MOST_OF_EACH = 60  # products, and findings, of one report that are paired


def stories(reading: Reading) -> Iterator[Story]:
    """For each report of the batch."""
    products, (report, pairs) = _products(reading), _pairs(reading)
    reports = np.arange(len(reading.batch) + 1)
    own, paired = (of.searchsorted(reports).tolist() for of in (reading.exposures.report, report))
    for at in range(len(reading.batch)):
        yield tuple(products[own[at] : own[at + 1]]), tuple(pairs[paired[at] : paired[at + 1]])


def _products(reading: Reading) -> list[Product]:
    roles, suspicion = reading.roles, reading.lexicon.policy.suspicion
    holding = np.array([roles.of_product.holds(formula) for formula in suspicion], np.bool_)
    weighed = [(" ".join(formula.split()), points) for formula, points in suspicion.items()]
    names = [field.name for field in fields(Product) if field.name != "points"]
    return [
        Product(**row, points=tuple(weighed[at] for at in np.flatnonzero(holding[..., product])))
        for product, row in enumerate(products_table(reading).select(names).to_pylist())
    ]


def _pairs(reading: Reading) -> tuple[np.ndarray, list[Pair]]:
    """Each product with each finding once, by their best link or else their first mentions."""
    entities, exposures, links = reading.entities, reading.exposures, reading.links
    sides = (
        exposures.mention[exposures.mention >= 0],
        entities.first_mention[~entities.is_drug[entities.first_mention]],
    )
    drugs, diseases = (leading(own, entities.report, MOST_OF_EACH) for own in sides)
    one, other = matches(entities.report[drugs], entities.report[diseases])
    links = links.take(np.isin(entities.concept[links.disease], entities.concept[diseases]))
    links = links.take(np.isin(exposures.of(links.drug), exposures.of(drugs)))
    none = np.zeros(len(one), np.intp)
    unlinked = Links(drugs[one], diseases[other], none, none - 1, np.zeros(len(one)))
    drug, disease, relation, trigger, score = Links.joined(links, unlinked)
    best = best_of(exposures.of(drug) * len(entities) + entities.concept[disease], score)
    drug, disease, flagged = (
        drug[best],
        disease[best],
        score[best] >= reading.lexicon.policy.links.flagged_from,
    )
    columns = (
        entities.written(drug).to_pylist(),
        entities.written(disease).to_pylist(),
        flagged.tolist(),
        cue_texts(reading.joints.tags, trigger[best]).to_pylist(),
        reasons(reading, drug, disease, relation[best], flagged).to_pylist(),
    )
    return entities.report[drug], [*map(Pair, *columns)]
