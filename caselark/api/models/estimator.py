"""The rules, the hybrid and the features as scikit-learn estimators.

`X` is a list, array or Series of narratives, or a DataFrame of reports.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from caselark.api.functions import Reports, RuleSource, classify, listed
from caselark.api.models.functions import Names, train
from caselark.arrays import Floats
from caselark.engine.reading.language import in_language
from caselark.engine.rules import Rules, load_rules
from caselark.errors import CaselarkError
from caselark.formats import Batch, ReadOptions, as_batches
from caselark.formats.tables.labels import label_of
from caselark.learners.carried_rules import carried
from caselark.learners.features.reports.labelled import case_numbers, one_definition
from caselark.learners.features.reports.sets import FEATURE_SETS
from caselark.learners.features.reports.vocabulary import Vocabulary, judge
from caselark.learners.recipes import RecipeSource


@dataclass(eq=False, repr=False, kw_only=True)
class _OfReports(BaseEstimator):  # type: ignore[misc]
    rules: RuleSource = None
    language: str = "en"
    text_column: str | None = None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = True
        return tags


@dataclass(eq=False, repr=False)
class RuleClassifier(ClassifierMixin, _OfReports):  # type: ignore[misc]
    """The rules alone. `fit` learns only how labels are spelt, and may be left out.

    `predict_proba` gives the rules' score, which ranks reports but is not calibrated.
    """

    definition: str = "anaphylaxis"

    def fit(self, X: Reports, y: Any = None, sample_weight: Any = None) -> Self:
        self.classes_ = np.unique([0, 1] if y is None else y)
        if [label_of(str(label)) for label in self.classes_] != [0, 1]:
            raise CaselarkError("y must hold two labels: 0/1, no/yes, false/true or neg/pos")
        return self

    def predict(self, X: Reports) -> Any:
        return getattr(self, "classes_", np.arange(2))[self._classified(X)["flagged"]]

    def predict_proba(self, X: Reports) -> Floats:
        score = self._classified(X)["score"].to_numpy()
        return np.column_stack([1 - score, score])

    def __sklearn_is_fitted__(self) -> bool:
        return True

    def _classified(self, X: Reports, **voting: Any) -> pd.DataFrame:
        rules = load_rules(self.rules, self.language)
        name = one_definition(rules, self.definition)
        return classify(X, name, rules=rules, text_column=self.text_column, **voting)


@dataclass(eq=False, repr=False, kw_only=True)
class HybridClassifier(RuleClassifier):
    """The rules and a trained model, joined by `vote`. The options are `caselark.train`'s.

    `predict_proba` is calibrated. `predict` follows the vote, and so is no cut of it at 0.5.
    """

    vote: str = "or"
    recipe: RecipeSource = None
    classifier: Names = ()
    imbalance: Names = ()
    features: Names = ()
    sensitivity: float | None = None
    folds: int | None = None
    seed: int | None = None

    def fit(self, X: Reports, y: Any = None, sample_weight: Any = None) -> Self:
        options = self.get_params(deep=False)
        del options["vote"]
        self.model_ = train(X, y, weights=sample_weight, **options)
        return super().fit(X, y)

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def _classified(self, X: Reports, **voting: Any) -> pd.DataFrame:
        check_is_fitted(self)
        return super()._classified(X, model=self.model_, vote=self.vote)


@dataclass(eq=False, repr=False)
class ReportFeatures(TransformerMixin, _OfReports):  # type: ignore[misc]
    """Reports as a sparse matrix of the named feature sets; by default, of all."""

    features: Names = ()
    definition: str = "anaphylaxis"

    def fit(self, X: Reports, y: Any = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Reports, y: Any = None) -> Any:
        rules = load_rules(self.rules, self.language)
        folders = carried(rules, one_definition(rules, self.definition))
        self.rules_ = Rules.of(folders, rules.language)
        batches, sets = self._batches(X), listed(self.features) or FEATURE_SETS
        judged = (judge(batch, self.rules_, self.definition) for batch in batches)
        self.vocabulary_, matrix = Vocabulary.learn(judged, sets, case_numbers(batches))
        return matrix

    def transform(self, X: Reports) -> Any:
        check_is_fitted(self)
        judged = (judge(batch, self.rules_, self.definition) for batch in self._batches(X))
        return sparse.vstack([self.vocabulary_.see(verdicts).X for verdicts in judged])

    def get_feature_names_out(self, input_features: Any = None) -> Any:
        """Words are kept only as hashes, so they are named by their column."""
        check_is_fitted(self)
        names = enumerate(self.vocabulary_.names())
        return np.array([name or f"words: {column}" for column, name in names], object)

    def _batches(self, X: Reports) -> list[Batch]:
        options = self.rules_.reading(ReadOptions(self.text_column), self.definition)
        return list(in_language(as_batches(X, options), self.rules_.lexicon))
