"""Labelled notes, read as plain text: the marks say only what is right, not what is there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from caselark.arrays import Index, Mask
from caselark.engine.judging.candidates import Candidates
from caselark.engine.judging.pairs import Decided
from caselark.engine.reading.report import Reading
from caselark.engine.reading.widened import Widened
from caselark.engine.rules import Rules
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Document
from caselark.learners import fitting
from caselark.learners.examples import Examples
from caselark.learners.features.narratives.names import NameTagger, widened_by
from caselark.learners.features.narratives.sets import (
    ASKED,
    SENTENCES,
    NarrativeFeatures,
    addable,
    by_rules,
    own_sets,
    units_of,
)
from caselark.learners.features.narratives.text import Text
from caselark.learners.features.pairs.first_layer import ViewModel
from caselark.learners.features.pairs.labelled import LabelledPairs
from caselark.learners.features.pairs.sets import PairFeatures
from caselark.learners.recipes import Recipe

_NAME_FOLDS, _MOST_WEIGHTS = 3, 12_000


@dataclass(frozen=True, eq=False)
class LabelledNarratives(LabelledPairs):
    """A row for each pair of concepts that the rules or the tagger found, while it was held out.

    Notes with one id, such as the sentences of a report, stay in one fold.
    """

    names: NameTagger
    reading: Widened

    @classmethod
    def read(cls, name: str, notes: Sequence[Document], rules: Rules) -> "LabelledNarratives":
        text = Text(Reading.untimed(Batch.of_texts([n.text for n in notes]), rules.lexicon))
        group = np.unique([note.id for note in notes], return_inverse=True)[1]
        bounds = text.reading.entities.tags.tokens.bounds
        fold = group[bounds.searchsorted(text.start[text.is_word], "right") - 1] % _NAME_FOLDS
        names, odds = NameTagger.fit([text], _in_names(text, notes), fold)
        reading = widened_by(text, odds)
        units, judged = units_of(reading), by_rules(reading)
        possible = addable(judged.candidates) | judged.flagged
        labels = units.most(_are_related(judged.candidates, notes) & possible) > 0
        ids = pa.array([notes[note].id for note in units.document.tolist()])
        rows = ids, labels, np.ones(len(labels)), group[units.document]
        return cls(name, rules, "", *rows, notes, [units], None, names, reading)

    def _judge(self) -> Iterator[Decided]:
        (units,), ruled = self.batches, by_rules(self.reading)
        flagged = units.most(ruled.flagged) > 0
        yield Decided(ruled.candidates, units.nearest, units.most(ruled.score), flagged)

    def learn(self, recipe: Recipe) -> tuple[NarrativeFeatures, Examples]:
        fold = fitting.folds(self.labels, self.groups, recipe.folds, recipe.seed)
        pairs, sets = PairFeatures.learn(self.batches, self.labels, fold, None)
        models = {name: model.trimmed(_MOST_WEIGHTS) for name, model in pairs.models.items()}
        (units,), flagged = self.batches, by_rules(self.reading).flagged
        sentences, (odds, *_) = ViewModel.fit(SENTENCES, [(units, self.labels, fold)])
        sets |= own_sets(units, self.reading, flagged, ASKED, odds)
        widths = {name: X.shape[1] for name, X in sets.items()}
        pairs, sentences = replace(pairs, models=models), sentences.trimmed(_MOST_WEIGHTS)
        features = NarrativeFeatures(self.names, pairs, sentences, ASKED)
        return features, self.examples(np.hstack([*sets.values()]), widths=widths)


def _in_names(text: Text, notes: Sequence[Document]) -> Mask:
    """For each word, whether it is in a marked finding, and whether in a marked product."""
    bounds = text.reading.entities.tags.tokens.bounds.tolist()
    marks = [
        (offset + mark.start, offset + mark.end, mark.is_drug)
        for offset, note in zip(bounds, notes, strict=False)
        for mark in note.entities
    ]
    start, end, is_drug = np.array(marks, np.intp).T
    finding, product = (text.inside(start[is_drug == n], end[is_drug == n]) for n in (0, 1))
    return np.column_stack([finding & ~product, product])[text.is_word]


def _are_related(pairs: Candidates, notes: Sequence[Document]) -> Mask:
    """Whether each pair of mentions overlaps both ends of a marked reaction."""
    entities, related = pairs.reading.entities, np.zeros(len(pairs), np.bool_)
    bounds = entities.report[pairs.drug].searchsorted(np.arange(len(notes) + 1))

    def overlapping(own: Index, spans: Index) -> Mask:
        start, end = entities.start[own, None], entities.end[own, None]
        return np.asarray((start < spans[:, 1]) & (spans[:, 0] < end))

    for at, note in enumerate(notes):
        if note.relations:
            spans = {mark.key("mention"): mark[:2] for mark in note.entities}
            ends = np.array([[spans[key] for key in keys] for keys in note.relations])
            rows = slice(bounds[at], bounds[at + 1])
            both = overlapping(pairs.drug[rows], ends[:, 0])
            related[rows] = (both & overlapping(pairs.disease[rows], ends[:, 1])).any(axis=1)
    return related
