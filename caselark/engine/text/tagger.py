"""Find a lexicon's phrases in a batch of texts.

The longest phrase at each place becomes a tag, from left to right. A name that would hide other
findings is laid over their tags instead, so that adding it changes nothing else:

    text       no   immune   thrombocytopenia   after   Benadryl
    tags       NO   WORD     FINDING            AFTER   TREATMENT
    over            immune thrombocytopenia
    products                                            Benadryl
"""

from collections.abc import Collection, Sequence

import numpy as np

from caselark.arrays import Index, Mask, ranges
from caselark.engine.text.capitals import Capitals
from caselark.engine.text.claims import Collisions, Spelt, claims, spelt_out
from caselark.engine.text.lines import Lines
from caselark.engine.text.matcher import Matcher
from caselark.engine.text.phrases import Phrase
from caselark.engine.text.tags import Tags, kinds
from caselark.engine.text.tokens import END_OF_TEXT, Tokens, tokenize
from caselark.engine.text.trie import Matches, Symbols
from caselark.grammar.tags import NAMING, Tag

#: Phrases compete for words only with their own sort. The middle two yield to the first.
_FIRM, _YIELDING, _PRODUCT, _TIME_ONLY = range(4)
_NAMING, _FINDINGS = kinds(*NAMING), kinds(Tag.FINDING, Tag.SIGN)
_MARKS = {
    Tag.END: [".", "!", "\n\n", END_OF_TEXT],
    Tag.COMMA: [","],
    Tag.SEMICOLON: [";", "|"],
    Tag.COLON: [":", "="],
    Tag.DASH: ["-", "*"],
    Tag.SLASH: ["/"],
    Tag.OPEN: ["(", "["],
    Tag.CLOSE: [")", "]"],
    Tag.QUESTION: ["?"],
    Tag.NEWLINE: ["\n"],
    Tag.FILLER: ['"', "~", "_", "¿", "¡"],
}
_NUMERALS = {Tag.NUMBER: "0", Tag.RATIO: "1/2", Tag.DATE: "1/2/2003", Tag.CLOCK: "1:23"}
_BUILT_IN = [
    Phrase("", Tag.WORD, ""),
    *(Phrase(mark, tag, "", rank=-1) for tag, marks in _MARKS.items() for mark in marks),
    *(Phrase(sample, tag, "", exact=False, rank=-1) for tag, sample in _NUMERALS.items()),
]


