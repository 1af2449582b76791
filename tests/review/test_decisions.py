"""Decisions are saved, kept, undone, and carried to later downloads."""

import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from caselark.errors import CaselarkError
from caselark.formats import read_reports
from caselark.review.decisions import Decisions
from caselark.review.standing import standing_decisions

CASE = "Generalized hives and wheezing ten minutes after the shot."
HEADER = ("id", "order", "text")


def test_a_decision_is_saved_with_who_when_and_which_rules(start):
    review = start()
    review.decide("2104", "unsure", note="asked for the chart")
    review.decide("2104", "case", level="2")
    first, second = review.download()
    assert (first["verdict"], first["note"]) == ("unsure", "asked for the chart")
    assert (second["verdict"], second["level"], second["rules_level"]) == ("case", "2", "1")
    assert (second["reviewer"], second["rules_version"]) == (
        "first",
        review.desk.task.rules.version,
    )
    assert abs((datetime.now(UTC) - datetime.fromisoformat(second["time"])).total_seconds()) < 600


def test_deciding_moves_on_and_returns_to_what_was_skipped(start):
    review = start()
    first, *others = [review.address(report_id).split("?")[0] for report_id in review.listed()]
    sent = {"verdict": "case", "seen": 0, "rules_level": "", "rules_version": "0"}
    went = [review.client.post(address, json=sent).json["go"] for address in [*others, first]]
    assert went == [*others[1:], first, "/"]


def test_undo_goes_back_a_step_at_a_time_and_erases_nothing(start):
    review = start()
    numbers = [review.decide("2104", verdict)["number"] for verdict in ("unsure", "case")]
    assert review.client.post("/undo", json={"number": numbers[0]}).status_code == 409
    review.client.post("/undo", json={"number": numbers[1]})
    assert review.listed(decision="unsure") == ["2104"]
    review.client.post("/undo", json={"number": numbers[0]})
    assert "2104" in review.listed()
    assert [row["verdict"] for row in review.download()] == ["unsure", "case", "undo", "undo"]


def test_two_reviewers_do_not_overwrite_each_other_unseen(start):
    one, other = start(), start(reviewer="second")
    address, sent = other.form("2104")
    one.decide("2104", "case")
    refused = other.client.post(address, json={**sent, "verdict": "not_case"})
    assert refused.status_code == 409
    assert "first" in refused.json["history"]
    assert other.listed(decision="case") == ["2104"]
    other.client.post(address, json={**sent, "verdict": "not_case", "seen": refused.json["seen"]})
    assert one.listed(decision="not_case") == ["2104"]


@pytest.mark.parametrize("fault", [{"verdict": "maybe"}, {"level": "9"}, {"note": "x" * 10_001}])
def test_a_bad_decision_is_refused(start, fault):
    review = start()
    address, sent = review.form("2104")
    assert review.client.post(address, json={**sent, "verdict": "case", **fault}).status_code == 400
    assert review.desk.decisions.since(0) == []


def test_a_newer_download_keeps_decisions_and_brings_back_what_changed(start, write):
    old = write([(f"0{n}", CASE) for n in "1234"] + [("05", "Sore arm.")])
    review = start(old)
    for report_id in "01", "02", "03", "04", "05":
        review.decide(report_id, "not_case")
    rows = [
        ("5", "1", "Sore arm."),
        ("5", "2", "Still sore."),
        ("3", "1", CASE),
        ("3", "2", CASE),
        ("2", "1", f"{CASE} Admitted."),
        ("1", "1", CASE.replace(" ", "  ")),
    ]
    newer = start(write(rows, HEADER, "newer.csv"))
    assert sorted(newer.listed()) == sorted(newer.listed(decision="changed")) == ["2", "3", "5"]
    assert newer.listed(decision="not_case") == ["1"]
    assert "Changed since it was decided" in newer.page(newer.address("5"))
    assert [row["id"] for row in newer.download("anaphylaxis")] == ["1"]
    assert len(newer.download()) == 5
    newer.decide("2", "case")
    assert len(start(old).listed(pile="all", decision="not_case")) == 5


