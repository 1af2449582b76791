"""Onset, from the text and from the input's columns."""

import pandas as pd
import pytest

import caselark


def onset(text, **columns):
    found = caselark.findings(pd.DataFrame({"text": [text], **columns}))
    minutes = found.set_index("concept").onset_minutes["urticaria"]
    return None if minutes is pd.NA else minutes


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Hives 20 min later", 20),
        ("hives, 15 minutes, post vax", 15),
        ("10-15 mins after vaccination had hives", 10),
        ("Half an hour after the injection, hives", 30),
        ("An hour and a half later hives", 90),
        ("Hives (10 min. post vaccine)", 10),
        ("hives for 3 days starting 10 minutes after vaccination", 10),
        ("The next day, hives", 1440),
        ("hives on day 3", 4320),
        ("Hives. Symptoms began 5 days after vaccination.", 7200),
        ("Vaccine given at 9:05. Hives at 9:25.", 20),
        ("Given the shot at 10:00, hives at 10:20.", 20),
        ("On 1/2/21 she was vaccinated and developed hives on 1/9/21.", 10080),
        ("Vaccinated on 28-FEB-2020. On 01-MAR-2020 hives.", 2880),
        ("Fever 3 days after the shot. Ten minutes later, hives.", 4320),
        ("Hives 5 minutes after the shot; resolved 2 days later", 5),
        ("Hives that evening", None),
        ("Hives, resolved 2 days later", None),
        ("Vaccinated on 1/2/21. Follow-up received 3/4/21: she had hives.", None),
        ("A 6 month old had hives for 2 days", None),
    ],
)
def test_onset_from_the_text(text, minutes):
    assert onset(text) == minutes


def test_the_text_wins_over_the_days_column():
    assert onset("Hives", NUMDAYS=["3"]) == 4320
    assert onset("Hives 10 minutes after the shot", NUMDAYS=["365"]) == 10
    assert onset("Hives 4 days after the shot", NUMDAYS=["0"]) == 5760
    assert onset("Hives the next day", NUMDAYS=["30"]) == 1440
    assert onset("Fever at first. The next day, hives", NUMDAYS=["3"]) == 4320
    assert onset("She went to the ER immediately with hives", NUMDAYS=["3"]) == 4320


def test_a_date_is_counted_from_the_vaccination_column():
    assert onset("Hives on 1/6/2021", VAX_DATE=["01/04/2021"]) == 2880
    assert onset("Hives on 1/6", VAX_DATE=["01/04/2021"]) == 2880


@pytest.mark.parametrize(
    ("text", "column", "days", "source"),
    [
        ("Hives 10 minutes after the shot", "", 0, "text"),
        ("Hives that evening", "", 0, "text"),
        ("Hives 3 days after the shot", "3", 3, "text"),
        ("Hives 36 hours after the shot", "9", 1, "text"),
        ("Hives", "0", 0, "column"),
        ("Sore arm", "4", 4, "column"),
        ("Hives", "", pd.NA, ""),
    ],
)
def test_whole_days_and_their_source(text, column, days, source):
    row = caselark.classify(pd.DataFrame({"text": [text], "NUMDAYS": [column]})).iloc[0]
    assert (str(row.onset_days), row.onset_source) == (str(days), source)
