"""Hashes that know a case or a report again: in a follow-up, a later download, or a spreadsheet."""

import os
from array import array

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from caselark.formats import Batch
from caselark.formats.tables.rows import fold, strings
from caselark.formats.tables.string_bytes import lengths

Keys = NDArray[np.uint64]

#: A report's hash is spelt in letters, since a spreadsheet would take 12e34 for a number.
HASH_PATTERN = "^[a-p]{16}$"


def hashes(texts: pa.StringArray) -> Keys:
    """XXH3 of each text, which is the same on every machine and in every release."""
    cells = texts.view(pa.binary()).to_numpy(zero_copy_only=False)
    return np.fromiter(map(xxh3_64_intdigest, cells), np.uint64, len(texts))


def plain_ids(ids: pa.StringArray) -> pa.StringArray:
    """Ids as they stay from one download to the next: VAERS releases differ in leading zeros.

    Review databases hold these, so the spelling may not change.
    """
    typed = pc.utf8_trim_whitespace(ids)
    short = pc.ascii_ltrim(typed, "0")
    return pc.if_else(pc.equal(short, ""), pc.utf8_slice_codeunits(typed, 0, 1), short)


def plain_id(typed: str) -> str:
    return str(plain_ids(strings([typed]))[0].as_py())


def has_vaers_ids(batch: Batch) -> bool:
    return fold(batch.roles["id"]) in ("vaers_id", "vaers_id_code")


def case_ids(ids: pa.StringArray, vaers: bool) -> pa.StringArray:
    """What the ids of a case's reports share. Only in VAERS is 1450706-2 a follow-up of -1."""
    plain = plain_ids(ids)
    if vaers and pc.any(pc.match_substring(plain, "-")).as_py():
        return pc.replace_substring_regex(plain, r"^(\d+)-\d+$", r"\1")
    return plain


def case_keys(ids: pa.StringArray, vaers: bool) -> Keys:
    """A number for each id's case. A report with a blank id is a case of its own."""
    names = case_ids(ids, vaers)
    keys = hashes(names)
    blank = np.flatnonzero(lengths(names) == 0)
    keys[blank] = np.frombuffer(os.urandom(8 * len(blank)), np.uint64)
    return keys


def cases_of(batch: Batch) -> Keys:
    return case_keys(batch.ids, has_vaers_ids(batch))


def report_hashes(batch: Batch) -> pa.StringArray:
    """The `report_hash` column: of id, follow-up number, seriousness, narrative and lab text.

    Earlier outputs hold these, so neither the recipe nor the spelling may change.
    """
    lab = batch.column("lab")
    parts = (
        pc.ascii_ltrim(pc.ascii_trim_whitespace(batch.ids), "0"),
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
