"""Which features of reports have a column, and the matrix that reports give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from caselark.arrays import Index, firsts
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.findings import find
from caselark.engine.rules import Rules
from caselark.formats import Batch, as_batches
from caselark.learners.examples import Matrix
from caselark.learners.features import Seen
from caselark.learners.features.columns import Columns, common, key_of, together
from caselark.learners.features.reports.sets import FEATURE_SETS, WORDS, Block
from caselark.learners.recipes import known

#: A word or pair must occur in this many different cases, so that no model holds a rare one.
FEWEST_CASES = 10
# Each report's words are scaled to this length. A long report then does not outweigh a short one,
# and a typical word weighs about as much as a finding.
_WORDS_LENGTH = 8


def judge(batch: Batch, rules: Rules, definition: str) -> Verdicts:
    """One definition's verdicts, with every finding, as the features need them."""
    return Verdicts(find(batch, rules.lexicon), rules.definitions[definition])


@dataclass(frozen=True)
class FeatureSet(Columns):
    """Words are kept only as hashes, and have no `names`."""

    feature_set: str
    names: Sequence[str]
    rarity: NDArray[np.float32]  # of each word: its inverse document frequency

    def cells(self, blocks: Iterable[Block]) -> tuple[Index, Index, NDArray[np.float32]]:
        """Rows, columns and values. A feature counts once, however often a report has it."""
        found = ((block, *self.find(block.key)) for block in blocks)
        places, values = together(
            (block.report[at] * len(self) + column, block.value[at]) for block, at, column in found
        )
        if self.feature_set != WORDS:
            places, first = np.unique(places, return_index=True)
            return *np.divmod(places, max(len(self), 1)), values[first]
        places.sort()
        row, column = np.divmod(places[np.diff(places, prepend=-1) > 0], max(len(self), 1))
        rarity = self.rarity[column]
        values = _WORDS_LENGTH * rarity / np.sqrt(np.bincount(row, rarity**2))[row]
        return row, column, values.astype(np.float32)


@dataclass(frozen=True)
class Vocabulary:
    """The feature sets of a model of reports, side by side."""

    definition: str
    sets: tuple[FeatureSet, ...]

    @classmethod
    def learn(
        cls, judged: Iterable[Verdicts], sets: Iterable[str], cases: Index
    ) -> tuple["Vocabulary", Matrix]:
        """The features of some reports, and their matrix. `cases` numbers their cases."""
        chosen = {known(name, FEATURE_SETS, "feature set") for name in sets}
        blocks: dict[str, list[Block]] = {name: [] for name in FEATURE_SETS if name in chosen}
        names: dict[str, set[str]] = {name: set() for name in blocks}
        start = 0
        for verdicts in judged:
            for feature_set, gathered in blocks.items():
                for block in FEATURE_SETS[feature_set](verdicts):
                    if feature_set != WORDS:
                        names[feature_set] |= {*block.listed, *map(block.name, firsts(block.key))}
                    # Without its own `name`, a block no longer holds the batch's arrays.
                    gathered.append(block._replace(report=block.report + start, name=str))
            start += len(verdicts.flagged)
        learned = (
            _common_words(gathered, cases) if name == WORDS else _named(name, names[name])
            for name, gathered in blocks.items()
        )
        vocabulary = cls(str(verdicts.definition.name), tuple(learned))
        return vocabulary, vocabulary._matrix(start, blocks)

    @property
    def widths(self) -> dict[str, int]:
        return {part.feature_set: len(part) for part in self.sets}

    def see(self, judged: Verdicts, rules: Rules | None = None) -> Seen:
        own = judge(judged.findings.batch, rules, self.definition) if rules else judged
        X = self._matrix(len(own.flagged), {name: FEATURE_SETS[name](own) for name in self.widths})
        return Seen(X, judged.flagged, names=partial(self.names, own))

    def sample(self, rules: Rules) -> Verdicts:
        return judge(next(as_batches("")), rules, self.definition)

    def _matrix(self, size: int, blocks: Mapping[str, Iterable[Block]]) -> Matrix:
        parts, width = [], 0
        for part in self.sets:
            row, column, values = part.cells(blocks[part.feature_set])
            parts.append((row.astype(np.int32), (column + width).astype(np.int32), values))
            width += len(part)
        row, column, values = together(parts)
        return csr_matrix((values, (row, column)), (size, width))

    def names(self, verdicts: Verdicts | None = None) -> list[str | None]:
        """Each column's name. A word has one only if it occurs in `verdicts`, which spell it."""
        names: list[str | None] = []
        for part in self.sets:
            own = dict(enumerate(part.names))
            if verdicts and part.feature_set == WORDS:
                for block in FEATURE_SETS[WORDS](verdicts):
                    places, columns = part.find(block.key)
                    own |= {columns[at]: block.name(places[at]) for at in firsts(columns)}
            size = range(len(part))
            names += (f"{part.feature_set}: {own[at]}" if at in own else None for at in size)
        return names

    def stored(self) -> dict[str, Any]:
        keys = [field.name for field in fields(FeatureSet)]
        return {"vocabulary": [{key: getattr(part, key) for key in keys} for part in self.sets]}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Vocabulary":
        return cls(content["definition"], tuple(FeatureSet(**s) for s in content["vocabulary"]))


def _named(feature_set: str, names: set[str]) -> FeatureSet:
    ordered = sorted(names, key=key_of)
    keys = np.array([key_of(name) for name in ordered], np.int64)
    return FeatureSet(keys, feature_set, ordered, np.zeros(0, np.float32))


def _common_words(blocks: list[Block], cases: Index) -> FeatureSet:
    owners, keys = together((cases[block.report], block.key) for block in blocks)
    keys, counts = common(owners, keys, FEWEST_CASES)
    return FeatureSet(keys, WORDS, [], np.log((len(cases) + 1) / counts).astype(np.float32))
