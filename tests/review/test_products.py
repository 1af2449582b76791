"""A case's products are corrected, kept, and exported for `pairs train`."""

import itertools

import pytest
from click.testing import CliRunner

import caselark
from caselark.cli import main
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Types
from caselark.formats.corpora.notes import read_labelled

NOTE = "Took amoxicillin for sinusitis and developed a rash.\nAlso on 😀 metformin and blue ones."


def products(review):
    return {row["product"]: row for row in review.rows("/products/download")}


def pairs(review, tmp_path):
    path = tmp_path / "pairs.pubtator"
    path.write_bytes(review.client.get("/products/download?as=.pubtator").data)
    return list(read_labelled([path], ReadOptions(), Types()))


@pytest.fixture
def review(start, write):
    return start(write([("1", NOTE), ("2", "Sore arm.")]))


def test_every_case_can_be_checked_though_none_is_flagged(review):
    assert (review.listed(), review.listed(pile="products")) == ([], ["1", "2"])
    review.edit("1", "role", "past", "metformin")
    assert review.client.get("/products/download?as=.csv").status_code == 400
    review.edit("1", "check")
    assert review.listed(pile="products") == ["2"]
    found = products(review)
    assert [found["amoxicillin"][name] for name in ("role", "reactions", "given_for")] == [
        *("suspect", "rash", "sinusitis")
    ]
    assert (found["metformin"]["role"], found["metformin"]["reviewer"]) == ("past", "first")


def test_corrections_are_what_the_export_marks(review, tmp_path):
    review.edit("1", "role", "concomitant", "amoxicillin")
    review.edit("1", "role", "", "metformin")
    review.edit("1", "product", "blue ones")
    review.edit("1", "finding", "a rash")
    review.edit("1", "reactions", "rash", "blue ones")
    review.edit("1", "dechallenge", "positive", "blue ones")
    review.edit("1", "check")
    (note,) = pairs(review, tmp_path)
    assert [note.text[start:end] for start, end, *_ in note.entities] == [
        *("amoxicillin", "sinusitis", "a rash", "blue ones")
    ]
    assert note.relations == {("product:blue_ones", "finding:rash")}
    assert products(review)["blue ones"]["dechallenge"] == "positive"


def test_one_wording_of_a_finding_can_be_parted_from_the_others(start, write):
    review = start(write([("1", "Amoxicillin-induced hives. She gets urticaria from cats.")]))
    review.edit("1", "check")
    assert products(review)["amoxicillin"]["reactions"] == "hives / urticaria"
    review.edit("1", "finding", "urticaria")
    assert products(review)["amoxicillin"]["reactions"] == "hives"


def test_findings_can_be_linked_where_the_rules_found_no_product(start, write):
    review = start(write([("1", "Fever and nausea. We wondered about the blue ones.")]))
    review.edit("1", "product", "blue ones")
    review.edit("1", "reactions", "nausea", "blue ones")
    review.edit("1", "check")
    assert products(review)["blue ones"]["reactions"] == "nausea"


def test_each_change_can_be_taken_back(review):
    review.edit("1", "check")
    number = review.edit("1", "reactions", "rash", "amoxicillin")["correction"]
    assert products(review)["amoxicillin"]["reactions"] == ""
    review.client.post("/undo-correction", json={"number": number})
    assert products(review)["amoxicillin"]["reactions"] == "rash"


def test_a_check_outlives_other_spacing_and_returns_with_a_follow_up(
    review, start, write, tmp_path
):
    review.edit("1", "product", "blue ones")
    review.edit("1", "reactions", "rash", "blue ones")
    review.edit("1", "role", "concomitant", "amoxicillin")
    review.edit("1", "check")
    (note,) = pairs(start(write([("01", NOTE.replace(" ", "  "))])), tmp_path)
    assert note.text[slice(*note.entities[-1][:2])] == "blue  ones"

    later = start(write([("1", "Warfarin-induced bleeding."), ("1", NOTE)]))
    assert later.listed(pile="products", check="changed") == ["1"]
    assert later.client.get("/products/download?as=.csv").status_code == 400
    later.edit("1", "check")
    found = {name: (row["role"], row["reactions"]) for name, row in products(later).items()}
    assert (found["blue ones"], found["amoxicillin"]) == (("suspect", "rash"), ("concomitant", ""))
    assert found["warfarin"][0] == "suspect"


def test_a_product_of_the_columns_is_counted_under_its_own_name(start, write):
    rows = [("1", "Hives after Augmentin.", "AUGMENTIN|Plainol"), ("2", "Sore.", "Other")]
    review = start(write(rows, ("id", "text", "suspect_drug")))
    review.edit("1", "role", "past", "Plainol")
    review.edit("1", "check")
    assert {row["product"] for row in review.rows("/signals/download")} == {"AUGMENTIN", "Other"}


@pytest.mark.parametrize(
    "edit",
    [
        ("role", "villain", "amoxicillin"),
        ("role", "past", "warfarin"),
        ("reactions", "fever", "amoxicillin"),
        ("product", "lue one"),
        ("finding", " "),
        ("finding", NOTE),
    ],
)
def test_a_bad_change_is_refused(review, edit):
    review.edit("1", *edit, status=400)
    assert review.desk.corrections.entries == []


def test_the_database_holds_names_but_no_other_word_of_a_narrative(review, tmp_path):
    review.edit("1", "check")
    assert b"developed" not in (tmp_path / "review.db").read_bytes()


def test_a_model_learns_what_a_reviewer_corrected(start, write, tmp_path):
    """The rules do not know that "courtesy of" blames a drug."""
    drugs = ["warfarin", "metformin", "ibuprofen", "amoxicillin", "lisinopril", "aspirin"]
    rows = [
        (f"{drug}-{finding}", f"Noted {finding} courtesy of {drug}. Her chart lists {other}.")
        for drug, (finding, other) in itertools.product(
            drugs, itertools.permutations(["rash", "nausea", "fever"], 2)
        )
    ]
    rows = list(dict(rows).items())
    review = start(source := write(rows))
    for name, _ in rows:
        drug, finding = name.split("-")
        review.edit(name, "role", "suspect", drug)
        account = review.desk.checks.saved(review.desk.reports.case_with(name)).account
        for linked in {finding} ^ set(account.product(drug).reactions):
            review.edit(name, "reactions", linked, drug)
        review.edit(name, "check")
    marked, model = tmp_path / "pairs.pubtator", tmp_path / "pairs.model"
    for arguments in (
        ["review", source, "--database", tmp_path / "review.db", "--export", marked],
        ["pairs", "train", marked, "--folds", "3", "-o", model],
    ):
        result = CliRunner().invoke(main, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
    unseen = "Noted headache courtesy of tramadol. Her chart lists cough."
    assert caselark.pairs(unseen)["flagged"].tolist() != [1, 0]
    assert caselark.pairs(unseen, model=model)["flagged"].tolist() == [1, 0]


def test_the_queue_says_when_only_a_column_lacks_a_suspect(start, write):
    rows = [("1", "Took amoxicillin and developed a rash.", "")]
    review = start(write(rows, ("id", "text", "drug")))
    assert "No suspect in the input’s columns" in review.page(pile="products")
    assert "columns" not in start(write([("1", "Sore.")])).page(pile="products")
