"""The keys of the rule files. The descriptions are what an editor shows for completion."""

import re
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import SchemaValidator

from caselark.engine.rules.faults import Text

T = TypeVar("T")
Status = Literal["present", "negated", "uncertain", "historical", "hypothetical", "other_person"]

TriggerRole = Literal[
    "causes", "caused_by", "linked", "after", "event", "harm", "ended", "treats", "treated_by",
    "on", "with", "patient", "at", "but", "not", "ignore", "no_name",
]  # fmt: skip
SignpostRole = Literal[
    "is", "at", "for", "who", "and", "but", "not", "if", "colon", "yes", "no", "unknown", "product",
    "unit", "frequency", "filler", "plain", "modifier", "head", "like_product", "no_name",
]  # fmt: skip


def _as_answer(value: Any) -> Any:
    """`yes` or `no`, which unlike a bool keeps its place."""
    return Text.at("yes" if _BOOL.validate_python(value) else "no", value.place)


def _as_list(value: Any) -> Any:
    return ([value] if value else []) if isinstance(value, str) else value


def _as_mapping(value: Any) -> Any:
    return {} if value == "" else value


def _as_key(name: str, value: Any) -> Any:
    return {name: value} if isinstance(value, str) else value


def _as_ends(value: Any) -> Any:
    """`1 to 20,000` or `1-20000`, as well as `[1, 20000]`."""
    span = isinstance(value, str) and _ENDS.fullmatch(re.sub(r"(?<!\b0),(?=\d{3}\b)", "", value))
    return span.groups() if span else value


_ENDS = re.compile(r"(-?[\d.]+) *(?:to|-|–) *(-?[\d.]+)")
_BOOL = SchemaValidator({"type": "bool"})
Answer = Annotated[Text, BeforeValidator(_as_answer, json_schema_input_type=bool)]
Many = Annotated[list[T], BeforeValidator(_as_list, json_schema_input_type=list[str] | str)]
Span = Annotated[
    tuple[float, float], BeforeValidator(_as_ends, json_schema_input_type=tuple[float, float] | str)
]
Named = Annotated[dict[Text, T], BeforeValidator(_as_mapping)]


def key(description: str, default: Any = None) -> Any:
    if default in ([], {}):  # pydantic would copy these deeply, for every entry
        return Field(default_factory=type(default), description=description)
    return Field(default, description=description)


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Entry(Model):
    """What every entry of a lexicon has."""

    label: str = key("The name that people see.", "")
    phrases: Many[Text] = key(
        "Ways to write it. Inflections match by themselves. (a|b) is a choice, (a|) is optional,"
        " and <number> is any number.",
        [],
    )
    exact: Many[Text] = key("Phrases that match only as written, such as abbreviations.", [])
    examples: Named[Text] = key("Sentences, each with what should be found in it.", {})
    remove_phrases: Many[Text] = key("Built-in phrases to take out of this entry.", [])
    replace: bool = key("Start from nothing instead of adding to the built-in entry.", False)
    remove: bool = key("Take the built-in entry of this name out altogether.", False)


class Name(Entry):
    """What findings and products share."""

    endings: Many[Text] = key("A word that no lexicon lists is one of these if it ends so.", [])


