"""Why a report was judged as it was: plain data, which the terminal and the page both show."""

from dataclasses import dataclass
from typing import Literal

from caselark.engine.rules.faults import did_you_mean
from caselark.errors import CaselarkError
from caselark.grammar.formula import MINUTES

State = Literal["met", "assumed", "denied", "not met", "not mentioned"]
UNFLAGGED = ", but no pattern flags it"  # follows a level in `held_back`


@dataclass(frozen=True)
class Mention:
    """A finding in the text. Offsets are characters of its field; rules are `file:line`."""

    field: str
    start: int
    end: int
    text: str
    concept: str
    label: str
    status: str
    rule: str
    cue: str
    cue_span: tuple[int, int] | None
    cue_rule: str
    extent: str
    value: float | None
    onset_minutes: float | None
    exposure: str
    episode: int | None
    relevant: bool  # the definition speaks of its concept
    evidence: bool  # it meets a criterion that speaks for a case
    withdrawn: str = ""  # the later words that took it back
    final: bool = False  # it is given as the final diagnosis


@dataclass(frozen=True)
class Episode:
    """The mentions of one illness."""

    number: int
    exposure: str
    onset_minutes: float | None  # 0 is some time on the day of the dose
    findings: tuple[Mention, ...]
    outcome: str


@dataclass(frozen=True)
class Product:
    """A row of the `products` output."""

    text: str
    start: int | None
    end: int | None
    product: str
    role: str
    indication: str
    dose: str
    dechallenge: str
    rechallenge: str
    stated_causality: str
    source: str
    role_words: str
    dechallenge_words: str
    rechallenge_words: str
    causality_words: str
    points: tuple[tuple[str, float], ...]  # the formulas of the policy's `suspicion` that hold


@dataclass(frozen=True)
class Pair:
    """A product and a finding, as they are written."""

    drug: str
    disease: str
    flagged: bool
    trigger: str
    reason: str  # why it is not flagged


@dataclass(frozen=True)
class NearMiss:
    """A mention that a formula asks for, and why it does not count."""

    mention: Mention
    reason: str


@dataclass(frozen=True)
class Check:
    """A criterion, level or flag pattern, as it stands for one report.

    "not met" means that the report speaks of some part of it, without meeting or denying it.
    """

    name: str
    label: str
    formula: str
    rule: str
    state: State
    needs: tuple[str, ...]  # the criteria that its formula names
    evidence: tuple[Mention, ...]
    near_misses: tuple[NearMiss, ...]
    held_back_by: tuple[Mention, ...] | None  # set if its `unless` overruled its formula
    unconfirmed: str


@dataclass(frozen=True)
class Grade:
    """Such as a stage or a score."""

    name: str
    label: str
    value: str
    items: tuple[str, ...] = ()  # how a score is made up

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"


@dataclass(frozen=True)
class Explanation:
    """One report under one definition."""

    id: str
    order: str
    definition: str
    label: str
    source: str
    unconfirmed: str
    rules_version: str
    texts: dict[str, str]  # by field
    assessable: bool
    unread: str  # why it is not assessable
    flagged: bool
    score: float
    level: int | None
    level_name: str
    missing: str  # the questions, or why a flagged report has none
    questions: tuple[str, ...]  # most useful first
    held_back: str
    onset_minutes: int | None
    onset_days: int | None  # 0 is the day of the dose
    onset_source: str  # "text" or "column"
    window: str
    in_window: bool | None
    coded: str  # the coded term that flags it, if any
    exposure: str  # the product and dose that it follows, if it is flagged
    findings: tuple[Mention, ...]
    episodes: tuple[Episode, ...]
    products: tuple[Product, ...]
    pairs: tuple[Pair, ...]
    criteria: tuple[Check, ...]
    levels: tuple[Check, ...]
    patterns: tuple[Check, ...]
    grades: tuple[Grade, ...]  # if it is flagged

    @property
    def verdict(self) -> str:
        """Such as "Flagged, level 1"."""
        if not self.assessable:
            return f"Not assessable: {self.unread}"
        level = f", level {self.level_name}" if self.level else ""
        return f"{'Flagged' if self.flagged else 'Not flagged'}{level}"

    @property
    def timing(self) -> str:
        """Such as "Onset 3 days after the dose, inside the risk window of 0 to 42 days"."""
        if self.onset_days is None:
            return ""
        when = f"{spoken(self.onset_minutes)} after" if self.onset_minutes else "on the day of"
        source = " by the input's column" if self.onset_source == "column" else ""
        side = "inside" if self.in_window else "outside"
        window = "" if self.in_window is None else f", {side} the risk window of {self.window}"
        return f"Onset {when} the dose{source}{window}"

    @property
    def cleared_by_columns(self) -> list[str]:
        """The parts of `held_back` that are owed to the input's columns."""
        return [part for part in self.held_back.split("; ") if part.endswith(")")]

    @property
    def withheld_level(self) -> str:
        """The part of `held_back` that tells of a level whose formula holds without a flag."""
        return self.held_back if self.held_back.endswith(UNFLAGGED) else ""

    def check(self, name: str) -> Check:
        """The criterion, flag pattern or level with this name or label."""
        checks = {check.name: check for check in (*self.levels, *self.patterns, *self.criteria)}
        labelled = {check.label.casefold(): check for check in checks.values()}
        if not (found := checks.get(name) or labelled.get(name.casefold())):
            remedy = did_you_mean(name, checks)
            raise CaselarkError(f"{self.definition} has no criterion {name!r}; {remedy}")
        return found

    def __str__(self) -> str:
        lines = [f"{self.label}: {self.verdict}"]
        lines += [f"  {grade}" for grade in self.grades]
        for check in (*self.patterns, *self.criteria):
            if check.state == "met" and check.evidence:
                quotes = ", ".join(dict.fromkeys(repr(m.text) for m in check.evidence))
                lines.append(f"  {check.label}: {quotes}")
        lines += [f"  Held back: {part}" for part in self.cleared_by_columns]
        lines += [f"  Held back: {self.withheld_level}"] if self.withheld_level else []
        return "\n".join([*lines, *([f"Missing: {self.missing}"] if self.missing else [])])


def spoken(minutes: float) -> str:
    """Such as "20 minutes" or "3 days"."""
    unit = "minute" if minutes < 120 else "hour" if minutes < MINUTES["day"] else "day"
    count = round(minutes / MINUTES[unit], 1)
    return f"{count:g} {unit}{'' if count == 1 else 's'}"
