"""A report's rows are the same whatever other reports are read with it."""

from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import caselark

LABELS = Path(__file__).parents[2] / "benchmarks/labels"
READERS = {
    "classify": partial(caselark.classify, definition="all"),
    "findings": caselark.findings,
    "products": caselark.products,
    "pairs": caselark.pairs,
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(("name", "language"), [("more-invented", "en"), ("more-es", "es")])
def test_the_order_of_reports_changes_no_row(reader, name, language):
    cases = pd.read_json(LABELS / f"{name}.jsonl", lines=True).query("part == 'tune'")
    sentences = cases.text.str.split(". ", regex=False).explode()
    reports = pd.DataFrame({"text": [*cases.text, *sentences[sentences.str.len() > 15]]})
    reports["id"] = reports.index.astype(str)
    one, other = (
        READERS[reader](reports.sample(frac=1, random_state=seed), language=language)
        for seed in (0, 1)
    )
    assert len(one) > len(cases)
    pd.testing.assert_frame_equal(
        *(rows.sort_values("id", kind="stable", ignore_index=True) for rows in (one, other))
    )


def test_a_brand_takes_a_generic_name_only_in_the_report_that_gives_it():
    rows = caselark.products(["Started Zorvex (apixaban).", "Started Zorvex 10 mg."])
    assert rows["product"].tolist() == ["apixaban", "zorvex"]


def test_a_short_form_is_not_looked_for_in_the_next_report():
    texts = ["Anaphylaxis 5 minutes after methotrexate (MTX).", "Takes MTX. Sore arm."]
    assert caselark.classify(texts).exposure.tolist() == ["methotrexate", ""]
