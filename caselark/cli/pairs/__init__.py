"""`caselark pairs`, and its `extract`."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from caselark.cli import options
from caselark.cli.pairs import learning, shared


@click.group()
def pairs() -> None:
    """Pair each drug of a note with each disease, and flag the adverse reactions.

    \b
    Example:
      caselark pairs extract notes.csv -o pairs.csv
    """


@pairs.command()
@options.inputs
@options.output
@shared.model
@click.option(
    "--vocabulary",
    "vocabularies",
    multiple=True,
    metavar="[drug=|disease=]FILE",
    help="More names to find in plain notes (.csv, .tsv, .txt or .obo); repeatable.",
)
@click.option("--flagged-only", is_flag=True, help="Leave out the pairs that are not flagged.")
@click.option("--summary", is_flag=True, help="Give counts by drug and reaction, not rows.")
@click.option(
    "--brat",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write the notes and their reactions to this new brat folder.",
)
@options.rules
@options.spreading
@shared.types
@options.reading
def extract(
    inputs: tuple[str, ...],
    output: Path | None,
    model: str | None,
    vote: str,
    vocabularies: tuple[str, ...],
    flagged_only: bool,
    summary: bool,
    brat: Path | None,
    rules: Path | None,
    language: str,
    jobs: int | None,
    scheduler: str | None,
    **reading: Any,
) -> None:
    """List the pairs of plain notes, brat folders or PubTator files, with their triggers.

    The rules decide unless a model is given. Relations in the input are never read.

    \b
    Examples:
      caselark pairs extract notes.csv --flagged-only
      caselark pairs extract notes.csv --model builtin -o pairs.csv
      caselark pairs extract notas/ --language es --summary
      caselark pairs extract abstracts.pubtator --model pairs.model -o pairs.csv
    """
    from caselark.cli.results import counted, results
    from caselark.formats.corpora.notes import read_notes
    from caselark.formats.writers.brat import open_brat
    from caselark.runs.pairs import Extract, Summary

    task = Extract.of(rules, shared.if_given(language), model, vote, vocabularies)
    task = replace(task, flagged_only=flagged_only or summary, with_documents=bool(brat))
    source = shared.Source.of(reading)
    read = [
        *inputs,
        *(name.split("=", 1)[-1] for name in vocabularies),
        *[str(model)] * bool(model),
    ]
    columns = ["id", "drug", "disease", "score", "flagged", "rule_flagged", "trigger", "relation"]
    shown = None if summary else columns
    counts, notes, found, flagged, cleared = Summary(), 0, 0, 0, 0
    with ExitStack() as stack:
        write_brat = stack.enter_context(open_brat(brat, source.types)) if brat else None
        wanted = output or summary or not brat
        write = stack.enter_context(results(output, read, shown)) if wanted else None
        for batch in stack.enter_context(
            closing(task.run(read_notes(inputs, *source), jobs, scheduler))
        ):
            notes, found = notes + batch.notes, found + batch.pairs
            cleared += batch.cleared
            flagged += int(batch.table["flagged"].to_numpy().sum())
            if write_brat:
                for document in batch.documents:
                    write_brat(document)
            if write:
                (counts.add if summary else write)(batch.table)
        if write and summary:
            write(counts.table())
    click.echo(f"{counted(notes, 'note')}: {counted(found, 'pair')}, {flagged:,} flagged", err=True)
    if cleared:
        click.echo(
            f"The vote cleared {cleared:,} of the rules' flags: those rows have rule_flagged 1 and"
            " flagged 0. --vote or keeps them.",
            err=True,
        )


for command in (learning.train, learning.evaluate, learning.compare):
    pairs.add_command(command)
