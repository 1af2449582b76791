import datetime
import io
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
import xlsxwriter

from caselark.formats import limits, read_reports


def test_excel(tmp_path, read):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("About").write(0, 0, "Notes on the export")
        sheet = book.add_worksheet("March")
        sheet.write(0, 0, "Weekly export")
        sheet.write_row(2, 1, ["ID", "Text", "Age", "Received"])
        sheet.write(3, 1, 25001, book.add_format({"num_format": "0000000"}))
        sheet.write_row(3, 2, ["Hives\r\nwheeze", 0.5])
        sheet.write(3, 4, datetime.date(2021, 3, 4), book.add_format({"num_format": "d/m/yy"}))
        sheet.write(5, 1, 123456789012)
        sheet.write_formula(5, 2, "=-hives", value="#NAME?")
        sheet.write_formula(5, 3, "=40+5", value=45)
        sheet = book.add_worksheet("April")
        sheet.write_row(0, 0, ["text", "id", "age", "received"])
        sheet.write_row(1, 0, ["Rash", "007"])
    assert read(tmp_path / "a.xlsx") == {
        "id": ["0025001", "123456789012", "007"],
        "text": ["Hives\r\nwheeze", "=-hives", "Rash"],
        "age": ["0.5", "45", ""],
        "received": ["2021-03-04", "", ""],
    }


def workbook(*rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


@pytest.fixture
def edited(zipped):
    def edited(old, new):
        with zipfile.ZipFile(io.BytesIO(workbook(["id", "text"], [1, "a"], [2, "b"]))) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        sheet = "xl/worksheets/sheet1.xml"
        assert old in parts[sheet]
        return zipped(parts | {sheet: parts[sheet].replace(old, new)})

    return edited


def test_a_narrative_stored_as_a_formula_with_no_result(save, read):
    assert read(save("a.xlsx", workbook(["text"], ["=hives"])))["text"] == ["=hives"]


def test_a_sheet_that_understates_its_size(save, read, edited):
    assert read(save("a.xlsx", edited(b"A1:B3", b"A1:A1")))["text"] == ["a", "b"]


def test_excel_refusals(save, refusal, edited):
    for content, message in [
        (edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "declares entities"),
        (edited(b"</sheetData>", b""), "the workbook is damaged"),
        (workbook(), "the workbook is empty"),
        (workbook(["id", "story"], [1, "a"]), "sheet 'Sheet': no column of narratives"),
        (workbook(["text", "age"], ["a", "4 x"]), "sheet 'Sheet', row 2: in column 'age'"),
        (b"id,text\n1,a\n", "this is not a .xlsx file"),
        (b"\xd0\xcf\x11\xe0", "save it, with no password, as .xlsx"),
    ]:
        assert message in refusal(save("a.xlsx", content))


def test_parquet(tmp_path, save, read, refusal):
    table = pa.table(
        {
            "id": [123456789012.0, None],
            "Text": pa.array(["Hives", None]).dictionary_encode(),
            "age": pa.array([0.2, float("nan")], pa.float32()),
            "received": [datetime.datetime(2021, 3, 4), None],
            "meddra": [["Rash", "Pain"], None],
            "other": [{"a": 1}, None],
        }
    )
    path = tmp_path / "a.parquet"
    pyarrow.parquet.write_table(table, path)
    assert read(path) == {
        "id": ["123456789012", ""],
        "text": ["Hives", ""],
        "age": ["0.2", ""],
        "received": ["2021-03-04", ""],
        "coded": ["Rash|Pain", ""],
    }
    assert "column 'other' holds struct" in refusal(path, keep=("other",))
    assert "damaged" in refusal(save("b.parquet", path.read_bytes()[:-20]))


def test_json_lines(save, read):
    content = (
        '\ufeff{"id": 12345678901234567890123, "text": "a\u2028b\\ud83d", "other": {"a": 1}}\r\n\n'
        '{"Text": null, "id": "007", "age": 4.50, "meddra": ["Rash", "Pain"], "ok": true}'
    )
    assert read(save("a.jsonl", content), keep=("ok",)) == {
        "id": ["12345678901234567890123", "007"],
        "text": ["a\u2028b?", ""],
        "age": ["", "4.5"],
        "coded": ["", "Rash|Pain"],
        "ok": ["", "true"],
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "secret', "line 31: unterminated string"),
        ('"secret"', "line 31: this is not an object"),
        ('{"text": "secret", "text": ""}', "line 31: a key is repeated"),
        ('{"story": "secret"}', "line 31: the key 'text' is missing"),
        ('{"text": {"a": "secret"}}', "line 31: 'text' holds an object"),
        ('{"text": ' + "[" * 100 + "]" * 100 + "}", "line 31: values are nested over 100 deep"),
        ('{"text": ' + "[" * 100_000, "line 31: values are nested over 100 deep"),
    ],
    ids=range(7),
)
def test_broken_json_lines(save, refusal, small_batches, line, message):
    said = refusal(save("a.jsonl", '{"text": "rash"}\n' * 30 + line))
    assert message in said
    assert "secret" not in said


