from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import caselark
from caselark.runs import sorting

CASE, MILD = "Hives all over and wheezing.", "Sore arm."
BOTH = ["-d", "anaphylaxis", "-d", "anaphylaxis-botsis"]


@pytest.fixture
def vaers(save):
    Path("vaers").mkdir()
    save(
        "vaers/2021VAERSDATA.csv",
        ("VAERS_ID", "RECVDATE", "SEX", "SYMPTOM_TEXT", "DIED", "ORDER"),
        ("01", "12/30/2020", "F", "Diagnosed with anaphylaxis.", "", 1),
        ("01", "01/05/2021", "F", CASE, "Y", 2),
        ("02", "01/06/2021", "M", "Taken to hospital.", "", 1),
        ("03", "01/07/2021", "M", MILD, "", 1),
        ("04", "01/08/2021", "", "", "", 1),
    )
    save(
        "vaers/2021VAERSSYMPTOMS.csv",
        ("VAERS_ID", "SYMPTOM1", "SYMPTOM2", "ORDER"),
        ("02", "Pallor", "Anaphylactic reaction", 1),
        ("03", "Pain", "", 1),
    )
    save(
        "vaers/2021VAERSVAX.csv",
        ("VAERS_ID", "VAX_TYPE", "VAX_MANU", "ORDER"),
        *[("01", "FLU", "A", 1), ("01", "FLU", "A", 2), ("02", "MMR", "B", 1)],
        *[("02", "FLU", "A", 1), ("03", "MMR", "B", 1), ("03", "MMR", "B", 1)],
    )
    return "vaers"


def test_a_vaers_folder(run, vaers):
    result = run("classify", vaers, "--keep", "VAX_TYPE")
    assert result.column("flagged") == ["1", "1", "1", "0", "0"]
    assert result.rows[2]["evidence"] == "coded: Anaphylactic reaction"
    assert result.column("order") == ["1", "2", "1", "1", "1"]
    assert result.column("serious") == ["0", "1", "0", "0", "0"]
    assert result.column("VAX_TYPE") == ["FLU", "FLU", "MMR|FLU", "MMR|MMR", ""]
    assert result.stderr == "5 reports of 4 cases: 3 flagged (2 cases), 1 not assessable\n"


def test_several_definitions_count_each_report_once(run, vaers):
    assert run("classify", vaers, *BOTH, "--flagged-only").stderr == (
        "5 reports of 4 cases: 3 flagged by any of 2 definitions (2 cases), 1 not assessable\n"
    )


def test_inputs_with_other_columns_share_one_schema(run, save, vaers):
    run("classify", save("a.csv", ("id", "text"), ("9", MILD)), vaers, "-o", "out.parquet")
    out = pd.read_parquet("out.parquet")
    assert out["order"].fillna(0).tolist() == [0, 1, 2, 1, 1, 1]
    assert out["serious"].isna().tolist() == [True] + [False] * 5


def test_kept_columns_never_replace_results(run, save):
    save("a.csv", ("id", "text", "score", "change"), ("1", CASE, "007", "x"))
    rows = run("classify", "a.csv", *BOTH, "--keep", "score", "--keep", "change").rows
    assert [(row["input_score"], row["input_change"]) for row in rows] == [("007", "x")] * 2
    assert float(rows[0]["score"]) > 0.5
    assert "did you mean 'score'" in run("classify", "a.csv", "--keep", "scor", status=2).stderr


def test_flagged_only_and_sort(run, many, small_batches):
    rows = run("classify", many).rows
    ranked = sorted(rows, key=lambda row: -float(row["score"]))
    assert run("classify", many, "--sort", "score").rows == ranked
    assert run("classify", many, "--flagged-only").rows == [r for r in rows if r["flagged"] == "1"]
    frame = caselark.classify(pd.read_csv(many), sort="score", flagged_only=True)
    assert list(frame["id"]) == [row["id"] for row in ranked[:200]]


def test_no_rows_still_have_a_header(run, vaers):
    result = run("classify", vaers, "--since", "2030-01-01", "--sort", "score")
    assert result.stdout.startswith("id,definition,flagged") and not result.rows


@pytest.mark.parametrize("values", [1, 4, 5000])
def test_sorting_in_parts_is_stable(monkeypatch, values):
    monkeypatch.setattr(sorting, "PART_BYTES", 4000)
    monkeypatch.setattr(sorting, "BLOCKS", 7)
    scores = np.random.default_rng(0).integers(values, size=3000) / values
    table = pa.table({"score": scores, "row": np.arange(len(scores))})
    merged = pa.concat_tables(sorting.by_score(table[at : at + 90] for at in range(0, 3000, 90)))
    assert merged["row"].to_pylist() == np.argsort(-scores, kind="stable").tolist()


