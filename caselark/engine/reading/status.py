"""The status of each tag, as the clause grammars decide it."""

import numpy as np

from caselark.arrays import Index
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.text.tags import Tags
from caselark.grammar.parser import parser

PRESENT, NEGATED, UNCERTAIN = map(STATUSES.index, ("present", "negated", "uncertain"))
#: Where scopes overlap, the later of these wins: "no history of seizures" is negated.
PRECEDENCE = ("uncertain", "historical", "other_person", "hypothetical", "negated")
CLAUSE_GRAMMARS = {status: f"clauses/{status}" for status in PRECEDENCE}


def judge(tags: Tags, positions: Index) -> tuple[Index, Index]:
    """For each position, its number in STATUSES and the position of the deciding cue, or -1."""
    status, cue = np.full(len(positions), PRESENT), np.full(len(positions), -1)
    among = tags.sentences_at(positions)
    for name, grammar in CLAUSE_GRAMMARS.items():
        nodes = tags.parse(parser(grammar), among)
        if not len(nodes.name):
            continue
        scopes = nodes.only("scope")
        scope = scopes.around(positions)
        inside = np.flatnonzero(scope >= 0)
        inside = inside[nodes.only("exempt").around(positions[inside]) < 0]
        # The cue is the next one if the scope holds it ("stridor absent"), or else the last.
        cues = np.append(tags.where(parser(grammar).triggers), len(tags.kind))
        following = np.searchsorted(cues, positions[inside])
        looks_forward = cues[following] > scopes.last[scope[inside]]
        status[inside], cue[inside] = STATUSES.index(name), cues[following - looks_forward]
    return status, cue
