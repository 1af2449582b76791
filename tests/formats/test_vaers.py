import gzip

import pytest

DATA = (
    b"VAERS_ID,SYMPTOM_TEXT,ORDER\r\n0025002,Didn\x92t wheeze\x81,1\r\n0025001,Hives,1\r\n"
    b"0025003,,1\r\n0025002,Follow-up,2\r\n"
)
SYMPTOMS = (
    "VAERS_ID,SYMPTOM1,SYMPTOMVERSION1,SYMPTOM2,SYMPTOMVERSION2,ORDER\n25001,Urticaria,8.1,Rash,8.1,1\n"
    "25002,Pain,8.1,,,1\n25002,Anaphylactic reaction,8.1,,,2\n25001,Fever,8.1,,,1\n"
)
VAX = "VAERS_ID,VAX_TYPE,VAX_LOT,ORDER\n0025001,DTP,,1\n0025001,OPV,A1,1\n0025002,FLU3,B2,1\n"
YEAR = {"1990VAERSVAX.csv": VAX, "1990VAERSSYMPTOMS.csv": SYMPTOMS, "1990VAERSDATA.csv": DATA}
EXPECTED = {
    "id": ["0025002", "0025001", "0025003", "0025002"],
    "text": ["Didn’t wheeze\ufffd", "Hives", "", "Follow-up"],
    "order": ["1", "1", "1", "2"],
    "coded": ["Pain", "Urticaria|Rash|Fever", "", "Anaphylactic reaction"],
    "vax_type": ["FLU3", "DTP|OPV", "", ""],
    "VAX_LOT": ["B2", "|A1", "", ""],
}
KEEP = ("vax_type", "VAX_LOT")


def test_a_year_reads_alike_in_every_wrapping(save, read, zipped):
    files = [save(f"year/{name}", content) for name, content in YEAR.items()]
    year = save("zips/1990VAERSData.zip", zipped(YEAR))
    for name, content in YEAR.items():
        content = content if isinstance(content, bytes) else content.encode()
        copy = save(f"copies/{name.replace('.csv', ' (1).csv.gz').lower()}", gzip.compress(content))
    nested = save("all.zip", zipped({"1990VAERSData.zip": zipped(YEAR)}))
    for paths in [files, files[2:], [files[0].parent], [year], [year.parent], [copy], [nested]]:
        assert read(*paths, keep=KEEP) == EXPECTED


def test_each_year_joins_its_own_files(save, read, zipped, small_batches):
    later = {
        "1991VAERSDATA.csv": "VAERS_ID,SYMPTOM_TEXT\n" + "25001,Later\n" * 50,
        "1991VAERSSYMPTOMS.csv": "VAERS_ID,SYMPTOM1\n25001,Cough\n",
    }
    found = read(save("AllVAERSDataCSVS.zip", zipped(later | YEAR)))
    assert found["coded"] == EXPECTED["coded"] + ["Cough"] * 50


def test_a_data_file_alone(save, read, refusal):
    path = save("1990VAERSDATA.csv", DATA)
    assert set(read(path)) == {"id", "text", "order"}
    assert "no column 'VAX_TYPE'" in refusal(path, keep=("VAX_TYPE",))


def test_a_file_that_excel_saved_again_as_utf8(save, read):
    found = read(save("1990VAERSDATA.csv", "\ufeffVAERS_ID,SYMPTOM_TEXT\n7,café\n"))
    assert found == {"id": ["7"], "text": ["café"]}


def test_faults_in_the_other_files_are_named(save, refusal, zipped):
    broken = YEAR | {"1990VAERSSYMPTOMS.csv": SYMPTOMS + "25003,Pain\n"}
    assert "a.zip/1990VAERSSYMPTOMS.csv, line 6" in refusal(save("a.zip", zipped(broken)))
    assert "did you mean 'VAX_TYPE'" in refusal(save("a.zip", zipped(YEAR)), keep=("vaxtype",))
    assert "no column of narratives" in refusal(save("1990VAERSVAX.csv", VAX))


WONDER = (
    '"Notes"\t"VAERS ID"\t"VAERS ID Code"\t"Symptoms"\tAdverse Event Description\r\n'
    '\t"0123-1"\t"0123-1"\t"PAIN"\t"Didn’t wheeze"\r\n'
    '\t"0124-1"\t"0124-1"\t"RASH"\t""Said ""itchy"", then ""faint""""\r\n'
    '\t"0125-1"\t"0125-1"\t"RASH"\t""Said ""itchy"" and was cut sh"\r\n'
    '"Total"\t\t\t\t\r\n"---"\r\n"Dataset: VAERS"\r\nCaveats:\r\n"1. Some ""notes"""\r\n'
)


