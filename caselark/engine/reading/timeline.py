"""When each finding began, and after which dose, from the times in its text."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import isnan, nan

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.times import EPOCH, MOVES, YEARLESS, Times, find_times
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.formula import MINUTES
from caselark.grammar.parser import Nodes
from caselark.grammar.tags import Tag

_RETOLD, _FINDINGS = kinds(Tag.RETOLD), kinds(Tag.FINDING, Tag.SIGN)
_DOSES = kinds(Tag.DOSE, Tag.NTH_DOSE)
DAY = MINUTES["day"]
_PAPERWORK, _NAMED_DOSES = kinds(Tag.PAPERWORK), kinds(Tag.DOSE, Tag.NTH_DOSE, Tag.DRUG)


@dataclass(slots=True)
class _Clock:
    """Where a narrative has got to, in minutes after the dose. Each of MOVES is a method."""

    column: float  # the input's days to onset, which hold until the text says otherwise
    dose_day: float
    told: float = nan  # what the text has said
    first_day: float = nan
    dose_time: float = nan

    def since_dose(self, minutes: float, _: bool) -> None:
        self.told = minutes

    def later(self, minutes: float, of_dose: bool) -> None:
        """Time never runs back, but overrules the column. "At once" and "the next day" may be
        counted from the onset, so they do that only if they go with the dose."""
        vague = isnan(self.told) and not of_dose and not 1 < minutes < DAY
        if not (self.column if vague else self.told) > minutes:
            self.told = minutes

    def date(self, day: float, of_dose: bool) -> None:
        if of_dose:
            self.dose_day, self.dose_time, self.told = day, nan, nan
        elif isnan(self.dose_day):  # the dose was no later than the first date of the story
            self.first_day = day if isnan(self.first_day) else self.first_day
            if (minutes := _days_between(self.first_day, day) * DAY) > 0:
                self.told = self._now if self._now > minutes else minutes
        elif (days := _days_between(self.dose_day, day)) > 0 or (days == 0 and not self._now < DAY):
            self.told = days * DAY

    def clock(self, time: float, of_dose: bool) -> None:
        if of_dose and isnan(self.dose_time):
            self.dose_time = time
        elif (minutes := time - self.dose_time) >= 0:
            overrules_column = isnan(self.told) and minutes <= MINUTES["hour"]
            if overrules_column or not self._now >= DAY:
                self.told = minutes

    @property
    def _now(self) -> float:
        return self.column if isnan(self.told) else self.told


class Timeline:
    """The times in some sentences. `column` and `dose_day` have one place for each text."""

    def __init__(
        self, tags: Tags, lexicon: Lexicon, among: Mask, column: Floats, dose_day: Floats
    ) -> None:
        self._tags, self._lexicon, self._column, self._dose_day = tags, lexicon, column, dose_day
        self._times = find_times(tags, lexicon, among)

    def ages(self) -> Floats:
        """The first age that each text gives, in years."""
        rows = self._times.nodes.named("age")
        return self._first_of(
            self._times.nodes.first[rows], self._times.value[rows] / MINUTES["year"]
        )

    def onsets(self, positions: Index) -> tuple[Floats, Mask]:
        """Minutes from the dose to each position, and whether the text tells them."""
        tags, text = self._tags, self._tags.text(positions)
        starts, onset, tied = self._follow(self._times)
        # What comes before the first time is no later than the first that is tied to the dose.
        column, first_tied = self._column, self._first_of(starts[tied], onset[tied])
        sooner = (first_tied < column) | ((first_tied <= DAY) & np.isnan(column))
        opening = np.where(sooner | ((first_tied < DAY) & (column == 0)), first_tied, column)
        # Without a column, a list that is retold takes the first time of the retelling.
        retold = tags.text(tags.where(_RETOLD))
        retold, known = retold[np.isnan(opening[retold])], ~np.isnan(onset)
        opening[retold] = self._first_of(starts[known], onset[known])[retold]
        last = np.searchsorted(starts, positions, side="right") - 1
        governed = np.append(starts, -1)[last] >= tags.text_bounds[text]
        told = np.where(governed, np.append(onset, nan)[last], nan)
        onsets = np.where(np.isnan(told), opening[text], told)
        return onsets, ~np.isnan(onsets) & (~np.isnan(told) | (onsets != column[text]))

    def _first_of(self, positions: Index, values: Floats) -> Floats:
        """For each text, the value at the first of these positions that it holds, or NaN."""
        first = np.full(len(self._column), nan)
        first[self._tags.text(positions)[::-1]] = values[::-1]
        return first

    def _follow(self, times: Times) -> tuple[Index, Floats, Mask]:
        """Walk through each text's times: from where each holds, the onset, and if it is tied."""
        tags, nodes = self._tags, times.nodes
        sentence = tags.sentence(nodes.first)
        of_dose = _of_dose(tags, nodes, sentence)
        findings = np.append(-1, tags.where(_FINDINGS))
        last_finding = findings[findings.searchsorted(times.governs_from) - 1]
        opens = last_finding < tags.text_bounds[tags.text(nodes.first)]
        of_dose |= nodes.named("later") & (times.value >= DAY) & opens
        # The date of a follow-up is not the date of what it tells.
        filed = nodes.named("date") & tags.sentences_at(tags.where(_PAPERWORK))[sentence] & ~of_dose
        moves = nodes.named(*MOVES) & ~filed & ~np.isnan(times.value)
        rows = np.flatnonzero(moves)
        steps = {
            number: getattr(_Clock, name)
            for number, name in enumerate(nodes.names)
            if name in MOVES
        }
        column, dose_day = self._column.tolist(), self._dose_day.tolist()
        onsets, current, clock = [], -1, _Clock(nan, nan)
        facts = tags.text(nodes.first), nodes.name, times.value, of_dose
        for text, name, value, beside_dose in zip(
            *(fact[rows].tolist() for fact in facts), strict=True
        ):
            if text != current:
                current, clock = text, _Clock(column[text], dose_day[text])
            steps[name](clock, value, beside_dose)
            onsets.append(clock.told)
        return times.governs_from[rows], np.array(onsets), nodes.named("since_dose")[rows]

    def durations(self, positions: Index) -> Floats:
        """Minutes of the next "for ..." in each position's sentence."""
        rows = self._times.nodes.named("lasting")
        starts = np.append(self._times.nodes.first[rows], len(self._tags.kind))
        following = np.searchsorted(starts, positions)
        same = self._tags.sentence(starts[following]) == self._tags.sentence(positions)
        return np.where(same, np.append(self._times.value[rows], nan)[following], nan)

    def doses(self, positions: Index) -> tuple[Index, Index]:
        """What each position follows: the number of a dose or 0, and a drug's entry or -1."""
        tags, nodes = self._tags, self._times.nodes
        named = tags.where(_NAMED_DOSES)
        if not len(named):
            return np.zeros(len(positions), np.intp), np.full(len(positions), -1)
        telling = np.flatnonzero(nodes.named("numbered", "after_drug", "since_dose", "later"))
        node = nodes.take(telling).around(named)
        named, node = named[node >= 0], telling[node[node >= 0]]
        starts, kind = self._times.governs_from[node], tags.kind[named]
        findings = np.append(tags.where(_FINDINGS), len(tags.kind))
        following = findings.searchsorted(starts)
        # A drug must be followed by a sign. With no time, it must lead the first, or is a remedy.
        leads = tags.sentence(findings[following]) == tags.sentence(named)
        opens = tags.text(findings[following - 1]) != tags.text(named)
        kept = (kind != Tag.DRUG) | (leads & (opens | nodes.named("since_dose")[node]))
        named, starts, kind = named[kept], starts[kept], kind[kept]

        text, phrase = tags.text(positions), tags.phrase[named]
        owner = np.append(tags.text(starts), -1)
        number = np.append(np.where(kind == Tag.NTH_DOSE, self._lexicon.value[phrase], nan), 0)
        drug = np.append(np.where(kind == Tag.DRUG, self._lexicon.entry[phrase], -1), -1)
        last = np.searchsorted(starts, positions, side="right") - 1
        return _dose_number(number, owner, last, text), np.where(
            owner[last] == text, drug[last], -1
        )


