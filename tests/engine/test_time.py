"""Onset, from the text and from the input's columns."""

import pandas as pd
import pytest

import caselark

HOUR, DAY = 60, 1440


def onset(text, language="en", concept="urticaria", **columns):
    found = caselark.findings(pd.DataFrame([{"text": text, **columns}]), language=language)
    minutes = found[found.concept == concept].onset_minutes.iloc[-1]
    return None if minutes is pd.NA else minutes


def case(text, definition="seizure", **columns):
    return caselark.classify(pd.DataFrame([{"text": text, **columns}]), definition).iloc[0]


AMOUNTS = [
    ("Hives 20 min later", 20),
    ("hives, 15 minutes, post vax", 15),
    ("Within 4 hrs, she had hives", 4 * HOUR),
    ("After about 10 minutes, hives", 10),
    ("At 15 minutes she had hives", 15),
    ("Hives (10 min. post vaccine)", 10),
    ("Hives 3 days from the shot", 3 * DAY),
    ("Half an hour after the injection, hives", 30),
    ("An hour and a half later hives", 90),
    ("Hives 1½ hours after the shot", 90),
    ("Hives ½ hour after the shot", 30),
    ("Hives 2 1/2 hrs post vax", 150),
    ("Hives 1 & 1/2 hrs post vax", 90),
    ("Hives twenty five minutes after the shot", 25),
    ("Hives 1 hour and 20 minutes after the shot", 80),
    ("Hives an hour and ten minutes after we got the shot", 70),
    ("Hives 2 days 6 hours after the second dose", 2 * DAY + 6 * HOUR),
    ("Hives 1h30 after the shot", 90),
    ("Fever 2 days and 3 days later hives", 3 * DAY),
    ("10-15 mins after vaccination had hives", 10),
    ("Hives within 5 to 10 min of the shot", 5),
    ("Hives five or six hours after the shot", 5 * HOUR),
    ("Hives 36 or so hours after the shot", 36 * HOUR),
    ("Hives two years after the shot", 2 * 525960),
    ("The next day, hives", DAY),
    ("hives on day 3", 3 * DAY),
    ("Hives on day 13 following vaccination", 13 * DAY),
    ("Hives on D+12", 12 * DAY),
    ("Hives on the 15th day after the shot", 15 * DAY),
    ("Hives by the 12th day", 12 * DAY),
    ("hives for 3 days starting 10 minutes after vaccination", 10),
    ("Hives 3 hours after her 2 month shots", 3 * HOUR),
    ("Hives after her 2 month shots", None),
    ("At 2 months she had hives", None),
    ("A 6 month old had hives for 2 days", None),
    ("Hives after 3 days of a cold", 3 * DAY),
    ("3 days of fever and hives", None),
    ("Hives in her 2nd year", None),
    ("Hives on hospital day 3", None),
    ("Hives that evening", None),
]
CLOCKS = [
    ("Vaccine given at 9:05. Hives at 9:25.", 20),
    ("Given the shot at 10:00, hives at 10:20.", 20),
    ("Shot at 0915. 0930 hives.", 15),
    ("1105 vaccine given. 1112 hives.", 7),
    ("Hives at 2010, having been vaccinated at 1945.", 25),
    ("Shot at 09h20; hives at 09h45.", 25),
    ("Shot at 10.50, hives at 11.15.", 25),
    ("Shot at 12:45 and hives at 1:15.", 30),
    ("Shot at 2:30. Hives at 3 pm.", 30),
    ("Shot at 8:30. Hives at 9 pm.", 750),
    ("Shot at 10:00. Hives at 2200.", 12 * HOUR),
    ("Shot at 4 pm; hives at midnight.", 8 * HOUR),
    ("Shot at 10 am; hives at twelve noon.", 2 * HOUR),
    ("Shot at 11 am; hives at quarter to six in the evening.", 405),
    ("Shot at 7 am. At 8 that evening, hives.", 13 * HOUR),
    ("Shot at 7 am. That night at 1, hives.", 18 * HOUR),
    ("Shot at 2 pm. At 6 the next morning, hives.", 16 * HOUR),
    ("Shot at 2 pm. The next day at 3 pm, hives.", 25 * HOUR),
    ("Shot at 2 pm. The next day at 3, hives.", DAY),
    ("Shot at 22:30. Hives at 01:45.", 195),
    ("Shot at 10:00. Hives at 09:50.", None),
    ("03/08/2022 18:15 vaccine given. 03/09/2022 02:45 hives.", 510),
    ("Shot 3/8/22 18:15, 3/9/22 02:45 hives.", 510),
    ("Shot at 10:00, lot 1234. Hives at 10:20.", 20),
    ("Shot at 10:00. Given 1000 mg, then hives.", None),
    ("Shot at 10:00. Troponin at 10.45 and hives.", None),
    ("Hives at 10:05. An epinephrine injection at 9:20.", None),
]
DATES = [
    ("On 1/2/21 she was vaccinated and developed hives on 1/9/21.", 7 * DAY),
    ("Vaccinated on 28-FEB-2020. On 01-MAR-2020 hives.", 2 * DAY),
    ("Shot 30DEC99; 2JAN00 hives", 3 * DAY),
    ("Shot on Sept. 1, 2021. Hives on Sept. 4, 2021.", 3 * DAY),
    ("Shot on Nov 17,2021. Hives on Nov 20, 2022.", 368 * DAY),
    ("Shot on the 2nd of June; hives on the 16th of June.", 14 * DAY),
    ("Shot on April 26. On the 3rd she had hives.", 7 * DAY),
    ("Shot on April 6. On the 9th visit she had hives.", None),
    ("Shot on 28.06.2021, hives on 01.07.2021.", 3 * DAY),
    ("Shot on 2021-08-14. Hives on 2021-08-22.", 8 * DAY),
    ("Shot in 03/2021. Hives in 05/2021.", 61 * DAY),
    ("Shot in January 2021. Hives in March 2021.", 59 * DAY),
    ("Shot on 1/5/21. Hives with dec appetite.", None),
    ("Shot on 12/29. Hives on 1/2.", 4 * DAY),
    ("Shot on 12/29. Hives on 1/2/21.", 4 * DAY),
    ("Shot 6/4. Hives 6/6.", 2 * DAY),
    ("Shot on 1/5/21. Pain 8/10 and hives.", None),
    ("Shot on 1/5/21. Fever on 1/7/21. Pain 8/10 and hives.", 2 * DAY),
    ("Shot on 2/27/21. Hives on 2/30/21.", None),
    ("Shot on 3/9/21. Hives on 3/1/21.", None),
    ("Shot on Monday. On Thursday, hives.", 3 * DAY),
    ("Shot on Friday. Hives the following Friday.", 7 * DAY),
    ("Shot on Friday. Fever 8 days later. Hives on Monday.", 10 * DAY),
    ("Shot on 6/4/2021. Hives on Tuesday.", 4 * DAY),
    ("Shot on 6/4. Hives on Tuesday.", None),
    ("Vaccinated 5 days ago. Hives since yesterday.", 4 * DAY),
    ("Vaccinated 3 weeks ago and had hives.", None),
    ("Shot on 3/1. Admitted on 3/9 with hives that began 2 days earlier.", 6 * DAY),
    ("Fever on 9/12, 2 days after the shot. Hives on 9/15.", 5 * DAY),
    ("Hives on 9/12 (2 days after the shot).", 2 * DAY),
    ("Fever on 9/12. Hives on 9/15.", None),
]
OWNERS = [
    ("Hives on 5/12/2021, vaccine given 5/3/2021.", 9 * DAY),
    ("Hives on 8 July, after the vaccine that he had on 5 July.", 3 * DAY),
    ("Dose 1 on 3/1/21 and dose 2 on 3/29/21. On 4/1/21, hives.", 3 * DAY),
    ("Dose 1 on 3/1/21 and dose 2 on 3/29/21. On 3/5/21, hives.", 4 * DAY),
    ("Doses on 4 Jan, 1 Feb and 10 Mar. Hives on 12 Mar.", 2 * DAY),
    ("Shot on 3/1 and on 3/9, she had hives.", 8 * DAY),
    ("pt recvd vax 13AUG95 & 23AUG95 exp hives", 10 * DAY),
    ("Received the vaccine, in the left arm, on 3/1/21. Hives on 3/4/21.", 3 * DAY),
    ("Vaccinated 3/1/21 had a sore arm. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21, felt odd on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21. A dose of prednisone on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21. Started keflex on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot (expiration date 8/31/21) on 3/1/21. Hives on 9/4/21.", 187 * DAY),
    ("Shot on 3/1. On 3/2 fever, and hives on 3/5.", 4 * DAY),
    ("Shot on 3/1. On 3/2 hives, and fever on 3/5.", DAY),
    ("Shot on 3/1. Hives 3/5 developed fever.", None),
    ("Shot on 3/1. Hives, on 3/5 fever.", None),
    ("Shot on 3/1. Hives and back to the clinic on 3/5.", None),
    ("Hives, which began 3 days after the shot.", 3 * DAY),
    ("Hives. Symptoms began 5 days after vaccination.", 5 * DAY),
    ("Hives. Began 5 days after vaccination.", 5 * DAY),
    ("Hives. Grumbling began 5 days after vaccination.", None),
    ("Hives 5 minutes after the shot; resolved 2 days later", 5),
    ("Hives, resolved 2 days later", None),
    ("Shot on 3/1. On 3/9 she still had hives.", None),
    ("Vaccinated on 1/2/21. Follow-up received 3/4/21: she had hives.", None),
]
CHAINS = [
    ("Fever 3 days after the shot. Ten minutes later, hives.", 3 * DAY),
    ("Fever 10 days after the shot. Four days later, hives.", 14 * DAY),
    ("Fever 4 hours after the shot and an hour into the fever, hives.", 5 * HOUR),
    ("Fever 5 minutes after the shot. The next day, hives.", DAY),
    ("Fever on day 3. On day 5, hives.", 5 * DAY),
    ("Fever on day 5. Within 2 days, hives.", 5 * DAY),
    ("Fever 5 days after the shot. Hives 2 days after the shot.", 2 * DAY),
    ("Shot on 6/24. On 6/25, the next day, hives.", DAY),
    ("Hives 7 days after the shot of 5/6/98", 7 * DAY),
    ("Fever 24 days later on 30JAN04 with hives", 24 * DAY),
    ("Fever 9 days after dose 1. A month later she had dose 2, and 3 days later hives.", 3 * DAY),
    ("On 5/3 she had a fever. The next day, hives.", None),
]


