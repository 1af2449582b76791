"""What a lexicon example says should be found: claims such as `urticaria one_area`."""

import re
from collections.abc import Collection, Sequence
from math import isclose
from typing import NamedTuple

from caselark.engine.judging.explanation import spoken
from caselark.engine.rules.faults import did_you_mean
from caselark.engine.rules.lexicon import EXTENTS, STATUSES
from caselark.errors import CaselarkError
from caselark.grammar.formula import minutes

NONE = "none"
OUTCOMES = ("withdrawn", "standing", "final")
WORDS = (*STATUSES, *EXTENTS, *OUTCOMES, NONE)
_NUMBER = re.compile(r"\d+(?:\.(\d+))?")


class Seen(NamedTuple):
    """A finding of an example's sentence."""

    concept: str
    status: str
    extent: str
    value: float
    onset: float
    outcomes: tuple[str, ...] = ()


class Claim(NamedTuple):
    """`concept` is empty in the bare `none` of a site, result or cue group."""

    concept: str
    word: str

    def objection(self, seen: Sequence[Seen]) -> str:
        """What was found instead; empty if some mention bears the claim out."""
        own = [mention for mention in seen if mention.concept == self.concept]
        if any(map(self._fits, own)) or (self.word == NONE and not own):
            return ""
        if not own:
            return f"{self.concept} was not found"
        return f"{self.concept} was {' and '.join(dict.fromkeys(map(self._aspect, own)))}"

    def _fits(self, mention: Seen) -> bool:
        if number := _NUMBER.fullmatch(self.word):
            return round(mention.value, len(number[1] or "")) == float(self.word)
        if span := minutes(self.word):
            return isclose(mention.onset, span[1], abs_tol=0.5)
        return self.word in (mention.status, mention.extent, *mention.outcomes)

    def _aspect(self, mention: Seen) -> str:
        if _NUMBER.fullmatch(self.word):
            return f"{mention.value:.4g}" if mention.value >= 0 else "without a value"
        if minutes(self.word):
            return f"at {spoken(mention.onset)}" if mention.onset >= 0 else "without an onset"
        if self.word in OUTCOMES and mention.outcomes:
            return mention.outcomes[0]
        return mention.extent if self.word in EXTENTS else mention.status


def read_claims(written: str, own: str, concepts: Collection[str]) -> list[Claim]:
    """The claims of one example. `own` is its entry's concept, if the entry is one."""
    claims = []
    for part in written.split(","):
        concept, word = own, " ".join(part.split())
        if " " in word and not word[0].isdigit():
            concept, word = word.split(" ", 1)
            if concept not in concepts:
                remedy = did_you_mean(concept, concepts, "see `caselark rules list`")
                raise CaselarkError(f"unknown finding {concept!r}; {remedy}")
        if word not in WORDS and not _NUMBER.fullmatch(word) and not minutes(word):
            choices = f"write a number, a time such as 20 minutes, or one of {', '.join(WORDS)}"
            remedy = did_you_mean(word, WORDS, choices)
            raise CaselarkError(f"an example cannot expect {word[:60]!r}; {remedy}")
        if not concept and word != NONE:
            raise CaselarkError(f"say which finding is {word}, as in `fever {word}`")
        claims.append(Claim(concept, word))
    return claims
