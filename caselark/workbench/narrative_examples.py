"""The examples of products, triggers and signposts: what is read in each, and what should be."""

from collections.abc import Iterator, Sequence

from caselark.engine.judging.candidates import candidates_of
from caselark.engine.judging.products import products_table
from caselark.engine.reading.links import RELATIONS
from caselark.engine.reading.narrative.course import CAUSALITIES
from caselark.engine.reading.report import Reading
from caselark.engine.rules.policy import PRODUCT_ROLES

KINDS = ("products", "triggers", "signposts")
_NONE, _UNSEEN, _REACTION, _NO_REACTION = "none", "not found", "reaction", "no reaction"
_CHALLENGES = ("dechallenge", "rechallenge")
#: What a signpost's example may say of a name. A longer one stands before one that ends it.
_CLAIMS = (
    *(f"{answer} {name}" for answer in ("positive", "negative", "no") for name in _CHALLENGES),
    *(_UNSEEN, _NO_REACTION, _REACTION, *PRODUCT_ROLES, *CAUSALITIES[1:]),
)


def problems(reading: Reading, examples: Sequence[tuple[str, str, str]]) -> Iterator[str]:
    """What is wrong with each report, given the kind and name of its entry and what it expects.

    A trigger's example states the relation of all its pairs, or `none`. A product's states
    whether it is found. A signpost's makes claims such as "Eliquis suspect, rash reaction".
    """
    entities, products = reading.entities, list(reading.lexicon.products)
    pairs, told = candidates_of(reading, by_triggers=True), _told(reading)
    for report, (kind, name, expected) in enumerate(examples):
        if kind == "signposts":
            objections = (_objection(claim.strip(), told[report]) for claim in expected.split(","))
            yield "; ".join(filter(None, objections))
            continue
        own = entities.report == report
        said = zip(pairs.relation[own[pairs.drug]], pairs.flagged[own[pairs.drug]], strict=True)
        found = {_relation(RELATIONS[relation], flagged) for relation, flagged in said} or {_NONE}
        if kind == "products":
            entries = entities.entry[own & entities.is_drug]
            found = {"present" if name in (products[e] for e in entries if e >= 0) else _NONE}
        yield "" if found == {expected} else f"it was {' and '.join(sorted(found))}"


def _relation(relation: str, flagged: bool) -> str:
    return "too weak to flag" if relation == "reaction" and not flagged else relation or _NONE


def _told(reading: Reading) -> list[dict[str, list[str]]]:
    """For each report, the claims that hold of each mention, by its words."""
    entities, rows = reading.entities, products_table(reading).to_pylist()
    told: list[dict[str, list[str]]] = [{} for _ in range(len(reading.batch))]
    for at, is_reaction in enumerate(reading.roles.is_reaction.tolist()):
        claims = [_REACTION if is_reaction else _NO_REACTION]
        if entities.is_drug[at]:
            row = rows[reading.exposures.meant[reading.exposures.meaning.searchsorted(at)]]
            claims = [row["role"], *(f"{row[name] or 'no'} {name}" for name in _CHALLENGES)]
            claims += filter(None, [row["stated_causality"]])
        own = told[entities.report[at]]
        if own.get(entities.text[at].lower()) != [_REACTION]:
            own[entities.text[at].lower()] = claims
    return told


def _objection(claim: str, told: dict[str, list[str]]) -> str:
    what = next((what for what in _CLAIMS if claim.endswith(f" {what}")), "")
    if not what:
        return (
            f"cannot understand {claim[:60]!r}; write a name and then one of: {', '.join(_CLAIMS)}"
        )
    name = claim.removesuffix(what).strip()
    holding = told.get(name.lower(), [_UNSEEN])
    return "" if what in holding else f"{name} was {', '.join(holding)}"
