"""In a browser: what is decided is what is saved, counted and exported."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra").expect

CASE = "Generalized hives and wheezing ten minutes after the shot."
MISSED = "Had a nettle burst all over, and was wheezing."


def test_a_corrected_level_is_counted_and_an_unsaved_one_says_so(tab, nurse, show):
    link = show()
    nurse.open(link, "2104")
    tab.keyboard.type("l3")
    nurse.decide("c")
    for level, listed in ("3", ["2104"]), ("1", []):
        tab.goto(f"{link}?decision=case&level={level}")
        assert nurse.listed() == listed
    tab.goto(f"{link}?decision=case")
    expect(tab.locator(".queue .level")).to_have_text("Level 3")

    nurse.press("r")
    expect(tab.locator("#unsaved")).to_be_hidden()
    tab.keyboard.type("l2mchart seen\n")
    tab.reload()
    expect(tab.locator("[name=note]")).to_have_value("chart seen")
    expect(tab.locator("#unsaved")).to_be_visible()
    nurse.press("e")
    expect(tab.locator("#drafts")).to_have_text("Not saved: the level or note of 2104")
    tab.locator("#drafts a").focus()
    nurse.press("Enter")
    nurse.press("s")
    expect(tab.locator(".heading .decided")).to_have_text("Case, level 2")
    expect(tab.locator("#unsaved")).to_be_hidden()
    assert [nurse.labels(link)["2104"][name] for name in ("level", "note")] == ["2", "chart seen"]

    tab.keyboard.type("l0")
    tab.get_by_role("button", name="Discard").click()
    expect(tab.locator("[name=level]")).to_have_value("2")
    nurse.press("q")
    expect(tab.locator("#drafts")).to_be_hidden()


def test_a_second_click_or_key_does_not_decide_the_next_case(tab, nurse, show):
    link = show()
    tab.clock.install()
    tab.goto(link)
    first, second = nurse.listed()[:2]
    nurse.press("r")
    tab.clock.pause_at("2100-01-01")
    with tab.expect_navigation():
        tab.locator("button.case").click()
    for again in (
        lambda: tab.locator("button.case").click(force=True),
        lambda: tab.keyboard.press("n"),
    ):
        tab.clock.run_for(500)
        again()
    tab.clock.run_for(1000)
    expect(tab.locator("main h1")).to_have_text(f"Case {second}")
    assert list(nurse.labels(link)) == [first]
    nurse.press("n")
    assert set(nurse.labels(link)) == {first, second}


def test_a_changed_case_returns_with_its_level_note_and_news(tab, nurse, show, write):
    header = "id", "text", "DIED"
    link = show(write([("1", CASE, ""), ("2", CASE, ""), ("3", CASE, "")], header))
    for case_id in "123":
        nurse.open(link, case_id)
        tab.keyboard.type("l3mchart seen\n")
        nurse.decide("c")
    rows = [("1", f"{CASE} Stridor came later.", ""), ("2", CASE, "Y"), ("3", CASE, "")]
    link = show(write(rows, header, "later.csv"))
    tab.goto(link)
    assert sorted(nurse.listed()) == ["1", "2"]

    nurse.open(link, "2")
    expect(tab.locator(".banner.changed")).to_contain_text("Outcome died")
    expect(tab.locator(".fact.new")).to_have_text("Outcome died")
    expect(tab.locator(".narrative .new")).to_have_count(0)
    nurse.open(link, "1")
    assert "".join(tab.locator(".narrative .new").all_text_contents()) == "Stridor came later."
    nurse.decide("c")
    assert [nurse.labels(link)["1"][name] for name in ("level", "note")] == ["3", "chart seen"]


@pytest.mark.usefixtures("harmless")
def test_a_sample_keeps_its_weights_until_the_rules_learn_from_it(tab, nurse, show, start, write):
    rows = [(f"r{n}", MISSED if n < 100 else "Sore arm.") for n in range(201)]
    source = write(rows)
    review = start(source)
    link = show(source)
    tab.goto(f"{link}?pile=sample")
    with tab.expect_navigation():
        tab.get_by_role("button", name="at random").click()
    drawn = nurse.listed()
    miss = next(case_id for case_id in drawn if int(case_id[1:]) < 100)
    nurse.open(link, miss)
    nurse.decide("c")
    nurse.press("e")
    expect(tab.locator("main")).to_contain_text("random sample still to decide: 49")
    review.decide_all("not_case", pile="sample")
    row = nurse.labels(link)[miss]
    assert (row["stratum"], float(row["weight"])) == ("random sample", 201 / 50)

    nurse.open(link, miss)
    nurse.preview("nettle burst", "urticaria")
    expect(tab.locator("#effect")).to_contain_text("You will need a fresh sample")
    with tab.expect_navigation():
        tab.locator("#phrase-save").click()
    for key in "eq":
        nurse.press(key)
        expect(tab.locator("main")).to_contain_text("Read a fresh")
    assert {row["stratum"] for row in nurse.labels(link).values()} == {"flagged", "earlier sample"}

    tab.goto(f"{link}?pile=sample")
    with tab.expect_navigation():
        tab.get_by_role("button", name="at random").click()
    assert len(set(fresh := nurse.listed()) - set(drawn)) == 50
    nurse.press("r")
    nurse.decide("n")
    assert nurse.labels(link)[fresh[0]]["stratum"] == "random sample"
    nurse.press("q")
    expect(tab.locator("main")).not_to_contain_text("Read a fresh")


def test_reports_that_are_flagged_only_together_are_in_the_queue(tab, nurse, show, write):
    rows = [("1", "1", "Generalized hives."), ("1", "2", "She was wheezing."), ("2", "1", "Sore.")]
    link = show(write(rows, ("id", "order", "text")))
    tab.goto(link)
    expect(tab.locator(".queue .result")).to_have_text("Flagged together")
    nurse.press("r")
    expect(tab.locator(".summary .reason")).to_contain_text("“Generalized hives” and “wheezing”")
    nurse.decide("c")
    row = nurse.labels(link)["1"]
    assert (row["stratum"], row["level"]) == ("flagged together", "1")
    assert row["text"] in (rows[0][2], rows[1][2])


def test_a_phrase_shows_all_that_it_would_do_or_why_it_cannot(tab, nurse, show, write):
    link = show(write([("1", CASE), ("2", "Myocarditis, palpitations and atrial flutter.")]))
    nurse.open(link, "1")
    nurse.preview("palpitations", "tachycardia")
    expect(tab.locator("#effect .banner")).to_contain_text("already mean Palpitations")
    lost = tab.locator(".counts tr", has_text="Myocarditis").locator("td")
    expect(lost).to_have_text(["0", "0", "1", "0"])
    for finding, refusal in [
        ("wheeze", "Already there: these words mean Wheezing"),
        ("urticaria", "These words already mean Wheezing."),
    ]:
        tab.get_by_role("button", name="Cancel").click()
        nurse.preview("wheezing", finding)
        expect(tab.locator("#effect")).to_contain_text(refusal)
        expect(tab.locator("#effect")).not_to_contain_text("yaml")
        expect(tab.locator("#phrase-save")).to_be_hidden()
