"""Build explanations from a batch's findings and verdicts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isnan

import numpy as np

from caselark.engine.judging.explanation import (
    Check,
    Episode,
    Explanation,
    Mention,
    NearMiss,
    State,
    spoken,
)
from caselark.engine.judging.grades import items
from caselark.engine.judging.stories import Story
from caselark.engine.judging.verdicts import Verdicts, tables
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.narrative.outcomes import OUTCOMES
from caselark.engine.reading.report import Reading
from caselark.engine.reading.timeline import Basis
from caselark.engine.rules import Text
from caselark.engine.rules.lexicon import EXTENTS
from caselark.grammar.formula import (
    AtLeast,
    Comparison,
    Formula,
    Name,
    atoms,
    names_in,
    parse_formula,
    write,
)

_ALWAYS = AtLeast(0, ())
_EXTENTS = {
    "unplaced": "not said where",
    "injection_site": "at the injection site",
    "one_area": "in one area only",
    "generalised": "generalised",
}


def explain(
    verdicts: Verdicts, reading: Reading, told: Sequence[Story], rules_version: str
) -> Iterator[Explanation]:
    """An explanation for each report of the batch. `verdicts` should rest on all its findings."""
    findings, definition = verdicts.findings, verdicts.definition
    batch, mentions = findings.batch, _mentions(verdicts, reading)
    bounds = np.searchsorted(findings.report, np.arange(len(batch) + 1)).tolist()
    missing = verdicts.missing(np.arange(len(batch)))
    followed = reading.followed(np.arange(len(batch)), *verdicts.follows)
    courses = list(zip(reading.episodes.onset.tolist(), reading.outcomes.tolist(), strict=True))
    episodes = np.searchsorted(reading.episodes.report, np.arange(len(batch) + 1)).tolist()
    order, criteria = batch.column("order"), verdicts.criteria
    own = np.searchsorted(findings.report[criteria.rows], np.arange(len(batch) + 1)).tolist()
    for report, row in enumerate(tables([verdicts], rules_version)[0].to_pylist()):
        found = tuple(mentions[bounds[report] : bounds[report + 1]])
        checker = _Checker(verdicts, report, mentions, range(own[report], own[report + 1]))
        yield Explanation(
            id=row["id"],
            order="" if order is None else order[report].as_py(),
            definition=row["definition"],
            label=definition.file.label or row["definition"],
            source=definition.file.source,
            unconfirmed=definition.file.unconfirmed.strip(),
            rules_version=rules_version,
            texts=_texts(findings, report),
            assessable=bool(row["assessable"]),
            unread=row["unread"],
            flagged=bool(row["flagged"]),
            score=row["score"],
            level=row["level"],
            level_name=row["level_name"],
            missing=str(missing[report]) if row["flagged"] or missing[report].questions else "",
            questions=missing[report].questions,
            held_back=row["held_back"],
            onset_minutes=row["onset_minutes"],
            onset_days=row["onset_days"],
            onset_source=row["onset_source"],
            window=str(definition.file.window or ""),
            in_window=None if row["in_window"] is None else bool(row["in_window"]),
            coded=verdicts.coded.get(report, ""),
            exposure=followed[report].exposure if row["flagged"] else "",
            findings=found,
            episodes=_episodes(found, courses[episodes[report] : episodes[report + 1]]),
            products=told[report][0],
            pairs=told[report][1],
            criteria=tuple(checker.criteria()),
            levels=tuple(checker.levels()),
            patterns=tuple(checker.patterns()),
            grades=tuple(
                replace(grade, items=items(criteria, verdicts.episode[report], grade.name))
                for grade in verdicts.grades.get(report, ())
            ),
        )


def _episodes(
    mentions: Sequence[Mention], courses: Sequence[tuple[float, int]]
) -> tuple[Episode, ...]:
    """`courses` have each episode's onset and outcome."""
    grouped: dict[int, list[Mention]] = {}
    for mention in mentions:
        if mention.episode:
            grouped.setdefault(mention.episode, []).append(mention)
    return tuple(
        Episode(
            number, own[0].exposure, None if isnan(onset) else onset, tuple(own), OUTCOMES[outcome]
        )
        for (number, own), (onset, outcome) in zip(grouped.items(), courses, strict=False)
    )


