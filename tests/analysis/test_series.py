import datetime
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import caselark
from caselark.formats import limits

CASE = "Hives all over and wheezing."


def test_a_series_has_the_cases_that_signals_counts(safety):
    rows = caselark.series(safety, product="vaccine a")
    assert "|".join(rows.id) == caselark.signals(safety, ids=True).ids[0]
    assert rows.set_index("id").query("duplicate_of != ''").duplicate_of.to_dict() == {
        "s054": "s038"
    }
    assert "would leave 8" in " ".join(rows.attrs["notes"])
    assert len(caselark.series(safety)) == 10


def test_a_list_of_duplicates_replaces_the_search(safety):
    pairs = pd.DataFrame({"id": ["s038"], "other_id": ["s054"], "flagged": [0]})
    assert set(caselark.series(safety, duplicates=pairs).duplicate_of) == {""}


def test_a_case_takes_in_follow_ups_wherever_they_lie(safety, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 2000)
    last = {
        "id": "x",
        "order": 3,
        "text": "He died.",
        "outcome": "fatal",
        "serious": 1,
        "received": "2024-09-01",
    }
    first = {"id": "x", "order": 1, "text": "Unwell.", "age": 60, "received": "2024-01-02"}
    second = {"id": "x", "order": 2, "text": CASE, "vaccine": "Z", "outcome": "recovered"}
    reports = pd.concat([pd.DataFrame([last]), safety, pd.DataFrame([second, first])])
    (row,) = caselark.series(reports, product="Z").itertuples()
    assert (row.age, row.outcome, row.serious, row.received) == (60, "died", 1, "2024-01-02")
    assert row.narrative == f"Unwell.\n\n{CASE}\n\nHe died."


@pytest.mark.parametrize(
    ("product", "ids", "doses"), [("HEP", "1", ["3"]), ("havrix", "2", ["1"]), ("MMR", "1", ["2"])]
)
def test_a_product_is_its_type_or_words_of_its_name(product, ids, doses):
    reports = pd.DataFrame(
        {
            "id": [1, 2],
            "text": CASE,
            "VAX_TYPE": ["HEP|MMR", "HEPA"],
            "VAX_NAME": ["HEP B (ENGERIX-B)|MEASLES (MMR II)", "HEP A (HAVRIX)"],
            "VAX_DOSE_SERIES": ["3|2", "1"],
        }
    )
    rows = caselark.series(reports, product=product)
    assert (list(rows.id), list(rows.dose_number)) == (list(ids), doses)


def test_a_column_of_products(safety):
    rows = caselark.series(safety, product="TX", product_column="state")
    assert set(rows.state) == {"TX"} and {"s038", "s054"} <= set(rows.id)


def test_a_rejected_case_is_listed_but_not_counted(run, safety):
    pd.DataFrame({"id": ["s038", "s054"], "label": [0, 1]}).to_csv("labels.csv", index=False)
    result = run("series", safety, "--decisions", "labels.csv")
    assert result.stderr.startswith("Anaphylaxis: 9 cases")
    assert [result.rows[-1][name] for name in ("id", "counted", "decision")] == [
        "s038",
        "0",
        "not_case",
    ]
    rows = run("series", safety, "--decisions", "labels.csv", "--confirmed-only").rows
    assert [(row["id"], row["duplicate_of"]) for row in rows] == [("s054", "")]


def test_the_workbook(run, safety):
    run("series", safety, "--product", "Vaccine A", "-o", "series.xlsx")
    book = {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook("series.xlsx")}
    assert list(book) == ["Summary", "Counts", "Line listing", "Legend"]
    counts = {row[0]: (row[1], row[3]) for row in book["Counts"]}
    assert (counts["Cases"], counts["Female"], counts["Serious"]) == ((9, 8), (7, 6), (6, 5))
    headings, *rows = book["Line listing"]
    assert set(headings) <= {row[0] for row in book["Legend"]}
    row = next(dict(zip(headings, row, strict=True)) for row in rows if row[0] == "s054")
    assert (row["Probably repeats"], row["Date of dose"]) == ("s038", datetime.datetime(2024, 3, 5))


def test_onset_quartiles_and_window():
    days = [0, 2, 4, 6, 50, None]
    reports = pd.DataFrame({"text": "Diagnosed with intussusception.", "days_to_onset": days})
    caselark.series(reports, "intussusception", output="series.html")
    page = Path("series.html").read_text(encoding="utf-8")
    assert "Known for 5 of 6 cases: median 4 days, quartiles 2 and 6." in page
    assert "3 (60%) began in the risk window of 1 to 21 days" in page
    assert "<title>Day 32 or later: 1</title>" in page


def test_text_stays_text_however_long():
    text = "=1+1 <script>alert(1)</script> " + CASE + " And so on." * 4000
    reports = pd.DataFrame({"id": ["<i>"], "vaccine": "=A1", "text": text})
    for name in "series.html", "series.xlsx":
        caselark.series(reports, product="=A1", output=name)
    page = Path("series.html").read_text(encoding="utf-8")
    assert "<script>" not in page and "<i>" not in page and "&lt;script&gt;" in page
    book = openpyxl.load_workbook("series.xlsx")
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    cells = zip(*book["Line listing"].values, strict=True)
    assert "".join(cell for name, cell in cells if name.startswith("Narrative")) == text


@pytest.mark.parametrize("name", ["none.html", "none.xlsx", "none.csv"])
@pytest.mark.parametrize("words", [["--product", "Vaccine C"], ["--until", "1990-01-01"]])
def test_no_cases(run, safety, name, words):
    assert ": 0 cases" in run("series", safety, *words, "-o", name).stderr
    assert Path(name).stat().st_size


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--product", "Vacine A"], "did you mean 'Vaccine A'"),
        (["-d", "all"], "one definition"),
        (["-o", "nowhere/series.html"], "does not exist"),
    ],
)
def test_what_cannot_be_answered_is_said(run, safety, words, message):
    assert message in run("series", safety, *words, status=2).stderr
