"""Where the rules of products and pairs fire: their phrases, the policy's formulas, the roles."""

from collections.abc import Iterator

import numpy as np

from caselark.arrays import Index
from caselark.engine.reading.report import Reading
from caselark.engine.rules import Text
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.rules.policy import PRODUCT_ROLES
from caselark.grammar.tags import Tag

Part = tuple[str, str, str, str, str, int]  # kind, definition, name, phrase, rule, relevant


def parts(lexicon: Lexicon) -> Iterator[Part]:
    """In the order of `firings`. Those without a kind are counted but not listed."""
    for kind, tagger in (
        ("triggers", lexicon.trigger_tagger),
        ("signposts", lexicon.signpost_tagger),
    ):
        for phrase in tagger.phrases:
            listed = isinstance(phrase.text, Text) and phrase.rank >= 0 and phrase.tag != Tag.FILLER
            place = str(getattr(phrase.text, "place", ""))
            telling = phrase.tag not in (Tag.PLAIN, Tag.MODIFIER, Tag.HEAD)
            yield (
                "phrase" * listed,
                "",
                f"{kind}/{phrase.id}",
                str(phrase.text),
                place,
                int(telling),
            )
    for kind in "suspicion", "reactions":
        for formula in getattr(lexicon.policy, kind):
            yield kind, "products", " ".join(formula.split()), "", str(formula.place), 1
    yield from (("role", "products", role, "", "", 1) for role in PRODUCT_ROLES)
    yield "flag", "products", "flagged pair", "", "", 1


def firings(reading: Reading) -> tuple[Index, Index]:
    """Each part with each report in which it fires, perhaps more than once."""
    roles, policy, entities = reading.roles, reading.lexicon.policy, reading.entities
    part, report, start = [], [], 0
    for tags in reading.joints.tags, reading.remarks.tags:
        known = np.flatnonzero(tags.phrase[: tags.text_bounds[len(reading.batch)]])
        part.append(start + tags.phrase[known])
        report.append(tags.text(known))
        start += len(tags.phrases)
    weighed = roles.of_mention.holds("finding and happened and any_suspect")
    fired = [
        *(roles.roster.report[roles.of_product.holds(formula)] for formula in policy.suspicion),
        *(entities.report[weighed & roles.of_mention.holds(f)] for f in policy.reactions),
        *(roles.roster.report[roles.exposures.role == role] for role in range(len(PRODUCT_ROLES))),
        entities.report[reading.links.drug[reading.links.score >= policy.links.flagged_from]],
    ]
    part += [np.full(len(own), start + at) for at, own in enumerate(fired)]
    return np.concatenate(part), np.concatenate(report + fired)
