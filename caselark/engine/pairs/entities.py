"""The drugs and diseases of a batch of documents, as parallel arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Index, Mask
from caselark.engine.pairs.lexicon import PairLexicon
from caselark.engine.pairs.names import abbreviation_after, look_up
from caselark.engine.rules import Text
from caselark.formats.corpora.annotated import Document, Entity


@dataclass(frozen=True)
class Entities:
    """Mentions by document and then in reading order, each with its concept.

    A concept is what the mentions of one document share: a code or, without one, a name.
    """

    marked: list[Entity]
    text: list[str]
    document: Index
    start: Index
    end: Index
    is_drug: Mask
    concept: Index  # numbered across the batch

    name: list[str]  # this and the rest have a place for each concept
    entry: list[str]  # the lexicon's nearest, or empty
    group: list[str]  # a drug's ATC code, or a disease's system
    vague: Mask

    def __len__(self) -> int:
        return len(self.marked)

    @cached_property
    def first_mention(self) -> Index:
        """Of each concept."""
        return np.unique(self.concept, return_index=True)[1]


def entities_of(documents: Sequence[Document], lexicon: PairLexicon) -> Entities:
    rows = [(at, *row) for at, document in enumerate(documents) for row in _mentions(document)]
    marked = [entity for _, entity, _, _ in rows]
    written = list(dict.fromkeys((long, entity.is_drug) for _, entity, _, long in rows))
    known = dict(zip(written, look_up(written, lexicon), strict=True))

    numbers: dict[tuple[int, bool, str], int] = {}
    concept: list[int] = []
    names: list[str] = []
    entries: list[str] = []
    for at, entity, _, long in rows:
        found = known[long, entity.is_drug]
        whole = found.name if found and found.end - found.start == len(long) else ""
        name = entity.name or whole or " ".join(long.lower().split())
        # Drugs of one class may share an ATC code, so a lexicon's name comes before its code.
        key = at, entity.is_drug, entity.name or entity.code or name
        concept.append(numbers.setdefault(key, len(numbers)))
        if len(names) < len(numbers):
            names.append(name)
            entries.append("")
        if found and (whole or not entries[concept[-1]]):
            entries[concept[-1]] = found.entry
    facts = [_facts(key[1], entry, lexicon) for key, entry in zip(numbers, entries, strict=True)]
    return Entities(
        marked=marked,
        text=[text for _, _, text, _ in rows],
        document=np.array([at for at, _, _, _ in rows], np.intp),
        start=np.array([entity.start for entity in marked], np.intp),
        end=np.array([entity.end for entity in marked], np.intp),
        is_drug=np.array([entity.is_drug for entity in marked], np.bool_),
        concept=np.array(concept, np.intp),
        name=names,
        entry=entries,
        group=[group for group, _ in facts],
        vague=np.array([vague for _, vague in facts], np.bool_),
    )


def _facts(is_drug: bool, entry: str, lexicon: PairLexicon) -> tuple[str, bool]:
    if not entry:
        return "", False
    if is_drug:
        return lexicon.drugs[Text(entry)].atc, False
    return lexicon.reactions[Text(entry)].system, lexicon.reactions[Text(entry)].vague


def _mentions(document: Document) -> Iterator[tuple[Entity, str, str]]:
    """Each mention with its text, and that text again or what it is short for.

    Where concepts are labelled, "eye and ear toxicity" is a mention of each of its codes.
    """
    text, entities = document.text, sorted(set(document.entities or ()))
    long_forms = {(abbreviation_after(text, e), e.is_drug): text[e.start : e.end] for e in entities}
    if document.level == "concept":
        entities = [e._replace(code=code) for e in entities for code in e.code.split("|")]
    else:
        entities = list({entity[:3]: entity for entity in entities}.values())
    for entity in entities:
        written = text[entity.start : entity.end]
        yield entity, written, long_forms.get((written, entity.is_drug), written)
