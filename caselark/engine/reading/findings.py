"""The mentions of findings and test values in a batch of reports, with status and time."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.diagnoses import Diagnoses
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.patients import Patients
from caselark.engine.reading.prospects import Bar, by_mentions, by_tags
from caselark.engine.reading.results import of_tests
from caselark.engine.reading.sites import at_sites, named_findings
from caselark.engine.reading.specimens import settle_specimens
from caselark.engine.reading.status import NEGATED, PRESENT, UNCERTAIN, judge
from caselark.engine.reading.story import in_the_story
from caselark.engine.reading.thresholds import beyond_thresholds
from caselark.engine.reading.timeline import Basis, Timeline, Timing
from caselark.engine.reading.unread import unread
from caselark.engine.reading.values import Readings, Wanted, readings
from caselark.engine.rules.lexicon import EXTENTS, STATUSES, Lexicon
from caselark.engine.text.tags import Tags
from caselark.formats import Batch
from caselark.grammar.tags import Tag


@dataclass(frozen=True)
class Findings:
    """Parallel arrays with one place for each mention, by report and then in reading order.

    Positions are those of `tags`, whose texts are the narratives and then any lab texts.
    """

    batch: Batch
    lexicon: Lexicon
    tags: Tags
    whole: Tags  # with those of the reports that were ruled out
    patients: Patients
    text_report: Index  # the report of each text
    readings: Readings

    mentions: Mentions
    source: Index  # the concept that was named or composed, which may only `mean` this one
    report: Index
    status: Index
    cue: Index  # position of the tag that decided the status, or -1
    withdrawn: Index  # position of the words that took it back, or -1
    final: Mask  # it is given as the final diagnosis
    timing: Timing
    column: Floats  # of each text: the input's minutes to onset

    @property
    def onset(self) -> Floats:
        return self.timing.onset

    @property
    def dose(self) -> Index:
        return self.timing.dose

    @property
    def drug(self) -> Index:
        return self.timing.drug

    def __len__(self) -> int:
        return len(self.report)

    @cached_property
    def unread(self) -> dict[int, str]:
        """The narratives that cannot be judged, such as "see attached", each with the cause."""
        return unread(self.whole, self.lexicon, len(self.batch))

    @cached_property
    def affirmed(self) -> Mask:
        """Which mentions are of something that this patient has had, or may have had, now."""
        return np.asarray(np.isin(self.status, (PRESENT, UNCERTAIN)) & (self.withdrawn < 0))

    def withdrawals(self, rows: Index | slice = slice(None)) -> pa.Array:
        """The words that withdrew each of these mentions, if any did."""
        return cue_texts(self.tags, self.withdrawn[rows])

    def phrases(self, rows: Index) -> Index:
        """The phrase at the head of each of these mentions."""
        over, own = self.mentions.over[rows], self.tags.phrase[self.mentions.head[rows]]
        return np.where(over < 0, own, np.append(self.tags.over.match, 0)[over])

    def spans(self, rows: Index) -> tuple[Index, Index]:
        """Where these findings start and end in `tags.tokens.text`."""
        first, last = self.mentions.take(rows).tokens(self.tags)
        return self.tags.tokens.start[first].astype(np.intp), self.tags.tokens.end(last)

    def of_reports(self, reports: Index) -> "Findings":
        """Every finding of some of the reports, given in order, from the same tags."""
        chosen = np.zeros(len(self.batch), np.bool_)
        chosen[reports] = True
        texts = np.flatnonzero(chosen[self.text_report])
        text_report = np.searchsorted(reports, self.text_report[texts])
        return _find(self.batch.take(reports), self.lexicon, self.tags.of_texts(texts), text_report)

    def table(self) -> pa.Table:
        """A row for each mention."""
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
            "onset_minutes": known_minutes(self.onset * (self.timing.basis != Basis.LEAST)),
        }
        return pa.table(columns)


def find(
    batch: Batch,
    lexicon: Lexicon,
    wanted: Collection[str] | None = None,
    *,
    timed: bool = True,
    bars: tuple[Bar | None, Bar | None] = (None, None),
) -> Findings:
    """The findings of a batch: all, or only the `wanted` concepts, which is less to parse.

    Unless they are `timed`, their onsets are not read, and are unknown. A report has no
    findings unless it passes the `bars`: one after its tags, and one after its mentions.

    For "No rash. Lips swollen 5 minutes later, BP 80/50", the steps give:

        named      rash, swelling
        composed   rash, lip_swelling, blood_pressure 80
        measured   hypotension, once the patient's age is known
        status     negated for the rash, by "No"
        time       5 minutes for all but the rash
    """
    texts, text_report = _texts(batch)
    tags = lexicon.tagger.tag(texts)
    settle_specimens(tags, lexicon)
    return _find(batch, lexicon, tags, text_report, wanted, timed, bars)


def _find(
    batch: Batch,
    lexicon: Lexicon,
    tags: Tags,
    text_report: Index,
    wanted: Collection[str] | None = None,
    timed: bool = True,
    bars: tuple[Bar | None, Bar | None] = (None, None),
) -> Findings:
    concepts, leading, phrases = lexicon.needed_for(None if wanted is None else frozenset(wanted))
    whole, among = tags, _sentences_with(phrases, tags)
    if bars[0]:
        tags = tags.emptied(bars[0](by_tags(tags, lexicon, among, text_report))[text_report])
        among = _sentences_with(phrases, tags)
    named = named_findings(tags, lexicon, among)
    values = readings(tags, lexicon, Wanted(concepts, phrases), text_report)
    worded = [at_sites(named, tags, lexicon), of_tests(named, tags, lexicon, among)]
    composed = Mentions.joined(
        [*(part.take(leading[part.concept]) for part in worded), values.mentions]
    )
    report, kept = text_report[tags.text(composed.head)], np.ones(len(batch), np.bool_)
    if bars[1]:
        kept = bars[1](by_mentions(composed, lexicon, report))
        composed = composed.take(kept[report])

    timeline = Timeline(batch, tags, lexicon, text_report, composed.head[: None if timed else 0])
    patients = Patients(batch, timeline.ages())
    found = Mentions.joined([composed, *beyond_thresholds(values, kept, patients, lexicon)])
    mentions, source = _as_reported(found, concepts, lexicon, tags, text_report)

    head = mentions.head
    status, cue = in_the_story(tags, head, *_statuses(tags, mentions))
    said = source, text_report[tags.text(head)], status, cue
    diagnoses = Diagnoses(tags, lexicon, mentions, *said)
    about = *said, diagnoses.withdrawn(), diagnoses.final()
    times = timeline.timing(head) if timed else Timing.unknown(len(head)), timeline.filed
    read = batch, lexicon, tags, whole, patients, text_report, values, mentions
    return Findings(*read, *(about + times))


def _sentences_with(phrases: Mask, tags: Tags) -> Mask:
    over = tags.at(tags.over.last[phrases[tags.over.match]])
    return tags.sentences_at(np.append(np.flatnonzero(phrases.take(tags.phrase)), over))


def _as_reported(
    found: Mentions, wanted: Mask, lexicon: Lexicon, tags: Tags, text_report: Index
) -> tuple[Mentions, Index]:
    """A mention for each wanted concept that one `means`, in reading order, and its source."""
    row, concept = lexicon.with_meanings(found.concept)
    kept = wanted[concept] & (lexicon.is_reported[concept] | (concept != found.concept[row]))
    row, concept = row[kept], concept[kept]
    head, partner = found.head[row], found.partner[row]
    report = text_report[tags.text(head)]
    order = np.lexsort(
        (-found.over[row], partner, concept, head, np.minimum(head, partner), report)
    )
    # A phrase and one inside it may mean the same.
    new = np.ones(len(order), np.bool_)
    new[1:] = np.diff([head[order], partner[order], concept[order]]).any(axis=0)
    row, concept = row[order[new]], concept[order[new]]
    return replace(found.take(row), concept=concept), found.concept[row]


def _texts(batch: Batch) -> tuple[list[str], Index]:
    texts, lab = batch.texts.to_pylist(), batch.column("lab")
    labs = [] if lab is None else lab.to_pylist()
    with_lab = [report for report, text in enumerate(labs) if text]
    return texts + [labs[r] for r in with_lab], np.array([*range(len(texts)), *with_lab], np.intp)


def _statuses(tags: Tags, mentions: Mentions) -> tuple[Index, Index]:
    """A finding's own words decide first, then the clause of its sign, then that of its site."""
    size = len(mentions.head)
    status, cue = judge(tags, np.concatenate([mentions.head, mentions.partner]))
    # A number was measured, even at the end of a list of denials.
    exempt = np.tile(~np.isnan(mentions.value), 2) & (status == NEGATED)
    # In "BP 134/86 before the shot, fell to 70/42" only the first value is of the past.
    cues = cue.reshape(2, size)
    between = (mentions.partner < cues) & (cues < mentions.head) & (mentions.reading >= 0)
    exempt |= between.ravel() & (tags.kind[cue + 1] == Tag.COMMA)
    # A cue inside a phrase is a part of its name: "no urine output".
    rows = np.flatnonzero((mentions.over >= 0) & (cue[:size] >= 0))
    first, last, _ = tags.over.take(mentions.over[rows])
    exempt[rows[(first <= tags.token[cue[rows]]) & (tags.token[cue[rows]] <= last)]] = True
    exempt[size:] |= exempt[:size] & (mentions.head == mentions.partner)
    status[exempt], cue[exempt] = PRESENT, -1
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
