"""The page counts as `signals` and `series` do, and each count opens just its cases."""

import csv
import html
import io
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from caselark.cli import main

SAFETY = Path(__file__).parents[2] / "examples/safety.csv"
CASE = "Generalized hives and wheezing ten minutes after the shot."
HEADER = ("VAERS_ID", "text", "vaccine", "nullified")
AWKWARD = [
    ("001", CASE, "A", "0"),
    ("2", CASE, "A", "0"),  # merged with 1
    ("3", "Generalized hives.", "A", "0"),  # flagged only with its follow-up
    ("3", "She was wheezing.", "A", "0"),
    ("4", "Felt odd.", "A", "0"),  # a miss
    ("5", CASE, "B", "0"),  # rejected
    ("6", CASE, "B", "0"),  # undecided
    ("7", CASE, "B", "1"),  # withdrawn
    ("8", f"{CASE} She took aspirin.", "B", "0"),  # aspirin is made its suspect
    ("9-1", CASE, "B", "0"),  # one case, as WONDER gives it
    ("9-2", f"{CASE} Admitted.", "B", "0"),
    ("", f"{CASE} No id.", "B", "0"),
    *((str(number), "Sore arm.", "ABC"[number % 3], "0") for number in range(10, 40)),
]


def command(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def top_cases(*arguments):
    return int(command("signals", *arguments)[0]["cases"])


def cells(rows, *names):
    return sorted(tuple(row[name] for name in names) for row in rows)


@pytest.fixture
def awkward(start, write):
    review = start(write(AWKWARD, HEADER))
    for case_id in "001", "2", "3", "4", "7", "8", "9-1", "no id":
        review.decide(case_id, "case", **{"level": "3"} if case_id == "2" else {})
    review.decide("5", "not_case")
    review.merge("1", "2")
    review.edit("8", "role", "suspect", "aspirin")
    review.edit("8", "role", "concomitant", "B")
    review.edit("8", "check")
    return review


@pytest.mark.parametrize("level", ["", "2"])
@pytest.mark.parametrize("counted", ["confirmed", "flagged"])
def test_the_commands_count_as_the_page_does(awkward, tmp_path, counted, level):
    options = [tmp_path / "input.csv", "--decisions", tmp_path / "review.db"]
    options += ["--confirmed-only"] * (counted == "confirmed") + ["--level", level] * bool(level)
    asked = {"counted": counted, "level": level}
    shown = awkward.rows("/signals/download", **asked)
    figures = "product", "cases", "expected", "total", "ic"
    assert cells(shown, *figures) == cells(command("signals", *options), *figures)
    expected = {"A": 3 - bool(level), "B": 2 + (counted == "flagged"), "C": 0, "aspirin": 1}
    assert {row["product"]: int(row["cases"]) for row in shown} == expected
    for product in "", "A", "B", "aspirin":
        listed = awkward.rows("/series/download", product=product, **asked)
        by_command = command("series", *options, *["--product", product] * bool(product))
        told = "counted", "level", "decision", "product", "narrative"
        assert cells(listed, *told) == cells(by_command, *told)
        count = sum(row["counted"] == "1" for row in listed)
        assert count == (expected[product] if product else sum(expected.values()))


def test_exported_labels_carry_their_merges_to_the_commands(start, tmp_path):
    review = start(SAFETY)
    review.decide("s038", "case")
    review.merge("s038", "s054")
    labels = tmp_path / "labels.csv"
    labels.write_text(review.page("/download", definition="anaphylaxis", **{"as": ".csv"}), "utf-8")
    unmerged = top_cases(SAFETY)
    for decisions in labels, tmp_path / "review.db":
        assert top_cases(SAFETY, "--decisions", decisions) == unmerged - 1


def test_a_pair_that_is_kept_apart_is_not_merged_or_marked(start, tmp_path):
    review, options = start(SAFETY), [SAFETY, "--decisions", tmp_path / "review.db"]
    unmerged = top_cases(SAFETY)
    for marked in 1, 0:
        assert top_cases(*options, "--merge-duplicates") == unmerged - marked
        for rows in command("series", *options), review.rows("/series/download", counted="flagged"):
            assert sum(bool(row["duplicate_of"]) for row in rows) == marked
        review.merge("s038", "s054", choice="apart")


def test_a_withdrawn_duplicate_does_not_take_the_other_case_with_it(write):
    pairs = write([("6", "7", "1")], ("id", "other_id", "flagged"), "pairs.csv")
    source = write(AWKWARD, HEADER)
    merged, apart = command("signals", source, "--duplicates", pairs), command("signals", source)
    assert cells(merged, "product", "cases") == cells(apart, "product", "cases")


@pytest.mark.parametrize("page", ["/series", "/signals"])
def test_each_count_opens_as_many_cases(start, page):
    review = start(SAFETY, ["anaphylaxis", "seizure"])
    review.merge("s038", "s054")
    review.merge("s001", "s038")
    shown = review.page(page, counted="flagged")
    counts = re.findall(
        r'class="opens" href="([^"]+)">(?:\s*<rect[^>]*><title>[^<]*: )?(\d+)<', shown
    )
    assert len(counts) == shown.count('class="opens"') > 1
    for address, count in counts:
        listed = review.listed_at(review.client.get(html.unescape(address)).location)
        assert len(listed) == int(count)
        assert "s001" not in listed


def test_of_merged_cases_a_confirmed_one_gives_the_level(start, write):
    review = start(write([("1", CASE), ("2", CASE), ("3", "Felt odd.")]))
    review.decide("1", "not_case")
    review.decide("3", "case", level="3")
    for pair in "12", "13":
        review.merge(*pair)
    rows = review.rows("/series/download", counted="flagged")
    assert cells(rows, "counted", "level", "decision") == [("1", "3", "case")]


def test_counts_follow_a_decision_and_its_undoing(start):
    review = start(SAFETY)
    assert review.rows("/series/download") == []
    number = review.decide("s038", "case")["number"]
    assert cells(review.rows("/series/download"), "id") == [("s038",)]
    assert "among the 100 in the input" in review.page("/series")
    assert review.rows("/signals/download")[0]["ids"] == ""
    review.client.post("/undo", json={"number": number})
    assert {row["cases"] for row in review.rows("/signals/download")} == {"0"}


def test_an_input_with_nothing_to_compare_says_so(start, write):
    review = start(write([("1", CASE, "A", "0")], HEADER))
    assert "nothing to compare it with" in review.page("/signals")
    assert "Count them too" in review.page("/series")


@pytest.mark.parametrize(
    "address",
    [
        "/series?level=9",
        "/series?definition=x",
        "/signals?definition=x",
        "/?among=1",
        "/series?product=x",
    ],
)
def test_a_bad_address_is_refused(start, address):
    assert start(SAFETY).client.get(address).status_code == 400
