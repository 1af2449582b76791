"""The mentions that speak for a case, and those that a verdict rests on."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from caselark.arrays import Index, Mask, firsts
from caselark.engine.judging.criteria import Criteria
from caselark.engine.judging.quotes import phrases
from caselark.grammar.formula import AtLeast, Comparison, Formula, Name

if TYPE_CHECKING:
    from caselark.engine.judging.verdicts import Verdicts

Cited = tuple[Index, list[str]]  # mentions, and the criterion that each meets


def in_favour(criteria: Criteria, judged: Index) -> Cited:
    """All that meet a criterion which speaks for a case, in the episodes that are `judged`."""
    sources = criteria.definition.supports
    source = np.full(len(criteria.rows), -1)
    for number, (_, formula, name) in reversed(list(enumerate(sources))):
        if criteria.is_mentioned(name):
            mentions = np.flatnonzero(criteria.counted(name))
            source[mentions[criteria.holds(formula)[criteria.episode[mentions]]]] = number
    own = judged[criteria.report[criteria.episode]] == criteria.episode
    mentions = np.flatnonzero((source >= 0) & own)
    named = [str(name) for name, *_ in sources]
    return mentions, [named[number] for number in source[mentions].tolist()]


def quoted(verdicts: "Verdicts") -> dict[int, list[str]]:
    """For each report, `criterion: phrase` once for each finding.

    What its level rests on comes first, and then what else flags it. A report that no pattern
    flags has all that speaks for a case.
    """
    findings, criteria, definition = verdicts.findings, verdicts.criteria, verdicts.definition
    if not len(criteria.rows):
        return {}
    grounds = _Grounds(criteria, verdicts.episode, np.flatnonzero(verdicts.flagged))
    levels = (
        (f"level {definition.level_name(key)}", formula, verdicts.level == number)
        for number, (key, formula) in enumerate(definition.levels.items())
    )
    cited = [part for level in levels for part in grounds.of(*level)]
    of_levels = sum(len(mentions) for mentions, _ in cited)
    for (name, formula), reports in zip(definition.patterns.items(), verdicts.fired, strict=True):
        cited += grounds.of(str(name), formula, reports)
    favouring, met = verdicts.evidence
    others = np.flatnonzero(~verdicts.fired[:, findings.report[criteria.rows[favouring]]].any(0))
    cited.append((favouring[others], [met[other] for other in others.tolist()]))

    mentions = np.concatenate([mentions for mentions, _ in cited])
    sources = [source for _, own in cited for source in own]
    report = findings.report[criteria.rows[mentions]]
    once = firsts(report * len(findings.lexicon.concepts) + criteria.concept[mentions])
    once = once[np.lexsort((mentions[once], once >= of_levels))]
    quotes = phrases(findings, criteria.rows[mentions[once]])
    said = defaultdict(list)
    for row, own, quote in zip(once.tolist(), report[once].tolist(), quotes, strict=True):
        said[own].append(f"{sources[row]}: {quote}")
    return said


class _Grounds:
    """Follows a formula down through those of its parts that hold, in a few of the reports."""

    def __init__(self, criteria: Criteria, judged: Index, reports: Index) -> None:
        self._criteria, self._judged, self._reports = criteria, judged, reports

    def of(self, owner: str, formula: Formula, reports: Mask) -> Iterator[Cited]:
        """`owner` is what to call a finding that the formula names by itself."""
        episodes = self._judged[self._reports[reports[self._reports]]]
        return self._under(owner, formula, episodes)

    def _under(self, owner: str, formula: Formula, episodes: Index) -> Iterator[Cited]:
        criteria, definition = self._criteria, self._criteria.definition
        if not len(episodes) or not len(episodes := episodes[criteria.holds(formula)[episodes]]):
            return
        if isinstance(formula, AtLeast):
            for part in formula.parts:
                yield from self._under(owner, part, episodes)
        elif isinstance(formula, Name) and formula.name in definition.criteria:
            yield from self._under(formula.name, definition.criteria[formula.name], episodes)
        elif isinstance(formula, Comparison):
            for picked in map(criteria.picked, definition.quantities.picks(formula)):
                own = picked[np.isin(criteria.episode[picked], episodes)]
                yield own, [owner] * len(own)
            yield from self._under(owner, definition.quantities.behind(formula), episodes)
        elif definition.is_finding(formula):
            chosen = np.zeros(criteria.size, np.bool_)
            chosen[episodes] = True
            mentions = np.flatnonzero(criteria.counted(formula))
            mentions = mentions[chosen[criteria.episode[mentions]]]
            yield mentions, [owner] * len(mentions)
