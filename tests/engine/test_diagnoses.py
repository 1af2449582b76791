"""Diagnoses that a report takes back, and those that it gives as final."""

import pandas as pd
import pytest

import caselark

WITHDRAWN = [
    ("Possible encephalitis, excluded on MRI.", "encephalitis"),
    ("Suspected encephalitis. Neurology dismissed the diagnosis.", "encephalitis"),
    ("Possible intussusception, which the scan then ruled out.", "intussusception"),
    ("Suspected GBS. Neurology has ruled GBS out.", "guillain-barre"),
    ("They were worried it was GBS, but thankfully it wasn't.", "guillain-barre"),
    ("Concern for seizure; it was a faint and not a seizure.", "seizure"),
    ("Possible encephalitis, later excluded.", "encephalitis"),
    ("Possible encephalitis. The MRI showed no evidence of encephalitis.", "encephalitis"),
    ("Admitted with probable encephalitis. This diagnosis was abandoned.", "encephalitis"),
    ("Treated at first as GBS. The diagnosis was revised to myelitis.", "guillain-barre"),
    ("Diagnosed with GBS, but this was later ruled out.", "guillain-barre"),
    ("She may have Guillain-Barre syndrome (ruled out).", "guillain-barre"),
    ("Initial concern for seizure. Video EEG ruled out a seizure.", "seizure"),
    ("DDx: seizure, syncope. Final diagnosis: syncope.", "seizure"),
    ("Treated for anaphylaxis, which was then ruled out.", "anaphylaxis"),
    ("Suspected anaphylaxis. Anaphylaxis was ruled out.", "anaphylaxis-wao"),
]
STANDING = [
    ("Possible encephalitis, excluded from school.", "encephalitis"),
    ("Possible encephalitis. Flerb was ruled out.", "encephalitis"),
    ("Encephalitis, excluded on return to school.", "encephalitis"),
    ("Suspected encephalitis. Neurology dismissed the diagnosis of pneumonia.", "encephalitis"),
    ("Possible GBS, but tests showed it was not severe.", "guillain-barre"),
    ("Advised to report her seizure.", "seizure"),
    ("Told to go to the ER for her hives and wheezing.", "anaphylaxis"),
    ("GBS. A link between the vaccine and GBS was excluded.", "guillain-barre"),
    ("Possible seizure at home. On arrival, alert and not seizing.", "seizure"),
    ("Possible seizure. No further seizures.", "seizure"),
    ("Possible seizure, which turned out to be meningitis.", "seizure"),
    ("Seizure vs syncope. The syncope lasted a minute.", "seizure"),
    ("Possible anaphylaxis. No signs of anaphylaxis on arrival.", "anaphylaxis"),
    ("Encephalitis. Herpes encephalitis was ruled out.", "encephalitis"),
    ("Encephalitis. Other causes of encephalitis were excluded.", "encephalitis"),
    ("Possible encephalitis. No history of encephalitis.", "encephalitis"),
    ("Possible encephalitis. They suspected flerb, but this was ruled out.", "encephalitis"),
    ("Possible encephalitis. Final diagnosis: flerb, hypertension.", "encephalitis"),
    ("Possible encephalitis. Final diagnosis: pneumonia and encephalitis.", "encephalitis"),
    ("Possible GBS, which was ruled out. A second EMG confirmed GBS.", "guillain-barre"),
    ("They suspected GBS and later ruled out meningitis.", "guillain-barre"),
]


@pytest.mark.parametrize(("text", "definition"), WITHDRAWN)
def test_a_withdrawn_diagnosis_is_held_back(text, definition):
    row = caselark.classify(text, definition).iloc[0]
    assert row.flagged == 0 and pd.isna(row.level)
    assert "withdrawn by" in row.held_back
    assert caselark.explain(text, definition).held_back == row.held_back


@pytest.mark.parametrize(("text", "definition"), STANDING)
def test_a_diagnosis_stands_in_doubt(text, definition):
    assert caselark.classify(text, definition).flagged[0] == 1


def test_one_report_withdraws_nothing_of_another():
    texts = ["Possible encephalitis", "It was ruled out. Final diagnosis: pneumonia."]
    assert caselark.classify(texts, "encephalitis").flagged.tolist() == [1, 0]


def test_excluding_one_clot_leaves_another():
    found = caselark.findings("Possible DVT. Pulmonary embolism was ruled out.")
    assert set(found.withdrawn) == {""}


def test_the_words_are_shown():
    text = "Possible encephalitis. Final diagnosis: migraine."
    found = caselark.findings(text).set_index("concept")
    assert found.withdrawn["encephalitis"] == "Final diagnosis"
    assert (found.final["encephalitis"], found.final["migraine"]) == (0, 1)
    shown = caselark.explain(text, "encephalitis")
    assert shown.held_back == "stated (encephalitis withdrawn by 'Final diagnosis')"
    (miss,) = shown.check("stated_diagnosis").near_misses
    assert miss.reason == "withdrawn by 'Final diagnosis'"


def folder(path, files):
    for name, text in {"caselark.yaml": "format: 2", **files}.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


@pytest.mark.parametrize(
    ("formula", "flagged"),
    [
        ("encephalitis[uncertain]", [0, 1, 0]),
        ("encephalitis[withdrawn]", [1, 0, 0]),
        ("encephalitis[final]", [0, 0, 1]),
    ],
)
def test_brackets_ask_for_them(tmp_path, formula, flagged):
    rules = folder(tmp_path, {"definitions/own.yaml": f"flag:\n  own: {formula}"})
    texts = ["? encephalitis, later excluded", "? encephalitis", "Discharge dx: encephalitis"]
    assert caselark.classify(texts, "own", rules=rules).flagged.tolist() == flagged


def test_a_folder_from_before_withdrawals_means_what_it_meant(tmp_path):
    files = {
        "definitions/own.yaml": "flag:\n  own: anaphylaxis and not withdrawn",
        "en/findings.yaml": "withdrawn: {exact: [scratch that]}",
        "en/cues.yaml": "denied: {remove_phrases: [excluded]}",
    }
    texts = ["Possible anaphylaxis, scratch that", "Anaphylaxis excluded"]
    rows = caselark.classify(texts, "own", rules=folder(tmp_path, files))
    assert rows.flagged.tolist() == [0, 1]
