"""`classify -o report.html`."""

import re

import pytest
from click.testing import CliRunner

from caselark.cli import main
from caselark.formats import limits

CASE = "Generalized hives and wheezing ten minutes after the shot."


def report(source, *options):
    path = source.with_name("report.html")
    result = CliRunner().invoke(main, ["classify", str(source), "-o", str(path), *options])
    assert result.exit_code == 0, result.output
    return path.read_text(encoding="utf-8")


def explained(page):
    return re.findall(r'<b class="id">([^<]+)<', page)


def test_every_report_is_explained_or_named(write, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 1000)
    rows = [(f"s{n}", "Sore arm.") for n in range(130)]
    rows += [
        ("near", "Generalized hives."),
        ("empty", ""),
        ("told", "Anaphylaxis."),
        ("case", CASE),
    ]
    page = report(write(rows))
    assert explained(page) == ["case", "told", "empty", "near", *(f"s{n}" for n in range(99))]
    assert re.search(r'"ids quiet"[^>]*>([^<]+)', page)[1].split() == [
        f"s{n}" for n in range(99, 130)
    ]
    assert re.findall(r"<b>(\d+)</b></output>", page) == ["2", "1", "131"]


def test_flagged_only_holds_no_other_narrative(write):
    page = report(write([("1", "Sore arm."), ("2", CASE)]), "--flagged-only")
    assert explained(page) == ["2"]
    assert "Sore arm" not in page


def test_several_definitions_and_jobs(write):
    source = write([("1", "Sore arm."), ("2", CASE)])
    options = "-d", "anaphylaxis", "-d", "anaphylaxis-botsis"
    page = report(source, *options)
    assert explained(page) == ["2", "1", "2", "1"]
    assert report(source, *options, "--jobs", "2") == page


@pytest.mark.parametrize("option", [["--summary"], ["--keep", "id"]])
def test_options_that_it_has_no_place_for_are_refused(sample, tmp_path, option):
    path = tmp_path / "report.html"
    result = CliRunner().invoke(main, ["classify", str(sample), "-o", str(path), *option])
    assert (result.exit_code, path.exists()) == (2, False)
