"""Measure roles, challenges and links in whole narratives.

    python benchmarks/products.py cases FILE.jsonl [--language es] [--part unread] [--third 0]
    python benchmarks/products.py sentences FILE.jsonl [--model builtin]

`cases` are laid out as labels/README.md says. `sentences` are the ADE corpus's, each with `id`,
`text` and `pairs` of a drug and its effect.
A name is right if it holds a label, or a label holds it, as whole words in any letter case.
"""

import argparse
import re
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


def flagged(cases: pd.DataFrame, options: dict) -> dict[str, set[tuple[str, str]]]:
    pairs = caselark.pairs(cases[["id", "text"]], **options).query("flagged == 1")
    return {
        case: set(zip(rows["drug"].str.lower(), rows["disease"].str.lower(), strict=True))
        for case, rows in pairs.groupby("id")
    }


def suspects(case) -> list[list[str]]:
    return [product["names"] for product in case.products if product["role"] == "suspect"]


def links(cases: pd.DataFrame, options: dict) -> Figures:
    """A flagged pair must join a suspect to a reaction, and each suspect needs such a pair."""
    pairs, right, found = flagged(cases, options), [], []
    for case in cases.itertuples():
        given, blamed = pairs.get(case.id, set()), suspects(case)
        drugs = [drug for drug, disease in given if fits(disease, case.reactions)]
        right += [any(fits(drug, names) for names in blamed) for drug in drugs]
        right += [False] * (len(given) - len(drugs))
        found += [any(fits(drug, names) for drug in drugs) for names in blamed if case.reactions]
    return rates("link", right, found)


def roles(cases: pd.DataFrame, options: dict) -> Figures:
    """A challenge is counted where the label or the output gives one."""
    products = caselark.products(cases[["id", "text"]], **options)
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


def sentences(cases: pd.DataFrame, options: dict) -> Figures:
    """Which sentences have a pair, and the pairs of those that do."""
    pairs, right, found = flagged(cases, options), [], []
    true, ours = cases["pairs"].map(bool), cases["id"].isin(list(pairs))
    for case in cases[true].itertuples():
        given = pairs.get(case.id, set())
        agree = [[fits(d, [a]) and fits(e, [b]) for a, b in case.pairs] for d, e in given]
        right += map(any, agree)
        found += [any(row[label] for row in agree) for label in range(len(case.pairs))]
    return rates("pair", right, found) | rates("sentence", [*true[ours]], [*ours[true]])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["cases", "sentences"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--model")
    parser.add_argument("--part", choices=["tune", "unread"], help="of a file that has parts")
    parser.add_argument("--third", type=int, choices=range(3), help="as drug_model.py leaves out")
    args = parser.parse_args()
    cases = pd.read_json(args.file, lines=True, dtype={"id": str})
    cases = cases[cases["part"] == args.part] if args.part else cases
    cases = cases if args.third is None else cases[args.third :: 3]
    options = {"language": args.language, "model": args.model}
    for measure in [sentences] if args.task == "sentences" else [links, roles]:
        for name, figure in measure(cases, options).items():
            print(f"{name:20}{figure:.3f}")


if __name__ == "__main__":
    main()
