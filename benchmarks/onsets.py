"""With VAERS's days to onset withheld: how often the text gives an onset, and the same one.

    python benchmarks/onsets.py DATA [-o disagreements.csv]

NUMDAYS counts to the first sign of any kind, so a report's onset is here the earliest of all its
definitions. A case's is that of its own first sign, which may rightly be later.
"""

import argparse
import zipfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

import caselark

SHOWN = ["VAERS_ID", "AGE_YRS", "SEX", "VAX_DATE", "SYMPTOM_TEXT", "LAB_DATA"]
AS_TYPED = {"dtype": str, "keep_default_na": False, "encoding": "latin-1"}


def years(folder: Path) -> Iterator[pd.DataFrame]:
    for path in sorted(folder.glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            name = next(name for name in archive.namelist() if name.endswith("DATA.csv"))
            yield pd.read_csv(archive.open(name), **AS_TYPED)


def compared(reports: pd.DataFrame) -> pd.DataFrame:
    """A row for each report with a NUMDAYS and each definition."""
    reports = reports[reports["NUMDAYS"] != ""].drop_duplicates("VAERS_ID")
    rows = caselark.classify(reports[[name for name in SHOWN if name in reports]], "all")
    rows = rows[["id", "definition", "flagged", "onset_days"]].astype({"onset_days": float})
    rows = rows.merge(reports.filter([*SHOWN, "NUMDAYS"]), left_on="id", right_on="VAERS_ID")
    return rows.assign(off_by=rows["onset_days"] - rows["NUMDAYS"].astype(float))


def earliest(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values("onset_days", kind="stable").drop_duplicates("id")


def figures(rows: pd.DataFrame) -> dict[str, float]:
    off_by = rows["off_by"].dropna().abs()
    return {
        "rows": len(rows),
        "text gives an onset": len(off_by) / len(rows),
        "same day": (off_by == 0).mean(),
        "within a day": (off_by <= 1).mean(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("-o", "--output", type=Path, help="a file for the reports that disagree")
    args = parser.parse_args()
    release = args.data / "formats/release2021/2021VAERSDATA.csv"
    sets = {
        "1990-1999": compared(pd.concat(years(args.data / "vaers/years"))),
        "2021": compared(pd.read_csv(release, **AS_TYPED)),
    }
    table = {}
    for name, rows in sets.items():
        table[name, "reports"] = figures(earliest(rows))
        table[name, "cases"] = figures(rows[rows["flagged"] == 1])
    print(pd.DataFrame(table).T.astype({"rows": int}).round(3).to_string())
    if args.output:
        rows = pd.concat(map(earliest, sets.values()))
        rows[rows["off_by"].abs() > 1].to_csv(args.output, index=False)


if __name__ == "__main__":
    main()
