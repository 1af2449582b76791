"""Run the examples that stand beside drugs, reactions and triggers."""

from collections.abc import Iterator
from typing import NamedTuple

from caselark.engine.pairs.candidates import RELATIONS, THRESHOLD, candidates_of
from caselark.engine.pairs.lexicon import PairLexicon
from caselark.engine.pairs.names import with_entities
from caselark.engine.rules import Text
from caselark.formats.corpora.annotated import Document


class Tried(NamedTuple):
    entry: str
    text: Text  # with its file and line
    expected: str
    problem: str  # empty if it passed


def try_examples(lexicon: PairLexicon) -> Iterator[Tried]:
    """A trigger's example states the relation of all its pairs, or `none`. That of a drug or a
    reaction states whether the entry is found: `present` or `none`."""
    for entries in lexicon.drugs, lexicon.reactions, lexicon.triggers:
        for name, entry in entries.items():
            for text, expected in entry.examples.items():
                marked = with_entities([Document("example", text)], lexicon)
                pairs = candidates_of(marked, lexicon)
                if entries is lexicon.triggers:
                    said = zip(pairs.relation.tolist(), pairs.score >= THRESHOLD, strict=True)
                    found = {_relation(RELATIONS[at], flagged) for at, flagged in said} or {"none"}
                else:
                    found = {"present" if name in pairs.reading.entities.entry else "none"}
                problem = "" if found == {expected} else f"it was {' and '.join(sorted(found))}"
                yield Tried(name, Text.at(text, expected.place), expected, problem)


def _relation(relation: str, flagged: bool) -> str:
    return "too weak to flag" if relation == "reaction" and not flagged else relation or "none"
