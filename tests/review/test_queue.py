"""What the queue lists, and what a case's page shows."""

import re

import pandas as pd
import pytest

import caselark

CASE = "Generalized hives and wheezing ten minutes after the shot."


def test_flagged_cases_come_highest_score_first(start, sample):
    rows = caselark.classify(pd.read_csv(sample, dtype=str, keep_default_na=False))
    flagged = rows[rows.flagged == 1].sort_values("score", ascending=False, kind="stable")
    assert len(flagged) > 4
    assert start().listed() == list(flagged.id)


def test_filters(start):
    review = start()
    assert review.listed(level="4") == ["2112"]
    assert {"2104", "2117"} <= set(review.listed(serious="yes"))  # 2117 only in its follow-up
    assert not set(review.listed(serious="yes")) & set(review.listed(serious="no"))
    assert "2107" in review.listed(pile="all", level="none")
    review.decide("2104", "case")
    review.decide("2105", "unsure")
    assert not {"2104", "2105"} & set(review.listed())
    assert review.listed(decision="case") == ["2104"]
    assert review.listed(decision="unsure") == ["2105"]
    assert f"2 of {len(review.listed(decision='any'))} decided" in review.page()


def test_each_definition_has_its_own_decisions(start, write):
    review = start(write([("1", CASE)]), ["anaphylaxis", "anaphylaxis-botsis"])
    assert review.listed(pile="all") == ["1", "1"]
    review.decide("1", "case")
    waiting = [review.listed(pile="all", definition=name) for name in review.desk.task.definitions]
    assert sorted(waiting) == [[], ["1"]]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("faint", ["2106"]),
        ("SORE fever", ["2107"]),
        ('"sore arm"', ["2107"]),
        ("“arm sore”", []),
        ("cetiri*", ["2105"]),
        ("tryptase", ["2104"]),
        ("dizzy", ["2117"]),
        ("002113", ["2113"]),
        *((odd, []) for odd in ['"', "*", "fever NOT", "text:(a", "'; DROP TABLE words", "\0"]),
    ],
)
def test_search(start, words, found):
    assert start().listed(pile="all", q=words) == found


@pytest.mark.parametrize(
    ("forms", "others"),
    [
        ("wheeze wheezes wheezed wheezing", "wheezy"),
        ("hospitalize hospitalized", "hospital"),
        ("hive hives", "HIV"),
        ("note noted noting", "not"),
        ("rash rashes", "rasher"),
        ("stop stops stopped stopping", "stoop"),
        ("admit admitted", "admission"),
        ("vomit vomited vomiting", "vomitus"),
        ("allergy allergies", "allergic"),
        ("die died dying", "diet"),
        ("abscess abscesses", "absence"),
        ("Barré barre", "bar"),
    ],
)
def test_a_word_finds_its_inflections_and_no_other_word(start, write, forms, others):
    words = forms.split()
    review = start(write([(f"#{n}", word) for n, word in enumerate([*words, others])]))
    for word in words:
        assert review.desk.reports.search(word).tolist() == [True] * len(words) + [False], word


def test_a_search_tells_of_matches_outside_the_pile(start):
    page = start().page(q="headache")
    assert "1 more case matches outside these filters" in page


def test_a_report_that_cannot_be_assessed_is_never_a_negative(start):
    review = start()
    assert review.listed(pile="unassessable") == ["2110"]
    for page in review.page(pile="all", q="2110"), review.page(review.address("2110")):
        assert 'class="verdict unassessable"' in page
        assert "Not flagged" not in page
    review.client.post("/sample", json={})
    assert "2107" in review.listed(pile="sample")
    assert "2110" not in review.listed(pile="sample")


def test_a_follow_up_that_cannot_be_assessed_is_found_too(start, write):
    review = start(write([("1", "Sore arm."), ("1", "")]))
    assert review.listed(pile="unassessable") == ["1"]
    assert "Not flagged" not in review.page(pile="all")


