"""A narrative's signposts: the words that say what became of a product or a finding."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask, marking, ranges
from caselark.engine.rules.facts import GIVING, bits
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.phrasing import Says
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import spelling
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

BREAKS = kinds(Tag.END, Tag.NEWLINE)
_DANGLING = kinds(Tag.AT, Tag.FOR, Tag.AND, Tag.OR, Tag.IS)
_NEWLINES, _SEMICOLONS = kinds(Tag.NEWLINE), kinds(Tag.SEMICOLON)
_OPENS_LINE, _ENDS_HEADING = kinds(Tag.END, Tag.DASH), kinds(Tag.END, Tag.DASH)


def reading_as(**read: tuple[Tag, ...]) -> np.ndarray:
    """A table that gives some tags another's place, such as `WORD=(Tag.PLAIN,)`."""
    table = np.arange(len(Tag), dtype=np.uint8)
    for name, tags in read.items():
        table[list(tags)] = Tag[name]
    return table


WORDS = (Tag.PLAIN, Tag.MODIFIER, Tag.HEAD, Tag.TREATMENT)
_BEFORE_NOUN = kinds(Tag.WORD, Tag.AT, Tag.FOR, *WORDS)
_FOR_LABELS = reading_as(WORD=(*WORDS, Tag.UNIT, Tag.TIME_UNIT), AND=(Tag.OR,), AT=(Tag.FOR,))


class Fields(NamedTuple):
    """Headings, each with the tags that stand under it."""

    heading: Index  # a place among the signposts
    first: Index
    stop: Index

    def holding(self, positions: Index) -> Index:
        """The field of each position, or -1."""
        field = np.asarray(self.first.searchsorted(positions, "right") - 1)
        return np.where(positions < np.append(self.stop, 0)[field], field, -1)


@dataclass(frozen=True)
class Signposts:
    """Tags in which END also ends a line, and a product that the lexicon is sure of is DRUG."""

    lexicon: Lexicon
    tags: Tags
    at: Index  # the positions of the signposts that say something

    @cached_property
    def _nodes(self) -> Nodes:
        kind = _FOR_LABELS.take(self.tags.kind)
        return self.tags.viewed(kind).parse(parser("narrative/labels"))

    @cached_property
    def says(self) -> Says:
        """What each says here: "not stopped" says `continued`, and "will start" `planned`."""
        nodes, at, phrase = self._nodes, self.at, self.tags.phrase[self.at]
        labels, asked, size = nodes.only("label"), self._label >= 0, len(self.tags.kind)
        following = self.tags.kind[np.append(labels.last, 0)[self._label[asked]] + [[0], [1]]]
        asked[asked] = (following[0] == Tag.QUESTION) & (following[1] != Tag.PRESENT)
        denied = marking(nodes.only("denied").last, size)[at] | (
            nodes.only("refused").around(at) >= 0
        )
        void = (asked & ~denied) | (nodes.only("unanswered").around(at) >= 0)
        supposed = marking(nodes.only("supposed").last, size)[at]
        said = np.array([facts[phrase] for facts in self.lexicon.says])
        said[:, supposed] = np.where(said[:, supposed] & GIVING, bits("planned"), 0)
        opposite = np.zeros_like(said[:, denied])
        for fact, instead in self.lexicon.policy.opposites.items():
            opposite |= np.where(said[:, denied] & bits(fact), bits(instead), 0)
        said[:, denied], said[:, void] = opposite, 0
        return Says(*said)._replace(field=self.lexicon.says.field[phrase])

    @cached_property
    def _label(self) -> Index:
        return self._nodes.only("label").around(self.at)

    @cached_property
    def fields(self) -> Fields:
        """A heading governs its line or, standing alone, the lines below it.

        In running text it governs only its sentence. Any heading ends the field before it.
        """
        tags, at, label = self.tags, self.at, self._label
        kind, labels = tags.kind, self._nodes.only("label")
        bare = _OPENS_LINE[kind[at - 1]] & _ENDS_HEADING[kind.take(at + 1, mode="clip")]
        # "Medicine:" is a heading, and "Geriatric medicine:" is not.
        leading = (kind[at] != Tag.DOSE) | ~_BEFORE_NOUN[kind[at - 1]]
        heading = np.flatnonzero((self.says.field > 0) & (bare | (label >= 0) & leading))
        heading = heading[(label[heading] < 0) | (np.diff(label[heading], prepend=-1) != 0)]
        own = label[heading]
        opens = np.where(own < 0, at[heading], np.append(labels.first, 0)[own])
        first = np.where(own < 0, at[heading], np.append(labels.last, 0)[own]) + 1

        ends = tags.where(BREAKS)
        lines, paragraphs = (ends[breaks] for breaks in _line_ends(tags, ends))
        text_end = tags.text_bounds[tags.text(first) + 1] - 1
        line_end, sentence_end = _next(lines, first), _next(ends, first)
        on_own_line = ((opens == 0) | (_next(lines, opens - 1) == opens - 1)) & (
            line_end < text_end
        )
        stop = np.where(on_own_line, line_end, sentence_end)
        stop = np.where(kind[first] == Tag.END, _next(paragraphs, first + 1), stop)
        # A later sentence that tells of something new has left the heading behind.
        news = at[(self.says.next | self.says.nearest) & bits("new") > 0]
        stop = np.minimum(stop, _next(news, sentence_end))
        others = np.union1d(labels.first[BREAKS[kind[labels.first - 1]]], opens)
        return Fields(heading, first, np.minimum(np.minimum(stop, text_end), _next(others, first)))


