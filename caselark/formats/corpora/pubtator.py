"""PubTator: a title, an abstract, and tab-separated lines of mentions and of concept pairs."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator

from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Document, Entity, Types, same_words
from caselark.formats.files.source import Source

_PASSAGE = re.compile(r"([^|\t]+)\|([ta])\|(.*)", re.DOTALL)
_NO_CONCEPT = ("", "-", "-1", "None")
_Line = tuple[int, list[str]]


def is_pubtator(source: Source) -> bool:
    start = source.head().decode(source.encoding or "utf-8", "replace").lstrip("\ufeff \r\n")
    return bool(re.match(r"[^|\s]+\|t\|", start))


def read(source: Source, types: Types, labelled: bool) -> Iterator[Document]:
    """The file's documents. Relations are passed over unless `labelled`."""
    entity_types: set[str] = set()
    relation_types: set[str] = set()
    for name, text, lines in _blocks(source):
        entities = []
        relations: set[tuple[str, str]] = set()
        marked: dict[str, set[str]] = defaultdict(set)  # each concept's types
        for number, cells in lines:
            place = f"{source.name}, line {number}"
            if cells[1].isdecimal():
                entities += _mention(place, cells, text, types)
                entity_types.add(cells[4])
                for code in _codes("".join(cells[5:6])):
                    marked[code].add(cells[4])
            elif labelled:
                relation_types.add(cells[1])
                if cells[1] in types.relation:
                    relations.update(itertools.product(_codes(cells[2]), _codes(cells[3])))
        pairs = frozenset(filter(None, (_reaction(*pair, marked, types) for pair in relations)))
        yield Document(name, text, tuple(entities), "concept", pairs if labelled else None)
    types.check(source.name, entity_types, relation_types)


def _reaction(
    one: str, other: str, marked: dict[str, set[str]], types: Types
) -> tuple[str, str] | None:
    """The drug and the disease, in either order. Corpora give other kinds the same relations.

    A concept with no mention may be either, so that its pair counts as one that was missed.
    """
    for drug, disease in (one, other), (other, one):
        sides = (marked.get(drug), types.drug), (marked.get(disease), types.disease)
        if all(not kinds or not kinds.isdisjoint(wanted) for kinds, wanted in sides):
            return drug, disease
    return None


def _codes(cell: str) -> list[str]:
    codes = map(str.strip, re.split(r"[|,;]", cell))
    return [code for code in codes if code not in _NO_CONCEPT]


def _blocks(source: Source) -> Iterator[tuple[str, str, list[_Line]]]:
    """Each document's id, its text, and its other lines as cells."""
    name, text = "", ""
    lines: list[_Line] = []
    for number, line in source.lines():
        passage = _PASSAGE.fullmatch(line.rstrip("\r\n"))
        cells = [cell.strip() for cell in line.split("\t")]
        if passage and passage[2] == "t":
            if name:
                yield name, text, lines
            name, text, lines = passage[1], passage[3], []
        elif passage and passage[1] == name:
            text += f"\n{passage[3]}"  # offsets count one character between the two
        elif len(cells) >= 4 and cells[0] == name:
            lines.append((number, cells))
        elif line.strip():
            raise CaselarkError(
                f"{source.name}, line {number}: expected ID|t|title, ID|a|abstract, or four or"
                " more tab-separated cells that start with the id of the title above"
            )
    if name:
        yield name, text, lines


def _mention(place: str, cells: list[str], text: str, types: Types) -> list[Entity]:
    if len(cells) < 5 or not cells[2].isdecimal() or max(map(len, cells[1:3])) > 9:
        raise CaselarkError(f"{place}: a mention needs an id, a start, an end, its text and a type")
    if cells[4] not in types.drug + types.disease:
        return []
    start, end = int(cells[1]), int(cells[2])
    # Published files drop the quotation marks inside a mention.
    found, quoted = (words.replace('"', "") for words in (text[start:end], cells[3]))
    if not start < end <= len(text) or not same_words(found, quoted):
        raise CaselarkError(f"{place}: characters {start} to {end} are not the mention's text")
    return [Entity(start, end, cells[4] in types.drug, "|".join(_codes("".join(cells[5:6]))))]
