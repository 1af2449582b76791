"""A `safetyreport` of E2B(R2), which FAERS's quarterly XML also follows."""

import re
from xml.etree.ElementTree import Element

from caselark.formats.batch import SERIOUS_BECAUSE
from caselark.formats.safety.e2b import report as shared
from caselark.formats.safety.e2b.report import Drug, Report, date, days, texts

_SERIOUS = (
    "death",
    "lifethreatening",
    "hospitalization",
    "disabling",
    "congenitalanomali",
    "other",
)
_TERMS = ("reactionmeddrapt", "reactionmeddrallt", "primarysourcereaction")
_AMOUNTS = {"001": "kg", "002": "g", "003": "mg", "004": "µg"}
# FDA's public files hold this in place of the narrative.
_EVENT_DATE = re.compile(r"CASE EVENT DATE:\s*(\d*)")


def report(element: Element) -> Report:
    def text(tag: str) -> str:
        return "\n".join(texts(element.iter(tag))).strip()

    reactions = list(element.iter("reaction"))
    narrative = text("narrativeincludeclinical")
    onsets = [date(_text(reaction, "reactionstartdate")) for reaction in reactions]
    if event := _EVENT_DATE.fullmatch(narrative):
        narrative, onsets = "", [*onsets, date(event[1])]
    from_first, from_last = (
        min((known for each in reactions if (known := _days(each, tag)) is not None), default=None)
        for tag in ("reactionfirsttime", "reactionlasttime")
    )
    drugs = [_drug(drug, from_first, from_last) for drug in element.iter("drug")]
    return Report(
        id=_text(element, "safetyreportid"),
        narrative=narrative or text("reportercomment"),
        tests=[text("resultstestsprocedures"), *map(_test, element.iter("test"))],
        age=shared.age(text("patientonsetage"), text("patientonsetageunit")),
        born=date(text("patientbirthdate")),
        sex=shared.SEXES.get(text("patientsex"), ""),
        received=date(text("receivedate")) or text("receivedate"),
        serious={"1": "1", "2": "0"}.get(_text(element, "serious"), "unknown"),
        because=[
            reason
            for reason, kind in zip(SERIOUS_BECAUSE, _SERIOUS, strict=True)
            if text(f"seriousness{kind}") == "1"
        ],
        terms=texts(item for item in element.iter() if item.tag in _TERMS),
        onsets=onsets,
        outcomes=[_text(reaction, "reactionoutcome") for reaction in reactions],
        drugs=[*drugs, *map(_past, element.iterfind("patient/patientpastdrugtherapy"))],
        state=_text(element, "primarysource/reporterstate"),
        nullified=_text(element, "casenullification") == "1",
    )


def _text(within: Element, path: str) -> str:
    return (within.findtext(path) or "").strip()


def _days(within: Element, tag: str) -> float | None:
    return days(_text(within, tag), _text(within, f"{tag}unit"))


def _test(test: Element) -> str:
    tags = ("testname", "testresult", "testunit", "lowtestrange", "hightestrange")
    return shared.test(*(_text(test, tag) for tag in tags))


def _drug(drug: Element, from_first: float | None, from_last: float | None) -> Drug:
    route = _text(drug, "drugadministrationroute")
    number = _text(drug, "drugstructuredosagenumb")
    unit = _AMOUNTS.get(_text(drug, "drugstructuredosageunit"))
    fields = {
        "name": _text(drug, "medicinalproduct"),
        "type": " + ".join(filter(None, map(str.strip, texts(drug.iter("activesubstancename"))))),
        "maker": _text(drug, "drugauthorizationholder"),
        "lot": _text(drug, "drugbatchnumb"),
        "amount": f"{number} {unit}" if number and unit else _text(drug, "drugdosagetext"),
        "route": shared.ROUTES.get(route, route),
        "role": shared.ROLES.get(_text(drug, "drugcharacterization") or "1", ""),
        "started": date(_text(drug, "drugstartdate")),
        "stopped": date(_text(drug, "drugenddate")),
        "indication": _text(drug, "drugindication"),
        "action": shared.ACTIONS.get(_text(drug, "actiondrug"), ""),
        "rechallenge": shared.rechallenge(
            map(str.strip, texts(drug.iter("drugrecurreadministration")))
        ),
    }
    return Drug(
        fields,
        [_days(drug, "drugstartperiod"), from_first],
        [_days(drug, "druglastperiod"), from_last],
    )


def _past(drug: Element) -> Drug:
    return Drug(
        {
            "name": _text(drug, "patientdrugname"),
            "role": "past",
            "started": date(_text(drug, "patientdrugstartdate")),
            "stopped": date(_text(drug, "patientdrugenddate")),
            "indication": _text(drug, "patientdrugindication"),
        }
    )
