"""Findings from what is said of a test: "troponin was raised", "CT showed a clot"."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.sites import Groups, Members
from caselark.engine.reading.status import PRESENT
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_TESTS = kinds(Tag.TEST)
_JOINS = kinds(Tag.AND, Tag.OR, Tag.COMMA, Tag.SLASH)
_RESULTS = kinds(Tag.RESULT, Tag.ABSENT, Tag.ALL_ABSENT, Tag.DENIED, Tag.PLUS)


def of_tests(named: Mentions, tags: Tags, lexicon: Lexicon, among: Mask) -> Mentions:
    """The findings that results in words give, and then those that tests are said to show."""
    tests = tags.where(_TESTS)
    tests = tests[among[tags.sentence(tests)]]
    if not len(tests):
        return Mentions.of(tests, tests, tests)
    given, told, status = _given(tags, lexicon, tests)
    # A test that was normal, or only ordered, showed nothing.
    shown = _shown(named, tags, lexicon, np.delete(tests, told[status != PRESENT]))
    return Mentions.joined([given, shown, *_shared(tags, lexicon, np.delete(tests, told))])


def _given(tags: Tags, lexicon: Lexicon, tests: Index) -> tuple[Mentions, Index, Index]:
    """The findings that results give; and for each result, its row of `tests` and its status."""
    results = tags.where(_RESULTS)
    results = results[lexicon.entry[tags.phrase[results]] >= 0]
    said, done = _joined(tags, lexicon, "results", results, None, tests)
    status = lexicon.result_status[said.entry]
    return _looked_up(lexicon.of_test, said, done, status, lexicon), done.row, status


def _shared(tags: Tags, lexicon: Lexicon, tests: Index) -> Iterator[Mentions]:
    """A result inside a finding's phrase serves the tests that are listed with it too.

    "low hemoglobin and platelets" is FINDING AND TEST, and is read again as RESULT WORD AND TEST.
    """
    steps = np.array([[-1], [1]])
    joined = _JOINS[tags.kind.take(tests + steps, mode="clip")]
    joined &= tags.kind.take(tests + 2 * steps, mode="clip") == Tag.FINDING
    if not joined.any():
        return
    phrase, once = np.unique((tests + 2 * steps)[joined], return_index=True)
    follows = np.nonzero(joined)[0][once]  # 1 as in "troponin and lipase increased"
    first, last = tags.token[phrase], tags.last_token(phrase)
    outer = np.where(follows, last, first)[first < last]
    phrase, follows = phrase[first < last], follows[first < last]
    if not len(phrase):
        return
    words = lexicon.tagger.tag(tags.quotes(tags.tokens.start[outer], tags.tokens.end(outer)))
    own = words.text_bounds[:-1]
    is_result = words.kind[own] == Tag.RESULT
    phrase, follows, own = phrase[is_result], follows[is_result], own[is_result]
    if not len(phrase):
        return
    places = np.sort(np.append(tags.positions_in(tags.sentences_at(phrase)), phrase))
    split, twice = tags.only(places), places.searchsorted(phrase)
    split.kind[twice + 1 - follows], split.kind[twice + follows] = Tag.WORD, Tag.RESULT
    split.phrase[twice + follows] = words.phrase[own]
    found, *_ = _given(split, lexicon, np.flatnonzero(split.kind == Tag.TEST))
    found = found.take(np.isin(found.head, twice + follows))
    yield replace(found, head=places[found.head], partner=places[found.partner])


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