class Finding(Name):
    """A sign, symptom, diagnosis or treatment."""

    capitals: Many[Text] = key("Single words that name it only in capitals, such as TEN.", [])
    hides: Answer = key("The findings and products inside its phrases are not meant.", Text("no"))
    reaction: bool = key("It can be the disease of a drug–disease pair.", True)
    system: str = key("The organ or system that it belongs to.", "")
    vague: bool = key("It says less than any other finding of its system.", False)
    misspelt: Many[Text] = key(
        "Long words for it that also match with one wrong letter, or two from 11 letters on.", []
    )
    lasting: bool = key(
        "It does not come and go, so a later denial or final diagnosis ends a suspicion of it.",
        False,
    )
    underlying: bool = key("It is more often why a product is taken than a reaction.", False)
    denied_by: Many[Text] = key("Phrases that say it is absent, such as afebrile.", [])
    takes_site: bool = key("It can be somewhere on the body, which gives it an extent.", False)
    treatment: bool = key("It can be prescribed or carried without being given.", False)
    needs_site: bool = key("Away from the sites that make it a finding, it says nothing.", False)
    sign: Many[Text] = key("Findings that become this one when they are at one of `sites`.", [])
    sites: Many[Text] = key("Where `sign` must be.", [])
    test: Many[Text] = key("Tests that give this finding, by its result, value or finding.", [])
    results: Many[Text] = key("Results of `test` that give this finding.", [])
    showing: Many[Text] = key("Findings that give this one when `test` shows them.", [])
    measured: Many[Text] = key(
        "Thresholds for a value of `test`. The first whose `if` holds, or that has none, decides."
        " `lower_limit` and `upper_limit` are the ends of the normal range.",
        [],
    )
    means: Many[Text] = key("Findings to report in its place; list its own name to keep it.", [])


class Product(Name):
    """A drug, a vaccine or a class of them. Its phrases always match exactly."""

    atc: str = key("Its ATC code, or that of its class.", "")
    member_of: Many[Text] = key("The classes that it belongs to, which are products too.", [])
    general: bool = key("It is a class, and not one product.", False)
    ambiguous: bool = key(
        "Its words are as often something else, so they count only in a product's place.",
        False,
    )
    vaccine: bool = key("It and its members are vaccines.", False)


class Site(Entry):
    """A part of the body."""

    extent: Literal["injection_site", "one_area", "generalised", "unplaced"] = key(
        "What this site says of a sign's extent.", "one_area"
    )
    region: str = key("Signs in two regions count as generalised. By default, its own name.", "")


class Scale(Model):
    """One way in which a test's values are written."""

    units: Many[Text] = key("How the unit is written, if it is.", [])
    between: Span = key("The lowest and highest value that can be meant, as in 1 to 20000.", ...)
    convert: Text | None = key("How to get the test's own unit, such as (value - 32) / 1.8.")
    normal: Span | None = key(
        "The normal range, where the report gives none. By default, that of the first scale"
        " that has one."
    )
    whole: bool = key("A number with a fraction is never on this scale.", False)
    needs_decimals: bool = key("A number without a decimal point is never on this scale.", False)
    needs_unit: bool = key("A number without a unit is never on this scale.", False)


class Test(Entry):
    """Something that is measured or examined."""

    scales: list[Scale] = key("A number takes the first scale that fits its unit and size.", [])
    paired: bool = key("Its value is the first of two, as in 120/80.", False)
    laboratory: bool = key(
        "It is written among other laboratory values: a number after an unknown word is not its"
        " own, and one after a comma is.",
        False,
    )
    counted: bool = key("Any number just before its name is its value, as in 3 white cells.", False)
    implied_by: Many[Text] = key("Units that name this test by themselves, such as mmHg.", [])
    named_by: Many[Text] = key("Findings that stand for it beside a value, as in fever of 39.", [])
    also: Many[Text] = key("Other tests that its phrases name too, each on its own scales.", [])
    after: Named[Text] = key(
        "The test that it is when it closely follows another in its sentence; the nearest decides.",
        {},
    )


class Result(Entry):
    """What a test showed."""

    status: Status | None = key("If set, every finding of the test takes this status.")
    overrules: bool = key("A value that is called this gives no finding.", False)
    roles: Many[Text] = key('Cues that mean this beside a test, as in "troponin negative".', [])


class Cue(Entry):
    """Words that the grammar reads a sentence by. They always match exactly."""

    role: Text = key("What the grammar does with these words.", ...)
    rules_out: bool = key("Its denial also withdraws the same diagnosis, made earlier.", False)
    values: Named[float] = key(
        "Phrases that are worth something: minutes, or the number of a count, month or dose.", {}
    )
    time_only: bool = key("Its words have this role only where times are read.", False)


