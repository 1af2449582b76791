"""Adding a phrase from the page."""

import re

import pytest

from caselark.engine.rules import load_rules
from caselark.review import phrases

pytestmark = pytest.mark.usefixtures("harmless")

PHRASE = {
    "finding": "urticaria",
    "phrase": "nettle burst",
    "example": "dose she had a nettle burst all over",
}


def test_a_preview_names_the_cases_that_saving_then_flags(start, tmp_path):
    review = start()
    before = set(review.listed())
    effect = review.client.post("/phrase/preview", json=PHRASE).json["html"]
    assert re.findall(r'_blank">(\d+)</a> <span class="quiet">anaphylaxis<', effect) == [
        "2109",
        "2114",
    ]
    assert set(review.listed()) == before
    assert not (tmp_path / "my-rules").exists()

    review.client.post("/phrase", json=PHRASE)
    assert set(review.listed()) - before == {"2109", "2114"}
    assert start().listed() == review.listed()


def test_a_preview_judges_every_spelling_that_the_rules_would_find(start, write, rule_folder):
    spellings = {
        "tying": "tied",
        "fizzy": "fizzies",
        "nettled": "NETTLING",
        "nettle burst": "nettle bursts",
        "pápula": "papulas",
    }
    texts = [f"Had {text} all over, and wheezing." for text in spellings.values()]
    review = start(write(enumerate(texts)))
    for case, phrase in enumerate(spellings):
        assert case in phrases._holding(review.desk, phrase), phrase
    own = f"urticaria:\n  phrases: [{', '.join(spellings)}]\n"
    review.desk.judge_by(load_rules(rule_folder({"en/findings.yaml": own})))
    assert len(review.listed()) == len(spellings)


def test_a_preview_shows_edits_that_were_made_by_hand(start, tmp_path):
    review = start()
    (tmp_path / "my-rules/en").mkdir(parents=True)
    (tmp_path / "my-rules/caselark.yaml").write_text("format: 1\n")
    (tmp_path / "my-rules/en/findings.yaml").write_text("urticaria:\n  phrases: [nettle burst]\n")
    effect = phrases.preview(review.desk, "en", "wheeze", "zorp", "")
    assert effect.counts["anaphylaxis"]["newly flagged"] == 2


def test_a_file_keeps_its_comments_and_edits_made_meanwhile(start, tmp_path):
    review = start()
    file = tmp_path / "my-rules/en/findings.yaml"
    file.parent.mkdir(parents=True)
    (tmp_path / "my-rules/caselark.yaml").write_text("format: 1\n")
    own = "# Words from our clinics\nurticaria:\n  phrases:\n    - stinger rash  # seen twice\n"
    file.write_text(own)
    assert review.client.post("/phrase", json=PHRASE).status_code == 200
    assert file.read_text().startswith(own)
    assert "a nettle burst all over: present" in file.read_text()


def test_a_phrase_that_cannot_work_is_refused_with_its_cause(start, tmp_path):
    review = start()
    for address in "/phrase/preview", "/phrase":
        response = review.client.post(address, json={**PHRASE, "example": "a sore arm"})
        assert response.status_code == 400
        assert "example" in response.json["error"]
    assert not (tmp_path / "my-rules").exists()
