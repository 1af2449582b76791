"""The cache of compiled rules only ever saves time."""

import sys
from itertools import count

import pytest

from caselark.cache import MOST_KEPT, cached


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CASELARK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_value_is_built_once_for_each_input(folder):
    build = count().__next__
    assert [cached(key, build) for key in "abab"] == [0, 1, 0, 1]


def test_a_damaged_file_is_built_again(folder):
    cached("a", lambda: 1)
    next(folder.iterdir()).write_bytes(b"\x80")
    assert cached("a", lambda: 2) == 2


def test_damage_that_would_still_unpickle_is_noticed_and_mended(folder):
    value = b"\1" * 20_000
    cached("a", lambda: value)
    (file,) = folder.iterdir()
    stored = file.read_bytes()
    file.write_bytes(stored[:8192] + bytes(4096) + stored[12_288:])
    assert cached("a", lambda: value) == value
    assert file.read_bytes() == stored


def test_the_folder_does_not_grow_without_end(folder):
    for key in range(MOST_KEPT + 5):
        cached(key, list)
    assert len(list(folder.iterdir())) == MOST_KEPT


@pytest.mark.skipif(sys.platform == "win32", reason="no POSIX permissions")
def test_a_folder_that_others_can_write_to_is_not_used(folder):
    cached("a", lambda: 1)
    folder.chmod(0o777)
    assert cached("a", lambda: 2) == 2


def test_no_folder_is_no_obstacle(folder):
    folder.write_text("a file is in the way")
    assert cached("a", lambda: 1) == 1
