"""Each classifier's name, as an estimator of scikit-learn or imbalanced-learn."""

from collections.abc import Callable
from typing import Any

from imblearn.ensemble import (
    BalancedRandomForestClassifier,
    EasyEnsembleClassifier,
    RUSBoostClassifier,
)
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.ensemble import (
    GradientBoostingClassifier,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
)
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from caselark.errors import CaselarkError
from caselark.learners.estimators import Mars, OneClass, RegularisedCovariance, SplineTransformer
from caselark.learners.recipes import Learner

_ESTIMATORS: dict[str, Callable[[], Any]] = {
    "nb": BernoulliNB,
    "me": lambda: LogisticRegression(solver="liblinear", max_iter=1000),
    "dt": lambda: DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2),
    "rpct": lambda: DecisionTreeClassifier(ccp_alpha=2e-4, min_samples_leaf=7, max_depth=30),
    "bt": lambda: HistGradientBoostingClassifier(min_samples_leaf=5, early_stopping=False),
    "w-svm": SVC,
    "s-svm": lambda: LinearSVC(C=0.1, max_iter=5000),
    "sb": lambda: GradientBoostingClassifier(subsample=0.5),
    "mars": Mars,
    "rda": lambda: QuadraticDiscriminantAnalysis(
        solver="eigen", covariance_estimator=RegularisedCovariance()
    ),
    "rf": RandomForestClassifier,
    "gam": lambda: make_pipeline(SplineTransformer(n_knots=4), LogisticRegression(max_iter=1000)),
    "w-knn": lambda: KNeighborsClassifier(7, weights="distance", algorithm="brute"),
    "balanced-forest": BalancedRandomForestClassifier,
    "easy-ensemble": EasyEnsembleClassifier,
    "rusboost": lambda: RUSBoostClassifier(DecisionTreeClassifier(max_depth=3), learning_rate=0.1),
    "one-class-svm": OneClass,
}
#: Those that the study trained with class weights.
CLASS_WEIGHTED = ("bt", "w-svm", "s-svm", "gam")
#: Those that need a dense matrix, and how many features they keep unless a recipe says.
DENSE = {"bt": 500, "mars": 100, "rda": 100, "gam": 100}


def estimator_for(learner: Learner, seed: int) -> Any:
    """A learner's classifier, unfitted, with its options and seed."""
    estimator = _ESTIMATORS[learner.base]()
    parameters = estimator.get_params()
    if unknown := [option for option in learner.options if option not in parameters]:
        raise CaselarkError(
            f"{learner.title} has no option {unknown[0]!r}; it has {', '.join(parameters)}"
        )
    seeds = {name: seed for name in parameters if name == "random_state"}
    return estimator.set_params(**seeds | learner.options)
