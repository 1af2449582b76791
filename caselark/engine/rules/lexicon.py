"""The lexicon of one language, compiled into the tables that the engine reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import get_args

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.rules import phrasing, schema
from caselark.engine.rules.faults import Text
from caselark.engine.rules.policy import Policy
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tagger import Tagger
from caselark.grammar.tags import NAMING, ROLES, Tag

STATUSES: tuple[str, ...] = get_args(schema.Status)
EXTENTS = ("unplaced", "injection_site", "one_area", "generalised")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries by name. A concept is a finding or a test, numbered by its place in `concepts`."""

    language: schema.Language
    languages: dict[str, schema.Language]  # all, this one included
    policy: Policy
    findings: dict[Text, schema.Finding]
    sites: dict[Text, schema.Site]
    tests: dict[Text, schema.Test]
    results: dict[Text, schema.Result]
    cues: dict[Text, schema.Cue]
    products: dict[Text, schema.Product]
    triggers: dict[Text, schema.Trigger]
    signposts: dict[Text, schema.Signpost]
    always_hides: bool = False
    dropped: frozenset[str] = frozenset()  # phrases that a user has taken out
    _needed: dict[frozenset[str] | None, tuple[Mask, ...]] = field(default_factory=dict, init=False)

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
        return phrasing.of_lexicon(self)

    @cached_property
    def tagger(self) -> Tagger:
        at_site = {pair for f in self.findings.values() for pair in product(f.sign, f.sites)}
        everywhere = [name for name, site in self.sites.items() if site.extent == "generalised"]
        at_site |= set(product(self.findings, everywhere))
        phrases = list(self.phrases())
        return Tagger(phrases, self.language.stemmer, self.language.skipped, at_site)

    @cached_property
    def trigger_tagger(self) -> Tagger:
        """Triggers have their own, since "treated with" is one trigger and two cues."""
        return self.tagger_of(list(phrasing.of_triggers(self)))

    @cached_property
    def signpost_tagger(self) -> Tagger:
        return self.tagger_of(list(phrasing.of_signposts(self)))

    @cached_property
    def says(self) -> phrasing.Says:
        """Of each of the signpost tagger's phrases."""
        return phrasing.Says.of(self.signpost_tagger.phrases, self.signposts)

    @cached_property
    def no_name_tagger(self) -> Tagger | None:
        """For the words that make no pair, if there are any."""
        phrases = list(phrasing.of_no_names(self))
        return self.tagger_of(phrases) if phrases else None

    def tagger_of(self, phrases: Sequence[Phrase]) -> Tagger:
        return Tagger(phrases, self.language.stemmer, self.language.skipped)

    @cached_property
    def classes(self) -> dict[str, set[Text]]:
        """For each product, itself and every class that it belongs to, however remotely."""
        classes = {}
        for name in self.products:
            found, new = set[Text](), {name}
            while new := new & self.products.keys() - found:
                found |= new
                new = {wider for one in new for wider in self.products[one].member_of}
            classes[str(name)] = found
        return classes

    @cached_property
    def is_vaccine(self) -> Mask:
        """Of each product, and False for the product -1."""
        kinds = {name for name, one in self.products.items() if one.vaccine}
        return np.array([*(bool(kinds & own) for own in self.classes.values()), False])

    @cached_property
    def is_remedy(self) -> Mask:
        remedies = set(self.policy.time.remedies)
        return np.array([*(bool(remedies & own) for own in self.classes.values()), False])

    @cached_property
    def is_general(self) -> Mask:
        return np.array([*(one.general for one in self.products.values()), False])

    @cached_property
    def uses(self) -> Index:
        """For each product, a number that its ATC therapeutic subgroup shares, or 0 for none."""
        subgroups = [*(one.atc[:3] for one in self.products.values()), ""]
        return np.unique(subgroups, return_inverse=True)[1]

    @cached_property
    def sorts(self) -> dict[str, Mask]:
        """Which products the policy calls `rescue`, `routine` and a `habit`."""
        lists, products = self.policy.narrative, self.products
        rescue, routine = tuple(lists.rescue), tuple(lists.routine)
        sorts = {
            "rescue": [one.atc.startswith(rescue) for one in products.values()],
            "routine": [one.atc.startswith(routine) for one in products.values()],
            "habit": [name in lists.habits for name in products],
        }
        return {word: np.array([*own, False]) for word, own in sorts.items()}

    @cached_property
    def rises(self) -> Floats:
        """For each concept: 1 if it is measured by a high value, -1 if by a low one, else 0."""
        signs = [
            re.search(r"value\s*([<>≤≥])", " ".join(f.measured)) for f in self.findings.values()
        ]
        rises = [0 if not sign else 1 if sign[1] in ">≥" else -1 for sign in signs]
        return np.array(rises + [0] * len(self.tests), np.float64)

    @cached_property
    def is_ambiguous(self) -> Mask:
        return np.array([*(one.ambiguous for one in self.products.values()), False])

    @cached_property
    def is_underlying(self) -> Mask:
        return np.array([*(finding.underlying for finding in self.findings.values()), False])

    @cached_property
    def is_vague(self) -> Mask:
        return np.array([*(finding.vague for finding in self.findings.values()), False])

    @cached_property
    def is_lasting(self) -> Mask:
        own = [finding.lasting for finding in self.findings.values()]
        return np.array([*own, *(False for _ in self.tests), False])

    @cached_property
    def rules_out(self) -> Mask:
        """Which of the tagger's phrases exclude a diagnosis."""
        groups = {name for name, cue in self.cues.items() if cue.rules_out}
        return np.array([p.id in groups and p.tag not in NAMING for p in self._tagged])

    @cached_property
    def entry(self) -> Index:
        """For each of the tagger's phrases, the number of its entry among its kind, or -1."""
        products: dict[str, int] = {name: number for number, name in enumerate(self.products)}
        numbers: dict[Tag, dict[str, int]] = {
            **dict.fromkeys(NAMING, self.concepts),
            Tag.SITE: {name: number for number, name in enumerate(self.sites)},
            Tag.RESULT: {name: number for number, name in enumerate(self.results)},
        }
        results = enumerate(self.results.values())
        by_role = {ROLES[role]: number for number, result in results for role in result.roles}
        return np.array(
            [
                (products if p.product else numbers.get(p.tag, {})).get(
                    p.id, by_role.get(p.tag, -1)
                )
                for p in self._tagged
            ]
        )

    @cached_property
    def denies(self) -> Mask:
        return np.array([phrase.denies for phrase in self._tagged])

    @cached_property
    def value(self) -> Floats:
        return np.array([phrase.value for phrase in self._tagged])

    @cached_property
    def is_ending(self) -> Mask:
        return np.array([phrase.ending for phrase in self._tagged])

    @cached_property
    def strength(self) -> Floats:
        """Of each of the trigger tagger's phrases."""
        return np.nan_to_num([phrase.value for phrase in self.trigger_tagger.phrases])

    @property
    def _tagged(self) -> list[Phrase]:
        return self.tagger.phrases

    def needed_for(self, wanted: frozenset[str] | None) -> tuple[Mask, ...]:
        """The wanted concepts (None wants all), those that mean one, and the phrases behind any."""
        if wanted not in self._needed:
            names = self.concepts.keys() if wanted is None else wanted
            findings = self.findings.items()
            leading = {*names, *(name for name, f in findings if not names.isdisjoint(f.means))}
            parts = (part for name, f in findings if name in leading for part in f.sign + f.test)
            sources = {*leading, *parts}
            sources |= {name for name, test in self.tests.items() if sources & set(test.also)}
            asked = (test for name, test in self.tests.items() if names & {name, *test.also})
            sources |= {finding for test in asked for finding in test.named_by}
            sources |= {unit for unit, test in self.test_of_unit.items() if test in sources}
            kinds = (*NAMING, Tag.UNIT)
            self._needed[wanted] = (
                np.array([name in names for name in self.concepts], np.bool_),
                np.array([name in leading for name in self.concepts], np.bool_),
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
            for test in self.naming(finding.test)
            for number, (result, entry) in enumerate(self.results.items())
            if result in finding.results or entry.status
        )

    def naming(self, tests: Sequence[Text]) -> list[Text]:
        """These tests, and those whose phrases `also` name one of them."""
        others = self.tests.items() if tests else ()
        return [*tests, *(name for name, test in others if not set(tests).isdisjoint(test.also))]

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
        tests = self.tests.items()
        return {unit: name for name, test in tests for unit in phrasing.unit_names(test.implied_by)}

    @cached_property
    def thresholds(self) -> dict[int, list[tuple[int, list[Text]]]]:
        """For each test's concept, the findings that are measured by it, and how."""
        by_test: dict[int, list[tuple[int, list[Text]]]] = {}
        for name, finding in self.findings.items():
            for test in finding.test if finding.measured else ():
                measured = self.concepts[name], finding.measured
                by_test.setdefault(self.concepts[test], []).append(measured)
        return by_test

    def with_meanings(self, concepts: Index) -> tuple[Index, Index]:
        """Rows of `concepts`, each with its concept and again with each that it `means`."""
        bounds, meant = self._meanings
        starts, stops = bounds[concepts], bounds[concepts + 1]
        return np.repeat(np.arange(len(concepts)), stops - starts), meant[ranges(starts, stops)]

    @cached_property
    def _meanings(self) -> tuple[Index, Index]:
        means = {name: finding.means for name, finding in self.findings.items()}
        known, meant = _table(
            (number, self.concepts[meant])
            for name, number in self.concepts.items()
            for meant in (name, *means.get(Text(name), ()))
        )
        return known.searchsorted(np.arange(len(self.concepts) + 1)), meant

    @cached_property
    def is_reported(self) -> Mask:
        """Which concepts are findings by their own name, and not only by site or meaning."""
        own = [not f.needs_site and n in (f.means or [n]) for n, f in self.findings.items()]
        return np.array([*own, *(True for _ in self.tests)], np.bool_)

    @cached_property
    def is_reaction(self) -> Mask:
        own = [finding.reaction and not finding.treatment for finding in self.findings.values()]
        return np.array([*own, *(False for _ in self.tests)], np.bool_)


def _table(pairs: Iterator[tuple[int, int]]) -> tuple[Index, Index]:
    table = np.array(sorted(set(pairs)), np.intp).reshape(-1, 2)
    return table[:, 0].copy(), table[:, 1].copy()