def test_reports_without_ids_keep_their_decisions_when_rows_move(start, write):
    start(write([[CASE], ["Sore arm."]], ["text"])).decide("1", "case")
    moved = start(write([["Headache."], ["Sore arm."], [CASE]], ["text"]))
    assert moved.listed(pile="all", decision="case") == ["3"]
    assert moved.listed(pile="all", decision="changed") == []


def test_changed_rules_keep_decisions(start, tmp_path):
    before = start()
    before.decide("2104", "case")
    (tmp_path / "my-rules/en").mkdir(parents=True)
    (tmp_path / "my-rules/caselark.yaml").write_text("format: 1\n")
    (tmp_path / "my-rules/en/findings.yaml").write_text("urticaria:\n  phrases: [nettle burst]\n")
    after = start()
    assert after.desk.task.rules.version != before.desk.task.rules.version
    assert after.listed(decision="case") == ["2104"]
    assert after.download("anaphylaxis")[0]["rules_version"] == before.desk.task.rules.version


@pytest.mark.parametrize(
    ("column", "before", "after", "returns"),
    [
        ("DIED", "", "Y", True),
        ("serious", "0", "1", True),
        ("days_to_onset", "0", "30", True),
        ("age", "", "2", True),
        ("age", "30", "30.0", False),
        ("age", "30", "", False),
        ("received", "2021-01-01", "2021-02-01", False),
        ("lot", "A1", "B2", False),
        ("coded_terms", "Urticaria", "Hives", False),
    ],
)
def test_a_new_fact_brings_a_case_back(start, write, column, before, after, returns):
    header = "id", "text", column
    start(write([("1", CASE, before)], header)).decide("1", "case")
    later = start(write([("1", CASE, after)], header))
    assert later.listed(decision="changed") == ["1"] * returns


def test_the_database_holds_no_word_of_a_report(start, tmp_path):
    start().decide("2104", "case")
    assert b"shellfish" not in (tmp_path / "review.db").read_bytes()


@pytest.fixture
def frozen(tmp_path):
    def frozen(number):
        script = Path(__file__).with_name(f"format-{number}.sql").read_text(encoding="utf-8")
        with closing(sqlite3.connect(tmp_path / "review.db")) as db:
            db.executescript(script)

    return frozen


def test_decisions_of_format_1_learn_what_their_cases_said(start, write, frozen):
    frozen(1)
    rows = [("1", "1", CASE, ""), ("1", "2", "Went home well.", ""), ("2", "1", "Sore arm.", "")]
    header = *HEADER, "DIED"
    review = start(write([*rows, ("1", "3", "Relapsed.", "")], header))
    assert review.desk.case(0).changes.new == {("text", "Relapsed")}
    assert review.listed(pile="all", decision="not_case") == ["2"]
    assert start(write([("2", "1", "Sore arm.", "Y")], header)).listed(decision="changed") == ["2"]


def test_the_hashes_of_format_2_still_know_a_case(start, write, frozen):
    frozen(2)
    header = "id", "text", "age", "sex", "DIED", "vaccine", "lot", "coded_terms"
    cells = "34", "F", "Y", "MMR", "A1", "Urticaria"
    assert start(write([("1", CASE, *cells)], header)).listed(decision="case") == ["1"]
    edited = start(write([("1", f"{CASE} Admitted.", *cells)], header))
    assert edited.desk.case(0).changes.new == {("text", "Admitted")}


def test_the_corrections_of_format_2_open_whole(start, write, frozen):
    frozen(2)
    note = "Took amoxicillin for sinusitis and developed a rash."
    review = start(write([("2", note), ("3", "Sore arm."), ("4", "Still sore.")]))
    (row,) = review.rows("/products/download")
    told = [row[name] for name in ("product", "role", "dechallenge", "reactions", "given_for")]
    assert told == ["amoxicillin", "suspect", "positive", "rash", "sinusitis"]
    pairs = {(r["id"], r["other_id"]): r["decision"] for r in review.rows("/duplicates/download")}
    assert pairs == {("3", "4"): "merged", ("2", "3"): "apart"}


