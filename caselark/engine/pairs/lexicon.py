"""The drugs, reactions and triggers of one language. Only `pairs` loads them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from caselark.engine.pairs import schema
from caselark.engine.rules import Fault, Rules, RulesError, Text
from caselark.engine.rules.layers import Layers
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.references import phrase_faults
from caselark.engine.rules.schema import Entry
from caselark.engine.rules.shapes import validated
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tagger import Tagger
from caselark.engine.text.tokens import spelling, tokenize
from caselark.errors import CaselarkError
from caselark.formats.corpora.vocabulary import Term
from caselark.grammar.tags import Tag

#: The cues that the grammars for pairs share with those for findings.
_SHARED = (Tag.AND, Tag.OR, Tag.SUCH_AS, Tag.NO, Tag.NOT, Tag.FILLER)
_ATC = re.compile(r"[A-Z](\d\d([A-Z]([A-Z](\d\d)?)?)?)?")
_LONGEST_TERM = 80  # characters; chemists' systematic names run to hundreds


@dataclass(frozen=True, eq=False)
class _Phrases(Lexicon):
    """A lexicon of ready phrases, so that they are compiled and checked like all others."""

    listed: Sequence[Phrase] = ()

    def phrases(self) -> Iterator[Phrase]:
        return iter(self.listed)


@dataclass(frozen=True, eq=False)
class PairLexicon:
    """`rules` judge negation and history. `terms` come from the user's vocabularies."""

    rules: Rules
    drugs: dict[Text, schema.Drug] = field(repr=False)
    reactions: dict[Text, schema.Reaction] = field(repr=False)
    triggers: dict[Text, schema.Trigger] = field(repr=False)
    names: Lexicon = field(repr=False)
    joining_words: Lexicon = field(repr=False)
    terms: Sequence[Term] = field(default=(), repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickling sends only the rule files' text, and no terms."""
        return load_pair_lexicon, (self.rules,)

    def with_terms(self, terms: Sequence[Term]) -> "PairLexicon":
        usable = [t for t in terms if 2 < len(t.phrase) <= _LONGEST_TERM and t.phrase[1:].strip()]
        return replace(self, terms=[t for t in usable if any(map(str.isalpha, t.phrase))])

    @cached_property
    def finder(self) -> Tagger:
        """Tags the names in plain notes. Its last phrases are the `terms`, in their order.

        A term outranks a built-in name, so that its code is given, but not a user's own rule.
        """
        if not self.terms:
            return self.names.tagger
        own = [
            phrase._replace(rank=2 * phrase.rank + 2 * (phrase.tag == Tag.IGNORE))
            for phrase in self.names.phrases()
        ]
        language = self.names.language
        return Tagger([*own, *map(_term_phrase, self.terms)], language.stemmer, language.skipped)

    @cached_property
    def endings(self) -> dict[str, tuple[bool, Text]]:
        """For each ending as the tokenizer spells it: whether it is a drug's, and its entry."""
        listed = [
            (ending, is_drug, name)
            for is_drug, entries in ((False, self.reactions), (True, self.drugs))
            for name, entry in entries.items()
            for ending in entry.endings
        ]
        return {_spelt(ending): (is_drug, name) for ending, is_drug, name in listed}


@lru_cache(maxsize=4)
def load_pair_lexicon(rules: Rules) -> PairLexicon:
    """Compile the `pairs` files of the rules' folders. Raises RulesError with every fault."""
    faults: list[Fault] = []
    layers, base = Layers(rules.folders, faults), rules.lexicon
    entries: dict[str, Any] = {
        kind: validated(
            model, layers.entries(rules.language, f"pairs/{kind}", base.language.based_on), faults
        )
        for kind, model in schema.KINDS.items()
    }
    names, joining_words = (
        _Phrases(base.language, {}, {}, {}, {}, {}, listed=list(phrases))
        for phrases in (_names(**entries), _joining_words(entries["triggers"], base))
    )
    faults += [*phrase_faults(names), *phrase_faults(joining_words), *_entry_faults(**entries)]
    if faults:
        raise RulesError(faults)
    return PairLexicon(rules, **entries, names=names, joining_words=joining_words)


def check_triggers(lexicon: PairLexicon) -> None:
    """Refuse a language with no words for causes, in which no pair could be flagged."""
    if not any(trigger.phrases + trigger.exact for trigger in lexicon.triggers.values()):
        code = lexicon.rules.language
        raise CaselarkError(
            f"the language {code!r} has no triggers; add {code}/pairs/triggers.yaml"
        )


def _names(
    drugs: dict[Text, Entry], reactions: dict[Text, Entry], triggers: dict[Text, schema.Trigger]
) -> Iterator[Phrase]:
    for tag, entries in (Tag.DRUG, drugs), (Tag.FINDING, reactions):
        for name, entry in entries.items():
            for exact, texts in (False, entry.phrases), (True, entry.exact):
                yield from (Phrase(t, tag, name, exact, rank=t.place.layer) for t in texts)
    for name, trigger in triggers.items():
        for text in trigger.phrases + trigger.exact if trigger.role == "no_name" else ():
            yield Phrase(text, Tag.IGNORE, name, rank=text.place.layer)


def _joining_words(triggers: dict[Text, schema.Trigger], base: Lexicon) -> Iterator[Phrase]:
    yield from (phrase._replace(rank=-1) for phrase in base.phrases() if phrase.tag in _SHARED)
    for name, trigger in triggers.items():
        for text in trigger.phrases + trigger.exact if trigger.role != "no_name" else ():
            tag = Tag[trigger.role.upper()]
            yield Phrase(text, tag, name, value=trigger.strength, rank=text.place.layer)


def _term_phrase(term: Term) -> Phrase:
    """Only a disease of one word is inflected. A brand's stem may be an everyday word's, and the
    trie's paths multiply with each inflected word."""
    exact = term.is_drug or term.phrase.isupper() or not term.phrase.isalpha()
    tag = Tag.DRUG if term.is_drug else Tag.FINDING
    return Phrase(term.phrase.replace("|", " "), tag, term.name, exact, rank=1)


def _entry_faults(
    drugs: dict[Text, schema.Drug], reactions: dict[Text, schema.Reaction], **_: Any
) -> Iterator[Fault]:
    for name, drug in drugs.items():
        if drug.atc and not _ATC.fullmatch(drug.atc):
            message = f"{name!r} has the ATC code {drug.atc[:20]!r}; write one such as J01CA04"
            yield Fault(name.place, message)
    for entry in (*drugs.values(), *reactions.values()):
        for ending in entry.endings:
            if not ending.lstrip("-").isalpha():
                yield Fault(ending.place, f"the ending {ending[:20]!r} should be letters only")


def _spelt(ending: str) -> str:
    return spelling(tokenize([ending.lstrip("-")]).distinct[0])
