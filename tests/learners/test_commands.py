import io
import re
from pathlib import Path

import pandas as pd
import pytest

import caselark
from caselark.learners.recipes import CLASSIFIERS, recipe_for


def test_train_then_classify_and_explain(run, model):
    summary = run("train labelled.csv --label-column label --weight-column weight -o new").stdout
    assert "156 reports, of which 36 are cases" in summary
    assert re.search(r"0\.95 \(chosen\)", summary)
    assert Path("new").read_bytes() == model.packed
    rows = pd.read_csv(io.StringIO(run("classify labelled.csv --model new --vote weighted").stdout))
    assert (rows.flagged.sum(), rows.rule_flagged.sum(), rows.disagree.sum()) == (36, 24, 12)
    shown = run("explain --model new --text", "She went completely zorbly.").stdout
    assert "Vote (or): flagged" in shown and "disagree" in shown and "'zorbly'" in shown


@pytest.mark.parametrize("inputs", ["set", "set/pos set/neg"])
def test_folders_of_text_files(run, labelled, inputs):
    for label, folder in enumerate(("neg", "pos")):
        Path("set", folder).mkdir(parents=True)
        for number, text in enumerate(labelled.text[labelled.label == label]):
            Path("set", folder, f"{number}.txt").write_text(text)
    assert "156 reports, of which 36 are cases" in run(f"train {inputs} -o new").stdout


def test_a_model_knows_its_definition_and_lends_its_recipe(run):
    run("train labelled.csv -d anaphylaxis-botsis --classifier nb --folds 2 -o first")
    assert "anaphylaxis-botsis" in run("classify labelled.csv --model first").stdout
    assert "naive-bayes" in run("train labelled.csv --recipe first -o second").stdout


def test_options_combine_into_learners():
    recipe = recipe_for("reports", None, ["rf", "nb"], ["none", "resample,metacost", "rusboost"])
    assert recipe.titles == [
        *("random-forest", "random-forest + resample + metacost", "rusboost"),
        *("naive-bayes", "naive-bayes + resample + metacost"),
    ]
    assert recipe_for("reports", features=["lemmas", "words,onset"]).titles == [
        "maximum-entropy on lemmas",
        "maximum-entropy on words, onset",
    ]


@pytest.mark.parametrize(
    ("kind", "given", "aim"),
    [
        ("reports", {"classifiers": ["nb"]}, "sensitivity"),
        ("pairs", {"classifiers": ["nb"]}, "f1"),
        ("pairs", {"source": {"learners": [{}]}}, "f1"),
        ("pairs", {"source": {"learners": [{}], "sensitivity": 0.8}}, "sensitivity"),
        ("pairs", {"sensitivity": 0.8}, "sensitivity"),
        ("reports", {"source": {"learners": [{}], "threshold": "f1"}}, "f1"),
        (
            "reports",
            {"source": {"learners": [{}], "threshold": "f1"}, "sensitivity": 1},
            "sensitivity",
        ),
    ],
)
def test_the_threshold_has_its_kinds_aim_unless_one_is_stated(kind, given, aim):
    assert recipe_for(kind, **given).threshold == aim


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([0] * 156, "bad.csv: all 156 labels are negative; both classes are needed"),
        ([1] * 3 + [0] * 153, "5 folds need at least 5 distinct positive examples"),
        ([1, 2] * 78, "has the unknown label '2' in column 'label'"),
    ],
)
def test_bad_labels_leave_the_old_model(run, labelled, model, labels, message):
    labelled.assign(label=labels).to_csv("bad.csv", index=False)
    assert message in run("train bad.csv -o m.model", status=2).stderr
    assert Path("m.model").read_bytes() == model.packed


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("classify labelled.csv --model labelled.csv", "not a caselark model, or it is damaged"),
        ("train labelled.csv -o labelled.csv", "this is an input"),
        ("train labelled.csv -d all -o m", "labels are of one definition"),
        ("train labelled.csv --sensitivity 95 -o m", "sensitivity: input should be less"),
        ("train labelled.csv --features wrods -o m", "did you mean 'words'"),
        ("train labelled.csv --imbalance numeric-subsample -o m", "only pairs have"),
        ("train labelled.csv --recipe m.model --classifier nb -o m", "give either a recipe"),
        ("evaluate labelled.csv --label-column lable", "did you mean 'label'"),
        ("evaluate labelled.csv -o a.csv --missed a.csv", "named for two outputs"),
        ("compare labelled.csv --study botsis --classifier nb", "leave out --classifier"),
    ],
)
def test_bad_usage(run, line, message):
    assert message in run(line, status=2).stderr


def test_evaluate_gives_weighted_figures_and_missed_cases(run, labelled):
    piped = run("evaluate labelled.csv --weight-column weight --missed missed.csv").stdout
    (rules,) = pd.read_csv(io.StringIO(piped)).itertuples()
    missed = labelled[labelled.text.str.contains("completely")]
    assert (rules.system, rules.fn, rules.fp) == ("rules", missed.weight.sum(), 0)
    assert set(pd.read_csv("missed.csv").id) == set(missed.id)
    assert caselark.evaluate(labelled, weights="weight").auc[0] == rules.auc


def test_the_report_is_self_contained_and_keeps_ids_as_text(run, labelled):
    labelled.assign(id="<script>" + labelled.id).to_csv("odd.csv", index=False)
    run("evaluate odd.csv --model m.model -o report.html -o figures.csv --gains gains.csv")
    page = Path("report.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3 and "its figures are too good" in page
    assert "&lt;script&gt;r2" in page and "<script" not in page and "zorbly" not in page
    assert not re.search(r'(src|href)="[^#]', page)
    assert pd.read_csv("figures.csv").set_index("system").sensitivity["or vote"] == 1
    assert pd.read_csv("gains.csv").information_gain.is_monotonic_decreasing


def test_compare_ranks_learners_across_folds_and_test_sets(run, labelled):
    line = "compare labelled.csv --features words --features patient --test labelled.csv -o t.csv"
    assert "across 5 folds and 1 more" in run(line).stdout
    table = pd.read_csv("t.csv")
    assert table.data.nunique() == 2
    rank = table.groupby("system").mean_rank.first()
    assert rank["maximum-entropy on words"] < rank["rules"] < rank["maximum-entropy on patient"]
    assert caselark.compare(labelled, classifier="nb").system[1] == "naive-bayes"


def test_the_botsis_study_runs_the_whole_grid(run):
    assert "F(13, 13)" in run("compare labelled.csv --study botsis -o study.csv").stdout
    table = pd.read_csv("study.csv")
    assert table.system.tolist() == ["rules", *CLASSIFIERS.values(), *CLASSIFIERS.values()]
    assert (table.tp + table.fn == 9).all() and (table.auc > 0.7).all()
