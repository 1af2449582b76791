"""Workers on a Dask cluster."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from caselark import __version__
from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.parallel.workers import Workers, pack

try:
    import dask
    import distributed
except ImportError:
    raise CaselarkError("this needs Dask; install it with: pip install 'caselark[dask]'") from None

LOOK_AHEAD = 32  # batches; one machine cannot read and write fast enough to use more


class _Client(distributed.Client):  # type: ignore[misc]
    """Closes itself if it cannot start. Left open, it would hang for a minute as Python exits."""

    def start(self, **options: Any) -> None:
        try:
            super().start(**options)
        except BaseException:
            self.close()
            raise


def remote_work() -> Callable[[bytes, Any], Any]:
    """`workers.work`, after a check that the worker has this very version of caselark.

    Dask sends a nested function whole, so this one runs even where caselark is missing.
    It is checked for every batch, since workers may join at any time.
    """
    ours = __version__

    def work(task: bytes, batch: Any) -> Any:
        try:
            from caselark import __version__ as theirs
        except ImportError:
            theirs = "no"
        if theirs != ours:
            found = "no caselark" if theirs == "no" else f"caselark {theirs}"
            raise ImportError(f"a Dask worker has {found}; install caselark {ours} on every worker")
        from caselark.runs.parallel import workers

        return workers.work(task, pickle.loads(batch) if isinstance(batch, bytes) else batch)

    return work


@contextmanager
def cluster_workers(task: bytes, address: str) -> Iterator[Workers]:
    """The workers of this scheduler. If one dies, Dask gives its batches to the others."""
    patience = dask.utils.parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))
    try:
        client = _Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise CaselarkError(
            f"{address}: no Dask scheduler answers; check the address (such as tcp://HOST:8786) "
            "and any TLS settings"
        ) from None
    with client:
        # Unlike scattered data, a task's result outlives the worker that holds it.
        shared, work = client.submit(bytes, task), remote_work()

        def start(batch: Batch) -> Callable[[], Any]:
            with _explained(client, address):
                return partial(wait, client.submit(work, shared, pack(batch), pure=False))

        def wait(future: Any) -> Any:
            with _explained(client, address):
                return _result(client, future, address, patience)

        yield Workers(start, LOOK_AHEAD)


def _result(client: Any, future: Any, address: str, patience: float) -> Any:
    """Wait for as long as there are workers, and a while longer."""
    idle = 0
    while idle < patience:
        try:
            return future.result(timeout=1)
        except TimeoutError:
            idle = 0 if client.nthreads() else idle + 1
    raise CaselarkError(f"{address}: the cluster has no workers; start one with `dask worker`")


@contextmanager
def _explained(client: Any, address: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise CaselarkError(f"{address}: {error}") from None
    except distributed.KilledWorker:
        raise CaselarkError(
            f"{address}: workers kept dying on one batch, perhaps for lack of memory"
        ) from None
    except Exception as error:
        if isinstance(error, CancelledError | OSError) or client.status != "running":
            raise CaselarkError(f"{address}: the connection to the scheduler was lost") from None
        raise