def test_wonder(save, read):
    assert read(save("export.txt", WONDER.encode("cp1252"))) == {
        "id": ["0123-1", "0124-1", "0125-1"],
        "text": ["Didn’t wheeze", 'Said "itchy", then "faint"', 'Said "itchy" and was cut sh'],
        "coded": ["PAIN", "RASH", "RASH"],
    }


def test_wonder_exports_joined_end_to_end(save, read):
    assert len(read(save("export.txt", WONDER.encode("cp1252") * 2))["id"]) == 6


def test_wonder_as_csv(save, read):
    content = 'Notes,VAERS ID,Adverse Event Description\n,1-1,"a, b"\n---,,\nDataset: VAERS,,\n'
    assert read(save("export.csv", content)) == {"id": ["1-1"], "text": ["a, b"]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (WONDER[: WONDER.index("wheeze")], "line 2: a quoted cell is not closed"),
        (WONDER.replace('\t"PAIN"', ""), "line 2: the header has 5 columns but this row has 4"),
        (WONDER[: WONDER.index("\n") + 1] + '"---"\r\n"Dataset: VAERS"\r\n', "no narratives"),
    ],
)
def test_broken_wonder_exports(save, refusal, content, message):
    assert message in refusal(save("export.txt", content.encode("cp1252")))


@pytest.mark.parametrize("copy", [" (1)", "(2)", " - Copy", " copy 2", "-1"])
def test_a_second_copy_of_one_file_keeps_the_join(save, read, copy):
    for name, content in YEAR.items():
        data = save(name.replace("DATA", f"DATA{copy}"), content)
    assert read(data, keep=KEEP) == read(data.parent, keep=KEEP) == EXPECTED


def test_copies_go_together_or_are_a_doubt(save, read, refusal):
    save("1990VAERSSYMPTOMS.csv", "VAERS_ID,SYMPTOM1\n25001,Old\n")
    save("1990VAERSSYMPTOMS (1).csv", SYMPTOMS)
    assert read(save("1990VAERSDATA (1).csv", DATA))["coded"] == EXPECTED["coded"]
    assert "could go with" in refusal(save("1990VAERSDATA (2).csv", DATA))


@pytest.mark.parametrize("typed", ["25001.0", '"25,001"', '"25001,00"', " 025001", "'0025001"])
def test_ids_that_a_program_has_rewritten(save, read, typed):
    save("1990VAERSSYMPTOMS.csv", SYMPTOMS)
    data = save("1990VAERSDATA.csv", f"VAERS_ID,SYMPTOM_TEXT,ORDER\n{typed},Hives,1.0\n")
    assert read(data)["coded"] == ["Urticaria|Rash|Fever"]


def test_files_that_share_no_id(save, refusal):
    save("1990VAERSSYMPTOMS.csv", SYMPTOMS)
    data = save("1990VAERSDATA.csv", "VAERS_ID,SYMPTOM_TEXT\n2.5E+04,Hives\n")
    assert "none of its ids is in 1990VAERSSYMPTOMS.csv" in refusal(data)


def test_files_in_any_order_over_many_batches(save, read, small_batches):
    ids = [number * 37 % 101 for number in range(101)]
    save("1990VAERSSYMPTOMS.csv", "VAERS_ID,SYMPTOM1\n" + "".join(f"{n},T{n}\n" for n in ids * 2))
    data = "VAERS_ID,SYMPTOM_TEXT\n" + "".join(f"{n},a\n" for n in range(101))
    assert read(save("1990VAERSDATA.csv", data))["coded"] == [f"T{n}|T{n}" for n in range(101)]


def test_files_with_a_header_alone(save, read):
    save("1990VAERSSYMPTOMS.csv", "VAERS_ID,SYMPTOM1\n")
    save("1990VAERSVAX.csv", "VAERS_ID,VAX_TYPE\n")
    assert read(save("1990VAERSDATA.csv", DATA))["coded"] == [""] * 4


def test_a_wonder_export_that_was_saved_anew(save, read):
    rows = "VAERS ID,VAERS ID Code,Adverse Event Description,Notes\n1-1,1-1,Rash,\n,,,---\n,,,VAERS"
    assert read(save("a.csv", rows)) == {"id": ["1-1"], "text": ["Rash"]}


def test_a_row_of_totals(save, read):
    for name, content in (YEAR | {"1990VAERSDATA.csv": DATA + b"Total,,5\r\n"}).items():
        data = save(name, content)
    assert read(data, keep=KEEP) == EXPECTED
