"""The labels, their weights, and what reads them."""

import shutil

import pytest
from click.testing import CliRunner

import caselark
from caselark.cli import main
from caselark.formats import ReadOptions, read_reports
from caselark.formats.tables.labels import read_labels, read_weights

CASE = "Generalized hives and wheezing ten minutes after the shot."


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_weights_restore_the_input(start, write):
    rows = [(f"c{n}", CASE) for n in range(4)] + [(f"s{n}", "Sore arm.") for n in range(41)]
    review = start(write([*rows, ("empty", "")]))
    for report_id, verdict in ("c0", "case"), ("c1", "not_case"), ("c2", "unsure"), ("s0", "case"):
        review.decide(report_id, verdict)
    assert "Nothing stands for the unflagged cases (40)" in review.page("/export")
    review.client.post("/sample", json={})
    drawn = review.listed(pile="sample")[:5]
    for report_id in drawn[:4]:
        review.decide(report_id, "not_case", "sample")
    review.decide(drawn[4], "unsure", "sample")
    review.decide(drawn[0], "case")

    labels = {row["id"]: row for row in review.download("anaphylaxis")}
    assert {name: (row["label"], float(row["weight"])) for name, row in labels.items()} == {
        "c0": ("1", 2),
        "c1": ("0", 2),
        "s0": ("1", 1),
        drawn[0]: ("1", 10),
        **dict.fromkeys(drawn[1:4], ("0", 10)),
    }
    assert (labels["c0"]["level"], labels["c1"]["level"]) == ("1", "")
    assert "Flagged cases still to decide: 1." in review.page("/export")


@pytest.mark.parametrize(
    ("first", "second"),
    [("Generalized hives.", "Wheezing."), ("Possible anaphylaxis.", "Anaphylaxis was ruled out.")],
)
def test_a_case_is_exported_with_the_verdict_that_classify_gave(start, write, first, second):
    review = start(write([("1", first), ("1", second)]))
    review.decide("1", "case")
    (row,) = review.download("anaphylaxis")
    alone, exported, joined = (
        caselark.classify(texts).flagged.max()
        for texts in ([first, second], [row["text"]], [row["all_text"]])
    )
    assert exported == alone != joined


def test_products_read_back(start, write):
    header = "id", "text", "vaccine", "dose_number", "drug", "concomitant", "outcome"
    source = write([("1", CASE, "MMR; Varicella", "2; 1", "ibuprofen", "iron", "died")], header)
    review = start(source)
    review.decide("1", "case")
    (row,) = review.download("anaphylaxis")
    (given,), (exported,) = (
        read_reports([source]),
        read_reports([write([row.values()], row, "out.csv")]),
    )
    assert exported.products().equals(given.products())
    assert exported.column("outcome").to_pylist() == ["died"]


def test_a_miss_that_the_built_in_rules_come_to_flag_uses_up_no_sample(start, write, tmp_path):
    folder = tmp_path / "my-rules"
    (folder / "definitions").mkdir(parents=True)
    (folder / "caselark.yaml").write_text("format: 1\n")
    (folder / "definitions/anaphylaxis.yaml").write_text("flag:\n  stated: {when: urticaria}\n")
    source = write([("miss", "Anaphylaxis."), ("other", "Sore arm.")])
    review = start(source)
    review.client.post("/sample", json={})
    review.decide("miss", "case")
    review.decide("other", "not_case")
    shutil.rmtree(folder)
    strata = [row["stratum"] for row in start(source).download("anaphylaxis")]
    assert strata == ["flagged", "random sample"]


@pytest.mark.parametrize("kind", [".csv", ".xlsx", ".parquet", ".jsonl"])
def test_every_format_reads_back_with_all_that_the_rules_use(start, tmp_path, kind):
    review = start()
    review.decide("2104", "case")
    review.decide("2117", "not_case")
    path = tmp_path / f"labels{kind}"
    path.write_bytes(review.client.get(f"/download?definition=anaphylaxis&as={kind}").data)
    (batch,) = read_reports([path], ReadOptions(keep=("label", "weight")))
    assert read_labels(batch, "label").tolist() == [1, 0]
    assert read_weights(batch, "weight").sum() == len(review.listed(decision="any"))
    assert batch.numbers("age").tolist() == [34, 31]
    assert batch.column("lab")[0].as_py().startswith("Tryptase")
    assert batch.texts[1].as_py().startswith("Follow-up")
    (whole,) = read_reports([path], ReadOptions(text_column="all_text"))
    assert whole.texts[1].as_py().startswith("Felt dizzy after the shot.\n\nFollow-up")
    assert review.client.get(f"/download?as={kind}").status_code == 200


