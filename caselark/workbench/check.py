"""Every fault of a rule folder in one pass: errors, which no command accepts, and warnings."""

from dataclasses import dataclass

from caselark.engine.rules import Fault, Files, Rules, RulesError
from caselark.workbench.advice import warnings
from caselark.workbench.folders import Folder, languages, stack


@dataclass(frozen=True)
class Checked:
    errors: list[Fault]
    warnings: list[Fault]


def check(folder: Folder | None = None) -> Checked:
    """Check a user's folder, or else the built-in rules, in every language."""
    try:
        folders = stack(folder)
    except RulesError as error:
        return Checked(error.faults, [])
    loaded, errors = compiled(folders)
    return Checked(errors, sorted({fault for rules in loaded for fault in _own_warnings(rules)}))


def _own_warnings(rules: Rules) -> list[Fault]:
    """A user is not warned of what a copy of a built-in file brought with it."""
    found = list(warnings(rules))
    if found and len(rules.folders) > 1 and rules.language in languages(rules.folders[:1]):
        built_in = {f.message for f in warnings(Rules.of(rules.folders[:1], rules.language))}
        return [fault for fault in found if fault.message not in built_in]
    return found


def compiled(folders: tuple[Files, ...]) -> tuple[list[Rules], list[Fault]]:
    """The rules of each language that loads, and the errors of those that do not."""
    loaded, errors = [], set()
    for code in languages(folders):
        try:
            loaded.append(Rules.of(folders, code))
        except RulesError as error:
            errors.update(error.faults)
    return loaded, sorted(errors)
