"""What a report tells of its products, by the rules or as a reviewer has corrected it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from caselark.engine.judging.explanation import Explanation

ROLES = {
    "suspect": "Suspect",
    "concomitant": "Concomitant",
    "treatment": "Treatment",
    "past": "Past",
    "none": "Not taken",
}


class Told(NamedTuple):
    name: str  # what its synonyms share
    role: str
    dose: str
    dechallenge: str
    rechallenge: str


class Story(NamedTuple):
    products: Sequence[Told]
    reactions: Collection[str]  # as they are written
    indications: Collection[str]
    is_corrected: bool = False

    @classmethod
    def of(cls, shown: Explanation) -> "Story":
        return cls(
            [Told(p.product, p.role, p.dose, p.dechallenge, p.rechallenge) for p in shown.products],
            {pair.disease for pair in shown.pairs if pair.flagged},
            {product.indication for product in shown.products if product.role != "treatment"},
        )

    def named(self, role: str) -> list[str]:
        return list(dict.fromkeys(told.name for told in self.products if told.role == role))
