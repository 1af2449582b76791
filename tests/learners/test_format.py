"""Models of format 1. Every release must open them and score alike, so never replace the files."""

from pathlib import Path

import pytest

import caselark

FROZEN = Path(__file__).parent / "format-1"


def test_a_report_model_of_format_1_scores_as_it_did():
    texts = [
        "Within 10 minutes: hives all over, wheezing and a swollen tongue.",
        "Sore arm for two days.",
    ]
    rows = caselark.classify(texts, model=FROZEN / "reports.model")
    assert rows.flagged.tolist() == [1, 0]
    assert rows.model_score.tolist() == pytest.approx([0.8155, 0.0229], abs=1e-3)


def test_a_pair_model_of_format_1_scores_as_it_did():
    note = "Hepatitis induced by isoniazid. Insulin for diabetes."
    rows = caselark.pairs([note], model=FROZEN / "pairs.model")
    assert rows.flagged.tolist() == [1, 0, 0, 0]
    assert rows.score.tolist() == pytest.approx([0.9676, 0.0188, 0.1423, 0.0163], abs=1e-3)


def test_a_pair_model_of_format_1_carries_no_rules_and_reads_by_those_in_force(tmp_path):
    (tmp_path / "en/pairs").mkdir(parents=True)
    (tmp_path / "caselark.yaml").write_text("format: 1\n")
    (tmp_path / "en/pairs/triggers.yaml").write_text("caused_by:\n  phrases: [thanks to]\n")
    before, after = (
        caselark.pairs("Hepatitis thanks to isoniazid.", model=FROZEN / "pairs.model", rules=rules)
        for rules in (None, tmp_path)
    )
    assert (before.score[0], after.score[0]) == pytest.approx((0.7307, 0.9619), abs=1e-3)
