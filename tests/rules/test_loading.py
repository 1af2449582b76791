"""Rule files as people save them: each loads right, or gets a message that names the cause."""

import pytest

import caselark
from caselark.engine.rules import Fault, RulesError, load_rules
from caselark.engine.rules.yaml_text import read_yaml
from caselark.errors import CaselarkError

FINDINGS, DEFINITION = "en/findings.yaml", "definitions/new.yaml"
CLEAN = "wheeze:\n  phrases: [zorp's breath, blorp]\n"
BOMB = "a: &a [x, x]\n" + "".join(
    f"k{n}: &k{n} [{'*a, ' * 9 if n == 0 else f'*k{n - 1}, ' * 9}x]\n" for n in range(30)
)


def faults(folder):
    with pytest.raises(RulesError) as error:
        load_rules(folder)
    return [str(fault) for fault in error.value.faults]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "wheeze:\n  phrases: [“zorp’s breath”, ‘blorp’]",
        "---\nwheeze:\n    phrases:\t[Zorp's\xa0breath,\tBLORP,]   \n\n...\n",
    ],
)
def test_files_as_people_save_them_load_right(folder, saved):
    found = caselark.findings("Zorp's breath. No blorp.", rules=folder({FINDINGS: saved.encode()}))
    assert found[["concept", "status"]].values.tolist() == [
        ["wheeze", "present"],
        ["wheeze", "negated"],
    ]


def test_every_value_stays_text():
    read = read_yaml("a: [no, on, 1, 007, null, 1:30, ~]", "f", 1, [])
    assert read == {"a": ["no", "on", "1", "007", "null", "1:30", "~"]}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tphrases: [x]", 2, "tab in an indent"),
        ("a:\n  phrases:\n    - x\n\t- y", 4, "tab in an indent"),
        ("a:\n\xa0\xa0phrases: [x]", 2, "no-break space"),
        ("a:\n  phrases:\n    – x\n    – y", 3, "long dash"),
        ("a:\n  phrases:\n    -x\n    -y", 3, "a dash and a space"),
        ("a:\n  phrases:\xa0[x]", 2, "no-break space"),
        ("```yaml\na: b\n```", 1, "Markdown fence"),
        ("a:\n  phrases: x, y", 2, "put a list in brackets"),
        ("a:\n  phrases: [“x, y”]", 2, "curly quote"),
        ("a:\n  phrases:\n    - dose #2", 3, "starts a comment"),
        ("a:\n  phrases: [x\nb:\n  label: B", 2, "close the list"),
        ('a:\n  label: "x\nb: y', 2, "close the quotation marks"),
        ("a:\n  label: BP: low", 2, "needs quotes"),
        ("a:\n  label: x\n  label: y", 3, "already a key on line 2"),
        ("a: b\n---\nc: d", 2, "second document"),
        ("- a", 1, "should hold entries"),
        ("a: b\nc: \x07", 2, "U+0007"),
        ("a: !!python/object/apply:os.getcwd []", 1, "tags (!) are not allowed"),
        (BOMB, 1, "aliases"),
        ("a: " + "[" * 20 + "]" * 20, 1, "nested over 12"),
        ("a: " + "[" * 100_000, 1, "nest"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_slip_of_yaml_is_named(text, line, cause):
    found: list[Fault] = []
    read_yaml(text, "f", 1, found)
    assert [(fault.place.line, cause in fault.message) for fault in found] == [(line, True)], found


def test_every_fault_comes_in_one_pass_with_line_value_and_remedy(folder):
    entries = [
        ("wheeze: {phrase: [x]}", "unknown key 'phrase'; did you mean 'phrases'?"),
        ("a1: {takes_site: maybe}", "has 'maybe', but should be yes or no"),
        ("a2: {sign: sweling, sites: [lip]}", "'sweling'; did you mean 'swelling'?"),
        ("stridor: {sites: [lip]}", "needs both `sign` and `sites`"),
        ("a3: [x]", "needs keys below it"),
        ("cough: {examples: [x]}", "such as `began wheezing: present`"),
        ("nausea: {phrases: [[x]]}", "should be plain text"),
        ("a4: {phrases: [(a|b (c|d))]}", "a choice inside a choice"),
        ("a5: {phrases: [a|b]}", "outside brackets"),
        ("a6: {phrases: [big <site>]}", "only <number>"),
        (f"a7: {{phrases: [{'(a|b|c) ' * 9}]}}", "over 2000 spellings"),
        (f"a8: {{phrases: [{'word ' * 30}]}}", "over 15 words"),
        ("vomitting: {remove: yes}", "did you mean 'vomiting'?"),
        ("urticaria: {remove_phrases: [urticariaa]}", "did you mean 'urticaria'?"),
        ("rashh: {remove_phrases: [rash]}", "did you mean 'rash'?"),
        ("two words: {phrases: [zorp]}", "cannot be used in a formula"),
    ]
    formulas = [
        ("a: wheeze or strider", "did you mean 'stridor'?"),
        ("b: wheeze or (cough", "never closed"),
        ("c: wheeze cough", "`and` or `or`"),
        ("d: d or cough", "depend on themselves"),
        ("e: age < 3", "needs a unit"),
        ("f: rash[generalized]", "did you mean 'generalised'?"),
        (f"g: {'not ' * 1000}cough", "nested over 30"),
        (f"h: {'(' * 9000}cough", "over 5000 characters"),
        ("i: at least 3 of (cough, rash)", "from 1 to 2"),
    ]
    definition = "".join(f"  {line}\n" for line, _ in formulas)
    found = faults(
        folder(
            {
                FINDINGS: "\n".join(line for line, _ in entries),
                DEFINITION: f"criteria:\n{definition}flag: {{any: a}}",
            }
        )
    )
    wanted = [(f"{DEFINITION}:{n}:", cause) for n, (_, cause) in enumerate(formulas, 2)]
    wanted += [(f"{FINDINGS}:{n}:", cause) for n, (_, cause) in enumerate(entries, 1)]
    assert len(found) == len(wanted), found
    for fault, (place, cause) in zip(found, wanted, strict=True):
        assert fault.startswith(f"mine/{place}") and cause in fault


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({FINDINGS: "a:\n  label: é".encode("cp1252")}, "findings.yaml:2: is not UTF-8"),
        ({FINDINGS: CLEAN.encode("utf-16")}, "is not UTF-8"),
        ({FINDINGS + ".txt": CLEAN}, "without the .txt"),
        ({"en/finding/a.yaml": CLEAN}, "did you mean 'findings'?"),
        ({"findings.yaml": CLEAN}, "no rule file belongs"),
        ({"eng/findings.yaml": CLEAN}, "did you mean 'en'?"),
        ({"caselark.yaml": "format: 3"}, "upgrade caselark"),
        ({FINDINGS: CLEAN, "en/findings/b.yaml": CLEAN}, "already an entry"),
        ({DEFINITION: "flag: {a: rash}", "definitions/new.yml": "label: A"}, "is a second"),
        ({FINDINGS: "a: {phrases: [zorping]}\nb: {phrases: [zorped]}"}, "claimed both"),
        ({"definitions/anaphylaxis.yaml": "levels: {3B: remove}"}, "no '3B' to remove"),
        ({"en/findings/a.yaml": "zorp: [", DEFINITION: "flag: {a: zorp}"}, "a.yaml:1"),
    ],
)
def test_a_faulty_folder_gets_one_message(folder, files, cause):
    (fault,) = faults(folder(files))
    assert cause in fault


