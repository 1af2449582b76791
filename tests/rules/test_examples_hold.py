"""Every example that stands beside a built-in rule holds."""

import pytest

from caselark.workbench.examples import run_examples
from caselark.workbench.folders import stack


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_built_in_examples_hold(language):
    outcomes = run_examples(stack(None), language)
    assert {outcome.kind for outcome in outcomes} >= {"lexicon", "pairs"}
    assert [(str(o.example.text.place), o.problem) for o in outcomes if o.problem] == []
