"""Which reports need no further reading, by the definitions' own formulas."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.judging.coded import coded_as
from caselark.engine.reading.prospects import ANY_EXTENT, Prospects
from caselark.engine.rules.definition import PATIENT_WORDS, Definition
from caselark.engine.rules.lexicon import EXTENTS, Lexicon
from caselark.engine.rules.logic import Logic, at_least
from caselark.formats import Batch
from caselark.grammar.formula import AtLeast, Cell, Comparison, Formula, Given, Name, Not


class AtBest(Logic):
    """Where a formula could hold, if all went its way but for the findings that it needs."""

    def __init__(self, size: int, definition: Definition) -> None:
        super().__init__(size, {})
        self._definition, self.always = definition, np.ones(size, np.bool_)

    @abstractmethod
    def may_have(self, finding: Name) -> Mask: ...

    def holds(self, formula: Formula) -> Mask:
        if isinstance(formula, Comparison):
            return self.holds(self._definition.quantities.behind(formula))
        return self.always if isinstance(formula, Not | Given | Cell) else super().holds(formula)

    def named(self, name: Name) -> Mask:
        if name.name in self._definition.criteria:
            return self.holds(self._definition.criteria[name.name])
        return self.always if name.name in PATIENT_WORDS else self.may_have(name)

    def flagged(self) -> Mask:
        return at_least(1, [*map(self.holds, self._definition.patterns.values())], self.size)


class RulingOut:
    """Two bars for `find`. A coded report passes both."""

    def __init__(self, batch: Batch, lexicon: Lexicon, definitions: Sequence[Definition]) -> None:
        self._lexicon, self._definitions = lexicon, definitions
        self._coded = np.zeros(len(batch), np.bool_)
        self._coded[[*coded_as(batch, [t for d in definitions for t in d.file.coded_terms])]] = True

    def may_be_flagged(self, prospects: Prospects) -> Mask:
        """Of the others, only `flagged` and `assessable` will be right."""
        by_concept = np.argsort(prospects.concept.astype(np.uint16), kind="stable")
        ordered = Prospects(*(column[by_concept] for column in prospects))
        size, lexicon = len(self._coded), self._lexicon
        each = [_Prospective(size, one, ordered, lexicon).flagged() for one in self._definitions]
        return at_least(1, [self._coded, *each], size)

    def may_have_signs(self, prospects: Prospects) -> Mask:
        """The others have no evidence and no points, so their rows come out the same unread."""
        size = len(self._coded)
        each = [with_signs(size, one, prospects, self._lexicon) for one in self._definitions]
        return at_least(1, [self._coded, *each], size)


def with_signs(size: int, definition: Definition, prospects: Prospects, lexicon: Lexicon) -> Mask:
    """The reports with a mention that could speak for the definition."""
    if definition.signs is None:
        return np.ones(size, np.bool_)
    is_sign = _signs(definition, lexicon)[prospects.concept, prospects.extent]
    return np.bincount(prospects.report[is_sign], minlength=size) > 0


@lru_cache(maxsize=64)
def _signs(definition: Definition, lexicon: Lexicon) -> Mask:
    """By concept and extent."""
    table = np.zeros((len(lexicon.concepts), ANY_EXTENT + 1), np.bool_)
    for name in definition.signs or ():
        table[lexicon.concepts[name.name]] |= _extents(name.where)
    return table


class _Prospective(AtBest):
    def __init__(
        self, size: int, definition: Definition, by_concept: Prospects, lexicon: Lexicon
    ) -> None:
        super().__init__(size, definition)
        self._prospects, self._concepts = by_concept, lexicon.concepts
        self._starts: Index = by_concept.concept.searchsorted(np.arange(len(lexicon.concepts) + 1))

    def may_have(self, finding: Name) -> Mask:
        concept, (report, _, extent) = self._concepts[finding.name], self._prospects
        own, reports = slice(*self._starts[concept : concept + 2]), ~self.always
        reports[report[own][_extents(finding.where)[extent[own]]]] = True
        return reports


@lru_cache(maxsize=1024)
def _extents(where: Formula | None) -> Mask:
    """The extents with which a mention could meet these brackets."""
    extent = np.arange(ANY_EXTENT + 1)
    if isinstance(where, AtLeast):
        return at_least(where.count, [*map(_extents, where.parts)], len(extent))
    word = where.part if isinstance(where, Not) else where
    if not isinstance(word, Name) or word.name not in EXTENTS:
        return np.ones(len(extent), np.bool_)
    is_named = extent == EXTENTS.index(word.name)
    return np.asarray((is_named if word is where else ~is_named) | (extent == ANY_EXTENT))