@pytest.mark.parametrize(("text", "minutes"), AMOUNTS + CLOCKS + DATES + OWNERS + CHAINS)
def test_onset_from_the_text(text, minutes):
    assert onset(text) == minutes


def test_a_report_takes_no_time_from_its_neighbours():
    texts = [text for text, _ in AMOUNTS + CLOCKS + DATES + OWNERS + CHAINS]
    together = caselark.findings(texts).query("concept == 'urticaria'").groupby("id", sort=False)
    found = [None if one is pd.NA else one for one in together.onset_minutes.nth(-1)]
    assert found == [minutes for _, minutes in AMOUNTS + CLOCKS + DATES + OWNERS + CHAINS]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Urticaria a los 20 minutos de la vacuna.", 20),
        ("Urticaria 1 hora y 20 minutos después de la vacuna.", 80),
        ("Urticaria a las 48 horas de la vacuna.", 2 * DAY),
        ("Urticaria a las dos horas de la vacuna.", 2 * HOUR),
        ("Urticaria a la hora y media de la vacuna.", 90),
        ("Vacunada a las 22:30. A la 01:45, urticaria.", 195),
        ("Vacunada a las 10:00 horas. A las 10:25 horas presenta urticaria.", 25),
        ("Vacunada a las 10 de la mañana. A las 8 de esa noche, urticaria.", 10 * HOUR),
        ("Vacunada el 1/3/21. El 4/3/21 presenta urticaria.", 3 * DAY),
        ("Urticaria el 12 de mayo de 2021. Vacunada el 3 de mayo de 2021.", 9 * DAY),
        ("Vacunada en enero de 2021. Urticaria en marzo de 2021.", 59 * DAY),
        ("Vacunada el viernes. Urticaria el lunes.", 3 * DAY),
        ("Fiebre 10 días después de la vacuna. Cuatro días más tarde, urticaria.", 14 * DAY),
        ("Urticaria en el día +12 tras la vacuna.", 12 * DAY),
        ("Inició alopurinol el 1/3/21. El 21/3/21 presenta urticaria.", 20 * DAY),
        ("Urticaria a las 3 semanas de iniciar alopurinol.", 21 * DAY),
        ("Niña de 2 años con urticaria durante 3 días.", None),
    ],
)
def test_onset_in_spanish(text, minutes):
    assert onset(text, "es") == minutes


