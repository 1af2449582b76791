"""Recipes: which learners to train, on which features, and how their threshold is set."""

import zipfile
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from caselark.engine.rules.faults import Fault, RulesError, did_you_mean
from caselark.engine.rules.yaml_text import read_yaml
from caselark.errors import CaselarkError
from caselark.learners.model_file import open_model_file

#: The classifiers of Botsis et al., by their short names. The long names work too.
CLASSIFIERS = {
    "nb": "naive-bayes",
    "me": "maximum-entropy",
    "dt": "decision-tree",
    "rpct": "partitioning-tree",
    "bt": "boosted-trees",
    "w-svm": "weighted-svm",
    "s-svm": "sparse-svm",
    "sb": "stochastic-boosting",
    "mars": "adaptive-splines",
    "rda": "regularised-discriminant",
    "rf": "random-forest",
    "gam": "additive-model",
    "w-knn": "nearest-neighbours",
}
#: Imbalance methods that are classifiers in their own right, and so take the place of one.
WHOLE_METHODS = ("balanced-forest", "easy-ensemble", "rusboost", "one-class-svm")
IMBALANCE = (
    *("class-weights", "resample", "smote"),
    *("spread-subsample", "numeric-subsample", "nominal-subsample"),
    *("metacost", "bagging", "adaboost"),
    *WHOLE_METHODS,
)
VOTES = ("or", "majority", "weighted", "stacking")
_DEFAULTS = {"reports": "default.yaml", "pairs": "default-pairs.yaml"}


def known(name: str, names: Collection[str], what: str) -> str:
    """A name as it is listed, in whatever case it was written."""
    if name.lower() not in names:
        raise CaselarkError(f"unknown {what} {name!r}; {did_you_mean(name.lower(), names)}")
    return name.lower()


def _classifier(name: str) -> str:
    short = {long: short for short, long in CLASSIFIERS.items()} | {n: n for n in CLASSIFIERS}
    return short[known(name, short, "classifier")]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _option(value: Any) -> Any:
    """YAML is read as text, but an estimator needs 0.5 as a number and `none` as None."""
    if not isinstance(value, str):
        return value
    for number in int, float:
        with suppress(ValueError):
            return number(value)
    return {"true": True, "false": False, "none": None, "null": None}.get(value.lower(), str(value))


def _threshold(value: Any) -> Any:
    value = _option(value)
    if value not in get_args(_Aim) and not (isinstance(value, float) and 0 < value < 1):
        raise ValueError("give sensitivity, f1, own, or a chance between 0 and 1")
    return value


_Aim = Literal["sensitivity", "f1", "own"]
_Option = Annotated[bool | int | float | str | None, BeforeValidator(_option)]
_Method = Annotated[str, AfterValidator(lambda name: known(name, IMBALANCE, "imbalance method"))]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def of(cls, content: Any, origin: str = "the recipe") -> Self:
        """From plain lists and dicts. A mistake is a CaselarkError that names its place."""
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            fault = error.errors()[0]
            place = " ".join(str(at + 1) if isinstance(at, int) else at for at in fault["loc"])
            cause = fault["msg"].removeprefix("Value error, ")
            cause = "unknown key" if fault["type"] == "extra_forbidden" else cause
            parts = origin, place, cause[:1].lower() + cause[1:]
            raise CaselarkError(": ".join(filter(None, parts))) from None


class Learner(_Part):
    """One voter: a classifier, and imbalance methods that apply from left to right."""

    name: str | None = None
    classifier: Annotated[str, AfterValidator(_classifier)] | None = None  # by default, "me"
    imbalance: Annotated[tuple[_Method, ...], BeforeValidator(_listed)] = ()
    features: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()  # by default, all
    select: Annotated[int, Field(ge=1)] | None = None  # keep this many, by information gain
    options: dict[str, _Option] = {}  # for the classifier's `set_params`

    @model_validator(mode="after")
    def _has_one_classifier(self) -> Self:
        named = [name for name in (self.classifier, *self.imbalance) if name]
        if len(whole := [name for name in named if name in (*CLASSIFIERS, *WHOLE_METHODS)]) > 1:
            raise ValueError(f"{whole[1]} brings its own classifier, so leave out {whole[0]}")
        return self

    @property
    def base(self) -> str:
        """The classifier, or the imbalance method that takes its place."""
        return next((m for m in self.imbalance if m in WHOLE_METHODS), self.classifier or "me")

    @property
    def title(self) -> str:
        methods = [method for method in self.imbalance if method != self.base]
        return self.name or " + ".join([CLASSIFIERS.get(self.base, self.base), *methods])


