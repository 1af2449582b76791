"""The tags and parse trees of a text, for those who debug the grammars."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from lark import Token, Tree

from caselark.engine.reading.status import CLAUSE_GRAMMARS
from caselark.engine.rules.lexicon import Lexicon
from caselark.grammar.parser import parser
from caselark.grammar.tags import Tag

GRAMMARS = (
    "sites",
    "results",
    "showing",
    "readings",
    "times",
    "diagnoses",
    *CLAUSE_GRAMMARS,
)


@dataclass(frozen=True)
class Sentence:
    tagged: list[tuple[str, Tag]]
    trees: dict[str, Tree[Token]]  # by grammar, where it found something


def parse_trees(text: str, lexicon: Lexicon) -> Iterator[Sentence]:
    tags = lexicon.tagger.tag([text])
    everything = np.arange(len(tags.kind))
    words = tags.quotes(tags.start(everything), tags.end(everything))
    for start, stop in pairwise(tags.sentence_bounds.tolist()):
        kinds, said = tags.kind[start:stop], words[start:stop]
        trees = {
            name: parser(name).tree(kinds, said)
            for name in GRAMMARS
            if parser(name).triggers[kinds].any()
        }
        found = {n: t for n, t in trees.items() if any(isinstance(c, Tree) for c in t.children)}
        if stop - start > 1:
            yield Sentence([(w, Tag(k)) for w, k in zip(said[:-1], kinds, strict=False)], found)
