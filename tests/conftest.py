import os
from tempfile import TemporaryDirectory

import pytest

# Set before any rules load, and inherited by subprocesses, so that tests leave no cache behind.
_CACHE = TemporaryDirectory(prefix="caselark-")
os.environ["CASELARK_CACHE_DIR"] = _CACHE.name


def pytest_unconfigure():
    _CACHE.cleanup()


@pytest.fixture
def rule_folder(tmp_path):
    def write(files):
        for path, text in {"caselark.yaml": "format: 1\n", **files}.items():
            (tmp_path / "rules" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "rules" / path).write_text(text, encoding="utf-8")
        return tmp_path / "rules"

    return write
