import pytest

from caselark.engine.rules import Text, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.yaml_text import read_yaml
from caselark.workbench.check import check
from caselark.workbench.reachability import unreachable


def test_errors_give_status_1_and_other_commands_refuse_with_the_same_message(folder, run):
    mine = folder({"es/findings.yaml": "wheeze: {phrase: [x]}"})
    message = "unknown key 'phrase'; did you mean 'phrases'?"
    assert f"mine/es/findings.yaml:1: error: {message}" in run("check", mine, status=1).output
    assert f"mine/es/findings.yaml:1: {message}" in run("test", mine, status=2).stderr


def test_the_words_for_pairs_are_checked_and_tested_too(folder, run):
    drugs = "zorpex: {phrases: [zorpex], atc: %s, examples: {took zorpex: none}}"
    mine = folder({"en/pairs/drugs.yaml": drugs % "wrong"})
    assert "drugs.yaml:1: error: 'zorpex' has the ATC code" in run("check", mine, status=1).output
    folder({"en/pairs/drugs.yaml": drugs % "J01"})
    assert "but it was present" in run("test", mine, "--only", "zorpex", status=1).output


def test_warnings_name_their_line_and_stop_nothing(folder, run):
    findings = """
        wheez: {phrases: [zorp], examples: {zorp: present, no zorp: negated}}
        lip_swelling: {phrases: [swelling of lips]}
        cough: {phrases: [stridor]}
        nausea: {examples: {sick: presnt}}
        blorp: {label: Blorp}
        wheeze: {remove_phrases: [wheezy]}
    """
    definition = """
        criteria: {spare: rash}
        levels: {1: cough, 2: cough and rash}
        flag: {any: cough or blorp}
        examples: [{text: cough, level: 1}, {text: fine, level: none}]
    """
    mine = folder({"en/findings.yaml": findings, "definitions/new.yaml": definition})
    lines = run("check", mine, "--examples").output.splitlines()
    wanted = [
        ("new.yaml:1", "no level or flag uses 'spare'"),
        ("new.yaml:2", "level 2 can never be reached"),
        ("findings.yaml:1", "no definition uses 'wheez'; did you mean 'wheeze'?"),
        ("findings.yaml:2", "hides lip_swelling"),
        ("findings.yaml:3", "the built-in stridor"),
        ("findings.yaml:4", "did you mean 'present'?"),
        ("findings.yaml:5", "can never be found"),
        ("findings.yaml:6", "'wheezy' still matches; also remove 'wheeziness'"),
        ("new.yaml:2", "no example with `level: 2`"),
        ("findings.yaml:5", "no matching example"),
        ("findings.yaml:5", "no non-matching example"),
    ]
    assert lines[-1] == f"0 errors, {len(wanted)} warnings", lines
    for line, (place, words) in zip(lines, wanted, strict=False):
        assert f"{place}: warning: " in line and words in line


@pytest.mark.parametrize(
    ("first", "second", "reachable"),
    [
        ("a and b", "a", True),
        ("a", "a and b", False),
        ("a or b", "at least 2 of (a, b, c)", False),
        ("at least 2 of (a, b, c)", "a and c", False),
        ("at least 3 of (a, b, c)", "a and c", True),
        ("c", "a and not a", False),
        ("a", "a[generalised]", False),
        ("a", "a[negated]", True),
        ("c", "male and female", False),
        ("c", "age < 2 years and age > 30 months", False),
        ("c", "age < 2 years and age > 23 months", True),
        ("age < 5 years or age >= 5 years", "a", True),
        ("c", "wordless", False),
    ],
)
def test_a_level_is_called_unreachable_only_if_it_is(first, second, reachable):
    raw = read_yaml(f"levels:\n  1: {first}\n  2: {second}", "f", 1, [])
    definition = Definition(Text("d"), schema.Definition.model_validate(raw))
    lines = [fault.place.line for fault in unreachable(definition, "abc")]
    assert lines == ([] if reachable else [3])


def test_wishes_for_examples_come_last_and_as_one(rule_folder):
    entries = "".join(f"zorp{n}: {{phrases: [zorp{letter}]}}\n" for n, letter in enumerate("xyzw"))
    files = {
        "en/tests.yaml": "flerb: {phrases: flerb, scales: [{between: 1 to 900}]}",
        "en/findings.yaml": entries,
        "definitions/mine.yaml": "flag:\n a: zorp0 or zorp1 or zorp2 or zorp3\n"
        " b: flerb[multiple > 2]",
    }
    folder = rule_folder(files)
    limits, examples = (fault.message for fault in check(folder).warnings)
    assert limits.startswith("'flerb' has no `normal`")
    assert "8 more such" in examples
    assert len(check(folder, every_example=True).warnings) == 10


def test_a_level_that_a_score_cannot_reach_is_warned_of(rule_folder):
    body = (
        "quantities: {q: {sum: {fever: 1, rash: 2}}}\nflag: {it: q > 0}\n"
        "levels: {1: q >= 4, 2: q >= 2, 3: q >= 3}"
    )
    found = [fault.message for fault in check(rule_folder({"definitions/a.yaml": body})).warnings]
    assert [message[:28] for message in found[:2]] == [
        f"level {key} can never be reached" for key in "13"
    ]
