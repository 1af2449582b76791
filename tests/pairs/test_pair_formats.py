import csv
import gzip
import io
import zipfile

import pytest

import caselark
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Entity, Types
from caselark.formats.corpora.notes import read_labelled
from caselark.formats.corpora.vocabulary import Term, read_vocabulary

TEXT = "Día 1.\nZorbex caused itchy red skin."
ANN = (
    "T1\tCHEM 7 13\tZorbex\n#1\tAnnotatorNotes T1\tC0000001; zorbex\n"
    "T2\tDISO 21 26;31 35\titchy skin\nN1\tReference T2 MedDRA:1\titch\n"
    "T3\tANAT 31 35\tskin\nA1\tNegated T3\nR1\tCauses Arg1:T1 Arg2:T2\t\n"
)
PUBTATOR = (
    "7|t|Zorbex.\n7|a|It caused eye and ear damage.\n7\t0\t6\tZorbex\tChemical\tC1\n"
    "7\t18\t36\teye and ear damage\tDisease\tD1|D2\teye damage|ear damage\n7\tCID\tC1\tD2\n\n"
)


def read(path, **types):
    return list(read_labelled([path], ReadOptions(), Types(**types)))


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_brat_gives_entities_codes_and_relations(brat, line_end):
    (note,) = read(brat(TEXT.replace("\n", line_end), "\ufeff" + ANN.replace("\n", line_end)))
    assert note.entities == (Entity(7, 13, True, "C0000001"), Entity(21, 35, False, "MedDRA:1"))
    assert (note.id, note.relations) == ("note", {("7-13", "21-35")})


def test_brat_types_can_be_named_and_a_named_relation_may_run_backwards(brat):
    ann = "T1\tDrug 7 13\tZorbex\nT2\tADE 21 26\titchy\nR1\tADE-Drug Arg1:T2 Arg2:T1\n"
    folder = brat(TEXT, ann)
    with pytest.raises(caselark.CaselarkError, match=r"--drug-type \(it has ADE, Drug\)"):
        read(folder)
    (note,) = read(folder, drug=("Drug",), disease=("ADE",), relation=("ADE-Drug",))
    assert note.relations == {("7-13", "21-26")}


@pytest.mark.parametrize(
    ("ann", "message"),
    [
        ("T1\tCHEM 2 8\tZorbex\n", "note.ann, line 1: the note has other text"),
        ("\nT1 CHEM 7 13 Zorbex\n", "note.ann, line 2: expected an entity"),
        ("T1\tCHEM 7 13\tZorbex\nR1\tCauses Arg1:T1 Arg2:T9\n", "line 2: expected a relation"),
    ],
)
def test_faults_in_brat_name_their_line_and_quote_nothing(brat, ann, message):
    with pytest.raises(caselark.CaselarkError, match=message) as error:
        read(brat(TEXT, ann))
    assert "Zorbex" not in str(error.value)


def test_a_note_without_its_annotations_is_not_passed_over(brat):
    folder = brat(TEXT, ANN)
    (folder / "other.txt").write_text("rash after aspirin")
    with pytest.raises(caselark.CaselarkError, match=r"other\.ann: missing"):
        read(folder)


def test_a_zipped_brat_folder_is_not_read_as_plain_notes(tmp_path):
    with zipfile.ZipFile(tmp_path / "notes.zip", "w") as archive:
        archive.writestr("a.txt", TEXT)
        archive.writestr("a.ann", ANN)
    with pytest.raises(caselark.CaselarkError, match="unpack it first"):
        caselark.pairs(tmp_path / "notes.zip")


def test_extract_never_reads_relations(brat, run):
    folder = brat(TEXT, ANN)
    with_them = run("extract", folder).stdout
    brat(TEXT, ANN.replace("Causes Arg1:T1 Arg2:T2", "broken"))
    assert run("extract", folder).stdout == with_them
    assert run("extract", *sorted(folder.iterdir())).stdout == with_them


def test_pubtator_gives_a_row_for_each_pair_of_concepts(tmp_path, run):
    path = tmp_path / "a.txt.gz"
    path.write_bytes(gzip.compress(PUBTATOR.replace("\n", "\r\n").encode()))
    assert read(path)[0].relations == {("C1", "D2")}
    found = [(r["drug_code"], r["disease_code"], r["disease"]) for r in rows(run("extract", path))]
    assert found == [("C1", "D1", "eye and ear damage"), ("C1", "D2", "eye and ear damage")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\t0\t6", "\t1\t7", "line 3: characters 1 to 7"),
        ("7\tCID", "8\tCID", "line 5: expected"),
        ("\tChemical\tC1", "", "line 3: a mention needs"),
    ],
)
def test_faults_in_pubtator_name_their_line(tmp_path, old, new, message):
    (tmp_path / "a.pubtator").write_text(PUBTATOR.replace(old, new))
    with pytest.raises(caselark.CaselarkError, match=message):
        read(tmp_path / "a.pubtator")


def test_brat_output_reads_back_and_keeps_every_note(tmp_path, run):
    notes = tmp_path / "notes.csv"
    notes.write_text('id,text\n../a,"Lip\nedema after aspirin"\n../a,Nothing to say\n')
    run("extract", notes, "--brat", tmp_path / "out")
    one, other = read(tmp_path / "out")
    assert one.entities == (Entity(0, 9, False), Entity(16, 23, True, "N02BA01"))
    assert (one.relations, other.text) == ({("16-23", "0-9")}, "Nothing to say")
    assert "not empty" in run("extract", notes, "--brat", tmp_path / "out", status=2).stderr


def test_the_summary_counts_synonyms_together(examples, run):
    first = rows(run("extract", examples / "notes.csv", "--summary"))[0]
    assert list(first.values()) == ["amoxicillin", "J01CA04", "rash", "2", "2"]


