"""The edits that lead from one set of rules to another, each of which can be tried alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from caselark.engine.rules import Place, Rules, Text, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.layers import forms, without
from caselark.engine.rules.lexicon import Lexicon

_PHRASES = ("phrases", "exact", "denied_by")
_FORMULAS = {"criteria": "criterion", "levels": "level", "flag": "pattern"}
_FORMULAS |= {"quantities": "quantity", "grades": "grade"}
#: Keys that change neither a flag nor a level.
_NOTES = (
    *("label", "examples", "source", "description", "unconfirmed", "ask", "name", "window"),
    *("replace", "remove", "remove_phrases", "answered", "last_resort"),
)
DEFINITION, LANGUAGE, POLICY = "definition", "language", "policy"


@dataclass(frozen=True, eq=False)
class Edit:
    """One changed key or formula; or one phrase, whose `old` or `new` forms are a list."""

    description: str
    place: Place
    kind: str
    name: str
    key: str
    old: Any
    new: Any
    phrase: str = ""  # as written
    item: str = ""  # the criterion, level or pattern


@dataclass(frozen=True)
class Draft:
    """A lexicon and a definition, which may be partly the old ones and partly the new."""

    lexicon: Lexicon
    definition: Definition

    def padded(self, other: "Draft") -> "Draft":
        """The same in effect, but knowing the other's names, so that any edit can be made."""
        kinds: dict[str, Any] = {}
        for kind in schema.KINDS:
            own, theirs = getattr(self.lexicon, kind), getattr(other.lexicon, kind)
            kinds[kind] = own | {n: _wordless(e) for n, e in theirs.items() if n not in own}
        criteria = self.definition.file.criteria
        theirs = other.definition.file.criteria
        known = {*criteria, *self.definition.concepts}
        criteria = criteria | {name: one for name, one in theirs.items() if name not in known}
        own = self.definition.file.quantities
        unshown = {"label": ""}
        quantities = other.definition.file.quantities.items()
        own = own | {n: one.model_copy(update=unshown) for n, one in quantities if n not in own}
        return Draft(
            replace(self.lexicon, **kinds), self._defined(criteria=criteria, quantities=own)
        )

    def edited(self, edit: Edit, *, undo: bool) -> "Draft":
        old, new = (edit.new, edit.old) if undo else (edit.old, edit.new)
        if edit.kind == DEFINITION:
            if edit.item:
                parts = getattr(self.definition.file, edit.key) | {Text(edit.item): new}
                new = {name: part for name, part in parts.items() if part is not None}
            return Draft(self.lexicon, self._defined(**{edit.key: new}))
        changed: Any
        if edit.kind in (LANGUAGE, POLICY):
            changed = getattr(self.lexicon, edit.kind).model_copy(update={edit.key: new})
        else:
            held = getattr(self.lexicon, edit.kind)
            if edit.phrase:
                new = without(getattr(held[edit.name], edit.key), old) + new
            changed = held | {edit.name: held[edit.name].model_copy(update={edit.key: new})}
        return Draft(replace(self.lexicon, **{edit.kind: changed}), self.definition)

    def _defined(self, **keys: Any) -> Definition:
        return Definition(self.definition.name, self.definition.file.model_copy(update=keys))


def draft(rules: Rules, name: str) -> Draft:
    """Rules that lack the definition stand for one that flags nothing."""
    empty = Definition(Text(name), schema.Definition())
    return Draft(rules.lexicon, rules.definitions.get(name, empty))


def _wordless(entry: schema.Entry) -> schema.Entry:
    """An entry that nothing in a text can give."""
    fields = type(entry).model_fields
    lists = [key for key, value in vars(entry).items() if isinstance(value, list | dict)]
    return entry.model_copy(
        update={key: fields[key].get_default(call_default_factory=True) for key in lists}
    )


def edits(before: Draft, after: Draft) -> Iterator[Edit]:
    """Both drafts must be padded with the other."""
    yield from _changed_keys(
        LANGUAGE, Text(LANGUAGE), before.lexicon.language, after.lexicon.language
    )
    yield from _changed_keys(POLICY, Text(POLICY), before.lexicon.policy, after.lexicon.policy)
    for kind in schema.KINDS:
        for name, entry in getattr(after.lexicon, kind).items():
            if entry != (old := getattr(before.lexicon, kind)[name]):
                yield from _changed_keys(kind, name, old, entry)
    old, new = before.definition, after.definition
    yield from _changed_keys(DEFINITION, new.name, old.file, new.file)


def _changed_keys(kind: str, name: Text, before: Any, after: Any) -> Iterator[Edit]:
    for key, new in vars(after).items():
        old = getattr(before, key)
        if key in _PHRASES:
            yield from _changed_phrases(kind, name, key, before, after)
        elif key in _FORMULAS:
            yield from _changed_formulas(name, key, old, new)
        elif key not in _NOTES and old != new:
            place = _place(new, old, name)
            yield Edit(f"changed `{key}` of {name}", place, kind, name, key, old, new)


def _changed_phrases(
    kind: str, name: str, key: str, before: schema.Entry, after: schema.Entry
) -> Iterator[Edit]:
    old, new = getattr(before, key), getattr(after, key)
    removals = {form: text.place for text in after.remove_phrases for form in forms(text)}
    for phrases, others, added in (new, old, True), (old, new, False):
        kept = {form for phrase in others for form in forms(phrase)}
        for phrase in dict.fromkeys(phrases):
            if own := [Text.at(form, phrase.place) for form in forms(phrase) if form not in kept]:
                whole = len(own) == len(forms(phrase))
                quoted = repr(phrase) if whole else ", ".join(map(repr, own))
                words = f"added {quoted} to {name}" if added else f"removed {quoted} from {name}"
                sides = ([], own) if added else (own, [])
                place = removals.get(own[0], phrase.place)
                yield Edit(words, place, kind, name, key, *sides, phrase=phrase)


def _changed_formulas(
    name: Text, key: str, old: dict[Text, Any], new: dict[Text, Any]
) -> Iterator[Edit]:
    for item in new | old:
        was, now = old.get(item), new.get(item)
        if _effect(was) != _effect(now):
            verb = "added" if was is None else "removed" if now is None else "changed"
            words = f"{verb} the {_FORMULAS[key]} {item}"
            yield Edit(words, item.place, DEFINITION, name, key, was, now, item=item)


def _effect(part: schema.Model | dict[Text, Text] | None) -> list[object] | None:
    """The order of a grade's steps counts, and a quantity's label says whether it is shown."""
    if part is None:
        return None
    if isinstance(part, dict):
        return [(step, formula.split()) for step, formula in part.items()]
    notes = () if isinstance(part, schema.Quantity) else _NOTES
    return [(key, str(value).split()) for key, value in vars(part).items() if key not in notes]


def _place(*values: Any) -> Place:
    """The line of the first of these values, preferring a user's line to a built-in one."""
    parts = (p for v in values for p in (v if isinstance(v, list | dict) else [v]))
    return max((p.place for p in parts if isinstance(p, Text)), key=lambda place: place.layer)
