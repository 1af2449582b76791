"""Which cases reviewers have merged into one patient, and which they have kept apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from caselark.analysis.duplicates.pairs import patients
from caselark.errors import CaselarkError
from caselark.review.corrections import Correction, Subject
from caselark.review.reports import Reports

MERGED, APART = "merged", "apart"
CHOICES = {MERGED: "Merged", APART: "Kept apart"}
Pair = tuple[int, int]  # cases, the earlier one first


class Patients:
    """Merges also hold through cases that are not loaded. A withdrawn case is in none."""

    def __init__(self, standing: Iterable[Correction], reports: Reports) -> None:
        self._reports = reports
        self._said = {entry.subject: entry.said for entry in standing}
        #: For each merged case, all the cases of its patient, in input order.
        self.merged: dict[int, list[int]] = {}
        for keys in _groups([pair for pair, said in self._said.items() if said == MERGED]):
            if len(cases := self._loaded(keys)) > 1:
                self.merged |= dict.fromkeys(cases, cases)
        loaded = ((self._loaded(keys), said) for keys, said in self._said.items())
        self.decided: dict[Pair, str] = {(p[0], p[1]): said for p, said in loaded if p[1:]}

    def _loaded(self, keys: Iterable[str]) -> list[int]:
        cases = map(self._reports.case_with, keys)
        return sorted(c for c in cases if c is not None and not self._reports.withdrawn[c])

    def subject(self, pair: Pair) -> Subject:
        first, second = sorted(map(self._reports.key, pair))
        return first, second

    def state(self, pair: Pair) -> str:
        """Empty if it is undecided. A pair may be merged through other cases."""
        return MERGED if pair[1] in self.merged.get(pair[0], ()) else self.decided.get(pair, "")

    def check(self, pair: Pair, choice: str) -> None:
        """Refuse a choice that would make one patient of two cases that are kept apart."""
        subject = self.subject(pair)
        said = self._said | {subject: choice}
        groups = _groups([each for each, chosen in said.items() if chosen == MERGED])
        patient = next((set(keys) for keys in groups if subject[0] in keys), set())
        if choice == APART and subject[1] in patient:
            raise CaselarkError("these are merged through other cases; take that back first")
        for keys, chosen in said.items():
            if choice == MERGED and chosen == APART and patient.issuperset(keys):
                raise CaselarkError(
                    f"that would also merge {' and '.join(keys)}, which are kept apart"
                )

    @property
    def merged_pairs(self) -> list[Pair]:
        """Each merged case with its patient's first."""
        return [(cases[0], case) for case, cases in self.merged.items() if case != cases[0]]

    @property
    def apart_pairs(self) -> list[Pair]:
        return [pair for pair in self.decided if self.state(pair) == APART]


def _groups(pairs: Sequence[Subject]) -> list[list[str]]:
    """The keys that these pairs join, also through others."""
    keys, ends = np.unique(np.array(pairs, object).ravel(), return_inverse=True)
    found: defaultdict[int, list[str]] = defaultdict(list)
    numbers = patients(np.arange(len(keys)), (ends[::2], ends[1::2]))
    for key, number in zip(keys.tolist(), numbers.tolist(), strict=True):
        found[number].append(key)
    return list(found.values())
