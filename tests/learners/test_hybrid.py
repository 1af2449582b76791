import io
import pickle
import subprocess
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest

import caselark
from caselark.errors import CaselarkError
from caselark.formats import as_batches
from caselark.learners.features.reports import vocabulary
from caselark.learners.features.reports.labelled import case_numbers
from caselark.learners.model_file import open_model_file, pack
from caselark.learners.scorers import Library
from caselark.runs import tasks

TEXTS = ["Anaphylaxis.", "She went completely zorbly afterwards.", "She was not zorbly.", ""]


@pytest.fixture
def own_rules(tmp_path):
    """A folder that teaches the rules a word, with an example that must stay out of models."""
    (tmp_path / "rules/en").mkdir(parents=True)
    (tmp_path / "rules/caselark.yaml").write_text("format: 1\n")
    (tmp_path / "rules/en/findings.yaml").write_text(
        "# from Quillfeather's report\nanaphylaxis:\n  phrases: [blarg]\n"
        "  examples:\n    Quillfeather had blarg: present\n"
    )
    return tmp_path / "rules"


def test_the_model_adds_flags_and_the_rules_keep_their_evidence(model):
    rows, alone = caselark.classify(TEXTS, model=model), caselark.classify(TEXTS)
    assert rows["flagged"].tolist() == [1, 1, 0, 0]
    assert rows["rule_flagged"].tolist() == alone["flagged"].tolist() == [1, 0, 0, 0]
    assert rows["disagree"].tolist()[1:] == [1, 0, 0]
    assert rows["evidence"].equals(alone["evidence"])
    assert set(rows["model_version"]) == {model.version}
    assert rows["score"][1] > 0.5 > rows["score"][2]


def test_a_reports_score_does_not_depend_on_its_batch(model, labelled):
    together = caselark.classify(labelled[:8], model=model)["score"].tolist()
    assert together == [caselark.classify(t, model=model)["score"][0] for t in labelled.text[:8]]
    assert caselark.classify([], model=model).empty


def test_other_definitions_keep_their_rows(model):
    rows = caselark.classify(TEXTS[:2], ["anaphylaxis-botsis", "anaphylaxis"], model=model)
    assert rows["flagged"].tolist() == [1, 1, 0, 1]
    assert rows["model_score"].isna().tolist() == [True, False, True, False]


def test_features_use_the_models_rules_and_the_vote_uses_todays(model, own_rules):
    before, after = (caselark.classify("Blarg.", model=model, rules=r) for r in (None, own_rules))
    assert (before["flagged"][0], after["flagged"][0]) == (0, 1)
    assert "Blarg" in after["evidence"][0]
    assert before["model_score"][0] == after["model_score"][0]


def test_reports_are_read_once_unless_the_rules_have_changed(model, own_rules, monkeypatch):
    for rules in None, own_rules:  # the first use of a model tries it on an empty report
        caselark.classify([], model=model, rules=rules)
    readings, find = [], tasks.find
    for module in tasks, vocabulary:
        monkeypatch.setattr(module, "find", lambda *given: readings.append(1) or find(*given))
    caselark.classify(TEXTS, "all", model=model)
    assert len(readings) == 1
    caselark.classify(TEXTS, model=model, rules=own_rules)
    assert len(readings) == 3


def test_comments_and_other_definitions_are_no_change_of_rules(model, own_rules):
    (own_rules / "en/findings.yaml").write_text("# nothing yet\n")
    (own_rules / "definitions").mkdir()
    (own_rules / "definitions/seizure.yaml").write_text("label: Fits\n")
    assert model.reads_like(caselark.load_rules(own_rules))


def test_a_model_holds_no_narrative_rare_word_example_or_path(labelled, own_rules):
    def trained(texts):
        return caselark.train(labelled.assign(text=texts), rules=own_rules, folds=2)

    copies = labelled.text.mask(labelled.index < 20, "Sore arm.")
    plain, named = trained(copies), trained(copies.mask(labelled.index < 20, "Sore arm, Nuvzo."))
    assert np.array_equal(plain.features.sets[-1].keys, named.features.sets[-1].keys)
    with zipfile.ZipFile(io.BytesIO(named.packed)) as archive:
        inside = b"".join(map(archive.read, archive.namelist())).lower()
    assert b"blarg" in inside
    assert not any(word in inside for word in (b"nuvzo", b"zorbl", b"quillf", b"pytest"))


def test_training_is_repeatable_and_ignores_other_columns(model, labelled):
    more = labelled.assign(level=labelled.label, sure=labelled.label, basis=labelled.label)
    answers = labelled.label.map({0: "no", 1: "yes"})
    assert caselark.train(more, answers, weights=labelled.weight).packed == model.packed


def test_copies_and_follow_ups_are_one_case():
    frame = pd.DataFrame({"id": [*"abbc", "", ""], "text": ["Rash.", "RASH", *"xyzw"]})
    assert case_numbers(list(as_batches(frame))).tolist() == [0, 0, 0, 1, 2, 3]


