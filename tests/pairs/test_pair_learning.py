import csv
import io
import random
import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest

import caselark
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Types
from caselark.formats.corpora.notes import read_labelled
from caselark.learners import fitting
from caselark.learners.features.pairs import embeddings, sets
from caselark.learners.features.pairs.labelled import LabelledPairs

DRUGS = ["aspirin", "warfarin", "codeine", "heparin", "lithium", "digoxin", "insulin"]
DISEASES = ["rash", "nausea", "fever", "cough", "tremor", "anemia", "gout"]
QUICK = ("--classifier", "me", "--folds", "3")


def marked_notes(folder, seed, count=40):
    """A brat folder whose word for a reaction, "sparked", is in no lexicon."""
    folder.mkdir()
    chance = random.Random(seed)
    for number in range(count):
        text, lines = f"Visit {seed}-{number}. ", []
        for at, verb in enumerate(chance.sample(["sparked", "soothed", "preceded"], 3)):
            drug, disease = chance.choice(DRUGS), chance.choice(DISEASES)
            start, text = len(text), f"{text}{drug} {verb} {disease}. "
            lines.append(f"T{at}1\tCHEM {start} {start + len(drug)}\t{drug}")
            lines.append(f"T{at}2\tDISO {len(text) - 2 - len(disease)} {len(text) - 2}\t{disease}")
            lines += [f"R{at}\tCauses Arg1:T{at}1 Arg2:T{at}2"] * (verb == "sparked")
        (folder / f"{number}.txt").write_text(text)
        (folder / f"{number}.ann").write_text("\n".join(lines))
    return folder


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    root = tmp_path_factory.mktemp("corpus")
    return marked_notes(root / "train", 1), marked_notes(root / "test", 2, 10)


@pytest.fixture(scope="module")
def trained(corpus):
    path = corpus[0].parent / "pairs.model"
    caselark.train_pairs(corpus[0]).save(path)
    return path


def by_method(result):
    return {row["method"]: row for row in csv.DictReader(io.StringIO(result.stdout))}


def test_a_model_learns_what_the_rules_do_not_know(corpus, trained, run):
    figures = by_method(run("evaluate", corpus[1], "--model", trained))
    counts = {name: [row[n] for n in ("tp", "fn", "fp", "tn")] for name, row in figures.items()}
    assert counts == {
        "same sentence": ["10", "0", "20", "60"],
        "rules": ["0", "10", "0", "80"],
        "model": ["10", "0", "0", "80"],
    }


def test_a_model_reads_plain_notes_and_those_with_no_pairs(trained):
    text = "Visit 5. Naproxen soothed headache. Tramadol sparked vomiting."
    found = caselark.pairs(["", text], model=trained).query("flagged == 1")
    assert found[["drug", "disease"]].to_numpy().tolist() == [["Tramadol", "vomiting"]]
    assert caselark.pairs("Nothing here.", model=trained).empty


def test_the_or_vote_keeps_every_flag_of_the_rules(trained):
    assert caselark.pairs("Rash after aspirin.", model=trained, vote="or")["flagged"].tolist() == [
        1
    ]


def test_a_model_file_holds_no_word_of_the_notes(trained):
    with zipfile.ZipFile(trained) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert not [word for word in ("spark", "sooth", "Visit 1") if word.encode() in content]


def test_each_flag_that_the_vote_cleared_is_shown(trained, tmp_path, run):
    note = "Visit 5. Naproxen soothed headache. Tramadol sparked vomiting. Rash after aspirin."
    rows, by_rules = caselark.pairs(note, model=trained), caselark.pairs(note)
    assert list(rows) == [*by_rules, "rule_flagged", "model_score", "disagree", "model_version"]
    assert rows.rule_flagged.tolist() == by_rules.flagged.tolist()
    assert rows.query("disagree == 1")[["drug", "flagged"]].to_numpy().tolist() == [
        ["Tramadol", 1],
        ["aspirin", 0],
    ]
    (tmp_path / "note.txt").write_text(note)
    arguments = "extract", tmp_path / "note.txt", "--model", trained, "--flagged-only"
    result = run(*arguments)
    assert "cleared 1 of the rules' flags" in result.stderr
    assert [row["drug"] for row in csv.DictReader(io.StringIO(result.stdout))] == ["Tramadol"]
    assert "cleared" not in run(*arguments, "--vote", "or").stderr