class Tagger:
    """Of two phrases as long, the more exact wins: "general" is not "generalized"."""

    def __init__(
        self,
        phrases: Sequence[Phrase],
        stemmer: str,
        skipped: Collection[str],
        at_site: Collection[tuple[str, str]] = (),
    ) -> None:
        """`at_site` has each sign and site, by name, that no line break may part."""
        self.phrases = [*_BUILT_IN, *phrases]
        self.symbols, self._skipped, self._at_site = Symbols(stemmer, skipped), skipped, at_site
        self.collisions: Collisions = {}
        self._capitals = Capitals(self.phrases)
        plain = [Tag.WORD if phrase.tag == Tag.IGNORE else phrase.tag for phrase in self.phrases]
        self.kind = np.array(plain, np.uint8)
        self._is_product = np.array([phrase.product for phrase in self.phrases])

        sorts = [
            _TIME_ONLY if phrase.time_only else _PRODUCT if phrase.product else int(phrase.yields)
            for phrase in self.phrases
        ]
        spelt, claimed = spelt_out(self.phrases, self.symbols), list[Spelt]()
        for sort, reported in enumerate([self.collisions, {}, self.collisions, self.collisions]):
            own = (one for one in spelt if sorts[one.phrase] == sort)
            claimed += claims(own, self.phrases, reported).values()
        self._matcher = Matcher((one.path for one in claimed), self.symbols, self.phrases)
        self._lay_out(claimed, np.array([sorts[one.phrase] for one in claimed]))

    def _lay_out(self, claimed: list[Spelt], sort: Index) -> None:
        """Decide for each spelling whether it is a tag or lies over tags, by what it holds."""
        trie, phrase = self._matcher.trie, np.array([one.phrase for one in claimed])

        def table(chosen: Mask) -> Index:
            by_node = np.zeros(len(trie.merit), np.intp)
            by_node[trie.ends[chosen][::-1]] = phrase[chosen][::-1]
            return by_node

        def holding(chosen: Mask) -> Mask:
            return np.bincount(outer[chosen], minlength=len(claimed)) > 0

        firm, is_product = sort == _FIRM, sort == _PRODUCT
        tokens = tokenize([one.text for one in claimed])
        outer, inner, whole = _inside(self._matcher.match(tokens).every(table(firm)), tokens)
        entry = np.unique([one.id for one in self.phrases], return_inverse=True)[1]
        another = np.where(whole, ~firm[outer], entry[inner] != entry[phrase[outer]])
        hides = np.array([one.hides for one in self.phrases])[phrase]

        over = _FINDINGS[self.kind[phrase]] & ~hides & holding(_NAMING[self.kind[inner]] & another)
        # A product leaves a treatment its tag. A yielding finding takes a word that has none.
        is_treatment, is_filler = (self.kind[inner] == tag for tag in (Tag.TREATMENT, Tag.FILLER))
        taken = holding(np.where(is_product[outer], whole | is_treatment, whole & ~is_filler))
        yielding = table(~over & ~firm & ~taken & (sort != _TIME_ONLY))
        self._times = table(sort == _TIME_ONLY)
        self._tags = np.where(yielding > 0, yielding, table(~over & firm))
        self._over = table(over & firm), table(over & ~firm)
        # What hides its words also outruns a product among them: "heparin flush".
        hiding = table(firm & hides & (self.kind[phrase] != Tag.TREATMENT))
        self._products = np.where(table(is_product) > 0, table(is_product), hiding)

    def tag(self, texts: Sequence[str], cuts: tuple[Index, Index] | None = None) -> Tags:
        """`cuts` are places, as text and character, that no phrase may run across."""
        tokens = tokenize(texts)
        lines = Lines.of(tokens, self._matcher.knows)
        places = None if cuts is None else tokens.bounds[cuts[0]] + cuts[1]
        tags = self.tag_tokens(lines.tokens if lines else tokens, places)
        return lines.run_on(tags, self._skipped, self._at_site) if lines else tags

    def tag_tokens(self, tokens: Tokens, cuts: Index | None = None) -> Tags:
        """`cuts` are places in `tokens.text`."""
        matched = self._matcher.match(tokens, cuts)
        alone, long = matched.alone(self._tags), _standing(matched.long(self._tags))
        alone = np.where(alone > 0, alone, matched.ending)
        phrase = alone.take(tokens.word)
        for at, abbreviation in self._capitals.found(tokens):
            phrase[at] = abbreviation
        phrase[long.first] = long.match
        kind = self.kind.take(phrase)
        kind[ranges(long.first + 1, long.last + 1)] = Tag.FILLER
        token = np.flatnonzero(kind != int(Tag.FILLER))

        over = Matches.joined(map(matched.every, self._over)).in_order()
        listed = matched.alone(self._products)
        listed = np.where(listed > 0, listed, alone)
        products = _standing(matched.every(self._products, listed * self._is_product[listed]))
        products = products.take(self._is_product[products.match])
        laid_over = long, over, products, _standing(matched.every(self._times))
        return Tags(tokens, self.phrases, kind[token], phrase[token], token, *laid_over)


def _inside(matches: Matches, tokens: Tokens) -> tuple[Index, Index, Mask]:
    """What matches each text whole, and what would stand in it otherwise: text, phrase, which."""
    starts, ends = np.isin(matches.first, tokens.firsts), np.isin(matches.last + 2, tokens.firsts)
    whole, parts = matches.take(starts & ends), _standing(matches.take(~(starts & ends)))
    first, _, phrase = Matches.joined([whole, parts])
    text = np.asarray(tokens.firsts.searchsorted(first, "right") - 1)
    return text, phrase, np.arange(len(first)) < len(whole.first)


def _standing(matches: Matches) -> Matches:
    """Of ordered matches, those that stand if each hides any that start inside it."""
    first, last = matches.first, matches.last
    stands = np.ones(len(first), np.bool_)
    stands[1:] = first[1:] > np.maximum.accumulate(last)[:-1]
    # A match that overlaps only hidden matches stands after all.
    reach = np.maximum.accumulate(np.where(stands, last, -1))
    revived_to = -1
    for match in np.flatnonzero(first > reach).tolist():
        if first[match] > revived_to:
            stands[match], revived_to = True, last[match]
    return matches.take(stands)
