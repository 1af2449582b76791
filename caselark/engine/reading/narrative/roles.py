"""Each product's role, and which findings are its reactions: the policy, put to what is known."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Floats, Index, Mask, leading
from caselark.engine.reading.exposures import CONCOMITANT, MOST_PRODUCTS, Exposures, Roster
from caselark.engine.reading.links import Links
from caselark.engine.reading.narrative.knowledge import Knowledge, Known, weakly
from caselark.engine.reading.narrative.remarks import Remarks
from caselark.engine.rules.faults import Text
from caselark.engine.rules.policy import PRODUCT_ROLES, Policy


@dataclass(frozen=True, eq=False)
class Roles:
    """Three questions in turn: what is suspect, which findings are reactions, what treated them."""

    roster: Roster
    given: pa.RecordBatch  # the input's products
    remarks: Remarks
    worded: Links  # those that the triggers make
    voted: Mask | None = None  # the suspects, if a model's vote has named them

    @property
    def policy(self) -> Policy:
        return self.remarks.entities.lexicon.policy

    @cached_property
    def _knowledge(self) -> Knowledge:
        decided = {
            "suspect": weakly(self._of_suspects),
            "any_suspect": weakly(self._in_report_of_suspect),
            "harmed": weakly(self._harmed),
        }
        return Knowledge(self.remarks, self.worded, decided)

    @property
    def of_mention(self) -> Known:
        return self._knowledge.known

    def _in_report_of_suspect(self) -> Mask:
        """A suspect of the input counts, though the narrative does not name it."""
        return np.isin(self.remarks.entities.report, self.roster.report[self.is_suspect])

    def _harmed(self) -> Mask:
        return self.is_reaction

    def _of_suspects(self) -> Mask:
        mentions = self.roster.meaning[self.is_suspect[self.roster.meant]]
        return np.bincount(mentions, minlength=len(self.remarks.head)) > 0

    @cached_property
    def of_product(self) -> Known:
        return Known(len(self.roster), self._product_word)

    def _product_word(self, word: str) -> Mask:
        """A word of mentions holds of a product if it holds of any of its mentions."""
        roster, lexicon = self.roster, self.remarks.entities.lexicon
        if word.startswith("input_"):
            return self._filed("role", word.removeprefix("input_"))
        if word.startswith("first_"):
            return np.append(self.of_mention[word.removeprefix("first_")], False)[roster.mention]
        match word:
            case "vaccine":
                return np.asarray(lexicon.is_vaccine[roster.entry] | self._filed("is_vaccine", "1"))
            case "general":
                by_ending = np.append(self.remarks.entities.by_ending, False)[roster.mention]
                return np.asarray(lexicon.is_general[roster.entry] & ~by_ending)
            case "rescue" | "routine" | "habit":
                return lexicon.sorts[word][roster.entry]
            case "like_suspect":
                use = roster.report * len(lexicon.uses) + lexicon.uses[roster.entry]
                return np.isin(use, use[self.is_suspect]) & (lexicon.uses[roster.entry] > 0)
            case "repeated":
                return np.asarray(np.bincount(roster.meant, minlength=len(roster)) > 1)
            case "earliest":
                return np.asarray(np.diff(roster.report, prepend=-1) != 0)
            case "only":
                return np.asarray(self._others(~self.of_product["general"]) == 0)
            case "beside_vaccine":
                return self._others(self.of_product["vaccine"]) > 0
            case "beside_input":
                return self._others(self.of_product["input_suspect"]) > 0
        return roster.having(self.of_mention[word])

    def _filed(self, column: str, value: str) -> Mask:
        equal = np.append(pc.equal(self.given[column], value), False)
        return equal.astype(np.bool_)[self.roster.row]

    def _others(self, chosen: Mask) -> Index:
        """For each product, how many others of its report are among these."""
        report = self.roster.report
        return np.asarray(np.bincount(report, chosen).astype(np.intp)[report] - chosen)

    @cached_property
    def points(self) -> Floats:
        """Of each product, as a suspect."""
        return self.of_product.points(self.policy.suspicion)

    @cached_property
    def _ranked(self) -> Known:
        """What is known of the products, with how each stands among those of its report."""
        report, points = self.roster.report, self.points
        order, start = np.lexsort((-points, report)), report.searchsorted(report)
        place, behind = np.argsort(order) - start + 1.0, points[order][start] - points
        return Known(
            len(report), self.of_product.__getitem__, points=points, behind=behind, place=place
        )

    @cached_property
    def is_suspect(self) -> Mask:
        if self.voted is not None:
            return self.voted
        return self._ranked.holds(self.policy.roles[Text("suspect")])

    @cached_property
    def suspects(self) -> Index:
        return leading(np.flatnonzero(self.is_suspect), self.roster.report, MOST_PRODUCTS)

    @cached_property
    def reaction_points(self) -> Floats:
        """Of each entity, as a reaction."""
        return self.of_mention.points(self.policy.reactions)

    @cached_property
    def is_reaction(self) -> Mask:
        """Findings with points or, where a report's have none, the best that is not too weak."""
        possible = self.of_mention.holds("finding and happened and any_suspect")
        points = np.where(possible, self.reaction_points, -np.inf)
        report, floor = self.remarks.entities.report, self.policy.narrative.weakest_reaction
        best = np.full(len(self.remarks.tags.text_bounds), floor)
        np.maximum.at(best, report, points)
        return np.asarray((points > 0) | (points >= best[report]))

    @cached_property
    def exposures(self) -> Exposures:
        """Each product has the first role whose formula holds."""
        roles = self.policy.roles
        holding = [
            self.is_suspect if role == "suspect" else self._ranked.holds(formula)
            for role, formula in roles.items()
        ]
        role = np.select(holding, [PRODUCT_ROLES.index(role) for role in roles], CONCOMITANT)
        return Exposures(**vars(self.roster), role=role)
