"""What signs follow, and which of them are judged together."""

import pandas as pd
import pytest

import caselark

LONG_AGO = "Vaccinated 3 weeks ago. "


def judged(text, language="en", **columns):
    reports = pd.DataFrame([{"text": text, **columns}])
    return caselark.classify(reports, language=language).iloc[0]


@pytest.mark.parametrize(
    "text",
    [
        "Hives and wheezing 10 minutes after amoxicillin.",
        "Hives and wheezing 10 minutes after she took amoxicillin.",
        "Hives and wheezing 10 minutes after a dose of amoxicillin.",
        "Hives and wheezing within 10 minutes of taking her first dose of amoxicillin.",
        "She took amoxicillin and 10 minutes later had hives and wheezing.",
        "Amoxicillin was given. Within 10 minutes, hives and wheezing.",
        "Ten minutes after her amoxicillin dose, she had hives and wheezing.",
        "Sore arm. Two weeks later she took amoxicillin, and 10 minutes later hives and wheezing.",
    ],
)
def test_signs_soon_after_a_drug_follow_it(text):
    row = judged(LONG_AGO + text, VAX_TYPE="MMR")
    assert (row.flagged, row.onset_minutes) == (1, 10)
    assert (row.exposure, row.other_product) == ("amoxicillin", 1)


@pytest.mark.parametrize(
    "text",
    [
        "Vacunada hace 3 semanas. Tomó amoxicilina y 10 minutos después urticaria y sibilancias.",
        "Vacunada hace 3 semanas. Urticaria y sibilancias a los 10 minutos de tomar amoxicilina.",
    ],
)
def test_signs_soon_after_a_drug_follow_it_in_spanish(text):
    row = judged(text, "es", VAX_TYPE="MMR")
    assert (row.flagged, row.onset_minutes, row.other_product) == (1, 10, 1)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (LONG_AGO + "Hives and wheezing 10 minutes after ibuprofen.", {}),
        ("Hives and wheezing 10 minutes after ibuprofen.", {"NUMDAYS": 21}),
        ("Hives and wheezing after amoxicillin.", {}),
        ("After amoxicillin, hives and wheezing.", {}),
    ],
)
def test_a_drug_that_opens_the_illness_takes_it(text, columns):
    row = judged(text, VAX_TYPE="MMR", **columns)
    assert (row.flagged, row.other_product) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Hives 5 minutes after the shot. Wheezing 20 minutes after ibuprofen.",
        "Hives after the shot. She took ibuprofen and 10 minutes later was wheezing.",
        "Hives after the shot. Given ceftriaxone, and 10 minutes later wheezing.",
        "Hives after the shot. Wheezing 5 hours after ceftriaxone.",
        "Hives after the shot. Wheezing after a dose of Benadryl.",
        "Gave Tylenol and 10 minutes later she had hives and wheezing.",
        "Hives and wheezing after Tylenol.",
        "Allergic to penicillin. Ten minutes later, hives and wheezing.",
        "Took amoxicillin, and then the shot; 10 minutes later hives and wheezing.",
        "Took amoxicillin. She waited. She sat down. Ten minutes later, hives and wheezing.",
        "Took amoxicillin, and 8 hours later hives and wheezing.",
        "Seen 10 minutes after amoxicillin. Hives and wheezing.",
    ],
)
def test_a_remedy_neither_takes_a_case_from_the_vaccine_nor_splits_it(text):
    row = judged(text, VAX_TYPE="MMR")
    assert (row.flagged, row.level, row.other_product) == (1, 1, 0)


def test_signs_after_a_sting_are_not_the_vaccines():
    row = judged("She was stung by a wasp and had hives and wheezing.", VAX_TYPE="MMR")
    assert (row.flagged, row.exposure, row.other_product) == (1, "another cause", 1)
    assert judged("Hives after the shot. Wheezing after a bee sting.").flagged == 0
    assert judged("Hives and wheezing 10 minutes after eating shrimp.", NUMDAYS=12).flagged == 0


def test_on_the_day_of_the_dose_a_sting_takes_nothing():
    row = judged("Hives after the shot. Wheezing after a bee sting.", VAX_TYPE="MMR", NUMDAYS=0)
    assert (row.flagged, row.other_product) == (1, 0)


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("Hives 5 minutes after the shot. The next day, wheezing.", 1),
        ("Hives the day after the shot. The next day, wheezing.", 0),
        ("Hives the day after the shot. Seen the next day. She was wheezing.", 1),
        ("Hives 9 days after the shot. Seen the next day. Hives and wheezing.", 0),
        ("Shot at 9 am. The next day at 8 pm, hives and wheezing.", 1),
        ("Hives and wheezing 35 hours after the shot.", 0),
        ("Hives on 3/2. Wheezing on 3/9.", 0),
        ("Hives after the shot. Born in March. Wheezing in June.", 1),
        ("Hives after the first dose, and wheezing after the second dose.", 0),
        ("After the first dose hives, and wheezing after the second dose.", 0),
        ("Hives. She had her first dose and her second dose: wheezing.", 1),
        ("Dose 1 on 3/1, dose 2 on 3/29. Hives on 3/1. Wheezing on 3/29.", 0),
    ],
)
def test_signs_on_different_days_or_after_different_doses_are_apart(text, flagged):
    assert judged(text).flagged == flagged


def test_a_date_names_the_dose_that_a_case_follows():
    text = "Dose 1 on 3/1/21 and dose 2 on 3/29/21. Myocarditis on 4/1/21."
    reports = pd.DataFrame([{"text": text, "VAX_TYPE": "COVID19"}])
    assert caselark.classify(reports, "myocarditis").exposure[0].endswith("dose 2")


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("Started amoxicillin. On day 8, hives and wheezing.", 1),
        ("Hives and wheezing 5 days after starting amoxicillin.", 1),
        ("Started amoxicillin. Hives on day 2. Wheezing on day 9.", 0),
        ("Started amoxicillin. Rash on day 2. On day 9, hives and wheezing.", 1),
        ("Wheezing. Hives 10 minutes after amoxicillin.", 1),
        ("Hives 10 minutes after cefazolin. Wheezing 5 minutes after rocuronium.", 1),
        ("Sore arm; took ibuprofen. On day 8, hives and wheezing.", 0),
        ("Flu shot. Started amoxicillin. On day 8, hives and wheezing.", 0),
    ],
)
def test_any_dose_of_a_course_may_be_the_cause(text, flagged):
    assert judged(text).flagged == flagged


def test_a_case_in_a_course_names_its_drug_whatever_came_first():
    assert judged("Anaphylaxis. Hives 10 minutes after amoxicillin.").exposure == "amoxicillin"
