"""Hashes that know a case or a report again: in a follow-up, a later download, or a spreadsheet."""

from array import array

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from caselark.formats import Batch

Keys = NDArray[np.uint64]

#: A report's hash is spelt in letters, since a spreadsheet would take 12e34 for a number.
HASH_PATTERN = "^[a-p]{16}$"


def hashes(texts: pa.StringArray) -> Keys:
    """XXH3 of each text, which is the same on every machine and in every release."""
    cells = texts.view(pa.binary()).to_numpy(zero_copy_only=False)
    return np.fromiter(map(xxh3_64_intdigest, cells), np.uint64, len(texts))


def case_keys(ids: pa.StringArray) -> Keys:
    """A number for each id. VAERS releases differ in leading zeros, so those do not count."""
    return hashes(_plain(ids))


def _plain(ids: pa.StringArray) -> pa.StringArray:
    return pc.ascii_ltrim(pc.ascii_trim_whitespace(ids), "0")


def report_hashes(batch: Batch) -> pa.StringArray:
    """The `report_hash` column: of id, follow-up number, seriousness, narrative and lab text.

    Earlier outputs hold these, so neither the recipe nor the spelling may change.
    """
    lab = batch.column("lab")
    parts = (
        _plain(batch.ids),
        batch.whole_numbers("order").fill_null(1).cast(pa.string()),
        batch.whole_numbers("serious").fill_null(0).cast(pa.string()),
        batch.texts,
        "" if lab is None else lab,
    )
    octets = hashes(pc.binary_join_element_wise(*parts, "\0")).astype(">u8").view(np.uint8)
    letters = np.stack([octets >> 4, octets & 15], axis=1) + ord("a")
    edges = np.arange(len(batch) + 1, dtype=np.int32) * 16
    return pa.StringArray.from_buffers(len(batch), pa.py_buffer(edges), pa.py_buffer(letters))


class KeySet:
    """Keys at 8 bytes each, a tenth of what a set takes. Its length counts repeats."""

    def __init__(self) -> None:
        self._keys = array("Q")
        self._sorted = True

    def __len__(self) -> int:
        return len(self._keys)

    def add(self, keys: Keys) -> None:
        self._keys.frombytes(keys.tobytes())
        self._sorted = False

    def holds(self, keys: Keys) -> NDArray[np.bool_]:
        known = self._in_order()
        return known.searchsorted(keys, "left") < known.searchsorted(keys, "right")

    def count_distinct(self) -> int:
        known = self._in_order()
        return len(known) - int(np.count_nonzero(known[1:] == known[:-1]))

    def _in_order(self) -> Keys:
        known = np.frombuffer(self._keys, np.uint64)
        if not self._sorted:
            known.sort()
            self._sorted = True
        return known