def test_features_use_the_models_rules_and_the_vote_uses_todays(examples, rule_folder):
    model = caselark.train_pairs(examples / "abstracts.pubtator")
    removed = "caused_by:\n  remove: true\n"
    rules = rule_folder({"en/pairs/triggers.yaml": removed, "en/signposts.yaml": removed})
    note = "Hepatitis caused by isoniazid."
    before, after = (caselark.pairs(note, model=model, rules=r) for r in (None, rules))
    assert (before.rule_flagged[0], after.rule_flagged[0]) == (1, 0)
    assert before.model_score[0] == after.model_score[0] > 0.5


def test_a_model_needs_no_rule_folder_and_holds_none_of_its_examples(corpus, rule_folder):
    text = "causes:\n  phrases: [sparked]\n  examples:\n    aspirin sparked Nemo's rash: reaction\n"
    rules = rule_folder({"en/pairs/triggers.yaml": text})
    model = caselark.train_pairs(
        corpus[0], rules=rules, recipe={"learners": [{"features": "rules"}]}
    )
    note = "Tramadol sparked vomiting."
    with_them, without = (caselark.pairs(note, model=model, rules=r) for r in (rules, None))
    assert with_them.model_score[0] == without.model_score[0] > 0.5
    assert "Nemo" not in str(model.folders)


def test_a_vocabularys_other_name_for_a_drug_changes_no_score(trained, tmp_path):
    (tmp_path / "drugs.csv").write_text("name,synonyms\nAcetylsalicylic acid,aspirin\n")
    plain, named = (
        caselark.pairs("Aspirin sparked rash.", model=trained, vocabulary=files)
        for files in ([], [tmp_path / "drugs.csv"])
    )
    assert plain.drug_name[0] != named.drug_name[0]
    assert plain.model_score[0] == named.model_score[0]


def test_a_model_is_for_one_kind_of_row(trained):
    with pytest.raises(caselark.CaselarkError, match="is for pairs, not reports"):
        caselark.classify("Hives.", model=caselark.load_model(trained))
    with pytest.raises(caselark.CaselarkError, match="is for reports, not pairs"):
        caselark.pairs("Hives.", model=caselark.load_model("builtin"))


