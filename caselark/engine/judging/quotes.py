"""A mention's words, widened to the phrase that they stand in."""

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.reading.findings import Findings
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_LONGEST = 100  # characters
_MOST_BEFORE, _MOST_AFTER = 2, 5  # tags
_MARKS = (Tag.END, Tag.COMMA, Tag.SEMICOLON, Tag.OPEN, Tag.CLOSE, Tag.NEWLINE)
_JOINTS = (Tag.AND, Tag.OR, Tag.BUT, Tag.THEN, Tag.WITH, Tag.WHO, Tag.BECAUSE)
_LEADS = (Tag.HAS, Tag.EVENT, Tag.IS, Tag.AT, Tag.ON, Tag.FOR, Tag.COLON, Tag.DASH, Tag.PRESENT)
_BEFORE, _OPENS = kinds(Tag.WORD, Tag.SITE), kinds(*_MARKS, *_JOINTS, *_LEADS, Tag.REPORTS)
_AFTER = kinds(Tag.WORD, Tag.SITE, Tag.AT, Tag.ON, Tag.NUMBER, Tag.RATIO, Tag.UNIT, Tag.RESULT)
_CLOSES = kinds(*_MARKS, *_JOINTS)


def phrases(findings: Findings, rows: Index) -> list[str]:
    """For each of these mentions, a quotation on one line and without a semicolon.

    Of "had sharp chest pain in the night, and possible myocarditis", they are "sharp chest pain in
    the night" and "possible myocarditis". A side whose phrase does not end nearby is not widened.
    """
    tags, cue = findings.tags, findings.cue[rows]
    own = findings.mentions.take(rows)
    first_token, last_token = own.tokens(tags)
    first, last = np.minimum(own.head, own.partner), np.maximum(own.head, own.partner)
    over = own.over >= 0
    first[over], last[over] = tags.at(first_token[over]), tags.at(last_token[over])

    before, opened = _reach(tags, first, -1, _MOST_BEFORE, _BEFORE, _OPENS)
    # Filler has no tag, so "the left" is taken in by starting just after the tag that opens.
    opening = np.where(before < 0, 0, tags.last_token(np.maximum(before, 0)) + 1)
    first_token = np.where(opened, np.minimum(first_token, opening), first_token)
    after, closed = _reach(tags, last, 1, _MOST_AFTER, _AFTER, _CLOSES)
    last_token = np.where(closed, np.maximum(last_token, tags.token[after] - 1), last_token)

    cued = np.flatnonzero((cue >= 0) & (before <= cue) & (cue <= after))
    first_token[cued] = np.minimum(first_token[cued], tags.token[cue[cued]])
    last_token[cued] = np.maximum(last_token[cued], tags.last_token(cue[cued]))
    start, end = tags.tokens.start[first_token].astype(np.intp), tags.tokens.end(last_token)
    quotes = tags.quotes(start, end)
    shortened = {quote: _shortened(quote) for quote in set(quotes)}
    return [shortened[quote] for quote in quotes]


def _reach(
    tags: Tags, edge: Index, step: int, most: int, inside: Mask, ends: Mask
) -> tuple[Index, Mask]:
    """The nearest tag past each edge that is not `inside` a phrase, and whether it `ends` one.

    Position -1 is the batch's last tag, which is an END.
    """
    onward = np.clip(edge[:, None] + step * np.arange(1, most + 2), -1, len(tags.kind) - 1)
    nearest = onward[np.arange(len(edge)), inside[tags.kind[onward]].argmin(axis=1)]
    return nearest, ends[tags.kind[nearest]]


def _shortened(quote: str) -> str:
    """A long one keeps its two ends, such as a test and what it showed."""
    quote = " ".join(quote.split()).replace(";", ",").strip('"*# ')
    if len(quote) <= _LONGEST:
        return quote
    head, tail = quote[: _LONGEST // 2], quote[-_LONGEST // 2 :]
    return f"{head.rsplit(' ', 1)[0]} … {tail.split(' ', 1)[-1]}"
