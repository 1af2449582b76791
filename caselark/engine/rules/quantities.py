"""What a comparison in a definition rests on: findings that are measured, or a score's items."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from caselark.grammar.formula import (
    OTHERWISE,
    Arithmetic,
    AtLeast,
    Comparison,
    Formula,
    Not,
    Picked,
    Sum,
    operands,
)

ALWAYS = AtLeast(0, ())
Score = list[tuple[Formula, float]]  # each item, and its points


class Quantities:
    """A definition's own: `sums` are calculated, and `scores` add up the points of what holds."""

    def __init__(self, sums: Mapping[str, Sum], scores: Mapping[str, Score]) -> None:
        self.sums, self.scores = sums, scores
        self._behind: dict[Comparison, Formula] = {}

    def behind(self, comparison: Comparison) -> Formula:
        """A plain formula that holds wherever the comparison does.

        For `highest value of a / first value of b > 2` it is `a and b`. For `score >= 3` it is at
        least as many of the items that give points as could make 3.
        """
        if comparison not in self._behind:
            sides = self._known(comparison.amount), self._known(comparison.limit)
            self._behind[comparison] = self._reaching(comparison) or AtLeast(2, sides)
        return self._behind[comparison]

    def items(self, formula: Formula) -> list[Formula]:
        """If it asks that a score be high, what would raise that score."""
        if not isinstance(formula, Comparison) or not (score := self._score(formula)):
            return []
        wanted = (item if points > 0 else _opposite(item) for item, points in score if points)
        return [item for item in wanted if not isinstance(item, Not)]

    def picks(self, node: Sum | Comparison) -> Iterator[Picked]:
        for operand in operands(node):
            if isinstance(operand, Picked):
                yield operand
            elif isinstance(operand, str) and operand in self.sums:
                yield from self.picks(self.sums[operand])

    def _score(self, comparison: Comparison) -> Score | None:
        amount, asks_high = comparison.amount, comparison.operator in (">", ">=", "=")
        return self.scores.get(amount) if isinstance(amount, str) and asks_high else None

    def _reaching(self, comparison: Comparison) -> Formula | None:
        score, limit = self._score(comparison), comparison.limit
        if not score or not isinstance(limit, float):
            return None
        best = accumulate(sorted((p for _, p in score if p > 0), reverse=True), initial=0.0)
        short = sum(
            total < limit or (total == limit and comparison.operator == ">") for total in best
        )
        return AtLeast(short, tuple(item for item, points in score if points > 0))

    def _known(self, total: Sum) -> Formula:
        if isinstance(total, Arithmetic):
            sides = self._known(total.left), self._known(total.right)
            return AtLeast(1 if total.operator == OTHERWISE else 2, sides)
        if isinstance(total, str) and total in self.sums:
            return self._known(self.sums[total])
        if isinstance(total, str) and total in self.scores:
            return AtLeast(0, tuple(item for item, points in self.scores[total] if points > 0))
        return total.of if isinstance(total, Picked) else ALWAYS


def _opposite(formula: Formula) -> Formula:
    return formula.part if isinstance(formula, Not) else Not(formula)
