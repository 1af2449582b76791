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


@pytest.mark.parametrize(
    ("formula", "meets", "fails"),
    [
        ("crp[value >= 3 x upper_limit]", "CRP 15 (0-5)", "CRP 15"),
        ("crp[multiple >= 3]", "CRP 2.4 mg/dL", "CRP 2.3 mg/dL"),
        ("crp[multiple > 2]", "CRP >2 x ULN", "CRP 2 x ULN"),
        ("crp[value >= 1.5 * baseline]", "CRP 30 (baseline 20)", "CRP 20 (baseline 30)"),
        ("crp[value >= 1.5 * baseline]", "CRP 30, up from 20", "CRP 30"),
        ("crp[value >= 1.5 * baseline]", "CRP 30. Previous CRP 20.", "CRP 30. Then CRP 20."),
        ("crp[(value - baseline) >= 0.3]", "CRP rose from 0.9 to 1.2", "CRP 1.2, 0.9"),
        ("highest value of crp / lowest value of esr > 2", "CRP 5, 50. ESR 20", "CRP 50"),
        ("first value of crp > last value of crp", "CRP 50, then 5", "CRP 5, then 50"),
        (
            "first value of crp > last value of crp",
            "5 days after the shot CRP 5. 2 days after the shot CRP 50.",
            "2 days after the shot CRP 5. 5 days after the shot CRP 50.",
        ),
        ("(first value of crp otherwise first value of esr) > 9", "ESR 20", "CRP 5, ESR 20"),
        ("highest value of crp / lowest value of esr > 2", "CRP 5. ESR 1", "CRP 5. ESR 0"),
        (
            "(fever and rash) within 7 days",
            "Vaccinated 1/2/2021. Fever on 1/5/2021. Rash on 1/12/2021.",
            "Vaccinated 1/2/2021. Fever on 1/5/2021. Rash on 11/12/2021.",
        ),
        ("(fever and rash) within 7 days", "fever and rash", "fever"),
        (
            "(fever and rash) within 7 days",
            "Fever on Dec 28. Rash on Jan 3.",
            "Fever in January. Rash in November.",
        ),
        (
            "fever then rash",
            "Rash on 3/9/2021. Fever on 3/2/2021.",
            "Fever on 3/9/2021. Rash on 3/2/2021.",
        ),
        (
            "at least 2 of (fever, rash, cough) within 1 day",
            "Fever 1 day after the shot. Cough and rash 9 days after the shot.",
            "Fever 1 day after the shot. Cough 4 days after it. Rash 9 days after the shot.",
        ),
        ("fever then rash", "Fever, then a rash", "Rash, then a fever"),
        ("fever then rash then cough", "Fever, rash, cough", "Fever, cough, rash"),
        (
            "fever then rash within 3 days",
            "Rash 4 days after the shot. Fever 2 days after the shot.",
            "Fever 2 days after the shot. Rash 9 days after the shot.",
        ),
        ("rash and given amoxicillin", "Rash on Amoxil", "Rash. No amoxicillin."),
        ("rash and given ssri", "Rash on Zoloft", "Rash on aspirin"),
        ("given heparin[historical]", "History of heparin", "On heparin"),
        ("pain[left]", "left shoulder pain", "pain in the right arm, and a left earache"),
        (
            "pain[injected_side]",
            "The shot was given in the left arm. Now pain in the left shoulder.",
            "The shot was given in the left arm. Now pain in the right shoulder.",
        ),
        ("pain[injected_side]", "pain at the injection site", "After the shot, left arm pain"),
        ("pain[other_side]", "Right arm injection. Pain in left knee.", "Pain in left knee."),
    ],
)
def test_values_times_products_and_sides(define, formula, meets, fails):
    mine = define(f"flag:\n  it: {formula}\n")
    assert caselark.classify([meets, fails], **mine).flagged.tolist() == [1, 0]
    assert [one.flagged for one in caselark.explain([meets, fails], **mine)] == [True, False]


def test_the_inputs_rows_give_products_and_the_injected_side(define):
    reports = pd.DataFrame(
        {"text": "Pain in the left shoulder", "drug": ["Zoloft", "Zoloft", "aspirin"]}
    ).assign(injection_site=["LA", "right arm", "LA"])
    mine = define("flag:\n  it: pain[injected_side] and given antidepressant\n")
    assert caselark.classify(reports, **mine).flagged.tolist() == [1, 0, 0]


def test_a_formula_can_ask_of_a_column(define):
    mine = define('flag:\n  it: cough and column route is IM and column "Days in bed" >= 3\n')
    reports = pd.DataFrame(
        {"text": "cough", "ROUTE": ["im", "SC|IM", "SC", "IM"], "Days in bed": [3, 4, 9, None]}
    )
    rows = caselark.classify(reports, **mine)
    assert rows.flagged.tolist() == [1, 1, 0, 0]
    assert "ROUTE" not in rows
    assert not caselark.explain("cough", **mine).flagged
    with pytest.raises(caselark.CaselarkError, match="there is no column 'route'"):
        caselark.classify(reports.drop(columns="ROUTE"), **mine)


