"""Gzip and zip files, unpacked as they are read and within a limit."""

import gzip
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files import deflate64
from caselark.formats.files.locate import CLUTTER
from caselark.formats.files.source import Source, printable


def gunzipped(source: Source) -> Source:
    """What a gzip file holds, or any other file itself."""
    if not source.head().startswith(b"\x1f\x8b"):
        return source
    charge = _allowance(source)
    reached = 0

    class Bounded(gzip.GzipFile):
        def read(self, size: int | None = -1) -> bytes:
            nonlocal reached
            if size is None or size < 0:
                return b"".join(iter(partial(self.read, limits.BATCH_BYTES), b""))
            data = super().read(size)
            charge(max(self.tell() - reached, 0))
            reached = max(self.tell(), reached)
            source.share = self.fileobj.tell() / source.size  # type: ignore[union-attr]
            return data

    @contextmanager
    def opener() -> Iterator[IO[bytes]]:
        with source.opener() as packed, Bounded(fileobj=packed, mode="rb") as stream:
            yield stream  # type: ignore[misc]

    path = source.path.with_suffix("") if source.path.suffix.lower() == ".gz" else source.path
    return replace(source, path=path, size=0, opener=opener, charge=charge)


@contextmanager
def unzipped(source: Source) -> Iterator[list[Source]]:
    """The files in a zip, in order of name. None can yield more than the zip declares for it."""
    charge = _allowance(source)
    with source.open() as stream, _open_zip(source, stream) as archive:
        members = []
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            charge(entry.file_size)
            _check_readable(source, entry)
            path = PurePosixPath(entry.filename.replace("\\", "/"))
            if not entry.is_dir() and not any(map(CLUTTER.fullmatch, path.parts)):
                is_rare = entry.compress_type == deflate64.METHOD
                opener = deflate64.opened if is_rare else zipfile.ZipFile.open
                member = Source(
                    printable(f"{source.name}/{path}"),
                    path,
                    entry.file_size,
                    partial(opener, archive, entry),
                )
                members.append(
                    replace(member, encoding=source.encoding, listed=True, charge=charge)
                )
        yield members


def _open_zip(source: Source, stream: IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(stream)
    except (NotImplementedError, ValueError) as error:
        raise CaselarkError(f"{source.name}: the file is damaged or cut short") from error


def _check_readable(source: Source, entry: zipfile.ZipInfo) -> None:
    if entry.flag_bits & 0b110_0001:
        raise CaselarkError(f"{source.name}: the zip needs a password; unzip it first")
    # Python unpacks bzip2 and LZMA with no bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, deflate64.METHOD):
        method = {12: "bzip2", 14: "LZMA"}.get(entry.compress_type, "a rare method")
        raise CaselarkError(
            f"{source.name}: the zip is packed with {method}; unzip it and name the folder"
        )


def _allowance(source: Source) -> Callable[[int], None]:
    """A counter of unpacked bytes. Archives within an archive all draw on the outermost one's."""
    left = max(limits.EXPANSION_GRACE, limits.EXPANSION * source.size)

    def charge(size: int) -> None:
        nonlocal left
        left -= size
        if left < 0:
            raise source.too_tightly_packed("unpack it first")

    return source.charge or charge
