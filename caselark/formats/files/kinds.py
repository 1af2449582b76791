"""Which format a file is in: by its first bytes where they tell, and else by its name."""

import codecs
from typing import Literal

from caselark.errors import CaselarkError
from caselark.formats.files.source import Source
from caselark.formats.safety import vaers, wonder
from caselark.formats.tables.delimited import find_header
from caselark.formats.tables.names import NAMES
from caselark.formats.tables.rows import Request, fold

Kind = Literal["zip", "parquet", "pdf", "xml", "json", "vaers", "wonder", "delimited", "text"]

_MAGIC: dict[bytes, Kind] = {
    b"PK\3\4": "zip",
    b"PK\5\6": "zip",
    b"PAR1": "parquet",
    b"%PDF-": "pdf",
}
_BINARY = (".zip", ".xlsx", ".xlsm", ".parquet", ".gz")
_EXTENSIONS: dict[str, Kind] = {
    ".pdf": "pdf",
    **dict.fromkeys([".xml", ".sgm", ".sgml"], "xml"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "json"),
}
_TABLES = (".csv", ".tsv", ".tab")
_TEXTS = (".txt", ".text")
_OTHER_OFFICE = (".doc", ".docx", ".odt", ".ods", ".rtf", ".xlsb", ".numbers", ".pages", ".pptx")


def kind_of(source: Source, request: Request) -> Kind:
    """An Excel workbook counts as a zip here, which it is."""
    head, extension = source.head(), source.path.suffix.lower()
    if head.startswith(b"\xd0\xcf\x11\xe0") or extension in _OTHER_OFFICE:
        raise CaselarkError(
            f"{source.name}: this kind of Office file is not read; save it, with no password, "
            "as .xlsx, .csv, .txt or .pdf"
        )
    for magic, kind in _MAGIC.items():
        if head.startswith(magic):
            return kind
    if extension in _BINARY:
        raise CaselarkError(f"{source.name}: this is not a {extension} file, or it is damaged")
    if extension in _EXTENSIONS:
        return _EXTENSIONS[extension]
    if vaers.part(source.path):
        return "vaers"
    if extension not in _TABLES + _TEXTS:
        if source.listed:  # passing over it could lose a report
            raise CaselarkError(
                f"{source.name}: this kind of file is not read; move it, or name the files to read"
            )
        first = head.removeprefix(codecs.BOM_UTF8).lstrip()[:1]
        if first in (b"<", b"{", b"["):
            return "xml" if first == b"<" else "json"
    return _kind_of_text(source, request, could_be_prose=extension in _TEXTS)


def _kind_of_text(source: Source, request: Request, could_be_prose: bool) -> Kind:
    head = source.head().removeprefix(codecs.BOM_UTF8)
    start = head.decode(source.encoding or "utf-8", "replace").lstrip("\ufeff")
    header, _, _ = find_header(start.encode(), request)
    if wonder.is_header(header):
        return "wonder"
    if not could_be_prose:
        return "delimited"
    known = request.is_header(header) and len(header) > 1
    if source.listed:  # a narrative may hold a line such as "Narrative<tab>..."
        return "delimited" if known and any(fold(n) in NAMES["id"] for n in header) else "text"
    tabs = {line.strip().count("\t") for line in start.splitlines()[:2]}
    return "delimited" if known or (len(tabs) == 1 and tabs != {0}) else "text"
