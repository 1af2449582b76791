"""Values of tests, results in words, and the findings that follow from them."""

import math

import pandas as pd
import pytest

import caselark
from caselark.engine.text.numerals import ends, numeral
from caselark.grammar.tags import Tag


def found(text, concept, age=None):
    table = caselark.findings(pd.DataFrame({"text": [text], "age": [age]}))
    return table[table["concept"] == concept]


def statuses(text, concept, age=None):
    return set(found(text, concept, age)["status"])


@pytest.mark.parametrize(
    ("text", "test", "values"),
    [
        ("BP 80/50", "blood_pressure", [80]),
        ("b/p=90/60 mmHg", "blood_pressure", [90]),
        ("it read 78/40 mm Hg", "blood_pressure", [78]),
        ("blood pressure was 84 over 50", "blood_pressure", [84]),
        ("BP 70/palp", "blood_pressure", [70]),
        ("SBP in the 80s", "blood_pressure", [80]),
        ("BP 130/80, then 80/40", "blood_pressure", [130, 80]),
        ("BP sitting 120/80, standing 85/50", "blood_pressure", [120, 85]),
        ("BP 120/80 dropped to 70", "blood_pressure", [120, 70]),
        ("BP 120/80, 72, 18", "blood_pressure", [120]),
        ("BP on 10/20 was 118/76", "blood_pressure", [118]),
        ("BP checked 10/20", "blood_pressure", []),
        ("BP checked 12/5", "blood_pressure", []),
        ("seen on 10/20", "blood_pressure", []),
        ("BP stable, glucose 85", "blood_pressure", []),
        ("diastolic BP 50", "blood_pressure", []),
        ("HR 132", "pulse", [132]),
        ("P-88", "pulse", [88]),
        ("heart rate in the 150's", "pulse", [150]),
        ("it reached 140 bpm", "pulse", [140]),
        ("pulse 80 rising to 130", "pulse", [80, 130]),
        ("pulse 88, 120/80", "pulse", [88]),
        ("pulse checked 30 minutes later", "pulse", []),
        ("after 1 hr she left", "pulse", []),
        ("RR 28", "breathing_rate", [28]),
        ("resp: 32", "breathing_rate", [32]),
        ("R77.8 - elevated troponin", "breathing_rate", []),
        ("O2 sat 88% on room air", "oxygen_saturation", [88]),
        ("SpO2 of 97 on 2 liters", "oxygen_saturation", [97]),
        ("sats 98%, 72", "oxygen_saturation", [98]),
        ("T 102.2", "temperature", [39]),
        ("temp 38,5 °C", "temperature", [38.5]),
        ("temp rectal 104F", "temperature", [40]),
        ("temp 98.6, 110, 20", "temperature", [37]),
        ("temperature of 101.3-102", "temperature", [38.5]),
        ("tryptase 24.1 ng/mL", "tryptase", [24.1]),
        ("tryptase at 14:20 was 9", "tryptase", [9]),
        ("platelets 150 K/µL", "platelets", [150]),
        ("platelets 23k", "platelets", [23]),
        ("platelet count 87x10^9/L", "platelets", [87]),
        ("PLT 45 10*3/uL", "platelets", [45]),
        ("platelets 16,000/mm3", "platelets", [16]),
        ("PLATELETS K/mcL 125", "platelets", [125]),
        ("platelets fell from 300,000 to 3,000", "platelets", [300, 3]),
        ("platelets (140-400) 210", "platelets", [210]),
        ("PLT 286, MPV 8.7, RDW 12", "platelets", [286]),
        ("platelets 250, 45 segs, 30 lymphs", "platelets", [250]),
        ("platelets, Hgb 12, 36", "platelets", []),
        ("platelets, 2 CT scans", "platelets", []),
        ("platelet count Jan 1", "platelets", []),
        ("plt 263, 59L 28S", "platelets", [263]),
        ("platelet count 193 139 - 320", "platelets", [193]),
        ("platelets in 2019", "platelets", []),
        ("troponin 0.01, 0.8 and 2.3", "troponin", [0.01, 0.8, 2.3]),
        ("troponin 5.26 > 5.5 -> 7.76", "troponin", [5.26, 5.5, 7.76]),
        ("troponin 6/14: 13.7 6/15: 9", "troponin", [13.7, 9]),
        ("Troponin: 6/13/21 @1721: 690 ng/L", "troponin", [0.69]),
        ("troponin at 2200 was 0.02", "troponin", [0.02]),
        ("troponin 0.02 at 1319", "troponin", [0.02]),
        ("troponin I = .29", "troponin", [0.29]),
        ("troponin (ng/L) 8", "troponin", [0.008]),
        ("troponin x 2", "troponin", []),
    ],
)
def test_values_are_read_in_the_unit_of_their_test(text, test, values):
    assert list(found(text, test)["value"]) == pytest.approx(values)


