"""Tag the words around entities, split sentences, and judge each entity's status."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask, ranges
from caselark.engine.pairs.entities import Entities, entities_of
from caselark.engine.pairs.lexicon import PairLexicon
from caselark.engine.reading.status import judge
from caselark.engine.text.tagger import Tagger, Tags, kinds
from caselark.formats.corpora.annotated import Document
from caselark.grammar.tags import Tag

#: A full stop inside "i.v. bolus" or "S. aureus", and a line break before a small letter.
_NO_END = re.compile(r"(?<=\b[^\W\d])\.(?=[^\W\d]\.| ?[a-zà-ÿ(,]| \d)|[\r\n](?=\s*[a-zà-ÿ]{2})")
#: A line that ends in one of these, before a line that starts with one, ends its sentence.
_AT_EDGE = kinds(
    *(Tag.WORD, Tag.FINDING, Tag.HARM, Tag.DRUG, Tag.NUMBER, Tag.RATIO, Tag.DATE, Tag.CLOCK),
    *(Tag.CLOSE, Tag.DASH, Tag.NO, Tag.NOT, Tag.EVENT),
)
#: What stays a trigger inside a mention such as "contrast-induced nephropathy".
_INNER = kinds(Tag.CAUSES, Tag.CAUSED_BY, Tag.LINKED, Tag.AT)


@dataclass(frozen=True)
class Reading:
    """A batch's tags, where drugs are DRUG and diseases FINDING or HARM, and its entities."""

    documents: Sequence[Document]
    lexicon: PairLexicon
    entities: Entities
    tags: Tags
    head: Index  # each entity's first tag of its own kind
    status: Index  # each entity's number in STATUSES

    @cached_property
    def sentence(self) -> Index:
        """Of each entity, numbered across the batch."""
        return self.tags.sentence(self.head)

    @cached_property
    def strength(self) -> Floats:
        """Of each tag as a trigger, or 0."""
        return np.nan_to_num(self.lexicon.joining_words.value)[self.tags.phrase]


def read(documents: Sequence[Document], lexicon: PairLexicon) -> Reading:
    """Read documents whose entities are marked."""
    entities, texts = entities_of(documents, lexicon), [document.text for document in documents]
    tags = _with_entities(_tagged(texts, lexicon.joining_words.tagger, entities), entities)
    tags = _in_sentences(tags)
    first, stop = _spans(tags, entities)
    head = first.copy()
    for is_drug, own in (True, kinds(Tag.DRUG)), (False, kinds(Tag.FINDING, Tag.HARM)):
        places = np.append(tags.where(own), len(tags.kind))
        nearest = places[np.searchsorted(places, first)]
        head = np.where((entities.is_drug == is_drug) & (nearest < stop), nearest, head)
    return Reading(documents, lexicon, entities, tags, head, _statuses(texts, lexicon, entities))


def _tagged(texts: list[str], tagger: Tagger, entities: Entities) -> Tags:
    edges = np.concatenate([entities.start, entities.end])
    return tagger.tag(texts, cuts=(np.tile(entities.document, 2), edges))


def _spans(tags: Tags, entities: Entities) -> tuple[Index, Index]:
    """Each entity's first tag, and one past its last. A text's closing END is in none."""
    everything, offset = np.arange(len(tags.kind)), tags.tokens.bounds[entities.document]
    first = np.searchsorted(tags.end(everything), offset + entities.start, side="right")
    return first, np.searchsorted(tags.start(everything), offset + entities.end)


def _with_entities(tags: Tags, entities: Entities) -> Tags:
    first, stop = _spans(tags, entities)

    def inside(chosen: Mask) -> Index:
        return ranges(first[chosen], stop[chosen])

    def holding(marked: Mask) -> Mask:
        count = np.concatenate([[0], np.cumsum(marked)])
        return np.asarray(count[stop] > count[first])

    kind, is_disease = tags.kind.copy(), ~entities.is_drug
    kind[kind == Tag.QUESTION] = Tag.SEMICOLON
    kind[kind == Tag.NO] = Tag.NOT
    kind[inside(is_disease)] = Tag.FINDING
    kind[inside(is_disease & holding(tags.kind == Tag.HARM))] = Tag.HARM
    kind[inside(entities.is_drug)] = Tag.DRUG
    mixed = inside(is_disease & holding(kind == Tag.DRUG))
    inner = mixed[_INNER[tags.kind[mixed]] & (kind[mixed] != Tag.DRUG)]
    kind[inner] = tags.kind[inner]
    return replace(tags, kind=kind)


def _in_sentences(tags: Tags) -> Tags:
    """Tags with exactly one END to a sentence, and no NEWLINE."""
    kind, closing = tags.kind.copy(), np.zeros(len(tags.kind), np.bool_)
    closing[tags.text_bounds[1:] - 1] = True
    breaks = tags.where(kinds(Tag.END, Tag.NEWLINE))
    false_ends = [found.start() for found in _NO_END.finditer(tags.tokens.text)]
    false = np.isin(tags.start(breaks), false_ends)
    false &= np.array([word != "\n\n" for word in tags.words(breaks)], np.bool_)
    lines = breaks[~false & (kind[breaks] == Tag.NEWLINE)]
    kind[lines[_AT_EDGE[kind[lines - 1]] & _AT_EDGE[kind[lines + 1]]]] = Tag.END
    kind[breaks[false]] = Tag.NEWLINE
    kept = np.flatnonzero(kind != Tag.NEWLINE)
    repeated = np.append((kind[kept[:-1]] == Tag.END) & (kind[kept[1:]] == Tag.END), False)
    kept = kept[~repeated | closing[kept]]
    return replace(tags, kind=kind[kept], phrase=tags.phrase[kept], token=tags.token[kept])


def _statuses(texts: list[str], lexicon: PairLexicon, entities: Entities) -> Index:
    """Judge entities as findings are judged, by the language's own cues."""
    tags = _tagged(texts, lexicon.rules.lexicon.tagger, entities)
    first, stop = _spans(tags, entities)
    kind = tags.kind.copy()
    kind[ranges(first, stop)] = Tag.FINDING
    return judge(replace(tags, kind=kind), first)[0]
