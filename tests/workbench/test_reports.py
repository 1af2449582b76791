"""diff, coverage and suggest."""

import csv
import io
from pathlib import Path

import pytest
import yaml
from rich.console import Console

from caselark.engine.rules import load_rules
from caselark.formats import ReadOptions, read_reports
from caselark.render.rules import reports as render
from caselark.runs.tasks import Classify
from caselark.workbench.coverage import coverage
from caselark.workbench.diff import diff

SCREEN = """
    criteria: {skin: urticaria, airway: wheeze}
    levels: {1: skin and airway, 2: airway}
    flag: {any: airway, never: stridor}
"""


def reports(*rows):
    with Path("reports.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    return "reports.csv"


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


def printed(*parts):
    console = Console(file=io.StringIO(), width=200)
    console.print(*parts)
    return console.file.getvalue()


def test_diff_names_the_edit_behind_each_change(folder, run):
    old = folder({"definitions/s.yaml": SCREEN}, "old")
    new = folder(
        {
            "definitions/s.yaml": SCREEN.replace("airway: wheeze", "airway: wheeze or hic"),
            "en/cues.yaml": "no: {phrases: [nix]}",
            "en/findings.yaml": """
                wheeze: {phrases: [zorp, blorp], remove_phrases: [bronchospasm]}
                nausea: {phrases: [glorp]}
                urticaria: {phrases: [flerb]}
                hic: {phrases: [hic]}
            """,
        }
    )
    expected = {
        "zorp and glorp": "added 'zorp' to wheeze",
        "zorp and blorp": "added 'zorp' to wheeze; added 'blorp' to wheeze",
        "bronchospasm": "removed 'bronchospasm' from wheeze",
        "nix wheeze": "added 'nix' to no",
        "wheeze, flerb": "added 'flerb' to urticaria",
        "hic": "added 'hic' to hic; changed the criterion airway",
        "wheeze and glorp": None,
    }
    data = reports(*((text, "no" if "nix" in text else "yes") for text in expected))
    result = run("diff", data, "--rules", new, "--against", old, "-ds", "--label-column", "label")
    edits = {row["id"]: row["edit"] for row in rows(result)}
    assert [edits.get(str(n + 1)) for n in range(len(expected))] == list(expected.values())
    assert result.stderr.endswith(
        "7 reports: newly flagged 3, no longer flagged 2, level changed 1;"
        " cases gained 3, cases LOST 1, needless flags removed 1\n"
    )


def test_diff_takes_a_definition_that_only_one_side_has(folder, run):
    mine, data = folder({"definitions/s.yaml": SCREEN}), reports(("wheeze [bold]", 1), ("fine", 0))
    assert "You also edited s" in run("diff", data, "--rules", mine).stderr
    (removed,) = rows(run("diff", data, "--against", mine, "-d", "all"))
    assert (removed["edit"], removed["level_before"]) == ("removed the definition", "2")
    found = diff(read_reports([data]), load_rules(), load_rules(mine), ["s"])
    shown = printed(render.changes_of_edit(found.changes))
    assert "s: added the definition" in shown and "flagged, level 2" in shown


def test_coverage_counts_reports_and_scores_them_by_labels(folder, run):
    mine = folder({"definitions/s.yaml": SCREEN, "en/findings.yaml": "wheeze: {phrases: [zorp]}"})
    data = reports(("zorp, zorp, hives", 1), ("zorp", 1), ("no zorp, but hives", 0), ("fine", 0))
    found = rows(run("coverage", data, "--rules", mine, "-ds", "--label-column", "label"))
    figures = {
        (row["kind"], row["phrase"] or row["name"]): [
            float(row[name] or "nan") for name in ("reports", "precision", "information_gain")
        ]
        for row in found
    }
    assert figures["phrase", "zorp"] == pytest.approx([3, 2 / 3, 0.311278], abs=1e-4)
    assert figures["finding", "wheeze"] == figures["pattern", "any"] == [2, 1, 1]
    assert figures["criterion", "skin"] == [2, 0.5, 0]
    assert figures["level", "2"][0] == 1
    batches = read_reports([data], ReadOptions(keep=["label"]))
    table = coverage(batches, Classify.of(load_rules(mine), "s"), "label").table
    assert "never" in printed(*render.coverage(table)).split("Never fired")[1]


def test_suggest_finds_each_kind_as_yaml_that_loads(folder, run):
    data = reports(
        *[("Had nausea, zorps and fever. Went to work.", 0)] * 20,
        *[("The patient began to glorp.", 1), ("Was glorping", 1)] * 2,
        ("Rash and uriticariya\x1b[2J\nswelling of the tonguue", 0),
    )
    shown = run("suggest", data, "--label-column", "label").stdout
    assert {name: entry["phrases"] for name, entry in yaml.safe_load(shown).items()} == {
        "new_zorps": ["zorps"],
        "new_glorp": ["glorp"],
        "urticaria": ["uriticariya"],
    }
    for words in "20 of 20 times", "4 of 4 missed cases", "“Had nausea, zorps", "#     - tonguue":
        assert words in shown
    assert "\x1b" not in shown
    pasted = load_rules(folder({"en/findings.yaml": shown}))
    assert "uriticariya" in pasted.lexicon.findings["urticaria"].phrases


@pytest.mark.parametrize("command", ["diff", "coverage", "suggest"])
def test_a_faulty_label_is_refused(folder, run, command):
    mine, data = folder(), reports(("wheeze", "maybe"))
    refused = run(command, data, "--rules", mine, "--label-column", "label", status=2)
    assert "unknown label 'maybe'" in refused.stderr
