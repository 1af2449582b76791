"""What the pages share: their frame, and how they spell numbers and dates."""

import calendar
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO

from jinja2 import Environment

from caselark import __version__
from caselark.analysis.wording import counted
from caselark.render.html import prepare, quoted

_HERE = Path(__file__).parent
TEMPLATES, STYLE = _HERE / "templates", _HERE / "analysis.css"


def with_filters(environment: Environment) -> Environment:
    environment.filters.update(
        figure=figure, month=month, day=day, counted=counted, percent=percent, evidence=evidence
    )
    return environment


def write_page(file: BinaryIO, template: str, **values: Any) -> None:
    environment = with_filters(prepare(Environment(), TEMPLATES))
    style = "".join(path.read_text(encoding="utf-8") for path in (_HERE / "page.css", STYLE))
    page = environment.get_template(template).generate(
        style=style,
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        version=__version__,
        **values,
    )
    file.writelines(part.encode(errors="replace") for part in page)


def figure(value: float | None, places: int = 2) -> str:
    """Such as 0.04, 12.3 or 3,330."""
    if value is None:
        return "–"
    places = 0 if abs(value) >= 100 else min(places, 1) if abs(value) >= 10 else places
    return f"{value:z,.{places}f}".replace("-", "−")


def month(spelt: str, short: bool = False) -> str:
    """YYYY-MM in words."""
    year, number = spelt.split("-")[:2]
    return f"{(calendar.month_abbr if short else calendar.month_name)[int(number)]} {year}"


def day(spelt: object) -> str:
    """YYYY-MM-DD as 2 Mar 1999. A date that lacks its day stays as it is."""
    text = str(spelt or "")
    return f"{int(text[8:])} {month(text, short=True)}" if len(text) == 10 else text


def evidence(cell: str) -> str:
    """The words of an `evidence` cell, once each whatever their letter case."""
    return "; ".join({words.lower(): words for words in quoted(cell)}.values())


def percent(count: int, total: int) -> str:
    """A few among many are not shown as none."""
    return "<1" if 0 < count * 200 <= total else f"{100 * count / total:.0f}"
