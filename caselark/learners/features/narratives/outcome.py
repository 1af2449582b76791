"""What follows from the vote on a narrative's pairs: which new names stay, and each role."""

import numpy as np
import pyarrow as pa

from caselark.arrays import Index
from caselark.engine.judging.pairs import Decided
from caselark.engine.judging.products import products_table
from caselark.engine.reading.exposures import SUSPECT
from caselark.engine.reading.findings import names
from caselark.engine.reading.widened import Widened
from caselark.engine.rules.policy import PRODUCT_ROLES
from caselark.learners.features.narratives.sets import by_rules
from caselark.learners.features.pairs.units import greatest
from caselark.learners.hybrid import Hybrid


def with_accepted_names(proposed: Decided, hybrid: Hybrid) -> Decided:
    """The pairs without the tagger's names that are in no flagged pair, which the vote forgets.

    Most of what the tagger proposes is no name, so only the vote can bear one out.
    """
    pairs, reading = proposed.candidates, proposed.candidates.reading
    assert isinstance(reading, Widened)
    drug, disease = pairs.drug[proposed.rows], pairs.disease[proposed.rows]
    concept = reading.entities.concept
    accepted = concept[np.append(drug[hybrid.flagged], disease[hybrid.flagged])]
    kept = (reading.origin >= 0) | np.isin(concept, accepted)
    if kept.all():
        return proposed
    hybrid.keep(kept[drug] & kept[disease])
    return by_rules(reading.only(kept))


def voted_products(ruled: Decided, hybrid: Hybrid) -> pa.Table:
    """The `products` output, in which a product with a flagged pair is a suspect.

    A suspect of the rules stays one unless the vote cleared every pair that they flagged for it.
    A role that the input's columns give is kept.
    """
    reading = ruled.candidates.reading
    assert isinstance(reading, Widened)
    roster, known = reading.roles.roster, reading.roles.of_product
    product = roster.of(ruled.candidates.drug[ruled.rows])
    voted, flagged, score = (
        greatest(product, values, len(roster))
        for values in (hybrid.flagged, ruled.flagged, hybrid.model_score)
    )
    rule_role = _roles_by_rules(reading)
    was_suspect = rule_role == SUSPECT
    suspects = (voted > 0) | was_suspect & ~(flagged > 0)
    suspects &= ~(known["input_concomitant"] | known["input_past"])
    suspects |= known["input_suspect"]
    columns = {
        "rule_role": names([*PRODUCT_ROLES, ""], rule_role),
        "model_score": pa.array(score, mask=np.isinf(score)),
        "disagree": pa.array((suspects != was_suspect).astype(np.int8)),
        "model_version": pa.repeat(hybrid.model.version, len(roster)),
    }
    table = products_table(reading.voted(suspects))
    for name, column in columns.items():
        table = table.append_column(name, column)
    return table


def _roles_by_rules(reading: Widened) -> Index:
    """Each product's place in PRODUCT_ROLES by the rules alone; one past them if they lack it."""
    roster, plain = reading.roles.roster, reading.plain.exposures
    role = np.full(len(roster), len(PRODUCT_ROLES))
    mention = np.append(reading.origin, -1)[roster.mention]
    role[mention >= 0] = plain.role[plain.of(mention[mention >= 0])]
    role[roster.row >= 0] = plain.role[plain.row >= 0]
    return role