def test_json_that_starts_wrong(save, refusal):
    assert "line 1: the key 'text'" in refusal(save("a.jsonl", '{"id": 1}\n{"text": "a"}\n'))
    assert "this is a JSON array" in refusal(save("a.json", '[{"text": "a"}]'))


def sheets(**rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, content in rows.items():
        sheet = book.create_sheet(title)
        for row in content:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


MARCH = [["id", "text"], [1, "Rash"]]


@pytest.mark.parametrize(
    "other",
    [
        {"April": [["id", "story"], [2, "Anaphylaxis"]]},
        {"April": [[2, "Hives and wheezing"]]},
        {"Notes": [["id", "story"], [2, "Hives"]]},
    ],
)
def test_no_sheet_of_reports_is_passed_over(save, read, refusal, other):
    path = save("a.xlsx", sheets(March=MARCH, **other))
    assert f"sheet {next(iter(other))!r}: it has rows but no column" in refusal(path)
    assert read(path, sheets=["march"])["text"] == ["Rash"]
    assert "there is no sheet 'May'" in refusal(path, sheets=["May"])


@pytest.mark.parametrize(
    "other",
    [
        {"Read me": [["Made on Monday"], ["Ask the ward"]]},
        {"Dictionary": [["Column", "Meaning"], ["id", "A number"], ["text", "Story"], ["a", "b"]]},
        {"Counts": [["week", "count"], [1, 20]]},
    ],
)
def test_sheets_that_hold_no_reports(save, read, other):
    assert read(save("a.xlsx", sheets(**other, March=MARCH)))["text"] == ["Rash"]


@pytest.mark.parametrize(
    "above",
    [
        [["Narrative", "", ""], ["id", "age", "text"]],
        [["Narrative", "", ""], ["Made on 3 May", "", ""], ["id", "age", "text"]],
        [["", "Narrative", ""], ["id", "age", "text"]],
        [["Narrative", "Narrative", "Narrative"], ["id", "age", "text"]],
        [["id", "Narrative", ""], ["", "age", "text"]],
        [["Patient", "", "Narrative"], ["id", "age", ""]],
    ],
)
def test_a_merged_heading_above_the_header(save, read, above):
    rows = [*above, ["7", "4", "Hives"]]
    for path in save("a.xlsx", workbook(*rows)), save("a.csv", "\n".join(map(",".join, rows))):
        assert read(path) == {"id": ["7"], "age": ["4"], "text": ["Hives"]}


def test_a_merged_heading_above_unknown_ones(save, read, refusal):
    path = save("a.xlsx", workbook(["Narrative"], ["Case", "What happened"], ["A", "Hives"]))
    assert "no column of narratives" in refusal(path)
    assert read(path, text_column="What happened")["text"] == ["Hives"]


def test_an_index_with_no_heading_is_no_merged_cell(save, read):
    assert read(save("a.csv", ",text\nfirst,Hives\n"))["text"] == ["Hives"]


def test_parquet_spans_and_lists(tmp_path, read):
    table = {"text": ["a"], "numdays": [datetime.timedelta(hours=12)], "meddra": [["Rash", None]]}
    pyarrow.parquet.write_table(pa.table(table), tmp_path / "a.parquet")
    found = read(tmp_path / "a.parquet")
    assert (found["days"], found["coded"][0].strip("|")) == (["0.5"], "Rash")


@pytest.mark.parametrize(
    "how", [{}, {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}]
)
def test_rows_that_share_a_long_text_are_read_a_few_at_a_time(tmp_path, how):
    table = pa.table({"text": [None] + ["a" * 50_000] * 4095})
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet", **how)
    del table
    before, most, count = pa.total_allocated_bytes(), 0, 0
    for batch in read_reports([tmp_path / "a.parquet"]):
        most, count = max(most, pa.total_allocated_bytes() - before), count + len(batch)
    assert count == 4096 and most < 64 * limits.MB


def test_parquet_that_unpacks_too_far(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_GRACE", limits.MB)
    table, path = pa.table({"text": ["a" * 50_000] * 100}), tmp_path / "a.parquet"
    pyarrow.parquet.write_table(table, path, use_dictionary=False, compression="zstd")
    assert "unpacks to over 200 times" in refusal(path)
