"""An `investigationEvent` of E2B(R3). Its facts are told apart by ICH's codes, not by tags."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from caselark.formats.batch import SERIOUS_BECAUSE
from caselark.formats.safety.e2b import report as shared
from caselark.formats.safety.e2b.report import Drug, Report, date, days, texts

_REPORT_ID = "2.16.840.1.113883.3.989.2.1.3.1"
_PATIENT = "component/adverseEventAssessment/subject1/primaryRole"
_PRODUCT = "consumable/instanceOfKind/kindOfProduct"
_DETAIL = "outboundRelationship2/observation"

# Observations
_AGE, _COMMENT, _INDICATION, _ROLE, _OUTCOME, _REACTION = "3", "10", "19", "20", "27", "29"
_TRANSLATION, _RECURRENCE, _NATIVE_SUMMARY = "30", "31", "36"
_SERIOUS = ("34", "21", "33", "35", "12", "26")  # in the order of SERIOUS_BECAUSE
# Organizers
_PAST_DRUGS, _TESTS, _DRUGS = "2", "3", "4"
_NULLIFICATION = "3"  # a characteristic, whose value 2 is a mere amendment
_REPORTER = "3"  # the author of a comment
_RESULTS = {"1": "positive", "2": "negative", "3": "borderline", "4": "inconclusive"}


def report(element: Element) -> Report:
    def grouped(code: str, tag: str) -> list[Element]:
        organizers = _coded([element], f"{_PATIENT}/subjectOf2/organizer", code)
        return [item for group in organizers for item in group.iterfind(f"component/{tag}")]

    facts = f"{_PATIENT}/subjectOf2/observation"
    ages = [
        shared.age(_at(age, "value", "value"), _at(age, "value", "unit"))
        for age in _coded([element], facts, _AGE)
    ]
    reactions = _coded([element], facts, _REACTION)
    roles = {
        _key(role.find("subject2/productUseReference/id")): _at(role, "value", "code")
        for role in _coded([element], "component/*/component/causalityAssessment", _ROLE)
    }
    drugs = [
        course
        for drug in grouped(_DRUGS, "substanceAdministration")
        for course in _courses(drug, shared.ROLES.get(roles.get(_key(drug.find("id")), "1"), ""))
    ]
    past = grouped(_PAST_DRUGS, "substanceAdministration")
    marks = _coded([element], "subjectOf2/investigationCharacteristic", _NULLIFICATION)
    return Report(
        id=_at(element, f"id[@root='{_REPORT_ID}']", "extension")
        or _at(element, "id", "extension"),
        narrative=_narrative(element),
        tests=list(map(_test, grouped(_TESTS, "observation"))),
        age=ages[0] if ages else "",
        born=date(_at(element, f"{_PATIENT}/player1/birthTime", "value")),
        sex=shared.SEXES.get(_at(element, f"{_PATIENT}/*/administrativeGenderCode", "code"), ""),
        received=date(stamp := _at(element, "effectiveTime/low", "value")) or stamp,
        serious="0" if _coded(reactions, _DETAIL, *_SERIOUS) else "unknown",
        because=[
            reason
            for reason, code in zip(SERIOUS_BECAUSE, _SERIOUS, strict=True)
            if any(_at(o, "value", "value") == "true" for o in _coded(reactions, _DETAIL, code))
        ],
        terms=[term for reaction in reactions for term in _terms(reaction)],
        onsets=[date(_at(reaction, "effectiveTime//low", "value")) for reaction in reactions],
        outcomes=[_at(o, "value", "code") for o in _coded(reactions, _DETAIL, _OUTCOME)],
        drugs=[*drugs, *(course for drug in past for course in _courses(drug, "past"))],
        state=_text(element, "outboundRelationship/relatedInvestigation//addr/state"),
        nullified=any(_at(mark, "value", "code") == "1" for mark in marks),
    )


def _at(within: Element, path: str, attribute: str) -> str:
    found = within.find(path)
    return "" if found is None else found.get(attribute, "")


def _text(within: Element, path: str) -> str:
    return (within.findtext(path) or "").strip()


def _coded(within: Iterable[Element], path: str, *codes: str) -> list[Element]:
    found = (item for element in within for item in element.iterfind(path))
    return [item for item in found if _at(item, "code", "code") in codes]


def _values(observations: Iterable[Element]) -> list[str]:
    return texts(value for item in observations for value in item.iterfind("value"))


def _key(reference: Element | None) -> tuple[str | None, ...]:
    return () if reference is None else (reference.get("root"), reference.get("extension"))


def _named(concept: Element | None) -> str:
    """The reporter's words for a coded thing, or else its name, or else its number."""
    if concept is None:
        return ""
    return _text(concept, "originalText") or concept.get("displayName") or concept.get("code", "")


