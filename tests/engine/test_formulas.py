"""The criteria language, through small definitions of a user's own."""

import pandas as pd
import pytest

import caselark
from caselark.grammar.formula import FormulaError, parse_formula, write


@pytest.fixture
def define(tmp_path):
    (tmp_path / "definitions").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 1\n")

    def write_definition(text):
        (tmp_path / "definitions" / "mine.yaml").write_text(text)
        return {"definition": "mine", "rules": tmp_path}

    return write_definition


@pytest.mark.parametrize(
    ("formula", "meets", "fails"),
    [
        ("cough or fever and rash", "cough", "fever"),
        ("(cough or fever) and rash", "fever, rash", "cough"),
        ("cough and not fever", "cough, no fever", "cough and fever"),
        ("at least 2 of (cough, fever, rash)", "cough, rash", "cough, cough"),
        ("rash[generalised]", "rash all over", "rash on the arm"),
        ("(rash or pain)[not injection_site]", "rash on the back", "pain at the injection site"),
        ("rash[historical]", "history of rash", "rash"),
        ("rash[present]", "rash", "possible rash"),
        ("fever[duration > 2 days]", "fever for 3 days", "fever for 3 hours"),
        ("fever[onset >= 1 week]", "fever 9 days after the shot", "fever 2 days after the shot"),
        ("temperature[value >= 40]", "temp 104.5", "temp 39.5"),
        ("cough and age < 18 months", "a 9 month old with a cough", "a cough"),
    ],
)
def test_a_new_definition_needs_no_python(define, formula, meets, fails):
    mine = define(f"flag:\n  it: {formula}\n")
    assert caselark.classify([meets, fails], **mine).flagged.tolist() == [1, 0]


def test_sex_and_age_come_from_columns(define):
    reports = pd.DataFrame({"text": "cough", "sex": ["M", "F", ""], "age": [0.5, 0.5, 0.5]})
    mine = define("flag:\n  it: cough and male and age < 1 year\n")
    assert caselark.classify(reports, **mine).flagged.tolist() == [1, 0, 0]


def test_silence_is_no_denial(define):
    mine = define("criteria:\n  either: cough or fever\n  hot: fever\nflag:\n  it: either or hot\n")

    def states(text):
        return [check.state for check in caselark.explain(text, **mine).criteria]

    assert states("sore arm") == ["not mentioned", "not mentioned"]
    assert states("no fever") == ["not met", "denied"]
    assert states("no fever or cough") == ["denied", "denied"]


def test_levels_have_names_and_say_what_is_missing(define):
    mine = define(
        "window: 3 to 42 days\n"
        "criteria:\n  hot: {when: fever, ask: a temperature}\n"
        "levels:\n  3A: cough\n  1: {name: definite, when: cough and hot}\n"
        "flag:\n  it: cough\n"
    )
    texts = ["cough 5 days later", "cough and fever a day later", "cough, no fever"]
    rows = caselark.classify(texts, **mine)
    assert rows.level.tolist() == [3, 1, 3]
    assert rows.level_name.tolist() == ["3A", "definite", "3A"]
    barred = "Nothing to ask: level definite needs “hot”, and the report says otherwise"
    assert rows.missing.tolist() == ["A temperature?", "", barred]
    assert rows.in_window.tolist() == [1, 0, pd.NA]


@pytest.mark.parametrize(
    "text",
    ["a or (b and not c)", "at least 2 of (a, b[x or y], c)", "age < 70 + (2 * age) years"],
)
def test_a_formula_is_written_back_as_it_reads(text):
    assert write(parse_formula(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a and", "ends too soon"),
        ("(a or b", "never closed"),
        ("lip swelling", "where `and` or `or` should be"),
        ("a & b", "cannot hold '&'"),
        ("at least 3 of (a, b)", "use a number from 1 to 2"),
        ("not " * 200 + "a", "nested over"),
    ],
)
def test_a_bad_formula_gets_plain_words(text, message):
    with pytest.raises(FormulaError, match=message):
        parse_formula(text)
