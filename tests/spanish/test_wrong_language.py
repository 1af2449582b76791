"""Text in another language never passes for a negative."""

import subprocess
import sys

import numpy as np
import pytest

import caselark
from caselark.engine.reading.language import OPENING_REPORTS, in_language
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.formats import as_batches

ENGLISH = "She had a sore arm and a headache on the day after the shot."
SPANISH = "A los diez minutos de la vacuna se le hinchó la lengua y le faltaba el aire."
OTHERS = {
    "French": "Dix minutes après le vaccin, elle a eu un gonflement de la langue et des lèvres.",
    "German": "Zehn Minuten nach der Impfung kam es zu einer Schwellung der Zunge und Atemnot.",
    "Portuguese": "Dez minutos após a vacina, ela apresentou inchaço na língua e não respirava.",
    "another alphabet": "Через десять минут после прививки у неё распух язык.",
}


@pytest.mark.parametrize("function", [caselark.classify, caselark.findings, caselark.explain])
def test_an_installed_language_is_suggested(function):
    with pytest.raises(CaselarkError, match="in Spanish, not English; give --language es"):
        function(SPANISH)
    with pytest.raises(CaselarkError, match="in English, not Spanish; give --language en"):
        function(ENGLISH, language="es")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", OTHERS)
def test_a_language_without_a_folder_is_named(name, language):
    with pytest.raises(CaselarkError, match=f"in {name}, not .*--language can be en or es"):
        caselark.classify(OTHERS[name], language=language)


@pytest.mark.parametrize("command", ["classify", "findings"])
def test_a_command_stops_and_writes_nothing(command, tmp_path):
    (tmp_path / "in.csv").write_text(f"id,text\n1,{SPANISH}\n", encoding="utf-8")
    arguments = [command, tmp_path / "in.csv", "-o", tmp_path / "out.csv"]
    run = subprocess.run([sys.executable, "-m", "caselark", *arguments], capture_output=True)
    assert (run.returncode, b"--language es" in run.stderr) == (2, True)
    assert b"lengua" not in run.stderr
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(
    "text",
    [
        "URTICARIA;DYSPNEA;EDEMA FACE;",
        "5 y/o, LA sore, T102",
        "Pt seen by Dr. de la Cruz in Los Angeles for hives after the shot.",
        f"{SPANISH} Translation: ten minutes after the vaccine her tongue was swollen.",
        "β-blocker, α-gal, TNF-α",
    ],
)
def test_odd_english_is_judged(text):
    assert list(caselark.classify(text)["assessable"]) == [1]


@pytest.mark.parametrize("place", [0, 20, 40])
def test_a_stray_report_is_not_assessable_and_stops_nothing(place):
    reports = [*[ENGLISH] * place, SPANISH, OTHERS["German"], *[ENGLISH] * (40 - place)]
    results = caselark.classify(reports)
    assert list(np.flatnonzero(results["assessable"] == 0)) == [place, place + 1]


def in_batches_of(size, reports):
    return [b for at in range(0, len(reports), size) for b in as_batches(reports[at : at + size])]


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_the_size_of_the_batches_changes_nothing(size):
    lexicon = load_rules().lexicon
    strays = [*[SPANISH] * 7, *[ENGLISH] * OPENING_REPORTS, *[SPANISH] * 7]
    passed = in_language(in_batches_of(size, strays), lexicon)
    assert [text for batch in passed for text in batch.texts.to_pylist()] == strays
    with pytest.raises(CaselarkError, match="--language es"):
        next(in_language(in_batches_of(size, [*[ENGLISH] * 7, *[SPANISH] * 20]), lexicon))


def test_terse_reports_do_not_hide_the_language():
    with pytest.raises(CaselarkError, match="--language es"):
        caselark.classify([*["Cefalea", "Mareo", "Urticaria", ""] * 20, SPANISH])
