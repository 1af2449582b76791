"""What reports may turn out to mention, known before they are read to the end.

Of "Lips red, no swelling. BP 120/80":

    by its tags       erythema, swelling, lip_swelling, hypotension, hypertension, ...
    by its mentions   erythema of one area, swelling of no place, hypotension, hypertension, ...

Statuses, times and thresholds can only take away from these.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask, firsts, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.sites import named_findings
from caselark.engine.reading.values.tables import cells_in
from caselark.engine.rules.lexicon import EXTENTS, Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

ANY_EXTENT = len(EXTENTS)
_SITES, _TESTS = kinds(Tag.SITE), kinds(Tag.TEST, Tag.UNIT)


class Prospects(NamedTuple):
    """Parallel arrays. Each mention that a report will have is among them."""

    report: Index
    concept: Index
    extent: Index


#: Says which reports are worth reading on.
Bar = Callable[[Prospects], Mask]


def by_tags(tags: Tags, lexicon: Lexicon, among: Mask, text_report: Index) -> Prospects:
    """In the sentences `among` these, a sign may be at any site, and a test give any finding."""
    named = named_findings(tags, lexicon, among)
    sign, at_site = _at_sites(named, tags, lexicon)
    tests = tags.where(_TESTS)
    test, of_test = _given_by(tags.phrase[tests], *_by_test_phrase(lexicon))
    # A table's headings are told only by tagging each again.
    tabled = np.unique(tags.text_bounds[tags.text(np.array(cells_in(tags, lexicon)[1], np.intp))])
    measured = np.unique(_by_test_phrase(lexicon)[1])
    head = np.concatenate([named.head, sign, tests[test], tabled.repeat(len(measured))])
    concept = np.concatenate([named.concept, at_site, of_test, np.tile(measured, len(tabled))])
    row, concept = lexicon.with_meanings(concept)
    return Prospects(text_report[tags.text(head)][row], concept, np.full(len(row), ANY_EXTENT))


def by_mentions(composed: Mentions, lexicon: Lexicon, report: Index) -> Prospects:
    """A test's value may be beyond any of its thresholds."""
    values = np.flatnonzero(composed.reading >= 0)
    value, beyond = _given_by(composed.concept[values], *_by_threshold(lexicon))
    rows = np.append(np.arange(len(report)), values[value])
    row, concept = lexicon.with_meanings(np.append(composed.concept, beyond))
    return Prospects(report[rows[row]], concept, composed.extent[rows[row]])


def _at_sites(named: Mentions, tags: Tags, lexicon: Lexicon) -> tuple[Index, Index]:
    """Each sign's position, with each finding that it makes with a site of its sentence."""
    keys, composes = lexicon.at_site
    sites, count = tags.where(_SITES), len(lexicon.sites)
    placed = np.unique(tags.sentence(sites) * count + lexicon.entry[tags.phrase[sites]])
    signs = named.take(np.isin(named.concept, keys // count))
    signs = signs.take(firsts(tags.sentence(signs.head) * len(lexicon.concepts) + signs.concept))
    sign, site = matches(tags.sentence(signs.head), placed // count)
    pair, finding = _given_by(signs.concept[sign] * count + placed[site] % count, keys, composes)
    return signs.head[sign[pair]], finding


def _given_by(keys: Index, sorted_keys: Index, gives: Index) -> tuple[Index, Index]:
    row, at = matches(keys, sorted_keys)
    return row, gives[at]


@lru_cache(maxsize=8)
def _by_threshold(lexicon: Lexicon) -> tuple[Index, Index]:
    pairs = [(test, one) for test, each in sorted(lexicon.thresholds.items()) for one, _ in each]
    tests, findings = np.array(pairs, np.intp).reshape(-1, 2).T
    return tests.copy(), findings


@lru_cache(maxsize=8)
def _by_test_phrase(lexicon: Lexicon) -> tuple[Index, Index]:
    """The phrases of tests and of the units that imply one, with each concept they give."""
    gives = {str(name): {name, *test.also} for name, test in lexicon.tests.items()}
    for name, finding in lexicon.findings.items():
        for test in lexicon.naming(finding.test):
            gives.setdefault(test, set()).add(name)
    pairs = [
        (number, lexicon.concepts[name])
        for number in np.flatnonzero(_TESTS[lexicon.tagger.kind]).tolist()
        for entry in [lexicon.tagger.phrases[number].id]
        for name in gives.get(lexicon.test_of_unit.get(entry, entry), ())
    ]
    phrases, concepts = np.array(pairs, np.intp).reshape(-1, 2).T
    return phrases.copy(), concepts
