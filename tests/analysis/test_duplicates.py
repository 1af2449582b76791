import pandas as pd
import pytest

import caselark
from caselark.analysis.duplicates.linking import find_duplicates
from caselark.formats import as_batches, limits

DIRECT = {
    "id": "x1",
    "received": "2024-06-20",
    "age": "4",
    "sex": "M",
    "state": "VT",
    "vaccine": "Vaccine B",
    "lot": "0B-4471",
    "vaccination_date": "2024-06-11",
    "onset_date": "2024-06-13",
    "text": "Two days later he limped, with a swollen left knee. Ultrasound showed an effusion.",
}
COPY = DIRECT | {
    "id": "x2",
    "received": "2024-07-30",
    "lot": "OB4471",
    "text": "This spontaneous report from a physician concerns a 4-year-old boy who developed "
    "swelling of the left knee with effusion on ultrasound, and was limping. No more is expected.",
}
STOCK = (
    "This spontaneous report was received from a pharmacist and concerns a patient who was given "
    "a dose that had undergone a temperature excursion. No adverse event was reported."
)


def flagged(others, *reports):
    table = pd.concat([others, pd.DataFrame(reports)]).fillna("")
    return caselark.duplicates(table, flagged_only=True).query("id.str.startswith('x')")


@pytest.fixture(params=["alone", "among others"])
def others(request, safety):
    return safety if request.param == "among others" else None


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"age": ""},
        {"state": "NH"},
        {"vaccination_date": "2024-06-12"},
        {"lot": "", "sex": ""},
        DIRECT | {"id": "x2"},
    ],
)
def test_a_direct_report_and_the_makers_copy(others, change):
    assert flagged(others, DIRECT, COPY | change).other_id.tolist() == ["x2"]


def test_reasons(safety):
    (reasons,) = flagged(safety, DIRECT, COPY | {"state": "NH", "age": "5"}).reasons
    for reason in "same date of dose 2024-06-11", "near in age: 4 and 5", "same lot", "% alike":
        assert reason in reasons
    assert "differ in state: VT and NH" in reasons


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"age": "7"}),
        ({}, {"sex": "F"}),
        ({"text": "Twin A. " + DIRECT["text"]}, {"text": "Twin B. " + DIRECT["text"]}),
        ({"text": "Fever, as did his brother."}, {"text": "Fever, as did his brother."}),
        ({"SPLTTYPE": "AB2024001"}, {"SPLTTYPE": "AB2024002"}),
    ],
)
def test_those_vaccinated_together_are_not_duplicates(others, first, second):
    assert flagged(others, DIRECT | first, DIRECT | {"id": "x2"} | second).empty


@pytest.mark.parametrize("count", [2, 5, 40])
@pytest.mark.parametrize("reference", ["", "US-EXAMPLE PHARMA-20240000"[:25]])
def test_a_makers_stock_text_is_no_evidence(others, count, reference):
    same = DIRECT | {"age": "", "sex": "", "text": STOCK, "SPLTTYPE": reference}
    assert flagged(others, *(same | {"id": f"x{n}"} for n in range(count))).empty


def test_the_makers_own_number_finds_a_report_with_few_details(others):
    first, second = (
        {"id": r["id"], "text": r["text"], "SPLTTYPE": number}
        for r, number in [(DIRECT, "AB-2024.001"), (COPY, "ab2024001")]
    )
    assert len(flagged(others, first, second)) == 1


def test_a_follow_up_is_no_duplicate_and_a_pair_of_cases_is_listed_once(safety):
    assert flagged(safety, DIRECT, COPY | {"id": "x1"}).empty
    assert len(flagged(safety, DIRECT, DIRECT, COPY, COPY)) == 1


def test_batches_do_not_matter(run, safety, monkeypatch):
    whole = run("duplicates", safety)
    assert list(whole.rows[0]) == ["id", "other_id", "score", "flagged", "reasons"]
    assert [(row["id"], row["other_id"]) for row in whole.rows] == [("s038", "s054")]
    monkeypatch.setattr(limits, "BATCH_BYTES", 2000)
    assert run("duplicates", safety).stdout == whole.stdout


@pytest.mark.parametrize("reports", [[], [""], ["", None], ["Sore arm.", "Sore arm."], ["痛", "é"]])
def test_too_little_to_go_on(reports):
    assert caselark.duplicates(reports, flagged_only=True).empty


def test_pairs_grow_no_faster_than_reports():
    same = pd.DataFrame(DIRECT | {"id": n} for n in range(3000))
    assert len(find_duplicates(as_batches(same)).score) <= 2 * 3000
