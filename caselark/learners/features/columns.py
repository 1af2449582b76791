"""Features that are known by a hash, and which of them have a column."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from caselark.arrays import Index
from caselark.learners.examples import Matrix

Keys: TypeAlias = NDArray[Any]  # of 64 bits


@lru_cache(maxsize=1 << 17)
def key_of(name: str) -> int:
    digest = blake2b(name.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)


@dataclass(frozen=True)
class Columns:
    keys: Keys  # sorted

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: Keys) -> tuple[Index, Index]:
        """The places of the keys that have a column, and their columns."""
        slot = self._slots.take(keys >> 24 & len(self._slots) - 1)
        likely = np.flatnonzero(slot != 0)
        column, keys = slot[likely].astype(np.intp) - 1, keys[likely]
        shared = np.flatnonzero(column < 0)
        column[shared] = self.keys.searchsorted(keys[shared]).clip(max=len(self) - 1)
        found = np.flatnonzero(self.keys.take(column) == keys)
        return likely[found], column[found]

    def counts(self, size: int, rows: Index, keys: Keys) -> Matrix:
        """How often each of so many rows has each column's key."""
        found, columns = self.find(keys)
        return counted(rows[found], columns, (size, len(self)))

    @cached_property
    def _slots(self) -> NDArray[np.int32]:
        """By some bits of a key: 1 more than its column, 0 for none, or -1 for several."""
        slots = np.zeros(16 << len(self).bit_length(), np.int32)
        own = (self.keys >> 24 & len(slots) - 1).astype(np.intp)
        slots[own] = np.where(np.bincount(own)[own] > 1, -1, np.arange(1, len(self) + 1))
        return slots


def counted(rows: Index, columns: Index, shape: tuple[int, int]) -> Matrix:
    return csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape)


def together(parts: Iterable[tuple[Any, ...]]) -> tuple[Any, ...]:
    """Each of the parts' arrays, end to end."""
    return tuple(map(np.concatenate, zip(*parts, strict=True)))


def common(owners: Index, keys: Keys, fewest: int) -> tuple[Keys, Index]:
    """The sorted keys that at least so many different owners have, and how many have each."""
    coded = pa.array(keys).dictionary_encode()
    distinct, size = coded.dictionary.to_numpy(), owners.max(initial=0) + 1
    counts = counted(owners, coded.indices.to_numpy(), (size, len(distinct))).getnnz(axis=0)
    kept = np.flatnonzero(counts >= fewest)
    kept = kept[np.argsort(distinct[kept])]
    return distinct[kept], counts[kept]
