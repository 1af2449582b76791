"""One file to read, wherever it lies, and its bytes as UTF-8."""

import codecs
import io
import itertools
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO

import numpy as np

from caselark.errors import CaselarkError
from caselark.formats import limits


@dataclass(eq=False)
class Source:
    """A file on disk, a member of a zip, or standard input."""

    name: str  # for messages
    path: PurePosixPath  # below the folder or zip that was named
    size: int  # 0 if unknown
    opener: Callable[[], AbstractContextManager[IO[bytes]]]
    encoding: str | None = None  # the user's choice
    errors: str = "strict"  # or "replace", where no narrative is read
    listed: bool = False  # found in a folder or zip, rather than named
    charge: Callable[[int], None] | None = None  # counts what its outermost archive unpacks to
    share: float = 0.0  # how much of it has been read

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes. A failure to read them, at any point, becomes a clear error."""
        try:
            with self.opener() as stream:
                yield stream
        except (EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise CaselarkError(f"{self.name}: the file is damaged or cut short") from error
        except OSError as error:
            raise CaselarkError(
                f"{self.name}: {error.strerror or 'the file is damaged'}"
            ) from error

    def head(self, size: int = 4096) -> bytes:
        """Enough of the start to tell the format by."""
        with self.open() as stream:
            return stream.read(size)

    def raw_blocks(self) -> Iterator[bytes]:
        with self.open() as stream:
            while block := stream.read(limits.BATCH_BYTES):
                self.share = stream.tell() / self.size if self.size else 0.0
                yield block

    def blocks(self, default: str = "utf-8") -> Iterator[bytes]:
        """The text as UTF-8, a batch's worth at a time. A block may end inside a character."""
        # Excel's "CSV UTF-8" keeps a VAERS file's name, but starts with a mark that says so.
        marked = self.head().startswith(codecs.BOM_UTF8)
        encoding = "utf-8" if marked else self.encoding or default
        decoder = _decoder(encoding, self.errors)
        line = 1
        for raw in itertools.chain(self.raw_blocks(), [b""]):
            try:
                block = decoder(raw)
            except UnicodeError as error:
                if isinstance(error, UnicodeDecodeError):
                    line += count_lines(error.object[: error.start])
                raise self._wrong_encoding(line, encoding) from None
            if line == 1:
                block = block.removeprefix(codecs.BOM_UTF8)
                if block[:4].count(0) > 1:  # UTF-16, taken a byte at a time
                    raise self._wrong_encoding(line, encoding)
            if block:
                yield block
            line += count_lines(block)

    def lines(self, default: str = "utf-8") -> Iterator[tuple[int, str]]:
        """Each line with its end, numbered from 1."""
        number, rest = 1, b""
        for block in self.blocks(default):
            *whole, rest = (rest + block).splitlines(keepends=True) or [b""]
            yield from enumerate(map(bytes.decode, whole), number)
            number += len(whole)
            if len(rest) > limits.RECORD_BYTES:
                raise self.too_long(f"line {number}")
        if rest:
            yield number, rest.decode()

    def _wrong_encoding(self, line: int, encoding: str) -> CaselarkError:
        return CaselarkError(
            f"{self.name}, line {line}: the text is not {encoding}; name its "
            "encoding with --encoding (Windows programs write cp1252 or utf-16)"
        )

    def too_tightly_packed(self, remedy: str) -> CaselarkError:
        return CaselarkError(
            f"{self.name}: it unpacks to over {limits.EXPANSION} times its size, as a zip "
            f"bomb does; if you trust it, {remedy}"
        )

    def too_long(self, place: str) -> CaselarkError:
        return CaselarkError(
            f"{self.name}, {place}: one record is over the limit of "
            f"{limits.RECORD_BYTES // limits.MB} MB"
        )


def printable(name: object) -> str:
    """A found file's name for a message, where a terminal must not obey it."""
    return "".join(char if char.isprintable() else "?" for char in str(name))


def count_lines(text: bytes | memoryview) -> int:
    """The number of line ends: LF, or CR in text that has no LF."""
    data = np.frombuffer(text, np.uint8)
    return int(np.count_nonzero(data == 10) or np.count_nonzero(data == 13))


def check_encoding(encoding: str | None) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding or "utf-8")
    except LookupError:
        raise CaselarkError(
            f"--encoding: {encoding!r} is not a known encoding; try utf-8, cp1252 or utf-16"
        ) from None


def _decoder(encoding: str, errors: str) -> Callable[[bytes], bytes]:
    """A function from successive blocks to UTF-8. An empty block marks the end."""
    name = codecs.lookup(encoding).name
    # Windows-1252 leaves five bytes undefined, and VAERS narratives hold them now and then.
    decoder = codecs.getincrementaldecoder(name)("replace" if name == "cp1252" else errors)

    def decode(raw: bytes) -> bytes:
        text = decoder.decode(raw, final=not raw)
        return raw if (name, errors) == ("utf-8", "strict") else text.encode()

    return decode
