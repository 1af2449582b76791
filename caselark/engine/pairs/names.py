"""Find the drugs and diseases of plain notes, and look up those that are already marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from caselark.engine.pairs.lexicon import PairLexicon
from caselark.engine.rules import Text
from caselark.engine.text.tagger import Tagger, Tags, kinds
from caselark.engine.text.tokens import spelling
from caselark.formats.corpora.annotated import Document, Entity
from caselark.grammar.tags import Tag

_SHORTEST_STEM = 3  # letters before an ending: "April" is no ACE inhibitor
_LONGEST_ENDING = 12
_LONGEST_ABBREVIATION = 5
_NAMES = kinds(Tag.DRUG, Tag.FINDING)
_DEFINES = re.compile(r" ?\(([^\W_][\w-]{1,9})\)")
_WORD = re.compile(r"[^\W_]+")


class Found(NamedTuple):
    """A name in a text, with what the lexicons say of it."""

    text: int
    start: int
    end: int
    is_drug: bool
    entry: str  # in the lexicon; empty for a vocabulary's term
    name: str  # what its synonyms share; empty if only its ending is known
    code: str


def with_entities(documents: Sequence[Document], lexicon: PairLexicon) -> list[Document]:
    """Plain notes with their entities marked."""
    entities: list[list[Entity]] = [[] for _ in documents]
    for found in _search([document.text for document in documents], lexicon.finder, lexicon):
        entity = Entity(found.start, found.end, found.is_drug, found.code, found.name)
        entities[found.text].append(entity)
    return [
        replace(document, entities=_with_abbreviations(document.text, own))
        for document, own in zip(documents, entities, strict=True)
    ]


def look_up(mentions: Sequence[tuple[str, bool]], lexicon: PairLexicon) -> list[Found | None]:
    """For each text and whether it is a drug, the longest name of that kind that it holds."""
    best: list[Found | None] = [None] * len(mentions)
    found = _search([text for text, _ in mentions], lexicon.names.tagger, lexicon)
    for one in sorted(found, key=lambda one: (bool(one.name), one.end - one.start)):
        if one.is_drug == mentions[one.text][1]:
            best[one.text] = one
    return best


def abbreviation_after(text: str, entity: Entity) -> str:
    """The short form that a mention defines, as in "methotrexate (MTX)", if it does."""
    found = _DEFINES.match(text, entity.end)
    if not found or found[1].islower() or not any(map(str.isupper, found[1][1:])):
        return ""
    letters = iter(text[entity.start : entity.end].lower())
    fits = all(letter in letters for letter in found[1].lower() if letter.isalpha())
    return found[1] if fits else ""


def _search(texts: Sequence[str], tagger: Tagger, lexicon: PairLexicon) -> Iterator[Found]:
    if not texts:
        return
    tags = tagger.tag(texts)
    by_ending = _by_ending(tags, lexicon)
    word = tags.tokens.word[tags.token]
    unknown = (tags.phrase == 0) & np.isin(word, list(by_ending))
    at = np.union1d(tags.where(_NAMES), np.flatnonzero(unknown))
    text = tags.text(at)
    start, end = (place - tags.tokens.bounds[text] for place in (tags.start(at), tags.end(at)))
    first_term = len(tagger.phrases) - (
        len(lexicon.terms) if tagger is not lexicon.names.tagger else 0
    )
    columns = (column.tolist() for column in (text, start, end, tags.phrase[at], word[at]))
    for text_number, a, b, number, spelt in zip(*columns, strict=True):
        phrase = tagger.phrases[number]
        if number >= first_term:
            term, written = lexicon.terms[number - first_term], texts[text_number][a:b]
            if not _is_abbreviation(term.phrase) or written.isupper():
                yield Found(text_number, a, b, term.is_drug, "", term.name, term.code)
        else:
            is_drug, entry = (phrase.tag == Tag.DRUG, phrase.id) if number else by_ending[spelt]
            code = lexicon.drugs[Text(entry)].atc if is_drug and number else ""
            name = entry if number else ""
            yield Found(text_number, a, b, is_drug, entry, name.replace("_", " "), code)


def _is_abbreviation(term: str) -> bool:
    """A vocabulary's "ALL" and "AIDS" must not match the everyday words."""
    return len(term) <= (_LONGEST_ABBREVIATION if term.isupper() else 3)


def _by_ending(tags: Tags, lexicon: PairLexicon) -> dict[int, tuple[bool, Text]]:
    """The distinct words that end like a drug or a disease; the longest ending decides."""
    endings, any_ending = lexicon.endings, tuple(lexicon.endings)
    found = {}
    for number, word in enumerate(map(spelling, tags.tokens.distinct)):
        if word.endswith(any_ending):
            starts = range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
            if ending := next((word[at:] for at in starts if word[at:] in endings), ""):
                found[number] = endings[ending]
    return found


def _with_abbreviations(text: str, entities: list[Entity]) -> tuple[Entity, ...]:
    """The entities, and every use of a short form that one of them defines."""
    defined = {short: e for e in entities if (short := abbreviation_after(text, e))}
    if not defined:
        return tuple(entities)
    taken = {place for entity in entities for place in range(entity.start, entity.end)}
    for word in _WORD.finditer(text):
        if (long := defined.get(word[0])) and word.start() not in taken:
            name = long.name or text[long.start : long.end].lower()
            entities.append(Entity(*word.span(), long.is_drug, long.code, name))
    return tuple(sorted(entities))
