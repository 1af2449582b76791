"""A name that is added serves every command, and takes nothing from the others."""

import pytest

import caselark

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
