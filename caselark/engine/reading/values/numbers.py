"""The numbers that stand with a test's name, and all that decides what each is worth."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.small_words import Small, SmallWords
from caselark.engine.reading.values.layout import Wanted, tidied
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

_TESTS = kinds(Tag.TEST)
_NUMERALS = kinds(Tag.NUMBER, Tag.RATIO)
_TO_VERDICT, _TO_VALUE = kinds(Tag.OPEN, Tag.DASH, Tag.IS), kinds(Tag.AT, Tag.OPEN)
_CLOSING = kinds(Tag.END, Tag.CLOSE, Tag.COMMA, Tag.SEMICOLON, Tag.NEWLINE)
_APART = _CLOSING | _NUMERALS | _TESTS
#: What follows a test that has a result of its own, and what leads a number that is no value.
_PREDICATES = kinds(Tag.RESULT, Tag.COLON, Tag.DASH, Tag.ABSENT, Tag.NOT, Tag.SLASH)
_COUNTING = kinds(Tag.MONTH, Tag.OLD, Tag.TIME_UNIT, Tag.SLASH, Tag.REFERENCE)
_SIGN = re.compile(r"(?:([<≤])|(?<!-)[>≥])[ =/]*$")
_SIGN_ROOM = 5  # characters before a number in which to look for its sign
_NEAR = 3  # tokens within which a small word speaks of a number
_LONGEST_LIST = 12


class Number(NamedTuple):
    """A node of readings.lark, or a number `ahead` of its test: "38,000 platelets"."""

    node: str
    test_phrase: int
    word: str
    last_word: str  # the second number of "150 - 400", or else `word` again
    unit_phrase: int
    bound: int
    before: tuple[int, int]  # the kinds of the two tags before the number, the nearer last
    after: int


class Numbers(NamedTuple):
    """Parallel, in order of their tests. Positions are those of the batch's tags."""

    written: list[tuple[Any, ...]]  # each has the fields of a `Number`
    test: Index
    first: Index
    last: Index
    bound: Index
    overruled: Mask
    earlier: Index
    supposed: Mask


def numbers_in(
    tags: Tags, lexicon: Lexicon, wanted: Wanted | None = None, passed: Sequence[int] = ()
) -> Numbers:
    """Those of the sentences with a `wanted` phrase. Tests at the positions `passed` get none."""
    small = SmallWords(tags.tokens, lexicon)
    laid_out = tidied(tags, lexicon, wanted, small)
    tags, place = laid_out.tags, laid_out.positions
    nodes, tests = tags.parse(parser("readings")), tags.where(_TESTS)
    named = np.append(0, tests)[tests.searchsorted(nodes.first)]
    named = np.where(nodes.named("bare"), nodes.first, named)
    *ahead, leads = _ahead(tags, tests)
    found = np.hstack([ahead, [named, nodes.first, nodes.last]])
    names = np.append(np.where(leads, "leading", "ahead"), np.array(nodes.names)[nodes.name])
    order = np.argsort(found[0], kind="stable")
    order = order[~np.isin(place[found[0, order]], passed)]
    named, first, last = found[:, order]

    has_unit = tags.kind[last] == Tag.UNIT
    second = np.where(tags.kind[last - has_unit] == Tag.NUMBER, last - has_unit, first)
    bound = _bounds(tags, small, first)

    def words(positions: Index) -> Iterator[str]:
        return map(laid_out.numerals.get, tags.token[positions].tolist(), tags.words(positions))

    written = zip(
        names[order].tolist(),
        np.where(named == first, 0, tags.phrase[named]).tolist(),
        words(first),
        words(second),
        _units(tags, lexicon, named, last).tolist(),
        bound.tolist(),
        zip(*(_kinds(tags, first - back).tolist() for back in (2, 1)), strict=True),
        tags.kind[last + 1].tolist(),
        strict=True,
    )
    return Numbers(
        list(written),
        place[named],
        place[first],
        place[last],
        bound,
        _overruled(tags, lexicon, first, last),
        _earlier(tags, small, named, first, last),
        (bound != 0) & _supposed(tags, small, named, first, last),
    )


def _kinds(tags: Tags, positions: Index) -> Index:
    """The last tag is an END, which so stands before the first too."""
    return tags.kind.take(positions, mode="wrap").astype(np.intp)


