"""What holds for any text. The examples are drawn from a fixed seed."""

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import caselark
from caselark.engine.text.phrases import choices

PHRASES = sorted({choices(phrase.text)[0] for phrase in caselark.load_rules().lexicon.phrases()})
COMMON = ["hives", "no", "swollen", "lips", "and", "BP", "80/50", "10 minutes", "after", "shot"]
MARKS = [
    ",",
    ".",
    ";",
    ":",
    "-",
    "(",
    ")",
    "?",
    "\n",
    "\n\n",
    "3/4/2021",
    "9:30",
    "102.5",
    "💉",
    "é",
]
words = st.one_of(*map(st.sampled_from, (PHRASES, COMMON, MARKS)))
narratives = st.lists(words, max_size=25).map(" ".join)
anything = st.text(st.characters(codec="utf-8"), max_size=60)
batches = st.lists(narratives, min_size=1, max_size=12)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)

DECIDED = ["definition", "flagged", "score", "level", "patterns", "missing", "onset_minutes"]


def decisions(texts):
    found = caselark.findings(texts)[["id", "concept", "status", "extent", "onset_minutes"]]
    return found.astype(str).to_numpy().tolist(), rows(texts)[DECIDED].to_dict()


def rows(texts):
    return caselark.classify(texts, "all").astype(str).fillna("")


@seeded
@given(st.lists(st.lists(narratives | anything, max_size=3).map("".join), min_size=1, max_size=8))
def test_any_text_is_read_and_offsets_slice_it(texts):
    assert len(caselark.classify(texts)) == len(caselark.explain(texts)) == len(texts)
    for found in caselark.findings(texts).itertuples():
        assert found.text
        assert texts[int(found.id)][found.start : found.end] == found.text


@seeded
@given(batches)
def test_letter_case_changes_nothing(texts):
    assert decisions([text.upper() for text in texts]) == decisions([t.lower() for t in texts])


@seeded
@given(batches, st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing(texts, line_end):
    assert decisions([text.replace("\n", line_end) for text in texts]) == decisions(texts)


@seeded
@given(batches)
def test_batch_size_and_order_change_nothing(texts):
    reports = pd.Series(texts)
    together = rows(reports)
    alone = pd.concat([rows(reports[at : at + 1]) for at in range(len(texts))])
    backwards = rows(reports[::-1]).sort_values(
        "id", key=lambda ids: ids.astype(int), kind="stable"
    )
    assert (
        together.to_numpy().tolist() == alone.to_numpy().tolist() == backwards.to_numpy().tolist()
    )


@seeded
@given(batches)
def test_a_definition_is_judged_alike_alone_among_others_and_when_explained(texts):
    alone = caselark.classify(texts)
    among = caselark.classify(texts, "all").query("definition == 'anaphylaxis'")
    pd.testing.assert_frame_equal(alone, among.reset_index(drop=True))
    assert alone.score.tolist() == [shown.score for shown in caselark.explain(texts)]


@pytest.mark.parametrize("spelt", ["œdème", "e\u0301", "😀😀", "\ufeff", "İ", "a\0b"])
def test_offsets_survive_characters_of_any_width(spelt):
    found = caselark.findings(f"{spelt} no hives")
    assert found[["start", "text", "status"]].to_numpy().tolist() == [
        [len(spelt) + 4, "hives", "negated"]
    ]


def test_a_long_list_gives_each_composed_finding_once():
    found = caselark.findings("swelling of " + "lips, tongue, " * 5000 + "and throat")
    assert found.concept.tolist() == ["lip_swelling", "tongue_swelling", "throat_swelling"]
