"""Sort rule files by kind, and lay a user's entries over the built-in ones."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from caselark.engine.rules import former, namesakes
from caselark.engine.rules.faults import Fault, Place, Text, did_you_mean
from caselark.engine.rules.folder import BUILT_IN, FORMAT, MANIFEST, POLICY, Files
from caselark.engine.rules.former import Raw, listed, said_yes
from caselark.engine.rules.schema import KINDS
from caselark.engine.rules.yaml_text import read_yaml
from caselark.engine.text.phrases import MOST_SPELLINGS, choices, count_spellings
from caselark.errors import CaselarkError

PHRASE_KEYS = ("phrases", "exact", "denied_by", "endings", "capitals", "misspelt")
#: The lists that a user's add to. Their order means nothing.
ADDED = (
    *(
        *PHRASE_KEYS,
        "sign",
        "sites",
        "test",
        "results",
        "showing",
        "roles",
        "member_of",
        "also",
        "named_by",
    ),
    *(
        "skipped",
        "common_words",
        "telltales",
        "placeholders",
        "pointers",
        "coded_terms",
        "examples",
    ),
)
_WORDING = (*PHRASE_KEYS, "values", "examples")
_FORMULAS = ("criteria", "levels", "flag")


class Layers:
    """Rule folders, lowest first. A file is parsed only when its kind is asked for."""

    def __init__(self, folders: Sequence[Files], faults: list[Fault]) -> None:
        self.faults = faults
        #: Whether some file could not be read, so that names may seem unknown that are not.
        self.incomplete = False
        self.formats: dict[int, int] = {}  # by layer
        self.removed: set[tuple[str | None, str, str]] = set()  # language, kind and name
        self.dropped: set[str] = set()  # the phrases that a folder has taken out
        self.apart: set[str] = set()  # the built-in entries that get other names
        self._files: dict[tuple[str, str], list[tuple[Place, str]]] = defaultdict(list)
        for layer, folder in enumerate(folders):
            for path, text in folder.texts:
                self._sort(PurePosixPath(path), Place(folder.shown(path), 1, layer), text)
        self.languages = sorted(top for top, kind in self._files if kind == "language")
        for (top, _), files in self._files.items():
            if top not in ("", "definitions", *self.languages):
                remedy = did_you_mean(top, ["definitions", *self.languages], "add language.yaml")
                faults.append(Fault(files[0][0], f"{top!r} is not a language; {remedy}"))
        if self.is_older:
            self.apart = {name for kind in ("tests", "findings") for name in self._namesakes(kind)}

    @property
    def is_older(self) -> bool:
        """Whether a folder of format 1 lies over later rules."""
        return self.formats.get(1) == 1 != self.formats.get(0)

    def _namesakes(self, kind: str) -> set[str]:
        def written(layer: int) -> Iterator[tuple[Text, Raw]]:
            files = (file for code in self.languages for file in self._files.get((code, kind), ()))
            for place, text in files:
                document = read_yaml(text, place.file, layer, []) if place.layer == layer else {}
                yield from ((n, e) for n, e in (document or {}).items() if isinstance(e, dict))

        own = namesakes.candidates(kind, written(1))
        return own and own & namesakes.newer(kind, written(0))

    def _sort(self, path: PurePosixPath, place: Place, text: str) -> None:
        parts = path.with_suffix("").parts
        kinds = [*KINDS, "language"]
        if str(path) == MANIFEST:
            self._check_format(place, text)
        elif parts == (POLICY.removesuffix(".yaml"),):
            self._files["", POLICY].append((place, text))
        elif parts[0] == "definitions" and len(parts) == 2:
            self._files["definitions", parts[1]].append((place, text))
        elif len(parts) > 1 and parts[1] in kinds:
            self._files[parts[0], parts[1]].append((place, text))
        elif "/".join(parts[1:3]) in former.KINDS:
            self._files[parts[0], former.KINDS["/".join(parts[1:3])]].append((place, text))
        else:
            remedy = "move it to definitions/ or to a folder such as en/findings/"
            if parts[1:2] == ("pairs",):
                remedy = did_you_mean("/".join(parts[1:3]), former.KINDS)
            elif len(parts) > 1 and parts[0] != "definitions":
                remedy = did_you_mean(parts[1], kinds, remedy)
            self.faults.append(Fault(place, f"no rule file belongs at {str(path)!r}; {remedy}"))

    def _check_format(self, place: Place, text: str) -> None:
        manifest = self._read(place, text)
        if manifest in [{"format": str(number)} for number in range(1, FORMAT + 1)]:
            self.formats[place.layer] = int((manifest or {})[Text("format")])
        elif manifest is not None:
            found = manifest.get(Text("format"))
            message = f"should hold only the line `format: {FORMAT}`"
            if isinstance(found, str) and found.isdecimal() and int(found) > FORMAT:
                message = f"has format {found}, and this caselark reads {FORMAT}; upgrade caselark"
            self.faults.append(Fault(place, message))

    def _read(self, place: Place, text: str) -> Raw | None:
        document, faults = _parsed(place, text)
        self.faults += faults
        self.incomplete |= document is None
        renamed = document and self.apart and not place.layer
        return former.set_apart(document, self.apart) if renamed else document

    def language(self, code: str) -> tuple[Text, Raw]:
        if code not in self.languages:
            raise CaselarkError(f"unknown language {code!r}; choose {' or '.join(self.languages)}")
        empty = Text.at(code, self._files[code, "language"][0][0])
        return next(iter(self._whole_files(code, "language", code).items()), (empty, {}))

    def policy(self) -> Raw:
        """Rules of format 1 that a model carries have no policy, and take today's."""
        if not any(place.layer == 0 for place, _ in self._files["", POLICY]):
            today = (BUILT_IN / POLICY).read_text(encoding="utf-8")
            self._files["", POLICY].insert(0, (Place(POLICY, 1), today))
        return self._whole_files("", POLICY, POLICY)

    def definitions(self) -> Raw:
        merged: Raw = {}
        for name in sorted(kind for top, kind in self._files if top == "definitions"):
            merged |= self._whole_files("definitions", name, name)
        return merged

    def _whole_files(self, top: str, kind: str, name: str) -> Raw:
        """Files that are one entry each."""
        merged: Raw = {}
        seen: dict[int, Place] = {}
        for place, text in self._files[top, kind]:
            if (first := seen.setdefault(place.layer, place)) != place:
                self.faults.append(Fault(place, f"is a second {first.file}; merge the two"))
            elif document := self._read(place, text):
                is_own = top == "definitions" and self.is_older and former.is_newer(name)
                if is_own and place.layer and Text("flag") in document:
                    merged.clear()
                self._lay(merged, Text.at(name, place), document)
        return merged

    def entries(self, language: str, kind: str, based_on: str | None = None) -> Raw:
        """A lexicon's entries of one kind. From `based_on` come all but their words."""
        merged: Raw = {}
        for name, entry in self.entries(based_on, kind).items() if based_on else ():
            merged[name] = {k: v for k, v in entry.items() if k not in _WORDING}
        for name, entry in self._written(language, kind):
            if name.place.layer or (based_on, kind, name) not in self.removed:
                self._lay(merged, name, entry)
                if name not in merged:
                    self.removed.add((language, kind, name))
        for name, reaction in self._written(language, former.REACTIONS):
            if kind == "findings":
                name = Text.at(former.FINDINGS.get(name, name), name.place)
                self._lay(merged, name, former.as_finding(reaction, name in merged))
            elif kind == "triggers" and reaction.get(Text("remove_phrases")):
                merged[Text.at(f"not_{name}", name.place)] = former.as_trigger(reaction)
        return merged

    def _written(self, language: str, kind: str) -> Iterator[tuple[Text, Raw]]:
        """The entries of one kind as they stand in the files, the lowest folder's first."""
        seen: dict[tuple[int, str], Place] = {}
        for place, text in self._files.get((language, kind), ()):
            for name, entry in (self._read(place, text) or {}).items():
                first = seen.setdefault((place.layer, name), name.place)
                if first != name.place:
                    message = f"{name!r} is already an entry at {first}; merge the two"
                    self.faults.append(Fault(name.place, message))
                elif not isinstance(entry, dict):
                    message = f"{name!r} needs keys below it, indented, such as `phrases: [...]`"
                    self.faults.append(Fault(name.place, message))
                else:
                    yield name, entry

    def _lay(self, merged: Raw, name: Text, entry: Raw) -> None:
        """Lists add to those below, mappings change them key by key, and other values replace."""
        if said_yes(entry.get(Text("remove"))):
            gone = merged.get(name, {})
            self.dropped.update(f for key in PHRASE_KEYS for f in _all_forms(gone.get(Text(key))))
            if merged.pop(name, None) is None:
                remedy = did_you_mean(name, merged, "delete this entry")
                self.faults.append(Fault(name.place, f"there is no {name!r} to remove; {remedy}"))
        elif name not in merged:
            if listed(entry.get(Text("remove_phrases"))):
                remedy = did_you_mean(name, merged, "delete `remove_phrases`")
                message = f"there is no built-in {name!r} to remove phrases from; {remedy}"
                self.faults.append(Fault(name.place, message))
            merged[name] = entry
        elif said_yes(entry.get(Text("replace"))):
            _put(merged, name, entry)
        else:
            self._remove_phrases(merged, name, entry)
            merged[name] = self._merge(merged[name], entry)

    def _remove_phrases(self, merged: Raw, name: Text, entry: Raw) -> None:
        """Take `remove_phrases`, which may name one spelling of a choice, from the entry below.

        A phrase may since have got an entry of its own, which `means` this one, or another role.
        """
        for unwanted in listed(entry.get(Text("remove_phrases"))):
            if not isinstance(unwanted, Text) or count_spellings(unwanted) > MOST_SPELLINGS:
                continue
            self.dropped.update(forms(unwanted))
            kin = [n for n, e in merged.items() if name in (n, *listed(e.get(Text("means"))))]
            kin = list(merged) if "role" in merged[name] else kin
            held = [(n, key) for n in kin for key in merged[n] if key in (*PHRASE_KEYS, "values")]
            known = [form for n, key in held for form in _all_forms(merged[n][key])]
            if not set(known) & set(forms(unwanted)):
                remedy = did_you_mean(unwanted, known, "see `caselark rules list`")
                message = f"{unwanted!r} is not a phrase of this entry; {remedy}"
                self.faults.append(Fault(unwanted.place, message))
            for n, key in held:
                merged[n] = merged[n] | {key: without(merged[n][key], forms(unwanted))}

    def _merge(self, below: Raw, above: Raw) -> Raw:
        merged = dict(below)
        for key, value in above.items():
            held = merged.get(key)
            if value == "" and held is not None:
                continue
            if key in ADDED and held and dict not in (type(value), type(held)):
                value = listed(held) + listed(value)
            elif isinstance(held, dict) and isinstance(value, dict):
                value = self._formulas(held, value) if key in _FORMULAS else held | value
            _put(merged, key, value)
        return merged

    def _formulas(self, below: Raw, above: Raw) -> Raw:
        """A new formula keeps the label and points of the old; the word `remove` takes it out."""
        merged = dict(below)
        for name, value in above.items():
            if value == "remove":
                if merged.pop(name, None) is None:
                    message = f"there is no {name!r} to remove; {did_you_mean(name, merged)}"
                    self.faults.append(Fault(name.place, message))
            elif isinstance(value, list) or name not in merged:
                _put(merged, name, value)
            else:
                old, new = ({"when": v} if isinstance(v, str) else v for v in (merged[name], value))
                # A criterion has a formula or is assumed, so each takes the place of the other.
                dropped = ("when", "assumed") if "when" in new or "assumed" in new else ()
                _put(merged, name, {k: v for k, v in old.items() if k not in dropped} | new)
        return merged


