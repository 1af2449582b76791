"""A review of a few reports: through Flask's test client, as a real server, and in Chromium."""

import csv
import html
import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from caselark.engine.rules import load_rules
from caselark.formats import read_reports
from caselark.review.app import application
from caselark.review.decisions import Decisions
from caselark.review.desk import Desk
from caselark.review.reports import Reports
from caselark.runs.tasks import Classify

HERE = Path(__file__).parent


class Review:
    """Does over HTTP what the page's scripts do."""

    def __init__(self, desk):
        self.desk = desk
        self.client = application(desk, "reports.csv").test_client()

    def page(self, address="/", **filters):
        response = self.client.get(address, query_string=filters or None)
        assert response.status_code == 200, response.text
        return response.text

    def listed(self, **filters):
        """The ids on the first page of a queue."""
        return [report_id for _, report_id in self._links(**filters)]

    def _links(self, **filters):
        return re.findall(r'class="id"><a href="([^"]+)">([^<]*)<', self.page(**filters))

    def address(self, report_id, pile="all"):
        links = {shown: link for link, shown in self._links(pile=pile, decision="any")}
        return html.unescape(links[report_id])

    def form(self, report_id, pile="all"):
        """The address of a case, and what its page would send along with a verdict."""
        address = self.address(report_id, pile)
        sent = dict(re.findall(r'data-(seen|rules-\w+)="([^"]*)"', self.page(address)))
        return address, {name.replace("-", "_"): value for name, value in sent.items()}

    def decide(self, report_id, verdict, pile="all", **more):
        address, sent = self.form(report_id, pile)
        response = self.client.post(address, json={**sent, "verdict": verdict, **more})
        assert response.status_code == 200, response.text
        return response.json

    def download(self, definition=None):
        text = self.page("/download", **{"as": ".csv", "definition": definition or ""})
        return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def sample():
    return HERE / "reports.csv"


@pytest.fixture
def write(tmp_path):
    """Writes rows of id and text, or of other columns, to a CSV file."""

    def write(rows, header=("id", "text"), name="input.csv"):
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return tmp_path / name

    return write


@pytest.fixture
def start(tmp_path, sample):
    """Opens a review. Those of one test share their database and rule folder."""
    with ExitStack() as stack:

        def start(source=sample, definitions="anaphylaxis", reviewer="first", **options):
            folder = tmp_path / "my-rules"
            rules = load_rules(folder if folder.exists() else None)
            reports = stack.enter_context(closing(Reports(read_reports([source]))))
            decisions = stack.enter_context(closing(Decisions(tmp_path / "review.db")))
            task = Classify.of(rules, definitions, **options)
            return Review(Desk(task, reports, decisions, reviewer, folder))

        yield start


@pytest.fixture
def serve(tmp_path, sample):
    """Runs `caselark review` in the test's folder. The process has the printed `link`."""
    with ExitStack() as stack:

        def serve(*arguments):
            process = subprocess.Popen(
                [sys.executable, "-m", "caselark", "review", *map(str, arguments or [sample])],
                cwd=tmp_path,
                env={**os.environ, "PYTHONPATH": str(HERE.parents[1])},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            process.link = process.stdout.readline().strip()
            assert process.link, process.stderr.read()
            return process

        yield serve


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the browser tests need `chromium` on PATH; .ci/run installs it")
    api = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra")
    api.expect.set_options(timeout=30_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser):
    """A laptop's window, in which a script error or a breach of the policy fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield context.new_page()
    assert not faults
