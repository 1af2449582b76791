"""Train, evaluate and compare ways of deciding pairs, on brat or PubTator files."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

import numpy as np

from caselark.api.functions import RuleSource
from caselark.api.models.training import recipe_from
from caselark.api.pairs.extract import Extract, in_language, pair_lexicon
from caselark.engine.pairs.candidates import candidates_of, in_batches
from caselark.engine.pairs.lexicon import PairLexicon
from caselark.errors import CaselarkError
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Document, Types
from caselark.formats.corpora.notes import read_documents
from caselark.learners.pairs import measuring, santiso, training
from caselark.learners.pairs.measuring import Measured
from caselark.learners.pairs.model import PairModel
from caselark.learners.pairs.training import Corpus
from caselark.learners.pairs.words import hashed
from caselark.learners.recipes import Recipe, read_recipe

DEFAULT_RECIPE = Path(training.__file__).with_name("default.yaml")
_HELD_BACK = 4  # one document in so many, where no test set is given


def train_pairs(
    *paths: str | PathLike[str],
    recipe: str | PathLike[str] | None = None,
    embeddings: str | None = None,
    rules: RuleSource = None,
    language: str = "en",
) -> PairModel:
    """A model from brat folders or PubTator files, for `pairs(..., model=...)` or `.save(path)`."""
    documents = read_documents(list(map(Path, paths)), ReadOptions(), Types(), labelled=True)
    corpus = corpus_of(documents, pair_lexicon(rules, language))
    return training.train(corpus, pair_recipe(recipe), embeddings)[0]


def pair_recipe(
    source: str | PathLike[str] | None = None,
    classifiers: Sequence[str] = (),
    imbalance: Sequence[str] = (),
    features: Sequence[str] = (),
    **settings: float | None,
) -> Recipe:
    """As for reports, except that the threshold aims at F1 unless another aim is stated."""
    aim = "sensitivity" if settings.get("sensitivity") is not None else None
    if classifiers or imbalance or features:
        named = recipe_from(source, classifiers, imbalance, features)
        return named.changed(threshold=aim or "f1", **settings)
    recipe = read_recipe(Path(source or DEFAULT_RECIPE))
    stated = recipe.model_fields_set & {"threshold", "sensitivity"}
    return recipe.changed(threshold=aim or (None if stated else "f1"), **settings)


def corpus_of(documents: Iterable[Document], lexicon: PairLexicon) -> Corpus:
    batches = in_batches(in_language(documents, lexicon), lexicon)
    return Corpus.of(candidates_of(batch, lexicon) for batch in batches)


def evaluate(task: Extract, documents: Iterable[Document]) -> Measured:
    """Figures for the baselines, and for the task's model if it has one."""
    corpus = corpus_of(documents, task.lexicon)
    outcomes = list(measuring.baselines(corpus))
    if model := task.model:
        decided = (model.decide(units.candidates, task.vote) for units in corpus.batches)
        outcomes.append(measuring.of_decided("model", decided))
    return Measured.of(outcomes, corpus)


def compare(
    learnt_from: Corpus, test: Corpus | None, recipe: Recipe, encoder: str | None
) -> Measured:
    """Figures for each learner and vote: on `test`, or else out of fold."""
    _check_levels(learnt_from, test)
    model, odds = training.train(learnt_from, recipe, encoder)
    if test:
        odds = np.vstack([model.odds(units) for units in test.batches])
    judged = test or learnt_from
    outcomes = [*measuring.baselines(judged), *measuring.of_committee(model, odds, judged)]
    return Measured.of(outcomes, judged)


def santiso_study(learnt_from: Corpus, test: Corpus, seed: int) -> Measured:
    _check_levels(learnt_from, test)
    return Measured.of(santiso.experiments(learnt_from, test, seed), test)


def held_back(documents: Iterable[Document]) -> tuple[list[Document], list[Document]]:
    """Three quarters of the documents and the rest, each with its share of reactions."""
    listed = list(documents)
    keys = hashed(document.text for document in listed).tolist()
    dealt = dict.fromkeys(
        key for _, key in sorted(zip((not d.relations for d in listed), keys, strict=True))
    )
    held = set(list(dealt)[::_HELD_BACK])
    one, other = (
        [d for d, key in zip(listed, keys, strict=True) if (key in held) == side]
        for side in (False, True)
    )
    return one, other


def _check_levels(learnt_from: Corpus, test: Corpus | None) -> None:
    if test and test.batches[0].level != learnt_from.batches[0].level:
        raise CaselarkError("--test must be of the inputs' kind: both brat, or both PubTator")
