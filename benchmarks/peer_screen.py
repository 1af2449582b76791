"""The least that an anaphylaxis screen needs, built on spaCy with negspacy or on EDS-NLP.

    python benchmarks/peer_screen.py negspacy|edsnlp REPORTS.csv -o OUT.csv

It matches a short list of phrases, drops the negated ones and counts the kinds that are left.
peers.py times it; nothing here is tuned for accuracy.
"""

import argparse
import csv
from collections.abc import Callable
from pathlib import Path

SIGNS = {
    "diagnosis": "anaphylaxis, anaphylactic, anaphylactoid",
    "major skin": "hives, urticaria, welts, angioedema, facial swelling, swollen face",
    "major airway": "wheeze, wheezing, stridor, bronchospasm, throat swelling, swollen tongue,"
    " lip swelling, respiratory distress",
    "major circulation": "hypotension, low blood pressure, shock, collapse",
    "minor skin": "itching, itchy, pruritus, flushing, red eyes",
    "minor airway": "cough, hoarse, dyspnea, shortness of breath, difficulty breathing,"
    " throat tightness, sneezing",
    "minor circulation": "tachycardia, weak pulse, lethargy",
    "minor gut": "nausea, vomiting, diarrhea, abdominal pain",
}
PHRASES = {kind: listed.split(", ") for kind, listed in SIGNS.items()}


def with_negspacy() -> Callable:
    import negspacy.negation  # noqa: F401  (it registers "negex")
    import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    pipeline.add_pipe("entity_ruler", config={"phrase_matcher_attr": "LOWER"}).add_patterns(
        [{"label": kind, "pattern": phrase} for kind in PHRASES for phrase in PHRASES[kind]]
    )
    pipeline.add_pipe("negex")
    return lambda texts: (
        {span.label_ for span in note.ents if not span._.negex} for note in pipeline.pipe(texts)
    )


def with_edsnlp() -> Callable:
    """Its own cues are French, so it gets negspacy's English ones."""
    import edsnlp
    import edsnlp.pipes as eds
    from negspacy.termsets import termset

    cues = termset("en_clinical").get_patterns()
    roles = {role: cues[f"{role}_negations"] for role in ("pseudo", "preceding", "following")}
    pipeline = edsnlp.blank("eds")
    pipeline.add_pipe(eds.sentences())
    pipeline.add_pipe(eds.matcher(terms=PHRASES, attr="LOWER"))
    pipeline.add_pipe(eds.negation(attr="LOWER", termination=cues["termination"], **roles))
    return lambda texts: (
        {span.label_ for span in pipeline(text).ents if not span._.negation} for text in texts
    )


def is_flagged(kinds: set[str]) -> bool:
    major, minor = (sum(kind.startswith(rank) for kind in kinds) for rank in ("major", "minor"))
    return "diagnosis" in kinds or major + minor >= (2 if major else 3)


def main() -> None:
    peers = {"negspacy": with_negspacy, "edsnlp": with_edsnlp}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=peers)
    parser.add_argument("reports", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    args = parser.parse_args()
    with args.reports.open(encoding="utf-8", newline="") as file:
        ids, texts = zip(
            *((row["VAERS_ID"], row["SYMPTOM_TEXT"]) for row in csv.DictReader(file)), strict=True
        )
    flags = map(is_flagged, peers[args.peer]()(texts))
    with args.output.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "flagged"), *zip(ids, map(int, flags), strict=True)])


if __name__ == "__main__":
    main()
