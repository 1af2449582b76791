"""In a browser: duplicates are merged, products corrected, and the counts lead to their cases."""

from pathlib import Path

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra").expect

SAFETY = Path(__file__).parents[2] / "examples/safety.csv"
NOTE = "😀 Took amoxicillin for sinusitis and developed a rash. Also takes metformin and blue ones."


def follow(tab, locator):
    with tab.expect_navigation():
        locator.click()


def test_a_merge_is_counted_once_and_can_be_undone(tab, nurse, show):
    link = show(SAFETY)
    for case_id in "s054", "s038":
        nurse.open(link, case_id)
        nurse.decide("c")
    tab.goto(f"{link}series")
    expect(tab.locator(".figures dt").first).to_have_text("2")

    nurse.open(link, "s038")
    expect(tab.locator(".twin")).to_contain_text("Probably the same patient as s054")
    nurse.press("d")
    expect(tab.locator(".sides thead a")).to_have_text(["Case s038", "Case s054"])
    expect(tab.locator(".sides .same", has_text="Age").locator("td")).to_have_text(["34", "34"])
    expect(tab.locator(".sides .differs").first).to_be_visible()
    nurse.decide("m")
    expect(tab.locator("main h1")).to_have_text("Case s038")
    expect(tab.locator(".twin")).to_contain_text("Merged with s054")
    follow(tab, tab.get_by_role("link", name="Series"))
    expect(tab.locator(".figures dt").first).to_have_text("1")
    assert len(nurse.labels(link)) == 1

    nurse.press("z")
    expect(tab.locator("#notice")).to_have_text("s038 and s054: took back “merged”.")
    nurse.decide("a")
    follow(tab, tab.locator(".pile", has_text="Decided"))
    expect(tab.locator(".queue .apart")).to_have_text("Kept apart")
    assert len(nurse.labels(link)) == 2


def test_any_two_cases_are_compared_and_a_late_choice_is_not_saved(tab, nurse, show, start):
    review, link = start(SAFETY), show(SAFETY)
    tab.goto(f"{link}duplicates/")
    tab.get_by_label("An id").fill("s002")
    tab.get_by_label("Another id").fill("s001")
    nurse.press("Enter")
    review.merge("s001", "s002", choice="apart")
    nurse.decide("m")
    expect(tab.locator("#fault")).to_contain_text("Not saved: another tab or reviewer")
    expect(tab.locator(".history .decided")).to_have_text("Kept apart")
    follow(tab, tab.get_by_role("button", name="Take back"))
    expect(tab.locator(".history")).to_have_count(0)


def test_a_count_opens_its_cases_to_read_through(tab, nurse, show):
    link = show(SAFETY)
    tab.goto(f"{link}signals")
    expect(tab.locator("main h1")).to_contain_text("No signal")
    follow(tab, tab.get_by_role("link", name="Count them too"))
    count = tab.locator(".forest .signal .opens")
    cases = int(count.inner_text())
    follow(tab, count)
    expect(tab.locator("main .banner")).to_contain_text("Anaphylaxis after Vaccine A")
    first, second, *_ = listed = nurse.listed()
    assert len(listed) == cases
    nurse.press("r")
    nurse.decide("c")
    expect(tab.locator("main h1")).to_have_text(f"Case {second}")

    tab.goto(f"{link}signals")
    follow(tab, tab.get_by_role("link", name="Vaccine A"))
    follow(tab, tab.get_by_role("link", name="Their case series"))
    expect(tab.locator("main h1")).to_have_text("Anaphylaxis after Vaccine A")
    follow(tab, tab.locator("svg .opens").first)
    assert nurse.listed() == [first]
    tab.goto(f"{link}series")
    with tab.expect_navigation():
        tab.locator("[name=counted]").select_option("flagged")
    expect(tab.locator("[name=counted]")).to_be_focused()
    expect(tab.locator(".figures")).to_contain_text("confirmed on review")


def test_a_drug_report_that_nothing_flags_is_corrected_and_exported(tab, nurse, show, write):
    link = show(write([("1", NOTE), ("2", "Warfarin-induced bleeding.")]))
    tab.goto(link)
    follow(tab, tab.get_by_role("link", name="check the products"))
    expect(tab.locator(".queue .said p").first).to_have_text("amoxicillin")
    nurse.press("r")
    expect(tab.locator(".narrative .suspect")).to_have_text(["amoxicillin"])

    tab.get_by_label("Role of amoxicillin").select_option("concomitant")
    expect(tab.locator(".narrative .reaction")).to_have_count(0)
    tab.locator(".narrative").evaluate(
        "text => getSelection().setBaseAndExtent(text.lastChild, 6, text.lastChild, 12)"
    )
    expect(tab.locator("#marking")).to_be_visible()
    tab.keyboard.press("o")
    expect(tab.locator(".narrative .suspect")).to_have_text(["blue ones"])
    reactions = tab.get_by_role("group", name="Reactions: blue ones")
    reactions.get_by_role("button", name="Change").click()
    for words in "sinusitis", "rash":
        reactions.get_by_role("button", name=words).click()
        expect(reactions.get_by_role("button", name=words, pressed=True)).to_be_focused()
    expect(tab.locator(".narrative .lit")).to_have_text("rash")
    reactions.get_by_role("button", name="sinusitis").click()
    expect(tab.locator(".narrative .reaction")).to_have_text(["rash"])
    tab.get_by_label("Role of metformin").select_option("suspect")
    expect(tab.locator(".narrative .suspect")).to_have_count(2)
    tab.get_by_label("Role of metformin").focus()
    nurse.press("z")
    expect(tab.locator(".narrative .suspect")).to_have_text(["blue ones"])
    expect(tab.locator(".views .decided")).to_have_text("Edited")

    nurse.decide("c")
    expect(tab.locator("main h1")).to_have_text("Case 2")
    nurse.press("v")
    expect(tab.locator(".summary")).to_contain_text("Not flagged")
    nurse.press("e")
    address = tab.get_by_role("link", name=".pubtator").evaluate("link => link.href")
    relations = [line for line in tab.request.get(address).text().split("\n") if "\tCID\t" in line]
    assert relations == ["1\tCID\tproduct:blue_ones\tfinding:rash"]


def test_the_timeline_leads_to_its_words_and_fits_a_tablet(tab, nurse, show):
    nurse.open(show(), "2104")
    expect(tab.locator(".step-episode b").first).to_have_text("After 10 minutes")
    tab.locator(".timeline").get_by_role("link", name="wheezing").click()
    expect(tab.locator(".narrative mark:focus")).to_have_text("wheezing")
    tab.set_viewport_size({"width": 768, "height": 1024})
    for _ in "criteria", "products":
        expect(tab.locator(".timeline")).to_be_visible()
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
        nurse.press("v")
