"""What `signals` is asked to count, and how to read the input for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import pyarrow as pa

from caselark.analysis.duplicates.fields import for_duplicates
from caselark.analysis.policy import policy
from caselark.analysis.selection import Period, Selection
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions
from caselark.formats.tables.rows import fold

STRATA = ("age", "sex", "year")
#: In a table with no narratives, a column of one of these names holds the events.
EVENT_COLUMNS = ("event", "events", "adverse_event", "reaction", "reactions", "term", "pt")


@dataclass(frozen=True)
class Question:
    """The options of `signals`. Where one is None, the input decides."""

    events: str | None = None
    product: str | None = None  # a column
    event_column: str | None = None
    stratify: Sequence[str] | None = None
    count: str = "cases"
    rule: str = "ic"
    selection: Selection = field(default_factory=Selection)
    period: Period = field(default_factory=Period)
    duplicates: pa.Table | bool = False  # the pairs to merge, or True to find them

    def __post_init__(self) -> None:
        _check("--events", self.events or "terms", ("definitions", "terms"))
        _check("--count", self.count, ("cases", "reports"))
        _check("--rule", self.rule, tuple(policy()["signals"]["rules"]))
        if list(self.stratify or ()) != ["none"]:
            for name in self.stratify or ():
                _check("--stratify", name, STRATA, ", or none alone")
        if self.duplicates is not False and self.count == "reports":
            raise CaselarkError("duplicates are merged into cases; leave out --count reports")

    def check_named(self, definitions: object) -> None:
        """Refuse what only definitions can use, if the events are terms."""
        wants_definitions = definitions or self.selection != Selection()
        if wants_definitions and (self.events == "terms" or self.event_column):
            raise CaselarkError(
                "-d, --model, --level and --decisions are for definitions, not for coded terms"
            )

    def reading(self, options: ReadOptions) -> ReadOptions:
        """These options, with the columns that are needed."""
        options = for_duplicates(options) if self.duplicates is True else options
        named = [name for name in (self.product, self.event_column) if name]
        stand_ins: Sequence[str] = (self.event_column,) if self.event_column else EVENT_COLUMNS
        stand_ins = stand_ins if self.events == "terms" or self._is_open else ()
        optional = (*options.keep_if_present, *EVENT_COLUMNS)
        return replace(
            options, keep=(*options.keep, *named), keep_if_present=optional, text_else=stand_ins
        )

    def counts_terms(self, first: Batch) -> bool:
        """A table of events with no narratives has nothing else to count."""
        is_plain = self.event_column or fold(first.roles["text"]) in ("<text>", *EVENT_COLUMNS)
        return self.events == "terms" or (self._is_open and bool(is_plain))

    @property
    def _is_open(self) -> bool:
        """Whether the options leave it to the input what the events are."""
        return self.events is None and self.selection == Selection()


def _check(option: str, value: str, choices: Sequence[str], more: str = "") -> None:
    if value not in choices:
        raise CaselarkError(f"{option} takes {', '.join(choices)}{more}; not {value!r}")
