"""The fields that reports are compared on, and what their agreement is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from caselark.analysis.values import Codes, Listed, Numbered, suspects
from caselark.arrays import Floats, Index
from caselark.formats import Batch, ReadOptions

UNKNOWN, DIFFERENT, NEAR, SAME = range(4)
Outcomes = NDArray[np.int8]

#: Input columns that have no role, for each field the preferred one first.
_COLUMNS = {
    "reference": ("SPLTTYPE", "reference", "manufacturer_number", "companynumb"),
    "died": ("DATEDIED", "date_of_death"),
}
_DATES = ("dosed", "onset", "received")
_MOST_VALUES = 3  # of one field in one report; the rarest are kept
_CUT_AT = 25  # characters; VAERS cuts a reference there, so that many cases share what is left
_TRUST = 10  # how many reports' worth a chance has before any are counted
_LOOK_ALIKES = {"O": "0", "I": "1", "L": "1"}  # in lot numbers, which are copied by hand


def for_duplicates(options: ReadOptions) -> ReadOptions:
    """These options, with the further columns that help to find duplicates."""
    wanted = [name for names in _COLUMNS.values() for name in names]
    return replace(options, keep_if_present=(*options.keep_if_present, *wanted))


def read_fields(batch: Batch) -> dict[str, Listed]:
    """The values of each field, spelt so that equal ones are equal texts."""
    blank = pa.repeat("", len(batch))
    kept = {
        field: next((batch.table.column(n) for n in names if n in batch.table.schema.names), blank)
        for field, names in _COLUMNS.items()
    }
    products = suspects(batch)
    of_product = np.asarray(products["report"])
    started = pc.if_else(
        pc.match_substring_regex(products["started"], r"^\d{4}-\d\d-\d\d$"), products["started"], ""
    )
    is_cut = pc.equal(pc.utf8_length(kept["reference"]), _CUT_AT)
    age, reference = batch.numbers("age"), _number(pc.if_else(is_cut, "", kept["reference"]))
    cells = {
        "age": _spelt(np.where(age < 3, np.round(age, 1), np.floor(age))),
        "delay": _spelt(batch.dates("onset") - batch.dates("vaccinated")),
        "reference": reference,
        "sender": pc.replace_substring_regex(reference, r"\d.*", "#"),
        "died": kept["died"],
        **{role: batch.column(role) for role in ("sex", "state", "onset", "received")},
        "dosed": batch.column("vaccinated"),
    }
    if "onset" not in batch.roles:
        cells["delay"] = _spelt(np.floor(batch.numbers("days")))
    rows = np.arange(len(batch))
    fields = {name: (rows, blank if each is None else each) for name, each in cells.items()}
    if "vaccinated" not in batch.roles:
        fields["dosed"] = of_product, started
    return fields | {
        "product": (of_product, products["product"]),
        "dose": (of_product, products["dose_number"]),
        "lot": (of_product, _number(products["lot"])),
    }


def _spelt(numbers: Floats) -> pa.StringArray:
    return pa.array(numbers, from_pandas=True).cast(pa.string()).fill_null("")


def _number(cells: pa.StringArray) -> pa.StringArray:
    """A lot or reference without its punctuation. A cell with no digit, such as "none", is none."""
    plain = pc.ascii_ltrim(pc.replace_substring_regex(pc.ascii_upper(cells), "[^A-Z0-9]+", ""), "0")
    return pc.if_else(pc.match_substring_regex(plain, r"\d"), plain, "")


@dataclass(frozen=True)
class Field:
    """`codes` has a row for each of a report's values, rarest first, with -1 where it has none."""

    codes: Codes
    names: pa.StringArray
    steps: Floats | None  # where each name lies, if values can be near one another

    @classmethod
    def of(cls, name: str, values: Numbered, size: int) -> "Field":
        code, count = values.code, len(values.names)
        if name == "lot":
            code = _first_look_alikes(values.names)[code]
        by_rarity = np.argsort(np.bincount(code, minlength=count), kind="stable")
        pairs = np.unique(values.report.astype(np.int64) * count + np.argsort(by_rarity)[code])
        report, rank = np.divmod(pairs, max(count, 1))
        slot = np.arange(len(report)) - report.searchsorted(report)
        kept = slot < _MOST_VALUES
        codes = np.full((slot[kept].max(initial=0) + 1, size), -1, np.int32)
        codes[slot[kept], report[kept]] = by_rarity[rank[kept]]
        return cls(codes, values.names, _steps(name, values.names))

    def compare(self, first: Index, second: Index) -> tuple[Outcomes, Index]:
        """Each pair's outcome, and the row of `codes` at which the first has the shared value."""
        ours, theirs = self.codes[:, first], self.codes[:, second]
        known = (ours[0] >= 0) & (theirs[0] >= 0)
        slot = np.zeros(len(first), np.intp)
        outcome = known.astype(np.int8)
        for row in reversed(range(len(ours))):
            shared = (ours[row] >= 0) & (ours[row] == theirs).any(axis=0)
            slot[shared], outcome[shared] = row, SAME
        return outcome, slot

    def chances(self, chance: float, given: "Field | None" = None) -> NDArray[np.float32]:
        """For each of `codes`, the share of the other reports, less one, that have it too."""
        known = self.codes >= 0
        if given is None:
            counts = np.bincount(self.codes[known], minlength=1)[self.codes]
            return _share(counts, np.count_nonzero(known[0]), chance)
        group = given.codes[0].astype(np.int64) + 1
        both = (group * len(self.names) + self.codes)[known]
        _, which, sizes = np.unique(both, return_inverse=True, return_counts=True)
        counts = np.zeros(self.codes.shape, np.intp)
        counts[known] = sizes[which]
        return _share(counts, np.bincount(group, known[0])[group], self.chances(chance))


