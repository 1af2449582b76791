import numpy as np
import pytest
from sklearn.base import BaseEstimator

from caselark.errors import CaselarkError
from caselark.learners import imbalance
from caselark.learners.examples import Examples


def numbered(labels, **more):
    """Rows whose one feature is their own number."""
    return Examples.of(np.arange(len(labels))[:, None], labels, **more)


def numbers(rows):
    return rows.X.toarray()[:, 0].tolist()


def test_resample_gives_equal_classes_and_keeps_the_total():
    rows = imbalance.resample(numbered([1] * 2 + [0] * 98))
    assert (len(rows), rows.y.sum()) == (100, 50)
    assert set(np.array(numbers(rows))[rows.y]) == {0, 1}


def test_spread_subsample_drops_only_negatives():
    rows = imbalance.spread_subsample(numbered([1] * 3 + [0] * 50))
    assert numbers(rows)[:3] == [0, 1, 2]
    assert len(set(numbers(rows))) == len(rows) == 6


def test_numeric_subsample_keeps_the_positives_range():
    rows = numbered([1, 1, 0, 0, 0, 0, 0], distances=[2, 5, 1, 2, 4, 5, 6])
    assert numbers(imbalance.numeric_subsample(rows)) == [0, 1, 3, 4, 5]
    with pytest.raises(CaselarkError, match="needs a distance"):
        imbalance.numeric_subsample(numbered([0, 1]))


def test_nominal_subsample_drops_repeated_negatives():
    rows = numbered([1, 1, 0, 0, 0, 0], keys=["a", "a", "a", "b", "b", "a"])
    assert numbers(imbalance.nominal_subsample(rows)) == [0, 1, 2, 3]


def test_smote_adds_rows_between_positives():
    rows = imbalance.smote(numbered([1, 1] + [0] * 8))
    assert rows.y.sum() == 8
    assert all(0 <= number <= 1 for number in np.array(numbers(rows))[rows.y])


def test_class_weights_rise_as_a_share_falls():
    assert imbalance.class_weights(numbered([1, 0, 0, 0, 0])).weights.tolist() == pytest.approx(
        [2.5, 0.625, 0.625, 0.625, 0.625]
    )


@pytest.mark.parametrize(("prevalence", "first_positive"), [(0.05, 1), (0.25, 3), (0.5, 6)])
def test_metacost_relabels_by_least_expected_cost(prevalence, first_positive):
    rounds = iter(range(10))

    class Voter(BaseEstimator):
        """Row n gets n of the 10 votes."""

        def fit(self, X, y):
            self.round_ = next(rounds)
            return self

        def predict(self, X):
            return X.toarray()[:, 0] > self.round_

    rows = imbalance.metacost(numbered([0, 1] * 20), Voter(), prevalence)
    assert rows.y.tolist() == [row >= first_positive for row in range(40)]
