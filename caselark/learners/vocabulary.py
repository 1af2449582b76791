"""Which features have a column, and the matrix that reports give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask, firsts
from caselark.engine.judging.verdicts import Verdicts
from caselark.learners.features import FEATURE_SETS, WORDS, Block, Keys, key_of
from caselark.learners.matrices import Cells
from caselark.learners.recipes import known

#: A word or pair must occur in this many different cases, so that no model holds a rare one.
FEWEST_CASES = 10
# Each report's words are scaled to this length. A long report then does not outweigh a short one,
# and a typical word weighs about as much as a finding.
_WORDS_LENGTH = 8
_SIEVE = (1 << 22) - 1


@dataclass(frozen=True)
class Columns:
    """The columns of one feature set. Words are kept only as hashes, and have no `names`."""

    feature_set: str
    keys: Keys  # sorted
    names: Sequence[str]
    rarity: NDArray[np.float32]  # of each word: its inverse document frequency

    def cells(self, blocks: Iterable[Block], reports: int) -> Cells:
        found = [(block, *self.find(block.key)) for block in blocks]
        places = np.concatenate([b.report[at] * len(self.keys) + col for b, at, col in found])
        if self.feature_set == WORDS:
            places.sort()
            row, col = np.divmod(places[np.diff(places, prepend=-1) > 0], max(len(self.keys), 1))
            rarity = self.rarity[col]
            values = _WORDS_LENGTH * rarity / np.sqrt(np.bincount(row, rarity**2))[row]
        else:
            places, first = np.unique(places, return_index=True)
            row, col = np.divmod(places, max(len(self.keys), 1))
            values = np.concatenate([b.value[at] for b, at, _ in found], dtype=np.float64)[first]
        return Cells(row, col, values.astype(np.float32), (reports, len(self.keys)))

    def find(self, keys: Keys) -> tuple[Index, Index]:
        """The places of the keys that have a column, and their columns."""
        likely = np.flatnonzero(self._sieve[keys >> 40 & _SIEVE])
        column = np.searchsorted(self.keys, keys[likely]).clip(max=len(self.keys) - 1)
        found = self.keys[column] == keys[likely]
        return likely[found], column[found]

    @cached_property
    def _sieve(self) -> Mask:
        sieve = np.zeros(_SIEVE + 1, np.bool_)
        sieve[self.keys >> 40 & _SIEVE] = True
        return sieve

    def stored(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True)
class Vocabulary:
    """The feature sets of a model, side by side."""

    sets: tuple[Columns, ...]

    @classmethod
    def learn(
        cls, readings: Iterable[Verdicts], sets: Iterable[str], cases: Index
    ) -> tuple["Vocabulary", dict[str, Cells]]:
        """The features of some reports, and each set's matrix. `cases` numbers their cases."""
        chosen = {known(name, FEATURE_SETS, "feature set") for name in sets}
        blocks: dict[str, list[Block]] = {name: [] for name in FEATURE_SETS if name in chosen}
        names: dict[str, set[str]] = {name: set() for name in blocks}
        start = 0
        for verdicts in readings:
            for feature_set, gathered in blocks.items():
                for block in FEATURE_SETS[feature_set](verdicts):
                    if feature_set != WORDS:
                        names[feature_set] |= {*block.listed, *map(block.name, firsts(block.key))}
                    # Without its own `name`, a block no longer holds the batch's arrays.
                    gathered.append(block._replace(report=block.report + start, name=str))
            start += len(verdicts.flagged)
        columns = [
            _common_words(gathered, cases) if name == WORDS else _named(name, names[name])
            for name, gathered in blocks.items()
        ]
        matrices = {c.feature_set: c.cells(blocks.pop(c.feature_set), start) for c in columns}
        return cls(tuple(columns)), matrices

    def cells(self, verdicts: Verdicts) -> Cells:
        size = len(verdicts.flagged)
        parts = [part.cells(FEATURE_SETS[part.feature_set](verdicts), size) for part in self.sets]
        return Cells.side_by_side(parts)

    def names(self, verdicts: Verdicts | None = None) -> list[str | None]:
        """Each column's name. A word has one only if it occurs in `verdicts`, which spell it."""
        names: list[str | None] = []
        for part in self.sets:
            own = dict(enumerate(part.names))
            if verdicts and part.feature_set == WORDS:
                for block in FEATURE_SETS[WORDS](verdicts):
                    places, columns = part.find(block.key)
                    own |= {columns[at]: block.name(places[at]) for at in firsts(columns)}
            size = range(len(part.keys))
            names += (f"{part.feature_set}: {own[at]}" if at in own else None for at in size)
        return names


def _named(feature_set: str, names: set[str]) -> Columns:
    ordered = sorted(names, key=key_of)
    keys = np.array([key_of(name) for name in ordered], np.int64)
    return Columns(feature_set, keys, ordered, np.zeros(0, np.float32))


def _common_words(blocks: list[Block], cases: Index) -> Columns:
    keys, key = np.unique(np.concatenate([block.key for block in blocks]), return_inverse=True)
    case = cases[np.concatenate([block.report for block in blocks])]
    pairs = np.sort(case * len(keys) + key)
    distinct = pairs[np.diff(pairs, prepend=-1) > 0] % max(len(keys), 1)
    counts = np.bincount(distinct, minlength=len(keys))
    common = counts >= FEWEST_CASES
    rarity = np.log((len(cases) + 1) / counts[common]).astype(np.float32)
    return Columns(WORDS, keys[common], [], rarity)
