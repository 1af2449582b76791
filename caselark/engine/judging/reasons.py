"""Why a pair is not flagged, in words."""

import numpy as np
import pyarrow as pa

from caselark.arrays import Index, Mask
from caselark.engine.reading.findings import names
from caselark.engine.reading.links import DENIED, REACTION, TREATMENT
from caselark.engine.reading.report import Reading
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.policy import PRODUCT_ROLES

_BY_STATUS = {
    "negated": "the finding is denied",
    "historical": "the finding is history",
    "hypothetical": "the finding has not happened",
    "other_person": "the finding is another person's",
}
_BY_ROLE = {
    "concomitant": "the product is concomitant",
    "treatment": "the product treated the reaction",
    "past": "the product was taken in the past",
    "none": "the product was not taken",
}
_OF_FINDING = {
    "first_indication or first_given_for": "the finding is an indication",
    "history or first_history or underlying": "the finding is history",
    "relieved": "the finding only eased",
    "vague": "another finding says more",
}


def roles_of(reading: Reading, drug: Index) -> pa.Array:
    """The role of each of these mentions' products. It is empty where roles are not read."""
    if not reading.by_roles:
        return pa.repeat("", len(drug))
    return names(PRODUCT_ROLES, reading.exposures.role[reading.exposures.of(drug)])


def reasons(
    reading: Reading, drug: Index, disease: Index, relation: Index, flagged: Mask
) -> pa.Array:
    """The first reason that holds of each pair of mentions, or nothing if it is flagged."""
    status = reading.entities.status[disease]
    holding = [
        (flagged, ""),
        (relation == TREATMENT, "the product was given for it"),
        (relation == DENIED, "the link is denied"),
        *((status == STATUSES.index(name), words) for name, words in _BY_STATUS.items()),
    ]
    if reading.by_roles and not flagged.all():
        roles, role = reading.roles, reading.exposures.role[reading.exposures.of(drug)]
        other = ~roles.is_reaction[disease]
        holding += [
            *(
                (other & roles.of_mention.holds(f)[disease], words)
                for f, words in _OF_FINDING.items()
            ),
            (~roles.of_mention["any_suspect"][drug], "no product is suspect"),
            *((role == PRODUCT_ROLES.index(name), words) for name, words in _BY_ROLE.items()),
            (other, "the finding is not told of as a reaction"),
            (~other, "the reaction is paired with another mention"),
        ]
    holding += [
        (relation > REACTION, "the product was not taken"),
        (relation > 0, "the link is too weak"),
    ]
    masks, words = zip(*holding, strict=True)
    return names([*words, "nothing joins them"], np.select(masks, range(len(words)), len(words)))
