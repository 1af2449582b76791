"""The onset of each finding, from the stamp that governs it or else from the start of its text."""

from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.times.calendar import or_else
from caselark.engine.reading.times.doses import Doses
from caselark.engine.reading.times.expressions import Way
from caselark.engine.reading.times.owners import Owner, Told
from caselark.engine.reading.times.points import Points
from caselark.engine.reading.times.story import Basis
from caselark.engine.reading.times.values import DAY
from caselark.engine.reading.times.words import JOINTS, PRODUCTS, SIGNS, last_of, next_of
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag

_RETOLD, _ITEMS = kinds(Tag.RETOLD), kinds(Tag.SEMICOLON)


def onsets_at(
    positions: Index, told: Told, doses: Doses, points: Points
) -> tuple[Floats, Floats, Index, Floats, Index]:
    """For each position: minutes, days, their basis, the minutes that are sure, and the stamp."""
    text = told.words.whole.text(positions)
    opening, opening_basis = _openings(told, points)
    onset, basis = opening[text], opening_basis[text]
    day, surely = onset // DAY, onset.copy()
    stamp, is_near = _governing(positions, told, doses, points)
    stamp[np.isnan(np.append(points.minutes, nan)[stamp])] = -1
    stamp[_in_another_item(positions, stamp, told)] = -1
    rows, earlier = _dated_back(positions, stamp, told, points)
    stamp[rows], is_near[rows] = earlier, True

    timed, stamps = stamp >= 0, told.stamps
    own, is_near = stamp[timed], is_near[timed]
    onset[timed], day[timed] = points.minutes[own], points.days[own]
    basis[timed] = np.select(
        [points.is_least[own] | told.is_ongoing[own] & is_near, is_near & ~stamps.is_month[own]],
        [Basis.LEAST, Basis.STATED],
        Basis.CARRIED,
    )
    # A late time clears a flag. So hours that are reckoned from clocks count only in whole days,
    # and "the next day" does not add up beyond its own sentence.
    minutes, step = onset[timed], stamps.amount[own]
    counted = stamps.counts_on[own] & np.isnan(stamps.clock[own])
    sure = np.where(counted, minutes, np.fmin(minutes, day[timed] * DAY))
    adds_up = (points.way[own] == Way.LATER) & ~is_near
    surely[timed] = np.where(adds_up, np.fmin(sure, np.fmax(minutes - step, step)), sure)
    return onset, day, basis, surely, stamp


def _governing(positions: Index, told: Told, doses: Doses, points: Points) -> tuple[Index, Mask]:
    """The last stamp to speak from before each position, or -1, and whether it speaks of it
    outright. "Symptoms began 5 days after" also speaks of all before it, if it is the first."""
    words, stamps, whole = told.words, told.stamps, told.words.whole
    rows = np.flatnonzero(~points.is_void)
    stamp = np.append(rows, -1)[words.last_in_text(told.governs_from[rows], positions)]
    sentence = np.append(whole.sentence(words.position[stamps.first]), -1)
    is_near = sentence[stamp] == whole.sentence(positions)
    # "Yesterday" is the time of nothing in the sentences after it.
    lasting = rows[(stamps.way[rows] != Way.AGO)]
    before = words.last_in_text(told.governs_from[lasting], positions[~is_near])
    stamp[~is_near] = np.append(lasting, -1)[before]

    story = rows[doses.owner[rows] == Owner.STORY]
    first = story[np.diff(told.text[story], prepend=-1) > 0]
    opener = np.full(len(told.given.column), -1)
    opener[told.text[first]] = np.where(told.opens[first], first, -1)
    opener = opener[whole.text(positions)]
    began = stamp < opener
    return np.where(began, opener, stamp), is_near | began


