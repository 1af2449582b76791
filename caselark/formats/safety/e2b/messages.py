"""The reports in an E2B file, one element at a time."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source

R2_REPORT, R3_REPORT = "safetyreport", "investigationEvent"


class _Collector:
    """A parser's target that builds the reports alone, without namespaces."""

    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.done: list[Element] = []
        self.builder: TreeBuilder | None = None
        self.depth = self.report_depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self.depth += 1
        if self.depth > limits.NESTING:
            raise CaselarkError(f"{self.origin}: elements are nested over {limits.NESTING} deep")
        if tag == R2_REPORT and self.builder:
            raise CaselarkError(f"{self.origin}: one safetyreport lies inside another")
        if tag in (R2_REPORT, R3_REPORT) and not self.builder:
            self.builder, self.report_depth = TreeBuilder(), self.depth
        if self.builder:
            self.builder.start(tag, attributes)

    def data(self, text: str) -> None:
        if self.builder:
            self.builder.data(text)

    def end(self, tag: str) -> None:
        if self.builder:
            element = self.builder.end(tag.rpartition("}")[2])
            if element.tag == "br":
                element.text = "\n"
            if self.depth == self.report_depth:
                self.done.append(element)
                self.builder = None
        self.depth -= 1


def reports(source: Source) -> Iterator[Element]:
    # XML names its own encoding; --encoding speaks for a file that does not.
    recode = bool(source.encoding) and not re.match(rb"\s*<\?xml[^>]*encoding", source.head())
    collector = _Collector(source.name)
    parser = DefusedXMLParser(target=collector, encoding="utf-8" if recode else None)
    waiting = 0
    try:
        for block in source.blocks() if recode else source.raw_blocks():
            parser.feed(block)
            waiting = 0 if collector.done else waiting + len(block)
            if waiting > limits.RECORD_BYTES:
                raise source.too_long(f"line {parser.parser.CurrentLineNumber}")
            yield from collector.done
            collector.done.clear()
        parser.close()
    except DefusedXmlException:
        raise CaselarkError(f"{source.name}: XML that declares entities is refused") from None
    except ParseError as error:
        raise CaselarkError(
            f"{source.name}, line {error.position[0]}: the XML is broken "
            f"({ErrorString(error.code)}), or needs --encoding"
        ) from None
    except CaselarkError:
        raise
    except (LookupError, ValueError):
        raise CaselarkError(
            f"{source.name}: save this XML as UTF-8; its encoding is not read"
        ) from None
    yield from collector.done
