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
        "Took it. Amoxicillin. Ten minutes later, hives and wheezing.",
        "Took a seat by the shelf of jars of amoxicillin; 10 minutes later hives and wheezing.",
        "Took amoxicillin. That evening, hives and wheezing.",
        "Took amoxicillin. Hives and wheezing 10 minutes after the shot.",
        "Took amoxicillin. Hives and wheezing 10 minutes earlier.",
        "Took amoxicillin and had a cough. Ten minutes later, hives and wheezing.",
        "Hives after the shot, which resolved after amoxicillin, and wheezing.",
        LONG_AGO + "Hives and wheezing after ibuprofen.",
        "Seen 10 minutes after amoxicillin. Hives and wheezing.",
    ],
)
def test_a_remedy_neither_takes_a_case_from_the_vaccine_nor_splits_it(text):
    row = judged(text, VAX_TYPE="MMR")
    assert (row.flagged, row.level, row.other_product) == (1, 1, 0)


@pytest.mark.parametrize(
    ("text", "other_product"),
    [
        ("Vaccinated. Three weeks later she took amoxicillin and developed anaphylaxis.", 1),
        ("Vaccinated 3/1/21. On 3/20/21 she took amoxicillin and developed anaphylaxis.", 1),
        ("Anaphylaxis to amoxicillin two weeks after the flu shot.", 1),
        ("Anaphylaxis due to amoxicillin.", 1),
        ("Vaccinated. She took amoxicillin and developed anaphylaxis.", 0),
        ("Anaphylaxis after the shot. Three days later she took amoxicillin and had hives.", 0),
        ("Two days later he was given ceftriaxone, because he had anaphylaxis.", 0),
        ("Hives to penicillin, on file. Got the shot. Wheezing and anaphylaxis.", 0),
        ("Hives after amoxicillin. Anaphylaxis after the shot.", 0),
    ],
)
def test_a_drug_with_no_time_of_its_own_takes_only_a_plainly_later_illness(text, other_product):
    row = judged(text, VAX_TYPE="MMR")
    assert (row.flagged, row.other_product) == (1, other_product)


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
        ("Fever on 3/2. On 3/2, hives and wheezing.", 1),
        ("Fever 5 days after the shot. On 3/2 a cough. On 3/3, hives and wheezing.", 0),
        ("Hives 20 hours after the shot. Six hours later she was seen. Wheezing.", 1),
        ("Hives. Seen 2 days after the shot. She was wheezing.", 0),
        ("Hives 5 minutes after the shot. Wheezing 20 minutes after amoxicillin.", 0),
        ("First dose: hives. Second dose: wheezing.", 0),
        ("She had her first dose and hives. She had her second dose and wheezing.", 0),
        ("Hives after the first dose. Wheezing after the second.", 0),
        ("Hives after the first dose. Wheezing after the second try.", 1),
        ("Hives after the second dose, wheezing after the first.", 1),
        ("Hives after the first dose. Wheezing, after June second.", 1),
        ("Hives after the first dose. Second dose due, wheezing after the shot.", 1),
        (
            "Hives after the first dose. Second dose put off for now after the shot with wheezing.",
            1,
        ),
        ("Hives after the first dose; the second dose. After it, wheezing.", 1),
        ("Hives after dose 1. She sat, and after dose 2 wheezing, hives.", 1),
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
        ("Started ibuprofen. On day 8, hives and wheezing.", 1),
        ("Sinusitis; started amoxicillin. On day 8, hives and wheezing.", 1),
        ("Allergic to amoxicillin. On day 8, hives and wheezing.", 0),
        ("Started amoxicillin. Hives on day 2. No fever on day 3. Wheezing on day 4.", 0),
        ("Took amoxicillin. Hives after it. Wheezing after a bee sting.", 0),
        ("Flu shot. Started amoxicillin. On day 8, hives and wheezing.", 0),
    ],
)
def test_any_dose_of_a_course_may_be_the_cause(text, flagged):
    assert judged(text).flagged == flagged


def test_a_case_in_a_course_names_its_drug_whatever_came_first():
    assert judged("Anaphylaxis. Hives 10 minutes after amoxicillin.").exposure == "amoxicillin"


def test_the_days_column_of_a_drug_counts_from_its_last_dose():
    assert (
        judged("Took amoxicillin. Hives and wheezing.", NUMDAYS=9, drug="amoxicillin").flagged == 0
    )


@pytest.mark.parametrize(
    ("columns", "flagged"),
    [
        ({"drug": "amoxicillin"}, 1),
        ({"drug": "amoxicillin", "vaccine": "MMR"}, 0),
        ({"Concomitant drugs": "amoxicillin", "NUMDAYS": 0}, 0),
    ],
)
def test_the_inputs_suspects_say_whether_a_report_is_of_a_vaccine(columns, flagged):
    assert (
        judged("Started amoxicillin. On day 8, hives and wheezing.", **columns).flagged == flagged
    )


@pytest.mark.parametrize(
    ("text", "exposures"),
    [
        ("Sinusitis. Hives 10 minutes after amoxicillin.", "amoxicillin"),
        ("Hives after ibuprofen.", "ibuprofen"),
        ("Hives 10 minutes after amoxicillin. Wheezing 5 minutes after ibuprofen.", "amoxicillin"),
        ("Hives 10 minutes after amoxicillin. Wheezing after ceftriaxone.", "amoxicillin"),
    ],
)
def test_the_last_sign_of_a_drug_narrative_follows(text, exposures):
    assert caselark.findings(text).exposure.iloc[-1] == exposures


def test_a_lab_text_goes_with_the_first_episode():
    assert judged("Hives after the second dose.", LAB_DATA="BP 70/40").level == 1


def test_the_onset_is_that_of_the_episode_that_is_judged():
    text = (
        "Hives 5 minutes after the first dose. Hives and wheezing 20 minutes after the second dose."
    )
    assert judged(text).onset_minutes == 20
