"""The grid of Botsis et al. 2011: 13 classifiers on 2 representations, beside the rules."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import vstack

from caselark.learners import fitting
from caselark.learners.comparison import RULES, Comparison, Result
from caselark.learners.evaluation import named_apart
from caselark.learners.features.reports.labelled import LabelledReports
from caselark.learners.metrics import Ranking
from caselark.learners.recipes import CLASSIFIERS, Learner, Recipe
from caselark.learners.voting import Say

_REPRESENTATIONS = ("lemmas", "low-level-patterns")


def study(
    data: LabelledReports,
    tests: Sequence[LabelledReports],
    settings: Recipe,
    progress: fitting.Progress | None = None,
) -> Comparison:
    """They learn from three quarters of `data`, and are scored on the rest and on `tests`."""
    seed = settings.seed
    held = fitting.folds(data.labels, data.groups, 4, seed) == 0
    training = data.take(np.flatnonzero(~held), data.name)
    sets = [data.take(np.flatnonzero(held), f"{data.name} (test quarter)")]
    sets += named_apart(tests, data)
    grid = [Learner(classifier=c, features=(f,)) for f in _REPRESENTATIONS for c in CLASSIFIERS]
    vocabulary, examples = training.learn(Recipe(learners=tuple(grid)))
    scorers = []
    for done, learner in enumerate(grid):
        if progress:
            progress(done, len(grid))
        scorers.append(fitting.fit_learner(learner, examples, seed))

    results, blocks = [], []
    for test in sets:
        X = vstack([vocabulary.see(batch).X for batch in test.judged()])
        scored = [Result.of(test, RULES, test.by_rules)]
        for learner, scorer in zip(grid, scorers, strict=True):
            scored.append(Result.of(test, learner.title, Say.of(scorer(X)), learner.features[0]))
        for features in _REPRESENTATIONS:
            blocks.append({r.system: r.figures for r in scored if r.features in ("", features)})
        results += scored
    notes = [
        str(data),
        f"The classifiers learned from {len(training):,} of them, and each flags by its own "
        f"threshold. Rules {data.rules.version} ({data.definition}), seed {seed}.",
        *map(str, sets),
    ]
    ranking = Ranking.of(blocks, f"{len(blocks)} pairs of data set and representation")
    return Comparison("The study of Botsis et al. 2011", notes, results, training.gains(), ranking)
