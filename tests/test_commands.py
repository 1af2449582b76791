"""classify, findings and explain, as a user runs them."""

import io
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import caselark
from caselark.cli import main

EXAMPLES = str(Path(__file__).parents[1] / "examples" / "reports.csv")
CLASSIFY = "id definition flagged score level level_name patterns evidence missing rules_version"
FINDINGS = "id field start end text concept status cue"


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.mark.parametrize(("command", "columns"), [("classify", CLASSIFY), ("findings", FINDINGS)])
def test_a_pipe_gets_the_csv_that_python_gives(command, columns):
    piped = pd.read_csv(io.StringIO(run(command, EXAMPLES).stdout))
    called = getattr(caselark, command)(pd.read_csv(EXAMPLES))
    assert set(columns.split()) <= set(piped.columns)
    assert piped.columns.tolist() == called.columns.tolist()
    assert piped.id.tolist() == called.id.tolist()


@pytest.mark.parametrize(
    ("name", "read"),
    [("out.csv", pd.read_csv), ("out.parquet", pd.read_parquet), ("out.jsonl", None)],
)
def test_the_extension_picks_the_format(tmp_path, name, read):
    result = run("classify", EXAMPLES, "-o", tmp_path / name)
    table = read(tmp_path / name) if read else pd.read_json(tmp_path / name, lines=True)
    assert table.flagged.tolist() == pd.read_csv(EXAMPLES).label.tolist()
    assert result.stderr.count("\n") == 1
    assert "2 not assessable" in result.stderr


def test_the_lab_column_is_read_and_named(tmp_path):
    (tmp_path / "in.csv").write_text("VAERS_ID,SYMPTOM_TEXT,LAB_DATA\n007,Hives,Tryptase 40\n")
    found = pd.read_csv(io.StringIO(run("findings", tmp_path / "in.csv").stdout), dtype=str)
    assert found.set_index("concept").field["tryptase_raised"] == "LAB_DATA"
    assert set(found.id) == {"007"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.csv"], "nowhere.csv"),
        ([EXAMPLES, "--text-column", "txet"], "did you mean 'text'?"),
        ([EXAMPLES, "-d", "anaphylaxsis"], "did you mean 'anaphylaxis'?"),
        ([EXAMPLES, "--language", "xx"], "unknown language 'xx'"),
        ([EXAMPLES, "--rules", "broken"], "mine.yaml:2: unknown finding or criterion 'hievs'"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    Path("broken/definitions").mkdir(parents=True)
    Path("broken/caselark.yaml").write_text("format: 1\n")
    Path("broken/definitions/mine.yaml").write_text("flag:\n  it: hievs\n")
    result = run("classify", *arguments, "-o", "out.csv")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["broken"]


def test_explain_shows_cue_rule_criteria_and_what_is_missing():
    shown = " ".join(run("explain", "--text", "Hives and a cough; denies wheezing").stdout.split())
    for part in (
        "Flagged, level 2",
        "[Hives]",
        "negated by 'denies'",
        "en/findings/airway.yaml:",
        "en/cues/negation.yaml:",
        "Major skin met",
        "not mentioned",
        "Sudden onset assumed",
        "brighton_signs:",
        "What was the lowest blood pressure?",
    ):
        assert part in shown


def test_explain_parse_shows_tags_and_tree():
    shown = run("explain", "--parse", "--text", "no swollen lips").stdout
    assert "no/NO swollen/SIGN lips/SITE" in shown
    assert "sign_first" in shown


def test_explain_why_not_names_the_cue():
    shown = run("explain", "--why-not", "major_skin", "--text", "History of hives").stdout
    assert "historical by 'History of'" in " ".join(shown.split())


def test_explain_by_id_shows_every_follow_up(tmp_path):
    (tmp_path / "in.csv").write_text("id,text,order\n01,Sore arm,1\n2,Zorp,1\n01,Anaphylaxis,2\n")
    shown = run("explain", tmp_path / "in.csv", "--id", "01").stdout
    assert "Report 01 (1)" in shown and "Report 01 (2)" in shown and "Zorp" not in shown
    assert run("explain", tmp_path / "in.csv", "--id", "3").exit_code == 2


def test_explain_obeys_neither_escape_codes_nor_markup():
    shown = run("explain", "--parse", "--text", "hives \x1b[2J\x9b2J [bold]x[/bold] :smile:").stdout
    assert "\x1b" not in shown and "\x9b" not in shown
    assert "[bold]x[/bold] :smile:" in shown


def commands(group=main):
    for command in group.commands.values():
        yield from commands(command) if hasattr(command, "commands") else [command]


@pytest.mark.parametrize("command", list(commands()), ids=lambda command: command.name)
def test_every_help_has_an_example(command):
    assert "  caselark " in command.help


def test_shell_completion_offers_commands():
    asking = {"_CASELARK_COMPLETE": "bash_complete", "COMP_WORDS": "caselark cl", "COMP_CWORD": "1"}
    assert "classify" in CliRunner().invoke(main, prog_name="caselark", env=asking).stdout


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], "numpy"),
        (["classify", EXAMPLES], "sklearn"),
        (["classify", EXAMPLES], "pandas.core"),
    ],
)
def test_heavy_libraries_load_only_when_needed(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "caselark", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert " click" in imports
    assert f" {unwanted}\n" not in imports
