import numpy as np
import pytest
from scipy import sparse, stats
from sklearn.metrics import roc_auc_score

from caselark.learners import metrics
from caselark.learners.metrics import Ranking

LABELS, FLAGGED = np.array([1, 1, 0, 0], bool), np.array([1, 0, 1, 0], bool)
SANTISO = metrics.figures(LABELS, FLAGGED, np.array([12.0, 21, 154, 24_033]))


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("positive", (0.072, 0.364, 0.121)),
        ("negative", (0.999, 0.994, 0.996)),
        ("weighted", (0.998, 0.993, 0.995)),
        ("micro", (0.993, 0.993, 0.993)),
        ("macro", (0.536, 0.679, 0.558)),
    ],
)
def test_the_published_table(row, expected):
    found = [SANTISO[f"{row}_{name}"] for name in ("precision", "recall", "f")]
    assert found == pytest.approx(expected, abs=0.0005)


def test_the_harmonic_macro_f_is_not_the_mean_of_the_classes():
    assert SANTISO["harmonic_macro_f"] == pytest.approx(2 * 0.536 * 0.679 / 1.215, abs=0.001)


def test_counts_add_up_weights():
    assert [SANTISO[name] for name in ("tp", "fn", "fp", "tn")] == [12, 21, 154, 24_033]
    assert metrics.figures(LABELS, np.zeros(4, bool), np.ones(4))["positive_f"] == 0


def test_standard_error_and_interval_of_a_share():
    hits = np.arange(100) < 10
    assert metrics.standard_error(hits, np.ones(100)) == pytest.approx(0.03)
    wilson = stats.binomtest(10, 100).proportion_ci(method="wilson")
    assert metrics.share(hits, np.full(100, 3.0)) == pytest.approx((0.1, *wilson))


def test_auc_and_delongs_interval():
    labels = np.array([1, 1, 1, 0, 0, 0, 0], bool)
    scores = np.array([0.9, 0.6, 0.3, 0.7, 0.3, 0.2, 0.1])
    variance = np.var([1, 3 / 4, 5 / 8], ddof=1) / 3 + np.var([1 / 3, 5 / 6, 1, 1], ddof=1) / 4
    expected = 19 / 24, 19 / 24 - 1.959964 * variance**0.5, 1
    assert metrics.roc_auc(labels, scores) == pytest.approx(expected)
    weights = np.arange(1.0, 8)
    assert metrics.roc_auc(labels, scores, weights)[0] == pytest.approx(
        roc_auc_score(labels, scores, sample_weight=weights)
    )


def test_thresholds_lie_between_chances():
    labels = np.array([1, 1, 0, 0, 0, 1, 0], bool)
    chances = np.array([0.9, 0.8, 0.6, 0.5, 0.4, 0.3, 0.1])
    assert metrics.threshold_for(labels, chances, sensitivity=0.95) == pytest.approx(0.2)
    assert metrics.threshold_for(labels, chances, sensitivity=0.3) == pytest.approx(0.85)
    assert metrics.threshold_for(labels, chances) == pytest.approx(0.7)


def test_information_gain_in_bits():
    X = sparse.csr_matrix([[1, 1, 1, 1], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 1]])
    gains = metrics.information_gain(X, np.array([1, 1, 0, 0], bool))
    assert gains == pytest.approx([1, 0, 0.3113, 0], abs=1e-4)


def test_friedman_in_its_f_form():
    figures = np.array([[3, 2, 1], [3, 2, 1], [3, 1, 2], [2, 3, 1]], float)
    blocks = [
        {n: {"harmonic_macro_f": f} for n, f in zip("abc", row, strict=True)} for row in figures
    ]
    test, chi2 = Ranking.of(blocks, "sets"), stats.friedmanchisquare(*figures.T).statistic
    assert [row[:2] for row in test.rows] == [("a", 1.25), ("b", 2), ("c", 2.75)]
    assert test.f == pytest.approx(3 * chi2 / (8 - chi2))
    assert (test.freedom, test.p) == ((2, 6), pytest.approx(stats.f.sf(27 / 7, 2, 6)))
    assert test.rows[2][2] == pytest.approx(3 * 2 * stats.norm.sf(1.5 / 0.5**0.5))
