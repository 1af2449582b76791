"""Which format a file is in: by its first bytes where they tell, and else by its name."""

import codecs
import re
from typing import Literal

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.files.text_tables import is_table
from caselark.formats.safety import vaers, wonder
from caselark.formats.tables.delimited import find_header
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
_FAERS_TABLE = re.compile(rb"(?i)(primaryid|isr)\$\w+\$")
_OPENFDA = re.compile(
    rb'(?s)\s*[\[{](?=.*"meta"\s*:\s*\{\s*"(disclaimer|last_updated|terms|license|results)"'
    rb'|(?=.*"safetyreportid").*"(patient|primarysource)"\s*:\s*\{)'
)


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
    _refuse_fda_extracts(source, head.removeprefix(codecs.BOM_UTF8), request)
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


def _refuse_fda_extracts(source: Source, head: bytes, request: Request) -> None:
    """They have no narratives, and would else be one long report, or broken JSON."""
    advice = "holds no narratives; FAERS's quarterly XML is read, and flagged by its coded terms"
    if _FAERS_TABLE.match(head):
        raise CaselarkError(f"{source.name}: this is a FAERS quarterly table, which {advice}")
    if _OPENFDA.match(head):
        keys = re.findall(r'"([^"]+)"\s*:', source.head(limits.MB).decode(errors="replace"))
        if request.anchors.isdisjoint(map(fold, keys)):
            raise CaselarkError(f"{source.name}: this is openFDA's JSON, which {advice}")


def _kind_of_text(source: Source, request: Request, could_be_prose: bool) -> Kind:
    head = source.head(limits.MB if could_be_prose else 4096).removeprefix(codecs.BOM_UTF8)
    start = head.decode(source.encoding or "utf-8", "replace").lstrip("\ufeff").encode()
    header = find_header(start, request)
    if wonder.is_header(header[0]):
        return "wonder"
    return "text" if could_be_prose and not is_table(start, *header, request) else "delimited"
