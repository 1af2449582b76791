"""Ruling reports out saves work, and changes no row that is asked for."""

from dataclasses import replace
from functools import cache

import pandas as pd
import pyarrow.compute as pc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caselark.engine.judging import verdicts
from caselark.engine.rules import load_rules
from caselark.formats import as_batches
from caselark.runs.tasks import Classify

GLUE = [
    *(". ", ", ", " and ", "\n", "/", ". No ", ". History of ", " was raised. ", " showed "),
    *(" of the lips ", " at the injection site ", " all over ", " 80/40 ", " 12 ", " 140 bpm "),
    *(" 3 days later ", " within minutes ", " after amoxicillin ", " was ruled out. "),
    "\nHR | RR | BP\n150 | 40 | 70/40\n",
]


@cache
def pieces(name):
    """The clauses of a definition's examples, and the phrases that its findings are made of."""
    rules = load_rules()
    definition, lexicon = rules.definitions[name], rules.lexicon
    needed = lexicon.needed_for(definition.concepts)[2]
    phrases = [p.text for p, used in zip(lexicon.tagger.phrases, needed, strict=True) if used]
    texts = [example.text for example in definition.file.examples]
    return [*texts, *(clause for text in texts for clause in text.split(". "))], phrases


def narratives(name):
    piece = st.one_of(*map(st.sampled_from, pieces(name)))
    parts = st.lists(st.tuples(piece, st.sampled_from(GLUE)), min_size=1, max_size=5)
    return parts.map(lambda each: "".join(map("".join, each)))


def tables(task, reports):
    """The rows from every finding, from those that are needed, and from those for flags alone."""
    (batch,) = as_batches(reports)
    ways = [(task, True), (task, False), (replace(task, flags_only=True), False)]
    judged = (one.verdicts(batch, every_finding=every) for one, every in ways)
    return [verdicts.tables(each, "")[0] for each in judged]


@pytest.mark.parametrize("name", list(load_rules().definitions))
@settings(max_examples=5, deadline=None)
@given(data=st.data())
def test_no_row_that_is_asked_for_changes(name, data):
    row = st.tuples(narratives(name), st.sampled_from(["", "0", "9"]), st.sampled_from(["", "1"]))
    rows = data.draw(st.lists(row, min_size=15, max_size=25))
    rows += [(text, "", "") for text in pieces(name)[0]]
    reports = pd.DataFrame(rows, columns=["text", "NUMDAYS", "AGE_YRS"])
    whole, needed, for_flags = tables(Classify.of(load_rules(), name), reports)
    assert needed.to_pylist() == whole.to_pylist()
    assert for_flags.select(["flagged", "unread"]) == whole.select(["flagged", "unread"])
    flagged = pc.equal(whole["flagged"], 1)
    assert for_flags.filter(flagged).to_pylist() == whole.filter(flagged).to_pylist() != []


def reports_read(task, texts):
    (batch,) = as_batches(texts)
    return sorted(set(task.verdicts(batch)[0].findings.report.tolist()))


def test_reports_that_cannot_matter_are_not_read():
    texts = ["Swelling at the injection site and fever.", "Hives.", "Hives and wheezing."]
    task = Classify.of(load_rules(), "anaphylaxis")
    assert reports_read(task, texts) == [1, 2]
    assert reports_read(replace(task, flags_only=True), texts) == [2]


def test_a_pattern_that_needs_no_finding_rules_nothing_out(rule_folder):
    definition = "label: Mild\nflag:\n  mild: {when: age < 1 year and not fever}\n"
    task = Classify.of(load_rules(rule_folder({"definitions/mild.yaml": definition})), "mild")
    reports = pd.DataFrame({"text": ["Fever.", "Crying.", "Crying."], "AGE_YRS": [0.5, 0.5, 3]})
    assert [table["flagged"].to_pylist() for table in tables(task, reports)] == [[0, 1, 0]] * 3


def test_a_coded_report_is_read_for_its_questions():
    reports = pd.DataFrame({"text": ["Fever. BP 120/80."], "meddra": ["Anaphylactic reaction"]})
    whole, *others = tables(Classify.of(load_rules(), "anaphylaxis"), reports)
    assert whole["flagged"].to_pylist() == [1]
    assert others == [whole, whole]
