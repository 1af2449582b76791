"""A failed example on a terminal, with what caselark made of its text."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from caselark.engine.judging.explanation import Explanation
from caselark.engine.reading.parse_trees import parse_trees
from caselark.engine.rules import Rules
from caselark.formats import Batch
from caselark.render.explanation import checks, highlighted, section
from caselark.render.terminal import harmless
from caselark.runs.tasks import Classify


def reading(rules: Rules, batch: Batch, definition: str | None) -> RenderableType:
    """The findings of one example, and its criteria if it is a definition's, or else its tags."""
    shown = next(Classify(rules, (definition or next(iter(rules.definitions)),)).explain(batch))
    parts = list(_findings(shown))
    if definition:
        spoken_of = (check for check in shown.criteria if check.state != "not mentioned")
        parts += section("Criteria", checks(spoken_of))
        parts += [Text(harmless(f"Missing: {shown.missing}"))] if shown.missing else []
    else:
        sentences = parse_trees(batch.texts[0].as_py(), rules.lexicon)
        tags = (f"{word}/{tag.name}" for sentence in sentences for word, tag in sentence.tagged)
        parts.append(Text(harmless(f"tags: {' '.join(tags)}"), "dim"))
    return Padding(Group(*parts), (0, 0, 1, 2), expand=False)


def _findings(shown: Explanation) -> Iterator[RenderableType]:
    for field, text in shown.texts.items():
        yield highlighted(text, [mention for mention in shown.findings if mention.field == field])
    for mention in shown.findings:
        cue = f" by {mention.cue!r}" if mention.cue else ""
        cue += f", withdrawn by {mention.withdrawn!r}" if mention.withdrawn else ""
        details = ", ".join(filter(None, (mention.concept, mention.status + cue, mention.extent)))
        yield Text.assemble(
            harmless(f"{mention.text!r}: {details}"),
            (harmless(f"  {mention.cue_rule or mention.rule}"), "dim"),
        )
