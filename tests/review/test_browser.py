"""The whole loop in a headless browser."""

import pytest
from click.testing import CliRunner

from caselark.cli import main

expect = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra").expect

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script> {{ 7*7 }} &amp;'


def heading(tab):
    return tab.locator("main h1").first


def fits(tab):
    return tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_whole_loop_by_keyboard_alone(tab, nurse, show, tmp_path):
    link = show()
    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    tab.goto(link)
    first, second, third = tab.locator(".queue .id a").all_inner_texts()[:3]

    nurse.press("r")
    expect(heading(tab)).to_have_text(f"Case {first}")
    tab.keyboard.type("l2\nmcan use no chart\n")  # in a note, c, n and u decide nothing
    nurse.decide("c")
    expect(heading(tab)).to_have_text(f"Case {second}")
    expect(tab.locator("#notice")).to_have_text(f"{first} saved: case.")
    tab.keyboard.type("mslip\n")
    nurse.decide("n")
    expect(heading(tab)).to_have_text(f"Case {third}")
    nurse.press("z")
    expect(heading(tab)).to_have_text(f"Case {second}")
    expect(tab.locator("[name=note]")).to_have_value("slip")
    nurse.decide("u")

    nurse.press("q")
    tab.keyboard.type("/fifteen nettle\n")
    tab.get_by_text("1 more case matches").focus()
    nurse.press("Enter")
    tab.keyboard.press("j")
    nurse.press("Enter")
    expect(tab.locator(".headline .verdict")).to_have_text("Not flagged")
    tab.keyboard.type("anettle burst")
    tab.keyboard.press("Tab")
    tab.keyboard.type("Hives\n")
    expect(tab.locator("[name=example]")).to_have_value("dose she had a nettle burst all over")
    expect(tab.locator(".counts tbody tr").first.locator("td")).to_have_text(["0", "2", "0", "0"])
    nurse.press("Enter")
    expect(tab.locator(".headline .verdict")).to_have_text("Flagged")
    assert "nettle burst" in (tmp_path / "my-rules/en/findings/mine.yaml").read_text()
    nurse.decide("c")

    tab.goto(f"{link}?pile=sample")
    tab.get_by_role("button", name="at random").focus()
    nurse.press("Enter")
    nurse.press("r")
    nurse.decide("n")

    nurse.press("e")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Download .csv").first.press("Enter")
    assert download.value.suggested_filename == "anaphylaxis-labels.csv"
    rows = nurse.labels(link)
    assert (rows[first]["level"], rows[first]["note"]) == ("2", "can use no chart")
    assert second not in rows
    assert sorted(row["label"] for row in rows.values()) == ["0", "1", "1"]
    assert sum(float(row["weight"]) for row in rows.values()) == 14  # all that can be assessed
    assert all(address.startswith(link) for address in requested)


