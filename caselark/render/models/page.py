"""A comparison as one HTML file, which needs nothing else and holds no narrative."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment

from caselark.learners.comparison import RULES, Comparison, Result
from caselark.render.html import prepare
from caselark.render.models import figures, plots


def page(comparison: Comparison) -> str:
    template = prepare(Environment(), Path(__file__).parent).get_template("page.html")
    return template.render(comparison=comparison, figures=figures, plots=plots, distinct=_distinct)


def _distinct(results: Sequence[Result], main: Sequence[str]) -> list[Result]:
    """One for each curve: the rules and the main systems, then the best by average precision."""
    best = sorted(results, key=lambda result: -result.figures["average_precision"])
    distinct: dict[bytes, Result] = {}  # the votes share one score, and so one curve
    for result in sorted(best, key=lambda r: (r.system != RULES, r.system not in main)):
        distinct.setdefault(result.score.tobytes(), result)
    return list(distinct.values())
