"""Measure drug–disease pairs from plain text, and what large notes and vocabularies cost.

    python benchmarks/pairs.py phee FILE.json [--vocabulary FILE]...
    python benchmarks/pairs.py scale [--model MODEL]

Corpora with marked entities need no script: use `caselark pairs train`, `evaluate` and `compare`.
"""

import argparse
import json
import random
import resource
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import caselark

Spans = list[tuple[int, int]]


def spans(part: dict) -> Iterator[Spans]:
    """Each mention of one of PHEE's arguments, in its pieces."""
    for starts, texts in zip(part.get("start", []), part.get("text", []), strict=True):
        yield [(start, start + len(text)) for start, text in zip(starts, texts, strict=True)]


def reactions(sentence: dict) -> list[tuple[Spans, Spans]]:
    """Every drug of an adverse event with every effect of it."""
    return [
        (drug, effect)
        for event in sentence["annotations"][0]["events"]
        if event["event_type"] == "Adverse_event"
        for drug in spans(event.get("Treatment", {}).get("Drug", {}))
        for effect in spans(event.get("Effect", {}))
    ]


def fits(row, drug: Spans, effect: Spans) -> bool:
    def overlaps(start: int, end: int, pieces: Spans) -> bool:
        return any(start < b and a < end for a, b in pieces)

    return overlaps(row.drug_start, row.drug_end, drug) and overlaps(
        row.disease_start, row.disease_end, effect
    )


def phee(path: Path, vocabulary: list[str]) -> None:
    """An effect there is a whole phrase, so a pair is right if both of its mentions overlap."""
    sentences = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    pairs = caselark.pairs([sentence["context"] for sentence in sentences], vocabulary=vocabulary)
    by_sentence = defaultdict(list)
    for row in pairs.itertuples():
        by_sentence[int(row.id)].append(row)
    right = found = reachable = total = 0
    for number, sentence in enumerate(sentences):
        rows, true = by_sentence[number], reactions(sentence)
        flagged = [row for row in rows if row.flagged]
        right += sum(any(fits(row, *pair) for pair in true) for row in flagged)
        found += sum(any(fits(row, *pair) for row in flagged) for pair in true)
        reachable += sum(any(fits(row, *pair) for row in rows) for pair in true)
        total += len(true)
    precision, recall = right / pairs["flagged"].sum(), found / total
    print(f"{len(sentences):,} sentences, {total:,} reactions, {reachable / total:.0%} named")
    f1 = 2 * precision * recall / (precision + recall)
    print(f"precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")


def timed(what: str, notes: str, **options) -> None:
    start = time.process_time()
    rows = len(caselark.pairs(notes, **options))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{what}: {rows:,} pairs, {time.process_time() - start:.2f} s, peak so far {peak:.0f} MB")


def scale(model: str | None) -> None:
    letters = random.Random(0)

    def word() -> str:
        return "".join(letters.choice("bcdfglmnprstv") + letters.choice("aeiou") for _ in range(4))

    drugs, diseases = ([word() + ending for _ in range(300)] for ending in ("mab", "itis"))
    timed("start", "rash after aspirin", model=model)
    sentences = " ".join(f"{a} caused {b}." for a, b in zip(drugs, diseases, strict=True))
    timed("300 sentences", sentences, model=model)
    timed("one sentence", f"{', '.join(drugs)} caused {', '.join(diseases)}.", model=model)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "diseases.txt")
        phrases = (" ".join(word() for _ in range(1 + number % 3)) for number in range(100_000))
        path.write_text("\n".join(phrases), encoding="utf-8")
        timed("100,000 phrases", "rash after aspirin", vocabulary=path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=["phee", "scale"])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--vocabulary", action="append", default=[])
    parser.add_argument("--model")
    arguments = parser.parse_args()
    if arguments.task == "phee":
        phee(arguments.file, arguments.vocabulary)
    else:
        scale(arguments.model)
