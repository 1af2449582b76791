"""A case's timeline: its doses, episodes, treatment, challenges and outcome, in order."""

import re

import pytest


def steps(review, case_id="1"):
    strip = review.page(review.address(case_id)).partition('class="timeline"')[2]
    items = re.findall(r"<li[^>]*>(.*?)</li>", strip.partition("</ol>")[0], re.DOTALL)
    return [
        " ".join(re.sub("<[^>]+>", "", item.replace("<span", " <span")).split()) for item in items
    ]


def test_a_drug_case_runs_from_its_suspect_to_its_outcome(start, write):
    text = (
        "She started amoxicillin 500 mg for sinusitis. Three days later she developed a rash and"
        " fever, treated with prednisone. The drug was stopped, and she recovered."
    )
    review = start(write([("1", text)]))
    assert steps(review) == [
        "Amoxicillin 500 mg",
        "After 3 days rash, fever",
        "Treated with prednisone",
        "Stopped or reduced the harm eased",
        "Recovered",
    ]
    review.edit("1", "role", "concomitant", "amoxicillin")
    review.edit("1", "role", "suspect", "prednisone")
    review.edit("1", "reactions", "fever", "prednisone")
    assert steps(review) == ["Prednisone", "Time unknown fever", "Recovered"]
    review.edit("1", "finding", "she recovered")
    review.edit("1", "reactions", "she recovered", "prednisone")
    assert steps(review)[1] == "Time unknown fever she recovered"


def test_a_vague_word_for_the_reactions_makes_no_episode_of_its_own(start, write):
    text = "Ten minutes after the shot she had hives. Six days later the adverse event was filed."
    assert "adverse" not in " ".join(steps(start(write([("1", text)]))))


def test_an_onset_needs_no_product(start, write):
    review = start(write([("1", "Hives all over.", "2")], ("id", "text", "days_to_onset")))
    assert steps(review)[:2] == ["Product unknown", "After 2 days Hives all over"]


def test_doses_stand_in_their_order_and_only_the_numbered_one_is_dated(start, write):
    text = (
        "Ten minutes after the second dose she had hives. Two days after the first dose, a fever."
    )
    header = "id", "text", "vaccine", "dose_number", "vaccination_date"
    assert steps(start(write([("1", text, "A + B", "2", "2024-03-05")], header))) == [
        "A + B dose 1",
        "After 2 days fever",
        "A + B dose 2, 2024-03-05",
        "After 10 minutes hives",
        "Outcome unknown",
    ]


def test_a_death_in_any_report_ends_it(start, write):
    rows = [("1", "Hives and wheezing after the shot.", "recovered"), ("1", "Follow-up.", "died")]
    assert steps(start(write(rows, ("id", "text", "outcome"))))[-1] == "Died"


@pytest.mark.parametrize("text", ["", "The form was sent to the wrong office."])
def test_a_report_that_tells_of_nothing_has_none(start, write, text):
    assert steps(start(write([("1", text), ("2", "Sore arm.")]))) == []
