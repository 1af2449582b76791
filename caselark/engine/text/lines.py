"""Tell a line break that only wraps a sentence from one that ends an item of a list.

The first kind is read as a space. In doubt a break stays, so that it still ends a denial.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.text.tags import Tags
from caselark.engine.text.tokens import END_OF_TEXT, Tokens, spelling, spliced
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

_NARROWEST = 30  # characters in a full line
_SLACK = 0.15  # of the width, since the letters of a printed page are not all as wide
_CLEARING = [f"clauses/{s}" for s in ("negated", "historical", "hypothetical", "other_person")]
_STOP, _BREAK, _END = 1, 2, 3
_MARKS = {".": _STOP, "\n": _BREAK, "\n\n": _END, END_OF_TEXT: _END}


@dataclass(frozen=True)
class Lines:
    """A batch's line breaks, blank lines aside. Places are those of `Tokens.text`."""

    tokens: Tokens  # with the words that a break had split made whole
    place: Index
    text: Index
    full: Mask  # the next word would not have fitted on the line
    after_stop: Mask

    @classmethod
    def of(cls, tokens: Tokens, is_known: Callable[[bytes], bool]) -> "Lines | None":
        """None if no text has a break. `is_known` says whether a lexicon has a word."""
        words = b"".join(tokens.distinct)
        if b"\n" not in words and b"\r" not in words:
            return None
        mark = np.array([_MARKS.get(spelling(w), 0) if w <= b"." else 0 for w in tokens.distinct])
        edge = np.flatnonzero((mark >= _BREAK).take(tokens.word))
        single = mark[tokens.word[edge]] == _BREAK
        text = tokens.firsts.searchsorted(edge, "right") - 1
        full = _full(tokens, edge, text)[single]
        breaks = edge[single]
        after_stop = mark[tokens.word[breaks - 1]] == _STOP
        place = tokens.start[breaks].astype(np.intp)
        return cls(_whole_words(tokens, breaks, is_known), place, text[single], full, after_stop)

    def run_on(
        self, tags: Tags, skipped: Collection[str], at_site: Collection[tuple[str, str]]
    ) -> Tags:
        """The tags without the breaks that only wrap. `at_site` is as for `Tagger`."""
        breaks = np.flatnonzero(tags.kind == int(Tag.NEWLINE))
        line = self.place.searchsorted(tags.start(breaks))
        dangling, parted, placed = _runs_on(tags, breaks, skipped, at_site)
        plain = np.ones(len(self.place), np.bool_)  # a break with no tag lies in a word or phrase
        plain[line] = dangling
        wraps, small = self._wrapping(plain)[line], ~_capitals(tags.tokens, tags.token[breaks] + 1)
        sure = (wraps & (dangling | parted | placed)) | (small & (wraps | dangling))
        likely = ~sure & (placed | (small & parted))
        likely[likely] = ~_in_scope(
            _without(tags, breaks[sure | likely]), tags.token[breaks[likely]]
        )
        return _without(tags, breaks[sure | likely])

    def _wrapping(self, plain: Mask) -> Mask:
        """Which breaks end a full line of a text that a machine has wrapped.

        A list's lines may be as long by chance, so one of them must plainly run on.
        """

        def count(lines: Mask) -> Index:
            return np.bincount(self.text[lines], minlength=len(self.tokens.bounds))[self.text]

        full, short = count(self.full), count(~self.full & ~self.after_stop)
        wrapping: Mask = self.full & (full >= 2) & (full > short) & (count(self.full & plain) > 0)
        return wrapping


def _without(tags: Tags, positions: Index) -> Tags:
    return tags.only(np.delete(np.arange(len(tags.kind)), positions))


def _in_scope(tags: Tags, token: Index) -> Mask:
    """Which of these tokens, which have no tag, a scope runs over that takes findings away."""
    after = tags.token.searchsorted(token)
    inside = np.zeros(len(after), np.bool_)
    for grammar in _CLEARING if len(after) else ():
        scopes = tags.parse(parser(grammar), tags.sentences_at(after)).only("scope")
        inside |= (scopes.around(after - 1) >= 0) & (scopes.around(after) >= 0)
    return inside


def _full(tokens: Tokens, edge: Index, text: Index) -> Mask:
    """Which lines, each ended by one of these tokens, are full to their text's width."""
    first, following = np.append(0, edge[:-1] + 1), np.minimum(edge + 1, edge[-1])
    end = tokens.start[edge - 1] + tokens.lengths[tokens.word[edge - 1]]
    length = np.where(first < edge, end - tokens.start[first], 0)
    # The width is that of the second longest line, since one may be a heading or an address.
    order = np.lexsort((length, text))
    longest = np.flatnonzero(np.diff(text, append=-1))
    second = np.maximum(longest - 1, np.append(0, longest[:-1] + 1))
    width = length[order[second]][text]
    reach = length + 1 + tokens.lengths[tokens.word[following]]
    full: Mask = (width >= _NARROWEST) & (reach > width * (1 - _SLACK))
    full &= length < width * (1 + 3 * _SLACK)
    return full


def _whole_words(tokens: Tokens, breaks: Index, is_known: Callable[[bytes], bool]) -> Tokens:
    """Join "anaphy-" to "laxis", since that gives a known word. Between "post-" and
    "vaccination" the hyphen is real, and parts them like a space."""
    word, start, distinct = tokens.word, tokens.start, tokens.distinct
    if b"-" not in distinct:
        return tokens
    head = breaks[(word[breaks - 1] == distinct.index(b"-")) & (breaks > 1)] - 2
    head = head[start[head] + tokens.lengths[word[head]] == start[head + 1]]
    joined: list[int] = []
    real: list[int] = []
    for at, first, second in np.column_stack([head, word[head], word[head + 3]]).tolist():
        whole = distinct[first] + distinct[second]
        if joined[-1:] == [at - 3] or not spelling(whole).isalnum():
            continue
        if spelling(whole).isalpha() and is_known(whole):
            joined.append(at)
        elif is_known(distinct[second]):
            real.append(at + 1)
    heads = np.array(joined, np.intp)
    return spliced(tokens, heads, heads + 3, np.array(real, np.intp)) if joined or real else tokens


def _capitals(tokens: Tokens, first: Index) -> Mask:
    """Which of these words are written as the first of a sentence is."""
    text = tokens.text
    openings = (text[at : at + 2] for at in tokens.start[first].tolist())
    return np.array([two.istitle() and two.isalpha() for two in openings], np.bool_)


def _runs_on(
    tags: Tags, breaks: Index, skipped: Collection[str], at_site: Collection[tuple[str, str]]
) -> tuple[Mask, Mask, Mask]:
    """Which breaks are `dangling`, `parted` and `placed`, as lines.lark has them."""
    nodes, tokens = tags.parse(parser("lines")), tags.tokens
    dangling, parted, placed = (
        nodes.only(name).around(breaks) >= 0 for name in ("dangling", "parted", "placed")
    )
    last = tags.token[breaks] - 1
    words, which = np.unique(tokens.word[last], return_inverse=True)
    article = np.array([spelling(tokens.distinct[w]) in skipped for w in words], np.bool_)[which]
    # "no pain on the left" ends in a word that has no tag, and may be whole.
    bare = article | (tokens.start[last] < tags.end(breaks - 1))
    parted |= (dangling & ~bare) | (placed & article)
    sides = tags.phrase[np.add.outer(breaks[placed], [-1, 1])].tolist()
    names = [(tags.phrases[one].id, tags.phrases[other].id) for one, other in sides]
    placed[placed] = [pair in at_site or pair[::-1] in at_site for pair in names]
    return dangling & bare, parted, placed
