"""One reading gives mentions, exposures, episodes and links."""

import pandas as pd
import pytest

import caselark

AMOXICILLIN = "Vaccinated 3 weeks ago. Hives and wheezing 10 minutes after amoxicillin."


def in_vaers(text, **columns):
    return pd.DataFrame({"text": [text], "VAX_TYPE": "MMR", **columns})


def test_a_case_after_another_drug_names_it_and_is_not_the_vaccines():
    (row,) = caselark.classify(in_vaers(AMOXICILLIN)).itertuples()
    assert (row.flagged, row.level, row.onset_minutes) == (1, 1, 10)
    assert (row.exposure, row.exposure_product, row.other_product) == ("amoxicillin",) * 2 + (1,)


@pytest.mark.parametrize(
    "text",
    [
        "Hives and wheezing 10 minutes after the shot. Given ibuprofen.",
        "Hives. Took ibuprofen. Wheezing went on after ibuprofen.",
        "Hives resolved 2 hours after ibuprofen. Wheezing.",
        "Wheezing and hives after the vaccine; takes metformin.",
    ],
)
def test_a_remedy_or_a_usual_drug_does_not_take_the_case_from_the_vaccine(text):
    (row,) = caselark.classify(in_vaers(text)).itertuples()
    assert (row.flagged, row.other_product) == (1, 0)
    assert "MMR" in row.exposure


@pytest.mark.parametrize(
    ("text", "exposure"),
    [
        ("Hives and wheezing after the second dose of Shingrix.", "zoster vaccine, dose 2"),
        ("Ceftriaxone caused anaphylaxis, which was treated with prednisone.", "ceftriaxone"),
        ("Hives and wheezing after the vaccine.", "vaccine"),
        ("Hives and wheezing.", ""),
        ("Sore arm after the vaccine.", ""),
    ],
)
def test_the_narrative_alone_names_the_exposure_of_a_flagged_report(text, exposure):
    assert caselark.classify(text).exposure.tolist() == [exposure]
    assert caselark.explain(text).exposure == exposure


def test_signs_after_different_products_are_judged_apart():
    text = "Hives 5 minutes after the shot. Wheezing 20 minutes after amoxicillin."
    assert caselark.classify(text).flagged.tolist() == [0]
    assert caselark.findings(in_vaers(text)).exposure.tolist() == ["MMR", "amoxicillin"]


@pytest.mark.parametrize(
    ("text", "episodes"),
    [
        ("Hives 5 minutes after the shot. Wheezing an hour later.", [1, 1]),
        ("Hives that evening. The next day, a cough.", [1, 1]),
        ("Hives 5 minutes after the shot. Ten days later, a seizure and fever.", [1, 2, 2]),
        ("Hives after the first dose. Wheezing after the second dose.", [1, 2]),
        ("History of asthma. No fever. Hives.", [0, 0, 1]),
    ],
)
def test_episodes_are_numbered_within_each_report(text, episodes):
    found = caselark.findings(["Rash. Two weeks later, a cough.", text]).query("id == '1'")
    assert found.episode.fillna(0).tolist() == episodes


def test_an_explanation_has_the_episodes():
    why = caselark.explain("Hives 5 minutes after the MMR. Ten days later, a fever.")
    told = [(e.number, e.exposure, e.onset_minutes, e.findings[0].text) for e in why.episodes]
    assert told == [(1, "mmr vaccine", 5, "Hives"), (2, "mmr vaccine", 14400, "fever")]
