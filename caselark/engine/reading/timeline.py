"""When each finding began, and after what, from the times in its text and the input's columns.

For "Shot on 3/1. Fever on 3/3 at 9 pm, and 2 days later a fit", the steps in times/ give:

    words      the sentences that tell a time, with the tags of time
    stamps     on 3/1        on 3/3 at 9 pm               2 days later
    owners     the dose's    the story's, from "Fever"    the story's, from where it stands
    doses                    counts from 1 March          counts from 1 March
    points                   2 days                       4 days
    onsets                   the fever's                  the fit's
    causes     no drug or numbered dose is named, so both follow the report's suspects
"""

from dataclasses import dataclass
from math import nan

import numpy as np

from caselark.arrays import Floats, Index, Mask, firsts
from caselark.engine.reading.times import causes
from caselark.engine.reading.times.calendar import days_as_told, or_else
from caselark.engine.reading.times.doses import doses_of
from caselark.engine.reading.times.given import given_of
from caselark.engine.reading.times.onsets import guesses_at, onsets_at
from caselark.engine.reading.times.owners import Told, told_of
from caselark.engine.reading.times.points import points_of
from caselark.engine.reading.times.stamps import stamps_of
from caselark.engine.reading.times.story import Basis
from caselark.engine.reading.times.values import DAY, Parts, amounts
from caselark.engine.reading.times.words import words_of
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags
from caselark.formats import Batch
from caselark.grammar.formula import MINUTES
from caselark.grammar.parser import parser

__all__ = ["DAY", "Basis", "Timeline", "Timing"]


@dataclass(frozen=True)
class Timing:
    """One place for each mention. NaN is unknown."""

    onset: Floats  # minutes after the dose; whole days say nothing of the hour
    day: Floats  # by the calendar, where the day of the dose is 0
    date: Floats  # the day that its own sentence dates it to, counted from 1970
    basis: Index
    surely: Floats  # the minutes that have surely passed since the last dose
    guess: Floats  # where it has no onset, a time that is told of something else
    before_last: Floats  # how many days its dose came before the text's last, or 0
    in_lab: Mask
    in_course: Mask  # its text is about a drug that is taken, of which any dose may be the cause
    duration: Floats
    dose: Index  # the number of the dose that it follows, or 0
    drug: Index  # the entry of a drug that it is said to follow, or SUSPECTS or OTHER_CAUSE

    @staticmethod
    def unknown(size: int) -> "Timing":
        nans, zeros, no = np.full(size, nan), np.zeros(size, np.intp), np.zeros(size, np.bool_)
        dose, drug = zeros, zeros + causes.SUSPECTS
        return Timing(nans, nans, nans, zeros, nans, nans, np.zeros(size), no, no, nans, dose, drug)

    def earliest(self, rows: Index, group: Index) -> Index:
        """Of these mentions, the first to begin in each group that has one with an onset.

        An onset counts only for want of others if it is in a lab text, or is guessed, or is
        carried to a mention that comes after one with a time of its own.
        """
        timed = (self.basis[rows] != Basis.NONE) & (self.basis[rows] != Basis.LEAST)
        rows, group, basis = rows[timed], group[timed], self.basis[rows[timed]]
        size, left = group.max(initial=0) + 1, np.arange(len(rows))
        first_stated = np.full(size, len(self.onset))
        np.minimum.at(first_stated, group[basis == Basis.STATED], rows[basis == Basis.STATED])
        weak = (basis == Basis.GUESSED) | (basis == Basis.CARRIED) & (rows > first_stated[group])
        onset, day = self.onset[rows], self.day[rows] - self.before_last[rows]
        # Whole days say nothing of the hour, so a time within that day says more.
        for key in weak + 2.0 * self.in_lab[rows], day, onset + DAY * (onset % DAY == 0):
            key, least = np.nan_to_num(key, nan=np.inf, posinf=np.inf), np.full(size, np.inf)
            np.minimum.at(least, group[left], key[left])
            left = left[key[left] == least[group[left]]]
        return np.asarray(rows[left[firsts(group[left])]])


class Timeline:
    """The times of the texts that have one of these `mentions`, and the ages that texts give."""

    def __init__(
        self, batch: Batch, tags: Tags, lexicon: Lexicon, text_report: Index, mentions: Index
    ) -> None:
        self._tags, self._age = tags, batch.numbers("age")
        self._given = given = given_of(batch, tags, lexicon, text_report)
        #: For each text, the minutes to onset by the input's columns.
        self.filed = given.filed
        mentioning = np.bincount(tags.text(mentions), minlength=len(text_report)) > 0
        self._words = words_of(tags, lexicon, mentioning, np.isnan(self._age[text_report]))
        self._nodes = self._words.tags.parse(parser("times"))

    def ages(self) -> Floats:
        """For each report, the years of the input's column, or else the narrative's first age."""
        position, minutes = self._amounts("age")
        told = self._given.first_of(self._tags.text(position), minutes / MINUTES["year"])
        return or_else(self._age, told[: len(self._age)])

    def timing(self, positions: Index) -> Timing:
        """What the times say of the mentions at these positions."""
        if not len(positions):
            return Timing.unknown(0)
        words, text = self._words, self._tags.text(positions)
        told = told_of(stamps_of(self._nodes, words.tags, words.lexicon), words, self._given)
        doses = doses_of(told)
        namings = causes.namings_of(told, doses)
        points = points_of(told, doses, namings)
        onset, day, basis, surely, stamp = onsets_at(positions, told, doses, points)
        in_course = causes.courses(told, namings)[text]
        # The days column counts from the last dose; all else here, from the start of the drug.
        surely[in_course & ((basis != Basis.COLUMN) | np.isnan(self._given.column[text]))] = 0
        return Timing(
            onset,
            day,
            self._dates(positions, told),
            basis,
            surely,
            guesses_at(positions, told, doses, points),
            np.nan_to_num(np.append(doses.before_last, 0)[stamp]),
            self._given.is_lab[text],
            in_course,
            self._durations(positions),
            causes.numbers_at(positions, told, doses, namings),
            causes.drugs_at(positions, told, namings),
        )

    def _dates(self, positions: Index, told: Told) -> Floats:
        """These tell how far apart two findings are, even where the day of the dose is unknown."""
        tags = self._tags
        rows = np.flatnonzero(told.stamps.is_dated & ~told.stamps.is_bare)
        stamp = told.words.last_in_text(told.governs_from[rows], positions)
        sentence = np.append(tags.sentence(told.words.position[told.stamps.first[rows]]), -1)
        days = np.append(days_as_told(told.stamps.date[rows], told.text[rows]), nan)
        return np.where(sentence[stamp] == tags.sentence(positions), days[stamp], nan)

    def _durations(self, positions: Index) -> Floats:
        """Minutes of the next "for ..." in each position's sentence."""
        starts, minutes = self._amounts("lasting")
        starts = np.append(starts, len(self._tags.kind))
        following = np.searchsorted(starts, positions)
        same = self._tags.sentence(starts[following]) == self._tags.sentence(positions)
        return np.where(same, np.append(minutes, nan)[following], nan)

    def _amounts(self, name: str) -> tuple[Index, Floats]:
        """Where the nodes of this name are, and their minutes."""
        nodes, words = self._nodes.only(name), self._words
        if not len(nodes.first):
            return nodes.first, np.zeros(0)
        minutes, _ = amounts(Parts.of(nodes, words.tags, self._given.lexicon))
        return words.position[nodes.first], minutes
