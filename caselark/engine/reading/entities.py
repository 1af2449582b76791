"""The mentions that a link can join: each product, and each finding that can be a reaction."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from caselark.arrays import Index, Mask, ranges
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.name import Name
from caselark.engine.reading.narrative.guesses import by_place
from caselark.engine.reading.narrative.signposts import Signposts
from caselark.engine.reading.status import NEGATED, PRESENT, judge
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import Tokens, spelling
from caselark.grammar.tags import Tag

_DEFINES = re.compile(r" ?\(([^\W_][\w-]{1,9})\)")
_OPEN = kinds(Tag.OPEN)


@dataclass(frozen=True)
class Entities:
    """Mentions in the narratives, by report and then in reading order.

    A concept is what the mentions of one report share: a name or, if they came marked, a code.
    """

    lexicon: Lexicon
    tags: Tags
    report: Index
    start: Index  # characters of the narrative
    end: Index
    status: Index
    names: list[Name]
    named: Index  # each one's place in `names`

    def __len__(self) -> int:
        return len(self.report)

    @cached_property
    def is_drug(self) -> Mask:
        return np.array([name.is_drug for name in self.names], np.bool_)[self.named]

    @cached_property
    def by_ending(self) -> Mask:
        return np.array([name.by_ending for name in self.names], np.bool_)[self.named]

    @cached_property
    def entry(self) -> Index:
        return np.array([name.entry for name in self.names], np.intp)[self.named]

    @cached_property
    def unlisted(self) -> Mask:
        """Whether each is known neither to the lexicon nor to a vocabulary."""
        return (self.entry < 0) & np.array([not n.term for n in self.names], np.bool_)[self.named]

    @cached_property
    def concept(self) -> Index:
        """Of each mention, numbered across the batch in the order of `first_mention`."""
        numbers: dict[tuple[bool, str], int] = {}
        same = [numbers.setdefault((one.is_drug, one.key), len(numbers)) for one in self.names]
        keys = self.report * len(numbers) + np.array(same, np.intp)[self.named]
        return np.asarray(pa.array(keys).dictionary_encode().indices, np.intp)

    @cached_property
    def first_mention(self) -> Index:
        """Of each concept."""
        return np.flatnonzero(np.diff(np.maximum.accumulate(self.concept), prepend=-1))

    @cached_property
    def spans(self) -> tuple[Index, Index]:
        """Where each starts and ends in `tokens.text`."""
        offset = self.tags.tokens.bounds[self.report]
        return offset + self.start, offset + self.end

    @cached_property
    def text(self) -> list[str]:
        return self.tags.quotes(*self.spans)

    @cached_property
    def groups(self) -> list[str]:
        """For each of `names`: a product's ATC code, or a finding's system."""
        codes = [product.atc for product in self.lexicon.products.values()]
        systems = [finding.system for finding in self.lexicon.findings.values()]
        return [(codes if n.is_drug else systems)[n.entry] * (n.entry >= 0) for n in self.names]

    @cached_property
    def vague(self) -> Mask:
        """Whether each is a finding that says little, or a class of products."""
        return np.where(
            self.is_drug,
            self.lexicon.is_general.take(self.entry, mode="wrap") & ~self.by_ending,
            self.lexicon.is_vague.take(self.entry, mode="wrap"),
        )

    def written(self, rows: Index) -> pa.Array:
        """The words of these mentions, each of which is cut out once."""
        wanted = np.bincount(rows, minlength=len(self)) > 0
        quotes = self.tags.quotes(*(edge[wanted] for edge in self.spans))
        return pa.array(quotes, pa.string()).take((np.cumsum(wanted) - 1)[rows])

    def column(self, part: str, rows: Index) -> pa.Array:
        """The `name`, `code` or `group` of these mentions."""
        return self._columns[part].take(self.named[rows])

    @cached_property
    def _columns(self) -> dict[str, pa.Array]:
        names, codes = [n.term or n.name for n in self.names], [n.code for n in self.names]
        cells = {"name": names, "code": codes, "group": self.groups}
        return {part: pa.array(own, pa.string()) for part, own in cells.items()}


def entities_in(findings: Findings, signposts: Signposts | None = None) -> Entities:
    """The products and reactions that the lexicon finds, and the short forms that they define.

    With `signposts`, words are also judged by their place.
    """
    tags, lexicon = findings.tags, findings.lexicon
    rows, (first, last, product) = _reactions(findings), tags.products
    phrase = np.append(findings.phrases(rows), product)
    entry = np.append(findings.mentions.concept[rows], lexicon.entry[product])
    word = tags.tokens.word[np.append(tags.token[findings.mentions.head[rows]], first)]
    names, named = _names(lexicon, tags.tokens, phrase, entry, word)
    start, end = np.hstack(
        [findings.spans(rows), (tags.tokens.start[first], tags.tokens.end(last))]
    )
    status = np.append(
        np.where(findings.withdrawn < 0, findings.status, NEGATED)[rows], np.full(len(first), -1)
    )

    found = np.array([start, end, named, status], np.intp)
    found = found[:, may_pair(findings, start, end)]
    if signposts:
        found = by_place(found, names, signposts, tags)
        found = found[:, may_pair(findings, found[0], found[1])]
    found = np.hstack([found, short_forms(tags, found)])
    start, end, named, status = found[:, np.lexsort(found[1::-1])]
    status[status < 0] = span_statuses(tags, start[status < 0], end[status < 0])
    report = np.asarray(np.searchsorted(tags.tokens.bounds, start, "right") - 1)
    offset = tags.tokens.bounds[report]
    return Entities(lexicon, tags, report, start - offset, end - offset, status, names, named)


def span_statuses(tags: Tags, start: Index, end: Index) -> Index:
    """Judge spans of `tokens.text` as findings are judged, whatever their tags were."""
    first, stop = tags.covering(start, end)
    return judge(tags.retagged(ranges(first, stop), Tag.FINDING), first)[0]


def _reactions(findings: Findings) -> Index:
    """The findings that stand for their words: the most exact of the longest phrase."""
    mentions = findings.mentions
    normal = (mentions.own_status != PRESENT) & (mentions.head != mentions.partner)
    rows = np.flatnonzero(findings.lexicon.is_reaction[mentions.concept] & ~normal)
    (start, end), source = findings.spans(rows), findings.source[rows]
    over = mentions.over[rows] >= 0
    order = np.lexsort((source != mentions.concept[rows], ~over, -end, start))
    (rows, start, end, source), over = np.array([rows, start, end, source])[:, order], over[order]
    hidden = np.zeros(len(rows), np.bool_)
    hidden[1:] = (start[1:] == start[:-1]) & (end[1:] == end[:-1])
    hidden[1:] |= end[1:] <= np.maximum.accumulate(end * over)[:-1]
    # "n/v" is no finding by its own name, and both of those that it means.
    hidden[1:] &= (
        hidden[:-1] | (source[1:] != source[:-1]) | findings.lexicon.is_reported[source[1:]]
    )
    return np.asarray(rows[~hidden])


def _names(
    lexicon: Lexicon, tokens: Tokens, phrase: Index, entry: Index, word: Index
) -> tuple[list[Name], Index]:
    """A name is its entry's or, if only its ending is known, the word itself."""
    phrases, products = lexicon.tagger.phrases, list(lexicon.products)
    word = np.where(lexicon.is_ending[phrase], word, 0)
    keys = (word * len(phrases) + phrase) * len(phrases) + entry
    _, once, named = np.unique(keys, return_index=True, return_inverse=True)
    names = []
    for number, own, spelt in zip(*(p[once].tolist() for p in (phrase, entry, word)), strict=True):
        one = phrases[number]
        listed = (products if one.product else lexicon.names)[own]
        name = spelling(tokens.distinct[spelt]) if one.ending else listed.replace("_", " ")
        atc = lexicon.products[listed].atc if one.product and not one.ending else ""
        names.append(Name(one.product, name, own, atc, by_ending=one.ending))
    return names, named


