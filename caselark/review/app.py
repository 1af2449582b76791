"""The page's addresses: each reads a request, asks the desk, and fills a template."""

import shlex
import sys
import traceback
from pathlib import Path
from typing import Any

from flask import Flask, Response, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.render import html
from caselark.render.analysis import page as analysis
from caselark.render.html.details import values
from caselark.review import actions, pages, phrases, trial
from caselark.review.corrections import StaleError
from caselark.review.counts import pages as counts
from caselark.review.counts.counting import Counting
from caselark.review.decisions import VERDICTS, OvertakenError
from caselark.review.desk import Desk
from caselark.review.duplicates import pages as duplicates
from caselark.review.duplicates import patients
from caselark.review.guard import HEADERS
from caselark.review.products import account
from caselark.review.products import pages as products
from caselark.review.queue import CHOICES, NO_LEVEL
from caselark.review.requests import DOWNLOADS, address

MOST_BYTES = limits.NARRATIVE_BYTES


def application(desk: Desk, title: str) -> Flask:
    """The page, with no guard: `server.serve` adds that. `title` names the input."""
    app = Flask(__name__)
    app.config.update(
        DESK=desk, COUNTING=Counting(desk), TITLE=title, MAX_FORM_MEMORY_SIZE=MOST_BYTES
    )
    html.prepare(app.jinja_env, Path(__file__).parent / "templates", analysis.TEMPLATES)
    analysis.with_filters(app.jinja_env)
    app.jinja_env.globals.update(
        desk=desk,
        title=title,
        address=address,
        pair_address=duplicates.pair_address,
        PAIRED=patients.CHOICES,
        ROLES=account.ROLES,
        CHALLENGES=account.CHALLENGES,
        LINKS=account.LINKS,
        DOWNLOADS=DOWNLOADS,
        findings=phrases.findings,
        languages=trial.languages,
        VERDICTS=VERDICTS,
        CHOICES=CHOICES,
        NO_LEVEL=NO_LEVEL,
        MOST_NOTE=actions.MOST_NOTE,
    )
    app.jinja_env.filters.update(shell=shlex.quote, values=values)
    for part in pages, actions, products, duplicates, counts:
        app.register_blueprint(part.routes)
    app.add_url_rule("/shared/<name>", "shared", _shared)
    app.before_request(desk.catch_up)
    app.after_request(_with_headers)
    app.register_error_handler(Exception, _failure)
    return app


def _shared(name: str) -> Response:
    """A style or script that the one-file pages have too."""
    folder = analysis.STYLE.parent if name == analysis.STYLE.name else html.STATIC
    return send_from_directory(folder, name)


def _with_headers(response: Response) -> Response:
    """No narrative is left in the browser's cache. Scripts and styles may be."""
    asset = request.endpoint in ("static", "shared")
    response.headers.update(HEADERS)
    response.headers["Cache-Control"] = "private, max-age=86400" if asset else "no-store"
    return response


def _failure(error: Exception) -> ResponseReturnValue:
    answer: dict[str, Any] = {"error": str(error)}
    if isinstance(error, OvertakenError):
        status = 409
        answer["seen"] = error.history.latest
        answer["history"] = render_template("history.html", history=error.history, standing=None)
    elif isinstance(error, StaleError):
        status, answer["stale"] = 409, True
    elif isinstance(error, CaselarkError):
        status = 400
    elif isinstance(error, HTTPException):
        status, answer["error"] = error.code or 400, error.description
    else:
        # An exception's message may quote a narrative, so only its kind and place are told.
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(f"caselark: unexpected {type(error).__name__}\n{frames}", file=sys.stderr)
        status, answer["error"] = 500, "caselark met a fault of its own; see its terminal"
    if request.is_json:
        return answer, status
    return render_template("failure.html", message=answer["error"]), status