def _next(ordered: Index, positions: Index) -> Index:
    """The first of `ordered` at or after each position."""
    return np.append(ordered, np.iinfo(np.intp).max)[ordered.searchsorted(positions)]


def _line_ends(tags: Tags, ends: Index) -> tuple[Mask, Mask]:
    """Which of these end a line, and which a paragraph. The end of a text does both."""
    words, which = np.unique(tags.tokens.word[tags.token[ends]], return_inverse=True)
    marks = [spelling(tags.tokens.distinct[word]) for word in words.tolist()]
    paragraph = np.array([mark in ("\n\n", "\0") for mark in marks], np.bool_)
    return (paragraph | np.array([mark == "\n" for mark in marks], np.bool_))[which], paragraph[
        which
    ]


def signposts_in(own: Tags, lexicon: Lexicon) -> Signposts:
    """`own` are the lexicon's tags, which say where sentences end and where products are."""
    tokens = own.tokens
    sure = own.products.take(~lexicon.is_ambiguous[lexicon.entry[own.products.match]])
    start, end = tokens.start[sure.first].astype(np.intp), tokens.end(sure.last)
    lines = own.start(own.where(_NEWLINES))
    tags = lexicon.signpost_tagger.tag_tokens(tokens, cuts=np.concatenate([start, end, lines]))
    bars = tags.where(_SEMICOLONS)  # a bar parts the cells of a table
    is_bar = np.array([word == "|" for word in tags.words(bars)], np.bool_)
    tags.kind[bars[is_bar]] = Tag.COLON
    tags = replace(tags)
    tags.kind[ranges(*tags.covering(start, end))] = Tag.DRUG

    breaks = tags.where(BREAKS)
    is_break = np.zeros(len(tokens.word), np.bool_)
    is_break[own.token[own.where(BREAKS)]] = True
    kept = np.ones(len(tags.kind), np.bool_)
    # A line that ends in "caused by" or "and" runs on, unless a heading follows it.
    leading = (lexicon.says.next > 0) & (lexicon.says.field == 0)
    runs_on = leading[tags.phrase[breaks - 1]] | _DANGLING[tags.kind[breaks - 1]]
    following = tags.phrase.take(breaks + 1, mode="clip"), tags.kind.take(breaks + 2, mode="clip")
    headed = (lexicon.says.field[following[0]] > 0) & (following[1] == Tag.COLON)
    ends = is_break[tags.token[breaks]]
    kept[breaks] = np.where(tags.kind[breaks] == Tag.NEWLINE, headed | (ends & ~runs_on), ends)
    tags = tags.retagged(breaks, Tag.END).only(np.flatnonzero(kept))
    at = np.flatnonzero(np.any(lexicon.says, axis=0).take(tags.phrase))
    return Signposts(lexicon, tags, at[tags.kind[at] != Tag.DRUG])
