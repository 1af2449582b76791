"""Judge the status of spans that another tool found."""

import numpy as np
import pyarrow as pa

from caselark.arrays import Index
from caselark.engine.reading.findings import cue_texts, names
from caselark.engine.reading.status import judge
from caselark.engine.rules.lexicon import STATUSES, Lexicon
from caselark.engine.text.tags import kinds
from caselark.formats import Batch
from caselark.grammar.tags import NAMING, Tag

#: Inside a span these stay what they are. Every other tag there becomes part of a finding.
_KEPT = kinds(Tag.END, Tag.NO, Tag.NOT, Tag.DENIES)
_NAMED = kinds(*NAMING)


def judge_spans(
    batch: Batch, lexicon: Lexicon, report: Index, start: Index, end: Index
) -> pa.Table:
    """A row of the `findings` output for each span, given by row of the batch and characters."""
    tags = lexicon.tagger.tag(batch.texts.to_pylist(), cuts=(report, start))
    offset = tags.tokens.bounds[report]
    first, stop = tags.covering(offset + start, offset + end)
    stop = np.maximum(stop, first + 1)
    depth = np.bincount(first, minlength=len(tags.kind) + 1)
    depth -= np.bincount(stop, minlength=len(tags.kind) + 1)
    covered = np.flatnonzero((np.cumsum(depth)[:-1] > 0) & ~_KEPT[tags.kind])
    head = _first_among(covered, first, stop, otherwise=first)
    status, cue = judge(tags.retagged(covered, Tag.FINDING), head)
    named = _first_among(tags.where(_NAMED), first, stop, otherwise=-1)
    # The span is what is judged: "afebrile" is present, and is no mention of fever.
    known = (named >= 0) & ~lexicon.denies[tags.phrase[named]]
    concept = np.where(known, lexicon.entry[tags.phrase[named]], -1)
    columns = {
        "id": batch.ids.take(report),
        "field": pa.repeat(batch.roles["text"], len(report)),
        "start": start,
        "end": end,
        "text": pa.array(tags.quotes(offset + start, offset + end), pa.string()),
        "concept": names(["", *lexicon.concepts], concept + 1),
        "status": names(STATUSES, status),
        "cue": cue_texts(tags, cue),
    }
    return pa.table(columns)


def _first_among(positions: Index, first: Index, stop: Index, otherwise: Index | int) -> Index:
    found = np.append(positions, np.iinfo(np.intp).max)[np.searchsorted(positions, first)]
    return np.where(found < stop, found, otherwise)
