"""A name that is added serves every command, and takes nothing from the others."""

import pytest

import caselark
from caselark.workbench.check import check

TTS = "Zorpic thrombocytopenia, and CT showed a pulmonary embolism."


def concepts(text, rules):
    found = caselark.findings(text, rules=rules)
    return list(zip(found.concept, found.status, strict=True))


def test_a_longer_phrase_keeps_the_findings_inside_it(rule_folder):
    rules = rule_folder({"en/findings.yaml": "zorp: {phrases: [zorpic thrombocytopenia]}"})
    rows = (caselark.classify(TTS, "thrombosis-thrombocytopenia", rules=r) for r in (None, rules))
    assert [row.level[0] for row in rows] == [1, 1]
    assert "Zorpic thrombocytopenia" in caselark.findings(TTS, rules=rules).text.tolist()
    assert caselark.pairs(
        "Zorpic thrombocytopenia after heparin", rules=rules
    ).disease_name.tolist() == ["zorp"]


def test_it_keeps_signs_at_sites_and_the_values_of_tests(rule_folder):
    rules = rule_folder({"en/findings.yaml": "a: {phrases: [swollen ankles, zorpic platelets]}"})
    found = concepts("Swollen ankles and lips. Zorpic platelets 20,000.", rules)
    assert {("lip_swelling", "present"), ("thrombocytopenia", "present")} <= set(found)
    assert found.count(("a", "present")) == 2


def test_a_shorter_phrase_leaves_the_longer_one_its_test(rule_folder):
    rules = rule_folder({"en/findings.yaml": "a: {phrases: [pulmonary]}"})
    assert caselark.classify(TTS, "thrombosis-thrombocytopenia", rules=rules).level[0] == 1


def test_its_author_can_say_that_it_hides_them(rule_folder):
    entry = "zorp: {hides: yes, phrases: [zorpic fever, aspirin resistance]}"
    rules = rule_folder({"en/findings.yaml": entry})
    assert concepts("zorpic fever", rules) == [("zorp", "present")]
    assert caselark.pairs("rash with aspirin resistance", rules=rules).empty


def test_a_phrase_added_to_an_entry_that_hides_does_not_hide(rule_folder):
    rules = rule_folder({"en/findings.yaml": "panic: {phrases: [zorpic fever]}"})
    assert {name for name, _ in concepts("zorpic fever", rules)} == {"panic", "fever"}


def test_a_denial_inside_a_phrase_is_part_of_its_name(rule_folder):
    rules = rule_folder({"en/findings.yaml": "zorp: {phrases: [no pulse felt]}"})
    assert ("zorp", "present") in concepts("There was no pulse felt.", rules)


def test_a_threshold_serves_pairs_too(rule_folder):
    files = {
        "en/tests.yaml": "zinc: {phrases: [zorp level], scales: [{between: [0, 99]}]}",
        "en/findings.yaml": "zorp_high: {test: zinc, measured: value > 5}",
    }
    notes = ["Zorp level 9 after aspirin", "Zorp level 2 after aspirin"]
    found = caselark.pairs(notes, rules=rule_folder(files))
    assert found[["id", "disease_name", "flagged"]].to_numpy().tolist() == [["0", "zorp high", 1]]


def test_a_users_finding_keeps_the_name_of_a_built_in_test(rule_folder):
    files = {
        "en/findings.yaml": "troponin: {phrases: [zorp]}",
        "definitions/mine.yaml": "flag: {any: troponin}",
    }
    notes = ["Zorp.", "Chest pain, and troponin was elevated."]
    rows = caselark.classify(notes, ["mine", "myocarditis"], rules=rule_folder(files))
    assert rows.flagged.tolist() == [1, 0, 0, 1]


def test_a_phrase_that_has_got_an_entry_of_its_own_can_still_be_removed(rule_folder):
    rules = rule_folder({"en/findings.yaml": "headache: {remove_phrases: [migraine]}"})
    assert "headache" not in dict(concepts("migraine", rules))


def test_a_removed_entry_that_only_newer_rules_name_breaks_nothing(rule_folder):
    rules = rule_folder({"en/pairs/drugs.yaml": "vaccine: {remove: yes}"})
    found = caselark.pairs(["Fever after the vaccine", "Fever after Shingrix"], rules=rules)
    assert found.drug.tolist() == ["Shingrix"]


