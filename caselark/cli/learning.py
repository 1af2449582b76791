"""What the commands that train, measure and use models share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from caselark.cli.options import is_given, together
from caselark.errors import CaselarkError

if TYPE_CHECKING:
    from caselark.learners.comparison import Comparison
    from caselark.learners.features import Labelled
    from caselark.learners.recipes import Recipe

#: Gives `model` and `vote`.
voting = together(
    click.option("--model", metavar="FILE", help="A file from `caselark train`, or 'builtin'."),
    click.option(
        "--vote",
        type=click.Choice(["or", "majority", "weighted", "stacking"], case_sensitive=False),
        default="or",
        help="How the rules and the model decide. By default 'or', which clears no rule's flag.",
    ),
)
recipe = together(
    click.option("--recipe", metavar="FILE", help="A YAML recipe, or a model whose recipe to use."),
    click.option(
        "--classifier",
        multiple=True,
        metavar="NAME",
        help="nb, me, dt, rpct, bt, w-svm, s-svm, sb, mars, rda, rf, gam or w-knn; repeatable.",
    ),
    click.option(
        "--imbalance",
        multiple=True,
        metavar="NAMES",
        help="Such as smote, or resample,metacost in turn, or none; repeatable.",
    ),
    click.option(
        "--features",
        multiple=True,
        metavar="NAMES",
        help="Such as lemmas, or findings,words together; repeatable. By default, all.",
    ),
    click.option(
        "--sensitivity", type=float, help="The share of cases to aim at.  [default: 0.95]"
    ),
    click.option("--folds", type=int, metavar="N", help="For cross-validation.  [default: 5]"),
    click.option("--seed", type=int, metavar="N", help="Of all that is random.  [default: 0]"),
)
#: Gives `outputs` and `missed`. `figures_to` takes them, with any `gains` or `roc`.
figures = together(
    click.option(
        "-o",
        "--output",
        "outputs",
        multiple=True,
        type=click.Path(path_type=Path),
        help="Write a report (.html), or the figures (.csv, .xlsx and so on); repeatable.",
    ),
    click.option("--missed", type=click.Path(path_type=Path), help="List the missed cases here."),
)
tests = click.option(
    "--test",
    "tests",
    multiple=True,
    type=click.Path(),
    metavar="INPUT",
    help="Score on this, which nothing learns from; repeatable.",
)
model_file = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="The model file to write.",
)
_RECIPE = ("recipe", "classifier", "imbalance", "features", "sensitivity", "folds", "seed")
_NOT_FOR_STUDIES = (*_RECIPE[:-1], "embeddings", "encoder")
#: Reads labelled paths, given the rest of a command's options.
Read: TypeAlias = Callable[..., "Labelled"]


def train(kind: str, read: Read, inputs: Sequence[str], output: Path, **given: Any) -> None:
    """Train, and show how it went. The file is opened first, so a bad name costs no work."""
    from caselark.formats import atomic_file
    from caselark.learners import training
    from caselark.render.models.training import summary
    from caselark.render.terminal import console, harmless

    kept, recipe = [*inputs, *filter(None, [given["recipe"]])], _take_recipe(kind, given)
    with atomic_file(output, inputs=kept) as file, _fitting_progress() as progress:
        trained = training.train(read(inputs, **given), recipe, progress)
        file.write(trained.model.packed)
    size = f"{len(trained.model.packed) / 1000:,.0f} kB"
    console().print(summary(trained))
    console().print(harmless(f"Wrote {output} ({size}, model {trained.model.version})."))


def compare(
    kind: str,
    read: Read,
    inputs: Sequence[str],
    tests: Sequence[Sequence[str]],
    study: str | None,
    **given: Any,
) -> None:
    """Compare a recipe's learners, or run a study. Each of `tests` is one set's paths."""
    from caselark.learners import evaluation

    if study and (fixed := [name for name in _NOT_FOR_STUDIES if name in given and is_given(name)]):
        raise CaselarkError(f"--study sets its own learners, so leave out --{fixed[0]}")
    run = import_module(f"caselark.learners.studies.{study}").study if study else evaluation.compare
    recipe = _take_recipe(kind, given)
    with figures_to(kind, given, *inputs, *chain(*tests)) as write:
        with _fitting_progress() as progress:
            data, *others = (read(paths, **given) for paths in (inputs, *tests))
            comparison = run(data, others, recipe, progress)
        write(comparison)


def _take_recipe(kind: str, given: dict[str, Any]) -> "Recipe":
    """The recipe that the options ask for. They are taken out of `given`."""
    from caselark.learners.recipes import recipe_for

    names = map(given.pop, _RECIPE[:4])
    return recipe_for(kind, *names, **{name: given.pop(name) for name in _RECIPE[4:]})


def if_given(definitions: Sequence[str]) -> Sequence[str] | None:
    """What -d names. Without -d it is None, so that a model or a study can choose."""
    return definitions if is_given("definitions") else None


@contextmanager
def _fitting_progress() -> Iterator[Callable[[int, int], None]]:
    """A function to tell of fits done: a bar on a terminal, and nothing elsewhere."""
    from rich.progress import Progress

    from caselark.render.terminal import console

    hidden = not sys.stderr.isatty()
    with Progress(console=console(stderr=True), transient=True, disable=hidden) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda done, total: bar.update(
            task,
            description=f"Fitting {min(done + 1, total)} of {total}",
            completed=done,
            total=total,
        )


@contextmanager
def figures_to(
    kind: str, given: dict[str, Any], *read: str | Path | None
) -> Iterator[Callable[["Comparison"], None]]:
    """A function that writes a comparison. Files are opened first, so a bad name costs no work."""
    from caselark.formats import atomic_file, open_output
    from caselark.learners.comparison import Comparison
    from caselark.render.models.figures import on_terminal
    from caselark.render.terminal import console

    outputs, inputs = given.pop("outputs"), list(filter(None, read))
    missed, gains, roc = (given.pop(name, None) for name in ("missed", "gains", "roc"))
    named = [path.resolve() for path in (*outputs, missed, gains, roc) if path]
    if len(set(named)) < len(named):
        raise CaselarkError("one file is named for two outputs; give each its own")
    if roc and roc.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise CaselarkError(f"{roc}: end the name with .png, .svg or .pdf")
    drawn = [path for path in outputs if path.suffix.lower() in (".html", ".htm")]
    piped = not outputs and not sys.stdout.isatty()
    figures = Comparison.pairs_table if kind == "pairs" else Comparison.table
    wanted = [(path, figures) for path in outputs or [None] * piped if path not in drawn]
    extras = (missed, Comparison.missed_table), (gains, Comparison.gains_table)
    wanted += [(path, table) for path, table in extras if path]
    with ExitStack() as stack:
        files = {p: stack.enter_context(atomic_file(p, inputs=inputs)) for p in [*drawn, roc] if p}
        tables = [(stack.enter_context(open_output(p, inputs=inputs)), t) for p, t in wanted]

        def write(comparison: Comparison) -> None:
            for path, file in files.items():
                from caselark.render.models import page, plots

                if path == roc:
                    plots.draw_roc(comparison.last, file, path.suffix[1:].lower())
                else:
                    file.write(page.page(comparison).encode(errors="replace"))
            for output, table in tables:
                output.write(table(comparison))
            console(stderr=piped).print(on_terminal(comparison))

        yield write
