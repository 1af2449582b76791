"""A folder of rule files, as text."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from caselark.engine.rules.faults import Fault, Place, RulesError
from caselark.errors import CaselarkError

FORMAT = 2
MANIFEST, POLICY = "caselark.yaml", "policy.yaml"
BUILT_IN = Path(__file__).parents[2] / "lexicons"
MOST_BYTES = 20_000_000
_YAML = (".yaml", ".yml")
_ADDED_BY_EDITORS = (".txt", ".rtf", ".doc", ".docx")


@dataclass(frozen=True)
class Files:
    """The YAML files of one folder. They are plain text, so they can be stored or sent."""

    name: str  # the folder, as messages call it; empty for the built-in rules
    texts: tuple[tuple[str, str], ...]  # path within the folder, and content

    def shown(self, path: str) -> str:
        return f"{self.name}/{path}" if self.name else path


def read_folder(folder: Path) -> Files:
    """Every `.yaml` or `.yml` file below a folder, hidden ones aside."""
    if not folder.is_dir():
        if folder.exists():
            raise CaselarkError(f"{folder}: this is a file; name the folder that holds {MANIFEST}")
        raise CaselarkError(f"{folder}: no such folder; make one with `caselark rules init`")
    if not (folder / MANIFEST).is_file():
        raise CaselarkError(
            f"{folder}: not a rule folder, since it has no {MANIFEST};"
            f" add that file with the line `format: {FORMAT}`"
        )
    texts: list[tuple[str, str]] = []
    faults: list[Fault] = []
    for file in sorted(_visible_files(folder, faults)):
        place, suffix = Place(file.as_posix(), 1, 1), file.suffix.lower()
        try:
            if suffix in _ADDED_BY_EDITORS and file.stem.lower().endswith(_YAML):
                faults.append(Fault(place, f"would be ignored; save it without the {suffix}"))
            elif suffix in _YAML and file.stat().st_size > MOST_BYTES:
                faults.append(Fault(place, f"is over {MOST_BYTES:,} bytes; split it"))
            elif suffix in _YAML and file.is_file():
                # Bytes that are not UTF-8 are reported with the other faults, by `read_yaml`.
                text = file.read_text(encoding="utf-8-sig", errors="surrogateescape")
                texts.append((file.relative_to(folder).as_posix(), text))
        except OSError as error:
            faults.append(_unreadable(error))
    if faults:
        raise RulesError(faults)
    return Files("" if folder == BUILT_IN else folder.as_posix(), tuple(texts))


def _visible_files(folder: Path, faults: list[Fault]) -> Iterator[Path]:
    """Linked folders are followed, once each. `~$` marks an office program's lock file."""
    seen: set[Path] = set()
    walk = os.walk(folder, onerror=lambda e: faults.append(_unreadable(e)), followlinks=True)
    for top, folders, names in walk:
        if (real := Path(top).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        yield from (Path(top, name) for name in names if not name.startswith((".", "~$")))


def _unreadable(error: OSError) -> Fault:
    return Fault(Place(str(error.filename), 1, 1), f"cannot be read: {error.strerror}")
