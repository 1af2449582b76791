"""Explanations as HTML, for the review page and for the one-file report."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from caselark.engine.judging.explanation import spoken
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.lexicon import STATUSES
from caselark.render.html.sheet import distinct
from caselark.render.html.story import ROLES
from caselark.render.html.timeline import timeline

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"


def prepare(environment: Environment, *folders: Path, brief: bool = False) -> Environment:
    """Set an environment up for the shared templates and those in `folders`. All is escaped."""
    environment.loader = FileSystemLoader([*folders, TEMPLATES])
    environment.autoescape = environment.trim_blocks = environment.lstrip_blocks = True
    environment.undefined = StrictUndefined
    environment.globals.update(
        STATUSES=STATUSES, PRODUCT_ROLES=ROLES, BRIEF=brief, timeline=timeline
    )
    environment.filters.update(
        spoken=spoken,
        distinct=distinct,
        quoted=quoted,
        thousands="{:,}".format,
        sentence=_sentence,
        level_title=lambda name: f"Level {name}" if name[0].isdigit() else _sentence(name),
    )
    return environment


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:].replace("_", " ")


def level_names(definitions: Iterable[Definition]) -> dict[str, str]:
    """The name of each level, most certain first, with its rank from 1 to 4."""
    levels = ((str(each.level_name(key)), key[0]) for each in definitions for key in each.levels)
    return dict(sorted(levels, key=lambda level: level[1]))


@cache
def inflections(language: str) -> dict[str, str]:
    """For a search: patterns of words, and the forms that their groups fill in."""
    known = json.loads((STATIC / "inflections.json").read_text(encoding="utf-8"))
    return dict(known.get(language, {}))


def quoted(evidence: str) -> Sequence[str]:
    """The words of an `evidence` cell, without the criteria that they meet."""
    return list(dict.fromkeys(filter(None, (p.split(": ", 1)[-1] for p in evidence.split("; ")))))
