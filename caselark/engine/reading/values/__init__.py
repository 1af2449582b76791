"""The values of tests: "platelets 23 K/µL (150-400)" is a reading with its normal range."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, best_of
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.status import PRESENT, judge
from caselark.engine.reading.values.layout import Wanted, may_have_values
from caselark.engine.reading.values.numbers import Numbers, numbers_in
from caselark.engine.reading.values.tables import cells_in
from caselark.engine.reading.values.worth import values_of
from caselark.engine.rules.lexicon import STATUSES, Lexicon
from caselark.engine.text.tags import Tags
from caselark.grammar.tags import Tag

__all__ = ["Readings", "Wanted", "readings"]

_JUST = 1e-6  # the share by which "<150" is below 150
_HYPOTHETICAL = STATUSES.index("hypothetical")


@dataclass(frozen=True)
class Readings:
    """Values in each test's own unit, with the normal range of each, or NaN."""

    mentions: Mentions
    report: Index
    lower_limit: Floats
    upper_limit: Floats
    bound: Floats  # -1 if the true value is below the one written, 1 if above, or else 0
    overruled: Mask  # the report calls it normal
    by_finding: Mask  # a finding's words stand for its test
    earlier: Floats  # how plainly the report calls it the baseline: 2, 1 or 0

    @cached_property
    def quantities(self) -> dict[str, Floats]:
        """What a formula may ask of each."""
        value = self.mentions.value * (1 + _JUST * self.bound)
        with np.errstate(all="ignore"):
            multiple = value / self.upper_limit
        return {
            "value": value,
            "lower_limit": self.lower_limit,
            "upper_limit": self.upper_limit,
            "multiple": multiple,
            "baseline": self._baselines(),
        }

    def _baselines(self) -> Floats:
        """Of a report's readings of one test: the one that is called so, or else the first."""
        concept = self.mentions.concept
        keys = self.report * (concept.max(initial=0) + 1) + concept
        _, series, sizes = np.unique(keys, return_inverse=True, return_counts=True)
        chosen = best_of(series, self.earlier)
        known = (sizes > 1) | (self.earlier[chosen] > 1)
        return np.where(known, self.mentions.value[chosen], np.nan)[series]


def readings(tags: Tags, lexicon: Lexicon, wanted: Wanted, text_report: Index) -> Readings:
    """Each number that can be a value of its test, in the sentences with a `wanted` phrase."""
    columns = _with_cells(tags, lexicon, wanted) if may_have_values(tags) else np.zeros((10, 0))
    head, test, concept = columns[:3].astype(np.intp)
    number, low, high, bound, overruled, earlier, supposed = columns[3:]
    by_finding = tags.kind[test] == Tag.FINDING
    bounded = by_finding & (bound != 0)  # "no fever over 101"
    supposed[bounded] += judge(tags, test[bounded])[0] != PRESENT
    status, rows = np.where(supposed, _HYPOTHETICAL, PRESENT), np.arange(len(head))
    mentions = Mentions.of(concept, head, test, own_status=status, value=number, reading=rows)
    report = text_report[tags.text(head)]
    return Readings(mentions, report, low, high, bound, overruled > 0, by_finding, earlier)


def _with_cells(tags: Tags, lexicon: Lexicon, wanted: Wanted) -> Floats:
    """A cell of a table is written out after its test's name, and then read like any other text."""
    cells, headings = cells_in(tags, lexicon)
    columns = _columns(numbers_in(tags, lexicon, wanted, headings), lexicon)
    if not cells:
        return columns
    spelt_out = lexicon.tagger.tag([cell.text for cell in cells])
    tabled = _columns(numbers_in(spelt_out, lexicon), lexicon)
    own = spelt_out.text(tabled[0].astype(np.intp))
    tabled[:2] = np.array([(cell.value, cell.name) for cell in cells])[own].T
    columns = np.hstack([columns, tabled])
    return columns[:, np.argsort(columns[0], kind="stable")]


def _columns(numbers: Numbers, lexicon: Lexicon) -> Floats:
    """A column for each value, with the rows that `readings` takes apart."""
    row, *worth = values_of(numbers, lexicon).T
    head = np.where(numbers.first < numbers.test, numbers.first, numbers.last)
    about = numbers.bound, numbers.overruled, numbers.earlier, numbers.supposed
    own = np.array([head, numbers.test, *about], np.float64)[:, row.astype(np.intp)]
    return np.vstack([own[:2], worth, own[2:]])
