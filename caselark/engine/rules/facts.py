"""What a signpost can say, and the other words of the policy's formulas.

Each fact is one bit, so that a number holds any set of them.
"""

from functools import cache

OF_PRODUCT = (
    "taken", "already", "started", "increased", "stopped", "restarted", "continued", "remedy",
    "substitute", "planned", "untaken", "concomitant", "usual", "past", "allergy", "tolerated",
    "reported", "blamed", "cleared", "overdose", "interacting", "relatives",
)  # fmt: skip
OF_FINDING = (
    "new", "noted", "reaction", "caused", "followed", "diagnosis", "indication", "history",
    "treated", "eased", "resolved", "persisted", "died", "returned", "stayed_away",
)  # fmt: skip
OF_REPORT = (
    "drug_related", "harmless", "generality", "several", "positive_dechallenge",
    "negative_dechallenge", "positive_rechallenge", "negative_rechallenge", "well", "causality",
    "certain", "probable", "possible", "unlikely", "through_mother",
)  # fmt: skip
SAID = OF_PRODUCT + OF_FINDING + OF_REPORT
_BITS = {name: 1 << place for place, name in enumerate(SAID)}


@cache
def bits(*names: str) -> int:
    return sum(_BITS.get(name, 0) for name in set(names))


#: The ways of saying that a product was given.
GIVING = bits("taken", "already", "started", "restarted", "remedy", "substitute")

#: What else is known of a mention.
OF_MENTION = (
    *("product", "finding", "vague", "unlisted", "underlying", "fresh", "adjoining", "opening"),
    *("lengthy", "linked", "well_linked", "linked_across", "linked_elsewhere", "link_denied"),
    *("given_for", "treated_by", "lasting"),
)
#: What is known of a product as a whole.
OF_WHOLE_PRODUCT = (
    *(
        "input_suspect",
        "input_concomitant",
        "input_past",
        "beside_input",
        "beside_vaccine",
        "vaccine",
        "general",
    ),
    *("rescue", "routine", "repeated", "earliest", "only", "habit"),
)
#: Beginnings that make a new word of any word of mentions, and those that do of a signpost's fact.
SCOPES = (
    *("first", "ever", "any", "beside", "after", "before", "just_before", "soon_after"),
    *("last_before", "linked_to", "treatment_of"),
)
SCOPES_OF_FACTS = ("told", "unnamed", "near", "behind")


def scoped(word: str) -> tuple[str, str]:
    """A word's scope and the rest of it, or the word and nothing."""
    scopes = (scope for scope in (*SCOPES, *SCOPES_OF_FACTS) if word.startswith(f"{scope}_"))
    scope = next(scopes, word)
    return scope, word[len(scope) + 1 :]