def test_what_is_no_rule_folder_is_refused(tmp_path):
    for path, cause in (tmp_path / "absent", "no such folder"), (tmp_path, "no caselark.yaml"):
        with pytest.raises(CaselarkError, match=cause):
            load_rules(path)


def test_linked_folders_are_read_once_and_hidden_files_never(folder):
    mine, other = folder({".old/x.yaml": "[", "en/~$x.yaml": "["}), folder({"a.yaml": CLEAN}, "b")
    (other / "caselark.yaml").unlink()
    (mine / "en/findings").symlink_to(other.resolve())
    (other / "loop").symlink_to(other.resolve())
    assert "blorp" in load_rules(mine).lexicon.findings["wheeze"].phrases


def test_an_overlay_adds_replaces_and_removes(folder):
    files = {
        FINDINGS: "urticaria: {remove_phrases: [Hive], label: Mine}\nwelts: {means: []}",
        "definitions/anaphylaxis.yaml": """
            criteria: {major_skin: rash, sudden_onset: "rash[onset < 1 hour]"}
            levels: {3B: cough}
            flag: {stated: remove}
        """,
    }
    rules = load_rules(folder(files))
    assert list(caselark.findings("hives, urticaria, welts", rules=rules).concept) == [
        "urticaria",
        "welts",
    ]
    mine, built_in = (r.definitions["anaphylaxis"].file for r in (rules, load_rules()))
    assert mine.criteria["major_skin"].when == "rash"
    assert mine.criteria["major_skin"].points == built_in.criteria["major_skin"].points > 0
    assert not mine.criteria["sudden_onset"].assumed
    assert set(mine.levels) - set(built_in.levels) == {"3B"}
    assert set(built_in.flag) - set(mine.flag) == {"stated"}


def test_the_version_follows_results_and_not_notes(folder):
    def version(name, findings="", definition=""):
        files = {FINDINGS: findings, "definitions/anaphylaxis.yaml": definition}
        return load_rules(folder(files, name)).version

    notes = version("a", "# a note\nwheeze: {examples: {x: none}}", "source: Mine")
    assert notes == load_rules().version
    one = version("b", "wheeze: {phrases: [zorp, blorp]}")
    assert one == version("c", "wheeze:\n  phrases:\n  - blorp  # a note\n  - zorp")
    others = [
        version("d", "wheeze: {exact: [zorp, blorp]}"),
        version("e", definition="episode: 2 hours"),
        version("f", definition="criteria: {major_skin: {points: 9}}"),
    ]
    assert len({notes, one, *others}) == 5
