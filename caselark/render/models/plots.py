"""ROC, precision–recall and calibration plots."""

import io
from collections.abc import Callable, Sequence
from itertools import cycle, product
from typing import BinaryIO, NamedTuple

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve, roc_curve

from caselark.arrays import Floats
from caselark.learners.comparison import Result

#: Okabe and Ito's colours, which readers with any colour vision can tell apart.
COLOURS = ("#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888888")
_BANDS = (0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95)  # of probability; narrow at the ends
_FEWEST_IN_BAND = 5


def _roc(result: Result) -> tuple[Floats, Floats]:
    x, y, _ = roc_curve(result.data.labels, result.score, sample_weight=result.data.weights)
    return x, y


def _precision_recall(result: Result) -> tuple[Floats, Floats]:
    data = result.data
    y, x, _ = precision_recall_curve(data.labels, result.score, sample_weight=data.weights)
    return x, y


def _calibration(result: Result) -> tuple[Floats, Floats]:
    band, weights = np.searchsorted(_BANDS, result.score), result.data.weights
    filled = np.bincount(band) >= _FEWEST_IN_BAND
    total, said, seen = (
        np.bincount(band, weights * part)[filled] for part in (1, result.score, result.data.labels)
    )
    return np.divide(said, total), np.divide(seen, total)


class Plot(NamedTuple):
    title: str
    across: str
    up: str
    curve: Callable[[Result], tuple[Floats, Floats]]
    point: Callable[[Result], tuple[float, float]] | None  # where a system's flags put it
    style: str


PLOTS = (
    Plot(
        *("ROC", "1 − specificity", "Sensitivity"),
        _roc,
        lambda result: (1 - result.figures["specificity"], result.figures["sensitivity"]),
        "default",
    ),
    Plot(
        *("Precision–recall", "Sensitivity (recall)", "PPV (precision)"),
        _precision_recall,
        lambda result: (result.figures["sensitivity"], result.figures["ppv"]),
        "steps-post",
    ),
    Plot("Calibration", "Mean score", "Share that are cases", _calibration, None, "default"),
)


def svg(plot: Plot, results: Sequence[Result], salt: str) -> str:
    """One plot to put inside a page. `salt` keeps its ids apart from other plots'."""
    drawn, blank = io.StringIO(), dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with rc_context({"svg.hashsalt": salt, "svg.fonttype": "none"}):
        _figure(plot, results, (3.9, 3.7)).savefig(drawn, format="svg", metadata=blank)
    return "<svg" + drawn.getvalue().partition("<svg")[2]


def draw_roc(results: Sequence[Result], file: BinaryIO, kind: str) -> None:
    """A picture by itself, with a key. `kind` is png, svg or pdf."""
    figure = _figure(PLOTS[0], results, (8, 4.5))
    figure.legend(loc="outside right upper", frameon=False, fontsize="small", reverse=True)
    figure.savefig(file, format=kind, dpi=150)


def _figure(plot: Plot, results: Sequence[Result], inches: tuple[float, float]) -> Figure:
    """In the order of `COLOURS`, and then again with broken lines."""
    figure = Figure(figsize=inches, layout="constrained")
    axes = figure.subplots()
    axes.set(title=plot.title, xlabel=plot.across, ylabel=plot.up)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    if plot.curve is _roc:  # cases are rare, so all that matters lies near the left edge
        axes.set_xscale("symlog", linthresh=0.001, linscale=0.5)
        axes.set_xticks([0, 0.001, 0.01, 0.1, 1], ["0", "0.001", "0.01", "0.1", "1"])
        axes.set_xlim(-0.0001, 1.1)
    if plot.point is None:
        axes.plot([0, 1], [0, 1], ":", color="#888888")
    styles = cycle(product(("-", "--", ":"), COLOURS))
    for result, (line, colour) in reversed(list(zip(results, styles, strict=False))):
        curve, style = plot.curve(result), line if plot.point else f".{line}"
        axes.plot(*curve, style, color=colour, drawstyle=plot.style, lw=1.2, label=result.title)
        if plot.point:
            axes.plot(*plot.point(result), "o", color=colour, markeredgecolor="white", zorder=3)
    return figure