def test_the_export_trains_as_it_is_and_the_model_joins_the_review(start, write, tmp_path):
    rows = [(f"c{n}", f"{CASE} Lot {n}.") for n in range(12)]
    rows += [(f"m{n}", f"Had a nettle burst and went blue, lot {n}.") for n in range(8)]
    rows += [(f"s{n}", f"Sore arm for {n} days.") for n in range(24)]
    source, labels, model = write(rows), tmp_path / "labels.csv", tmp_path / "review.model"
    review = start(source)
    review.client.post("/sample", json={})
    for report_id, _ in rows[:-4]:
        pile = "flagged" if report_id[0] == "c" else "sample"
        review.decide(report_id, "not_case" if report_id[0] == "s" else "case", pile)
    labels.write_bytes(review.client.get("/download?definition=anaphylaxis&as=.csv").data)

    columns = "--label-column", "label", "--weight-column", "weight"
    for command in ("evaluate",), ("train", "-o", model):
        result = run(*command, labels, *columns)
        assert result.exit_code == 0, result.output

    hybrid = start(source, ["anaphylaxis", "anaphylaxis-botsis"], model=model)
    disputed = hybrid.listed(model="disagree", decision="any")
    assert sorted(disputed) == [f"m{n}" for n in range(8)]
    assert "The rules do not flag it; the model gives" in hybrid.page("/case/24")
    assert "the model gives" not in hybrid.page("/case/25")
    options = "--database", tmp_path / "review.db", "--export", tmp_path / "again.csv"
    assert run("review", source, "--model", model, *options).exit_code == 0
    assert (tmp_path / "again.csv").read_text().count(",flagged,") == 20


@pytest.mark.usefixtures("harmless")
def test_evaluate_says_when_an_export_cannot_show_the_misses(start, write, tmp_path):
    review = start(write([("1", CASE), ("2", "A nettle burst, and wheezing."), ("3", "Sore.")]))

    def evaluated():
        labels = review.client.get("/download?definition=anaphylaxis&as=.csv").data
        (tmp_path / "labels.csv").write_bytes(labels)
        result = run("evaluate", tmp_path / "labels.csv", "--weight-column", "weight")
        return " ".join(result.stderr.split())

    review.client.post("/sample", json={})
    for report_id, verdict in ("1", "case"), ("2", "case"), ("3", "not_case"):
        review.decide(report_id, verdict)
    assert "Caution" not in evaluated()
    phrase = {"finding": "urticaria", "phrase": "nettle burst", "example": ""}
    assert review.client.post("/phrase", json=phrase).status_code == 200
    assert "Caution: Your rules now flag a case that the random sample had found" in evaluated()


def test_a_note_is_no_formula_in_a_spreadsheet(start):
    review = start()
    review.decide("2104", "case", note="=1+1")
    assert review.download("anaphylaxis")[0]["note"] == review.download()[0]["note"] == "'=1+1"


def test_the_command_exports_without_serving(start, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "review", sample, "--database", "review.db", "--export"
    assert "no such database" in run(*command, "labels.csv").stderr
    review = start()
    assert "none of these reports has been decided" in run(*command, "labels.csv").stderr
    review.decide("2104", "case")
    result = run(*command, "labels.csv")
    assert "1 labelled case in labels.csv" in result.stderr
    assert "Read a random sample" in result.stderr
    served = review.client.get("/download?definition=anaphylaxis&as=.csv").data
    assert (tmp_path / "labels.csv").read_bytes() == served


def test_the_database_may_not_lie_in_the_input(write, tmp_path, monkeypatch):
    write([("1", CASE)])
    monkeypatch.chdir(tmp_path)
    result = run("review", ".")
    assert (result.exit_code, "--database" in result.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["input.csv"]