@pytest.mark.parametrize(
    ("text", "days", "minutes"),
    [
        ("Hives", 3, 3 * DAY),
        ("Hives 10 minutes after the shot", 365, 10),
        ("Hives. Cough 10 minutes after the shot", 30, 10),
        ("Hives. Cough 10 minutes after the shot", 0, 10),
        ("Hives. Cough 5 days after the shot", 2, 2 * DAY),
        ("Hives 4 days after the shot", 0, 4 * DAY),
        ("Hives the next day", 30, DAY),
        ("Fever at first. The next day, hives", 3, 3 * DAY),
        ("She went to the ER immediately with hives", 3, 3 * DAY),
        ("Shot at 10:00. Hives at 10:20.", 3, 20),
        ("Shot at 10:00. Hives at 14:00.", 3, 3 * DAY),
        ("Shot at 22:00. Hives at 03:00.", 1, 5 * HOUR),
        ("Shot on Monday. Hives on Thursday.", 17, 17 * DAY),
    ],
)
def test_the_text_wins_over_the_days_column(text, days, minutes):
    assert onset(text, NUMDAYS=days) == minutes


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Hives on 1/6/2021", 2),
        ("Hives on 1/6", 2),
        ("Hives 1/6", 2),
        ("Hives on Thursday", 3),
        ("pt recvd vax 9JAN21 had hives", 5),
        ("Second dose on 1/25/2021. Hives on 1/27/2021", 2),
        ("First dose on 12/14/2020. Hives on 12/16/2020", None),
    ],
)
def test_a_date_is_counted_from_the_vaccination_column(text, days):
    assert onset(text, VAX_DATE="01/04/2021") == (days and days * DAY)


