"""Files that appear whole or not at all, and never in an input's place."""

import errno
import os
import stat
from collections.abc import Container, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from caselark.errors import CaselarkError
from caselark.formats.safety import vaers

_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


@contextmanager
def atomic_file(path: str | Path, *, inputs: Sequence[str | Path] = ()) -> Iterator[BinaryIO]:
    """A binary file that takes its name only when the block ends without an error."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.with_name(f".{target.name[:50]}.{os.urandom(6).hex()}.part")
    with writing(path):
        _check(Path(path), target, inputs)
        # A file that was private stays private.
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o666
        file = os.fdopen(os.open(draft, _NEW_FILE, mode), "wb")
    try:
        with full_disk(path), file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with writing(path):
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def full_disk(name: str | Path) -> AbstractContextManager[None]:
    """Turn a full or failing disk into a clear error. Other faults belong to the work itself."""
    return writing(name, {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS})


@contextmanager
def writing(name: str | Path, only: Container[int | None] | None = None) -> Iterator[None]:
    """Give a failed write a clear message; with `only`, just for those error numbers."""
    try:
        yield
    except OSError as error:
        if only is not None and error.errno not in only:
            raise
        raise CaselarkError(f"{name}: cannot be written: {error.strerror}") from error


def _check(path: Path, target: Path, inputs: Sequence[str | Path]) -> None:
    if not target.parent.is_dir():
        raise CaselarkError(f"{path}: the folder {path.parent} does not exist")
    if target.exists() and not target.is_file():
        raise CaselarkError(f"{path}: this is a folder or a device; name a file to write")
    if target.exists() and not os.access(target, os.W_OK):
        raise CaselarkError(f"{path}: the file is read-only")
    if target.exists() and vaers.part(path) and ".csv" in path.name.lower():
        raise CaselarkError(f"{path}: this is a file of a VAERS download; write to another file")
    around = [*target.parents, *Path(os.path.realpath(path.parent), path.name).parents]
    for name in inputs:
        try:
            found = os.fstat(0) if str(name) == "-" else Path(name).stat()
        except OSError:
            continue  # the reader reports it
        if target.exists() and os.path.samestat(found, target.stat()):
            raise CaselarkError(f"{path}: this is an input; write to another file")
        if stat.S_ISDIR(found.st_mode) and (
            any(os.path.samestat(found, folder.stat()) for folder in around)
            or (target.exists() and _links_to(Path(name), target))
        ):
            raise CaselarkError(f"{path}: this is inside the input folder {name}; write elsewhere")


def _links_to(folder: Path, target: Path) -> bool:
    return any(
        path.is_symlink() and target.is_relative_to(os.path.realpath(path))
        for path in folder.rglob("*")
    )
