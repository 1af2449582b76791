"""Which of a test's numbers are its values, which its normal range, and what each is worth."""

from functools import lru_cache
from itertools import pairwise
from math import inf, isnan
from typing import Any

import numpy as np

from caselark.arrays import Floats
from caselark.engine.reading.values.numbers import Number, Numbers
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.scales import Measured, Scale, scales_of
from caselark.engine.text.numerals import amounts, ends, may_be_clock, may_be_year, numeral
from caselark.grammar.tags import Tag

_DAYS, _LEADS_TO_VALUE = (Tag.DATE, Tag.RATIO, Tag.MONTH), (Tag.IS, Tag.COLON, Tag.NUMBER)
_AHEAD = ("ahead", "leading")
_AFTER_VALUE = (Tag.NUMBER, Tag.UNIT, Tag.CLOSE, Tag.RESULT)
_NAMED = (Tag.WORD, Tag.COLON, Tag.DASH, Tag.TEST)  # what stands before another test's number

Limits = tuple[float, float]
Worth = tuple[float, float, float]  # a value and its normal range, in the test's own unit


def values_of(numbers: Numbers, lexicon: Lexicon) -> Floats:
    """A row for each value: its row of `numbers`, its test's concept, and its `Worth`."""
    starts = np.flatnonzero(np.diff(numbers.test, prepend=-1, append=-1)).tolist()
    first, last = numbers.first.tolist(), numbers.last.tolist()
    values: list[tuple[float, ...]] = []
    spent = -1  # the last tag of the last number that a test has taken for its own
    for start, stop in pairwise(starts):
        start += numbers.written[start][0] in _AHEAD and first[start] <= spent
        if start < stop:
            found, taken = _of_naming(tuple(numbers.written[start:stop]), lexicon)
            values += [(start + at, *rest) for at, *rest in found]
            spent = last[start + taken] if taken >= 0 else spent
    return np.array(values, np.float64).reshape(-1, 5)


@lru_cache(maxsize=16384)
def _of_naming(
    written: tuple[tuple[Any, ...], ...], lexicon: Lexicon
) -> tuple[list[tuple[Any, ...]], int]:
    """The values among the numbers of one naming of a test, and the last number that it takes."""
    run = list(enumerate(map(Number._make, written)))
    opening = run[0][1]
    ahead = [run.pop(0)] if opening.node in _AHEAD else []
    values: list[tuple[float, ...]] = []
    taken = -1
    for test in scales_of(lexicon).named(opening.test_phrase, opening.unit_phrase):
        own, last = _in_run(run, test, lexicon)
        if ahead and (not own or opening.node == "leading" or run[0][1].node == "listed"):
            led, _ = _in_run(ahead, test, lexicon)
            own, last = (led, -1) if led else (own, last)
        values += ((at, test.concept, *worth) for at, worth in own.items())
        taken = max(taken, last)
    return values, taken


def _in_run(
    run: list[tuple[int, Number]], test: Measured, lexicon: Lexicon
) -> tuple[dict[int, Worth], int]:
    scales, numbers = scales_of(lexicon), dict[int, Number]()
    stated, shared, taken = None, "", -1
    for at, one in run:
        if test.laboratory and one.node == "distant":
            break
        if _is_range(one, test, follows=bool(numbers)):
            stated, taken = stated or _range(one), at
        elif test.laboratory and not _continues(one, test):
            break
        elif _is_value(one, test):
            numbers[at] = one
        else:
            continue
        if not scales.is_multiple(one.unit_phrase):
            shared = shared or scales.unit(one.unit_phrase, test)
    worths = {at: _worth(one, test, stated, shared, lexicon) for at, one in numbers.items()}
    found = {at: worth for at, worth in worths.items() if worth}
    bare = not all(scale.written.needs_unit for scale in test.scales)
    own = (at for at in numbers if at in found or (bare and numbers[at].node != "listed"))
    return found, max([taken, *own])


def _worth(
    one: Number, test: Measured, stated: Limits | None, shared: str, lexicon: Lexicon
) -> Worth | None:
    """In "from 74 to 305 µmol/L" the unit is `shared`."""
    scales = scales_of(lexicon)
    if scales.is_multiple(one.unit_phrase):
        return _as_multiple(one, test, stated, lexicon)
    own = scales.unit(one.unit_phrase, test)
    for unit in [own] if own else dict.fromkeys([shared, ""]):
        for number in amounts(one.word, lexicon.language.decimal_comma):
            for scale in test.scales:
                if scale.takes(number, unit, has_point=not one.word.isdecimal()):
                    return _converted(one, scale, number, stated)
    return None


