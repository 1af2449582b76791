"""Fit learners, and set their calibration, weights and thresholds from out-of-fold scores."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np
from sklearn.linear_model import LogisticRegression

from caselark.arrays import Floats, Index, Mask
from caselark.errors import CaselarkError
from caselark.learners import imbalance
from caselark.learners.classifiers import CLASS_WEIGHTED, DENSE, estimator_for
from caselark.learners.examples import Examples, check_classes
from caselark.learners.metrics import Z, effective_size, figures, information_gain, threshold_for
from caselark.learners.plain import scorer_of
from caselark.learners.recipes import VOTES, Learner, Recipe, known
from caselark.learners.scorers import Scorer
from caselark.learners.voting import Ballot, Committee

SPARED_CASES = 5
#: Hears how many fits are done, and how many there will be.
Progress = Callable[[int, int], None]


def fit(
    recipe: Recipe, examples: Examples, progress: Progress | None = None
) -> tuple[Committee, Floats]:
    """A committee, and each learner's log odds for the rows while they were held out."""
    fold = folds(examples.y, examples.groups, recipe.folds, recipe.seed)
    done, total = count(), (recipe.folds + 1) * len(recipe.learners)

    def fitted(learner: Learner, rows: Examples) -> Scorer:
        if progress:
            progress(next(done), total)
        return fit_learner(learner, rows, recipe.seed)

    held_out = np.column_stack(
        [out_of_fold(partial(fitted, learner), examples, fold) for learner in recipe.learners]
    )
    scorers = tuple(fitted(learner, examples) for learner in recipe.learners)
    ballot = fit_ballot(recipe, held_out, examples)
    return Committee(recipe.model_dump(mode="json"), scorers, ballot), held_out


def out_of_fold(fitted: Callable[[Examples], Scorer], examples: Examples, fold: Index) -> Floats:
    """Each row's log odds, from a scorer that was fitted to the other folds."""
    odds = np.zeros(len(examples))
    for held in (fold == number for number in np.unique(fold)):
        odds[held] = fitted(examples.take(np.flatnonzero(~held)))(examples.X[held])
    return odds


def folds(labels: Mask, groups: Index, count: int, seed: int = 0) -> Index:
    """Each row's fold. Groups stay whole, and each fold has both classes."""
    check_classes(labels)
    groups = np.unique(groups, return_inverse=True)[1]
    positive, negative = (np.bincount(groups, labels == label) > 0 for label in (True, False))
    for name, found in ("positive", positive.sum()), ("negative", negative.sum()):
        if found < count:
            raise CaselarkError(
                f"{count} folds need at least {count} distinct {name} examples, and there are "
                f"{found}; label more" + (f", or use --folds {found}" if found > 1 else "")
            )
    # Groups are dealt out in turn: first the positive ones, then the mixed, then the negative.
    shuffled = np.random.default_rng(seed).permutation(len(positive))
    order = shuffled[np.argsort((negative.astype(int) - positive)[shuffled], kind="stable")]
    return np.asarray(np.argsort(order) % count)[groups]


def fit_learner(learner: Learner, examples: Examples, seed: int = 0) -> Scorer:
    """One learner, with no folds. It flags the rows where `scorer(X) > 0`."""
    check_classes(examples.y)
    columns, dense = _columns(learner, examples), learner.base in DENSE
    X = examples.X[:, columns]
    rows = replace(examples, X=X.toarray() if dense else X)
    estimator = estimator_for(learner, seed)
    try:
        for method in learner.imbalance:
            if method in imbalance.WRAPPERS:
                estimator = imbalance.WRAPPERS[method](estimator, seed)
            elif method == "metacost":
                rows = imbalance.metacost(rows, estimator, examples.prevalence, seed)
            elif method in imbalance.SAMPLERS:
                rows = imbalance.SAMPLERS[method](rows, seed)
        if "class-weights" in learner.imbalance and not imbalance.takes_weights(estimator):
            raise ValueError("its classifier takes no weights; use resample instead")
        # MetaCost has already paid the rare class its due.
        if learner.base in CLASS_WEIGHTED and "metacost" not in learner.imbalance:
            rows = imbalance.class_weights(rows)
        return scorer_of(imbalance.fitted(estimator, rows), columns, dense)
    except (ValueError, np.linalg.LinAlgError) as error:
        cause = " ".join(str(error).split())
        raise CaselarkError(f"{learner.title} cannot be trained: {cause}") from error


