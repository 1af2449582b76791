"""What the committee sees of a narrative's pairs, and the mentions that a verdict falls on."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from caselark.arrays import Floats, Index, Mask, best_of, ranges
from caselark.engine.judging.candidates import Candidates, candidates_of
from caselark.engine.judging.pairs import Decided
from caselark.engine.reading.links import DENIED, REACTION
from caselark.engine.reading.report import Reading
from caselark.engine.reading.widened import Widened
from caselark.engine.rules import Rules
from caselark.engine.rules.facts import OF_FINDING, OF_MENTION, OF_PRODUCT, OF_REPORT
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.policy import PRODUCT_ROLES
from caselark.formats import Batch
from caselark.learners.examples import Matrix
from caselark.learners.features import Seen
from caselark.learners.features.narratives.names import NameTagger
from caselark.learners.features.pairs.first_layer import View, ViewModel
from caselark.learners.features.pairs.layout import Numbers, against_rivals, as_matrix, scaled
from caselark.learners.features.pairs.sets import PairFeatures
from caselark.learners.features.pairs.units import Units, greatest
from caselark.learners.features.pairs.views import Features
from caselark.learners.features.pairs.words import joined
from caselark.learners.voting import Say

_MOST_WORDS = 60  # of a sentence

#: What is asked of a pair's product and of its finding, in the words of the policy's formulas.
#: A model keeps its own list, so that a new word does not move its columns.
ASKED = {
    "product": [
        *(*OF_PRODUCT, *OF_MENTION, "vaccine", "general", "rescue", "earliest", "only"),
        *("first_after_harm", "before_harm", "just_before_harm", "linked_to_harm", "any_harm"),
        *(f"told_{fact}" for fact in (*OF_REPORT[:4], "causality", "reaction", "stopped")),
        *("unnamed_stopped", "unnamed_blamed", "any_suspect", "near_generality"),
    ],
    "finding": [
        *(*OF_FINDING, *OF_MENTION, "harm", "first_history", "first_indication", "relieved"),
        *("beside_suspect", "after_suspect", "soon_after_suspect", "after_stopped"),
        *("near_stopped", "near_generality", "beside_reaction"),
    ],
}


def _sentences(units: Units, chosen: Index) -> Features:
    """The words of the sentence in which each unit's finding stands, which tell a case from a
    cure or a general remark."""
    words = units.words
    sentence = words.sentence[words.first[units.disease[chosen]]]
    first, stop = (words.sentence.searchsorted(sentence, side) for side in ("left", "right"))
    stop = np.minimum(stop, first + _MOST_WORDS)
    row, place = np.repeat(np.arange(len(chosen)), stop - first), ranges(first, stop)
    together = units.sentence_gap[units.nearest[chosen]] == 0
    yield row, joined("word", together[row], words.stem[place])
    yield row, joined("two words", together[row], words.stem[place], words.beside(place, 1))
    yield np.arange(len(chosen)), joined("opening", together, words.stem[first])


SENTENCES = View(lambda units: units.of_pair, _sentences, 0.05)


def by_rules(reading: Widened) -> Decided:
    """Every pair of the wider reading. It is flagged only if the rules flag it by themselves."""
    pairs, plain = candidates_of(reading), reading.plain
    links = plain.links.take(plain.links.score >= reading.lexicon.policy.links.flagged_from)
    drug, disease = reading.origin[pairs.drug], reading.origin[pairs.disease]
    size = len(plain.entities)
    flagged = np.isin(drug * size + disease, links.drug * size + links.disease)
    return Decided.by_rules(pairs, flagged & (drug >= 0) & (disease >= 0))


def addable(pairs: Candidates) -> Mask:
    """The pairs that learners may add: none that is denied, general, past or another person's,
    and none of a product that the input's columns say is no suspect."""
    reading, policy = pairs.reading, pairs.reading.lexicon.policy.links
    status, worded = reading.entities.status, candidates_of(reading, by_triggers=True).relation
    barred = reading.roles.of_mention["barred"]
    possible = ~(barred[pairs.drug] | barred[pairs.disease])
    filed = reading.roles.of_product.holds("input_concomitant or input_past")
    possible &= ~filed[reading.exposures.of(pairs.drug)]
    possible &= ~np.isin(STATUSES, policy.not_taken)[status[pairs.drug]]
    for relation in pairs.relation, worded:
        possible &= (relation != DENIED) & (relation <= REACTION)
    return np.asarray(possible)


def settled(pairs: Candidates) -> Mask:
    """The pairs whose flag no vote clears: those stated outright, and those of a product that is
    the input's suspect, or a vaccine, of which the learners have seen few."""
    roles, product = pairs.reading.roles, pairs.reading.exposures.of(pairs.drug)
    stated = roles.of_mention["settled"][pairs.drug] & roles.of_mention["settled"][pairs.disease]
    return np.asarray(stated | roles.of_product.holds("input_suspect or vaccine")[product])


