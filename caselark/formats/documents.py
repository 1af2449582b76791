"""Text files and PDFs, each of which is one report."""

import io
import logging
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.scans import is_scan
from caselark.formats.tables.rows import Record

if TYPE_CHECKING:
    from pypdf import PageObject

HEADER = ("id", "text", "folder")
# pypdf's warnings can quote a file's content, and would otherwise go to standard error.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def text_record(source: Source) -> Record:
    return _record(source, _whole(source, source.blocks(), limits.NARRATIVE_BYTES).decode())


def pdf_record(source: Source) -> Record:
    import pypdf

    data = _whole(source, source.raw_blocks(), limits.PDF_BYTES)
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        pages = _whole(source, _pages(source, reader.pages), limits.NARRATIVE_BYTES).decode()
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise CaselarkError(f"{source.name}: the PDF is locked; save an unlocked copy") from None
    except CaselarkError:
        raise
    except Exception:  # a damaged PDF can raise nearly anything
        raise CaselarkError(f"{source.name}: the PDF is damaged, or too large to unpack") from None
    if not pages.strip():
        raise CaselarkError(f"{source.name}: the PDF has no text layer; run OCR on it first")
    # Lines break where the page ends, not where a sentence does.
    return _record(source, re.sub(r"(?<=\S) ?\n(?=[a-zà-ÿ])", " ", pages.strip()))


def _record(source: Source, text: str) -> Record:
    folder = source.path.parts[0] if len(source.path.parts) > 1 else ""
    return source.name, [str(source.path.with_suffix("")), text, folder]


def _whole(source: Source, blocks: Iterable[bytes], limit: int) -> bytearray:
    data = bytearray()
    for block in blocks:
        data += block
        if len(data) > limit:
            raise CaselarkError(
                f"{source.name}: one report is over the limit of {limit // limits.MB} MB"
            )
    return data


def _pages(source: Source, pages: Iterable["PageObject"]) -> Iterator[bytes]:
    for number, page in enumerate(pages, 1):
        printed, typed = page.extract_text().strip(), list(_typed_in(page))
        text = "\n\n".join([printed, *typed])
        if is_scan(page, printed, " ".join(typed)):
            raise CaselarkError(
                f"{source.name}, page {number}: the page is scanned and has no text layer; "
                "run OCR on it first"
            )
        yield f"{text}\n".encode(errors="replace")


def _typed_in(page: "PageObject") -> Iterator[str]:
    """A filled-in form holds its narrative in fields, which are no part of the page's text."""
    for reference in page.annotations or []:
        note = reference.get_object()
        if note.get("/Subtype") == "/FreeText":
            value = note.get_inherited("/Contents")
        else:
            value = note.get_inherited("/V") if note.get_inherited("/FT") == "/Tx" else None
        if value := value and value.get_object():
            yield value if isinstance(value, str) else _stream_text(value)


def _stream_text(value: Any) -> str:
    from pypdf.generic import create_string_object

    return str(create_string_object(value.get_data()))