@pytest.mark.parametrize(
    ("text", "finding", "age", "status"),
    [
        ("BP 89/50", "hypotension", 30, "present"),
        ("BP 90/50", "hypotension", 30, "negated"),
        ("BP 85/50", "hypotension", None, "present"),
        ("BP 85/50", "hypotension", 4, "negated"),
        ("BP 76/40", "hypotension", 4, "present"),
        ("BP 72/40", "hypotension", 0.5, "negated"),
        ("SBP <90", "hypotension", 30, "present"),
        ("pulse 150", "tachycardia", 0.5, "negated"),
        ("pulse 150", "tachycardia", 3, "present"),
        ("pulse 110", "tachycardia", 9, "negated"),
        ("pulse 110", "tachycardia", 40, "present"),
        ("RR 38", "tachypnea", 0.5, "negated"),
        ("RR 38", "tachypnea", 40, "present"),
        ("sats 88%", "hypoxia", 40, "present"),
        ("sats 99%", "hypoxia", 40, "negated"),
        ("temp 100.4", "fever", 40, "present"),
        ("temp <100.4", "fever", 40, "negated"),
        ("temp 98.6", "fever", 40, "negated"),
        ("tryptase 40", "tryptase_raised", 40, "present"),
        ("tryptase 4.2", "tryptase_raised", 40, "negated"),
    ],
)
def test_a_reading_shows_or_denies_its_finding_by_age(text, finding, age, status):
    assert statuses(text, finding, age) == {status}


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("troponin 0.5", "present"),
        ("troponin <0.01", "negated"),
        ("troponin < 0.30", "negated"),
        ("troponin less than 0.3", "negated"),
        ("troponin >10", "present"),
        ("troponin 12 ng/L", "negated"),
        ("troponin 120 pg/mL", "present"),
        ("troponin 12 (0-34)", "negated"),
        ("troponin 12 (0 - 34)", "negated"),
        ("troponin 0.3 (<0.4)", "negated"),
        ("troponin 12.4 ng/mL (normal 0-0.04)", "present"),
        ("troponin 0.03 (Ref. Range 0.00 - 0.02 ng/mL)", "present"),
        ("troponin (ref <34) 12", "negated"),
        ("troponin 5 (wnl)", "negated"),
        ("troponin normal at 5", "negated"),
        ("troponin negative", "negated"),
        ("negative troponins", "negated"),
        ("troponin (-) x 1", "negated"),
        ("troponin was not elevated", "negated"),
        ("no troponin elevation", "negated"),
        ("WBC elevated, normal troponin", "negated"),
        ("ECG, troponin, CBC and BMP were all negative", "negated"),
        ("troponin, ALT and ferritin all elevated", "present"),
        ("EKG showed elevated troponin", "present"),
        ("+ troponin", "present"),
        ("troponin was drawn and was high", "present"),
        ("troponin ordered", "hypothetical"),
    ],
)
def test_limits_ranges_and_words_decide_a_result(text, status):
    assert statuses(text, "troponin_raised") == {status}


@pytest.mark.parametrize(
    ("text", "raised"),
    [
        ("troponin 0.03 (H)", True),
        ("troponin normal, repeat 3.2", True),
        ("troponin 2.5 with normal function", True),
        ("CBC normal troponin 5.2", True),
        ("troponin 0.01 lipase elevated", False),
        ("troponin 0.01 with elevated CRP", False),
        ("troponin normal but elevated CRP", False),
        ("troponin normal but elevated WBC", False),
        ("troponin, ferritin elevated", False),
        ("ECG + troponin", False),
    ],
)
def test_a_result_stays_with_its_own_test(text, raised):
    assert ("present" in statuses(text, "troponin_raised")) == raised


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CT of the chest on 3/4 was done and showed a pulmonary embolism", {"present"}),
        ("DVT was confirmed by ultrasound", {"present"}),
        ("CTA was negative for pulmonary embolism", {"negated"}),
        ("ultrasound ordered for DVT", {"hypothetical"}),
        ("the CT was normal", {"negated"}),
        ("DVT, ultrasound, X-ray", set()),
        ("CT was done. She has a DVT", set()),
    ],
)
def test_a_test_shows_only_what_it_is_said_to_show(text, expected):
    assert statuses(text, "proven_thrombosis") == expected


