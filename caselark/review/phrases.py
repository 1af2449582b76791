"""A new phrase: what it would do to the loaded reports, and saving it."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow.compute as pc
import Stemmer

from caselark.arrays import Index, Mask
from caselark.engine.rules import Rules
from caselark.errors import CaselarkError
from caselark.review.case import Case
from caselark.review.desk import Desk
from caselark.review.ranking import Ranking, count
from caselark.runs.tasks import Classify
from caselark.workbench.edit import add_phrase, meanings, with_phrase
from caselark.workbench.folders import stack_to_edit

MOST_LISTED = 40
KINDS = ("no longer flagged", "newly flagged", "with another level", "with other evidence only")
_RISKS = KINDS[0], KINDS[2]


@dataclass(frozen=True)
class Change:
    """A case's `classify` row now and with the phrase, and the passage that has the phrase."""

    case: Case  # under this definition or, if it is not under review, under the first that is
    definition: str
    before: dict[str, Any]
    after: dict[str, Any]
    excerpt: list[str]


@dataclass(frozen=True)
class Effect:
    taken_from: list[str]  # the labels of the findings that the words would stop meaning
    #: Of each kind of change, for the definitions under review and any other that changes.
    counts: dict[str, dict[str, int]]
    changes: list[Change] = field(default_factory=list)
    unlisted: int = 0
    uses_up_sample: bool = False


def findings(desk: Desk, definitions: list[str]) -> dict[str, list[tuple[str, str]]]:
    """Labels and names to choose from, those that the definitions speak of first."""
    rules = desk.task.rules
    used = frozenset().union(*(chosen.concepts for chosen in rules.select(definitions)))
    known = sorted((rules.lexicon.label(name), str(name)) for name in rules.lexicon.findings)
    return {
        "Used by the definition": [finding for finding in known if finding[1] in used],
        "Other findings": [finding for finding in known if finding[1] not in used],
    }


def preview(desk: Desk, language: str, finding: str, phrase: str, example: str) -> Effect:
    """It starts from the folder as it is now, as saving will, so edits made by hand show too."""
    saved = Rules.of(stack_to_edit(desk.folder), language)
    added = with_phrase(saved, finding, phrase, example)
    kept = meanings(added, phrase)
    taken = [saved.lexicon.label(name) for name in meanings(saved, phrase) if name not in kept]
    now = desk.task.rules
    if Rules.of(saved.folders, now.language).version == now.version:
        cases = _holding(desk, phrase)
    else:
        cases = np.arange(len(desk.reports.keys))
    if not len(cases):
        return Effect(taken, {name: dict.fromkeys(KINDS, 0) for name in desk.task.definitions})
    return _effect(desk, Rules.of(added.folders, now.language), cases, phrase, taken)


def _holding(desk: Desk, phrase: str) -> Index:
    """The cases that the phrase could touch: a word of theirs starts as its longest word does."""
    word = max(re.findall(r"[^\W\d_]+", phrase.lower()), key=len)
    stem = Stemmer.Stemmer(desk.task.rules.lexicon.language.stemmer).stemWord(word)
    # A stemmer may respell the last letter, or more of a short word: "dying" gives "die".
    start = word[: len(stem) - 1 if len(stem) > 3 else 1]
    return np.flatnonzero(desk.reports.search(f"{start}*"))


def _effect(desk: Desk, rules: Rules, cases: Index, phrase: str, taken: list[str]) -> Effect:
    """Under every definition, since all of them share the words."""
    own = desk.task
    both = [name for name in rules.definitions if _can_judge(name, own.rules, rules)]
    names = list(dict.fromkeys([*own.definitions, *both]))
    before, after = (
        Ranking(Classify.of(each, names, own.model, own.vote), desk.reports, cases)
        for each in (own.rules, rules)
    )
    kinds = {kind: rows.reshape(-1, len(names)) for kind, rows in _kinds(before, after).items()}
    counts = {
        name: {kind: count(changed[:, place]) for kind, changed in kinds.items()}
        for place, name in enumerate(names)
    }
    # What another definition would gain is only counted.
    under_review = np.arange(len(names)) < desk.width
    ranked = np.concatenate(
        [np.flatnonzero(rows & (under_review | (kind in _RISKS))) for kind, rows in kinds.items()]
    )
    listed = [(int(at), *divmod(int(at), len(names))) for at in ranked[:MOST_LISTED]]
    shown = [
        desk.case(int(cases[case]) * desk.width + (place if place < desk.width else 0))
        for _, case, place in listed
    ]
    excerpts = desk.excerpts(re.sub('["“”*]', " ", phrase), shown)
    changes = [
        Change(case, names[place], before.row(at), after.row(at), excerpt)
        for (at, _, place), case, excerpt in zip(listed, shown, excerpts, strict=True)
    ]
    misses = desk.sample.misses().reshape(-1, desk.width)[cases]
    return Effect(
        taken,
        {n: each for n, each in counts.items() if n in own.definitions or any(each.values())},
        changes,
        len(ranked[MOST_LISTED:]),
        bool((misses & kinds["newly flagged"][:, : desk.width]).any()),
    )


def _can_judge(definition: str, *each: Rules) -> bool:
    """A language may have too few words for a definition."""
    try:
        return all(Classify.of(rules, definition) for rules in each)
    except CaselarkError:
        return False


def _kinds(before: Ranking, after: Ranking) -> dict[str, Mask]:
    was, will_be = before.flagged | before.together, after.flagged | after.together
    same_flag, same_level = was == will_be, np.asarray(pc.equal(before.level, after.level))
    reworded = np.asarray(pc.not_equal(before.cells("evidence"), after.cells("evidence")))
    changed = (
        was & ~will_be,
        will_be & ~was,
        same_flag & ~same_level,
        same_flag & same_level & reworded & will_be,
    )
    return dict(zip(KINDS, changed, strict=True))


def save(desk: Desk, language: str, finding: str, phrase: str, example: str) -> None:
    """Write the phrase to the user's folder, and judge every report again."""
    rules = add_phrase(desk.folder, language, finding, phrase, example)
    desk.judge_by(Rules.of(rules.folders, desk.task.rules.language))
