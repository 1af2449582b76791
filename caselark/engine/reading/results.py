"""Findings from what is said of a test: "troponin was raised", "CT showed a clot"."""

import numpy as np

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.sites import Groups, Members
from caselark.engine.reading.status import NEGATED, PRESENT
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tagger import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS, _FINDINGS = kinds(Tag.TEST), kinds(Tag.FINDING, Tag.SIGN)
_RESULTS = kinds(Tag.RESULT, Tag.ABSENT, Tag.ALL_ABSENT, Tag.DENIED, Tag.PLUS)


def test_findings(tags: Tags, lexicon: Lexicon, among: Mask) -> Mentions:
    """The findings that results in words give, and then those that tests are said to show."""
    tests, results = tags.where(_TESTS), tags.where(_RESULTS)
    tests = tests[among[tags.sentence(tests)]]
    if not len(tests):
        return Mentions.of(tests, tests, tests)
    results = results[lexicon.entry[tags.phrase[results]] >= 0]
    said, done = _pairs(tags, lexicon, "results", results, tests)
    status = lexicon.result_status[said.entry]
    given = _looked_up(lexicon.of_test, said, done, status, lexicon)
    # A test that was normal, or only ordered, showed nothing.
    telling = np.delete(tests, np.searchsorted(tests, done.position[status != PRESENT]))
    return Mentions.joined([given, _shown(tags, lexicon, telling)])


def _shown(tags: Tags, lexicon: Lexicon, tests: Index) -> Mentions:
    shown, showing = np.divmod(lexicon.shown_by_test[0], len(lexicon.concepts))
    takes_part = np.zeros(len(lexicon.concepts), np.bool_)
    takes_part[shown] = takes_part[showing] = True
    named, tests = (
        at[takes_part[lexicon.entry[tags.phrase[at]]]] for at in (tags.where(_FINDINGS), tests)
    )
    if not len(named) or not len(tests):
        return Mentions.of(tests[:0], tests[:0], tests[:0])
    said, done = _pairs(tags, lexicon, "showing", named, tests)
    status = np.where(lexicon.denies[tags.phrase[said.position]], NEGATED, PRESENT)
    return _looked_up(lexicon.shown_by_test, said, done, status, lexicon)


def _pairs(
    tags: Tags, lexicon: Lexicon, grammar: str, said: Index, tests: Index
) -> tuple[Members, Members]:
    """Each result or finding, side by side with each test that the grammar joins it to."""
    groups = Groups(tags, lexicon, grammar, tags.sentences_at(said) & tags.sentences_at(tests))
    one, other = (groups.members(where, groups.group(where)) for where in (said, tests))
    left, right = matches(one.group, other.group)
    return _taken(one, left), _taken(other, right)


def _taken(members: Members, rows: Index) -> Members:
    return Members(members.position[rows], members.entry[rows], members.group[rows])


def _looked_up(
    table: tuple[Index, Index], said: Members, done: Members, status: Index, lexicon: Lexicon
) -> Mentions:
    keys, gives = table
    pair, row = matches(said.entry * len(lexicon.concepts) + done.entry, keys)
    head, test = said.position[pair], done.position[pair]
    return Mentions.of(gives[row], head, test, own_status=status[pair])
