"""Run the examples that stand beside the rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from itertools import compress
from typing import Literal

import numpy as np
import pyarrow as pa

from caselark.engine.reading.findings import Findings, find
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Fault, Files, Rules, Text, schema
from caselark.engine.rules.definition import COLUMN_ROLES, Definition
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.engine.text.tagger import Tagger
from caselark.engine.text.tags import Tags
from caselark.errors import CaselarkError
from caselark.formats import Batch, Role
from caselark.formats.batch import packed
from caselark.formats.tables.rows import as_text
from caselark.grammar.tags import Tag
from caselark.runs.tasks import Classify
from caselark.workbench.claims import NONE, OUTCOMES, Claim, Seen, read_claims
from caselark.workbench.folders import entries, languages
from caselark.workbench.narrative_examples import KINDS as _OF_PAIRS
from caselark.workbench.narrative_examples import problems as pair_problems

_CONCEPTS = ("findings", "tests")
_FIELDS: tuple[Role, ...] = ("text", "lab", "age", "sex", "days")


@dataclass(frozen=True)
class Outcome:
    """One example, and what went wrong with it, if anything did."""

    rules: Rules
    owner: str  # its entry or definition
    example: schema.Example
    expected: str
    problem: str
    kind: Literal["lexicon", "definition", "pairs"] = "lexicon"

    def batch(self) -> Batch:
        return as_batch([self.example])


def run_examples(
    folders: tuple[Files, ...], language: str | None = None, only: Sequence[str] = ()
) -> list[Outcome]:
    """The examples of one language; by default, of English and each that the top folder has.

    `only` holds names of entries or definitions, or parts of files' paths.
    """
    outcomes: list[Outcome] = []
    own = {"en", *(path.split("/")[0] for path, _ in folders[-1].texts)}
    for code in [language] if language else filter(own.__contains__, languages(folders)):
        rules = Rules.of(folders, code)
        outcomes += _lexicon_outcomes(rules, only)
        for definition in rules.definitions.values():
            outcomes += _definition_outcomes(rules, definition, only)
        outcomes += _pair_outcomes(rules, only)
    if only and not outcomes:
        raise CaselarkError(f"no example belongs to {' or '.join(map(repr, only))}")
    return outcomes


def as_batch(examples: Sequence[schema.Example]) -> Batch:
    columns = {role: [as_text(getattr(e, role)) for e in examples] for role in _FIELDS}
    columns["id"] = [str(number + 1) for number in range(len(examples))]
    arrays = {role: pa.array(cells, pa.string()) for role, cells in columns.items()}
    names = dict.fromkeys(str(name) for example in examples for name in example.columns)
    asked = {name: pa.array([e.columns.get(Text(name), "") for e in examples]) for name in names}
    arrays |= {role: asked[name] for name, role in COLUMN_ROLES.items() if name in asked}
    arrays |= {"asked": packed(asked)} if asked else {}
    return Batch(pa.record_batch(arrays), {role: role for role in arrays})


def _chosen(name: str, text: Text, only: Sequence[str]) -> bool:
    file = text.place.file
    return not only or any(
        fnmatch(name, wanted)
        or fnmatch(f"/{file}", f"*/{wanted.strip('/')}[./]*")
        or f"/{wanted}".endswith(f"/{file}")
        or f"/{file}".endswith(f"/{wanted}")
        for wanted in only
    )


def _claims(rules: Rules, kind: str, name: str, written: str) -> list[Claim]:
    return read_claims(written, name if kind in _CONCEPTS else "", rules.lexicon.concepts)


def unreadable_examples(rules: Rules) -> Iterator[Fault]:
    """Examples whose claims cannot be understood."""
    for kind, name, entry in entries(rules):
        for written in entry.examples.values() if kind not in _OF_PAIRS else ():
            try:
                _claims(rules, kind, name, written)
            except CaselarkError as error:
                yield Fault(written.place, str(error))


def _examples(
    rules: Rules, only: Sequence[str], kinds: Collection[str]
) -> list[tuple[str, Text, schema.Example, Text]]:
    """Kind, entry, example and what it expects."""
    return [
        (kind, name, schema.Example(text=Text.at(text, written.place)), written)
        for kind, name, entry in entries(rules)
        for text, written in entry.examples.items()
        if kind in kinds and _chosen(name, written, only)
    ]


def _lexicon_outcomes(rules: Rules, only: Sequence[str]) -> Iterator[Outcome]:
    chosen = _examples(rules, only, schema.KINDS.keys() - _OF_PAIRS)
    if not chosen:
        return
    findings = find(as_batch([example for _, _, example, _ in chosen]), rules.lexicon)
    for (kind, name, example, written), seen, tagged in zip(
        chosen, _seen(findings), _tagged(findings), strict=True
    ):
        try:
            claims = _claims(rules, kind, name, written)
        except CaselarkError as error:
            yield Outcome(rules, name, example, written, str(error))
            continue
        problems = [claim.objection(seen) for claim in claims if claim.concept]
        if kind not in _CONCEPTS and (name in tagged) == (Claim("", NONE) in claims):
            problems.append(f"{'a' if name in tagged else 'no'} phrase of {name} matched")
        yield Outcome(rules, name, example, written, "; ".join(filter(None, problems)))


def _seen(findings: Findings) -> list[list[Seen]]:
    concepts, mentions = list(findings.lexicon.concepts), findings.mentions
    seen: list[list[Seen]] = [[] for _ in range(len(findings.batch))]
    for row, report in enumerate(findings.report.tolist()):
        status, extent = STATUSES[findings.status[row]], EXTENTS[mentions.extent[row]]
        numbers = float(mentions.value[row]), float(findings.onset[row])
        held = findings.withdrawn[row] >= 0, findings.affirmed[row], findings.final[row]
        outcomes = tuple(compress(OUTCOMES, held))
        seen[report].append(
            Seen(concepts[mentions.concept[row]], status, extent, *numbers, outcomes)
        )
    return seen


def _tagged(findings: Findings) -> list[set[str]]:
    """For each sentence, the entries whose phrases matched."""
    language = findings.lexicon.language
    # Filler leaves no tag, so it is looked for by itself.
    filler = [
        p._replace(tag=Tag.IGNORE) for p in findings.tags.phrases if p.tag == Tag.FILLER and p.id
    ]
    dropped = Tagger(filler, language.stemmer, ()).tag(findings.batch.texts.to_pylist())
    return [kept | gone for kept, gone in zip(_ids(findings.tags), _ids(dropped), strict=True)]


def _ids(tags: Tags) -> Iterator[set[str]]:
    times = np.split(tags.times.match, tags.times.first.searchsorted(tags.tokens.firsts[1:-1]))
    for parts in zip(np.split(tags.phrase, tags.text_bounds[1:-1]), times, strict=True):
        yield {tags.phrases[number].id for number in np.concatenate(parts).tolist()}


def _definition_outcomes(
    rules: Rules, definition: Definition, only: Sequence[str]
) -> Iterator[Outcome]:
    # A user's example takes the place of a built-in one about the same report.
    by_report = {
        (*(getattr(e, role) for role in _FIELDS), *e.columns.items()): e
        for e in definition.file.examples
    }
    examples = [
        example
        for example in by_report.values()
        if example.language == rules.language and _chosen(definition.name, example.text, only)
    ]
    if not examples:
        return
    (verdicts,) = Classify(rules, (definition.name,)).verdicts(as_batch(examples))
    keys = [*definition.levels, NONE]
    for row, example in enumerate(examples):
        flagged, level = bool(verdicts.flagged[row]), keys[verdicts.level[row]]
        graded = {grade.name: grade.value for grade in verdicts.grades.get(row, ())}
        grades = {name: graded.get(name, NONE) for name in example.grades}
        right = example.flagged in (None, flagged) and example.level in (None, level)
        right = right and all(_same(grades[name], value) for name, value in example.grades.items())
        problem = "" if right else f"it was {_verdict(flagged, level, grades)}"
        expected = _verdict(example.flagged, example.level, example.grades)
        if not expected:
            problem = "give it `flagged: yes` or `flagged: no`, or a `level`"
        yield Outcome(rules, definition.name, example, expected, problem, "definition")


def _pair_outcomes(rules: Rules, only: Sequence[str]) -> Iterator[Outcome]:
    chosen = _examples(rules, only, _OF_PAIRS)
    if not chosen:
        return
    reading = Reading(as_batch([example for _, _, example, _ in chosen]), rules.lexicon)
    found = pair_problems(reading, [(kind, name, expected) for kind, name, _, expected in chosen])
    for (_, name, example, expected), problem in zip(chosen, found, strict=True):
        yield Outcome(rules, name, example, expected, problem, "pairs")


def _verdict(flagged: bool | None, level: str | None, grades: Mapping[Text, str]) -> str:
    flag = {None: "", True: "flagged", False: "not flagged"}[flagged]
    graded = (f"{name} {value}" for name, value in grades.items())
    return ", ".join(filter(None, (flag, level and f"level {level}", *graded)))


def _same(found: str, expected: str) -> bool:
    """A number is right to as many decimals as are written."""
    try:
        return round(float(found), len(expected.partition(".")[2])) == float(expected)
    except ValueError:
        return found == expected


def lacking_examples(rules: Rules) -> Iterator[Fault]:
    """Cue groups, levels and the definitions' findings that lack a matching example or another."""
    used = {name for definition in rules.definitions.values() for name in definition.concepts}
    for kind, name, entry in entries(rules):
        # What a language only inherits, with no words of its own, is shown in its base.
        inherited = rules.lexicon.language.based_on and not (entry.phrases or entry.exact)
        needs = kind == "cues" or (kind == "findings" and bool(name in used or entry.examples))
        if needs and (entry.examples or not inherited):
            shown = {side for e in entry.examples.values() for side in _sides(rules, kind, name, e)}
            for side, adjective in (True, "matching"), (False, "non-matching"):
                if side not in shown:
                    yield Fault(name.place, f"{name!r} has no {adjective} example; add one")
    for definition in rules.definitions.values():
        name = definition.name
        shown_levels = {example.level for example in definition.file.examples}
        keys = [*definition.file.levels, Text.at(NONE, definition.name.place)]
        for key in keys:
            if key not in shown_levels:
                yield Fault(key.place, f"{name!r} has no example with `level: {key}`; add one")
        shown_steps = {step for e in definition.file.examples for step in e.grades.items()}
        for grade, steps in definition.file.grades.items():
            for step in (step for step in steps if (grade, step) not in shown_steps):
                yield Fault(step.place, f"{name!r} has no example with `{grade}: {step}`; add one")


def _sides(rules: Rules, kind: str, name: Text, written: str) -> set[bool]:
    """Whether an example shows its entry matching (True), not matching (False), or both."""
    try:
        claims = _claims(rules, kind, name, written)
    except CaselarkError:
        return set()
    if kind not in _CONCEPTS:
        return {Claim("", NONE) not in claims}
    finding = rules.lexicon.findings[name]
    # A finding that is only ever reported as another shows itself through that one.
    stands_in = finding.needs_site or (finding.means and name not in finding.means)
    absent = {NONE, *STATUSES} - {"present"}
    return {claim.word not in absent for claim in claims if stands_in or claim.concept == name}
