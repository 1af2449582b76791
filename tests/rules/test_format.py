"""The file format stays readable, and its reference stays whole."""

import re
from pathlib import Path
from typing import get_args

import pytest

from caselark.engine.rules import definition, facts, load_rules, policy, read_folder, schema
from caselark.grammar.formula import MINUTES
from caselark.grammar.tags import ROLES
from caselark.render.rules.plain import markdown
from caselark.workbench.check import check
from caselark.workbench.examples import run_examples
from caselark.workbench.folders import stack

FROZEN = Path(__file__).parent / "format-1"
FROZEN_2 = FROZEN.with_name("format-2")
DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = (DOCS / "rule-files.md").read_text(encoding="utf-8")
SECTIONS = {
    "Entries": schema.Entry,
    **{kind.capitalize(): model for kind, model in schema.KINDS.items()},
    "Policy": policy.Policy,
    "Time": policy.Time,
    "Episodes": policy.Episodes,
    "Links": policy.Links,
    "Narrative": policy.Narrative,
    "Scales": schema.Scale,
    "Language": schema.Language,
    "Small words": schema.SmallWords,
    "Definitions": schema.Definition,
    "Criteria": schema.Criterion,
    "Quantities": schema.Quantity,
    "Levels": schema.Level,
    "Patterns": schema.Pattern,
    "Examples": schema.Example,
}


def test_a_folder_of_format_1_opens_and_means_what_it_meant():
    assert check(FROZEN).errors == []
    outcomes = run_examples(stack(FROZEN), only=["format-1"])
    assert len(outcomes) == 25
    assert [(o.example.text, o.problem) for o in outcomes if o.problem] == []
    assert "anaphylaxis-botsis" not in load_rules(FROZEN).definitions


def test_a_folder_of_format_2_opens_and_means_what_it_meant():
    assert check(FROZEN_2).errors == []
    outcomes = run_examples(stack(FROZEN_2), only=["format-2"])
    assert len(outcomes) >= 6
    assert [(o.example.text, o.problem) for o in outcomes if o.problem] == []


def test_the_frozen_folders_use_every_key():
    texts = (text for folder in (FROZEN, FROZEN_2) for _, text in read_folder(folder).texts)
    used = set(re.findall(r"(\w+):", "".join(texts)))
    assert {key for model in SECTIONS.values() for key in model.model_fields} - used == set()


@pytest.mark.parametrize("title", SECTIONS)
def test_the_reference_has_every_key_and_no_other(title):
    section = re.search(rf"^#+ {title}\n.*?\| Key .*?\n\n", REFERENCE, re.M | re.S)[0]
    keys = set(SECTIONS[title].model_fields)
    if issubclass(SECTIONS[title], schema.Entry) and title != "Entries":
        keys -= set(schema.Entry.model_fields)
    assert set(re.findall(r"^\| `(\w+)` \|", section, re.M)) == keys


def test_the_reference_has_every_role_and_every_word_of_formulas():
    words = {*ROLES, *(f"{unit}s" for unit in MINUTES)}
    words |= {*definition.MENTION_WORDS, *definition.MENTION_QUANTITIES, *definition.PATIENT_WORDS}
    words |= {
        *facts.SAID,
        *facts.OF_MENTION,
        *facts.OF_WHOLE_PRODUCT,
        *get_args(schema.SignpostRole),
    }
    words |= {f"{scope}_" for scope in (*facts.SCOPES, *facts.SCOPES_OF_FACTS)}
    assert words - set(re.findall(r"`(\w+)", REFERENCE)) == set()


def test_the_page_of_definitions_has_not_drifted():
    page = (DOCS / "definitions.md").read_text(encoding="utf-8")
    remedy = "run: caselark rules list --markdown > docs/definitions.md"
    assert page == markdown(load_rules()) + "\n", remedy
