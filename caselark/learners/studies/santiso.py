"""The experiments of Santiso et al. on class imbalance, with their features and their forest."""

from collections.abc import Sequence
from dataclasses import replace

from caselark.learners import fitting
from caselark.learners.comparison import Comparison, Result
from caselark.learners.features.pairs import santiso
from caselark.learners.features.pairs.labelled import LabelledPairs
from caselark.learners.recipes import Learner, Recipe
from caselark.learners.voting import Say

EXPERIMENTS: dict[str, tuple[str, ...]] = {
    "0 random forest": (),
    "1 resample": ("resample",),
    "2 spread subsample": ("spread-subsample",),
    "3 numeric subsample": ("numeric-subsample",),
    "4 nominal subsample": ("nominal-subsample",),
    "5 MetaCost": ("metacost",),
    "6 bagging": ("bagging",),
    "7 AdaBoost": ("adaboost",),
    "8 one-class SVM": ("one-class-svm",),
    "9 resample, MetaCost": ("resample", "metacost"),
    "10 resample, MetaCost, bagging": ("resample", "metacost", "bagging"),
    "11 numeric, nominal": ("numeric-subsample", "nominal-subsample"),
    "12 numeric, nominal, resample": ("numeric-subsample", "nominal-subsample", "resample"),
}
VOTERS = (1, 8, 9, 10)
VOTES = {
    "13 weighted vote": "weighted",
    "14 majority vote": "majority",
    "15 OR vote": "or",
    "16 stacking": "stacking",
}
_TREES, _SELECTED, _FOLDS = 10, 100, 3


def study(
    data: LabelledPairs,
    tests: Sequence[LabelledPairs],
    settings: Recipe,
    progress: fitting.Progress | None = None,
) -> Comparison:
    """Each experiment's figures on a test set, or else on a quarter of the notes."""
    training, test = (data, tests[0]) if tests else data.split()
    X, unseen = santiso.matrices(training.batches, test.batches)
    examples = replace(training.examples(X), rule_flags=None)
    learners = [_learner(methods) for methods in EXPERIMENTS.values()]
    voters = tuple(learners[at] for at in VOTERS)
    recipe = Recipe(learners=voters, threshold="own", folds=_FOLDS, seed=settings.seed)
    committee, _ = fitting.fit(recipe, examples, progress)
    fitted = dict(zip(VOTERS, committee.scorers, strict=True))
    results = []
    for at, name in enumerate(EXPERIMENTS):
        scorer = fitted.get(at) or fitting.fit_learner(learners[at], examples, recipe.seed)
        results.append(Result.of(test, name, Say.of(scorer(unseen))))
    odds, ballot = committee.odds(unseen), committee.ballot
    for name, vote in VOTES.items():
        support = ballot.support(odds, None, vote)
        results.append(Result.of(test, name, Say(support > ballot.thresholds[vote], support)))
    return Comparison("The study of Santiso et al.", [str(training), str(test)], results)


def _learner(methods: tuple[str, ...]) -> Learner:
    forest = {"classifier": "rf", "options": {"n_estimators": _TREES}}
    base = {} if "one-class-svm" in methods else forest
    return Learner.of({"imbalance": methods, "select": _SELECTED, **base})
