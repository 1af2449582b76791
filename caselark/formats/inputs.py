"""A set of files as one run of rows, each file by its own reader."""

import itertools
from collections.abc import Generator, Iterable, Iterator, Sequence

from caselark.errors import CaselarkError
from caselark.formats import documents, limits
from caselark.formats.files import archives, locate
from caselark.formats.files.kinds import Kind, kind_of
from caselark.formats.files.source import Source
from caselark.formats.safety import vaers, wonder
from caselark.formats.tables import delimited, json_lines
from caselark.formats.tables.rows import Record, Request, Rows, gather

# Files of these kinds often hold one report each, so a folder's files share batches.
_POOLS = {"text": "documents", "pdf": "documents", "xml": "e2b"}


class Files:
    """The files of one input, folder or zip."""

    def __init__(self, origin: str, sources: Sequence[Source], depth: int = 0) -> None:
        self.origin = origin
        self.sources = sources
        self.depth = depth
        self.size = sum(source.size for source in sources)
        self.vaers_files = [source for source in sources if vaers.part(source.path)]
        self.vaers_keys = {vaers.key(source.path) for source in self.vaers_files}

    @property
    def share(self) -> float:
        """How much of them has been read."""
        return sum(source.size * source.share for source in self.sources) / (self.size or 1)

    def rows(self, request: Request) -> Generator[Rows, None, None]:
        if not self.sources:
            raise CaselarkError(f"{self.origin}: there are no files in it")
        for pool, group in itertools.groupby(self._opened(request), lambda f: _POOLS.get(f[1])):
            if pool is None:
                for source, kind in group:
                    yield from self._joined(source, kind, request)
            elif pool == "e2b":
                from caselark.formats.safety import e2b

                yield from e2b.read(self.origin, (source for source, _ in group), request)
            else:
                yield from gather(self.origin, documents.HEADER, request, _documents(group))

    def _opened(self, request: Request) -> Iterator[tuple[Source, Kind]]:
        for packed in self.sources:
            if not vaers.is_joined(packed.path, self.vaers_keys):
                source = archives.gunzipped(packed)
                yield source, kind_of(source, request)
            packed.share = 1.0

    def _joined(self, source: Source, kind: Kind, request: Request) -> Iterator[Rows]:
        """A table, with the other two files of its year if it is a VAERS data file."""
        if vaers.part(source.path) != "data" or not request.extras:
            return self._table(source, kind, request)
        nearby = self.vaers_files if source.listed else locate.beside(source, vaers.part)

        def find(part: str) -> Source | None:
            found = vaers.partner(source, part, nearby)
            return found and archives.gunzipped(found)

        def table(file: Source, wanted: Request) -> Iterator[Rows]:
            return self._table(file, kind_of(file, wanted), wanted)

        return vaers.read(source, request, table, find)

    def _table(self, source: Source, kind: Kind, request: Request) -> Iterator[Rows]:
        match kind:
            case "zip":
                return self._unzipped(source, request)
            case "vaers":
                return delimited.read(source, request, vaers.ENCODING)
            case "wonder":
                return wonder.read(source, request)
            case "json":
                return json_lines.read(source, request)
            case "parquet":
                from caselark.formats.tables import parquet

                return parquet.read(source, request)
        return delimited.read(source, request)

    def _unzipped(self, source: Source, request: Request) -> Iterator[Rows]:
        with archives.unzipped(source) as members:
            if any(str(member.path) == "[Content_Types].xml" for member in members):
                from caselark.formats.tables import excel

                yield from excel.read(source, request)
                return
            if self.depth >= limits.ARCHIVE_NESTING:
                raise CaselarkError(
                    f"{source.name}: zips are nested over {limits.ARCHIVE_NESTING} deep"
                )
            inner = Files(source.name, members, self.depth + 1)
            for rows in inner.rows(request):
                source.share = inner.share
                yield rows


def _documents(group: Iterable[tuple[Source, Kind]]) -> Iterator[Record]:
    for source, kind in group:
        yield documents.pdf_record(source) if kind == "pdf" else documents.text_record(source)
