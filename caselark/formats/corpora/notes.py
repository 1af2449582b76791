"""From paths to the documents that `pairs` reads: brat, PubTator or plain notes."""

import itertools
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from caselark.errors import CaselarkError
from caselark.formats.batch import Batch
from caselark.formats.corpora import brat, pubtator
from caselark.formats.corpora.annotated import Document, Types
from caselark.formats.files import archives, locate
from caselark.formats.files.source import Source, check_encoding
from caselark.formats.reports import read_reports
from caselark.formats.tables.columns import ReadOptions

_CHARACTERS_AT_ONCE, _PAIRS_AT_ONCE = 500_000, 50_000


def read_notes(paths: Sequence[str | Path], options: ReadOptions, types: Types) -> Iterator[Batch]:
    """The notes of these inputs in order, with their entities if they are marked."""
    readers = _readers(paths, options, types, labelled=False)
    for is_plain, group in itertools.groupby(readers, lambda reader: reader[1] is None):
        names, documents = zip(*group, strict=True)
        yield from (
            read_reports(names, options) if is_plain else in_batches(itertools.chain(*documents))
        )


def read_labelled(
    paths: Sequence[str | Path], options: ReadOptions, types: Types
) -> Iterator[Document]:
    """The documents of these inputs, with their relations."""
    for path, documents in _readers(paths, options, types, labelled=True):
        if documents is None:
            raise CaselarkError(
                f"{locate.title(path)}: no reactions are marked in plain notes;"
                " give a brat folder or a PubTator file"
            )
        yield from documents


def in_batches(documents: Iterable[Document]) -> Iterator[Batch]:
    """Batches of one level and of bounded size."""
    for _, alike in itertools.groupby(documents, lambda one: one.level):
        batch, filled = list[Document](), 0.0
        for document in alike:
            drugs = sum(entity.is_drug for entity in document.entities)
            size = drugs * (len(document.entities) - drugs) / _PAIRS_AT_ONCE
            size += (len(document.text) + 50) / _CHARACTERS_AT_ONCE
            if batch and filled + size > 1:
                yield Batch.of_documents(batch)
                batch, filled = [], 0
            batch.append(document)
            filled += size
        yield Batch.of_documents(batch)


def _readers(
    paths: Sequence[str | Path], options: ReadOptions, types: Types, *, labelled: bool
) -> list[tuple[str | Path, Iterator[Document] | None]]:
    check_encoding(options.encoding)
    for path in paths:
        locate.check_exists(path)
    # `folder/*` names each note twice.
    marked = {Path(p).with_suffix(".txt") for p in paths if Path(p).suffix == ".ann"}
    return [
        (path, _marked_up(Path(path), options.encoding, types, labelled))
        for path in paths
        if Path(path) not in marked
    ]


def _marked_up(
    path: Path, encoding: str | None, types: Types, labelled: bool
) -> Iterator[Document] | None:
    """A reader for the path, unless it holds plain notes."""
    if path.suffix == ".ann":
        return brat.read(path.parent, [path.with_suffix(".txt")], types, encoding, labelled)
    if path.is_dir() and (notes := brat.notes_in(path)):
        return brat.read(path, notes, types, encoding, labelled)
    if not (path.is_file() or path.is_dir()):  # a pipe can be read only once
        return None
    with suppress(zipfile.BadZipFile, OSError), zipfile.ZipFile(path) as archive:
        if any(name.endswith(".ann") for name in archive.namelist()):
            raise CaselarkError(f"{path}: this holds a brat folder; unpack it first")
    with ExitStack() as stack:
        sources: list[Source] = list(map(archives.gunzipped, locate.find(path, encoding, stack)))
    found = list(map(pubtator.is_pubtator, sources))
    if any(found) and not all(found):
        raise CaselarkError(f"{path}: PubTator files lie among others; name the files to read")
    if not any(found):
        return None
    return (document for s in sources for document in pubtator.read(s, types, labelled))
