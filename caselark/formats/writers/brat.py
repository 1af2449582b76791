"""Write notes with their entities and reactions as a brat folder."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from caselark.errors import CaselarkError
from caselark.formats.corpora.annotated import Document, Types
from caselark.formats.writers.atomic import writing


@contextmanager
def open_brat(folder: Path, types: Types) -> Iterator[Callable[[Document], None]]:
    """A function that takes documents labelled by mention. The folder appears whole or not."""
    with writing(folder):
        if folder.exists() and any(folder.iterdir()):
            raise CaselarkError(f"{folder}: the folder is not empty; name a new one")
        scratch = tempfile.TemporaryDirectory(".part", ".", folder.resolve().parent)
    with scratch:
        draft = Path(scratch.name, "brat")
        repeats: dict[str, int] = {}

        def write(document: Document) -> None:
            name = stem = re.sub(r"^\.|[^\w.-]", "_", document.id)[:60] or "_"
            while name.casefold() in repeats:  # follow-ups share an id
                repeats[stem.casefold()] += 1
                name = f"{stem}_{repeats[stem.casefold()]}"
            repeats[name.casefold()] = 1
            with writing(folder):
                (draft / f"{name}.txt").write_bytes(document.text.encode())
                (draft / f"{name}.ann").write_bytes("".join(_lines(document, types)).encode())

        with writing(folder):
            draft.mkdir()
            (draft / "annotation.conf").write_text(_configuration(types), encoding="utf-8")
        yield write
        with writing(folder):
            if folder.exists():
                folder.resolve().rmdir()
            draft.rename(folder.resolve())


def _lines(document: Document, types: Types) -> Iterator[str]:
    names = {}
    for number, entity in enumerate(document.entities or (), 1):
        names[entity.is_drug, entity.key("mention")] = f"T{number}"
        # brat has no way to quote a line break, so such a mention is written in pieces.
        pieces = list(re.compile(r"[^\r\n]+").finditer(document.text, entity.start, entity.end))
        offsets = ";".join(f"{piece.start()} {piece.end()}" for piece in pieces)
        text = " ".join(piece[0] for piece in pieces)
        kind = types.drug[0] if entity.is_drug else types.disease[0]
        yield f"T{number}\t{kind} {offsets}\t{text}\n"
        if code := "_".join(entity.code.split()):
            yield f"N{number}\tReference T{number} {'' if ':' in code else 'Code:'}{code}\t{text}\n"
    for number, (drug, disease) in enumerate(sorted(document.relations or ()), 1):
        ends = f"Arg1:{names[True, drug]} Arg2:{names[False, disease]}"
        yield f"R{number}\t{types.relation[0]} {ends}\t\n"


def _configuration(types: Types) -> str:
    drug, disease = types.drug[0], types.disease[0]
    return (
        f"[entities]\n{drug}\n{disease}\n\n[relations]\n"
        f"{types.relation[0]}\tArg1:{drug}, Arg2:{disease}\n"
        "<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>\n\n[events]\n\n[attributes]\n"
    )
