"""Find the flags that a withdrawal cleared, by judging again with every diagnosis standing."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from caselark.engine.judging.criteria import Criteria

if TYPE_CHECKING:
    from caselark.engine.judging.verdicts import Verdicts


def cleared_by_withdrawals(verdicts: "Verdicts") -> dict[int, list[str]]:
    """For unflagged reports, each pattern that would fire had nothing been withdrawn.

    One reads as "stated (myocarditis withdrawn by 'ruled out')".
    """
    findings, rows = verdicts.findings, verdicts.criteria.rows
    rows = rows[(findings.withdrawn[rows] >= 0) & ~verdicts.flagged[findings.report[rows]]]
    definition, concepts = verdicts.definition, findings.lexicon.concepts
    in_favour = [concepts[name.name] for *_, name in definition.supports] if len(rows) else []
    rows = rows[np.isin(findings.mentions.concept[rows], in_favour)]
    if not len(rows):
        return {}
    causes: dict[int, dict[str, None]] = {}
    for row, words in zip(rows.tolist(), findings.withdrawals(rows).to_pylist(), strict=True):
        cause = f"{findings.lexicon.names[findings.source[row]]} withdrawn by {words!r}"
        causes.setdefault(int(findings.report[row]), {})[cause] = None
    standing = replace(findings, withdrawn=np.full(len(findings), -1))
    again = Criteria(standing, definition)
    cleared: dict[int, list[str]] = {}
    for (name, whole), main, held in zip(
        definition.patterns.items(), definition.unhindered, verdicts.held_back, strict=True
    ):
        # What withdrew a diagnosis may also meet its pattern's `unless`.
        fires = again.holds(whole) | (again.holds(main) & ~held[again.report])
        for report in sorted(causes.keys() & set(again.report[fires].tolist())):
            cleared.setdefault(report, []).append(f"{name} ({' and '.join(causes[report])})")
    return cleared
