"""Marks in a narrative."""

from hypothesis import given, settings
from hypothesis import strategies as st

import caselark
from caselark.render.html.passages import passages

WORDS = [
    "swelling of",
    "lips",
    ",",
    "tongue",
    "and",
    "but",
    "no",
    "hives",
    ".",
    "BP 80/40",
    "😀",
    "\n",
]


@settings(deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join))
def test_passages_hold_all_of_the_text_and_every_finding(text):
    shown = caselark.explain(text)
    cut = list(passages(shown, "text"))
    pieces = [piece for passage in cut for piece in passage.pieces]
    assert "".join(words for _, words, _ in pieces) == text
    assert all(text.startswith(words, at) for at, words, _ in pieces)
    assert {mention for passage in cut for mention in passage.mentions} == set(shown.findings)


def test_where_findings_overlap_each_keeps_words_of_its_own():
    shown = caselark.explain("Swelling of lips and tongue")
    marked = [p for p in passages(shown, "text") if p.mentions]
    assert [("".join(w for _, w, _ in p.pieces), p.mentions[0].concept) for p in marked] == [
        ("Swelling of lips", "lip_swelling"),
        (" and tongue", "tongue_swelling"),
    ]
