"""`rules test`, `diff`, `coverage` and `suggest`, on roles and pairs."""

import io

import pandas as pd
import pytest
from click.testing import CliRunner

from caselark.cli import main

NOTES = [
    "Rash after Keflex. She shelved it, and the rash faded.",
    "Started Zorvex 10 mg and developed hives. She also takes senna.",
    "Takes metformin.",
]
SHELVED = "stopped:\n  phrases: [shelved]\n"


@pytest.fixture
def notes(tmp_path):
    pd.DataFrame({"id": ["a", "b", "c"], "text": NOTES}).to_csv(tmp_path / "notes.csv", index=False)
    return tmp_path / "notes.csv"


def rules(*arguments):
    return CliRunner().invoke(main, ["rules", *map(str, arguments)], catch_exceptions=False)


def rows(result):
    return pd.read_csv(io.StringIO(result.stdout), keep_default_na=False)


def test_diff_gives_each_change_to_its_edit(notes, rule_folder):
    policy = "suspicion:\n  unlisted: -30\n"
    folder = rule_folder({"en/signposts.yaml": SHELVED, "policy.yaml": policy})
    found = rows(rules("diff", notes, "--rules", folder, "--products"))
    assert found[["id", "edit", "what", "before", "after"]].values.tolist() == [
        ["a", "added 'shelved' to stopped", "Keflex", "suspect", "suspect, dechallenge positive"],
        ["b", "changed `suspicion` of policy", "Zorvex", "suspect", "concomitant"],
        ["b", "changed `suspicion` of policy", "Zorvex → hives", "flagged", ""],
    ]
    assert "--products shows" in rules("diff", notes, "--rules", folder).stderr


def test_coverage_counts_signposts_formulas_and_roles(notes):
    found = rows(rules("coverage", notes, "--products"))
    count = found.set_index(["kind", "name", "phrase"]).reports.to_dict()
    assert count["phrase", "signposts/also_taken", "also takes"] == 1
    assert count["suspicion", "unlisted", ""] == 1
    assert count["role", "suspect", ""] == count["flag", "flagged pair", ""] == 2


def test_suggest_lists_a_product_that_only_its_place_showed(notes):
    shown = rules("suggest", notes, "--kind", "unlisted").stdout
    assert "en/products/" in shown
    assert "zorvex  # 1. in the place of a product in 1 report" in shown


def test_a_signposts_example_says_what_was_read_instead(rule_folder):
    example = "  examples:\n    Takes senna.: senna suspect\n    Takes iron.: iron odd\n"
    result = rules(
        "test", rule_folder({"en/signposts.yaml": SHELVED + example}), "--only", "stopped"
    )
    shown = " ".join(result.stdout.split())
    assert result.exit_code == 1
    assert "senna was concomitant" in shown
    assert "cannot understand 'iron odd'" in shown