def _narrative(element: Element) -> str:
    """The summary in the native language is read too where it is the fuller account by far."""
    narrative = "\n".join(texts(element.iterfind("text"))).strip()
    for native in _coded([element], "component/observationEvent", _NATIVE_SUMMARY):
        summary = "\n".join(_values([native])).strip()
        is_english = _at(native, "value", "language").lower() in ("en", "eng")
        if summary not in narrative and (is_english or len(summary) > 3 * len(narrative)):
            narrative = f"{narrative}\n\n{summary}".strip()
    comments = _coded([element], "component/*/component1/observationEvent", _COMMENT)
    own = (c for c in comments if _at(c, "author/assignedEntity/code", "code") == _REPORTER)
    return narrative or "\n".join(_values(own)).strip()


def _terms(reaction: Element) -> list[str]:
    value = reaction.find("value")
    coded = [] if value is None else [value.get("displayName", ""), value.get("code", "")]
    return [*coded, *_values([reaction, *_coded([reaction], _DETAIL, _TRANSLATION)])]


def _test(test: Element) -> str:
    result, unit = " ".join(_values([test])).strip(), ""
    for path, sign in ("value", ""), ("value/center", ""), ("value/high", "<"), ("value/low", ">"):
        if number := _at(test, path, "value"):
            result, unit = sign + number, _at(test, path, "unit")
            break
    usual = {
        _at(limit, "interpretationCode", "code"): _at(limit, "value", "value")
        for limit in test.iterfind("referenceRange/observationRange")
    }
    return shared.test(
        _named(test.find("code")),
        result or _RESULTS.get(_at(test, "interpretationCode", "code"), ""),
        "" if unit == "1" else unit.replace("[", "").replace("]", "").replace("iU", "IU"),
        usual.get("L", ""),
        usual.get("H", ""),
        " ".join(_values(_coded([test], _DETAIL, _COMMENT))),
    )


def _courses(drug: Element, role: str) -> list[Drug]:
    """A row for each of a drug's dosages, which have their own dates and lots."""

    def pauses(kind: str) -> list[float | None]:
        found = drug.iterfind(f"outboundRelationship1[@typeCode='{kind}']/pauseQuantity")
        return [days(pause.get("value", ""), pause.get("unit", "")) for pause in found]

    substances = texts(drug.iterfind(f"{_PRODUCT}/ingredient/ingredientSubstance/name"))
    reasons = [_named(each.find("value")) for each in _coded([drug], "*/observation", _INDICATION)]
    recurred = (_at(each, "value", "code") for each in _coded([drug], _DETAIL, _RECURRENCE))
    fields = {
        "name": " ".join(texts(drug.iterfind(f"{_PRODUCT}/name"))),
        "type": " + ".join(filter(None, map(str.strip, substances))),
        "maker": _text(drug, f"{_PRODUCT}//holder/role/playingOrganization/name"),
        "role": role,
        "indication": "; ".join(filter(None, reasons)),
        "action": shared.ACTIONS.get(_at(drug, "inboundRelationship/act/code", "code"), ""),
        "rechallenge": shared.rechallenge(recurred),
    }
    dosages = drug.findall("outboundRelationship2/substanceAdministration") or [drug]
    from_first = pauses("SAS") if len(dosages) == 1 else []
    return [Drug(fields | _dosage(each), from_first, pauses("SAE")) for each in dosages]


def _dosage(dosage: Element) -> dict[str, str]:
    amount = [_at(dosage, "doseQuantity", name) for name in ("value", "unit")]
    route = _text(dosage, "routeCode/originalText") or _at(dosage, "routeCode", "displayName")
    return {
        "lot": _text(dosage, "consumable//lotNumberText"),
        "amount": " ".join(amount) if amount[0] else _text(dosage, "text"),
        "route": route.lower() or shared.ROUTES.get(_at(dosage, "routeCode", "code"), ""),
        "started": date(_at(dosage, "effectiveTime//low", "value")),
        "stopped": date(_at(dosage, "effectiveTime//high", "value")),
    }