def test_the_outcome_is_known_by_its_role_and_never_required(define):
    mine = define("flag:\n  it: cough and column outcome is died\n")
    reports = pd.DataFrame({"text": "cough", "DIED": ["Y", ""]})
    assert caselark.classify(reports, **mine).flagged.tolist() == [1, 0]
    assert caselark.classify(reports[["text"]], **mine).flagged.tolist() == [0, 0]


SCORED = """
criteria:
  hot: {when: fever, ask: Was there a fever?}
  spots: {when: rash, ask: Was there a rash?}
quantities:
  rise: highest value of crp / first value of crp
  points: {label: Zorp score, sum: {not hot: -1, spots: 2, rise >= 2: 1, cough: 1}}
grades:
  course: {steep: rise >= 4, rising: rise >= 2}
levels: {1: points >= 3, 2: points >= 1}
flag: {it: points >= 1}
"""


def test_a_score_sums_points_into_levels_and_is_shown(define):
    mine = define(SCORED)
    texts = ["Fever, rash. CRP rose from 10 to 30", "Rash, no cough", "Cough", "Sore arm"]
    rows = caselark.classify(texts, **mine)
    assert rows.level.tolist() == [1, 2, pd.NA, pd.NA]
    assert rows.grades.tolist() == ["course: rising; Zorp score: 3", "Zorp score: 1", "", ""]
    assert "from 10 to 30" in rows.evidence[0]
    assert rows.missing[1] == "Was there a fever?; Rise >= 2?"
    assert caselark.explain(texts[1], **mine).grades[0].items == ("-1 not hot", "+2 spots")


def test_each_form_says_which_findings_it_rests_on(define):
    definition = caselark.load_rules(define(SCORED)["rules"]).definitions["mine"]
    needs = {
        "points >= 1": {"rash", "crp", "cough"},
        "points >= 0": None,
        "rise > 2": {"crp"},
        "(first value of crp otherwise 1) > 0": None,
        "fever then rash": {"fever", "rash"},
        "given ssri": None,
    }
    assert {text: definition.rests_on(parse_formula(text)) for text in needs} == needs


def test_findings_that_are_apart_in_time_are_asked_for_together(define):
    mine = define("levels: {1: (fever and rash) within 2 days}\nflag: {it: fever}\n")
    texts = ["Fever", "Fever 1 day after the shot. Rash 9 days after the shot."]
    assert caselark.classify(texts, **mine).missing.tolist() == [
        "(fever and rash) within 2 days?",
        "Nothing to ask: level 1 needs “(fever and rash) within 2 days”, and the report says"
        " otherwise",
    ]


def test_the_new_keywords_are_still_free_as_names(define):
    names = ["given", "column", "first", "then", "within", "highest", "x", "otherwise"]
    criteria = "".join(f"  {name}: cough\n" for name in names)
    mine = define(f"criteria:\n{criteria}flag:\n  it: {' and '.join(names)}\n")
    assert caselark.classify("cough", **mine).flagged.tolist() == [1]


@pytest.mark.parametrize(
    "text",
    [
        "(a and b) within 7 days",
        "a then (b or c) within 1 hour",
        "at least 2 of (a, b, c) within 2 weeks",
        'given a[historical] and column "b c" is "d e" and column f >= 2',
        "highest multiple of a[value > 1] / (first value of b otherwise 1) > 5",
    ],
)
def test_the_new_forms_are_written_back_as_they_read(text):
    assert write(parse_formula(text)) == text


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("flag: {a: crp >= 5}", r"write crp\[value > 5\], or `highest value of crp`"),
        ('flag: {a: "crp[value >= 5 x ULN]"}', "write `upper_limit`"),
        ("flag: {a: highest crp > 5}", "write `highest value of crp`"),
        ("flag: {a: amoxicillin}", "write `given amoxicillin`"),
        ("flag: {a: given amoxicilin}", "did you mean 'amoxicillin'"),
        ("flag: {a: fever and rash within 3 days}", r"as in \(a and b\) within 3 days"),
        ("flag: {a: given ssri then rash}", "names no finding with a time"),
        ("flag: {a: column ROUTE IM}", "write `column ROUTE is IM`"),
        ("quantities: {q: {sum: {fever: 1}}}\nflag: {a: q}", "compare it"),
        ("quantities: {q: {sum: {q > 1: 1}}}\nflag: {a: q > 1}", "depend on themselves"),
        ("quantities: {q: {sum: {fever: lots}}}\nflag: {a: q > 1}", "should be a number"),
        ("grades: {g: {mild: fevr}}\nflag: {a: fever}", "did you mean 'fever'"),
    ],
)
def test_a_slip_in_a_new_form_is_told_its_remedy(define, body, message):
    with pytest.raises(caselark.CaselarkError, match=message):
        caselark.load_rules(define(body)["rules"])


def test_a_group_chooses_one_definition_for_each_condition(rule_folder):
    chosen = caselark.classify("Hives", "vaccine").definition.tolist()
    assert [name for name in chosen if "anaphylaxis" in name] == ["anaphylaxis"]
    assert "seizure" in chosen
    rules = rule_folder({"definitions/drug.yaml": "flag: {it: rash}"})
    assert caselark.classify("Rash", "drug", rules=rules).definition.tolist() == ["drug"]
