"""The built-in model of drug narratives, on `pairs` and `products`."""

import io
import pickle
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import caselark
from caselark.cli import main
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Document, Entity
from caselark.learners.features.narratives.labelled import LabelledNarratives
from caselark.learners.model import BUILT_IN_PAIRS, load_model
from caselark.learners.recipes import Recipe
from caselark.learners.training import train
from caselark.runs.products import ListProducts

NOTES = list(pd.read_csv("examples/notes.csv")["text"])
PLACES = ["id", "drug_start", "disease_start"]
ELIQUIS = (
    "She started Eliquis for atrial fibrillation. Concomitant medications included metoprolol,"
    " atorvastatin and omeprazole. Two weeks later she experienced gastrointestinal haemorrhage."
    " Eliquis was discontinued, and she recovered."
)


def flagged(text, model="builtin", **options):
    rows = caselark.pairs(text, model=model, **options).query("flagged == 1")
    return set(zip(rows["drug"], rows["disease"], strict=True))


def run(*words):
    return CliRunner().invoke(main, words)


@pytest.fixture
def vote_for(monkeypatch):
    """Makes the built-in model's vote flag all that it may, or clear all that it may."""
    thresholds = load_model("builtin", "pairs").committee.ballot.thresholds
    return lambda all_: monkeypatch.setitem(thresholds, "stacking", 0.0 if all_ else 1.0)


@pytest.fixture(scope="module")
def taught():
    """A model that has learned of "zq" products and "wug" reactions, which no rule can find."""
    notes = []
    for number in range(60):
        end = "abcdefghij"[number % 10] + "klmnop"[number % 6]
        drug, effect = f"zqzq{end}", f"wugwug{end}"
        harmed = number % 2 == 0
        text = f"{drug} {'yonder' if harmed else 'hither'} {effect}."
        marks = (
            Entity(0, len(drug), True),
            Entity(len(text) - len(effect) - 1, len(text) - 1, False),
        )
        relations = frozenset([tuple(mark.key("mention") for mark in marks)] * harmed)
        notes += [Document(str(number), f"{text} We then sat down.", marks, "mention", relations)]
    data = LabelledNarratives.read("notes", notes, caselark.load_rules())
    learners = [{"classifier": "me", "imbalance": "class-weights"}]
    return train(data, Recipe.of({"learners": learners, "threshold": "0.5", "folds": 3})).model


def test_it_flags_the_suspect_and_not_the_concomitants_or_the_indication():
    assert flagged(ELIQUIS) == {("Eliquis", "gastrointestinal haemorrhage")}
    rows = caselark.products(ELIQUIS, model="builtin")
    assert rows["role"].tolist() == rows["rule_role"].tolist() == ["suspect", *["concomitant"] * 3]
    assert rows.loc[0, "dechallenge"] == "positive"
    assert rows["model_score"].idxmax() == 0


def test_names_and_links_that_the_rules_lack_are_learned(taught):
    text = "zqzqxy yonder wugwugxy."
    assert caselark.pairs(text).empty
    (row,) = caselark.pairs(text, model=taught).itertuples()
    assert (row.drug, row.disease, row.reason) == ("zqzqxy", "wugwugxy", "")
    assert (row.flagged, row.rule_flagged, row.disagree) == (1, 0, 1)
    (row,) = caselark.products(text, model=taught).itertuples()
    assert (row.text, row.role, row.rule_role, row.disagree) == ("zqzqxy", "suspect", "", 1)


def test_a_new_name_in_no_flagged_pair_is_left_out(taught):
    texts = ["zqzqxy hither wugwugxy.", "Takes aspirin for pain.", "zqzqxy yonder wugwugxy."]
    assert caselark.pairs(texts, model=taught)["drug"].tolist() == ["aspirin", "zqzqxy"]
    assert caselark.products(texts, model=taught)["text"].tolist() == ["aspirin", "zqzqxy"]


@pytest.mark.parametrize(
    "text",
    [
        "Amiodarone can cause pulmonary fibrosis.",
        "Neutropenia is a common side effect of docetaxel.",
        "Seizures and isoniazid: a review.",
        "No rash after amoxicillin.",
        "The nausea was not caused by omeprazole.",
        "History of heparin-induced thrombocytopenia.",
        "Her mother had a rash after penicillin.",
    ],
)
def test_no_vote_flags_what_did_not_happen_to_the_patient(text, vote_for):
    vote_for(True)
    assert flagged(text) == set()


@pytest.mark.parametrize(
    "text",
    [
        "Hypertension, on lisinopril. Persistent cough, probably due to lisinopril.",
        "The cough resolved after lisinopril was stopped and returned when it was restarted.",
        "Got the flu vaccine on Monday. Next day she had a fever.",
        pd.DataFrame({"text": ["Started Keflex. Later had a rash."], "suspect_drug": ["Keflex"]}),
    ],
)
def test_no_vote_clears_what_is_stated_outright_or_said_of_a_vaccine(text, vote_for):
    vote_for(False)
    assert flagged(text) == flagged(text, None) != set()


