"""What a row says besides its flag: the level, the evidence and the questions."""

from pathlib import Path

import pytest

import caselark

EXAMPLES = Path(__file__).parents[2] / "examples" / "reports.csv"
ASKING = """
criteria:
  tissue: {when: myocarditis_in_tissue, ask: "Was there a biopsy?", last_resort: yes}
  hot: {when: fever, ask: "What was the temperature?"}
  traced: {when: arrhythmia, ask: "What did the ECG show?", answered: "ecg_abnormal[negated]"}
  itchy: {when: pruritus, ask: whether it itched; or burned}
  no_other_cause: {assumed: yes, unless: sepsis}
levels:
  1: no_other_cause and (tissue or hot and traced and itchy)
  2: no_other_cause and (traced or hot)
flag:
  coughing: {when: cough, unless: sneezing}
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "definitions").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 2\n")
    (tmp_path / "definitions" / "mine.yaml").write_text(ASKING)
    return {"definition": "mine", "rules": tmp_path}


def test_only_a_flagged_report_has_a_level(mine):
    texts = ["Cough and fever.", "Fever.", "Cough, sneezing and fever."]
    rows = caselark.classify(texts, **mine)
    assert rows.level_name.tolist() == ["2", "", ""]
    assert rows.level.isna().tolist() == [False, True, True]
    assert rows.held_back.tolist() == ["", "level 2, but no pattern flags it", "coughing"]
    shown = caselark.explain("Fever.", **mine)
    assert (shown.verdict, shown.check("2").state) == ("Not flagged", "met")
    assert "Held back: level 2" in str(shown)


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (
            "Cough.",
            (
                "What was the temperature?",
                "What did the ECG show?",
                "Whether it itched, or burned?",
            ),
        ),
        ("Cough, fever and itching.", ("What did the ECG show?",)),
        ("Cough, no fever.", ("What did the ECG show?",)),
        ("Cough and fever. ECG normal.", ("Was there a biopsy?",)),
        ("Cough, fever, itching and an arrhythmia.", ()),
    ],
)
def test_missing_asks_what_is_open_and_useful(mine, text, questions):
    assert caselark.explain(text, **mine).questions == questions
    assert caselark.classify(text, **mine).missing[0] == "; ".join(questions)


def test_missing_says_why_it_has_no_question(mine):
    shown = caselark.explain("Cough and sepsis.", **mine)
    assert shown.questions == ()
    assert shown.missing.startswith("Nothing to ask: level 2 needs “no other cause”")


def test_every_flagged_report_below_level_1_has_a_few_questions_or_a_reason():
    rows = caselark.classify(EXAMPLES, "all").query("flagged == 1")
    for row in rows[rows.level.fillna(5) > 1].itertuples():
        parts = row.missing.split("; ")
        assert len(parts) <= 4
        assert all(part.endswith("?") for part in parts) or row.missing.startswith("Nothing to ask")


def test_evidence_is_what_the_level_rests_on_and_then_what_flags(mine):
    rows = caselark.classify(["Cough, itching and fever.", "Itching."], **mine)
    assert rows.evidence.tolist() == ["hot: fever; coughing: Cough", "itchy: Itching"]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("She had a severe barking cough at night, and slept.", "a severe barking cough at night"),
        ("Possible cough.", "Possible cough"),
        ("Cough 10 minutes after the shot.", "Cough"),
        ("Fatigue cough chills", "cough"),
        ("Sore arm; wet\tcough; tired.", "wet cough"),
    ],
)
def test_evidence_is_quoted_in_whole_phrases(mine, text, phrase):
    assert caselark.classify(["No rash.", text], **mine).evidence[1] == f"coughing: {phrase}"
    assert caselark.classify(text, **mine).evidence[0] == f"coughing: {phrase}"


def test_a_long_quotation_keeps_its_ends_in_whole_words():
    sites = "chest, back, neck, arms, legs, hands, feet, face, ears, scalp, abdomen, trunk, groin"
    (quote,) = caselark.classify(f"Swelling of the {sites}, thighs and lips.").evidence
    assert "Swelling of the chest, back, neck, arms, legs, … " in quote
    assert quote.split("; ")[0].endswith("thighs and lips")


def test_a_criterion_is_found_by_its_label_too():
    shown = caselark.explain("Hives.")
    assert shown.check("Major skin") is shown.check("major_skin")
