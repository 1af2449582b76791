"""From batches to signals, in one pass."""

from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import chain

import pyarrow as pa

from caselark.analysis.duplicates.linking import Linker
from caselark.analysis.duplicates.pairs import listed_links
from caselark.analysis.signals.ledger import Ledger
from caselark.analysis.signals.question import Question
from caselark.analysis.signals.result import Signals
from caselark.formats import Batch
from caselark.runs.products import told_suspects, with_suspects
from caselark.runs.run import Run


def find_signals(batches: Iterable[Batch], question: Question, run: Run) -> Signals:
    """`run` judges the reports, unless the events are coded terms."""
    within = question.period.of(batches)
    first = next(within)
    within = chain([first], within)
    judged: Generator[tuple[Batch, pa.Table | None], None, None]
    if question.counts_terms(first):
        if question.product is None:
            within = (with_suspects(b, told_suspects(run.task.rules, b)) for b in within)
        ledger, judged = Ledger(question), ((batch, None) for batch in within)
    else:
        ledger = Ledger(question, run.task.rules.select(run.task.definitions))
        flags_only = question.selection.decisions is None  # a reviewer may confirm any case
        judged = run.with_reports(within, question.product is None, flags_only=flags_only)
    linker = Linker()
    with closing(judged):
        for batch, rows in judged:
            ledger.add(batch, rows)
            if question.duplicates is True:
                linker.add(batch)
    if isinstance(question.duplicates, bool):
        return Signals(ledger, linker.pairs().links if question.duplicates else None)
    return Signals(ledger, listed_links(question.duplicates, ledger.ids(), ledger.vaers))
