"""A vote on a terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from caselark.engine.judging.explanation import Explanation
from caselark.learners.hybrid import HybridExplanation
from caselark.render.explanation import section
from caselark.render.terminal import grid, harmless


def votes(shown: Explanation) -> RenderableType:
    """Each voter's say, and the features that weighed most. Other definitions have none."""
    if not isinstance(shown, HybridExplanation):
        return Group()
    voters = grid("voter", "flags it", "chance", "weight (F1)")
    for voter in shown.voters:
        chance = "" if voter.chance is None else f"{voter.chance:.3f}"
        cells = (
            harmless(voter.name),
            "yes" if voter.flagged else "no",
            chance,
            f"{voter.weight:.2f}",
        )
        voters.add_row(*map(Text, cells), style="bold" if voter.flagged else None)
    who = "The stacked score flags" if shown.vote == "stacking" else "A learner flags"
    notes = f"{who} above {shown.threshold:.3f}."
    notes += " The rules and the model disagree." * shown.disagree
    features = grid("log odds", "feature")
    for name, weight in shown.features:
        features.add_row(
            Text(f"{weight:+.2f}", "red" if weight > 0 else "green"), Text(harmless(name))
        )
    title = f"Vote ({shown.vote}): {'flagged' if shown.flagged else 'not flagged'}"
    return Group(
        *section(title, Group(voters, Text(notes))),
        *section("What weighed most", features if shown.features else Text("No known feature.")),
        Text(f"\nmodel {shown.model_version}", "dim"),
    )
