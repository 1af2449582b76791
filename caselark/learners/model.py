"""A model of reports: the rules it was trained with, its vocabulary and its committee."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from caselark.engine.judging.verdicts import Verdicts
from caselark.engine.reading.findings import find
from caselark.engine.rules import Rules
from caselark.engine.rules.faults import RulesError
from caselark.engine.rules.folder import Files
from caselark.errors import CaselarkError
from caselark.formats import Batch, as_batches, atomic_file
from caselark.learners.carried_rules import version_for
from caselark.learners.model_file import OutdatedError, open_model_file, pack, read_packed
from caselark.learners.vocabulary import Columns, Vocabulary
from caselark.learners.voting import Committee

BUILT_IN = Path(__file__).with_name("anaphylaxis.model")
_KIND = "reports"


@dataclass(frozen=True, eq=False)
class Model:
    """Get one from `caselark.train` or `caselark.load_model`. It pickles as its file's bytes."""

    definition: str
    version: str
    training: dict[str, Any]  # how many reports and cases it learned from, and their fingerprint
    rules: Rules = field(repr=False)
    vocabulary: Vocabulary = field(repr=False)
    committee: Committee = field(repr=False)
    packed: bytes = field(repr=False)

    @staticmethod
    def of(
        rules: Rules, vocabulary: Vocabulary, committee: Committee, training: dict[str, Any]
    ) -> "Model":
        """`rules` are the carried ones, with their one definition."""
        content = {
            "definition": next(iter(rules.definitions)),
            "language": rules.language,
            "training": training,
            "rules": [dict(folder.texts) for folder in rules.folders],
            "vocabulary": [part.stored() for part in vocabulary.sets],
            "committee": committee.stored(),
        }
        return _unpack(pack(_KIND, content), "the model")

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self.packed, "the model")

    def save(self, path: str | PathLike[str]) -> None:
        with atomic_file(Path(path)) as file:
            file.write(self.packed)

    def check(self, rules: Rules, definitions: Collection[str]) -> None:
        """Refuse a job that the model was not trained for."""
        if rules.language != self.rules.language:
            raise CaselarkError(
                f"the model reads the language {self.rules.language!r}, not {rules.language!r}"
            )
        if self.definition not in definitions:
            raise CaselarkError(
                f"the model is for {self.definition}, not for {' or '.join(definitions)}"
            )

    def reads_like(self, rules: Rules) -> bool:
        """Whether these rules find just what the model's own do, so that one reading serves."""
        return _version_for(rules, self.definition) == self.rules.version

    def read(self, batch: Batch) -> Verdicts:
        """A batch as the model's own rules see it."""
        return read(batch, self.rules, self.definition)


ModelSource: TypeAlias = str | PathLike[str] | Model
_version_for = lru_cache(maxsize=8)(version_for)


def read(batch: Batch, rules: Rules, definition: str) -> Verdicts:
    """One definition's verdicts, with every finding, as the features need them."""
    return Verdicts(find(batch, rules.lexicon), rules.definitions[definition])


def load_model(source: ModelSource) -> Model:
    """The model in a file, or for "builtin" the starter model of anaphylaxis."""
    if isinstance(source, Model):
        return source
    path = BUILT_IN if source == "builtin" else Path(source)
    return _unpack(read_packed(path), str(path))


@lru_cache(maxsize=4)
def _unpack(packed: bytes, name: str) -> Model:
    with open_model_file(name, _KIND, packed) as stored:
        content = stored.content
        folders = tuple(Files("", tuple(texts.items())) for texts in content["rules"])
        try:
            rules = Rules.of(folders, content["language"])
        except RulesError as error:
            raise OutdatedError(f"its rules are refused ({error.faults[0]})") from error
        vocabulary = Vocabulary(tuple(Columns(**part) for part in content["vocabulary"]))
        committee = Committee.restored(content["committee"])
        definition, training = content["definition"], content["training"]
        model = Model(definition, stored.version, training, rules, vocabulary, committee, packed)
        # Parts that do not fit together show now, and not halfway through a run.
        trial = model.read(next(as_batches("")))
        committee.decide(vocabulary.cells(trial), trial.flagged)
        return model
