"""Names from outside the lexicon, such as the mentions that a corpus has marked."""

from collections.abc import Iterator, Sequence

import numpy as np

from caselark.arrays import Index
from caselark.engine.reading.entities import Entities, entities_in, short_form, span_statuses
from caselark.engine.reading.findings import find
from caselark.engine.reading.name import Name
from caselark.engine.rules.lexicon import Lexicon
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Document, Entity


def look_up(written: Sequence[tuple[str, bool]], lexicon: Lexicon) -> list[Name]:
    """For each text and whether it is a drug: its name, and the nearest entry of that kind."""
    found = entities_in(find(Batch.of_texts([text for text, _ in written]), lexicon))
    names = [Name(is_drug, " ".join(text.lower().split())) for text, is_drug in written]
    size = found.end - found.start
    for row in np.argsort(size, kind="stable").tolist():
        at, inner = found.report[row], found.names[found.named[row]]
        if inner.is_drug == names[at].is_drug:
            name = inner.name if size[row] == len(written[at][0]) else names[at].name
            names[at] = Name(inner.is_drug, name, inner.entry)
    return names


def marked_entities(batch: Batch, lexicon: Lexicon) -> Entities:
    """The entities as they are marked. Those with one code share the first one's name."""
    rows = [(at, *row) for at, document in enumerate(batch.marked) for row in _mentions(document)]
    written = list(dict.fromkeys((long, entity.is_drug) for _, entity, long in rows))
    known = dict(zip(written, look_up(written, lexicon), strict=True))
    concepts: dict[tuple[int, bool, str], Name] = {}
    keys = []
    for at, entity, long in rows:
        own = known[long, entity.is_drug]._replace(code=entity.code, by_code=bool(entity.code))
        keys.append((at, own.is_drug, own.key))
        if concepts.setdefault(keys[-1], own).entry < 0:
            concepts[keys[-1]] = concepts[keys[-1]]._replace(entry=own.entry)
    numbers = {key: number for number, key in enumerate(concepts)}
    places = [
        (at, e.start, e.end, numbers[key]) for (at, e, _), key in zip(rows, keys, strict=True)
    ]
    report, start, end, named = np.array(places, np.intp).reshape(-1, 4).T

    return _placed(batch, lexicon, report, start, end, list(concepts.values()), named)


def renamed(entities: Entities, batch: Batch, lexicon: Lexicon) -> Entities:
    """The same mentions as another lexicon reads them: "Acetylsalicylic acid" is its "aspirin"."""
    listed = [
        {e.replace("_", " "): at for at, e in enumerate(own)}
        for own in (lexicon.findings, lexicon.products)
    ]
    nearest = look_up([(one.name, one.is_drug) for one in entities.names], lexicon)
    names = [
        one._replace(entry=at) if (at := listed[one.is_drug].get(one.name, -1)) >= 0 else near
        for one, near in zip(entities.names, nearest, strict=True)
    ]
    return _placed(
        batch, lexicon, entities.report, entities.start, entities.end, names, entities.named
    )


def _placed(
    batch: Batch,
    lexicon: Lexicon,
    report: Index,
    start: Index,
    end: Index,
    names: list[Name],
    named: Index,
) -> Entities:
    tags = lexicon.tagger.tag(batch.texts.to_pylist(), (np.tile(report, 2), np.append(start, end)))
    offset = tags.tokens.bounds[report]
    status = span_statuses(tags, offset + start, offset + end)
    return Entities(lexicon, tags, report, start, end, status, names, named)


def _mentions(document: Document) -> Iterator[tuple[Entity, str]]:
    """Each mention with its text, or with what that is short for.

    Where concepts are labelled, "eye and ear toxicity" is a mention of each of its codes.
    """
    text, entities = document.text, sorted(set(document.entities))
    long_forms = {(short_form(text, *e[:2]), e.is_drug): text[e.start : e.end] for e in entities}
    if document.level == "concept":
        entities = [e._replace(code=code) for e in entities for code in e.code.split("|")]
    else:
        entities = list({entity[:3]: entity for entity in entities}.values())
    for entity in entities:
        written = text[entity.start : entity.end]
        yield entity, long_forms.get((written, entity.is_drug), written)
