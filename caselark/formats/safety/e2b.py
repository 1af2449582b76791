"""ICH E2B(R2) and E2B(R3) messages, a report at a time."""

import re
from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files.source import Source
from caselark.formats.tables.rows import Record

HEADER = ("id", "narrative", "lab", "age", "sex", "received", "serious", "coded_terms", "drugs")

_SEXES = {"1": "M", "2": "F"}
_AGE_UNITS = {"801": "a", "802": "mo", "803": "wk", "804": "d", "805": "h"}
_R2_SERIOUS = ("death", "lifethreatening", "hospitalization", "disabling", "congenitalanomali")
_R3_SERIOUS = ("34", "21", "33", "35", "12")  # the same five
_R3_REPORT_ID = "2.16.840.1.113883.3.989.2.1.3.1"


def records(source: Source) -> Iterator[Record]:
    """Each report's cells, in the order of `HEADER`."""
    number = 0
    for number, report in enumerate(_reports(source), 1):
        fields = _FIELDS[report.tag](report)
        place = f"{source.name}, report {number}"
        if not fields["id"]:
            raise CaselarkError(f"{place}: the report has no id")
        yield place, [fields[name] for name in HEADER]
    if not number:
        raise CaselarkError(f"{source.name}: this XML holds no E2B(R2) or E2B(R3) report")


def _r2(report: Element) -> dict[str, str]:
    def text(tag: str) -> str:
        return "\n".join(_texts(report.iter(tag))).strip()

    terms = ("reactionmeddrapt", "reactionmeddrallt", "primarysourcereaction")
    return {
        "id": (report.findtext("safetyreportid") or "").strip(),
        "narrative": text("narrativeincludeclinical"),
        "lab": text("resultstestsprocedures"),
        "age": _age(text("patientonsetage"), text("patientonsetageunit")),
        "sex": _SEXES.get(text("patientsex"), ""),
        "received": _date(text("receivedate")),
        "serious": "1" if any(text(f"seriousness{kind}") == "1" for kind in _R2_SERIOUS) else "0",
        "coded_terms": _listed(_texts(item for item in report.iter() if item.tag in terms)),
        "drugs": _listed(_texts(report.iterfind("patient/drug/medicinalproduct"))),
    }


def _r3(report: Element) -> dict[str, str]:
    def attribute(path: str, name: str, within: Element = report) -> str:
        found = within.find(path)
        return "" if found is None else found.get(name, "")

    def coded(path: str, *codes: str) -> list[Element]:
        return [item for item in report.iterfind(path) if attribute("code", "code", item) in codes]

    patient = "component/adverseEventAssessment/subject1/primaryRole"
    facts = f"{patient}/subjectOf2/observation"
    ages = [
        _age(attribute("value", "value", age), attribute("value", "unit", age))
        for age in coded(facts, "3")
    ]
    outcomes = coded(f"{facts}/outboundRelationship2/observation", *_R3_SERIOUS)
    terms = [
        term
        for reaction in coded(facts, "29")
        for value in reaction.iterfind("value")
        for term in (value.get("displayName") or value.get("code", ""), *_texts(value))
    ]
    drugs = coded(f"{patient}/subjectOf2/organizer", "4")
    product = "component/substanceAdministration/consumable/instanceOfKind/kindOfProduct/name"
    return {
        "id": attribute(f"id[@root='{_R3_REPORT_ID}']", "extension")
        or attribute("id", "extension"),
        "narrative": "\n".join(_texts(report.iterfind("text"))).strip(),
        "lab": "",
        "age": ages[0] if ages else "",
        "sex": _SEXES.get(attribute(f"{patient}/player1/administrativeGenderCode", "code"), ""),
        "received": _date(attribute("effectiveTime/low", "value")),
        "serious": "1" if any(attribute("value", "value", o) == "true" for o in outcomes) else "0",
        "coded_terms": _listed(terms),
        "drugs": _listed(_texts(name for drug in drugs for name in drug.iterfind(product))),
    }


_FIELDS: dict[str, Callable[[Element], dict[str, str]]] = {
    "safetyreport": _r2,
    "investigationEvent": _r3,
}


def _texts(elements: Iterable[Element]) -> list[str]:
    return ["".join(element.itertext()) for element in elements]


def _listed(items: Iterable[str]) -> str:
    return "|".join(dict.fromkeys(filter(None, (" ".join(item.split()) for item in items))))


def _age(amount: str, unit: str) -> str:
    """An age in words that the age column is read by. A decade, or no unit, gives no one age."""
    unit = _AGE_UNITS.get(unit, unit)
    return f"{amount} {unit}" if amount and unit in _AGE_UNITS.values() else ""


def _date(stamp: str) -> str:
    match = re.match(r"(\d{4})(\d\d)(\d\d)", stamp)
    return "-".join(match.groups()) if match else stamp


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
        if tag == "safetyreport" and self.builder:
            raise CaselarkError(f"{self.origin}: one safetyreport lies inside another")
        if tag in _FIELDS and not self.builder:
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


def _reports(source: Source) -> Iterator[Element]:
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
