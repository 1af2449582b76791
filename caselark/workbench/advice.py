"""Warnings: rules that load, but probably do not do what their author meant."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import isnan
from typing import Any

from caselark.engine.reading.findings import find
from caselark.engine.rules import Fault, Place, Rules, Text, schema
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.faults import did_you_mean
from caselark.engine.rules.former import is_for_pairs
from caselark.engine.rules.layers import forms
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.references import collisions
from caselark.engine.rules.scales import normal_range
from caselark.engine.rules.wording import worded
from caselark.grammar.formula import (
    Formula,
    Name,
    Picked,
    children,
    names_in,
    parse_formula,
    parse_threshold,
    quantities_in,
)
from caselark.workbench.examples import as_batch, lacking_examples, unreadable_examples
from caselark.workbench.folders import entries
from caselark.workbench.reachability import unreachable

_LIMITS = {"lower_limit", "upper_limit", "multiple"}


def warnings(rules: Rules) -> Iterator[Fault]:
    """Those about the topmost folder: the user's, or else the built-in one."""
    layer, lexicon = len(rules.folders) - 1, rules.lexicon
    found = [*unreadable_examples(rules), *_hidden_compositions(lexicon, layer)]
    found += _idle_removals(rules)
    found += (fault for fault, _ in collisions(lexicon))
    of_entries = [*_unused_entries(rules), *_unfindable(lexicon)]
    found += _written_here(of_entries, rules)
    if not lexicon.language.based_on:
        yield from _without_limits(rules)
        for definition in rules.definitions.values():
            found += _unused_criteria(definition)
            # A user's edit can cut off a built-in level, so these count in every folder.
            yield from unreachable(definition, findable(lexicon))
    yield from (fault for fault in found if fault.place.layer == layer)


def wanting_examples(rules: Rules) -> Iterator[Fault]:
    """What the topmost folder has too few examples of."""
    lacking = _written_here(lacking_examples(rules), rules)
    return (fault for fault in lacking if fault.place.layer == len(rules.folders) - 1)


def _written_here(faults: Iterable[Fault], rules: Rules) -> Iterator[Fault]:
    """An entry that a language only inherits is judged in the language where it is written."""
    folder, is_base = (
        rules.folders[-1].shown(f"{rules.language}/"),
        not rules.lexicon.language.based_on,
    )
    for fault in faults:
        if fault.place.file.startswith(folder) or (is_base and "definitions/" in fault.place.file):
            yield fault


def _without_limits(rules: Rules) -> Iterator[Fault]:
    """Tests that have no normal range, though some threshold or formula asks for its ends."""
    lexicon, asking = rules.lexicon, dict[Text, str]()
    for name, finding in lexicon.findings.items():
        if any(_LIMITS & {*quantities_in(parse_threshold(t).test)} for t in finding.measured):
            asking |= dict.fromkeys(finding.test, name)
    for definition in rules.definitions.values():
        name = definition.name
        waiting: list[Any] = [*map(parse_formula, definition.texts())]
        waiting += definition.quantities.sums.values()
        for node in waiting:
            waiting += children(node)
            if isinstance(node, Picked) and node.quantity in _LIMITS:
                asking[Text(node.of.name)] = name
            elif isinstance(node, Name) and node.where and _LIMITS & {*quantities_in(node.where)}:
                asking[Text(node.name)] = name
    for name, test in lexicon.tests.items():
        if name in asking and test.scales and isnan(normal_range(test)[1]):
            place = max((name.place, *(u.place for s in test.scales for u in s.units)), key=_layer)
            yield Fault(
                place,
                f"{name!r} has no `normal`, so {asking[name]} passes over each value whose report"
                " gives no range; add one to a scale, such as `normal: 7 to 40`",
            )


def _layer(place: Place) -> int:
    return place.layer


def _parts(finding: schema.Finding) -> list[Text]:
    """The other concepts that a finding is composed from."""
    return [*finding.sign, *finding.test, *getattr(finding, "showing", ())]


def findable(lexicon: Lexicon) -> set[str]:
    """The concepts that some text could give."""
    return worded(lexicon) | {name for name, f in lexicon.findings.items() if f.denied_by}


def _unfindable(lexicon: Lexicon) -> Iterator[Fault]:
    stand_ins = {name for name, finding in lexicon.findings.items() if finding.means}
    for name in lexicon.findings.keys() - findable(lexicon) - stand_ins:
        yield Fault(name.place, f"{name!r} can never be found; give it `phrases`")