def mainstays(pairs: Candidates, flagged: Mask, kept: Mask) -> Index:
    """The best flagged pair of each suspect of a long narrative. Learners see little of such a
    story, so they may thin a suspect's reactions but not take them all."""
    reading = pairs.reading
    rows = np.flatnonzero(flagged & reading.roles.of_mention["lengthy"][pairs.drug])
    return rows[best_of(reading.exposures.of(pairs.drug[rows]), kept[rows] + pairs.score[rows])]


def own_sets(
    units: Units, reading: Widened, flagged: Mask, asked: dict[str, list[str]], odds: Floats
) -> dict[str, Matrix]:
    """From the rules' own flag for each pair of mentions, and the log odds of SENTENCES."""
    return {
        "roles": as_matrix([*_verdicts(units, reading, flagged), *_facts(units, reading, asked)]),
        "sentences": as_matrix(SENTENCES.columns(units, odds)),
    }


def _verdicts(units: Units, reading: Widened, flagged: Mask) -> Numbers:
    pairs, roles, concept = candidates_of(reading), reading.roles, reading.entities.concept
    product, sides = reading.exposures.of(units.drug), (units.drug, units.disease)

    def of_concepts(values: Any, own: Index) -> Any:
        return greatest(concept, values, len(concept))[concept[own]]

    yield from against_rivals(units, units.most(flagged))
    yield from against_rivals(units, units.most(pairs.flagged))
    yield from against_rivals(units, units.most(pairs.score))
    yield units.most(addable(pairs))
    yield from against_rivals(units, roles.points[product] / 10)
    yield from against_rivals(units, of_concepts(roles.reaction_points, units.disease) / 5)
    yield of_concepts(roles.is_reaction, units.disease)
    yield from (reading.exposures.role[product] == at for at in range(len(PRODUCT_ROLES)))
    for own in sides:
        yield from against_rivals(units, of_concepts(reading.sureness, own) / 5)
        yield of_concepts(reading.origin >= 0, own)
    yield scaled(np.diff(reading.joints.tags.text_bounds)[units.document]) - 1


def _facts(units: Units, reading: Widened, asked: dict[str, list[str]]) -> Numbers:
    concept, product = reading.entities.concept, reading.exposures.of(units.drug)
    yield from (reading.roles.of_product[word][product] for word in asked["product"])
    for word in asked["finding"]:
        yield np.bincount(concept, reading.roles.of_mention[word])[concept[units.disease]] > 0


def units_of(reading: Reading) -> Units:
    return Units(candidates_of(reading, by_triggers=True), "concept")


@dataclass(frozen=True)
class NarrativeFeatures:
    """It carries no rules, and reads by those in force."""

    names: NameTagger
    pairs: PairFeatures
    sentences: ViewModel
    asked: dict[str, list[str]]

    def judged(self, reading: Reading) -> Decided:
        """The pairs of the rules' names and the tagger's, with the rules' own flags."""
        return by_rules(self.names.widened(reading))

    def see(self, judged: Decided, rules: Rules | None) -> Seen:
        pairs, reading = judged.candidates, judged.candidates.reading
        if not len(pairs):
            return Seen(np.zeros((0, 0)), judged.flagged)
        reading = reading if isinstance(reading, Widened) else self.names.widened(reading)
        units, asked = units_of(reading), pairs.units(pairs.level)
        flagged = pairs.flagged if reading.batch.marked else judged.flagged
        sets = own_sets(units, reading, flagged, self.asked, self.sentences.odds(SENTENCES, units))
        X = np.hstack([self.pairs.matrix(units), *sets.values()])
        # A verdict falls on the mentions that the rules join, or else on the closest that may be.
        possible = addable(pairs)
        speaks = flagged | possible & pairs.flagged
        speaks[best_of(units.of_pair, 2e6 * speaks + 1e6 * possible + units.closeness)] = True
        speaks &= flagged | possible
        kept = flagged & settled(pairs)
        kept[mainstays(pairs, flagged, kept)] = True

        def for_batch(say: Say) -> Say:
            score = say.score[units.of_pair] * np.where(speaks, 1, pairs.score)
            each = say.flagged[units.of_pair] & speaks | kept, score
            flags, score = (greatest(asked, own, len(asked))[asked[judged.rows]] for own in each)
            return Say(flags > 0, score)

        return Seen(X, units.most(flagged) > 0, for_batch)

    def sample(self, rules: Rules) -> Decided:
        return self.judged(Reading.untimed(Batch.of_texts(["Rash after aspirin."]), rules.lexicon))

    def stored(self) -> dict[str, Any]:
        parts = {"rules": [], "names": self.names.stored(), "asked": self.asked}
        return self.pairs.stored() | parts | {"sentences": self.sentences.stored()}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "NarrativeFeatures":
        pairs, sentences = PairFeatures.restored(content), ViewModel.restored(content["sentences"])
        return cls(NameTagger.restored(content["names"]), pairs, sentences, content["asked"])
