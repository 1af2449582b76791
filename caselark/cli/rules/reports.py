"""The commands of `caselark rules` that try the rules on reports."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import options
from caselark.errors import CaselarkError

if TYPE_CHECKING:
    from caselark.engine.rules import Rules
    from caselark.engine.rules.definition import Definition
    from caselark.formats import Batch

_labels = click.option(
    "--label-column", metavar="NAME", help="Which reports are cases: 1/0, yes/no, pos/neg."
)
_products = click.option(
    "--products", is_flag=True, help="Look at roles and pairs, in place of the definitions."
)
_common = options.together(
    options.inputs, options.definitions, _labels, options.output, options.rules, options.reading
)


def _batches(
    inputs: tuple[str, ...],
    rules: "Rules",
    label_column: str | None,
    reading: dict[str, Any],
    definitions: Iterable["Definition"],
) -> Iterator["Batch"]:
    from caselark.cli.results import with_progress
    from caselark.engine.reading.language import in_language
    from caselark.formats import ReadOptions, read_reports

    asked = sorted({column for definition in definitions for column in definition.columns})
    options = ReadOptions(**reading, keep=[*filter(None, [label_column])], asked=asked)
    batches = read_reports(inputs, options)
    return in_language(with_progress(batches), rules.lexicon)


@click.command()
@_common
@_products
@click.option(
    "--against",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The rules before the edit. By default, the built-in ones.",
)
def diff(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    label_column: str | None,
    output: Path | None,
    rules: Path | None,
    against: Path | None,
    products: bool,
    language: str,
    **reading: Any,
) -> None:
    """Show the reports whose flag, level or grades your rules change, by the edit that did it.

    \b
    Example:
      caselark rules diff reports.csv --rules my-rules --label-column label
    """
    if rules is None and against is None:
        raise CaselarkError("give --rules DIR, the folder whose edits you want to see")
    from caselark.cli.results import counted, results
    from caselark.engine.rules import load_rules
    from caselark.render.rules import reports as render
    from caselark.render.terminal import console, harmless
    from caselark.workbench.diff import chosen, diff

    before, after = load_rules(against, language), load_rules(rules, language)
    names = chosen(before, after, definitions)
    both = [side.definitions[n] for side in (before, after) for n in names if n in side.definitions]
    batches = _batches(inputs, after, label_column, reading, both)
    if products:
        from caselark.workbench.product_diff import product_diff

        with results(output, inputs, ("id", "edit", "what", "before", "after")) as write:
            changed = product_diff(batches, before, after)
            write(changed.table)
        summary = f"{counted(changed.reports, 'report')}: {counted(len(changed.table), 'change')}"
        click.echo(summary, err=True)
        return
    if as_rows := output or not sys.stdout.isatty():
        with results(output, inputs) as write:
            found = diff(batches, before, after, definitions, label_column)
            write(found.table())
    else:
        found = diff(batches, before, after, definitions, label_column)
    for changes in found.by_edit():
        if as_rows:
            edit = f"{changes[0]['definition']}: {changes[0]['edit']}"
            click.echo(harmless(f"{edit}: {render.tally(changes)}"), err=True)
        else:
            console().print(render.changes_of_edit(changes))
    summary = render.tally(found.changes) or "no flag or level changes"
    click.echo("\n" * (not as_rows) + f"{counted(found.reports, 'report')}: {summary}", err=True)
    if found.unjudged:
        others = ", ".join(found.unjudged)
        click.echo(harmless(f"You also edited {others}; -d all includes those."), err=True)
    if found.of_products:
        click.echo("--products shows the roles and pairs that your edits change.", err=True)


@click.command()
@_common
@_products
def coverage(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    label_column: str | None,
    output: Path | None,
    rules: Path | None,
    language: str,
    products: bool,
    **reading: Any,
) -> None:
    """Count the reports in which each phrase, finding, criterion, pattern and level fires.

    With labels, each also gets its precision and its information gain, in bits.

    \b
    Example:
      caselark rules coverage reports.csv --label-column label
    """
    from caselark.cli.results import counted, results
    from caselark.engine.rules import load_rules
    from caselark.render.rules import reports as render
    from caselark.render.terminal import console
    from caselark.runs.tasks import Classify
    from caselark.workbench.coverage import coverage

    task = Classify.of(load_rules(rules, language), definitions)
    batches = _batches(inputs, task.rules, label_column, reading, task.rules.select(definitions))
    if output or not sys.stdout.isatty():
        with results(output, inputs) as write:
            found = coverage(batches, task, label_column, products)
            write(found.table)
    else:
        found = coverage(batches, task, label_column, products)
        console().print(*render.coverage(found.table))
    cases = "" if found.cases is None else f", {counted(found.cases, 'case')}"
    click.echo(counted(found.reports, "report") + cases, err=True)


@click.command()
@_common
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    type=click.Choice(["slot", "misspelling", "missed", "unlisted"]),
    help="Only this kind of candidate; repeatable.",
)
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, metavar="N")
def suggest(
    inputs: tuple[str, ...],
    definitions: tuple[str, ...],
    label_column: str | None,
    output: Path | None,
    rules: Path | None,
    language: str,
    kinds: tuple[str, ...],
    limit: int,
    **reading: Any,
) -> None:
    """Rank phrases that the lexicon lacks, as YAML to paste. It changes nothing.

    They are unknown words where findings stand (slot), likely misspellings, products and
    reactions that were found only by their place (unlisted) and, with labels, phrases that mark
    the cases that were missed. -o gives a table instead, for `rules import`.

    \b
    Example:
      caselark rules suggest reports.csv --label-column label
    """
    if "missed" in kinds and not label_column:
        raise CaselarkError("--kind missed needs --label-column, to know which were missed")
    from caselark.cli.results import counted, results
    from caselark.engine.rules import load_rules
    from caselark.runs.tasks import Classify
    from caselark.workbench.suggest import SHARES, suggest
    from caselark.workbench.suggest.pasting import as_table, as_yaml

    task = Classify.of(load_rules(rules, language), definitions)
    batches = _batches(inputs, task.rules, label_column, reading, task.rules.select(definitions))
    if output:
        with results(output, inputs) as write:
            found = suggest(batches, task, label_column, kinds or SHARES)
            write(as_table(found[:limit]))
    else:
        found = suggest(batches, task, label_column, kinds or SHARES)
        click.echo(as_yaml(found[:limit], task.rules).encode())
    click.echo(f"{min(limit, len(found)):,} of {counted(len(found), 'candidate')}", err=True)
