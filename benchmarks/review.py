"""Time the review page with 100,000 reports loaded: the server's answers, and Chromium's loads.

    python benchmarks/review.py DATA [--reports N] [-- OPTIONS OF caselark review]

DATA holds vaers/reports-train.csv.gz, from which the reports are drawn at random. Run it on an idle
Linux machine with `chromium` on PATH.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import pandas as pd
from playwright.sync_api import sync_playwright

REPEATS = 10
SEARCHES = ["hives", "epinephrine throat", '"shortness of breath"', "wheez*", "the", "p*"]
PHRASE = {"finding": "urticaria", "phrase": "raised spots", "example": "had raised spots"}
_LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"
_open = build_opener(ProxyHandler({})).open


def fetch(address: str, posted: object = None) -> str:
    body = None if posted is None else json.dumps(posted).encode()
    with _open(Request(address, body, {"Content-Type": "application/json"})) as response:
        return response.read().decode()


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def spread(times: Iterable[float]) -> str:
    taken = list(times)
    return f"{statistics.median(taken):.0f} / {max(taken):.0f}"


def measure(link: str) -> None:
    cases = re.findall(r'class="id"><a href="/[^/]+/(case/\d+)', fetch(link))
    pages = {
        "queue": [""] * REPEATS,
        "queue of all, last page": ["?pile=all&decision=any&page=999999"] * REPEATS,
        **{f"search {words}": [f"?pile=all&q={quote(words)}"] * REPEATS for words in SEARCHES},
        "queue by level": ["?pile=all&level=1"] * REPEATS,
        "report, each of the top 50": cases,
    }
    print(
        "| page | server, ms (median / slowest) | Chromium, ms (median / slowest) |\n|---|---|---|"
    )
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.goto(link)

        def loaded(address: str) -> float:
            tab.goto(address)
            return tab.evaluate(_LOADED)

        for name, addresses in pages.items():
            served = spread(milliseconds(fetch, link + address) for address in addresses)
            print(f"| {name} | {served} | {spread(loaded(link + a) for a in addresses)} |")
    verdict = {"verdict": "case", "seen": 0, "rules_level": "", "rules_version": "0"}
    print(f"| decision | {spread(milliseconds(fetch, link + c, verdict) for c in cases)} | |")
    print(f"| export page | {spread(milliseconds(fetch, link + 'export') for _ in cases)} | |")
    print(f"\npreview of a phrase: {milliseconds(fetch, link + 'phrase/preview', PHRASE):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--reports", type=int, default=100_000)
    parser.add_argument("options", nargs="*")
    given = parser.parse_intermixed_args()
    reports = pd.read_csv(given.data / "vaers/reports-train.csv.gz", dtype=str, na_filter=False)
    with tempfile.TemporaryDirectory() as folder:
        source, database = Path(folder, "reports.csv"), Path(folder, "review.db")
        reports.sample(given.reports, random_state=0).to_csv(source, index=False)
        command = [sys.executable, "-m", "caselark", "review", source, "--database", database]
        start = time.perf_counter()
        with subprocess.Popen([*command, *given.options], stdout=subprocess.PIPE, text=True) as run:
            try:
                link = run.stdout.readline().strip()
                size = source.stat().st_size / 1e6
                print(f"start on {size:.0f} MB: {time.perf_counter() - start:.1f} s\n")
                measure(link)
                status = Path(f"/proc/{run.pid}/status").read_text()
            finally:
                run.terminate()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
    print(f"server's peak memory: {peak:.0f} MB; load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
