"""A review of a few reports: through Flask's test client, as a real server, and in a browser."""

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
from secrets import token_hex
from threading import Lock, Thread
from urllib.parse import urljoin

import pytest
from jinja2 import FileSystemBytecodeCache
from waitress.server import create_server
from werkzeug.exceptions import NotFound

from caselark.engine.rules import load_rules
from caselark.formats import read_reports
from caselark.review.app import application
from caselark.review.decisions import Decisions
from caselark.review.desk import Desk
from caselark.review.duplicates.suggestions import with_duplicates
from caselark.review.guard import Guard
from caselark.review.server import LOOPBACK
from caselark.runs.tasks import Classify
from caselark.workbench import edit

HERE = Path(__file__).parent
PATIENCE = 90_000  # ms; only a failing test waits so long
_LISTED = r'class="id"><a href="([^"]+)"[^>]*>([^<]*)<'
_NO_GRAPHICS = ["--disable-gpu", "--disable-software-rasterizer"]
_END_PAUSE = (
    "import(`${document.body.dataset.root}static/verdicts.js`).then(m => m.setPause(false))"
)


class Review:
    """Does over HTTP what the page's scripts do."""

    def __init__(self, desk, templates):
        self.desk, self.app = desk, application(desk, "reports.csv")
        self.app.jinja_env.bytecode_cache = templates
        self.client = self.app.test_client()

    def page(self, address="/", **filters):
        response = self.client.get(address, query_string=filters or None)
        assert response.status_code == 200, response.text
        return response.text

    def listed(self, **filters):
        """The ids on the first page of a queue."""
        return [report_id for _, report_id in self._links(**filters)]

    def listed_at(self, address):
        return [report_id for _, report_id in self._links(address)]

    def _links(self, address="/", **filters):
        page = self.page(address, **filters)
        return re.findall(_LISTED, page)

    def address(self, report_id, pile="all"):
        found = self._links(pile=pile, decision="any", q=report_id)
        link = {shown: link for link, shown in found or self._links(pile=pile, decision="any")}
        return f"{link[report_id].split('?')[0]}?pile={pile}&decision=any"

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

    def decide_all(self, verdict, **filters):
        """Each waiting case on the first page of a queue."""
        sent = {"seen": 0, "rules_level": "", "rules_version": self.desk.task.rules.version}
        for address, _ in self._links(**filters):
            response = self.client.post(html.unescape(address), json={**sent, "verdict": verdict})
            assert response.status_code == 200, response.text

    def pair(self, *ids):
        """The address of two cases side by side."""
        return self.client.get("/duplicates/compare", query_string={"id": ids}).location

    def correct(self, address, status=200, **said):
        """Post to the page of a pair or of a case's products, as its script would."""
        sent = dict(re.findall(r'data-(seen|rules-version)="([^"]*)"', self.page(address)))
        sent = {name.replace("-", "_"): value for name, value in sent.items()}
        response = self.client.post(address, json=sent | said)
        assert response.status_code == status, response.text
        return response.json

    def merge(self, *ids, choice="merged", status=200):
        return self.correct(self.pair(*ids), status, choice=choice)

    def edit(self, report_id, change, value="", product="", status=200):
        address = self.address(report_id).replace("/case/", "/products/")
        return self.correct(address, status, change=change, value=value, product=product)

    def rows(self, address, **asked):
        return list(csv.DictReader(io.StringIO(self.page(address, **{"as": ".csv"}, **asked))))

    def download(self, definition=None):
        return self.rows("/download", definition=definition or "")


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


@pytest.fixture(scope="session")
def templates(tmp_path_factory):
    """Compiled once for all reviews."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def harmless(monkeypatch):
    """Takes a phrase without running every example of the rules, which costs seconds."""
    monkeypatch.setattr(edit, "refuse_harm", lambda before, after: None)


@pytest.fixture
def start(tmp_path, sample, templates, monkeypatch):
    """Opens a review. Those of one test share their database and rule folder."""
    monkeypatch.chdir(tmp_path)  # so the folder has one name, and like edits compile only once
    with ExitStack() as stack:

        def start(source=sample, definitions="anaphylaxis", reviewer="first", **options):
            folder = Path("my-rules")
            rules = load_rules(folder if folder.exists() else None)
            reports, pairs = with_duplicates(read_reports([source]), "en")
            stack.enter_context(closing(reports))
            decisions = stack.enter_context(closing(Decisions(tmp_path / "review.db")))
            task = Classify.of(rules, definitions, **options)
            return Review(Desk(task, reports, decisions, reviewer, folder, pairs), templates)

        yield start


class Site:
    """One server for the reviews of all browser tests, each under its own token."""

    def __init__(self):
        self.reviews, self.turn = {}, Lock()
        self._server = create_server(self._answer, host=LOOPBACK, port=0, threads=1)
        Thread(target=self._server.run, daemon=True).start()

    def _answer(self, environ, start_response):
        with self.turn:
            guarded = self.reviews.get(environ["PATH_INFO"].split("/")[1], NotFound())
            return guarded(environ, start_response)

    def add(self, review):
        token = token_hex(8)
        self.reviews[token] = Guard(review.app, token)
        return f"http://{LOOPBACK}:{self._server.effective_port}/{token}/"


@pytest.fixture(scope="session")
def site():
    return Site()


@pytest.fixture
def show(start, site):
    """Opens a review as `start` does, and gives its link. It spares the start of a process."""
    yield lambda *arguments, **options: site.add(start(*arguments, **options))
    with site.turn:
        site.reviews.clear()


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


@pytest.fixture(scope="package")
def browser():
    """Chromium; or with CASELARK_FIREFOX set to its program, Firefox as it is installed."""
    firefox, chromium = os.environ.get("CASELARK_FIREFOX"), shutil.which("chromium")
    if not (firefox or chromium):
        pytest.skip("the browser tests need `chromium` on PATH; .ci/run installs it")
    api = pytest.importorskip("playwright.sync_api", reason="install caselark's test extra")
    api.expect.set_options(timeout=PATIENCE)
    with api.sync_playwright() as playwright:
        if firefox:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        else:
            yield playwright.chromium.launch(executable_path=chromium, args=_NO_GRAPHICS)


@pytest.fixture
def tab(browser):
    """A laptop's window, in which a script error or a breach of the policy fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield context.new_page()
    assert not faults


class Reviewer:
    """What a reviewer does in a tab. Each step waits for the page that it leads to."""

    def __init__(self, tab):
        self.tab = tab

    def press(self, key):
        with self.tab.expect_navigation():
            self.tab.keyboard.press(key)

    def decide(self, key):
        """Without waiting out the pause that follows a verdict."""
        self.tab.evaluate(_END_PAUSE)
        self.press(key)

    def open(self, link, case_id, pile="all"):
        """Finds a case by a search for its id."""
        found = self.tab.request.get(f"{link}?pile={pile}&decision=any&q={case_id}").text()
        self.tab.goto(urljoin(link, html.unescape(re.search(_LISTED, found)[1])))

    def listed(self):
        return self.tab.locator(".queue .id a").all_inner_texts()

    def preview(self, phrase, finding):
        self.tab.locator("#add-phrase").click()
        self.tab.locator("[name=phrase]").fill(phrase)
        self.tab.locator("[name=finding]").select_option(finding)
        self.tab.locator("#phrase-preview").click()

    def labels(self, link):
        """The rows of the export, by id."""
        text = self.tab.request.get(f"{link}download?definition=anaphylaxis&as=.csv").text()
        return {row["id"]: row for row in csv.DictReader(io.StringIO(text))}


@pytest.fixture
def nurse(tab):
    return Reviewer(tab)
