"""Which diagnoses a report takes back, and which it gives as final.

An affirmed mention is withdrawn by later words, unless its finding is stated again after them.
What is enough depends on how it was said, and on whether its finding is `lasting`:

    later words                                    lasting, doubted   lasting   doubted   other
    point at it: "but this was ruled out"                yes            yes       yes      yes
    rule it out by name: "GBS was excluded"              yes            yes       yes
    rule out nothing else: ", excluded on MRI"           yes                      yes
    name a rival of its differential as final            yes                      yes
    deny it, name any final diagnosis or a rival         yes
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from caselark.arrays import Index, Mask, matches
from caselark.engine.reading.mentions import Mentions
from caselark.engine.reading.status import NEGATED, PRESENT, UNCERTAIN, judge
from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.parser import Nodes, parser
from caselark.grammar.tags import Tag

_FINDINGS, _PRODUCTS = kinds(Tag.FINDING), kinds(Tag.DOSE, Tag.DRUG)
_SIGNS = kinds(Tag.SIGN)
_DOUBTS = kinds(Tag.POSSIBLE, Tag.UNSURE, Tag.SUSPECTED, Tag.ALL_SUSPECTED, Tag.VERSUS)
_DIFFERENTIALS = kinds(Tag.UNSURE, Tag.ALL_SUSPECTED, Tag.VERSUS)
#: After one of these, a denial is of one sort of the finding: "no viral myocarditis".
_NARROWING = kinds(Tag.WORD, Tag.FINDING, Tag.DRUG, Tag.DOSE, Tag.AT, Tag.HISTORY, Tag.EARLIER)
_DENIALS, _WHO = kinds(Tag.DENIED, Tag.ABSENT, Tag.NOT), kinds(Tag.WHO)
_JOINTS = kinds(Tag.END, Tag.COMMA, Tag.SEMICOLON, Tag.DASH, Tag.AND, Tag.BUT, Tag.THEN, Tag.WHO)
_CLOSING = kinds(Tag.END, Tag.SEMICOLON, Tag.ON, Tag.AFTER, Tag.WITH, Tag.BECAUSE)
_SENTENCES_BACK = 3  # how far a cue can point

#: Rows of the mentions, and for each the position of words that withdraw it.
Withdrawals = tuple[Index, Index]


@dataclass(frozen=True)
class Diagnoses:
    """The arrays are those of `Findings`."""

    tags: Tags
    lexicon: Lexicon
    mentions: Mentions
    source: Index
    report: Index
    status: Index
    cue: Index

    def final(self) -> Mask:
        head = self.mentions.head
        return self._nodes.only("final").around(head) >= 0 if len(head) else head > 0

    def withdrawn(self) -> Index:
        """For each mention, the position of the last words that withdraw it, or -1."""
        head, by = self.mentions.head, np.full(len(self.report), -1)
        if not len(by):
            return by
        direct = [self._dropped(), self._pointed_at()]
        rows, cues = map(np.concatenate, zip(*direct, strict=True))
        parts = [(rows, cues), self._earlier(rows, cues, True), self._denied()]
        for rows, cues in (*parts, self._superseded(), self._settled()):
            np.maximum.at(by, rows, cues)
        by[(self.status != PRESENT) & (self.status != UNCERTAIN)] = -1
        rows, stated = np.flatnonzero(by >= 0), np.flatnonzero((self.status == PRESENT) & (by < 0))
        again, row = self._alike(stated, rows)
        by[rows[row[head[stated[again]] > by[rows[row]]]]] = -1
        return by

    @cached_property
    def _nodes(self) -> Nodes:
        texts = np.zeros(len(self.tags.text_bounds), np.bool_)
        texts[self.tags.text(self.mentions.head)] = True
        tags = self.tags.retagged(self._bare, Tag.WITHDRAWN) if len(self._bare) else self.tags
        return tags.parse(parser("diagnoses"), texts[self.tags.text(self._sentences)])

    @cached_property
    def _bare(self) -> Index:
        """Words that rule out, with nothing of their own to rule out: "and was later excluded"."""
        tags, cue = self.tags, self.tags.where(_DENIALS)
        cue = cue[self.lexicon.rules_out[tags.phrase[cue]]]
        before, own, after = (tags.kind[cue + step] for step in (-1, 0, 1))
        # "Excluded by" has its subject before it, and "which the scan ruled out" its object.
        since = _last(tags.where(_WHO), cue) - _last(tags.where(_FINDINGS), cue)
        free = _JOINTS[before] | (own == Tag.NOT) | (since > 0) & (since <= 2) & (own == Tag.DENIED)
        ends = (after == Tag.END) & (tags.token[cue + 1] == tags.last_token(cue) + 1)
        closed = np.where(own == Tag.NOT, ends, (own == Tag.ABSENT) | _CLOSING[after])
        return np.asarray(cue[free & closed])

    @property
    def _sentences(self) -> Index:
        return self.tags.sentence_bounds[:-1]

    @cached_property
    def _lasting(self) -> Mask:
        return self.lexicon.is_lasting[self.source]

    @cached_property
    def _doubted(self) -> Mask:
        return np.asarray(self.status == UNCERTAIN)

    def _alike(self, rows: Index, others: Index) -> tuple[Index, Index]:
        """Pairs of places in `rows` and `others` that are of one report and concept."""
        keys = self.report * len(self.lexicon.concepts) + self.mentions.concept
        order = np.argsort(keys[others], kind="stable")
        row, other = matches(keys[rows], keys[others[order]])
        return row, order[other]

    def _at(self, positions: Index, cues: Index) -> Withdrawals:
        """The mentions at these ordered positions, each with its position's cue."""
        if not len(positions):
            return positions, cues
        rows, which = matches(self.mentions.head, positions)
        return rows, cues[which]

    def _dropped(self) -> Withdrawals:
        named = self._nodes.only("dropped").first
        return self._at(named, _last(self.tags.where(kinds(Tag.MISTAKEN)), named))

    def _pointed_at(self) -> Withdrawals:
        """A cue means the last finding before it; one that says "diagnosis", the last lasting one.

        That must be beside the cue, or be the last thing that was doubted.
        """
        tags, nodes = self.tags, self._nodes.only("beside", "apart", "unsure")
        # "Turned out to be" needs a finding after it, and "later ruled out PE" is about that one.
        role, follows = tags.kind[nodes.last], tags.kind[nodes.last + 1] == Tag.FINDING
        replaced = self._nodes.only("final").around(nodes.last + 1) >= 0
        nodes = nodes.take(np.where(role == Tag.PROVED, replaced, ~follows | (role == Tag.REVISED)))
        if not len(cue := nodes.last):
            return cue, cue
        named, revises = tags.where(_FINDINGS), tags.kind[cue] == Tag.REVISED
        lasting = _last(named[self.lexicon.is_lasting[self._entry(named)]], cue)
        by_name = revises & self._near(lasting, cue)
        meant = np.where(by_name, lasting, _last(named, cue))
        doubt = _last(tags.where(_DOUBTS), cue)
        in_doubt = tags.sentence(doubt) == tags.sentence(cue)
        proves = tags.kind[cue] == Tag.PROVED
        # "A lump; it turned out to be an abscess" is about the lump.
        last_said = np.where(proves, _last(tags.where(_SIGNS), cue) < meant, ~nodes.named("unsure"))
        clear = last_said | revises | (tags.sentence(meant) == tags.sentence(cue))
        # "GBS was suspected" has its doubt just after it. A later one is of something else.
        fits = np.flatnonzero(self._near(meant, cue) & clear & (doubt <= meant + 2))
        fits = fits[np.argsort(meant[fits], kind="stable")]
        rows, node = self._at(meant[fits], fits)
        firm = by_name | nodes.named("beside") & ~in_doubt & ~np.isin(cue, self._bare)
        # "Chest pain that proved to be reflux" was still chest pain.
        may = self._lasting[rows] | ~proves[node]
        taken = may & (firm[node] | self._doubted[rows])
        return rows[taken], cue[node[taken]]

    def _near(self, before: Index, after: Index) -> Mask:
        tags = self.tags
        close = tags.sentence(after) - tags.sentence(before) <= _SENTENCES_BACK
        return np.asarray((before >= 0) & close & (tags.text(before) == tags.text(after)))

    def _entry(self, positions: Index) -> Index:
        return self.lexicon.entry[self.tags.phrase[positions]]

    def _denied(self) -> Withdrawals:
        tags, mentions = self.tags, self.mentions
        rows = np.flatnonzero((self.status == NEGATED) & (mentions.head == mentions.partner))
        rows = rows[~_NARROWING[tags.kind[mentions.head[rows] - 1]] & (mentions.over[rows] < 0)]
        # "A link between the vaccine and GBS was excluded" leaves the GBS.
        joined = tags.kind[mentions.head[rows] - 1] == Tag.AND
        rows = rows[~(joined & _PRODUCTS[tags.kind[mentions.head[rows] - 2]])]
        head, cue = mentions.head[rows], self.cue[rows]
        # With a word between them, "not a seizure" says what it was; "not seizing" does not.
        renames = (cue == head - 1) & (tags.token[head] > tags.last_token(cue) + 1)
        renames &= tags.kind[cue] == Tag.NOT
        rules_out = self.lexicon.rules_out[tags.phrase[cue]] | renames
        kept = rules_out | self._lasting[rows]
        return self._earlier(rows[kept], cue[kept], rules_out[kept])

    def _earlier(self, rows: Index, cues: Index, rules_out: Mask | bool) -> Withdrawals:
        """The mentions before these of the same finding. Excluding PE leaves another thrombosis."""
        if not len(rows):
            return rows, cues
        head, concept, source = self.mentions.head, self.mentions.concept, self.source
        open_to_it = np.flatnonzero(self._doubted | self._lasting)
        own, earlier = self._alike(rows, open_to_it)
        row, earlier = rows[own], open_to_it[earlier]
        same = (source[row] == source[earlier]) | (source[row] == concept[row])
        enough = np.broadcast_to(rules_out, len(rows))[own] | self._doubted[earlier]
        taken = same & enough & (head[earlier] < head[row])
        return earlier[taken], cues[own[taken]]

    def _superseded(self) -> Withdrawals:
        """Suspicions that a final diagnosis follows, if the lexicon knows what that is."""
        tags, rows = self.tags, np.flatnonzero(self._doubted & self._lasting)
        finals = self._nodes.only("final")
        leading = finals.first + (tags.kind[finals.first] == Tag.WORD)
        cue = _last(tags.where(parser("diagnoses").triggers), finals.last + 1)
        known = (tags.kind[leading] == Tag.FINDING) & (tags.kind[cue] == Tag.FINAL)
        known[known] = ~self.lexicon.is_vague[self._entry(leading[known])]
        row, at = matches(tags.text(self.mentions.head[rows]), tags.text(cue[known]))
        rows, cue = rows[row], cue[known][at]
        taken = self.mentions.head[rows] < np.minimum(cue, leading[known][at])
        return rows[taken], cue[taken]

    def _settled(self) -> Withdrawals:
        """Members of a differential, another of which is later stated."""
        tags, size = self.tags, len(self.lexicon.concepts)
        rows = np.flatnonzero(self._doubted & _DIFFERENTIALS[tags.kind[self.cue]])
        if not len(rows):
            return rows, rows
        named = tags.where(_FINDINGS)
        named = named[np.isin(tags.text(named), tags.text(self.cue[rows]))]
        status, cue = judge(tags, named)
        rivals, stated = np.flatnonzero(status == UNCERTAIN), np.flatnonzero(status == PRESENT)
        row, rival = matches(tags.sentence(self.cue[rows]), tags.sentence(cue[rivals]))
        keys = tags.text(named) * size + self._entry(named)
        stated = stated[np.argsort(keys[stated], kind="stable")]
        pair, at = matches(keys[rivals[rival]], keys[stated])
        rows, winner = rows[row[pair]], named[stated[at]]
        final = self._nodes.only("final").around(winner) >= 0
        # Two lasting diseases often come together: "myocarditis vs pericarditis".
        enough = final | (self._lasting[rows] & ~self.lexicon.is_lasting[self._entry(winner)])
        later = tags.sentence(winner) > tags.sentence(self.cue[rows])
        taken = enough & later & (self._entry(winner) != self.source[rows])
        return rows[taken], winner[taken]


def _last(positions: Index, before: Index) -> Index:
    """The last of some ordered positions that comes before each of `before`, or -1."""
    return np.append(positions, -1)[positions.searchsorted(before) - 1]