class Trigger(Entry):
    """Words that join a product to a finding. They always match exactly."""

    role: TriggerRole = key("What the grammar does with these words.", ...)
    strength: float = Field(0, ge=0, le=1, description="The score of a link that they make.")


class SmallWords(Model):
    """Single words that matter only beside a value or a site. A line may hold many."""

    linking: Many[Text] = key("They may stand between a test and its value, as measured does.", [])
    baseline: Many[Text] = key("They call a value the baseline.", [])
    starting: Many[Text] = key("They lead the value that a change began from.", [])
    changing: Many[Text] = key(
        "After a result, they lead the size of a change, which is no value.", []
    )
    above: Many[Text] = key("The value is above the number that follows.", [])
    below: Many[Text] = key("The value is below the number that follows.", [])
    limiting: Many[Text] = key('They make "over 101" a threshold, and no reading.', [])
    supposing: Many[Text] = key("They do so together with a `timeless` verb.", [])
    timeless: Many[Text] = key('Verbs that state a rule, as in "over 0.4 indicates".', [])
    in_turn: Many[Text] = key("They pair a list of values with a list of names.", [])
    left: Many[Text] = key("The left side.", [])
    right: Many[Text] = key("The right side.", [])
    presenting: Many[Text] = key("After one, how long a sign has lasted dates it back.", [])


class Signpost(Entry):
    """Words that say what became of a product or a finding. They always match exactly."""

    endings: Many[Text] = key("A word that no signpost lists is one of these if it ends so.", [])
    role: SignpostRole | None = key("What the grammar does with them where they say nothing.")
    next: Many[Text] = key("What they say of the products or findings after them.", [])
    last: Many[Text] = key("What they say of those before them.", [])
    nearest: Many[Text] = key("What they say of those after them, or else of those before.", [])
    field: Many[Text] = key("What they say, as a heading, of all that stands under it.", [])
    alone: Many[Text] = key("What they say of the report, where they speak of no product.", [])


class Language(Model):
    """How a language is read."""

    label: str = key("The language's name.", "")
    stemmer: Text = key("The name of its Snowball stemmer, such as english.", ...)
    based_on: Text | None = key("A language whose entries it shares, with phrases of its own.")
    dates: Literal["month first", "day first"] = key("How 3/4/2021 is read.", "month first")
    decimal_comma: bool = key("1.250 and 1,250 may each be a thousand or a decimal.", False)
    modifiers: Literal["before", "after"] = key("Where a noun's adjectives stand.", "before")
    skipped: Many[Text] = key("Articles and possessives, which may stand inside a phrase.", [])
    small_words: SmallWords = Field(
        default_factory=SmallWords, description="Words that matter beside a value or a site."
    )
    common_words: Many[Text] = key("Its commonest words, by which its reports are known.", [])
    other_languages: Named[Many[Text]] = key(
        "The commonest words of languages that have no folder, by the language's name.", {}
    )
    telltales: Many[Text] = key(
        "Other words by which a short report is known to be in it; -ing is an ending, and"
        " anaphyla- a beginning. Without any, a report is never doubted for its unknown words.",
        [],
    )
    other_telltales: Named[Many[Text]] = key(
        "The same for languages that have no folder, by the language's name.", {}
    )
    accents: str = key("The letters with accents that its words have.", "")
    placeholders: Many[Text] = key("Words that say nothing by themselves, such as redacted.", [])
    pointers: Many[Text] = key("Words that say the narrative is elsewhere, such as attached.", [])


class Criterion(Model):
    """A named part of a definition."""

    when: Text | None = key("The formula that meets it.")
    label: str = key("The name that people see.", "")
    ask: str = key("A short question to ask the reporter when it is missing.", "")
    answered: Text | None = key("A formula that holds when the report has answered `ask`.")
    last_resort: bool = key("It is asked for only if nothing else would raise the level.", False)
    assumed: bool = key("Reports seldom state it, so it holds unless contradicted.", False)
    unless: Text | None = key("The formula that contradicts it.")
    points: float = key("What it adds to the score when it is met.", 0.0)
    unconfirmed: str = key("What about it has not been checked against the source.", "")


