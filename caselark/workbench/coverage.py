"""How often each part of the rules fires, and with labels, how well it tells cases apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa

from caselark.arrays import Index
from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Text, schema
from caselark.engine.rules.layers import PHRASE_KEYS, forms
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.trie import Matches
from caselark.formats import Batch
from caselark.formats.tables.labels import read_labels
from caselark.grammar.tags import Tag
from caselark.learners.information import bits_gained
from caselark.runs.tasks import Classify
from caselark.workbench import product_coverage


@dataclass(frozen=True)
class Coverage:
    """`table` has a row for each part. `relevant` marks what the definitions rest on."""

    reports: int
    cases: int | None
    table: pa.Table


def coverage(
    batches: Iterable[Batch],
    task: Classify,
    label_column: str | None = None,
    products: bool = False,
) -> Coverage:
    """A phrase fires where it matches, and a finding where it is present or uncertain.

    With `products`, their rules are counted in place of the definitions'.
    """
    task = replace(task, rules=replace(task.rules, lexicon=_spelt_out(task.rules.lexicon)))
    lexicon = task.rules.lexicon
    parts = list(product_coverage.parts(lexicon) if products else _parts(task))
    fired, in_cases = np.zeros(len(parts), np.int64), np.zeros(len(parts), np.int64)
    reports = cases = 0
    for batch in batches:
        labels = read_labels(batch, label_column) if label_column else np.zeros(len(batch), int)
        if products:
            part, report = product_coverage.firings(Reading.untimed(batch, lexicon))
        else:
            part, report = _firings(task.verdicts(batch, every_finding=True))
        part, report = np.divmod(np.unique(part * len(batch) + report), max(len(batch), 1))
        fired += np.bincount(part, minlength=len(parts))
        in_cases += np.bincount(part[labels[report] == 1], minlength=len(parts))
        reports, cases = reports + len(batch), cases + int(labels.sum())
    names = "kind", "definition", "name", "phrase", "rule", "relevant"
    columns = dict(zip(names, map(pa.array, zip(*parts, strict=True)), strict=True))
    columns["reports"] = fired
    if label_column:
        columns["cases"] = in_cases
        columns["precision"] = pa.array((in_cases / np.maximum(fired, 1)).round(4), mask=fired == 0)
        gains = bits_gained([in_cases, fired - in_cases], [cases, reports - cases])
        columns["information_gain"] = gains.round(6)
    listed = [bool(part[0]) for part in parts]
    return Coverage(reports, cases if label_column else None, pa.table(columns).filter(listed))


def _spelt_out(lexicon: Lexicon) -> Lexicon:
    """The same lexicon with a phrase for each spelling of a choice, so that each is counted."""

    def spelt(phrase: Text) -> list[Text]:
        return [Text.at(form, phrase.place) for form in forms(phrase) if form]

    def written_out(entry: schema.Entry) -> schema.Entry:
        keys = vars(entry).keys() & PHRASE_KEYS
        lists: dict[str, Any] = {k: [f for p in getattr(entry, k) for f in spelt(p)] for k in keys}
        if isinstance(entry, schema.Cue):
            lists["values"] = {f: worth for p, worth in entry.values.items() for f in spelt(p)}
        return entry.model_copy(update=lists)

    kinds: dict[str, Any] = {
        kind: {name: written_out(entry) for name, entry in getattr(lexicon, kind).items()}
        for kind in schema.KINDS
    }
    return replace(lexicon, **kinds)


def _parts(task: Classify) -> Iterator[tuple[str, str, str, str, str, int]]:
    """In the order of `_firings`. Those without a kind are counted but not listed."""
    lexicon, definitions = task.rules.lexicon, task.rules.select(task.definitions)
    concepts, _, phrases = lexicon.needed_for(frozenset().union(*(d.concepts for d in definitions)))
    for phrase, needed in zip(lexicon.tagger.phrases, phrases.tolist(), strict=True):
        text = phrase.text
        # Punctuation and units are no one's phrases, and filler leaves no tag to count.
        listed = isinstance(text, Text) and phrase.rank >= 0 and phrase.tag != Tag.FILLER
        place = str(getattr(text, "place", ""))
        yield "phrase" * listed, "", str(phrase.id), str(text), place, int(needed)
    for concept, number in lexicon.concepts.items():
        place = str(lexicon.name(concept).place)
        yield (
            "finding" * int(lexicon.is_reported[number]),
            "",
            str(concept),
            "",
            place,
            int(concepts[number]),
        )
    for definition in definitions:
        file, owner = definition.file, str(definition.name)
        levels = sorted(file.levels, key=list(definition.levels).index)
        for kind, names in ("criterion", file.criteria), ("pattern", file.flag), ("level", levels):
            yield from ((kind, owner, str(name), "", str(name.place), 1) for name in names)
        yield "flag", owner, "flagged", "", str(definition.name.place), 1


def _firings(verdicts: list[Verdicts]) -> tuple[Index, Index]:
    """Each part with each report in which it fires, perhaps more than once."""
    findings = verdicts[0].findings
    tags = findings.tags
    known, affirmed = np.flatnonzero(tags.phrase), findings.affirmed
    beside = Matches.joined([tags.over, tags.products])
    part = [
        np.append(tags.phrase[known], beside.match),
        len(tags.phrases) + findings.mentions.concept[affirmed],
    ]
    report = [
        findings.text_report[tags.text(np.append(known, tags.at(beside.last)))],
        findings.report[affirmed],
    ]
    rows = []
    for one in verdicts:
        rows += [one.met(criterion) for criterion in one.definition.criteria]
        rows += [*one.fired, *(one.level == n for n in range(len(one.definition.levels)))]
        rows.append(one.flagged)
    row, column = np.nonzero(rows)
    part.append(len(tags.phrases) + len(findings.lexicon.concepts) + row)
    return np.concatenate(part), np.concatenate([*report, column])
