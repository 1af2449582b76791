"""A model of reports or of pairs: the rules it was trained with, its features and its committee."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from caselark.cache import cached
from caselark.engine.rules import Files, Rules
from caselark.errors import CaselarkError
from caselark.formats import atomic_file
from caselark.learners.carried_rules import carried
from caselark.learners.features import Features, Labelled, Seen
from caselark.learners.features.reports.vocabulary import Vocabulary
from caselark.learners.model_file import TRAINERS, faults_of, open_model_file, pack, read_packed
from caselark.learners.voting import Committee

BUILT_IN = Path(__file__).with_name("anaphylaxis.model")
BUILT_IN_PAIRS = Path(__file__).with_name("drugs.model")


@dataclass(frozen=True, eq=False)
class Model:
    """Get one from `train`, `train_pairs` or `load_model`. It pickles as its file's bytes."""

    name: str  # for messages
    kind: str  # what its rows are: "reports" or "pairs"
    language: str
    definition: str  # empty for pairs
    version: str  # a hash of the whole file
    training: dict[str, Any]  # how many rows and cases it learned from, and their fingerprint
    folders: tuple[Files, ...] = field(repr=False)  # its rules; with none, it reads by today's
    features: Features = field(repr=False)
    committee: Committee = field(repr=False)
    packed: bytes = field(repr=False)

    @staticmethod
    def of(data: Labelled, features: Features, committee: Committee) -> "Model":
        cases = int(data.labels.sum())
        content = {
            "definition": data.definition,
            "language": data.rules.language,
            "training": {data.KIND: len(data), "cases": cases, "data": fingerprint(data)},
            "rules": [dict(folder.texts) for folder in carried(data.rules, data.definition)],
            "committee": committee.stored(),
        }
        return _unpack(pack(data.KIND, content | features.stored()), "the model")

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self.packed, "the model")

    def save(self, path: str | PathLike[str]) -> None:
        with atomic_file(Path(path)) as file:
            file.write(self.packed)

    def check(self, rules: Rules, definitions: Collection[str] = ()) -> None:
        """Refuse a job that the model was not trained for, or cannot do."""
        if rules.language != self.language:
            raise CaselarkError(
                f"the model reads the language {self.language!r}, not {rules.language!r};"
                " leave it out to use the rules alone"
            )
        if self.definition and self.definition not in definitions:
            raise CaselarkError(
                f"the model is for {self.definition}, not for {' or '.join(definitions)}"
            )
        _own_rules(self, rules)

    def reads_like(self, rules: Rules) -> bool:
        """Whether these rules find just what the model's own do, so that one reading serves."""
        return _own_rules(self, rules) is None

    def see(self, judged: Any, rules: Rules) -> Seen:
        """A batch that these rules have judged, with features from the model's own rules."""
        return self.features.see(judged, _own_rules(self, rules))


ModelSource: TypeAlias = str | PathLike[str] | Model


def load_model(source: ModelSource, kind: str | None = None) -> Model:
    """The model in a file, or for "builtin" the starter model of anaphylaxis.

    With a `kind`, "reports" or "pairs", a model of the other kind is refused, and "builtin" is
    the one of that kind.
    """
    if not isinstance(source, Model):
        built_in = BUILT_IN_PAIRS if kind == "pairs" else BUILT_IN
        path = built_in if source == "builtin" else Path(source)
        source = _unpack(read_packed(path), str(source))
    if kind not in (None, source.kind):
        raise CaselarkError(
            f"{source.name}: this model, from `{TRAINERS[source.kind]}`, is for {source.kind},"
            f" not {kind}"
        )
    return source


def fingerprint(data: Labelled) -> str:
    """Tells whether two sets hold the same narratives, and nothing of what they say."""
    return sha256("".join(sorted(data.texts())).encode()).hexdigest()[:12]


@lru_cache(maxsize=4)
def _unpack(packed: bytes, name: str) -> Model:
    with open_model_file(name, packed) as content:
        features: Features
        if content["kind"] == "pairs":  # reports start faster without these
            from caselark.learners.features.narratives.sets import NarrativeFeatures
            from caselark.learners.features.pairs.sets import PairFeatures

            features = (NarrativeFeatures if "names" in content else PairFeatures).restored(content)
        else:
            features = Vocabulary.restored(content)
        return Model(
            name,
            **{key: content[key] for key in ("kind", "language", "definition", "training")},
            version=sha256(packed).hexdigest()[:12],
            folders=tuple(Files("", tuple(texts.items())) for texts in content["rules"]),
            features=features,
            committee=Committee.restored(content["committee"]),
            packed=packed,
        )


@lru_cache(maxsize=8)
def _own_rules(model: Model, today: Rules) -> Rules | None:
    """The model's rules, if they are not today's."""
    inputs = "carried", today.folders, today.language, model.definition
    alike = model.folders in ((), cached(inputs, partial(carried, today, model.definition)))
    with faults_of(model.name, TRAINERS[model.kind]):
        own = None if alike else Rules.of(model.folders, model.language)
        # Parts that do not fit together show now, and not halfway through a run.
        seen = model.features.see(model.features.sample(today), own)
        model.committee.ballot.decide(model.committee.odds(seen.X), seen.rule_flags)
    return own