class Quantity(Model):
    """A number that formulas can compare: one that is calculated, or a score."""

    equals: Text | None = key("How it is calculated, such as highest value of alt / 40.")
    sum: Named[float] = key("Formulas, each with the points that it adds when it holds.", {})
    label: str = key("If it has one, its value is shown among the `grades`.", "")


class Level(Model):
    """A level of certainty. Its key starts with 1, 2, 3 or 4, which is its rank."""

    when: Text = key("The formula that reaches it.", ...)
    name: str = key("The name as published. By default, its key.", "")
    unconfirmed: str = key("What about it has not been checked against the source.", "")


class Pattern(Model):
    """A reason to flag a report."""

    when: Text = key("The formula that flags.", ...)
    unless: Text | None = key("A formula that holds this flag back.")
    label: str = key("The name that people see.", "")
    points: float = key("What it adds to the score when it flags.", 1.0)


class Example(Model):
    """A report, and what the definition should make of it."""

    text: Text = key("The narrative.", ...)
    lab: str = key("The text about test results.", "")
    age: float | None = key("Age in years.")
    sex: str = key("F or M.", "")
    days: float | None = key("Days from the dose to the onset.")
    language: str = key("The language of its text.", "en")
    flagged: bool | None = key("Whether it should be flagged.")
    level: Text | None = key("The key of the level that it should reach, or none.")
    grades: Named[Text] = key("Grades and quantities, each with what it should be, or none.", {})
    columns: Named[str] = key("The report's cells in the columns that formulas ask about.", {})


def _short(model: type[Model], name: str = "when") -> BeforeValidator:
    return BeforeValidator(partial(_as_key, name), json_schema_input_type=model | str)


class Definition(Model):
    """A case definition."""

    label: str = key("The name that people see.", "")
    source: str = key("Where it was published.", "")
    description: str = key("What it finds, and how these rules depart from the source.", "")
    unconfirmed: str = key("What about it has not been checked against the source.", "")
    episode: Text | None = key(
        "How soon after the dose a finding must begin to count, such as 24 hours."
        " If set, the signs after different doses are judged apart."
    )
    first_signs: Text | None = key(
        "The findings with which the illness begins, and whose earliest gives its onset."
        " By default, its evidence."
    )
    window: Text | None = key("The risk window, such as 3 to 42 days. It clears no flag.")
    coded_terms: Many[Text] = key("Names or numbers of coded terms that flag a report.", [])
    criteria: Named[Annotated[Criterion, _short(Criterion)]] = key("Named formulas.", {})
    quantities: Named[Annotated[Quantity, _short(Quantity, "equals")]] = key("Named numbers.", {})
    grades: Named[Named[Text]] = key(
        "What to show of a flagged case, such as its stage: the first step whose formula holds.", {}
    )
    levels: Named[Annotated[Level, _short(Level)]] = key(
        "The most certain one met is given, if the report is flagged.", {}
    )
    flag: Named[Annotated[Pattern, _short(Pattern)]] = key("Any one flags the report.", {})
    examples: list[Example] = key("Reports that `caselark rules test` tries.", [])
    replace: bool = key("Start from nothing instead of changing the built-in definition.", False)
    remove: bool = key("Take the built-in definition of this name out altogether.", False)


#: The kinds of entry. Each is a file `KIND.yaml`, or any files in `KIND/`, in a language's folder.
KINDS: dict[str, type[Entry]] = {
    "findings": Finding,
    "sites": Site,
    "tests": Test,
    "results": Result,
    "cues": Cue,
    "products": Product,
    "triggers": Trigger,
    "signposts": Signpost,
}