def _share(count: Any, total: Any, guess: Any) -> NDArray[np.float32]:
    """A pair is left out of its own count, or it could never be rarer than 2 in the total."""
    others = np.maximum(count - 2, 0) + _TRUST * guess
    return np.asarray(others / (np.maximum(total - 2, 0) + _TRUST), np.float32)


def _first_look_alikes(names: pa.StringArray) -> Codes:
    for letter, digit in _LOOK_ALIKES.items():
        names = pc.replace_substring(names, letter, digit)
    names = pc.ascii_ltrim(names, "0")
    return np.asarray(pc.index_in(names, names))


def _steps(name: str, names: pa.StringArray) -> Floats | None:
    if name in _DATES:
        return np.array(names.cast(pa.date32()).cast(pa.int32()), np.float64)
    if name not in ("age", "delay"):
        return None
    numbers = np.asarray(names.cast(pa.float64()))
    return np.where(numbers < 3, np.round(numbers * 10), numbers + 27) if name == "age" else numbers


class Evidence:
    """Weighs fields as Fellegi and Sunter do, by how common the shared value is."""

    def __init__(self, fields: Mapping[str, Field], rules: Mapping[str, Mapping[str, Any]]) -> None:
        self.fields = fields
        self.rules = {name: rule for name, rule in rules.items() if len(fields[name].names)}
        self._too_common = {
            name: np.bincount(codes[codes >= 0]) > rule["most_reports"]
            for name, rule in self.rules.items()
            if "most_reports" in rule
            for codes in [fields[name].codes]
        }
        self._chances = {
            (name, given): fields[name].chances(rule["chance"], given and fields[given])
            for name, rule in self.rules.items()
            for given in (None, *rule.get("given", ()))
            if given is None or given in self.rules
        }

    def compare(self, first: Index, second: Index) -> dict[str, tuple[Outcomes, Index]]:
        found = {name: self.fields[name].compare(first, second) for name in self.rules}
        for name, rule in self.rules.items():
            field, outcome = self.fields[name], found[name][0]
            if "within" in rule and field.steps is not None:
                apart = field.steps[field.codes[0, first]] - field.steps[field.codes[0, second]]
                outcome[(outcome == DIFFERENT) & (np.abs(apart) <= rule["within"])] = NEAR
            if rule.get("not_with") in found:
                outcome[found[rule["not_with"]][0] != UNKNOWN] = UNKNOWN
            if "most_reports" in rule:
                outcome[self._too_common[name][field.codes[0, first]]] = UNKNOWN
            if "only_with" in rule:
                outcome[self.fields[rule["only_with"]].compare(first, second)[0] != SAME] = UNKNOWN
        return found

    def weigh(self, first: Index, second: Index) -> Floats:
        """How much likelier than by chance the fields are for duplicates, and for companions."""
        found = self.compare(first, second)
        ratios = np.ones((2, len(first)))
        for name, rule in self.rules.items():
            outcome, slot = found[name]
            at = np.flatnonzero(outcome >= NEAR)
            place = slot[at], first[at]
            chance = self._chances[name, None][place]
            for given in filter(found.__contains__, rule.get("given", ())):
                among = np.where(found[given][0][at] >= NEAR, self._chances[name, given][place], 0)
                chance = np.maximum(chance, among)
            near = outcome[at] == NEAR
            chance[near] = np.minimum(chance[near] * 2 * rule.get("within", 0), 1)
            for ratio, (same, close) in zip(
                ratios, (rule["duplicate"], rule["companion"]), strict=True
            ):
                factor = np.where(outcome == UNKNOWN, 1, 1 - same - close)
                factor[at] += np.where(near, close, same) / chance
                ratio *= factor
        return ratios
