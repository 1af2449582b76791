"""Folders of format 1, and folders that are older than some built-in names, as today's rules."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from caselark.engine.rules.faults import Text

Raw = dict[Text, Any]
APART = "_built_in"  # ends the name of a built-in entry that a user's has taken
REACTIONS = "pairs/reactions"
#: Where format 1 kept the words of `caselark pairs`, and the kind that each is now.
KINDS = {"pairs/drugs": "products", "pairs/triggers": "triggers", REACTIONS: REACTIONS}
#: Its reactions that were findings too, under another name.
FINDINGS = {
    "edema": "swelling",
    "epilepsy": "seizure_disorder",
    "guillain_barre_syndrome": "guillain_barre",
    "intracranial_hemorrhage": "brain_bleed",
    "myocardial_infarction": "heart_attack",
    "paresthesia": "prickling",
}
#: How the names of its definitions start.
_DEFINITIONS = (
    *("anaphylaxis", "encephalitis", "facial-palsy", "guillain-barre", "intussusception"),
    *("myocarditis", "pericarditis", "seizure", "thrombosis-thrombocytopenia"),
)
#: Its tests.
TESTS = frozenset(
    """
    troponin ck_mb cardiac_enzymes crp esr d_dimer platelets pf4_antibody enema abdominal_surgery
    stool_blood_test ecg echocardiogram cardiac_mri ejection_fraction ventricular_function
    st_segment mri ct x_ray ultrasound biopsy angiography autopsy reflexes nerve_study eeg
    brain_scan spine_scan spinal_fluid csf_protein csf_white_cells protein white_cells lyme_test
    blood_work blood_pressure pulse breathing_rate oxygen_saturation temperature capillary_refill
    tryptase
    """.split()  # noqa: SIM905
)
_WORDS = (
    "phrases",
    "exact",
    "denied_by",
    "misspelt",
    "remove_phrases",
    "units",
    "label",
    "ask",
    "system",
    "coded_terms",
    "lab",
    "text",
    "description",
    "source",
    "unconfirmed",
)


def is_for_pairs(phrase: Text) -> bool:
    """Whether a phrase was written when `pairs` had words of its own."""
    return bool(
        phrase.place.layer and re.search(r"\bpairs/(drugs|reactions)[./]", phrase.place.file)
    )


def as_finding(reaction: Raw, known: bool) -> Raw:
    """What a reaction adds to the finding of its name. It takes nothing from the definitions."""
    finding = {key: value for key, value in reaction.items() if key != "remove_phrases"}
    if known:
        finding.pop(Text("replace"), None)
        if said_yes(finding.pop(Text("remove"), None)):
            return {Text("reaction"): Text("no")}
    return finding


def as_trigger(reaction: Raw) -> Raw:
    """The phrases that were taken out of a reaction, which now make no pair."""
    return {Text("role"): Text("no_name"), Text("phrases"): reaction[Text("remove_phrases")]}


def is_newer(definition: str) -> bool:
    """Whether format 1 had no built-in definition of this name."""
    return not definition.startswith(_DEFINITIONS)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def said_yes(value: object) -> bool:
    return str(value).lower() in ("yes", "true", "on", "y", "t", "1")


def with_stand_ins(rules: dict[str, Raw], removed: Iterable[tuple[str, str]]) -> dict[str, Raw]:
    """Keep a removed entry, without words, if only rules that came after format 1 name it."""
    for kind, name in removed:
        named = re.compile(rf"\b{re.escape(name)}\b").search
        older = [one for key, one in rules["definitions"].items() if not is_newer(key)]
        newer = any(map(named, _built_in(rules))) and not any(map(named, _built_in(older)))
        if newer and kind not in ("cues", "triggers", "signposts"):
            rules[kind].setdefault(Text(name), {})
    return rules


def _built_in(raw: Any) -> Iterator[Text]:
    return (text for text in _naming(raw) if not text.place.layer)


def _naming(raw: Any) -> Iterator[Text]:
    """The values that may name an entry."""
    if isinstance(raw, dict):
        raw = [value for key, value in raw.items() if key not in (*_WORDS, "examples")]
    if isinstance(raw, list):
        for part in raw:
            yield from _naming(part)
    elif isinstance(raw, Text):
        yield raw


def with_retired(rules: dict[str, Raw]) -> dict[str, Raw]:
    """A user's words for the finding `withdrawn` go to the cue that now does its work.

    Formulas that name the finding still load, and it is never met.
    """
    findings, cues = rules["findings"], rules["cues"]
    name, cue = Text("withdrawn"), Text("taken_back")
    if name in findings and cue in cues:
        own = findings.pop(name)
        lists = [one.get(Text(key), []) for one in (cues[cue], own) for key in ("phrases", "exact")]
        words = [text for some in lists for text in (some if isinstance(some, list) else [some])]
        cues[cue] = cues[cue] | {Text("phrases"): words, Text("exact"): []}
    if any(re.search(r"(?<![\w\[])withdrawn\b", text) for text in _users(rules["definitions"])):
        findings.setdefault(name, {})
    return rules


def _users(raw: Any) -> Iterator[Text]:
    return (text for text in _naming(raw) if text.place.layer)


def beside_new_names(rules: dict[str, Raw]) -> dict[str, Raw]:
    """Where a user's finding has a built-in test's name, or the reverse, rename the built-in."""
    layers = {name: name.place.layer for name in rules["tests"]}
    twice = {n for n in rules["findings"] if layers.get(n, n.place.layer) != n.place.layer}
    return {kind: set_apart(raw, twice) for kind, raw in rules.items()} if twice else rules


def set_apart(raw: Any, names: Collection[str]) -> Any:
    if isinstance(raw, dict):
        return {
            key if " " in key else set_apart(key, names): (
                value if key in _WORDS else set_apart(value, names)
            )
            for key, value in raw.items()
        }
    if isinstance(raw, list):
        return [set_apart(part, names) for part in raw]
    renamed = re.sub(r"\w+", lambda word: word[0] + APART * (word[0] in names), raw)
    return raw if raw.place.layer else Text.at(renamed, raw.place)
