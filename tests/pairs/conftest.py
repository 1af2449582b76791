from pathlib import Path

import pytest
from click.testing import CliRunner

from caselark.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def run():
    """Run `caselark pairs`, and require this exit status."""

    def invoke(*arguments, status=0):
        result = CliRunner().invoke(main, ["pairs", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture
def brat(tmp_path):
    """Write a note and its annotations into one brat folder."""

    def write(text, annotations, name="note"):
        folder = tmp_path / "brat"
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.txt").write_bytes(text.encode())
        (folder / f"{name}.ann").write_bytes(annotations.encode())
        return folder

    return write
