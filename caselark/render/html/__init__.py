"""Explanations as HTML, for the review page and for the one-file report."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from caselark.engine.judging.explanation import Check, Explanation, Mention, spoken
from caselark.engine.rules import Text
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.lexicon import STATUSES
from caselark.grammar.formula import atoms
from caselark.render.html.passages import passages

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"


def prepare(environment: Environment, *folders: Path, brief: bool = False) -> Environment:
    """Set an environment up for the shared templates and those in `folders`. All is escaped."""
    environment.loader = FileSystemLoader([*folders, TEMPLATES])
    environment.autoescape = environment.trim_blocks = environment.lstrip_blocks = True
    environment.undefined = StrictUndefined
    environment.globals.update(
        passages=passages, checklist=checklist, questions=questions, STATUSES=STATUSES, BRIEF=brief
    )
    environment.filters.update(
        spoken=spoken,
        described=described,
        distinct=distinct,
        quoted=quoted,
        thousands="{:,}".format,
        sentence=lambda text: text[:1].upper() + text[1:].replace("_", " "),
    )
    return environment


def checklist(shown: Explanation, definition: Definition) -> tuple[list[Check], list[Check]]:
    """The criteria that the levels rest on, and the others."""
    waiting = [name for check in shown.levels or shown.patterns for name in check.needs]
    needs = {check.name: check.needs for check in shown.criteria}
    reached: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += needs[name] if _only_combines(definition, name) else ()
    main = {name for name in reached if not _only_combines(definition, name)}
    return (
        [check for check in shown.criteria if check.name in main],
        [check for check in shown.criteria if check.name not in main],
    )


def _only_combines(definition: Definition, name: str) -> bool:
    """Such a criterion is shown by its parts, unless the rules give it a question of its own."""
    written = definition.file.criteria[Text(name)]
    parts = atoms(definition.criteria[name])
    return not (written.ask or written.assumed) and all(
        part.name in definition.criteria for part in parts
    )


def questions(shown: Explanation) -> tuple[str, list[list[str]]]:
    """`missing` as its aim, such as "for level 1", and the things to ask for, each with options."""
    aim, _, wanted = shown.missing.partition(": ")
    return aim, [need.split(", or ") for need in wanted.split("; and ") if need]


def described(mention: Mention) -> str:
    """Such as: Wheezing: negated by “denies”."""
    cue = f" by “{' '.join(mention.cue.split())}”" if mention.cue else ""
    onset = mention.onset_minutes if mention.status in ("present", "uncertain") else None
    parts = [
        f"{mention.label}: {mention.status.replace('_', ' ')}{cue}",
        "" if mention.value is None else f"{mention.value:.4g}",
        mention.extent.replace("_", " "),
        f"at {spoken(onset)}" if onset else "",
    ]
    return " · ".join(filter(None, parts))


def distinct(mentions: Iterable[Mention]) -> Iterator[Mention]:
    """The first of the mentions that have the same words."""
    seen = set()
    for mention in mentions:
        if (words := mention.text.lower()) not in seen:
            seen.add(words)
            yield mention


def quoted(evidence: str) -> Sequence[str]:
    """The words of an `evidence` cell, without the criteria that they meet."""
    return list(dict.fromkeys(filter(None, (p.split(": ", 1)[-1] for p in evidence.split("; ")))))