def _is_range(one: Number, test: Measured, follows: bool) -> bool:
    """Also "(150-400)", "(<0.04)" and, after a value in a table, "150-400" and "<14"."""
    if one.node == "limits" or (one.node == "aside" and one.bound != 0):
        return True
    if not test.laboratory or one.node in _AHEAD:
        return False
    tabled = follows and one.before[1] in _AFTER_VALUE
    spans = one.word != one.last_word or ("-" in one.word and len(set(ends(one.word))) > 1)
    apart = one.before[1] == Tag.OPEN or one.after == Tag.NUMBER
    return (spans and (tabled or apart)) or (tabled and one.bound < 0)


def _range(one: Number) -> Limits | None:
    """The ends of "150-400", "150 - 400", ">150", and "<0.04" or plain "0.04"."""
    low, high = ends(one.word)[0], ends(one.last_word)[1]
    if low == high:
        return (low, inf) if one.bound > 0 else (-inf, high)
    return (low, high) if low < high else None


def _is_value(one: Number, test: Measured) -> bool:
    shape, numbers = numeral(one.word)
    if shape == Tag.RATIO:
        # Of a pair the first number is the larger, which tells 80/50 from the date 10/20.
        return test.paired and numbers[0] > numbers[1]
    if not one.unit_phrase and _is_time(one):
        return False
    if one.node in _AHEAD:
        return bool(one.unit_phrase) or _stands_alone(one, test, numbers[0])
    if one.node == "aside":  # "388 (92 in March)", and not "388 (3)"
        return test.laboratory and one.after in (Tag.AT, Tag.IS, Tag.ON)
    if test.paired:  # "BP 120/80, 72" goes on to the pulse; "BP 120/80 fell to 70" does not
        return one.node in ("reading", "bare") or one.before == (Tag.RESULT, Tag.AT)
    return _continues(one, test)


def _stands_alone(one: Number, test: Measured, number: float) -> bool:
    """Whether a number ahead is its test's: not in "2 troponins" or "Hgb 12 platelets"."""
    if test.counted:
        return True
    if test.paired or may_be_clock(one.word) or (number < 10 and number.is_integer()):
        return False
    return one.before[1] not in _NAMED or number >= 1000 or not test.laboratory


def _continues(one: Number, test: Measured) -> bool:
    """Whether a listed number is one more value: not in "2 CT scans", "140 - 400" or ", 59 28"."""
    if one.node != "listed":
        return True
    if one.after in (Tag.TEST, Tag.DASH) or (one.before[1], one.after) == (Tag.COMMA, Tag.NUMBER):
        return False
    if one.unit_phrase and (one.before[1], one.after) == (Tag.COMMA, Tag.WORD):  # ", 40% lymphs"
        return one.before[0] != Tag.TEST
    return test.laboratory or one.before[1] == Tag.RATIO or one.before == (Tag.TEST, Tag.COMMA)


def _is_time(one: Number) -> bool:
    """Whether four digits are a year, or a time as in "6/14 1319" and "at 2200 was"."""
    if len(one.word) != 4:
        return False
    at_time = one.before[1] == Tag.AT and one.node != "reading" and one.before[0] != Tag.RESULT
    timed = one.before[1] in _DAYS or at_time or one.after in _LEADS_TO_VALUE or one.word[0] == "0"
    return may_be_year(one.word) or (timed and may_be_clock(one.word))


def _converted(one: Number, scale: Scale, number: float, stated: Limits | None) -> Worth:
    value = scale.converted(number)
    if stated:
        return value, scale.converted(stated[0]), scale.converted(stated[1])
    # "<0.3" is below what this assay detects, whatever other assays call normal.
    low, high = scale.normal
    return value, low, value if one.bound < 0 and value > high else high


def _as_multiple(
    one: Number, test: Measured, stated: Limits | None, lexicon: Lexicon
) -> Worth | None:
    """The value of "3 x ULN", at the upper limit that is stated or else is usual."""
    times = min(amounts(one.word, lexicon.language.decimal_comma))
    low, high = test.scales[0].normal
    if stated and (scale := next((s for s in test.scales if s.takes(stated[1], "")), None)):
        low, high = map(scale.converted, stated)
    return None if isnan(high) or not test.laboratory else (times * high, low, high)
