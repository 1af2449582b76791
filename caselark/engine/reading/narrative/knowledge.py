"""What is known of each mention, by the words that the policy's formulas use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import MethodType
from weakref import proxy

import numpy as np

from caselark.arrays import Floats, Index, Mask, marking
from caselark.engine.reading.links import DENIED, REACTION, TREATMENT, Links
from caselark.engine.reading.narrative.remarks import Remarks
from caselark.engine.rules.facts import SAID, bits, scoped
from caselark.engine.rules.faults import Text
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.logic import Properties
from caselark.grammar.formula import parse_formula
from caselark.grammar.tags import Tag

_parsed = lru_cache(maxsize=1024)(parse_formula)


def weakly(method: Callable[..., Mask]) -> Callable[..., Mask]:
    """The method, for as long as something else keeps its object."""
    assert isinstance(method, MethodType)
    return MethodType(method.__func__, proxy(method.__self__))


class Known:
    """Rows of which formulas may hold. Each word is worked out once, when it is first needed.

    It does not keep alive the owner of `word`, which keeps it: a cycle would hold a whole batch.
    """

    def __init__(self, size: int, word: Callable[[str], Mask], **quantities: Floats) -> None:
        self._word, self._words = weakly(word), dict[str, Mask]()
        self._logic = Properties(size, quantities, weakly(self.__getitem__))

    def __getitem__(self, word: str) -> Mask:
        if word not in self._words:
            self._words[word] = self._word(word)
        return self._words[word]

    def holds(self, formula: str) -> Mask:
        return self._logic.holds(_parsed(formula))

    def points(self, table: Mapping[Text, float]) -> Floats:
        total = np.zeros(self._logic.size)
        for formula, points in table.items():
            total += points * self.holds(formula)
        return total


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Each method without an underscore is the word or the scope of its name."""

    remarks: Remarks
    links: Links  # those that the triggers make
    decided: Mapping[str, Callable[[], Mask]] = field(default_factory=dict)  # by the roles

    @cached_property
    def known(self) -> Known:
        return Known(len(self.remarks.head), self._word)

    def _word(self, word: str) -> Mask:
        entities = self.remarks.entities
        if (formula := entities.lexicon.policy.mentions.get(Text(word))) is not None:
            return self.known.holds(formula)
        if word in self.decided:
            return self.decided[word]()
        if word in SAID:
            return self.remarks.of_entity & bits(word) > 0
        if word in STATUSES:
            return np.asarray(entities.status == STATUSES.index(word))
        scope, rest = scoped(word)
        return np.asarray(getattr(self, scope)(rest) if rest else getattr(self, word)())

    @property
    def _report(self) -> Index:
        return self.remarks.entities.report

    def _marking(self, *rows: Index) -> Mask:
        return marking(np.concatenate(rows), len(self._report))

    def _at_end(self, marked: Mask, values: Index, last: bool, otherwise: int) -> Index:
        """For each mention, the value of the first or last marked one of its report."""
        rows = np.flatnonzero(marked)[:: 1 if last else -1]
        found = np.full(len(self.remarks.tags.text_bounds), otherwise)
        found[self._report[rows]] = values[rows]
        return found[self._report]

    def _said(self, group: Index, chosen: Mask | bool, groups: int) -> Index:
        said = np.zeros(groups, np.intp)
        np.bitwise_or.at(said, group, self.remarks.facts * chosen)
        return said

    def product(self) -> Mask:
        return self.remarks.entities.is_drug

    def finding(self) -> Mask:
        return ~self.remarks.entities.is_drug

    def vague(self) -> Mask:
        return self.remarks.entities.vague

    def unlisted(self) -> Mask:
        return self.remarks.entities.unlisted

    def underlying(self) -> Mask:
        entities = self.remarks.entities
        return self.finding() & entities.lexicon.is_underlying.take(entities.entry, mode="wrap")

    def lasting(self) -> Mask:
        entities = self.remarks.entities
        return self.finding() & entities.lexicon.is_lasting.take(entities.entry, mode="wrap")

    def fresh(self) -> Mask:
        return self._marking(self.remarks.entities.first_mention)

    def adjoining(self) -> Mask:
        return np.asarray(self.remarks.tags.kind[self.remarks.head + 1] == Tag.FINDING)

    def opening(self) -> Mask:
        tags = self.remarks.tags
        return np.asarray(self.remarks.sentence == tags.sentence(tags.text_bounds)[self._report])

    def lengthy(self) -> Mask:
        sizes = np.diff(self.remarks.tags.text_bounds)
        return sizes[self._report] > self.remarks.entities.lexicon.policy.narrative.lengthy

    def _ends(self, chosen: Mask) -> Mask:
        return self._marking(self.links.drug[chosen], self.links.disease[chosen])

    def _other_ends(self, chosen: Mask, word: str) -> Mask:
        drug, disease, meant = self.links.drug[chosen], self.links.disease[chosen], self.known[word]
        return self._marking(drug[meant[disease]], disease[meant[drug]])

    @cached_property
    def _in_sentence(self) -> Mask:
        sentence = self.remarks.sentence
        return np.asarray(sentence[self.links.drug] == sentence[self.links.disease])

    @cached_property
    def _flagged(self) -> Mask:
        return self.links.score >= self.remarks.entities.lexicon.policy.links.flagged_from

    def linked(self) -> Mask:
        return self._ends(self._flagged & self._in_sentence)

    def well_linked(self) -> Mask:
        telling = self.links.score >= self.remarks.entities.lexicon.policy.links.telling
        return self._ends(telling & self._in_sentence)

    def linked_across(self) -> Mask:
        return self._ends(self._flagged & ~self._in_sentence)

    def linked_elsewhere(self) -> Mask:
        return self._ends(self.links.relation > REACTION)

    def link_denied(self) -> Mask:
        return self._ends(self.links.relation == DENIED)

    def given_for(self) -> Mask:
        return self._ends(
            (self.links.relation == TREATMENT) & (self.links.drug < self.links.disease)
        )

    def treated_by(self) -> Mask:
        return self._ends(
            (self.links.relation == TREATMENT) & (self.links.drug > self.links.disease)
        )

    def linked_to(self, word: str) -> Mask:
        return self._other_ends(self._flagged & self._in_sentence, word)

    def treatment_of(self, word: str) -> Mask:
        return self._other_ends(self.links.relation == TREATMENT, word)

    def first(self, word: str) -> Mask:
        entities = self.remarks.entities
        return self.known[word][entities.first_mention[entities.concept]]

    def ever(self, word: str) -> Mask:
        concept = self.remarks.entities.concept
        return self._marking(concept[self.known[word]])[concept]

    def any(self, word: str) -> Mask:
        reports = len(self.remarks.tags.text_bounds)
        return marking(self._report[self.known[word]], reports)[self._report]

    def beside(self, word: str) -> Mask:
        sentence = self.remarks.sentence
        return marking(sentence[self.known[word]], len(self.remarks.tags.sentence_bounds))[sentence]

    def after(self, word: str) -> Mask:
        head = self.remarks.head
        return head > self._at_end(self.known[word], head, False, len(self.remarks.tags.kind))

    def before(self, word: str) -> Mask:
        return self.remarks.head < self._at_end(self.known[word], self.remarks.head, True, -1)

    def just_before(self, word: str) -> Mask:
        sentence = self.remarks.sentence
        early = self.product() & self.any(word) & ~self.after(word)
        return np.asarray(early & (sentence == self._at_end(early, sentence, True, -1)))

    def soon_after(self, word: str) -> Mask:
        sentence, rows = self.remarks.sentence, np.flatnonzero(self.known[word])
        last = sentence[rows].searchsorted(sentence, "right") - 1
        gap = sentence - np.append(sentence[rows], 0)[last]
        same = np.append(self._report[rows], -1)[last] == self._report
        return np.asarray(same & (gap <= self._soon))

    def last_before(self, word: str) -> Mask:
        """The products of the last sentence that names any before a mention, if that is soon."""
        sentence, products = self.remarks.sentence, np.flatnonzero(self.product())
        rows = np.flatnonzero(self.known[word])
        last = np.append(products, -1)[products.searchsorted(rows) - 1]
        near = (last >= 0) & (self._report[last] == self._report[rows])
        near &= sentence[rows] - sentence[last] < self._soon
        reach = np.full(len(self.remarks.tags.sentence_bounds), -1)
        reach[sentence[last[near]]] = last[near]
        return np.asarray(self.product() & (np.arange(len(sentence)) <= reach[sentence]))

    @property
    def _soon(self) -> int:
        return self.remarks.entities.lexicon.policy.narrative.soon

    @cached_property
    def _told(self) -> Index:
        return self._said(self.remarks.report, True, len(self.remarks.tags.text_bounds))

    @cached_property
    def _unnamed(self) -> Index:
        remarks = self.remarks
        return self._said(remarks.report, remarks.entity < 0, len(remarks.tags.text_bounds))

    @cached_property
    def _near(self) -> Index:
        tags = self.remarks.tags
        return self._said(tags.sentence(self.remarks.position), True, len(tags.sentence_bounds))

    def told(self, fact: str) -> Mask:
        return self._told[self._report] & bits(fact) > 0

    def unnamed(self, fact: str) -> Mask:
        return self._unnamed[self._report] & bits(fact) > 0

    def near(self, fact: str) -> Mask:
        return self._near[self.remarks.sentence] & bits(fact) > 0

    def behind(self, fact: str) -> Mask:
        remarks = self.remarks
        said = np.append(-1, remarks.position[remarks.facts & bits(fact) > 0])
        last = said[said.searchsorted(remarks.head) - 1]
        return np.asarray(remarks.tags.sentence(last) == remarks.sentence)
