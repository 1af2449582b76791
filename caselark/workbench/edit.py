"""Add phrases and examples to a user's folder, unless that would break the rules."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from caselark.engine.reading.findings import find
from caselark.engine.rules import Files, Rules, RulesError, schema
from caselark.engine.rules.faults import did_you_mean
from caselark.engine.rules.layers import forms
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.yaml_text import read_yaml
from caselark.engine.text.phrases import MOST_SPELLINGS, count_spellings
from caselark.errors import CaselarkError
from caselark.formats import as_batches
from caselark.runs.tasks import ListFindings
from caselark.workbench.check import compiled
from caselark.workbench.examples import Outcome, run_examples
from caselark.workbench.folders import Folder, own_files, save, stack_to_edit, with_texts
from caselark.workbench.yaml_edits import with_additions

LONGEST_PHRASE = 200
LONGEST_EXAMPLE = 500
_SAVING = Lock()


class Addition(NamedTuple):
    """A phrase for one of an entry's lists; or, under `examples`, a sentence and its claims."""

    kind: str
    name: str
    key: str
    text: str
    claims: str = ""


class BrokenExampleError(CaselarkError):
    """An edit would fail an example that passes."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(
            f"nothing was changed, since the example at {outcome.example.text.place} would"
            f" fail: {outcome.owner} expects {outcome.expected}, but {outcome.problem}"
        )
        self.sentence = " ".join(outcome.example.text.split())


def add_phrase(
    folder: Folder, language: str, finding: str, phrase: str, example: str | None = None
) -> Rules:
    """Save what `with_phrase` previews, and give the rules now in force.

    The folder is made if it is not there. A refused edit changes nothing.
    """
    with _SAVING:
        before = Rules.of(stack_to_edit(Path(folder)), language)
        after = with_phrase(before, finding, phrase, example)
        save(Path(folder), after.folders[-1].texts)
    return after


def with_phrase(rules: Rules, finding: str, phrase: str, example: str | None = None) -> Rules:
    """The rules with one more phrase for a finding, and a sentence that shows it.

    Both are plain text: brackets and bars are no choices. Nothing is written. Raises
    CaselarkError, in a reviewer's words, if the phrase is there already or would do harm.
    """
    if finding not in rules.lexicon.findings:
        remedy = did_you_mean(finding, rules.lexicon.findings, "see `caselark rules list`")
        raise CaselarkError(f"unknown finding {finding[:60]!r}; {remedy}")
    addition, label = (
        Addition("findings", finding, "phrases", as_literal(phrase)),
        rules.lexicon.label,
    )
    meant = meanings(rules, phrase)
    if meant.get(finding) == "present" or not any(lacking(rules, [addition])):
        raise CaselarkError(f"already there: these words mean {label(finding)}")
    if meant.get(finding) == "negated":
        raise CaselarkError(f"these words already mean that there was no {label(finding)}")
    if len(example := " ".join((example or "").split())) > LONGEST_EXAMPLE:
        raise CaselarkError(f"the example is over {LONGEST_EXAMPLE} characters; shorten it")
    try:
        added = with_entries(rules, [addition])
        if example:
            claims = _claims(added, finding, example)
            added = with_entries(
                added, [Addition("findings", finding, "examples", example, claims)]
            )
        refuse_harm(rules, added)
    except (RulesError, BrokenExampleError) as error:
        if taken := [f"{'no ' * (status == 'negated')}{label(n)}" for n, status in meant.items()]:
            cause = f"these words already mean {' and '.join(taken)}"
        elif isinstance(error, BrokenExampleError):
            cause = f"with these words, the rules would misread “{error.sentence}”"
        else:
            cause = "; ".join(fault.message for fault in error.faults)
        raise CaselarkError(f"{cause}. Nothing was changed; try a longer phrase") from error
    return added


def meanings(rules: Rules, words: str) -> dict[str, str]:
    """The findings and tests that all of these words give by themselves, with their statuses."""
    phrase = as_literal(words)
    rows = ListFindings(rules)(next(iter(as_batches(phrase)))).to_pylist()
    return {row["concept"]: row["status"] for row in rows if row["text"] == phrase}


def as_literal(words: str) -> str:
    """A phrase that matches these words, and in which no character has a special meaning."""
    phrase = " ".join(words.split()).strip(' .,;:!?"“”').lower()
    if len(phrase) > LONGEST_PHRASE or not re.search(r"[^\W\d_]", phrase):
        raise CaselarkError(f"a phrase needs a word, and at most {LONGEST_PHRASE} characters")
    # Both of these are read as the same tokens as what they replace.
    return phrase.replace("|", "｜").replace("<number>", "< number >")


def _claims(rules: Rules, finding: str, example: str) -> str:
    """What the phrases of `finding` give in this sentence."""
    found = find(next(iter(as_batches(example))), rules.lexicon)
    heads = [found.tags.phrases[number].id for number in found.tags.phrase[found.mentions.head]]
    concepts = list(rules.lexicon.concepts)
    claims = [
        f"{concepts[found.mentions.concept[row]]} {STATUSES[found.status[row]]}"
        for row in np.flatnonzero([head == finding for head in heads])
    ]
    if not claims:
        raise CaselarkError(
            f"the example does not show {rules.lexicon.label(finding)}; it must hold the phrase"
            " as whole words, and not within a longer phrase that the rules know"
        )
    return ", ".join(claim.removeprefix(f"{finding} ") for claim in dict.fromkeys(claims))


def with_entries(rules: Rules, additions: Iterable[Addition]) -> Rules:
    """The rules with those of these additions that they lack, each in its entry's own file."""
    own = own_files(rules.folders)
    homes = dict(_homes(own, rules.language))
    wanted: dict[str, dict[str, Any]] = {}
    for kind, name, key, text, claims in lacking(rules, additions):
        path = homes.get((kind, name), f"{rules.language}/{kind}/mine.yaml")
        entry = wanted.setdefault(path, {}).setdefault(name, {})
        if claims:
            entry.setdefault(key, {})[text] = claims
        else:
            entry.setdefault(key, []).append(text)
    texts = dict(own.texts)
    edited = {path: with_additions(texts.get(path, ""), new) for path, new in wanted.items()}
    return Rules.of((rules.folders[0], with_texts(own, edited)), rules.language)


