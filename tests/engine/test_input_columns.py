"""What the columns beside a narrative do: coded terms flag, and whatever clears a flag shows."""

import pandas as pd
import pytest

import caselark

HIVES = "Hives all over and wheezing"


def judged(text, definition="anaphylaxis", **cells):
    return caselark.classify(pd.DataFrame([{"text": text, **cells}]), definition).iloc[0]


@pytest.mark.parametrize(
    ("text", "cells", "cause"),
    [
        (HIVES, {"NUMDAYS": 9}, "days column is 9"),
        (HIVES, {"NUMDAYS": 9, "age": 30, "vax_date": "2021-03-01"}, "days column is 9"),
        ("Hives all over, BP 80/50", {"age": 0.5, "NUMDAYS": 0}, "age column is 0.5"),
        (
            "Hives all over, BP 80/50",
            {"age": 0.5, "NUMDAYS": 9},
            "days column is 9 and age column is 0.5",
        ),
        (f"On 3/9/2021: {HIVES}", {"vax_date": "2021-03-01"}, "vaccinated column is 2021-03-01"),
    ],
)
def test_a_column_that_clears_a_flag_is_named(text, cells, cause):
    patterns = judged(text).patterns.split("; ")
    row = judged(text, **cells)
    assert (row.flagged, row.held_back) == (0, "; ".join(f"{p} ({cause})" for p in patterns))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (HIVES, {"NUMDAYS": 0}),
        (f"{HIVES} 9 days after the shot", {"NUMDAYS": 9}),
        ("A 6 month old had hives all over, BP 80/50", {"age": 0.5}),
        ("Sore arm", {"NUMDAYS": 9, "age": 3, "sex": "F"}),
    ],
)
def test_a_column_that_changes_no_flag_is_not(text, cells):
    assert judged(text, **cells).held_back == ""


def test_a_sex_that_clears_a_flag_is_named(tmp_path):
    (tmp_path / "definitions").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 1")
    (tmp_path / "definitions/mine.yaml").write_text("flag: {it: cough and not male}")
    reports = pd.DataFrame({"text": "cough", "sex": ["F", "M", ""]})
    rows = caselark.classify(reports, "mine", rules=tmp_path)
    assert rows.held_back.tolist() == ["", "it (sex column is M)", ""]


def test_an_explanation_names_the_column():
    (why,) = caselark.explain(pd.DataFrame({"text": [HIVES], "NUMDAYS": [9]}))
    assert "Held back: brighton_signs (days column is 9)" in str(why)


@pytest.mark.parametrize(
    ("number", "definition"),
    [("10002198", "anaphylaxis"), ("10018767", "guillain-barre"), ("10034484", "pericarditis")],
)
def test_a_number_flags_as_its_name_does(number, definition):
    row = judged("", definition, meddra=f"10019211|{number}")
    assert (row.flagged, row.assessable, row.evidence) == (1, 1, f"coded: {number}")


@pytest.mark.parametrize(
    ("text", "terms", "unread"),
    [
        ("", "Headache", "no narrative"),
        ("", "10019211", "no narrative; coded term 10019211 cannot be read"),
        ("A doctor told us.", "10019211|10046735", "coded terms 10019211, 10046735 cannot be read"),
        ("Headache for a day.", "10019211", ""),
    ],
)
def test_terms_that_flag_nothing_make_no_negative(text, terms, unread):
    row = judged(text, meddra=terms)
    assert (row.flagged, row.assessable, row.unread) == (0, int(not unread), unread)
