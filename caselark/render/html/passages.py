"""Cut a text into passages that do not overlap, though the findings in it may."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from caselark.engine.judging.explanation import Explanation, Mention


class Passage(NamedTuple):
    """A stretch that is marked as one. Its pieces end wherever a finding, cue or new part does."""

    mentions: Sequence[Mention]  # none for plain text; the first gives the mark its status
    pieces: Sequence[tuple[int, str, bool]]  # offset, text, and whether it is new


def passages(
    shown: Explanation, field: str, new: Sequence[tuple[int, int]] = ()
) -> Iterator[Passage]:
    """Where findings overlap the shorter shows, as "lips" does in "swelling of lips, not eyes"."""
    text = shown.texts[field]
    by_span: dict[tuple[int, int], list[Mention]] = defaultdict(list)
    for mention in sorted(shown.findings, key=lambda m: (not m.evidence, not m.relevant)):
        if mention.field == field:
            by_span[mention.start, mention.end].append(mention)
    cues = [m.cue_span for group in by_span.values() for m in group if m.cue_span]
    edges = sorted({0, len(text), *(edge for span in (*by_span, *cues, *new) for edge in span)})
    place = {edge: number for number, edge in enumerate(edges)}

    spans = sorted(by_span, key=lambda span: span[0] - span[1])
    owner = np.full(len(edges) - 1, -1)
    for number, (start, end) in enumerate(spans):
        owner[place[start] : place[end]] = number
    for hidden in sorted(set(range(len(spans))) - set(owner.tolist())):
        by_span[spans[owner[place[spans[hidden][0]]]]] += by_span[spans[hidden]]

    fresh = {edge for start, end in new for edge in edges[place[start] : place[end]]}
    pieces = zip(owner.tolist(), pairwise(edges), strict=True)
    for number, run in groupby(pieces, lambda piece: piece[0]):
        mentions = by_span[spans[number]] if number >= 0 else []
        yield Passage(mentions, [(at, text[at:end], at in fresh) for _, (at, end) in run])
