"""Time the review page with 100,000 reports loaded: the server's CPU, and Chromium's loads.

    python benchmarks/review.py DATA [--years] [--decided N] [-- OPTIONS OF caselark review]

DATA holds vaers/reports-train.csv.gz, from which the reports are drawn at random. It has no column
of products, so theirs are read from the narratives; --years takes the zips of vaers/years instead.
It needs Linux, with `chromium` on PATH. Chromium's column means something only on an idle machine.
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
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import pandas as pd
from playwright.sync_api import sync_playwright

REPEATS = 10
SEARCHES = ["hives", "epinephrine throat", '"shortness of breath"', "wheez*", "the", "p*"]
PHRASE = {"finding": "urticaria", "phrase": "raised spots", "example": "had raised spots"}
VERDICT = {"verdict": "case", "seen": 0, "rules_level": "1", "rules_version": "0"}
COUNTS = ["series", "signals", "series?counted=flagged", "signals?counted=flagged"]
_LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"
_open = build_opener(ProxyHandler({})).open


def fetch(address: str, posted: object = None) -> str:
    body = None if posted is None else json.dumps(posted).encode()
    with _open(Request(address, body, {"Content-Type": "application/json"})) as response:
        return response.read().decode()


def cpu(process: int) -> float:
    """The milliseconds that a process's threads have run."""
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def spread(times: Iterable[float]) -> str:
    taken = list(times)
    return f"{statistics.median(taken):.0f} / {max(taken):.0f}"


def listed(link: str, pages: int, pattern: str = r"case/\d+") -> list[str]:
    """The addresses on the first pages of a list."""
    texts = (fetch(f"{link}page={page + 1}") for page in range(pages))
    found = (re.findall(rf'class="id"><a href="/[^/]+/({pattern})', text) for text in texts)
    return list(dict.fromkeys(address for addresses in found for address in addresses))


def correct(address: str, **said: str) -> None:
    sent = re.findall(r'data-(seen|rules-version)="([^"]*)"', fetch(address))
    fetch(address, {name.replace("-", "_"): value for name, value in sent} | said)


def measure(link: str, process: int, decided: int) -> None:
    def served(address: str, posted: object = None) -> float:
        start = cpu(process)
        fetch(link + address, posted)
        return cpu(process) - start

    cases = listed(f"{link}?pile=all&", decided // 50 + 3)
    products = [case.replace("case", "products") for case in cases[:50]]
    pairs = listed(f"{link}duplicates/?", 2, r"duplicates/\d+/\d+")
    decisions = [served(cases.pop(0), VERDICT) for _ in range(decided)]
    for pair in pairs:
        correct(link + pair, choice="merged")
    for address in products[::2]:
        correct(link + address, change="check")
    pages = {
        "queue": [""] * REPEATS,
        "queue of all, last page": ["?pile=all&decision=any&page=999999"] * REPEATS,
        **{f"search {words}": [f"?pile=all&q={quote(words)}"] * REPEATS for words in SEARCHES},
        "queue by level": ["?pile=all&level=1"] * REPEATS,
        "queue of products": ["?pile=products"] * REPEATS,
        "case, each of the top 50": [address.replace("products", "case") for address in products],
        "products, of the same": products,
        "duplicates": ["duplicates/"] * REPEATS,
        "pair": pairs[:50],
        **{name: [name] * REPEATS for name in ("series", "signals", "export")},
    }
    print(f"With {decided:,} cases confirmed, {len(pairs)} pairs merged and 25 cases checked.\n")
    print("| page | server CPU, ms (median / slowest) | Chromium, ms |\n|---|---|---|")
    print(f"| a decision | {spread(decisions)} | |")
    for name in COUNTS:
        times = (served(name) for _ in range(REPEATS) if served(cases.pop(0), VERDICT))
        print(f"| {name}, just after a decision | {spread(times)} | |")
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.goto(link)

        def loaded(address: str) -> float:
            tab.goto(link + address)
            return tab.evaluate(_LOADED)

        for name, some in pages.items():
            print(f"| {name} | {spread(map(served, some))} | {spread(map(loaded, some))} |")
    print(f"\npreview of a phrase: {served('phrase/preview', PHRASE):.0f} ms")


def drawn(data: Path, folder: Path) -> Path:
    reports = pd.read_csv(data / "vaers/reports-train.csv.gz", dtype=str, na_filter=False)
    reports.sample(100_000, random_state=0).to_csv(folder / "reports.csv", index=False)
    return folder / "reports.csv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--years", action="store_true")
    parser.add_argument("--decided", type=int, default=1000)
    parser.add_argument("options", nargs="*")
    given = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as name:
        source = given.data / "vaers/years" if given.years else drawn(given.data, Path(name))
        command = [sys.executable, "-m", "caselark", "review", source, *given.options]
        command += ["--database", Path(name, "review.db")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
            try:
                link = run.stdout.readline().strip()
                print(f"start: {cpu(run.pid) / 1000:.1f} s of CPU\n")
                measure(link, run.pid, given.decided)
                status = Path(f"/proc/{run.pid}/status").read_text()
            finally:
                run.terminate()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
    print(f"server's peak memory: {peak:.0f} MB; load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
