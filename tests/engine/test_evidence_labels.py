"""The terminal's table names criteria by their labels."""

import pyarrow as pa

import caselark
from caselark.render.evidence import with_labels


def shown(names, **columns):
    definitions = caselark.load_rules().select(names)
    return with_labels(pa.table(columns), definitions)["evidence"].to_pylist()


def test_each_label_gets_one_line_with_all_its_phrases():
    evidence = "high_ck: CK: 9870; muscle_symptoms: myalgia; high_ck: CK 7000"
    assert shown(["rhabdomyolysis"], evidence=[evidence, None]) == [
        "CK over 1,000 U/L, or 5 times the upper limit: CK: 9870; CK 7000\n"
        "muscle pain, weakness or dark urine: myalgia",
        "",
    ]


def test_a_row_takes_the_labels_of_its_own_definition():
    names = ["liver-injury", "kidney-injury"]
    evidence = ["stated_diagnosis: DILI; jaundiced: icterus", "stated_diagnosis: AKI"]
    assert shown(names, definition=names, evidence=evidence) == [
        "a toxic liver injury is named: DILI\n"
        "Jaundice or a high bilirubin, with no other cause: icterus",
        "acute kidney injury is named: AKI",
    ]
