"""Serve the page on this machine alone."""

import gc
import logging
import secrets
from collections.abc import Callable

from waitress.server import TcpWSGIServer, create_server

from caselark.errors import CaselarkError
from caselark.review.app import MOST_BYTES, application
from caselark.review.desk import Desk
from caselark.review.guard import Guard

LOOPBACK = "127.0.0.1"


def serve(desk: Desk, title: str, port: int, announce: Callable[[str], None]) -> None:
    """Give the link to `announce`, and answer until interrupted. Port 0 is any free one."""
    token = secrets.token_urlsafe(24)
    guarded = Guard(application(desk, title), token)
    # One thread, since the desk and the stemmer are not made for two. Requests wait their turn,
    # which waitress would warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            guarded, host=LOOPBACK, port=port, threads=1, max_request_body_size=MOST_BYTES
        )
    except OSError as error:
        raise CaselarkError(f"port {port}: {error.strerror}; choose another --port") from error
    assert isinstance(server, TcpWSGIServer)
    gc.collect()
    gc.freeze()  # or a page would now and then wait while all that is loaded is looked through
    announce(f"http://{LOOPBACK}:{server.getsockname()[1]}/{token}/")
    server.run()
