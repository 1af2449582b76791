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

from caselark.arrays import Index, Mask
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
        likely = np.flatnonzero(self._sieve[keys >> 24 & len(self._sieve) - 1])
        column = np.searchsorted(self.keys, keys[likely]).clip(max=len(self) - 1)
        found = self.keys[column] == keys[likely]
        return likely[found], column[found]

    def counts(self, size: int, rows: Index, keys: Keys) -> Matrix:
        """How often each of so many rows has each column's key."""
        found, columns = self.find(keys)
        return counted(rows[found], columns, (size, len(self)))

    @cached_property
    def _sieve(self) -> Mask:
        """Rules out most keys at one look, which is far quicker than a search."""
        sieve = np.zeros(32 << len(self).bit_length(), np.bool_)
        sieve[self.keys >> 24 & len(sieve) - 1] = True
        return sieve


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
