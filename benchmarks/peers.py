"""Throughput of caselark beside two peers that are set up as a bare anaphylaxis screen.

    python benchmarks/peers.py DATA PEER_PYTHON [--split train] [--runs 3]

PEER_PYTHON is an interpreter with `pip install spacy negspacy edsnlp`. Every program is timed as a
whole process on one core, from CSV to CSV, less its time on one report. Each is run in turn, and
its best run counts. Linux only.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

PEERS = "negspacy", "edsnlp"
COMMANDS = (
    "classify",
    "classify --flagged-only",
    "classify --summary",
    "classify -d all",
    "classify --model builtin",
    "findings",
    "products",
    "pairs extract",
)


def seconds(line: list[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run(line, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("peer_python")
    parser.add_argument("--split", default="train")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    path = args.data / f"vaers/reports-{args.split}.csv.gz"
    reports = pd.read_csv(path, dtype=str, keep_default_na=False).drop(columns="LAB_DATA")
    screen = Path(__file__).with_name("peer_screen.py")
    programs = {name: [args.peer_python, screen, name] for name in PEERS}
    programs |= {name: [sys.executable, "-m", "caselark", *name.split()] for name in COMMANDS}

    with tempfile.TemporaryDirectory() as folder:
        files = {size: Path(folder, f"{size}.csv") for size in ("one", "all")}
        reports[:1].to_csv(files["one"], index=False)
        reports.to_csv(files["all"], index=False)
        runs = [
            (name, size, seconds([*line, file, "-o", Path(folder, "out.csv")]))
            for _ in range(args.runs)
            for name, line in programs.items()
            for size, file in files.items()
        ]
    best = pd.DataFrame(runs).pivot_table(2, 0, 1, "min", sort=False)
    rate = reports["SYMPTOM_TEXT"].str.len().sum() / 1e6 / (best["all"] - best["one"])
    table = {"start-up": best["one"], "MB/s": rate, "times the faster peer": rate / rate[:2].max()}
    print(pd.DataFrame(table).round(2).to_string())


if __name__ == "__main__":
    main()
