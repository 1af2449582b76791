"""Two linear models of words: whether each is part of a product's name, or of a finding's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import vstack

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.reading.report import Reading
from caselark.engine.reading.widened import Widened
from caselark.engine.text.tags import kinds
from caselark.grammar.tags import Tag
from caselark.learners.examples import Examples
from caselark.learners.features.columns import Columns, common
from caselark.learners.features.narratives.text import Text
from caselark.learners.features.pairs.first_layer import KEPT_BITS, ViewModel
from caselark.learners.features.pairs.units import greatest
from caselark.learners.recipes import Learner

#: The log odds that a name's surest word needs. They are low, since the vote judges it again.
PROPOSED_FROM = 0.5
LONGEST_NAME = 6  # words
_FEWEST_WORDS, _MOST_WEIGHTS = 3, 30_000
_LEARNER = Learner(
    classifier="me", imbalance=("class-weights",), options={"C": 0.1, "dual": True, "tol": 0.1}
)
#: The tags that may be part of a new finding's name. A product's words are in no lexicon.
_IN_FINDINGS = kinds(Tag.WORD, Tag.FINDING, Tag.SIGN, Tag.SITE, Tag.TEST, Tag.RESULT)
_IN_NO_NAME = kinds(Tag.PLAIN, Tag.NO_NAME)


def widened_by(text: Text, odds: Floats) -> Widened:
    """The reading with the names that these log odds propose.

    `odds` has a row for each word, and columns for a finding and a product.
    """
    every = np.full((len(text.start), 2), -9.0)
    every[text.is_word] = odds
    reading = Widened.by_words(text.reading, *_proposed(text, every))
    entities = reading.entities
    sureness = _surest(every, *text.covering(*entities.spans), entities.is_drug)
    return replace(reading, sureness=sureness)


def _proposed(text: Text, odds: Floats) -> tuple[Index, Index, Mask]:
    """Where each new name starts and ends, and whether it is a product's.

    A run of likely words is a name, unless it touches one of its kind that the rules found.
    """
    tags, dropped = text.reading.entities.tags, text.reading.lexicon.dropped
    kind = np.where(odds.max(axis=1) > 0, odds.argmax(axis=1) + 1, 0)  # as in `listed`
    kind *= np.where(kind == 2, text.kind == Tag.WORD, _IN_FINDINGS[text.kind])
    kind[(text.listed > 0) | _IN_NO_NAME[text.signpost] | bool(text.reading.batch.marked)] = 0
    first = np.flatnonzero((kind > 0) & (kind != np.roll(kind, 1)))
    last = np.flatnonzero((kind > 0) & (kind != np.roll(kind, -1)))
    start, end, is_drug = text.start[first], tags.tokens.end(last), kind[first] == 2
    kept = (text.listed[first - 1] | text.listed[last + 1]) & kind[first] == 0
    kept &= _surest(odds, first, last + 1, is_drug) > PROPOSED_FROM
    kept &= (last - first < LONGEST_NAME) & (end - start > 1)
    kept &= (text.kind[first] != Tag.SITE) | (text.kind[last] != Tag.SITE)
    kept &= np.array([text.lower() not in dropped for text in tags.quotes(start, end)], np.bool_)
    return start[kept], end[kept], is_drug[kept]


def _surest(odds: Floats, first: Index, stop: Index, is_drug: Mask) -> Floats:
    """For each run of tokens, their greatest log odds of being a name of its kind."""
    owner = np.repeat(np.arange(len(first)), stop - first)
    return greatest(owner, odds[ranges(first, stop), is_drug[owner].astype(np.intp)], len(first))


@dataclass(frozen=True)
class NameTagger:
    finding: ViewModel
    product: ViewModel

    @classmethod
    def fit(cls, texts: Sequence[Text], labels: Mask, fold: Index) -> tuple["NameTagger", Floats]:
        """From two labels and a fold for each word: the tagger, and its log odds while held out."""
        from caselark.learners import fitting

        spelt = np.concatenate([keys & KEPT_BITS for t in texts for _, keys in t.spellings()])
        company = np.concatenate([keys for text in texts for _, _, keys in text.parts()])
        keys, _ = common(np.arange(len(company)), company, _FEWEST_WORDS)
        known = Columns(np.union1d(spelt, keys))
        X = vstack([part for text in texts for part in text.matrices(known)])
        models, odds = [], []
        for column in labels.T:
            examples = Examples.of(X, column)
            odds.append(
                fitting.out_of_fold(
                    lambda rows: fitting.fit_learner(_LEARNER, rows), examples, fold
                )
            )
            whole = ViewModel(known.keys, fitting.fit_learner(_LEARNER, examples))
            models.append(whole.trimmed(_MOST_WEIGHTS))
        return cls(*models), np.column_stack(odds)

    @cached_property
    def _joint(self) -> tuple[Columns, Floats]:
        """The keys of both models, and a column of weights for each."""
        known = Columns(np.union1d(self.finding.keys, self.product.keys))
        weights = np.zeros((len(known), 2))
        for column, model in enumerate((self.finding, self.product)):
            weights[known.keys.searchsorted(model.keys), column] = model.linear.weights
        return known, weights

    def widened(self, reading: Reading) -> Widened:
        text, (known, weights) = Text(reading), self._joint
        odds = np.vstack([np.zeros((0, 2)), *(X @ weights for X in text.matrices(known))])
        return widened_by(
            text, odds + np.array([self.finding.linear.bias, self.product.linear.bias])
        )

    def stored(self) -> dict[str, Any]:
        return {"finding": self.finding.stored(), "product": self.product.stored()}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "NameTagger":
        return cls(**{kind: ViewModel.restored(part) for kind, part in content.items()})
