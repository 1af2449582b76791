import subprocess
import sys
import tracemalloc

import pytest

import caselark


def flagged(text, **options):
    rows = caselark.pairs(text, **options).query("flagged == 1")
    return ", ".join(f"{row.drug}>{row.disease}" for row in rows.itertuples())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Took amoxicillin for sinusitis and developed a rash.", "amoxicillin>rash"),
        ("Aspirin caused bleeding and codeine caused nausea.", "Aspirin>bleeding, codeine>nausea"),
        ("Naloxone reversed the morphine-induced apnea.", "morphine>apnea"),
        ("Hepatitis in a patient with diabetes after isoniazid.", "isoniazid>Hepatitis"),
        ("A man with gout developed a rash after allopurinol.", "allopurinol>rash"),
        ("Rash after ibuprofen, treated with prednisone.", "ibuprofen>Rash"),
        ("Nausea after i.v. morphine.", "morphine>Nausea"),
        ("The rash was caused by\nAmoxicillin.", "Amoxicillin>rash"),
        ("Allergies: penicillin", ""),
        ("Allergy to penicillin\nWarfarin 5 mg", ""),
        ("Developed an anaphylactic reaction to cefazolin.", "cefazolin>anaphylactic reaction"),
        ("Methotrexate (MTX) was begun. MTX caused nausea.", "MTX>nausea"),
        ("Pneumonitis after zorblimab.", "zorblimab>Pneumonitis"),
        ("Started ramipril. A week later a cough appeared.", "ramipril>cough"),
        ("Lisinopril for hypertension; developed angioedema.", "Lisinopril>angioedema"),
        ("BP 70/40 after amoxicillin", "amoxicillin>BP 70/40"),
        ("Fever after surgery, and vancomycin was started.", ""),
        ("Headache improved after taking ibuprofen.", ""),
        ("Headache after April.", ""),
        ("No rash after amoxicillin.", ""),
        ("Aspirin for headache. Later had a headache.", ""),
        ("Her mother had a rash after penicillin.", ""),
        ("Diabetes, on metformin. Asthma treated with albuterol.", ""),
    ],
)
def test_english_notes(text, expected):
    assert flagged(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hepatitis secundaria a isoniazida.", "isoniazida>Hepatitis"),
        ("EL IBUPROFENO LE CAUSO ULCERA GASTRICA", "IBUPROFENO>ULCERA GASTRICA"),
        ("Diarrea tras oxacilina.", "oxacilina>Diarrea"),
        ("Ibuprofeno para la cefalea.", ""),
        ("No presenta exantema tras amoxicilina.", ""),
    ],
)
def test_spanish_notes(text, expected):
    assert flagged(text, language="es") == expected


def test_a_row_gives_places_codes_and_trigger():
    text = "Café ☕: bleeding due to Coumadin"
    (row,) = caselark.pairs(text).itertuples()
    assert text[row.drug_start : row.drug_end] == "Coumadin"
    assert text[row.disease_start : row.disease_end] == "bleeding"
    assert (row.drug_code, row.drug_name, row.trigger) == ("B01AA03", "warfarin", "due to")


def test_no_pair_reaches_into_the_next_note():
    assert caselark.pairs(["Started aspirin.", "", "She developed a rash."]).empty


def test_a_note_in_another_language_is_refused():
    with pytest.raises(caselark.CaselarkError, match="--language es"):
        caselark.pairs("La paciente acude por una erupción que apareció tras la amoxicilina.")


def test_three_hundred_drugs_and_diseases_take_bounded_memory():
    text = f"{', '.join(['aspirin'] * 300)} caused {', '.join(['rash'] * 300)}."
    caselark.pairs("rash after aspirin")
    tracemalloc.start()
    rows = caselark.pairs(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert rows["flagged"].sum() == 90_000
    assert peak < 100e6


def test_a_note_with_too_many_pairs_is_refused():
    with pytest.raises(caselark.CaselarkError, match="1,001 drugs and 1,001 diseases"):
        caselark.pairs("aspirin, rash. " * 1001)


def test_a_rule_folder_adds_and_removes(rule_folder):
    rules = rule_folder(
        {
            "en/pairs/drugs.yaml": "zorbex:\n  phrases: [zorbex]\naspirin:\n  remove: yes",
            "en/pairs/triggers.yaml": "caused_by:\n  phrases: [thanks to]\n",
        }
    )
    assert flagged("rash thanks to Zorbex and aspirin", rules=rules) == "Zorbex>rash"


def test_faults_in_products_are_named(rule_folder):
    files = {"en/products.yaml": "a:\n  phrase: [x]\nb:\n  atc: 12\n  phrases: [coumadin, y|z]\n"}
    rules = rule_folder(files)
    with pytest.raises(caselark.CaselarkError) as error:
        caselark.pairs("rash", rules=rules)
    assert [fault.place.line for fault in error.value.faults] == [2, 3, 5]
    assert "did you mean 'phrases'" in str(error.value)


def test_the_rules_need_no_learning_library():
    code = "import caselark, sys; caselark.pairs('rash'); sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
