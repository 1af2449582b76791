"""The side of the body that a finding is on, and the side that was injected."""

import re
from functools import cached_property

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.sites import INJECTION_SITE
from caselark.engine.reading.small_words import Small, SmallWords
from caselark.engine.text.tags import kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

LEFT, RIGHT = 1, 2  # as bits, since a report may speak of both
_SITES, _PLACED = kinds(Tag.SITE), kinds(Tag.SITE, Tag.SIGN, Tag.FINDING)
_CODE = re.compile(r"([lr])[al]")  # VAERS's arms and legs
_MOST_TOKENS = 8


class Sides:
    """Of some rows of the findings."""

    def __init__(self, findings: Findings, rows: Index) -> None:
        self._findings, self._rows = findings, rows
        self._small = SmallWords(findings.tags.tokens, findings.lexicon)

    def having(self, word: str) -> Mask:
        """`left`, `right`, `injected_side` or `other_side`."""
        own = self._own
        if word in ("left", "right"):
            return own & (LEFT if word == "left" else RIGHT) > 0
        injected = self._injected[self._findings.report[self._rows]]
        other = (own > 0) & (injected > 0) & (own & injected == 0)
        at_site = self._findings.mentions.extent[self._rows] == INJECTION_SITE
        return np.asarray(
            other if word == "other_side" else (own & injected > 0) | (at_site & ~other)
        )

    @cached_property
    def _own(self) -> Index:
        """That of its site, or else that of its own words: "left shoulder pain"."""
        mentions, tags = self._findings.mentions.take(self._rows), self._findings.tags
        of_site = self._at(mentions.partner)
        opening = tags.at(mentions.tokens(tags)[0])
        return np.where(of_site > 0, of_site, self._at(mentions.head) | self._at(opening))

    def _at(self, positions: Index) -> Index:
        """The side words in each tag and in the filler before it, or after it as in Spanish."""
        tags = self._findings.tags
        start = np.where(positions > 0, tags.last_token(positions - 1) + 1, 0)
        trails = _SITES[tags.kind[positions]] & ~_PLACED[tags.kind[positions + 1]]
        trails |= _PLACED[tags.kind[positions]] & (tags.kind[positions + 1] == Tag.END)
        stop = np.where(trails, tags.token[positions + 1], tags.last_token(positions) + 1)
        sides = (
            self._small.between(start, stop, s, _MOST_TOKENS) for s in (Small.LEFT, Small.RIGHT)
        )
        return np.asarray(LEFT * next(sides) + RIGHT * next(sides), np.intp)

    @cached_property
    def _injected(self) -> Index:
        """For each report: what the input's rows say, or else its narrative."""
        findings, tags = self._findings, self._findings.tags
        told, filed = np.zeros((2, len(findings.batch)), np.intp)
        sites = tags.where(_SITES)
        sites = sites[tags.parse(parser("injected")).around(sites) >= 0]
        np.bitwise_or.at(told, findings.text_report[tags.text(sites)], self._at(sites))
        given = findings.batch.products()
        coded = given["site"].dictionary_encode()
        sides = np.array([*map(self._of_cell, coded.dictionary.to_pylist())], np.intp)
        np.bitwise_or.at(
            filed, given["report"].to_numpy(), sides[np.asarray(coded.indices, np.intp)]
        )
        return np.where(filed > 0, filed, told)

    def _of_cell(self, cell: str) -> int:
        if code := _CODE.fullmatch(cell.lower()):
            return LEFT if code[1] == "l" else RIGHT
        words, small = (
            set(re.findall(r"\w+", cell.lower())),
            self._findings.lexicon.language.small_words,
        )
        left, right = (
            bool(words & set(" ".join(side).split())) for side in (small.left, small.right)
        )
        return LEFT * left + RIGHT * right
