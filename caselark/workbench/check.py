"""Every fault of a rule folder in one pass: errors, which no command accepts, and warnings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from caselark.engine.rules import Fault, Files, Rules, RulesError
from caselark.workbench.advice import wanting_examples, warnings
from caselark.workbench.folders import Folder, languages, stack


@dataclass(frozen=True)
class Checked:
    errors: list[Fault]
    warnings: list[Fault]  # the last may be of all that lacks examples


def check(folder: Folder | None = None, *, every_example: bool = False) -> Checked:
    """Check a user's folder, or else the built-in rules, in every language."""
    try:
        folders = stack(folder)
    except RulesError as error:
        return Checked(error.faults, [])
    loaded, errors = compiled(folders)
    found, lacking = (
        sorted({fault for rules in loaded for fault in _own(rules, advice)})
        for advice in (warnings, wanting_examples)
    )
    return Checked(
        errors, found + (lacking if every_example or len(lacking) < 2 else [_as_one(lacking)])
    )


def _own(rules: Rules, advice: Callable[[Rules], Iterable[Fault]]) -> list[Fault]:
    """A user is not warned of what a copy of a built-in file brought with it."""
    found = list(advice(rules))
    if found and len(rules.folders) > 1 and rules.language in languages(rules.folders[:1]):
        built_in = {f.message for f in advice(Rules.of(rules.folders[:1], rules.language))}
        return [fault for fault in found if fault.message not in built_in]
    return found


def _as_one(lacking: list[Fault]) -> Fault:
    """Wishes for examples would bury the other warnings."""
    first = lacking[0]
    more = f"{len(lacking) - 1} more such; `--examples` lists them"
    return Fault(first.place, f"{first.message} (and {more})")


def compiled(folders: tuple[Files, ...]) -> tuple[list[Rules], list[Fault]]:
    """The rules of each language that loads, and the errors of those that do not."""
    loaded, errors = [], set()
    for code in languages(folders):
        try:
            loaded.append(Rules.of(folders, code))
        except RulesError as error:
            errors.update(error.faults)
    return loaded, sorted(errors)
