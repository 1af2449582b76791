import gzip
import io
import sys
import zipfile
import zlib

import inflate64
import numpy as np
import pypdf
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

from caselark.errors import CaselarkError
from caselark.formats import limits, read_reports


def pdf(*pages):
    """Each page is its text, and the side in pixels of a picture on it."""
    buffer = io.BytesIO()
    with PdfPages(buffer) as document:
        for text, side in pages:
            figure = Figure()
            figure.text(0.1, 0.5, text)
            if side:
                figure.add_subplot().imshow(np.eye(side), interpolation="none")
                figure.axes[0].set_axis_off()
            document.savefig(figure)
    return buffer.getvalue()


def test_a_folder_of_documents(tmp_path, save, read):
    save("pos/deep/b.1.txt", "Hives,\r\nwheeze")
    save("pos/c.pdf", pdf(("Her lips and\nher tongue swelled.", 20), ("Then better.", 0)))
    save("neg/007.txt", "")
    save("top.TXT", "\ufeffNarrative\tSore arm")
    for clutter in (".DS_Store", "README.md", "pos/~$draft.docx", ".git/config", "top.ann"):
        save(clutter, "x")
    (tmp_path / "pos" / "up").symlink_to(tmp_path)
    assert read(tmp_path, keep=("folder",)) == {
        "id": ["neg/007", "pos/c", "pos/deep/b.1", "top"],
        "text": [
            "",
            "Her lips and her tongue swelled.\nThen better.",
            "Hives,\r\nwheeze",
            "Narrative\tSore arm",
        ],
        "folder": ["neg", "pos", "pos", ""],
    }
    assert len(list(read_reports([tmp_path]))) == 1


def test_a_txt_file_is_a_report_or_a_table(save, read, refusal):
    assert read(save("a.txt", "Hives, rash.\nFine now.")) == {
        "id": ["a"], "text": ["Hives, rash.\nFine now."]
    }  # fmt: skip
    assert read(save("a.txt", "id\ttext\n1\trash\n")) == {"id": ["1"], "text": ["rash"]}
    assert "--text-column" in refusal(save("a.txt", "id\tstory\n1\trash\n"))


def test_a_filled_in_form(save, read):
    writer, buffer = (
        pypdf.PdfWriter(io.BytesIO(pdf(("Describe the event:", 0))), incremental=True),
        io.BytesIO(),
    )
    field = {
        "/Subtype": NameObject("/Widget"),
        "/FT": NameObject("/Tx"),
        "/V": TextStringObject("Hives"),
    }
    writer.add_annotation(0, DictionaryObject({NameObject(k): v for k, v in field.items()}))
    writer.write(buffer)
    assert read(save("a.pdf", buffer.getvalue()))["text"] == ["Describe the event:\n\nHives"]


def test_pdfs_that_cannot_be_read(save, refusal):
    writer, locked = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(("Hives", 0)))), io.BytesIO()
    writer.encrypt("key")
    writer.write(locked)
    for content, message in [
        (pdf(("", 700)), "page 1: the page is scanned"),
        (pdf(("Cover letter", 0), ("Fax page 2", 700)), "page 2: the page is scanned"),
        (pdf(("", 0)), "no text layer"),
        (pdf(("Hives", 0))[:500], "damaged"),
        (locked.getvalue(), "locked"),
    ]:
        assert message in refusal(save("a.pdf", content))


def test_no_file_of_a_folder_is_passed_over(tmp_path, save, refusal):
    assert "there are no files" in refusal(tmp_path)
    save("a.txt", "Hives")
    save("b.eml", "Wheeze")
    assert "b.eml: this kind of file is not read" in refusal(tmp_path)


def test_every_path_is_checked_before_the_first_batch(tmp_path, save):
    with pytest.raises(CaselarkError, match=r"gone\.csv: there is no such file"):
        next(read_reports([save("a.csv", "text\nrash\n"), tmp_path / "gone.csv"]))


def test_standard_input(monkeypatch, read, zipped):
    table = b"id,text\n1,rash\n"
    xml = (
        b"<ichicsr><safetyreport><safetyreportid>1</safetyreportid>"
        b"<narrativeincludeclinical>rash</narrativeincludeclinical></safetyreport></ichicsr>"
    )
    lines = b'{"id": 1, "text": "rash"}'
    for content in (table, gzip.compress(table), zipped({"a.csv": table}), lines, xml):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        found = read("-")
        assert (found["id"], found["text"]) == (["1"], ["rash"])


