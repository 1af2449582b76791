"""Statuses that only a later clause or sentence settles."""

import re

import numpy as np

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.status import (
    HISTORICAL,
    HYPOTHETICAL,
    NEGATED,
    PRESENT,
    UNCERTAIN,
    judge,
)
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import NAMING, Tag

_NAMED = kinds(Tag.FINDING, Tag.SIGN)
_AGAIN, _THIS_TIME = kinds(Tag.AGAIN), kinds(Tag.THIS_TIME)
#: Before one of these, the words are about it: "came back normal", "had both shots".
_OBJECTS = kinds(Tag.RESULT, Tag.ABSENT, Tag.DOSE, Tag.DRUG, Tag.SITE, *NAMING)
_DATING = kinds(Tag.PAST, Tag.EARLIER, Tag.NUMBER)
_OF_NOW = kinds(Tag.HISTORY, Tag.NOW, Tag.THIS_TIME)
_CONTRASTS = kinds(Tag.BUT, Tag.NO, Tag.NOT, Tag.FINDING, Tag.SIGN)
_UNTIL = kinds(Tag.UNTIL)
_NEW_CLAUSE = kinds(
    *(Tag.END, Tag.COMMA, Tag.SEMICOLON, Tag.NEWLINE, Tag.AND, Tag.BUT, Tag.PATIENT, Tag.HAS),
    *(Tag.EVENT, Tag.ENDED, Tag.TREATMENT, Tag.REPORTS),
)
_YEAR = re.compile(r"(19[5-9]|20[0-4])\d")


def in_the_story(tags: Tags, head: Index, status: Index, cue: Index) -> tuple[Index, Index]:
    """The statuses and cues of mentions, given those that their own clauses gave."""
    status, cue = status.copy(), cue.copy()
    rows, cues = _of_another_time(tags, head, status)
    status[rows], cue[rows] = HISTORICAL, cues
    rows, cues = _revived(tags, head, status, cue)
    status[rows], cue[rows] = PRESENT, cues
    rows, cues = _denied_until(tags, head, status, cue)
    status[rows], cue[rows] = PRESENT, cues
    return status, cue


def _of_another_time(tags: Tags, head: Index, status: Index) -> tuple[Index, Index]:
    """Mentions that are dated, and then set against this dose.

    "In 2010 a shot gave her a seizure. This time she only had a sore arm." Alone, the first
    sentence may be the report's own event.
    """
    turn = tags.where(_THIS_TIME)
    if not len(turn):
        return turn, turn
    sentence = tags.sentence(turn)
    contrasted = _holding(tags, _CONTRASTS, turn + 1, tags.sentence_bounds[sentence + 1])
    turn = turn[contrasted]
    rows = np.flatnonzero((status == PRESENT) | (status == UNCERTAIN))
    turn = np.append(turn, len(tags.kind))[turn.searchsorted(head[rows])]
    own = tags.sentence(head[rows])
    near = (tags.sentence(turn) - own <= 1) & (tags.text(turn) == tags.text(head[rows]))
    rows, turn, own = rows[near], turn[near], own[near]
    start, stop = tags.sentence_bounds[own], np.minimum(tags.sentence_bounds[own + 1], turn)

    dating = tags.where(_DATING)
    row, at = matches(own, tags.sentence(dating))
    date = dating[at]
    is_year = np.array([bool(_YEAR.fullmatch(word)) for word in tags.words(date)], np.bool_)
    dated = np.where(tags.kind[date] == Tag.NUMBER, is_year & (tags.kind[date - 1] == Tag.AT), True)
    dated &= (date < stop[row]) & ~_holding(tags, _OF_NOW, start, stop)[row]
    return rows[row[dated]], date[dated]


def _revived(tags: Tags, head: Index, status: Index, cue: Index) -> tuple[Index, Index]:
    """Mentions that were only history, advice or hearsay, until "it came back" or "had both".

    Those words speak of the last finding before them, and of any in the same scope, unless it is
    their subject: "history of seizures, eczema flared".
    """
    again = tags.where(_AGAIN)
    if not len(again):
        return again, again
    last = _last_named(tags, again)
    back = tags.sentence(again) - tags.sentence(last)
    near = (back <= 1) & (tags.text(last) == tags.text(again)) & ~_OBJECTS[tags.kind[again + 1]]
    near &= np.isin(tags.sentence(last), tags.sentence(head[(cue >= 0) & (status != UNCERTAIN)]))
    again, last, back = again[near], last[near], back[near]
    if not len(again):
        return again, again
    # As a finding, the cue can itself be denied: "no recurrence", "call if it comes back".
    statuses, scopes = judge(tags, np.append(again, last), supposed=again)
    (own, was), (own_scope, scope) = np.split(statuses, 2), np.split(scopes, 2)
    holds = ((own != NEGATED) & (own != HYPOTHETICAL)) | (own_scope == scope)
    holds &= (scope >= 0) & (was != UNCERTAIN)
    holds &= (was != NEGATED) | (back == 0)
    rows, at = _under(cue, scope[holds])
    again, last = again[holds][at], last[holds][at]
    meant = (again > last + 1) | (head[rows] == last)
    return rows[meant], again[meant]


def _denied_until(tags: Tags, head: Index, status: Index, cue: Index) -> tuple[Index, Index]:
    """Mentions that are denied only until some time: "no fever or rash until Friday"."""
    until = tags.where(_UNTIL)
    if not len(until):
        return until, until
    last = _last_named(tags, until)
    own = (last >= 0) & ~_holding(tags, _NEW_CLAUSE, last, until)
    own &= np.isin(tags.sentence(until), tags.sentence(head[status == NEGATED]))
    until, last = until[own], last[own]
    if not len(until):
        return until, until
    # "Afebrile" is its own cue.
    was, scope = judge(tags, last)
    rows, at = _under(cue, np.where(was == NEGATED, scope, last))
    return rows[status[rows] == NEGATED], until[at][status[rows] == NEGATED]


def _last_named(tags: Tags, positions: Index) -> Index:
    """The last finding before each position, or -1."""
    named = tags.where(_NAMED)
    return np.append(named, -1)[named.searchsorted(positions) - 1]


def _under(cue: Index, cues: Index) -> tuple[Index, Index]:
    """The mentions whose `cue` is among `cues`, and which one it is."""
    order = np.argsort(cues, kind="stable")
    rows, at = matches(cue, cues[order])
    return rows, order[at]


def _holding(tags: Tags, wanted: Mask, start: Index, stop: Index) -> Mask:
    """Which of these stretches of positions hold a tag of a wanted kind."""
    positions = tags.where(wanted)
    return np.asarray(positions.searchsorted(stop) > positions.searchsorted(start))
