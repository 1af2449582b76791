"""Faults that lie between entries: unknown names, cycles and phrases claimed twice."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

import Stemmer

from caselark.engine.rules import schema
from caselark.engine.rules.definition import (
    MEASURED,
    PATIENT_QUANTITIES,
    PATIENT_WORDS,
)
from caselark.engine.rules.facts import SAID
from caselark.engine.rules.faults import Fault, Text, did_you_mean
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.phrasing import Says, of_no_names, of_signposts, of_triggers
from caselark.engine.rules.policy import PRODUCT_ROLES, Policy
from caselark.engine.rules.policy_faults import formula_faults
from caselark.engine.text.phrases import MOST_SPELLINGS, choices, count_spellings
from caselark.grammar import formula as language
from caselark.grammar.formula import Comparison, Formula, FormulaError, atoms, minutes
from caselark.grammar.tags import ROLES, Tag

MOST_WORDS = 15
_CHOICE = re.compile(r"\([^()]*\|[^()]*\)")
_ATC = re.compile(r"[A-Z](\d\d([A-Z]([A-Z](\d\d)?)?)?)?")
_SLOT = re.compile(r"<[A-Za-z_]+>")
_NAME = re.compile(r"[^\W\d]\w*")
_RESERVED = ("and", "or", "not", "at", "least", "of", "if", *PATIENT_WORDS, *PATIENT_QUANTITIES)
_VALUED = (
    *(Tag.MOMENT, Tag.TIME_UNIT, Tag.COUNT, Tag.MONTH, Tag.NTH_DOSE, Tag.HALF_DAY),
    *(Tag.HOUR, Tag.DAY_PART, Tag.WEEKDAY),
)
_RESULT_ROLES = ("absent", "all_absent", "denied", "plus")
_HINTS = {"uln": "write `upper_limit`", "lln": "write `lower_limit`"}
_TIMED = ("age", "onset", "duration")


class UnknownName(Fault):
    """A fault that may be no more than the echo of a file that could not be read."""


def lexicon_faults(lexicon: Lexicon) -> Iterator[Fault]:
    yield from unknown([lexicon.language.stemmer], Stemmer.algorithms(), "stemmer")
    yield from bad_names([*lexicon.findings, *lexicon.tests])
    for name in lexicon.tests.keys() & lexicon.findings.keys():
        yield Fault(name.place, f"{name!r} is both a test and a finding; rename one")
    for name, finding in lexicon.findings.items():
        yield from _finding_faults(name, finding, lexicon)
    for name, test in lexicon.tests.items():
        if any(scale.between[0] > scale.between[1] for scale in test.scales):
            yield Fault(name.place, f"{name!r} has a `between` that runs backwards; swap its ends")
        yield from unknown([*test.also, *test.after, *test.after.values()], lexicon.tests, "test")
        yield from unknown(test.named_by, lexicon.findings, "finding")
        yield from unknown(test.implied_by, [u for s in test.scales for u in s.units], "unit")
        for text in filter(None, (scale.convert for scale in test.scales)):
            yield from parsed(text, lambda t: _quantities(t, language.parse_sum(t), ["value"]))
    for name, product in lexicon.products.items():
        yield from unknown(product.member_of, lexicon.products, "class of product")
        if product.atc and not _ATC.fullmatch(product.atc):
            message = f"{name!r} has the ATC code {product.atc[:20]!r}; write one such as J01CA04"
            yield Fault(name.place, message)
    yield from _policy_faults(lexicon.policy)
    remedies = [name for name in lexicon.policy.time.remedies if name.place.layer]
    yield from unknown(remedies, lexicon.products, "class of product")
    for signpost in lexicon.signposts.values():
        yield from unknown(
            [f for key in Says._fields for f in getattr(signpost, key)], SAID, "fact"
        )
    for result in lexicon.results.values():
        yield from unknown(result.roles, _RESULT_ROLES, "role")
    for name, cue in lexicon.cues.items():
        yield from unknown([cue.role], ROLES, "role")
        if ROLES.get(cue.role) in _VALUED and (cue.phrases or cue.exact):
            remedy = "list its phrases under `values`, each with its number"
            yield Fault(
                (cue.phrases or cue.exact)[0].place, f"{name!r} has the role {cue.role}; {remedy}"
            )


def _policy_faults(policy: Policy) -> Iterator[Fault]:
    yield from bad_spans([policy.episodes.gap, *policy.time.spans()])
    yield from unknown(policy.roles, PRODUCT_ROLES, "role")
    yield from unknown([*policy.opposites, *policy.opposites.values()], SAID, "fact")
    yield from formula_faults(policy)


def bad_spans(texts: Iterable[Text | None]) -> Iterator[Fault]:
    for text in filter(None, texts):
        if minutes(text) is None:
            yield Fault(text.place, f"{text!r} should be a span such as 24 hours or 3 to 42 days")


def _finding_faults(name: Text, finding: schema.Finding, lexicon: Lexicon) -> Iterator[Fault]:
    yield from unknown(
        [*finding.sign, *finding.showing, *finding.means], lexicon.findings, "finding"
    )
    yield from unknown(finding.sites, lexicon.sites, "site")
    yield from unknown(finding.test, lexicon.tests, "test")
    yield from unknown(finding.results, lexicon.results, "result")
    if bool(finding.sign) != bool(finding.sites):
        yield Fault(
            (finding.sign or finding.sites)[0].place,
            f"{name!r} needs both `sign` and `sites`, or neither",
        )
    ways = [*finding.results, *finding.measured, *finding.showing]
    if bool(finding.test) != bool(ways):
        remedy = "`test` together with `results` or `measured` or `showing`"
        yield Fault([*finding.test, *ways][0].place, f"{name!r} needs {remedy}")

    def check(text: Text) -> Iterator[Fault]:
        threshold = language.parse_threshold(text)
        for part in filter(None, (threshold.test, threshold.condition)):
            yield from property_faults(text, part, PATIENT_WORDS, (*MEASURED, *PATIENT_QUANTITIES))

    for text in finding.measured:
        yield from parsed(text, check)


def phrase_faults(lexicon: Lexicon) -> Iterator[Fault]:
    """Phrases that cannot be compiled or, if all can, those that two entries claim."""
    broken = False
    of_links = (*of_triggers(lexicon), *of_signposts(lexicon), *of_no_names(lexicon))
    for phrase in (*lexicon.phrases(), *of_links):
        text = phrase.text
        assert isinstance(text, Text)
        if phrase.ending and not text.lstrip("-").isalpha():
            yield Fault(text.place, f"the ending {text[:20]!r} should be letters only")
        elif phrase.misspelt and not text.isalpha():
            yield Fault(text.place, f"{text[:20]!r} under `misspelt` should be one word")
        elif phrase.capitals and not text.isalpha():
            yield Fault(text.place, f"{text[:20]!r} under `capitals` should be one word")
        elif problem := _phrase_problem(text):
            broken = True
            yield Fault(text.place, f"{text[:60]!r} {problem}")
    if not broken and lexicon.language.stemmer in Stemmer.algorithms():
        yield from (fault for fault, same_layer in collisions(lexicon) if same_layer)


def _phrase_problem(text: str) -> str:
    if "|" in (rest := _CHOICE.sub("", text)):
        if "(" in rest and ")" in rest:
            return "has a choice inside a choice; write it as two phrases"
        return "has a | outside brackets; write a choice as (one|other), with no commas"
    if count_spellings(text) > MOST_SPELLINGS:
        return f"has over {MOST_SPELLINGS} spellings; split it into several phrases"
    if text.count(" ") >= MOST_WORDS and any(len(c.split()) > MOST_WORDS for c in choices(text)):
        return f"has over {MOST_WORDS} words; keep only those that name it"
    if (slot := _SLOT.search(text)) and slot[0] != "<number>":
        return f"has {slot[0]}, and only <number> can stand for other words"
    return "" if text.strip() else "is an empty phrase; take it out"


def collisions(lexicon: Lexicon) -> Iterator[tuple[Fault, bool]]:
    """Phrases of two entries that match the same words, and whether both are of one folder.

    Across folders the user's phrase wins, so that a new built-in phrase breaks no folder.
    """
    taggers = lexicon.tagger, lexicon.trigger_tagger, lexicon.signpost_tagger
    for tagger, (pair, words) in ((t, item) for t in taggers for item in t.collisions.items()):
        one, other = (tagger.phrases[number] for number in pair)
        if other.rank >= 0 and isinstance(one.text, Text) and isinstance(other.text, Text):
            if (one.rank, one.text.place) < (other.rank, other.text.place):
                one, other = other, one
            assert isinstance(one.text, Text) and isinstance(other.text, Text)
            if one.rank > other.rank and other.id in _also_named(lexicon, one.id):
                continue
            theirs = f"{other.id} ({other.text[:40]!r} at {other.text.place})"
            message = (
                f"{words!r} is claimed both by {one.id} and by {theirs};"
                " keep it in one entry, or list one under `exact` if only their stems agree"
                if one.rank == other.rank
                else f"{words!r} of {one.id} matches the same words as the built-in {theirs};"
                " if you mean it to take them, name them under that entry's `remove_phrases`"
            )
            yield Fault(one.text.place, message), one.rank == other.rank


def _also_named(lexicon: Lexicon, name: str) -> list[Text]:
    test, finding = lexicon.tests.get(Text(name)), lexicon.findings.get(Text(name))
    return test.also if test else finding.means if finding else []


def property_faults(
    text: Text, formula: Formula, words: Collection[str], quantities: Collection[str]
) -> Iterator[Fault]:
    """Of a formula about one thing, such as a mention."""
    for atom in atoms(formula):
        if isinstance(atom, Comparison):
            yield from _quantities(text, atom, quantities)
            yield from unit_faults(text, atom)
        else:
            yield from unknown([Text.at(language.write(atom), text.place)], words, "property")
    if _is_timed(formula):
        yield Fault(text.place, "`then` and `within` join findings; write them outside the [ ]")


def _is_timed(formula: Formula) -> bool:
    return isinstance(formula, language.Timed) or any(map(_is_timed, language.children(formula)))


def unit_faults(text: Text, comparison: Comparison) -> Iterator[Fault]:
    first = next(language.operands(comparison.amount))
    quantity = first.quantity if isinstance(first, language.Picked) else first
    plain = isinstance(comparison.limit, float) or quantity == "age"
    if quantity in _TIMED and not comparison.unit and (plain or isinstance(first, str)):
        yield Fault(
            text.place, f"{language.write(comparison)!r} needs a unit, such as days or years"
        )
    elif quantity in MEASURED and comparison.unit:
        yield Fault(
            text.place, f"{language.write(comparison)!r} is in the test's own unit; drop it"
        )


def _quantities(
    text: Text, node: language.Sum | Comparison, known: Collection[str]
) -> Iterator[Fault]:
    named = (language.write(one) for one in language.operands(node) if not isinstance(one, float))
    return unknown((Text.at(name, text.place) for name in named), known, "quantity")


def parsed(text: Text, check: Callable[[Text], Iterable[Fault]]) -> Iterator[Fault]:
    try:
        yield from check(text)
    except FormulaError as error:
        yield Fault(text.place, f"the formula {text[:80]!r} {error}")


def unknown(names: Iterable[Text], known: Collection[str], kind: str) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            remedy = _HINTS.get(name.lower()) or did_you_mean(
                name, known, "see `caselark rules list`" * (len(known) > 20)
            )
            if name.place.layer == 0:
                remedy += " (if your folder removes it, change this rule there too)"
            yield UnknownName(name.place, f"unknown {kind} {name[:60]!r}; {remedy}")


def bad_names(names: Iterable[Text]) -> Iterator[Fault]:
    for name in names:
        if not _NAME.fullmatch(name) or name in _RESERVED:
            remedy = "use letters, digits and _, and no word of the criteria language"
            yield Fault(name.place, f"{name!r} cannot be used in a formula; {remedy}")
