"""`caselark rules`, and its commands that need no reports."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from caselark.cli.rules import files, reports
from caselark.errors import CaselarkError

folder_argument = click.argument(
    "folder", required=False, metavar="[DIR]", type=click.Path(path_type=Path)
)
_MOST_EXPLAINED = 20
_PAUSE = 0.2  # seconds between looks at a watched folder


@click.group()
def rules() -> None:
    """Edit and debug rules: your own folder lies over the built-in ones.

    \b
    Example:
      caselark rules init my-rules
      caselark rules test my-rules
    """


def say(line: object, style: str = "") -> None:
    """One line, unwrapped so that an editor can follow its `file:line`."""
    from caselark.render.terminal import console, harmless

    console().print(harmless(str(line)), style=style, soft_wrap=True)


@rules.command()
@folder_argument
@click.option(
    "--examples", is_flag=True, help="List all that lacks examples, and not just the first."
)
def check(folder: Path | None, examples: bool) -> None:
    """Find every fault in DIR, or in the built-in rules.

    Errors stop every command, and give exit status 1 here. Warnings stop nothing.

    \b
    Example:
      caselark rules check my-rules
    """
    from caselark.cli.results import counted
    from caselark.workbench.check import check

    checked = check(folder, every_example=examples)
    for fault in checked.errors:
        say(f"{fault.place}: error: {fault.message}", "red")
    for fault in checked.warnings:
        say(f"{fault.place}: warning: {fault.message}")
    say(f"{counted(len(checked.errors), 'error')}, {counted(len(checked.warnings), 'warning')}")
    sys.exit(bool(checked.errors))


@rules.command()
@folder_argument
@click.option(
    "--only",
    multiple=True,
    metavar="NAME",
    help="An entry, definition, file or folder, such as wheeze or findings/skin; repeatable.",
)
@click.option("--language", metavar="CODE", help="By default, English and those in DIR.")
@click.option("--watch", is_flag=True, help="Run again whenever a file is saved, until Ctrl+C.")
def test(folder: Path | None, only: tuple[str, ...], language: str | None, watch: bool) -> None:
    """Run the examples beside the rules, and explain those that fail.

    \b
    Example:
      caselark rules test my-rules --only wheeze
    """
    if not watch:
        sys.exit(not _passes(folder, only, language))
    with suppress(KeyboardInterrupt):
        _watch(folder, lambda: _passes(folder, only, language))


def _watch(folder: Path | None, run: Callable[[], object]) -> None:
    """Run at first and after each save. Faults are shown, since the next save may mend them."""
    from caselark.workbench.folders import stack

    stack(folder)  # a folder that is not there stops the command
    seen: object = None
    while True:
        try:
            now: object = stack(folder)
        except CaselarkError as error:
            now = str(error)
        if now != seen:
            seen = now
            try:
                run()
            except CaselarkError as error:
                say(error, "red")
            say(f"{time.strftime('%X')} Watching for a save; Ctrl+C stops.\n", "dim")
        time.sleep(_PAUSE)


def _passes(folder: Path | None, only: tuple[str, ...], language: str | None) -> bool:
    from caselark.cli.results import counted
    from caselark.render.rules.examples import reading
    from caselark.render.terminal import console
    from caselark.workbench.examples import run_examples
    from caselark.workbench.folders import stack

    outcomes = run_examples(stack(folder), language, only)
    failed = [outcome for outcome in outcomes if outcome.problem]
    for number, outcome in enumerate(failed):
        place = outcome.example.text.place
        say(f"{place}: {outcome.owner}: expected {outcome.expected}, but {outcome.problem}", "red")
        if outcome.kind == "pairs":
            say(f"  {outcome.example.text}\n")
        elif number < _MOST_EXPLAINED:
            definition = outcome.owner if outcome.kind == "definition" else None
            console().print(reading(outcome.rules, outcome.batch(), definition))
    say(f"{counted(len(outcomes), 'example')}, {len(failed):,} failed", "bold")
    return not failed


for command in (
    *(files.init, files.copy, files.list_, files.export),
    *(files.import_, reports.diff, reports.coverage, reports.suggest),
):
    rules.add_command(command)