def _ahead(tags: Tags, tests: Index) -> tuple[Index, Index, Index, Mask]:
    """Tests with a number before them: test, first and last tag, and whether it surely leads."""
    joined = (_kinds(tags, tests - 1) == Tag.AT) & (_kinds(tags, tests - 2) == Tag.UNIT)
    last = tests - 1 - joined
    has_unit = _kinds(tags, last) == Tag.UNIT
    first, said = last - has_unit, tests + 1 + (tags.kind[tests + 1] == Tag.IS)
    free = _NUMERALS[_kinds(tags, first)] & ~_PREDICATES[_kinds(tags, said)]
    free &= has_unit | (tags.kind[tests + 1] != Tag.NUMBER)
    rows = np.flatnonzero(free & ~_COUNTING[_kinds(tags, first - 1)])
    start = tags.start(first[rows])  # not the year of "5MAY93 temp"
    rows = rows[np.array([not mark.isalpha() for mark in tags.quotes(start - 1, start)], np.bool_)]
    leads = [bool(has_unit[row]) and _numbers_lead(tags, int(first[row])) for row in rows]
    return tests[rows], first[rows], last[rows], np.array(leads, np.bool_)


def _numbers_lead(tags: Tags, number: int) -> bool:
    """Whether a list runs "53% segs 3% eos", and not "segs 53% eos 3%"."""
    for at in range(number, max(number - 3 * _LONGEST_LIST, -1), -3):
        if tags.kind[at - 1] not in (Tag.WORD, Tag.TEST, Tag.COLON, Tag.DASH, Tag.IS, Tag.AT):
            return True
        if at < 3 or tags.kind[at - 3 : at - 1].tolist() != [Tag.NUMBER, Tag.UNIT]:
            break
    return False


def _units(tags: Tags, lexicon: Lexicon, named: Index, last: Index) -> Index:
    """A table may give the unit first: "troponin (ng/L) 8"."""
    first = named + 1 + (tags.kind[named + 1] == Tag.OPEN)
    unit = np.where(tags.kind[first] == Tag.UNIT, tags.phrase[first], 0)
    own = (tags.kind[last] == Tag.UNIT) | (lexicon.value[tags.phrase[last]] > 0)
    return np.where(own, tags.phrase[last], unit)


def _bounds(tags: Tags, small: SmallWords, numbers: Index) -> Index:
    start, token = tags.start(numbers), tags.token[numbers]
    signs = map(_SIGN.search, tags.quotes(np.maximum(start - _SIGN_ROOM, 0), start))
    bound = np.array([0 if not sign else -1 if sign[1] else 1 for sign in signs], np.intp)
    since = np.maximum(token - 2, tags.token[numbers - 1] * (numbers > 0))
    bound[small.between(since, token, Small.ABOVE, 2)] = 1
    below = small.between(since, token, Small.BELOW, 2)
    return np.where(below | (tags.kind[numbers - 1] == Tag.WITHIN), -1, bound)


def _overruled(tags: Tags, lexicon: Lexicon, first: Index, last: Index) -> Mask:
    """Which values stand as in "normal at 5" or "5 (normal)", and not as in "5 normal CBC"."""

    def overrules(positions: Index) -> Mask:
        return lexicon.overrules[tags.phrase.take(positions, mode="clip")]

    verdict = last + 1 + _TO_VERDICT[tags.kind[last + 1]]
    after = overrules(verdict) & _CLOSING[_kinds(tags, verdict + 1)]
    return after | (overrules(first - 2) & _TO_VALUE[_kinds(tags, first - 1)])


def _earlier(tags: Tags, small: SmallWords, named: Index, first: Index, last: Index) -> Index:
    """2 for "baseline CK 80", "(usual 80)" and "80 at baseline"; 1 for "from 80"; or else 0."""
    stops, token = np.append(-1, tags.where(_APART)), tags.token
    ends = np.append(-1, token[stops[1:]])  # of what stands between two stops, by token

    def before(positions: Index, kind: Small) -> Mask:
        since = np.maximum(ends[stops.searchsorted(positions) - 1] + 1, token[positions] - _NEAR)
        return small.between(since, token[positions], kind, _NEAR)

    following = stops[stops.searchsorted(last, "right")]
    since = tags.last_token(last) + 1
    after = small.between(since, token[following], Small.BASELINE, _NEAR)
    after &= _CLOSING[tags.kind[following]] & ~small.at(since, Small.STARTING | Small.ABOVE)
    opens = stops[stops.searchsorted(first) - 1] == named
    called = before(first, Small.BASELINE) | (opens & before(named, Small.BASELINE)) | after
    return np.where(called, 2, before(first, Small.STARTING))


def _supposed(tags: Tags, small: SmallWords, named: Index, first: Index, last: Index) -> Mask:
    """Where "over 4" is a threshold: "any CRP over 4", "when CRP is over 4", "over 4 suggests"."""
    test, since = tags.token[named], tags.last_token(last) + 1
    opening = np.maximum(test - 2 * _NEAR, tags.token[tags.sentence_bounds[tags.sentence(named)]])
    number = tags.token[first]
    limiting = small.between(opening, number, Small.LIMITING, 3 * _NEAR)
    supposing = small.between(opening, test, Small.SUPPOSING, 2 * _NEAR)
    supposing &= small.between(test, number, Small.TIMELESS, 2 * _NEAR)
    return limiting | supposing | small.at(since, Small.TIMELESS)
