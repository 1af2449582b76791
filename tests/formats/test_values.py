import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, as_batches


def pairs(reports, **options):
    return [
        pair
        for batch in as_batches(reports, ReadOptions(**options))
        for pair in zip(batch.ids.to_pylist(), batch.texts.to_pylist(), strict=True)
    ]


@pytest.mark.parametrize(
    ("reports", "expected"),
    [
        ("rash", [("0", "rash")]),
        (["a", None, np.nan, pd.NA], [("0", "a"), ("1", ""), ("2", ""), ("3", "")]),
        (np.array(["a"]), [("0", "a")]),
        ("half \ud83d", [("0", "half ?")]),
        (pd.Series(["a", None], index=["x", "y"], name="id"), [("x", "a"), ("y", "")]),
        (pd.Series(["a", np.nan], dtype="category"), [("0", "a"), ("1", "")]),
        (pd.Series([np.nan]), [("0", "")]),
        (pd.DataFrame({"Text": ["a"], 3: [{}]}, index=[7]), [("7", "a")]),
        (pd.DataFrame({"id": [25001.0, np.nan], "text": ["a", 5]}), [("25001", "a"), ("", "5")]),
    ],
)
def test_ids_and_texts(reports, expected):
    assert pairs(reports) == expected


@pytest.mark.parametrize("reports", [[], pd.Series([]), pd.DataFrame({"text": [], "age": []})])
def test_nothing_gives_one_empty_batch(reports):
    assert [len(batch) for batch in as_batches(reports)] == [0]


def test_many_batches(small_batches):
    texts = [f"report {number}" for number in range(100)]
    for reports in (iter(texts), pd.Series(texts)):
        assert pairs(reports) == [(str(number), text) for number, text in enumerate(texts)]
    assert len(list(as_batches(texts))) > 5


def test_a_frame_has_roles_and_kept_columns():
    frame = pd.DataFrame(
        {
            "story": ["a", "b"],
            "AGE_YRS": pd.array([4, None], "Int64"),
            "RECVDATE": pd.to_datetime(["1970-01-03", None]),
            "Label": [1.0, 0.0],
        }
    ).rename_axis("ref")
    (batch,) = as_batches(frame, ReadOptions("story", "ref", keep=("label",)))
    np.testing.assert_equal(batch.numbers("age"), [4, np.nan])
    np.testing.assert_equal(batch.dates("received"), [2, np.nan])
    assert batch.table.column("label").to_pylist() == ["1", "0"]


@pytest.mark.parametrize("reports", [b"rash", bytearray(), {"text": ["a"]}, 5, ["a", ["b"]]])
def test_other_values_are_refused(reports):
    with pytest.raises(CaselarkError, match="a string"):
        pairs(reports)


@pytest.mark.parametrize(
    "reports", ["reports.csv", "data/2021VAERSData.zip", r"C:\My data\a.xlsx", ["a.txt", "b.pdf"]]
)
def test_the_name_of_a_file_is_no_narrative(reports):
    with pytest.raises(CaselarkError, match=r"pathlib\.Path"):
        pairs(reports)


def test_a_path_is_read_and_a_sentence_is_not(save):
    path = save("my reports.csv", "id,text\n7,rash\n")
    assert pairs(path) == [("7", "rash")]
    assert pairs([path, Path(path)]) == [("7", "rash")] * 2
    assert pairs("Hives, see notes.pdf") == [("0", "Hives, see notes.pdf")]


def test_bytes_in_a_column_are_text():
    assert pairs(pd.Series(["café\nrash".encode()])) == [("0", "café\nrash")]
    with pytest.raises(CaselarkError, match="not UTF-8"):
        pairs(pd.Series([b"caf\xe9"]))


@pytest.mark.parametrize("dtype", ["timedelta64[ns]", "timedelta64[s]", object, "category"])
def test_spans_of_time(dtype):
    spans = pd.Series(pd.to_timedelta(["2h", "3D", None])).astype(dtype)
    (batch,) = as_batches(pd.DataFrame({"text": "a", "days_to_onset": spans}))
    np.testing.assert_allclose(batch.numbers("days"), [1 / 12, 3, np.nan], rtol=1e-5)


@pytest.mark.parametrize("kind", [list, tuple, set, np.array])
def test_lists_of_coded_terms(kind):
    terms = [kind(["Pain", "Rash"]), kind([]), None]
    (batch,) = as_batches(pd.DataFrame({"text": "a", "meddra": terms}))
    assert batch.column("coded").to_pylist() == ["Pain|Rash", "", ""]


def test_rare_kinds_of_column_and_index():
    frame = pd.DataFrame(
        {"text": pd.arrays.SparseArray(["a", None]), "age": pd.arrays.SparseArray([4, np.nan])},
        pd.interval_range(0, 2),
    )
    (batch,) = as_batches(frame)
    np.testing.assert_equal(batch.numbers("age"), [4, np.nan])
    assert pairs(frame) == [("(0, 1]", "a"), ("(1, 2]", "")]
    assert pairs(pd.Series("a", pd.period_range("2024-01", periods=1, freq="M"))) == [
        ("2024-01", "a")
    ]


def test_the_import_is_light():
    code = "import sys, caselark.formats; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openpyxl", "xlsxwriter", "pypdf", "defusedxml", "pyarrow.parquet"} & set(loaded)
