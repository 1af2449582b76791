"""Invented narratives in which the context decides: lists, forms, advice, relapses and the like."""

from pathlib import Path

import pytest

import caselark

DATA = Path(__file__).with_name("data")
LINES = "".join((DATA / name).read_text(encoding="utf-8") for name in ("stories.txt", "probes.txt"))
STORIES = [
    (text.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t"), *check.split())
    for line in LINES.splitlines()
    if line and not line.startswith("#")
    for text, check in [line.rsplit(" | ", 1)]
]
TEXTS = [text for text, _, _ in STORIES]


@pytest.fixture(scope="module")
def said():
    """Each story's number, with each definition and its flag, and each finding and its status."""
    named = sorted({name for _, name, expected in STORIES if expected.isdigit()})
    verdicts, found = caselark.classify(TEXTS, named), caselark.findings(TEXTS)
    return {
        *zip(
            verdicts.id.astype(int), verdicts.definition, verdicts.flagged.astype(str), strict=True
        ),
        *zip(found.id.astype(int), found.concept, found.status, strict=True),
    }


@pytest.mark.parametrize("number", range(len(STORIES)), ids=TEXTS)
def test_story(said, number):
    _, name, expected = STORIES[number]
    assert (number, name, expected) in said


@pytest.mark.parametrize(
    "text",
    [
        "Generalized {} rash",
        "Red {} patches on the chest",
        "Itchy {} spots all over the body",
        "Her face then developed {} swelling",
        "No {} rash or wheezing",
        "History of {} hives",
        "Watch for {} wheezing",
        "Possible {} seizure",
        "Her brother had {} hives",
    ],
)
def test_another_finding_changes_no_more_than_an_unknown_word(text):
    found = caselark.findings([text.format(word) for word in ("flerb", "measles")])
    rows = found[~found.text.eq("measles")].groupby("id")[["concept", "status", "extent"]]
    unknown, known = (own.to_numpy().tolist() for _, own in rows)
    assert known == unknown


@pytest.mark.parametrize(
    ("word", "concept"),
    [
        ("enaphylactic", "anaphylaxis"),
        ("myocardetis", "myocarditis"),
        ("siezure", "seizure"),
        ("intrasusception", "intussusception"),
    ],
)
def test_a_misspelling_that_no_list_has_is_found(word, concept):
    assert caselark.findings(f"no {word}")[["concept", "status"]].to_numpy().tolist() == [
        [concept, "negated"]
    ]


@pytest.mark.parametrize("word", ["conclusions", "prophylaxis", "leisure", "myocardial"])
def test_a_near_word_is_no_misspelling(word):
    assert caselark.findings(word).empty


def test_a_removed_phrase_is_no_misspelling(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 2")
    (tmp_path / "en/findings.yaml").write_text("anaphylaxis: {remove_phrases: [anaphylactoid]}")
    assert caselark.findings("anaphylactoid", rules=tmp_path).empty
