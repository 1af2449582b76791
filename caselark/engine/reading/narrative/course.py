"""What stopping and restarting each suspect did, and what the reporter made of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from caselark.arrays import Index, Mask, best_of, matches
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.rules.facts import bits

CHALLENGES = ("", "positive", "negative")
_GRADES = ("certain", "probable", "possible", "unlikely")
CAUSALITIES = ("", *_GRADES, "unrelated", "related")
_POSITIVE, _NEGATIVE = 1, 2
_NEAR = 8  # tags between a view and the word that grades it


class Told(NamedTuple):
    """For each product, an answer and the two remarks that show it, either of which may be -1."""

    answer: Index
    action: Index
    result: Index


def _either(*choices: Index) -> Index:
    """The first of these that is a remark."""
    return np.select([choice >= 0 for choice in choices], choices, -1)


@dataclass(frozen=True, eq=False)
class Course:
    """A remark about a finding, or about nothing that is named, is about its report's suspects."""

    roles: Roles

    @cached_property
    def _about(self) -> tuple[Index, Index]:
        """Each product with each remark that may be about it, by product and then in order."""
        roster, remarks = self.roles.roster, self.roles.remarks
        own, meaning = matches(remarks.entity, roster.meaning)
        meant = np.append(self.roles.of_mention["not_taken"], False)[remarks.entity[own]]
        meant &= remarks.facts[own] & bits("restarted") > 0  # "no rechallenge with X"
        own, meaning = own[~meant], meaning[~meant]
        apart = np.append(self.roles.of_mention.holds("product or elsewhere"), False)
        shared = np.flatnonzero(~apart[remarks.entity])
        suspects = self.roles.suspects
        one, other = matches(roster.report[suspects], remarks.report[shared])
        product = np.append(roster.meant[meaning], suspects[one])
        remark = np.append(own, shared[other])
        order = np.argsort(product * len(remarks.facts) + remark)
        return product[order], remark[order]

    @cached_property
    def _facts(self) -> Index:
        return self.roles.remarks.facts[self._about[1]]

    @cached_property
    def _named(self) -> Mask:
        return self.roles.remarks.entity[self._about[1]] >= 0

    @cached_property
    def _sentence(self) -> Index:
        """Of each remark, and -1 for none."""
        remarks = self.roles.remarks
        return np.append(remarks.tags.sentence(remarks.position), -1)

    def _first(self, *facts: str, where: Mask | bool = True, last: bool = False) -> Index:
        """For each product, its first or last remark that says one of these, or -1."""
        product, remark = self._about
        rows = np.flatnonzero((self._facts & bits(*facts) > 0) & where)[:: 1 if last else -1]
        found = np.full(len(self.roles.roster), -1)
        found[product[rows]] = remark[rows]
        return found

    def _says(self, remark: Index, *facts: str) -> Mask:
        return np.asarray(np.append(self.roles.remarks.facts, 0)[remark] & bits(*facts) > 0)

    def _sentences_since(self, action: Index) -> Index:
        """For each of `_about`, how many sentences it comes after its product's action."""
        product, remark = self._about
        return np.asarray(self._sentence[remark] - self._sentence[action[product]])

    def _beside(self, *facts: str) -> Mask:
        """For each of `_about`, whether its sentence also says one of these of its product."""
        product, remark = self._about
        key = product * (self._sentence.max() + 1) + self._sentence[remark]
        return np.isin(key, key[self._facts & bits(*facts) > 0])

    def _action(self, fact: str, unless: str) -> Index:
        """Where each was stopped or restarted: by name, or else as "the drug" or "both"."""
        named, report = self._named, self.roles.roster.report
        own, other = self._first(fact, where=named), self._first(unless, where=named)
        another = np.isin(report, report[(own >= 0) & self.roles.is_suspect])
        another &= (fact != "stopped") | (self._first("several") < 0)
        unnamed = self._first(fact, where=~named & ~self._too_early)
        return _either(own, np.where((other >= 0) | another, -1, unnamed))

    @cached_property
    def _too_early(self) -> Mask:
        """For each of `_about`: in "All drugs were stopped, and X was started", X was not."""
        (product, remark), remarks = self._about, self.roles.remarks
        named_at = np.append(remarks.head, -1)[self.roles.roster.mention]
        begun = np.where(self.roles.of_product["first_started"], named_at, -1)
        return np.asarray(remarks.position[remark] < begun[product])

    @cached_property
    def _stop(self) -> Index:
        return self._action("stopped", unless="continued")

    @cached_property
    def _restart(self) -> Index:
        """Any giving after the stop is a restart, if its sentence says what came of it."""
        again = (self._stop >= 0)[self._about[0]] & (self._sentences_since(self._stop) > 0)
        again &= self._named & self._beside("returned", "stayed_away")
        implied = self._first("taken", "started", where=again)
        return _either(self._action("restarted", unless="untaken"), implied)

    @cached_property
    def dechallenge(self) -> Told:
        """What became of the illness between the product's stop and any restart."""
        (product, remark), stop = self._about, self._stop
        before = (self._restart < stop)[product] | (self._sentences_since(self._restart) <= 0)
        gap = self._sentences_since(stop)
        soon = (remark > stop[product]) & (gap <= self.roles.policy.narrative.soon + 1)
        after_restart = (self._restart > stop)[product] & (remark > self._restart[product])
        result = _either(
            self._first("eased", "resolved", where=self._beside("stopped") & (stop[product] >= 0)),
            self._first("persisted", where=before & (gap == 0) & (remark > stop[product])),
            self._first("eased", "resolved", where=before & (gap >= 0)),
            self._first("persisted", "died", where=before & (gap >= 0), last=True),
            self._first("well", "stayed_away", where=before & soon),
            self._first("eased", "resolved", "died", where=before, last=True),  # a form's outcome
            self._first("well", "stayed_away", where=before & (remark > stop[product]), last=True),
            self._first("returned", "stayed_away", where=after_restart),  # so it had gone
        )
        answer = np.where(self._says(result, "persisted", "died"), _NEGATIVE, _POSITIVE)
        answer[self._says(result, "eased", "resolved")] = _POSITIVE
        return self._told("dechallenge", answer, stop, result)

    @cached_property
    def rechallenge(self) -> Told:
        (product, remark), restart = self._about, self._restart
        gap = self._sentences_since(restart)
        soon = (remark > restart[product]) & (gap <= 1)
        result = _either(
            self._first("returned", "stayed_away", "tolerated", "harmless", where=gap >= 0),
            self._first("new", "caused", where=soon),
            self._first("well", "eased", "resolved", where=soon),
        )
        answer = np.where(self._says(result, "returned", "new", "caused"), _POSITIVE, _NEGATIVE)
        return self._told("rechallenge", answer, restart, result)

    def _told(self, challenge: str, answer: Index, action: Index, result: Index) -> Told:
        """What a report says outright, as in "dechallenge positive", goes before its story."""
        stated = self._first(f"positive_{challenge}", f"negative_{challenge}")
        outright = np.where(self._says(stated, f"positive_{challenge}"), _POSITIVE, _NEGATIVE)
        answer = np.where(stated >= 0, outright, answer * (np.minimum(action, result) >= 0))
        answer *= self.roles.is_suspect
        shown = np.where(stated >= 0, stated, [action, result])
        return Told(answer, *np.where(answer > 0, shown, -1))

    @cached_property
    def causality(self) -> Told:
        """Each product's last view. One with a grade goes first, and then one that names it."""
        remarks = self.roles.remarks
        views = self._facts & bits("blamed", "cleared", "causality") > 0
        product, view = (part[views] for part in self._about)
        grade, cleared = self._grades(view), self._says(view, "cleared")
        graded = [self._says(grade, name) & (~cleared | (name == "unlikely")) for name in _GRADES]
        told = [*graded, cleared, self._says(view, "blamed")]
        answer, is_graded = np.select(told, range(1, len(CAUSALITIES))), np.any(graded, axis=0)
        rank = 4 * (answer > 0) + 2 * (is_graded | cleared) + (remarks.entity[view] >= 0)
        best = best_of(product, rank + view / max(len(remarks.facts), 1))
        best = best[answer[best] > 0]
        found = np.full((3, len(self.roles.roster)), [[0], [-1], [-1]])
        found[:, product[best]] = answer[best], view[best], np.where(is_graded, grade, -1)[best]
        return Told(*found)

    def _grades(self, views: Index) -> Index:
        """The remark that grades each view, as "probably" does: the nearest in its sentence."""
        position = self.roles.remarks.position
        grades = np.flatnonzero(self.roles.remarks.facts & bits(*_GRADES))
        following = position[grades].searchsorted(position[views])
        around = np.append(grades, -1)[[following - 1, following]]
        far = np.abs(position[around] - position[views])
        around[(far > _NEAR) | (self._sentence[around] != self._sentence[views])] = -1
        later = (around[0] < 0) | ((around[1] >= 0) & (far[1] < far[0]))
        return np.asarray(np.where(later, around[1], around[0]))
