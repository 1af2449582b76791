"""The rows in which `classify -d all` differs from that of another caselark, by kind.

python benchmarks/differences.py DATA OTHER_CASELARK [--split dev] [-o rows.csv]
"""

import argparse
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pandas as pd

COLUMNS = ["flagged", "level", "assessable", "onset_minutes", "patterns", "held_back", "evidence"]


def classified(program: list[str], reports: Path) -> pd.DataFrame:
    command = [*program, "classify", str(reports), "-d", "all"]
    output = subprocess.run(command, check=True, capture_output=True).stdout
    rows = pd.read_csv(BytesIO(output), dtype=str, keep_default_na=False)
    return rows.set_index(["id", "definition"])[COLUMNS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("other", help="the path of the other caselark's command")
    parser.add_argument("--split", default="dev")
    parser.add_argument("-o", "--output", type=Path, help="a file for the rows themselves")
    args = parser.parse_args()
    reports = args.data / "vaers" / f"reports-{args.split}.csv.gz"
    before = classified([args.other], reports)
    after = classified([sys.executable, "-m", "caselark"], reports).loc[before.index]
    differs = before != after
    # A row counts under the weightiest column that differs.
    kind = differs.idxmax(axis=1).where(differs.any(axis=1))
    kind = kind.mask(kind == "flagged", after["flagged"].map({"1": "flag new", "0": "flag gone"}))
    rows = pd.concat([before, after.add_suffix("_now")], axis=1).assign(kind=kind)
    rows = rows.dropna(subset="kind").reset_index()
    print(f"{len(rows):,} of {len(before):,} rows differ")
    print(pd.crosstab(rows["definition"], rows["kind"]).to_string())
    if args.output:
        rows.to_csv(args.output, index=False)


if __name__ == "__main__":
    main()