@pytest.mark.parametrize(
    ("text", "columns", "days", "source"),
    [
        ("Seizure 10 minutes after the shot", {}, 0, "text"),
        ("Seizure that evening", {}, 0, "text"),
        ("Seizure 3 days after the shot", {"NUMDAYS": 3}, 3, "text"),
        ("Seizure 36 hours after the shot", {"NUMDAYS": 9}, 1, "text"),
        ("Shot at 22:30. Seizure at 01:45.", {}, 1, "text"),
        ("Shot at 22:30. Seizure 3 hours later.", {}, 1, "text"),
        ("Seizure", {"NUMDAYS": 0}, 0, "column"),
        ("Sore arm", {"NUMDAYS": 4}, 4, "column"),
        ("Seizure", {"vax_date": "2021-03-01", "onset_date": "2021-03-05"}, 4, "column"),
        ("Seizure", {"vax_date": "2020-03-01", "onset_date": "2021-03-02"}, pd.NA, ""),
        ("Seizure on 3/6/21", {"NUMDAYS": 4, "onset_date": "2021-03-05"}, 5, "text"),
        ("Seizure", {}, pd.NA, ""),
        ("Seizure. Admitted 4 days after the shot.", {}, 4, "text"),
        ("Seizure. Admitted 4 days after the shot.", {"NUMDAYS": 2}, 2, "column"),
        ("Seizure. She had the shot 8 days earlier.", {}, 8, "text"),
        ("Seizure. Seen 4 months after the shot.", {}, pd.NA, ""),
        ("Seizure. Recovered 4 days after the shot.", {}, pd.NA, ""),
    ],
)
def test_whole_days_and_their_source(text, columns, days, source):
    row = case(text, **columns)
    assert (str(row.onset_days), row.onset_source) == (str(days), source)
    (why,) = caselark.explain(pd.DataFrame([{"text": text, **columns}]), "seizure")
    assert (why.onset_days, why.onset_source) == (None if days is pd.NA else days, source)


