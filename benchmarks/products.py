"""Measure roles, challenges and links in whole narratives, and how fast they are read.

    python benchmarks/products.py cases FILE.jsonl [--language es] [--part unread]
    python benchmarks/products.py sentences FILE.jsonl
    python benchmarks/products.py speed REPORTS.csv.gz

`cases` are laid out as labels/README.md says. `sentences` are the ADE corpus's, each with `id`,
`text` and `pairs` of a drug and its effect. `speed` takes a CSV file with VAERS's columns.
A name is right if it holds a label, or a label holds it, as whole words in any letter case.
"""

import argparse
import re
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

import pandas as pd

import caselark

Figures = dict[str, float]


def words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", text.lower()), ""])


def fits(name: str, labels: Iterable[str]) -> bool:
    return any(words(name) in label or label in words(name) for label in map(words, labels))


def rates(what: str, right: list[bool], found: list[bool]) -> Figures:
    precision, recall = fmean(right or [0]), fmean(found or [0])
    f1 = 2 * precision * recall / (precision + recall or 1)
    return {f"{what} precision": precision, f"{what} recall": recall, f"{what} F1": f1}


def flagged(cases: pd.DataFrame, language: str) -> dict[str, set[tuple[str, str]]]:
    pairs = caselark.pairs(cases[["id", "text"]], language=language).query("flagged == 1")
    return {
        case: set(zip(rows["drug"].str.lower(), rows["disease"].str.lower(), strict=True))
        for case, rows in pairs.groupby("id")
    }


def suspects(case) -> list[list[str]]:
    return [product["names"] for product in case.products if product["role"] == "suspect"]


def links(cases: pd.DataFrame, language: str) -> Figures:
    """A flagged pair must join a suspect to a reaction, and each suspect needs such a pair."""
    pairs, right, found = flagged(cases, language), [], []
    for case in cases.itertuples():
        given, blamed = pairs.get(case.id, set()), suspects(case)
        drugs = [drug for drug, disease in given if fits(disease, case.reactions)]
        right += [any(fits(drug, names) for names in blamed) for drug in drugs]
        right += [False] * (len(given) - len(drugs))
        found += [any(fits(drug, names) for drug in drugs) for names in blamed if case.reactions]
    return rates("link", right, found)


def roles(cases: pd.DataFrame, language: str) -> Figures:
    """A challenge is counted where the label or the output gives one."""
    products = caselark.products(cases[["id", "text"]], language=language)
    right, found, role, challenge = [], [], [], []
    for case in cases.itertuples():
        rows = products[products["id"] == case.id].to_dict("records")
        rows.sort(key=lambda row: row["role"] != "suspect")
        names = [name for names in suspects(case) for name in names]
        right += [fits(row["text"], names) for row in rows if row["role"] == "suspect"]
        for label in case.products:
            row = next((row for row in rows if fits(row["text"], label["names"])), {})
            role.append(row.get("role") == label["role"])
            if label["role"] == "suspect":
                found.append(role[-1])
                both = [(label.get(k, ""), row.get(k, "")) for k in ("dechallenge", "rechallenge")]
                challenge += [true == got for true, got in both if true or got]
    return rates("suspect", right, found) | {"role": fmean(role), "challenge": fmean(challenge)}


def sentences(cases: pd.DataFrame, language: str) -> Figures:
    """Which sentences have a pair, and the pairs of those that do."""
    pairs, right, found = flagged(cases, language), [], []
    true, ours = cases["pairs"].map(bool), cases["id"].isin(list(pairs))
    for case in cases[true].itertuples():
        given = pairs.get(case.id, set())
        agree = [[fits(d, [a]) and fits(e, [b]) for a, b in case.pairs] for d, e in given]
        right += map(any, agree)
        found += [any(row[label] for row in agree) for label in range(len(case.pairs))]
    return rates("pair", right, found) | rates("sentence", [*true[ours]], [*ours[true]])


def speed(path: Path, language: str) -> Figures:
    """Megabytes of narrative for each second of processor time, with the rules already loaded."""
    reports = pd.read_csv(path, dtype=str, keep_default_na=False)
    megabytes, figures = reports["SYMPTOM_TEXT"].str.encode("utf-8").str.len().sum() / 1e6, {}
    for task in (caselark.classify, caselark.products, caselark.pairs):
        task(reports[:100], language=language)
        start = time.process_time()
        task(reports, language=language)
        figures[f"{task.__name__} MB/s"] = megabytes / (time.process_time() - start)
    return figures


def measure(task: str, path: Path, language: str, part: str | None) -> Figures:
    if task == "speed":
        return speed(path, language)
    cases = pd.read_json(path, lines=True, dtype={"id": str})
    cases = cases[cases["part"] == part] if part else cases
    if task == "sentences":
        return sentences(cases, language)
    return links(cases, language) | roles(cases, language)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["cases", "sentences", "speed"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--part", choices=["tune", "unread"], help="of a file that has parts")
    args = parser.parse_args()
    for name, figure in measure(args.task, args.file, args.language, args.part).items():
        print(f"{name:20}{figure:.3f}")
