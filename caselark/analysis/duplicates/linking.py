"""From batches to scored pairs."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.analysis.duplicates.blocks import neighbours
from caselark.analysis.duplicates.fields import Evidence, Field, read_fields
from caselark.analysis.duplicates.pairs import Pairs
from caselark.analysis.duplicates.words import Words, folded, read_words
from caselark.analysis.policy import policy
from caselark.analysis.values import Codes, Values
from caselark.arrays import Floats, Index, firsts
from caselark.formats import Batch
from caselark.runs.identity import Keys, cases_of

_AT_ONCE = 100_000  # pairs
_FEWEST = 500  # reports; among fewer, a pair is still no likelier to be duplicates


def find_duplicates(batches: Iterable[Batch]) -> Pairs:
    linker = Linker()
    for batch in batches:
        linker.add(batch)
    return linker.pairs()


class Linker:
    """Takes batches, and keeps their fields and the hashes of their words."""

    def __init__(self) -> None:
        self._rules = policy()["duplicates"]
        self._size = 0
        self._ids: list[pa.StringArray] = []
        self._cases: list[Keys] = []
        self._values: defaultdict[str, Values] = defaultdict(Values)
        self._sizes: list[Index] = []
        self._words = bytearray()  # most of the memory; joining parts would double it
        self._cues: list[Codes] = []

    def add(self, batch: Batch) -> None:
        for name, listed in read_fields(batch).items():
            self._values[name].add(self._size, *listed)
        self._size += len(batch)
        self._ids.append(batch.ids.take(np.arange(len(batch))))  # a slice would keep the batch
        self._cases.append(cases_of(batch))
        texts = folded(batch.texts)
        sizes, numbers = read_words(texts)
        self._sizes.append(sizes)
        self._words += numbers.tobytes()
        cues = np.full(len(batch), len(self._rules["companions"]), np.int32)
        for number, cue in reversed(list(enumerate(self._rules["companions"]))):
            words = "|".join(cue["words"]).replace(" ", " +")
            cues[np.asarray(pc.match_substring_regex(texts, f"(^| )({words})( |$)"))] = number
        self._cues.append(cues)

    def pairs(self) -> Pairs:
        """After the last batch: the likeliest pair of reports of each pair of cases."""
        values, size = self._values, self._size
        fields = {name: Field.of(name, values.pop(name).numbered(), size) for name in list(values)}
        scorer = _Scorer(fields, Words(self._sizes, self._words), np.concatenate(self._cues))
        case = np.unique(np.concatenate(self._cases), return_inverse=True)[1]
        first, second, score, alike = scorer.likely_pairs(case)
        order = np.lexsort((second, first, -score))
        lower, higher = np.sort([case[first[order]], case[second[order]]], axis=0)
        best = order[np.sort(firsts(lower * size + higher))]
        first, second = first[best], second[best]
        cue = np.minimum(scorer.cues[first], scorer.cues[second])
        ids = pa.concat_arrays(self._ids)
        return Pairs(ids, first, second, score[best], alike[best], cue, scorer.evidence)


class _Scorer:
    def __init__(self, fields: dict[str, Field], words: Words, cues: Codes) -> None:
        self.rules = policy()["duplicates"]
        self.evidence, self.words, self.cues = Evidence(fields, self.rules["fields"]), words, cues
        self.keys = {name: field.codes[0] for name, field in fields.items()}
        self.keys["rarest_word"], self.keys["second_rarest_word"] = words.rarest

    def likely_pairs(self, case: Index) -> tuple[Index, Index, Floats, Floats]:
        """The pairs to list, with their scores and how alike their narratives are."""
        size = len(case)
        found = [self._scored(np.zeros(0, np.intp), np.zeros(0, np.intp))]
        for names in self.rules["blocks"]:
            known = np.sort(np.concatenate([[size**2], *(a * size + b for a, b, *_ in found)]))
            keys = [self.keys[name] for name in names]
            for first, second in neighbours(keys, self.keys["rarest_word"]):
                pairs = np.sort((first * size + second)[case[first] != case[second]])
                pairs = pairs[known[known.searchsorted(pairs)] != pairs]
                for start in range(0, len(pairs), _AT_ONCE):
                    found.append(self._scored(*np.divmod(pairs[start : start + _AT_ONCE], size)))
        first, second, score, alike = map(np.concatenate, zip(*found, strict=True))
        return first, second, score, alike

    def _scored(self, first: Index, second: Index) -> tuple[Index, Index, Floats, Floats]:
        """The chance of being duplicates, against being companions or unrelated."""
        rules, curve = self.rules, self.rules["narratives"]
        odds = self.evidence.weigh(first, second) / max(self.words.size, _FEWEST)
        times = np.array([*(cue["times"] for cue in rules["companions"]), 1])
        odds[0] *= rules["share_with_duplicate"]
        odds[1] *= (
            rules["share_with_companion"] * times[np.minimum(self.cues[first], self.cues[second])]
        )
        hopeful = odds[0] * curve["duplicate"][-1] >= rules["listed_from"]
        first, second, odds = first[hopeful], second[hopeful], odds[:, hopeful]
        alike, chance = self.words.compare(first, second)
        said = np.exp(
            [
                np.interp(alike, curve["alike"], np.log(curve[kind]))
                for kind in ("duplicate", "companion")
            ]
        )
        odds *= np.where(np.isnan(alike), 1, said / np.maximum(said[0] * np.minimum(chance, 1), 1))
        score = np.round(odds[0] / (odds.sum(axis=0) + 1), 4)
        listed = score >= rules["listed_from"]
        return first[listed], second[listed], score[listed], alike[listed]
