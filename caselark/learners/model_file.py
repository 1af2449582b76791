"""Model files: a zip of JSON and plain arrays, which runs no code when it is opened."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from caselark.engine.rules import RulesError
from caselark.errors import CaselarkError

FORMAT = 2
MOST_BYTES = 2_000_000_000  # unpacked
_MANIFEST = "model.json"
TRAINERS = {"reports": "caselark train", "pairs": "caselark pairs train"}
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, MemoryError),
    *(LookupError, ValueError, TypeError, AttributeError),
)


class OutdatedError(Exception):
    """A part of a model that this installation cannot use, though the file is sound."""


def pack(kind: str, content: dict[str, Any]) -> bytes:
    """The bytes of a model for "reports" or "pairs". Content is JSON, numpy arrays and bytes."""
    parts: dict[str, bytes] = {}

    def set_aside(value: Any) -> dict[str, str]:
        name = f"{len(parts)}.bin"
        if not isinstance(value, bytes):
            name, array, buffer = f"{len(parts)}.npy", value, io.BytesIO()
            np.save(buffer, array, allow_pickle=False)
            value = buffer.getvalue()
        parts[name] = value
        return {"$part": name}

    manifest = json.dumps({"format": FORMAT, "kind": kind, "content": content}, default=set_aside)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in {_MANIFEST: manifest.encode(), **parts}.items():
            # A bare ZipInfo has no date, so the same model is always the same bytes.
            archive.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def read_packed(path: str | Path) -> bytes:
    try:
        if Path(path).stat().st_size > MOST_BYTES:
            raise CaselarkError(f"{path}: a model may have at most {MOST_BYTES:,} bytes")
        return Path(path).read_bytes()
    except OSError as error:
        raise CaselarkError(f"{path}: the model cannot be read: {error.strerror}") from None


@contextmanager
def open_model_file(path: str | Path, packed: bytes | None = None) -> Iterator[dict[str, Any]]:
    """A file's content in today's format, with its `kind`. Build the model inside the block.

    `packed` is the file's bytes, if they have been read already.
    """
    packed = read_packed(path) if packed is None else packed
    with faults_of(path), zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise CaselarkError(f"{path}: a model may unpack to at most {MOST_BYTES:,} bytes")
        manifest = json.loads(archive.read(_MANIFEST), object_hook=lambda o: _part(archive, o))
        if manifest["format"] > FORMAT:
            raise CaselarkError(
                f"{path}: the model has format {manifest['format']}, and this caselark reads up to "
                f"{FORMAT}; upgrade caselark"
            )
        kind, content = manifest["kind"], manifest["content"]
        if (manifest["format"], kind) == (1, "pairs"):  # it read by whatever rules were in force
            content |= {"definition": "", "rules": [], "training": {}}
        with faults_of(path, TRAINERS[kind]):
            yield content | {"kind": kind}


@contextmanager
def faults_of(path: str | Path, trainer: str = "") -> Iterator[None]:
    """Any fault in the block counts as damage to this model, unless a part is only outdated."""
    try:
        yield
    except (OutdatedError, RulesError) as error:
        cause = (
            f"its rules are refused ({error.faults[0]})" if isinstance(error, RulesError) else error
        )
        raise CaselarkError(
            f"{path}: the model cannot be opened, since {cause}. It keeps its recipe: "
            f"retrain with `{trainer} INPUT --recipe {path} -o NEW_MODEL`"
        ) from error
    except CaselarkError:
        raise
    except _DAMAGE as error:
        raise CaselarkError(
            f"{path}: this is not a caselark model, or it is damaged; copy or train it again"
        ) from error


def _part(archive: zipfile.ZipFile, value: dict[str, Any]) -> Any:
    if "$part" not in value:
        return value
    data = archive.read(value["$part"])
    if value["$part"].endswith(".npy"):
        return np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
    return data
