"""The drug-safety definitions against labelled cases, and their flags on VAERS reports.

python benchmarks/conditions.py DATA [--split dev]
"""

import argparse
import json
from pathlib import Path

import pandas as pd

import caselark

LABELS = Path(__file__).parent / "labels"
GROUP = "drug"


def on_cases(path: Path, part: str | None = None) -> dict[str, object]:
    """All the definitions pooled. A file whose name ends in -es is Spanish."""
    cases = pd.DataFrame(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    cases = cases if part is None else cases[cases["part"] == part]
    language = "es" if path.stem.endswith("-es") else "en"
    rows = caselark.classify(cases[["id", "text"]], GROUP, language=language, flagged_only=True)
    flagged = set(zip(rows["id"], rows["definition"], strict=True))
    true = {(case.id, name) for case in cases.itertuples() for name in case.definitions}
    right = len(flagged & true)
    return {
        "cases": path.stem + (f" ({part})" if part else ""),
        "reports": len(cases),
        "labels": len(true),
        "sensitivity": right / len(true),
        "ppv": right / len(flagged),
    }


def on_vaers(data: Path, split: str) -> pd.DataFrame:
    """How many reports each flags by its text, and what share of those coded with its terms."""
    reports = pd.read_csv(data / f"reports-{split}.csv.gz", dtype=str, keep_default_na=False)
    codes = pd.read_csv(data / f"codes-{split}.csv.gz", dtype=str, keep_default_na=False)
    terms = codes.set_index("VAERS_ID")["meddra"].str.lower().str.split("|").explode()
    rows = caselark.classify(reports, GROUP, flagged_only=True)
    figures = []
    for definition in caselark.load_rules().select(GROUP):
        flagged = set(rows.loc[rows["definition"] == definition.name, "id"])
        coded = set(terms.index[terms.isin([term.lower() for term in definition.file.coded_terms])])
        figures.append(
            {
                "definition": str(definition.name),
                "flagged": len(flagged),
                "per 10,000": 10_000 * len(flagged) / len(reports),
                "coded": len(coded),
                "coded and flagged": len(coded & flagged),
            }
        )
    return pd.DataFrame(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="dev")
    args = parser.parse_args()
    names = ("invented", "published", "invented-es", "published-es")
    figures = [on_cases(args.data / "cases" / f"{name}.jsonl") for name in names]
    figures += [on_cases(LABELS / f"{n}.jsonl", "unread") for n in ("more-invented", "more-es")]
    for table in pd.DataFrame(figures), on_vaers(args.data / "vaers", args.split):
        print(table.round(3).to_string(index=False), end="\n\n")


if __name__ == "__main__":
    main()
