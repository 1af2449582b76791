"""brat's standoff format: NAME.txt holds a note, and NAME.ann what is marked in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from caselark.errors import CaselarkError
from caselark.formats import documents
from caselark.formats.corpora.annotated import Document, Entity, Types, same_words
from caselark.formats.files import locate
from caselark.formats.files.source import Source, printable

_ENTITY = re.compile(r"(T\S+)\t(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)\t(.*)")
_RELATION = re.compile(r"R\S+\t(\S+) \w+:(\S+) \w+:(\S+)\s*")
_NORMALISATION = re.compile(r"N\S+\t\S+ (\S+) (?:Code:)?(\S+)")
_UMLS_NOTE = re.compile(r"#\S*\tAnnotatorNotes (\S+)\t(C\d{7})\b")
#: A disease that "causes" a drug is no reaction. Other relations may name either end first.
_DIRECTED = "Causes"


class _Marked(NamedTuple):
    line: int
    type: str
    pieces: list[tuple[int, int]]
    text: str


def notes_in(folder: Path) -> list[Path]:
    """The notes below a brat folder; none if it has no .ann file, and so is not one."""
    files = {
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    }
    marked = {path.with_suffix(".txt") for path in files if path.suffix == ".ann"}
    texts = {p for p in files if p.suffix == ".txt" and not locate.CLUTTER.fullmatch(p.name)}
    return sorted(marked | texts) if marked else []


def read(
    root: Path, notes: Sequence[Path], types: Types, encoding: str | None, labelled: bool
) -> Iterator[Document]:
    """These .txt files, named by their path below `root`. Relations are read if `labelled`."""
    entity_types: set[str] = set()
    relation_types: set[str] = set()
    for note in notes:
        source = _source(note.with_suffix(".ann"), encoding)
        lines = [(number, line.rstrip("\r\n")) for number, line in source.lines()]
        marked = _marked(source, lines)
        entity_types |= {mark.type for mark in marked.values()}
        wanted = {name: m for name, m in marked.items() if m.type in types.drug + types.disease}
        text = _fitting(source, documents.text_record(_source(note, encoding))[1][1], wanted)
        entities = _entities(wanted, lines, types)
        relations = None
        if labelled:
            stated = list(_relations(source, lines, types, marked))
            relation_types |= {kind for kind, _, _ in stated}
            relations = _reactions(stated, entities, types)
        name = note.relative_to(root).with_suffix("").as_posix()
        yield Document(name, text, tuple(entities.values()), "mention", relations)
    if len(notes) > 1 or entity_types.isdisjoint(types.drug + types.disease):
        types.check(str(root), entity_types, relation_types if len(notes) > 1 else None)


def _source(path: Path, encoding: str | None) -> Source:
    if not path.is_file():
        raise CaselarkError(f"{printable(path)}: missing; brat needs both NAME.txt and NAME.ann")
    with ExitStack() as stack:
        return locate.find(path, encoding, stack)[0]


def _marked(source: Source, lines: list[tuple[int, str]]) -> dict[str, _Marked]:
    marked = {}
    for number, line in lines:
        if line.strip() and line[0] not in "REAMN#*":
            found = _ENTITY.fullmatch(line)
            if not found or found[1] in marked:
                raise CaselarkError(
                    f"{source.name}, line {number}: expected an entity with an id of its own,"
                    " as T1<tab>TYPE START END<tab>text"
                )
            pieces = [(int(a), int(b)) for a, b in map(str.split, found[3].split(";"))]
            marked[found[1]] = _Marked(number, found[2], pieces, found[4])
    return marked


def _fitting(source: Source, text: str, marked: dict[str, _Marked]) -> str:
    """The text as the offsets count it: a copy may have gained carriage returns or lost a BOM."""
    misfits = []
    for form in (text, text.replace("\r\n", "\n"), f" {text}"):
        misfits.append([mark.line for mark in marked.values() if not _fits(mark, form)])
        if not misfits[-1]:
            return form
    raise CaselarkError(
        f"{source.name}, line {min(misfits, key=len)[0]}: the note has other text at these"
        " offsets; was it edited after it was marked?"
    )


def _fits(mark: _Marked, text: str) -> bool:
    inside = all(start < end <= len(text) for start, end in mark.pieces)
    return inside and same_words("".join(text[a:b] for a, b in mark.pieces), mark.text)


def _entities(
    marked: dict[str, _Marked], lines: list[tuple[int, str]], types: Types
) -> dict[str, Entity]:
    codes = {
        found[1]: found[2]
        for pattern in (_UMLS_NOTE, _NORMALISATION)
        for _, line in lines
        if (found := pattern.match(line))
    }
    return {
        name: Entity(min(m.pieces)[0], max(m.pieces)[1], m.type in types.drug, codes.get(name, ""))
        for name, m in marked.items()
    }


def _relations(
    source: Source, lines: list[tuple[int, str]], types: Types, marked: dict[str, _Marked]
) -> Iterator[tuple[str, str, str]]:
    for number, line in lines:
        if line.startswith("R"):
            found = _RELATION.fullmatch(line)
            ends = found.groups()[1:] if found and found[1] in types.relation else ()
            if not found or any(end[0] == "T" and end not in marked for end in ends):
                raise CaselarkError(
                    f"{source.name}, line {number}: expected a relation between two entities of"
                    " this file, as R1<tab>TYPE Arg1:T1 Arg2:T2"
                )
            yield found[1], found[2], found[3]


def _reactions(
    stated: list[tuple[str, str, str]], entities: dict[str, Entity], types: Types
) -> frozenset[tuple[str, str]]:
    ends = [(a, b) for kind, a, b in stated if kind in types.relation]
    ends += [(b, a) for kind, a, b in stated if kind in types.relation and kind != _DIRECTED]
    return frozenset(
        (entities[a].key("mention"), entities[b].key("mention"))
        for a, b in ends
        if a in entities and b in entities and entities[a].is_drug and not entities[b].is_drug
    )
