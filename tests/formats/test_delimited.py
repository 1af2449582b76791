import csv
import gzip
import io
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, limits, read_reports

CLEAN = 'id,text\n007,"Hives, then wheeze"\n008,Sore café\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        "\ufeff" + CLEAN,
        CLEAN + "Total,\n",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        "id;text\n007;Hives, then wheeze\n008;Sore café\n",
        "sep=;\nid;text\n007;Hives, then wheeze\n008;Sore café\n",
        "ID\t Text \n007\tHives, then wheeze\n008\tSore café\n",
        "Weekly export,\n\nMade 2024,by us\n" + CLEAN,
        'id,text\n\n007,"Hives, then wheeze"\n,\n  \n,,,\n008,Sore café\n\n',
        'id,text\n007,"Hives, then wheeze"\n\ufeffid,text\n008,Sore café\n',
        'id,"Seen\nby",text,,\n007,,"Hives, then wheeze",,\n008,,Sore café,,\n',
        gzip.compress(CLEAN.encode()),
    ],
)
def test_files_as_people_save_them_read_alike(save, read, content):
    found = read(save("a.csv", content))
    assert found == {"id": ["007", "008"], "text": ["Hives, then wheeze", "Sore café"]}


@pytest.mark.parametrize("text", ["NA", "None", "null", "", " x ", 'a 2" welt', "\0", "=1+1"])
def test_text_stays_as_typed(save, read, text):
    assert read(save("a.csv", f"id,text\n1,{text}\n2,rash\n"))["text"] == [text, "rash"]


def test_a_row_that_is_filled_only_in_an_unused_column_is_a_report(save, read):
    assert read(save("a.csv", "text,ward\nrash,1\n,2\n,\nfever,3\n"))["text"] == [
        "rash",
        "",
        "fever",
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ('1,"secret\n2,rash\n', "line 44: a quoted cell is not closed"),
        ('1,"secret\n2,"rash"\n3,"fever\n', "line 44: a quoted cell is not closed"),
        ('1,"secret" she said\n', "line 44: a quoted cell is not closed"),
        ("1,secret,more\n", "line 44: the header has 2 columns but this row has 3"),
        ('1,"a\nb"\n\n \nsecret\n', "line 48: the header has 2 columns but this row has 1"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_malformed_record_is_named(save, refusal, small_batches, rows, message, end):
    content = "Title\n\nid,text\n" + '0,"two\nlines of text"\n' * 20 + rows
    said = refusal(save("a.csv", content.replace("\n", end)))
    assert f"a.csv, {message}" in said
    assert "secret" not in said


@settings(max_examples=300, deadline=None)
@given(st.text('a,""\n', max_size=30), st.integers(12, 30))
def test_agrees_with_the_strict_standard_parser(tmp_path_factory, read, body, block):
    content = f"id,text\n0,x\n{body}"
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(content.encode())
    try:
        rows = list(csv.reader(io.StringIO(content), strict=True))[1:]
    except csv.Error:
        rows = [["broken"]]
    with patch.object(limits, "BATCH_BYTES", block):
        try:
            found = read(path)
        except CaselarkError:
            assert any(row and len(row) != 2 for row in rows)
        else:
            assert list(map(list, zip(found["id"], found["text"], strict=True))) == [
                row for row in rows if any(row)
            ]


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 3), ("utf-16", 1), ("utf-16-le", 3)])
def test_a_wrong_encoding_names_the_option(save, read, refusal, encoding, line):
    path = save("a.csv", CLEAN.encode(encoding))
    assert f"line {line}: the text is not utf-8; name its encoding with --encoding" in refusal(path)
    assert read(path, encoding=encoding)["text"][1] == "Sore café"


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding(save, refusal, encoding):
    assert "not a known encoding" in refusal(save("a.csv", CLEAN), encoding=encoding)


def test_batches_lose_nothing_and_report_progress(save, small_batches):
    paths = [save(name, "text\n" + "é rash\n" * 100) for name in ("a.csv", "b.csv")]
    batches = list(read_reports(paths))
    assert len(batches) > 4
    assert [i for batch in batches for i in batch.ids.to_pylist()] == list(map(str, range(1, 201)))
    progress = [batch.progress for batch in batches]
    assert progress == sorted(progress)
    assert progress[0] < 0.2 and progress[-1] == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("id,text\n", "there are no narratives"),
        ("id,text\n1,\n2, \n", "there are no narratives"),
        ("id,story\n1,text\n2,rash\n", "--text-column (the columns are id, story)"),
        ("id,text,TEXT\n1,a,b\n", "2 columns are named 'text'"),
        (gzip.compress(CLEAN.encode())[:-12], "damaged or cut short"),
    ],
)
def test_files_without_one_column_of_narratives(save, refusal, content, message):
    assert message in refusal(save("a.csv", content))


