"""Options that several commands take."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator."""

    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def is_given(option: str) -> bool:
    """Whether the user set this parameter of the running command, even to its default."""
    source = click.get_current_context().get_parameter_source(option)
    return source is not click.core.ParameterSource.DEFAULT


def _split(context: click.Context, option: click.Parameter, given: Any) -> tuple[str, ...]:
    """A comma parts names, unless a space follows it or a backslash comes before it."""
    names = (name for each in given for name in re.split(r"(?<!\\),(?! )", each))
    return tuple(dict.fromkeys(name.replace("\\,", ",") for name in names if name))


def names(flag: str, metavar: str, help: str) -> Callable[[F], F]:
    """An option that takes several names: repeated, or as A,B."""
    return click.option(flag, multiple=True, callback=_split, metavar=metavar, help=help)


inputs = click.argument("inputs", nargs=-1, required=True, metavar="INPUT...", type=click.Path())
definitions = click.option(
    "-d",
    "--definition",
    "definitions",
    multiple=True,
    default=["anaphylaxis"],
    show_default=True,
    metavar="NAME",
    help="A case definition; repeat it for several, or give 'vaccine', 'drug' or 'all'.",
)
output = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Write here: .csv, .tsv, .jsonl, .parquet or .xlsx. By default, to standard output.",
)
since = click.option(
    "--since", metavar="YYYY-MM-DD", help="Leave out reports received before this day."
)
#: Gives `rules` and `language`, for `load_rules`.
rules = together(
    click.option(
        "--rules",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="A folder of your own rules, laid over the built-in ones.",
    ),
    click.option(
        "--language", default="en", show_default=True, metavar="CODE", help="Of the narratives."
    ),
)
#: Gives `jobs` and `scheduler`, for `spread`.
spreading = together(
    click.option(
        "--jobs",
        type=click.IntRange(1),
        metavar="N",
        help="Work in this many processes. By default, a large input gets one for each core.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster instead."),
)
#: Gives the fields of `ReadOptions`; take them as `**reading`.
reading = together(
    click.option("--text-column", metavar="NAME", help="By default, SYMPTOM_TEXT or text."),
    click.option("--id-column", metavar="NAME", help="By default, VAERS_ID or id."),
    click.option("--encoding", metavar="NAME", help="By default UTF-8, or cp1252 for VAERS files."),
    click.option(
        "--sheet", "sheets", multiple=True, metavar="NAME", help="Read only this sheet; repeatable."
    ),
)
