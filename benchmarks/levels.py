"""Compare the flags, levels and onsets of the vaccine definitions with labelled reports.

    python benchmarks/levels.py DATA [--by-definition]

DATA holds vaers/reports-train.csv.gz, to which labels/levels-train.csv is joined, and
vaers/levels-dev.csv, which has its own narratives. The days column is withheld. The training
reports have no dose date, which their labeller had, so their onset figure is too low.
"""

import argparse
from pathlib import Path

import pandas as pd
from definitions import read

import caselark

LABELS = Path(__file__).parent / "labels" / "levels-train.csv"
GIVEN = ["VAERS_ID", "AGE_YRS", "SEX", "VAX_DATE", "SYMPTOM_TEXT", "LAB_DATA"]


def labelled(data: Path) -> pd.DataFrame:
    """A row for each report and definition, with its labels and its `part`."""
    reports = read(data / "vaers" / "reports-train.csv.gz").drop_duplicates("VAERS_ID")
    train = read(LABELS).merge(reports.filter(GIVEN), on="VAERS_ID")
    dev = read(data / "vaers" / "levels-dev.csv")
    halves = (dev["VAERS_ID"].astype(int) % 2).map({0: "dev, even ids", 1: "dev, odd ids"})
    return pd.concat([train, dev.assign(part=halves)], ignore_index=True).fillna("")


def judged(rows: pd.DataFrame) -> pd.DataFrame:
    """The same rows, with what caselark makes of each."""
    found = pd.concat(
        caselark.classify(own[GIVEN], name).set_axis(own.index)
        for (name, _), own in rows.groupby(["definition", "part"])
    )
    return rows.assign(
        flagged=found["flagged"] == 1,
        given=found["level"].fillna(0).astype(str),
        days=found["onset_days"].astype(float),
    )


def figures(rows: pd.DataFrame) -> pd.Series:
    case, agrees, graded = rows["flag"] == "1", rows["level"] == rows["given"], list("123")
    timed = rows[rows["onset_low"] != ""]
    ends = timed["onset_low"].astype(float), timed["onset_high"].astype(float)
    return pd.Series(
        {
            "rows": len(rows),
            "sensitivity": rows["flagged"][case].mean(),
            "PPV": case[rows["flagged"]].mean(),
            "level": agrees.mean(),
            "1-3 found": agrees[rows["level"].isin(graded)].mean(),
            "1-3 right": agrees[rows["given"].isin(graded)].mean(),
            "onset": timed["days"].between(*ends).mean(),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--by-definition", action="store_true", help="and not by part")
    args = parser.parse_args()
    if not (args.data / "vaers" / "levels-dev.csv").is_file():
        parser.error(f"{args.data} has no vaers/levels-dev.csv")

    rows = judged(labelled(args.data))
    table = rows.groupby("definition" if args.by_definition else "part").apply(figures)
    if not args.by_definition:
        table.loc["dev"] = figures(rows[rows["part"].str.startswith("dev")])
    print(table.astype({"rows": int}).to_string(float_format="{:.3f}".format))


if __name__ == "__main__":
    main()