def _unused_entries(rules: Rules) -> Iterator[Fault]:
    """A user's entries that lead to no definition. Built-in ones also serve `findings`."""
    findings = rules.lexicon.findings
    used = {concept for definition in rules.definitions.values() for concept in definition.concepts}
    used |= {name for name, finding in findings.items() if used & set(finding.means)}
    used |= {part for finding in findings.values() for part in _parts(finding) + finding.results}
    used |= {name for name, test in rules.lexicon.tests.items() if used & set(test.also)}
    for kind, name, entry in entries(rules):
        works_alone = kind in ("sites", "cues", "products", "triggers", "signposts")
        works_alone |= bool(getattr(entry, "status", None) or getattr(entry, "system", None))
        if name.place.layer and not (
            name in used or works_alone or entry.replace or is_for_pairs(name)
        ):
            others = getattr(rules.lexicon, kind).keys() - {name}
            remedy = did_you_mean(name, others, "name it in a formula", cutoff=0.8)
            yield Fault(name.place, f"no definition uses {name!r}; {remedy}")


def _unused_criteria(definition: Definition) -> Iterator[Fault]:
    criteria = definition.file.criteria
    used: set[str] = {name for name, criterion in criteria.items() if criterion.points}
    waiting: list[Formula] = [*definition.levels.values(), *definition.patterns.values()]
    waiting += [definition.criteria[name] for name in used]
    waiting += definition.answered.values()
    waiting += (formula for steps in definition.grades.values() for formula in steps.values())
    waiting += (item for score in definition.quantities.scores.values() for item, _ in score)
    while waiting:
        named = {one.name for one in names_in(waiting.pop())} & (definition.criteria.keys() - used)
        used |= named
        waiting += [definition.criteria[name] for name in named]
    for name in (name for name in criteria if name not in used):
        yield Fault(name.place, f"no level or flag uses {name!r}; name it in one, or delete it")


def _idle_removals(rules: Rules) -> Iterator[Fault]:
    """Removed phrases that still match, since another of the entry's has the same stem."""
    tagger = rules.lexicon.tagger
    for _, name, entry in entries(rules):
        for removed in entry.remove_phrases:
            matched = tagger.tag(forms(removed)[:1]).phrase
            if len(matched) == 2 and (still := tagger.phrases[matched[0]]).id == name:
                stem = tagger.symbols.stem
                stems = list(map(stem, forms(removed)[0].split()))
                kin = [form for form in forms(still.text) if list(map(stem, form.split())) == stems]
                others = ", ".join(map(repr, kin or [still.text]))
                yield Fault(removed.place, f"{removed!r} still matches; also remove {others}")


def _hidden_compositions(lexicon: Lexicon, layer: int) -> Iterator[Fault]:
    """Phrases such as "swelling of lips", which keep the grammar from reading "... and tongue".

    Each is read with all such phrases taken out, to see what its words compose without it.
    """
    signs = {sign for finding in lexicon.findings.values() for sign in finding.sign}
    literals: list[tuple[Text, Text]] = []
    findings = dict(lexicon.findings)
    for name, finding in lexicon.findings.items():
        for key in ("phrases", "exact") if layer or name not in signs else ():
            phrases = getattr(finding, key)
            own = [p for p in phrases if p.place.layer == layer and " " in p]
            literals += ((Text.at(f, p.place), name) for p in own for f in forms(p) if " " in f)
            rest = [phrase for phrase in phrases if phrase not in own]
            findings[name] = findings[name].model_copy(update={key: rest})
    if not literals:
        return
    batch = as_batch([schema.Example(text=literal) for literal, _ in literals])
    found = find(batch, replace(lexicon, findings=findings))
    composed, warned = found.mentions.head != found.mentions.partner, set()
    for row in found.table().filter(composed).to_pylist():
        (literal, owner), concept = literals[int(row["id"]) - 1], row["concept"]
        if concept not in findings or not findings[concept].sign or row["text"] != literal:
            continue
        if concept not in findings[owner].means and literal.place not in warned:
            warned.add(literal.place)
            remedy = "" if concept == owner else f", or give {owner} `means: [{owner}, {concept}]`"
            yield Fault(
                literal.place,
                f"{literal!r} hides {concept}, which its sign and site compose by themselves,"
                f" even in a list of sites; take this spelling out{remedy}",
            )
