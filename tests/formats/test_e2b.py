import pytest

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
        (R2.replace("narrativeincludeclinical", "other"), "there are no narratives"),
        (R2.replace("ISO-8859-1", "Shift_JIS"), "save this XML as UTF-8"),
        ("<a>" * 101 + "</a>" * 101, "nested over 100 deep"),
        ("<html/>", "holds no E2B"),
    ],
)
def test_refusals(save, refusal, content, message):
    assert message in refusal(save("a.xml", content.encode("latin-1")))
