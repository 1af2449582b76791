"""Cases that may be one patient are shown, merged or kept apart, and exported as decided."""

import re
from pathlib import Path

import pytest

from caselark.review.duplicates.comparison import stretches

SAFETY = Path(__file__).parents[2] / "examples/safety.csv"
CASE = "Generalized hives and wheezing ten minutes after the shot."


def notices(review, case_id):
    return re.findall(
        r'class="banner twin[^>]*>\s*<b>([^<]*)', review.page(review.address(case_id))
    )


def test_a_probable_pair_is_noticed_until_it_is_decided(start):
    review = start(SAFETY)
    assert notices(review, "s038") == ["Probably the same patient as s054"]
    assert review.page().count("Duplicate?") == 2
    number = review.merge("s054", "s038", choice="apart")["correction"]
    assert notices(start(SAFETY), "s054") == ["Kept apart from s038"]
    assert "Duplicate?" not in review.page()
    (listed,) = review.rows("/duplicates/download")
    assert (listed["flagged"], listed["decision"]) == ("0", "apart")
    assert review.client.post("/undo-correction", json={"number": number}).status_code == 200
    assert notices(review, "s054") == ["Probably the same patient as s038"]
    logged = review.rows("/download/corrections")
    assert [(row["said"], row["undoes"]) for row in logged] == [("apart", ""), ("", "1")]


def test_merged_cases_share_one_label_and_a_case_wins(start, write):
    review = start(write([(name, CASE) for name in "abcdef"] + [("g", "Sore arm.")]))
    for name, verdict in zip("abcf", ["not_case", "case", "not_case", "not_case"], strict=True):
        review.decide(name, verdict)
    for pair in "ab", "bg", "cd":
        review.merge(*pair)
    # c was rejected, but d is unread, so that patient is still to decide. So is e.
    rows = [
        (r["id"], r["label"], r["weight"], r["merged_with"]) for r in review.download("anaphylaxis")
    ]
    assert rows == [("b", "1", "2", "a|g"), ("f", "0", "2", "")]
    assert sorted(review.listed()) == ["d", "e"]
    assert "in 4 cases" in review.page(decision="any")


def test_choices_that_contradict_each_other_are_refused(start, write):
    review = start(write([(name, CASE) for name in "abcd"]))
    review.merge("a", "b")
    review.merge("b", "c")
    assert "through other cases" in review.merge("a", "c", choice="apart", status=400)["error"]
    review.merge("a", "d", choice="apart")
    assert "a and d, which are kept apart" in review.merge("c", "d", status=400)["error"]


def test_a_merge_outlives_a_case_that_is_absent_or_withdrawn(start, write):
    review = start(write([(name, CASE) for name in ("01", "02", "03", "04")]))
    for pair in "12", "23", "34":
        review.merge(*pair)
    rows = [("3", CASE, "0"), ("1", CASE, "0"), ("4", CASE, "1")]
    later = start(write(rows, ("id", "text", "nullified"), "later.csv"))
    assert notices(later, "1") == ["Merged with 3"]
    assert later.client.get(later.pair("1", "4")).status_code == 400


def test_two_reviewers_do_not_overwrite_each_other_unseen(start):
    one, other = start(SAFETY), start(SAFETY, reviewer="second")
    number = one.merge("s038", "s054")["correction"]
    assert other.correct(other.pair("s038", "s054"), 409, choice="apart", seen=0)["stale"]
    other.merge("s038", "s054", choice="apart")
    assert one.client.post("/undo-correction", json={"number": number}).status_code == 409
    assert notices(one, "s038") == ["Kept apart from s054"]


@pytest.mark.parametrize("ids", [("s001", "s001"), ("s001", "nobody"), ("s001",)])
def test_only_two_cases_can_be_compared(start, ids):
    assert (
        start(SAFETY).client.get("/duplicates/compare", query_string={"id": ids}).status_code == 400
    )


def test_shared_words_are_those_in_a_row():
    found = list(
        stretches("Pt had hives all over, then wheeze.", "She HAD hives all  over. Wheeze")
    )
    assert found == [("Pt ", False), ("had hives all over, ", True), ("then wheeze.", False)]
