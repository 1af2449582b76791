import csv
from pathlib import Path

import pandas as pd
import pytest

import caselark
from caselark.runs.identity import plain_id

CASE, MILD = "Hives all over and wheezing.", "Sore arm."
HEADER = ("id", "text")


@pytest.fixture
def weeks(save):
    save("old.csv", HEADER, ("001", CASE), ("002", MILD), ("003", MILD), ("004", CASE))
    save(
        "new.csv",
        HEADER,
        *[("1", CASE), ("2", MILD), ("3", CASE), ("4", CASE + " Went home.")],
        *[("5", CASE), ("6", MILD)],
    )
    return ["seen", "seen", "changed", "changed", "new", "new"]


@pytest.mark.parametrize("kind", ["csv", "csv.gz", "tsv", "xlsx", "parquet", "jsonl"])
def test_marks_against_every_output_format(run, weeks, kind):
    run("classify", "old.csv", "-o", f"last.{kind}")
    result = run("classify", "new.csv", "--previous", f"last.{kind}")
    assert result.column("change") == weeks
    assert result.stderr == "6 reports: 4 flagged (1 new, 2 changed), 0 not assessable\n"


def test_marks_in_python(weeks):
    old, new = (pd.read_csv(name, dtype=str) for name in ("old.csv", "new.csv"))
    assert list(caselark.classify(new, previous=caselark.classify(old))["change"]) == weeks


def test_the_hash_never_changes(run, save):
    save("a.csv", HEADER, ("7", MILD))
    assert run("classify", "a.csv").column("report_hash") == ["bmlachjdakfnnmjd"]


def test_flagged_only_output_does_not_make_the_rest_new(run, weeks):
    run("classify", "old.csv", "--flagged-only", "-o", "last.csv")
    marks = run("classify", "new.csv", "--previous", "last.csv").column("change")
    assert marks == ["seen", "", "new", "changed", "new", ""]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet", "jsonl"])
def test_a_week_without_flags(run, save, weeks, kind):
    run("classify", save("a.csv", HEADER, ("2", MILD)), "--flagged-only", "-o", f"last.{kind}")
    marks = run("classify", "old.csv", "--previous", f"last.{kind}").column("change")
    assert marks == ["new", "", "", "new"]


def test_output_saved_by_a_spreadsheet(run, save):
    ids = ["007", "12345678901234567", "3-4", "=x"]
    save("a.csv", HEADER, *((name, "Café. " + CASE) for name in ids), ("9", MILD))
    run("classify", "a.csv", "--keep", "text", "-o", "last.csv")
    header, *rows = csv.reader(Path("last.csv").read_text(encoding="utf-8").splitlines())
    for row, mangled in zip(rows, ["7", "1,23457E+16", "03. Apr"], strict=False):
        row[0] = mangled
    note = ["checked on Monday", *[""] * (len(header) - 1)]
    save("last.csv", header, *reversed(rows), note, encoding="cp1252", delimiter=";")
    assert set(run("classify", "a.csv", "--previous", "last.csv").column("change")) == {"seen"}


def test_follow_ups_lab_results_and_outcomes_are_changes(run, save):
    save("old.csv", ("id", "text", "lab", "died"), *((n, CASE, "", "") for n in "123"))
    save(
        "new.csv",
        ("id", "text", "lab", "died", "order"),
        *[("1", CASE, "", "", 1), ("1", CASE, "", "", 2)],
        *[("2", CASE, "Tryptase raised", "", 1), ("3", CASE, "", "Y", 1)],
    )
    run("classify", "old.csv", "-o", "last.csv")
    result = run("classify", "new.csv", "--previous", "last.csv")
    assert result.column("change") == ["seen", "changed", "changed", "changed"]
    assert result.stderr.startswith("4 reports of 3 cases: 4 flagged (3 cases; 0 new, 3 changed)")


def test_a_new_flag_on_an_old_report_is_a_change(run, save):
    run("classify", save("old.csv", HEADER, ("1", MILD)), "-o", "last.csv")
    save("new.csv", (*HEADER, "coded_terms"), ("1", MILD, "Anaphylactic reaction"))
    assert run("classify", "new.csv", "--previous", "last.csv").column("change") == ["changed"]


def test_a_flag_by_an_added_definition_is_a_change(run, save):
    save("a.csv", HEADER, ("1", "Anaphylaxis. " + CASE))
    run("classify", "a.csv", "-o", "last.csv")
    both = ["-d", "anaphylaxis", "-d", "anaphylaxis-botsis"]
    result = run("classify", "a.csv", *both, "--previous", "last.csv")
    assert result.column("change") == ["seen", "changed"]


def test_wrong_previous_files_are_refused(run, save, weeks):
    assert "no column" in run("classify", "new.csv", "--previous", "old.csv", status=2).stderr
    save("b.csv", ("id", "definition", "flagged", "report_hash"), (1, "anaphylaxis", 1, "1E5"))
    assert "b.csv, result 1" in run("classify", "new.csv", "--previous", "b.csv", status=2).stderr
    run("classify", "old.csv", "-o", "last.csv")
    refusal = run("classify", "new.csv", "--previous", "last.csv", "-o", "last.csv", status=2)
    assert "this is an input" in refusal.stderr


def test_since_keeps_the_day_itself_and_undated_reports(run, save):
    days = ["02/28/2021", "03/01/2021", "", "12/31/2021"]
    save("a.csv", ("id", "RECVDATE", "text"), *((n, day, MILD) for n, day in enumerate(days)))
    result = run("classify", "a.csv", "--since", "2021-03-01")
    assert result.column("id") == ["1", "2", "3"]
    assert result.stderr.endswith("; 1 received before 2021-03-01 left out, 1 with no date kept\n")
    frame = pd.read_csv("a.csv", dtype=str)
    assert list(caselark.classify(frame, since=pd.Timestamp(2021, 3, 2))["id"]) == ["2", "3"]


