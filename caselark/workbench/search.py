"""Find the phrases of the lexicon that hold, or match, some words."""

from typing import NamedTuple

from caselark.engine.rules import Rules, Text
from caselark.engine.rules.layers import forms


class Hit(NamedTuple):
    phrase: str
    entry: str
    tag: str
    rule: str


def search(rules: Rules, words: str) -> list[Hit]:
    """First the phrases that would match in these words, then those that hold them."""
    lexicon, wanted, hits = rules.lexicon, " ".join(words.lower().split()), []
    taggers = {
        "": lexicon.tagger,
        "triggers/": lexicon.trigger_tagger,
        "signposts/": lexicon.signpost_tagger,
    }
    for kind, tagger in taggers.items():
        matching = set(tagger.tag([words]).phrase.tolist())
        for number, phrase in enumerate(tagger.phrases):
            if isinstance(phrase.text, Text) and not (kind and phrase.rank < 0):
                holding = [form for form in forms(phrase.text) if wanted in form]
                if holding or number in matching:
                    spelt = ", ".join(holding[:4]) + ", …" * (len(holding) > 4) or phrase.text
                    tag = phrase.tag.name.lower() + ", denied" * phrase.denies
                    hit = Hit(spelt, kind + phrase.id, tag, str(phrase.text.place))
                    hits.append((number not in matching, hit))
    return [hit for _, hit in sorted(hits, key=lambda ranked: ranked[0])]
