"""A user's tests and thresholds from format 1, beside built-in ones that came later.

Their units may differ, so neither is laid over the other. The built-in one is renamed, and the two
read the same words, each on its own scales.
"""

from collections.abc import Collection, Iterable, Mapping

from caselark.engine.rules.faults import Text
from caselark.engine.rules.former import APART, TESTS, Raw, listed
from caselark.engine.text.phrases import MOST_SPELLINGS, choices, count_spellings

Entries = Iterable[tuple[Text, Raw]]
_TEST, _ALSO, _MEANS = Text("test"), Text("also"), Text("means")


def candidates(kind: str, own: Entries) -> set[str]:
    """The user's entries that are whole ones, and could not have been edits of newer ones."""
    whole = ((name, e) for name, e in own if not {"remove", "remove_phrases"} & e.keys())
    return {name for name, e in whole if (name not in TESTS if kind == "tests" else _TEST in e)}


def newer(kind: str, built_in: Entries) -> set[str]:
    """The built-in tests, and the findings that only tests from after format 1 give."""
    return {
        name
        for name, entry in built_in
        if kind == "tests" or (_TEST in entry and TESTS.isdisjoint(listed(entry[_TEST])))
    }


def linked(rules: dict[str, Raw], apart: Collection[str]) -> dict[str, Raw]:
    """A user's words take those of a built-in entry, so they must name that one too."""
    tests, findings = rules["tests"], rules["findings"]
    later = {n: _spellings(e) for n, e in tests.items() if not (n.place.layer or n in TESTS)}
    for name in [name for name in tests if name.place.layer and name not in TESTS]:
        own = _spellings(tests[name])
        same = {n for n, words in later.items() if own & words or n == name + APART}
        for other in sorted(same):
            named = [other, *listed(tests[other].get(_ALSO))]
            if same <= set(named):  # else its words are those of several tests
                _add(tests, name, _ALSO, named)
                for one in same:
                    _add(tests, one, _ALSO, [name])
                break
    for name in [name for name in findings if name in apart and _spellings(findings[name])]:
        own_name = [] if _MEANS in findings[name] else [name]
        _add(findings, name, _MEANS, [*own_name, Text.at(name + APART, name.place)])
    return rules


def _add(entries: Raw, name: Text, key: Text, values: list[Text]) -> None:
    entries[name] = entries[name] | {key: [*listed(entries[name].get(key)), *values]}


def _spellings(entry: Mapping[str, object]) -> set[str]:
    phrases = (p for key in ("phrases", "exact") for p in listed(entry.get(key)))
    plain = (p for p in phrases if isinstance(p, str) and count_spellings(p) <= MOST_SPELLINGS)
    return {" ".join(spelt.lower().split()) for phrase in plain for spelt in choices(phrase)}
