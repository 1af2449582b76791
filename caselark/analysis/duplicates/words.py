"""How alike two narratives are, by the rare words that they share. No text is kept."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from caselark.analysis.values import Codes
from caselark.arrays import Floats, Index
from caselark.formats.tables.string_bytes import content, offsets
from caselark.runs.identity import hashes

_LETTERS = 5  # of a word that count, so that endings and most abbreviations do not
_MOST_WORDS = 200  # distinct ones of a report, from its start
_BITS = 24  # of a word's hash
_DAMPING = 0.3  # words come in phrases, so each says less than it would alone
_FOLDED = bytes(
    byte if byte > 127 else ord(chr(byte).lower()) if chr(byte).isalnum() else 32
    for byte in range(256)
)


def folded(texts: pa.StringArray) -> pa.StringArray:
    """In lower case, with a space for each mark."""
    edges = offsets(texts) - offsets(texts)[0]
    letters = content(texts).to_pybytes().translate(_FOLDED)
    return pa.StringArray.from_buffers(len(texts), pa.py_buffer(edges), pa.py_buffer(letters))


def read_words(texts: pa.StringArray) -> tuple[Index, Codes]:
    """How many distinct words each folded text has, and their numbers, end to end."""
    lists = pc.ascii_split_whitespace(texts)
    coded = lists.flatten().dictionary_encode()
    stems = pc.utf8_slice_codeunits(coded.dictionary, 0, _LETTERS)
    number = (hashes(stems) >> np.uint64(64 - _BITS)).astype(np.int64)
    is_word = np.asarray(pc.not_equal(stems, ""))[coded.indices]
    pairs = (np.asarray(pc.list_parent_indices(lists)) << _BITS | number[coded.indices])[is_word]
    pairs = pairs[np.sort(np.unique(pairs, return_index=True)[1])]
    report = pairs >> _BITS
    pairs = np.sort(pairs[np.arange(len(pairs)) - report.searchsorted(report) < _MOST_WORDS])
    sizes = np.bincount(pairs >> _BITS, minlength=len(texts))
    return sizes, (pairs & (1 << _BITS) - 1).astype(np.int32)


class Words:
    """The words of every report: what `read_words` gave, with the numbers of all batches as one."""

    def __init__(self, sizes: list[Index], joined: bytearray) -> None:
        numbers = np.frombuffer(joined, np.int32)
        edges = np.cumsum(np.concatenate([[0], *sizes]))
        self.size = len(edges) - 1
        parts = np.split(numbers, np.cumsum([each.sum() for each in sizes[:-1]], dtype=np.intp))
        self._counts = np.zeros(1 << _BITS, np.int32)
        for part in parts:
            np.add.at(self._counts, part, np.int32(1))
        totals, rarest = zip(*map(self._weighed, sizes, parts), strict=True)
        self._totals = np.concatenate(totals)
        #: Each report's two rarest words that another report has too, or -1.
        self.rarest: Codes = np.concatenate(rarest, axis=1)
        self._matrix = sparse.csr_matrix(
            (np.ones(len(numbers), np.bool_), numbers, edges), (self.size, 1 << _BITS)
        )

    def _rarity(self, numbers: Codes) -> Floats:
        return np.log1p((self.size + 20) / (self._counts[numbers] + 1))

    def _weighed(self, sizes: Index, numbers: Codes) -> tuple[Floats, Codes]:
        report = np.repeat(np.arange(len(sizes)), sizes)
        totals = np.bincount(report, self._rarity(numbers) ** 2, len(sizes)).astype(np.float64)
        counts = self._counts[numbers].astype(np.int64)
        rank = np.where(counts > 1, counts << _BITS | numbers, last := np.iinfo(np.int64).max)
        rarest = np.full((2, len(sizes)), last)
        for row in rarest:
            np.minimum.at(row, report, rank)
            rank[rank == row[report]] = last
        return totals, np.where(rarest == last, -1, rarest & (1 << _BITS) - 1).astype(np.int32)

    def compare(self, first: Index, second: Index) -> tuple[Floats, Floats]:
        """Likeness from 0 to 1, or NaN with no words; and the chance of sharing as much.

        Stock text is as common as its rarest word, however long it is.
        """
        shared = self._matrix[first].multiply(self._matrix[second])
        pair = np.repeat(np.arange(len(first)), np.diff(shared.indptr))
        rarity = self._rarity(shared.indices)
        fewest = np.full(len(first), self.size + 2, np.int32)
        np.minimum.at(fewest, pair, self._counts[shared.indices])
        # A maker's copy wraps the reporter's words in its own, so the shorter text counts for more.
        shorter, longer = np.sort([self._totals[first], self._totals[second]], axis=0)
        with np.errstate(invalid="ignore"):
            alike = np.bincount(pair, rarity**2, len(first)) / (shorter**0.75 * longer**0.25)
        one_by_one = np.exp(-_DAMPING * np.bincount(pair, rarity, len(first)))
        return alike, (fewest - 2) / self.size + one_by_one
