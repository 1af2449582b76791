"""Which words stand in the place of a product or of a reaction."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from caselark.arrays import Index, Mask
from caselark.engine.reading.narrative.signposts import Signposts
from caselark.engine.rules.facts import GIVING, bits
from caselark.engine.text.tags import Tags, kinds
from caselark.grammar.tags import Tag

_LONGEST = 4  # words that a name grows by
_SHORTEST = 4  # letters of an unlisted name
#: An unknown word is TREATMENT if it ends as products do.
_UNKNOWN = kinds(Tag.WORD, Tag.TREATMENT)
_IN_NAMES = _UNKNOWN | kinds(Tag.MODIFIER, Tag.HEAD)
NOUNS = _IN_NAMES | kinds(Tag.PLAIN)
_JOINERS = kinds(Tag.COMMA, Tag.AND, Tag.OR, Tag.SLASH, Tag.SEMICOLON, Tag.OPEN)
_EDGES = _JOINERS | kinds(Tag.END, Tag.COLON, Tag.QUESTION, Tag.CLOSE, Tag.DASH)
_FORMS, _NAMES = kinds(Tag.DOSE, Tag.UNIT), kinds(Tag.FINDING, Tag.DRUG)
_AT, _IS, _AFTER_NAME = kinds(Tag.AT), kinds(Tag.IS), kinds(Tag.IS, Tag.DOSE, Tag.CLOSE)
#: Of the lexicon's own tags, those that may stand in the name of a finding.
_NAMEABLE = kinds(Tag.WORD, Tag.SITE, Tag.TEST, Tag.RESULT)
_HANDLED = GIVING | bits("stopped", "increased", "continued", "concomitant", "reported")
_HARMING = bits("blamed", "overdose", "allergy", "interacting")
Spans = tuple[Index, Index]  # the first and last tag of each


@dataclass(frozen=True)
class Places:
    """`kind` is the signposts' tags with the names among them, and `own` the lexicon's tags."""

    signposts: Signposts
    own: Tags
    kind: NDArray[np.uint8]

    @property
    def step(self) -> int:
        """The way from a noun to its adjectives."""
        return -1 if self.signposts.lexicon.language.modifiers == "before" else 1

    def at(self, positions: Index) -> NDArray[np.uint8]:
        return self.kind.take(positions, mode="wrap")  # the batch ends with END

    def _past(self, positions: Index, step: int, passed: Mask) -> Index:
        """The next position that way, or the one beyond it if that tag is passed over."""
        return np.asarray(positions + step * (1 + passed[self.at(positions + step)]))

    def _says(self, positions: Index, facts: int, *keys: str) -> Mask:
        says = self.signposts.lexicon.says
        saying = np.bitwise_or.reduce([getattr(says, key) for key in keys]) & facts > 0
        return np.asarray(saying[self.signposts.tags.phrase.take(positions, mode="wrap")])

    def _saying(self, facts: int, *keys: str) -> Index:
        return self.signposts.at[self._says(self.signposts.at, facts, *keys)]

    def _opens_item(self, positions: Index, facts: int) -> Mask:
        """Whether each opens an item of a field that says one of these."""
        fields = self.signposts.fields
        said = np.append(self.signposts.says.field[fields.heading] & facts > 0, False)
        opens = _EDGES[self.at(positions - 1)]
        opens[opens] = said[fields.holding(positions[opens])]
        return opens

    def _is_dosed(self, last: Index) -> Mask:
        return np.asarray((self.at(last + 1) == Tag.NUMBER) & (self.at(last + 2) == Tag.UNIT))

    def _is_handled(self, first: Index, last: Index) -> Mask:
        """Whether each is given, stopped, dosed or listed as a product is."""
        before, after = self._past(first, -1, _AT), self._past(last, 1, _IS)
        led = self._says(before, _HANDLED, "next", "nearest")
        followed = self._says(after, _HANDLED, "last", "nearest")
        followed &= (after > last + 1) | _EDGES[self.at(after + 1)]
        listed = _JOINERS[self.at(first - 1)] & (self.at(first - 2) == Tag.DRUG)
        listed &= _EDGES[self.at(last + 1)]
        listed |= _JOINERS[self.at(last + 1)] & (self.at(last + 2) == Tag.DRUG)
        filed = self._opens_item(first, _HANDLED | bits("blamed"))
        return np.asarray(led | followed | listed | filed | self._is_dosed(last))

    def suits_product(self, first: Index, last: Index) -> Mask:
        """The same, or it is blamed, has a form such as "tablets", or comes after "after"."""
        before = self._past(first, -1, _AT)
        blamed = self._says(before, _HARMING, "next", "nearest")
        blamed |= self._says(last + 1, _HARMING, "last", "nearest")
        formed = _FORMS[self.at(before)] | (self.at(last + 1) == Tag.DOSE)
        timed = self._says(first - 1, bits("followed"), "last")
        measured = (self.at(last + 1) == Tag.NUMBER) & ~self._is_dosed(last)
        return np.asarray((self._is_handled(first, last) | blamed | formed | timed) & ~measured)

    def unlisted_products(self) -> Index:
        """Unknown words that have a dose or are blamed, or that look and stand like products."""
        tags, unknown = self.signposts.tags, self.signposts.tags.where(_UNKNOWN)
        unknown = unknown[_UNKNOWN[self.kind[unknown]]]
        words = unknown[~_IN_NAMES[self.at(unknown + 1)] & (self.at(unknown - 1) != Tag.DRUG)]
        words = words[self.suits_product(words, words)]
        blamed = self._says(words + 1, bits("blamed"), "last") & (self.at(words + 2) == Tag.FINDING)
        sure = self._is_dosed(words) & (self.at(words + 3) != Tag.SLASH)
        sure |= self.kind[words] == Tag.TREATMENT
        # A capital tells of a brand only where no sentence or longer name begins.
        opens = (self.at(words - 1) == Tag.END) & ~_IS[self.at(words + 1)]
        handled = self._is_handled(words, words) & ~NOUNS[self.at(words - 1)] & ~opens
        words, sure, blamed = (part[sure | blamed | handled] for part in (words, sure, blamed))
        written = tags.quotes(tags.start(words), tags.end(words) + 1)
        spelt = [*map(_is_spelt_like_one, written, sure.tolist(), blamed.tolist())]
        words = words[
            np.array(spelt, np.bool_) & (self.own.phrase[self.own.at(tags.token[words])] == 0)
        ]

        # It is a product wherever else its report names it.
        word, distinct = tags.tokens.word, len(tags.tokens.distinct)
        unknown = unknown[np.isin(word[tags.token[unknown]], word[tags.token[words]], kind="table")]
        every, found = (
            tags.text(some) * distinct + word[tags.token[some]] for some in (unknown, words)
        )
        return np.asarray(unknown[np.isin(every, found)])

    def grown(self, edge: Index, step: int, allowed: Mask, *, apart: bool = False) -> Index:
        """Each edge, moved over the neighbouring words of these kinds.

        If `apart`, filler such as "a severe" may stand between the edge and the first of them.
        """
        tags, edge, going = self.signposts.tags, edge.copy(), np.arange(len(edge))
        for far in range(_LONGEST):
            going = going[allowed[self.at(edge[going] + step)]]
            word, left = edge[going] + step, edge[going] + min(step, 0)
            fits = _NAMEABLE[self.own.kind[self.own.at(tags.token[word])]] | (
                self.kind[word] != Tag.WORD
            )
            touching = tags.token[left + 1] - tags.last_token(left) == 1
            going = going[fits & (touching | (apart and not far))]
            edge[going] += step
        return edge

    def unlisted_findings(self) -> Spans:
        """Unknown words beside a noun such as "syndrome", or in the place of a reaction."""
        tags = self.signposts.tags
        heads = np.flatnonzero(self.kind == Tag.HEAD)
        headed = np.sort([heads, self.grown(heads, self.step, _IN_NAMES)], axis=0)

        causing = self._saying(bits("caused"), "next")
        causing = causing[self.at(self._past(causing, -1, _AFTER_NAME)) == Tag.DRUG]
        edges = tags.where(_EDGES)
        listing = edges[self._opens_item(edges + 1, bits("reaction"))]
        opening = np.concatenate([causing, self._saying(bits("new"), "next", "nearest"), listing])
        after = opening + 1, self.grown(opening, 1, _IN_NAMES, apart=True)

        closing = self._saying(bits("caused", "followed"), "last")
        ahead = self.at(closing + np.arange(1, 4)[:, None])
        within = np.logical_and.accumulate(ahead != Tag.END)
        closing = closing[np.any(within & (ahead == Tag.DRUG), axis=0)]
        before = self.grown(closing, -1, _IN_NAMES, apart=True), closing - 1

        first, last = np.hstack([headed, after, before])
        first, last = first[first <= last], last[first <= last]
        # Adjectives alone name nothing, nor does a bare "syndrome" or what borders on a name.
        kept = self.at(last if self.step < 0 else first) != Tag.MODIFIER
        kept &= (first < last) | (self.kind[first] != Tag.HEAD)
        kept &= (self.at(first - 1) != Tag.FINDING) & ~(_NAMES[self.at(last + 1)] & (self.step < 0))
        kept &= tags.end(last) - tags.start(first) > _SHORTEST
        order = np.flatnonzero(kept)[np.lexsort((-last[kept], first[kept]))]
        first, last = first[order], last[order]
        apart = first > np.append(-1, np.maximum.accumulate(last))[:-1]
        return first[apart], last[apart]


def _is_spelt_like_one(written: str, sure: bool, blamed: bool) -> bool:
    """`written` has the character after the word. Only a hyphen makes "X induced" a product."""
    word = written[:-1]
    if blamed and written.endswith("-"):
        return len(word) >= _SHORTEST - 1
    return len(word) >= _SHORTEST and word.isalpha() and (sure or (word.istitle() and not blamed))
