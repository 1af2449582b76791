"""What is known of each report's patient and dose, apart from the findings."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow.compute as pc

from caselark.arrays import Floats, Mask
from caselark.formats import Batch


@dataclass(frozen=True)
class Patients:
    """One place for each report. NaN is unknown."""

    batch: Batch
    age: Floats  # years, from the input's column or else from the narrative

    def are(self, word: str) -> Mask:
        """Whether each is `male`, or `female`."""
        return self._male if word == "male" else self._female

    @cached_property
    def _male(self) -> Mask:
        return self._sex_starts_with("m")

    @cached_property
    def _female(self) -> Mask:
        return self._sex_starts_with("f")

    def _sex_starts_with(self, letter: str) -> Mask:
        sex = self.batch.column("sex")
        if sex is None:
            return np.zeros(len(self.age), np.bool_)
        return np.array(pc.starts_with(sex, letter, ignore_case=True).to_pylist(), np.bool_)