@pytest.mark.parametrize(
    ("word", "tag", "numbers"),
    [
        ("16,000", Tag.NUMBER, (16000,)),
        ("4,764.75", Tag.NUMBER, (4764.75,)),
        ("38,5", Tag.NUMBER, (38.5,)),
        ("0,125", Tag.NUMBER, (0.125,)),
        ("0-0.04", Tag.NUMBER, (0,)),
        ("120/80", Tag.RATIO, (120, 80)),
        ("3.4.21", Tag.DATE, (3, 4, 21)),
        ("14:20", Tag.CLOCK, (14, 20)),
        ("1.2.3.4", Tag.WORD, ()),
    ],
)
def test_numerals(word, tag, numbers):
    assert numeral(word) == (tag, numbers)


def test_both_ends_of_a_range():
    assert ends("150,000-400,000") == (150_000, 400_000)
    assert ends("0.04") == (0.04, 0.04)
    assert all(map(math.isnan, ends("1.2.3.4")))


@pytest.mark.parametrize(
    ("text", "test", "values"),
    [
        # The value before the name
        ("down to 17,000 platelets", "platelets", [17]),
        ("He had a 104 degree temperature", "temperature", [40]),
        ("Labs were notable for a 4.7 troponin", "troponin", [4.7]),
        ("A 65/40 BP was recorded", "blood_pressure", [65]),
        ("Hgb 12 platelets normal", "platelets", []),
        ("Hgb 12 platelets", "platelets", []),
        ("troponin 20 platelets", "platelets", []),
        ("she had 2 troponins", "troponin", []),
        ("at 1400 troponin drawn", "troponin", []),
        ("5MAY93 temp taken", "temperature", []),
        ("fever 104 R 6PM", "breathing_rate", []),
        # Rows
        (
            "| Test | Day 1 | Day 3 |\n|---|---|---|\n| Platelets | 210 | 41 |",
            "platelets",
            [210, 41],
        ),
        ("Platelets | 10^9/L | 42", "platelets", [42]),
        ("D-dimer;9800;ng/mL;<500", "d_dimer", [9800]),
        ("CRP; 4 more tests", "crp", []),
        ("CSF protein : 168 : mg/dL", "csf_protein", [168]),
        ("Troponin I . . . . . 4.2 ng/mL", "troponin", [4.2]),
        ("Troponin T    ng/L    0-14    812", "troponin", [0.812]),
        ("CRP 4.5 (H) 0 - 0.49 mg/dL", "crp", [45]),
        ("Sed Rate 27 (H) <15 mm/hr", "esr", [27]),
        ("CRP (0.1 - 5.0 mg/L) 14", "crp", [14]),
        ("ALT 5.5 times", "alt", []),
        ("elevated BUN and creatinine (30 and 1.5 respectively)", "creatinine", [1.5]),
        ("CRP 78 H", "crp", [78]),
        # Columns
        ("BP HR RR SpO2\n72/40 130 28 88%", "pulse", [130]),
        ("BP HR RR SpO2\n72/40 130 28 88%", "oxygen_saturation", [88]),
        ("Date  Troponin  CRP\n6/2  5.6  40\n6/3  8.1  52", "crp", [40, 52]),
        ("Temp,Pulse,Resp\n103.1,96,18", "breathing_rate", [18]),
        ("| HR | BP |\n|---|---|\n| 120 | 80/40 |", "blood_pressure", [80]),
        ("Troponin (ng/L);CRP (mg/dL)\r\n450;12\r\n", "crp", [120]),
        ("Hgb\tCRP\ng/dL\tmg/dL\n12\t4", "crp", [40]),
        ("CRP\tTroponin\n\t5", "troponin", [5]),
        # In turn
        ("WBC/Hgb/Plt 6.8/12.9/24", "platelets", [24]),
        ("Troponin/CRP 5.2/80 (were 0.01/3)", "crp", [80, 3]),
        ("Troponin/CRP 9/21: 5.2/80", "troponin", [5.2]),
        ("Troponin and CRP were 5.2 and 80", "troponin", [5.2]),
        ("Hgb, MCV and platelets were 12, 85 and 40, respectively", "platelets", [40]),
        ("Admitted and platelets were 90 and 45", "platelets", [90, 45]),
        ("V/S BP 80/40", "blood_pressure", [80]),
        # Changes
        ("temperature went from 98.6 up to 102.2", "temperature", [37, 39]),
        ("heart rate increased from 72 at rest to 145", "pulse", [72, 145]),
        ("platelets were 210 last month and are now 35", "platelets", [210, 35]),
        ("troponin rose from 12 to 300 ng/L", "troponin", [0.012, 0.3]),
        ("platelets on day 3 were 40", "platelets", [40]),
        ("platelets 250 and sodium fell to 120", "platelets", [250]),
        ("CRP 1.2 total protein 7.4", "crp", [1.2]),
        # Thousands
        ("platelets 1 100 000", "platelets", [1100]),
        ("platelets 1.100.000/uL", "platelets", [1100]),
        ("platelet count 2,40,000/cumm", "platelets", [240]),
        ("platelets 1,5 lakh", "platelets", [150]),
        ("D-dimer 4\u202f215", "d_dimer", [4215]),
        ("troponin 2 345.5 ng/L", "troponin", [2.3455]),
        ("platelets 190 188 123", "platelets", [190, 188, 123]),
        ("platelets 27 150 - 400 K/uL", "platelets", [27]),
        # Multiples
        ("D-dimer 12 x ULN", "d_dimer", [6000]),
        ("D-dimer was ten times normal", "d_dimer", [5000]),
        ("D-dimer twice the upper limit of normal", "d_dimer", [1000]),
        ("D-dimer more than 3-fold the upper limit", "d_dimer", [1500]),
        ("D-dimer checked 3 times", "d_dimer", []),
    ],
)
def test_values_are_read_however_they_are_laid_out(text, test, values):
    assert list(found(text, test)["value"]) == pytest.approx(values)


