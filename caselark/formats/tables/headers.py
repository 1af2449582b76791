"""Which of a table's first rows is its header. Titles and banners may stand above it."""

import itertools
from collections.abc import Iterable, Sequence

from caselark.formats import limits
from caselark.formats.tables.names import count_known, is_heading
from caselark.formats.tables.rows import Request, fold


def find(rows: Iterable[list[str]], request: Request) -> tuple[int, list[str]] | None:
    """The header's number among these rows, none of them blank, and its cells."""
    above: list[list[str]] = []
    rest = itertools.islice(rows, limits.TITLE_ROWS + 2)
    for at, row in enumerate(rest):
        if at <= limits.TITLE_ROWS and request.is_header(row, below_title=at > 0):
            return _lowest(at, row, rest, request)
        above.append(row)
    coded = (at for at, row in enumerate(above) if request.lacks_narratives(row))
    return next(((at, above[at]) for at in coded), None)


def _lowest(
    at: int, row: list[str], below: Iterable[list[str]], request: Request
) -> tuple[int, list[str]]:
    """A "Narrative" that is merged over several columns is no header, though it looks like one."""
    stands_alone = bool(row[0]) and not any(row[1:])
    for step, lower in enumerate(below, 1):
        if is_header_like(lower) and list(map(fold, lower)) != list(map(fold, row)):
            pairs = list(itertools.zip_longest(row, lower, fillvalue=""))
            spans = any(name and not upper for upper, name in pairs)
            if stands_alone and spans and (count_known(lower) or request.is_header(lower)):
                return at + step, lower
            if step == 1 and count_known(lower) + spans + (spans and stands_alone) >= 2:
                return at + 1, lower if stands_alone else [name or upper for upper, name in pairs]
        if not stands_alone:
            break
    return at, row


def is_header_like(row: Sequence[str]) -> bool:
    return all(map(is_heading, row))
