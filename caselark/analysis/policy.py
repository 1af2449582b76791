"""The bands, thresholds and chances of `policy.yaml`."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from caselark.arrays import Floats, Index


@cache
def policy() -> dict[str, Any]:
    import yaml  # plain `classify` starts faster without it

    return dict(yaml.safe_load(Path(__file__).with_name("policy.yaml").read_text(encoding="utf-8")))


def band_names() -> list[str]:
    """Youngest first. A spreadsheet would take 1-4 for a date."""
    starts = policy()["age_bands"]
    between = (f"{start} to {stop - 1}" for start, stop in pairwise(starts))
    return [f"under {starts[0]}", *between, f"{starts[-1]} and over"]


def age_bands(ages: Floats) -> Index:
    """Each age's place in `band_names`; one past the last if it is unknown."""
    starts = policy()["age_bands"]
    return np.where(np.isnan(ages), len(starts) + 1, np.searchsorted(starts, ages, "right"))
