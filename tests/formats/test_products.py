import numpy as np
import pandas as pd
import pytest

from caselark.formats import as_batches, read_reports


def test_vaccine_rows(save, products, small_batches):
    save(
        "2021VAERSVAX.csv",
        "VAERS_ID,VAX_TYPE,VAX_MANU,VAX_LOT,VAX_DOSE_SERIES,VAX_ROUTE,VAX_SITE,VAX_NAME\n"
        "3,DTP,ACME,A|1;2,7+,IM,LA,DTP (ONE)\n"
        + "9,FLU3,,,,,,\n" * 40
        + "1,UNK,UNKNOWN MANUFACTURER,unk,UNK,UN,UN,NOT SPECIFIED\n3,OPV,,,2,,,\n",
    )
    data = save("2021VAERSDATA.csv", "VAERS_ID,SYMPTOM_TEXT,VAX_DATE\n1,a,\n2,b,\n3,c,01/02/2021\n")
    vaccine = {"role": "suspect", "is_vaccine": "1"}
    dated = vaccine | {"report": 2, "started": "2021-01-02"}
    details = {"maker": "ACME", "lot": "A|1;2", "dose_number": "7+", "route": "IM", "site": "LA"}
    assert products(data) == [
        {"report": 0, "name": "NOT SPECIFIED", "type": "UNK", **vaccine},
        {"name": "DTP (ONE)", "type": "DTP", **details, **dated},
        {"type": "OPV", "dose_number": "2", **dated},
    ]


def test_older_downloads_count_the_earlier_doses(save, products):
    save("1990VAERSVAX.csv", "VAERS_ID,VAX_TYPE,VAX_DOSE\n1,DTP,0\n")
    data = save("1990VAERSDATA.csv", "VAERS_ID,SYMPTOM_TEXT\n1,a\n")
    assert products(data)[0]["dose_number"] == "1"


def test_a_flat_table(save, products):
    rows = (
        "text,Vaccine,Lot,Suspect drug,Concomitant drugs\n"
        "a,MMR|Hib,|B2,,none\nb,,,,\nc,Flu; Hib,X,amoxicillin,warfarin;\n"
    )
    vaccine = {"role": "suspect", "is_vaccine": "1"}
    assert products(save("a.csv", rows)) == [
        {"report": 0, "name": "MMR", **vaccine},
        {"report": 0, "name": "Hib", "lot": "B2", **vaccine},
        {"report": 2, "name": "Flu", **vaccine},
        {"report": 2, "name": "Hib", **vaccine},
        {"report": 2, "name": "amoxicillin", "role": "suspect"},
        {"report": 2, "name": "warfarin", "role": "concomitant"},
    ]


def test_wonder(save, products):
    export = (
        '"Notes"\t"Vaccine"\t"VAERS ID"\t"Vaccine Dose"\tAdverse Event Description\n'
        '\t"MMR (MMR II)"\t"1-1"\t"2 Doses"\t"Rash"\n'
    )
    (row,) = products(save("a.txt", export))
    assert (row["name"], row["dose_number"]) == ("MMR (MMR II)", "2")


def test_products_follow_their_reports():
    (batch,) = as_batches(pd.DataFrame({"text": list("abc"), "drug": ["x|y", None, "z"]}))
    found = batch.take(np.array([2, 1, 0])).products()
    assert found["report"].to_pylist() == [0, 2, 2]
    assert found["name"].to_pylist() == ["z", "x", "y"]


def test_no_products():
    (batch,) = as_batches("rash")
    assert "products" not in batch.roles
    assert batch.products().num_rows == 0
    assert batch.products().schema.names[:3] == ["report", "name", "type"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text,drug,Drug,state,STATE,onset_date,dob\nrash,a,b,c,d,in 2 hours,1/2/03\n"),
        ("a.jsonl", '{"text": "rash", "product": {"name": "a"}}'),
    ],
)
def test_a_column_that_is_not_needed_stops_no_run(save, name, content):
    (batch,) = read_reports([save(name, content)])
    assert batch.texts.to_pylist() == ["rash"]
    assert batch.products().num_rows == 0
