"""The rules in force: a lexicon and the definitions, from the built-in folder and a user's."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache, partial
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pydantic
import Stemmer

from caselark import __version__, grammar
from caselark.cache import cached
from caselark.engine.rules import former, namesakes, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.definition_faults import definition_faults
from caselark.engine.rules.faults import Fault, RulesError, Text, did_you_mean
from caselark.engine.rules.folder import BUILT_IN, POLICY, Files, read_folder
from caselark.engine.rules.layers import ADDED, Layers
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.policy import Policy
from caselark.engine.rules.references import (
    UnknownName,
    lexicon_faults,
    phrase_faults,
    unknown,
)
from caselark.engine.rules.shapes import validated
from caselark.errors import CaselarkError
from caselark.formats import ReadOptions

#: Keys that change no result, and so not `rules_version`.
_NOTES = ("examples", "source", "description", "unconfirmed", "replace", "remove_phrases")


@dataclass(frozen=True, eq=False)
class Rules:
    """Checked rules for one language. Pickling sends only the files' text."""

    folders: tuple[Files, ...] = field(repr=False)
    language: str
    lexicon: Lexicon = field(repr=False)
    definitions: dict[str, Definition] = field(repr=False)
    version: str = ""  # a hash of all that can change a result

    @staticmethod
    @lru_cache(maxsize=8)
    def of(folders: tuple[Files, ...], language: str = "en") -> "Rules":
        """Compile folders, each laid over the one before. Raises RulesError with every fault."""
        program = __version__, _grammars(), np.__version__, pydantic.VERSION, Stemmer.version()
        compiled = cached((folders, language, program), partial(_compile, folders, language))
        return Rules(folders, language, *compiled)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.of, (self.folders, self.language)

    def select(self, names: str | Iterable[str]) -> list[Definition]:
        """The definitions with these names, once each. A name may be "all", or a group's."""
        groups: dict[str, Iterable[str]] = {"all": self.definitions}
        groups |= self.lexicon.policy.groups.items()
        chosen: dict[str, Definition] = {}
        for name in [names] if isinstance(names, str) else names:
            members = [name] if name in self.definitions else groups.get(name)
            if members is None:
                remedy = did_you_mean(name, [*self.definitions, *groups])
                raise CaselarkError(f"unknown definition {name!r}; {remedy}")
            chosen |= {one: self.definitions[one] for one in members if one in self.definitions}
        if not chosen:
            raise CaselarkError("no definition was named; give one, or 'all'")
        return list(chosen.values())

    def reading(self, options: ReadOptions, names: str | Iterable[str]) -> ReadOptions:
        """The options, with the columns that these definitions ask about."""
        asked = {column for definition in self.select(names) for column in definition.columns}
        return replace(options, asked=sorted(asked.union(options.asked)))


def load_rules(folder: "str | PathLike[str] | Rules | None" = None, language: str = "en") -> Rules:
    """The built-in rules, with a user's folder laid over them. Unchanged files load only once."""
    if isinstance(folder, Rules):
        return folder
    overlay = () if folder is None else (read_folder(Path(folder)),)
    return Rules.of((_built_in(), *overlay), language)


@cache
def _built_in() -> Files:
    return read_folder(BUILT_IN)


def _compile(
    folders: tuple[Files, ...], language: str
) -> tuple[Lexicon, dict[str, Definition], str]:
    faults: list[Fault] = []
    layers = Layers(folders, faults)
    languages = _languages(layers, language)
    raw = {
        kind: layers.entries(language, kind, languages[language].based_on) for kind in schema.KINDS
    }
    raw["definitions"] = layers.definitions()
    removed = [(kind, name) for _, kind, name in sorted(layers.removed)]
    raw = former.beside_new_names(former.with_stand_ins(former.with_retired(raw), removed))
    raw = namesakes.linked(raw, layers.apart) if layers.is_older else raw
    entries: dict[str, Any] = {k: validated(m, raw[k], faults) for k, m in schema.KINDS.items()}
    if not (policy := validated(Policy, layers.policy(), faults).get(Text(POLICY))):
        raise RulesError(faults)
    # In format 1 every phrase hid those inside it, and a model's own rules still do.
    entries["always_hides"] = layers.formats.get(0) == 1
    entries["dropped"] = frozenset(layers.dropped)
    lexicon = Lexicon(languages[language], languages, policy, **entries)
    files = validated(schema.Definition, raw["definitions"], faults)
    definitions = {str(name): Definition(name, file) for name, file in files.items()}
    between = [*lexicon_faults(lexicon), *phrase_faults(lexicon)]
    for definition in definitions.values():
        between += definition_faults(definition, lexicon)
    for members in policy.groups.values():
        between += unknown((name for name in members if name.place.layer), files, "definition")
    faults += (f for f in between if not (layers.incomplete and isinstance(f, UnknownName)))
    if faults:
        raise RulesError(faults)
    for part in lexicon, *definitions.values():  # so that their tables are cached with them
        for name, attribute in vars(type(part)).items():
            if isinstance(attribute, cached_property):
                getattr(part, name)
    return lexicon, definitions, _version(lexicon, definitions)


def _version(lexicon: Lexicon, definitions: dict[str, Definition]) -> str:
    """A hash of the rules, the grammars and caselark's own version."""
    entries = {kind: getattr(lexicon, kind) for kind in ("languages", "policy", *schema.KINDS)}
    files = {name: definition.file for name, definition in definitions.items()}
    content = [__version__, _grammars(), _content(entries), _content(files)]
    return sha256(json.dumps(content).encode()).hexdigest()[:12]


def _languages(layers: Layers, code: str) -> dict[str, schema.Language]:
    files = dict(map(layers.language, dict.fromkeys([code, *layers.languages])))
    languages = {str(c): one for c, one in validated(schema.Language, files, layers.faults).items()}
    language = languages.get(code)
    if language and (base := language.based_on) and base not in set(layers.languages) - {code}:
        remedy = did_you_mean(base, set(layers.languages) - {code})
        layers.faults.append(Fault(base.place, f"cannot be based on {base!r}; {remedy}"))
        language = None
    if language is None:
        raise RulesError(layers.faults)
    return languages


def _content(value: Any) -> Any:
    """Rules as plain lists, without what cannot change a result."""
    if isinstance(value, schema.Model):
        return [
            (key, sorted(set(part)) if key in ADDED and isinstance(part, list) else _content(part))
            for key, part in vars(value).items()
            if key not in _NOTES
        ]
    if isinstance(value, dict):
        return [(name, _content(part)) for name, part in value.items()]
    if isinstance(value, list):
        return [_content(part) for part in value]
    return " ".join(value.split()) if isinstance(value, Text) else value


@cache
def _grammars() -> list[list[str]]:
    files = sorted(Path(grammar.__file__).parent.rglob("*.lark"))
    return [re.sub(r"//.*", "", file.read_text(encoding="utf-8")).split() for file in files]
