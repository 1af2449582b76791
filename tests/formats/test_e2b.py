import re

import pytest

import caselark

R2 = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE ichicsr SYSTEM "icsr21.dtd">
<ichicsr><safetyreport><safetyreportid>001</safetyreportid>
<seriousnesslifethreatening>1</seriousnesslifethreatening><receivedate>20050127</receivedate>
<patient><patientonsetage>6</patientonsetage><patientonsetageunit>802</patientonsetageunit>
<patientsex>2</patientsex><resultstestsprocedures>Tryptase raised</resultstestsprocedures>
<reaction><reactionmeddrapt>Urticaria</reactionmeddrapt></reaction>
<reaction><reactionmeddrapt>Wheezing</reactionmeddrapt></reaction>
<drug><medicinalproduct>MMR</medicinalproduct></drug>
<summary><narrativeincludeclinical>Hives &amp; 39°</narrativeincludeclinical></summary></patient>
</safetyreport><safetyreport><safetyreportid>002</safetyreportid></safetyreport></ichicsr>"""

R3 = """<MCCI_IN200100UV01 xmlns="urn:hl7-org:v3"><PORR_IN049016UV><controlActProcess><subject>
<investigationEvent><id root="2.16.840.1.113883.3.989.2.1.3.2" extension="world"/>
<id root="2.16.840.1.113883.3.989.2.1.3.1" extension="US-1"/><text>Hives<br/>wheeze</text>
<effectiveTime><low value="20220614101010-0500"/></effectiveTime>
<component><adverseEventAssessment><subject1><primaryRole>
<player1><administrativeGenderCode code="1"/></player1>
<subjectOf2><observation><code code="7"/><value value="80" unit="kg"/></observation></subjectOf2>
<subjectOf2><observation><code code="3"/><value value="48" unit="a"/></observation></subjectOf2>
<subjectOf2><observation><code code="29"/>
<value code="10002198"><originalText>Anaphylaxis</originalText></value>
<outboundRelationship2><observation><code code="33"/><value value="true"/></observation>
</outboundRelationship2></observation></subjectOf2>
<subjectOf2><organizer><code code="2"/>{past}</organizer></subjectOf2>
<subjectOf2><organizer><code code="4"/>{given}</organizer></subjectOf2>
</primaryRole></subject1></adverseEventAssessment></component></investigationEvent>
</subject></controlActProcess></PORR_IN049016UV></MCCI_IN200100UV01>"""
DRUG = """<component><substanceAdministration><consumable><instanceOfKind><kindOfProduct>
<name>{}</name></kindOfProduct></instanceOfKind></consumable></substanceAdministration></component>"""


def filled(columns):
    return {name: cells for name, cells in columns.items() if any(cells)}


def test_r2(save, read, small_batches):
    assert filled(read(save("a.xml", R2.encode("latin-1")), keep=("drugs",))) == {
        "id": ["001", "002"],
        "text": ["Hives & 39°", ""],
        "lab": ["Tryptase raised", ""],
        "age": ["0.5", ""],
        "sex": ["F", ""],
        "received": ["2005-01-27", ""],
        "coded": ["Urticaria|Wheezing", ""],
        "serious": ["1", ""],
        "serious_because": ["life_threatening", ""],
        "nullified": ["0", "0"],
        "drugs": ["MMR", ""],
    }


def test_r3(save, read):
    content = R3.format(past=DRUG.format("Aspirin"), given=DRUG.format("MMR"))
    assert filled(read(save("a.xml", content), keep=("drugs",))) == {
        "id": ["US-1"],
        "text": ["Hives\nwheeze"],
        "age": ["48"],
        "sex": ["M"],
        "received": ["2022-06-14"],
        "coded": ["10002198|Anaphylaxis"],
        "serious": ["1"],
        "serious_because": ["hospital"],
        "nullified": ["0"],
        "drugs": ["MMR"],
    }


def test_the_encoding_option_speaks_only_for_a_file_that_is_silent(save, read, refusal):
    silent = save("a.xml", R2.partition("\n")[2].encode("cp1252"))
    assert "--encoding" in refusal(silent)
    declared = save("b.xml", R2.replace("ISO-8859-1", "UTF-8"))
    assert read(silent, declared, encoding="cp1252")["text"][::2] == ["Hives & 39°"] * 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "declares entities"),
        ('<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><a>&b;</a>', "declares entities"),
        (R2.replace("&amp;", "&secret;"), "line 10: the XML is broken (undefined entity)"),
        (R2[:-5], "line 11: the XML is broken"),
        (R2.replace("002", ""), "report 2: the report has no id"),
        (
            re.sub("narrativeincludeclinical|reactionmeddrapt", "other", R2),
            "there are no narratives",
        ),
        (R2.replace("ISO-8859-1", "Shift_JIS"), "save this XML as UTF-8"),
        ("<a>" * 101 + "</a>" * 101, "nested over 100 deep"),
        ("<html/>", "holds no E2B"),
    ],
)
def test_refusals(save, refusal, content, message):
    assert message in refusal(save("a.xml", content.encode("latin-1")))


def r2(patient, top=""):
    return (
        f"<ichicsr><safetyreport><safetyreportid>1</safetyreportid>{top}<patient>{patient}"
        "<reaction><reactionmeddrapt>Rash</reactionmeddrapt></reaction></patient>"
        "</safetyreport></ichicsr>"
    )


def tags(parent, **children):
    inner = "".join(f"<{tag}>{text}</{tag}>" for tag, text in children.items())
    return f"<{parent}>{inner}</{parent}>"


def r3(patient="", reaction="", assessment="", top=""):
    return f"""<investigationEvent><id extension="1"/><text>See summary.</text>{top}
    <component><adverseEventAssessment><subject1><primaryRole>{patient}<subjectOf2><observation>
    <code code="29"/><effectiveTime><low value="20240220"/></effectiveTime><value code="10037844"/>
    {reaction}</observation></subjectOf2></primaryRole></subject1>{assessment}
    </adverseEventAssessment></component></investigationEvent>"""


def coded(outer, inner, code, content):
    return f'<{outer}><{inner}><code code="{code}"/>{content}</{inner}></{outer}>'


def detail(code, value):
    return coded("outboundRelationship2", "observation", code, value)


def group(code, tag, content):
    return coded(
        "subjectOf2", "organizer", code, f"<component><{tag}>{content}</{tag}></component>"
    )


def lab(content):
    name = "<code><originalText>Platelet count</originalText></code>"
    return r3(group(3, "observation", name + content))


def normal(code, value):
    limit = f'<value value="{value}"/><interpretationCode code="{code}"/>'
    return f"<referenceRange><observationRange>{limit}</observationRange></referenceRange>"


def marked(code):
    mark = coded("subjectOf2", "investigationCharacteristic", 3, f'<value code="{code}"/>')
    return r3(top=mark)


def native(language, text):
    value = f'<value language="{language}">{text}</value>'
    return r3(top=coded("component", "observationEvent", 36, value))


def pause(kind, amount, unit):
    quantity = f'<pauseQuantity value="{amount}" unit="{unit}"/>'
    return f'<outboundRelationship1 typeCode="{kind}">{quantity}</outboundRelationship1>'


LATE = {"drugstartperiod": 60, "drugstartperiodunit": 804}
ONSET = tags("reaction", reactionstartdate=20240220)
PLATELETS = "Platelet count 23 10*9/L (150-400)."


@pytest.mark.parametrize(
    ("content", "role", "expected"),
    [
        (r2("", "<seriousnessother>1</seriousnessother>"), "serious", "1"),
        (r2("", "<serious>1</serious>"), "serious", "1"),
        (r2("", "<serious>2</serious>"), "serious", "0"),
        (r3(reaction=detail(26, '<value value="true"/>')), "serious_because", "other"),
        (r3(reaction=detail(26, '<value nullFlavor="NI"/>')), "serious", "0"),
        (r2("", "<casenullification>1</casenullification>"), "nullified", "1"),
        (marked(1), "nullified", "1"),
        (marked(2), "nullified", "0"),
        (r2(tags("reaction", reactionoutcome=5)), "outcome", "died"),
        (r3(reaction=detail(27, '<value code="1"/>')), "outcome", "recovered"),
        (r3(reaction=detail(30, "<value>Hives</value>")), "coded", "10037844|Hives"),
        (r2(f"<patientbirthdate>20230220</patientbirthdate>{ONSET}"), "age", "0.9993"),
        (r3('<player1><birthTime value="20231120"/></player1>'), "age", "0.2519"),
        (r3('<player1><birthTime value="2023"/></player1>'), "age", ""),
        (native("eng", "Hives."), "text", "See summary.\n\nHives."),
        (native("fra", "Urticaire."), "text", "See summary."),
        (r2(tags("summary", narrativeincludeclinical="CASE EVENT DATE: 20240102")), "text", ""),
        (
            r2(tags("summary", narrativeincludeclinical="CASE EVENT DATE: 20240102")),
            "onset",
            "2024-01-02",
        ),
        (
            r2(
                tags(
                    "test",
                    testname="Platelet count",
                    testresult=23,
                    testunit="10*9/L",
                    lowtestrange=150,
                    hightestrange=400,
                )
            ),
            "lab",
            PLATELETS,
        ),
        (
            lab(
                '<value><center value="23" unit="10*9/L"/></value>'
                + normal("H", 400)
                + normal("L", 150)
            ),
            "lab",
            PLATELETS,
        ),
        (
            lab('<value><low nullFlavor="NINF"/><high value="5" unit="1"/></value>'),
            "lab",
            "Platelet count <5.",
        ),
        (lab('<interpretationCode code="2"/>'), "lab", "Platelet count negative."),
        (r2(tags("drug", **LATE)), "days", "60"),
        (r2(tags("drug", **LATE, druglastperiod=12, druglastperiodunit=805)), "days", "0.5"),
        (r2(tags("drug", **LATE, drugstartdate=20240101, drugenddate=20240301)), "days", ""),
        (r2(tags("drug", **LATE) + tags("drug", medicinalproduct="B")), "days", ""),
        (r2(tags("drug", **LATE) + tags("drug", drugcharacterization=2)), "days", "60"),
        (r2(ONSET + tags("drug", drugstartdate=20240217, drugenddate=20240217)), "days", "3"),
        (r2(ONSET + tags("drug", drugstartdate=20240117)), "days", ""),
        (r3(group(4, "substanceAdministration", pause("SAS", 2, "wk"))), "days", "14"),
    ],
    ids=lambda value: value[:12] if len(value) < 20 else "",
)
def test_what_a_report_says_beside_its_narrative(save, read, content, role, expected):
    assert read(save("a.xml", content))[role] == [expected]


AMOXIL = {
    "report": 0, "name": "Amoxil", "type": "amoxicillin", "lot": "L1", "amount": "500 mg",
    "route": "oral", "role": "suspect", "started": "2024-02-01", "stopped": "2024-02-07",
    "indication": "Otitis", "action": "withdrawn", "rechallenge": "positive",
}  # fmt: skip


def test_r2_products(save, products):
    drug = tags(
        "drug", drugcharacterization=3, medicinalproduct="Amoxil", drugbatchnumb="L1",
        drugstructuredosagenumb=500, drugstructuredosageunit="003", drugadministrationroute="048",
        drugindication="Otitis", drugstartdate=20240201, drugenddate=20240207, actiondrug=1,
        drugrecurreadministration=1,
        activesubstance="<activesubstancename>amoxicillin</activesubstancename>",
    )  # fmt: skip
    other = tags("drug", drugcharacterization=2, medicinalproduct="B", drugstartdate=202401)
    past = tags("patientpastdrugtherapy", patientdrugname="C")
    assert products(save("a.xml", r2(past + drug + other))) == [
        AMOXIL,
        {"report": 0, "name": "B", "role": "concomitant"},
        {"report": 0, "name": "C", "role": "past"},
    ]


@pytest.mark.parametrize(("code", "role"), [(1, "suspect"), (2, "concomitant")])
def test_r3_products(save, products, code, role):
    reason = "<value><originalText>Otitis</originalText></value>"
    drug = f"""<id root="a"/><consumable><instanceOfKind><kindOfProduct><name>Amoxil</name>
    <ingredient><ingredientSubstance><name>amoxicillin</name></ingredientSubstance></ingredient>
    </kindOfProduct></instanceOfKind></consumable><outboundRelationship2><substanceAdministration>
    <effectiveTime><comp><low value="202402010800"/><high value="20240207"/></comp></effectiveTime>
    <routeCode code="048"/><doseQuantity value="500" unit="mg"/><consumable><instanceOfKind>
    <productInstanceInstance><lotNumberText>L1</lotNumberText></productInstanceInstance>
    </instanceOfKind></consumable></substanceAdministration></outboundRelationship2>
    {detail(31, '<value code="1"/>')}{coded("inboundRelationship", "observation", 19, reason)}
    {coded("inboundRelationship", "act", 1, "")}"""
    use = '<subject2><productUseReference><id root="a"/></productUseReference></subject2>'
    content = r3(
        group(4, "substanceAdministration", drug),
        assessment=coded("component", "causalityAssessment", 20, f'<value code="{code}"/>{use}'),
    )
    assert products(save("a.xml", content)) == [AMOXIL | {"role": role}]


def test_a_quarter_of_faers(save, read, zipped):
    files = {"XML/1_ADR24Q1.xml": r2(""), "XML/XML_NTS.pdf": "", "Deleted/DELETE24Q1.txt": "1\n"}
    found = read(save("faers_xml_2024q1.zip", zipped(files)))
    assert (found["text"], found["coded"]) == ([""], ["Rash"])


def test_a_nullified_report_keeps_its_flag_and_is_marked(save):
    story = tags("summary", narrativeincludeclinical="Hives and wheezing within minutes.")
    files = [
        save(f"{n}.xml", r2(story, f"<casenullification>{n}</casenullification>")) for n in "12"
    ]
    rows = caselark.classify(files)
    assert (rows.flagged.tolist(), rows.nullified.tolist()) == ([1, 1], [1, 0])
