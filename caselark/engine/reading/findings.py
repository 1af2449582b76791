"""Read a batch of reports into the table of findings that everything else works from."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.patients import Patients
from caselark.engine.reading.results import test_findings
from caselark.engine.reading.sites import worded_findings
from caselark.engine.reading.status import NEGATED, PRESENT, judge
from caselark.engine.reading.thresholds import beyond_thresholds
from caselark.engine.reading.timeline import DAY, Timeline
from caselark.engine.reading.unread import unread
from caselark.engine.reading.values import readings
from caselark.engine.rules.lexicon import EXTENTS, STATUSES, Lexicon
from caselark.engine.text.tagger import Tags, kinds
from caselark.formats import Batch
from caselark.grammar.tags import Tag

_AGES = kinds(Tag.OLD)


@dataclass(frozen=True)
class Findings:
    """Parallel arrays with one place for each mention, by report and then in reading order.

    Positions are those of `tags`, whose texts are the narratives and then any lab texts.
    """

    batch: Batch
    lexicon: Lexicon
    tags: Tags
    patients: Patients
    text_report: Index  # the report of each text

    mentions: Mentions
    report: Index
    status: Index
    cue: Index  # position of the tag that decided the status, or -1
    onset: Floats  # minutes after the dose
    duration: Floats
    dose: Index

    def __len__(self) -> int:
        return len(self.report)

    @cached_property
    def unread(self) -> dict[int, str]:
        """The narratives that cannot be judged, such as "see attached", each with the cause."""
        return unread(self.tags, self.lexicon, len(self.batch))

    def spans(self, rows: Index) -> tuple[Index, Index]:
        """Where these findings start and end in `tags.tokens.text`."""
        head, partner = self.mentions.head[rows], self.mentions.partner[rows]
        return self.tags.start(np.minimum(head, partner)), self.tags.end(np.maximum(head, partner))

    def table(self) -> pa.Table:
        """The `findings` output."""
        tags, mentions = self.tags, self.mentions
        start, end = self.spans(np.arange(len(self)))
        text = tags.text(mentions.head)
        fields = [self.batch.roles["text"], self.batch.roles.get("lab", "")]
        columns = {
            "id": self.batch.ids.take(self.report),
            "field": names(fields, (text >= len(self.batch)).astype(np.intp)),
            "start": start - tags.tokens.bounds[text],
            "end": end - tags.tokens.bounds[text],
            "text": pa.array(tags.quotes(start, end), pa.string()),
            "concept": names(list(self.lexicon.concepts), mentions.concept),
            "status": names(STATUSES, self.status),
            "cue": cue_texts(tags, self.cue),
            "extent": names(["", *EXTENTS[1:]], mentions.extent),
            "value": pa.array(mentions.value, mask=np.isnan(mentions.value)),
            "onset_minutes": known_minutes(self.onset),
        }
        return pa.table(columns)


def find(batch: Batch, lexicon: Lexicon, wanted: Collection[str] | None = None) -> Findings:
    """The findings of a batch: all, or only the `wanted` concepts, which is less to parse."""
    texts, text_report = _texts(batch)
    tags = lexicon.tagger.tag(texts)
    concepts, phrases = lexicon.needed_for(None if wanted is None else frozenset(wanted))
    among = tags.sentences_at(np.flatnonzero(phrases.take(tags.phrase)))
    read = readings(tags, lexicon, among)
    parts = [
        worded_findings(tags, lexicon, among),
        test_findings(tags, lexicon, among),
        read.mentions,
    ]

    days, dose_day = batch.numbers("days")[text_report], batch.dates("vaccinated")[text_report]
    age = batch.numbers("age")
    known, meant = lexicon.meanings
    leading = np.bincount(known[concepts[meant]], minlength=len(concepts)) > 0
    heads = [read.mentions.head, *(part.head[leading[part.concept]] for part in parts)]
    telling = _telling(tags, np.concatenate(heads), np.isnan(age[text_report]))
    timeline = Timeline(tags, lexicon, telling, np.where(days >= 0, days * DAY, np.nan), dose_day)
    patients = Patients(batch, np.where(np.isnan(age), timeline.ages()[: len(batch)], age))
    parts += beyond_thresholds(read, text_report[tags.text(read.mentions.head)], patients, lexicon)

    mentions = Mentions.joined(parts)
    row, meaning = matches(mentions.concept, known)
    kept = concepts[meant[meaning]]
    row, concept = row[kept], meant[meaning[kept]]
    report = text_report[tags.text(mentions.head[row])]
    first = np.minimum(mentions.head, mentions.partner)[row]
    order = np.lexsort((concept, mentions.head[row], first, report))
    mentions = replace(mentions.take(row[order]), concept=concept[order])
    status, cue = _statuses(tags, mentions)
    head = mentions.head
    times = timeline.onsets(head), timeline.durations(head), timeline.doses(head)
    return Findings(
        batch, lexicon, tags, patients, text_report, mentions, report[order], status, cue, *times
    )


def _texts(batch: Batch) -> tuple[list[str], Index]:
    texts, lab = batch.texts.to_pylist(), batch.column("lab")
    labs = [] if lab is None else lab.to_pylist()
    with_lab = [report for report, text in enumerate(labs) if text]
    return texts + [labs[r] for r in with_lab], np.array([*range(len(texts)), *with_lab], np.intp)


def _telling(tags: Tags, mentions: Index, ageless: Mask) -> Mask:
    """The sentences whose times matter: those of a text with a mention, or that may give an age."""
    mentioning = np.zeros(len(ageless), np.bool_)
    mentioning[tags.text(mentions)] = True
    text = tags.text(tags.sentence_bounds[:-1])
    return mentioning[text] | (ageless[text] & tags.sentences_at(tags.where(_AGES)))


def _statuses(tags: Tags, mentions: Mentions) -> tuple[Index, Index]:
    """A finding's own words decide first, then the clause of its sign, then that of its site."""
    size = len(mentions.head)
    status, cue = judge(tags, np.concatenate([mentions.head, mentions.partner]))
    # A number was measured, even at the end of a list of denials.
    measured = np.tile(~np.isnan(mentions.value), 2) & (status == NEGATED)
    status[measured], cue[measured] = PRESENT, -1
    chosen = np.arange(size) + size * (status[:size] == PRESENT)
    own = mentions.own_status != PRESENT
    return np.where(own, mentions.own_status, status[chosen]), np.where(
        own, mentions.head, cue[chosen]
    )


def names(choices: Collection[str], numbers: Index) -> pa.Array:
    return pa.array(list(map(str, choices)), pa.string()).take(numbers)


def cue_texts(tags: Tags, cue: Index) -> pa.Array:
    cued = cue[cue >= 0]
    quotes = ["", *tags.quotes(tags.start(cued), tags.end(cued))]
    return names(quotes, np.where(cue >= 0, np.cumsum(cue >= 0, dtype=np.intp), 0))


def known_minutes(onset: Floats) -> pa.Array:
    """Onsets for output. Zero stands for "some time that day", so it is left empty."""
    known = onset > 0
    return pa.array(np.ceil(np.where(known, onset, 0)).astype(np.int64), mask=~known)
