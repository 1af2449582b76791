"""A comparison's tables, worded once for the terminal and for the HTML report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.learners.comparison import Comparison, Result
from caselark.learners.metrics import BY_CLASS, Ranking
from caselark.render.terminal import grid, harmless

Figures = dict[str, float]
_MOST_IN_TERMINAL = 10


class Table(NamedTuple):
    """The first column holds names, and the rest numbers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


def _share(name: str) -> Callable[[Figures], str]:
    return lambda figures: f"{figures[name]:.3f}"


def _count(name: str) -> Callable[[Figures], str]:
    return lambda figures: f"{figures[name]:,.0f}"


def _interval(name: str) -> Callable[[Figures], str]:
    return lambda f: f"{f[name]:.3f} ({f[f'{name}_low']:.3f}–{f[f'{name}_high']:.3f})"


def _scores(row: str) -> Callable[[Figures], str]:
    return lambda f: " / ".join(
        f"{f[f'{row}_{part}']:.3f}" for part in ("precision", "recall", "f")
    )


OVERVIEW: dict[str, Callable[[Figures], str]] = {
    "Sens.": _share("sensitivity"),
    "PPV": _share("ppv"),
    "F1": _share("positive_f"),
    "AP": _share("average_precision"),
    "AUC": _share("auc"),
    "Flags /1,000": lambda figures: f"{figures['flagged_per_1000']:.1f}",
}
#: Pairs are measured as papers on them do.
OF_PAIRS = {name.upper(): _count(name) for name in ("tp", "fn", "fp", "tn")} | {
    "Prec.": _share("ppv"),
    "Recall": _share("sensitivity"),
    "F1": _share("positive_f"),
    "AUC": _share("auc"),
}
OVERVIEW_KEY = "Sens.: sensitivity. PPV: positive predictive value. AP: average precision."
DETAILS: dict[str, dict[str, Callable[[Figures], str]]] = {
    "Screening, with 95% intervals": {
        "Sensitivity": _interval("sensitivity"),
        "Specificity": _interval("specificity"),
        "PPV": _interval("ppv"),
        "NPV": _interval("npv"),
        "ROC AUC": _interval("auc"),
    },
    "Counts and errors": {
        "True positives": _count("tp"),
        "False negatives": _count("fn"),
        "False positives": _count("fp"),
        "True negatives": _count("tn"),
        "Error rate ± SE": lambda f: f"{f['error_rate']:.4f} ± {f['error_rate_se']:.4f}",
        "Harmonic macro F": _share("harmonic_macro_f"),
    },
    "Precision / recall / F, by class and averaged": {
        row.capitalize(): _scores(row) for row in BY_CLASS
    },
}


def by_system(
    title: str, results: Iterable[Result], columns: dict[str, Callable[[Figures], str]]
) -> Table:
    rows = [[r.title, *(cell(r.figures) for cell in columns.values())] for r in results]
    return Table(title, ["", *columns], rows)


def ranks(ranking: Ranking) -> Table:
    rows = [[system, f"{rank:.2f}", f"{p:.2g}"] for system, rank, p in ranking.rows]
    headers = "", "Mean rank by harmonic macro F", "p against the best (Bonferroni)"
    test = f"Friedman's test across {ranking.across} (Iman–Davenport)"
    return Table(
        f"{test}: F{ranking.freedom} = {ranking.f:.2f}, p = {ranking.p:.2g}", headers, rows
    )


def gains(comparison: Comparison, most: int | None = None) -> Table:
    rows = [[name, f"{bits:.4f}"] for name, bits in comparison.gains[:most]]
    return Table("Information gain", ["", "Bits"], rows)


def on_terminal(comparison: Comparison) -> RenderableType:
    """The overview of every system, and every figure of the main ones."""
    return Group(*_parts(comparison))


def _parts(comparison: Comparison) -> Iterator[RenderableType]:
    yield Text(harmless(comparison.title), "bold")
    yield Text(harmless("\n".join(comparison.notes)))
    if comparison.last[0].data.KIND == "pairs":
        yield from shown(by_system(comparison.last[0].data.name, comparison.last, OF_PAIRS))
        return
    for name, results in comparison.by_data().items():
        for features, alike in groupby(results, lambda result: result.features):
            plain = (replace(result, features="") for result in alike)
            yield from shown(by_system(f"{name}, {features}".rstrip(", "), plain, OVERVIEW))
    yield Text(OVERVIEW_KEY, "dim")
    main = [result for result in comparison.results if result.system in comparison.main]
    for title, columns in DETAILS.items() if main else ():
        table = by_system(title, main, columns)
        headers, *rows = zip(table.headers, *table.rows, strict=True)
        yield from shown(Table(title, headers, rows))
    if comparison.ranking:
        yield from shown(ranks(comparison.ranking))
    yield from shown(gains(comparison, _MOST_IN_TERMINAL))
    for result in main:
        ids = result.data.ids.take(result.missed).to_pylist()
        listed = ", ".join(ids[:_MOST_IN_TERMINAL]) + ", …" * (len(ids) > _MOST_IN_TERMINAL)
        yield Text(harmless(f"\nMissed by the {result.title} ({len(ids):,}): {listed or 'none'}"))


def shown(table: Table) -> Iterator[RenderableType]:
    body = grid(*table.headers)
    for column in body.columns[1:]:
        column.justify = "right"
    for row in table.rows:
        body.add_row(*(Text(harmless(cell)) for cell in row))
    yield Text(f"\n{harmless(table.title)}", "bold underline")
    yield body
