"""A lexicon phrase, and the spellings that it stands for."""

import re
from itertools import product
from math import nan, prod
from typing import NamedTuple

from caselark.grammar.tags import Tag

MOST_SPELLINGS = 2000
ANY_NUMBER = "99999999"  # what `<number>` becomes, so that it is one token
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_APOSTROPHE = re.compile("['’]")


class Phrase(NamedTuple):
    """One line of a lexicon."""

    text: str
    tag: Tag
    id: str  # of the finding, site, test, result or cue group that lists it
    exact: bool = True  # otherwise its inflections match too
    value: float = nan  # what a time word is worth
    denies: bool = False  # it says that its finding is absent, as "afebrile" does
    rank: float = 0  # a user's phrase outranks a built-in one
    hides: bool = False  # the findings and products that its words hold are not found
    yields: bool = False  # it never takes words from a phrase that does not yield
    product: bool = False
    ending: bool = False  # it is the end of any word that no phrase matches
    misspelt: bool = False  # so is any word that no phrase has, and that is a slip or two away
    capitals: bool = False  # it is one word, and matches only in capitals
    time_only: bool = False  # only the grammars of time see it


def count_spellings(text: str) -> int:
    return prod(choice.count("|") + 1 for choice in _CHOICE.findall(text))


def choices(text: str) -> list[str]:
    """Write out the `(a|b)` choices of a phrase."""
    parts = _CHOICE.split(text)
    options = [part.split("|") if place % 2 else [part] for place, part in enumerate(parts)]
    return ["".join(chosen) for chosen in product(*options)]


def spellings(text: str) -> list[str]:
    """The choices of a phrase, with apostrophes also as they get damaged: didn?t, didnt."""
    whole = choices(text.replace("<number>", ANY_NUMBER))
    if _APOSTROPHE.search(text):
        whole += [_APOSTROPHE.sub(mark, spelt) for spelt in whole for mark in ("?", "")]
    return whole
