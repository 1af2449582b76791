"""In a browser: finding cases, and reading them on a screen or on paper."""

import io

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from caselark.cli import main

expect = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra").expect

CASE = "Generalized hives and wheezing ten minutes after the shot."
FILLER = "The reporter gave no further details of the medical history at that time. " * 160
LONG = {
    "id": "929",
    "text": f"{FILLER}Then she had hives and a hoarse voice. BP 126/52, later BP 190/110.",
    "vaccine": "MMR",
    "manufacturer": "Acme",
    "lot": "EL1284",
    "dose_number": "2",
    "L_THREAT": "Y",
    "HOSPITAL": "Y",
}
SEARCHED = [
    ("011", "Intubated and hospitalized for paralysis, with a sore arm.", "1"),
    ("12", "Intubation at the hospital. Her arm was sore, and paralyzed.", "0"),
    ("13", f"Tachycardia. {CASE}", "1"),
    ("14", "Tachypnea and a wheeze; Guillain-Barré.", "0"),
]
SEARCHES = {
    "intubat*": ["011", "12"],
    "paraly*": ["011", "12"],
    "TACHY*": ["13", "14"],
    "hospitalized": ["011"],
    "hospital": ["12"],
    "wheezes": ["13", "14"],
    "sore arm": ["011", "12"],
    "“sore arm”": ["011"],
    "guillain-barre": ["14"],
    "11": ["011"],
    "0012": ["12"],
    "tuba": [],
    "*": [],
}


def test_the_page_and_the_report_read_a_search_alike(tab, nurse, show, write, tmp_path):
    source, report = write(SEARCHED, ("id", "text", "serious")), tmp_path / "report.html"
    link = show(source)
    for words, found in SEARCHES.items():
        tab.goto(f"{link}?pile=all&q={words}")
        assert sorted(nurse.listed()) == found, words
    tab.keyboard.press("/")
    tab.keyboard.press("Escape")
    expect(tab.locator("[name=q]")).to_have_value("")
    expect(tab.locator(".queue .id")).to_have_count(4)

    assert CliRunner().invoke(main, ["classify", str(source), "-o", str(report)]).exit_code == 0
    tab.goto(report.as_uri())
    for words, found in SEARCHES.items():
        tab.get_by_label("Search").fill(words)
        assert sorted(tab.locator(".entry:visible .id").all_inner_texts()) == found, words
    tab.get_by_label("Search").fill("")
    expect(tab.locator(".pile output")).to_have_text(["1", "0", "3"])
    tab.get_by_label("Serious only").check()
    expect(tab.locator(".pile output")).to_have_text(["1 of 1", "0 of 0", "1 of 3"])


def test_a_queue_of_two_definitions(tab, nurse, show, write):
    heart = "Chest pain and a raised troponin. Biopsy showed myocarditis."
    rows = [(f"c{n}", CASE) for n in range(70)] + [("heart", heart), ("sore", "Chest was sore.")]
    link = show(write(rows), ["anaphylaxis", "myocarditis"])
    tab.goto(f"{link}?q=chest")
    expect(tab.locator(".tally")).to_contain_text("1 more case matches outside these filters")
    tab.locator("[name=definition]").select_option("myocarditis")
    levels = ["Any", "Definitive", "Probable", "Possible", "Reported", "No level"]
    expect(tab.locator("[name=level] option")).to_have_text(levels)
    tab.locator("[name=level]").select_option(label="Probable")
    expect(tab.locator(".queue .id")).to_have_count(0)
    tab.locator("[name=level]").select_option(label="Definitive")
    expect(tab.locator(".queue .level")).to_have_text("Definitive")
    nurse.press("r")
    tab.keyboard.type("l2")
    nurse.press("n")
    tab.goto(f"{link}?decision=not_case")
    expect(tab.locator(".queue .level")).to_have_text("Probable")

    nurse.open(link, "c60", "flagged")
    tab.goto(tab.url.split("?")[0])
    nurse.press("e")
    nurse.press("q")
    expect(tab.locator(".queue a:focus")).to_have_text("c60")
    expect(tab.locator(".queue a:focus")).to_be_in_viewport()


def test_a_long_case_starts_with_its_reason_questions_and_products(tab, nurse, show, write):
    link = show(write([LONG.values()], LONG))
    for width, height in (768, 1024), (1366, 768):
        tab.set_viewport_size({"width": width, "height": height})
        tab.goto(f"{link}case/0")
        for part in ".reason", ".questions", ".products":
            expect(tab.locator(part)).to_be_in_viewport(ratio=1)
    expect(tab.locator(".products")).to_have_text("MMR Maker Acme Lot EL1284 Dose 2")
    expect(tab.locator(".headline .serious")).to_have_text("Serious: life-threatening, in hospital")
    expect(tab.locator(".judgement > .checks .missed", has_text="BP")).to_have_text(
        ["BP 126/52 normal", "BP 190/110 does not show low blood pressure"]
    )

    tab.locator(".questions input").first.check()
    tab.reload()
    expect(tab.locator(".questions input").first).to_be_checked()

    expect(tab.locator(".reason")).to_contain_text("Flagged because the report says “hives” and")
    tab.locator(".reason a", has_text="hives").click()
    expect(tab.locator("mark:focus")).to_be_in_viewport()
    for start in -2, 1, 4:
        tab.evaluate("getSelection().removeAllRanges()")
        box = tab.locator("mark", has_text="hoarse").evaluate("m => m.getClientRects()[0].toJSON()")
        middle = box["y"] + box["height"] / 2
        tab.mouse.move(round(box["x"] + start), middle)
        tab.mouse.down()
        tab.mouse.move(box["x"] + 45, middle, steps=4)
        tab.mouse.up()
        assert tab.evaluate("getSelection().toString()").strip().startswith("hoa"), start

    pages = [
        " ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(tab.pdf())).pages
    ]
    assert len(pages) > 2
    assert all("Case 929" in page for page in pages)
    assert "Flagged because" in pages[0]
    assert "".join(pages).index("Ask the reporter") < "".join(pages).index("The reporter gave")
    assert "Signed" in pages[-1]
    assert not any("Add a phrase" in page for page in pages)


@pytest.mark.usefixtures("harmless")
def test_the_try_box_finds_the_language_or_takes_a_choice(tab, nurse, show, tmp_path):
    tab.goto(f"{show()}try")
    for text, language, verdict in [
        ("Denies urticaria, angioedema.", "English", "Not flagged"),
        ("Habones generalizados, sibilancias.", "Spanish", "Flagged"),
        ("Ortigazos generalizados, sibilancias.", "Spanish", "Not flagged"),
    ]:
        tab.get_by_label("Narrative").fill(text)
        expect(tab.locator(".narrative")).to_have_text(text)
        expect(tab.locator(".read-as")).to_have_text(f"Read as {language}")
        expect(tab.locator(".headline .verdict")).to_have_text(verdict)
    nurse.preview("ortigazos", "urticaria")
    tab.locator("#phrase-save").click()
    expect(tab.locator(".headline .verdict")).to_have_text("Flagged")
    assert "ortigazos" in (tmp_path / "my-rules/es/findings/mine.yaml").read_text()
    tab.get_by_label("Language").select_option("en")
    expect(tab.locator(".read-as")).to_have_text("Read as English")