def test_bombs_are_refused(save, refusal, zipped, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_GRACE", 1_000_000)
    small, large = (b"text\n" + (b"a" * 999 + b"\n") * rows for rows in (500, 3000))
    for name, content in [
        ("a.csv.gz", gzip.compress(large)),
        ("a.zip", zipped({"a.csv": large})),
        ("a.xlsx", zipped({"[Content_Types].xml": large})),
        ("a.zip", zipped({f"{n}.zip": zipped({"a.csv": small}) for n in range(9)})),
        ("a.zip", zipped({f"{n}.csv.gz": gzip.compress(small) for n in range(9)})),
    ]:
        assert f"{name}: it unpacks to over 200 times" in refusal(save(name, content))


def test_zips_that_cannot_be_read(save, refusal, zipped):
    files = {"a.csv": "text\nrash\n"}
    for content, message in [
        (zipped({"b.zip": zipped({"c.zip": zipped(files)})}), "nested over 2 deep"),
        (zipped(files)[:-30], "damaged or cut short"),
        (zipped(files, zipfile.ZIP_STORED).replace(b"rash", b"rush"), "damaged or cut short"),
        (zipped(files, zipfile.ZIP_BZIP2), "packed with bzip2; unzip it"),
        (zipped({"\x1b[2J\n.eml": "x"}), "a.zip/?[2J?.eml: this kind of file"),
        (zipped({}), "there are no files"),
    ]:
        assert message in refusal(save("a.zip", content))


@pytest.mark.parametrize(
    "content",
    [
        "Case\tStory\nA\tHives\nB\tRash\n",
        'Case,Story\n1,"Hives, rash"\n2,Rash\n',
        "Case;What happened\nA-1;Hives\n",
        "Export of May\nCase|Story\n1|Hives\n2|Rash\n",
        "1\tShe had hives all over her body and a wheeze.\n2\tRash\n",
    ],
)
def test_a_txt_table_with_unknown_headings_is_not_one_report(tmp_path, save, refusal, content):
    for path in save("a.txt", content), tmp_path:
        assert "--text-column" in refusal(path)


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ("text\tage\nHives\t4\nRash\t5\nFever\t6\n", 3),
        ("Narrative\tward\nHives\tA\nRash\tB\n", 2),
        ("Hives, wheezing\nGiven epi, recovered\n", 1),
        ("Name:\tA B\nEvent:\tHives\n", 1),
        ("Patient\tA B\nNarrative\tHives\nOutcome\tWell\n", 1),
        ("Narrative\tHives\nAge\t4\n", 1),
        ("\tShe had hives.\n\tThen she wheezed.\n", 1),
        ("She had hives.\n10:05\tadrenaline\n10:20\tbetter\n", 1),
        ("Vital signs\nTime\tBP\n10:05\t80/50\n", 1),
    ],
)
def test_a_txt_file_reads_alike_named_and_in_a_folder(tmp_path, save, read, content, count):
    found = read(save("a.txt", content))
    assert found == read(tmp_path)
    assert len(found["text"]) == count


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("REAC24Q1.txt", "primaryid$caseid$pt\n1$1$Rash\n", "a FAERS quarterly table"),
        ("DEMO04Q1.TXT", "ISR$CASE$AGE\n1$1$4\n", "a FAERS quarterly table"),
        ("a.json", '{\n"meta": {\n"disclaimer": "x"},\n"results": []}', "openFDA's JSON"),
        ("a.jsonl", '{"safetyreportid": "1", "patient": {"reaction": []}}', "openFDA's JSON"),
    ],
)
def test_files_of_the_fda_that_have_no_narratives(save, refusal, name, content, message):
    assert message in refusal(save(name, content))


def deflate64(name, content):
    """zipfile cannot write one, so the packed bytes are stored and then relabelled."""
    deflater, buffer = inflate64.Deflater(), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, deflater.deflate(content) + deflater.flush())
        entry = archive.getinfo(name)
        entry.compress_type, entry.file_size, entry.CRC = 9, len(content), zlib.crc32(content)
    return buffer.getvalue()


def test_deflate64(save, read, refusal, zipped):
    texts = [f"rash {number * 7919 % 10007}" for number in range(20_000)]
    table = "\n".join(["text", *texts]).encode()
    packed = deflate64("a.csv", table)
    assert read(save("a.zip", packed))["text"] == texts
    assert read(save("a.zip", deflate64("b.zip", zipped({"a.csv": table}))))["text"] == texts
    assert "damaged" in refusal(save("a.zip", packed[:9000] + bytes(9) + packed[9009:]))


def fax(*lines):
    """A picture that fills the page, and lines of text at these heights."""
    figure, buffer = Figure(), io.BytesIO()
    figure.add_axes((0, 0, 1, 1)).imshow(np.eye(700), interpolation="none", aspect="auto")
    figure.axes[0].set_axis_off()
    for height in lines:
        figure.text(0, height, "From the ward to the office page one of two " * 3, size=5)
    figure.savefig(buffer, format="pdf")
    return buffer.getvalue()


@pytest.mark.parametrize("lines", [[0.97], [0.5], [0.97, 0.94, 0.08, 0.05, 0.02]])
def test_the_lines_that_a_fax_adds_do_not_pass_for_the_report(save, refusal, lines):
    assert "page 1: the page is scanned" in refusal(save("a.pdf", fax(*lines)))


def test_text_over_a_picture_is_read(save, read):
    assert "ward" in read(save("a.pdf", fax(0.7, 0.6, 0.5)))["text"][0]
    writer, buffer = pypdf.PdfWriter(clone_from=io.BytesIO(fax(0.5))), io.BytesIO()
    content = writer.pages[0].get_contents()
    content.set_data(b"3 Tr " + content.get_data())  # hidden, as after OCR
    writer.pages[0].replace_contents(content)
    writer.write(buffer)
    assert "ward" in read(save("a.pdf", buffer.getvalue()))["text"][0]