class Recipe(_Part):
    """`threshold` aims at the `sensitivity` or the best `f1`, is each one's `own`, or is set."""

    learners: Annotated[tuple[Learner, ...], Field(min_length=1)]
    threshold: Annotated[_Aim | float, BeforeValidator(_threshold)] = "sensitivity"
    sensitivity: Annotated[float, Field(gt=0, le=1)] = 0.95
    folds: Annotated[int, Field(ge=2)] = 5
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0

    @property
    def titles(self) -> list[str]:
        """A name for each learner. Features, then a number, tell like ones apart."""
        plain = [learner.title for learner in self.learners]
        titles = [
            f"{title} on {', '.join(learner.features) or 'all'}"
            if any(o.title == title and o.features != learner.features for o in self.learners)
            else title
            for title, learner in zip(plain, self.learners, strict=True)
        ]
        return [t if titles.count(t) == 1 else f"{t} ({at})" for at, t in enumerate(titles, 1)]

    def changed(self, **values: Any) -> "Recipe":
        """This recipe with other values. None leaves a value as it is."""
        given = {key: value for key, value in values.items() if value is not None}
        return Recipe.of(self.model_dump() | given)


RecipeSource: TypeAlias = str | PathLike[str] | Recipe | dict[str, Any] | None


def recipe_for(
    kind: str,
    source: RecipeSource = None,
    classifiers: Sequence[str] = (),
    imbalance: Sequence[str] = (),
    features: Sequence[str] = (),
    **settings: Any,
) -> Recipe:
    """A recipe for "reports" or "pairs": the default, a given one, or one made of these names.

    Unless an aim is stated, the threshold has the default recipe's.
    """
    recipe = default = read_recipe(Path(__file__).with_name(_DEFAULTS[kind]))
    if classifiers or imbalance or features:
        if source is not None:
            raise CaselarkError(
                "give either a recipe, or a classifier, imbalance method or features"
            )
        recipe = Recipe(learners=_combinations(classifiers, imbalance, features))
    elif source:
        recipe = (
            read_recipe(Path(source)) if isinstance(source, str | PathLike) else Recipe.of(source)
        )
    if settings.get("sensitivity") is not None:
        return recipe.changed(threshold="sensitivity", **settings)
    stated = recipe.model_fields_set & {"threshold", "sensitivity"}
    return recipe.changed(threshold=None if stated else default.threshold, **settings)


def _combinations(*lists: Sequence[str]) -> tuple[Learner, ...]:
    """A learner for each classifier, imbalance method and feature set. Commas join the last two."""
    found: list[Learner] = []
    for name, *joined in product(*(names or [""] for names in lists)):
        methods, sets = (
            [part for part in text.lower().replace(",", " ").split() if part != "none"]
            for text in joined
        )
        # A method that is a classifier stands beside the named ones, which then go without it.
        if whole := set(methods) & set(WHOLE_METHODS):
            found.append(Learner.of({"imbalance": methods, "features": sets}, ""))
        if name or not whole:
            parts = {"classifier": name or None, "imbalance": [] if whole else methods}
            found.append(Learner.of(parts | {"features": sets}, ""))
    return tuple(learner for at, learner in enumerate(found) if learner not in found[:at])


def read_recipe(path: str | Path) -> Recipe:
    """A recipe from a YAML file, or the one that a model file was trained with."""
    if zipfile.is_zipfile(path):
        with open_model_file(path) as stored:
            return Recipe.of(stored["committee"]["recipe"], str(path))
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CaselarkError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise CaselarkError(f"{path}: is not UTF-8; save it again as UTF-8") from None
    faults: list[Fault] = []
    content = read_yaml(text, str(path), 0, faults)
    if faults:
        raise RulesError(faults)
    return Recipe.of(content, str(path))
