"""How a command ends when it is cut short: tidied up, with the shell's usual exit status."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

import click

from caselark.errors import CaselarkError

_BY_SIGNAL = 128  # plus the signal's number
_SIGPIPE = 13


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Let signals and a closed pipe unwind the command, so that no draft or worker is left."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in signal.Signals:
                # Under nohup, a hang-up is ignored, and stays so.
                if (
                    number.name in ("SIGTERM", "SIGHUP")
                    and signal.getsignal(number) == signal.SIG_DFL
                ):
                    signal.signal(number, lambda number, _: sys.exit(_BY_SIGNAL + number))
                    stack.callback(signal.signal, number, signal.SIG_DFL)
        try:
            yield
            sys.stdout.flush()
        except KeyboardInterrupt:
            click.echo("caselark: interrupted", err=True)
            sys.exit(_BY_SIGNAL + signal.SIGINT)
        except BrokenPipeError:  # as after `| head`, which is no fault
            sys.exit(_BY_SIGNAL + _SIGPIPE)


@contextmanager
def failing_clearly() -> Iterator[None]:
    """Give bad input, or a fault of the system such as a full disk, one line and exit status 2."""
    _stand_in_for_closed_streams()
    try:
        yield
    except CaselarkError as error:
        _fail(str(error))
    except OSError as error:
        is_write = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)
        place = error.filename or ("the output cannot be written" if is_write else "")
        _fail(f"{place}: {error.strerror}" if place else str(error))
    finally:
        _drop_unwritable_output()


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        for line in message.split("\n"):
            printable = "".join(c if c.isprintable() else "\ufffd" for c in line)
            click.echo(f"caselark: {printable}", err=True)
    sys.exit(2)


def _stand_in_for_closed_streams() -> None:
    """Writing to a closed standard output must still fail, or results would be lost in silence."""
    for name, mode, flags in (
        ("stdin", "r", os.O_RDONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))


def _drop_unwritable_output() -> None:
    """Python would try once more as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
