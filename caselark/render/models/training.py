"""The summary of a model's training: how it did out of fold, and what sensitivity costs."""

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.learners.comparison import RULES
from caselark.learners.fitting import SPARED_CASES
from caselark.learners.training import Trained
from caselark.learners.voting import vote_title
from caselark.render.models import figures

_AIMS = (0.9, 0.95, 0.98, 0.99)


def summary(trained: Trained) -> RenderableType:
    data, recipe, results = trained.data, trained.model.committee.recipe, trained.results
    by_system = {result.system: result.counts for result in results}
    by_rules, by_vote = by_system[RULES], by_system[vote_title(data.VOTE)]
    rows = []
    for aim in sorted({*_AIMS, recipe.sensitivity}):
        counts = trained.at_sensitivity(aim)
        read = counts.flagged_per_1000
        mark = " (chosen)" * (aim == recipe.sensitivity)
        rows.append(
            [f"{aim:g}{mark}", f"{counts.sensitivity:.3f}", f"{counts.ppv:.3f}", f"{read:.1f}"]
        )
    headers = "--sensitivity", "Reached", "PPV", "To read /1,000"
    title = f"What each aim costs, with the {vote_title(data.VOTE.replace('or', 'OR'))}"
    costs = figures.shown(figures.Table(title, headers, rows))
    few = f"\nThe threshold spares the {SPARED_CASES} oddest cases; label more to reach your aim."
    short = by_vote.sensitivity < recipe.sensitivity
    return Group(
        Text(
            f"Learned {data.definition or 'reactions'} from {len(data):,} {data.KIND}, of which "
            f"{data.labels.sum():,} are cases."
        ),
        *figures.shown(
            figures.by_system(f"Held out, in {recipe.folds} folds", results, figures.OVERVIEW)
        ),
        Text(figures.OVERVIEW_KEY, "dim"),
        *([*costs, *[Text(few)] * short] if recipe.threshold == "sensitivity" else ()),
        Text(
            f"\nOf 1,000 {data.KIND} you would read {by_vote.flagged_per_1000:.1f} and find "
            f"{by_vote.sensitivity:.1%} of the cases; with the rules alone, "
            f"{by_rules.flagged_per_1000:.1f} and {by_rules.sensitivity:.1%}. "
            f"If the rules were tuned on these {data.KIND}, expect less."
        ),
    )
