"""What a token of digits is: a number, a ratio, a date or a clock time."""

import re
from functools import lru_cache
from math import nan

from caselark.grammar.tags import Tag

_GROUPED = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,2}(?:,\d\d){1,2},\d{3})"  # or in lakhs: 2,40,000
_MILLIONS = r"\d{1,3}(?:\.\d{3}){2,3}"
_NUMBER = rf"(?:{_MILLIONS}|{_GROUPED}(?:\.\d{{1,4}})?|\d{{1,9}}(?:[.,]\d{{1,4}})?|\.\d{{1,4}})"
_MONTH = "(0?[1-9]|1[0-2])"
_SHAPES = [
    # A dash before a decimal point makes a range, as in 0-0.04 and 1.5-10.
    (Tag.DATE, re.compile(r"(\d{1,2})-(\d{1,2})[-/](\d\d|\d{4})")),
    (Tag.DATE, re.compile(r"(\d{1,2})[/.](\d{1,2})[/.](\d\d|\d{4})")),
    (Tag.DATE, re.compile(r"(\d{1,2})/(\d{1,2})-(\d{4})")),
    (Tag.DATE, re.compile(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})")),
    (Tag.DATE, re.compile(r"([0-3]?\d)/(199\d|200[1-9]|20[1-3]\d)")),  # or the end of Dec/18/2020
    # Of a range of dates, the first: 3/9/21-3/12/21, 3/9-3/12/21 and 3/9-3/12.
    (Tag.DATE, re.compile(r"(\d{1,2})/(\d{1,2})/(\d\d|\d{4})-\d{1,2}(?:/\d{1,4}){0,2}")),
    (Tag.DATE, re.compile(rf"{_MONTH}/(\d{{1,2}})-\d{{1,2}}/\d{{1,2}}/(?:\d\d|\d{{4}})")),
    (Tag.RATIO, re.compile(rf"{_MONTH}/(\d{{1,2}})-\d{{1,2}}/\d{{1,2}}")),
    (Tag.CLOCK, re.compile(r"([0-2]?\d):([0-5]\d)(?::\d\d)?")),
    (Tag.RATIO, re.compile(r"(\d{1,3})(?:-\d{1,3})?/(\d{1,3})(?:-\d{1,3})?")),
    (Tag.NUMBER, re.compile(rf"({_NUMBER})(?:-{_NUMBER})?")),  # of a range, the lower end
]
_ANY_SHAPE = re.compile("|".join(f"(?P<_{n}>{p.pattern})" for n, (_, p) in enumerate(_SHAPES)))
_TAGS: dict[str | None, Tag] = {f"_{n}": tag for n, (tag, _) in enumerate(_SHAPES)}
_THOUSANDS = re.compile(r"(?:(?<=[1-9])|(?<=\d0)),(?=(?:\d\d,)*\d{3}\b)")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_CLOCK = re.compile(r"(?:[01]\d|2[0-3])[0-5]\d")
_YEAR = re.compile(r"199\d|200[1-9]|20[1-3]\d")  # 2000 is more often a count


def shape(word: str) -> Tag:
    """The tag of a token that starts with a digit."""
    found = _ANY_SHAPE.fullmatch(word)
    return _TAGS[found.lastgroup] if found else Tag.WORD


@lru_cache(maxsize=65536)
def numeral(word: str) -> tuple[Tag, tuple[float, ...]]:
    """The shape of a token, and the numbers in it."""
    if not (found := _ANY_SHAPE.fullmatch(word)):
        return Tag.WORD, ()
    _, *numbers = filter(None, found.groups())
    return _TAGS[found.lastgroup], tuple(map(_number, numbers))


def _number(digits: str) -> float:
    """A comma parts thousands, as in 150,000, or else decimals."""
    if "," not in digits:
        return float(digits if digits.count(".") < 2 else digits.replace(".", ""))
    pointed = _THOUSANDS.sub("", digits).replace(",", ".")
    return float(pointed.replace(".", "", pointed.count(".") - 1))


def ends(word: str) -> tuple[float, float]:
    """Both ends of a range such as 150-400. A single number is both."""
    low, high = (numeral(word.split("-")[end])[1] or (nan,) for end in (0, -1))
    return low[0], high[0]


def may_be_clock(word: str) -> bool:
    """Whether a number can be a time of day without its colon, such as 1319."""
    return bool(_CLOCK.fullmatch(word))


def may_be_year(word: str) -> bool:
    return bool(_YEAR.fullmatch(word))


def amounts(word: str, decimal_comma: bool) -> tuple[float, ...]:
    """What a numeral may be worth, likeliest first. 1.250 and 1,250 may each be two."""
    if _EITHER.fullmatch(word):
        whole = float(re.sub("[.,]", "", word))
        return (whole, whole / 1000) if decimal_comma or "," in word else (whole / 1000,)
    return numeral(word)[1][:1]
