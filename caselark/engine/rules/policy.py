"""The keys of policy.yaml: how what a report says is weighed, in every language."""

from caselark.engine.rules.faults import Text
from caselark.engine.rules.schema import Many, Model, Named, Status, key
from caselark.grammar.formula import minutes

PRODUCT_ROLES = ("suspect", "concomitant", "treatment", "past", "none")


class _Spans(Model):
    def minutes(self, name: str) -> float:
        """The span under this key."""
        return (minutes(getattr(self, name)) or (0, 0))[1]


class Episodes(_Spans):
    """How mentions are gathered into episodes."""

    gap: Text = key("Signs that begin further apart than this are different episodes.", ...)


class Time(_Spans):
    """How the times of a report are read."""

    first_dose_hour: float = key("A dose at an earlier hour, with no am or pm, is after noon.", ...)
    clock_slip: Text = key("A clock time this little before the dose's is not a later one.", ...)
    overrules_column: Text = key(
        "A clock time this soon after the dose beats the days column.", ...
    )
    near_date: Text = key("A bare 6/10 is a date only if another date is this near.", ...)
    before_dose: Text = key("How long before the dose a date with no year may lie.", ...)
    soon_after_drug: Text = key("Signs this soon after a drug follow it, and not the vaccine.", ...)
    remedies: Many[Text] = key("Classes of products that are given for signs.", ...)
    latest_guess: Text = key("The latest time that stands in for an onset that is not told.", ...)

    def spans(self) -> list[Text]:
        return [value for _, value in self if isinstance(value, Text)]


class Links(Model):
    """How a link between a product and a finding is scored, from 0 to 1."""

    flagged_from: float = key("The score from which a reaction is flagged.", ...)
    word_cost: float = key("What each plain word between the two takes off.", ...)
    sentence_cost: float = key("What each sentence between the two takes off.", ...)
    most_sentences: int = key("How many sentences after a product a new finding may follow.", ...)
    telling: float = key("The strength from which a causal trigger outranks a nearer one.", ...)
    by_roles: float = key("The score of a suspect and a reaction that no trigger joins.", ...)
    weakest: float = key("The least that a reaction scores.", ...)
    unlinked: float = key("The score of two in one sentence that nothing joins.", ...)
    no_reaction: float = key("The score of a treatment or a denial.", ...)
    happened: Many[Status] = key("The statuses of a finding that this patient has had now.", ...)
    not_taken: Many[Status] = key("The statuses of a product that was not taken.", ...)
    not_happened: float = key("The share of its score that any other reaction keeps.", ...)
    despite_treating: float = key("The score that outweighs a link of treatment.", ...)
    outweighed: float = key("The share of its score that an outweighed reaction keeps.", ...)


class Narrative(Model):
    """The measures by which a narrative is followed."""

    lengthy: int = key("A narrative of more words than about this is `lengthy`.", ...)
    soon: int = key("How many sentences later is still `soon_after`.", ...)
    weakest_reaction: float = key("Where no finding has points, the best counts from this.", ...)
    recovery: float = key("A value has eased once it has come back by this factor.", ...)
    rescue: Many[Text] = key("How the ATC codes start of what reactions are treated with.", ...)
    routine: Many[Text] = key("The same of what is seldom given for a reaction.", ...)
    habits: Many[Text] = key("The products that are a `habit`, and no medicine.", ...)


class Policy(Model):
    """How what a report says is weighed."""

    time: Time = key("How times are read.", ...)
    episodes: Episodes = key("How mentions are gathered into episodes.", ...)
    links: Links = key("How links are scored.", ...)
    narrative: Narrative = key("How a narrative is followed.", ...)
    opposites: Named[Text] = key("What a signpost says where it is denied.", ...)
    mentions: Named[Text] = key("Further facts of a mention, each with its formula.", ...)
    suspicion: Named[float] = key("The points that a product gets where each formula holds.", ...)
    reactions: Named[float] = key("The same for a finding. With over 0, it is a reaction.", ...)
    roles: Named[Text] = key("A product has the first role whose formula holds.", ...)
    groups: Named[Many[Text]] = key("Names for several definitions, as in `-d drug`.", {})