def test_a_model_travels_to_workers(model):
    assert pickle.loads(pickle.dumps(model)).version == model.version
    assert caselark.classify(TEXTS, model=model, jobs=2).equals(
        caselark.classify(TEXTS, model=model)
    )


def test_the_default_model_needs_no_scikit_learn(model, tmp_path):
    model.save(tmp_path / "m")
    script = (
        "import sys, caselark; caselark.classify('Hives.', model=sys.argv[1]);"
        "print({'sklearn', 'scipy.stats', 'skops'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "m"], capture_output=True)
    assert done.stdout.strip() == b"set()", done.stderr


def test_explaining_by_the_rules_alone_loads_no_learner():
    script = (
        "import sys; from caselark.cli import main;"
        "main(['explain', '--text', 'Hives.'], standalone_mode=False);"
        "sys.exit('caselark.learners.model' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_an_explanation_has_each_vote_and_the_weightiest_features(model):
    shown = caselark.explain(TEXTS[1], model=model)
    assert shown.flagged and shown.disagree
    assert (shown.voters[0].name, shown.voters[0].flagged) == ("rules", False)
    assert shown.voters[1].flagged
    assert dict(shown.features)["words: 'completely zorbly'"] > 0
    assert dict(caselark.explain(TEXTS[2], model=model).features)["words: 'not zorbly'"] < 0
    assert "Vote (or): rules no" in str(shown)


@pytest.mark.parametrize("classifier", ["bt", "nb"])
def test_other_recipes_classify_and_explain(labelled, classifier):
    model = caselark.train(labelled, classifier=classifier, imbalance="smote", folds=2)
    shown = caselark.explain(labelled.text[labelled.label == 1][:3], model=model, vote="stacking")
    assert all(each.flagged and each.features for each in shown)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"definition": "anaphylaxis-botsis"}, "the model is for anaphylaxis, not for"),
        ({"language": "es"}, "reads the language 'en', not 'es'"),
        ({"vote": "majorty"}, "unknown vote 'majorty'; did you mean 'majority'"),
        ({"vote": "majority", "model": None}, "a vote needs a model"),
    ],
)
def test_a_job_that_the_model_is_not_for(model, options, message):
    with pytest.raises(CaselarkError, match=message):
        caselark.classify("Hives.", **{"model": model} | options)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content["vocabulary"].pop(), "damaged"),
        (
            lambda content: content["rules"][0].update({"en/cues/x.yaml": "x: {role: gone}"}),
            "its rules are refused .* retrain with `caselark train",
        ),
    ],
)
def test_parts_that_do_not_fit_show_before_any_report_is_read(model, tmp_path, spoil, message):
    with open_model_file("m", model.packed) as content:
        spoil(content)
    (tmp_path / "m").write_bytes(pack("reports", content))
    with pytest.raises(CaselarkError, match=message):
        tasks.Classify.of(caselark.load_rules(), None, tmp_path / "m")


def test_the_built_in_model_is_small_plain_and_ranks_plain_cases_first():
    model = caselark.load_model("builtin")
    assert len(model.packed) < 2_000_000
    assert not any(isinstance(scorer, Library) for scorer in model.committee.scorers)
    texts = [
        "Within 10 minutes: hives all over, wheezing and a swollen tongue. Given epinephrine.",
        "Sore arm for two days. No hives, wheezing or swelling.",
    ]
    rows = caselark.classify(texts, model="builtin")
    assert rows["flagged"].tolist() == [1, 0]
    assert rows["score"][0] > 0.9 and rows["score"][1] < 0.01


def test_a_denied_word_is_a_feature_of_its_own():
    words = caselark.ReportFeatures("words")
    words.fit([f"{start} wheezing {number}" for start in ("No", "Some") for number in range(10)])
    denied, affirmed = words.transform(["Denies wheezing", "Loud wheezing"]).toarray()
    assert denied.any() and affirmed.any() and denied @ affirmed == 0


def test_words_keep_the_hashes_that_stored_models_know_them_by():
    words = caselark.ReportFeatures("words").fit([f"Sore arm {number}" for number in range(10)])
    assert words.vocabulary_.sets[0].keys.tolist() == [
        -6682940671313105408,
        -2022694663489943126,
        1426235019336529634,
    ]


def test_a_flag_that_the_vote_clears_loses_its_level(model, monkeypatch):
    monkeypatch.setitem(model.committee.ballot.thresholds, "stacking", 1.0)
    row = caselark.classify("Anaphylaxis.", model=model, vote="stacking").iloc[0]
    assert (row.rule_flagged, row.flagged, row.level_name, row.missing) == (1, 0, "", "")
    assert pd.isna(row.level)
    assert caselark.explain("Anaphylaxis.", model=model, vote="stacking").verdict == "Not flagged"


def test_the_built_in_model_was_trained_on_todays_rules():
    """Otherwise it reads each report twice. docs/models.md has the command that rebuilds it."""
    assert caselark.load_model("builtin").reads_like(caselark.load_rules())
