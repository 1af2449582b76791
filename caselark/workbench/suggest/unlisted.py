"""Products and reactions that no lexicon lists, and that were found only by their place."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from caselark.engine.reading.name import Name
from caselark.engine.reading.report import Reading
from caselark.workbench.suggest.suggestion import EXAMPLES, Suggestion, Words


class Unlisted:
    def __init__(self) -> None:
        self._reports: Counter[Name] = Counter()
        self._examples: dict[Name, list[str]] = defaultdict(list)

    def read(self, reading: Reading, words: Words) -> None:
        entities = reading.entities
        rows = entities.first_mention[entities.entry[entities.first_mention] < 0]
        positions = words.tags.covering(*(edge[rows] for edge in entities.spans))[0]
        for named, position in zip(entities.named[rows].tolist(), positions.tolist(), strict=True):
            name = entities.names[named]
            self._reports[name] += 1
            if len(self._examples[name]) < EXAMPLES:
                self._examples[name].append(words.example(position))

    def ranked(self) -> Iterator[Suggestion]:
        """By how many reports have it there. A finding needs two, since it is a looser guess."""
        for name, count in self._reports.most_common():
            if name.is_drug or count > 1:
                entry = "products/" + re.sub(r"\W+", "_", name.name) if name.is_drug else ""
                reason = f"in the place of a {'product' if name.is_drug else 'reaction'}"
                reason += f" in {count:,} report{'s' * (count > 1)}"
                examples = tuple(self._examples[name])
                yield Suggestion("unlisted", name.name, entry, count, reason, examples)
