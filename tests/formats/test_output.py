import csv
import json
import os
import re
import stat

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caselark.errors import CaselarkError
from caselark.formats import atomic_file, limits, open_output, read_table
from caselark.formats.writers import output

EXTENSIONS = list(output.FORMATS)
TABLE = pa.table(
    {
        "id": ["007", "=1+1", None],
        "text": ['a, "b"\nc', "\x1b[2Jé\x9b", ""],
        "level": [1, None, -3],
        "score": [0.25, None, 1.0],
    }
)
CSV = 'id,text,level,score\n007,"a, ""b""\nc",1,0.25\n\'=1+1,\ufffd[2Jé\ufffd,,\n,,-3,1\n'


def write(path, *tables, **options):
    with open_output(path, **options) as out:
        for table in tables:
            out.write(table)
    return path


def test_csv(tmp_path, capsysbinary):
    assert write(tmp_path / "a.csv", TABLE).read_bytes() == CSV.encode()
    write(None, TABLE)
    assert capsysbinary.readouterr().out == CSV.encode()


@pytest.mark.parametrize("text", ["=A1", "+1", "-hives", "-1+1", "@x", "\t=1", " =1", "'=1"])
def test_the_formula_guard_and_its_undoing(tmp_path, text):
    path = write(tmp_path / "a.csv", pa.table({"=a": ["'tis", "-2.5", text]}))
    with path.open(newline="") as file:
        assert list(csv.reader(file)) == [["'=a"], ["'tis"], ["-2.5"], ["'" + text]]
    assert read_table(path, ["'=a"]).column(0).to_pylist() == ["'tis", "-2.5", text]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.text("a'=-, \t\r\n\"\\é;\u2028", max_size=5), min_size=2, max_size=6))
def test_text_comes_back_as_it_went(tmp_path_factory, texts):
    table = pa.table({"id": list(map(str, range(len(texts)))), "text": texts})[1:]
    for extension in (".csv", ".tsv", ".csv.gz", ".jsonl", ".parquet"):
        if extension == ".tsv" and any(re.search("[\r\n].*\t", text) for text in texts):
            continue  # with only two columns, such a cell can be two rows with stray quotes
        path = write(tmp_path_factory.getbasetemp() / f"back{extension}", table)
        assert read_table(path, ["ID", "Text"]).to_pydict()["Text"] == texts[1:]


def test_a_cell_with_a_tab_on_its_second_line_comes_back_from_a_wider_table(tmp_path):
    table = pa.table({"id": ["1"], "text": ["BP\n\t80/50"], "flagged": ["1"], "level": ["2"]})
    assert read_table(write(tmp_path / "a.tsv", table), table.column_names) == table


def test_parquet_and_json_lines_are_exact(tmp_path):
    assert pyarrow.parquet.read_table(write(tmp_path / "a.parquet", TABLE)) == TABLE
    lines = write(tmp_path / "a.jsonl", TABLE).read_text("utf-8").splitlines()
    assert list(map(json.loads, lines)) == TABLE.to_pylist()
    assert all(map(str.isprintable, lines))


def test_excel(tmp_path):
    path = write(tmp_path / "a.xlsx", TABLE)
    sheet = openpyxl.load_workbook(path).active
    assert list(sheet.values) == [
        ("id", "text", "level", "score"),
        ("007", 'a, "b"\nc', 1, 0.25),
        ("=1+1", "\ufffd[2Jé\ufffd", None, None),
        (None, None, -3, 1),
    ]
    assert sheet["A3"].data_type == "s"
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:D4")
    assert sheet.column_dimensions["B"].width > sheet.column_dimensions["A"].width
    assert read_table(path, ["ID"]).to_pydict() == {"ID": ["007", "=1+1", ""]}


def test_markup_stays_text_in_excel(tmp_path):
    text = "<r><f>1</r>"
    sheet = openpyxl.load_workbook(write(tmp_path / "a.xlsx", pa.table({"a": [text]}))).active
    assert sheet["A2"].value.strip() == text


def test_what_excel_cannot_hold_is_refused(tmp_path, monkeypatch):
    with pytest.raises(CaselarkError, match="row 1, column 'a': an Excel cell holds 32,767"):
        write(tmp_path / "a.xlsx", pa.table({"a": ["x" * 32768]}))
    monkeypatch.setattr(limits, "SHEET_ROWS", 3)
    with pytest.raises(CaselarkError, match="an Excel sheet holds 2 rows"):
        write(tmp_path / "a.xlsx", TABLE)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_bytes_do_not_depend_on_batches(tmp_path, monkeypatch, extension):
    monkeypatch.setattr(output, "ROW_GROUP_BYTES", 1000)
    table = pa.concat_tables([TABLE] * 40).combine_chunks()
    whole = write(tmp_path / f"a{extension}", table)
    parts = write(tmp_path / f"b{extension}", table[:0], table[:1], table[1:50], table[50:])
    assert whole.read_bytes() == parts.read_bytes()


@pytest.mark.parametrize("extension", [".csv", ".csv.gz", ".tsv", ".parquet", ".xlsx"])
def test_no_rows_still_give_a_header(tmp_path, extension):
    assert read_table(write(tmp_path / f"a{extension}", TABLE[:0]), ["id"]).num_rows == 0


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_interrupted_run_leaves_the_old_file(save, extension):
    path = save(f"a{extension}", "old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as out:
        out.write(TABLE)
        raise KeyboardInterrupt
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "old"


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_disk_that_fills(tmp_path, extension):
    resource = pytest.importorskip("resource")
    table = pa.table({"text": [os.urandom(50).hex() for _ in range(3000)]})
    write(tmp_path / f"warm{extension}", table[:1]).unlink()  # so that imports are done
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, before[1]))
    try:
        with pytest.raises(CaselarkError, match=f"a{extension}: cannot be written"):
            write(tmp_path / f"a{extension}", table)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())


def test_a_fault_of_the_work_is_not_blamed_on_the_output(tmp_path):
    with pytest.raises(FileNotFoundError), atomic_file(tmp_path / "a.html"):
        (tmp_path / "gone").read_text()


def test_paths_that_are_refused_before_any_work(tmp_path, save):
    source, linked = save("in.csv", "text\na\n"), save("linked.csv", "text\na\n")
    folder = save("reports/deep/a.txt", "a").parent.parent
    save("1990VAERSVAX.csv", "joined")
    (tmp_path / "soft.csv").symlink_to(source)
    (tmp_path / "hard.csv").hardlink_to(source)
    (tmp_path / "door").symlink_to(folder)
    (folder / "link.csv").symlink_to(linked)
    for name, message in [
        *[(name, "this is an input") for name in ("in.csv", "soft.csv", "hard.csv")],
        *[(name, "input folder") for name in ("reports/deep/b.csv", "door/b.csv", "linked.csv")],
        ("1990VAERSVAX.csv", "VAERS download"),
        ("a.doc", "end the name with one of .csv"),
        ("gone/a.csv", "does not exist"),
    ]:
        with pytest.raises(CaselarkError, match=message):
            open_output(tmp_path / name, inputs=[source, folder, "-"]).__enter__()


def test_a_private_file_stays_private(save):
    path = save("model.bin", "old")
    path.chmod(0o600)
    with atomic_file(path) as file:
        file.write(b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)
