"""`signals` and `duplicates`: against references, on RotaShield, and on two million reports.

    python benchmarks/analysis.py DATA [accuracy] [rotashield] [scale] [--sizes 200000 2000000]

DATA holds vaers/years (the zips of 1990 to 1999), signals/1990s.csv (figures from openEBGM and
pvda) and formats/release2025 (a download that files follow-ups under their case's id). For
`scale`, the 1990s are repeated under new ids, each time 11 days later and in other states; with
--exact, as they are. That takes about 600 bytes a report in the temporary folder. Linux only.
"""

import argparse
import csv
import datetime
import io
import itertools
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

PARTS = ("DATA", "SYMPTOMS", "VAX")
DATES = ("RECVDATE", "VAX_DATE", "ONSET_DATE", "DATEDIED")
TOLERANCES = {"cases": 0, "expected": 1e-3, "prr": 1e-3, "ror_low": 1e-3, "ic_low": 1e-3}
TOLERANCES |= {"ebgm": 0.05, "eb05": 0.05}


def accuracy(data: Path) -> None:
    import pandas as pd

    import caselark

    found = caselark.signals(data / "vaers/years", events="terms", stratify="none", count="reports")
    rows = pd.read_csv(data / "signals/1990s.csv").merge(found, "left", ["product", "event"])
    for name, tolerance in TOLERANCES.items():
        true, got = rows[f"{name}_x"].dropna(), rows[f"{name}_y"]
        agrees = (true - got[true.index]).abs() <= tolerance * true.abs().clip(lower=1)
        print(f"{name:<10} agrees on {agrees.mean():.2%} of {len(true):,} pairs")

    with tempfile.TemporaryDirectory() as folder:
        for path in (data / "formats/release2025").glob("*.csv"):
            table = pd.read_csv(path, dtype=str, keep_default_na=False, encoding="cp1252")
            table["VAERS_ID"] += "/" + table.pop("ORDER")
            table.to_csv(Path(folder, path.name), index=False, encoding="cp1252")
            if path.name.endswith("DATA.csv"):
                sizes = table["VAERS_ID"].str.split("/").str[0].value_counts()
        pairs = caselark.duplicates(folder, flagged_only=True)
    right = (pairs["id"].str.split("/").str[0] == pairs["other_id"].str.split("/").str[0]).sum()
    true = (sizes * (sizes - 1) // 2).sum()
    print(f"duplicates: {right} of {len(pairs)} flagged pairs are linked by VAERS, of {true}")
    print(f"precision {right / len(pairs):.3f}, recall {right / true:.3f}")


def rotashield(data: Path) -> None:
    import caselark

    for until in "1998-12-31", "1999-01-31", "1999-02-28", "1999-03-31", "1999-06-30", "1999-12-31":
        rows = caselark.signals(data / "vaers/years", "intussusception", until=until)
        row = rows.set_index("product").loc["RV", ["cases", "expected", "ic_low", "signal"]]
        print(until, row.to_dict())


@cache
def later(date: str, days: int) -> str:
    if not date:
        return date
    day = datetime.datetime.strptime(date, "%m/%d/%Y") + datetime.timedelta(days)
    return f"{day:%m/%d}/{day.year:04}"


def repeat_years(years: Path, size: int, target: Path, exact: bool) -> int:
    """Whole years, streamed, until there are `size` reports. Gives their number."""
    count = 0
    for copy in itertools.count():
        for path in sorted(years.glob("*.zip")):
            if count >= size:
                return count
            with zipfile.ZipFile(path) as year:
                for part in PARTS:
                    name = f"{path.name[:4]}VAERS{part}.csv"
                    reader = csv.DictReader(
                        io.TextIOWrapper(year.open(name), "latin-1", newline="")
                    )
                    with (target / f"{copy}-{name}").open(
                        "w", encoding="latin-1", newline=""
                    ) as file:
                        writer = csv.DictWriter(file, reader.fieldnames or [])
                        writer.writeheader()
                        for row in reader:
                            row["VAERS_ID"] = str(int(row["VAERS_ID"]) + copy * 1_000_000)
                            count += part == "DATA"
                            writer.writerow(row if exact or part != "DATA" else moved(row, copy))
    raise AssertionError


def moved(row: dict[str, str], copy: int) -> dict[str, str]:
    state = "".join(chr((ord(letter) + copy) % 26 + ord("A")) for letter in row["STATE"])
    reference = row["SPLTTYPE"] and f"{row['SPLTTYPE']}{copy:02}"
    dates = {name: later(row[name], 11 * copy) for name in DATES}
    return row | dates | {"STATE": state, "SPLTTYPE": reference}


def measure(*words: str | Path) -> str:
    """One run's processor seconds and peak resident memory, and its first line."""
    with subprocess.Popen(
        [sys.executable, "-m", "caselark", *words], stderr=subprocess.PIPE, text=True
    ) as process:
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(said)
    seconds = usage.ru_utime + usage.ru_stime
    return f"{seconds:6.1f} s {usage.ru_maxrss * 1024 / 1e6:6.0f} MB  {said.splitlines()[0]}"


def scale(data: Path, sizes: list[int], exact: bool) -> None:
    commands = (
        "classify -o .csv",
        "signals -o .csv",
        "signals -o .html",
        "signals --events terms -o .csv",
        "series -o .html",
        "duplicates -o .csv",
    )
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            (reports := Path(name, "reports")).mkdir()
            print(f"{repeat_years(data / 'vaers/years', size, reports, exact):,} reports")
            for command in commands:
                *words, suffix = command.split()
                print(
                    f"  {command:<32}",
                    measure(*words, Path(name, f"out{suffix}"), reports),
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["accuracy", "rotashield", "scale"])
    parser.add_argument("--sizes", type=int, nargs="+", default=[200_000, 2_000_000])
    parser.add_argument("--exact", action="store_true")
    arguments = parser.parse_args()
    if "scale" in arguments.parts:  # first, since a child's peak memory includes this process's
        scale(arguments.data, arguments.sizes, arguments.exact)
    if "accuracy" in arguments.parts:
        accuracy(arguments.data)
    if "rotashield" in arguments.parts:
        rotashield(arguments.data)


if __name__ == "__main__":
    main()
