"""Wrapped, marked-up and wrongly decoded text is read as the clean text is."""

import textwrap

import pytest

import caselark

STORY = (
    "About 10 minutes after the second dose she had a rash over the whole body and her throat"
    " swelling got worse. She did not have any fever, chills or chest pain on the day. Her blood"
    " pressure fell to 80/50 and the troponin was slightly raised. History of asthma, eczema and"
    " seizures. Told to call if a cough or wheezing comes back. Post-vaccination hives faded."
)


def read(text, language="en"):
    found = caselark.findings(text, language=language)
    return found[["concept", "status", "extent", "onset_minutes"]].astype(str).to_numpy().tolist()


def statuses(text):
    found = caselark.findings(text)
    return dict(zip(found.concept, found.status, strict=True))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n", " \n  ", "<br>", "<BR />\n", "\\n"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_wrapping_at_any_width_changes_nothing(line_end, case):
    clean = read(STORY)
    for width in range(36, 130, 3):
        assert read(line_end.join(textwrap.wrap(case(STORY), width))) == clean, width


@pytest.mark.parametrize(
    "line_end", ["\n", "\r\n", "<br>", "<br/>", "&lt;br&gt;", "_x000D_\n", "&#13;&#10;", "\u2028"]
)
@pytest.mark.parametrize(
    "text",
    [
        "Hives all over and throat|swelling",
        "Hives all over and Throat|Swelling",
        "no fever but hives and swollen|lips",
        "generalized|rash",
        "trunk and legs very|red",
        "her tongue|was swollen",
        "jaw was slightly|swollen",
        "hives 10|minutes after the shot",
        "hives 10 minutes|after the shot",
        "hives 10 minutes after the|shot",
        "low|blood pressure",
        "troponin|raised",
        "no swelling of the|tongue",
        "history of asthma and|seizures",
    ],
)
def test_a_break_inside_a_phrase_is_a_space(text, line_end):
    assert read(text.replace("|", line_end)) == read(text.replace("|", " "))


@pytest.mark.parametrize("line_end", ["\n", "<br>", "</li><li>", "</p>\n<p class='x'>"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    "text",
    [
        "No fever|Hives all over|Wheezing",
        "No swelling|Throat tight|Hives all over",
        "No rash on face|Swelling of throat|Hives all over",
        "Hives on face|Swelling: no|Wheezing|Hives all over",
        "Pain at injection site|Hives|Wheezing",
        "No pain on the left|Hives all over|Wheezing",
        "No reaction to Hep A|Hives all over|Wheezing",
        "No fever or chills at any time since the vaccine was given|Hives all over|Wheezing",
        "Seen by the nurse in the waiting room|Denies any chest pain, fever or chills"
        "|Hives all over the chest and the back|Wheezing",
        "Dose: 2|Days after vaccination: 0|Hives all over|Wheezing",
        "No known drug allergies reported|Seen in the clinic by the duty nurse"
        "|No fever or chills since the vaccine|Hives all over the chest and back|Wheezing",
        "PMH: asthma|Hives all over|Wheezing",
    ],
)
def test_a_list_of_lines_still_ends_scopes(text, case, line_end):
    assert caselark.classify(case(text).replace("|", line_end)).flagged.tolist() == [1]


def test_a_site_that_has_its_own_sign_takes_none_from_the_line_above():
    assert "throat_swelling" not in statuses("swelling\nthroat tightness")


@pytest.mark.parametrize("hyphen", ["-\n", "-\r\n", "- \n  ", "-<br>", "\xad\n"])
def test_a_split_word_is_joined_and_keeps_its_place(hyphen):
    text = f"Treated for anaphy{hyphen}laxis today"
    found = caselark.findings(text)
    assert found[["concept", "text"]].to_numpy().tolist() == [["anaphylaxis", text[12:-6]]]


@pytest.mark.parametrize("text", ["Guillain-\nBarre syndrome", "hives 5 min post-\nvaccination"])
def test_a_real_hyphen_at_a_break_stays_one(text):
    assert read(text) == read(text.replace("\n", ""))


@pytest.mark.parametrize("text", ["no fever-\nhives", "was no-\ntified of hives", "-\nhives"])
def test_a_hyphen_at_a_break_denies_nothing(text):
    assert statuses(text)["urticaria"] == "present"


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman"])
@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("She couldn’t breathe and didn’t vomit", "en"),
        ("Guillain–Barré syndrome, temp 39.5\xa0°C, “no” rash", "en"),
        ("☐ hives • platelets 20 × 10^3/µL", "en"),
        ("Reacción anafiláctica, hinchazón de párpados", "es"),
    ],
)
def test_utf_8_that_was_read_in_another_encoding(text, language, encoding):
    assert read(text.encode().decode(encoding, "replace"), language) == read(text, language)


@pytest.mark.parametrize(
    "mark", ["Ã¢â‚¬â„¢", "\x92", "\ufffd", "???", "ï¿½", "&#39;", "&rsquo;", "&amp;#x27;"]
)
def test_a_damaged_apostrophe(mark):
    found = caselark.findings(f"She couldn{mark}t breathe.")
    assert found[["concept", "text"]].to_numpy().tolist() == [["dyspnea", f"couldn{mark}t breathe"]]


def test_markup_is_passed_over():
    text = '<p>No <b>fever</b> or <span style="a: b">rash</span>. Lips&nbsp;&amp; tongue swelled'
    assert read(text) == read("No fever or rash. Lips & tongue swelled")


def test_what_only_looks_like_markup_is_read():
    assert list(statuses("BP <b and hives, pulse >a; pain&fever; nausea")) == [
        *("urticaria", "pain", "fever", "nausea")
    ]


def test_markup_never_runs_into_the_next_report():
    assert caselark.classify(["<p class=", "hives all over and wheezing>"]).flagged[1] == 1


def test_a_terminals_colour_codes_hide_no_word():
    assert caselark.classify("\x1b[1;32mHives\x1b[0m and \x1b[31mwheezing").flagged.tolist() == [1]
