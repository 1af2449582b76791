"""The pairs of brat folders or PubTator files, with the reactions that are marked there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from caselark.engine.judging.candidates import candidates_of
from caselark.engine.judging.pairs import Decided
from caselark.engine.reading.language import in_language
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Rules
from caselark.engine.rules.wording import check_triggers
from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Document
from caselark.formats.corpora.notes import in_batches
from caselark.learners import fitting
from caselark.learners.examples import Examples, Matrix
from caselark.learners.features import Features, Labelled
from caselark.learners.features.pairs.first_layer import prior_keys
from caselark.learners.features.pairs.sets import PairFeatures
from caselark.learners.features.pairs.units import Units
from caselark.learners.features.pairs.words import hashed, joined
from caselark.learners.recipes import Recipe
from caselark.learners.voting import Say


@dataclass(frozen=True, eq=False)
class LabelledPairs(Labelled):
    """A reaction whose drug or disease is not marked has no row."""

    KIND, VOTE = "pairs", "stacking"

    notes: Sequence[Document]
    batches: Sequence[Units]
    encoder: str | None  # for the feature set of embeddings

    @classmethod
    def of(
        cls, name: str, documents: Iterable[Document], rules: Rules, encoder: str | None = None
    ) -> "LabelledPairs":
        check_triggers(rules)
        notes = list(documents)
        if len({note.level for note in notes}) > 1:
            raise CaselarkError("brat labels mentions and PubTator concepts; give only one kind")
        read = (
            candidates_of(Reading(b, rules.lexicon), by_triggers=True)
            for b in in_language(in_batches(notes), rules.lexicon)
        )
        batches = [Units(candidates, candidates.level) for candidates in read if len(candidates)]
        rows = [row for units in batches for row in units.marked()]
        labels = np.array([keys in (note.relations or ()) for note, keys in rows], np.bool_)
        if not labels.any():
            raise CaselarkError("no drug–disease pair is marked as a reaction; check --relation")
        found = {(id(note), keys) for note, keys in rows}
        lost = [(n, k) for n in notes for k in sorted(n.relations or ()) if (id(n), k) not in found]
        ids = pa.array([" ".join([note.id, *keys]) for note, keys in rows + lost])
        labels = np.pad(labels, (0, len(lost)), constant_values=True)
        # Copies of one text count as one note, so that none tests another.
        texts = dict(zip(map(id, notes), hashed(note.text for note in notes), strict=True))
        groups = np.unique([texts[id(note)] for note, _ in rows], return_inverse=True)[1]
        weights = np.ones(len(labels))
        return cls(name, rules, "", ids, labels, weights, groups, notes, batches, encoder)

    def texts(self) -> Iterator[str]:
        return (note.text for note in self.notes)

    def _judge(self) -> Iterator[Decided]:
        for units in self.batches:
            ruled = candidates_of(units.candidates.reading)
            yield Decided(
                ruled, units.nearest, units.most(ruled.score), units.most(ruled.flagged) > 0
            )

    def learn(self, recipe: Recipe) -> tuple[Features, Examples]:
        labels = self.labels[: len(self)]
        fold = fitting.folds(labels, self.groups, recipe.folds, recipe.seed)
        features, sets = PairFeatures.learn(self.batches, labels, fold, self.encoder)
        widths = {name: X.shape[1] for name, X in sets.items()}
        return features, self.examples(np.hstack([*sets.values()]), widths=widths)

    def baselines(self) -> dict[str, Say]:
        gaps = np.concatenate([units.sentence_gap[units.nearest] for units in self.batches])
        return {"same sentence": Say(gaps == 0, 1 / (1 + gaps))} | super().baselines()

    def examples(self, X: Matrix, **more: Any) -> Examples:
        """With all that the imbalance methods go by."""
        names = np.concatenate([prior_keys(units)[:, 2] for units in self.batches])
        distances = np.concatenate([units.word_gap[units.nearest] for units in self.batches])
        keys = joined("repeat", self.groups, names)
        return super().examples(X, distances=distances, keys=keys, **more)

    def split(self) -> tuple["LabelledPairs", "LabelledPairs"]:
        """Three quarters of the notes and the rest, each with its share of reactions."""
        order = sorted(self.notes, key=lambda note: (not note.relations, hashed([note.text])[0]))
        held = set(list(dict.fromkeys(note.text for note in order))[::4])
        most, rest = ([n for n in self.notes if (n.text in held) == side] for side in (False, True))
        quarter = self.of(f"{self.name} (test quarter)", rest, self.rules)
        return self.of(self.name, most, self.rules), quarter
