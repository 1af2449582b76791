"""Train the built-in model of drug narratives.

    python benchmarks/drug_model.py DATA [--without 0|1|2] [-o caselark/learners/drugs.model]

DATA holds phee/train.json, bc5cdr/train.pubtator, ade/dev.jsonl, and cases/invented.jsonl and
published.jsonl. `--without` leaves out a third of those cases, for `products.py cases --third`.
The short notes and the `tune` part of benchmarks/labels/ are added. Nothing is learned from the ADE
corpus: its dev split is read only to leave out each paper and sentence that it holds.
"""

import argparse
import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from pathlib import Path

from pairs import spans

import caselark
from caselark.formats import ReadOptions
from caselark.formats.corpora.annotated import Document, Entity, Types
from caselark.formats.corpora.notes import read_labelled
from caselark.learners.features.narratives.labelled import LabelledNarratives
from caselark.learners.model import BUILT_IN_PAIRS
from caselark.learners.recipes import read_recipe
from caselark.learners.training import train

HERE = Path(__file__).parent
BRACKETS = re.compile(r"[][{}]")
SENTENCE_END = re.compile(r"(?<=[a-z)%]\.)\s+(?=[A-Z])")


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def note(id: str, text: str, marks: Iterable[Entity], reactions: Iterable[tuple]) -> Document:
    keys = frozenset((drug.key("mention"), effect.key("mention")) for drug, effect in reactions)
    return Document(id, text, tuple(sorted(set(marks))), "mention", keys)


def phee(path: Path) -> Iterator[Document]:
    """Each drug of an adverse event goes with each effect, unless the event is negated."""

    def marked(part: dict, is_drug: bool) -> list[Entity]:
        return [Entity(*piece, is_drug) for pieces in spans(part) for piece in pieces]

    for row in rows(path):
        marks, reactions = [], []
        for event in row["annotations"][0]["events"]:
            treatment, subject = event.get("Treatment", {}), event.get("Subject", {})
            drugs = marked(treatment.get("Drug", {}), True)
            marks += drugs
            for part in treatment, subject:
                marks += marked(part.get("Disorder", {}), False)
            if event["event_type"] == "Adverse_event":
                marks += (effects := marked(event.get("Effect", {}), False))
                reactions += [] if "Negated" in event else product(drugs, effects)
        yield note(row["id"].split("_")[0], row["context"], marks, reactions)


def abstracts(path: Path) -> Iterator[Document]:
    """BC5CDR relates concepts, so each mention of the one goes with each of the other."""
    for one in read_labelled([path], ReadOptions(), Types()):
        reactions = [
            (drug, disease)
            for drug, disease in product(one.entities, repeat=2)
            if not one.relations.isdisjoint(product(drug.code.split("|"), disease.code.split("|")))
        ]
        yield note(one.id, one.text, one.entities, reactions)


def case(row: dict) -> Document:
    """Each suspect goes with each reaction, wherever their words stand."""

    def found(names: Iterable[str], is_drug: bool) -> list[Entity]:
        places = (re.finditer(rf"(?i)(?<!\w){re.escape(n)}(?!\w)", row["text"]) for n in names)
        return [Entity(*place.span(), is_drug) for own in places for place in own]

    products = [(one["role"], found(one["names"], True)) for one in row["products"]]
    suspects = [mark for role, marks in products if role == "suspect" for mark in marks]
    effects = found(row["reactions"], False)
    marks = [mark for _, marks in products for mark in marks]
    return note(row["id"], row["text"], marks + effects, product(suspects, effects))


def short_notes(path: Path) -> Iterator[Document]:
    """Products stand in [ ] and findings in { }, which are doubled for suspects and reactions."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        marks = {}
        for found in re.finditer(r"([\[{]+)(.*?)[\]}]+", line):
            start = len(BRACKETS.sub("", line[: found.start()]))
            marks[Entity(start, start + len(found[2]), "[" in found[1])] = len(found[1]) > 1
        suspects, effects = ([m for m in marks if marks[m] and m.is_drug == d] for d in (1, 0))
        yield note(f"short {number}", BRACKETS.sub("", line), marks, product(suspects, effects))


def sentences(whole: Document) -> Iterator[Document]:
    """Each sentence as a note of its own, with the reactions that lie within it."""
    starts = [0, *(gap.end() for gap in SENTENCE_END.finditer(whole.text)), len(whole.text)]
    for start, end in pairwise(starts):
        moved = {
            mark.key("mention"): Entity(mark.start - start, mark.end - start, mark.is_drug)
            for mark in whole.entities
            if start <= mark.start and mark.end <= end
        }
        reactions = [(moved[a], moved[b]) for a, b in whole.relations if a in moved and b in moved]
        yield note(whole.id, whole.text[start:end], moved.values(), reactions)


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def unseen(notes: Iterable[Document], measured: list[dict]) -> list[Document]:
    """Those that share neither a paper nor a sentence with these rows of the ADE corpus."""
    papers = {row["id"].split("-")[0] for row in measured}
    texts = {letters(row["text"]) for row in measured}
    return [
        one
        for one in notes
        if one.id not in papers
        and texts.isdisjoint(letters(part.text) for part in (one, *sentences(one)))
    ]


def corpora(data: Path, without: int | None) -> dict[str, list[Document]]:
    papers = {one.id: one for one in abstracts(data / "bc5cdr/train.pubtator")}
    files = (rows(data / f"cases/{name}.jsonl") for name in ("invented", "published"))
    labelled = [row for own in files for at, row in enumerate(own) if at % 3 != without]
    labelled += [r for r in rows(HERE / "labels/more-invented.jsonl") if r["part"] == "tune"]
    for row in rows(HERE / "labels/abstracts.jsonl"):
        text = papers.pop(row["id"]).text
        labelled += [row | {"text": text}] * (row["part"] == "tune")
    whole = list(map(case, labelled))
    return {
        "phee": list(phee(data / "phee/train.json")),
        "cases": whole,
        "short notes": list(short_notes(HERE / "labels/short-notes.txt")),
        "sentences of cases": [part for one in whole for part in sentences(one)],
        "sentences of bc5cdr": [part for one in papers.values() for part in sentences(one)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--without", type=int, choices=range(3))
    parser.add_argument("-o", "--output", type=Path, default=BUILT_IN_PAIRS)
    args = parser.parse_args()
    measured, notes = rows(args.data / "ade/dev.jsonl"), []
    for name, own in corpora(args.data, args.without).items():
        notes += (kept := unseen(own, measured))
        print(f"{name}: {len(kept):,} notes of {len(own):,}")
    data = LabelledNarratives.read("narratives", notes, caselark.load_rules())
    trained = train(data, read_recipe(HERE / "drug_model.yaml"))
    trained.model.save(args.output)
    print(data, "Out of fold:")
    for result in trained.results:
        print(f"  {result.system:20} F1 {result.figures['positive_f']:.3f}")


if __name__ == "__main__":
    main()
