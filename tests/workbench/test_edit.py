import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import caselark
from caselark.engine.rules import load_rules
from caselark.errors import CaselarkError
from caselark.workbench.edit import add_phrase, with_phrase
from caselark.workbench.yaml_edits import with_additions

WANTED = {"a": {"phrases": ["new"], "examples": {"so: new": "present"}}, "z": {"phrases": ["z"]}}


def concepts(text, rules):
    return list(caselark.findings(text, rules=rules).concept)


def contents(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("text", "old"),
    [
        ("", []),
        ("# only a note", []),
        ("a:\n  phrases: [x, y]  # note\n# note\nb: {label: B}\n", ["x", "y"]),
        ("a:\n    phrases:\n    - x # note\n\n    # note\n    label: A", ["x"]),
        ("a:\n  phrases:\n    - x\n", ["x"]),
        ("a:\n  phrases: x (y|z)  # note\n  examples:  # note\n", ["x (y|z)"]),
        ("a:\n  phrases:\n  examples: {}\n", []),
        ("a: {phrases: [x,], label: é😀}  # note\n", ["x"]),
        ("a:\n  phrases: []\n  label: >\n    Long\n\nb:\n  label: B\n", []),
        ("---\n# note\n", []),
    ],
)
def test_additions_keep_the_rest_of_the_file(text, old):
    edited = with_additions(text, WANTED)
    read = yaml.load(edited, yaml.BaseLoader)
    assert read["a"]["phrases"] == [*old, "new"]
    assert read["a"]["examples"] == {"so: new": "present"}
    assert read["z"] == {"phrases": ["z"]}
    assert edited.count("note") == text.count("note")


@given(st.text(st.characters(codec="utf-8"), max_size=30))
@settings(deadline=None, max_examples=150)
def test_any_text_is_written_as_itself(text):
    for start in "a:\n  x: []\n", "a:\n  y: z\n":
        edited = with_additions(start, {"a": {"x": [text], "e": {text: "present"}}})
        read = yaml.load(edited, yaml.CBaseLoader)["a"]
        assert (read["x"], read["e"]) == ([text], {text: "present"})


def test_a_preview_writes_nothing_and_matches_what_is_saved(folder):
    mine = folder()
    before = contents(mine)
    preview = with_phrase(load_rules(mine), "wheeze", "Squeaky  bellows,", "No squeaky bellows.")
    assert contents(mine) == before
    assert concepts("squeaky bellows", preview) == ["wheeze"]
    add_phrase(mine, "en", "wheeze", "Squeaky  bellows,", "No squeaky bellows.")
    assert load_rules(mine).version == preview.version != load_rules().version
    assert load_rules(mine).lexicon.findings["wheeze"].examples["No squeaky bellows."] == "negated"


def test_it_adds_to_the_entry_where_it_stands_as_notepad_saved_it(folder):
    saved = "\ufeff# ours\r\nwheeze:\r\n  phrases: [zorp]  # ward 3\r\n"
    mine = folder({"en/findings/ward.yaml": saved.encode()})
    add_phrase(mine, "en", "wheeze", "blorp")
    assert (mine / "en/findings/ward.yaml").read_bytes() == (
        saved.replace("zorp", "zorp, blorp").encode()
    )


def test_it_makes_a_folder_that_is_not_there(tmp_path):
    add_phrase(tmp_path / "new", "en", "wheeze", "zorp", "began to zorp")
    assert concepts("zorping", tmp_path / "new") == ["wheeze"]


@pytest.mark.parametrize("phrase", ["(zorp|blorp)", "zorp <number>", "zorp: [blorp] #1 &a *b"])
def test_words_are_plain_text(phrase):
    rules = with_phrase(load_rules(), "wheeze", phrase, f"he had {phrase} today")
    assert concepts(phrase, rules) == ["wheeze"]
    assert concepts("zorp 5", rules) == []


@pytest.mark.parametrize(
    ("finding", "phrase", "example", "cause"),
    [
        ("wheez", "blorp", None, "did you mean 'wheeze'"),
        ("wheeze", "...", None, "needs a word"),
        ("wheeze", "zorp", None, "already mean Stridor"),
        ("stridor", "Zorping", None, "already there"),
        ("lip_swelling", "swelling of the lips", None, "already there"),
        ("wheeze", "lungs clear", None, "there was no Wheezing"),
        ("stridor", "wheezing", None, "already mean Wheezing"),
        ("wheeze", "blorp", "a secret sentence", "does not show Wheezing"),
        ("wheeze", "blorp", "blorp " * 100, "over 500"),
        ("wheeze", "loud", None, "would misread “loud zorp”"),
    ],
)
def test_a_harmful_edit_is_refused_and_changes_nothing(folder, finding, phrase, example, cause):
    mine = folder(
        {"en/findings.yaml": "stridor:\n  phrases: [zorp]\n  examples: {loud zorp: wheeze none}"}
    )
    before = contents(mine)
    with pytest.raises(CaselarkError, match=cause) as error:
        add_phrase(mine, "en", finding, phrase, example)
    assert "secret" not in str(error.value)
    assert contents(mine) == before
