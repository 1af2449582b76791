"""The folders that a workbench command works on, and their entries."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path

from caselark.engine.rules import BUILT_IN, Files, Rules, Text, read_folder, schema
from caselark.engine.rules.folder import FORMAT, MANIFEST
from caselark.engine.rules.layers import Layers
from caselark.errors import CaselarkError
from caselark.formats import atomic_file
from caselark.formats.writers.atomic import writing

Folder = str | PathLike[str]


def stack(folder: Folder | None) -> tuple[Files, ...]:
    """The built-in files, and over them the user's if there are any."""
    own = folder is not None and Path(folder).resolve() != BUILT_IN.resolve()
    return read_folder(BUILT_IN), *([read_folder(Path(folder))] if folder and own else [])


def languages(folders: tuple[Files, ...]) -> list[str]:
    """Every language of these folders, English first."""
    return sorted(Layers(folders, []).languages, key=lambda code: code != "en")


def entries(rules: Rules) -> Iterator[tuple[str, Text, schema.Entry]]:
    """Kind, name and content of every entry of the lexicon."""
    for kind in schema.KINDS:
        for name, entry in getattr(rules.lexicon, kind).items():
            yield kind, name, entry


def own_files(folders: tuple[Files, ...], name: str = "your rules") -> Files:
    """The user's files; if there are none yet, those of an empty folder."""
    return folders[-1] if len(folders) > 1 else Files(name, ((MANIFEST, f"format: {FORMAT}\n"),))


def with_texts(files: Files, texts: Mapping[str, str]) -> Files:
    return Files(files.name, tuple(sorted({**dict(files.texts), **texts}.items())))


def stack_to_edit(folder: Path) -> tuple[Files, ...]:
    """Like `stack`, for a folder that need not exist yet."""
    if folder.resolve() == BUILT_IN.resolve():
        raise CaselarkError(f"{folder}: these are the built-in rules; name a folder of your own")
    if is_unused(folder):
        return *stack(None), own_files((), folder.as_posix())
    return stack(folder)


def is_unused(folder: Path) -> bool:
    """Whether a folder is absent, or holds only hidden files."""
    return not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*")))


def save(folder: Path, texts: Iterable[tuple[str, str]]) -> list[Path]:
    """Write the files that differ, each whole or not at all, in the form that it was saved in."""
    written = []
    for path, text in texts:
        file = folder / path
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            old = file.read_bytes() if file.exists() else b""
            if file.exists() and file.read_text(encoding="utf-8-sig") == text:
                continue
        ended = text.replace("\n", "\r\n") if b"\r\n" in old else text
        with atomic_file(file) as out:
            out.write(ended.encode("utf-8-sig" if old.startswith(BOM_UTF8) else "utf-8"))
        written.append(file)
    return written
