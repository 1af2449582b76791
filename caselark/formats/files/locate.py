"""The files behind a path: itself, a folder's files or standard input."""

import os
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source, printable

# What lies beside reports without being one: hidden files, Office's locks, notes, annotations,
# and the guides and lists in VAERS's and FAERS's downloads.
CLUTTER = re.compile(
    r"\..*|~\$.*|__macosx|thumbs\.db|desktop\.ini|(readme|licen[cs]e)(\.\w+)?|.*\.ann"
    r"|(vaersdatauseguide.*|(asc|xml)_nts|faqs|size\d\dq\d)\.pdf|delete\d\dq\d\.txt",
    re.IGNORECASE,
)


def check_exists(name: str | Path) -> None:
    try:
        if str(name) != "-":
            os.stat(name)  # noqa: PTH116  (a Path would take "" for the current folder)
    except FileNotFoundError:
        raise CaselarkError(f"{name}: there is no such file or folder") from None
    except OSError as error:
        raise CaselarkError(f"{name}: {error.strerror}") from None


def title(name: str | Path) -> str:
    """What messages call this input."""
    return "standard input" if str(name) == "-" else str(Path(name))


def find(name: str | Path, encoding: str | None, stack: ExitStack) -> list[Source]:
    """The files that a path stands for, in order of name. `stack` closes what they need."""
    path = Path(name)
    try:
        if str(name) != "-" and path.is_dir():
            return [_on_disk(file, path, encoding) for file in _walk(path, set())]
        if str(name) != "-" and path.is_file():
            return [replace(_on_disk(path, path.parent, encoding), name=str(path), listed=False)]
        return [_spooled(str(name), encoding, stack)]
    except OSError as error:
        raise CaselarkError(f"{printable(error.filename or name)}: {error.strerror}") from None


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    if folder.resolve() not in seen:  # a link may lead back up
        for path in sorted(folder.iterdir(), key=lambda path: path.name):
            if not CLUTTER.fullmatch(path.name):
                yield from _walk(path, seen | {folder.resolve()}) if path.is_dir() else [path]


def _on_disk(path: Path, root: Path, encoding: str | None) -> Source:
    relative = PurePosixPath(path.relative_to(root).as_posix())
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
        raise CaselarkError(f"{printable(path)}: this is not an ordinary file")
    size = status.st_size
    return Source(printable(path), relative, size, lambda: path.open("rb"), encoding, listed=True)


def _spooled(name: str, encoding: str | None, stack: ExitStack) -> Source:
    """A pipe, copied to a nameless temporary file, since several formats need to seek."""
    spool = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    if name == "-":
        shutil.copyfileobj(sys.stdin.buffer, spool)
    else:
        with Path(name).open("rb") as pipe:
            shutil.copyfileobj(pipe, spool)

    @contextmanager
    def rewound() -> Iterator[IO[bytes]]:
        position = spool.tell()
        spool.seek(0)
        yield spool
        spool.seek(position)

    return Source(title(name), PurePosixPath("stdin"), spool.tell(), rewound, encoding)


def beside(source: Source, is_wanted: Callable[[Path], object]) -> list[Source]:
    """Some of the files next to one that was named."""
    folder = Path(source.name).parent
    try:
        paths = filter(is_wanted, sorted(folder.iterdir()))
        return [_on_disk(path, folder, source.encoding) for path in paths if path.is_file()]
    except OSError as error:
        raise CaselarkError(f"{error.filename}: {error.strerror}") from None