@pytest.mark.parametrize("number", [1, 2])
def test_a_frozen_database_ends_with_the_tables_of_a_new_one(tmp_path, frozen, number):
    def tables(path):
        Decisions(path).close()
        with closing(sqlite3.connect(path)) as db:
            query = "SELECT t.name, c.* FROM sqlite_master t LEFT JOIN pragma_table_info(t.name) c"
            return sorted(db.execute(query), key=str)

    frozen(number)
    assert tables(tmp_path / "review.db") == tables(tmp_path / "new.db")


def test_a_database_of_format_1_opens_whole(start, write, frozen):
    frozen(1)
    rows = [("1", "1", CASE), ("1", "2", "Went home well."), ("2", "1", "Sore arm.")]
    review = start(write([*rows, ("3", "1", "Headache."), ("", "1", "Tired.")], HEADER))
    labels = review.download("anaphylaxis")
    assert [(row["id"], row["label"], row["level"], row["stratum"]) for row in labels] == [
        ("1", "1", "2", "flagged"),
        ("2", "0", "", "random sample"),
        ("", "0", "", "picked"),
    ]
    assert labels[0]["note"] == "wheeze heard by the nurse"
    assert review.listed(pile="sample") == ["3"]
    assert len(review.download()) == 6
    review.merge("1", "2")
    assert [row["merged_with"] for row in review.download("anaphylaxis")] == ["2", ""]


def test_wonders_versions_of_a_report_are_one_case(start, write):
    rows = [("9-2", "She was wheezing."), ("9-1", "Generalized hives."), ("10-1", "Sore arm.")]
    assert len(start(write(rows)).listed(pile="all")) == 3  # other ids may well end in -2
    review = start(write(rows, ("VAERS ID", "text")))
    assert len(review.listed(pile="all")) == 2
    assert [report["id"] for report in review.desk.case(0).reports.values()] == ["9-1", "9-2"]
    (shown,) = review.listed()
    for typed in "9", "9-1", "09-2":
        assert review.listed(q=typed) == [shown]


def test_wonders_ids_in_format_1_keep_their_decisions_and_sample(start, write, frozen, tmp_path):
    frozen(1)
    with closing(sqlite3.connect(tmp_path / "review.db")) as db, db:
        db.execute("UPDATE decisions SET case_key = case_key || '-1' WHERE id != ''")
    rows = [("1-1", CASE), ("1-2", "Relapsed."), ("2-1", "Sore arm.")]
    rows += [(f"{n}-1", "Headache.") for n in range(10, 40)]
    source = write(rows, ("VAERS ID", "text"), "wonder.csv")
    decided = standing_decisions(tmp_path / "review.db", read_reports([source])).decisions
    assert decided.select(["id", "verdict"]).to_pylist() == [{"id": "2-1", "verdict": "not_case"}]
    drawn_by_whole_ids = start(write(rows[2:])).listed(pile="sample")
    review = start(source)
    assert review.listed(pile="all", decision="not_case") == ["2-1"]
    assert review.listed(decision="changed") == ["1-1"]
    assert "wheeze heard by the nurse" in review.page("/case/0")
    assert review.listed(pile="sample") == drawn_by_whole_ids != []


def test_a_decision_that_cannot_be_written_is_not_confirmed(start, tmp_path):
    review = start()
    address, sent = review.form("2104")
    (tmp_path / "review.db").unlink()
    response = review.client.post(address, json={**sent, "verdict": "case"})
    assert response.status_code == 400
    assert "review.db: cannot be used for decisions" in response.json["error"]


def test_the_database_is_its_owners_alone(tmp_path):
    path = tmp_path / "review.db"
    Decisions(path).close()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    Decisions(path).close()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("change", "message"),
    [("user_version = 99", "format 99.*upgrade"), ("application_id = 0", "not a review database")],
)
def test_another_database_is_refused_and_left_alone(tmp_path, change, message):
    path = tmp_path / "review.db"
    Decisions(path).close()
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(CaselarkError, match=message):
        Decisions(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_alone(write):
    path = write([("1", CASE)])
    before = path.read_bytes()
    with pytest.raises(CaselarkError, match=r"input\.csv: .*not a database"):
        Decisions(path)
    assert path.read_bytes() == before
