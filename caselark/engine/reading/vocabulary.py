"""A reading with a vocabulary's terms, which add names and codes and take no flag away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Index, best_of, ranges
from caselark.engine.reading.entities import Entities, may_pair, short_forms
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.links import Links
from caselark.engine.reading.marked import look_up
from caselark.engine.reading.name import Name
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.reading.report import Reading
from caselark.engine.reading.widened import Widened
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tags import kinds
from caselark.engine.text.tokens import folded
from caselark.formats.corpora.vocabulary import Term
from caselark.grammar.tags import Tag

_SHORTEST, _LONGEST = 3, 80  # characters; chemists' systematic names run to hundreds
_LONGEST_ABBREVIATION = 5
_TERMS, _FREE = kinds(Tag.FINDING), kinds(Tag.WORD, Tag.FINDING, Tag.SIGN)


class Vocabulary:
    """In "Zorbex caused acute nephritis", the term "Zorbex" is a new mention, and the term
    "nephritis" gives its code to the mention that the rules found."""

    def __init__(self, terms: Sequence[Term], lexicon: Lexicon) -> None:
        fitting = (t for t in terms if _SHORTEST <= len(t.phrase.strip()) <= _LONGEST)
        self._terms = [term for term in fitting if any(map(str.isalpha, term.phrase))]
        self._drugs = {term.phrase.lower(): term for term in self._terms[::-1] if term.is_drug}
        self._tagger = lexicon.tagger_of(list(map(_phrase, self._terms)))

    def read(self, plain: Reading) -> Reading:
        """Entities that came marked stay as they are."""
        if plain.batch.marked:
            return plain
        own = replace(plain.entities, names=list(map(self._by_generic, plain.entities.names)))
        start, end, term = self._uses(plain.findings)
        used, term = np.unique(term, return_inverse=True)
        names = _names([self._terms[number] for number in used.tolist()], own.lexicon)
        # A term overlaps the entities from `first` up to `stop`.
        first = np.maximum.accumulate(own.spans[1]).searchsorted(start, "right")
        stop = np.maximum(own.spans[0].searchsorted(end), first)
        coded = _coded(own, names, np.array([start, end, term, first, stop]))

        new = first == stop
        for tags in own.tags, plain.joints.tags:  # a test, cue or trigger keeps its word
            tag, after = tags.covering(start, end)
            new &= (after - tag != 1) | _FREE[tags.kind[tag]]
        return _Listed.by(plain, start[new], end[new], [names[n] for n in term[new]], coded)

    def _by_generic(self, name: Name) -> Name:
        """A brand that only the lexicon knows takes the term of its generic name."""
        term = self._drugs.get(name.name) if name.is_drug else None
        return name._replace(code=term.code, term=term.name) if term else name

    def _uses(self, findings: Findings) -> Index:
        """The start, end and term of each use in the narratives, and of their short forms."""
        tags = self._tagger.tag_tokens(findings.tags.tokens)
        at = tags.where(_TERMS)
        term = tags.phrase[at] - (len(tags.phrases) - len(self._terms))
        uses = np.array([tags.start(at), tags.end(at), term, at])
        written = zip(term.tolist(), tags.quotes(uses[0], uses[1]), strict=True)
        fits = [_is_form(text, self._terms[number].phrase) for number, text in written]
        uses = uses[:, np.array(fits, np.bool_) & may_pair(findings, uses[0], uses[1])]
        return np.hstack([uses, short_forms(findings.tags, uses)])[:3]


@dataclass(frozen=True, eq=False, kw_only=True)
class _Listed(Widened):
    """The suspects and flagged links of the rules alone stand, whatever the terms add."""

    @cached_property
    def roles(self) -> Roles:
        roles, plain = super().roles, self.plain.roles
        mention, suspects = plain.roster.mention[plain.is_suspect], roles.is_suspect.copy()
        suspects[roles.roster.of(self._place[mention[mention >= 0]])] = True
        return replace(roles, voted=suspects)

    @cached_property
    def links(self) -> Links:
        plain, place = self.plain, self._place
        kept = plain.links.take(plain.links.score >= self.lexicon.policy.links.flagged_from)
        trigger = self.joints.tags.at(plain.joints.tags.token[kept.trigger])
        trigger[kept.trigger < 0] = -1
        kept = kept._replace(drug=place[kept.drug], disease=place[kept.disease], trigger=trigger)
        links = Links.joined(kept, super().links)
        return links.take(best_of(links.drug * len(self.origin) + links.disease, links.score))

    @cached_property
    def _place(self) -> Index:
        """Of each entity of the plain reading, here."""
        rows = np.flatnonzero(self.origin >= 0)
        return rows[np.argsort(self.origin[rows])]


def _phrase(term: Term) -> Phrase:
    """Only a disease of one word is inflected. A brand's stem may be an everyday word's, and the
    trie's paths multiply with each inflected word."""
    exact = term.is_drug or term.phrase.isupper() or not term.phrase.isalpha()
    return Phrase(term.phrase.replace("|", " "), Tag.FINDING, "term", exact, hides=True)


def _is_form(written: str, term: str) -> bool:
    """Neither is "all" of "ALL", nor "suggests" of "suggestion", which only shares its stem."""
    has_capitals = not term[1:].islower()
    if len(term) <= (_LONGEST_ABBREVIATION if has_capitals else _SHORTEST):
        return written.isupper() or (has_capitals and written == term)
    root = folded(term).removesuffix("s")[:-1]
    return not term.isalpha() or folded(written).startswith(root)


def _names(terms: list[Term], lexicon: Lexicon) -> list[Name]:
    """Each under the name and entry that the lexicon gives its preferred name."""
    nearest = look_up([(term.name, term.is_drug) for term in terms], lexicon)
    return [n._replace(code=t.code, term=t.name) for n, t in zip(nearest, terms, strict=True)]


def _coded(own: Entities, names: list[Name], uses: Index) -> Entities:
    """Each entity with the longest term of its kind that overlaps it.

    It grows to the extent of a term that overlaps no other. It keeps the name that joins it to its
    synonyms, unless that was only guessed.
    """
    start, end, term, first, stop = uses
    use, row = np.repeat(np.arange(len(term)), stop - first), ranges(first, stop)
    alike = np.array([name.is_drug for name in names], np.bool_)[term[use]] == own.is_drug[row]
    use, row = use[alike], row[alike]
    best = best_of(row, (end - start)[use].astype(np.float64))
    use, row = use[best], row[best]

    renamed = []
    for number, listed in zip(own.named[row].tolist(), term[use].tolist(), strict=True):
        was, name = own.names[number], names[listed]
        guessed = was.entry < 0 or was.by_ending
        known = (name if name.entry >= 0 else was._replace(name=name.name)) if guessed else was
        renamed.append(known._replace(code=name.code, term=name.term))
    numbers = {name: len(own.names) + at for at, name in enumerate(dict.fromkeys(renamed))}
    named, wide_start, wide_end = own.named.copy(), own.start.copy(), own.end.copy()
    named[row] = [numbers[name] for name in renamed]

    alone = (stop - first)[use] == 1
    use, row = use[alone], row[alone]
    offset = own.tags.tokens.bounds[own.report[row]]
    wide_start[row] = np.minimum(own.start[row], start[use] - offset)
    wide_end[row] = np.maximum(own.end[row], end[use] - offset)
    return replace(own, names=[*own.names, *numbers], named=named, start=wide_start, end=wide_end)
