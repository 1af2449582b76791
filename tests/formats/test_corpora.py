import pytest

from caselark.errors import CaselarkError
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Types
from caselark.formats.corpora.notes import read_labelled
from caselark.formats.corpora.vocabulary import read_vocabulary

PUBTATOR = """1|t|Aspirin caused rash and fever.
1|a|IL6 raises TNF.
1\t0\t7\tAspirin\tChemical\tC1
1\t15\t29\trash and fever\tDisease\tD2,D3
1\t31\t34\tIL6\tGene\t3569
1\t42\t45\tTNF\tGene\t7124
1\tCID\tC1\tD2
1\tCID\tD3\tC1
1\tCID\tC1\tD9
1\tCID\t3569\t7124
1\tCID\tC1\t7124
1\tCID\t3569\tD2
1\tCID\tD2\tD3
"""


def test_only_a_drug_and_a_disease_make_a_pubtator_pair(save):
    path = save("a.pubtator", PUBTATOR)
    (document,) = read_labelled([path], ReadOptions(), Types())
    assert [entity.code for entity in document.entities] == ["C1", "D2|D3"]
    assert document.relations == {("C1", "D2"), ("C1", "D3"), ("C1", "D9")}


@pytest.mark.parametrize(
    ("clauses", "names"),
    [
        ("name: zorbic fever ! a comment", ["zorbic fever"]),
        ('name: blarg {source="x"}', ["blarg"]),
        (r"name: glorp\, acute", ["glorp, acute"]),
        ("name: N-{2-zor}amide", ["N-{2-zor}amide"]),
        (r'synonym: "a \"b\"" EXACT' + "\nname: c\nmade_up: tag", ["c", 'a "b"']),
        ('name: a\nsynonym: "b" BROAD []', ["a"]),
        ("name: old\nis_obsolete: true ! retired", []),
        ("name: new\nis_obsolete: false", ["new"]),
    ],
)
def test_obo_names(save, clauses, names):
    content = f"[Term]\nid: DOID:0\nname: first\n\n[Term]\nid: DOID:1 ! one\n{clauses}"
    terms = read_vocabulary(save("a.obo", content))[1:]
    assert [(term.phrase, term.code) for term in terms] == [(name, "DOID:1") for name in names]


def test_a_broken_obo_term_is_named(save):
    with pytest.raises(CaselarkError, match="line 2: this term is not valid OBO"):
        read_vocabulary(save("a.obo", "\n[Term]\nname: no id\n"))


def test_a_row_of_a_vocabulary_is_not_taken_for_its_header(save):
    with pytest.raises(CaselarkError, match="needs a header"):
        read_vocabulary(save("a.csv", "what,kind,code\nzor,drug,1\nitch,disease,2\n"))
