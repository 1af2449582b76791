import pandas as pd
import pytest

from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, as_batches, read_reports
from caselark.formats.tables.labels import read_labels, read_weights


def batch_with(cells):
    frame = pd.DataFrame({"id": [f"r{n}" for n in range(len(cells))], "text": "x", "c": cells})
    return next(as_batches(frame, ReadOptions(keep=["c"])))


@pytest.mark.parametrize(
    "cells",
    [["1", "0"], [1.0, 0.0], [True, False], [" Yes", "NO "], ["TRUE", "false"], ["pos", "neg"]],
)
def test_each_spelling_of_a_label(cells):
    assert read_labels(batch_with(cells), "c").tolist() == [1, 0]


def test_folders_give_labels(tmp_path):
    for folder in ("neg", "pos"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_text("Hives.")
    (batch,) = read_reports([tmp_path], ReadOptions(keep=["folder"]))
    assert read_labels(batch, "folder").tolist() == [0, 1]


@pytest.mark.parametrize(
    ("cell", "fault"),
    [
        ("maybe", "the unknown label 'maybe' in"),
        ("", "no label in"),
        ("She had hives all over", "the unknown label in"),
    ],
)
def test_a_bad_label_names_its_report_and_quotes_no_narrative(cell, fault):
    with pytest.raises(CaselarkError, match=f"^a.csv: report 'r1' has {fault} column 'c'"):
        read_labels(batch_with(["1", cell]), "c", "a.csv")


def test_weights():
    assert read_weights(batch_with(["1", "2.5"]), "c").tolist() == [1, 2.5]


@pytest.mark.parametrize("cell", ["", "0", "-1", "nan", "inf", "1,5"])
def test_a_bad_weight_is_refused(cell):
    with pytest.raises(CaselarkError, match=r"report 'r0'.*a weight is a number above 0"):
        read_weights(batch_with([cell]), "c")
