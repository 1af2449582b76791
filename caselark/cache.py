"""Compiled rules and parse tables, kept between runs so that a command starts quickly.

No narrative is ever kept. The folder can be deleted at any time.
"""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from platformdirs import user_cache_path
from xxhash import xxh3_128_digest, xxh3_128_hexdigest

T = TypeVar("T")
MOST_KEPT = 48
_SUM_BYTES = 16


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Loading makes many objects and no garbage, and looking for some takes a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_collecting()
def cached(inputs: object, build: Callable[[], T]) -> T:
    """What `build` gives, which must depend only on `repr(inputs)` and on caselark's own code."""
    if (folder := _private_folder()) is None:
        return build()
    file = folder / f"{xxh3_128_hexdigest(f'{_code()}{inputs!r}'.encode())}.compiled"
    with suppress(Exception):  # missing or damaged, it is built again
        stored = file.read_bytes()
        # A damaged array would still unpickle, and change the results.
        if stored[:_SUM_BYTES] == xxh3_128_digest(pickled := stored[_SUM_BYTES:]):
            built: T = pickle.loads(pickled)
            file.touch()
            return built
    built = build()
    with suppress(OSError):
        with NamedTemporaryFile(dir=folder, suffix=".compiled", delete=False) as part:
            pickled = pickle.dumps(built, pickle.HIGHEST_PROTOCOL)
            part.write(xxh3_128_digest(pickled) + pickled)
        Path(part.name).replace(file)
        for old in sorted(folder.glob("*.compiled"), key=os.path.getmtime)[:-MOST_KEPT]:
            old.unlink()
    return built


def _private_folder() -> Path | None:
    """A pickle runs code, so only a folder that nobody else can write to will do."""
    folder = Path(os.environ.get("CASELARK_CACHE_DIR") or user_cache_path("caselark"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError:
        return None
    shared = sys.platform != "win32" and (status.st_uid != os.getuid() or status.st_mode & 0o022)
    return None if shared else folder


@cache
def _code() -> str:
    package = Path(__file__).parent
    files = sorted([*package.glob("engine/**/*.py"), *package.glob("grammar/*.py")])
    return sha256(b"".join([sys.version.encode(), *map(Path.read_bytes, files)])).hexdigest()
