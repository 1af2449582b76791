"""What both releases of E2B say of a case, and the row that it makes."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from caselark.formats.batch import PRODUCT
from caselark.formats.tables.cells import DAYS_IN

HEADER = (
    *("id", "narrative", "lab", "age", "sex", "received", "serious", "coded_terms", "drugs"),
    *("birth_date", "dose_date", "onset_date", "days_to_onset", "serious_because", "outcome"),
    *("state", "nullified"),
)

# Codes that the two releases share.
SEXES = {"1": "M", "2": "F"}
ROLES = {"1": "suspect", "2": "concomitant", "3": "suspect"}  # 3 is interacting
ACTIONS = {"1": "withdrawn", "2": "reduced", "3": "increased", "4": "unchanged"}
ROUTES = {
    "003": "cutaneous",
    "008": "epidural",
    "013": "intra-arterial",
    "014": "intra-articular",
    "023": "intradermal",
    "030": "intramuscular",
    "031": "intraocular",
    "037": "intrathecal",
    **dict.fromkeys(["040", "041", "042"], "intravenous"),
    "045": "nasal",
    "047": "ophthalmic",
    "048": "oral",
    "051": "parenteral",
    "054": "rectal",
    "055": "inhaled",
    "058": "subcutaneous",
    "060": "sublingual",
    "061": "topical",
    "062": "transdermal",
    "064": "transplacental",
    "065": "",
    "067": "vaginal",
}
_UNITS = {"801": "a", "802": "mo", "803": "wk", "804": "d", "805": "h", "806": "min", "807": "s"}
_DAYS_IN = {**DAYS_IN, "s": 1 / 86_400}
_BLANK = dict.fromkeys(PRODUCT.names, "")
_UNKNOWN = ("", "unk", "unknown", "asku", "nask", "msk", "n/a")


@dataclass
class Drug:
    """The fields of one product, and the days from its first and last doses to each reaction."""

    fields: dict[str, str]
    from_first: list[float | None] = field(default_factory=list)
    from_last: list[float | None] = field(default_factory=list)

    @property
    def only_day(self) -> str:
        """Its date, if all of it was given on one day."""
        started = self.fields.get("started", "")
        return started if started == self.fields.get("stopped") else ""

    def days_to(self, onset: str) -> float | None:
        """The time from its latest dose. That from the first will not do for a course of doses."""
        is_course = self.fields.get("stopped") and not self.only_day
        stated = [*self.from_last, *([] if is_course else self.from_first)]
        if known := [days for days in stated if days is not None]:
            return min(known)
        if onset and self.only_day:
            return (_day(onset) - _day(self.only_day)).days
        return None


@dataclass
class Report:
    """Dates are YYYY-MM-DD, and what is unknown is empty."""

    id: str
    narrative: str
    tests: list[str]
    age: str
    born: str
    sex: str
    received: str
    serious: str  # as stated apart from the reasons
    because: list[str]
    terms: list[str]
    onsets: list[str]
    outcomes: list[str]  # each reaction's code
    drugs: list[Drug]
    state: str
    nullified: bool

    @property
    def size(self) -> int:
        return len(self.narrative) + sum(map(len, self.tests)) + 200 * (1 + len(self.drugs))

    def products(self) -> list[dict[str, str]]:
        return [
            _BLANK | {name: _known(value) for name, value in drug.fields.items() if value}
            for drug in self.drugs
            if drug.fields.get("name") or drug.fields.get("type")
        ]

    def cells(self) -> list[str]:
        """In the order of `HEADER`."""
        given = [drug for drug in self.drugs if drug.fields["role"] != "past"]
        suspects = [drug for drug in given if drug.fields["role"] == "suspect"]
        onset = min(filter(None, self.onsets), default="")
        # A late onset can clear a flag, so it counts only if it is late for every suspect.
        known = [days for drug in suspects if (days := drug.days_to(onset)) is not None]
        soonest = f"{min(known):f} days" if known and len(known) == len(suspects) else ""
        dose_days = {drug.only_day for drug in suspects}
        return [
            self.id,
            self.narrative,
            "\n".join(filter(None, self.tests)),
            self.age,
            self.sex,
            self.received,
            "1" if self.because else self.serious,
            _listed(self.terms),
            _listed(drug.fields.get("name", "") for drug in given),
            self.born,
            dose_days.pop() if len(dose_days) == 1 else "",
            onset,
            soonest,
            "|".join(self.because),
            self._outcome(),
            self.state,
            str(int(self.nullified)),
        ]

    def _outcome(self) -> str:
        """The worst. 1 is recovered, 2 recovering, 3 not, 4 recovered with sequelae, 5 fatal."""
        codes = set(self.outcomes)
        if "5" in codes:
            return "died"
        if codes & {"2", "3"}:
            return "not recovered"
        return "recovered" if codes and codes <= {"1", "4"} else ""


def texts(elements: Iterable[Element]) -> list[str]:
    return ["".join(element.itertext()) for element in elements]


def age(amount: str, unit: str) -> str:
    """An age in words that the age column is read by. A decade, or no unit, gives no one age."""
    unit = _UNITS.get(unit, unit)
    return f"{amount} {unit}" if amount and unit in DAYS_IN else ""


def days(amount: str, unit: str) -> float | None:
    size = _DAYS_IN.get(_UNITS.get(unit, unit))
    return float(amount) * size if size and re.fullmatch(r"\d+(\.\d+)?", amount) else None


def date(stamp: str) -> str:
    """The day of a stamp such as 20240301120000+0100. A year or a month gives no one day."""
    if len(stamp) >= 8:
        with suppress(ValueError):
            return _day(stamp.replace("-", "")[:8]).isoformat()
    return ""


def rechallenge(codes: Iterable[str]) -> str:
    """Whether any reaction came back when the drug was given again."""
    found = set(codes)
    return "positive" if "1" in found else "negative" if "2" in found else ""


def test(name: str, result: str, unit: str, low: str, high: str, comment: str = "") -> str:
    """A result as a report would give it: "Platelet count 23 10*9/L (150-400)."."""
    usual = f"({low}-{high})" if low and high else f"(normal <{high})" if high else ""
    name = "" if result.lower().startswith(name.lower()) else name
    said = " ".join(f"{name} {result} {_known(unit) if result else ''} {usual} {comment}".split())
    return f"{said.rstrip('.')}." if result or comment else ""


def _day(text: str) -> datetime.date:
    return datetime.date.fromisoformat(text)


def _known(text: str) -> str:
    text = " ".join(text.split())
    return "" if text.lower() in _UNKNOWN else text


def _listed(items: Iterable[str]) -> str:
    return "|".join(dict.fromkeys(filter(None, (" ".join(item.split()) for item in items))))