def _columns(learner: Learner, examples: Examples) -> Index:
    """The learner's feature sets, or those of their columns that tell most about the labels."""
    sets = [examples.sets[known(name, examples.sets, "feature set")] for name in learner.features]
    columns = np.unique(np.concatenate(sets)) if sets else np.arange(examples.X.shape[1])
    if not len(columns):
        raise CaselarkError(f"{learner.title} has no features to learn from; label more examples")
    most = learner.select or DENSE.get(learner.base)
    if most is None or most >= len(columns):
        return columns
    gains = information_gain(examples.X[:, columns], examples.y)
    return np.sort(columns[np.argsort(-gains, kind="stable")[:most]])


def fit_ballot(recipe: Recipe, held_out: Floats, examples: Examples) -> Ballot:
    """How the votes are counted, from out-of-fold log odds with a column for each learner."""
    y, weights, rule_flags = examples.y, examples.weights, examples.rule_flags
    rules: Sequence[Mask] = [] if rule_flags is None else [rule_flags]
    own = recipe.threshold == "own"

    def threshold(chances: Floats) -> float:
        if isinstance(recipe.threshold, float):
            return recipe.threshold
        if recipe.threshold == "f1":
            return threshold_for(y, chances, weights)
        return 0.5 if own else sensitive_threshold(chances, examples, recipe.sensitivity)

    calibration = [[1, 0] if own else _logistic(odds[:, None], examples) for odds in held_out.T]
    ballot = Ballot(
        calibration=np.array(calibration, np.float64),
        blend=_logistic(held_out, examples),
        stack=_logistic(np.column_stack([held_out, *rules]), examples),
        weights=np.ones(held_out.shape[1] + len(rules)),
        thresholds={},
        alone=np.zeros(0),
    )
    alone = np.array([threshold(chances) for chances in ballot.chances(held_out).T])
    flags = (ballot.chances(held_out) > alone).T
    f1 = [figures(y, flagged, weights)["positive_f"] for flagged in (*flags, *rules)]
    ballot = replace(ballot, weights=np.array(f1), alone=alone)
    thresholds = {vote: threshold(ballot.support(held_out, rule_flags, vote)) for vote in VOTES}
    if recipe.threshold == "sensitivity":
        either, unaided = (ballot.support(held_out, given, "or") for given in (rule_flags, None))
        thresholds["or"] = sensitive_threshold(either, examples, recipe.sensitivity, unaided)
    if recipe.threshold == "f1":
        # For calibrated scores, F1 peaks at a threshold of half that peak. With few cases this
        # carries over to new rows better than the cut that happened to be best.
        flagged = ballot.support(held_out, rule_flags, "stacking") > thresholds["stacking"]
        thresholds["stacking"] = figures(y, flagged, weights)["positive_f"] / 2
    return replace(ballot, thresholds=thresholds)


def sensitive_threshold(
    chances: Floats, examples: Examples, sensitivity: float, unaided: Floats | None = None
) -> float:
    """The threshold at which the 95% interval of the held-out sensitivity starts at this one.

    If the learners' `unaided` chances reach the aim sooner, the rules' flags are margin enough.
    It spares the few oddest cases, since a threshold that rested on them would flag nearly
    everything. Whatever the aim, it is no higher than the best for F1.
    """
    y, weights = examples.y, examples.weights
    margin = Z * math.sqrt(sensitivity * (1 - sensitivity) / effective_size(weights[y]))
    aimed = threshold_for(y, chances, weights, min(1, sensitivity + margin))
    if unaided is not None and examples.rule_flags is not None:
        # Rules that reach the aim alone were likely tuned on these rows, and will do less well.
        tuned = weights[y & examples.rule_flags].sum() >= sensitivity * weights[y].sum()
        aimed = max(0 if tuned else aimed, threshold_for(y, unaided, weights, sensitivity))
    sparing = threshold_for(y, chances, None, 1 - SPARED_CASES / y.sum())
    return min(threshold_for(y, chances, weights), max(aimed, sparing))


def _logistic(inputs: Floats, examples: Examples) -> Floats:
    """Weights and then the bias that turn these columns into calibrated log odds.

    Voters mostly agree, so with few cases their weights would swing wildly. A strong penalty
    steadies the mix, and a second fit, with hardly any, sets its scale.
    """
    weights = examples.weights / examples.weights.mean()

    def fitted(columns: Floats, C: float) -> tuple[Floats, Floats]:
        spread = np.where(np.ptp(columns, axis=0) > 0, columns.std(axis=0), 1)
        model = LogisticRegression(C=C, max_iter=1000).fit(columns / spread, examples.y, weights)
        return model.coef_[0] / spread, model.intercept_

    mix, _ = fitted(inputs, 0.05)
    scale, bias = fitted(inputs @ mix[:, None], 10)
    return np.append(mix * scale, bias)
