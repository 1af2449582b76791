"""Take ten common phrases out of the lexicon: how many does `rules suggest` bring back?

    python benchmarks/suggest.py DATA [--draws N]

DATA holds vaers/reports-train.csv.gz. No labels are used. The target is 8 in the top 50.
"""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

import numpy as np

from caselark.engine.rules import Files, Rules, load_rules
from caselark.engine.rules.layers import forms
from caselark.engine.text.tagger import kinds
from caselark.formats import read_reports
from caselark.grammar.tags import Tag
from caselark.runs.tasks import Classify
from caselark.workbench.suggest import suggest

REMOVED, TOP, POOL = 10, 50, 50


def stems(rules, phrase):
    return " ".join(map(rules.lexicon.tagger.symbols.stem, phrase.lower().split()))


def commonest(rules, batches):
    """The findings' phrases as (finding, stems), by how often the reports use them."""
    counts = Counter()
    for batch in batches:
        tags = rules.lexicon.tagger.tag(batch.texts.to_pylist())
        at = tags.where(kinds(Tag.FINDING, Tag.SIGN))
        owners = [tags.phrases[number].id for number in tags.phrase[at]]
        counts.update(zip(owners, tags.quotes(tags.start(at), tags.end(at)), strict=True))
    by_stems = Counter()
    for (finding, quote), count in counts.items():
        by_stems[finding, stems(rules, quote)] += count
    return [phrase for phrase, _ in by_stems.most_common() if spellings(rules, *phrase)]


def spellings(rules, finding, stemmed):
    entry = rules.lexicon.findings[finding]
    listed = (form for phrase in entry.phrases + entry.exact for form in forms(phrase))
    return sorted({form for form in listed if stems(rules, form) == stemmed})


def without(rules, phrases):
    overlay = {}
    for finding, stemmed in phrases:
        entry = overlay.setdefault(finding, {"remove_phrases": []})
        entry["remove_phrases"] += spellings(rules, finding, stemmed)
    files = Files("overlay", (("en/findings.yaml", json.dumps(overlay)),))
    return Rules.of((*rules.folders, files))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--draws", type=int, default=5, help=f"of ten among the {POOL} commonest")
    arguments = parser.parse_args()
    rules = load_rules()
    batches = list(read_reports([arguments.data / "vaers/reports-train.csv.gz"]))
    common = commonest(rules, batches)
    needed = rules.lexicon.needed_for(rules.definitions["anaphylaxis"].concepts)[1]
    used = {rules.lexicon.tagger.phrases[number].id for number in np.flatnonzero(needed)}
    trials = {
        "the ten commonest": common[:REMOVED],
        "the ten commonest of anaphylaxis": [p for p in common if p[0] in used][:REMOVED],
    }
    for seed in range(arguments.draws):
        trials[f"draw {seed}"] = random.Random(seed).sample(common[:POOL], REMOVED)
    for name, removed in trials.items():
        start = time.process_time()
        found = suggest(batches, Classify.of(without(rules, removed), "anaphylaxis"))
        ranks = {stems(rules, one.phrase): rank for rank, one in reversed([*enumerate(found, 1)])}
        back = sum(ranks.get(stemmed, TOP + 1) <= TOP for _, stemmed in removed)
        print(f"{name}: {back} of {REMOVED} in the top {TOP} ({time.process_time() - start:.1f} s)")
        print("  " + ", ".join(f"{stemmed} {ranks.get(stemmed, '-')}" for _, stemmed in removed))


if __name__ == "__main__":
    main()
