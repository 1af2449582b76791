"""Scored pairs as rows with their reasons, and as groups of one patient's reports."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from caselark.analysis.duplicates.fields import DIFFERENT, NEAR, SAME, Evidence
from caselark.analysis.policy import policy
from caselark.analysis.values import Codes
from caselark.arrays import Floats, Index, Mask
from caselark.runs.identity import case_ids

#: Pairs of report numbers, each of one patient.
Links = tuple[Index, Index]
_AT_ONCE = 20_000  # rows


@dataclass(frozen=True)
class Pairs:
    """Highest score first. `first` and `second` number the reports in input order."""

    ids: pa.StringArray  # of every report
    first: Index
    second: Index
    score: Floats
    alike: Floats  # their narratives, from 0 to 1
    cue: Codes  # the place among the policy's `companions` of what either one mentions
    evidence: Evidence

    @property
    def flagged(self) -> Mask:
        return np.asarray(self.score >= policy()["duplicates"]["flagged_from"])

    @property
    def links(self) -> Links:
        return self.first[self.flagged], self.second[self.flagged]

    def tables(self, flagged_only: bool = False) -> Iterator[pa.Table]:
        """The output of `duplicates`, as at least one table."""
        flagged = self.flagged.astype(np.int8)
        count = int(self.flagged.sum()) if flagged_only else len(flagged)
        for start in range(0, max(count, 1), _AT_ONCE):
            some = slice(start, min(start + _AT_ONCE, count))
            columns = {
                "id": self.ids.take(self.first[some]),
                "other_id": self.ids.take(self.second[some]),
                "score": self.score[some],
                "flagged": flagged[some],
                "reasons": self._reasons(some),
            }
            yield pa.table(columns)

    def _reasons(self, some: slice) -> pa.StringArray:
        """Such as "same age 5; same lot 271965; narratives 62% alike; other state: DC, MD"."""
        first, second = self.first[some], self.second[some]
        agreeing, differing = [], []
        for name, (outcome, slot) in self.evidence.compare(first, second).items():
            field, label = self.evidence.fields[name], self.evidence.rules[name]["label"]
            ours, theirs = (
                field.names.take(np.maximum(codes, 0))
                for codes in (field.codes[slot, first], field.codes[0, second])
            )
            agreeing.append(_said(outcome == SAME, f"same {label} ", ours))
            agreeing.append(_said(outcome == NEAR, f"near in {label}: ", ours, " and ", theirs))
            differing.append(
                _said(outcome == DIFFERENT, f"differ in {label}: ", ours, " and ", theirs)
            )
        alike = self.alike[some]
        percent = pa.array(np.rint(np.nan_to_num(alike) * 100).astype(np.int8)).cast(pa.string())
        agreeing.append(_said(~np.isnan(alike), "narratives ", percent, "% alike"))
        cues = [f"{cue['label']}; " for cue in policy()["duplicates"]["companions"]]
        differing.append(pa.array([*cues, ""]).take(self.cue[some]))
        return pc.ascii_rtrim(pc.binary_join_element_wise(*agreeing, *differing, ""), "; ")


def _said(holds: Mask, *words: str | pa.StringArray) -> pa.StringArray:
    return pc.if_else(holds, pc.binary_join_element_wise(*words, "; ", ""), "")


def listed_links(listed: pa.Table, ids: pa.StringArray, vaers: bool) -> Links:
    """Pairs of `id` and `other_id`, as far as both are among these ids."""
    known = case_ids(ids, vaers)
    known = pc.if_else(pc.equal(known, ""), None, known)
    first, second = (
        np.asarray(pc.index_in(case_ids(listed[name], vaers), known).fill_null(-1))
        for name in ("id", "other_id")
    )
    both = (first >= 0) & (second >= 0)
    return first[both], second[both]


def patients(case: Index, links: Links) -> Index:
    """A number for each report's patient, given its case. Links join cases, also through others."""
    size = case.max(initial=0) + 1
    graph = sparse.coo_matrix(
        (np.ones(len(links[0]), np.bool_), (case[links[0]], case[links[1]])), (size, size)
    )
    return np.asarray(connected_components(graph, directed=False)[1][case], np.intp)
