"""A comparison's tables, worded once for the terminal and for the HTML report."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.learners.comparison import Comparison, Result
from caselark.learners.metrics import BY_CLASS, Ranking
from caselark.render.terminal import grid, harmless

_MOST_IN_TERMINAL = 10


class Table(NamedTuple):
    """The first column holds names, and the rest numbers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


#: Each column's heading, and how its cells are written from a result's figures.
OVERVIEW = {
    "Sens.": "{sensitivity:.3f}",
    "PPV": "{ppv:.3f}",
    "F1": "{positive_f:.3f}",
    "AP": "{average_precision:.3f}",
    "AUC": "{auc:.3f}",
    "Flags /1,000": "{flagged_per_1000:.1f}",
}
OVERVIEW_KEY = "Sens.: sensitivity. PPV: positive predictive value. AP: average precision."
#: Pairs are measured as papers on them do.
OF_PAIRS = {name.upper(): f"{{{name}:,.0f}}" for name in ("tp", "fn", "fp", "tn")} | {
    "Prec.": "{ppv:.3f}",
    "Recall": "{sensitivity:.3f}",
    "F1": "{positive_f:.3f}",
    "AUC": "{auc:.3f}",
}
DETAILS = {
    "Screening, with 95% intervals": {
        "Sensitivity": "{sensitivity:.3f} ({sensitivity_low:.3f}–{sensitivity_high:.3f})",
        "Specificity": "{specificity:.3f} ({specificity_low:.3f}–{specificity_high:.3f})",
        "PPV": "{ppv:.3f} ({ppv_low:.3f}–{ppv_high:.3f})",
        "NPV": "{npv:.3f} ({npv_low:.3f}–{npv_high:.3f})",
        "ROC AUC": "{auc:.3f} ({auc_low:.3f}–{auc_high:.3f})",
    },
    "Counts and errors": {
        "True positives": "{tp:,.0f}",
        "False negatives": "{fn:,.0f}",
        "False positives": "{fp:,.0f}",
        "True negatives": "{tn:,.0f}",
        "Error rate ± SE": "{error_rate:.4f} ± {error_rate_se:.4f}",
        "Harmonic macro F": "{harmonic_macro_f:.3f}",
    },
    "Precision / recall / F, by class and averaged": {
        row.capitalize(): f"{{{row}_precision:.3f}} / {{{row}_recall:.3f}} / {{{row}_f:.3f}}"
        for row in BY_CLASS
    },
}


def by_system(title: str, results: Iterable[Result], columns: dict[str, str]) -> Table:
    rows = [[r.title, *(cell.format_map(r.figures) for cell in columns.values())] for r in results]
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
