import numpy as np
import pandas as pd
import pytest

from caselark.formats import as_batches, read_reports


@pytest.fixture
def column(save):
    def column(name, *cells):
        return save("a.csv", f"text\t{name}\n" + "".join(f"rash\t{cell}\n" for cell in cells))

    return column


def test_chosen_and_kept_columns(save, read):
    path = save("a.csv", "Ref,id,Story,text,Label,AGE\n01,9,rash,x,yes,45 years\n")
    found = read(path, text_column="story", id_column="REF", keep=("label", "AGE"))
    assert found == {
        "id": ["01"], "text": ["rash"], "age": ["45"], "label": ["yes"], "AGE": ["45 years"]
    }  # fmt: skip


@pytest.mark.parametrize("options", [{"keep": ("lable",)}, {"id_column": "lable"}])
def test_a_misspelt_column_gets_a_suggestion(save, refusal, options):
    message = refusal(save("a.csv", "text,label\nrash,1\n"), **options)
    assert "no column 'lable'; did you mean 'label'?" in message


@pytest.mark.parametrize(
    ("cell", "years"),
    [
        *[(cell, 45) for cell in ["45", " 45.0 ", "45 years", "45yo", "45-year-old", "4.5e1"]],
        *[(cell, 0.5) for cell in ["0,5", ".5", "6 months", "6 meses"]],
        ("1 year 6 months", 1.5),
        *[(cell, np.nan) for cell in ["", "NA", "inf", "#DIV/0!", "999", "-1", "18-29 years"]],
        *[(cell, np.nan) for cell in [">89", "65+ years", "< 6 months", "40s"]],
    ],
)
def test_ages(column, cell, years):
    (batch,) = read_reports([column("age", cell)])
    np.testing.assert_equal(batch.numbers("age"), [years])


def test_days(column, read):
    cells = ["0", "12 hours", "2 weeks", "1 200", "1.200,0", "1.125", "0.5", "363", "400"]
    expected = ["0", "0.5", "14", "1200", "1200", "1.125", "0.5", "363", "400"]
    assert read(column("NUMDAYS", *cells))["days"] == expected


def test_days_that_come_from_a_slip_are_unknown(column, read):
    cells = ["-2", "365", "366", "372", "731", "999", "9999", "13971"]
    assert set(read(column("NUMDAYS", *cells))["days"]) == {""}


@pytest.mark.parametrize(
    ("header", "row", "years"),
    [
        ("AGE_YRS,CAGE_YR,CAGE_MO", ",0,0.3", 0.3),
        ("AGE_YRS,CAGE_YR,CAGE_MO", ",1,", 1),
        ("AGE_YRS,CAGE_YR,CAGE_MO", ",,0.2", 0.2),
        ("AGE_YRS,CAGE_YR,CAGE_MO", "4,1,0.5", 4),
        ("AGE_YRS,CAGE_YR,CAGE_MO", ",,", np.nan),
        ("age_months", "3", 0.25),
        ("age,age_months", "0,3", 0.25),
        ("age,age unit", "3,Month(s)", 0.25),
        ("age,age_cod", "3,MON", 0.25),
        ("age,age_cod", "7,DEC", np.nan),
        ("age,age unit", "3,", 3),
        ("DOB,received,onset_date", "2023-11-20,2025-01-01,2024-02-19", 0.25),
        ("DOB,received", "2026-01-01,2025-01-01", np.nan),
    ],
)
def test_ages_from_other_columns(save, header, row, years):
    (batch,) = read_reports([save("a.csv", f"text,{header}\nrash,{row}\n")])
    np.testing.assert_allclose(batch.numbers("age"), [years], atol=0.002)


@pytest.mark.parametrize(
    "cell",
    [
        *(f"Urticaria{mark}Wheezing" for mark in ["|", " | ", ";", "; ", ", ", ",", "\n", " / "]),
        *["['Urticaria', 'Wheezing']", '["Urticaria","Wheezing"]', "[Urticaria, Wheezing]"],
        " Urticaria;;Wheezing; ",
    ],
)
def test_coded_terms_however_they_are_separated(cell):
    (batch,) = as_batches(pd.DataFrame({"text": ["a"], "meddra": [cell]}))
    assert batch.column("coded").to_pylist() == ["Urticaria|Wheezing"]


def test_what_belongs_to_a_term_stays(column, read):
    cells = ["Hallucination, visual; Bell's palsy", "Blood 1,25-dihydroxy", "AST/ALT ratio"]
    assert read(column("meddra", *cells, "Urticaria (10046735)"))["coded"] == [
        "Hallucination, visual|Bell's palsy", *cells[1:], "Urticaria|10046735"
    ]  # fmt: skip