@pytest.mark.parametrize(
    ("text", "finding", "expected"),
    [
        ("Call the office for a temperature greater than 101.5", "fever", {"hypothetical"}),
        ("Give fluids when systolic BP is below 90", "hypotension", {"hypothetical"}),
        ("Went to the ER when her temp was over 104", "fever", {"present"}),
        ("BP 134/86 before the shot, fell to 70/42", "hypotension", {"negated", "present"}),
        ("Goal SpO2 above 88%", "hypoxia", {"hypothetical"}),
        ("Troponin 0.01 (values >0.04 suggest myocarditis)", "troponin_raised", {"negated"}),
        ("Troponin 0.01 (values >0.04 suggest myocarditis)", "myocarditis", {"hypothetical"}),
        ("Troponin was over 4, which suggests myocarditis", "troponin_raised", {"present"}),
        ("Pulse was over 100", "tachycardia", {"present"}),
        ("Troponin 30 ng/L (99th percentile 34)", "troponin_raised", {"negated"}),
        ("Troponin 30 ng/L with a reference range of 0-34", "troponin_raised", {"negated"}),
        ("| Troponin T | 30 | ng/L | <34 |", "troponin_raised", {"negated"}),
        ("Troponin 0.4 × ULN", "troponin_raised", {"negated"}),
        ("ECG, chest film and echo unremarkable", "ecg_abnormal", {"negated"}),
        ("Negative troponin, chest x-ray and D-dimer", "d_dimer_raised", {"negated"}),
        ("low hemoglobin and platelets", "thrombocytopenia", {"present"}),
        ("low hemoglobin and platelets", "anemia", {"present"}),
        ("low hemoglobin and platelets normal", "thrombocytopenia", {"negated"}),
        ("troponin and lipase increased", "troponin_raised", {"present"}),
        ("no elevated lipase or troponin", "troponin_raised", {"negated"}),
    ],
)
def test_thresholds_ranges_and_shared_results(text, finding, expected):
    assert statuses(text, finding) == expected


def test_a_scale_without_a_normal_range_takes_that_of_its_test(rule_folder):
    scales = (
        '[{units: mg/dl, between: "0.1 to 20", normal: 0 to 1},'
        " {units: umol/l, between: 1-2000, convert: value / 17}]"
    )
    files = {
        "en/tests.yaml": f"zorp: {{phrases: zorp, scales: {scales}}}\n"
        "flerb: {phrases: flerb, scales: [{between: 1 to 20000}]}",
        "en/findings.yaml": "high: {test: [zorp, flerb], measured: value > upper_limit}",
    }
    texts = ["zorp 85 µmol/L", "zorp 8 umol/L", "flerb 900", "flerb 900 (normal 0-40)"]
    table = caselark.findings(texts, rules=rule_folder(files)).query("concept == 'high'")
    assert dict(zip(table.id, table.status, strict=True)) == {
        "0": "present",
        "1": "negated",
        "3": "present",
    }


def test_a_value_between_its_range_and_a_critical_mark():
    found = caselark.findings("Troponin I\t0.00-0.04 ng/mL\t6.71\tHH")
    assert found.query("concept == 'troponin_raised'").status.tolist() == ["present"]
