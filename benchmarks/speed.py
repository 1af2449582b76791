"""Time every feature through the command line and Python, and then the review page.

    python benchmarks/speed.py DATA [--sizes 1 1000 1000000] [--only FEATURE...]

Short reports repeat vaers/reports-dev.csv.gz (280 characters on average) and long ones
status/fda.csv (3,000); long inputs stop at 50,000 reports. A command's time is that of its whole
process, and a function's that of a call once the rules are loaded. Both are wall-clock seconds on
one core, the best of up to five runs. analysis.py
times signals, series and duplicates. Linux only.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import caselark

MOST_LONG = 50_000
#: Each feature's command, its function if it has one, and the most reports worth timing it on.
FEATURES = {
    "classify": ("classify IN -o OUT", caselark.classify, None),
    "all definitions": (
        "classify IN -d all -o OUT",
        partial(caselark.classify, definition="all"),
        None,
    ),
    "findings": ("findings IN -o OUT", caselark.findings, None),
    "hybrid": (
        "classify IN --model builtin -o OUT",
        partial(caselark.classify, model="builtin"),
        None,
    ),
    "summary": ("classify IN --summary -o OUT", caselark.summarize, None),
    "flagged only": (
        "classify IN --flagged-only -o OUT",
        partial(caselark.classify, flagged_only=True),
        None,
    ),
    "pairs": ("pairs extract IN -o OUT", caselark.pairs, None),
    "products": ("products IN -o OUT", caselark.products, None),
    "products, model": (
        "products IN --model builtin -o OUT",
        partial(caselark.products, model="builtin"),
        None,
    ),
    "coverage": ("rules coverage IN -o OUT", None, None),
    "explain": ("explain IN --id 0", caselark.explain, 1000),
}


def seconds(run: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 5 and sum(times) < 3:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times)


def command(words: list[str]) -> float:
    line = [sys.executable, "-m", "caselark", *words]
    return seconds(partial(subprocess.run, line, check=True, capture_output=True))


def repeated(reports: pd.DataFrame, size: int) -> pd.DataFrame:
    """Under new ids. One report is the one of middling length."""
    middling = np.argsort(reports.text.str.len().to_numpy())[len(reports) // 2]
    rows = (middling + np.arange(size)) % len(reports)
    return reports.iloc[rows].assign(id=[str(number) for number in range(size)])


def time_features(names: list[str], reports: pd.DataFrame, kind: str, folder: Path) -> None:
    files = {"IN": str(folder / "in.csv"), "OUT": str(folder / "out.csv")}
    reports.to_csv(files["IN"], index=False)
    megabytes = reports.text.str.len().sum() / 1e6
    given = reports.text.iloc[0] if len(reports) == 1 else reports
    for name in names:
        line, function, most = FEATURES[name]
        whole = command([files.get(word, word) for word in line.split()])
        called = float("nan")
        if function and len(reports) <= (most or len(reports)):
            function(reports.text.iloc[0])
            called = seconds(partial(function, given))
        print(
            f"{name:16}{kind:6}{len(reports):>10,}{megabytes:9.2f}{whole:10.2f}{called:10.4f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 1000, 1_000_000])
    parser.add_argument(
        "--only", nargs="+", choices=[*FEATURES, "page"], default=[*FEATURES, "page"]
    )
    arguments = parser.parse_args()
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    read = partial(pd.read_csv, dtype=str, keep_default_na=False)
    short = read(arguments.data / "vaers/reports-dev.csv.gz").drop(columns=["VAERS_ID", "LAB_DATA"])
    short = short.rename(columns={"SYMPTOM_TEXT": "text"})
    long = read(arguments.data / "status/fda.csv")

    print(f"--help {command(['--help']):.2f} s")
    print(f"explain --text {command(['explain', '--text', 'Hives, no fever, BP 80/50']):.2f} s")
    print(f"{'feature':16}{'text':6}{'reports':>10}{'MB':>9}{'command':>10}{'Python':>10}")
    names = [name for name in arguments.only if name in FEATURES]
    with tempfile.TemporaryDirectory() as folder:
        for size in arguments.sizes:
            time_features(names, repeated(short, size), "short", Path(folder))
            time_features(names, repeated(long, min(size, MOST_LONG)), "long", Path(folder))
    if "page" in arguments.only:
        os.sched_setaffinity(0, cores)
        page = Path(__file__).with_name("review.py")
        subprocess.run([sys.executable, page, arguments.data], check=True)


if __name__ == "__main__":
    main()