def test_a_model_travels_to_workers_and_needs_no_scikit_learn(trained, examples, run):
    arguments = "extract", examples / "notes.csv", "--model", trained
    assert run(*arguments, "--jobs", 2).stdout == run(*arguments).stdout
    script = (
        "import sys, caselark; caselark.pairs('Rash after aspirin.', model=sys.argv[1]);"
        "print('sklearn' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, trained], capture_output=True)
    assert done.stdout.strip() == b"False", done.stderr


def test_training_twice_gives_the_same_file_and_concepts_get_one_row(examples, tmp_path, run):
    abstracts = examples / "abstracts.pubtator"
    for name in "ab":
        assert "Learned reactions" in run("train", abstracts, *QUICK, "-o", tmp_path / name).stdout
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    found = caselark.pairs(abstracts, model=tmp_path / "a")
    assert not found.duplicated(["id", "drug_code", "disease_code"]).any()
    assert len(found) == len(caselark.pairs(abstracts))


def test_a_model_refuses_another_language_and_other_features(trained, examples, run, monkeypatch):
    arguments = "extract", examples / "notas.csv", "--model"
    assert (
        "reads the language 'en'" in run(*arguments, trained, "--language", "es", status=2).stderr
    )
    monkeypatch.setattr(sets, "FEATURES_VERSION", 2)
    copy = shutil.copy(trained, trained.with_name("copy"))
    assert "retrain with `caselark pairs train" in run(*arguments, copy, status=2).stderr


def test_training_needs_marked_reactions_of_one_level(corpus, examples, tmp_path, run):
    for inputs, message in (
        ([examples / "notes.csv"], "no reactions are marked in plain notes"),
        ([corpus[1], examples / "abstracts.pubtator"], "give only one kind"),
        ([corpus[1], "--relation", "Treats"], "--relation (it has Causes)"),
    ):
        assert message in run("train", *inputs, "-o", tmp_path / "m", status=2).stderr
    assert not (tmp_path / "m").exists()


def test_a_reaction_whose_drug_is_not_marked_counts_as_missed(examples, tmp_path, run):
    text = (examples / "abstracts.pubtator").read_text()
    (tmp_path / "a.pubtator").write_text(f"{text}12\tCID\tunmarked\tasthma\n")
    before, after = (
        by_method(run("evaluate", path, "--missed", tmp_path / "missed.csv"))["rules"]
        for path in (examples / "abstracts.pubtator", tmp_path / "a.pubtator")
    )
    assert int(after["fn"]) == int(before["fn"]) + 1
    assert ",rules,12 unmarked asthma," in (tmp_path / "missed.csv").read_text().replace('"', "")


def test_a_note_whose_every_pair_is_a_reaction_can_be_measured(brat, run):
    marks = "T1\tDISO 0 4\tRash\nT2\tCHEM 11 18\taspirin\nR1\tCauses Arg1:T2 Arg2:T1"
    assert by_method(run("evaluate", brat("Rash after aspirin.", marks)))["rules"]["f1"] == "1"


def test_the_report_of_pairs_holds_no_word_of_the_notes(corpus, trained, tmp_path, run):
    shown = run("evaluate", corpus[1], "--model", trained, "-o", tmp_path / "a.html").stdout
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "Recall" in shown and page.count("<svg") == 3 and "rules: 10" in page
    assert not [word for word in ("spark", *DRUGS) if word in page]


def test_copies_of_a_note_share_a_fold_and_a_side_of_the_split(corpus):
    notes = list(read_labelled([corpus[0]] * 2, ReadOptions(), Types()))
    data = LabelledPairs.of("notes", notes, caselark.load_rules())
    one, other = np.split(fitting.folds(data.labels, data.groups, 5), 2)
    assert (one == other).all()
    training, test = data.split()
    assert (len(test.notes), set(training.notes) & set(test.notes)) == (20, set())


def test_compare_gives_each_learner_and_vote(corpus, run):
    arguments = "--imbalance", "none", "--imbalance", "numeric-subsample,resample"
    figures = by_method(run("compare", corpus[0], "--test", corpus[1], *QUICK, *arguments))
    assert len(figures) == 2 + 2 + 4
    assert float(figures["maximum-entropy"]["f1"]) == 1


def test_the_study_runs_its_forest_and_sixteen_experiments(corpus, run, tmp_path):
    roc = tmp_path / "roc.svg"
    figures = by_method(run("compare", corpus[0], "--study", "santiso", "--roc", roc))
    assert "16 stacking" in roc.read_text()
    assert [int(method.split()[0]) for method in figures] == list(range(17))
    assert {int(row["tp"]) + int(row["fn"]) for row in figures.values()} == {10}
    assert float(figures["1 resample"]["f1"]) > 0.9


def test_embeddings_without_the_extra_say_how_to_get_it(corpus, tmp_path, run, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    embeddings._encoder.cache_clear()
    result = run("train", corpus[0], "--embeddings", "-o", tmp_path / "m", status=2)
    assert '".[embeddings]"' in result.stderr


def test_a_model_with_embeddings_comes_back_from_its_file(corpus, tmp_path, monkeypatch):
    class Encoder:
        def encode(self, texts, **_):
            return np.array([[text.count("sparked"), len(text) % 2] for text in texts])

    monkeypatch.setattr(embeddings, "_encoder", lambda name: Encoder())
    recipe = {"learners": [{"features": "embeddings"}]}
    caselark.train_pairs(corpus[0], recipe=recipe, embeddings="mock").save(tmp_path / "m")
    rows = caselark.pairs(["Codeine sparked rash.", "Codeine eased rash."], model=tmp_path / "m")
    assert rows.model_score[0] > rows.model_score[1]


def test_embeddings_alone_tell_reactions(corpus, run):
    pytest.importorskip("sentence_transformers")
    options = "--embeddings", "--features", "embeddings"
    figures = by_method(run("compare", corpus[0], "--test", corpus[1], *QUICK, *options))
    assert float(figures["maximum-entropy"]["auc"]) > 0.85
