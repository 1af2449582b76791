"""The links of a whole narrative: each suspect with each reaction of the illness."""

import numpy as np

from caselark.arrays import Index, Mask, best_of, matches
from caselark.engine.reading.links import REACTION, RELATIONS, Links
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.rules.policy import PRODUCT_ROLES

_HISTORICAL, _PAST = RELATIONS.index("historical"), PRODUCT_ROLES.index("past")


def across_narrative(roles: Roles) -> Links:
    """The triggers' links, weakened where the roles speak against them, and those that they add.

    In "Rash after X. She also takes Y. Fever followed", the triggers join X to the rash and Y to
    the fever. Y is concomitant, so its link is weakened, and X gets one to the fever.
    """
    roster, worded, policy = roles.roster, roles.worded, roles.policy.links
    link, meaning = matches(worded.drug, roster.meaning)
    product, flagged = roster.meant[meaning], worded.score >= policy.flagged_from
    borne_out = roles.is_suspect[product] & roles.is_reaction[worded.disease[link]] & flagged[link]
    stands = np.zeros(len(flagged), np.bool_)
    stands[link[borne_out & ~roster.by_class[meaning]]] = True
    score = np.where(flagged & ~stands, worded.score * policy.outweighed, worded.score)
    relation = worded.relation.copy()
    relation[link[flagged[link] & (roles.exposures.role[product] == _PAST)]] = _HISTORICAL

    standing = worded.take(link[borne_out])._replace(drug=product[borne_out])
    added = _added(roles, standing, stands[link[borne_out]])
    links = Links.joined(worded._replace(relation=relation, score=score), added)
    return links.take(best_of(links.drug * len(roles.is_reaction) + links.disease, links.score))


def _added(roles: Roles, standing: Links, by_name: Mask) -> Links:
    """A link for each suspect and reaction that lack one. `standing` has products for drugs."""
    roster, entities, policy = roles.roster, roles.remarks.entities, roles.policy.links
    suspects = roles.suspects[roster.mention[roles.suspects] >= 0]
    reactions = np.flatnonzero(roles.is_reaction)
    one, other = matches(roster.report[suspects], entities.report[reactions])
    suspect, reaction, size = suspects[one], reactions[other], len(entities)
    keys = standing.drug * size + standing.disease
    lacking = ~np.isin(suspect * size + reaction, keys[by_name])
    # Of two suspects that each have a reaction of their own, neither takes the other's.
    sure, concept = standing.take(standing.score >= policy.telling), entities.concept
    own = np.isin(
        suspect * size + concept[reaction], standing.drug * size + concept[standing.disease]
    )
    lacking &= (
        own | ~np.isin(concept[reaction], concept[sure.disease]) | ~np.isin(suspect, sure.drug)
    )
    suspect, reaction = suspect[lacking], reaction[lacking]

    drug, sentence = _nearest_mention(roles, suspect, reaction), roles.remarks.sentence
    score = policy.by_roles - policy.sentence_cost * np.abs(sentence[drug] - sentence[reaction])
    score, trigger = np.maximum(score, policy.flagged_from), np.full(len(drug), -1)
    # What a trigger says of "the antibiotic" passes to the one that is meant.
    order = np.lexsort((standing.score, keys))  # of several, the last and best is kept
    row, at = matches(suspect * size + reaction, keys[order])
    score[row], trigger[row] = standing.score[order[at]], standing.trigger[order[at]]
    return Links(drug, reaction, np.full(len(drug), REACTION), trigger, score)


def _nearest_mention(roles: Roles, product: Index, finding: Index) -> Index:
    """Each product's last mention by name before the finding, or else its first."""
    roster, size = roles.roster, max(len(roles.remarks.head), 1)
    keys = np.append(-1, np.sort((roster.meant * size + roster.meaning)[~roster.by_class]))
    owner, mention = np.divmod(keys[keys.searchsorted(product * size + finding) - 1], size)
    return np.where(owner == product, mention, roster.mention[product])
