import csv
import io
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

from caselark.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def safety():
    """The invented reports of examples/safety.csv, to change at will."""
    return pd.read_csv(EXAMPLES / "safety.csv", dtype=str, keep_default_na=False)


@pytest.fixture(scope="session")
def run():
    """Run a command on a DataFrame, saved as a file. The result has its `rows`."""

    def run(command, reports, *words, status=0):
        reports.to_csv("reports.csv", index=False)
        result = CliRunner().invoke(main, [command, "reports.csv", *words], catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        result.rows = list(csv.DictReader(io.StringIO(result.stdout)))
        return result

    return run
