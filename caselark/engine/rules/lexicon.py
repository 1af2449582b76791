"""The lexicon of one language, compiled into the tables that the engine reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import nan
from typing import get_args

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.rules import schema
from caselark.engine.rules.faults import Text
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tagger import Tagger
from caselark.grammar.tags import ROLES, Tag

STATUSES: tuple[str, ...] = get_args(schema.Status)
#: The tags of phrases that name a concept.
NAMING = (Tag.FINDING, Tag.SIGN, Tag.TREATMENT, Tag.TEST)
EXTENTS = ("unplaced", "injection_site", "one_area", "generalised")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries by name. A concept is a finding or a test, numbered by its place in `concepts`."""

    language: schema.Language
    findings: dict[Text, schema.Finding]
    sites: dict[Text, schema.Site]
    tests: dict[Text, schema.Test]
    results: dict[Text, schema.Result]
    cues: dict[Text, schema.Cue]
    languages: dict[str, schema.Language] = field(default_factory=dict)  # all, this one included
    _needed: dict[frozenset[str] | None, tuple[Mask, Mask]] = field(default_factory=dict)

    @cached_property
    def concepts(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def name(self, concept: str) -> Text:
        """A concept's name as its entry has it, with file and line."""
        return self.names[self.concepts[concept]]

    @cached_property
    def names(self) -> list[Text]:
        """The concepts in order."""
        return [*self.findings, *self.tests]

    def label(self, concept: str) -> str:
        entry = self.findings.get(Text(concept)) or self.tests[Text(concept)]
        return entry.label or concept.replace("_", " ").capitalize()

    def phrases(self) -> Iterator[Phrase]:
        """Every phrase with its tag. Each phrase's `text` is a `Text`, with its file and line."""
        signs = {sign for finding in self.findings.values() for sign in finding.sign}
        for name, finding in self.findings.items():
            tag = Tag.SIGN if finding.takes_site or name in signs else Tag.FINDING
            tag = Tag.TREATMENT if finding.treatment else tag
            yield from _phrases(name, finding, tag)
            for text in finding.denied_by:
                yield Phrase(text, Tag.FINDING, name, False, nan, True, text.place.layer)
        for tag, entries in (Tag.SITE, self.sites), (Tag.TEST, self.tests):
            for name, entry in entries.items():
                yield from _phrases(name, entry, tag)
        for name, result in self.results.items():
            yield from _phrases(name, result, Tag.RESULT)
        for name, cue in self.cues.items():
            worth = dict.fromkeys(cue.phrases + cue.exact, nan) | cue.values
            for text, value in worth.items() if cue.role in ROLES else ():
                yield Phrase(text, ROLES[cue.role], name, True, value, False, text.place.layer)
        for test in self.tests.values():
            for unit in (unit for scale in test.scales for unit in scale.units):
                yield Phrase(unit, Tag.UNIT, unit.lower(), rank=-1)
        for word in self.language.skipped:
            yield Phrase(word, Tag.FILLER, "", rank=-1)

    @cached_property
    def tagger(self) -> Tagger:
        at_site = {pair for f in self.findings.values() for pair in product(f.sign, f.sites)}
        everywhere = [name for name, site in self.sites.items() if site.extent == "generalised"]
        at_site |= set(product(self.findings, everywhere))
        return Tagger(list(self.phrases()), self.language.stemmer, self.language.skipped, at_site)

    @cached_property
    def entry(self) -> Index:
        """For each of the tagger's phrases, the number of its concept, site or result, or -1."""
        numbers: dict[Tag, dict[str, int]] = {
            **dict.fromkeys(NAMING, self.concepts),
            Tag.SITE: {name: number for number, name in enumerate(self.sites)},
            Tag.RESULT: {name: number for number, name in enumerate(self.results)},
        }
        results = enumerate(self.results.values())
        by_role = {ROLES[role]: number for number, result in results for role in result.roles}
        return np.array(
            [
                numbers[p.tag][p.id] if p.tag in numbers else by_role.get(p.tag, -1)
                for p in self._tagged
            ]
        )

    @cached_property
    def denies(self) -> Mask:
        return np.array([phrase.denies for phrase in self._tagged])

    @cached_property
    def value(self) -> Floats:
        return np.array([phrase.value for phrase in self._tagged])

    @property
    def _tagged(self) -> list[Phrase]:
        return self.tagger.phrases

    def needed_for(self, wanted: frozenset[str] | None) -> tuple[Mask, Mask]:
        """Which concepts are wanted (None wants all), and which phrases can lead to one."""
        if wanted not in self._needed:
            names = self.concepts.keys() if wanted is None else wanted
            findings = self.findings.items()
            sources = {*names, *(name for name, f in findings if names & set(f.means))}
            sources |= {part for name, f in findings if name in sources for part in f.sign + f.test}
            sources |= {unit for unit, test in self.test_of_unit.items() if test in sources}
            kinds = (*NAMING, Tag.UNIT)
            self._needed[wanted] = (
                np.array([name in names for name in self.concepts], np.bool_),
                np.array([p.tag in kinds and p.id in sources for p in self._tagged], np.bool_),
            )
        return self._needed[wanted]

    @cached_property
    def site_extent(self) -> Index:
        return np.array([EXTENTS.index(site.extent) for site in self.sites.values()], np.intp)

    @cached_property
    def site_region(self) -> Index:
        regions = [site.region or name for name, site in self.sites.items()]
        return np.array([regions.index(region) for region in regions], np.intp)

    @cached_property
    def at_site(self) -> tuple[Index, Index]:
        """Sorted keys (sign × number of sites + site), and the finding that each gives."""
        sites = {name: number for number, name in enumerate(self.sites)}
        return _table(
            (self.concepts[sign] * len(sites) + sites[site], self.concepts[name])
            for name, finding in self.findings.items()
            for sign in finding.sign
            for site in finding.sites
        )

    @cached_property
    def of_test(self) -> tuple[Index, Index]:
        """Sorted keys (result × number of concepts + test), and the finding that each gives."""
        return _table(
            (number * len(self.concepts) + self.concepts[test], self.concepts[name])
            for name, finding in self.findings.items()
            for test in finding.test
            for number, (result, entry) in enumerate(self.results.items())
            if result in finding.results or entry.status
        )

    @cached_property
    def shown_by_test(self) -> tuple[Index, Index]:
        """Sorted keys (finding × number of concepts + test), and the finding that each gives."""
        return _table(
            (self.concepts[shown] * len(self.concepts) + self.concepts[test], self.concepts[name])
            for name, finding in self.findings.items()
            for test in finding.test
            for shown in finding.showing
        )

    @cached_property
    def overrules(self) -> Mask:
        """Which of the tagger's phrases call a value normal."""
        results = {name: result for name, result in self.results.items() if result.overrules}
        roles = {ROLES[role] for result in results.values() for role in result.roles}
        return np.array(
            [p.tag in roles or (p.tag == Tag.RESULT and p.id in results) for p in self._tagged]
        )

    @cached_property
    def result_status(self) -> Index:
        return np.array([STATUSES.index(r.status or "present") for r in self.results.values()], int)

    @cached_property
    def test_of_unit(self) -> dict[str, str]:
        return {unit.lower(): name for name, test in self.tests.items() for unit in test.implied_by}

    @cached_property
    def thresholds(self) -> dict[int, list[tuple[int, list[Text]]]]:
        """For each test's concept, the findings that are measured by it, and how."""
        by_test: dict[int, list[tuple[int, list[Text]]]] = {}
        for name, finding in self.findings.items():
            for test in finding.test if finding.measured else ():
                measured = self.concepts[name], finding.measured
                by_test.setdefault(self.concepts[test], []).append(measured)
        return by_test

    @cached_property
    def meanings(self) -> tuple[Index, Index]:
        """Sorted concepts, and what each is reported as."""
        means = {name: finding.means for name, finding in self.findings.items()}
        return _table(
            (number, self.concepts[meant])
            for name, number in self.concepts.items()
            for meant in means.get(Text(name)) or [Text(name)]
            if name not in self.findings or not self.findings[Text(name)].needs_site
        )


def _phrases(name: str, entry: schema.Entry, tag: Tag) -> Iterator[Phrase]:
    for exact, texts in (False, entry.phrases), (True, entry.exact):
        for text in texts:
            yield Phrase(text, tag, name, exact, rank=text.place.layer)


def _table(pairs: Iterator[tuple[int, int]]) -> tuple[Index, Index]:
    table = np.array(sorted(set(pairs)), np.intp).reshape(-1, 2)
    return table[:, 0].copy(), table[:, 1].copy()
