"""JSON Lines: an object for each report."""

import json
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.tables.rows import Request, Rows, fold, strings


def read(source: Source, request: Request) -> Iterator[Rows]:
    """The objects as rows. A key that some objects lack is empty there, but for the narrative."""
    if source.head().lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"["):
        raise CaselarkError(f"{source.name}: this is a JSON array; write one object a line instead")
    header: dict[str, str] = {}  # each key's first spelling, by folded name
    anchors: list[str] = []
    waiting: dict[int, dict[str, Any]] = {}
    size = lacking = 0
    for number, line in source.lines():
        if line.isspace():
            continue
        record = waiting[number] = _parse(source, number, line, header)
        anchors = anchors or sorted(request.anchors & record.keys())
        if record.keys().isdisjoint(anchors):
            lacking = lacking or number
        if anchors and lacking:
            raise CaselarkError(
                f"{source.name}, line {lacking}: the key {header[anchors[0]]!r} is missing; "
                "write null where there is no text"
            )
        size += len(line)
        if size >= limits.BATCH_BYTES:
            yield _rows(source, request, header, waiting)
            waiting, size = {}, 0
    if not header:
        raise CaselarkError(f"{source.name}: the file is empty")
    yield _rows(source, request, header, waiting)


class _Object(list[tuple[str, Any]]):
    """An object's pairs. A dict would drop a repeated key in silence."""


# Numbers stay as typed, so that a long id loses no digit.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_Object, parse_int=str, parse_float=str, parse_constant=lambda _: None
)


def _parse(source: Source, number: int, line: str, header: dict[str, str]) -> dict[str, Any]:
    try:
        pairs = _DECODER.decode(line)
        if line.count("[") + line.count("{") > limits.NESTING:
            _check_depth(pairs, 1)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
    except RecursionError:
        fault = f"values are nested over {limits.NESTING} deep"
    else:
        if not isinstance(pairs, _Object):
            fault = "this is not an object"
        elif len(record := {fold(key): value for key, value in pairs}) < len(pairs):
            fault = "a key is repeated"
        else:
            if not record.keys() <= header.keys():
                header.update({fold(key): key for key, _ in pairs if fold(key) not in header})
            return record
    raise CaselarkError(f"{source.name}, line {number}: {fault} (JSON Lines has one object a line)")


def _check_depth(value: object, depth: int) -> None:
    if isinstance(value, list):
        if depth > limits.NESTING:
            raise RecursionError
        for item in value:
            _check_depth(item[1] if isinstance(value, _Object) else item, depth + 1)


def _rows(
    source: Source, request: Request, header: dict[str, str], records: dict[int, dict[str, Any]]
) -> Rows:
    numbers = list(records)

    def text(value: object, number: int, key: str) -> str:
        if isinstance(value, _Object):
            if key not in request.names:
                return ""
            raise CaselarkError(
                f"{source.name}, line {number}: {header[key]!r} holds an object, not text"
            )
        if isinstance(value, list):
            return "|".join(text(item, number, key) for item in value)
        return value if isinstance(value, str) else "" if value is None else json.dumps(value)

    keys = list(header)
    columns = {
        header[key]: strings([text(record.get(key), at, key) for at, record in records.items()])
        for key in map(keys.__getitem__, request.pick(keys))
    }
    return Rows(
        source.name,
        list(header.values()),
        pa.record_batch(columns),
        lambda row: f"{source.name}, line {numbers[row]}",
    )
