"""Candidates for the lexicon, drawn from reports. Nothing here changes any rule."""

from collections.abc import Collection, Iterable

from caselark.engine.reading.report import Reading
from caselark.formats import Batch
from caselark.formats.tables.labels import read_labels
from caselark.runs.tasks import Classify
from caselark.workbench.suggest.missed import MissedCases
from caselark.workbench.suggest.misspellings import Misspellings
from caselark.workbench.suggest.slots import Slots
from caselark.workbench.suggest.suggestion import Suggestion, Words
from caselark.workbench.suggest.unlisted import Unlisted

__all__ = ["SHARES", "Suggestion", "suggest"]

#: The kinds' scores cannot be compared, so each gets its share of the ranks.
SHARES = {"missed": 2, "slot": 4, "misspelling": 1, "unlisted": 1}


def suggest(
    batches: Iterable[Batch],
    task: Classify,
    label_column: str | None = None,
    kinds: Collection[str] = tuple(SHARES),
) -> list[Suggestion]:
    """Every candidate, best first. The task's definitions say which findings matter most."""
    lexicon = task.rules.lexicon
    wanted = frozenset().union(*(d.concepts for d in task.rules.select(task.definitions)))
    slots, misspellings, missed = Slots(lexicon, wanted), Misspellings(lexicon), MissedCases()
    unlisted = Unlisted()
    for batch in batches:
        reading = Reading.untimed(batch, lexicon)
        words = Words(reading.findings.tags, lexicon)
        if label_column:
            missed.read(words, task.verdicts(batch), read_labels(batch, label_column))
        if "unlisted" in kinds:
            unlisted.read(reading, words)
        slots.read(words)
        misspellings.read(words)
    lists = {
        "misspelling": misspellings.ranked(slots),
        "missed": missed.ranked(),
        "slot": slots.ranked(),
        "unlisted": unlisted.ranked(),
    }
    ranks: dict[str, tuple[float, Suggestion]] = {}
    for kind in filter(kinds.__contains__, lists):
        for place, candidate in enumerate(lists[kind], 1):
            # A phrase of two kinds takes its better rank, and the kind that says more of it.
            rank, kept = ranks.get(candidate.phrase, (float("inf"), candidate))
            ranks[candidate.phrase] = min(rank, place / SHARES[kind]), kept
    return [candidate for _, candidate in sorted(ranks.values(), key=lambda ranked: ranked[0])]
