"""Read what HTML, Excel, a terminal or a wrong encoding made of a character as the character.

The damaged forms are a fixed table, so no encoding is guessed. Each is replaced by as many
characters, so offsets survive.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import unescape
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index

SOFT_HYPHEN = "\xad"  # inside a word, but no part of its spelling

_OFTEN_DAMAGED = [*map(chr, range(0xA0, 0x100)), *"‐‑–—−‘’“”•…′≤≥☐☑☒✓μ\ufeff\ufffd"]
_ATTRIBUTES = r"(?:\s[\w:-]{1,30}=[^<>]{0,500})?\s?/?"
_BREAK = r"</?br\s?/?>|&lt;br\s?/?&gt;|_x000[abd]_|&#(?:1[03]|x0?[ad]);|(?-i:\\r\\n|\\n)"
_LINE_END = rf"(?:{_BREAK}|</?(?:p|div|li|ul|ol|tr|table|h[1-6]){_ATTRIBUTES}>)"


class _Damage(NamedTuple):
    pattern: re.Pattern[str]
    meaning: Callable[[str], str]


def mends(text: str, latin: bytearray, bounds: Index) -> Iterator[tuple[int, str]]:
    """Each damaged place, and what to write over it. `latin` has a byte for each character.

    No damage runs over one of `bounds`, where the next report starts.
    """
    for sign, damages in ({} if text.isascii() else _of_encodings()).items():
        yield from _mends(text, _places(text, sign), damages, bounds)
    for sign, (seconds, damages) in _OF_MARKUP.items():
        if sign in text:  # which is common, so the next character must fit as well
            codes = np.frombuffer(latin, np.uint8)
            places = np.flatnonzero(codes == ord(sign))
            fitting = np.frombuffer(codes[places + 1].tobytes().translate(seconds), np.bool_)
            yield from _mends(text, iter(places[fitting].tolist()), damages, bounds)


def _places(text: str, sign: str) -> Iterator[int]:
    at = -1
    while (at := text.find(sign, at + 1)) >= 0:
        yield at


def _mends(
    text: str, places: Iterator[int], damages: list[_Damage], bounds: Index
) -> Iterator[tuple[int, str]]:
    done = stop = 0
    for at in places:
        if at >= stop:
            stop = int(bounds[bounds.searchsorted(at, "right")]) - 1
        for pattern, meaning in damages:
            if at >= done and (found := pattern.match(text, at, stop)):
                meant, done = meaning(found[0]), found.end()
                in_word = meant.isalpha() or (text[at - 1].isalpha() and not meant.isspace())
                yield at, meant.rjust(done - at, SOFT_HYPHEN if in_word else " ")


def _line_end(written: str) -> str:
    """A run of markup is one line end, or a blank line if it repeats a break."""
    breaks = re.findall(_BREAK, written.lower())
    return "\n\n" if len(breaks) > len(set(breaks)) or written.count("\n") > 1 else "\n"


def _character(entity: str) -> str:
    meant = unescape(unescape(entity))
    return meant if len(meant) == 1 else entity


def _any_of(characters: bytes) -> bytes:
    return bytes(code in characters + characters.upper() for code in range(256))


_LINE_ENDS = _Damage(re.compile(rf"(?i)(?:{_LINE_END}[ \t]?[\r\n]*)+"), _line_end)
_STYLE = _Damage(
    re.compile(rf"(?i)</?(?:b|i|u|em|strong|span|font|td|th|html|body){_ATTRIBUTES}>"),
    lambda _: " ",
)
_COLOUR = _Damage(re.compile(r"\x1b\[[\d;]{0,30}[a-zA-Z]"), lambda _: " ")
_ENTITY = _Damage(re.compile(r"&(?:amp;)?(#\d{2,5}|#[xX][\da-fA-F]{2,4}|\w{2,6});"), _character)
_APOSTROPHE = _Damage(
    re.compile(r"(?<=[nN])(?:â?[?\ufffd]{2,3}|\ufffd|ï¿½)(?=[tT]\b)"), lambda _: "'"
)
#: By the character that it starts with: those that can come second, and the kinds of damage.
_OF_MARKUP = {
    "<": (_any_of(b"/bdefhilopstu"), [_LINE_ENDS, _STYLE]),
    "&": (_any_of(b"#abdefgilmnopqrstu"), [_LINE_ENDS, _ENTITY]),
    "_": (_any_of(b"x"), [_LINE_ENDS]),
    "\\": (_any_of(b"rn"), [_LINE_ENDS]),
    "?": (_any_of(b"?"), [_APOSTROPHE]),
    "\x1b": (_any_of(b"["), [_COLOUR]),
}


def _misread(text: str, encoding: str) -> str:
    """UTF-8 as it looks in another encoding. A byte that this lacks stays as it is."""
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())


@cache
def _of_encodings() -> dict[str, list[_Damage]]:
    """By the character that it starts with."""
    meant = {_misread(_misread(c, "cp1252"), "cp1252"): c for c in _OFTEN_DAMAGED}
    for encoding in "cp1252", "latin-1", "mac-roman":
        meant |= {_misread(character, encoding): character for character in _OFTEN_DAMAGED}
    # Some readers put U+FFFD for a byte that Windows-1252 lacks.
    meant |= {character.encode().decode("cp1252", "replace"): character for character in "”Á☐"}
    damages: dict[str, list[_Damage]] = {}
    for sign in dict.fromkeys(damaged[0] for damaged in meant):
        choices = sorted((damaged for damaged in meant if damaged[0] == sign), key=len)
        pattern = re.compile("|".join(map(re.escape, reversed(choices))))
        damages[sign] = [_Damage(pattern, meant.__getitem__)]
    for sign in "âï\ufffd":
        damages.setdefault(sign, []).insert(0, _APOSTROPHE)
    damages[SOFT_HYPHEN] = [_Damage(re.compile(rf"{SOFT_HYPHEN}(?=[\r\n])"), lambda _: "-")]
    return damages