def _dose_number(number: Floats, owner: Index, last: Index, text: Index) -> Index:
    """The last dose that each position's text has numbered; before the first, that one."""
    numbered = np.flatnonzero(~np.isnan(number))
    at = np.searchsorted(numbered, last, side="right") - 1
    at += owner[numbered[at]] != text
    return np.where(owner[numbered[at]] == text, number[numbered[at]], 0).astype(np.intp)


def _of_dose(tags: Tags, nodes: Nodes, sentence: Index) -> Mask:
    """Which times go with a dose: those of a sentence that speaks of one.

    Of its dates, only the first, those before the dose is named, and those listed with another.
    """
    doses = tags.where(_DOSES)  # as the dose itself, and not in "after the dose"
    told_of = nodes.only("since_dose").around(doses) < 0
    told_of &= (tags.kind[doses - 1] != Tag.AFTER) | (tags.kind[doses] == Tag.NTH_DOSE)
    last_dose = np.full(len(tags.sentence_bounds), -1)
    last_dose[tags.sentence(doses[told_of])] = doses[told_of]
    dates = np.flatnonzero(nodes.named("date"))
    apart = np.zeros(len(sentence), np.bool_)
    listed = nodes.first[dates[1:]] - nodes.last[dates[:-1]] <= 2
    apart[dates[1:]] = (sentence[dates[1:]] == sentence[dates[:-1]]) & ~listed
    of_dose: Mask = last_dose[sentence] > np.where(apart, nodes.first, -1)
    return of_dose


def _days_between(first: float, second: float) -> float:
    """A date without a year is taken in the other's year."""
    if (first >= YEARLESS) != (second >= YEARLESS) and not isnan(first + second):
        known, yearless = (EPOCH + timedelta(day) for day in sorted((first, second)))
        placed = (date(known.year, yearless.month, 1) - EPOCH).days + yearless.day - 1
        return placed - first if second >= YEARLESS else second - placed
    return second - first