def _in_another_item(positions: Index, stamp: Index, told: Told) -> Index:
    """In a manufacturer's opening list a time is of its own item: "Fever within a day; myocarditis;
    This is a spontaneous report"."""
    whole, rows = told.words.whole, np.flatnonzero(stamp >= 0)
    if not len(whole.where(_RETOLD)):
        return rows[:0]
    rows = rows[whole.text(next_of(whole, _RETOLD, positions[rows])) == told.text[stamp[rows]]]
    rows = rows[
        last_of(whole, _RETOLD, positions[rows]) < whole.text_bounds[told.text[stamp[rows]]]
    ]
    time = told.words.position[told.stamps.first[stamp[rows]]]
    return np.asarray(rows[last_of(whole, _ITEMS, positions[rows]) > time])


def _dated_back(positions: Index, stamp: Index, told: Told, points: Points) -> tuple[Index, Index]:
    """The positions whose next stamp is earlier than their own and speaks of them, with that one.

    on 3/9 he came with pain, which had started on 3/4       it is in the finding's clause
    GBS was diagnosed on 3/9. Symptoms began on 3/4          it says when all began
    """
    words, whole, first = told.words, told.words.whole, told.stamps.first
    tags, place = words.tags, np.append(words.position[first], len(whole.kind))
    following = np.maximum(place.searchsorted(positions), stamp + 1)
    minutes = np.append(np.where(points.is_least | told.is_ongoing, nan, points.minutes), nan)
    rows = np.flatnonzero(minutes[following] < minutes[stamp])
    own, at = following[rows], positions[rows]
    apart = whole.sentence(place[own]) - whole.sentence(at)
    sign, joint = last_of(tags, SIGNS, first[own]), last_of(tags, JOINTS, first[own])
    in_clause = (apart == 0) & ((joint < sign) | (tags.kind[joint + 1] == Tag.WHO))
    in_clause &= last_of(tags, PRODUCTS, first[own]) < sign
    # With a sign of its own, "symptoms began on 3/4 with fever" speaks only of that.
    bare = tags.sentence(next_of(tags, SIGNS, first[own])) > tags.sentence(first[own])
    of_all = told.opens[own] & bare & (apart <= 1) & (told.text[own] == whole.text(at))
    return rows[in_clause | of_all], own[in_clause | of_all]


def _openings(told: Told, points: Points) -> tuple[Floats, Index]:
    """For each text, the onset of what no time speaks of, and its basis.

    It is the column's, but no later than the first time that is tied to the dose. Without
    either, a manufacturer's opening list takes the first time of its retelling.
    """
    given, whole = told.given, told.words.whole
    tied, column = told.first(np.where(points.way == Way.TIED, points.minutes, nan)), given.column
    sooner = (tied < column) | (tied <= DAY) & np.isnan(column) | (tied < DAY) & (column == 0)
    filed = np.where(sooner, nan, given.filed)
    opening = np.where(sooner, tied, filed)
    retold = whole.text(whole.where(_RETOLD))
    first = told.first(np.where(points.is_least | told.is_ongoing, nan, points.minutes))
    opening[retold] = or_else(opening, first)[retold]
    basis = np.select([~np.isnan(filed), ~np.isnan(opening)], [Basis.COLUMN, Basis.GUESSED])
    return opening, basis


def guesses_at(positions: Index, told: Told, doses: Doses, points: Points) -> Floats:
    """For each position, the next time that its text tells; or else the last, if that is after
    the day of the dose; or else how long ago the dose was."""
    text = told.words.whole.text(positions)
    rows = np.flatnonzero(~np.isnan(points.minutes) & ~points.is_least & ~told.is_ongoing)
    after = told.words.position[told.stamps.first[rows]].searchsorted(positions)
    owner, minutes = np.append(told.text[rows], -1), np.append(points.minutes[rows], nan)
    known = [owner[after] == text, (owner[after - 1] == text) & (minutes[after - 1] > 0)]
    guess = np.select(known, [minutes[after], minutes[after - 1]], told.first(doses.ago)[text])
    return np.where(guess <= told.given.policy.minutes("latest_guess"), guess, nan)
