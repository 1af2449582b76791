"""A note with its drugs and diseases marked: what brat and PubTator files hold."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from caselark.errors import CaselarkError
from caselark.formats.files.source import printable

#: What a label is about: two places in a note, or two concepts wherever they stand in it.
Level = Literal["mention", "concept"]


class Entity(NamedTuple):
    """One mention. A mention in several pieces runs from its first to its last."""

    start: int
    end: int
    is_drug: bool
    code: str = ""  # the input's concept id; several are joined by "|"

    def key(self, level: Level) -> str:
        """What a relation calls it."""
        return self.code if level == "concept" else f"{self.start}-{self.end}"


@dataclass(frozen=True)
class Document:
    """Only a labelled one has `relations`."""

    id: str
    text: str = field(repr=False)
    entities: tuple[Entity, ...] = ()
    level: Level = "mention"
    relations: frozenset[tuple[str, str]] | None = None  # the keys of a drug and a disease


@dataclass(frozen=True)
class Types:
    """What the input calls drugs, diseases and reactions. brat is written with the first."""

    drug: tuple[str, ...] = ("CHEM", "Chemical")
    disease: tuple[str, ...] = ("DISO", "Disease")
    relation: tuple[str, ...] = ("Causes", "CID")

    @classmethod
    def named(cls, **names: tuple[str, ...]) -> "Types":
        """The defaults, but for the kinds that are given any names."""
        return cls(**{kind: given for kind, given in names.items() if given})

    def check(self, origin: str, entities: set[str], relations: set[str] | None) -> None:
        """Refuse an input whose types have other names, since it would give no pairs at all."""
        for option, wanted, seen in (
            ("--drug-type", self.drug, entities),
            ("--disease-type", self.disease, entities),
            ("--relation", self.relation, relations),
        ):
            # A note may well name no drug; only types that are not understood raise a doubt.
            others = sorted((seen or set()) - {*self.drug, *self.disease})
            if seen and others and seen.isdisjoint(wanted):
                raise CaselarkError(
                    f"{origin}: nothing is marked as {' or '.join(wanted)}; name the type with"
                    f" {option} (it has {printable(', '.join(others[:12]))[:200]})"
                )


def same_words(one: str, other: str) -> bool:
    """Whether a mention's quoted text is that of its place. Tools differ over blanks."""
    return "".join(one.split()) == "".join(other.split())
