"""Invented, model-labelled Spanish reports, from text to flag."""

import unicodedata
from pathlib import Path

import pandas as pd
import pytest

import caselark
from caselark.engine.rules import load_rules
from caselark.engine.rules.wording import worded
from caselark.workbench.examples import lacking_examples, run_examples

HERE = Path(__file__).parent
FILES = [HERE.parents[1] / "examples" / "informes.csv", HERE / "reports.csv"]
REPORTS = pd.concat([pd.read_csv(file, dtype=str) for file in FILES], ignore_index=True)


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def without_accents(text):
    return "".join(c for c in decomposed(text) if not unicodedata.combining(c))


@pytest.mark.parametrize("written", [str, str.upper, decomposed, without_accents])
def test_reports_are_flagged_as_labelled_however_they_are_typed(written):
    results = caselark.classify(REPORTS.assign(text=REPORTS["text"].map(written)), language="es")
    assert list(REPORTS["id"][results["flagged"] != REPORTS["label"].astype(int)]) == []


def test_only_a_report_that_says_nothing_is_not_assessable():
    results = caselark.classify(REPORTS, language="es")
    assert list(REPORTS["text"][results["assessable"] == 0]) == ["Ver informe adjunto."]


def test_the_examples_of_the_lexicon_hold():
    outcomes = run_examples(load_rules(language="es").folders, "es")
    assert len(outcomes) > 300
    assert [(o.example.text, o.problem) for o in outcomes if o.problem] == []


def test_every_entry_with_words_has_examples():
    lacking = lacking_examples(load_rules(language="es"))
    assert [str(fault) for fault in lacking if fault.place.file.startswith("es/")] == []


def test_every_finding_of_every_definition_has_words():
    rules = load_rules(language="es")
    used = set().union(*(definition.concepts for definition in rules.definitions.values()))
    assert used - worded(rules.lexicon) == set()


def test_offsets_are_those_of_the_accented_text():
    text = "Después de la inyección se le hinchó la lengua."
    (found,) = caselark.findings(text, language="es").itertuples()
    assert (found.concept, text[found.start : found.end]) == ("tongue_swelling", "hinchó la lengua")


@pytest.mark.parametrize(
    ("definition", "text"),
    [
        ("myocarditis", "Dolor torácico opresivo. Troponina T ultrasensible de 850 ng/L."),
        ("pericarditis", "Dolor torácico con roce pericárdico y derrame pericárdico leve."),
        ("thrombosis-thrombocytopenia", "Trombosis de senos venosos. Plaquetas 32.000/mm3."),
        ("intussusception", "Lactante de 4 meses con vómitos y heces en jalea de grosella."),
        ("guillain-barre", "Debilidad en ambas piernas con hormigueo y arreflexia."),
        ("seizure", "Con los ojos en blanco y sacudidas de los brazos, perdió el conocimiento."),
        ("facial-palsy", "Amaneció con la boca chueca y no podía cerrar el ojo derecho."),
        ("encephalitis", "Fiebre y confusión. Diagnóstico de meningoencefalitis."),
    ],
)
def test_every_definition_runs_and_the_right_one_flags(definition, text):
    results = caselark.classify(text, "all", language="es")
    assert list(results["definition"][results["flagged"] == 1]) == [definition]