def may_pair(findings: Findings, start: Index, end: Index) -> Mask:
    """Which spans of `tokens.text` are in a narrative, and are not words that make no pair."""
    tokens, lexicon = findings.tags.tokens, findings.lexicon
    wanted: Mask = start < tokens.bounds[len(findings.batch)]
    if lexicon.no_name_tagger:
        barred = lexicon.no_name_tagger.tag_tokens(tokens)
        first, stop = barred.covering(start, end)
        wanted &= (stop - first > 1) | (barred.kind[first] != Tag.FINDING)
    return wanted


def short_form(text: str, start: int, end: int) -> str:
    """The short form that a mention defines, as in "methotrexate (MTX)", if it does."""
    found = _DEFINES.match(text, end)
    if not found or found[1].islower() or not any(map(str.isupper, found[1][1:])):
        return ""
    letters = iter(text[start:end].lower())
    fits = all(letter in letters for letter in found[1].lower() if letter.isalpha())
    return found[1] if fits else ""


def short_forms(tags: Tags, found: Index) -> Index:
    """Each use of a short form that a mention defines, in the rows of `found`."""
    tokens, (start, end, named, _) = tags.tokens, found
    brackets = tags.where(_OPEN)
    closed = (tags.kind.take(brackets + far, mode="clip") == Tag.CLOSE for far in range(2, 7))
    opening = np.append(tags.start(brackets[np.any([*closed], axis=0)]), len(tokens.text) + 2)
    defining = np.flatnonzero(opening[opening.searchsorted(end)] - end <= 1)
    uses: dict[tuple[str, int, int], int] = {}
    for a, b, name in zip(*(part[defining].tolist() for part in (start, end, named)), strict=True):
        if short := short_form(tokens.text, a, b):
            report = tokens.bounds.searchsorted(a, "right")
            uses[short, tokens.bounds[report - 1], tokens.bounds[report]] = name
    rows = [
        (*use.span(), name, -1)
        for (short, a, b), name in uses.items()
        for use in re.compile(rf"\b{re.escape(short)}\b").finditer(tokens.text, a, b)
    ]
    new = np.array(rows, np.intp).reshape(-1, 4).T
    inside = np.sort(start).searchsorted(new[1]) > np.sort(end).searchsorted(new[0], "right")
    return new[:, ~inside]