def _texts(findings: Findings, report: int) -> dict[str, str]:
    batch = findings.batch
    texts = {batch.roles["text"]: batch.texts[report].as_py()}
    if (lab := batch.column("lab")) is not None and (said := lab[report].as_py()):
        texts[batch.roles["lab"]] = said
    return texts


def _mentions(verdicts: Verdicts, reading: Reading) -> list[Mention]:
    findings, criteria = verdicts.findings, verdicts.criteria
    tags, lexicon = findings.tags, findings.lexicon
    relevant, evidence = (
        set(criteria.rows.tolist()),
        set(criteria.rows[verdicts.evidence[0]].tolist()),
    )
    cue = np.maximum(findings.cue, 0)
    offset = tags.tokens.bounds[tags.text(cue)]
    cue_spans = zip(
        (tags.start(cue) - offset).tolist(), (tags.end(cue) - offset).tolist(), strict=True
    )
    mentions, phrases = [], findings.phrases(np.arange(len(findings))).tolist()
    for number, (row, cue_span) in enumerate(
        zip(reading.table().to_pylist(), cue_spans, strict=True)
    ):
        phrase = tags.phrases[phrases[number]]
        own = isinstance(phrase.text, Text) and phrase.id == row["concept"]
        rule = phrase.text if own else lexicon.name(row["concept"])
        cue_phrase = tags.phrases[tags.phrase[cue[number]]].text
        onset = float(findings.onset[number] * (findings.timing.basis[number] != Basis.LEAST))
        mentions.append(
            Mention(
                **{key: row[key] for key in ("field", "start", "end", "text", "concept", "status")},
                **{key: row[key] for key in ("cue", "extent", "value", "exposure", "episode")},
                withdrawn=row["withdrawn"],
                final=bool(row["final"]),
                label=lexicon.label(row["concept"]),
                rule=_place(rule),
                cue_span=cue_span if row["cue"] else None,
                cue_rule=_place(cue_phrase) if row["cue"] else "",
                onset_minutes=None if isnan(onset) or not onset else onset,
                relevant=number in relevant,
                evidence=number in evidence,
            )
        )
    return mentions


def _place(text: str) -> str:
    return str(text.place) if isinstance(text, Text) else ""


