"""What a worker does with a task, and a pool of workers on this machine."""

import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from caselark.errors import CaselarkError
from caselark.formats import Batch, limits
from caselark.startup import start_lightly

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# A Dask worker may have several threads, and the engine's stemmer and caches are for one.
_ONE_AT_A_TIME = threading.Lock()
# loky restarts a worker that has grown by 300 MB, which the rules and one batch can take.
_NO_RESTART = {"LOKY_MAX_MEMORY_LEAK_SIZE": str(1 << 50)}


@dataclass(frozen=True)
class Workers:
    """Workers that are ready for one task."""

    start: Callable[[Batch], Callable[[], Any]]  # gives a function that waits for the result
    look_ahead: int  # how many batches keep them busy


def pack(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)


def work(task: bytes, batch: object) -> Any:
    """Run a packed task, which is unpacked only the first time."""
    with _ONE_AT_A_TIME:
        return _unpacked(task)(batch)


_unpacked = lru_cache(maxsize=2)(pickle.loads)


def affordable_jobs() -> int:
    """A job for each core that this process may use, in at most half of the free memory."""
    from loky import cpu_count
    from psutil import virtual_memory

    room = virtual_memory().available // 2 // limits.JOB_MEMORY
    return int(max(1, min(cpu_count(), room, limits.MOST_JOBS)))


@contextmanager
def local_workers(task: bytes, jobs: int) -> Iterator[Workers]:
    """Fresh processes, which unlike multiprocessing's do not run the user's script again."""
    from multiprocessing import Pipe

    from loky import BrokenProcessPool, ProcessPoolExecutor

    lifeline, held = Pipe(duplex=False)
    with _terminal_ignored():
        pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(lifeline,), env=_NO_RESTART)
        pool.submit(int)  # starts the processes
    try:
        yield Workers(lambda batch: pool.submit(work, task, batch).result, 2 * jobs + 1)
    except BrokenProcessPool:
        raise CaselarkError(
            "a worker process died, perhaps for lack of memory; try fewer --jobs"
        ) from None
    finally:
        pool.shutdown(kill_workers=True)
        held.close()
        lifeline.close()


@contextmanager
def _terminal_ignored() -> Iterator[None]:
    """Processes that start in this block leave Ctrl-C and a hang-up to their parent."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (n for n in signal.Signals if n.name in ("SIGINT", "SIGHUP")):
                stack.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        yield


def _start(lifeline: "Connection") -> None:
    _follow_parent(lifeline)
    start_lightly()


def _follow_parent(lifeline: "Connection") -> None:
    """End this worker should its parent be killed outright.

    Only the parent holds the pipe's other end, which any system closes when a process dies.
    """

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