def test_a_missing_header_does_not_put_a_narrative_in_the_message(save, refusal):
    assert "hives" not in refusal(save("a.csv", "17,had hives\n18,rash\n"))


def test_limits_on_length(save, read, refusal, monkeypatch, small_batches):
    monkeypatch.setattr(limits, "NARRATIVE_BYTES", 1000)
    monkeypatch.setattr(limits, "RECORD_BYTES", 5000)
    assert read(save("a.csv", "text\n" + "a" * 1000))["text"] == ["a" * 1000]
    assert "line 2: the text in column 'text' is over" in refusal(
        save("a.csv", "text\n" + "a" * 1001)
    )
    assert "line 2: one record is over" in refusal(save("a.csv", "text\n" + "a" * 9000))


@pytest.mark.parametrize("content", ["A17,Hives all over\nA18,Rash\n", "Hives,F\nRash,M\n"])
def test_nor_does_a_short_first_report(save, refusal, content):
    message = refusal(save("a.csv", content))
    assert "add a header row" in message and "Hives" not in message


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_a_very_wide_table(save, read, name):
    header = ",".join(f"a_rather_long_name_{n}" for n in range(10_000))
    found = read(save(name, f"{header},id,text\n{'0,' * 10_000}7,rash\n"))
    assert found == {"id": ["7"], "text": ["rash"]}


def test_a_header_past_the_limit(save, refusal, small_batches):
    assert "the header is over" in refusal(save("a.csv", "name," * 100 + "text\n"))


@pytest.mark.parametrize("mark", ["\t", ",", ";"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("between", ["", "2,Hives\n", "2,Hives\n\n"])
def test_stray_quotes_swallow_no_rows(save, refusal, mark, end, between):
    content = f'id,text\n0,Rash\n1,"Sore arm\n{between}3,patch of 3"\n4,Fever\n'
    message = refusal(save("a.tsv", content.replace(",", mark).replace("\n", end)))
    assert "line 3: a quote opens a cell that would swallow the rows after it" in message


@pytest.mark.parametrize(
    ("mark", "text"), [(",", "Hives\nthen, wheeze"), ("\t", "Hives\nBP\t80/50\nthen better")]
)
def test_a_cell_of_several_lines_is_one_cell(save, read, mark, text):
    assert read(save("a.csv", f'id{mark}text\n1{mark}"{text}"\n'))["text"] == [text]


def test_coded_terms_without_narratives(save, read, refusal):
    expected = {"id": ["1", "2"], "text": ["", ""], "coded": ["Anaphylactic reaction", ""]}
    for name, content in [
        ("a.csv", "Title\nid,meddra,ward\n1,Anaphylactic reaction,A\n2,,B\n"),
        ("a.csv", "id,text,meddra\n1,,Anaphylactic reaction\n2,,\n"),
        ("a.txt", "id\tSYMPTOM1\n1\tAnaphylactic reaction\n2\t\n"),
        ("a.jsonl", '{"id": 1, "meddra": ["Anaphylactic reaction"]}\n{"id": 2}'),
    ]:
        assert read(save(name, content)) == expected
    assert "there are no narratives" in refusal(save("a.csv", "id,meddra\n1,\n"))


@pytest.mark.parametrize(
    ("name", "cell"), [("Description", "Hives"), ("Event", "She had hives all over and wheezed")]
)
def test_coded_terms_do_not_hide_a_column_of_narratives(save, read, refusal, name, cell):
    path = save("a.csv", f"id,meddra,{name}\n1,Rash,{cell}\n")
    assert f"column {name!r} may hold the narratives" in refusal(path)
    assert read(path, text_column=name)["text"] == [cell]
    assert read(path, keep=[name])["text"] == [""]


@pytest.mark.parametrize(
    "text",
    [
        'id,text\n1,"Platelets fell to\n22,000 by Friday."\n2,Sore arm\n',
        'id,text\n1,"Doses given\n2,then hives"\n2,"Sore, red arm"\n',
    ],
)
def test_a_quoted_cell_whose_lines_look_like_rows_is_one_cell(tmp_path, text):
    (tmp_path / "reports.csv").write_text(text)
    (batch,) = read_reports([tmp_path / "reports.csv"], ReadOptions())
    assert batch.ids.to_pylist() == ["1", "2"]