def test_since_needs_dates(run, weeks):
    assert "RECVDATE" in run("classify", "old.csv", "--since", "2021-03-01", status=2).stderr
    assert "YYYY-MM-DD" in run("classify", "old.csv", "--since", "03/01/2021", status=2).stderr


@pytest.fixture
def losing(run, save):
    """A week in which a serious flagged case, a flagged one and a mild one have gone."""
    header = ("id", "text", "serious", "received")
    kept = [("1", CASE, 0, "2021-01-01"), ("2", MILD, 0, "2021-03-01")]
    lost = [("3", CASE, 1, "2021-01-02"), ("4", CASE, 0, "2021-01-03"), ("5", MILD, 1, "")]
    save("old.csv", header, *kept, *lost, ("6", MILD, 0, "2021-03-01"))
    save("new.csv", header, *kept, ("6", CASE, 0, "2021-03-01"), ("7", MILD, 0, "2021-03-02"))
    run("classify", "old.csv", "-o", "last.csv")
    return "classify", "new.csv", "--previous", "last.csv"


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet", "jsonl"])
def test_a_flagged_report_that_has_gone_keeps_its_row(run, losing, kind):
    earlier = run("classify", "old.csv").rows[2]
    run("classify", "old.csv", "-o", f"last.{kind}")
    result = run("classify", "new.csv", "--previous", f"last.{kind}")
    assert result.column("id") == list("126734")
    assert result.column("change") == ["seen", "seen", "changed", "new", "gone", "gone"]
    for name in ("flagged", "score", "level", "evidence", "serious", "report_hash"):
        assert result.rows[4][name] == earlier[name]
    assert result.stderr.endswith("; 3 earlier reports gone: 2 flagged (1 serious)\n")


def test_what_has_gone_is_said_once_and_is_new_if_it_returns(run, losing):
    run(*losing, "-o", "next.csv")
    assert set(run("classify", "new.csv", "--previous", "next.csv").column("change")) == {"seen"}
    assert run("classify", "old.csv", "--previous", "next.csv").rows[2]["change"] == "new"


def test_reports_that_since_leaves_out_have_not_gone(run, losing):
    assert run(*losing, "--since", "2021-02-01").column("id") == list("26734")


def test_a_withdrawn_follow_up_has_gone_though_its_case_stays(run, save):
    header = ("id", "text", "order")
    run("classify", save("old.csv", header, (1, MILD, 1), (1, CASE, 2)), "-o", "last.csv")
    result = run("classify", save("new.csv", header, (1, MILD, 1)), "--previous", "last.csv")
    assert result.column("change") == ["seen", "gone"]


def test_changes_only(run, losing):
    assert run(*losing, "--changes-only").column("id") == list("6734")
    assert run(*losing, "--changes-only", "--flagged-only", "--sort=score").column("id") == list(
        "634"
    )
    old, new = (pd.read_csv(name, dtype=str) for name in ("old.csv", "new.csv"))
    rows = caselark.classify(new, previous=caselark.classify(old), changes_only=True)
    assert list(rows["change"]) == ["changed", "new", "gone", "gone"]
    assert list(rows["serious"]) == [0, 0, 1, 0]
    assert "--previous" in run("classify", "new.csv", "--changes-only", status=2).stderr


def test_a_summary_of_the_week(run, losing):
    def counts(*words):
        names = ("reports", "flagged", "new", "changed", "gone")
        return [[int(row[name]) for name in names] for row in run(*losing, *words).rows]

    assert counts("--summary") == [[4, 2, 0, 1, 2]]
    assert counts("--summary", "--changes-only") == [[2, 1, 0, 1, 2]]
    assert counts("--by", "serious") == [[4, 2, 0, 1, 1], [0, 0, 0, 0, 1]]
    assert run(*losing, "--by", "change").column("change") == ["changed", "gone", "new", "seen"]


def test_each_blank_id_is_a_case_of_its_own(run, save):
    save("old.csv", HEADER, ("", CASE), (" ", MILD), ("0", MILD))
    save("new.csv", HEADER, ("", CASE), ("", "Anaphylaxis."), (" ", MILD), ("00", MILD))
    run("classify", "old.csv", "-o", "last.csv")
    result = run("classify", "new.csv", "--previous", "last.csv")
    assert result.column("change") == ["seen", "new", "seen", "seen"]
    (row,) = run("classify", "new.csv", "--summary").rows
    assert (row["cases"], row["flagged"]) == ("4", "2")


@pytest.mark.parametrize(
    ("name", "cases", "mark"), [("VAERS ID", "1", "changed"), ("id", "2", "new")]
)
def test_only_a_vaers_id_has_its_follow_up_number_after_a_hyphen(run, save, name, cases, mark):
    save("old.csv", (name, "text"), ("1450706-1", MILD))
    save("new.csv", (name, "text"), ("1450706-1", MILD), ("1450706-2", CASE))
    run("classify", "old.csv", "-o", "last.csv")
    assert run("classify", "new.csv", "--previous", "last.csv").column("change") == ["seen", mark]
    assert run("classify", "new.csv", "--summary").column("cases") == [cases]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [(" 007 ", "7"), ("000", "0"), ("", ""), ("\xa0A-1", "A-1"), ("01-2", "1-2")],
)
def test_plain_ids_are_spelt_as_review_databases_hold_them(typed, plain):
    assert plain_id(typed) == plain