def test_jobs_change_nothing(examples, run):
    arguments = "extract", examples / "notas.csv", "--language", "es"
    assert run(*arguments, "--jobs", 2).stdout == run(*arguments).stdout


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "DrugBank ID,Common name,Synonyms\nD1,Zor,Zo | Zor\n", "Zor+D1 Zo+D1"),
        ("a.csv", "Mesh ID,Common name,Tree\nD1,Itch,C1\n", "Itch-D1"),
        ("a.csv", "Our list\n\nName;Kind;Code\nZor;Drug;1\nItch;disease;2\n", "Zor+1 Itch-2"),
        ("a.tsv", 'id\tlabel\n"DOID:1"\t"itch"\n', "itch-DOID:1"),
        ("drugs.txt", "Zor\n\nZo\n", "Zor+ Zo+"),
        (
            "a.obo",
            '[Term]\nid: SYMP:1\nname: itch\nsynonym: "itching" EXACT []\n\n'
            "[Term]\nid: SYMP:2\nname: old\nis_obsolete: true\n\n[Typedef]\nname: part\n",
            "itch-SYMP:1 itching-SYMP:1",
        ),
    ],
)
def test_vocabularies(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    terms = read_vocabulary(tmp_path / name)
    assert " ".join(f"{t.phrase}{'+' if t.is_drug else '-'}{t.code}" for t in terms) == expected


def test_a_vocabulary_of_unknown_kind_must_be_named(tmp_path):
    (tmp_path / "list.txt").write_text("Zor\n")
    with pytest.raises(caselark.CaselarkError, match="drug=FILE or disease=FILE"):
        read_vocabulary(tmp_path / "list.txt")
    assert read_vocabulary(f"drug={tmp_path / 'list.txt'}") == [Term("Zor", True, "", "Zor")]


def test_terms_give_their_codes_and_abbreviations_keep_their_case(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("name,kind,code,synonyms\nwarfarin,drug,X1,\nleukemia,disease,X2,ALL\n")
    found = caselark.pairs("Warfarin caused ALL, that is all.", vocabulary=path)
    assert found[["drug_code", "atc", "disease_code"]].to_numpy().tolist() == [
        ["X1", "B01AA03", "X2"]
    ]


def flagged_with(tmp_path, text, terms):
    path = tmp_path / "terms.csv"
    path.write_text(f"name,kind,code,synonyms\n{terms}\n")
    found = caselark.pairs(text, vocabulary=path)
    return found[found.flagged == 1]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Acute esmolol toxicity may be self-limiting.", "Self,disease,X,"),
        ("Severe water intoxication secondary to desmopressin.", "Water,drug,X,"),
        ("Fatal methylene blue associated serotonin toxicity.", "Serotonin,drug,X,"),
        ("He developed TEN four weeks after beginning lamotrigine.", "Ten,disease,X,"),
        ("Anemia following combination therapy with interferon.", "Combination,disease,X,"),
    ],
)
def test_a_vocabulary_takes_no_flag_away(tmp_path, text, terms):
    columns, plain = ["drug_start", "disease_start", "trigger"], caselark.pairs(text)
    before = set(plain[plain.flagged == 1][columns].itertuples(index=False))
    after = flagged_with(tmp_path, text, terms)
    assert before
    assert before <= set(after[columns].itertuples(index=False))
    assert set(after.role) == {"suspect"}


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        ("Warfarin was given. She had snorfles.", "Snorfle,disease,X,", "Warfarin snorfles X"),
        ("Warfarin caused acute nephritis.", "Nephritis,disease,X,", "Warfarin acute nephritis X"),
        ("Warfarin caused zorb fever.", "Zorb fever,disease,X,", "Warfarin zorb fever X"),
        ("Warfarin caused hives, which suggests much.", "Suggestion,disease,X,", "Warfarin hives "),
        ("Hives after warfarin. The same was stopped.", "SAMe,drug,X,", "warfarin Hives "),
        ("Hives after warfarin. Creatinine was held.", "Creatinine,drug,X,", "warfarin Hives "),
    ],
)
def test_which_words_a_term_takes(tmp_path, text, terms, expected):
    found = flagged_with(tmp_path, text, terms)
    assert [f"{r.drug} {r.disease} {r.disease_code}" for r in found.itertuples()] == [expected]


def test_a_terms_synonyms_and_short_form_are_one_product(tmp_path):
    text = "Hives after zorbexan (ZBX). ZBX was stopped. Quellix was restarted, and hives returned."
    path = tmp_path / "terms.csv"
    path.write_text("name,kind,code,synonyms\nZorbexan,drug,X1,Quellix\n")
    found = caselark.pairs(text, vocabulary=path)
    assert set(found.drug) == {"zorbexan", "ZBX", "Quellix"}
    assert set(zip(found.drug_name, found.drug_code, found.role, strict=True)) == {
        ("Zorbexan", "X1", "suspect")
    }


def test_a_brand_takes_the_term_of_its_generic(tmp_path):
    found = flagged_with(tmp_path, "Rash after Amoxil.", "Amoxicillin,drug,X1,")
    assert found[["drug_name", "drug_code"]].to_numpy().tolist() == [["Amoxicillin", "X1"]]


def test_a_vocabulary_that_matches_nothing_changes_nothing(tmp_path):
    (tmp_path / "drugs.txt").write_text("Zorbexan\n")
    for notes in ["Rash after aspirin.", "Nothing to say."], ["Nothing to say."]:
        assert caselark.pairs(notes, vocabulary=tmp_path / "drugs.txt").equals(
            caselark.pairs(notes)
        )
