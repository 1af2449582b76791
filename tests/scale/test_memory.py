"""Memory stays flat only if a batch goes at once, and does not wait for the collector."""

import gc
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import caselark
from caselark.engine.text.tags import Tags

EXAMPLES = Path(__file__).parents[2] / "examples"
FUNCTIONS = {
    "classify": partial(caselark.classify, definition="all"),
    "hybrid": partial(caselark.classify, model="builtin"),
    "findings": caselark.findings,
    "pairs": caselark.pairs,
    "products": caselark.products,
    "products with a model": partial(caselark.products, model="builtin"),
}


def readings():
    return sum(type(one) is Tags for one in gc.get_objects())


@pytest.mark.parametrize("name", FUNCTIONS)
def test_no_cycle_keeps_a_batch(name):
    reports = pd.read_csv(EXAMPLES / "reports.csv")
    FUNCTIONS[name](reports)
    gc.collect()
    gc.disable()
    try:
        before = readings()
        FUNCTIONS[name](reports)
        assert readings() == before
    finally:
        gc.enable()