@pytest.mark.parametrize(
    ("text", "lab", "days"),
    [
        ("Shot 6/1/21. Chest pain began 6/3/21. MRI on 6/9/21 showed myocarditis.", "", 2),
        (
            "Fatigue and dizziness the next day. Chest pain 3 days after the shot. Myocarditis.",
            "",
            3,
        ),
        ("Myocarditis 20 days after the shot. Chest pain since 5 days after the shot.", "", 5),
        ("Myocarditis; Spontaneous report. Shot 6/1/21. Fever 6/2/21. Myocarditis 6/5/21.", "", 4),
        ("Chest pain 3 days after the shot. Fever 1 day after the shot. Myocarditis.", "", 3),
        ("Fever 1 day after the shot. Then chest pain. Myocarditis 3 days after the shot.", "", 1),
        ("Myocarditis 3 days after the shot.", "Troponin raised 2 hours later", 3),
        ("Dose 1 3/1/21. Chest pain 3/20/21. Dose 2 3/22/21. Myocarditis 3/24/21.", "", 19),
    ],
)
def test_a_case_begins_with_its_first_sign(text, lab, days):
    assert case(text, "myocarditis", LAB_DATA=lab).onset_days == days


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Started tramadol on 3/1/21. On 3/10/21 she had a seizure.", 9),
        ("A seizure on 3/10/21. Bupropion was started on 3/1/21.", 9),
        ("Started lisinopril on 1/5/21 and started bupropion on 3/1/21. Seizure on 3/10/21.", 9),
        ("Started bupropion on 3/1/21. Seizure on 3/10/21. Started valproate on 3/10/21.", 9),
        ("Started bupropion on 3/1/21. Took ibuprofen on 3/8/21. Seizure on 3/10/21.", 9),
        ("Started bupropion. Two weeks later she had a seizure.", 14),
        ("A seizure 12 days after starting bupropion.", 12),
        ("A seizure on day 12 of bupropion.", 12),
    ],
)
def test_a_drug_narrative_counts_from_the_start_of_the_drug(text, days):
    assert case(text).onset_days == days


@pytest.mark.parametrize(
    ("text", "finding", "status"),
    [
        ("2 y/o girl, BP 86/52", "hypotension", "negated"),
        ("A 2 y.o. girl, BP 86/52", "hypotension", "negated"),
        ("Newborn with a pulse of 135", "tachycardia", "negated"),
        ("Aged 3 months. Pulse 140", "tachycardia", "negated"),
        ("40 yo, pulse 135", "tachycardia", "present"),
        ("Pulse 135 for 3 months", "tachycardia", "present"),
    ],
)
def test_an_age_in_the_text_sets_the_thresholds(text, finding, status):
    assert caselark.findings(text).set_index("concept").status[finding] == status
