"""A report that was not read is not assessable, and `unread` says why."""

import pandas as pd
import pytest

import caselark
from caselark.errors import CaselarkError

VECTORS = [caselark.lemmas, caselark.low_level_patterns, caselark.high_level_patterns]


def cause(text, language="en"):
    own = {"en": "She had a sore arm.", "es": "Tuvo dolor en el brazo."}[language]
    row = caselark.classify([text, own, own], language=language).iloc[0]
    assert row.assessable == (row.unread == "")
    return row.unread


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Shock anafiláctico. Adrenalina intramuscular.", "in Spanish"),
        ("Urticaria, angioedema, sibilancias", "in Spanish"),
        ("reaccion alergica grave", "in Spanish"),
        ("Anaphylaktischer Schock, Atemnot, Nesselsucht", "in German"),
        ("Patient bekam Atemnot, Adrenalin gegeben", "in German"),
        ("Comirnaty: Myokarditis, Troponin erhöht", "in German"),
        ("Choc anaphylactique", "in French"),
        ("Shock anafilattico", "in Italian"),
        ("Dziesięć minut po szczepieniu wystąpiła pokrzywka i duszność.", "in Polish"),
        ("Aşıdan sonra bayıldı", "in another language"),
        ("Nässelutslag över hela kroppen", "in another language"),
        ("接种疫苗后十分钟出现全身荨麻疹和呼吸困难。", "in another alphabet"),
        ("Pfizer 2回目接種後、呼吸困難。", "in another alphabet"),
        ("Анафилаксия", "in another alphabet"),
        ("Sesak napas, gatal seluruh tubuh", "in another language|unknown words"),
        ("qwrtz kjhgk zxcvb", "unknown words"),
    ],
)
def test_terse_text_in_another_language(text, expected):
    assert cause(text) in expected.split("|")
    assert caselark.classify(text).assessable.tolist() == [0]


@pytest.mark.parametrize(
    "text", ["Anaphylactic shock", "Hives, wheezing", "cough, wheezing, urticaria", "Lips swollen"]
)
def test_terse_english_under_spanish(text):
    assert cause(text, "es") == "in English"


@pytest.mark.parametrize(
    "text",
    [
        *("SIDS", "Chickenpox", "polyarthritis", "Alopecia areata", "Tinnitus", "Hematuria"),
        *("No adverse event", "LA cellulitis", "pt recvd vax; T of 105;", "giant urticaria"),
        *("Guillain-Barré syndrome", "Sjögren's syndrome", "Sore arm, see attached"),
    ],
)
def test_terse_english_is_judged(text):
    assert cause(text) == ""


@pytest.mark.parametrize(
    "text", ["Shock séptico", "Dislipemia", "Gonartrosis avanzada", "Rash", "ReacciÃ³n leve"]
)
def test_terse_spanish_is_judged(text):
    assert cause(text, "es") == ""


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "text",
    [
        *("#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#¿NOMBRE?", "nan", "<br>", "???"),
        *("[REDACTED]", "xxxx", "[object Object]", "Ver historia clínica adjunta", "Withheld"),
        "See attached medical records",
    ],
)
def test_a_placeholder_says_nothing(text, language):
    assert cause(text, language) != ""


@pytest.mark.parametrize(
    "text",
    [
        *("#NAME?", "[REDACTED]", "See attached medical records", "None stated.", "(b)(6)"),
        *("Please refer to the ER discharge summary", "No further information available"),
    ],
)
def test_the_cause_of_a_placeholder(text):
    assert cause(text) == "says nothing"


def test_an_empty_narrative():
    assert (cause(""), cause("  ")) == ("no narrative", "no narrative")


def test_a_flag_overrules_the_check():
    row = caselark.classify("Anaphylaxis, Atemnot, Nesselsucht").iloc[0]
    assert (row.flagged, row.assessable, row.unread) == (1, 1, "")


def test_an_explanation_gives_the_cause():
    why = caselark.explain("Choc anaphylactique")
    assert (why.unread, why.verdict) == ("in French", "Not assessable: in French")


def test_the_column_follows_those_that_scripts_know():
    columns = list(caselark.classify(pd.DataFrame({"text": ["x"], "lot": ["1"]}), keep="lot"))
    assert columns.index("unread") > columns.index("lot") > columns.index("report_hash")


@pytest.mark.parametrize("vectors", VECTORS)
def test_vectors_refuse_another_language(vectors):
    with pytest.raises(CaselarkError, match="--language es"):
        vectors("A los diez minutos de la vacuna se le hinchó la lengua y le faltaba el aire.")


@pytest.mark.parametrize("vectors", VECTORS)
def test_vectors_name_the_rows_that_were_not_read(vectors):
    with pytest.warns(UserWarning, match="1 of the reports"):
        rows = vectors(["She had hives", "Choc anaphylactique", ""])
    assert rows.attrs["unread"] == {"1": "in French", "2": "no narrative"}


def test_a_users_words_add_to_the_lists(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 1")
    (tmp_path / "en/language.yaml").write_text(
        "placeholders: [scrubbed]\ntelltales: [zorb-]\nother_telltales: {Welsh: [chwydd-]}"
    )
    rows = caselark.classify(["Scrubbed", "Zorbix", "Chwyddo", "#NAME?"], rules=tmp_path)
    assert rows.unread.tolist() == ["says nothing", "", "in Welsh", "says nothing"]
