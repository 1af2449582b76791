"""Whether a page of a PDF is a picture of a report, which its text does not hold."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pypdf import PageObject

PIXELS = 400_000
FEW_WORDS = 20
COVER = 1 / 3  # of the page
MARGIN = 0.15  # of its height, where a fax machine or an archive puts its own lines
STAMP_LINES = 2


@dataclass
class _Drawn:
    pixels: int = 0
    area: float = 0  # of the pictures, in square points
    has_hidden_text: bool = False  # as OCR lays over a scan


def is_scan(page: "PageObject", printed: str, typed: str) -> bool:
    """`printed` is the page's text, and `typed` that of its form fields."""
    words = len(printed.split()) + len(typed.split())
    content = page.get_contents()
    if content is None or not any(mark in content.get_data() for mark in (b"Do", b"BI")):
        return False
    drawn = _Drawn()
    _measure(page, content, drawn)
    if words < FEW_WORDS and drawn.pixels > (PIXELS if words else 0):
        return True
    if drawn.has_hidden_text or drawn.area < COVER * page.mediabox.width * page.mediabox.height:
        return False
    is_stamp = not typed and len(list(filter(str.strip, printed.splitlines()))) <= STAMP_LINES
    return drawn.pixels > PIXELS and (
        is_stamp or _body_words(page) + len(typed.split()) < FEW_WORDS
    )


def _body_words(page: "PageObject") -> int:
    """The number of words between the top and bottom margins."""
    box, count = page.mediabox, 0

    def visit(text: str, outer: list[float], inner: list[float], *_: object) -> None:
        nonlocal count
        x, y = (inner[4] * outer[at] + inner[5] * outer[at + 2] + outer[at + 4] for at in (0, 1))
        is_turned = page.rotation % 180
        height = (x - box.left) / box.width if is_turned else (y - box.bottom) / box.height
        count += len(text.split()) * (MARGIN < height < 1 - MARGIN)

    page.extract_text(visitor_text=visit)
    return count


def _measure(holder: Any, content: Any, drawn: _Drawn, scale: float = 1, depth: int = 0) -> None:
    """Add what a page draws, also from within another object. A picture is a scaled unit square."""
    from pypdf.generic import ContentStream

    saved = []
    for operands, operator in ContentStream(content, None).operations:
        if operator == b"q":
            saved.append(scale)
        elif operator == b"Q" and saved:
            scale = saved.pop()
        elif operator == b"cm":
            scale *= _stretch(operands)
        elif operator == b"Tr":
            drawn.has_hidden_text |= operands == [3]
        elif operator == b"INLINE IMAGE":
            drawn.pixels += operands["settings"].get("/W", 1) * operands["settings"].get("/H", 1)
            drawn.area += scale
        elif operator == b"Do" and "/Resources" in holder:
            item = holder["/Resources"].get("/XObject", {}).get(operands[0])
            item = item and item.get_object()
            if item and item["/Subtype"] == "/Image":
                drawn.pixels += item["/Width"] * item["/Height"]
                drawn.area += scale
            elif item and depth < 2:
                inner = scale * _stretch(item.get("/Matrix", (1, 0, 0, 1)))
                _measure(item, item, drawn, inner, depth + 1)


def _stretch(matrix: Any) -> float:
    a, b, c, d = map(float, matrix[:4])
    return abs(a * d - b * c)
