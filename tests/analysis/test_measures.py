"""The worked values are those of pvda 0.0.4 and of openEBGM's vignette."""

import numpy as np
import pytest

from caselark.analysis.signals.measures import information, ratios
from caselark.analysis.signals.prior import Prior


def one(function, *values):
    return {name: each[0] for name, each in function(*np.array(values, float)[:, None]).items()}


def test_prr_and_ror():
    assert list(one(ratios, 88, 63, 280, 569).values()) == pytest.approx(
        [1.767077, 1.497466, 2.085230, 2.838549, 1.992917, 4.042998], abs=1e-6
    )


def test_ic():
    found = one(information, 88, 151 * 368 / 1000)
    assert (found["ic"], found["ic_low"]) == pytest.approx((0.658500, 0.341177), abs=1e-6)


def test_ebgm():
    prior = Prior(3.25379, 0.39989, 2.02613, 1.90808, 0.065346)
    found = one(prior.shrink, 1, 0.0360548)
    assert list(found.values()) == pytest.approx([2.23, 0.49, 13.85], abs=0.01)


@pytest.mark.parametrize(
    ("cells", "known"),
    [
        ((0, 5, 3, 9), {"prr", "ror"}),
        ((3, 0, 3, 9), {"prr", "prr_low", "prr_high"}),
        ((3, 5, 0, 9), set()),
        ((3, 0, 3, 0), {"prr"}),
        ((3, 5, 0, 0), set()),
    ],
)
def test_a_zero_leaves_empty_only_what_it_must(cells, known):
    assert {name for name, value in one(ratios, *cells).items() if not np.isnan(value)} == known


def test_large_counts_do_not_overflow():
    assert one(ratios, 2e6, 4e6, 3e6, 12e6)["ror"] == 2
    assert one(Prior(0.2, 0.1, 2, 4, 0.3).shrink, 2e6, 1e6)["eb05"] == pytest.approx(2, rel=0.01)


def test_a_fitted_prior_shrinks_as_the_true_one_does():
    random, true = np.random.default_rng(0), Prior(1, 0.2, 4, 4, 0.1)
    expected = np.exp(random.uniform(1, 4, 20_000))
    first = random.random(len(expected)) < true.weight
    ratio = np.where(first, random.gamma(1, 5, len(first)), random.gamma(4, 1 / 4, len(first)))
    cases = random.poisson(ratio * expected).astype(float)
    seen = cases[cases > 0], expected[cases > 0]
    assert Prior.fit(*seen).shrink(*seen)["ebgm"] == pytest.approx(
        true.shrink(*seen)["ebgm"], rel=0.1
    )
