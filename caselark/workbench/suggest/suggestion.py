"""A candidate phrase, and the view of a batch's words that each kind of candidate starts from."""

from dataclasses import dataclass

import numpy as np

from caselark.engine.rules.lexicon import Lexicon
from caselark.engine.text.tags import Tags
from caselark.engine.text.tokens import spelling

EXAMPLES = 2
_AROUND = 60  # characters of an example on each side


@dataclass(frozen=True)
class Suggestion:
    kind: str
    phrase: str
    entry: str  # where it probably belongs, as in `wheeze` or `sites/lip`; empty if not known
    count: int
    reason: str
    examples: tuple[str, ...]


class Words:
    """A tagged batch, with the spelling of each distinct word."""

    def __init__(self, tags: Tags, lexicon: Lexicon) -> None:
        self.tags, self.stem = tags, lexicon.tagger.symbols.stem
        self.spelt = [spelling(word) for word in tags.tokens.distinct]
        self.is_alphabetic = np.array([word.isalpha() for word in self.spelt])
        #: For each tag, its first word.
        self.of_tag = tags.tokens.word[tags.token]
        self._sentence = np.repeat(
            np.arange(len(tags.sentence_bounds) - 1), np.diff(tags.sentence_bounds)
        )

    def example(self, position: int) -> str:
        """The sentence of a tag, or as much of a long one as stands near it."""
        tags, sentence = self.tags, self._sentence[position]
        opener, closer = tags.sentence_bounds[sentence], tags.sentence_bounds[sentence + 1] - 1
        starts = tags.tokens.start
        first = starts[tags.token[opener - 1] + 1] if opener else 0
        here, last = starts[tags.token[position]], starts[tags.token[closer]]
        start, end = max(first, here - _AROUND), min(last, here + 2 * _AROUND)
        words = tags.tokens.text[start:end].split()
        if start > first:
            words[0] = "…"
        if end < last:
            words[-1] = "…"
        return " ".join(words)