class _Checker:
    """The state of each formula of a definition, for one report."""

    def __init__(
        self, verdicts: Verdicts, report: int, mentions: list[Mention], own: range
    ) -> None:
        self._criteria, self._definition = verdicts.criteria, verdicts.definition
        self._episode = verdicts.episode[report]
        self._mentions = mentions
        #: The report's own mentions of each finding.
        self._own: dict[str, list[int]] = {}
        for number in own:
            self._own.setdefault(self._mention(number).concept, []).append(number)

    def criteria(self) -> Iterator[Check]:
        for name, written in self._definition.file.criteria.items():
            yield self._check(
                name, self._definition.label(name), written, self._definition.criteria[name]
            )

    def levels(self) -> Iterator[Check]:
        for key, written in self._definition.file.levels.items():
            label = f"level {self._definition.level_name(key)}"
            yield self._check(key, label, written, self._definition.levels[key])

    def patterns(self) -> Iterator[Check]:
        for name, written in self._definition.file.flag.items():
            label = written.label or name.replace("_", " ")
            yield self._check(name, label, written, self._definition.patterns[name])

    def _check(self, name: Text, label: str, written: object, formula: Formula) -> Check:
        when, unless = (getattr(written, key, None) for key in ("when", "unless"))
        main = parse_formula(when) if when else _ALWAYS
        evidence, near_misses = self._evidence(main), self._near_misses(main)
        overruled = unless and self._holds(main) and not self._holds(formula)
        scored = (i for atom in atoms(formula) for i in self._definition.quantities.items(atom))
        named = [atom.name for part in (formula, *scored) for atom in names_in(part)]
        state: State = "not met" if evidence or near_misses else "not mentioned"
        if self._holds(formula):
            state = "met" if when else "assumed"
        elif self._may_hold(formula) and self._criteria.denied(formula)[self._episode]:
            state = "denied"
        return Check(
            name=str(name),
            label=label,
            formula=" ".join(f"{when or 'assumed'}{f' unless {unless}' if unless else ''}".split()),
            rule=_place(when or name),
            state=state,
            needs=tuple(dict.fromkeys(name for name in named if name in self._definition.criteria)),
            evidence=evidence,
            near_misses=near_misses,
            held_back_by=self._evidence(parse_formula(str(unless))) if overruled else None,
            unconfirmed=getattr(written, "unconfirmed", "").strip(),
        )

    def _holds(self, formula: Formula) -> bool:
        return bool(self._criteria.holds(formula)[self._episode])

    def _may_hold(self, formula: Formula) -> bool:
        return self._definition.may_hold(formula, self._own)

    def _counts(self, name: Name, mention: int) -> bool:
        in_episode = self._criteria.episode[mention] == self._episode
        return bool(in_episode and self._criteria.counting(name.where)[mention])

    def _findings(self, formula: Formula, seen: set[str], only_met: bool) -> Iterator[Name]:
        """The findings that a formula asks for, through its criteria but not under `not`."""
        if not self._may_hold(formula):
            return
        if isinstance(formula, AtLeast):
            for part in formula.parts:
                if not only_met or self._holds(part):
                    yield from self._findings(part, seen, only_met)
        elif isinstance(formula, Comparison):
            yield from self._findings(self._definition.quantities.behind(formula), seen, only_met)
        elif not isinstance(formula, Name) or formula.name in seen:
            return
        elif self._definition.is_finding(formula):
            yield formula
        elif inner := self._definition.criteria.get(formula.name):
            seen.add(formula.name)
            yield from self._findings(inner, seen, only_met)

    def _evidence(self, formula: Formula) -> tuple[Mention, ...]:
        """What meets a formula or, if it is not met, the parts of it that are there."""
        found = {
            mention
            for name in self._findings(formula, set(), self._holds(formula))
            for mention in self._own[name.name]
            if self._counts(name, mention)
        }
        return tuple(self._mention(mention) for mention in sorted(found))

    def _near_misses(self, formula: Formula) -> tuple[NearMiss, ...]:
        missed: dict[int, Name] = {}
        counted: set[int] = set()
        for name in self._findings(formula, set(), only_met=False):
            own = self._own[name.name]
            counted.update(mention for mention in own if self._counts(name, mention))
            missed |= dict.fromkeys(own, name)
        return tuple(
            NearMiss(self._mention(mention), self._reason(mention, missed[mention]))
            for mention in sorted(missed.keys() - counted)
        )

    def _mention(self, mention: int) -> Mention:
        return self._mentions[int(self._criteria.rows[mention])]

    def _reason(self, number: int, name: Name) -> str:
        mention, criteria = self._mention(number), self._criteria
        if criteria.counting(name.where)[number]:
            return "after another dose"
        if mention.withdrawn:
            return f"withdrawn by {mention.withdrawn!r}"
        if not criteria.affirmed[number]:
            cue = f" by {mention.cue!r}" if mention.cue else ""
            return f"{mention.status.replace('_', ' ')}{cue}"
        if criteria.late[number] and mention.onset_minutes:
            return f"late: {spoken(mention.onset_minutes)} after the dose"
        wanted = write(name.where) if name.where else ""
        if any(extent in wanted for extent in EXTENTS):
            return _EXTENTS[mention.extent or "unplaced"]
        return f"not [{wanted}]"
