"""The status of each tag, as the clause grammars decide it."""

import numpy as np

from caselark.arrays import Index, ranges
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

PRESENT, NEGATED, UNCERTAIN, HISTORICAL, HYPOTHETICAL = map(
    STATUSES.index, ("present", "negated", "uncertain", "historical", "hypothetical")
)
#: The status that each gives. Where scopes overlap, the later wins: "no history of seizures".
CLAUSE_GRAMMARS = {
    "clauses/uncertain": "uncertain",
    "clauses/historical": "historical",
    "clauses/allergies": "historical",
    "clauses/other_person": "other_person",
    "clauses/hypothetical": "hypothetical",
    "clauses/answered": "negated",
    "clauses/negated": "negated",
}
_UNTICKED, _TICKS = kinds(Tag.UNTICKED), kinds(Tag.PRESENT, Tag.PLUS)
_LINE_ENDS = kinds(Tag.END, Tag.NEWLINE)


def judge(tags: Tags, positions: Index, supposed: Index | None = None) -> tuple[Index, Index]:
    """For each position, its number in STATUSES and the position of the deciding cue, or -1.

    Those of the positions that are `supposed` are read as if they were findings.
    """
    if not len(positions):
        return positions, positions
    bounds, sentences = tags.sentence_bounds, np.flatnonzero(tags.sentences_at(positions))
    kept = ranges(bounds[sentences], bounds[sentences + 1])
    own = _with_boxes_read(tags.only(kept))
    if supposed is not None:
        own = own.retagged(kept.searchsorted(supposed), Tag.FINDING)
    status, cue = _by_grammars(own, kept.searchsorted(positions))
    return status, np.append(kept, -1)[cue]


def _by_grammars(tags: Tags, positions: Index) -> tuple[Index, Index]:
    status, cue = np.full(len(positions), PRESENT), np.full(len(positions), -1)
    for grammar, name in CLAUSE_GRAMMARS.items():
        nodes = tags.parse(parser(grammar))
        if not len(nodes.name):
            continue
        scopes = nodes.only("scope")
        size = len(tags.kind)
        inside = np.flatnonzero((scopes.cover(size) & ~nodes.only("exempt").cover(size))[positions])
        # The cue is the next one if the scope holds it ("stridor absent"), or else the last.
        cues = np.append(tags.where(parser(grammar).triggers), len(tags.kind))
        following = np.searchsorted(cues, positions[inside])
        looks_forward = cues[following] > scopes.last[scopes.around(positions[inside])]
        status[inside], cue[inside] = STATUSES.index(name), cues[following - looks_forward]
    return status, cue


def _with_boxes_read(tags: Tags) -> Tags:
    """An empty box denies what follows it, unless its line ends in a box and starts with none.

    [ ] hives  [x] fever          hives [ ]  fever [x]
    """
    boxes = tags.where(_UNTICKED)
    if not len(boxes):
        return tags
    ends = np.append(-1, tags.where(_LINE_ENDS))
    line = ends.searchsorted(boxes)
    is_box = _UNTICKED | _TICKS
    trails = is_box[tags.kind[ends[line] - 1]] & ~is_box[tags.kind[ends[line - 1] + 1]]
    # In "hives [ ] [x]" the boxes are columns, and either may be the yes.
    return tags.retagged(boxes[trails & ~_TICKS[tags.kind[boxes + 1]]], Tag.ABSENT)
