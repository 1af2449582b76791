"""Findings from what is said of a test: "troponin was raised", "CT showed a clot"."""

import numpy as np

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.sites import Groups, Members
from caselark.engine.reading.status import PRESENT
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS = kinds(Tag.TEST)
_RESULTS = kinds(Tag.RESULT, Tag.ABSENT, Tag.ALL_ABSENT, Tag.DENIED, Tag.PLUS)


def of_tests(named: Mentions, tags: Tags, lexicon: Lexicon, among: Mask) -> Mentions:
    """The findings that results in words give, and then those that tests are said to show."""
    tests, results = tags.where(_TESTS), tags.where(_RESULTS)
    tests = tests[among[tags.sentence(tests)]]
    if not len(tests):
        return Mentions.of(tests, tests, tests)
    results = results[lexicon.entry[tags.phrase[results]] >= 0]
    said, done = _joined(tags, lexicon, "results", results, None, tests)
    status = lexicon.result_status[said.entry]
    given = _looked_up(lexicon.of_test, said, done, status, lexicon)
    # A test that was normal, or only ordered, showed nothing.
    telling = np.delete(tests, done.row[status != PRESENT])
    return Mentions.joined([given, _shown(named, tags, lexicon, telling)])


def _shown(named: Mentions, tags: Tags, lexicon: Lexicon, tests: Index) -> Mentions:
    row, concept = lexicon.with_meanings(named.concept)
    shown, showing = np.divmod(lexicon.shown_by_test[0], len(lexicon.concepts))
    takes_part = np.zeros(len(lexicon.concepts), np.bool_)
    takes_part[shown] = takes_part[showing] = True
    row, concept = row[takes_part[concept]], concept[takes_part[concept]]
    tests = tests[takes_part[lexicon.entry[tags.phrase[tests]]]]
    if not len(row) or not len(tests):
        return Mentions.of(tests[:0], tests[:0], tests[:0])
    said, done = _joined(tags, lexicon, "showing", named.head[row], concept, tests)
    return _looked_up(lexicon.shown_by_test, said, done, named.own_status[row[said.row]], lexicon)


def _joined(
    tags: Tags, lexicon: Lexicon, grammar: str, said: Index, entry: Index | None, tests: Index
) -> tuple[Members, Members]:
    """Each result or finding, side by side with each test that the grammar joins it to."""
    groups = Groups(tags, lexicon, grammar, tags.sentences_at(said) & tags.sentences_at(tests))
    one = groups.members(said, groups.group(said), entry)
    other = groups.members(tests, groups.group(tests))
    left, right = matches(one.group, other.group)
    return one.take(left), other.take(right)


def _looked_up(
    table: tuple[Index, Index], said: Members, done: Members, status: Index, lexicon: Lexicon
) -> Mentions:
    keys, gives = table
    pair, row = matches(said.entry * len(lexicon.concepts) + done.entry, keys)
    head, test = said.position[pair], done.position[pair]
    return Mentions.of(gives[row], head, test, own_status=status[pair])
