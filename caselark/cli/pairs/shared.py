"""Options that the `pairs` commands share."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from caselark.cli.options import is_given, together

if TYPE_CHECKING:
    from caselark.formats import ReadOptions
    from caselark.formats.corpora.annotated import Document, Types


def _type(option: str, name: str, what: str, defaults: str) -> Any:
    text = f"The type of {what} in brat or PubTator; repeatable. By default, {defaults}."
    return click.option(option, name, multiple=True, metavar="NAME", help=text)


#: Gives what `Source.of` takes out of `**reading`.
types = together(
    _type("--drug-type", "drug", "drugs", "CHEM or Chemical"),
    _type("--disease-type", "disease", "diseases", "DISO or Disease"),
    _type("--relation", "relation", "reactions", "Causes or CID"),
)
encoding = click.option("--encoding", metavar="NAME", help="By default, UTF-8.")
vote = click.option(
    "--vote",
    type=click.Choice(["stacking", "or", "majority", "weighted"]),
    default="stacking",
    show_default=True,
    help="How the model's learners and the rules are joined. 'or' keeps every rule's flag.",
)
model = together(
    click.option(
        "--model",
        metavar="FILE",
        help="A file from `caselark pairs train`, or 'builtin' for plain English text.",
    ),
    vote,
)


def if_given(language: str) -> str | None:
    """Without --language, a model's own is used."""
    return language if is_given("language") else None


class Source(NamedTuple):
    """How the inputs are read."""

    options: "ReadOptions"
    types: "Types"

    @classmethod
    def of(cls, reading: dict[str, Any]) -> "Source":
        from caselark.formats import ReadOptions
        from caselark.formats.corpora.annotated import Types

        rest = dict(reading)
        types = Types.named(**{kind: rest.pop(kind) for kind in ("drug", "disease", "relation")})
        return cls(ReadOptions(**rest), types)

    def labelled(self, paths: Sequence[str]) -> "Iterator[Document]":
        from caselark.formats.corpora.notes import read_labelled

        return read_labelled(paths, self.options, self.types)
