"""The summary of a model's training: how it did out of fold, and what sensitivity costs."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.learners.comparison import RULES
from caselark.learners.fitting import SPARED_CASES
from caselark.learners.training import Trained
from caselark.learners.voting import vote_title
from caselark.render.models import figures

_AIMS = (0.9, 0.95, 0.98, 0.99)
_COSTS = {"Sens.": "Reached", "PPV": "PPV", "Flags /1,000": "To read /1,000"}


def summary(trained: Trained) -> RenderableType:
    return Group(*_parts(trained))


def _parts(trained: Trained) -> Iterator[RenderableType]:
    data, recipe, results = trained.data, trained.model.committee.recipe, trained.results
    by_system = {result.system: result.figures for result in results}
    by_rules, by_vote = by_system[RULES], by_system[vote_title(data.VOTE)]
    yield Text(
        f"Learned {data.definition or 'reactions'} from {len(data):,} {data.KIND}, of which "
        f"{data.labels.sum():,} are cases."
    )
    title = f"Held out, in {recipe.folds} folds"
    yield from figures.shown(figures.by_system(title, results, figures.OVERVIEW))
    yield Text(figures.OVERVIEW_KEY, "dim")
    if recipe.threshold == "sensitivity":
        rows = []
        for aim in sorted({*_AIMS, recipe.sensitivity}):
            name, reached = f"{aim:g}" + " (chosen)" * (aim == recipe.sensitivity), trained.at(aim)
            rows.append(
                [name, *(figures.OVERVIEW[column].format_map(reached) for column in _COSTS)]
            )
        title = f"What each aim costs, with the {vote_title(data.VOTE.replace('or', 'OR'))}"
        yield from figures.shown(figures.Table(title, ["--sensitivity", *_COSTS.values()], rows))
        if by_vote["sensitivity"] < recipe.sensitivity:
            spared = f"The threshold spares the {SPARED_CASES} oddest cases"
            yield Text(f"\n{spared}; label more to reach your aim.")
    yield Text(
        f"\nOf 1,000 {data.KIND} you would read {by_vote['flagged_per_1000']:.1f} and find "
        f"{by_vote['sensitivity']:.1%} of the cases; with the rules alone, "
        f"{by_rules['flagged_per_1000']:.1f} and {by_rules['sensitivity']:.1%}. "
        f"If the rules were tuned on these {data.KIND}, expect less."
    )
