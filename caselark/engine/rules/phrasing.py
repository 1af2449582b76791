"""The entries of a lexicon as phrases, each with the tag that it puts on its words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import nan
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from caselark.arrays import Index
from caselark.engine.rules import schema
from caselark.engine.rules.facts import bits
from caselark.engine.rules.faults import Text
from caselark.engine.rules.former import is_for_pairs
from caselark.engine.text.phrases import MOST_SPELLINGS, Phrase, choices, count_spellings
from caselark.engine.text.tokens import folded
from caselark.grammar.tags import ROLES, Tag

if TYPE_CHECKING:
    from caselark.engine.rules.lexicon import Lexicon

#: The cues that the grammars of links share with the others.
_SHARED = (Tag.AND, Tag.OR, Tag.SUCH_AS, Tag.NO, Tag.NOT, Tag.FILLER)
#: The tags of those roles of signposts that have no tag of their name.
_SIGNPOSTS = {
    **{"yes": Tag.PRESENT, "no": Tag.ABSENT, "unknown": Tag.UNSURE, "product": Tag.DOSE},
    **{"frequency": Tag.TIME_UNIT, "like_product": Tag.TREATMENT},
}


def of_lexicon(lexicon: "Lexicon") -> Iterator[Phrase]:
    yield from _of_findings(lexicon)
    kinds = (Tag.SITE, lexicon.sites), (Tag.TEST, lexicon.tests), (Tag.RESULT, lexicon.results)
    for tag, entries in kinds:
        for name, entry in entries.items():
            yield from _phrases(name, entry, tag)
    yield from _of_cues(lexicon)
    yield from _of_units(lexicon)
    for (name, product), vaccine in zip(lexicon.products.items(), lexicon.is_vaccine, strict=False):
        tag = Tag.WORD if product.ambiguous else Tag.DOSE if vaccine else Tag.DRUG
        for phrase, text in _written(name, product, tag, yields=True, product=True):
            yield phrase._replace(exact=phrase.exact or not is_for_pairs(text))


def _of_units(lexicon: "Lexicon") -> Iterator[Phrase]:
    """Each spelling has its own name, so that two tests need not write a unit alike."""
    written = (u for test in lexicon.tests.values() for scale in test.scales for u in scale.units)
    for unit in dict.fromkeys(written):
        for spelt in choices(unit) if count_spellings(unit) <= MOST_SPELLINGS else [unit]:
            yield Phrase(Text.at(spelt, unit.place), Tag.UNIT, _unit_name(spelt), rank=-1)


def unit_names(units: Iterable[str]) -> frozenset[str]:
    return frozenset(_unit_name(spelt) for unit in units for spelt in choices(unit))


def _unit_name(spelt: str) -> str:
    """With a space in it, so that it is no entry's name."""
    return "in " + folded(spelt).replace(" ", "").replace("-", "")


def _of_findings(lexicon: "Lexicon") -> Iterator[Phrase]:
    signs = {sign for finding in lexicon.findings.values() for sign in finding.sign}
    for name, finding in lexicon.findings.items():
        tag = Tag.SIGN if finding.takes_site or name in signs else Tag.FINDING
        # Only an author can say that a phrase hides, and not for a phrase that is added later.
        hiding_layer = finding.hides.place.layer if finding.hides == "yes" else -1
        for phrase, text in _written(name, finding, Tag.TREATMENT if finding.treatment else tag):
            hides = lexicon.always_hides or text.place.layer <= hiding_layer
            yield phrase._replace(hides=hides, yields=is_for_pairs(text))
        for text in finding.denied_by:
            yield Phrase(text, Tag.FINDING, name, False, nan, True, text.place.layer, hides=True)


def _of_cues(lexicon: "Lexicon") -> Iterator[Phrase]:
    for name, cue in lexicon.cues.items():
        worth = dict.fromkeys(cue.phrases + cue.exact, nan) | cue.values
        for text, value in worth.items() if cue.role in ROLES else ():
            tag, rank = ROLES[cue.role], text.place.layer
            traits: dict[str, Any] = {"hides": tag == Tag.IGNORE, "time_only": cue.time_only}
            yield Phrase(text, tag, name, value=value, rank=rank, **traits)
    for word in lexicon.language.skipped:
        yield Phrase(word, Tag.FILLER, "", rank=-1)


def of_triggers(lexicon: "Lexicon") -> Iterator[Phrase]:
    yield from _of_shared_cues(lexicon)
    for name, trigger in lexicon.triggers.items():
        if trigger.role != "no_name":
            tag = Tag[trigger.role.upper()]
            for phrase in _phrases(name, trigger, tag):
                yield phrase._replace(exact=True, value=trigger.strength)


def of_signposts(lexicon: "Lexicon") -> Iterator[Phrase]:
    yield from _of_shared_cues(lexicon)
    for name, signpost in lexicon.signposts.items():
        role = signpost.role or "signpost"
        for phrase in _phrases(name, signpost, _SIGNPOSTS.get(role) or Tag[role.upper()]):
            yield phrase._replace(exact=True)


class Says(NamedTuple):
    """For each phrase, the facts under each key of its signpost."""

    next: Index
    last: Index
    nearest: Index
    field: Index
    alone: Index

    @classmethod
    def of(cls, phrases: Sequence[Phrase], signposts: Mapping[Text, schema.Signpost]) -> "Says":
        own = {
            str(name): [bits(*getattr(entry, key)) for key in cls._fields]
            for name, entry in signposts.items()
        }
        nothing = [0] * len(cls._fields)
        rows = [own[phrase.id] if phrase.rank >= 0 and phrase.id else nothing for phrase in phrases]
        return cls(*np.array(rows, np.intp).T.copy())


def _of_shared_cues(lexicon: "Lexicon") -> Iterator[Phrase]:
    shared = (cue for cue in _of_cues(lexicon) if cue.tag in _SHARED and not cue.time_only)
    return (cue._replace(rank=-1) for cue in shared)


def of_no_names(lexicon: "Lexicon") -> Iterator[Phrase]:
    for name, trigger in lexicon.triggers.items():
        if trigger.role == "no_name":
            yield from _phrases(name, trigger, Tag.FINDING, hides=True)


def _phrases(name: str, entry: schema.Entry, tag: Tag, **traits: Any) -> Iterator[Phrase]:
    return (phrase for phrase, _ in _written(name, entry, tag, **traits))


def _written(
    name: str, entry: schema.Entry, tag: Tag, **traits: Any
) -> Iterator[tuple[Phrase, Text]]:
    for key in ("phrases", "exact", "endings", "misspelt", "capitals"):
        for text in getattr(entry, key, ()):
            own = {"rank": text.place.layer, "ending": key == "endings", **traits}
            own["capitals"] = key == "capitals"
            # A phrase that was removed must not come back as a misspelling.
            own["misspelt"] = key == "misspelt" and not entry.remove_phrases
            yield Phrase(text, tag, name, key != "phrases", **own), text