def test_a_summary_counts_a_case_once_at_its_best_level(run, vaers):
    assert run("classify", vaers).column("level")[:3] == ["4", "1", ""]
    assert run("classify", vaers, "--summary").stdout == (
        "definition,reports,cases,flagged,level_1,level_2,level_3,level_4,no_level,not_assessable\n"
        "anaphylaxis,5,4,2,1,0,0,0,1,1\n"
    )


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        (["SEX"], [("", 1, 1, 0), ("F", 2, 1, 1), ("M", 2, 2, 1)]),
        (["year"], [("2020", 1, 1, 1), ("2021", 4, 4, 2)]),
        (["serious"], [("0", 4, 4, 2), ("1", 1, 1, 1)]),
        (["vax_type"], [("", 1, 1, 0), ("FLU", 3, 2, 2), ("MMR", 2, 2, 1)]),
        (
            ["VAX_TYPE", "VAX_MANU"],
            [("", "", 1, 1, 0), ("FLU", "A", 3, 2, 2), ("MMR", "B", 2, 2, 1)],
        ),
    ],
)
def test_summary_by_columns(run, vaers, by, expected):
    rows = run("classify", vaers, "--summary", *(f"--by={name}" for name in by)).rows
    shown = [tuple(row[name] for name in (*by, "reports", "cases", "flagged")) for row in rows]
    assert shown == [tuple(map(str, row)) for row in expected]


def test_summary_agrees_with_the_rows(many, small_batches):
    reports = pd.read_csv(many).assign(year=lambda frame: frame["id"] % 7)
    rows = caselark.classify(reports, "all", keep="year")
    summary = caselark.summarize(reports, "all", by="year").set_index(["definition", "year"])
    assert (
        summary["flagged"].to_dict()
        == rows.groupby(["definition", "year"])["flagged"].sum().to_dict()
    )


def test_summary_refuses_what_it_cannot_do(run, many):
    assert "RECVDATE" in run("classify", many, "--by", "year", status=2).stderr
    assert "--keep" in run("classify", many, "--summary", "--keep", "id", status=2).stderr


def test_summary_by_age_band_and_month(run, save):
    ages = [70, 0.5, "", 17.9, 18, 4]
    days = ["2021-10-01", "2021-02-28", "2021-02-01", "", "2020-12-31", "2021-10-09"]
    save("a.csv", ("age", "received", "text"), *zip(ages, days, [CASE] * 6, strict=True))
    bands = ["", "under 1", "1 to 4", "12 to 17", "18 to 29", "65 and over"]
    assert run("classify", "a.csv", "--by", "age band").column("age band") == bands
    result = run("classify", "a.csv", "--by", "month")
    assert result.column("month") == ["", "2020-12", "2021-02", "2021-10"]
    assert result.column("flagged") == ["1", "1", "2", "2"]


@pytest.mark.parametrize("name", ["level", "in_window", "assessable"])
def test_summary_by_a_result_agrees_with_the_rows(many, small_batches, name):
    reports = pd.read_csv(many)
    rows = caselark.classify(reports, "all").astype({name: "string"}).fillna({name: ""})
    expected = rows.groupby(["definition", name])["flagged"].agg(["size", "sum"])
    summary = caselark.summarize(reports, "all", by=name).set_index(["definition", name])
    assert summary["reports"].to_dict() == expected["size"].to_dict()
    assert summary["flagged"].to_dict() == expected["sum"].to_dict()


def test_an_input_column_wins_over_a_result(run, save):
    save("a.csv", ("text", "level"), (CASE, "ward"))
    assert run("classify", "a.csv", "--by", "level,flagged").stdout.splitlines()[1:] == [
        "anaphylaxis,ward,1,1,1,1,1,0,0,0,0,0"
    ]


def test_several_columns_in_one_option(run, save):
    save("a.csv", ("text", "A", "B", "Age, years", "x,y"), (MILD, 1, 2, 3, 4))
    (row,) = run("classify", "a.csv", "--keep", "A,B,Age, years", "--keep", r"x\,y").rows
    kept = list(row.items())[list(row).index("A") :][:4]
    assert kept == [("A", "1"), ("B", "2"), ("Age, years", "3"), ("x,y", "4")]
