"""One report under one definition, as a page shows it: all that the templates ask for."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from caselark.engine.judging.explanation import Check, Explanation, Mention, NearMiss, spoken
from caselark.engine.rules import Rules, Text
from caselark.engine.rules.definition import Definition
from caselark.grammar.formula import Name, atoms
from caselark.render.html.details import Detail, product_detail, sentences, values
from caselark.render.html.passages import Passage, passages
from caselark.render.html.story import Story

NORMAL = "normal"


@dataclass(frozen=True)
class Sheet:
    shown: Explanation
    rules: Rules
    report: Mapping[str, Any]  # the input's cells by role
    number: int = 0  # tells it from the other reports of its case
    title: str = ""
    new: Collection[Detail] = ()  # since the case was decided
    corrected: Story | None = None  # by a reviewer

    @property
    def definition(self) -> Definition:
        return self.rules.definitions[self.shown.definition]

    def cells(self, role: str) -> list[tuple[str, bool]]:
        """Each value of a role, and whether it is new."""
        return [(value, (role, value) in self.new) for value in values(self.report, role)]

    @property
    def products(self) -> list[tuple[Mapping[str, str], bool]]:
        """Each product that the input's columns name, and whether it is new."""
        listed = self.report.get("products") or ()
        return [(product, product_detail(product) in self.new) for product in listed]

    @cached_property
    def story(self) -> Story:
        return self.corrected or Story.of(self.shown)

    def passages(self, field: str) -> Iterator[Passage]:
        said = sentences(self.shown.texts[field]) if self.new else ()
        return passages(self.shown, field, [span for detail, span in said if detail in self.new])

    # Why it was judged so

    @property
    def fired(self) -> list[Check]:
        return [check for check in self.shown.patterns if check.state == "met"]

    @property
    def held_back(self) -> list[Check]:
        return [check for check in self.shown.patterns if check.held_back_by is not None]

    @property
    def grounds(self) -> list[Mention]:
        """The words that flag it, or would have, or else those that speak for a case."""
        said = [mention for check in self.fired or self.held_back for mention in check.evidence]
        return _one_each(said or (m for m in self.shown.findings if m.evidence))

    @property
    def objections(self) -> list[Mention]:
        """The words that hold a flag back."""
        return _one_each(m for check in self.held_back for m in check.held_back_by or ())

    @property
    def questions(self) -> tuple[str, ...]:
        if not self.shown.assessable:
            return ("What happened, and how soon after the dose?",)
        return self.shown.questions

    @property
    def checklist(self) -> tuple[list[Check], list[Check]]:
        """The criteria that the levels rest on, and the others."""
        shown = self.shown
        waiting = [name for check in shown.levels or shown.patterns for name in check.needs]
        needs = {check.name: check.needs for check in shown.criteria}
        reached: set[str] = set()
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += needs[name] if self._only_combines(name) else ()
        main = {name for name in reached if not self._only_combines(name)}
        return (
            [check for check in shown.criteria if check.name in main],
            [check for check in shown.criteria if check.name not in main],
        )

    def _only_combines(self, name: str) -> bool:
        """Such a criterion is shown by its parts, unless the rules give it a question."""
        criteria, written = self.definition.criteria, self.definition.file.criteria[Text(name)]
        parts = atoms(criteria[name])
        combines = all(isinstance(part, Name) and part.name in criteria for part in parts)
        return combines and not (written.ask or written.assumed)

    # How a mention is worded

    def look(self, mention: Mention) -> str:
        """Its status; but a measured value is not struck out as if it had been denied."""
        return "measured" if _falls_short(mention) else mention.status

    @cached_property
    def looks(self) -> set[str]:
        return set(map(self.look, self.shown.findings))

    def described(self, mention: Mention) -> str:
        """Such as: Wheezing: negated by “denies”."""
        onset = mention.onset_minutes if mention.status in ("present", "uncertain") else None
        status = self._status(mention)
        if _falls_short(mention):
            status = f"no, the value is {NORMAL}" if status == NORMAL else "not at this value"
        parts = [
            f"{mention.label}: {status}",
            "" if mention.value is None else f"{mention.value:.4g}",
            mention.extent.replace("_", " "),
            f"at {spoken(onset)}" if onset else "",
        ]
        return " · ".join(filter(None, parts))

    def aside(self, mention: Mention) -> str:
        """What a reader must know beside the words, to see why they are quoted."""
        if mention.status != "present":
            return self._status(mention)
        return "" if mention.value is None else _in_a_sentence(mention.label)

    def why_not(self, miss: NearMiss) -> str:
        if miss.mention.status != "present" or miss.mention.withdrawn:
            return self._status(miss.mention)
        return "not as this criterion asks" if "[" in miss.reason else miss.reason

    def _status(self, mention: Mention) -> str:
        if _falls_short(mention):
            label = _in_a_sentence(mention.label)
            return NORMAL if self._is_normal(mention) else f"does not show {label}"
        if mention.withdrawn:
            return f"withdrawn by “{' '.join(mention.withdrawn.split())}”"
        status, cue = mention.status.replace("_", " "), " ".join(mention.cue.split())
        return f"{status} by “{cue}”" if cue and mention.cue != mention.text else status

    def _is_normal(self, mention: Mention) -> bool:
        """A pressure of 190 denies a low one, and is not normal for all that."""
        lexicon = self.rules.lexicon
        finding, value = lexicon.findings.get(Text(mention.concept)), mention.value or 0
        tests = [lexicon.tests[name] for name in finding.test] if finding else []
        scales = (scale for test in tests for scale in test.scales if not scale.convert)
        return any(s.normal[0] <= value <= s.normal[1] for s in scales if s.normal)


def _falls_short(mention: Mention) -> bool:
    """Whether it is a value that does not reach a finding's threshold."""
    return mention.status == "negated" and mention.value is not None


def _in_a_sentence(label: str) -> str:
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]


def _one_each(mentions: Iterable[Mention]) -> list[Mention]:
    """The first mention of each finding, unless its words are within those of another."""
    first: dict[str, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.concept, mention)
    said = list(distinct(first.values()))
    return [one for one in said if not any(_is_within(one, other) for other in said)]


def _is_within(one: Mention, other: Mention) -> bool:
    alike = one is not other and (one.field, one.status) == (other.field, other.status)
    return alike and other.start <= one.start and one.end <= other.end


def distinct(mentions: Iterable[Mention]) -> Iterator[Mention]:
    """The first of the mentions that have the same words."""
    seen = set()
    for mention in mentions:
        if (words := mention.text.lower()) not in seen:
            seen.add(words)
            yield mention