def test_the_sample_is_random_lasts_and_grows_with_the_input(start, write):
    rows = [(number, "Sore arm.") for number in range(1, 1201)]
    review = start(write(rows[:600]))
    assert review.listed(pile="sample") == []
    review.client.post("/sample", json={})
    drawn = review.listed(pile="sample")
    assert len(drawn) == 50
    assert 5 < sum(int(report_id) > 300 for report_id in drawn) < 45
    assert start(write(rows[:600][::-1])).listed(pile="sample") == drawn

    later = start(write(rows))
    both = later.listed(pile="sample") + later.listed(pile="sample", page=2)
    both += later.listed(pile="sample", page=3)
    assert set(drawn) < set(both)


def test_a_case_shows_each_of_its_reports_once(start, write):
    rows = [("7", "2", CASE), ("007", "1", "Felt unwell."), ("7", "2", CASE)]
    review = start(write(rows, ("id", "order", "text")))
    assert review.listed() == ["7"]
    page = review.page(review.address("7"))
    assert page.count('class="narrative"') == 2
    assert page.index("unwell") < page.index("ten minutes after the shot")
    assert "by follow-up 1, the strongest" in page


def test_the_checklist_agrees_with_explain(start, write):
    text = "Generalized hives within minutes. No wheezing, stridor or respiratory distress."
    review, shown = start(write([("1", text)])), caselark.explain(text)
    page = review.page(review.address("1"))
    rows = re.findall(
        r'<summary>([^<]+)</summary>\n<p class="formula">.*?"state">([^<]+)', page, re.S
    )
    checks = shown.criteria + shown.levels + shown.patterns
    expected = [(check.label.lower(), check.state) for check in checks]
    assert sorted((label.lower(), state) for label, state in rows) == sorted(expected)
    assert "Ask the reporter" in page


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Anaphylaxis.", "Flagged because the report says “Anaphylaxis”."),
        ("Possible anaphylaxis.", "says “anaphylaxis” (uncertain by “Possible”)."),
        ("Hives all over.", "The report says “Hives all over”, which is not enough"),
        ("Sore arm.", "The rules found nothing in it that speaks for a case."),
        ("Panic attack, tingling all over, nausea, dyspnea.", "it also says “Panic attack”"),
    ],
)
def test_the_reason_is_a_sentence(start, write, text, reason):
    page = start(write([("1", text)])).page("/case/0")
    said = re.sub("<[^>]+>", "", re.search(r'class="reason">(.*?)</p>', page, re.S)[1])
    assert reason in " ".join(said.split())


def test_every_definition_can_be_shown(start, write):
    review = start(write([("1", CASE)]), "all")
    for item in range(review.desk.size):
        assert 'class="check ' in review.page(f"/case/{item}").split('class="more"')[0]


@pytest.mark.parametrize(
    "address",
    ["/?level=9", "/?definition=nothing", "/?q=" + "a" * 400, "/case/999", "/download?as=.exe"],
)
def test_a_bad_address_gets_a_page_that_says_so(start, address):
    response = start().client.get(address)
    assert response.status_code in (400, 404)
    assert "Back to the queue" in response.text


def test_a_case_that_was_not_read_says_why(start, write):
    spanish = (
        "La paciente presentó habones y dificultad para respirar a los diez minutos de la dosis."
    )
    rows = [
        ("1", "N/A"),
        ("2", spanish),
        *((str(n), "She had a sore arm for two days.") for n in range(3, 30)),
    ]
    review = start(write(rows))
    causes = [
        review.desk.explain([{"text": text}], "anaphylaxis")[0].unread for _, text in rows[:2]
    ]
    assert len(set(causes)) == 2
    for case_id, cause in zip("12", causes, strict=True):
        assert f"could not judge this report ({cause})" in review.page(review.address(case_id))


def test_a_reason_quotes_no_words_twice(start, write):
    review = start(write([("1", "Redness and hives on both arms. Wheezing.")]))
    reason = review.page("/case/0").partition('class="reason"')[2].partition("</p>")[0]
    assert reason.count("hives") == 1
