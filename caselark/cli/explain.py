"""`caselark explain`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from caselark.cli import learning, options
from caselark.errors import CaselarkError

if TYPE_CHECKING:
    from caselark.formats import Batch, ReadOptions


@click.command()
@click.argument("inputs", nargs=-1, metavar="[INPUT]...", type=click.Path())
@click.option("--text", help="A narrative to explain.")
@click.option(
    "--id", "report_id", help="The id of a report in INPUT; its follow-ups are shown too."
)
@click.option(
    "--why-not", metavar="CRITERION", help="Show the near misses of a criterion or level."
)
@click.option("--parse", is_flag=True, help="Also show the tags and parse trees.")
@click.option("--points", is_flag=True, help="Also show what made each product a suspect, or not.")
@options.definitions
@learning.voting
@options.rules
@options.reading
def explain(
    inputs: tuple[str, ...],
    text: str | None,
    report_id: str | None,
    why_not: str | None,
    parse: bool,
    points: bool,
    definitions: tuple[str, ...],
    model: str | None,
    vote: str,
    rules: Path | None,
    language: str,
    **reading: Any,
) -> None:
    """Show why a report is flagged, or why it is not.

    \b
    Examples:
      caselark explain --text "Hives and wheezing 10 minutes after the shot"
      caselark explain reports.csv --id 0916612 --why-not major_skin
      caselark explain reports.csv --id 0916612 --model builtin
    """
    if (text is None) == (not inputs) or bool(inputs) != (report_id is not None):
        raise CaselarkError("give either --text TEXT, or INPUT with --id ID")
    from caselark.engine.reading.language import in_language
    from caselark.engine.reading.parse_trees import parse_trees
    from caselark.engine.rules import load_rules
    from caselark.formats import ReadOptions, as_batches
    from caselark.render import explanation as render
    from caselark.render import products
    from caselark.render.terminal import console
    from caselark.runs.tasks import Classify

    task = Classify.of(load_rules(rules, language), learning.if_given(definitions), model, vote)
    options = task.reading(ReadOptions(**reading))
    batches = as_batches(text) if report_id is None else _with_id(inputs, report_id, options)
    batches = in_language(batches, task.rules.lexicon)
    for number, shown in enumerate(e for batch in batches for e in task.explain(batch)):
        if number:
            console().rule()
        if why_not is None:
            console().print(render.explanation(shown, named=bool(inputs)))
        else:
            console().print(render.why_not(shown, why_not))
        if points:
            for part in render.section("Points", products.points(shown.products)):
                console().print(part)
        if task.model:  # rules alone start faster without the learners
            from caselark.render.models.votes import votes

            console().print(votes(shown))
        for said in shown.texts.values() if parse else ():
            console().print(render.parses(parse_trees(said, task.rules.lexicon)))


def _with_id(inputs: tuple[str, ...], wanted: str, options: "ReadOptions") -> Iterator["Batch"]:
    """The rows with this id, or of the case that has it."""
    import pyarrow.compute as pc

    from caselark.cli.results import with_progress
    from caselark.formats import read_reports
    from caselark.runs.identity import case_ids, has_vaers_ids, plain_id, plain_ids

    found = []
    for batch in with_progress(read_reports(inputs, options)):
        names = plain_ids(batch.ids), case_ids(batch.ids, has_vaers_ids(batch))
        same = pc.or_(*(pc.equal(each, plain_id(wanted)) for each in names))
        if len(rows := pc.indices_nonzero(same)):
            found.append(batch.take(rows))
    if not found:
        raise CaselarkError(f"{', '.join(inputs)}: no report has the id {wanted!r}")
    return iter(found)
