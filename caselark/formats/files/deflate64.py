"""Members of a zip that are packed with Deflate64, as Windows packs large files."""

import copy
import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

METHOD = 9
_STEP = 1024  # packed bytes at a time; each may unpack to 29 kB


def opened(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    return io.BufferedReader(_Member(archive, entry))


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    from inflate64 import Inflater

    packed = copy.copy(entry)  # so that zipfile hands over the bytes as they are, unchecked
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, entry.compress_size
    del packed.CRC
    inflater, size, checksum = Inflater(), 0, 0
    with archive.open(packed) as stream:
        while step := stream.read(_STEP):
            try:
                data = inflater.inflate(step)
            except ValueError as error:
                raise zipfile.BadZipFile from error
            size, checksum = size + len(data), zlib.crc32(data, checksum)
            if size > entry.file_size:
                break
            yield data
    if (size, checksum) != (entry.file_size, entry.CRC):
        raise zipfile.BadZipFile


class _Member(io.RawIOBase):
    """Seeking back starts again from the top, as it does in zipfile's own members."""

    def __init__(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> None:
        self._archive, self._entry = archive, entry
        self._rewind()

    def _rewind(self) -> None:
        self._blocks = filter(None, _unpacked(self._archive, self._entry))
        self._rest, self._position = memoryview(b""), 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def _take(self, most: int) -> memoryview:
        self._rest = self._rest or memoryview(next(self._blocks, b""))
        data, self._rest = self._rest[:most], self._rest[most:]
        self._position += len(data)
        return data

    def readinto(self, buffer: "WriteableBuffer") -> int:
        data = self._take(len(view := memoryview(buffer)))
        view[: len(data)] = data
        return len(data)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        target = offset + (0, self._position, self._entry.file_size)[whence]
        if target < self._position:
            self._rewind()
        while target > self._position and self._take(target - self._position):
            pass
        return self._position
