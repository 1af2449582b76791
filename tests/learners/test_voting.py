import numpy as np
import pytest

from caselark.errors import CaselarkError
from caselark.learners import fitting
from caselark.learners.examples import Examples
from caselark.learners.metrics import figures
from caselark.learners.recipes import VOTES, Learner, Recipe
from caselark.learners.voting import Ballot

# Two learners and the rules, in every combination of yes and no.
YES = np.array([[a, b, c] for a in (0, 1) for b in (0, 1) for c in (0, 1)], bool)
ODDS, RULES = np.where(YES[:, :2], 2.0, -2.0), YES[:, 2]
BALLOT = Ballot(
    calibration=np.array([[1.0, 0], [1, 0]]),
    blend=np.array([1.0, 0, 0]),
    stack=np.array([0.0, 1, 3, -2]),
    weights=np.array([0.7, 0.2, 0.3]),
    thresholds=dict.fromkeys(VOTES, 0.5),
    alone=np.array([0.5, 0.5]),
)


@pytest.mark.parametrize(
    ("vote", "expected"),
    [
        ("or", [0, 1, 1, 1, 1, 1, 1, 1]),
        ("majority", [0, 0, 0, 1, 0, 1, 1, 1]),
        ("weighted", [0, 0, 0, 0, 1, 1, 1, 1]),  # 0.7 outweighs 0.2 + 0.3
        ("stacking", [0, 0, 0, 1, 0, 0, 0, 1]),  # ±2 + 3 × rules − 2 > 0
    ],
)
def test_each_vote(vote, expected):
    assert BALLOT.decide(ODDS, RULES, vote).flagged.tolist() == expected


def test_a_tie_flags():
    assert BALLOT.decide(ODDS[::2], None, "majority").flagged.tolist() == [0, 1, 1, 1]


def test_or_never_clears_a_rules_flag():
    assert BALLOT.decide(np.full((8, 2), -1e9), RULES).flagged.tolist() == RULES.tolist()


def test_weights_are_each_voters_f1():
    examples = Examples.of(np.ones((8, 1)), [0, 0, 0, 0, 0, 1, 1, 1], rule_flags=RULES)
    ballot = fitting.fit_ballot(Recipe(learners=[Learner()], threshold="own"), ODDS, examples)
    assert ballot.weights == pytest.approx([6 / 7, 4 / 7, 4 / 7])


def noisy(size=1500, seed=0):
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, 3))
    y = random.random(size) < 1 / (1 + np.exp(4 - 3 * X[:, 0]))
    return Examples.of(X, y, rule_flags=X[:, 0] + X[:, 1] / 3 > 1.3)


@pytest.mark.parametrize("vote", VOTES)
def test_every_vote_reaches_the_sensitivity_out_of_fold(vote):
    examples, learners = noisy(), [Learner(), Learner(classifier="s-svm")]
    committee, held_out = fitting.fit(Recipe(learners=learners, sensitivity=0.9), examples)
    decision = committee.ballot.decide(held_out, examples.rule_flags, vote)
    assert 0.9 <= decision.flagged[examples.y].mean() < 0.99


def test_scores_are_calibrated_although_the_training_rows_were_resampled():
    committee, _ = fitting.fit(Recipe(learners=[Learner(imbalance="resample")]), noisy())
    unseen = noisy(5000, seed=1)
    decision = committee.ballot.decide(committee.odds(unseen.X), unseen.rule_flags)
    assert decision.score.mean() == pytest.approx(unseen.y.mean(), abs=0.02)


def test_copies_cannot_leak_a_label():
    random = np.random.default_rng(0)
    X, y, copies = random.random((150, 5)), random.random(150) < 0.3, np.arange(450) % 150
    examples = Examples.of(X[copies], y[copies], groups=copies)
    recipe = Recipe(learners=[Learner(classifier="dt", imbalance="resample")])
    flagged = fitting.fit(recipe, examples)[1][:, 0] > 0
    assert figures(examples.y, flagged, examples.weights)["positive_f"] < 0.5
    fold = fitting.folds(examples.y, examples.groups, 5)
    for test in (fold == number for number in range(5)):
        assert not set(copies[~test]) & set(copies[test])
        assert abs(examples.y[test].sum() - examples.y.sum() / 5) <= 3


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([0] * 9, "all 9 labels are negative; both classes are needed"),
        ([1] * 3 + [0] * 9, "at least 5 distinct positive examples, and there are 3.*--folds 3"),
    ],
)
def test_too_few_positives(labels, message):
    with pytest.raises(CaselarkError, match=message):
        fitting.fit(Recipe(learners=[Learner()]), Examples.of(np.eye(len(labels)), labels))


@pytest.mark.parametrize(
    ("cases", "found"),
    [(50, 45), (100, 95), (1000, 964)],  # 0.95 + 1.96 × sqrt(0.95 × 0.05 / 1000) = 0.9635
)
def test_the_threshold_keeps_a_margin_but_spares_the_oddest_cases(cases, found):
    # A crowd of other reports ties with the lower half of the cases, so F1 would stop above it.
    of_cases = np.linspace(0.01, 0.9, cases)
    chances = np.append(of_cases, np.repeat(of_cases[: cases // 2], 9))
    examples = Examples.of(chances[:, None], np.arange(len(chances)) < cases)
    assert (of_cases > fitting.sensitive_threshold(chances, examples, 0.95)).sum() == found


def test_the_rules_flags_are_margin_enough_for_learners_that_reach_the_aim():
    of_cases = np.linspace(0.01, 0.9, 1000)
    unaided = np.append(of_cases, np.repeat(of_cases[:500], 9))
    is_case, by_rules = np.arange(len(unaided)) < 1000, np.isin(np.arange(len(unaided)), [0, 1])
    examples = Examples.of(unaided[:, None], is_case, rule_flags=by_rules)
    either = np.maximum(unaided, by_rules)
    threshold = fitting.sensitive_threshold(either, examples, 0.95, unaided)
    assert (either[is_case] > threshold).sum() == 952


def test_learners_still_have_a_say_where_the_rules_alone_reach_the_aim():
    of_cases = np.linspace(0.01, 0.9, 1000)
    unaided = np.append(of_cases, np.repeat(of_cases[:30], 9))
    is_case = np.arange(len(unaided)) < 1000
    by_rules = is_case & (np.arange(len(unaided)) % 50 > 0)
    examples = Examples.of(unaided[:, None], is_case, rule_flags=by_rules)
    threshold = fitting.sensitive_threshold(np.maximum(unaided, by_rules), examples, 0.95, unaided)
    assert threshold < of_cases[51]


def test_no_case_is_spared_where_it_costs_nothing_to_find():
    chances = np.array([0.1, 0.2, *np.linspace(0.4, 0.9, 8)])
    examples = Examples.of(chances[:, None], chances > 0.3)
    assert fitting.sensitive_threshold(chances, examples, 0.95) == pytest.approx(0.3)