@pytest.mark.parametrize(
    ("reactions", "disease"),
    [
        ("urticaria: {remove: yes}", []),
        ("urticaria: {remove_phrases: [hives]}", []),
        ("urticaria: {replace: yes, phrases: [hives]}", ["urticaria"]),
        ("bumps: {phrases: [hives]}", ["bumps"]),
    ],
)
def test_a_reaction_of_format_1_changes_pairs_and_no_definition(rule_folder, reactions, disease):
    rules = rule_folder({"en/pairs/reactions.yaml": reactions})
    assert caselark.pairs("Hives after aspirin", rules=rules).disease_name.tolist() == disease
    assert caselark.classify("Hives and wheezing", rules=rules).level.tolist() == [1]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Zorpitis A was confirmed", True),
        ("positive for zorpitis a, and tired", True),
        ("zorpitis a week later", False),
        ("zorpitis B", False),
    ],
)
def test_a_letter_that_is_an_article_can_be_written(rule_folder, text, found):
    rules = rule_folder({"en/findings.yaml": "zorp_a: {phrases: [zorpitis A]}"})
    assert ("zorp_a" in dict(concepts(text, rules))) == found


def test_a_letter_ends_its_phrase_before_another_report_or_after_a_slash(rule_folder):
    rules = rule_folder({"en/findings.yaml": "zorp_a: {phrases: [zorpitis A]}"})
    found = caselark.findings(["had zorpitis a", "later h/a for days"], rules=rules)
    assert found.concept.tolist() == ["zorp_a", "headache"]


def test_hepatitis_a_vaccine_and_vitamin_a_are_products():
    notes = ["Rash after hepatitis A vaccine", "Rash after hep a shot", "Rash after vitamin A"]
    names = caselark.pairs([*notes, "Rash after a vitamin a week ago"]).drug_name.tolist()
    assert [name.lower() for name in names] == [*["hepatitis a vaccine"] * 2, "retinol", "vitamin"]


OWN_ALT = """
alt:
  phrases: [alt, alanine aminotransferase]
  laboratory: yes
  scales: [{between: [1, 20000], convert: value / 50%s}]
"""


@pytest.mark.parametrize("normal", ["", ", normal: [0, 50]"])
def test_a_users_older_test_and_the_built_in_one_each_keep_their_units(rule_folder, normal):
    files = {
        "en/tests.yaml": OWN_ALT % normal,
        "en/findings.yaml": "high_alt: {test: alt, results: [raised], measured: value >= 10}",
        "definitions/mine.yaml": "flag:\n  any: high_alt or alt[value > 100]",
    }
    rules = rule_folder(files)
    notes = ["ALT 600 U/L", "ALT 300 U/L", "ALT 30", "ALT was raised", "SGPT 900"]
    assert caselark.classify(notes, "mine", rules=rules).flagged.tolist() == [1, 0, 0, 1, 1]
    built_in, beside = (caselark.classify(notes, "liver-injury", rules=r) for r in (None, rules))
    assert beside.flagged.tolist() == built_in.flagged.tolist() == [1, 1, 0, 1, 1]
    assert beside.level.tolist() == built_in.level.tolist()
    assert check(rules).errors == []
    assert not [fault for fault in check(rules).warnings if "same words" in fault.message]


def test_a_users_older_findings_keep_their_thresholds(rule_folder):
    files = {
        "en/tests.yaml": (
            "bili: {phrases: [bilirubin], scales: [{units: [umol/l], between: [1, 999]}]}\n"
            "anc: {exact: [anc], scales: [{between: [0, 9000]}]}"
        ),
        "en/findings.yaml": (
            "jaundice: {phrases: [jaundice, zorpy], test: bili, measured: value > 50}\n"
            "neutropenia: {phrases: [neutropenia], test: anc, measured: value < 500}"
        ),
        "definitions/mine.yaml": "flag: {any: jaundice or neutropenia}",
    }
    rules = rule_folder(files)
    notes = ["ALT 150, bilirubin 60 umol/L", "Bilirubin 2", "Zorpy", "ANC 1200", "Neutropenia"]
    rows = caselark.classify(notes, ["mine", "liver-injury", "neutropenia"], rules=rules)
    flags = rows.flagged.to_numpy().reshape(-1, 3).T.tolist()
    assert flags == [[1, 0, 1, 0, 1], [1, 0, 1, 0, 0], [0, 0, 0, 1, 1]]
    assert rows.level[1] == 1


def test_a_users_older_definition_is_not_mixed_with_a_built_in_one(rule_folder):
    rules = rule_folder({"definitions/liver-injury.yaml": "flag: {any: jaundice}"})
    rows = caselark.classify(["Jaundice", "ALT 900"], "liver-injury", rules=rules)
    assert rows.patterns.tolist() == ["any", ""]


def test_in_format_2_a_test_of_a_built_in_name_is_an_edit(rule_folder):
    scales = "alt: {scales: [{between: 1 to 9999, normal: 5 to 25}]}"
    rules = rule_folder({"caselark.yaml": "format: 2", "en/tests.yaml": scales})
    assert caselark.classify("ALT 130", "liver-injury", rules=rules).level.tolist() == [1]