def test_the_five_columns_of_terms(save, read):
    rows = "text,SYMPTOM1,SYMPTOMVERSION1,SYMPTOM2\na,Rash,8.1,Pain\nb,Rash,8.1,\n"
    assert read(save("a.csv", rows))["coded"] == ["Rash|Pain", "Rash"]


@pytest.mark.parametrize(
    "cell",
    [
        *[
            "2021-03-14",
            "2021/3/14",
            "20210314",
            "2021-03-14T23:30:00-05:00",
            "44269",
            "03/14/2021",
        ],
        *["14/03/2021", "14.03.2021", "3/14/21 0:00", "14-Mar-21", "14MAR2021", "March 14th, 2021"],
    ],
)
def test_dates(column, cell):
    (batch,) = read_reports([column("received", cell, "", "unknown", "03/2021")])
    np.testing.assert_equal(batch.dates("received"), [18700, np.nan, np.nan, np.nan])


def test_the_column_settles_the_order_of_day_and_month(column, read):
    assert read(column("received", "01/02/2024", "25/02/2024"))["received"][0] == "2024-02-01"
    assert read(column("received", "01/02/2024", "02/25/2024"))["received"][0] == "2024-01-02"
    assert read(column("RECVDATE", "01/02/2024"))["received"] == ["2024-01-02"]


@pytest.mark.parametrize(
    ("name", "cells", "message"),
    [
        ("age", ["4", "4 m"], "'4 m' is not a number"),
        ("age", ["4", "4 5"], "'4 5' is not a number"),
        ("age", ["4", "she had 2 hives"], "this cell is not a number"),
        ("NUMDAYS", ["4", "1,200"], "'1,200' is ambiguous"),
        ("NUMDAYS", ["4", "1.200"], "'1.200' is ambiguous"),
        ("received", ["", "01/02/2024"], "'01/02/2024' could have the day or the month first"),
        ("RECVDATE", ["01/25/2024", "25/01/2024"], "'25/01/2024' is not a date with the month"),
        ("RECVDATE", ["", "2023-02-30"], "'2023-02-30' is not a date"),
    ],
)
def test_cells_with_no_certain_reading(column, refusal, name, cells, message):
    assert f"a.csv, line 3: in column {name!r}, {message}" in refusal(column(name, *cells))


def test_sex_is_read_by_the_word(column, read):
    found = read(column("Sex", "f", "Male", "Mujer", "Missing", "U"))
    assert found["sex"] == ["F", "M", "F", "", ""]


def test_serious(save, read):
    rows = "text,DIED,L_THREAT,HOSPITAL,DISABLE,ER_VISIT\na,Y,,,,\nb,,,Y,,\nc,N,,,,Y\n"
    assert read(save("a.csv", rows))["serious"] == ["1", "1", "0"]
    assert "serious" not in read(save("a.csv", "text,hospital\na,St Anne\n"))


@pytest.mark.parametrize(
    ("cell", "serious", "because"),
    [
        *[(cell, "1", "") for cell in ["Y", "1.0", "TRUE", "Serious", "Sí", "grave"]],
        *[(cell, "0", "") for cell in ["", "N", "2", "Non-serious", "Not Serious", "No grave"]],
        *[(cell, "", "") for cell in ["Unknown", "pending", "Not known"]],
        ("Death", "1", "died"),
        ("Yes - hospitalised; life-threatening", "1", "life_threatening|hospital"),
        ("Other medically important condition", "1", "other"),
        ("Not hospitalised", "0", ""),
    ],
)
def test_seriousness_in_words(column, read, cell, serious, because):
    found = read(column("serious", cell))
    assert (found["serious"], found["serious_because"]) == ([serious], [because])


def test_outcomes(save, column, read):
    rows = "text,DIED,HOSPITAL,X_STAY,RECOVD\na,Y,Y,,N\nb,,,Y,Y\nc,,,,N\nd,,,,U\n"
    found = read(save("a.csv", rows))
    assert found["outcome"] == ["died", "recovered", "not recovered", ""]
    assert found["serious_because"] == ["died|hospital", "hospital", "", ""]
    found = read(column("outcome", "Fatal", "Recovered/resolved", "Not recovered", "Recovering"))
    assert found["outcome"] == ["died", "recovered", "not recovered", "not recovered"]


def test_onset_and_state(save, read):
    found = read(save("a.csv", "VAERS_ID,text,STATE,ONSET_DATE\n1,a,OH ,01/02/2021\n"))
    assert (found["state"], found["onset"]) == (["OH"], ["2021-01-02"])
