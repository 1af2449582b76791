"""Refuse a job that the chosen language has too few words for."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from caselark.engine.rules import Rules
from caselark.engine.rules.definition import Definition
from caselark.engine.rules.lexicon import Lexicon
from caselark.errors import CaselarkError
from caselark.grammar.formula import AtLeast, Formula, Name

_MOST_NAMED = 5


def check_wording(rules: Rules, definitions: Iterable[Definition]) -> None:
    """Raise if some of these definitions would call reports negative for want of phrases."""
    lacking = {str(d.name): gaps for d in definitions if (gaps := _gaps(rules, d.name))}
    if lacking:
        findings = list(dict.fromkeys(name for gaps in lacking.values() for name in gaps))
        named = ", ".join(findings[:_MOST_NAMED]) + ", …" * (len(findings) > _MOST_NAMED)
        raise CaselarkError(
            f"{rules.lexicon.language.label or rules.language} has too few words to judge"
            f" {', '.join(lacking)}; choose other definitions, or give phrases in"
            f" {rules.language}/findings/ to {named}"
        )


def check_triggers(rules: Rules) -> None:
    """Refuse a language with no words for causes, in which no pair could be flagged."""
    if not any(trigger.phrases + trigger.exact for trigger in rules.lexicon.triggers.values()):
        code = rules.language
        raise CaselarkError(f"the language {code!r} has no triggers; add {code}/triggers.yaml")


@lru_cache(maxsize=256)
def _gaps(rules: Rules, name: str) -> list[str]:
    """A definition's findings that lack words, if they are most of them or bar every flag."""
    definition, known = rules.definitions[name], worded(rules.lexicon)
    signs = dict.fromkeys(finding.name for _, _, finding in definition.supports)
    gaps = [sign for sign in signs if sign not in known]
    can_flag = any(_can_hold(flag, definition, known) for flag in definition.patterns.values())
    return [] if can_flag and 2 * len(gaps) <= len(signs) else gaps


def worded(lexicon: Lexicon) -> set[str]:
    """The findings and tests that some words of the language can give."""
    tests = {name for name, test in lexicon.tests.items() if test.phrases or test.exact}
    tests |= {other for name in tests for other in lexicon.tests[name].also}
    sites = {name for name, site in lexicon.sites.items() if site.phrases or site.exact}
    findings = lexicon.findings
    named = {
        name
        for name, finding in findings.items()
        if finding.phrases + finding.exact + finding.endings + finding.capitals + finding.misspelt
    }
    composed = {
        name
        for name, finding in findings.items()
        if tests.intersection(finding.test)
        or (named.intersection(finding.sign) and sites.intersection(finding.sites))
    }
    return {
        *tests,
        *(meant for name in named | composed for meant in findings[name].means or [name]),
    }


def _can_hold(formula: Formula, definition: Definition, known: Collection[str]) -> bool:
    if isinstance(formula, AtLeast):
        return sum(_can_hold(part, definition, known) for part in formula.parts) >= formula.count
    if inner := definition.inside(formula):
        return _can_hold(inner, definition, known)
    if isinstance(formula, Name) and definition.is_finding(formula):
        return formula.name in known
    return True
