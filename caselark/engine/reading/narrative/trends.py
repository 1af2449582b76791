"""Recovery that no word states: a reaction that is later denied, or a value that comes back."""

import numpy as np

from caselark.arrays import Index, firsts, marking, matches
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.status import NEGATED, PRESENT


def recoveries(findings: Findings) -> Index:
    """Where the narratives show a finding to have eased since they first told of it.

    In "CK 9,870, then 640" the second value is still raised, and has moved far towards normal.
    """
    lexicon, mentions = findings.lexicon, findings.mentions
    rows = np.flatnonzero(findings.tags.text(mentions.head) < len(findings.batch))
    is_denied = marking(findings.report[findings.status == NEGATED], len(findings.batch))
    is_baseline = np.append(findings.readings.earlier > 0, False)[mentions.reading[rows]]
    rows = rows[~is_baseline | (findings.status[rows] == PRESENT)]
    later, _ = _after_first(findings, rows[is_denied[findings.report[rows]]])
    denied = later[findings.status[later] == NEGATED]
    later, first = _after_first(findings, rows[~np.isnan(mentions.value[rows])])
    with np.errstate(all="ignore"):
        change = (mentions.value[first] / mentions.value[later]) ** lexicon.rises[
            mentions.concept[later]
        ]
    eased = np.append(denied, later[change >= lexicon.policy.narrative.recovery])
    return findings.tags.start(mentions.head[eased])


def _after_first(findings: Findings, rows: Index) -> tuple[Index, Index]:
    """Those of the rows that follow their finding's first present one, each with that."""
    key = findings.report[rows] * len(findings.lexicon.concepts) + findings.mentions.concept[rows]
    present = np.flatnonzero(findings.status[rows] == PRESENT)
    present = present[firsts(key[present])]
    later, at = matches(key, key[present])
    later, first = rows[later], rows[present[at]]
    return later[later > first], first[later > first]
