"""Words that the analyses' notes and pages share."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from caselark.engine.rules.definition import Definition

CAUTION = "Counts of reports are not rates, and do not show cause."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined(words: Sequence[str], last: str = "and") -> str:
    """Such as "age, sex and year"."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def some_of(names: Sequence[str], last: str, most: int = 5) -> str:
    """The first names, and how many others there are."""
    others = counted(len(names) - most, "other")
    return joined([*names[:most], *[others] * (len(names) > most)], last)


def short_labels(definitions: Sequence["Definition"]) -> dict[str, str]:
    """Each one's label without its brackets; or its name, where that would not tell them apart."""
    short = {str(d.name): (d.file.label or d.name).partition(" (")[0] for d in definitions}
    uses = Counter(short.values())
    return {name: label if uses[label] == 1 else name.capitalize() for name, label in short.items()}


def left_out(counts: dict[str, int]) -> list[str]:
    """A note of the reasons that have a count, if any has."""
    parts = [f"{count:,} {reason}" for reason, count in counts.items() if count]
    return [f"Left out: {'; '.join(parts)}."] if parts else []