@lru_cache(maxsize=512)
def _parsed(place: Place, text: str) -> tuple[Raw | None, list[Fault]]:
    """A file is parsed once, however often the folder above it changes. Nothing alters it."""
    faults: list[Fault] = []
    return read_yaml(text, place.file, place.layer, faults), faults


def _put(mapping: Raw, key: Text, value: Any) -> None:
    """Set a key where it stands in the order, but with its new place, for messages."""
    if key in mapping:
        items = [(key if held == key else held, part) for held, part in mapping.items()]
        mapping.clear()
        mapping.update(items)
    mapping[key] = value


def forms(phrase: str) -> list[str]:
    """A phrase with its choices written out, as they are compared."""
    spelt = choices(phrase.lower().replace("’", "'"))
    return list(dict.fromkeys(" ".join(form.split()) for form in spelt))


def _all_forms(phrases: Any) -> list[str]:
    written = phrases if isinstance(phrases, dict) else listed(phrases)
    return [form for phrase in written for form in forms(phrase)]


def without(phrases: Any, gone: Collection[str]) -> Any:
    """A list of phrases, or a mapping from phrases, less these forms."""
    if isinstance(phrases, dict):
        return {kept: worth for p, worth in phrases.items() for kept in without([p], gone)}
    kept: list[Text] = []
    for phrase in listed(phrases):
        spelt = forms(phrase)
        rest = [Text.at(form, phrase.place) for form in spelt if form not in gone]
        kept += [phrase] if len(rest) == len(spelt) else rest
    return kept
