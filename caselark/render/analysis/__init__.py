"""Signals and case series as documents: pages that need no other file, and a workbook."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from caselark.errors import CaselarkError
from caselark.formats import atomic_file

#: For each command, the module that writes a file with each extension.
_WRITERS = {
    "signals": {".html": "signals_page", ".htm": "signals_page"},
    "series": {".html": "series_page", ".htm": "series_page", ".xlsx": "series_workbook"},
}


def is_document(command: str, path: Path | None) -> bool:
    return path is not None and path.suffix.lower() in _WRITERS[command]


@contextmanager
def document(
    command: str, path: Path, inputs: Sequence[str | Path], others: Sequence[str | Path] = ()
) -> Iterator[Callable[[Any], None]]:
    """A function that writes the result. A path that will not do fails before any work is done.

    The document names the `inputs`. Neither they nor the `others` that were read are written over.
    """
    if not is_document(command, path):
        raise CaselarkError(f"{path}: end the name with one of {', '.join(_WRITERS[command])}")
    module = import_module(f"{__name__}.{_WRITERS[command][path.suffix.lower()]}")
    names = [Path(name).absolute().name for name in inputs if str(name) != "-"]
    source = ", ".join([*names[:5], *["…"] * (len(names) > 5)]).encode(errors="replace").decode()
    with atomic_file(path, inputs=[*inputs, *others]) as file:
        yield lambda result: module.write(file, result, source)
