import numpy as np
import pytest
from scipy.sparse import csr_matrix

from caselark.errors import CaselarkError
from caselark.learners import scorers
from caselark.learners.classifiers import estimator_for
from caselark.learners.estimators import Mars
from caselark.learners.examples import Examples
from caselark.learners.fitting import fit_learner
from caselark.learners.metrics import roc_auc
from caselark.learners.plain import scorer_of
from caselark.learners.recipes import CLASSIFIERS, IMBALANCE, Learner, read_recipe

RANDOM = np.random.default_rng(0)
X = (RANDOM.random((300, 6)) < 0.3).astype(np.float32)
Y = X[:, :3].sum(axis=1) >= 2
EXAMPLES = Examples.of(
    X,
    Y,
    widths={"telling": 3, "noise": 3},
    weights=1 + RANDOM.random(300),
    distances=RANDOM.random(300),
    keys=np.arange(300) // 2,
)
FEW_TREES = {name: {"n_estimators": 3} for name in ("rf", "balanced-forest", "easy-ensemble")}
LEARNERS = [
    *(Learner(classifier=name, options=FEW_TREES.get(name, {})) for name in CLASSIFIERS),
    *(Learner(imbalance=name, options=FEW_TREES.get(name, {})) for name in IMBALANCE),
    Learner(
        classifier="bt", imbalance=["resample", "metacost", "bagging"], options={"max_iter": 3}
    ),
]


@pytest.mark.parametrize("learner", LEARNERS, ids=lambda learner: learner.title)
def test_each_method_learns_and_survives_storage(learner):
    scorer = fit_learner(learner, EXAMPLES)
    odds = scorer(X)
    assert roc_auc(Y, odds)[0] > 0.8
    assert scorer(EXAMPLES.X) == pytest.approx(odds)
    assert np.array_equal(scorers.restored(scorers.stored(scorer))(X), odds)


@pytest.mark.parametrize("name", ["me", "s-svm", "bt", "sb"])
def test_plain_arrays_agree_with_the_library(name):
    values = (X * RANDOM.normal(1, 1, X.shape)).astype(np.float32)
    estimator = estimator_for(Learner(classifier=name), 0).fit(values[:, 1:], Y)
    scorer, cells = scorer_of(estimator, np.arange(1, 6), dense=True), csr_matrix(values)
    assert not isinstance(scorer, scorers.Library)
    assert scorer(cells) == pytest.approx(estimator.decision_function(values[:, 1:]), abs=1e-4)
    unexplained = scorer(cells) - [scorer.contributions(row).sum() for row in cells]
    assert np.ptp(unexplained) < 1e-4


def test_any_classifier_tells_which_feature_weighed_most():
    scorer = fit_learner(Learner(classifier="nb"), EXAMPLES)
    parts = [scorer.contributions(np.array([row])) for row in ([0, 1, 0, 1, 1, 0], [0] * 6)]
    assert (parts[0].argmax(), parts[1].any()) == (1, False)


def test_mars_finds_a_hinge_and_an_interaction_and_prunes_noise():
    values = RANDOM.uniform(-1, 1, (600, 5))
    labels = np.maximum(values[:, 0], 0) * np.maximum(-values[:, 1], 0) > 0.1
    mars = Mars().fit(values[:400], labels[:400])
    assert (mars.predict(values[400:]) == labels[400:]).mean() > 0.95
    assert {0, 1} in [{column for column, _, _ in term} for term in mars.terms_]
    assert len(mars.terms_) < mars.max_terms


def test_features_are_chosen_by_set_or_by_gain():
    assert fit_learner(Learner(features="noise"), EXAMPLES).columns.tolist() == [3, 4, 5]
    assert fit_learner(Learner(select=3), EXAMPLES).columns.tolist() == [0, 1, 2]


def test_a_damaged_library_tree_is_refused():
    scorer = fit_learner(Learner(classifier="rf", options={"n_estimators": 2}), EXAMPLES)
    scorer.estimator.estimators_[1].tree_.children_right[0] = 10_000
    with pytest.raises(ValueError, match="outside itself"):
        scorers.restored(scorers.stored(scorer))


def test_a_recipe_file(tmp_path):
    path = tmp_path / "r.yaml"
    path.write_text(
        "folds: 3\nlearners:\n- classifier: Random-Forest\n  imbalance: [resample, metacost]\n"
        "  options: {n_estimators: 20, max_features: 0.5, max_depth: none, bootstrap: false}\n"
    )
    (learner,) = read_recipe(path).learners
    assert learner.title == "random-forest + resample + metacost"
    assert [*map(repr, learner.options.values())] == ["20", "0.5", "None", "False"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("learners: [{classifier: random-forrest}]", "learners 1 classifier: .*'random-forest'"),
        ("learners: [{imbalance: smoat}]", "unknown imbalance method 'smoat'"),
        ("learners: [{classifier: rf, imbalance: rusboost}]", "brings its own classifier"),
        ("learners: [{}]\nfold: 3", "r.yaml: fold: unknown key"),
        ("learners: [{}]\nsensitivity: 95", "sensitivity: input should be less than or equal"),
        ("folds: 3\nfolds: 4", "r.yaml:2: 'folds' is already a key"),
        ("learners: [{options: {depth: 3}}]", "has no option 'depth'"),
        ("learners: [{options: {C: -1}}]", "maximum-entropy cannot be trained: The 'C'"),
        ("learners: [{features: tellin}]", "unknown feature set 'tellin'"),
        ("learners: [{classifier: w-knn, imbalance: class-weights}]", "takes no weights"),
    ],
)
def test_a_faulty_recipe(tmp_path, text, message):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(CaselarkError, match=message):
        fit_learner(read_recipe(tmp_path / "r.yaml").learners[0], EXAMPLES)