def lacking(rules: Rules, additions: Iterable[Addition]) -> Iterator[Addition]:
    """The additions that the rules do not hold yet, once each."""
    held: dict[tuple[str, ...], set[str]] = {}
    for addition in additions:
        kind, name, key, text, claims = addition
        if (kind, name, key) not in held:
            listed = () if claims else getattr(getattr(rules.lexicon, kind).get(name), key, ())
            held[kind, name, key] = {form for phrase in listed for form in forms(phrase)}
        if claims or count_spellings(text) > MOST_SPELLINGS:
            yield addition
        elif not held[kind, name, key].issuperset(forms(text)):
            held[kind, name, key].update(forms(text))
            yield addition


def _homes(own: Files, language: str) -> Iterator[tuple[tuple[str, str], str]]:
    """The file of each of the user's entries."""
    for path, text in own.texts:
        top, kind, *_ = [*Path(path).with_suffix("").parts, ""]
        if top == language and kind in schema.KINDS:
            for name in read_yaml(text, path, 1, []) or ():
                yield (kind, name), path


def refuse_harm(before: Rules, after: Rules) -> None:
    """Raise if an edit leaves a language that does not load, or fails an example that passed."""
    if errors := compiled(after.folders)[1]:
        raise RulesError(errors)
    failing = [o for o in run_examples(after.folders, after.language) if o.problem]
    outcomes = run_examples(before.folders, before.language) if failing else []
    failed = {(o.owner, o.example.text) for o in outcomes if o.problem}
    for outcome in failing:
        if (outcome.owner, outcome.example.text) not in failed:
            raise BrokenExampleError(outcome)
