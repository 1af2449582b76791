"""Read YAML as rule files need it: every value is text with a line number, no key repeats.

Slips that YAML would silently read as something else are faults here.
"""

import re
from typing import Any

import yaml

from caselark.engine.rules.faults import Fault, Place, Text

MOST_NESTED = 12
_REMEDIES = {
    "mapping values are not allowed": "check the indent; text that holds ': ' needs quotes",
    "cannot start any token": "put the text in quotes",
    "did not find expected ',' or ']'": "close the list with ], and quote phrases that hold ? or :",
    "did not find expected ',' or '}'": "close the braces with }, and quote text that holds ? or :",
    "did not find expected key": "check the indent, and that quotes enclose the whole text",
    "did not find expected '-'": "check the indent, and that quotes enclose the whole text",
    "block sequence entries": "start each list item on a line of its own",
    "could not find expected ':'": "add a colon after the key, or a dash before a list item",
    "unexpected end of stream": "close the quotation marks",
    "escape character": "use single quotes around text that holds a backslash",
    "alphabetic or numeric": "put text that starts with * or & in quotes",
}
#: What a whole file is refused for. Bytes that were not UTF-8 arrive as surrogates.
_UNREADABLE = {
    "[\ud800-\udfff\0]": "is not UTF-8; save it again with the encoding UTF-8",
    r"\A\{\\rtf": "is rich text; save it again as plain text",
    "(?m)^ *[\xa0\u2000-\u200b\u202f\u3000]+[^#\\s]": (
        "is indented with a no-break space, as pasted text often is; type ordinary spaces"
    ),
    "(?m)^ *(\\w+:|-)\xa0": "has a no-break space, as pasted text often does; type an ordinary one",
    "(?m)^```": "is a Markdown fence, pasted with the YAML; delete the lines of ```",
    "(?m)^ *[–—•·‣◦][ \t]": "starts with a bullet or long dash; start a list item with `- `",
}
_LISTS = (
    "phrases",
    "exact",
    "denied_by",
    "remove_phrases",
    "units",
    "skipped",
    "endings",
    "misspelt",
)
_CLOSERS = {"“": "”", "‘": "’", "”": "”", "„": "“", "«": "»"}


def read_yaml(text: str, file: str, layer: int, faults: list[Fault]) -> dict[Text, Any] | None:
    """The file's mapping, made of dict, list and Text; or None if it cannot be read."""

    def refuse(line: int, message: str) -> None:
        faults.append(Fault(Place(file, line + 1, layer), message))

    for pattern, message in _UNREADABLE.items():
        if at := re.search(pattern, text):
            refuse(text.count("\n", 0, at.start()), message)
            return None
    try:
        document = _Reader(text, file, layer, faults).document()
    except yaml.MarkedYAMLError as error:
        refuse(*_describe(error, text.split("\n")))
        return None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n")
        refuse(line, f"holds the control character U+{error.character:04X}; delete it")
        return None
    if isinstance(document, dict) or not document:
        return document or {}
    refuse(0, "should hold entries such as `name:` at the margin")
    return None


def _describe(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line at fault, and why. What is left open is at fault where it opens."""
    noticed = line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[noticed]):
        return noticed, "YAML does not allow a tab in an indent; use spaces"
    if error.context_mark and any(hint in str(error.context) for hint in ("flow", "scanning")):
        line = min(error.context_mark.line, noticed)
    problem = str(error.problem)
    remedy = next((f"; {fix}" for sign, fix in _REMEDIES.items() if sign in problem), "")
    if set(lines[line]) & set("“”"):
        remedy += ' (straight ones: ")'
    return line, f"cannot read {lines[line].strip()[:60]!r} as YAML: {problem}{remedy}"


class _Reader:
    """Builds a document from the parser's events, so no tag is ever acted on."""

    def __init__(self, text: str, file: str, layer: int, faults: list[Fault]) -> None:
        self._text, self._file, self._layer, self._faults = text, file, layer, faults
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._documents: list[Any] = []
        self._open = [self._documents]  # a mapping is gathered as key, value, key, value
        self._is_mapping = [False]

    def document(self) -> Any:
        for event in yaml.parse(self._text, yaml.CBaseLoader):
            if isinstance(event, yaml.AliasEvent) or getattr(event, "anchor", None):
                raise _refusal(event, "aliases (& and *) are not allowed; quote such text")
            if getattr(event, "tag", None):
                raise _refusal(event, "tags (!) are not allowed; quote text that starts with !")
            if isinstance(event, yaml.ScalarEvent):
                self._open[-1].append(self._scalar(event))
            elif isinstance(event, yaml.CollectionStartEvent):
                if len(self._open) > MOST_NESTED:
                    raise _refusal(event, f"it is nested over {MOST_NESTED} deep")
                self._open.append([])
                self._is_mapping.append(isinstance(event, yaml.MappingStartEvent))
            elif isinstance(event, yaml.CollectionEndEvent):
                items = self._open.pop()
                done = self._mapping(items, event) if self._is_mapping.pop() else items
                self._open[-1].append(done)
            elif isinstance(event, yaml.DocumentStartEvent) and self._documents:
                raise _refusal(event, "--- starts a second document; remove that line")
        return self._documents[0] if self._documents else None

    def _scalar(self, event: Any) -> Text:
        value: str = event.value
        place = Place(self._file, event.start_mark.line + 1, self._layer)
        if value and not event.style:
            if slip := self._slip(event):
                self._faults.append(Fault(place, f"{value[:60]!r} {slip}"))
            if value[-1] == _CLOSERS.get(value[0]) and value[0] not in value[1:-1]:
                value = value[1:-1]
        return Text.at(value, place)

    def _slip(self, event: Any) -> str:
        """How text without quotes is not what it seems, if it is not."""
        value, end, around = event.value, event.end_mark, self._open[-1]
        if value[0] in _CLOSERS and _CLOSERS[value[0]] not in value[1:]:
            return 'opens a curly quote that YAML does not know; use straight quotes: "'
        line = self._lines[end.line]
        if "#" in line and re.match(r" #\d", line[end.column : end.column + 3]):
            return "ends at the #, which starts a comment; put the whole text in quotes"
        if self._is_mapping[-1] and len(around) % 2 and around[-1] in _LISTS:
            if end.line > event.start_mark.line:
                return "would be one phrase; start each with a dash and a space"
            if "," in value[:-1] and not re.search(r"\d,\d", value):
                return "would be one phrase; put a list in brackets, as in [one, two]"
        return ""

    def _mapping(self, items: list[Any], end: yaml.Event) -> dict[Text, Any]:
        mapping: dict[Text, Any] = {}
        lines: dict[Text, int] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                raise _refusal(end, "a key above starts with [ or {; put it in quotes")
            if key in mapping:
                message = f"{key!r} is already a key on line {lines[key]}; merge the two"
                self._faults.append(Fault(key.place, f"{message} or rename one"))
            else:
                mapping[key], lines[key] = value, key.place.line
        return mapping


def _refusal(event: yaml.Event, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