@pytest.mark.usefixtures("harmless")
def test_reading_a_case(tab, nurse, show):
    link = show()
    tab.goto(f"{link}case/0")
    tab.keyboard.press("f")
    expect(tab.get_by_role("tooltip")).to_contain_text("historical by “history of”")
    tab.locator("mark", has_text="vomiting").hover()
    expect(tab.get_by_role("tooltip")).to_contain_text("negated by “no”")
    expect(tab.locator(".cue")).to_have_text("no")
    tab.mouse.move(0, 0)
    tab.locator(".check.met .quote", has_text="Tryptase").first.press("Enter")
    expect(tab.locator("mark:focus")).to_have_text("Tryptase 31 ng/mL")

    colourless = """marks => Object.values(Object.fromEntries(marks.map(mark => [mark.className, [
        getComputedStyle(mark).textDecorationLine, getComputedStyle(mark).textDecorationStyle,
        getComputedStyle(mark, "::after").content].join()])))"""
    looks = tab.locator(".legend .mark:not(.aside)").evaluate_all(colourless)
    assert len(set(looks)) == 6

    for page in "", "try", "export", "case/0":
        tab.goto(link + page)
        for width in 1366, 1024, 768:
            tab.set_viewport_size({"width": width, "height": 900})
            assert fits(tab), (page, width)
    expect(tab.get_by_role("button", name="Not a case")).to_be_in_viewport()

    nurse.press("t")
    tab.get_by_label("Narrative").fill("😀 Had a nettle burst all over, and wheezing.")
    expect(tab.locator(".headline .verdict")).to_have_text("Not flagged")
    tab.locator(".narrative span").first.evaluate(
        "piece => getSelection().setBaseAndExtent(piece.firstChild, 11, piece.firstChild, 19)"
    )
    tab.get_by_role("button", name="Add to the rules").click()
    expect(tab.locator("[name=phrase]")).to_have_value("nettle burst")
    tab.locator("[name=finding]").select_option("urticaria")
    tab.locator("[name=example]").fill("dose she had a nettle burst all over")
    tab.get_by_role("button", name="See what would change").click()
    tab.get_by_role("button", name="Save to my-rules").click()
    expect(tab.locator(".headline .verdict")).to_have_text("Flagged")


def test_two_tabs_and_a_server_that_has_gone(tab, serve):
    server = serve()
    other = tab.context.new_page()
    for window in tab, other:
        window.goto(f"{server.link}case/0")
    with other.expect_navigation():
        other.keyboard.press("c")
    tab.keyboard.press("n")
    expect(tab.locator("#overtaken .decided")).to_have_text("Case, level 1")
    with tab.expect_navigation():
        tab.get_by_role("button", name="Save mine").click()
    other.keyboard.press("z")
    expect(other.locator("#overtaken .decided")).to_have_text(["Not a case", "Case, level 1"])

    server.kill()
    server.wait()
    shown = heading(tab).inner_text()
    tab.keyboard.type("mkept\nc")
    expect(tab.get_by_role("alert")).to_contain_text("Not saved")
    expect(heading(tab)).to_have_text(shown)
    expect(tab.locator("[name=note]")).to_have_value("kept")


def test_markup_shows_as_text_everywhere(tab, nurse, show, write):
    text = f"Generalized hives and wheezing. {MARKUP}"
    source = write([(MARKUP, text, MARKUP, MARKUP)], ("id", "text", "lab", "coded_terms"))
    link = show(source, reviewer=MARKUP)

    def shows_as_text(part):
        expect(tab.locator(part).first).to_contain_text(MARKUP)
        assert tab.locator("main img, main script").count() == 0

    tab.goto(f"{link}?q=script")
    shows_as_text(".queue .said .quiet")
    nurse.press("r")
    assert tab.locator(".narrative").all_text_contents() == [text, MARKUP]
    tab.locator("[name=note]").fill(MARKUP)
    with tab.expect_navigation():
        tab.locator("button.case").click()
    tab.goto(f"{link}case/0")
    shows_as_text(".history .note")
    nurse.press("t")
    tab.get_by_label("Narrative").fill(text)
    shows_as_text(".narrative")


def test_the_report_in_one_file(tab, write, tmp_path):
    text = f"Generalized hives and wheezing, no vomiting. {MARKUP}"
    source, report = write([("1", text), ("2", "Sore arm.")]), tmp_path / "report.html"
    assert CliRunner().invoke(main, ["classify", str(source), "-o", str(report)]).exit_code == 0
    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    tab.goto(report.as_uri())
    tab.locator(".entry > summary").first.press("Enter")
    expect(tab.locator(".narrative").first).to_have_text(text)
    tab.locator("mark", has_text="vomiting").focus()
    expect(tab.locator(".cue")).to_have_text("no")
    tab.get_by_label("Search").fill("sore")
    expect(tab.locator(".entry:visible .id")).to_have_text(["2"])
    assert tab.title() == "caselark report"
    assert set(requested) <= {report.as_uri()}