def test_no_vote_takes_every_reaction_from_the_suspect_of_a_long_narrative(vote_for):
    story = "He was started on Keflex. He developed a rash and nausea."
    padding = " The ward was quiet that night, and nothing more is known." * 25
    vote_for(False)
    assert flagged(story) == set()
    assert len(flagged(story + padding)) == 1 < len(flagged(story + padding, None))


def test_no_vote_blames_a_product_that_the_text_or_the_columns_clear(vote_for):
    vote_for(True)
    text = "Developed a rash on Keflex and senna."
    assert flagged(f"{text} Senna was considered unrelated.") == {("Keflex", "rash")}
    filed = pd.DataFrame({"text": [text], "concomitant_drugs": ["senna"]})
    assert flagged(filed) == {("Keflex", "rash")}


def test_a_cleared_flag_shows_and_the_or_vote_keeps_it(vote_for, tmp_path):
    vote_for(False)
    text = "Started Keflex. Two days later she had a rash."
    (row,) = caselark.pairs(text, model="builtin").itertuples()
    assert (row.flagged, row.rule_flagged, row.disagree) == (0, 1, 1)
    assert row.reason == "the vote is against it"
    assert flagged(text, vote="or") == {("Keflex", "rash")}

    (path := tmp_path / "note.txt").write_text(text)
    result = run("products", str(path), "--model", "builtin")
    (row,) = pd.read_csv(io.StringIO(result.stdout)).itertuples()
    assert (row.role, row.rule_role, row.disagree) == ("concomitant", "suspect", 1)
    assert "cleared 1 of the rules' suspects" in result.stderr
    assert caselark.products(text, model="builtin", vote="or")["role"].tolist() == ["suspect"]


def test_rule_flagged_is_what_the_rules_flag_alone():
    own = caselark.pairs([*NOTES, ELIQUIS]).query("flagged == 1")[PLACES]
    voted = caselark.pairs([*NOTES, ELIQUIS], model="builtin").query("rule_flagged == 1")[PLACES]
    assert voted.to_numpy().tolist() == own.to_numpy().tolist()


def test_a_note_scores_the_same_alone_and_among_others():
    together = caselark.pairs(NOTES, model="builtin")["score"].tolist()
    alone = [score for note in NOTES for score in caselark.pairs(note, model="builtin")["score"]]
    assert together == pytest.approx(alone, abs=1e-5)


@pytest.mark.parametrize("texts", [[], [""], ["Fine."], ["Aspirin"], ["rash"], ["?", "ß 💊 é"]])
def test_notes_with_no_pair_give_the_same_columns(texts):
    for function in caselark.pairs, caselark.products:
        found = function(texts, model="builtin")
        assert list(found) == list(function(ELIQUIS, model="builtin"))
        assert len(found) == len(function(texts))


def test_marked_entities_are_kept_as_they_are():
    rows = [
        run("pairs", "extract", "examples/abstracts.pubtator", *m).stdout
        for m in ([], ["--model", "builtin"])
    ]
    own, voted = (pd.read_csv(io.StringIO(text)) for text in rows)
    assert voted[PLACES].equals(own[PLACES])
    assert voted["rule_flagged"].tolist() == own["flagged"].tolist()


@pytest.mark.parametrize("command", [["products"], ["pairs", "extract"]])
def test_spanish_is_refused_with_the_remedy(command):
    result = run(*command, "examples/notas.csv", "--language", "es", "--model", "builtin")
    assert result.exit_code == 2
    assert "reads the language 'en', not 'es'; leave it out" in result.stderr


def test_products_refuses_a_model_that_knows_no_roles():
    with pytest.raises(CaselarkError, match="knows no roles"):
        caselark.products(ELIQUIS, model=caselark.train_pairs(Path("examples/abstracts.pubtator")))


def test_a_recipes_threshold_is_an_aim_or_a_chance():
    with pytest.raises(CaselarkError, match="threshold: give sensitivity, f1, own, or a chance"):
        Recipe.of({"learners": [{}], "threshold": "1.5"})


def test_the_task_can_go_to_a_worker():
    task = ListProducts.of(None, "en", "builtin")
    batch = Batch.of_texts(NOTES)
    assert pickle.loads(pickle.dumps(task))(batch).equals(task(batch))


def test_it_is_small_and_needs_no_scikit_learn():
    assert BUILT_IN_PAIRS.stat().st_size < 2_000_000
    code = (
        "import caselark, sys; caselark.products('Rash after aspirin.', model='builtin');"
        " sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
